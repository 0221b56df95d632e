# pages/Oda Marsh.md: markdown, typed, imported
# pages/The Wet Boot.md: markdown, typed, imported
--- # Characters/Oda-Marsh-innkeeper.character.yaml
type: character
name: Oda Marsh
slug: oda-marsh-innkeeper
summary: An innkeeper with a long memory.
tags: [innkeeper, source-ontology-project]
canonLevel: established
era: present
passages:
  - text: |-
      - An innkeeper with a long memory.
      - nobody drinks on credit
    source: input/pages/Oda Marsh.md
    locator: L3-5
sources:
  - input/pages/Oda Marsh.md
--- # Locations/Wet-Boot-tavern.location.yaml
type: location
name: The Wet Boot
slug: wet-boot-tavern
summary: A tavern by the lake.
keyFacts:
  - id: f-f9ff
    text: A sign warns that nobody drinks on credit.
    source: input/pages/The Wet Boot.md
    locator: L4-5
tags: [tavern, source-ontology-project]
canonLevel: established
era: present
characters: [oda-marsh-innkeeper]
relations:
  - {type: OWNED_BY, to: oda-marsh-innkeeper}
passages:
  - text: |-
      - A tavern by the lake.
        - A sign warns that [[oda-marsh-innkeeper|nobody drinks on credit]].
    source: input/pages/The Wet Boot.md
    locator: L4-5
sources:
  - input/pages/The Wet Boot.md
