# Coast.json: pin-list, map, imported
--- # Locations/Saltmere-town.location.yaml
type: location
name: Saltmere
slug: saltmere-town
summary: A town.
tags: [town, source-ontology-project]
canonLevel: established
era: present
sources: [input/Coast.json]
--- # Locations/Wickford-town.location.yaml
type: location
name: Wickford
slug: wickford-town
summary: A town at the ford.
tags: [town, source-ontology-project]
canonLevel: established
era: present
sources: [input/Coast.json]
--- # Maps/Map-of-Coast-map.map.yaml
type: map
name: Map of Coast
slug: map-of-coast-map
summary: A map that shows Wickford and Saltmere.
tags: [map, source-ontology-project]
canonLevel: established
era: present
pins:
  - {label: Wickford, x: 0.25, y: 0.5, target: wickford-town}
  - {label: Saltmere, x: 0.75, y: 0.1, target: saltmere-town}
sources: [input/Coast.json]
