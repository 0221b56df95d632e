# A vocabulary pack. Every pack in this folder is read, and then those in a world's Ontology-Engine/Vocabulary/.
#
# kinds: for each type, lines of words that name a kind of it.
#   town, village              each word is its own tag
#   fort = fort, fortress      the words share one tag
#   = folk                     the word names the type, and gives no tag
#   thief/thieves              a plural that needs spelling out; `/bestiary` is a plural alone
# English plurals are added by rule. In other languages, spell each one out, and give the English tag before `=`.
#
# lists: named lists of words, joined across the packs of one language.
language: en

kinds:
  character:
    - = /people, /folk, /cast, /dramatis personae, /party, /players, /heroes, /inhabitants, /residents, /staff, /personnel, /dossiers
    - = man, woman, boy, girl, child/children, youth, fellow, lad, lass, gentleman, male, female, member, survivor
    - king, queen, prince, princess, emperor, empress, duke, duchess, baron, baroness, count, countess, earl, marquis
    - lord, lady, noble, heir, ruler, monarch, regent, sultan, pharaoh, jarl, thane, khan, tyrant, warlord, margrave
    - noble = nobleman, noblewoman, aristocrat, viscount
    - chief = chief, chieftain, headman, headwoman
    - leader, founder, elder, matriarch, patriarch, boss, master, mistress, guildmaster, headmaster, director, owner
    - mayor, reeve, governor, magistrate, judge, sheriff, constable, warden, steward, chancellor, senator, minister
    - councillor = councillor, councilor, councilman, councilwoman, alderman
    - advisor = advisor, adviser, counsellor, counselor, vizier
    - diplomat = diplomat, ambassador, envoy, emissary
    - captain, commander, general, admiral, marshal, lieutenant, sergeant, colonel, officer, quartermaster, soldier
    - guard = guard, guardsman, watchman, sentry, bodyguard
    - knight, squire, warrior, fighter, paladin, ranger, barbarian, mercenary, veteran, champion, gladiator, archer
    - hero/heroes, heroine, adventurer, explorer, scout, guide, hunter, bounty hunter, tracker, traveller, traveler
    - thief/thieves, rogue, assassin, spy, smuggler, pirate, bandit, outlaw, criminal, informant, agent, fence, gambler
    - wizard, mage, archmage, sorcerer, sorceress, warlock, witch, necromancer, druid, shaman, alchemist, artificer
    - enchanter, enchantress, illusionist, magician, seer, oracle, prophet, diviner, mystic, hermit, cultist
    - priest = priest, priestess, cleric, high priest, high priestess, chaplain, vicar, preacher
    - bishop, abbot, abbess, monk, nun, friar, acolyte, inquisitor, saint, pilgrim
    - scholar, sage, scribe, librarian, historian, professor, teacher, tutor, student, apprentice, cartographer, clerk
    - scientist, researcher, inventor, engineer, mechanic, architect, archivist, astronomer, detective, journalist
    - healer = healer, doctor, physician, surgeon, medic, nurse, midwife/midwives
    - herbalist, apothecary, banker, lawyer, tailor, weaver, tanner, cobbler, carpenter, mason, jeweller, jeweler
    - smith = smith, blacksmith, armourer, armorer, weaponsmith, goldsmith, silversmith, gunsmith
    - merchant = merchant, trader, peddler, pedlar, shopkeeper, vendor, dealer, broker, storekeeper
    - innkeeper = innkeeper, barkeep, bartender, tavernkeeper, landlord, landlady, publican, proprietor, proprietress
    - farmer, miller, baker, butcher, brewer, cook, chef, shepherd, miner, woodcutter, gardener, beekeeper, trapper
    - fisher = fisher, fisherman, fisherwoman
    - sailor, pilot, navigator, ferryman, driver, courier, messenger, harbourmaster, harbormaster, shipwright
    - bard, minstrel, singer, dancer, poet, artist, painter, musician, performer, jester, author, writer, entertainer
    - servant, butler, maid, barmaid, waitress, waiter, assistant, secretary, keeper, caretaker, overseer, foreman
    - beggar, orphan, urchin, prisoner, slave, refugee, exile, mentor, henchman, hireling, patron, artisan, craftsman
  creature:
    - = /bestiary, /fauna, /wildlife, /menagerie, /livestock, /stat blocks, /statblocks, critter, being
    - dragon, wyrm, wyvern, drake, serpent, hydra, basilisk, griffon, griffin, phoenix, unicorn, kraken, leviathan
    - undead, ghost, spirit, wraith, spectre, specter, ghoul, zombie, skeleton, vampire, lich, mummy, wight, shade
    - demon, devil, fiend, angel, celestial, elemental, fey, fairy, sprite, hag, aberration, monstrosity, horror
    - construct, golem, automaton, robot, ooze, slime, giant, troll, ogre, werewolf/werewolves, humanoid, swarm
    - wolf/wolves, bear, hound, dog, cat, horse, boar, rat, bat, spider, snake, lizard, toad, frog, bird, hawk, owl
    - raven, crow, fish/fishes, eel, shark, whale, crab, insect, beetle, worm, moth, predator, mammal, reptile, /mounts
  deity:
    - = /pantheon, /divines, /powers, divine being
    - goddess, demigod, archdevil, demon lord, archfey, primordial, titan
  faction:
    - guild, order, cult, company, clan, tribe, gang, crew, band, syndicate, cartel, council, union, league, alliance
    - family = family, dynasty, bloodline
    - house = noble house, great house, royal house, merchant house, trading house
    - society, brotherhood, sisterhood, fellowship, circle, coven, cabal, sect, conclave, club, association, network
    - army, navy, legion, regiment, militia, battalion, squad, troop, warband, horde, corps, brigade, garrison
    - religion = religion, faith
    - corporation, consortium, agency, bureau, ministry, senate, parliament, assembly, coalition, collective, movement
    - institution, enclave, troupe, resistance, mafia, firm, committee, watch, court, political party, adventuring party
  culture:
    - people = /peoples, /ethnicities, ethnic group
    - nomad, tradition, custom, civilization, civilisation
    - species = subrace, subspecies
  language:
    - script, cant, alphabet, creole, pidgin
  location:
    - settlement, town, city, village, hamlet, capital, metropolis, outpost, colony, camp, port, burg, township
    - city = city state
    - harbour = harbour, harbor, dock, wharf/wharves, quay, pier, shipyard
    - district = district, ward, quarter, neighbourhood, neighborhood, borough, slum, suburb
    - street = street, lane, alley, avenue, boulevard
    - square = square, plaza
    - road = road, highway, trail, route, path
    - fort = fort, fortress, stronghold, citadel, bastion, keep, fortification, redoubt
    - castle, palace, tower, manor, mansion, estate, villa, hall, lodge, cottage, hut, cabin, house, home, apartment
    - tower = watchtower, spire
    - inn, tavern, pub, bar, brewery, distillery, restaurant, cafe, hotel, casino, brothel, bathhouse, lounge, nightclub
    - tavern = public house, alehouse, taproom, saloon, cantina
    - shop = shop, store, emporium, boutique, stall, business, establishment, trading post
    - market = market, marketplace, bazaar
    - smithy, forge, foundry, workshop, factory, mill, bakery, tannery, warehouse, granary, stable, farm, vineyard, ranch
    - temple, shrine, church, chapel, cathedral, monastery, abbey, convent, priory, sanctuary, sanctum, altar
    - library, academy, university, college, school, observatory, laboratory, museum, archive, hospital, asylum
    - theatre = theatre, theater, amphitheatre, amphitheater, opera house
    - arena, bank, embassy, barracks, guildhall, courthouse, office, headquarters, base, hideout, lair, den, station
    - prison = prison, jail, gaol
    - dungeon, ruin, tomb, crypt, catacomb, barrow, mausoleum, vault, labyrinth, maze, sewer, tunnel, cellar, pyramid
    - graveyard = graveyard, cemetery, necropolis
    - cave = cave, cavern, grotto
    - mine, quarry, bridge, gate, ford, crossing, crossroads, landing, lighthouse, monument, statue, fountain, wall, dam
    - landmark, building, structure, room, chamber, garden, park, orchard, portal, spaceport, starport, facility
  region:
    - = /geography, /wilderness, natural feature, biome
    - country = country, nation, state, polity
    - kingdom, empire, realm, republic, duchy, barony, county, province, principality, dominion, sultanate, theocracy
    - federation, confederacy, confederation, commonwealth, protectorate, queendom, shire, fiefdom, frontier, continent
    - forest = forest, wood, woodland, weald, grove, thicket, taiga
    - jungle = jungle, rainforest
    - mountain = mountain, mount/mountains, peak, mt, volcano/volcanoes
    - range = range, mountain range, ridge, crag
    - hill = hill, highland, upland, foothill, /downs
    - valley = valley, vale, dale, glen
    - canyon = canyon, gorge, ravine, chasm, rift
    - plain = plain, grassland, steppe, prairie, savanna, savannah, meadow, lowland, field
    - desert = desert, dune, /sands
    - wasteland = wasteland, waste, badland, barren
    - swamp = swamp, marsh, marshland, bog, fen, mire, wetland, bayou
    - moor = moor, moorland, heath
    - river = river, stream, creek, brook, tributary, delta, estuary
    - lake = lake, loch, pond, lagoon, tarn, mere
    - sea = sea, ocean
    - bay = bay, gulf, cove, fjord, inlet
    - strait = strait, channel
    - island = island, isle, islet, archipelago, atoll
    - coast = coast, coastline, shore, beach, cliff
    - peninsula, cape, reef, plateau, mesa, basin, pass, glacier, tundra, oasis/oases, waterfall, crater, expanse, wild
    - planet, moon, star system, solar system, sector, nebula, asteroid, galaxy
  plane:
    - afterlife, underworld, hell, heaven, otherworld, pocket dimension, /multiverse, /cosmology
  item:
    - = /loot, /equipment, /gear, /supplies, /reliquary, /inventory, /goods, /wares, item card, wondrous item
    - artifact = artifact, artefact
    - relic, heirloom, trinket, device, gadget, tool, instrument, material, consumable, drug, poison, herb, ingredient
    - weapon, blade, dagger, knife/knives, axe, mace, hammer, spear, lance, halberd, glaive, scythe, whip, trident
    - sword = sword, longsword, shortsword, greatsword, rapier, scimitar, sabre, saber, cutlass, katana
    - bow = bow, longbow, shortbow, crossbow
    - gun = gun, pistol, rifle, musket, revolver, firearm
    - armor = armor, armour, breastplate, chainmail
    - shield, helm, helmet, gauntlet, glove, boot, cloak, robe, belt, hat, mask, bracer, mantle
    - drink = drink, mead, ale, wine, beer, brandy
    - amulet = amulet, pendant, necklace, talisman, medallion, locket
    - ring, crown, circlet, brooch, bracelet, gem, jewel, crystal, orb, pearl, shard, coin, key, idol, figurine, totem
    - staff/staves, wand, rod, sceptre, scepter, scroll, potion, elixir, vial, flask, chalice, goblet, cauldron
    - book = book, tome, grimoire, codex, manuscript
    - lantern, lamp, mirror, bell, horn, harp, lute, flute, drum, compass, chest, box, bag, banner, machine, engine
  vehicle:
    - = /fleet, craft
    - ship, boat, barge, galleon, galley, frigate, sloop, schooner, brig, caravel, longship, warship, flagship, cutter
    - ferry, skiff, raft, canoe, tug, yacht, submarine, steamer, clipper, corvette, cruiser, destroyer, dreadnought
    - airship = airship, skyship, zeppelin, dirigible, balloon
    - starship = starship, spaceship, spacecraft, shuttle, freighter
    - wagon = wagon, cart, carriage, coach, chariot, sled, sledge
    - train, locomotive, car, truck, tank, mech, glider, aircraft
  spell:
    - = /spellbook, /spellbooks
    - ritual = ritual, rite
    - cantrip, curse, hex, charm, enchantment
  event:
    - = /timeline, /chronology, historical event
    - festival = festival, holiday, feast, celebration, fair, carnival
    - disaster = disaster, cataclysm, catastrophe, calamity, earthquake, eruption, flood, famine
    - plague, massacre, coronation, wedding, funeral, tournament, ceremony, assassination, founding, exodus, election
  conflict:
    - war, battle, siege, feud, invasion, crusade, raid, skirmish, coup, conquest
    - rebellion = rebellion, revolt, uprising, revolution, insurrection, mutiny
  quest:
    - mission, job, contract, bounty, heist, errand, task, encounter
    - hook = hook, plot hook, adventure hook, quest hook
  lore:
    - myth = myth, /mythology, /folklore
    - rules = /rules, /house rules, /mechanics, /abilities, /feats, /classes, /subclasses, /conditions, /skills, /srd
    - legend = legend, tale, fable, saga
    - rumor = rumor, rumour, /gossip
    - prophecy, law, treaty, calendar, currency, song, poem, handout, letter, technology, disease, philosophy, era
  session:
    - = game session, play session, game log, campaign log, adventure log, campaign diary, campaign journal,
      session recap, session log, session report, session summary/session summaries

