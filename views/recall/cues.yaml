# The words by which recall reads a question. Each is compared by its stem, so "rules" stands for "ruled" too.
# `languages.yaml` leads from other languages to these words.

# Words that carry nothing to search for.
grammar: >
  a an the and or but if of in on at to from by with without for as into onto about is are was were be been being am
  do does did done has have had having can could will would shall should may might must it its this that these those
  there here he she they them him his her their i me my we us our you your who whom whose what which where when why how
  not no any some anyone anybody anything someone somebody something somewhere anywhere so than then too very also just
  please tell remind again ever still up out off over whats whos wheres isnt doesnt dont didnt one ones

# Words that stand before a thing. If the world lacks the thing, it lacks the answer.
articles: a an the any some about no
having: buy sell own stock carry

# Early in a question, these show that it asks about the thing that it names.
auxiliaries: is are was were do does did has have had can will would about happened happens

# Words that frame a question. They count for little, and a world that lacks them does not lack the answer.
framing: >
  know known call name kind sort type thing stuff way lot many much more most long far big often exact actual real
  happen go went get got give gave make made take took put come came find found look like want need use try keep kept
  say said think mean work deal matter going current now today describe explain detail information info about list
  main special important best good bad able party player group meet met see saw seen get involve relate connect between
  after before during while under around near through against behind inside other else each every all both own same
  person people place guy folk somebody responsible reason cause purpose role job plan goal motive story background
  appearance personality attitude feel price cost worth pay effect ability power weakness strength size number age old
  population live located location based stay hold held carry wear sell buy offer visit reach start begin end become
  help stop hire ask talk speak turn bring leave show handle expect suppose really usually secretly possible

# A word on the left of the colon points at the types on the right, best first.
domains:
  who whom whose: [character, faction, deity]
  where: [location, region, plane]
  when: [event, conflict, session]
  npc person man woman guy lady villain character somebody someone anyone: [character]
  monster creature beast animal species: [creature]
  god goddess deity worship pray patron divine: [deity]
  faction guild group organisation organization order gang cult clan family society company: [faction]
  custom tradition festival rite ritual taboo culture: [culture, lore]
  language tongue script dialect: [language, culture]
  place town city village settlement inn tavern shop temple building ruin dungeon castle port room: [location]
  region country kingdom nation realm land forest river sea mountain island desert swamp marsh planet: [region, location]
  plane dimension: [plane]
  item artifact artefact relic weapon sword armour armor potion treasure object loot: [item]
  vehicle ship boat vessel airship barge wagon starship: [vehicle]
  spell cantrip incantation: [spell]
  burn attack kill destroy raid steal stole sink sank murder betray happen: [conflict, event, quest, culture]
  war battle siege feud rebellion conflict: [conflict, event]
  event disaster: [event, conflict]
  quest mission job hook bounty task: [quest]
  session recap: [session]
  map: [map]

# What kind of truth is asked for. A world that lacks these words does not lack the answer.
belief: [rumour, rumor, gossip, hearsay, believe, belief, legend, myth, supposedly, allegedly, people say, people think,
  people believe, said to]
former: [once believed, used to believe, used to think, once thought, retcon, retconned, disproven, no longer true]
secret: [secret, secretly, hiding, hidden, really, truth]
past: [history, was, were, did, once, formerly, originally, ago, founded, used to, past, had, led, ran, former, previous,
  previously, back then]
present: [now, today, currently, current, nowadays, these days, is, are]

# Questions about play.
which_session: [which session, what session, when did we, when were we, when did the party, when did the players]
play:
  of_play: we us our party players pcs happen did
  recounting: happen recap summary summarise summarize note go went party player group during event remind main end
  dating: play date held run
  who: who whom npc npcs people character
  meeting: meet met see saw appear encounter talk speak spoke present introduce new show run ran involve
  preparing: prep preparation plan planning outline upcoming future template
  open: open active current ongoing unfinished unresolved outstanding pending remain left incomplete progress still available
  closed: complete finish done closed resolve failed abandon over solved success

# Phrases that are searched for as one word.
idioms:
  resurrected: [brought back to life, bring back to life, come back to life, came back to life, back from the dead]
  live: [hang out, hangs out, hole up, holed up]
  discover: [find out, found out, figure out, figured out]
  meet: [run into, ran into, bump into, come across, came across]
  appearance: [look like, looks like]
  destroy: [wipe out, wiped out]
  explode: [blow up, blew up, blown up]

