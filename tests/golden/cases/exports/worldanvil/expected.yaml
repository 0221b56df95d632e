# articles/nan.json: worldanvil, typed, imported
# articles/wickford.json: worldanvil, typed, imported
# histories/flood.json: worldanvil, typed, imported
# maps/vale.json: worldanvil, map, imported
# secrets/cellar.json: worldanvil, , imported
--- # Characters/Nan-Teller-innkeeper.character.yaml
type: character
name: Nan Teller
slug: nan-teller-innkeeper
summary: An innkeeper who counts every spoon.
keyFacts:
  - id: f-1331
    text: "Fear: That the ferryman will talk."
    source: input/articles/nan.json
    secret: true
tags: [innkeeper, source-ontology-project]
canonLevel: established
era: present
revealed: true
location: wickford-town
sources: [input/articles/nan.json]
--- # Events/Great-Flood-disaster.event.yaml
type: event
name: The Great Flood
slug: great-flood-disaster
summary: The river took the old bridge.
fields:
  date: "612"
tags: [disaster, source-ontology-project]
canonLevel: established
era: present
revealed: true
sources: [input/histories/flood.json]
--- # Locations/Wickford-town.location.yaml
type: location
name: Wickford
slug: wickford-town
summary: A town at the ford, where Nan keeps the inn.
keyFacts:
  - id: f-ebaa
    text: "Trade: Eels go down the river."
    section: Trade
    source: input/articles/wickford.json
  - id: f-3013
    text: A tunnel runs to the river.
    section: Cellar
    source: input/articles/wickford.json
    secret: true
fields:
  population: 1200
tags: [town, settlement, source-ontology-project]
canonLevel: established
era: present
revealed: true
characters: [nan-teller-innkeeper]
passages:
  - text: A town at the ford, where [[nan-teller-innkeeper|Nan]] keeps the inn.
    source: input/articles/wickford.json
  - section: Trade
    text: "- Eels go down the river."
    source: input/articles/wickford.json
  - section: Cellar
    text: A tunnel runs to the river.
    source: input/articles/wickford.json
    secret: true
sources: [input/articles/wickford.json]
--- # Maps/Chart-of-the-Vale-map.map.yaml
type: map
name: Chart of the Vale
slug: chart-of-the-vale-map
summary: A map that shows Wickford.
tags: [map, source-ontology-project]
canonLevel: established
era: present
revealed: true
pins:
  - {label: Wickford, x: 0.25, y: 0.75, target: wickford-town}
sources: [input/maps/vale.json]
