# Norwegian: the words by which authors declare things. See `english.yaml`, `secrets.yaml` and `documents.yaml`.
language: nb

kinds:
  character: ["= karakter/karakterer, /personer, /rollepersoner, /spillerkarakterer, /spillere"]
  creature: ["= skapning/skapninger, /vesener, /monstre, /bestiarium"]
  deity: ["= gud, guder, gudinne, guddom/guddommer"]
  faction: ["= fraksjon/fraksjoner, faksjon/faksjoner, organisasjon/organisasjoner, /grupper", "guild = laug"]
  culture: ["= rase, raser, /folkeslag, kultur/kulturer"]
  language: ["= språk/"]
  location: ["= sted/steder, lokasjon/lokasjoner, /bygninger", "city = byer", "village = landsby/landsbyer",
    "district = bydel/bydeler", "tavern = vertshus/", "temple = tempel"]
  region: ["= /regioner, område/områder", "country = /nasjoner, riker", "kingdom = kongerike/kongeriker", "island = øy/øyer"]
  item: ["= gjenstand/gjenstander, /utstyr, ting", "artifact = artefakt/artefakter", "weapon = /våpen"]
  vehicle: ["= /kjøretøy", "ship = skip"]
  spell: ["= /trylleformler, /besvergelser"]
  event: ["= hendelse/hendelser"]
  conflict: ["war = krig, kriger"]
  quest: ["= oppdrag/, eventyr/"]
  lore: ["rules = /regler"]
  session: ["= sesjon/sesjoner, økt/økter, /spilløkter, /referater"]
  map: ["= kart"]

lists:
  stopwords: [og, er, det, som, på, med, ikke, av, til, fra, har, han, hun, seg, ble, etter, noen, å, hvor, være]
  collections: [liste, alle, andre]
  conjunctions: [og]
  summary_labels: [sammendrag, oppsummering, kort fortalt, kort beskrivelse]
  lead_topics: [beskrivelse, oversikt, generelt]
  describing_labels: [beskrivelse, oversikt]
  topics: [beskrivelse, oversikt, generelt, sammendrag, historie, bakgrunn, utseende, personlighet, mål, relasjoner, evner,
    notater, rykter]
  secret_labels: [hemmelig, hemmelighet, hemmeligheter, spilleder, spillederen]
  secret_phrases: [for|kun spilleder|spillederen, dm|gm|spilleder|spillederens notater, ikke for spillere|spillerne]
  labels: [type = kategori, aka = kallenavn, description = beskrivelse, race = rase, age = alder, gender = kjønn,
    "role = rolle, yrke", "population = befolkning, innbyggere", date = dato, "location = sted, lokasjon, beliggenhet",
    faction = fraksjon, ruler = hersker, leader = leder, owner = eier, quest giver = oppdragsgiver, reward = belønning]
  empty_values: [ingen, intet, ukjent]
  place_leaders: [i]
  placing_prepositions: [i, på]
  placing_verbs: [ligger, bor, lever, jobber, arbeider, finnes, holder til]
  displacing_words: [født, oppvokst, motsetning, fra, ikke, nær, tidligere, mellom, utenfor, møtt, for, med, hvor, da]
