template:
  id: creature
  version: "1.0"
  description: A kind of beast, monster or other being.
  folder: Creatures
  tag: creature
  tags: [source-ontology-project]
  cues: [creature, monster, bestiary, beast, adversary, enemy, fauna, wildlife, foe, animal, menagerie]
  entity:
    properties:
      - {name: size, type: string}
      - {name: creatureType, type: string}
      - {name: alignment, type: string}
      - {name: habitat, type: string}
      - {name: languages, type: string}
      - {name: movement, type: string}
      - {name: senses, type: string}
      - {name: threat, type: string}
      - {name: level, type: int, stat: true}
      - {name: armorClass, type: int, stat: true}
      - {name: hitPoints, type: int, stat: true}
      - {name: challenge, type: string, stat: true}
