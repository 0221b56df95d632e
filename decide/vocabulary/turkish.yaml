# Turkish: the words by which authors declare things. See `english.yaml`, `secrets.yaml` and `documents.yaml`.
language: tr

kinds:
  character: ["= karakter/karakterler, /karakterleri, kişi/kişiler, /oyuncular, /npcler"]
  creature: ["= yaratık/yaratıklar, canavar/canavarlar"]
  deity: ["= tanrı/tanrılar, tanrıça, /ilahlar"]
  faction: ["= örgüt/örgütler, /organizasyonlar, /fraksiyonlar, /gruplar, /topluluklar", "guild = lonca/loncalar"]
  culture: ["= ırk/ırklar, /irklar, /halklar, /kültürler"]
  language: ["= dil, diller"]
  location: ["= mekan/mekanlar, /yerler, konum/konumlar, /lokasyonlar, /yerleşimler", "city = şehir/şehirler",
    "village = köy/köyler", "castle = /kaleler", "temple = tapınak/tapınaklar"]
  region: ["= bölge/bölgeler, /coğrafya", "country = ülke/ülkeler, /devletler", "kingdom = krallık/krallıklar",
    "continent = kıta/kıtalar", "island = /adalar"]
  item: ["= eşya/eşyalar, /nesneler", "weapon = silah/silahlar"]
  vehicle: ["= /araçlar", "ship = gemi/gemiler"]
  spell: ["= büyü/büyüler"]
  event: ["= olay/olaylar"]
  conflict: ["war = savaş/savaşlar"]
  quest: ["= görev/görevler, macera/maceralar"]
  lore: ["rules = /kurallar"]
  session: ["= oturum/oturumlar, seans/seanslar"]
  map: ["= harita/haritalar"]

lists:
  stopwords: [ve, bir, bu, ile, için, olarak, olan, çok, daha, gibi, ama, sonra, kadar, tarafından, değil, ise, ancak]
  collections: [liste, listesi, tüm, diğer]
  conjunctions: [ve]
  summary_labels: [özet, kısaca, kısa açıklama]
  lead_topics: [açıklama, tanım, genel bakış, genel bilgiler]
  describing_labels: [açıklama, tanım]
  topics: [açıklama, tanım, genel bakış, genel bilgiler, özet, tarihçe, geçmiş, hikaye, görünüş, görünüm, kişilik, hedefler,
    ilişkiler, yetenekler, notlar, söylentiler]
  secret_labels: [sır, sırlar, sırları, gizli, oyun yöneticisi, zindan efendisi]
  secret_phrases: [dm|gm|oyun_yöneticisi notu|notları|için, sadece dm|gm, gizli bilgi|bilgiler|notlar, oyunculardan gizli]
  labels: ["type = tür, tip, kategori", tag = etiketler, aka = lakap, description = açıklama, "race = ırk, irk", age = yaş,
    gender = cinsiyet, "role = rol, meslek", status = durum, population = nüfus, date = tarih, "location = konum, yer, mekan",
    "faction = örgüt, fraksiyon", ruler = hükümdar, leader = lider, owner = sahibi, reward = ödül]
  empty_values: [yok, bilinmiyor]
