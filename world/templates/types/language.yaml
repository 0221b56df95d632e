template:
  id: language
  version: "1.0"
  description: A spoken, signed or written tongue.
  folder: Lore/Languages
  tag: language
  tags: [source-ontology-project]
  cues: [language, tongue, dialect]
  entity:
    properties:
      - {name: script, type: string}
      - {name: speakers, type: string}
      - {name: status, type: string}
