# The words by which a summary, key facts and a place are drawn from a text. See english.yaml for the form.
language: en

lists:
  # A heading or label over the author's own summary.
  summary_labels: [summary, short summary, brief summary, quick summary, session summary, player summary, synopsis, tldr,
    tl dr, in brief, in short, blurb, one liner, short description, brief description, quick description, at a glance, abstract,
    zusammenfassung, kurzbeschreibung, résumé, resumen, resumo, riassunto, samenvatting]

  # A label whose value introduces the thing, and reads well without it.
  describing_labels: [description, overview, about, concept, who, what, intro, introduction, premise, profile, role,
    objective, goal, basics, basic info, basic information, character profile, general, info, notes, note, details,
    information, known information, bio, recap, definition]

  # A label that adds nothing to a fact.
  idle_labels: [description, overview, about, info, information, known information, notes, note, additional notes, details,
    character profile, profile, general, key points, misc, other, trivia, facts]

  # Before a comma, these only join a sentence to the one before it.
  connectives: [however, also, additionally, furthermore, moreover, in addition, meanwhile, still, yet, instead, in fact, indeed,
    of course, as such, thus, therefore, similarly, likewise, nevertheless, nonetheless, regardless, anyway, plus, besides,
    notably, interestingly, alongside this, that said, on top of that]

  # And one whose line gives a stranger some idea of it.
  telling_labels: [appearance, physical description, looks, effect, effects, purpose, function, use, known for, reputation,
    significance, background, backstory, history, domain, domains, occupation, profession, job, position, title, rank, task,
    meaning, high concept, nature, vision, mission]

  # A heading or label over what is about the notes, not about the world.
  navigation_labels: [backlinks, back links, linked notes, linked pages, linked mentions, referenced by, referenced in,
    references, reference, see also, also see, mentioned in, mentions, related, related notes, related pages,
    related links, related articles, related entries, related topics, related locations, related places, related characters,
    related people, related npcs, links, link, see, folder, redirect, front matter, external links, quick links, navigation,
    further reading, sources, source, source path, source paths, source file, credit, credits, appearances, appears in, first appearance,
    last appearance, total appearances, episodes, playedby, sessions, tags, tag, gallery, images, image, art,
    artwork, artist, contents, table of contents, index, todo, to do, inspiration, inspirations, previous, next, prev,
    prev title, previous title, next title, prev url, previous url, next url, prev page, previous page, next page, page num, page number,
    previous entry, next entry, next update, previous session, last session, next session, character sheet, up, back, back to, return to, picture, portrait, dataview, footnotes, changelog, main article, art credit,
    content type, listed under, page title, campaign, world, player, played by, player name, translation, wiki format, creation date, last updated, last edited, image credit, image source, siehe auch, voir aussi, véase también, vedi anche, veja também, zie ook]

  # A heading over what someone wants or dreads.
  aim_labels: [goal, goals, aims, objectives, motivation, motivations, ideals, fears]

  # A heading over a list of those whom the thing has to do with.
  tie_labels: [relationships, relations, connections, known connections, associates, affiliations, ties, contacts]

  # In a session's notes, a heading or label over what happened earlier, or is yet to happen.
  other_session_labels: [last time, previously, previous session, last session, previous session recap, last session recap,
    recap of last session, recap of previous session, recap from last time, last week, story so far, agenda, to do, todo,
    next time, next session, next steps, plan, plans, goals, reminders, plans for next time, plans for next session,
    what happened last session, what happened last time, plan for next session, for next time, for next session,
    pre session notes, things to remember, open threads, ongoing threads]

  # And one over what happened, in short.
  overview_labels: [overview, session overview, session recap, key events, main events, highlights, what happened, in brief, in short]

  # A title with one of these words is part of a form, and tells nothing of what stands under it.
  form_words: [session, sessions, notes, prep, threads, questions, npcs, players, rules, scene, recap, outline, details,
    hooks, option, key, dm, gm, start, scenes, clues]

  # Who acts in a session's notes, and what they do that moves the story on, by its weight.
  words_for_the_party: [we, party, our party, group, crew, gang, team, adventurers, heroes, our heroes, players, pcs, companions,
    characters, trio]
  weighty_deeds:
    - 3 = defeat, kill, slay, slew, rescue, free, destroy, capture, die, betray, recover, steal, stole, escape, flee, fled, save,
      resurrect, revive, win, won, beat, banish, kidnap, arrest, solve, uncover, infiltrate, unmask, murder
    - 2 = meet, met, fight, fought, battle, discover, learn, learnt, arrive, reach, agree, accept, hire, confront, ambush, ambushed,
      encounter, reveal, negotiate, interrogate, investigate, explore, find, found, recruit, join, attend, convince, persuade
    - 1 = travel, enter, return, visit, head, set, leave, left, go, went, decide, receive, buy, bought, attack, sail, follow, help,
      make, made, come, came, board, deliver, search, speak, spoke, talk, offer, gain
  before_a_deed: [then, all, also, soon, first, manage, manages, managed, to, is, are, was, were, get, gets, got, have, has]

  # A heading over game numbers.
  rules_labels: [stats, stat block, statblock, statistics, ability scores, attributes, actions, reactions, bonus actions, special actions, lair actions, feats, proficiencies,
    legendary actions, mechanics, game mechanics, skills, spells, spellcasting, strength, dexterity, constitution,
    intelligence, wisdom, charisma, saving throws, dice]

  # Words by which a text speaks of itself, or to the one who runs the game.
  page_phrases: [this page, this section, this wiki, home page, this website, this vault, this note, this article, this document, this entry, this file,
    this folder, this list, this table, this site, click, see below, see above, listed below, shown below,
    described below, table below, as follows, following are, following is, more info, more information, for details, for more details,
    coming soon, work in progress, under construction, to be added, to be determined, to be continued, todo, tbd, tba, wip,
    lorem ipsum, edits made by, entry made by, last updated, last edited, last modified, art by, image by, image credit, art credit, excerpt from,
    player facing, insert, placeholder, read aloud, welcome to, not described, not specified, not mentioned, not listed,
    refer to the, listed here, new window, new tab, show to players, below is, below are, reference document, written for players, safe to delete]
  instruction_verbs: [ask, roll, mark, describe, discuss, reference, read, let, note, remember, consider, use, add, make,
    give, have, see, check, try, keep, start, choose, pick, tell, show, run, allow, put, write, include, mention, refer,
    address, encourage, ensure, confirm, introduce, explain, provide, emphasize, emphasise, incorporate, highlight, continue]
  the_table: [players, player, pcs, party, gm, dm]

  # With `dependent_openers`: a sentence that opens so leans on the one before it.
  leaning_phrases: [in addition, in particular, in turn, in return, in response, in fact, in contrast, in exchange,
    in the interim, in the meantime, in the end, in doing so, in other words, in short, as such, as a result, as well,
    for example, for instance, even so, even then, of course, on the other hand, at the same time, after that, after all,
    since then, from then, from there, by then, once there, once again, later, eventually, soon, finally, lastly, next, first,
    second, secondly, third, rather, plus, or, nor, other, another, either, neither, each, again, similarly, likewise,
    consequently, nevertheless, nonetheless, regardless, conversely, hence, indeed, unfortunately, fortunately, luckily,
    afterward, thereafter, subsequently, ultimately, alternatively, besides, suddenly, together, which, "yes", "no", oh, well,
    all the while, to be exact, if not, if so, whatever, elsewhere, at the time, anyway, except, especially, including, like, just, maybe]
  pointing_words: [this, these, those, such, latter, aforementioned, that day, that night, that time, that point, that moment,
    did so, does so, doing so, the former]

  # The pronouns that may stand for a thing of each type. Any other type is "it".
  pronouns_of_character: [he, she, his, her, him, hes, shes, they, their, theyre]
  pronouns_of_deity: [he, she, his, her, him, hes, shes, they, their, it, its]
  pronouns_of_creature: [he, she, his, her, it, its, they, their, them, theyre]
  pronouns_of_faction: [it, its, they, their, them, theyre]
  pronouns_of_culture: [it, its, they, their, them, theyre]
  pronouns_of_vehicle: [it, its, she, her]
  third_person: [he, she, his, her, him, hes, shes, it, its, they, their, them, theyre]
  first_person: [i, im, ive, id, my, me, idk, lol]

  # These show that a run of words is a clause, though it has no full stop.
  finite_verbs: [is, was, are, were, has, have, had, will, would, can, cannot, could, may, might, must, does, did, do, isnt,
    wasnt, doesnt, didnt, cant, wont]

  # A jotting may open with a verb, perhaps after one of these: "Last seen in Dun", "Owes us money".
  leading_adverbs: [first, last, once, now, still, also, often, sometimes, always, never, best]
  participles: [known, seen, born, built, made, found, met, run, ran, led, held, kept, given, taken, stolen, sold, worn, sought,
    written, hidden, slain, sent, bound, forged, grown, lost, left, brought, bought, caught, said, thought, won]
  after_participles: [by, in, at, for, to, with, "on", from, as, where, near, under, inside, within, during, after, deep]
  never_passive: [died, arrived, appeared, disappeared, vanished, lived, travelled, traveled, returned, escaped, tried, seemed,
    agreed, refused, talked, stayed, wanted, worked, served, claimed, promised, offered, failed, attempted, decided]
  past_verbs: [gave, took, told, stole, went, came, fell, fled, fought, grew, knew, became, began, wrote, spoke, saw, got]

  # These open a further clause.
  clause_openers: [who, that, which, where, whose, but]

  # With `blanks`: a value that makes no fact.
  empty_values: [none, nil, unknown]

  # These put a thing in the place that follows: "lies in", "based in".
  placing_verbs: [lies, lie, stands, sits, lives, live, resides, reside, dwells, located, situated, based, headquartered,
    nestled, set, found, works, working, living, residing, operates, operating, stationed, took place, takes place, fought,
    happened, occurred, kept, stored, hidden, buried, housed, lurks, lairs, active, employed, stays, staying, runs through]
  placing_prepositions: [in, within, inside, "on", at, under, beneath, underneath, atop]

  # After these, "in" and "of" lead somewhere else than where the thing is.
  displacing_words: [born, raised, grew, died, killed, met, formerly, former, once, originally, previously, from, near,
    outside, beyond, between, bordering, borders, border, off, than, like, unlike, not, never, interested, involved, who,
    whose, when, where, because, after, before, until, against, to, with, for, by, vicinity, foot, base, front, behalf, service,
    name, search, shadow, enemy, rival, founder, conqueror, destroyer, exile, ambassador, survivor, ex, view, war,
    that, which, used, mentioned, listed, includes, contains, comprises]

  # Of those, the ones that turn aside only the next few words.
  passing_words: [near, outside, beyond, between, bordering, border, "off", who, that, which, to, for, by, foot, base, front]

  # People have moved on from where this happened to them.
  fleeting_words: [encountered, saw, seen, captured]

  # A line with such a label says what the thing is, and may go on to say where.
  calling_labels: [occupation, job, profession, role, title, position, rank, description, summary, overview, type, home,
    residence, current, currently]

  # "The Heron Clan" is also called "the Heron".
  named_without: [clan, tribe, people, gang, corporation, corp, foundation]

  # How wide each kind of place is. Any other location is a building, and any other region a stretch of land.
  widths:
    - room = room, chamber, cellar, statue, fountain, altar
    - grounds = district, street, square, road, harbour, market, fort, castle, palace, estate, academy, university, college,
      school, monastery, abbey, prison, dungeon, ruin, labyrinth, maze, sewer, tunnel, catacomb, cave, mine, graveyard, garden,
      park, farm, ranch, base, station, facility, spaceport, starport, camp, landmark, wall
    - town = settlement, town, city, village, hamlet, capital, metropolis, outpost, colony, port, burg, township
    - country = country, kingdom, empire, realm, republic, dominion, sultanate, theocracy, federation, confederacy,
      confederation, commonwealth, queendom
    - world = continent, planet, moon, star system, solar system, sector, nebula, galaxy

  # On a place's page, a list with such a word in its title holds what is in the place, or what is only beside it.
  holding_words: [contains, containing, within, residents, inhabitants, population, locals, citizens, townsfolk, villagers,
    establishments, area]
  beside_words: [near, nearby, neighbour, neighbours, neighbouring, neighbor, neighbors, neighboring, bordering, borders,
    adjacent, surrounding, connected, connections, related, linked, associated, routes, trade, allied, allies, enemy, enemies,
    rival, rivals, former, visitors, visited, outside, beyond, other, similar, also, from, to, mentioned, parent,
    affiliated]

  # Before a kind of place in a label, as in "Parent region", these leave it the place where the thing is.
  holding_labels: [parent, super, home, main, current, present, primary, stored, containing, greater, local, host, known, encounter]

  # "The east of Dun" and "a part of Dun" lie in Dun.
  part_nouns: [heart, centre, center, middle, part, parts, edge, corner, end, side, outskirts, half, section, portion, area,
    region, reaches, depths, tip, streets, interior, coast, shore, shores, capital, seat, level, levels, top, bottom, ring, floor,
    edges, inside, all]

  # With the kinds: "Mira, friend of the poor" says what Mira is.
  role_nouns: [head, follower, followers, worshipper, worshippers, site, seat, source, creator, slayer, protector, guardian,
    successor, descendant, descendants, ancestor, enemy, enemies, bringer]

  # What one person is to another: "her brother Col" is the brother of someone.
  relatives: [father, mother, dad, mom, mum, parent, son, daughter, child, brother, sister, sibling, twin, husband, wife, spouse,
    partner, lover, fiance, fiancee, boyfriend, girlfriend, widow, uncle, aunt, nephew, niece, cousin, grandfather, grandmother,
    grandson, granddaughter, stepfather, stepmother, friend, ally, rival, nemesis, companion, ward, contact, pet, familiar,
    mount, steed, hometown, homeland]

  # On Mira's page, "Daughter of Col" makes Col her parent.
  inverse_relatives:
    - parent = son, daughter, child
    - child = father, mother, parent
    - sibling = brother, sister, sibling, twin
    - partner = husband, wife, spouse, partner, lover
    - friend = friend
    - rival = rival

  # With figures: "three guards, Col, Nan and Ivo".
  counts: [two, three, four, five, six, seven, eight, several, some, both]

  # "The Vane family" is the Vanes, whereas "the Dun inn" is not Dun.
  kinds_after_a_name: [family, clan, tribe, dynasty, gang, region, district, river, desert, empire, kingdom, continent,
    language, mountains, forest]

  # A folder, list or tag of the players' own characters.
  played_characters: [pc, pcs, player character, player characters, player, players, party, party members, spielercharaktere]

  # A heading or label over those who belong to a group.
  member_labels: [members, member, known members, notable members, key members, membership, roster, mitglieder, membres, miembros,
    membri, membros, leden]

  # After a name, these say that its bearer has died.
  dead_marks: [rip, dead, deceased]

  # A property that only orders or tracks the note.
  note_labels: [order, priority, index, position, template version, schema version, word count, reading time, progress, feed,
    heading, margin, grand parent, has children, has toc]

  # A property's value that tracks the note, or was never filled in.
  note_states: [draft, stub, wip, todo, processed, unprocessed, published, unpublished, seed, seedling, evergreen, final,
    changeme, untitled, canon, canonical, provisional, needs work, in review, imported]
