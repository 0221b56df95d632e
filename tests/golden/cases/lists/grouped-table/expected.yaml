# crews.csv: csv, list, imported
--- # Characters/Col-Dunn-person.character.yaml
type: character
name: Col Dunn
slug: col-dunn-person
summary: He shoes the pit ponies.
keyFacts:
  - id: f-3b73
    text: "Faction: Day Shift."
    source: input/crews.csv
    locator: L5
tags: [person, source-ontology-project]
canonLevel: established
era: present
sources: [input/crews.csv]
--- # Characters/Ida-Marsh-person.character.yaml
type: character
name: Ida Marsh
slug: ida-marsh-person
summary: She bets on snails.
keyFacts:
  - id: f-3b73
    text: "Faction: Day Shift."
    source: input/crews.csv
    locator: L6
tags: [person, source-ontology-project]
canonLevel: established
era: present
sources: [input/crews.csv]
--- # Characters/Pell-Harker-person.character.yaml
type: character
name: Pell Harker
slug: pell-harker-person
summary: He snores loudly.
keyFacts:
  - id: f-63cc
    text: "Faction: Night Shift."
    source: input/crews.csv
    locator: L2
tags: [person, source-ontology-project]
canonLevel: established
era: present
sources: [input/crews.csv]
--- # Characters/Una-Reed-person.character.yaml
type: character
name: Una Reed
slug: una-reed-person
summary: She sings well.
keyFacts:
  - id: f-63cc
    text: "Faction: Night Shift."
    source: input/crews.csv
    locator: L3
tags: [person, source-ontology-project]
canonLevel: established
era: present
sources: [input/crews.csv]
