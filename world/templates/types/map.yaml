template:
  id: map
  version: "1.0"
  description: A picture of places, with pins that point at them.
  folder: Maps
  tag: map
  tags: [source-ontology-project]
  cues: [map, battlemap, battle map]
  entity:
    properties:
      - {name: width, type: int}
      - {name: height, type: int}
      - {name: scale, type: string}
