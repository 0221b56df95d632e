# monsters.json: open5e, statblock, imported
# spells.json: open5e, statblock, imported
--- # Creatures/Ash-Hound-monstrosity.creature.yaml
type: creature
name: Ash Hound
slug: ash-hound-monstrosity
summary: A medium monstrosity.
keyFacts:
  - id: f-5ee0
    text: "Nose: The hound smells smoke from a league away."
    source: input/monsters.json
    locator: entry 1
fields:
  size: Medium
  creatureType: monstrosity
  alignment: neutral evil
  movement: walks, burrows
  senses: darkvision
  threat: low
  armorClass: 13
  hitPoints: 22
  challenge: "1/2"
tags: [hound, monstrosity, source-ontology-project]
canonLevel: established
era: present
passages:
  - section: Abilities
    text: "- **Nose:** The hound smells smoke from a league away."
    source: input/monsters.json
    locator: entry 1
  - section: Statistics
    text: |-
      - **Hit Points:** 22 (4d8)
      - **Speeds:** 40 ft., burrow 10 ft.
      - **Sense ranges:** darkvision 60 ft.
      - **Traits:** *Nose.* The hound smells smoke from a league away.
    source: input/monsters.json
    locator: entry 1
sources: [input/monsters.json]
--- # Spells/Tide-Call-spell.spell.yaml
type: spell
name: Tide Call
slug: tide-call-spell
summary: The nearest water rises to your knees.
fields:
  school: conjuration
  level: 2
tags: [spell, source-ontology-project]
canonLevel: established
era: present
passages:
  - section: Statistics
    text: "- **Casting time:** 1 action"
    source: input/spells.json
    locator: entry 1
sources: [input/spells.json]
