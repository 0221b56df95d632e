# AGENTS.md: markdown, , skipped
# content/npcs/odile-farrow.md: markdown, typed, imported
# content/towns/sedge-end.md: markdown, typed, imported
# hugo.toml: program, , skipped
--- # Characters/Odile-Farrow-smuggler.character.yaml
type: character
name: Odile Farrow
slug: odile-farrow-smuggler
summary: Odile Farrow is a smuggler from Sedge End.
keyFacts:
  - id: f-16d8
    text: She informs for the excise men.
    source: input/content/npcs/odile-farrow.md
    locator: L18
    secret: true
fields:
  species: Human
tags: [smuggler, source-ontology-project]
canonLevel: established
era: present
relatedLore: [sedge-end-village]
passages:
  - text: |-
      |  |  |
      | --- | --- |
      | **Race** | Human |

      Odile Farrow is a smuggler from [[sedge-end-village|Sedge End]].
    source: input/content/npcs/odile-farrow.md
    locator: L9-15
  - text: She informs for the excise men.
    source: input/content/npcs/odile-farrow.md
    locator: L18
    secret: true
sources: [input/content/npcs/odile-farrow.md]
--- # Locations/Sedge-End-village.location.yaml
type: location
name: Sedge End
slug: sedge-end-village
summary: Sedge End is a village on stilts.
keyFacts:
  - id: f-0f11
    text: The causeway floods at every spring tide.
    source: input/content/towns/sedge-end.md
    locator: L6-10
tags: [village, town, source-ontology-project]
canonLevel: established
era: present
sources: [input/content/towns/sedge-end.md]
