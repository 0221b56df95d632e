# Vale.wxx: worldographer, map, imported
--- # Locations/Wickford-village.location.yaml
type: location
name: Wickford
slug: wickford-village
summary: Its people fish for eels.
tags: [village, forest, source-ontology-project]
canonLevel: established
era: present
sources: [input/Vale.wxx]
--- # Locations/Wyrm-Pit-place.location.yaml
type: location
name: Wyrm Pit
slug: wyrm-pit-place
summary: A place.
tags: [place, source-ontology-project]
canonLevel: established
era: present
secret: true
sources: [input/Vale.wxx]
--- # Maps/Vale-map.map.yaml
type: map
name: Vale
slug: vale-map
summary: A map that shows Wickford.
tags: [map, source-ontology-project]
canonLevel: established
era: present
pins:
  - {label: Wickford, x: 0.2857, y: 0.2, target: wickford-village}
  - {label: Wyrm Pit, x: 0.7619, y: 0.6, target: wyrm-pit-place, kind: label, secret: true}
sources: [input/Vale.wxx]
