# The words of stat blocks. A block has too little prose to tell its language by, so every language's labels are here.
language: en

lists:
  # Labels, by what they hold.
  stat_armor_class: [armor class, armour class, AC, rüstungsklasse, RK, classe d'armure, classe d’armure, clase de armadura,
    classe armatura, classe de armadura, CA, класс доспеха, класс брони, КД, klasa pancerza, KP]
  stat_hit_points: [hit points, hit point, hitpoints, HP, trefferpunkte, TP, points de vie, puntos de golpe, puntos de vida,
    punti ferita, pontos de vida, PV, PG, PF, хиты, punkty wytrzymałości]
  stat_speed: [speed, speeds, move, movement, MV, pace, bewegungsrate, geschwindigkeit, vitesse, velocidad, velocità,
    deslocamento, скорость, szybkość]
  stat_senses: [senses, perception, sinne, sens, sentidos, sensi, чувства, zmysły]
  stat_languages: [languages, language, sprachen, langues, idiomas, linguaggi, lingue, языки, języki]
  stat_challenge: [challenge rating, challenge, CR, herausforderungsgrad, herausforderung, HG, facteur de puissance,
    puissance, dangerosité, FP, valor de desafío, desafío, grado di sfida, sfida, nível de desafio, desafio, ND, опасность,
    wyzwanie]
  stat_level: [level, LV, LVL]
  stat_alignment: [alignment, AL]
  stat_size: [size]
  stat_habitat: [habitat, environment, environments, climate/terrain, terrain]
  stat_immunities: [damage immunities, damage immunity, condition immunities, condition immunity, immunities, immune,
    schadensimmunitäten, zustandsimmunitäten, immunités aux dégâts, immunités aux états, immunités, inmunidad a daño,
    inmunidad a estados, inmunidades, immunità ai danni, immunità alle condizioni, imunidade a dano, imunidade a condição]
  stat_resistances: [damage resistances, damage resistance, resistances, resistance, resist, schadensresistenzen,
    résistances aux dégâts, résistances, resistencia a daño, resistencias, resistenze ai danni, resistência a dano]
  stat_weaknesses: [damage vulnerabilities, damage vulnerability, vulnerabilities, weaknesses, schadensanfälligkeiten,
    vulnérabilités aux dégâts, vulnerabilidad a daño, vulnerabilità ai danni, vulnerabilidade a dano]
  stat_attacks: [melee, ranged, attacks, attack, att, ATK, "#AT", no. of attacks, attacks per round]
  stat_scores: [STR, DEX, CON, INT, WIS, CHA, WIL, SIZ, POW, APP, EDU, SAN, AGI, END, ST, DX, IQ, HT, strength, dexterity, constitution, intelligence,
    wisdom, charisma, STÄ, GES, KON, WEI, FOR, SAG, FUE, DES, SAB, CAR, COS, СИЛ, ЛОВ, ТЕЛ, ИНТ, МДР, ХАР, mod, save]
  stat_numbers: [saving throws, saves, save as, SV, skills, initiative, init, proficiency bonus, proficiency, PB, XP, XP value,
    hit dice, HD, THAC0, morale, ML, damage, dam, dmg, number appearing, no. appearing, no. enc., NA, treasure type, treasure,
    TT, hoard class, fort, ref, will, base atk, base attack, CMB, CMD, feats, SQ, SR, DR, space, reach, aura, special attacks,
    special defenses, special qualities, defensive abilities, racial modifiers, spell-like abilities, spells known,
    spells prepared, magic resistance, frequency, difficulty, thresholds, stress, experience, armor, armour, attributes, parry,
    toughness, edges, hindrances, damage bonus, DB, build, magic points, MP, sanity loss, dodge, fighting, luck, stunts,
    skill, stamina, combat, wounds, travel pace, base attack/grapple, full attack, space/reach, level adjustment,
    consequences, approaches, damage inflicted, health, target number, modifications, rettungswürfe, fertigkeiten,
    übungsbonus, jets de sauvegarde, compétences, tiradas de salvación, habilidades, tiri salvezza, abilità,
    testes de resistência, perícias, спасброски, навыки]
  # Lines of a stat block that are fiction as they stand.
  stat_lore: [motives & tactics, motives and tactics, motive, impulses, instinct, gear, combat gear, other gear, items,
    equipment, organization, organisation, diet, activity cycle, aspects, high concept, trouble, boon, creature capacity, cargo capacity]
  # The parts of a vehicle have numbers of their own, and are not beings.
  vehicle_parts: [hull, control, helm, movement, sails, oars, weapon, weapons, ram, control and movement]

  # Under a title with one of these, hit points and armour are those of a being.
  stat_fights: [encounters, enemies, bosses, fights, combatants, minions]

  # A title of these words alone, such as "Combat Block", heads some numbers and names no one.
  stat_title_words: [ability, abilities, scores, attributes, combat, battle, game, core, vital, basic, base, quick, stat, stats,
    statistics, block, statblock, sheet, profile, mechanics, 5e]
  # In a title, these say that it is a sheet, and are no part of the name.
  sheet_words: [sheet, character, statblock, stats, stat, charakterbogen, fiche, ficha, scheda]
  # Only a person's sheet has two of these labels.
  sheet_labels: [class, subclass, race, species, ancestry, lineage, background, player, age, gender, pronouns, hindrances, edges]

  # Headings within a stat block.
  stat_sections: [traits, actions, action, bonus actions, bonus action, reactions, reaction, legendary actions, mythic actions,
    villain actions, lair actions, regional effects, features, special abilities, special traits, abilities, attacks, spells,
    spellcasting, saving throws, defense, defence, offense, offence, tactics, statistics, ecology, stats, stat block, statblock,
    game statistics, specifications, specs, combat, skills, stunts, stress, merkmale, aktionen, bonusaktionen, reaktionen, legendäre aktionen,
    actions bonus, réactions, actions légendaires, rasgos, acciones, acciones adicionales, reacciones, acciones legendarias,
    tratti, azioni, azioni bonus, reazioni, azioni leggendarie, ações, reações, ações lendárias, действия, реакции, akcje]
  stat_flavour_sections: [biography, bio, description, background, backstory, lore, appearance, personality]

  size_tiny: [tiny, fine, diminutive, winzig, winzige, winziger, winziges, diminuto, diminuta, minuscolo, minuscola, miúdo,
    de taille TP, крошечный]
  size_small: [small, klein, kleine, kleiner, kleines, pequeño, pequeña, piccolo, piccola, pequeno, pequena, de taille P,
    маленький]
  size_medium: [medium, mittelgroß, mittelgroße, mittelgroßer, mittelgroßes, mediano, mediana, medio, media, médio, média,
    de taille M, средний]
  size_large: [large, groß, große, großer, großes, grande, de taille G, большой]
  size_huge: [huge, riesig, riesige, riesiger, riesiges, enorme, de taille TG, огромный]
  size_gargantuan: [gargantuan, gigantische, gigantischer, gigantisches, gargantuesco, mastodontico, imenso, de taille Gig]
  size_colossal: [colossal]
  creature_types: [aberration, animal, astral, beast, celestial, construct, dragon, elemental, fey, fiend, fungus, giant,
    humanoid, monitor, monstrosity, ooze, outsider, plant, spirit, undead, vermin, swarm, vehicle]
  personal_titles: [sir, dame, lord, lady, king, queen, prince, princess, duke, duchess, baron, baroness, count, countess,
    captain, general, sergeant, commander, master, mistress, madam, madame, father, mother, brother, sister, saint, doctor, dr,
    professor, mr, mrs, miss, granny, auntie, mayor, sheriff]
  spell_schools: [abjuration, conjuration, divination, enchantment, evocation, illusion, necromancy, transmutation]
  spell_numbers: [casting time, cast, range, area, components, component, duration, classes, class, targets, target, effect,
    saving throw, spell resistance, traditions, defense, attack/save, damage/effect, range/area, school, level, source]
  item_rarities: [very rare, common, uncommon, rare, legendary, artifact, unique, rarity varies]
  item_forms: [wondrous item, weapon, armor, armour, potion, ring, rod, scroll, staff, wand, shield, ammunition, tattoo]

  gait_fly: [fly, flying, flight, fliegen, vol, volar, vuelo, volare, voo, летая]
  gait_hover: [hover, schweben, stationnaire, levitar, fluttuare]
  gait_swim: [swim, swimming, schwimmen, nage, nadar, nuotare, natação, плавая]
  gait_climb: [climb, climbing, klettern, escalade, trepar, scalare, escalada, лазая]
  gait_burrow: [burrow, burrowing, graben, creusement, fouissement, excavar, scavare, escavação, копая]
  perception_scores: [perception, passive, listen, spot, wahrnehmung, percepción, percezione, percepção, внимательность]

  # A sentence with one of these states a rule of the game, not something about the world.
  rules_terms: [attack, the monster, triggering, grabbed, flat-footed, off-guard, to strike, make a strike, jaws strike,
    grappled, restrained, prone, speed, spellcasting, target, level, of its choice, can see within,
    saving throw, save, hit point, HP, armor class, armour class, AC, advantage, disadvantage, bonus action,
    an action, its action, this action, hide action, dash action, reaction, legendary action,
    damage, ability check, check, modifier, proficiency, proficient, spell slot, spellcasting ability, at will, cantrip,
    initiative, its turn, next turn, their turn, each turn, per turn, turns, round, critical hit, short rest, long rest,
    difficult terrain, extra movement, condition, incapacitated, hit die,
    hit dice, statistics, stress, roll,
    a fear, spotlight, close range, far range, melee range, PC, GM, DM, STR, DEX, WIL, recharge, components,
    trefferpunkte, rettungswurf, vorteil, schaden, jet de sauvegarde, avantage, dégâts, tirada, ventaja, daño, tiro salvezza,
    vantaggio, danni, vantagem, dano]
  # A sentence that opens so, straight after a rule, only goes on with that rule.
  rule_sequels: [if, "on", otherwise, this, these, that, while, when, until, each, in, also, then, once, after, for, any, a, at]
  # Labels within one ability's text.
  ability_parts: [hit, miss, failure, success, failure or success, first failure, second failure, trigger, response, effect,
    at will, cantrips, constant, critical success, critical failure, requirements, legendary action uses]
  # Abilities that are the game's bookkeeping.
  rules_abilities: [multiattack, attack, legendary resistance, detect, momentum, relentless, extra attack, source,
    mehrfachangriff, attaques multiples, ataque múltiple, multiattacco, ataques múltiplos, мультиатака]
