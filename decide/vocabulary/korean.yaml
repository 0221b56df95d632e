# Korean: the words by which authors declare things. See `english.yaml`, `secrets.yaml` and `documents.yaml`.
language: ko
letters: 가-힣

kinds:
  character: ["= 인물/, 캐릭터/, 플레이어/, 탐사자/"]
  creature: ["= 몬스터/, 괴물/, 생물/, 크리처/"]
  deity: ["= 신들/, 신격/, 신"]
  faction: ["= 세력/, 조직/, 단체/, 진영/", "guild = 길드/", "family = 가문/"]
  culture: ["= 종족/, 민족/, 문화/"]
  language: ["= 언어/"]
  location: ["= 장소/, 지명/, 건물/", "city = 도시/", "village = 마을/", "dungeon = 던전/"]
  region: ["= 지역/, 지리/", "country = 국가/, 나라/", "continent = 대륙/"]
  item: ["= 아이템/, 물품/, 장비/", "artifact = 유물/", "weapon = 무기/"]
  vehicle: ["= 탈것/"]
  spell: ["= 주문/"]
  event: ["= 사건/, 이벤트/, 연표/"]
  conflict: ["war = 전쟁/"]
  quest: ["= 퀘스트/, 임무/, 의뢰/, 시나리오/"]
  lore: ["= 세계관/, 용어/", "rules = 규칙/, 룰/"]
  session: ["= 세션/, 리플레이/"]
  map: ["= 지도/"]

lists:
  collections: [목록, 리스트, 도감, 설정, 소개, 기록, 로그, 주요, 등장, 기타]
  summary_labels: [요약, 개요, 줄거리]
  lead_topics: [설명, 소개, 기본 정보, 프로필]
  describing_labels: [설명, 소개]
  topics: [설명, 소개, 기본 정보, 프로필, 요약, 역사, 배경, 과거, 외모, 외형, 성격, 목표, 관계, 능력, 특징, 메모, 소문]
  secret_labels: [비밀, 기밀, 진상, 스포일러, 비공개, 비설, 마스터용, 키퍼용, 비밀|비공개 정보|설정]
  secret_phrases: [gm|dm|kp|마스터|키퍼 전용|노트|메모|정보, gm|dm|kp 용, 플레이어 열람 금지]
  labels: ["type = 유형, 종류, 분류", tag = 태그, "aka = 별명, 이명", "description = 설명, 개요", race = 종족, age = 나이,
    gender = 성별, "role = 직업, 역할", status = 상태, population = 인구, date = 날짜, "location = 위치, 장소", faction = 소속,
    ruler = 통치자, "leader = 지도자, 리더", owner = 소유자, quest giver = 의뢰인, reward = 보상]
  empty_values: [없음, 불명]
