# The words of lists and tables. Cells are too short to tell a language by, so every language's headers are here.
language: en

kinds:
  character:
    - = /who's who, /townsfolk, /townspeople, /villagers, /notable faces, /familiar faces, /denizens, /antagonists
  location:
    - = /spots
  deity:
    - = diety/dieties
  vehicle:
    - = /watercraft, /river craft

lists:
  # Words that end the noun with which a description opens.
  noun_phrase_ends: [who, that, which, with, and, but, whose, where, now, built, known]

  # Columns and keys, by what they hold. Name columns are in order of preference.
  name_columns: [name, canonical name, full name, display name, true name, names, nom, nombre, nome, naam, namn, navn, nimi,
    nazwa, imię, název, jméno, név, isim, имя, название, όνομα, 名前, 名称, 名字, 이름, bezeichnung, title, titel, titre,
    título, titolo, label, term, entry, who, what, file]
  given_name_columns: [first name, given name, forename, firstname, first, vorname, prénom]
  family_name_columns: [last name, family name, surname, lastname, last, nachname, nom de famille, apellido, cognome]
  # "Common name" is a thing's name, and "Player name" is not.
  other_names: [player, file, user, sheet, image, last, family, middle, alternate, alternative, other, former]
  id_columns: [id, uid, uuid, guid, slug, key, identifier]
  count_columns: [roll, die, dice, "no", nr, num, row, index, idx, "#", "№", wurf, jet]
  text_columns: [description, desc, descr, notes, note, details, detail, text, body, content, contents, comment, comments,
    remarks, info, information, about, overview, bio, biography, background, backstory, history, lore, flavor, flavour,
    flavor text, flavour text, fluff, effect, effects, entries, other information, long description, definition, blurb,
    summary, player summary, short description, appearance, personality, beschreibung, notizen, anmerkungen, bemerkung,
    remarques, descripción, notas, descrizione, descrição, beschrijving, beskrivning, beskrivelse, kuvaus, opis, popis,
    описание, заметки, 説明, 描述, 설명]
  kind_columns: [type, kind, category, entity type, subtype, classification, typ, art, kategorie, catégorie, tipo, categoría,
    soort, rodzaj, тип, 種類, 类型]
  date_columns: [year, date, when, years, day, jahr, datum, année, año, fecha, anno, ano, data, год, дата]
  year_columns: [year, jahr, année, año, anno, ano, jaar, год]
  month_columns: [month, season, monat, mois, mes, mese, maand, месяц]
  day_columns: [day, tag, jour, día, giorno, dag, день]
  person_columns: [occupation, profession, job, pronouns, gender, sex, race, ancestry, role, personality, beruf, volk, métier]
  total_rows: [total, totals, sum, subtotal, grand total, average, summe, gesamt, totale, итого]

  # Labels of one thing's own attributes, besides the topics, the columns above and the types' fields.
  attribute_labels: [statblock, stat block, type of location, location type, type of place,
    mythology, last seen, first seen, attribution, license, licence, primary, secondary, attribute, navigation, template,
    question, mystery, thread, requirement, limitation, element, frequency, idea,
    abbreviation, alias, aliases, aka, also known as, nickname, tag, keyword, era, hidden,
    class, subclass, height, build, hair, eyes, skin, clothing, demeanor, demeanour, accent, likes, dislikes,
    wants, needs, home, homeland, residence, born, died, birthplace, owner, leader, ruler, captain, faction, allegiance, region,
    cost, price, range, duration, recharge, uses, charges, damage, armor, armour, capacity, length, tonnage, armament, home port,
    domain, portfolio, alignment, worshippers, holy day, headquarters, base, founder, campaign, player, attunement, requires,
    quantity, qty, amount, condition, habit, lair, example, variant, tip, warning, important, update, updated, last updated,
    edit, todo, version, author, page, ac, hp, cr, xp, dc, quick reference, at a glance, first impression, known for,
    notable feature, significance, encounter, usage, rule, result, truth, heard at, how to use, instruction, read me, readme, changelog,
    legend, key, theme, tone,
    operation, activity, method, asset, size, number, head, neck, torso, arms, hands, waist, legs, feet,
    ort, wohnort, alter, rasse, gesinnung, einwohner, besatzung,
    lieu, âge, raza, edad, lugar]

  # Plurals that make a title a list of things, whatever stands beside them. "Knights of the Rose" is no list of knights.
  list_nouns: [myths, legends, prophecies, diseases, divinities, continents, npcs, pcs, characters, people, persons, personalities, figures, villains, contacts, notables, cast, residents,
    inhabitants, townsfolk, townspeople, villagers, denizens, personae, antagonists, individuals, members, staff, personnel,
    rulers, leaders, merchants, shopkeepers, hirelings, creatures, monsters, bestiary, adversaries, animals, fauna, wildlife,
    gods, goddesses, deities, pantheon, demigods, factions, organizations, organisations, groups, guilds, cults, religions,
    gangs, orders, families, clans, cultures, peoples, races, species, ancestries, sophonts, languages, locations, places,
    sites, spots, interest, landmarks, settlements, towns, cities, villages, ports, districts, wards, neighborhoods, neighbourhoods,
    taverns, inns, shops, stores, businesses, establishments, buildings, temples, dungeons, regions, nations, countries,
    provinces, planets, planes, items, loot, treasures, equipment, artifacts, artefacts, relics, reliquary, weapons, potions,
    books, tomes, trinkets, herbs, poisons, vehicles, vessels, ships, airships, starships, spaceships, boats, spells,
    spellbooks, cantrips, rituals, events, timeline, chronology, festivals, holidays, quests, missions, jobs, hooks, rumors,
    rumours, gear, wares, supplies]
  # Plurals that end no proper name, so that "Crown of Ash NPCs" is a list.
  campaign_nouns: [npcs, pcs, characters, locations, factions, items, loot, timeline, bestiary, quests, rumors, rumours]
  # Titles that leave the type to a column.
  vague_titles: [things, objects]
  # A heading with one of these gathers the events of a timeline.
  periods: [age, era, epoch, period, century, millennium, decade]
  # Words that make a list of a title with a singular in it ("NPC roster").
  working_papers: [ideas, brainstorm, brainstorming, planning, todo, outline, dm notes, gm notes, campaign notes]
  played_folders: [player, players, pc, pcs, party, protagonists, investigators, heroes, main characters]
  wordings: [slang, jargon, idioms, sayings, proverbs, phrases, phrasebook, expressions, insults, vocabulary, pronunciation,
    pronunciations]
  list_words: [list, lists, catalog, catalogue, register, registry, index, table, tables, roster, directory, compendium,
    collection, database, db, glossary, ledger, tracker, extant, liste, lista]
  # Words that end a sentence which opens a list.
  enumerators: [include, includes, including, are, were, following, follows, here]
  # A title that opens so explains a kind, and lists none.
  instructions: [managing, finding, customizing, customising, creating, using, running, making, building, playing, designing, modifying, adding,
    choosing, buying, selling, crafting, roleplaying, casting, learning, converting, naming, handling, about, how, why]
  # A short label that opens so is an aspect ("Current Route"), and no name.
  aspect_openers: [quick, next, what, for, by, finding, better, more,
    current, primary, secondary, potential, possible, future, other, key, critical, interested, related,
    additional, general, typical, recent, overall, visual, physical, psychological, to, known, notable, favorite, favourite,
    special, unique, various, optional, suggested, open, unanswered]
  # So is one that ends so ("Human Threats").
  aspect_nouns: [categorie, classification, attribute, file, application, pattern, navigation, threat, effect, requirement,
    question, consideration, guideline, tip, idea, option, element, view, opinion, template, stage, promise]
  # Headings over links to other places in the same text, or to other notes.
  navigation: [contents, table of contents, toc, see also, navigation, links, quick links, references, cross references, related]
  # Words that only say which of a kind are listed.
  list_qualifiers: [notable, major, minor, important, known, famous, key, main, named, other, local, new, old, greater, lesser,
    prominent, significant, additional, more, my, our, some, random, sample, custom, homebrew, recurring, current, former]
  # Groups within a list that are no things themselves.
  list_groups: [dead, alive, living, deceased, active, inactive, retired, missing, lost, unknown, friendly, hostile, neutral,
    good, evil, common, uncommon, rare, very rare, legendary, north, south, east, west, completed, open, closed, ongoing,
    complete, done, finished, failed, abandoned, in progress, pending, potential, available, upcoming, personal,
    military, civilian, unsorted, unused, examples, misc, miscellaneous, others, level, tier, rank, act, chapter, part]
  # Inside one thing's text, these head what it has or offers, and never a list of other things.
  own_lists: [inventory, equipment, gear, supplies,
    loot, treasure, treasures, possessions, belongings, items, goods, wares, weapons,
    hooks, quests, jobs, tasks, encounters, spells, cantrips, spellbook, languages, rumors, rumours, gossip, timeline,
    chronology, events, potions, tools, materials, ingredients, laws, legends, myths, rites, rituals, enemies, foes, sessions,
    maps, handouts, letters, plots, adventures, things, coins, gems, beasts, monsters, creatures, animals, players, areas]

  status_words: [dead, deceased, alive, missing, retired, destroyed, wrecked, sunk, sunken, burned, burnt, lost, abandoned,
    ruined, captured, imprisoned, exiled, disbanded, defunct, extinct, decommissioned, scrapped, active, inactive, completed,
    cleared, failed, stolen]
  alias_leads: [aka, a.k.a., also known as, also called, formerly, renamed, nicknamed, called, née]
  # Small words that a name may hold in lower case.
  name_particles: [of, the, and, a, an, in, "on", at, to, by, for, from, with, under, upon, over, or, de, del, della, der, den,
    des, di, da, do, dos, du, la, le, les, el, al, van, von, zu, zum, zur, und, et, "y", ibn, bin, ap, mac, af, av, na, s, d, l]
  # Words that open a sentence, and never a name.
  sentence_openers: [as, after, before, once, because, although, however, for, he, she, it, they, we, you, i, his, her, its, their, our, your, this, these, those, there, if, when, while,
    see, use, using, how, why, what, where, has, have, is, are, was, can, will, each, every, most, many, not, please, add, do]

  # Words that open a phrase which a comma sets off from its sentence.
  lead_ins: [within, inside, outside, beneath, beyond, amid, amidst, among, despite, during, through, throughout, under, in, at,
    "on", with, without, by, from, to, unlike, like, since, until, meanwhile, moreover, furthermore, additionally, also, today,
    now, then, thus, therefore, instead, otherwise, overall, finally, first, second, lastly, later, recently, currently,
    originally, initially, eventually, ultimately, unfortunately, sadly, physically, historically, typically, generally,
    usually, often, sometimes, nevertheless, nonetheless, regardless, still, yet, here, together, indeed]

  # JSON and YAML. Keys that only wrap a list, and files and keys that belong to a program rather than to a world.
  wrapper_keys: [data, results, result, items, entries, records, rows, list, values, objects, entities, nodes, content, root]
  machinery_files: [package, package lock, composer, tsconfig, jsconfig, manifest, module, system, config, settings, preferences,
    workspace, docker compose, compose, mkdocs, environment, pnpm lock, theme, plugins, community plugins, hotkeys, app]
  machinery_keys: [dependencies, dev dependencies, scripts, compiler options, api version, manifest version,
    min app version, lockfile version, schema version, openapi, plugins, repos, baseurl, permalink, esmodules, compatibility]
