# Vale.geojson: geojson, map, imported
--- # Locations/Wickford-town.location.yaml
type: location
name: Wickford
slug: wickford-town
summary: A town at the ford.
fields:
  population: 1200
tags: [town, source-ontology-project]
canonLevel: established
era: present
location: ormland-kingdom
sources: [input/Vale.geojson]
--- # Maps/Map-of-Vale-map.map.yaml
type: map
name: Map of Vale
slug: map-of-vale-map
summary: A map that shows Ormland, Wickford and Gull Reef.
tags: [map, source-ontology-project]
canonLevel: established
era: present
pins:
  - {label: Ormland, x: 0.2, y: 0.4, target: ormland-kingdom, kind: area}
  - {label: Wickford, x: 0.0, y: 0.0, target: wickford-town}
  - {label: Gull Reef, x: 1.0, y: 1.0, target: gull-reef-region}
sources: [input/Vale.geojson]
--- # Regions/Gull-Reef-region.region.yaml
type: region
name: Gull Reef
slug: gull-reef-region
summary: A reef.
tags: [reef, sea, source-ontology-project]
canonLevel: established
era: present
sources: [input/Vale.geojson]
--- # Regions/Ormland-kingdom.region.yaml
type: region
name: Ormland
slug: ormland-kingdom
summary: A kingdom.
tags: [kingdom, source-ontology-project]
canonLevel: established
era: present
sources: [input/Vale.geojson]
