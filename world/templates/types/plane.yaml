template:
  id: plane
  version: "1.0"
  description: A world or plane of existence, of any kind.
  folder: Planes
  tag: plane
  tags: [source-ontology-project]
  cues: [plane, dimension, cosmology, demiplane, plane of existence]
  entity:
    properties:
      - {name: kind, type: string}
      - {name: alignment, type: string}
      - {name: status, type: string}
  relations:
    - {name: ADJACENT_TO}
    - {name: REFLECTS}
    - {name: LAYER_OF}
    - {name: PART_OF}
    - {name: ACCESSIBLE_VIA}
    - {name: OPPOSES}
