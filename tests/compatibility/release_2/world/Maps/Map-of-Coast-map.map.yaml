schema: 1
type: map
name: Map of Coast
slug: map-of-coast-map
summary: A map that shows Dunwick and Wick.
tags: [map, source-ontology-project]
canonLevel: established
era: present
revealed: true
pins:
  - {label: Dun, x: 0.0, y: 1.0, target: dunwick-town}
  - {label: Wick, x: 1.0, y: 0.0, target: wick-coast}
sources: [campaign/coast.geojson]
createdBy: ingest-2026-12-31-bd9df5
