template:
  id: character
  version: "1.0"
  description: A named individual.
  folder: Characters
  tag: person
  tags: [source-ontology-project]
  cues: [character, npc, pc, person, people, player character, non-player character, dramatis personae, cast, persona,
    personality, figure, villain, ally, companion, contact, individual, party member, notable, actor]
  entity:
    properties:
      - {name: species, type: string}
      - {name: occupation, type: string}
      - {name: title, type: string}
      - {name: gender, type: string}
      - {name: pronouns, type: string}
      - {name: age, type: string}
      - {name: status, type: string}
      - {name: languages, type: string}
      - {name: size, type: string}
      - {name: creatureType, type: string}
      - {name: alignment, type: string}
      - {name: threat, type: string}
      - {name: level, type: int, stat: true}
      - {name: armorClass, type: int, stat: true}
      - {name: hitPoints, type: int, stat: true}
      - {name: challenge, type: string, stat: true}
      - {name: born, type: string}
      - {name: died, type: string}
    lifespan: [born, died]