# The words of a line stand in for each other, at a discount.
alike:
  - rule ruler lead leader led govern head run ran charge command control boss chief reign
  - own owner proprietor run keeper belong
  - live home reside resident dwell inhabit location based lair
  - kill slay slew slain murder assassinate
  - die killed slain
  - potion alchemist apothecary chemist
  - die died dead death perish deceased
  - burn burnt fire flame blaze
  - steal stole stolen theft thief thieves rob
  - sink sank sunk wreck shipwreck
  - build built construct found founder establish create creator
  - make made craft forge create
  - destroy ruin raze destruction
  - fight fought battle war combat
  - sell sold shop merchant trade store vendor buy bought
  - price cost worth value
  - population people inhabitants residents
  - god goddess deity
  - worship revere venerate pray follower
  - inn tavern pub alehouse bar
  - innkeeper barkeep bartender landlord
  - smith blacksmith
  - ship boat vessel
  - town city village settlement
  - country nation kingdom realm
  - forest wood woods woodland
  - swamp marsh bog fen
  - mountain peak mount
  - cave cavern grotto
  - sea ocean
  - island isle
  - castle fortress fort stronghold citadel
  - temple shrine church chapel
  - tomb crypt grave burial bury
  - prison jail gaol imprison prisoner captive
  - school academy university college
  - wizard mage sorcerer magician
  - priest priestess cleric
  - doctor healer physician heal cure
  - sick ill disease plague illness
  - monster creature beast
  - dog hound
  - undead zombie skeleton
  - ghost spirit haunt
  - enemy foe rival hate oppose
  - ally friend alliance
  - marry wife husband spouse wed
  - child children son daughter kid
  - parent father mother
  - sibling brother sister
  - member belong join
  - guard protect defend guardian
  - hide hid hidden conceal
  - lose lost missing vanish disappear
  - kidnap abduct capture
  - want desire seek sought goal wish
  - fear afraid scare terrify
  - weakness vulnerable weak
  - speak spoke spoken language
  - write wrote written author
  - teach taught teacher mentor train
  - fly flew flight flying
  - eat ate feed food devour
  - money gold coin currency
  - rich wealthy wealth
  - big large huge giant enormous
  - small little tiny
  - old ancient elderly
  - start begin began begun
  - hold held
  - give gave given grant
  - take took taken
  - fall fell fallen
  - sword blade
  - book tome
  - poison venom toxic
  - dwarf dwarves dwarven
  - elf elves elven elvish
  - wolf wolves
  - man men
  - woman women
  - armour armor
  - ice icy frozen freeze frost snow
  - prophecy foretell foretold predict oracle
  - servant maid butler
  - disguise polymorph pose impersonate
  - meet met
  - find found discover
  - win won victory defeat
  - buy bought purchase
  - bring brought
  - catch caught
  - send sent
  - flee fled escape
  - wear wore worn dress
  - born birth
  - harbour harbor port dock
  - colour color
  - betray traitor treachery backstab
  - attack assault ambush raid invade
  - save rescue free liberate
  - hurt injure wound maim
  - love lover romance beloved girlfriend boyfriend fiance fiancee
  - lie liar deceive trick fool
  - spy agent informant infiltrate
  - pay paid reward payment bounty fee
  - owe debt loan
  - hire employ employer recruit commission
  - job task mission quest contract
  - work occupation profession job trade
  - king queen monarch sovereign
  - emperor empress
  - noble lord lady aristocrat
  - mayor reeve governor
  - soldier army military troop
  - police guard watch constable sheriff
  - gang criminal crime syndicate mafia
  - group faction organization organisation guild order society
  - religion faith church cult worship
  - demon devil fiend
  - dragon wyrm drake
  - pet companion familiar
  - horse steed mount
  - pirate corsair buccaneer
  - bandit brigand outlaw
  - house home manor mansion residence estate
  - district quarter ward neighborhood neighbourhood
  - library archive
  - capital seat
  - desert dune sand
  - river stream
  - underground subterranean beneath below
  - portal gate gateway rift
  - artifact artefact relic
  - necklace amulet pendant locket
  - gem jewel crystal gemstone
  - gun firearm
  - letter message note missive
  - drink ale beer wine
  - music song sing sang musician bard
  - festival holiday celebration feast
  - curse hex
  - magic magical arcane spell sorcery
  - revive resurrect reborn
  - transform shapeshift
  - banish exile outcast
  - trap seal bind bound
  - dream vision nightmare
  - memory remember forget forgot amnesia
  - study research scholar scientist
  - invent inventor design
  - travel journey voyage
  - arrive reach
  - leave left depart
  - tell told reveal
  - learn discover
  - break broke broken shatter
  - explode explosion bomb blast
  - fight fought duel
  - species race ancestry
  - mother mom mum
  - father dad
  - look appearance
  - biggest largest
  - strong powerful mighty
  - angry rage furious
  - drink drank drunk
  - cure remedy antidote treatment
  - cop police officer detective
  - catch caught contract infect
  - travel traveller traveler wanderer
  - get got receive obtain acquire gain
  - cause responsible trigger
  - cut sever
  - revolt rebel rebellion uprising revolution
  - ac armor
  - hp hit
  - cr challenge
