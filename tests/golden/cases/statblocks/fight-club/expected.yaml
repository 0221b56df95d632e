# compendium.xml: fight-club, statblock, imported
--- # Creatures/Ash-Hound-monstrosity.creature.yaml
type: creature
name: Ash Hound
slug: ash-hound-monstrosity
summary: A medium monstrosity.
keyFacts:
  - id: f-5ee0
    text: "Nose: The hound smells smoke from a league away."
    source: input/compendium.xml
    locator: entry 1
fields:
  size: Medium
  creatureType: monstrosity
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
    source: input/compendium.xml
    locator: entry 1
  - section: Statistics
    text: |-
      - **Armor Class:** 13 (hide)
      - **Hit Points:** 22 (4d8)
      - **Traits:** *Nose.* The hound smells smoke from a league away.
    source: input/compendium.xml
    locator: entry 1
sources: [input/compendium.xml]
--- # Items/Tide-Bell-item.item.yaml
type: item
name: Tide Bell
slug: tide-bell-item
summary: A bell that rings by itself at the ebb.
fields:
  rarity: rare
tags: [bell, source-ontology-project]
canonLevel: established
era: present
sources: [input/compendium.xml]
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
sources: [input/compendium.xml]
