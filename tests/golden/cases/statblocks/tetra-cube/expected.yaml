# hound.monster: tetra-cube, statblock, imported
--- # Creatures/Ash-Hound-beast.creature.yaml
type: creature
name: Ash Hound
slug: ash-hound-beast
summary: A large beast.
keyFacts:
  - id: f-16b2
    text: "Attacks with: bite."
    source: input/hound.monster
  - id: f-a90b
    text: "Nose: The ash hound smells smoke from a league away."
    source: input/hound.monster
fields:
  size: Large
  creatureType: beast
  alignment: unaligned
  movement: walks, burrows
  senses: darkvision
  threat: moderate
  armorClass: 14
  hitPoints: 37
  challenge: "2"
tags: [hound, beast, source-ontology-project]
canonLevel: established
era: present
passages:
  - section: Abilities
    text: "- **Nose:** The ash hound smells smoke from a league away."
    source: input/hound.monster
  - section: Statistics
    text: |-
      - **Armor Class:** 14 (natural armor)
      - **Hit Points:** 37 (5d10 + 10)
      - **Speeds:** 40 ft., burrow 10 ft.
      - **Sense ranges:** darkvision 60 ft.
      - **Ability scores:** STR 16, DEX 14, CON 14, INT 3, WIS 12, CHA 6
      - **Traits:** *Nose.* The ash hound smells smoke from a league away.
      - **Actions:** *Bite.* *Melee Weapon Attack:* +5 to hit. *Hit:* 10 (2d6 + 3) damage.
    source: input/hound.monster
sources: [input/hound.monster]
