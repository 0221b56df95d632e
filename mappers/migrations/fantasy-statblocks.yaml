# The `statblock` fences of Obsidian's Fantasy Statblocks plug-in.
system: fantasy-statblocks
games: [dnd5e, 5e, dnd, d&d, d&d 5e, dnd 2024, 5.5e]
fields: {type: creatureType, damage immunities: immunities, condition immunities: immunities, damage resistances: resistances,
  damage vulnerabilities: weaknesses, resistances: resistances, vulnerabilities: weaknesses, environments: habitat}
labels: {monster: Uses the stat block of, creature: Uses the stat block of, extends: Based on}
stats: [skillsaves, spells, spells notes, ac class, legendary description, mythic description, monster, creature, extends, "*mods"]
drop: [id, slug, role, token, source, subtype, bestiary, columns, "column*", force columns, dice, render, note, "*color"]
