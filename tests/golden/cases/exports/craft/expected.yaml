# .craft/project.json: craft, , skipped
# Nan Teller.character.json: craft, typed, imported
# Wickford.location.md: craft, typed, imported
--- # Characters/Nan-Teller-innkeeper.character.yaml
type: character
name: Nan Teller
slug: nan-teller-innkeeper
summary: An innkeeper who counts every spoon.
keyFacts:
  - id: f-ce27
    text: "GM notes: She owes the ferryman."
    source: input/Nan Teller.character.json
    secret: true
tags: [innkeeper, source-ontology-project]
canonLevel: established
era: present
location: wickford-town
passages:
  - text: An innkeeper who counts every spoon.
    source: input/Nan Teller.character.json
  - section: Habits
    text: "- Whistling; When: at dusk"
    source: input/Nan Teller.character.json
sources:
  - input/Nan Teller.character.json
--- # Locations/Wickford-town.location.yaml
type: location
name: Wickford
slug: wickford-town
summary: A town at the ford, fed by Nan Teller.
tags: [town, source-ontology-project]
canonLevel: established
era: present
characters: [nan-teller-innkeeper]
passages:
  - text: A town at the ford, fed by [[nan-teller-innkeeper|Nan Teller]].
    source: input/Wickford.location.md
    locator: L1
sources: [input/Wickford.location.md]
