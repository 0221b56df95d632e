template:
  id: region
  version: "1.0"
  description: A country, forest, sea, river or range.
  folder: Regions
  tag: region
  tags: [source-ontology-project]
  cues: [region, geography, territory, area, land]
  entity:
    properties:
      - {name: population, type: int}
      - {name: size, type: string}
      - {name: government, type: string}
      - {name: climate, type: string}
      - {name: terrain, type: string}
      - {name: status, type: string}
