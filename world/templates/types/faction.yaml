template:
  id: faction
  version: "1.0"
  description: "An organised group: a guild, order, house, church or crew."
  folder: Factions
  tag: faction
  tags: [source-ontology-project]
  cues: [faction, organization, organisation, group, org]
  entity:
    properties:
      - {name: alignment, type: string}
      - {name: status, type: string}
      - {name: size, type: string}
      - {name: motto, type: string}
      - {name: founded, type: string}
      - {name: dissolved, type: string}
    lifespan: [founded, dissolved]
