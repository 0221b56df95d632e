# vale.org: org, prose, imported
--- # Characters/Bram-Oakes-miller.character.yaml
type: character
name: Bram Oakes
slug: bram-oakes-miller
summary: A miller who sleeps in the loft.
tags: [miller, source-ontology-project]
canonLevel: established
era: present
location: ashen-vale-valley
sources: [input/vale.org]
--- # Locations/Thornhollow-town.location.yaml
type: location
name: Thornhollow
slug: thornhollow-town
summary: A logging town.
fields:
  population: 1200
tags: [town, source-ontology-project]
canonLevel: established
era: present
passages:
  - text: |-
      **Population:** 1200

      A logging town.
    source: input/vale.org
    locator: para. 3
sources: [input/vale.org]
--- # Regions/Ashen-Vale-valley.region.yaml
type: region
name: The Ashen Vale
slug: ashen-vale-valley
summary: A valley.
tags: [valley, source-ontology-project]
canonLevel: established
era: present
relatedLore: [thornhollow-town]
passages:
  - section: NPCs / [#A] Mira Vane
    text: A reeve who keeps the peace in [[thornhollow-town|her town]].
    source: input/vale.org
    locator: para. 7
  - section: NPCs / [#A] Mira Vane / Motive
    text: She takes bribes.
    source: input/vale.org
    locator: para. 9
    secret: true
sources: [input/vale.org]
