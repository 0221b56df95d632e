# Ash Hound.md: fantasy-statblocks, statblock, imported
# Ash Pup.md: fantasy-statblocks, statblock, imported
--- # Creatures/Ash-Hound-beast.creature.yaml
type: creature
name: Ash Hound
slug: ash-hound-beast
summary: Ash hounds den in burnt hills.
keyFacts:
  - id: f-5ee0
    text: "Nose: The hound smells smoke from a league away."
    source: input/Ash Hound.md
    locator: L1-10
fields:
  size: Medium
  creatureType: beast
  threat: low
  armorClass: 13
  hitPoints: 22
  challenge: "1/2"
tags: [hound, beast, source-ontology-project]
canonLevel: established
era: present
passages:
  - text: Ash hounds den in burnt hills.
    source: input/Ash Hound.md
    locator: L12
  - section: Abilities
    text: "- **Nose:** The hound smells smoke from a league away."
    source: input/Ash Hound.md
    locator: L1-10
  - section: Statistics
    text: "- **Traits:** *Nose.* The hound smells smoke from a league away."
    source: input/Ash Hound.md
    locator: L1-10
sources:
  - input/Ash Hound.md
--- # Creatures/Ash-Pup-beast.creature.yaml
type: creature
name: Ash Pup
slug: ash-pup-beast
summary: An ash pup is the young of the hound.
keyFacts:
  - id: f-5ee0
    text: "Nose: The hound smells smoke from a league away."
    source: input/Ash Pup.md
    locator: L3-7
fields:
  size: Small
  creatureType: beast
  threat: low
  armorClass: 13
  hitPoints: 5
  challenge: "1/2"
tags: [beast, source-ontology-project]
canonLevel: established
era: present
relatedLore: [ash-hound-beast]
passages:
  - text: An ash pup is the young of the hound.
    source: input/Ash Pup.md
    locator: L1
  - section: Abilities
    text: "- **Nose:** The hound smells smoke from a league away."
    source: input/Ash Pup.md
    locator: L3-7
  - section: Statistics
    text: |-
      - **Based on:** [[ash-hound-beast|Ash Hound]]
      - **Traits:** *Nose.* The hound smells smoke from a league away.
    source: input/Ash Pup.md
    locator: L3-7
sources:
  - input/Ash Pup.md
