# Japanese: the words by which authors declare things. See `english.yaml`, `secrets.yaml` and `documents.yaml`.
language: ja
letters: 一-鿿ぁ-ヿ

kinds:
  character: ["= 人物/, キャラクター/, キャラ/, プレイヤー/, 探索者/"]
  creature: ["= モンスター/, 魔物/, エネミー/, クリーチャー/, 生物/"]
  deity: ["= 神々/, 神格/"]
  faction: ["= 組織/, 勢力/, 派閥/, 団体/", "guild = ギルド/"]
  culture: ["= 種族/, 民族/, 文化/"]
  language: ["= 言語/"]
  location: ["= 場所/, 地名/, 施設/, 建物/, ロケーション/", "city = 都市/", "town = 町/, 街/", "village = 村/",
    "dungeon = ダンジョン/"]
  region: ["= 地域/, 地方/, 地理/", "country = 国/, 国家/", "continent = 大陸/"]
  item: ["= アイテム/, 道具/, 装備/", "artifact = アーティファクト/", "weapon = 武器/"]
  vehicle: ["= 乗り物/"]
  spell: ["= 呪文/"]
  event: ["= 出来事/, 事件/, イベント/, 年表/"]
  conflict: ["war = 戦争/"]
  quest: ["= クエスト/, 依頼/, シナリオ/"]
  lore: ["= 世界観/, 用語/", "rules = ルール/, ハウスルール/"]
  session: ["= セッション/, リプレイ/"]
  map: ["= 地図/, マップ/"]

lists:
  collections: [一覧, リスト, 図鑑, 設定, 紹介, 資料, 記録, ログ, 集, 主要, 重要, 登場, その他]
  summary_labels: [概要, あらすじ, 要約]
  lead_topics: [説明, 紹介, 基本情報, プロフィール]
  describing_labels: [説明, 紹介]
  topics: [説明, 紹介, 基本情報, プロフィール, 概要, 歴史, 背景, 経歴, 外見, 容姿, 性格, 目的, 関係, 人間関係, 能力, 特徴,
    メモ, 備考, 噂]
  secret_labels: [秘密, 秘匿, 機密, 真相, ネタバレ, 非公開, 裏設定]
  secret_phrases: [gm|dm|kp|キーパー 用|専用|向け|情報|メモ|のみ, 秘匿|非公開 情報|設定|ho, ネタバレ 注意,
    pl|プレイヤー 閲覧禁止|非公開]
  labels: ["type = 種別, 種類, 分類", tag = タグ, "aka = 別名, 通称", "description = 説明, 概要", race = 種族, age = 年齢,
    gender = 性別, "role = 職業, 役割", status = 状態, population = 人口, date = 日付, "location = 場所, 所在地",
    faction = 所属, ruler = 統治者, "leader = リーダー, 指導者", owner = 所有者, quest giver = 依頼人, reward = 報酬]
  empty_values: [なし, 不明]
