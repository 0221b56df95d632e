# Kestrel Gap.md: markdown, prose, imported
--- # Characters/Nan-Teller-person.character.yaml
type: character
name: Nan Teller
slug: nan-teller-person
summary: Mentioned in Kestrel Gap.
tags: [person, source-ontology-project]
canonLevel: established
era: present
stub: true
--- # Locations/Kestrel-Gap-town.location.yaml
type: location
name: Kestrel Gap
slug: kestrel-gap-town
summary: Kestrel Gap is a mining town under the north pass.
keyFacts:
  - id: f-10e4
    text: Nan Teller keeps its accounts.
    source: input/Kestrel Gap.md
    locator: L1
tags: [town, source-ontology-project]
canonLevel: established
era: present
characters: [nan-teller-person]
passages:
  - text: Kestrel Gap is a mining town under the north pass. [[nan-teller-person|Nan Teller]] keeps its accounts.
    source: input/Kestrel Gap.md
    locator: L1
sources:
  - input/Kestrel Gap.md
