# Czech: the words by which authors declare things. See `english.yaml`, `secrets.yaml` and `documents.yaml`.
language: cs

kinds:
  character: ["= postava/postavy, /osoby, /hrdinové, /hráči, /obyvatelé, /spojenci, cp, družina"]
  creature: ["= nestvůra/nestvůry, příšera/příšery, /monstra, /tvorové, /bytosti, /bestiář"]
  deity: ["= bůh/bohové, bohyně, božstvo/božstva, /panteon"]
  faction: ["= frakce/, organizace/, skupina/skupiny, /spolky", "guild = cech/cechy", "order = řád", "cult = kult/kulty"]
  culture: ["= rasa/rasy, národ/národy, kultura/kultury"]
  language: ["= jazyk/jazyky"]
  location: ["= místo/místa, lokace/, /lokality, /budovy", "city = město/města", "village = vesnice/",
    "district = čtvrť/čtvrti", "tavern = hospoda/hospody, hostinec", "castle = hrad/hrady", "temple = chrám/chrámy"]
  region: ["= /regiony, oblast/oblasti", "country = země/, /státy", "kingdom = království/", "continent = /kontinenty",
    "island = ostrov/ostrovy"]
  item: ["= předmět/předměty, /věci, /vybavení", "artifact = artefakt/artefakty", "weapon = zbraň/zbraně"]
  vehicle: ["= /vozidla", "ship = loď, lodě"]
  spell: ["= kouzlo/kouzla"]
  event: ["= událost/události"]
  conflict: ["war = válka/války"]
  quest: ["= úkol/úkoly, /questy, dobrodružství/, mise"]
  lore: ["rules = /pravidla, /mechaniky"]
  session: ["= sezení, /deník"]
  map: ["= mapa/mapy"]

lists:
  stopwords: [se, je, na, v, ve, z, že, pro, jako, jeho, její, který, která, které, ale, jsou, byl, nebo, má, od, po, při]
  collections: [seznam, přehled, ostatní]
  conjunctions: [a]
  summary_labels: [shrnutí, souhrn, ve zkratce, stručný popis]
  case_endings: [em, ovi, ou, ého, ům, ech, ě, y, u]
  lead_topics: [popis, přehled, základní informace]
  describing_labels: [popis, přehled]
  topics: [popis, přehled, základní informace, shrnutí, historie, minulost, původ, vzhled, povaha, osobnost, cíle, motivace,
    vztahy, schopnosti, poznámky, zvěsti]
  secret_labels: [tajemství, tajné, spoilery]
  local_secret_labels: [pj, pán jeskyně, pro dm|gm]
  secret_phrases: [pro|poznámky pj|pje|vypravěče, pj|dm|gm poznámky, poznámky dm|gm|pro_dm|pro_gm, pro pána jeskyně,
    ne pro hráče, tajné|skryté informace]
  labels: [type = kategorie, "tag = tagy, štítky", aka = přezdívka, description = popis, race = rasa, age = věk,
    gender = pohlaví, "role = povolání, profese", status = stav, "population = populace, počet obyvatel",
    "location = místo, lokace, poloha, umístění", "faction = frakce, organizace", ruler = vládce, leader = vůdce,
    "owner = majitel, majitelka", reward = odměna]
  plural_endings: [ami, ách, ech, ích, ých]
  empty_values: [žádný, žádná, žádné, neznámý, neznámá]
  copulas: [je]
  named_with_of: [město, vesnice, království, ostrov]
  place_leaders: [v, ve, do]
