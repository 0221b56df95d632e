# Vale.txt: text-mapper, map, imported
--- # Locations/Wickford-village.location.yaml
type: location
name: Wickford
slug: wickford-village
summary: A village.
tags: [village, source-ontology-project]
canonLevel: established
era: present
sources: [input/Vale.txt]
--- # Maps/Map-of-Vale-map.map.yaml
type: map
name: Map of Vale
slug: map-of-vale-map
summary: A map that shows Wickford and Gloamwood.
keyFacts:
  - id: f-257c
    text: The lands about the ford.
    source: input/Vale.txt
tags: [map, source-ontology-project]
canonLevel: established
era: present
pins:
  - {label: Wickford, x: 0.25, y: 0.2, target: wickford-village}
  - {label: Gloamwood, x: 0.25, y: 0.6, target: gloamwood-forest}
  - {label: wolves, x: 0.75, y: 0.4, note: true}
sources: [input/Vale.txt]
--- # Regions/Gloamwood-forest.region.yaml
type: region
name: Gloamwood
slug: gloamwood-forest
summary: A forest.
tags: [forest, source-ontology-project]
canonLevel: established
era: present
sources: [input/Vale.txt]
