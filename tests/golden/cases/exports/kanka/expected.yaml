# calendars/count.json: kanka, typed, imported
# characters/nan.json: kanka, typed, imported
# info.json: kanka, , skipped
# locations/wickford.json: kanka, typed, imported
# maps/vale.json: kanka, map, imported
# organisations/guild.json: kanka, typed, imported
--- # Characters/Nan-Teller-person.character.yaml
type: character
name: Nan Teller
slug: nan-teller-person
summary: Nan keeps the books of Pick Guild.
keyFacts:
  - id: f-74f1
    text: "Favourite drink: plum brandy."
    source: input/characters/nan.json
  - id: f-49ca
    text: "Hair: Grey."
    source: input/characters/nan.json
fields:
  age: "52"
tags: [person, source-ontology-project]
canonLevel: established
era: present
location: wickford-town
relatedLore: [pick-guild-faction]
relations:
  - {type: MEMBER_OF, to: pick-guild-faction, properties: {role: clerk}}
  - {type: BORN_IN, to: wickford-town}
passages:
  - text: Nan keeps the books of [[pick-guild-faction|Pick Guild]].
    source: input/characters/nan.json
  - section: Debts
    text: She owes the ferryman.
    source: input/characters/nan.json
    secret: true
sources: [input/characters/nan.json]
--- # Factions/Pick-Guild-faction.faction.yaml
type: faction
name: Pick Guild
slug: pick-guild-faction
summary: The miners of the vale.
tags: [guild, source-ontology-project]
canonLevel: established
era: present
sources: [input/organisations/guild.json]
--- # Locations/Wickford-town.location.yaml
type: location
name: Wickford
slug: wickford-town
summary: A town at the ford.
tags: [town, source-ontology-project]
canonLevel: established
era: present
sources: [input/locations/wickford.json]
--- # Lore/River-Count-calendar.lore.yaml
type: lore
name: River Count
slug: river-count-calendar
summary: The calendar of the ferrymen.
tags: [calendar, source-ontology-project]
canonLevel: established
era: present
passages:
  - text: The calendar of the ferrymen.
    source: input/calendars/count.json
  - section: Months
    text: |-
      - Thaw
      - Flood
    source: input/calendars/count.json
sources: [input/calendars/count.json]
--- # Maps/Chart-of-the-Vale-map.map.yaml
type: map
name: Chart of the Vale
slug: chart-of-the-vale-map
summary: A map that shows Wickford.
tags: [map, source-ontology-project]
canonLevel: established
era: present
pins:
  - {label: Wickford, x: 0.25, y: 0.75, target: wickford-town}
sources: [input/maps/vale.json]
