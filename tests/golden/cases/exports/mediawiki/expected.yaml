# wiki.xml: mediawiki, typed, imported
--- # Characters/Nan-Teller-reeve.character.yaml
type: character
name: Nan Teller
slug: nan-teller-reeve
summary: Nan Teller is the reeve of The Ford.
tags: [reeve, source-ontology-project]
canonLevel: established
era: present
location: wickford-town
passages:
  - text: |-
      **Nan Teller** is the reeve of [[wickford-town|The Ford]].
    source: input/wiki.xml
sources: [input/wiki.xml]
--- # Locations/Wickford-town.location.yaml
type: location
name: Wickford
slug: wickford-town
aliases:
  - {name: The Ford, source: import}
summary: Wickford is a town at the ford.
keyFacts:
  - id: f-ee45
    text: Travellers pay a penny to cross.
    source: input/wiki.xml
  - id: f-ebaa
    text: "Trade: Eels go down the river."
    section: Trade
    source: input/wiki.xml
fields:
  population: 1200
tags: [town, settlement, source-ontology-project]
canonLevel: established
era: present
characters: [nan-teller-reeve]
relations:
  - {type: RULED_BY, to: nan-teller-reeve}
passages:
  - text: "**Wickford** is a town at the ford. Travellers pay a penny to cross."
    source: input/wiki.xml
  - section: Trade
    text: "- Eels go down the river."
    source: input/wiki.xml
  - section: Trade
    text: The wells are fouled.
    source: input/wiki.xml
    secret: true
sources: [input/wiki.xml]
