# Maps/Gull Coast.png: picture, map, imported
# Portraits/nan.png: picture, , skipped
--- # Maps/Gull-Coast-map.map.yaml
type: map
name: Gull Coast
slug: gull-coast-map
summary: A map of Gull Coast.
tags: [map, source-ontology-project]
canonLevel: established
era: present
image: Media/4211b9218e22349ccde6.png
sources:
  - input/Maps/Gull Coast.png
