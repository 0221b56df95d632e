template:
  id: session
  version: "1.0"
  description: One sitting of play.
  folder: Sessions
  tag: session
  tags: [source-ontology-project]
  cues: [session, session note, session log, session summary, session report, play report, recap, episode]
  entity:
    properties:
      - {name: number, type: int}
      - {name: date, type: string}
