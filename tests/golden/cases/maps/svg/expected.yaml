# Wickford map.svg: picture, map, imported
--- # Locations/Heron-tavern.location.yaml
type: location
name: The Heron
slug: heron-tavern
summary: A tavern.
tags: [tavern, source-ontology-project]
canonLevel: established
era: present
sources:
  - input/Wickford map.svg
--- # Locations/Thieves-Cellar-place.location.yaml
type: location
name: Thieves' Cellar
slug: thieves-cellar-place
summary: A cellar.
tags: [cellar, source-ontology-project]
canonLevel: established
era: present
secret: true
sources:
  - input/Wickford map.svg
--- # Maps/Wickford-map.map.yaml
type: map
name: Wickford
slug: wickford-map
summary: A map that shows The Heron.
tags: [map, source-ontology-project]
canonLevel: established
era: present
image: Media/cde8a44c46270b326ca5.svg
pins:
  - {label: The Heron, x: 0.25, y: 0.5, target: heron-tavern}
  - {label: Thieves' Cellar, x: 0.75, y: 0.75, target: thieves-cellar-place, secret: true}
passages:
  - text: Drawn by the ferryman
    source: input/Wickford map.svg
    locator: L6
sources:
  - input/Wickford map.svg
