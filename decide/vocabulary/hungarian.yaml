# Hungarian: the words by which authors declare things. See `english.yaml`, `secrets.yaml` and `documents.yaml`.
language: hu

kinds:
  character: ["= karakter/karakterek, szereplő/szereplők, /személyek, /játékosok, /njk, /njk k"]
  creature: ["= lény/lények, szörny/szörnyek, /bestiárium"]
  deity: ["= isten/istenek, istennő, istenség/istenségek"]
  faction: ["= frakció/frakciók, szervezet/szervezetek, /csoportok", "guild = céh/céhek"]
  culture: ["= faj/fajok, nép/népek, /kultúrák"]
  language: ["= nyelv/nyelvek"]
  location: ["= helyszín/helyszínek, hely/helyek, település/települések, /épületek", "city = város/városok",
    "village = falu/falvak", "tavern = fogadó/fogadók, kocsma", "temple = templom/templomok"]
  region: ["= régió/régiók, terület/területek, /földrajz", "country = ország/országok", "kingdom = királyság/királyságok",
    "island = sziget/szigetek"]
  item: ["= tárgy/tárgyak, /varázstárgyak, /felszerelés", "weapon = fegyver/fegyverek"]
  vehicle: ["= jármű/járművek", "ship = hajó/hajók"]
  spell: ["= varázslat/varázslatok"]
  event: ["= esemény/események"]
  conflict: ["war = háború/háborúk"]
  quest: ["= küldetés/küldetések, kaland/kalandok"]
  lore: ["rules = /szabályok"]
  session: ["= alkalom/alkalmak, játékalkalom/játékalkalmak, /ülések, /sessionök"]
  map: ["= térkép/térképek"]

lists:
  stopwords: [az, és, egy, hogy, nem, meg, volt, aki, ami, amely, vagy, csak, már, mint, ez, azt, után, között, ő]
  collections: [lista, listája, egyéb]
  conjunctions: [és]
  summary_labels: [összefoglaló, összefoglalás, röviden, rövid leírás]
  case_endings: [nak, nek, ban, ben, hoz, hez, tól, től, ból, ből, ról, ről, nál, nél]
  lead_topics: [leírás, áttekintés, alapadatok]
  describing_labels: [leírás, áttekintés]
  topics: [leírás, áttekintés, alapadatok, összefoglaló, történet, történelem, háttér, előtörténet, megjelenés, kinézet,
    személyiség, célok, kapcsolatok, képességek, jegyzetek, pletykák]
  secret_labels: [titkok, titkos, mesélőnek, kalandmesternek]
  local_secret_labels: [titok, mesélő]
  secret_phrases: [csak mesélőnek|kalandmesternek, csak a mesélőnek, mesélői|km|dm|gm jegyzet|jegyzetek|információk,
    nem játékosoknak, titkos információ|információk]
  labels: ["type = típus, kategória", tag = címkék, aka = becenév, description = leírás, race = faj, "age = kor, életkor",
    gender = nem, "role = szerep, foglalkozás", "status = állapot, státusz", "population = lakosság, népesség",
    "location = hely, helyszín", "faction = frakció, szervezet", ruler = uralkodó, leader = vezető, owner = tulajdonos,
    reward = jutalom]
  empty_values: [nincs, ismeretlen]
