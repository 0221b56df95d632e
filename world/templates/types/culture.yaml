template:
  id: culture
  version: "1.0"
  description: A people and its ways.
  folder: Lore/Culture
  tag: culture
  tags: [source-ontology-project]
  cues: [culture, peoples, ethnicity, race, species, ancestry, lineage, heritage, sophont]
  entity:
    properties:
      - {name: population, type: int}
      - {name: languages, type: string}
      - {name: size, type: string}
      - {name: alignment, type: string}
