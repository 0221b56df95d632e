template:
  id: event
  version: "1.0"
  description: Something that happened at one time.
  folder: Events
  tag: event
  tags: [source-ontology-project]
  cues: [event, timeline, chronology, happening, incident]
  entity:
    properties:
      - {name: date, type: string}
      - {name: status, type: string}
    lifespan: [date, date]
