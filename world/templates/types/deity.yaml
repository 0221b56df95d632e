template:
  id: deity
  version: "1.0"
  description: A god or other worshipped power.
  folder: Deities
  tag: god
  tags: [source-ontology-project]
  cues: [deity, god, goddess, pantheon, divinity, demigod]
  entity:
    properties:
      - {name: title, type: string}
      - {name: domains, type: string}
      - {name: symbol, type: string}
      - {name: alignment, type: string}
      - {name: gender, type: string}
      - {name: status, type: string}
