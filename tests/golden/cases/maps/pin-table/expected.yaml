# Hills map.csv: pin-table, map, imported
# Hills map.png: picture, media, imported
--- # Locations/Kestrel-Gap-village.location.yaml
type: location
name: Kestrel Gap
slug: kestrel-gap-village
summary: The pass closes at first snow.
tags: [village, source-ontology-project]
canonLevel: established
era: present
sources:
  - input/Hills map.csv
--- # Locations/Wyrm-Pit-cave.location.yaml
type: location
name: Wyrm Pit
slug: wyrm-pit-cave
summary: A cave.
tags: [cave, underground, source-ontology-project]
canonLevel: established
era: present
sources:
  - input/Hills map.csv
--- # Maps/Hills-map-map.map.yaml
type: map
name: Hills map
slug: hills-map-map
summary: A map that shows Kestrel Gap and Wyrm Pit.
tags: [map, source-ontology-project]
canonLevel: established
era: present
image: Media/de0dfb478537f66a5315.png
pins:
  - {label: Kestrel Gap, x: 0.5, y: 0.25, target: kestrel-gap-village}
  - {label: Wyrm Pit, x: 0.75, y: 0.75, target: wyrm-pit-cave}
sources:
  - input/Hills map.csv
