# chart.png: picture, media, imported
# vale.kml: kml, map, imported
--- # Locations/Thornhollow-town.location.yaml
type: location
name: Thornhollow
slug: thornhollow-town
summary: A logging town.
fields:
  population: 1200
tags: [town, source-ontology-project]
canonLevel: established
era: present
sources: [input/vale.kml]
--- # Locations/Wyrm-Pit-place.location.yaml
type: location
name: Wyrm Pit
slug: wyrm-pit-place
summary: A place.
tags: [place, source-ontology-project]
canonLevel: established
era: present
secret: true
sources: [input/vale.kml]
--- # Maps/Map-of-Ashen-Vale-map.map.yaml
type: map
name: Map of Ashen Vale
slug: map-of-ashen-vale-map
summary: A map that shows Thornhollow.
tags: [map, source-ontology-project]
canonLevel: established
era: present
image: Media/afc74365956f81586ce6.png
pins:
  - {label: Thornhollow, x: 0.25, y: 0.25, target: thornhollow-town}
  - {label: Wyrm Pit, x: 0.75, y: 0.75, target: wyrm-pit-place, secret: true}
sources: [input/vale.kml]
