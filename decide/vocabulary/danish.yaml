# Danish: the words by which authors declare things. See `english.yaml`, `secrets.yaml` and `documents.yaml`.
language: da

kinds:
  character: ["= karakter/karakterer, /personer, /spilpersoner, /bipersoner, /spillere"]
  creature: ["= væsen/væsner, /væsener, /monstre, /uhyrer, /bestiarium"]
  deity: ["= gud, guder, gudinde, guddom/guddomme"]
  faction: ["= fraktion/fraktioner, faktion/faktioner, /organisationer, /grupper", "guild = laug"]
  culture: ["= racer, /folkeslag, kultur/kulturer"]
  language: ["= sprog"]
  location: ["= sted/steder, lokation/lokationer, /bygninger", "city = byer", "village = landsby/landsbyer",
    "district = bydel/bydele", "tavern = kro, kroer", "temple = tempel"]
  region: ["= /regioner, område/områder", "country = lande, riger", "kingdom = kongerige/kongeriger", "island = ø/øer"]
  item: ["= genstand/genstande, /udstyr, ting", "artifact = artefakt/artefakter", "weapon = /våben"]
  vehicle: ["= /køretøjer", "ship = skib/skibe"]
  spell: ["= besværgelse/besværgelser, /trylleformularer"]
  event: ["= begivenhed/begivenheder"]
  conflict: ["war = krig, krige"]
  quest: ["= opgave/opgaver, /missioner, eventyr/"]
  lore: ["rules = /regler"]
  session: ["= /sessioner, spilgang/spilgange, /referater"]
  map: ["= kort"]

lists:
  stopwords: [og, er, det, som, på, med, ikke, af, til, fra, har, han, hun, sig, blev, efter, nogle, hvor, være]
  collections: [liste, alle, andre]
  conjunctions: [og]
  summary_labels: [resumé, opsummering, kort fortalt, kort beskrivelse]
  lead_topics: [beskrivelse, overblik, oversigt, generelt]
  describing_labels: [beskrivelse, overblik]
  topics: [beskrivelse, overblik, oversigt, generelt, resumé, historie, baggrund, udseende, personlighed, mål, relationer,
    evner, noter, rygter]
  secret_labels: [hemmelig, hemmeligt, hemmelighed, hemmeligheder, spilleder, spillederen, spillederinfo]
  secret_phrases: [til|kun spilleder|spillederen|dm|gm, dm|gm|spilleder|spillederens noter, ikke for|til spillere|spillerne]
  labels: [type = kategori, "aka = kaldenavn, øgenavn", description = beskrivelse, age = alder, gender = køn,
    "role = rolle, erhverv", "population = befolkning, indbyggere", date = dato, "location = sted, lokation, placering",
    faction = fraktion, ruler = hersker, leader = leder, owner = ejer, reward = belønning]
  empty_values: [ingen, intet, ukendt]
  place_leaders: [i]
  placing_prepositions: [i, på]
  placing_verbs: [ligger, bor, lever, arbejder, findes, holder til]
  displacing_words: [født, opvokset, modsætning, fra, ikke, nær, tidligere, mellem, uden, mødt, for, med, hvor, da]
