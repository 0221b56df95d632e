# Finnish: the words by which authors declare things. See `english.yaml`, `secrets.yaml` and `documents.yaml`.
language: fi

kinds:
  character: ["= hahmo/hahmot, henkilö/henkilöt, /pelaajahahmot, /sivuhahmot, /pelaajat, /npct"]
  creature: ["= olento/olennot, hirviö/hirviöt, /eläimet"]
  deity: ["= jumala/jumalat, jumalatar, jumaluus/jumaluudet"]
  faction: ["= ryhmittymä/ryhmittymät, järjestö/järjestöt, /organisaatiot, /faktiot, /ryhmät", "guild = kilta/killat"]
  culture: ["= rotu/rodut, kansa/kansat, /kulttuurit"]
  language: ["= kieli/kielet"]
  location: ["= paikka/paikat, sijainti/sijainnit, /rakennukset", "city = kaupunki/kaupungit", "village = kylä/kylät",
    "tavern = majatalo/majatalot", "castle = linna/linnat", "temple = temppeli/temppelit"]
  region: ["= alue/alueet, /maantiede", "country = valtio/valtiot, maat", "kingdom = valtakunta/valtakunnat",
    "island = saari/saaret"]
  item: ["= esine/esineet, /tavarat, /varusteet, /taikaesineet", "weapon = /aseet"]
  vehicle: ["= /ajoneuvot", "ship = laiva/laivat"]
  spell: ["= loitsu/loitsut"]
  event: ["= tapahtuma/tapahtumat"]
  conflict: ["war = sota/sodat"]
  quest: ["= tehtävä/tehtävät, seikkailu/seikkailut"]
  lore: ["rules = /säännöt"]
  session: ["= sessio/sessiot, pelikerta/pelikerrat, /pelisessiot"]
  map: ["= kartta/kartat"]

lists:
  stopwords: [ja, ei, oli, ovat, että, hän, hänen, joka, mutta, myös, kun, tai, sekä, sen, ole, kanssa, kuin, jossa]
  collections: [lista, luettelo, kaikki, muut]
  conjunctions: [ja]
  summary_labels: [tiivistelmä, yhteenveto, lyhyesti]
  case_endings: [lle, lla, llä, lta, ltä, ssa, ssä, sta, stä, aan, iin, een]
  lead_topics: [kuvaus, yleistä, yleiskuvaus, perustiedot]
  describing_labels: [kuvaus, yleistä]
  topics: [kuvaus, yleistä, yleiskuvaus, perustiedot, tiivistelmä, historia, tausta, ulkonäkö, luonne, tavoitteet, suhteet,
    kyvyt, muistiinpanot, huhut]
  secret_labels: [salaisuus, salaisuudet, salainen, salaista, pelinjohtaja]
  local_secret_labels: [pj]
  secret_phrases: [pelinjohtajalle, pelinjohtajan|pj muistiinpanot|tiedot, vain pj|gm|dm, ei pelaajille, salaiset tiedot]
  labels: ["type = tyyppi, kategoria", aka = lempinimi, description = kuvaus, "race = rotu, laji", age = ikä,
    gender = sukupuoli, "role = rooli, ammatti", status = tila, population = väkiluku, date = päivämäärä,
    "location = paikka, sijainti", "faction = ryhmittymä, järjestö", ruler = hallitsija, leader = johtaja, owner = omistaja,
    reward = palkkio]
  empty_values: [ei ole, tuntematon]
