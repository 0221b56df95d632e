# Vale.scriv/Files/Data/A/content.rtf: scrivener, typed, imported
# Vale.scriv/Files/Data/A/notes.rtf: scrivener, , imported
# Vale.scriv/Files/Data/A/synopsis.txt: scrivener, , imported
# Vale.scriv/Files/Data/B/content.rtf: scrivener, typed, imported
# Vale.scriv/Files/Data/C/content.rtf: scrivener, , skipped
# Vale.scriv/Vale.scrivx: scrivener, , imported
--- # Characters/Bram-Oakes-miller.character.yaml
type: character
name: Bram Oakes
slug: bram-oakes-miller
summary: A miller who sleeps in the loft.
tags: [miller, source-ontology-project]
canonLevel: established
era: present
sources: [input/Vale.scriv/Files/Data/B/content.rtf]
--- # Characters/Mira-Vane-reeve.character.yaml
type: character
name: Mira Vane
slug: mira-vane-reeve
summary: A reeve who keeps bees. She distrusts the miller.
keyFacts:
  - id: f-83c2
    text: She takes bribes.
    source: input/Vale.scriv/Files/Data/A/content.rtf
    locator: para. 1
    secret: true
tags: [reeve, source-ontology-project]
canonLevel: established
era: present
characters: [bram-oakes-miller]
passages:
  - text: |-
      A reeve who keeps bees.

      She distrusts [[bram-oakes-miller|the miller]].
    source: input/Vale.scriv/Files/Data/A/content.rtf
    locator: para. 1
  - text: She takes bribes.
    source: input/Vale.scriv/Files/Data/A/content.rtf
    locator: para. 1
    secret: true
sources: [input/Vale.scriv/Files/Data/A/content.rtf]
