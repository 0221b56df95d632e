# The labels that notes, tables and exports share. A system's own map is laid over this one, and a world's over both.
# Labels are compared without case, spaces or punctuation, a final "s" is optional, and `*` matches anything.
# A label that no key lists becomes a fact, as does one whose field the entity's type lacks.
system: general

fields:
  {population: population, pop: population, inhabitants: population, einwohner: population, habitants: population,
   size: size, alignment: alignment, gesinnung: alignment, creature type: creatureType, monster type: creatureType,
   species: species, race: species, ancestry: species, kin: species, rasse: species, volk: species, raza: species,
   heritage: species, lineage: species, dob: born, birthday: born, sessie: number, sitzung: number,
   razza: species, occupation: occupation, job: occupation, job title: occupation, profession: occupation, role: occupation, beruf: occupation,
   vocation: occupation, career: occupation, métier: occupation, title: title, rank: title, epithet: title,
   gender: gender, sex: gender, geschlecht: gender, pronouns: pronouns, age: age, alter: age,
   status: status, condition: status, vitality: status, language: languages, languages: languages,
   rarity: rarity, value: value, price: value, cost: value, worth: value, weight: weight,
   level: level, lvl: level, spell level: level, school: school, school of magic: school,
   crew: crew, crew size: crew, passengers: passengers, cargo: cargo, speed: speed,
   date: date, when: date, year: date, session date: date, datum: date, played: date,
   number: number, session number: number, session no: number, session num: number, episode: number,
   domain: domains, domains: domains, portfolio: domains, primary domains: domains, symbol: symbol, holy symbol: symbol,
   born: born, birth: born, died: died, death: died, dissolved: dissolved, destroyed: destroyed,
   motto: motto, founded: founded, established: founded, government: government, government type: government,
   climate: climate, terrain: terrain, biome: terrain, habitat: habitat, environment: habitat,
   script: script, speakers: speakers, outcome: outcome, result: outcome, reward: reward, scale: scale,
   movement: movement, senses: senses, threat: threat, threat level: threat,
   ac: armorClass, armor class: armorClass, armour class: armorClass, hp: hitPoints, hit points: hitPoints,
   max hp: hitPoints, cr: challenge, challenge: challenge, challenge rating: challenge}

links:
  {location: location, place: location, where: location, in: location, located in: location, home: location,
   residence: location, lives in: location, based in: location, base: location, headquarters: location, hq: location,
   seat: location, located: location, base of operation: location, workplace: location, found in: location, found at: location,
   whereabouts: location, locale: location, area: location, port: location, district: location, settlement: location, town: location,
   village: location, city: location, province: location, county: location, region: location, country: location,
   nation: location, kingdom: location, realm: location, continent: location, planet: location, plane: location,
   parent poi: location, subregion: location, star system: location, galaxy: location,
   sublocation: location, ort: location, wohnort: location, lieu: location, lugar: location, luogo: location,
   hometown: COMES_FROM, birthplace: COMES_FROM, origin: COMES_FROM, homeland: COMES_FROM,
   part of: PART_OF, parent organization: PART_OF, capital: HAS_CAPITAL,
   ruler: RULED_BY, ruled by: RULED_BY, dominion: RULED_BY, controlled by: RULED_BY, governor: RULED_BY, mayor: RULED_BY,
   leader: LED_BY, led by: LED_BY, head: LED_BY, captain: LED_BY, commander: LED_BY, founder: FOUNDED_BY,
   owner: OWNED_BY, owned by: OWNED_BY, proprietor: OWNED_BY, holder: OWNED_BY, current holder: OWNED_BY,
   wielder: OWNED_BY, creator: MADE_BY, made by: MADE_BY, created by: MADE_BY,
   faction: MEMBER_OF, organization: MEMBER_OF, organisation: MEMBER_OF, affiliation: MEMBER_OF, member of: MEMBER_OF,
   clan: MEMBER_OF, house: MEMBER_OF,
   allegiance: MEMBER_OF, guild: MEMBER_OF, associated group: MEMBER_OF, member: HAS_MEMBER, employer: WORKS_FOR,
   ally: ALLIED_WITH, allies: ALLIED_WITH, enemy: OPPOSES, enemies: OPPOSES, rival: OPPOSES,
   father: CHILD_OF, mother: CHILD_OF, parents: CHILD_OF, child: PARENT_OF, children: PARENT_OF, son: PARENT_OF,
   daughter: PARENT_OF, spouse: PARTNER_OF, wife: PARTNER_OF, husband: PARTNER_OF, partner: PARTNER_OF,
   sibling: SIBLING_OF, brother: SIBLING_OF, sister: SIBLING_OF, deity: WORSHIPS, worships: WORSHIPS, patron: SERVES,
   quest giver: GIVEN_BY, given by: GIVEN_BY, client: GIVEN_BY, subject: subject,
   parent: related, related: related, related entities: related, related lore: related, see also: related,
   link: related, sublocations: related, connection: related, character: related}

anchors:
  {era: era, canon level: canon, canon: canon, setting id: setting, secret: secret, private: secret, hidden: secret,
   gm only: secret, dm only: secret, is secret: secret, is private: secret, visibility: visibility, stub: stub,
   revealed: revealed, player visible: revealed, known to players: revealed}

aliases: [alias, aliases, aka, also known as, other name, other names, nickname, alternate name, alternative name,
  former name, full name, short name, known as]
summary: [summary, description, desc, short description, blurb, excerpt, overview, player summary, one liner, synopsis,
  about, info, text, beschreibung, descripción, descrizione, descrição, beschrijving]
text: [note, details, background, backstory, history, biography, bio, lore, content, body, long description]
kinds: [type, kind, category, categories, typ, tipo, classification, file class, "*type", "type of *", extra.type, meta.type,
  metadata.type, params.type, info.type, infobox.type, taxonomies.categories]
tags: [tag, keyword]

# Labels whose value is for the game master; the vocabulary's secret labels count too.
secret: [truth, gm truth, true identity, real name, true name, twist]

stats: [str, dex, con, int, wis, cha, stats, hit dice, hd, thac0, xp, initiative, init, modifier, saves,
  saving throws, proficiency bonus, passive perception, pasperc, attack bonus, morale]

drop: [id, uid, uuid, guid, slug, sort, sort key, sort order, nav order, "sidebar*", "cssclass*", layout, template,
  permalink, url, redirect from, draft, publish, published, "dg-*", "share_link*", share updated, share, toc, comments,
  author, lang, created, modified, updated, edited, lastmod, last modified, last updated, "last edited*", created time,
  created at, updated at, date created, date modified, creation date, modification date, version, icon, emoji,
  image, img, portrait, art, art1, cover, picture, "banner*", thumbnail, token, sticker, display link, "obsidian ui*",
  "exclude-from*", public, filters, "kanban*", "excalidraw*", statblock, map marker, "fc-*", "aat-*", timelines,
  note icon, note status, enable toc, editor]
