# The JSON of the Open5e and dnd5eapi web services, Improved Initiative and CritterDB.
system: open5e
games: [dnd5e, 5e, dnd, d&d, d&d 5e, dnd 2024, 5.5e]
fields: {type: creatureType, meta: creatureType,
  environments: habitat, environment: habitat, damage immunities: immunities, condition immunities: immunities,
  damage resistances: resistances, damage vulnerabilities: weaknesses}
labels: {special abilities: Traits, additional abilities: Traits}
stats: [strength, dexterity, constitution, intelligence, wisdom, charisma, "*save", "*scores", modifiers, skills, skill bonuses,
  proficiencies, armor desc, armor detail, hit points roll, legendary desc, casting time, range, components, material, duration,
  concentration, ritual, higher level, classes, subclasses, dnd class, damage, dc, attack type, area of effect,
  requires attunement, heal at slot level, "*mod", abilities, "initiative*", saves]
drop: [index, key, subtype, "document*", page, page no, img main, illustration, "*all", normal sight range, category,
  creaturesets, crossreferences, spell list, spell lists, v2 converted path, variants, variant, forms, spell level, "requires*components",
  can be cast as ritual, requires concentration, target range sort, img url, image url,
  name is proper, "custom*", id, source, path, version, player, "last update*"]
