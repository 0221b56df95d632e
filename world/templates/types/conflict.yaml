template:
  id: conflict
  version: "1.0"
  description: A war, feud or other lasting struggle.
  folder: Conflicts
  tag: conflict
  tags: [source-ontology-project]
  cues: [conflict, military conflict]
  entity:
    properties:
      - {name: date, type: string}
      - {name: status, type: string}
      - {name: outcome, type: string}
