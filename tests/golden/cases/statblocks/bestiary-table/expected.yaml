# Bestiary.csv: csv, list, imported
--- # Creatures/Ash-Hound-beast.creature.yaml
type: creature
name: Ash Hound
slug: ash-hound-beast
summary: A beast. It dens in burnt hills.
fields:
  creatureType: beast
  movement: walks, burrows
  threat: low
  armorClass: 13
  hitPoints: 22
  challenge: "1/2"
tags: [hound, beast, source-ontology-project]
canonLevel: established
era: present
passages:
  - section: Statistics
    text: "- **Speeds:** 40, burrow 10"
    source: input/Bestiary.csv
    locator: L2
sources: [input/Bestiary.csv]
--- # Creatures/Weir-Lurker-ooze.creature.yaml
type: creature
name: Weir Lurker
slug: weir-lurker-ooze
summary: An ooze. It waits below the mill.
fields:
  creatureType: ooze
  movement: swims
  threat: moderate
  armorClass: 8
  hitPoints: 52
  challenge: "4"
tags: [ooze, source-ontology-project]
canonLevel: established
era: present
passages:
  - section: Statistics
    text: "- **Speeds:** swim 20"
    source: input/Bestiary.csv
    locator: L3
sources: [input/Bestiary.csv]
