# data/actors.db: foundry, typed, imported
# data/folders.db: foundry, , skipped
# data/items.db: foundry, typed, imported
# data/journal.db: foundry, typed, imported
# data/scenes.db: foundry, map, imported
# data/tables.db: foundry, typed, imported
# data/users.db: foundry, , skipped
# world.json: foundry, , skipped
--- # Characters/Nan-Teller-innkeeper.character.yaml
type: character
name: Nan Teller
slug: nan-teller-innkeeper
summary: Nan Teller is an innkeeper who counts every spoon.
keyFacts:
  - id: f-22b1
    text: "Attacks with: ladle."
    source: input/data/actors.db
    locator: L1
fields:
  size: Medium
  creatureType: humanoid
  languages: Common
  threat: low
  armorClass: 11
  hitPoints: 9
  challenge: "1/8"
tags: [innkeeper, humanoid, source-ontology-project]
canonLevel: established
era: present
passages:
  - section: Statistics
    text: |-
      - **Speeds:** 30 ft.
      - **Attacks:** *Ladle.*
    source: input/data/actors.db
    locator: L1
sources: [input/data/actors.db]
--- # Items/Tide-Bell-item.item.yaml
type: item
name: Tide Bell
slug: tide-bell-item
summary: A bell that rings by itself at the ebb.
fields:
  rarity: very rare
  value: 40 gp
tags: [bell, source-ontology-project]
canonLevel: established
era: present
sources: [input/data/items.db]
--- # Locations/Cragfold-village.location.yaml
type: location
name: Cragfold
slug: cragfold-village
summary: Cragfold is a village of shepherds.
keyFacts:
  - id: f-a63f
    text: The flocks are stolen.
    source: input/data/journal.db
    locator: L1
    secret: true
tags: [village, town, source-ontology-project]
canonLevel: established
era: present
sources: [input/data/journal.db]
--- # Locations/Heron-Inn-tavern.location.yaml
type: location
name: Heron Inn
slug: heron-inn-tavern
summary: Nan keeps this inn.
keyFacts:
  - id: f-5f36
    text: It was a toll house once.
    section: History
    source: input/data/journal.db
    locator: L2
    secret: true
tags: [inn, tavern, source-ontology-project]
canonLevel: established
era: present
revealed: true
location: wickford-town
characters: [nan-teller-innkeeper]
passages:
  - text: |-
      [[nan-teller-innkeeper|Nan]] keeps this inn. Its lock takes a DC 15 dex check.
    source: input/data/journal.db
    locator: L2
  - section: History
    text: It was a toll house once.
    source: input/data/journal.db
    locator: L2
    secret: true
sources: [input/data/journal.db]
--- # Locations/Wickford-town.location.yaml
type: location
name: Wickford
slug: wickford-town
summary: Wickford is a town at the ford of the Ashen River.
tags: [town, source-ontology-project]
canonLevel: established
era: present
sources: [input/data/journal.db]
--- # Lore/Finds-on-the-Bank-lore.lore.yaml
type: lore
name: Finds on the Bank
slug: finds-on-the-bank-lore
summary: A table to roll on.
keyFacts:
  - id: f-2e72
    text: A boot full of eels.
    source: input/data/tables.db
    locator: L1
tags: [lore, roll-table, source-ontology-project]
canonLevel: established
era: present
relatedLore: [tide-bell-item]
passages:
  - text: |-
      - A boot full of eels.
      - [[tide-bell-item|Tide Bell]]
    source: input/data/tables.db
    locator: L1
sources: [input/data/tables.db]
--- # Maps/Wickford-map-wickford.map.yaml
type: map
name: Wickford map
slug: wickford-map-wickford
aliases:
  - {name: Wickford, source: import}
summary: A map that shows Heron Inn.
tags: [map, source-ontology-project]
canonLevel: established
era: present
location: wickford-town
pins:
  - {label: Heron Inn, x: 0.25, y: 0.5, target: heron-inn-tavern}
  - {label: Nan Teller, x: 0.5, y: 0.5, target: nan-teller-innkeeper, kind: token}
sources: [input/data/scenes.db]
