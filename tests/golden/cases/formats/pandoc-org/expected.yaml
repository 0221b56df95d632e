# vale.org: org, list, imported
--- # Characters/Bram-Oakes-miller.character.yaml
type: character
name: Bram Oakes
slug: bram-oakes-miller
summary: A miller who sleeps in the loft.
tags: [miller, source-ontology-project]
canonLevel: established
era: present
sources: [input/vale.org]
--- # Characters/Mira-Vane-reeve.character.yaml
type: character
name: Mira Vane
slug: mira-vane-reeve
summary: A reeve who keeps the peace in her town.
keyFacts:
  - id: f-d99a
    text: "Motive: She takes bribes."
    section: Motive
    source: input/vale.org
    locator: para. 9
    secret: true
tags: [reeve, source-ontology-project]
canonLevel: established
era: present
location: thornhollow-town
passages:
  - text: A reeve who keeps the peace in [[thornhollow-town|her town]].
    source: input/vale.org
    locator: para. 7
  - section: Motive
    text: She takes bribes.
    source: input/vale.org
    locator: para. 9
    secret: true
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
