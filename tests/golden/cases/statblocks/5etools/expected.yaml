# brew.json: 5etools, list, imported
--- # Creatures/Ash-Hound-monstrosity.creature.yaml
type: creature
name: Ash Hound
slug: ash-hound-monstrosity
summary: A medium monstrosity.
keyFacts:
  - id: f-5ee0
    text: "Nose: The hound smells smoke from a league away."
    source: input/brew.json
    locator: monster 1
  - id: f-53f6
    text: "Regional effects: Snow never settles on the hill."
    source: input/brew.json
    locator: monster 1
fields:
  size: Medium
  creatureType: monstrosity
  alignment: neutral evil
  threat: low
  armorClass: 13
  hitPoints: 22
  challenge: "1/2"
tags: [hound, monstrosity, source-ontology-project]
canonLevel: established
era: present
passages:
  - section: Abilities
    text: |-
      - **Nose:** The hound smells smoke from a league away.
      - **Regional effects:** Snow never settles on the hill.
    source: input/brew.json
    locator: monster 1
  - section: Statistics
    text: |-
      - **Hit Points:** 22 (4d8 + 4)
      - **Speeds:** 40 ft.
      - **Traits:** *Nose.* The hound smells smoke from a league away.
      - **Regional Effects:** Snow never settles on the hill.
    source: input/brew.json
    locator: monster 1
sources: [input/brew.json]
--- # Items/Tide-Bell-item.item.yaml
type: item
name: Tide Bell
slug: tide-bell-item
summary: A bell that rings by itself at the ebb.
fields:
  value: 40 gp
  rarity: rare
tags: [bell, source-ontology-project]
canonLevel: established
era: present
sources: [input/brew.json]
--- # Locations/Cinder-Cave-den.location.yaml
type: location
name: Cinder Cave
slug: cinder-cave-den
summary: Cinder Cave is the den of the Ash Hound.
keyFacts:
  - id: f-b026
    text: Warm air breathes out of the hill.
    source: input/brew.json
    locator: adventureData 1
tags: [den, cave, source-ontology-project]
canonLevel: established
era: present
relatedLore: [ash-hound-monstrosity]
passages:
  - text: |-
      Cinder Cave is the den of the [[ash-hound-monstrosity|Ash Hound]].

      > Warm air breathes out of the hill.

      *Finds*

      | d4 | Find |
      | --- | --- |
      | 1-3 | A scorched collar. |
      | 4 | Nothing. |
    source: input/brew.json
    locator: adventureData 1
sources: [input/brew.json]
--- # Locations/Cragfold-village.location.yaml
type: location
name: Cragfold
slug: cragfold-village
summary: Cragfold is a village that has lost nine sheep.
keyFacts:
  - id: f-b6c8
    text: Every door is barred at dusk.
    source: input/brew.json
    locator: adventureData 1
tags: [village, source-ontology-project]
canonLevel: established
era: present
sources: [input/brew.json]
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
sources: [input/brew.json]
--- # Vehicles/Gannet-barge.vehicle.yaml
type: vehicle
name: Gannet
slug: gannet-barge
summary: A flat river barge.
fields:
  armorClass: 15
  hitPoints: 100
  size: Huge
  crew: 6
  cargo: 4 tons
tags: [barge, source-ontology-project]
canonLevel: established
era: present
passages:
  - section: Statistics
    text: "- **Hull:** ac: 15; hp: 100"
    source: input/brew.json
    locator: vehicle 1
sources: [input/brew.json]
