# Welcome.pptx: pptx, list, imported
--- # Characters/Bram-Oakes-miller.character.yaml
type: character
name: Bram Oakes
slug: bram-oakes-miller
summary: Bram Oakes is a miller.
tags: [miller, source-ontology-project]
canonLevel: established
era: present
sources: [input/Welcome.pptx]
--- # Characters/Mira-Vane-reeve.character.yaml
type: character
name: Mira Vane
slug: mira-vane-reeve
summary: Mira Vane is a reeve.
keyFacts:
  - id: f-83c2
    text: She takes bribes.
    source: input/Welcome.pptx
    locator: slide 3
    secret: true
tags: [reeve, source-ontology-project]
canonLevel: established
era: present
sources: [input/Welcome.pptx]
--- # Characters/Sable-Finch-spy.character.yaml
type: character
name: Sable Finch
slug: sable-finch-spy
summary: Sable Finch is a spy.
tags: [spy, source-ontology-project]
canonLevel: established
era: present
secret: true
sources: [input/Welcome.pptx]
