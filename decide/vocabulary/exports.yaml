# Words that the readers of campaign tools go by. The form is that of english.yaml.
language: en

lists:
  # A page whose title ends or opens with one of these is a section of its journal, not a thing of its own.
  aspect_endings: [notes, note, info, information, description, background, history, overview, details, stats,
    statistics, statblock, summary, portrait, image, picture, art, artwork, token, text, continued]
  aspect_openings: [his, her, their, its, about, running, roleplaying, using, what, how, why]

  # Keys of a game system's sheet: its main text, short answers that are true in the fiction, and what is never prose.
  sheet_descriptions: ["", description, desc, biography, bio, notes, note, public notes, blurb, flavor, flavour, summary]
  sheet_details: [race, species, ancestry, ethnicity, nationality, gender, sex, pronouns, age, height, eyes, hair, skin,
    appearance, occupation, profession, concept, archetype, background, faith, deity, homeland, birthplace, birth place,
    residence, faction, affiliation, personality, trait, ideal, bond, flaw, motivation, drive, goal, instinct, look,
    edicts, anathema, areas of concern, crew]
  sheet_machinery: [source, publication, rules, activities, advancement, chat, chat flavor, roll template, formula, macro,
    script, img, label, hint, tooltip, skills, spells, saves, effects, flags, slug, identifier, migration, damage, schema]
  sheet_creature_types: [aberration, animal, astral, beast, celestial, construct, dragon, elemental, ethereal, fey, fiend,
    fungus, giant, humanoid, monitor, ooze, plant, spirit, undead]

  # Sheet types: actors that may be a kind or an individual, and items that are rules rather than objects.
  opponent_sheets: [npc, monster, creature, foe, adversary, enemy, mook, minion, threat, opponent, nemesis, rival, beast]
  rule_sheets: [feat, feature, class, subclass, background, effect, condition, action, skill, talent, trait, ability, move,
    edge, hindrance, heritage, career, playbook, perk, flaw, class feature, proficiency, advantage, disadvantage, stunt,
    npc move, specialty, specialisation, specialization, archetype, occupation, lore, injury, critical, tag, quality]

  # Wiki templates that speak of the wiki rather than of the world, by the first word of their name.
  wiki_furniture: [stub, cleanup, delete, wip, about, for, redirect, distinguish, otheruses, other, dablink, cite, citation,
    cn, fact, ref, refs, reflist, refn, sfn, efn, navbox, nav, navigation, toc, tocright, clear, clr, anchor, tabs, tab,
    parenttab, displaytitle, defaultsort, italic, lowercase, icon, flagicon, image, expand, update, construction, under,
    featured, era, eras, top, ambox, mbox, notice, youmay, columns, col, div, portal, short, use, authority]
  # Sections of a wiki page that hold its apparatus.
  wiki_apparatus: [references, footnotes, navigation, site navigation, citations, notes and references]
  # Categories that speak of a page's upkeep, by any word of their name.
  wiki_upkeep: [stub, stubs, pages, articles, cleanup, candidates, browse, templates, wiki, needed, needing, todo]
