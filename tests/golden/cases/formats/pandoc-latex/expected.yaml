# beasts.tex: latex, , imported
# book.tex: latex, statblock, imported
--- # Creatures/Flour-Rat-beast.creature.yaml
type: creature
name: Flour Rat
slug: flour-rat-beast
summary: A small beast.
keyFacts:
  - id: f-2cf9
    text: "Dusty: The rat leaves white tracks all over Thornhollow."
    source: input/book.tex
    locator: para. 9
fields:
  size: Small
  creatureType: beast
  alignment: unaligned
  threat: low
  armorClass: 12
  hitPoints: 9
  challenge: "1"
tags: [rat, beast, source-ontology-project]
canonLevel: established
era: present
relatedLore: [thornhollow-town]
passages:
  - section: Abilities
    text: |-
      - **Dusty:** The rat leaves white tracks all over [[thornhollow-town|Thornhollow]].
    source: input/book.tex
    locator: para. 9
  - section: Statistics
    text: |-
      - **Hit Points:** 9 (2d6 + 2)
      - **Speeds:** 30 ft.
      - **Traits:** *Dusty.* The rat leaves white tracks all over [[thornhollow-town|Thornhollow]].
    source: input/book.tex
    locator: para. 9
sources: [input/book.tex]
--- # Locations/Thornhollow-town.location.yaml
type: location
name: Thornhollow
slug: thornhollow-town
summary: A logging town on the river.
tags: [town, source-ontology-project]
canonLevel: established
era: present
passages:
  - text: A logging town on the river.
    source: input/book.tex
    locator: para. 3
  - text: |-
      > **GM only**

      > The well is poisoned.
    source: input/book.tex
    locator: para. 4
    secret: true
sources: [input/book.tex]
