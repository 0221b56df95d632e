# Tarn-Hold-town.location.yaml: lorefold, typed, imported
--- # Locations/Tarn-Hold-town.location.yaml
type: location
name: Tarn Hold
slug: tarn-hold-town
summary: A mining town above a black lake.
keyFacts:
  - id: f-710c
    text: Nobody whistles after dark.
    source: input/Tarn-Hold-town.location.yaml
  - id: f-3362
    text: The lake has no bottom.
    source: input/Tarn-Hold-town.location.yaml
    secret: true
fields:
  population: 640
tags: [town, source-ontology-project]
canonLevel: established
era: present
sources: [input/Tarn-Hold-town.location.yaml]
