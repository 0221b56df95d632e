# Mill Yard.dd2vtt: universal-vtt, map, imported
--- # Maps/Mill-Yard-map.map.yaml
type: map
name: Mill Yard
slug: mill-yard-map
summary: A map of Mill Yard.
tags: [map, source-ontology-project]
canonLevel: established
era: present
image: Media/afc74365956f81586ce6.png
sources:
  - input/Mill Yard.dd2vtt
