template:
  id: item
  version: "1.0"
  description: A notable object.
  folder: Items
  tag: item
  tags: [source-ontology-project]
  cues: [item, object, thing, loot, treasure, equipment, gear, magic item, magical item, reliquary, inventory]
  entity:
    properties:
      - {name: rarity, type: string}
      - {name: value, type: string}
      - {name: weight, type: string}
      - {name: status, type: string}
