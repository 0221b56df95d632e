# The cues by which names are found and typed in running text. The form is that of `english.yaml`.
language: en

kinds:
  faction:
    - = /political entities, /power groups
    - corporation = conglomerate, enterprise, megacorp, megacorporation, corp, industries
    - alliance = concord, pact, accord
  location:
    - shop = exchange, provisions, outfitters

lists:
  # Never the start of a name, whatever their capitals.
  function_words: [a, an, the, i, you, he, she, it, we, they, me, him, her, us, them, my, your, his, its, our, their, this,
    that, these, those, who, whom, whose, which, what, when, where, why, how, and, or, but, nor, so, yet, if, as, than,
    then, because, although, though, while, whilst, whereas, unless, until, since, once, after, before, of, in, "on", at, to,
    for, from, by, with, without, within, into, onto, upon, about, above, below, beneath, under, over, across, along, among,
    amongst, amid, around, behind, beside, besides, between, beyond, despite, during, inside, outside, near, through,
    throughout, toward, towards, unlike, like, is, are, was, were, be, been, has, have, had, do, does, did, can, could,
    should, would, might, must, shall, not, "no", "yes", all, any, both, each, either, neither, every, some, many, most, much,
    few, several, other, another, such, only, also, even, just, still, there, here, now, today, tonight, however,
    meanwhile, perhaps, maybe, oh, ah, um, uh, hmm, hey, hi, hello, okay, ok, yeah, yep, yup, nope, nah, wow, jeez, huh,
    ooh, whoa, alright, please, thanks, sorry, dear, im, ive, ill, id, dont, lets, thats, whats, etc, vs, via, per, thus,
    everyone, everybody, everything, someone, somebody, something, anyone, anybody, anything, omg, lmao, wtf, idk, asap,
    whenever, wherever, whoever, whatever, anytime, everytime, sometimes, somehow, otherwise, therefore, heh, haha, lol]

  # Small words inside a name: "Order of the Lamp", "Pieter van Dun".
  name_joiners: [of]
  surname_particles: [de, du, van, von, der, den, al, el, ibn, bin, ap, le, la, di, da, del]

  # Words before a title that belong to it: "High Priestess Ila".
  title_qualifiers: [high, grand, arch, chief, first, associate, assistant, deputy, vice, acting, senior, junior, crown,
    head, old, young, special, rear, lord, lady]

  bearings: [north, south, east, west, northeast, northwest, southeast, southwest, north east, north west, south east,
    south west, northern, southern, eastern, western, northward, southward, eastward, westward]

  # Capitalised, and no thing of the world.
  not_names: [january, february, march, april, may, june, july, august, september, october, november, december, monday,
    tuesday, wednesday, thursday, friday, saturday, sunday, spring, summer, autumn, winter, christmas, halloween, english,
    french, german, spanish, italian, irish, scottish, welsh, british, american, european, asian, african, greek, roman,
    latin, norse, viking, celtic, gothic, victorian, russian, chinese, japanese, dutch, belgian, swiss, polish, arabic,
    egyptian, indian, cockney, renaissance, medieval, christian, catholic, elvish, elven, dwarvish, dwarven, orcish,
    gnomish, draconic, infernal, abyssal, celestial, sylvan, common, undercommon, primordial, god, gods, jesus, christ,
    mom, mum, dad, todo, tbd, wip, faq, pdf, url, ps, nb, fyi, lol, btw, aka, tv, ai, suv, usb, gps, id, am, pm, ad, bc, ce,
    bce, unknown, none, majesty, highness, your majesty, your grace, internet, copyright, isbn]

  # Talk of the game rather than the world. A sentence with one of these names nothing new.
  table_words: [inspired, inspiration, homebrew, rulebook, sourcebook, playtest, playtesting, blog, podcast, wiki, wikipedia,
    google, youtube, reddit, discord, twitter, patreon, kickstarter, github, drivethrurpg, roll20, dnd, rpg, rpgs, ttrpg,
    osr, srd, phb, dmg, 5e, pathfinder, gurps, licence, license, licensed, copyright, trademark, artwork, illustration,
    illustrations, videogame, movie, movies, film, anime, codename, gameplay, mechanic, mechanics, ruleset, todo, http,
    https, www, published, edition, tolkien, lovecraft, reskin, reskinned, irl]
  table_phrases: [a game called, draw on, drawn from, based on the, stolen from, borrowed from, for an example, real world,
    real life, think of it as, my players, my group, this post, this campaign, i used, i wanted, video game, tv show,
    art by, photo by, map by, written by]
  # What follows is a comparison, as often as not with something real.
  comparisons: [like, resembling, resembles, akin to, similar to, version of, a la, think, reminiscent of, style of]

  game_terms: [players handbook, dungeon masters guide, monster manual, core rulebook, system reference document,
    open game license, open game content, product identity, creative commons, wizards of the coast,
    strength, dexterity, constitution, intelligence, wisdom, charisma, str, dex, con, int, wis, cha, wil, hp, ac,
    xp, dc, cr, hd, gp, sp, cp, pp, pc, pcs, npc, npcs, gm, dm, bbeg, hit points, armor class, armour class, saving throw,
    initiative, advantage, disadvantage, athletics, acrobatics, stealth, perception, insight, investigation, arcana,
    persuasion, deception, intimidation, survival, medicine, performance, sleight of hand, animal handling, long rest,
    short rest, level up, bonus action, game master, dungeon master, dungeons, player, players, cantrip, darkvision,
    lawful, chaotic, neutral, lawful good, lawful evil, lawful neutral, chaotic good, chaotic evil, chaotic neutral,
    neutral good, neutral evil, true neutral, damage, attack, save, check, roll, rolls, dice, modifier, proficiency, sanity, difficulty, critical, nat, melee,
    difficult terrain, challenge rating, ability check, ability score, ability scores, spellcasting, spellcasting ability,
    spell slot, spell slots, concentration, encumbrance, opportunity attack, lair actions, legendary actions, multiattack]
  # What the common games print, and a recap names in passing. A page or an entry of one of these names is still a thing.
  rules_names: [fireball, magic missile, eldritch blast, detect magic, dispel magic, mage hand, misty step, healing word,
    cure wounds, guiding bolt, sacred flame, thunderwave, counterspell, prestidigitation, thaumaturgy, druidcraft, revivify,
    polymorph, scrying, sending, invisibility, greater invisibility, blindness, entangle, shatter, haste, bless, guidance,
    mending, identify, suggestion, levitate, banishment, teleport, moonbeam, shillelagh, goodberry, fire bolt, faerie fire,
    feather fall, find familiar, hold person, charm person, hypnotic pattern, shocking grasp, burning hands, ray of frost,
    chill touch, lightning bolt, scorching ray, vicious mockery, dissonant whispers, hellish rebuke, hunters mark, mage armor,
    mirror image, minor illusion, major image, disguise self, dimension door, detect thoughts, zone of truth, remove curse,
    speak with dead, speak with animals, spirit guardians, spiritual weapon, lesser restoration, greater restoration,
    raise dead, inflict wounds, comprehend languages, pass without trace, magic circle, tiny hut, wild shape, wildshape,
    sneak attack, divine smite, lay on hands, action surge, second wind, bardic inspiration, cutting words, uncanny dodge,
    channel divinity, turn undead, extra attack, flurry of blows, bag of holding, potion of healing, healing potion]
  # The next word is a piece of the rules: "casts Light", "Chapter Two".
  rules_leaders: [cast, casts, casting, roll, rolls, rolled, rolling, see, using]
  rules_followers: [check, checks, roll, rolls, save, saves, skill, spell, feat, damage, score, bonus, modifier, rules, table]
  # Open the title of a part of a book.
  part_words: [chapter, part, act, scene, appendix, section, table, figure, page, step, phase, level, day, week, month, year,
    round, turn, session, episode, volume, book, option, tier, room, area]

  numerals: [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, zero]

  # What tells a rule book or a character sheet from a setting or an adventure: in its text, its title and its folders.
  rule_words: [creature, target, level, skill, skills, bonus, action, spell, spells, points, rules, character, weapon, range,
    turn, round, feet, ft, cost, ability, rank, duration]
  teaching_phrases: [your character, character creation, character sheet, you roll]
  second_person: [you, your]
  adventure_words: [party, adventurers, heroes, pcs, room, door, town, village, city, kingdom, empire]
  rule_book_words: [rules, rulebook, ruleset, srd, handbook, manual, compendium, core, phb, dmg, quickstart, reference, prices,
    sheet, sheets, charactersheet, worksheet, screen, playtest, regeln, regelwerk, règles, reglas, regole, regras, regels]
  setting_book_words: [setting, gazetteer, adventure, campaign, atlas, history, lore, primer, module, scenario]
  material_folders: [attachments, assets, resources, rules, books, sheets, pdfs, reference, references]

  # What a template or a new vault links to.
  placeholder_links: [create a link, link, links, page, note, new note, untitled, example, name, page name, note name, file name,
    character name, npc name, location name, faction name, item name, unknown, none]

  # Headings of a book's own apparatus, under which nothing is an entity.
  apparatus: [contents, table of contents, index, credits, acknowledgements, acknowledgments, licence, license, legal,
    copyright, open game license, changelog, change log, bibliography, inspiration, inspirations, about the author,
    thanks, special thanks, foreword, preface, afterword, colophon, design notes, designers notes, how to use this book,
    rules, house rules, character creation, how to play, safety tools, gm thoughts, gm thoughts and notes, attendance]
  # With the `topics`: headings that name no thing.
  essay_words: [thoughts, ideas, guide, primer, rules, life, lifespans, system, systems, begin, begins, ends, falls, rises,
    arrives, returns, aftermath, beginning, ending, setup, options, tips, questions, themes, tone, principles, creation,
    generation, encounters, mastery, practice, context, building, entities, facts, log, campaign, world, gazetteer, bible]

  recap_words: [recap, recaps, session, sessions, play report, session report, actual play, campaign diary, game log,
    session notes, adventure log]
  party_phrases: [the party, the group, the players, the pcs, the heroes, our heroes, the adventurers, the agents, the crew,
    the investigators, we]
  player_phrases: [playing, plays, as played by]
  narrators: [gm, dm, game master, gamemaster, dungeon master, narrator, keeper, referee, storyteller, mc, judge]

  # "a tiefling named Fel", "known as the Spider"
  naming_words: [named, called, dubbed, nicknamed, christened, known as, known only as, known simply as, known locally as,
    referred to as, name is, name was, name of, names, herself as, himself as, themselves as, themselves, goes by, aka]
  alias_phrases: [also known as, also called, better known as, known as, known locally as, referred to as, nicknamed, aka,
    sometimes called, often called, commonly called, locals call it, goes by]

  person_verbs: [said, says, asked, asks, told, tells, replied, replies, answered, answers, explained, explains, mentioned,
    mentions, whispered, whispers, shouted, shouts, yelled, yells, spoke, speaks, talked, talks, gave, gives, took, takes,
    went, goes, tried, tries, decided, decides, agreed, agrees, refused, refuses, wanted, wants, knew, knows, thought,
    thinks, felt, feels, saw, sees, heard, hears, noticed, notices, found, finds, met, meets, killed, kills, attacked,
    attacks, cast, casts, smiled, smiles, nodded, nods, laughed, laughs, walked, walks, ran, arrived, arrives, returned,
    died, dies, married, lives, lived, works, worked, leads, led, rules, ruled, owns, wears, wore, carries, carried,
    believes, hates, loves, hired, hires, showed, shows, sent, sends, offered, offers, grabbed, grabs, suggested, suggests,
    revealed, reveals, recognised, recognized, discovered, reported, reports, claimed, claims, warned, warns, looked,
    managed, manages, learned, learns, used, uses, stole, steals, fled, flees, joined, joins, helped, helps, who, himself,
    herself, rolled, sneaks, searches, picks, pulls, opens, checks, drinks, sells, promised, promises, started]
  person_leaders: [asked, asks, ask, told, tells, tell, met, meet, meets, gave, give, said, says, killed, kill, married,
    hired, convince, convinced, persuade, persuaded, thanked, helped, rescue, rescued, question, questioned, interrogate,
    run by, led by, owned by, ruled by, founded by, killed by, talk to, talked to, talking to, talks to, speak to,
    spoke to, speak with, spoke with, speaks with, talking with, along with, son of, daughter of, wife of, husband of,
    brother of, sister of, friend of, death of, playing, dear, thank you]
  casting_words: [cast, casts, casting, spell, spells, cantrip, cantrips, ritual, rituals, scroll]
  place_leaders: [in, at, near, inside, outside, within, throughout, across, around, beyond, toward, towards, into, through,
    beneath, outside of, north of, south of, east of, west of, capital of, streets of, people of, citizens of,
    ruler of, king of, queen of, mayor of, walls of, gates of, outskirts of, center of, centre of, border of, edge of,
    population of, residents of, parts of, part of, heart of, back to, way to, road to, get to, travel to, travelled to,
    traveled to, travels to, journey to, return to, head to, headed to, heads to, heading to, sail to, sailed to, go to,
    went to, going to, south to, north to, east to, west to, moved to, fled to, trip to, reach, reached, reaches, enter,
    entered, enters, passed by, from]
  place_verbs: [lies, lay, sits, stands, borders, adjoins, stretches, thrives, exports, where, area, itself, was founded,
    was built, is located, is home, is situated]
  deity_leaders: [worship, worships, worshipped, worshiped, worshipping, pray to, prays to, prayed to, prayer to, temple of,
    temple to, shrine of, shrine to, altar to, altar of, priest of, priests of, priestess of, cleric of, clerics of,
    church of, paladin of, blessing of, sacred to, devoted to, symbol of]
  faction_leaders: [member of, members of, agent of, agents of, leader of, leaders of, join, joined, joins, working for,
    works for, recruited by, allied with, ranks of, representatives of]
  vehicle_leaders: [aboard, on board, captain of, crew of, deck of, helm of]
  event_leaders: [during, since, before, after, aftermath of, time of]
  conjunctions: [and, or, nor]

  # Endings of a word for a people or for what is theirs: "Ulmaran wine".
  demonym_endings: [ian, ean, an, ish, ese, ic, ine, ite, i, en]
  # Endings that make another form of an ordinary word.
  inflections: [s, es, ed, d, ing, ly, ness, ful, less, est, able, ment, ation]
  # Endings by which a made-up word reads as a place or an event: "Saltmere", "Gloamwood".
  name_endings:
    - location/town = town, ton, burg, burgh, bury, ville, ford, wick, port, haven, hold, gate, keep, stead, bridge, mouth,
      hollow, mere, deep, watch, cross, shire, holm, heim, polis, grad, minster, chester, harbor, harbour, crest, spire
    - region = wood, woods, land, lands, vale, dale, marsh, moor, fen, peak, reach, wild, wilds, dark, coast, mount, sea

  # VERB = the words between two names that state it. "<" before the verb: the second name is its subject.
  relation_phrases:
    - location = lives in, lived in, resides in, dwells in, based in, located in, lies in, stands in, sits in, situated in,
      found in, is in, headquartered in, operates in, operates from, works at, works in, lies within, nestled in
    - <location = home to, contains
    - PART_OF = part of, district of, province of, region of, branch of, section of, quarter of, ward of
    - <HAS_CAPITAL = capital of, capital city of
    - <RULED_BY = rules, ruled, governs, rules over, ruling over, reigns over, ruler of, king of, queen of, lord of, lady of,
      mayor of, reeve of, governor of, emperor of, empress of, duke of, duchess of, baron of
    - RULED_BY = ruled by, governed by, controlled by
    - <LED_BY = leads, commands, heads, leader of, head of, captain of, commander of, chief of
    - LED_BY = led by, commanded by, headed by, captained by
    - <OWNED_BY = owns, runs, owner of, proprietor of, keeper of, landlord of, landlady of
    - OWNED_BY = owned by, run by, kept by
    - <FOUNDED_BY = founded, founder of
    - FOUNDED_BY = founded by, established by
    - MEMBER_OF = member of, belongs to, joined, agent of
    - WORKS_FOR = works for, working for, worked for, employed by, working under
    - CHILD_OF = son of, daughter of, child of
    - PARENT_OF = father of, mother of
    - SIBLING_OF = brother of, sister of, twin of
    - PARTNER_OF = married to, wife of, husband of, married
    - ALLIED_WITH = allied with, ally of, allies of
    - OPPOSES = at war with, enemy of, enemies of, rival of, opposes
    - WORSHIPS = worships, worship, priest of, priestess of, cleric of, prays to
    - COMES_FROM = hails from, hailing from, born in, comes from, native of
  # A relation beside one of these is over, denied or only wished for.
  relation_spoilers: [not, never, "no", nor, former, formerly, once, ex, would, could, might, may, if, wants, hopes, plans,
    pretends, isnt, wasnt, doesnt, didnt, nearly, almost, used]

  # "The town of Dun" is called Dun, whereas "the Temple of Orrow" is not called Orrow.
  named_with_of: [town, city, village, hamlet, settlement, port, metropolis, kingdom, empire, realm, nation, country,
    republic, duchy, barony, county, province, region, land, lands, continent, island, isle, world, planet, plane,
    territory, state, colony, outpost, fortress, badlands]
  # "The God of Rivers" and "the People of Dun" only describe something.
  described_with_of: [god, goddess, people, history, map, citizens, ruler, mayor, governor, leader, owner, proprietor, head]
  indefinite_articles: [a, an]
  relative_words: [who, which, that, now, still, also, currently, and]
  auxiliaries: [is, was, has, had, will, would, can, could, may, might, does, did]
  plural_verbs: [are, were, have, do, live, dwell, worship, believe, control, rule, seek, who are, themselves]
  abstract_endings: [tion, sion, ment, ness, ship, ity, ism, ance, ence, ous, ive, ical, ology, tions, ments, ities, ual, ary,
    graphy, acy, ional, ential, ency, ancy, ible, able, ized, ised, atory]
  landforms: [mountain, hill, forest, river, lake, sea, desert, valley, swamp, island, range]
  # "The Iron Guard" is a body of people, though a guard is one person.
  collective_heads: [guard, watch, hand, host, eye, fist, flame, dawn]
  signboards: [inn, inns, tavern, taverns, pub, pubs, alehouse, taproom]
  namesake_epithets: [elder, younger, first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, lesser, greater]
  familiar_titles: [old, young, little, mad]
  determiners: [the, a, an, his, her, their, its, my, your, our, this, that]
  motion_words: [go, goes, went, gone, going, come, came, head, heads, headed, heading, travel, travelled, traveled, ride,
    rode, sail, sailed, fly, flew, walk, walked, march, marched, move, moved, continue, continued, deliver, taken, boat,
    caravan, passage, route, teleport, teleported]
