# The keys and sheet types of Foundry's game systems.

# Keys of a game system's sheet: its main text, short answers that are true in the fiction, and what is never prose.
sheet_descriptions: ["", description, desc, biography, bio, notes, note, public notes, blurb, flavor text, flavor, flavour, summary]
sheet_details: [race, species, ancestry, ethnicity, nationality, gender, sex, pronouns, age, height, eyes, hair, skin,
  appearance, occupation, profession, concept, archetype, background, faith, deity, homeland, birthplace, birth place,
  residence, faction, affiliation, personality, trait, ideal, bond, flaw, motivation, drive, goal, instinct, look,
  edicts, anathema, areas of concern, crew]
sheet_machinery: [buildlog, rollexp, unidentified, identification, source, publication, rules, activities, advancement, chat, chat flavor, roll template, formula, macro,
  script, img, label, hint, tooltip, skills, spells, saves, effects, flags, slug, identifier, migration, damage, schema]
sheet_creature_types: [aberration, animal, astral, beast, celestial, construct, dragon, elemental, ethereal, fey, fiend,
  fungus, giant, humanoid, monitor, ooze, plant, spirit, undead]

# Sheet types: actors that may be a kind or an individual, and items that are rules rather than objects.
opponent_sheets: [npc, monster, creature, foe, adversary, enemy, mook, minion, threat, opponent, nemesis, rival, beast]
rule_sheets: [feat, feature, class, subclass, background, effect, condition, action, skill, talent, trait, ability, move,
  edge, hindrance, heritage, career, playbook, perk, flaw, class feature, proficiency, advantage, disadvantage, stunt,
  npc move, specialty, specialisation, specialization, archetype, occupation, lore, injury, critical, tag, quality]

# Sheet types of what can be carried, and of the parts from which the sheet builders lay out other sheets.
gear_sheets: [equipment, consumable, loot, treasure, tool, armor, backpack, container, gear, item, book]
layout_sheets: [property, panel, multipanel, sheettab, group, _equippableItemTemplate, subTemplate, userInputTemplate]
