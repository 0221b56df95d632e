# npcs/mira.rst: rst, typed, imported
# places/thornhollow.rst: rst, typed, imported
--- # Characters/Mira-Vane-reeve.character.yaml
type: character
name: Mira Vane
slug: mira-vane-reeve
summary: A reeve who keeps the peace in her town.
keyFacts:
  - id: f-83c2
    text: She takes bribes.
    source: input/npcs/mira.rst
    locator: para. 3
    secret: true
tags: [reeve, source-ontology-project]
canonLevel: established
era: present
location: thornhollow-town
passages:
  - text: A reeve who keeps the peace in [[thornhollow-town|her town]].
    source: input/npcs/mira.rst
    locator: para. 2
  - text: She takes bribes.
    source: input/npcs/mira.rst
    locator: para. 3
    secret: true
sources: [input/npcs/mira.rst]
--- # Locations/Thornhollow-town.location.yaml
type: location
name: Thornhollow
slug: thornhollow-town
summary: A logging town that obeys the reeve.
tags: [town, source-ontology-project]
canonLevel: established
era: present
characters: [mira-vane-reeve]
passages:
  - text: A logging town that obeys [[mira-vane-reeve|the reeve]].
    source: input/places/thornhollow.rst
    locator: para. 2
sources: [input/places/thornhollow.rst]
