# NPCs 33333333333333333333333333333333.csv: notion, typed, imported
# NPCs 33333333333333333333333333333333/Nan Teller 44444444444444444444444444444444.md: notion, typed, imported
# Wickford 11111111111111111111111111111111.md: notion, typed, imported
# Wickford 11111111111111111111111111111111/Heron Inn 22222222222222222222222222222222.md: notion, typed, imported
--- # Characters/Col-Dunn-ferryman.character.yaml
type: character
name: Col Dunn
slug: col-dunn-ferryman
summary: A ferryman.
fields:
  occupation: ferryman
tags: [ferryman, source-ontology-project]
canonLevel: established
era: present
sources:
  - input/NPCs 33333333333333333333333333333333.csv
--- # Characters/Nan-Teller-innkeeper.character.yaml
type: character
name: Nan Teller
slug: nan-teller-innkeeper
summary: An innkeeper. She counts every spoon.
fields:
  occupation: innkeeper
tags: [innkeeper, source-ontology-project]
canonLevel: established
era: present
location: wickford-town
sources:
  - input/NPCs 33333333333333333333333333333333/Nan Teller 44444444444444444444444444444444.md
--- # Locations/Heron-Inn-tavern.location.yaml
type: location
name: Heron Inn
slug: heron-inn-tavern
summary: The Heron Inn is a tavern on stilts.
tags: [tavern, inn, source-ontology-project]
canonLevel: established
era: present
location: wickford-town
relations:
  - {type: PART_OF, to: wickford-town}
sources:
  - input/Wickford 11111111111111111111111111111111/Heron Inn 22222222222222222222222222222222.md
--- # Locations/Wickford-town.location.yaml
type: location
name: Wickford
slug: wickford-town
summary: Wickford is a town at the ford.
keyFacts:
  - id: f-bfdb
    text: The toll is a penny.
    source: input/Wickford 11111111111111111111111111111111.md
    locator: L3-5
tags: [town, source-ontology-project]
canonLevel: established
era: present
passages:
  - text: |-
      Wickford is a town at the ford.

      > The toll is a penny.
    source: input/Wickford 11111111111111111111111111111111.md
    locator: L3-5
sources:
  - input/Wickford 11111111111111111111111111111111.md
