# crypt.json: watabou, map, imported
# shores.json: watabou, map, imported
--- # Locations/Bell-Crypt-dungeon.location.yaml
type: location
name: Bell Crypt
slug: bell-crypt-dungeon
summary: A cracked bell lies on its side.
keyFacts:
  - id: f-9ee2
    text: The monks buried their bells here.
    source: input/crypt.json
tags: [dungeon, crypt, source-ontology-project]
canonLevel: established
era: present
passages:
  - text: The monks buried their bells here.
    source: input/crypt.json
  - section: Rooms
    text: 1. A cracked bell lies on its side.
    source: input/crypt.json
    locator: note 1
sources: [input/crypt.json]
--- # Locations/Wickford-village.location.yaml
type: location
name: Wickford
slug: wickford-village
summary: Its people fish for eels.
tags: [village, forest, source-ontology-project]
canonLevel: established
era: present
location: gull-coast-region
sources: [input/shores.json]
--- # Maps/Map-of-Bell-Crypt-map.map.yaml
type: map
name: Map of Bell Crypt
slug: map-of-bell-crypt-map
summary: A map of Bell Crypt.
tags: [map, source-ontology-project]
canonLevel: established
era: present
location: bell-crypt-dungeon
pins:
  - {label: "1", x: 0.5, y: 0.25, note: true}
sources: [input/crypt.json]
--- # Maps/Map-of-Gull-Coast-map.map.yaml
type: map
name: Map of Gull Coast
slug: map-of-gull-coast-map
summary: A map that shows Wickford and Sedge Marsh.
tags: [map, source-ontology-project]
canonLevel: established
era: present
location: gull-coast-region
pins:
  - {label: Wickford, x: 0.2, y: 0.25, target: wickford-village}
  - {label: Sedge Marsh, x: 0.8, y: 0.75, target: sedge-marsh-swamp, kind: area}
sources: [input/shores.json]
--- # Regions/Gull-Coast-region.region.yaml
type: region
name: Gull Coast
slug: gull-coast-region
summary: A coast.
tags: [coast, source-ontology-project]
canonLevel: established
era: present
sources: [input/shores.json]
--- # Regions/Sedge-Marsh-swamp.region.yaml
type: region
name: Sedge Marsh
slug: sedge-marsh-swamp
summary: A swamp in Gull Coast.
tags: [swamp, source-ontology-project]
canonLevel: established
era: present
location: gull-coast-region
sources: [input/shores.json]
