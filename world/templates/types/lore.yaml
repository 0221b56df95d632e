template:
  id: lore
  version: "1.0"
  description: Any other knowledge of the world, and the larger sections of other chunks.
  folder: Lore
  tag: lore
  tags: [source-ontology-project]
  cues: [lore, concept]
  entity:
    properties:
      - {name: date, type: string}
