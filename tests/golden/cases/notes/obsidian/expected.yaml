# People/Oda Marsh.md: markdown, typed, imported
# Places/Tarn Hold/Overview.md: markdown, typed, imported
# Places/Tarn Hold/The Wet Boot.md: markdown, typed, imported
# Templates/Person.md: markdown, , skipped
--- # Characters/Oda-Marsh-innkeeper.character.yaml
type: character
name: Oda Marsh
slug: oda-marsh-innkeeper
aliases:
  - {name: Old Oda, source: import}
  - {name: the Landlady, source: import}
summary: Oda Marsh is an innkeeper.
keyFacts:
  - id: f-9511
    text: She waters the ale.
    source: input/People/Oda Marsh.md
    locator: L4
    secret: true
fields:
  status: alive
tags: [innkeeper, source-ontology-project]
canonLevel: established
era: present
passages:
  - text: Oda Marsh is an innkeeper.
    source: input/People/Oda Marsh.md
    locator: L4
  - text: She waters the ale.
    source: input/People/Oda Marsh.md
    locator: L4
    secret: true
  - text: "**Status:** ~~missing~~ alive"
    source: input/People/Oda Marsh.md
    locator: L6
sources:
  - input/People/Oda Marsh.md
--- # Locations/Tarn-Hold-town.location.yaml
type: location
name: Tarn Hold
slug: tarn-hold-town
summary: Tarn Hold is a mining town above a black lake.
keyFacts:
  - id: f-3362
    text: The lake has no bottom.
    section: Secrets
    source: input/Places/Tarn Hold/Overview.md
    locator: L8-13
    secret: true
  - id: f-268a
    text: Three sounding lines were lost in it.
    section: Secrets
    source: input/Places/Tarn Hold/Overview.md
    locator: L8-13
    secret: true
  - id: f-680b
    text: "Customs: Nobody whistles after dark."
    section: Customs
    source: input/Places/Tarn Hold/Overview.md
    locator: L11
fields:
  population: 640
tags: [town, source-ontology-project]
canonLevel: established
era: present
passages:
  - text: Tarn Hold is a mining town above a black lake.
    source: input/Places/Tarn Hold/Overview.md
    locator: L5
  - section: Secrets
    text: |-
      The lake has no bottom.[^1]

      [^1]: Three sounding lines were lost in it.
    source: input/Places/Tarn Hold/Overview.md
    locator: L8-13
    secret: true
  - section: Customs
    text: Nobody whistles after dark.
    source: input/Places/Tarn Hold/Overview.md
    locator: L11
sources:
  - input/Places/Tarn Hold/Overview.md
--- # Locations/Wet-Boot-tavern.location.yaml
type: location
name: The Wet Boot
slug: wet-boot-tavern
summary: The Wet Boot is a tavern that Oda keeps.
keyFacts:
  - id: f-7c8b
    text: Its cellar opens on the lake.
    source: input/Places/Tarn Hold/The Wet Boot.md
    locator: L4
    secret: true
tags: [tavern, source-ontology-project]
canonLevel: established
era: present
location: tarn-hold-town
characters: [oda-marsh-innkeeper]
passages:
  - text: The Wet Boot is a tavern that [[oda-marsh-innkeeper|Oda]] keeps.
    source: input/Places/Tarn Hold/The Wet Boot.md
    locator: L1
  - text: "> Its cellar opens on the lake."
    source: input/Places/Tarn Hold/The Wet Boot.md
    locator: L4
    secret: true
sources:
  - input/Places/Tarn Hold/The Wet Boot.md
