# brew.txt: homebrewery, statblock, imported
--- # Creatures/Ash-Hound-beast.creature.yaml
type: creature
name: Ash Hound
slug: ash-hound-beast
summary: A medium beast.
keyFacts:
  - id: f-5ee0
    text: "Nose: The hound smells smoke from a league away."
    source: input/brew.txt
    locator: L9
fields:
  size: Medium
  creatureType: beast
  alignment: unaligned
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
    source: input/brew.txt
    locator: L9
  - section: Statistics
    text: |-
      - **Hit Points:** 22 (4d8 + 4)
      - **Challenge details:** (100 XP)
      - **Speeds:** 40 ft.
      - **Traits:** *Nose.* The hound smells smoke from a league away.
    source: input/brew.txt
    locator: L9
sources: [input/brew.txt]
