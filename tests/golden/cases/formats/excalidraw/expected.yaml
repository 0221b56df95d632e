# Feud.excalidraw: excalidraw, typed, imported
--- # Characters/Bram-Oakes-miller.character.yaml
type: character
name: Bram Oakes
slug: bram-oakes-miller
summary: A miller who sleeps in the loft.
tags: [miller, person, source-ontology-project]
canonLevel: established
era: present
characters: [nan-teller-clerk]
relations:
  - {type: IS_AFRAID_OF, to: nan-teller-clerk}
passages:
  - text: Bram Oakes is afraid of [[nan-teller-clerk|Nan Teller]].
    source: input/Feud.excalidraw
    locator: arrow 1
sources: [input/Feud.excalidraw]
--- # Characters/Nan-Teller-clerk.character.yaml
type: character
name: Nan Teller
slug: nan-teller-clerk
summary: A clerk who counts twice.
tags: [clerk, source-ontology-project]
canonLevel: established
era: present
sources: [input/Feud.excalidraw]
