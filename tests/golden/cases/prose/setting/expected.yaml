# ulmara.md: markdown, prose, imported
--- # Characters/Odile-Quorrel-person.character.yaml
type: character
name: Odile Quorrel
slug: odile-quorrel-person
summary: The owner of The Drowned Lantern.
tags: [person, source-ontology-project]
canonLevel: established
era: present
stub: true
relatedLore: [drowned-lantern-inn]
sources: [input/ulmara.md]
--- # Characters/Ulmara-person.character.yaml
type: character
name: Ulmara
slug: ulmara-person
summary: A person. Ulmara is wet for most of the year.
tags: [person, source-ontology-project]
canonLevel: established
era: present
stub: true
relatedLore: [notes-on-ulmara-lore]
sources: [input/ulmara.md]
--- # Locations/Drowned-Lantern-inn.location.yaml
type: location
name: The Drowned Lantern
slug: drowned-lantern-inn
summary: An inn beside the weir, run by Odile Quorrel.
tags: [inn, source-ontology-project]
canonLevel: established
era: present
location: thornhollow-town
characters: [odile-quorrel-person]
relations:
  - {type: OWNED_BY, to: odile-quorrel-person, confidence: 0.7}
passages:
  - text: An inn beside the weir, run by [[odile-quorrel-person|Odile Quorrel]].
    source: input/ulmara.md
    locator: L19
sources: [input/ulmara.md]
--- # Locations/Heron-Stairs-landing.location.yaml
type: location
name: Heron Stairs
slug: heron-stairs-landing
summary: Heron Stairs is a ruined landing below the ford.
tags: [landing, source-ontology-project]
canonLevel: established
era: present
location: ashen-hills-hill
sources: [input/ulmara.md]
--- # Locations/Thornhollow-town.location.yaml
type: location
name: Thornhollow
slug: thornhollow-town
summary: A logging town on the river.
keyFacts:
  - id: f-6629
    text: The mill has stood idle since the flood.
    section: History
    source: input/ulmara.md
    locator: L15
tags: [town, source-ontology-project]
canonLevel: established
era: present
sources: [input/ulmara.md]
--- # Lore/Notes-on-Ulmara-lore.lore.yaml
type: lore
name: Notes on Ulmara
slug: notes-on-ulmara-lore
summary: Ulmara is wet for most of the year.
keyFacts:
  - id: f-3b38
    text: Most goods go by water, since the tolls are high.
    section: Trade
    source: input/ulmara.md
    locator: L7
tags: [lore, source-ontology-project]
canonLevel: established
era: present
characters: [ulmara-person]
passages:
  - text: |-
      [[ulmara-person|Ulmara]] is wet for most of the year.
    source: input/ulmara.md
    locator: L3
  - section: Trade
    text: Most goods go by water, since the tolls are high.
    source: input/ulmara.md
    locator: L7
  - section: Credits
    text: Drawn for the club by Zanthia Brule.
    source: input/ulmara.md
    locator: L29
sources: [input/ulmara.md]
--- # Regions/Ashen-Hills-hill.region.yaml
type: region
name: Ashen Hills
slug: ashen-hills-hill
summary: Bare hills where nothing has grown since the fire.
tags: [hill, source-ontology-project]
canonLevel: established
era: present
sources: [input/ulmara.md]
