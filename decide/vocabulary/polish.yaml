# Polish: the words by which authors declare things. See `english.yaml`, `secrets.yaml` and `documents.yaml`.
language: pl

kinds:
  character: ["= postać/postacie, /postaci, /bohaterowie, /gracze, /osoby, /mieszkańcy, /sojusznicy, /npcty, bn, bg"]
  creature: ["= potwór/potwory, stworzenie/stworzenia, /istoty, /bestiariusz, /zwierzęta"]
  deity: ["= bóg/bogowie, bogini, bóstwo/bóstwa, /panteon"]
  faction: ["= frakcja/frakcje, organizacja/organizacje, /grupy, /stronnictwa", "guild = gildia/gildie",
    "order = zakon/zakony", "cult = kult/kulty"]
  culture: ["= rasa/rasy, kultura/kultury, ludy"]
  language: ["= język/języki"]
  location: ["= miejsce/miejsca, lokacja/lokacje, lokalizacja/lokalizacje, /budynki", "city = miasto/miasta",
    "village = wioska/wioski, wieś", "district = dzielnica/dzielnice", "tavern = karczma/karczmy", "castle = zamek/zamki",
    "temple = świątynia/świątynie"]
  region: ["= /regiony, kraina/krainy, /geografia", "country = kraj/kraje, państwo/państwa", "kingdom = królestwo/królestwa",
    "continent = kontynent/kontynenty", "island = wyspa/wyspy"]
  item: ["= przedmiot/przedmioty, /ekwipunek", "artifact = artefakt/artefakty"]
  vehicle: ["= pojazd/pojazdy", "ship = statek/statki"]
  spell: ["= zaklęcie/zaklęcia, /czary"]
  event: ["= wydarzenie/wydarzenia"]
  conflict: ["war = wojna/wojny"]
  quest: ["= zadanie/zadania, /questy, przygoda/przygody, misja/misje"]
  lore: ["rules = /zasady, /mechaniki"]
  session: ["= sesja/sesje"]
  map: ["= mapa/mapy"]

lists:
  stopwords: [się, jest, nie, w, z, na, że, oraz, przez, od, jego, jej, który, która, ale, są, dla, jako, był, po]
  collections: [lista, spis, inne]
  conjunctions: [i, oraz]
  summary_labels: [streszczenie, podsumowanie, w skrócie, krótki opis]
  case_endings: [em, owi, ego, iej, ami, ach, ów, ie, ą, ę, y, u]
  lead_topics: [opis, informacje ogólne, podstawowe informacje]
  describing_labels: [opis, informacje ogólne]
  topics: [opis, informacje ogólne, podstawowe informacje, streszczenie, historia, wygląd, charakter, osobowość, cele,
    motywacja, relacje, powiązania, zdolności, notatki, plotki]
  secret_labels: [sekrety, tajemnica, tajemnice, tajne, spoilery]
  local_secret_labels: [sekret, mg]
  secret_phrases: [dla|notatki|sekrety mg|dm|gm|mistrza_gry|prowadzącego, tylko mg, nie dla graczy, tajne|ukryte informacje]
  labels: ["type = rodzaj, kategoria", tag = tagi, "aka = przydomek, pseudonim", description = opis, race = rasa, age = wiek,
    gender = płeć, "role = rola, zawód, profesja", "population = populacja, ludność", date = data,
    "location = miejsce, lokacja, lokalizacja, położenie", "faction = frakcja, organizacja, przynależność", ruler = władca,
    leader = przywódca, owner = właściciel, reward = nagroda]
  plural_endings: [ami, ach, ych]
  empty_values: [brak, nieznany, nieznana]
  copulas: [to, jest]
  named_with_of: [miasto, wioska, wieś, karczma, kraj, królestwo, wyspa, statek]
  place_leaders: [w, we]
