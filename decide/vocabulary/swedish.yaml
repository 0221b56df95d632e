# Swedish: the words by which authors declare things. See `english.yaml`, `secrets.yaml` and `documents.yaml`.
language: sv

kinds:
  character: ["= karaktär/karaktärer, /personer, rollperson/rollpersoner, /spelarkaraktärer, /spelledarpersoner, /spelare, slp"]
  creature: ["= varelse/varelser, /bestiarium, djur"]
  deity: ["= gud, gudar, gudinna, gudom/gudomar"]
  faction: ["= fraktion/fraktioner, faktion/faktioner, /organisationer, /grupper", "guild = gille, gillen"]
  culture: ["= ras, raser, /folkslag, /släkten, kultur/kulturer"]
  language: ["= språk/"]
  location: ["= plats/platser, /byggnader", "city = stad/städer", "village = byar", "district = stadsdel/stadsdelar",
    "tavern = värdshus/", "castle = slott", "temple = tempel"]
  region: ["= /regioner, område/områden", "country = /länder, rike/riken", "kingdom = kungarike/kungariken",
    "island = /öarna, öar"]
  item: ["= föremål/, /utrustning", "artifact = artefakt/artefakter", "weapon = vapen/"]
  vehicle: ["= fordon", "ship = skepp/"]
  spell: ["= besvärjelse/besvärjelser, /trollformler"]
  event: ["= händelse/händelser"]
  conflict: ["war = krig"]
  quest: ["= uppdrag/, äventyr/"]
  lore: ["rules = /regler"]
  session: ["= /sessioner, spelmöte/spelmöten, /speltillfällen"]
  map: ["= karta/kartor"]

lists:
  stopwords: [och, är, att, det, som, på, med, för, inte, av, till, ett, från, har, han, hon, sig, vid]
  collections: [lista, alla, övriga]
  conjunctions: [och]
  summary_labels: [sammanfattning, i korthet, kort beskrivning]
  lead_topics: [beskrivning, översikt, allmänt]
  describing_labels: [beskrivning, översikt]
  topics: [beskrivning, översikt, allmänt, sammanfattning, historia, bakgrund, utseende, personlighet, mål, relationer,
    förmågor, anteckningar, rykten, övrigt]
  secret_labels: [hemlig, hemligt, hemlighet, hemligheter, spelledare, spelledaren, spelledarinfo, spelledarinformation,
    sann identitet]
  secret_phrases: [för|endast sl|spelledaren|spelledare, sl|dm|gm|spelledarens anteckningar, inte för spelare|spelarna,
    hemlig information]
  labels: [type = kategori, tag = taggar, aka = smeknamn, description = beskrivning, "race = ras, släkte", age = ålder,
    gender = kön, "role = roll, yrke", "population = befolkning, invånare", "location = plats, hemort", faction = fraktion,
    ruler = härskare, leader = ledare, owner = ägare, quest giver = uppdragsgivare, reward = belöning]
  empty_values: [ingen, inget, inga, okänd]
  place_leaders: [i]
  placing_prepositions: [i, på]
  placing_verbs: [ligger, bor, lever, arbetar, jobbar, finns, håller till]
  displacing_words: [född, uppvuxen, motsats, från, inte, nära, tidigare, mellan, utanför, mötte, för, med, där, när]
