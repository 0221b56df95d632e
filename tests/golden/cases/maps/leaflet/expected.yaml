# Vale Map.md: markdown, map, imported
# Wickford.md: markdown, typed, imported
# vale.png: picture, media, imported
--- # Locations/Wickford-town.location.yaml
type: location
name: Wickford
slug: wickford-town
summary: Wickford is a town at the ford.
tags: [town, source-ontology-project]
canonLevel: established
era: present
sources: [input/Wickford.md]
--- # Maps/Vale-Map-map.map.yaml
type: map
name: Vale Map
slug: vale-map-map
summary: A map that shows Wickford.
tags: [map, source-ontology-project]
canonLevel: established
era: present
image: Media/23c38cc46518a46f02d0.png
pins:
  - {label: Wickford, x: 0.25, y: 0.25, target: wickford-town}
  - {label: the ferry sank here, x: 0.5, y: 0.8, note: true}
sources:
  - input/Vale Map.md
