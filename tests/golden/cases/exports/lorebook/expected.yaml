# vale.json: lorebook, typed, imported
--- # Characters/Nan-Teller-innkeeper.character.yaml
type: character
name: Nan Teller
slug: nan-teller-innkeeper
summary: Nan Teller is an innkeeper who distrusts the player.
tags: [innkeeper, source-ontology-project]
canonLevel: established
era: present
sources: [input/vale.json]
--- # Locations/Wickford-town.location.yaml
type: location
name: Wickford
slug: wickford-town
summary: A town in Ashen Vale, exports (eels, slate).
tags: [town, source-ontology-project]
canonLevel: established
era: present
passages:
  - text: A town in Ashen Vale, exports (eels, slate).
    source: input/vale.json
sources: [input/vale.json]