lists:
  stopwords: [the, and, of, to, is, that, with, for, as, by, his, her, their, from, are, it, this, they, has, have, who]

  # Words that join a name or a title to what qualifies it.
  joiners: [of, in, from, at, for, on, by, to, near, around, within, the]

  # Words that make a title plural without saying of what.
  collections: [list, lists, catalog, catalogue, register, registry, index, table, tables, roster, directory,
    compendium, collection, database, db, glossary, appendix, all, misc, miscellaneous, other, cards, sheet, extant, ledger, tracker]
  # Kinds in another language, which an English title does not mean.
  false_friends: [plans, tours, manner, seen, spade]

  # Headings that name an aspect of something, never a thing.
  topics: [roleplay, image, picture, mentioned in, backlink, about,
    abilities, ability, action, affiliation, allies, appearance, architecture, art, atmosphere, attitude,
    background, backstory, basics, basic information, behavior, behaviour, belief, bio, biography, bond, characteristics,
    climate, clue, combat, commerce, conclusion, connection, content, credits, crime, cuisine, culture, current events,
    current state, current status, custom, daily life, defence, defense, demographics, description, detail,
    development, diet, early life, ecology, economy, education, enemies, environment, epilogue, equipment, etymology,
    export, family, fashion, fear, feature, flaw, flora, fauna, food, foreign relations, gallery, general,
    general information, geography, goal, governance, government, habitat, hierarchy, history, hook, ideal, import,
    industry, influence, info, information, infrastructure, intro, introduction, inventory, key facts, language, law,
    layout, leadership, legacy, link, location, lore, magic, mannerism, mechanics, member, membership, military,
    miscellaneous, motivation, motive, name, note, objective, order, organization, organisation, origin, other,
    outcome, overview, past, people, personality, physical description, plot hook, politics, population, power,
    present, present day, profile, prologue, properties, purpose, quirk, quote, rank, recap, recent events, reference,
    related, relation, relationship, religion, reputation, resource, reward, role, roleplaying, rumor, rumour, secret,
    see also, service, setting, skill, society, source, stat, statistics, status, story, strength, structure,
    summary, symbol, synopsis, table of contents, tactics, technology, tenet, terrain, timeline, today, trade,
    tradition, trait, travel, treasure, trivia, value, voice, weakness, weaknesses, weather, worship]

  # A label, or a part of one between brackets or dashes, that marks a secret.
  secret_labels: [secret, secrets, gm, dm, private, hidden, spoiler, spoilers, confidential, the truth, gm stuff, dm stuff, gm use, dm use,
   
    secret info, secret information, secret notes, secret lore, secret history, secret agenda, secret goal, secret goals,
    secret identity, secret motivation, hidden agenda, true identity, dark secret, dark secrets, behind the screen]

  # Words that mark a secret wherever they stand in a label.
  secret_phrases: [gm only, dm only, gms only, dms only, gmonly, dmonly, gm note, dm note, gm notes, dm notes, gms notes,
    dms notes, gmnotes, dmnotes, gm info, dm info, gm information, dm information, gm secret, dm secret, gm secrets,
    dm secrets, gm truth, dm truth, gm eyes, dm eyes, for the gm, for the dm, game master only, dungeon master only,
    game master notes, dungeon master notes, referee only, referee notes, referees notes, keeper notes, keepers notes,
    not for players, hidden info, hidden information, hidden truth, hidden truths, private notes, gm section, dm section]

  copulas: [is, was, are, were, remains, became]
  articles: [a, an, the]
  personal_pronouns: [he, she, his, her]

  # Words that end the noun phrase in "X is a walled town that ...".
  phrase_ends: [who, whose, whom, that, which, where, when, with, without, and, but, or, as, is, was, are, were, has, had,
    known, built, made, found, held, run, led, set, born, kept, sent, worn, under, over, above, below, beneath, between,
    beyond, along, across, beside, behind, off, outside, inside, atop, among, into, through, just, north, south, east,
    west, home, full, famous, responsible, capable, able]

  # Words that stand before a person's name.
  titles: [king, queen, prince, princess, emperor, empress, duke, duchess, baron, baroness, count, countess, earl, lord,
    lady, sir, dame, madam, madame, master, mistress, mr, mrs, ms, miss, dr, doctor, prof, professor, captain, commander,
    general, admiral, colonel, major, lieutenant, sergeant, corporal, marshal, sheriff, constable, mayor, governor, judge,
    magistrate, chancellor, senator, councillor, ambassador, warden, reeve, chief, elder, father, mother, brother, sister,
    uncle, aunt, granny, grandma, bishop, abbot, abbess, friar, reverend, priest, priestess, inquisitor, saint, archmage,
    magister, agent, officer, detective, inspector, jarl, thane, sultan, khan, viscount, marquis, guildmaster, archduke, archduchess,
    burgomaster, commodore, deckhand, quartermaster, headmaster, headmistress, archbishop, cardinal, provost, monsieur, archdruid]

  # Kinds that stand before the name, as in "Lake Dun".
  leading_kinds: [lake, loch, mount, mt, river, fort, port, castle, cape, isle, camp, clan]
  leading_families: [house]

  # Peoples: one of them is a character, and the word alone is a culture.
  peoples: [human, humans, elf, elves, dwarf, dwarves, halfling, halflings, gnome, gnomes, orc, orcs, goblin, goblins,
    tiefling, tieflings, dragonborn, drow, kobold, kobolds, hobgoblin, hobgoblins, aasimar, goliath, goliaths, genasi,
    tabaxi, kenku, firbolg, lizardfolk, merfolk, centaur, centaurs, gnoll, gnolls, warforged, changeling, android]

  # Sections that introduce their subject, tell its past, or tell its present.
  lead_topics: [overview, summary, description, introduction, intro, about, profile, player summary, synopsis, general,
    general information, basics, info, at a glance, in brief, who, what, main, bio, biography, recap, premise]
  past_topics: [history, past, backstory, background, origin, origins, founding, early life, timeline, chronology]
  present_topics: [present, today, now, current, currently, nowadays, recent events, situation, status]

  # A sentence that opens so leans on the one before it, and makes a poor key fact.
  dependent_openers: [however, this, these, those, that, then, but, and, so, thus, therefore, also, instead, otherwise,
    meanwhile, afterwards, still, yet, there, here, such, both, others, additionally, furthermore, moreover, because, see]

  # Front matter keys that give a note its picture.
  picture_keys: [image, img, portrait, art, cover, picture, banner, thumbnail, token]

  # Past tenses that no ending shows, and that are nobody's name: "Met Mira", "Toad Ate Orr".
  deeds: [met, ate, saw, found, told, gave, took, fought, slew, stole, bought, sold, caught, sent, brought, hit, got]

  # A cell or property that says nothing.
  blanks: [n/a, "#n/a", none stated, not stated, unspecified, tbd, tba, todo, "null", undefined, xx, xxx]

  # A line that stands in for text still to be written.
  placeholders: [todo, to do, tbd, tba, wip, placeholder, coming soon, to be written, to be added, to be determined]

  # Tags that track the note, not the thing.
  housekeeping_tags: [todo, wip, stub, draft, status, blank, incomplete, complete, unfinished, review, inbox, moc, template,
    publish, published, category, note, notes, secret, gm only, dm only, private, ttrpg, dnd, rpg, wiki]

  index_names: [index, home, contents, table of contents, toc, readme, main page, dashboard, menu, start here, moc, welcome,
    map of content, navigation, sidebar, homepage, home page]

  # These end the title of a page that keeps other pages in order, or tries something out: "Quest Index".
  paper_words: [index, dashboard, moc, overview, reference, cheatsheet, cheat sheet, generator, ideas,
    brainstorm, brainstorming, planning, roadmap, todo, test, example, examples, sample, placeholder, scratchpad, checklist, flowchart,
    calculator]
  # And these open one: "Example NPC".
  trial_words: [test, example, sample, placeholder, dummy]
  # A page of this title tells one side of whatever its folder holds.
  side_titles: [introduction, intro, summary, description, background, backgrounds, backstory, backstories, biography, history,
    appearance, personality, relationships, goals, quotes, sayings, interlude, downtime, notes, story, lore, outline, briefing, gazetteer,
    glossary]
  # Kinds that are nobody's surname, as Hall, Marsh and Court may be.
  no_surnames: [family, clan, tribe, gang, crew, guild, cult, company, council, syndicate, brotherhood, sisterhood, society,
    tavern, inn, shop, market, library, academy, university, museum, office, prison, district, village, city, room, dungeon,
    kingdom, empire, island, mountain, festival, tournament, rebellion, potion, amulet, scroll]
  # The players' own company.
  party_names: [party, our party, adventuring party]

  # Kinds that any narrower one recalls a thing better than.
  broad_kinds: [landmark, settlement, building, structure, country, weapon, artifact, leader, noble, people, humanoid]

  # Words that leave a category a category: "Minor NPCs".
  category_qualifiers: [major, minor, notable, important, key, main, known, named, other, lesser, greater, recurring, random,
    new, old, my, our, the, magic, magical, custom, homebrew, active, completed, past, local, player, campaign, world]

  # In a heading beside "rumours" or "legends", these say that not all under it is hearsay.
  fact_topics: [facts, history, origin, origins, truth, truths, hooks, events, news, lore]

  # Folders of a game's core books. That of an edition, such as "5e", may hold a whole campaign.
  rule_book_folders: [5e reference, 5e rules, players handbook, phb, dungeon masters guide, dmg, core rulebook, core rules,
    basic rules]

  # Folders that may hold anything, whatever else the word may mean.
  container_folders: [general, vault, archive, library, base, home, codex, script, scripts, source, chest, box, assets, content, site,
    worldbuilding]
