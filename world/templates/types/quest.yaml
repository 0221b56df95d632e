template:
  id: quest
  version: "1.0"
  description: A task, plot or adventure open to the players.
  folder: Quests
  tag: quest
  tags: [source-ontology-project]
  cues: [quest, adventure, plot, storyline, side quest, sidequest, scenario]
  entity:
    properties:
      - {name: status, type: string}
      - {name: reward, type: string}
