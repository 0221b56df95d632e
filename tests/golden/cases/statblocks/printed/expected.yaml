# Bestiary.md: markdown, statblock, imported
# Tide Call.md: markdown, statblock, imported
--- # Creatures/Ash-Hound-beast.creature.yaml
type: creature
name: Ash Hound
slug: ash-hound-beast
summary: A medium beast.
keyFacts:
  - id: f-16b2
    text: "Attacks with: bite."
    source: input/Bestiary.md
    locator: L7
  - id: f-5ee0
    text: "Nose: The hound smells smoke from a league away."
    source: input/Bestiary.md
    locator: L7
fields:
  size: Medium
  creatureType: beast
  alignment: unaligned
  movement: walks, burrows
  threat: low
  armorClass: 13
  hitPoints: 22
  challenge: "1/2"
tags: [hound, beast, source-ontology-project]
canonLevel: established
era: present
passages:
  - section: Abilities
    text: "- **Nose:** The hound smells smoke from a league away."
    source: input/Bestiary.md
    locator: L7
  - section: Statistics
    text: |-
      - **Hit Points:** 22 (4d8 + 4)
      - **Challenge details:** (100 XP)
      - **Speeds:** 40 ft., burrow 10 ft.
      - **Traits:** *Nose.* The hound smells smoke from a league away.
      - **Actions:** *Bite.* *Melee Weapon Attack:* +4 to hit, one target.
    source: input/Bestiary.md
    locator: L7
sources: [input/Bestiary.md]
--- # Creatures/Mud-Crab-creature.creature.yaml
type: creature
name: Mud Crab
slug: mud-crab-creature
summary: A crab that hides under the ferry.
fields:
  threat: low
  armorClass: 7
tags: [crab, source-ontology-project]
canonLevel: established
era: present
passages:
  - section: Statistics
    text: |-
      - **Speeds:** 6
      - **Hit dice:** 1
      - **Morale:** 8
    source: input/Bestiary.md
    locator: L20
sources: [input/Bestiary.md]
--- # Spells/Tide-Call-spell.spell.yaml
type: spell
name: Tide Call
slug: tide-call-spell
summary: The nearest water rises to your knees.
fields:
  level: 2
  school: conjuration
tags: [spell, source-ontology-project]
canonLevel: established
era: present
passages:
  - section: Statistics
    text: |-
      - **Casting Time:** 1 action
      - **Range:** 60 feet
    source: input/Tide Call.md
    locator: L1
sources:
  - input/Tide Call.md
