template:
  id: spell
  version: "1.0"
  description: A spell, rite or other working of magic.
  folder: Spells
  tag: spell
  tags: [source-ontology-project]
  cues: [spell, spellbook, incantation, sorcery]
  entity:
    properties:
      - {name: level, type: int}
      - {name: school, type: string}
