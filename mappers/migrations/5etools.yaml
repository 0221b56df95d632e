# 5etools homebrew JSON. `immunities`, `resistances` and `weaknesses` are told in words, as facts.
system: 5etools
games: [dnd5e, 5e, dnd, d&d, d&d 5e, dnd 2024, 5.5e]
fields: {type: creatureType, immune: immunities, condition immune: immunities, resist: resistances, vulnerable: weaknesses,
  cap crew: crew, cap passenger: passengers, cap cargo: cargo, typical speakers: speakers}
summary: [entries]
aliases: [alt names]
labels: {province: Province, vehicle type: Craft, trait: Traits, action: Actions, reaction: Reactions,
  bonus: Bonus actions, legendary: Legendary actions, mythic: Mythic actions, item code: Item type}
links: {pantheon: related, province: related}
stats: [save, skill, passive, time, range, components, duration, classes, meta, entries higher level, req attune, tier, item code,
  "dmg*", "bonus*", property, charges, recharge, hull, control, propulsion, weapon, other, pace, action, ability, legendary header,
  legendary actions, wondrous, curse, poison, defences, "weapon category"]
drop: [source, page, srd, basic rules, "*tags*", "*inflict*", "saving throw*", alt art, attached items,
  "token*", "has*", sound clip, short name, is npc,
  is named creature, familiar, legendary group, other sources, copy, versions, unique id, reprinted as]
