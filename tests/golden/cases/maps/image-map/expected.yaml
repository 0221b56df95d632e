# vale.html: image-map, map, imported
--- # Locations/Wickford-place.location.yaml
type: location
name: Wickford
slug: wickford-place
summary: A place.
tags: [place, source-ontology-project]
canonLevel: established
era: present
sources: [input/vale.html]
--- # Maps/Map-of-Ashen-Vale-map.map.yaml
type: map
name: Map of Ashen Vale
slug: map-of-ashen-vale-map
summary: A map that shows Wickford and Sedge Marsh.
tags: [map, source-ontology-project]
canonLevel: established
era: present
pins:
  - {label: Wickford, x: 0.25, y: 0.25, target: wickford-place, kind: area}
  - {label: Sedge Marsh, x: 0.75, y: 0.75, target: sedge-marsh-swamp, kind: area}
sources: [input/vale.html]
--- # Regions/Sedge-Marsh-swamp.region.yaml
type: region
name: Sedge Marsh
slug: sedge-marsh-swamp
summary: A swamp.
tags: [swamp, source-ontology-project]
canonLevel: established
era: present
sources: [input/vale.html]
