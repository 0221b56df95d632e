# Chinese: the words by which authors declare things. See `english.yaml`, `secrets.yaml` and `documents.yaml`.
language: zh
letters: 一-鿿

kinds:
  character: ["= 人物/, 角色/, 玩家/, 玩家角色/, 非玩家角色/, 调查员/, 調查員/"]
  creature: ["= 怪物/, 生物/, 魔物/"]
  deity: ["= 神祇/, 神明/, 神灵/, 神靈/, 诸神/, 諸神/, 众神/"]
  faction: ["= 势力/, 勢力/, 组织/, 組織/, 部门/, 阵营/, 陣營/, 派系/, 门派/", "guild = 公会/, 公會/", "family = 家族/"]
  culture: ["= 种族/, 種族/, 民族/, 文化/"]
  language: ["= 语言/, 語言/"]
  location: ["= 地点/, 地點/, 场所/, 建筑/, 建築/", "city = 城市/, 城镇/, 城鎮/", "village = 村庄/, 村莊/"]
  region: ["= 地区/, 地區/, 区域/, 區域/, 地理/", "country = 国家/, 國家/", "continent = 大陆/, 大陸/"]
  plane: ["= 位面/"]
  item: ["= 物品/, 道具/, 装备/, 裝備/", "artifact = 神器/", "weapon = 武器/"]
  vehicle: ["= 载具/, 載具/"]
  spell: ["= 法术/, 法術/, 咒语/"]
  event: ["= 事件/, 时间线/, 年表/"]
  conflict: ["war = 战争/, 戰爭/"]
  quest: ["= 任务/, 任務/, 模组/, 模組/"]
  lore: ["= 世界观/, 世界觀/", "rules = 规则/, 規則/"]
  session: ["= 跑团记录/, 跑團記錄/, 跑團紀錄/, 团录/, 战报/, 戰報/"]
  map: ["= 地图/, 地圖/"]

lists:
  collections: [列表, 一览, 一覽, 图鉴, 圖鑑, 档案, 檔案, 设定, 設定, 资料, 介绍, 主要, 重要, 次要, 其他, 登场]
  summary_labels: [简介, 簡介, 摘要, 概要, 梗概]
  lead_topics: [概述, 描述, 介绍, 介紹, 基本信息, 基本資料]
  describing_labels: [概述, 描述]
  topics: [概述, 描述, 介绍, 介紹, 基本信息, 基本資料, 简介, 历史, 歷史, 背景, 经历, 經歷, 外貌, 性格, 目标, 目標, 关系, 關係,
    能力, 备注, 備註, 传闻]
  secret_labels: [秘密, 祕密, 机密, 機密, 真相, 剧透, 劇透]
  secret_phrases: [gm|dm|kp|主持人|守秘人 专用|專用|笔记|筆記|备注|備註|信息|資訊|须知,
    仅|僅|仅限|僅限|仅供|僅供 gm|dm|kp|主持人|守秘人, 玩家 勿看|不可见|不可見, 隐藏|隱藏|秘密 信息|資訊|设定|設定]
  labels: ["type = 类型, 類型, 分类, 分類", "tag = 标签, 標籤", "aka = 别名, 別名, 别称", "description = 描述, 简介, 簡介",
    "race = 种族, 種族", "age = 年龄, 年齡", "gender = 性别, 性別", "role = 职业, 職業, 身份", "status = 状态, 狀態",
    population = 人口, date = 日期, "location = 地点, 地點, 位置, 所在地", "faction = 所属, 所屬, 势力, 勢力", ruler = 统治者,
    "leader = 领袖, 領袖, 首领", owner = 持有者, "reward = 奖励, 獎勵"]
  empty_values: [无, 無, 未知]
