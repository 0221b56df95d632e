# towns.yaml: yaml, list, imported
--- # Characters/Ida-Marsh-ferrywoman.character.yaml
type: character
name: Ida Marsh
slug: ida-marsh-ferrywoman
summary: A ferrywoman in Wickford.
keyFacts:
  - id: f-1b6a
    text: "Secrets: She cannot swim."
    source: input/towns.yaml
    locator: entry 2
    secret: true
fields:
  occupation: ferrywoman
tags: [ferrywoman, source-ontology-project]
canonLevel: established
era: present
location: wickford-town
sources: [input/towns.yaml]
--- # Locations/Wickford-town.location.yaml
type: location
name: Wickford
slug: wickford-town
summary: A ford town that lives on tolls.
fields:
  population: 800
tags: [town, source-ontology-project]
canonLevel: established
era: present
sources: [input/towns.yaml]
