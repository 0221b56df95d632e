# Debts.canvas: canvas, typed, imported
# Mira Vane.md: markdown, prose, imported
--- # Characters/Bram-Oakes-miller.character.yaml
type: character
name: Bram Oakes
slug: bram-oakes-miller
summary: A miller who sleeps in the loft.
tags: [miller, person, source-ontology-project]
canonLevel: established
era: present
characters: [mira-vane-reeve]
relations:
  - {type: OWES_RENT_TO, to: mira-vane-reeve}
passages:
  - text: Bram Oakes owes rent to [[mira-vane-reeve|Mira Vane]].
    source: input/Debts.canvas
    locator: arrow 1
sources: [input/Debts.canvas]
--- # Characters/Mira-Vane-reeve.character.yaml
type: character
name: Mira Vane
slug: mira-vane-reeve
summary: Mira Vane is a reeve.
tags: [reeve, source-ontology-project]
canonLevel: established
era: present
sources:
  - input/Mira Vane.md
--- # Characters/Sable-Finch-spy.character.yaml
type: character
name: Sable Finch
slug: sable-finch-spy
summary: A spy who counts the sacks.
tags: [spy, person, source-ontology-project]
canonLevel: established
era: present
secret: true
characters: [bram-oakes-miller]
relations:
  - {type: WATCHES, to: bram-oakes-miller}
passages:
  - text: Sable Finch watches [[bram-oakes-miller|Bram Oakes]].
    source: input/Debts.canvas
    locator: arrow 2
    secret: true
sources: [input/Debts.canvas]
