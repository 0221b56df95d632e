# `training/things.py` writes this file.
small: >-
  aback abandon abandoned abandoning abandonment abandons abdomen abducted abduction aberration aberrations abiding
  abilities ability abilty abjuration ablaze aboard abode abomination abominations abound abrupt abruptly absence absent
  absolute absolutely absolution absolve absorb absorbed absorbing absorbs abstract abstracted absurd abundance abundant
  abuse abused abuses abusive abyss academia academic academy accelerated accelerates acceleration accent accept
  acceptable acceptance accepted accepting accepts accessed accessibility accessible accessing accessories accident
  accidental accidentally accidents accommodate accommodations accompanied accompanies accompany accompanying accomplish
  accomplished accomplishing accomplishment accomplishments accord accordance accorded accordingly accountants accounts
  accumulate accumulated accumulating accumulation accuracy accurate accurately accusations accused accuses accustomed
  ache achieve achieved achievement achievements achieves achieving acid acidic acknowledge acknowledged acknowledges
  acknowledgment acolyte acolytes acquaintance acquaintances acquainted acquire acquired acquires acquiring acquisition
  acrobatic acrobatics acted acting actions activate activated activates activating activation active actively
  activities activity actor actors acts actual acuity acumen adamantine adapt adaptability adaptable adapted adapts
  addiction adding additional additions address addressed addresses addressing adds adept adeptly adequate adhere
  adhered adherence adheres adhesive adipiscing adjacent adjudicate adjust adjustable adjusted adjusting adjustments
  adjusts administer administering administration administrator admiration admired admires admit admits admitted
  adolescence adopt adopted adopting adopts adorn adorned adrift adult adulthood adults adv advance advanced advancement
  advancements advances advancing advantage advantageous advantages advent adventure adventured adventurer adventurers
  adventures adventuring adventurous adversaries adversary adverse adversity advertising advice advise advised advises
  advisor advisors advocate advocated advocates aerial aesthetic afar affable affair affairs affect affected affecting
  affection affectionate affects affiliated affiliation affinity affixed afflict afflicted afflicting affliction
  afflicts affluence afford afforded afloat aforementioned afraid afterlife aftermath afternoon afterward afterwards
  agains agate aged ageless agencies agency agenda agendas agent agents ages aggregated aggression aggressive
  aggressively agile agility aging agitated agnostic agonizing agony agree agreeable agreed agreeing agreement
  agreements agrees agressive agricultural agriculture aground ahold aid aided aiding aids ailment ailments aim aimed
  aiming aims airborne airships airtight ajar aka akin alabaster alarm alarmed alarming alarms alas alchemical alchemist
  alchemists alchemy alcohol alcoholic alcoves alder ale alert alerted alerting alerts ales alias alien alight align
  aligned alignment alignments aligns alike alive allegedly allegiance allegiances alleviate alley alleys alleyway
  alleyways alliance alliances allied allies allocated allowing allows allure ally alms aloe aloft alongside aloof aloud
  alpha alphabet alphabetical alright altar altars alter alteration alterations altercation altered altering alternate
  alternative alternatives alters altitude altogether alum amassed amassing amazement ambassador ambassadors amber
  ambiance ambient ambiguity ambiguous ambition ambitions ambitious ambulatory ambush ambushed ambushes ambushing
  ameliorates amended amends amet amethyst amid amidst amiss ammunition amnesia amongst amounts amphibian amphibians
  amphibious amplified amplifies amplify amplifying amulet amused amusement analytical analytics analyze analyzing
  anarchy anatomy ancestor ancestors ancestral ancestry anchor anchored anchoring ancient anew angel angelic angels
  anger angered angers angle angles angry anguished angular animal animalistic animals animate animated animates
  animating animation animosity ankle annals annihilation anniversary announced announcement announces annoyed annual
  annually anomaly anonymity anonymous answerable answered answering answers antagonist antagonistic antagonists antenna
  antennae anticipate anticipated anticipation antics antidote antipathy antique antiquity antitoxin antlers anvil
  anxiety anxious anybody anymore anyway anyways anywhere apart apartment ape apears apex apologetic apologies
  apologises apologize apologizes apology apothecary apparatus apparel apparent apparently apparition apparitions appeal
  appeals appear appearance appearances appeared appearing appears appease appeased appendage appendages appended
  appendix appetite applause apple apples applicable application applications applied applies apply applying appointed
  appoints appraise appraises appreciate appreciated appreciates appreciating appreciation appreciative apprehension
  apprentice apprentices approach approachable approached approaches approaching appropriate appropriately approval
  approve approved approximate approximately apron aptitude aptly aquamarine aquatic arabic arbitrarily arbitrary arc
  arcane arcanum arch archaeologist archaic arched archer archers archery arches archetypal archetype archetypes
  archipelago architect architects architectural architecture archive archmage archway arcs arctic arduous arena argue
  argued argues arguing argument arid arise arises arising aristocracy aristocratic aristocrats arm armaments armed
  armies armistice armor armored armors armory armour armoured armoury arms aroma arose arouse arousing arrange arranged
  arrangement arrangements array arrest arrested arrival arrivals arrive arrived arrives arriving arrogance arrow
  arrowhead arrows arsenal arson artefacts articles artifact artifacts artificer artillery artisan artisans artist
  artistic artistry artists arts artwork ascend ascended ascending ascends ascension ascent ascertain ash ashamed ashen
  ashes ashore aside askew asking asks asleep aspect aspects aspell aspirations aspired aspiring assail assailants
  assassin assassinate assassinated assassination assassinations assassins assault assaulted assaults assemble assembled
  assembles assembling assembly assent assert asserting assess assessing assessment asset assets assign assigned
  assignment assignments assigns assimilate assist assistance assistant assistants assisted assisting assists associate
  associated associates associations assortment assume assumed assumes assuming assumptions assurances assured assures
  astonishing astonishment astral astride astronomical asunder ate athletic atmosphere atone atonement atop atrocities
  attach attached attaches attachment attacked attacker attackers attacking attacks attain attained attaining attains
  attempt attempted attempting attempts attend attendance attended attending attends attentive attest attic attire
  attitude attitudes attract attracted attracting attraction attractions attractive attracts attribute attributed
  attributes attune attuned attunement attunes attuning auburn auction audacious audible audience audiences audio
  augment augmented aura auras authentic author authoritative authorities authority authorize authorized authors
  autistic autocratic automate automated automatic automatically automaton autonomous autonomously autonomy autumn
  auxiliaries avail availability avalanche avatar avatars avenge avenues averaging aversion avert averted averts avian
  avid avoid avoiding avoids await awaited awaiting awaits awake awaken awakened awakening awakens awakes award awarded
  awarding awards aware awareness awe awesome awestruck awful awkward awoke awoken awry axe axes azer azure babbles
  babbling babe babies baboon backbone backdrop backed backfired backfires background backgrounds backing backlash
  backpack backs backstories backstory backup backups backward backwards badge badger badgers badges badly baffled bag
  bags bail bailiff bait baked baker bakery baking balance balanced balancing balcony bald ballads ballista ballistas
  balls balm balor ban band bandaged bandages banded bandit banditry bandits bands banging bangles bangs banish banished
  banishment banking banks banned banner banners banning banquet banter bar barbarian barbarians barbed barbs bard
  bardic barding bards bare barely bargain bargaining barge barges baring bark barkeep barking barks barn barns baron
  barracks barrage barred barrel barrels barren barricade barricades barrier barriers barrow bars bartender barter
  baseline basement bases basic basically basics basilisk basin basis bask bastard bastards bastion bastions bat batch
  bath bathe bathed bathroom bats battalion battalions battered battering battery batting battle battleaxe battled
  battlefield battleground battlement battlements battles battling bauble bay bazaars beach beaches beacon beacons bead
  beads beak beam beams bean beans beanstalk bear beard bearded bearer bearers bearing bearings bears beast beasts
  beaten beating beats beautifully beauty beckon beckoning beckons becomes becoming bedrock bedroll bedroom beds bee
  beer bees beetle beetles befallen befalls befell befits befitting befriend befriended befriending befriends beg beggar
  beggars begging begin beginnings begins begrudging begrudgingly begs beguile beguiling begun behalf behave behaves
  behaving behavior behaviors behaviour behing behold beholders beholding beings belief beliefs belies believed
  believers believes believing bell belligerent bells belly belong belonged belonging belongings belongs beloved belt
  belts bench benches bend beneath beneficial benefit benefiting benefits benevolent benign bent berries berry berserk
  berserker berserkers beseech beset beside besides besieged bested bestial bestow bestowed bestows bet betray betrayal
  betrayed betraying betrays bets betterment betting beverages bewilder beyond bias bickering bickers bid bidder bidding
  bide bigger biggest bile billions billows bills bin binary bind binding bindings binds biological bipedal bird birds
  birth birthday birthed birthplace birthright births bishop bitch bitches bite bites biting bits bitten bitter
  bitterness bitumen bizarre blacken blackened blackens blackmail blackness blacksmith blacksmithing blacksmiths blade
  blades blame blamed blames bland blank blanket blasphemous blasphemy blast blasted blasting blasts blatant blaze
  blazing bleached bleak bleed bleeding blend blending blends bless blessed blesses blessing blessings blight blights
  blind blinded blinding blindly blindness blinds blindsight blink blinked blinking blinks blizzard blizzards blob block
  blockade blocked blocking blocks blond blonde bloodbath bloodhound bloodied bloodline bloodlines bloodlust bloods
  bloodshed bloodstained bloodthirsty bloody bloom blooming blooms blossom blossoms blow blower blowing blown blows
  blubber bludgeoning blueish blueprint bluer blues bluff bluish blunt blunted blur blurred blurry boar boarded boarders
  boarding boards boasting boasts boat boats bobbers bobbing bobs bodies bodiless bodily bodyguards bogs boiled boiling
  bold boldness bole bolster bolstered bolstering bolsters bolt bolted bolts bomb bombard bombarded bombardment bombs
  bond bonded bonding bonds bone bones bonfire bonus bonuses bookcase bookseller bookshelf bookshelves bookstore boom
  booming booms boon boons boost boot booted booth booths boots border bordering borderlands borders bore bored borne
  borrow borrowed borrowing boss bot botanical botch botched bother bothered bots bottle bottles bottom boughs bought
  boulder bounce bounced bouncer bounces bouncing bound boundaries boundary bounded boundless bounds bounties bountiful
  bounty bouquet bow bowed bowl bows boxes boxing boyfriend brace braced bracelet bracers braces bracket brackets
  brackish braid braided brain brains brake brambles branch branches branching brand branded brands brass bravado brave
  bravely bravery bravest braving brawl brawling brawls brawn brazier braziers breach breached bread breads breadth
  breakdown breaker breakfast breaking breaks breakthrough breakthroughs breastplate breath breathable breathe breathes
  breathing breaths breathtaking bred breed breeding breeds breeze brethren brew brewery brewing brews bribe bribes
  brick bricks bride bridge bridged bridges bridle brief briefcase briefing briefly briefs brigands bright brightened
  brighter brightest brightly brightness brilliance brilliant brimming brimstone brine bringing brings brink bristling
  brittle broad broadcasts broader broadly broke broken broker brokered brokering brokers bronze brooch brook broom
  brothers browser bruised bruises brunt brush brushes brutal brutality brutally brute brutes brutish bubble bubbles
  bubbling buckle bud buddies buddy buff buffer buffet bug bugbear bugbears bugs builder builders buildings builds
  bulbous bulging bulk bulkier bulky bullet bullets bulwark bump bun bunch bundle bundled bunk bunks buoyancy burden
  burdened burdens bureaucracies bureaucracy bureaucrats burgeoning burgomaster burial buried buries burly burn burned
  burning burnished burns burnt burrow burrowing burrows burst bursts bury burying bush bushes businesses bust bustle
  bustling busy butler butter butterflies button buttons buyer buyers buying buys buzzes buzzing bygone bypass bypassed
  bypassing byproduct cab cabbage cabin cabinet cabinets cable cache cacophony cactus cadence cage caged cages cagey
  calamity calculate calculated calculates calculating calculation calculations calendar calligraphy calling calloused
  calls calm calmed calmer calming calmly caltrops camaraderie camel camera cameras camouflage camouflaged camp
  campaigns camped campfire camping camps campsite campus cancel canceled cancellation cancelled cancels candidate
  candidates candle candlelight candles canine cannibalism cannibalistic cannon cannons canon canonically canopy cant
  cantrip cantrips canvas canyon cap capabilities capability capable capacity cape capering capsizing capsule captain
  captains captivate captivating captive captives captors capture captured captures capturing carapace caravan caravans
  carbonation carcass carcasses cards cared carefree careful carefully careless caretaker caretakers cargo caricatures
  caring carnage carnival carnivorous carpenter carpenters carpentry carpet carriage carriages carried carries carrot
  carrots carry carrying cart carted cartographer carts carve carved carving carvings cascades cascading cash casino
  casket cast casted castellan caster casters casting castings castle castles casts casual casually casualties cat
  cataclysm cataclysmic catacombs cataloged catalogs catalyst catalysts catapult catastrophe catastrophic catatonic
  catch catcher catches catching categories categorization categorize categorized category caterpillar cathedral cats
  cattle caught cauldron caused causes causing caution cautionary cautious cautiously cavaliers cavalry cave caveat
  caved cavern cavernous caverns caves cavity cease ceased ceaseless ceases ceiling ceilings celebrate celebrated
  celebrates celebrating celebration celebrations celebratory celestial celestials cell cellar cells cemented cemetery
  censer censuring centaur centered centers centipede centipedes centre centuries ceremonial ceremonies ceremoniously
  ceremony certainty certificates certified chafe chafing chagrin chain chained chainmail chains chair chairman chairs
  chalice chalk chalks challenge challenged challengers challenges challenging chamber chamberlain chambers champagne
  champion championed champions chances chandelier chandeliers changeling changelings changing channel channeled
  channeling channels chant chanting chants chaos chaotic chapel chapter chapters characteristic characteristics
  characterized characters charcoal charged charges charging chariot charisma charismatic charitable charity charm
  charmed charmer charming charms charred chart charts chase chased chases chasing chasm chat chats chatter cheap
  cheaper cheat checked checking checkpoint checkpoints checks cheek cheekbones cheeks cheer cheerful cheers cheery
  cheese cheeses chef chemical chemicals chemistry cherished cherry chess chessboard chest chests chicken chickens
  chieftain childbirth childhood chill chilled chilling chilly chime chimera chimes chimney chin chip chipped chips
  chisel chittering choices choir choke choked chokepoints choking choose chooses choosing chopped chopping choppy chops
  chores chorus chose chosen chromatic chronic chronicles chrysolite chuckle chuckled chug chunk chunks churches churned
  churning churns cider cinders cinnamon cipher circle circles circlet circling circuit circular circulate circulation
  circumstance circumstances circumstantial citadel cities citizen citizenry citizens citizenship cityscape civic civil
  civilian civilians civility civilization civilizations civilized clack clad claim claimed claiming claims clairvoyance
  clamber clamor clamps clan clandestine clang clanging clanking clans claps clarifications clarified clarify clarity
  clash clashed clashes clashing clasp clasps classes classic classical classified classrooms clatter claustrophobic
  claw clawed claws clay clean cleaned cleaner cleaning cleans cleanse cleansed cleansing cleanup clearance cleared
  clearer clearing clearinghouse clearly clears cleave cleaver clemency clenched clergy cleric clerical clerics clerk
  clever cleverly click clicking clicks client clientele clients cliff cliffs climactic climate climates climax climb
  climbed climbers climbing climbs clime climes cling clinging clings clink clinking clippers clippings cloak cloaked
  cloaker cloaks clock clocks clockwork clone cloned closed closely closeness closer closes closest closet closing
  closure cloth clothes clothing cloud clouded clouds cloudy cloves clubs clue clues clump clumsy cluster clutch
  clutched clutches clutching cluttered coal coalesce coalesced coalesces coalition coarse coast coastal coastline
  coasts coat coated coats coax coaxing cobbled cobblestone cobra cobwebs cocky cocoon cocoons coded codes coercion
  coercive coexist coffee coffer coffin coffins cog cognitive cogs cohesion coil coiling coils coin coincidence coins
  colder collaborate collaboration collaborative collapse collapsed collapses collapsing collar collateral colleague
  colleagues collect collected collecting collection collective collectively collector collectors collects colleges
  collide colliding collision colloquially colonies colonization colony color coloration colored colorful colors
  colossal colosseum colossus colour colourless column columns coma combat combatant combatants combating combatting
  combination combinations combine combined combines combining combo comedic comfort comfortable comfortably comforting
  comforts comic comings command commanded commander commanding commandment commands commences commensurate comment
  commentary comments commerce commercial commission commissioned commit commitment commitments commits committed
  commodity commoner commoners commonly commonplace commotion communal commune communed communes communicate
  communicated communicates communicating communication communications communing communion communities compact companion
  companions companionship comparable compare compared comparing comparison compartment compartments compass compassion
  compassionate compatible compel compelled compelling compendium compensate compensated compensation compete competed
  competence competent competing competition competitions competitive compilation compiled complacent complain complaint
  complaints complement complementary completed completes completing completion complex complexion complexities
  complexity compliance complicated complicates complications complicit compliments comply component components compose
  composed composite composition compositions composure compound compounds comprehend comprehension comprehensive
  comprised comprises compromise compromised compulsion computer computers comrade comrades con conceal concealed
  concealing concealment conceals conceivably conceived concentrate concentrated concentrates concentrating
  concentration concentrations concept concepts conceptual concern concerned concerning concerns conclude concluded
  concludes concluding conclusion concoct concocted concoction concoctions concrete condemnation condemned condenses
  condition conditions conduct conducted conducting conducts conduit conduits cone cones confederation confer conferred
  confers confess confessed confesses confession confidence confident confidential configuration configure confined
  confines confirm confirmation confirmed confirming confirms conflict conflicted conflicting conflicts confluence
  confound confront confrontation confrontations confronted confronting confronts confuse confused confusing confusion
  congenital congregants congregate congregation conjunction conjuration conjurations conjure conjured conjures
  conjuring connect connected connecting connection connections connectivity connects conquer conquered conquering
  conquest conquests conscience conscious consciousness consecrated consecutive consensus consent consequence
  consequences consequential consider considerable considerably consideration considerations considering considers
  consigned consist consisted consistency consistent consistently consisting consists console consolidate consolidated
  consonants conspicuously conspiracies conspiracy conspiratorial conspired conspiring constant constantly
  constellations constitute constitutes constrained constraints constrict constricting constrictor construct constructed
  constructing construction constructions constructs consult consulting consults consumable consume consumed consumes
  consuming consummate consumption contact contacted contacting contacts contagious contain contained container
  containers containing containment contains contaminated contemplating contemplation contempt contend contentedly
  contentious contents contest contestant contested contests context contiguous continent continental continents
  contingent continual continually continued continues continuing continuity continuous continuously contraband contract
  contracted contracting contraction contractor contracts contradicts contraption contraptions contrary contrast
  contrasting contrasts contribute contributed contributes contributing contribution contributions contributors
  controlled controlling controls controversial convene convenience convenient convention conventional converge
  converged convergence converges converging conversation conversations converse conversing conversion conversions
  convert converted convey conveys conviction convictions convince convinced convinces convincing convincingly
  convoluted cook cooked cooking cooks cooler cooling cooperate cooperates cooperation cooperative coordinate
  coordinated coordinates coordinating coordination cop cope copied copier copies coping copper coppers copy copying
  copyright coral cord cordial core cores cork corn corner cornered corners cornerstone corp corporal corporate corps
  corpse corpses correct corrected correctly corrects correspond correspondence corresponding corresponds corridor
  corridors corroded corrodes corrosion corrosive corrupt corrupted corrupting corruption corrupts corundum cosmetics
  cosmic cosmos costly costs cot cots cottage cottages cotton couch couched cough coughing coughs councils counsel count
  counted counter counteract counterattack countered counterpart counterparts counting countless countryside counts coup
  courage courageous courier courses coursing courtroom courts courtship courtyard cousin cousins coven covens covered
  covering covers covert covertly covet coveted cow coworker coworkers cozy crab crabs crack cracked cracking crackle
  crackles crackling cracks cradle craft crafted crafter crafters crafting crafts craftsman craftsmanship craftsmen
  crafty craggy cramped cramps cranium crank crash crashed crashes crashing crate crater craters crates craves crawl
  crawled crawler crawling crawls creak creaking creaks cream creases creates creating creation creations creative
  creatively creativity creator creators creature creatures credentials credits creep creeping creeps creepy
  crenellations crescent crest crested crevice crevices crew crewmate crews cricket cries crime crimes criminal
  criminals crimson cripple crippled crises crisis crisp crit criteria critical critically criticism crits critters
  crocodile crocodiles crooked cropped crops crossbow crossbows crossed crosses crossfire crossing crossroads crouches
  crow crowbar crowd crowded crowds crown crowned crowns crows crucial crucible crude crudely cruel cruelty crumble
  crumbled crumbles crumbling crumpled crumples crunch crush crushed crushing crustacean cry crying crypt cryptic crypts
  crystal crystalline crystals cube cubes cubic cue cues cuff culinary culminated culminates culmination cult cultist
  cultists cultivated cultivates cultivating cults cultural culturally cultures cumbersome cumulative cunning cupboard
  curated cure cured cures curing curiosities curiosity curious curl curled curling curls curly currency currents curse
  cursed curses curtains curved curves cushion cushions custom customarily customer customers customize customs cutlery
  cutouts cuts cutthroat cutting cycle cycles cylinder cylindrical cynical cyst dab dad dagger daggers dais damage
  damaged damages damaging damned damp dance danced dances dancing danger dangerous dangerously dangers dangle dangling
  dare dared dares daring darkened darkens darker darkest darkness dart darting darts dash dashed dashes database dated
  dates dating daughters dawn dawns daylight dazzling deactivate deactivates deadliest deadliness deadly deaf deafen
  deafened deafening deafness dealer dealers dealing dealings deals dealt dear dearly deathless deaths debate debated
  debates debilitating debrief debris debt debts decade decades decanter decay decayed decaying decays deceased deceit
  deceive deceived deceivers decent decentralized deception deceptive deceptively decide decides deciding decimate
  decimated decipher deciphering decisions decisive decisively deck decked decks declaration declare declared declares
  declaring decline declined declines decode decoded decomposed decorated decoration decorations decorative decrease
  decreases decree decreed decrepit decrypt dedicate dedicated dedicates dedication deduce deduced deduct deductions
  deductive deed deeds deem deemed deems deepen deepened deepening deepens deeper deepest deeply deer defacto default
  defeat defeated defeating defeats defend defended defender defenders defending defends defense defenseless defenses
  defensive defer deference defiance defiant defied defies defiled define defined defines defining definite definitely
  definition definitions definitive deflated deflect deflected deflects deformed deformities deft deftly defy defying
  degree degrees deific deities deity delay delegates delete deliberate deliberately deliberation delicacies delicacy
  delicate delicious delight delighted delightful delights deliver deliverance delivered delivering delivers delivery
  delusion delusional delusions delve delved delvers delves delving demand demanded demanding demands demeanor demeanour
  demigod demigods demise democracy democratic demon demonic demons demonstrate demonstrated demonstrates demonstrating
  demonstration demonstrations demoted den denial denied denies denizens denomination denominations denote denoted
  denotes dense densely density dented dents deny denying depart departed departing departments departs departure depend
  dependence dependency dependent depending depends depict depicted depicting depiction depictions depicts deplete
  depleted deploy deployed deploying deployment deployments depose deposit deposited deposits depraved depressed
  depressing depression deprive deprived deprives depth depths der deranged derived derives deriving derogatory des desc
  descend descendant descendants descended descending descends descent describe describes describing description
  descriptions descriptive desecrated desecration desert deserted deserter deserters deserts deserve deserved deserves
  desiccated designate designated designating designation designed designs desire desired desires desk desks desolate
  desolation despair desperate desperately desperation despondent destabilize destabilizing destination destinations
  destined destinies destiny destitution destroy destroyed destroying destroys destructible destruction destructive
  detach detached detachment detail detailed detailing details detect detectable detected detecting detection detective
  detectives detects determination determine determined determines determining detonated detonates detour detractors
  detriment detrimental deva devastated devastating devastatingly devastation develop developed developing developments
  develops device devices devil devils devise devised devoid devote devoted devotees devotion devotions devour devoured
  devouring devout dex dexterous diadem diagnose diagrams dialect dialects dials diameter diametrically diamond diamonds
  diary dice dick dictate dictated didnt dies diet diety differences differentiated differently differing differs
  difficulties difficulty diffuse dig digging digit dignitaries dignity dilapidated dilemma dilemmas diligence
  diligently diluted dim dimension dimensional dimensions diminishes diminutive dimly dimmed dimming dims dine dining
  dinner diplomacy diplomat diplomatic diplomatically diplomats dips dire direct directed directing direction directions
  directive directives directly directory directs dirge dirt dirty disable disabled disables disabling disadvantage
  disagree disagreement disagrees disappear disappearance disappearances disappeared disappearing disappears
  disappointed disappointedly disappointment disapproval disarm disarmed disarms disarray disassembled disassembly
  disassociate disaster disasters disastrous disbanded disbanding disbelief disbelieve disc discard discarded discern
  discernible discerning discerns discharges disciple discipline disciplined disciplines discomfort disconnected
  disconnects discontent discord discordant discount discounted discourage discouraged discover discovered discoveries
  discovering discovers discovery discreetly discrete discretion discrimination discs discuss discussed discusses
  discussing discussion discussions disdain disease diseased diseases disembark disembodied disengage disengages
  disfigured disgrace disguise disguised disguises disgust disgusting dish dishes disillusioned disillusionment
  disintegrated disintegrates disjointed disk disks dislike disliked dislikes disloyal dismantle dismantled dismantling
  dismay dismiss dismissed dismisses dismissive dismount dismounted disobedience disorder disorganized disorient
  disorientation disoriented disorienting disparate dispatch dispatched dispatching dispel dispell dispelled dispels
  disperse dispersed disperses displaced displacer display displayed displaying displays disposal dispose disposition
  dispute disputed disputes disrepair disreputable disrespectful disrupt disrupted disrupting disruption disrupts
  dissatisfaction dissent dissenters dissenting dissipate dissipates dissolution dissolve dissolved dissolves dissolving
  dissonance dissuade distance distances distant distantly distasteful distilled distinct distinction distinctive
  distinguish distinguished distinguishes distinguishing distorted distortion distract distracted distracting
  distraction distractions distracts distraught distress distribute distributed distributes distribution districts
  distrust distrusted distrustful disturb disturbance disturbances disturbed disturbing dive diverse diversion diversity
  divert dives divide divided divides dividing divination divinatory divine diving divining divinity division divisive
  divorced divulge djinn djinni dmg doc docile dock docked docks docs doctor doctrine doctrines document documentation
  documented documenting documents dodge dodges dodging doesnt doff dogma dogs doll dollhouse dollop dolls dolor domain
  domains dome domed domes domestic domesticate domesticated dominance dominant dominate dominated dominates dominating
  domination dominion dominions don donation donations donkey donned dons dont doom doomed dooming dooms doomsday
  doorframe doorknob doors doorway doorways doppelganger doppelgangers dorm dormant dormitories dormitory dose doses dot
  dotted dotting doubled doubles doubling doubt doubts douse doused dousing dove downed downfall downgrade download
  downs downstairs downstream downtime downtrodden downward downwards dozen dozens drab draconic draft drag dragged
  dragging dragon dragonborn dragonfire dragons drags drain drainage drained draining drains drake drakes drama dramatic
  dramatically draped drapes drastically draw drawbacks drawbridge drawers drawing drawings drawn draws dread dreaded
  dream dreamed dreamer dreaming dreams dredge dress dressed dresses dressing drew dried dries drift drifting drifts
  drills drink drinker drinking drinks drip dripping drips driven driver drivers drives driving drone drones droopy drop
  droplets dropped dropping drops drove droves drow drown drowned drowning drug drugs druid druidic druids drum drums
  drunk drunkard drunken drunkenly dry dryad dryads drying dual dubbed duchy duck ducks ducts dude duel dueling duelists
  duels duergar dug duke dull duller dumbfounded dummies dump dungeon dungeons duplicate duplicated duplicates
  duplicating durability durable duration durations dusk dust dusting dusty duties duty dwarf dwarven dwarves dwarvish
  dwell dweller dwellers dwelling dwellings dwells dye dying dynamic dynamics dynastic dynasty eachother eager eagerly
  eagerness eagle eagles ear earlier earliest earn earned earning earns ears earthly earthquake earthquakes earthy ease
  eases easier easily eastern easternmost eastward eaten eater eating eats eavesdrop ebb ebbs ebony eccentric echelons
  echo echoed echoes echoing echolocation eclectic eclipsed eclipses ecological ecology economics economies economy
  ecosystem ecosystems edge edged edges edgy edible edicts edifice edit edited edition editor edits educate educated
  educational eerie eerily effective effectively effectiveness effects efficiency efficient efficiently effort
  effortlessly efforts egg eggs eggshell ego egos egress eighteen ejected ejections eke elaborate elapse elapsed elbow
  elder elderly elders eldest eldritch elect elected electric electrical electricity electrum elects elegance elegant
  element elemental elementals elements elephant elephantine elephants elevate elevated elevating elevation elevator
  eleven eleventh elf elicit eliciting eligible eliminate eliminated eliminates eliminating elimination elit elite
  elites elixir elk ellipsoid elongated eloquence eloquent elsewhere elusive elven elves elvish emanate emanates
  emanating embankment embark embarked embarking embarks embed embedded embeds embellished embellishments embers
  emblazoned emblem embodies embodiment embodiments embody embodying embossed embrace embraced embracing embroidered
  embroidery embroiled emerald emerge emerged emergence emergencies emergency emerges emerging emissaries emit emits
  emitting emotion emotional emotions empathetic empathy emperors emphasis emphasize emphasized emphasizes emphasizing
  empire empires employ employed employee employer employers employing employment employs empower empowering empowers
  empties emptiness empty emptying emulate emulating enable enabled enables enact enacted enamored encampment
  encampments encapsulate encased enchant enchanted enchanters enchanting enchantment enchantments enchants encircle
  encircled encircling enclaves enclosed encloses encoded encompass encompassed encompasses encounter encountered
  encountering encounters encourage encouraged encouragement encourages encouraging encroaching encroachment encrusted
  encrypted encumbered encumbrance endangered endeavor endeavors ended ending endings endless endlessly endorsement ends
  endurance endure endured endures enduring enemies enemy energetic energies enervating enfold enforce enforced
  enforcement enforcer enforcers enforcing engage engaged engagement engagements engages engaging engine engineer
  engineered engineering engineers engines engraved engraving engravings engulf engulfed engulfing engulfs enhance
  enhanced enhancement enhancements enhances enhancing enigmatic enjoyable enjoyed enjoying enjoyment enjoys enlarge
  enlarged enlightenment enlisted enmity enormous enraged enrich enriched enslaved enslavement ensnare ensnared ensnares
  ensue ensued ensues ensuing ensure ensured ensures ensuring ent entailed entangle entangled entanglement entangling
  enter entered entering enters entertain entertainer entertainers entertaining entertainment enthrall enthralled
  enthusiasm enthusiast enthusiastic entirely entirety entities entitled entity entombed entourage entrance entrances
  entreating entrenched entries entrusted entry entryway entwined envelop envelope enveloped envelops envied environment
  environmental environments envisioned envoy envy enzymes eons ephemeral epic epicenter episode episodes equal equality
  equally equals equilibrium equip equipment equipped equitable equivalent era eradicate eras erase erased erases
  erasing erect erected erinyes errant erratic error errors erupt erupted erupting eruption erupts escalate escalated
  escalates escalating escape escaped escapes escaping escort escorted escorts esoteric espionage essence essential
  essentially est establish established establishes establishing establishment estate estates esteemed estimated
  estimates estranged etched eternal eternally eternity ether ethereal ethical ethically ethics ethnic ethos etiquette
  ettin evacuate evacuating evacuation evade evades evading evaporate evasion evasive evening evenings evenly eventful
  eventual eventually everlasting everybody everyday everyones everywhere evicted evidenced evident evil evildoer evils
  evocation evoke evolution evolve evolved evolves exact exacting exaggerated exalted exam examination examine examined
  examines examining examples excavate excavated excavation excavator exceed exceeded exceeding exceedingly exceeds
  excel excelled excellence excellent excels exception exceptional exceptionally exceptions excess excessive exchange
  exchanged exchanges excited excitedly excitement exciting exclaims exclude excluded excluding exclusion exclusive
  exclusively excommunicated excruciating excuse execute executed executes executing execution executioner exemplify
  exercise exercises exert exerted exerting exertion exhalation exhale exhales exhaust exhausted exhaustion exhibit
  exhibits exile exiled exiles exist existance existed existence existential existing exists exit exited exiting exits
  exorcist exotic expand expanded expanding expands expanse expanses expansion expansive expansively expectation
  expectations expected expecting expects expedition expeditions expel expelled expels expend expendable expended
  expending expends expense expenses expensive experienced experiences experiencing experiment experimental
  experimentation experimented experimenting experiments expert expertise expertly experts expired expires explain
  explained explaining explains explanation explanatory explicit explicitly explode exploded explodes exploding exploit
  exploitation exploited exploiting exploits exploration explore explored explorer explorers explores exploring
  explosion explosions explosive explosives exponentially export exports expose exposed exposes exposing exposure
  express expressed expresses expressing expression expressions exquisite extend extended extending extends extension
  extensive extent extents exterior exterminate external extinct extinguish extinguished extinguishes extort extortion
  extra extract extracted extraction extracts extradimensional extraordinarily extraordinary extravagant extreme
  extremely extremes extrude exude exudes eyeball eyebrows eyed eyelash eyelids eyepatch fabled fabric fabricate
  fabricated fabrication fabrics facade faced faces facets facial facilitate facilitated facilities facility facing
  facsimile faction factions factor factories factors factory facts faculties faculty fade faded fades fading fae faerie
  fail failed failing fails failure failures faint faintly fair fairly fairness fairy faith faithful faiths fake falcon
  fallen fallible falling fallout falls false falter falteringly fame famed familial familiar familiarity families
  famine famous famously fan fanatic fanatical fanciful fancy fanfare fang fangs fantastic fantastical fantasy farce
  fare fared farewell farm farmer farmers farmhands farming farmland farmlands farms farther farthest fascinated
  fascinating fascination fashion fashionable fashioned fashions fasten fastened faster fastest fat fatal fatally fate
  fated fateful fates fathers fatigue fault fauna favor favorable favored favorite favoritism favors favour favoured fay
  fealty fear feared fearful fearless fears fearsome feast feasted feasting feasts feat feather feathers feats feature
  featureless features featuring fed fee feed feedback feeding feeds feelings feels fees feet feint feldspar feline fell
  felled felling fellow fellows fence fend fending feral ferocious ferocity ferret ferrous ferryman fertile fertility
  fervent fervently fervor fester festering festival festivals festivities festooned fetch fetching feud feudal feuding
  fever feverish fewer fey fiber fickle fiction fields fiend fiendish fiends fierce fiercely fiercer fiercest fiery
  fifteen fifth fifty fighter fighters fighting fights figurative figured figures figurine figuring file filed files
  filigree filings fill filled filling fills filters filth filthy finale finality finding findings finds finely finer
  finesse finest finger fingernail fingernails fingers fingertips finish finished finishes finishing finite firearm
  firearms fireball firebolt fired firefly firelight firepit fireplace firepower fires firewood fireworks firing firm
  firmly firsthand fish fisher fisherman fishermen fishers fishing fissure fissures fist fists fit fitness fits fitted
  fitting fix fixed fixes fixing fixture fixtures fjords flagon flags flagship flagstone flail flair flairs flamboyant
  flame flames flamethrower flaming flammable flanged flank flanked flanking flanks flap flapping flare flared flares
  flash flashback flashed flashes flashing flask flasks flat flats flatten flattened flattery flaunting flavor flavors
  flaw flawed flawless flaws flax flayer flayers fled fledgling flee fleece fleeing flees fleet fleeting flesh fleshy
  flew flexibility flexible flick flicker flickered flickering flickers flies flight flightless flights flinch flinches
  flint flip flipped flips flirt flirts flit float floated floating floats flock flood flooded flooding floods floor
  floorboards floors flophouse flora floral flour flourish flourished flourishes flourishing flow flower flowers flowing
  flows fluffy fluid fluidity fluids fluke flung flurry flush flute flutter fluttering fly flying focal focused focuses
  focusing foe foes fog foggy fogs foil foiled foils fold folded folder folders folding folds foliage folk folklore
  folks follower followers follows folly fond font fonts foods fool foolish fools foot foothills foothold footing
  footprint footprints footstep footsteps footwear forage foraging foray forbid forbidden forced forceful forcefully
  forces forcibly forcing forearms forebears foreboding forefront forego forehead foreigners foremost foreseeable
  foreshadowed foreshadowing foresight forest forested forester forests foretold forever forewarned forge forged
  forgeries forgery forges forgets forgetting forging forgive forgiveness forgo forgoes forgot forgotten fork forked
  forks formal formality formally format formation formations formative formats formatted formatting formed formerly
  formidable forming formless forms formula formulate formulates forrest fort forth forthcoming fortification fortified
  fortify fortress fortresses fortunate fortune fortunes forum foster fostered fostering fosters fought foul foulest
  foundation foundations founded founder founders founding foundries foundry fountain fountains fours fourth fox foyer
  fraction fracture fractured fragile fragment fragmented fragments fragrant frail frailty frame framed frames framework
  framing frantically fraught fray frayed freaked freaking freebooters freed freedom freedoms freeing freely frees
  freestanding freeze freezes freezing frenzied frenzy frequency frequent frequented frequently frequents frescoes fresh
  freshly freshwater friendly friendship friendships frighten frightened frightening frightens frigid frills fringes
  frizzled frog frontier frontiers frontline frontlines fronts frost frostbite frosty frowned frowns froze frozen
  frugally fruit fruits frustrated frustration frying fucked fuel fueled fueling fuels fugitive fulfill fulfilled
  fulfilling fully fumbles fumes function functional functionality functionally functioned functioning functions fund
  fundamental fundamentally funded funding funds funeral fungal fungi fungus funnier fur furious furnace furnished
  furnishings furniture furred furs furthering furthest fury fuse fused fuses fusillade fusing fusion futile futility
  futures fuzzy gadgets gagged gain gained gainful gaining gains gala galaxy gale gallery gallon gallons gallop gallows
  galvanized gambit gamble gambler gamblers gambling gameplay gaming gang gangs gap gaping gaps garage garb garbage
  garden gardener gardens gargantuan gargoyle gargoyles garment garments garner garnered garnering garnet garrison
  gaseous gases gash gashes gasp gasped gasps gate gated gatehouse gatekeeper gates gateway gather gathered gathering
  gatherings gathers gauntlet gauntlets gauze gay gaze gazed gazes gazing gear gears geese gelatinous gem gems gemstone
  gemstones gender generalizations generally generals generate generated generates generating generation generational
  generations generator generic generosity generous genesis genetically genie genies genius genocide gentle gentler
  gently genuine genuinely geographic geographical geographically geography geometric geometry geopolitical
  gesticulation gesture gestures geyser ghast ghastly ghost ghostly ghosts ghoul ghouls giant giants gibbering gibberish
  gift gifted gifting gifts gigantic gilded gills ginger girlfriend github givers glacial glacier glaciers glad glade
  glades gladiator gladiators gladly glaive glance glances glancing glands glass glasses gleam gleaming gleams gleaned
  gleaning glide glides glimmer glimmerings glimmers glimpse glimpsed glimpses glint glints glisten glistening
  glittering glob global globe gloom gloomy glorious glory glove gloves glow glowed glowing glows glowworm glue glued
  glyph glyphs gnarled gnawed gnawing gnoll gnolls gnome gnomes gnomish goads goals goat goats goblet goblin goblins
  goddess goddesses godhood godlike godly gods goggles goings golden golem golems goliath goo goodbye goodbyes goodness
  goods goodwill goon goons goose gore gorge gorgon gorilla gossip goth gothic gotta gotten gout govern governance
  governed governing governmental governments governors governs grab grabbed grabbing grabs grace graceful gracefully
  graces graciously grade gradual gradually graduates graduation graffiti grafted grain grains grammar grand grandeur
  grandfather grandiose grandmother grandparents granite grant granted granting grants grapes graph grapple grappled
  grappler grapples grappling grasp grasped grasping grasps grass grasses grasslands grassroots grassy grate grateful
  grating gratitude grave gravel gravely graves gravestones graveyard gravity gray grays grazing grease greater greatest
  greatly greatness greatsword greaves greed greedy greenery greenhouse greenish greet greeted greeting greets grenade
  grew grey grid grief grievance grievances grieving grievous grievously griffon grim grime grimlock grimoire grimy grin
  grind grinding grinned grinning grins grip gripping grips grisly grit gritty grizzled grizzly groaning groans groomed
  groove gross grotesque grotto grounded grounds grouped grovel groves grow growing growl growls grown grows grudge
  grudges grudging grudgingly grueling gruesome gruff grumbles grumpy guano guarantee guarantees guard guarded guardian
  guardians guardianship guarding guards guardsman guerrilla guessed guessing guest guests guidance guide guided
  guidelines guides guiding guild guilds guilt guilty guise gulf gulls gully gum gun guns gunshot gushes gust gut
  guttural habit habits hack hackers hacks haft hafts hag haggling hags hail hailed hails haired hairless hairs hairy
  halberds halfling halflings halfway hall hallow halls hallucinations hallucinogenic hallway hallways halo halt halted
  halve halved halves hamlet hammer hammering hammers hammocks hampered handaxe handaxes handed handful handheld
  handholds handing handkerchief handle handled handles handling handsome handsomely handy hang hanged hanging hangs
  haphazard hapless happening happenings happens happily happiness harassing harbinger harbor harbors harden hardened
  hardens harder hardest hardiest hardiness hardly hardship hardships hardware hardworking hardy harm harmed harmful
  harming harmless harmlessly harmonious harmony harms harness harnessed harnesses harnessing harp harpies harpoon harpy
  harrowing harsh harvest harvested harvesting harvests hassle haste hasten hastily hasty hat hatch hatched hatches
  hatching hatchlings hated hates hatred hats haughty haul hauled hauling hauls haunt haunted haunting hauntingly haunts
  haven havent haversack havoc hawk hawks hazard hazardous hazards haze hazel hazy headband headed header headers
  heading headmaster headquarters heads headwear heal healed healer healers healing heals healthy heap heaps hearing
  hearings hears heartbeat heartbeats heartfelt hearth heartland heartlands hearts hearty heat heated heath heaved
  heaven heavenly heavens heaves heavier heaviest heavily heavy hedge hedges hedging heed heeded heel heels hefty height
  heightened heights heinous heir heirloom heirs heist helicopter hellish hello helm helmet helmets helms helped helper
  helpful helpfully helping helpless helps hemisphere hemispherical hemp hempen hen herald heralded herb herbal
  herbalism herbalist herbalists herbs herd herders herds hereby hereditary heresy heretic heretical heretics heritage
  hermit hermits hero heroes heroic heroism hers herself hes hesitant hesitate hesitated hesitation hewn hex hexed hexes
  hibernation hid hidden hide hideous hideout hides hiding hierarchical hierarchies hierarchy highest highlands
  highlight highlighted highlighting highlights highly highwaymen hijinks hike hilarious hilariously hill hills hillside
  hillsides hilltop hilly hilt hin hind hinder hindered hinders hindrance hinges hint hinted hinting hints hip
  hippogriff hips hire hired hirelings hires hiring hiss hissed hisses hissing historical historically histories
  hitpoints hits hitting hive hivemind hoard hoarded hoarding hoards hobgoblin hobgoblins hoist holder holding holdings
  holds hole holed holes holidays hollow holly holy homebrew homeland homelands homeless homepage homes homespun
  homestead hometown homunculus hone honed honest honesty honey honeycomb honing honor honorable honorary honored honour
  hood hooded hoods hook hooked hooks hooves hoped hopeful hopefully hopeless hopelessly hopes hoping horde hordes
  horizon horizons horizontal horizontally horn horned horns horrible horrid horrific horrified horrifying horror
  horrors horse horsefly horses horseshoes hos hospitable hospitality host hostage hosted hostile hostilities hostility
  hosts hotspot hotter hound hounds housed household houses housing hovels hover hovering hovers howling howls href hte
  https hub hubris huddled huddles hue hues hug hugs hulk hulking hulks hull hum humanitarian humanity humanlike
  humanoid humanoids humans humble humbly humid humidity humiliated humiliation humility hummed humming hummingbird
  humor hums hundred hundreds hung hunger hungover hungry hunt hunted hunter hunters hunting hunts hurl hurled hurling
  hurls hurried hurriedly hurries hurry hurt hurtles hurtling hurts hushed husk husks hut huts hybrid hybrids hydra
  hyena hymns hypocrisy icebergs icey ichor icon iconic icons icy ideal ideally ideals ideas identical identifiable
  identification identified identifies identify identifying identities identity ideological ideologies ideology idiot
  idol idyllic ignite ignited ignites igniting ignoble ignorance ignorant ignore ignored ignores ignoring ill illegal
  illicit illness illnesses illogical illuminate illuminated illuminates illuminating illumination illusion illusionary
  illusions illusory illustrate illustration illustrations image imagery images imaginary imagination imaginative
  imagine imagined imagines imagining imbue imbued imbues imitations immaculate immeasurable immediate immediately
  immediatly immemorial immense immensely immersed immersive immigrated imminent immobile immortal immortality immortals
  immovable immune immunity imp impact impacted impactful impacting impacts impairments impairs impaled impaling
  impassable impatient impeccable impede impedes impending impenetrable impenitent imperceptible imperial impersonating
  impervious implacable implant implanting implement implementation implements implications implied implies implodes
  imply import importance importantly impose imposed imposes imposing impossible impossibly impoverished impress
  impressed impression impressive imprinted imprisoned imprisonment impromptu improperly improve improved improvements
  improves improving improvisation improvise improvised improvising imps impulsive impurities inability inactive
  inadequacies inadequacy inadequate inadvertently inanimate inappropriate inborn inbreeding incandescent incantation
  incantations incapable incapacitate incapacitated incarnate incarnation incarnations incendiary incense inception
  incessant inch inches incident incidental incidents incinerate incinerated inciting inclination inclinations inclined
  inclines includes inclusion inclusive incoherently income incoming incompetent incomplete incomprehensible
  incomprehension inconceivable inconsistencies inconsistent inconspicuous inconvenient incorporate incorporated
  incorporating incorporeal incorrect incorrectly increased increases increasing increasingly incredible incredibly
  increments incubate incubus incur incurring incursion indeed indefinite indefinitely indelible indent independence
  independent independently indestructible index indicate indicated indicates indicating indication indicator indicators
  indifference indifferent indigenous indirect indirectly indiscriminate indiscriminately indistinct indistinguishable
  individualistic individually individuals indomitable indoor induces inducted indulge indulgence industrial
  industrialization industrialized industries industrious industriousness ineffective inept ineptitude inequality inert
  inescapable inevitability inevitable inevitably inexorable inexorably inexperience inexperienced inexplicable
  inexplicably infamous infamy infancy infant infantry infect infected infecting infection infectious infer inferior
  infernal inferno infest infested infesting infighting infiltrate infiltrated infiltrating infiltration infiltrator
  infiltrators infinite infinitely infinity inflict inflicted inflicting inflicts influence influenced influences
  influencing influential influx info inform informal informant informative informed informing informs infrastructure
  infuse infused infuses infusion ingenious ingenuity ingested ingests ingrained ingredient ingredients inhabit
  inhabitants inhabited inhabiting inhabits inhaled inhales inherent inherently inherit inheritance inherited inherits
  inhospitable inhumane initial initially initials initiate initiated initiates initiative injure injured injures
  injuries injury injustice ink inks inky inlaid inland inlay inn innate innately inner innermost innkeeper innocence
  innocent innocuous innovation innovative inns inorganic input inquire inquiries inquisitive inquisitor insane insanity
  insatiable inscribe inscribed inscribes inscription inscriptions inscrutable insect insectoid insects insecure
  insecurities insert inserting insidious insight insightful insights insignia insignias insignificant insinuated insist
  insisted insistence insists inspect inspected inspecting inspection inspectors inspects inspiration inspire inspired
  inspires inspiring instability install installation installed installing installs instance instances instant
  instantaneous instantaneously instantly instill instilled instinct instinctive instinctively instincts institution
  institutional institutions instruct instructed instruction instructions instructor instructs instrument instrumental
  instruments insufferable insufficient insular insult insulting insults insurance insurmountable intact intangible
  intangibles integral integrate integrated integrates integration integrity intel intellect intellectual intelligence
  intelligent intelligible intend intended intends intense intensified intensifies intensify intensifying intensity
  intensive intent intention intentional intentionally intentions intently inter interact interacted interacting
  interaction interactions interacts interbreed interbreeding intercept interconnected interdimensional interested
  interests interface interfere interference interferes interfering interior interlocking interlocks interlopers
  interlude intermediaries intermediary internal interplanar interposes interpret interpretation interpretations
  interpreted interpreting interred interrogate interrogated interrogating interrogation interrupt interrupted
  interruption interrupts intersection intersects intertwine intertwined interval intervals intervene intervened
  intervenes intervening intervention interview interviews interwoven intimate intimately intimidate intimidating
  intimidation intolerance intonations intrepid intricacies intricate intricately intrigue intrigued intriguing
  introduce introduced introduces introducing introduction introductions introspection intruder intruders intrusion
  intuit intuition intuitive invade invaded invading invaluable invasion invasions invasive invented invention
  inventions inventive inventiveness inventor inventors inventory inverted invest invested investigate investigated
  investigates investigating investigation investigations investigative investigators investment invincible invis
  invisibility invisible invisibly invitation invitations invite invited invites inviting invocation invocations invoke
  invoked invokes involve involvement involves involving inward ipsum ire iridescence iridescent iris iron ironic
  irregular irrelevant irreparable irretrievably irrevocably irritated islanders islands isles isnt isolated isolation
  issued issuing itching item items iteration ivory jacinth jack jackal jacket jade jagged jail jar jars javelin
  javelins jaw jaws jay jealous jealousy jellies jelly jerky jester jests jets jewel jeweled jeweler jewelers jewelry
  jewels jobs joined joining joins joint joints joke jokes jolts journal journalist journals journey journeyed journeys
  jovial joy joyful joys judge judgement judges judging judgment judgments juice jumbled jump jumped jumping jumps
  jungle jungles junior jurisdiction justice justified justifies justify justifying kama kangaroo keen keenness keeper
  keepers keeping keeps keepsake keg kegs kelp kernels keyed keyhole keys keystone kick kicked kicking kicks kid kidnap
  kidnapped kidnapping kidney killer killers killing kills kiln kin kinda kindle kindly kindness kindred kinds kingdom
  kingdoms kings kinship kiss kissed kisses kit kitchen kits kitten knack knee kneeling kneels knees knelt knife knight
  knights knit knits knitting knives knock knocked knocker knocking knocks knot knots knotted knowing knowingly
  knowledge knowledgeable knuckles kobold kobolds kraken lab label labeled labelled labor laboratories laboratory
  laborers labyrinth labyrinthine lace laced lack lacked lackeys lacking lacks ladder laden ladies lady laid lair lairs
  lake lakes lamia lamp lamps lance lancer lances landed landfall landing landmark landmarks landmass lands landscape
  landscapes lanes languages lanky lantern lanterns lap larcenous largely larger largest laser lasers lash lashes lasted
  lasting lasts latch latches lateen lately latency latent latest latitude latter lauded laugh laughing laughs laughter
  launch launched launches launching lava lavender lavish lawful lawn laws lay layer layered layers laying layout lays
  lazily lazuli lazy leader leaders leadership leads leaf leak leaking leaks leaky lean leans leap leaping leaps leapt
  learned learning learns lease leather leathery leaves leaving lecture lectures ledge ledger ledges leftover leftovers
  leg legacy legally legend legendary legends legerdemain leggings legible legion legions legitimacy legitimate
  legitimately legs legume leisure lend lends length lengthens lengths lens lenses lent les lesser lesson lessons lest
  lethal lethargy lets letter letters letting leveled leveling levels lever leverage leveraged leveraging levers
  levitate levitates levity liability liberate liberated liberation liberty librarian libraries library license licensed
  lich licking licorice lid lie lied lies lieutenants lifeblood lifeforce lifeless lifelike lifeline lifespan lifespans
  lifestyle lifestyles lifetime lift lifted lifting lifts lightens lightfoot lighthearted lighting lightless lightly
  lightning lights lightweight liked likelihood likened likeness likes liking limb limbs lime limit limitations
  limitless limits limp lineage lineages lined linen lines linger lingered lingering lingers lining link linked linking
  links lion lions lip lips liqour liquid liquids liquor listed listeners listening listens listing lists lit literacy
  literal literally literary literature lithe litter littered lived livelihood lively livestock lizard lizards load
  loaded loading loads loaf loath loathed lobby lobster locale locales locally locals locate located locates locating
  location locations lock lockdown locked locket locking locks locomotion locusts lodestone lodestones lodge lodged
  lodging lodgings loftiest log loggers logging logic logical logically logistics logo logs lone lonely loner longboats
  longbow longest longhouse longing longingly longs longship longstanding longsword longtime lookout loom looming looms
  loop looping loose loosely looser looses loosing loot looted looting lop lords lore loser loses losing losses lots
  loud louder loudest loudly lovely lover lovers loves loving lowered lowers lowest lowly loyal loyalist loyalists
  loyally loyalties loyalty luck lucky lucrative luggage lullaby lumber luminescence luminescent luminous lump lunar
  lunatic lunch lunge lunged lunges lunging lungs lure lured lures luring lurk lurked lurking lurks lush lust lute
  luxuries luxurious luxury lvl lycanthropes lycanthropic lycanthropy lying mac macabre mace machinations machine
  machinery machines mad maddened maddening madness maelstrom mafia mage magenta mages maggots magic magical magically
  magicians magicks magics magistrates magma magnetic magnificent magnified magnifying magnitude mahogany maid maiden
  mail mainland mainly maintain maintained maintaining maintains maintenance majestic majestically majesty majority
  maker makeshift makeup malady malcontents male malevolence malevolent malice malicious malignant mallet malnourished
  mammoth mana manacles manage managed manager manages managing mandate mandated mandatory mane maneuver maneuverability
  maneuvering maneuvers manhole manic manifest manifestation manifestations manifested manifesting manifests manipulate
  manipulated manipulates manipulating manipulation manipulations manipulative manipulator manned manner mannerisms
  manning manor mans mansion manticore mantle manufacture manufactured manufacturing map mapped mapping maps marauding
  marble marbled marched marches marching margin margins maritime markdown marked markers marketplace markets marking
  markings marks marred marriage marriages marrow marry martial martyr marvel marvels mascot mask masked masks masonry
  mass massacre masses massive mast master mastered masterful mastering mastermind masterpiece masters masterwork
  mastery mastiff matched matches matching mate material materialize materials mates mating matrix matron matte matted
  matters mature matured matures maturity maul mausoleum mausoleums maw max maximize maximized maximum mayor maze mead
  meadow meadows meager meal meals meander meaning meaningful meaningless meanings meant meantime measure measured
  measures measuring meat meaty mech mechanic mechanical mechanics mechanism mechanisms medallion medals meddling
  mediation mediator medic medicinal medicine medieval meditate meditating meditation meditative medium mediums medusa
  meetings meets mega meld melds melee melodic melodies melody melt melted melting melts membership membranes memorable
  memories memorization memorizing memory menace menacing mend mended mending mends menial mental mentally mention
  mentioned mentioning mentions mentor mentored mentors menu menus mercantile mercenaries mercenary merchandise merchant
  merchants merciful merciless mercilessly mercury mercy mere merely merfolk merge merged merges merriment merrow merry
  mesh mesmerizing mess messages messed messenger messengers messing messy metal metallic metallurgy metals metalwork
  metamorphosis metaphorical metaphysical mete meteor meteorite meteors methane method methodically methods meticulous
  meticulously metropolis metropolitan mettle miasma mica microcosm mid midair midday midden middleman middlemen
  midnight midsize midst midway mightiest mighty migrate migrated migration mild mile milestone militant militaristic
  militia militias milky mill millenia millennia millennium milling millions mimic mimicry mimics minded mindful minding
  minds mined miner mineral minerals miners mines mineshaft mingle mingled mingles mingling mini miniature minimal
  minimalist minimize minimum mining minion minions minor minorities minority minotaur minotaurs minstrels minus minute
  minutiae miracle miracles miraculously mirror mirrored mirrors mirth misadventures mischief mischievous misdirection
  miserably misery misfires misfortune misguided mishap mishaps misinformation mislead misleading mismatched missed
  misses misshapen missile mission missions missle misstep mist mistake mistaken mistakes mistletoe mistreated mistress
  mistrust mists misty misunderstanding misunderstandings misunderstood mithril mitigate mix mixed mixes mixing mixture
  moan moat mob mobile mobility mockery mocks mode models moderate modes modest modestly modification modifications
  modified modifier modifiers modify modifying module moisture molasses mold molded molds mole molten momentarily
  momentary moments momentum monarch monarchs monarchy monasteries monastery monastic moniker monikers monitor monitored
  monitoring monk monks monologue monopoly monotonous monster monsters monstrosities monstrosity monstrous montage
  monthly monument monumental monuments mood moon moonbeam moonlight moonlit moons moonstone moor moors moose moral
  morale morality morally morals morbid mornings morningstar morph morphed morphs morsel mortal mortality mortally
  mortals mortar mosaic moss mostly mote motes moth motherhood mothers motif motifs motion motionless motivated
  motivates motivation motivations motives mottled mound mount mountain mountaineers mountainous mountains mountainside
  mounted mounting mounts mourn mourned mournful mourning mouse moustache mouth mouths movement movements moves movies
  muck mucus mud muddled muddy muffled mug mugs mule multiclass multicolored multiple multiplied multiply multiplying
  multitude multiverse mumbles mummies mummy mundane murder murdered murderers murders murky murmur murmured murmuring
  murmurs muscle muscles muscular museum mushroom mushrooms musical musician musicians musket mustache muster mutated
  mutating mutation mute muted mutilated mutter muttering mutters mutual mutually myriad mysteries mysterious
  mysteriously mystery mystic mystical mystically mystics mystique myth mythic mythical mythology myths naga nail nails
  naked named nameless names namesake naming narrative narrow narrowing narrowly nasal nascent nastier nasty nat nation
  nations native natives naturally nature naught nausea nautical naval navigate navigated navigates navigating
  navigation navigator navigators navy nearby nearest nearing nears neatly necessarily necessary necessities necessity
  neck necklace necks necromancer necromancers necromancy necromantic necrotic nectar needing needle needles needless
  nefarious negated negates negative neglect negligible negotiate negotiated negotiating negotiation negotiations
  negotiator neighbor neighborhood neighborhoods neighboring neighbors neighbouring neither nemesis neon nerd nerve
  nerves nervous nervously nest nested nestled nests net nets netting networks neutral neutrality neutralize neutralized
  neutralizes neutralizing nevertheless newborn newcomer newcomers newer newest newfound newly newspaper nexus nicely
  nicer nicest niche nickname nicks nightfall nightly nightmare nightmares nights nighttime nihilistic nimble nimbleness
  nimbly nine ninth nobility noble nobleman nobles nobody nock nocks nocturnal nod nodded node nodes nods noise noises
  nomadic nominal nominally none nonetheless nonhuman nonliving nonsense nonsensical nook noon nor norm normally norms
  northeast northeastern northern northernmost northward northwards northwest northwestern nose nostrils notable notably
  notation notebook noted notes nothingness notice noticeable noticeably noticed notices noticing notification noting
  notion notions notoriety notorious noun nourish nourishing nourishment novel novice nowhere noxious npc npcs nudge
  nuisance nullify numbered numbers numerous nunchaku nursery nurture nurtured nurtures nurturing nut nuts oak oar oars
  oasis oath oaths obedience obedient obelisk obey obeyed obeying obeys object objective objectives objects obligated
  obligation obligations obliged obliges obliterated obliterates obliterating oblivion oblivious obscure obscured
  obscures obscuring obscurity observable observances observant observation observations observatory observe observed
  observer observers observes observing obsessed obsession obsessive obsessively obsidian obstacle obstacles obstruct
  obstruction obtain obtained obtaining obvious obviously occasion occasional occasionally occasions occult occupant
  occupants occupation occupied occupies occupy occupying occur occurred occurrence occurrences occurring occurs ocean
  oceanic oceans octopus odd oddly odds odor offal offended offends offense offenses offensive offered offering
  offerings offers officers offices officially officials officiate offset offshoot offshore offspring ofthe ogre ogres
  oils oily ointment older oldest olfactory olive omen omens ominous ominously omits omniscient oncoming oneself ongoing
  oni onion onions onset onslaught onto onward onyx ooze oozes opal opalescent opals opaque opened opening openings
  openly openness opens operate operated operates operating operation operational operations operatives opinion opponent
  opponents opportune opportunistic opportunities opportunity oppose opposed opposes opposing opposite opposition
  oppress oppressed oppression oppressive oppressors ops opt optimism optimistic optimists optimized option optional
  options opts opulence opulent oral orange oration orb orbit orbital orbits orbs orc orchestrated orchestrates
  orchestrating orcish orcs ordained ordeal ordered ordering orderly orders ordinarily ordinary ores org organ organic
  organisation organisations organization organizations organize organized organizer organizes organizing organs orient
  orientation orifice origin originally originate originated originates originating origins ornamental ornate ornately
  orphan orphanage orphaned orphans ostracized otherwise otherworldly otters ought ounce ours ourselves ousted outage
  outbreak outcasts outcome outcomes outcropping outcrops outdoor outdoors outer outfit outfits outfitted outgoing
  outlander outlawed outlet outline outlined outlines outlying outmaneuver outmatched outnumbered outpost outposts
  output outrage outraged outright outsider outsiders outskirts outsmarted outstanding outstretched outward outwardly
  oval oven overall overarching overbearing overboard overcoat overcome overcomes overcoming overflowing overgrown
  overgrowth overhaul overhead overhear overhears overjoyed overland overlap overlapping overlaps overloaded overloads
  overlook overlooked overlooking overlooks overnight overpower overpowered overpowering overridden override overriding
  overrun oversaw oversee overseeing overseer oversees oversight oversized overt overtake overtaken overthrow
  overthrowing overturned overview overwhelm overwhelmed overwhelming ovoid owe owed owes owing owl owlbear owls owned
  owner owners ownership owning owns oxen oxygen pace paces pacing pack package packages packed packet packing packs
  pact pacts padded padding padlock pads pages painful painfully pains painstakingly paint painted painter painters
  painting paintings pair paired pairs palace paladin paladins palate pale paler palm palpable pan panel panels panes
  panic panicked panics pantheon pantheons panther pantry pants papers paperwork parade paradise paradox paragraph
  parallel paralysis paralyze paralyzed paralyzing parameters paramount paranoia paranoid paraphernalia parasite parcel
  parchment parchments parent parentheses parenthetical parenting parish parley parole partake partakes partaking parted
  partial partially participant participants participate participated participates participating participation particles
  particularly parties parting partly partner partners partnership partying passage passages passageway passageways
  passed passengers passerby passes passing passion passionate passions passive password paste pastoral pastries
  pastures patch patched patches patching patchwork paternal path paths pathway pathways patience patient patients
  patriarch patrol patrolled patrolling patrols patron patronage patroness patrons pats pattern patterns pause pauses
  paved paw pawn pawns paws paying payment payments pays peaceful peacefully peacock peak peaks pear pearl pearls pearly
  peasant peasantry peasants pebble pebbles peculiar pedestal pedigree peek peer peered peering peers pegasi pegasus
  pellet pelt pelts pen penalize penalties penalty penchant pendant penetrate penetrating penguins peninsula penitence
  pens pentagram peoples pepper perceivable perceive perceived perceives perceiving percentage percentile perceptible
  perception perceptions perceptive perceptiveness perch perched perches perennial perfecting perfection perfectly
  perform performances performed performers performing performs perfume peril perilous perilously perils perimeter
  periodically periods perish perished perishing perks permanent permanently permeate permeated permeates permission
  permits permitted perpendicular perpetual perpetually perpetuate perpetuating perplexed perseverance persevered
  persist persisted persistence persistent persists persona personalities personality personalized personally personnel
  persons perspective persuade persuaded persuading persuasion persuasively pertaining pertains pervasive pestle pests
  pet petals petition petitions petrification petrified petrifying pets petting petty pew pews phantasmal phantom phase
  phased phases phenomena phenomenon philanthropy philosophers philosophical philosophies philosophy philter phoenix
  phosphorescent phosphorus photo photos phrase phrases phylactery physical physically physique pickaxe picked picking
  pickled pickpocket pickpocketed pickpocketing picks pickup pictures pie pieces pierce pierced pierces piercing
  piercings pies piety pig pigeon pigment pigments pike pile piles pilgrimage pilgrims piling pillaged pillar pillars
  pilot piloting pilots pin pincer pincers pinch pinched pine pines ping pink pinnacle pinned pinpoint pins pioneers
  pious pipe pipes piqued pirate pirates piss pissed pit pitch pitcher pitfalls pitons pits pitting pity pivotal pivoted
  pixie pixies placed placement placing plague plagued plagues plain plainly plains planar plane planes planet planetary
  planets planks planned planning plant planted planting plants plaque plasmoid plastered plate plateau plateaus plates
  platform platforms platinum platters playable playful plays plaza plazas plead pleads pleas pleasant pleasantries
  pleased pleasing pleasure pleasures pledge pledged plentiful plenty plesiosaurus pliers plight plot plots plotting
  pluck plucked plucks plugin plume plumes plummet plummeted plummeting plummets plunder plundered plunge plunged
  plunges plunging plus pocket pockets pod poem poems poetry pointed pointing pointy poised poison poisoned poisoning
  poisonous poisons poke poker pokes poking polar pole polearms poles policies polish polished polite politely politic
  politically politician politicians politics pollen polluted polymorph polymorphs pommel pond ponds pony ponytail pool
  pools poop poorly pop popping pops populace popularity popularized populate populated populations populous porcelain
  porch poring pork port portable portal portals portcullis porthole portion portions portrait portraits portray ports
  pose posed poses posess posession posing positioned positioning positions positive positively posses possess possessed
  possesses possessing possession possessions possibilities possibility possibly posted poster posting postings postpone
  posts posture pot potatoes potency potent potentially potion potions pottery pouch pouches pound pounding pounds pour
  poured pouring pours poverty powder powdered powders poweful powered powerful powerfully powerhouse powers practical
  practicality practically practiced practices practicing practitioners pragmatic pragmatism praising pranks pray prayed
  prayer prayers praying prays preaching precarious precariously precedence precedent preceding precepts precious
  precipice precipitating precipitation precise precisely precision precursor predate predates predator predators
  predatory predecessors predefined predicament predict predictable predicting predictions predicts predominantly prefer
  preference preferred prefers prejudice prelude prematurely premise preoccupied prep preparation preparations
  preparatory prepare prepared prepares preparing prepping prerequisite prerequisites presence presentation presented
  presenting presents preservation preserve preserved preserves preserving preside presides pressed presses pressing
  pressured pressurized prestige prestigious presumably presumed pretend pretends pretense preternatural prevail
  prevailed prevailing prevails prevalent prevent prevented preventing prevention prevents previously prey preying preys
  prices pricing pride prides pried priest priestess priesthood priests primal primarily primary prime primeval
  primitive primordial prince princes princess principal principally principle principled principles printed prints
  prior priorities prioritize prioritizes prioritizing priority prism prismatic prison prisoner prisoners pristine
  privacy privateers privately privilege privileged privileges prize prized proactive probe probes probing problematic
  procedure proceed proceeded proceeds processes processing procession processions proclaimed proclaims procure procured
  prodigy produce produced producer produces producing product productive profane profess professed profession
  professionally professionals professor professors proficiencies proficiency proficient profile profit profitable
  profound profusely progenitor programmed programming programs progress progressed progresses progressing progression
  prohibition projectile projectiles projection projects prolific prolonged prominent prominently promise promised
  promises promising promote promoted promoting promotion prompted promptly prompts prone pronounced proof proofs prop
  propaganda propel propels proper properly properties prophecies prophecy prophesied prophetic proportional proportions
  proposal propose proposed proposes proposition proprietor props prospect prosperity prosperous prosthetic protect
  protected protecting protection protections protective protectively protectiveness protector protectors protects
  protest protesters protests protocol protocols prototype protrude protruding protrusions proud proudly prove proved
  proven proves providers provides providing province provinces proving provision provisional provisions provoke
  provoked provokes provoking prow prowess prowling proximity proxy pry prying pseudonym psionic psionics psyche psychic
  psychological pub publication publications publicity publicly pubs pudding puddings puddle puff pull pulled pulley
  pulleys pulling pulls pulsating pulse pulses pulsing pumping punch punches puncture punctured punish punished
  punishing punishment punishments pupil pupils puppet puppets puppies purchase purchased purchases purchasing pure
  purely purest purge purged purification purified purify purple purplish purpose purposeful purposes purring purse
  purses pursue pursued pursuers pursues pursuing pursuit pursuits purveyors push pushed pushes pushing puts putting
  puzzle puzzled puzzles puzzling pyramid pyre quadrupedal quaint qualifies qualify qualities qualms quantities quantity
  quarantine quarantined quarry quarter quarters quarterstaff quartz queen queens quell quelled quench quenched
  quenching queries quest questionable questioned questioning quests queue quick quicker quicksand quiet quieter quietly
  quill quills quilted quintessential quirks quiver quivers quo quote rabbits rabid raccoon races racial racing racism
  racist rack racks radar radiance radiant radiate radiates radiating radiation radical radium radius rag rage raged
  rages ragged raging rags raid raided raiders raiding raids rail railing rain rainbow rained raining rains rainy raise
  raised raises raising rakshasa rallied rallies rally rallying ram ramblings rambunctious ramp rampaging rampant ran
  ranch ranches random randomly randomness ranged ranger rangers ranges ranging rank ranked ranking ranks ransacked
  ransom rant rapid rapidly rapier rare rarely rarer rarity rash raspy rat rates rating rational rations rats rattling
  raucous ravaged ravages raven ravens ravine raw ray rays razed razor reach reached reaches reaching react reacted
  reacting reaction reactions reacts reader readied readies readiness reads readying reagent reagents realise realises
  realism realities reality realization realize realized realizes realizing realm realms reanimated reanimating reappear
  reappearance reappears rear reasonable reasonably reasoning reasons reassert reasserts reassurance reassured
  reassuring rebel rebellion rebellious rebels rebirth reboot reborn rebuild rebuilding rebuilds rebuilt rebuke
  recalculating recall recalls recap recaps recast recede receded receive receives receiving reception receptive
  recesses recharge recharges recharging recieve recipe recipes recipient recite recites reckless recklessly
  recklessness reckoned reclaim reclaimed reclaiming reclaims recluse reclusive recognise recognises recognition
  recognizable recognize recognized recognizes recognizing recoil recoils recollection recommend recommendation
  recommendations recommended recon reconcile reconciled reconciliation reconnaissance reconnect reconnecting reconsider
  reconstruct reconstruction reconvenes recorded recording records recount recounting recover recoverable recovered
  recovering recovers recovery recreate recruit recruited recruiting recruitment recruits rectangle rectangular
  recuperating recurring redacted redeem redemption redirect redirected reduce reduced reduces reducing reduction reed
  reef reefs reeling reels refer reference referenced references refering referred referring refers refilled refine
  refined refinement reflect reflected reflecting reflection reflective reflects reflex reflexes reflexive reform
  reformed reforms refrain refrains refresh refuge refugees refusal refuse refused refuses refusing regain regained
  regaining regains regal regard regarded regarding regardless regards regency regenerate regenerates regenerating
  regeneration regent regime regiment regiments regional regions register registered registering registers regret
  regroup regrouped regrouping regroups regrow regrown regular regularly regulars regulate regulated regulations
  regurgitate reign reigned reigning reigns reincarnated reincarnation reinforce reinforced reinforcements reinforces
  reinvented reject rejected rejection rejects rejoin relate relating relation relations relationships relative
  relatively relatives relax relaxed relay relays releases releasing relentless relentlessly relevant reliability
  reliable reliance relic relics relied relief relies relieve relieved religion religions religious reliquary reliving
  reload relocated relocation reluctance reluctant reluctantly rely relying remade remain remainder remained remaining
  remains remake remark remarkable remarkably remarks rematch remedies remedy remembered remembering remembers
  remembrance remind reminded reminder reminders reminds reminiscent remnant remnants remorse remorseless remote removal
  remove removed removes removing rename renamed rend render rendered renders rendition renewal renewed renewing renown
  renowned rent renting reopen reopened reorganized reorganizing repair repaired repairing repairs reparation repay
  repeat repeated repeatedly repeating repeats repel repelled repels repentance repercussions repertoire repertoires
  repetitive replace replaced replacement replaces replacing replay replenish replenishes replica replicate replicating
  replies reply repo reportedly reporter reporting reports reposition repository represent representation representative
  representatives represented representing represents reprieve reproducing reproduction reproductive reptilian
  repugnance repugnant repulsion repurposed reputable reputation repute request requested requesting requests require
  requirement requirements requires requiring requisite reroll rescue rescued rescues rescuing researched researcher
  researchers researches researching resemblance resemble resembles resembling resent resentment resents reservations
  reserve reserved reserves reservoir reset resets reshape reshaped reshapes reshaping reside residence residency
  resident residential residents resides residing residual resigned resilience resilient resist resistance resistant
  resisted resisting resists resolute resolution resolve resolved resolves resolving resonance resonate resonated
  resonates resort resounding resource resourceful resourcefulness resources respectability respectable respected
  respectful respectfully respective respectively respects respiration respite resplendent respond responded responding
  responds responsibilities responsibility responsible restaurant restaurants rested resting restless restlessness
  restoration restore restored restores restoring restrain restrained restraining restrains restraint restraints
  restrict restricted restriction restrictions rests resulted resulting resume resumed resumes resupply resurface
  resurgence resurgent resurrect resurrected resurrecting resurrection retain retained retaining retains retake
  retaliate retaliation retching retire retired retirement retires retrace retract retreat retreated retreating retreats
  retribution retributive retrieval retrieve retrieved retrieves retrieving returned returning returns reunion reunite
  reunited reunites reuniting reused reveal revealed revealing reveals revel revelation revelations revelry revenant
  revenge reverberates revere revered reverence reverent reverse reversed reverses reversible revert reverted reverts
  reviewed reviled revisit revitalize revival revive revived reviving revolt revolution revolutionary revolve revolving
  revulsion reward rewarded rewards rewrite rhetoric rhinoceros rhomboid rhubarb rhyme rhythm rhythmic rhythms ribbon
  ribcage ribs rich riches richest rickety rid ridden ridding riddle riddled riddles ride rider rides ridge ridiculed
  riding rife rifle rifled rift rifts rigged rigging righteous righteousness rightful righting rigid rigidity rigorous
  rind ring ringed ringing rings riot rip ripped ripping ripple ripples rips rise risen rises rising riskier risks risky
  rite rites ritual ritualistic ritually rituals rival rivalries rivalry rivals rivers riveted rivets roads roam roamed
  roaming roams roar roaring roars roasted rob robbed robbery robbing robe robed robes robot robotic roc rocked rockets
  rocking rocks rocky rod rode rodents rogue rogues roleplay roleplaying roles roll rolled rolling rolls romance roof
  roofs rooftop rooftops rooms root rooted rooting roots rope roper ropes rose roses rot rotates rotations rotted rotten
  rotting rough roughly rounded rounds route routes routine routinely routines row rowboats rowed rows royal royals
  royalty rub rubber rubbing rubbish rubble ruby ruckus rude rudely rudimentary rug rugged rugs ruin ruined ruinous
  ruins rule ruled ruler rulers rulership ruling rulings rumble rumor rumored rumors rumour rumours rune runes runic
  runners runoff runs ruptures rural ruse rush rushed rushes rushing rust rusted rustic rustle rustling rusts rusty
  ruthless ruthlessness sabotage sac sack sacred sacrifice sacrificed sacrifices sacrificial sacrificing sad saddened
  saddle sadness safeguard safeguarding safehouse safekeeping safely safer safest safety saffron sage sages sail sailed
  sailing sailor sailors sails sake salamander sale saliva salt salvage salvaged salvaging salvation salve sample
  samples samurai sanctified sanction sanctioned sanctity sanctuary sanctum sand sandbox sandwiches sandy sane sang
  sanity sank sap sapphire sarcophagi sarcophagus sat satchel sated satellite satisfaction satisfactory satisfied
  satisfies satisfy satyr satyrs sauce savage saved saves saving savings savior savory scabbard scaffold scaffolding
  scalding scale scaled scales scaling scaly scam scammed scamming scan scandal scandalous scanning scans scar scarab
  scarce scarcity scare scarecrow scarecrows scared scares scarf scarlet scarred scarring scars scary scatter scattered
  scattering scatters scavenge scavenged scavengers scenario scenarios scene scenery scenes scent scents scepter
  schedule scheduled schematics scheme schemes schism scholar scholarly scholars sciences scientific scientist
  scientists scimitar scimitars scintillating scissors sconce scope scoping scorch scorched scorching score scores scorn
  scorpion scorpions scoured scourge scours scout scouted scouting scouts scramble scrambles scrap scrape scraped
  scraping scrapped scraps scratch scratched scratches scratching scrawny scream screamed screaming screams screech
  screen screened scribbles scribe script scripted scripts scriptures scroll scrolls scrounged scruples scrutiny scry
  scrying scuffle scull sculpted sculptures scurry scuttling scythe scythes scything seafaring seafloor seafood seal
  sealable sealed sealing seals seam seamless seamlessly seams search searched searches searching searing sears seas
  seaside seasoned seasoning seasons seat seated seating seats seaweed secluded secondary seconds secrecy secret
  secretary secreted secretive secretly secrets sect sections sector sects secular secure secured securely secures
  securing sedative seduce seduced seduction seductive seed seeds seek seekers seeking seeks seemed seeming seemingly
  seep seeping seers sees seething segregated seige seismic seize seized seizes seldom select selected selection selects
  selfish selfless selflessly selflessness sell seller selling sells selves semblance semiconscious senate sender
  sending sends senior sensation sensed senses sensibilities sensing sensitive sensor sensors sensory sentence sentenced
  sentences sentience sentient sentiment sentinel sentinels sentries separate separated separately separates separation
  seperation sequence sequences sequester sere serenade serene serenity seriously seriousness sermon sermons serpent
  serpentine serpents serum servant servants serve served server servers serves serving servitude sesame session
  sessions setback setbacks sets setting settings settle settled settlement settlements settlers settles settling setup
  seventh sever severe severed severely severity severs sewer sewers sewn sexual shack shackled shackles shacks shade
  shades shadow shadowed shadows shadowy shady shaft shafts shake shaken shakes shaking shallow shaman shamans shambling
  shame shamed shameful shamrock shank shanties shape shaped shapes shapeshift shapeshifter shaping shard shards shared
  shares sharing shark sharks sharp sharpen sharpened sharpens sharper sharpest sharply shatter shattered shattering
  shatters shaved shaven shaving sheared sheath sheathe sheathed sheathing shed shedding sheds sheen sheep sheer sheet
  sheets shelf shell shells shelter shelters shelves shenanigans shield shields shift shifted shifting shifts shifty
  shimmer shimmered shimmering shimmers shine shines shining shiny ship shipment shipments shipping ships shipwreck
  shipwrecked shipyard shirt shivering shivers shock shocked shockingly shoes shone shook shoot shooting shoots shop
  shopkeep shopkeeper shopping shops shore shoreline shores shortage shortages shortcut shortens shorter shortest
  shortly shots shoulder shoulders shout shouted shouting shouts shove shoved shoves shoving showcase showcases showdown
  showed shower showered showing shown shredded shreds shrewd shriek shrieker shrieking shrieks shrine shrines shrink
  shrinks shriveled shroud shrouded shrouding shrouds shrub shrubs shrug shrugs shrunk shudders shuffling shunned
  shunted shut shuts shutter shuttered shutters shutting shy sibilants sibling siblings sick sicken sickening sickle
  sickles sickly sickness sidebar sidelined sides sideways siege sieging sigh sighed sighs sight sighted sighting
  sightings sights sigil sigils signal signaling signals signature signatures signed signet significance significant
  significantly signifies signing signs silence silenced silent silently silhouette silhouetted silk silks silly silver
  silvered silvers silverware silvery similarities similarly simpler simplicity simulacrum simulate simultaneous
  simultaneously sin sincere sincerity sing singed singer singing sings singular sinister sink sinkers sinkhole sinking
  sinks sins siphon siphoned sister sisters sit sites sits sitting situated situational situations sixteen sixth sixty
  sizable sized sizes sizzles skeletal skeleton skeletons skelly skeptical skepticism sketch sketchy skewed skewered
  skewers skies skill skilled skillful skillfully skills skin skinned skins skip skips skirmish skirmishes skirt
  skittering skitters skull skulls skunk sky skyrocketed skyscraper skyward slab slabs slain slam slammed slamming slams
  slang slap slapped slapping slaps slash slashed slashes slashing slate slaughter slaughtered slaughtering slave
  slavers slavery slaves slay slayed slayers slaying sleek sleeper sleepers sleeping sleeps sleet sleeve sleeves sleight
  slender slept slew slice slices slick slide slides sliding slight slightest slightly slime slimy sling slip slipped
  slipperiness slippers slippery slipping slips slit slither slithers slits sliver slope sloped slopes sloping sloppy
  sloshes sloshing slot slots slow slowed slower slowing slowly slows sludge slug sluggish slumber slumbering slumped
  slums slung sly smack smaller smallest smart smarter smartest smash smashed smashes smashing smear smeared smell
  smelled smells smelly smile smiles smiling smirk smite smited smith smithing smiths smithy smiting smoke smoked smokey
  smoking smoky smoldering smooth smoother smoothly smother smothered smugglers smuggling snacks snag snags snake
  snakelike snakes snakeskin snaking snap snapped snapping snaps snare snarl snarls snatch snatched sneak sneaking
  sneaks sneaky sneering sneezing sniff sniper snorted snout snow snowball snowflake snowflakes snowline snows snowy
  snuck snuff snuffed snug soaked soap soar soaring soars sobs socially societal societies sockets soft soften softened
  softens softer softly software soil soils solace solar sold soldier soldiers sole solely solemn solid solidarity
  soliders solidified solidifies solidify solidifying solidly solitary solitude solstice solution solutions solve solved
  solvent solves solving somatic somber somebody someday somehow someplace sometime somewhat somewhere songs sons sooner
  soot soothe soothing sophisticated sophistication soporific sorcerer sorcerers sorceress sorcerous sorcery sorrow
  sorted sorting sorts sought soul soulless souls sounded sounding soundly sounds soup sour sourced sources southeast
  southeastern southern southward southwest southwestern sovereign sow sowing spaced spaces spacious spades span
  spanning spans spar spare spared sparingly spark sparked sparking sparkle sparkles sparkling sparks sparring spat
  spawn spawning spawns speaker speakers speaking speaks spear spears specialist specialists specialization
  specializations specialize specialized specializes specializing specially specialties specialty species specifically
  specifics specified specifies specify specimen spectacle spectacular spectacularly specter specters spectral spectre
  spectrum speculate speculated speculation speech speeds spell spellbook spellbooks spellbound spellcaster spellcasters
  spellcasting spells spend spending spends spew spewing sphere spheres sphinx spice spices spider spiders spiderweb
  spies spike spiked spikes spill spilled spills spin spinal spindle spine spines spinning spins spiral spiraled spirals
  spires spirit spirited spirits spiritual spirituality spiritually spit spite spits splash splashed splashes splendor
  splinter splintered splints split splits splitting spoil spoiled spoils spoke spoken sponsored sponsorship spontaneous
  spooked spooky spoon sporadic spore spores sport sports spot spotlight spots spotted spouse spouses spouts sprang
  sprawled sprawling sprawls spray sprays spread spreading spreads sprig sprigs spring springing springs sprinkle
  sprinkled sprinkling sprints sprite sprout sprouting sprouts spruce sprung spy spyglass squad squadron squads square
  squarely squares squeeze squeezes squeezing squid squids squires squirrel src stab stabbed stabbing stability
  stabilization stabilize stabilized stabilizes stabilizing stable stables stabs stack stacked stacks staffed staffs
  staged stages staggering staggers staging stagnant stagnation stain stained stair staircase staircases stairs stairway
  stake stakes stalactite stalactites stalagmite stale stalemate stalk stalked stalker stalkers stalking stalks stall
  stalls stalwart stamina stamp stamped stance stanch standards standing standoff stands staple stare stared stares
  staring stark starlight starry stars starter startles startling starts starvation starve stash stasis stat stated
  stately statement static stating stationary stationed stations statistics stats statue statues statuette statuettes
  stature status stave stayed staying stays stead steadfast steadily steady steal stealing steals stealth stealthily
  stealthy steam steams steed steeds steel steely steep steeped steeper steer steering stein stem stems stench stepped
  stepping steps sterile stern stew steward stewards stewardship stick sticking sticks sticky stiffened stifled
  stillness stilted stilts stimulate sting stinger stinging stings stink stinking stinks stipulate stir stirred stirring
  stirs stitched stock stockpile stocks stocky stoic stole stolen stomach stomp stone stones stonework stood stool
  stopped stopper stoppered stopping stops storage stored stores storied stories storing storm stormed storms stormy
  storybook storyteller storytellers storytelling stout stow stowed straighten straightforward strain strained strains
  strand strands strange strangely stranger strangers strap strapped straps strategic strategically strategies
  strategists strategize strategy straw stray straying strays streak streaked streaking streaks stream streams streets
  strength strengthen strengthened strengthens strengths strenuous stress stretch stretched stretches stretching strewn
  strict stricter strictest strictly strictures stride striding strife strike strikes striking string stringed strings
  strip stripes stripped strips strive strives striving stroke strolling stronger strongest stronghold strongholds
  strongly struck structural structure structured structures struggle struggled struggles struggling strung stubborn
  stubbornly stubbornness stubs stuck studded studied studies studying stuffed stuffs stumble stumbled stumbles stump
  stun stunned stunning stuns stunt stunts stupid stupor sturdy styles styling stylized sub subarctic subdued subject
  subjected subjects subjugate subjugated submerged submission submit submitted subordinates subrace subraces subsection
  subsequent subsequently subservient subset subsides subsisting substance substances substantial substitute subterfuge
  subterranean subtle subtlety subtly subtract subtracted subtracting subtropical subversive subvert succeed succeeded
  succeeding succeeds successes successful successfully succession successive successor successors succubus succumb
  succumbed succumbing succumbs suck sucked suckers sucks sudden suddenly suffer suffered suffering suffers suffice
  sufficient sufficiently suffocate suffocating suffuse suffused suffuses suffusing sugar suggest suggested suggesting
  suggestion suggestions suggests suicidal suicide suit suitable suite suited suits sulfur sum sumac summaries summarize
  summarizes summary summit summon summoned summoner summoning summons sums sun sunburst sundered sung sunglasses sunk
  sunken sunlight sunny sunrise sunstone supercharged superficial superficially superimposed superior superiority
  superiors supernatural supernaturally superpower superseding superstition superstitions superstitious supple
  supplement supplication supplied supplies supply supported supporters supporting supportive supports supposed
  supposedly suppress suppressed suppresses suppressing supremacy supreme surely surface surfaced surfaces surge surged
  surgeon surgery surges surging surmised surpass surpassed surpassing surplus surprise surprised surprises surprising
  surprisingly surreal surrender surrendered surrendering surrenders surround surrounded surrounding surroundings
  surrounds survey surveyed surveys survivability survival survivalist survive survived survives surviving survivor
  survivors susceptible suspect suspected suspects suspended suspense suspicion suspicions suspicious suspiciously
  sustain sustainable sustained sustaining sustains sustenance swallow swallowed swallowing swallows swamp swamps swampy
  swan swap swapped swarm swarms swaths sway swayed swaying swear swearing swears sweat sweater sweep sweeping sweeps
  sweet swells swept swift swiftly swiftness swim swimming swims swindled swing swinging swings swipes swirl swirled
  swirling swirls switch switched switches switching swivels swoop swooped swoops sword swords swore sworn swung
  symbiotic symbol symbolic symbolize symbolizes symbolizing symbols sympathetic sympathizer sympathy symphony symptoms
  sync syndicate synergy syntax synthesis systematically systemic tabard tables tablet taboo tabs tackle tackling tact
  tactic tactical tactics tactile tadpoles tag tags tail tailor tailored tails tainted takeover talc tale talent
  talented talents tales talisman talked talks tall taller tallest tallow talons tame tamed tan tandem tangible tangle
  tangled tank tankard tankards tanks tantalize tantalizing tap taper tapestries tapestry tapped tapping taproom taps
  target targeted targeting targets targetted targetting tariffs tarts task tasked tasks taste tasted tastes tasty
  tattered tatters tattoo tattooed tattooing tattoos taught taunt taunted taunts tavern taverns tawny taxation taxes
  taxing tea teach teacher teaches teaching teachings teal teaming teams teamwork tear tearing tears tech technical
  technically technique techniques technological technologically technologies tedious teeming teems teenager teenagers
  teens teetering teeters teeth teh telekinetic telepathic telepathically telepathy teleport teleportation teleported
  teleporter teleporting teleports telescope teller telling tells temp temper temperate temperature temperatures
  tempered temperment tempest template templates temple temples temporal temporarily temporary tempt temptation tempted
  tempting tenacity tend tended tendencies tendency tender tending tendril tendrils tends tenets tens tense tension
  tensions tent tentacle tentacled tentacles tentative tenth tents tenuous tenure terminal terminate terminated
  terminology terrain terrains terrible terribly terrified terrifying territorial territories territory terror
  terrorized terrorizing terrors testament tested testimonies testing tests tether tethered texts texture thanked
  thankful thankfully thanking thatched thats thaumaturgy thaws theater theatrical thee theft theirs thematic
  thematically theme themes themself theocratic theology theoretically theories theorized theory therapy thereafter
  thereby therefore thereof thermal thick thicker thickets thickness thief thievery thieves thigh thin thinks thinner
  thinning thirst thirsty thirteen thirties thirty thorn thorns thorny thorough thoroughly thoughtful thoughts thousand
  thousands thr thrall thralls thrashes thread threaded threading threads threat threaten threatened threatening
  threatens threats threshold thresholds threw thrill thrilling thrills thrive thrived thrives thriving throat throes
  throne throughout throught throw throwing thrown throws thrum thrums thrust thud thug thugs thumb thumbs thump
  thumping thunder thunderclap thunderous thus thwart thwarted tickets ticking tics tidal tide tides tie tied tiefling
  tier ties tiger tight tighten tightens tighter tightly tightrope til till tilted tilts timber timbers timeless
  timeline timelines timing tin tincture tinder tinderbox tinge tinged tingle tingling tinker tinkering tint tinted tiny
  tip tipped tips tired tireless tirelessly tissue titan titanic titans titled titles toad toads toadstool toe toes
  toiled token tokens tolerance tolerate tolerated toll tomb tombs tombstone tome tomes ton tone tones tongs tongue
  tongues tons tool tooled tools tooth topaz topic topics topknot topple toppled tops torch torches torchlight tore
  torment tormented tormenting torn torrent torso torsos torture tortured toss tossed totaling totally totals totem
  touch touched touches touching tough tougher toughness tour tournament tow toward tower towering towers townhouse
  towns townsfolk townspeople toxic toy toys trace traced traces tracing tracked trackers tracking tracks traction
  traded trademark trademarks trader traders trades tradespeople trading tradition traditional traditionally traditions
  traffic tragedies tragedy tragic trail trails train trained trainees trains trait traitor traitors traits trajectory
  trance tranquil tranquility transaction transactional transactions transcend transcends transcribe transcription
  transfer transferred transfers transform transformation transformations transformative transformed transforming
  transforms transgress transgressions transition transitioned transitions translate translated translates translating
  translation translucent transmit transmitted transmitting transmutation transmuted transparency transparent transpired
  transport transportation transported transporting transports trap trapdoor trapped trappers trapping traps trash
  trashed trauma traumatic traumatized travail traveled traveler travelers traveling travelled travellers travelling
  travels traverse traversed traverses traversing tray treacherous treachery tread treads treant treason treasure
  treasured treasures treasury treat treated treaties treating treatises treats trebuchet tree trees treetops trek
  trembled trembles trembling tremendous tremor tremors trench trenches trends trepidation trespass trespassers trial
  trials triangle triangles triangular tribal tribe tribes tribulations tribute triceratops trick tricked trickery
  trickle trickling tricks trickster tricksters tricky trident tries trigger triggered triggering triggers trim trinket
  trinkets trio trip tripled trips tripwire tripwires triumph triumphant triumphed trivial troll trolls troop troops
  trophies trophy tropical trouble troubled troubles troubling troupe trousers trove truce truesight truly trumpet trunk
  trunks trusted trusting trusts trustworthy trusty truthful truthfully truths tube tubes tucked tugs tumbling tumult
  tumultuous tundra tune tunes tunic tuning tunnel tunnels turbulent turmoil turncoats turning turns turret turrets
  turtle turtles tusk tusks tutelage tutor tutorial tuxedo tweak tweaks twelve twenty twice twig twigs twilight twilit
  twin twinkle twinkling twins twirls twist twisted twisting twists twitch twitching types typical typically tyrannical
  tyrannosaurus tyranny tyrant tyrants ubiquitous ugly ulterior ultimate ultimately ultimatum umber unabated unable
  unaffected unaligned unamused unanimous unarmed unarmored unassuming unavailable unaware unbarred unbearable
  unbeknownst unblinking unblocked unbreakable unbroken uncanny uncertain uncertainty unchanged uncharted unchecked
  uncivilized uncle unclear uncomfortable uncommon uncompromising unconcious unconscious unconsciousness uncontrollable
  uncontrollably uncontrolled unconventional uncover uncovered uncovering uncovers uncut undead undeath undeniable
  underbelly underbrush underestimate underfoot undergo undergoes undergoing undergone underground undergrowth
  underlying undermine undermining underneath undersea underside understandable understanding understands understated
  understood undertake undertaken undertaking underwater underway underworld undesirable undetected undiscovered
  undisturbed undo undoing undoubtedly unearth unearthed unease uneasy uneaten unencumbered unending unethical uneven
  uneventful unexpected unexpended unexplained unexplored unfamiliar unfasten unfathomable unfinished unfold unfolded
  unfolding unfolds unforeseen unforgivable unforgiving unfortunate unfortunately unfreezes unfrozen unfurled unguarded
  unguent unguents unharmed unheard unhindered unholy unicorn unicorns unidentifiable unidentified unification unified
  uniform uniformly uniforms unimaginable unimpressed uninhabitable uninhabited unintelligent unintelligible unintended
  uninterrupted unique unison unit unite unites uniting units unity universal universally universe universities unjust
  unkempt unknot unknowable unknowingly unknown unlawful unleash unleashed unleashes unless unlike unlikely unlimited
  unlit unload unlock unlocked unlocking unlocks unlucky unmade unmaking unmatched unmistakable unmolested unmoving
  unnamed unnatural unnaturally unnecessary unnerving unnoticed unobstructed unoccupied unofficial unopened unorganized
  unparalleled unpleasant unprecedented unpredictability unpredictable unprepared unprotected unquenchable unravel
  unraveled unraveling unravels unreadable unrecognizable unrefined unreliable unremarkable unrepentant unrest unruly
  unsafe unsavory unsavoury unscathed unseen unsettling unshakable unsheathed unskilled unspeakable unspoken unstable
  unstoppable unsuccessful unsuccessfully unsullied unsure unsuspecting untamed untangle untapped unthinkable untimely
  unto untold untouched untrammeled untrustworthy unusable unused unusual unusually unwanted unwavering unwelcome
  unwilling unworthy unyielding upbeat upbringing upcoming update updated updates updating updraft upgrade upgraded
  upgrades upgrading upheaval upheld uphold upholding upkeep uploaded upper upright uprising uproot ups upset upside
  upstairs upstream upward upwards urban urbanized urchin urge urged urgency urgent urges urging urn usable usage useful
  usefulness useless user users uses usher ushered usual usurp usurped usurper utensils utilitarian utility utilization
  utilize utilized utilizes utilizing utmost utter utterance utterances uttered uttering utterly utters vacant vacuum
  vagabond vague vaguely vain valiant valiantly valid validated valley valleys valor valuable valuables valued values
  vampire vampires vampiric vampirism vanguard vanish vanished vanishes vanishing vanity vanquished vapor vapors
  variable variant variants variation variations varied varies varieties variety vary varying vase vassals vast vastly
  vats vault vaults veering vegan vegetable vegetables vegetation vehemently vehicle vehicles veil veiled veils veins
  vellum velvet vendetta vendor vendors veneer venerate venerated vengeance vengeful venom venomous venture ventured
  ventures venturing venue verbal verbally verdant verify vermin versa versatile versatility versions versus vertical
  vertically vessel vessels vest vests veteran veterans veto vetted vial vials vibe vibrancy vibrant vibrates vibrating
  vibrations vice vices vicinity vicious viciously victim victims victor victories victorious victors victory vie viewed
  viewpoints views vigil vigilance vigilant vigor vile village villagers villages villain villainous villains villiage
  villian vine vinegar vines vintage violate violates violation violence violent violently violet virtually virtue
  virtues virtuous virulent virus visage viscera visceral viscous visibility visible visibly vision visions visited
  visiting visitor visitors visits visored vistas visual visualize visually vital vitality vivid vocal voiced voices
  void volatile volatility volcanic volcano volcanoes volley volume volumes voluntarily voluntary volunteer volunteered
  volunteers voluptuous von vortex vortices voted votes vouchers vow vowed vows voyage voyages vulnerability vulnerable
  vulture vultures vying wad wade wafts wage waged wager waging wagon wagons wail waist waited waiter waits waived wake
  wakes waking walked walking walks walkways walled walls wand wander wandered wanderer wanderers wandering wanderlust
  wanders wane waned wanes waning wanting wanton warband ward warded warden wardens warding wards warehouse warehouses
  wares warfare warhammer warhorse warlike warlock warlocks warm warmed warmer warming warmly warms warmth warn warned
  warning warnings warns warp warped warping warps warranty warred warring warrior warriors wars warship warships
  wartime wary wash washed washer washes washing wasp wasps waste wasted wasteland wastelands wastes wasting watchdog
  watched watches watchful watchfulness waterborne waterfall waterfront waterlogged waters watertight waterways wave
  waved wavering waves waving wavy wax waxed weak weaken weakened weakening weakens weaker weakest weakness weaknesses
  wealth wealthier wealthiest wealthy weapon weaponry weapons wear wearer wearing wears weary weasel weather weathered
  weave weaves weaving web webbed webbing webs websites wedding wedged weed weeds weekly weeping weigh weighed weighing
  weighs weightless weights weighty weird weirdly welcome welcomed welcomes welcoming welded welding welfare wellbeing
  wells wellspring werebear werewolf werewolves westward wet whale whales whats whatsoever wheat wheel wheels whenever
  whereabouts wherever whichever whims whimsical whip whipping whips whirling whirlpool whirlpools whirls whirlwind
  whirring whiskey whisper whispered whispering whispers whistle whistling whittled whoever wholly whom whomever wicked
  wickedly wickedness wide widely widens wider widespread width wield wielded wielder wielders wielding wields wight
  wights wiki wil wild wilderness wildfire wildflowers wildlife wildly wilds wiles willed willfully willing willingly
  willingness willpower wills wilt wind winding windmill window windows winds windswept wine winery wineskin wing winged
  wings wingspan wink winks winner winning winnings wins winter winters wipe wiped wipes wiping wire wiry wisdom wise
  wisely wisest wished wishes wishing wisp wisps wispy wit witches withdraw withdrawal withdrew wither withered
  withering withers withstand witness witnessed witnesses witnessing wits wizard wizardry wizards wizened woe woke woken
  wolf wolfs wolfsbane wolves wonder wondered wonderful wonders wondrous wont wood woodcarver wooded wooden woodland
  woodlands woods woodwork wool worded wore worg worker workers workforce workings workplace workshop workshops
  workspace worldly worlds worldview worm worn worried worries worry worrying worse worsened worsening worsens worship
  worshiped worshipers worshiping worshipped worshippers worshipping worships worst worthiness worthless worthy wound
  wounded wounding wounds wove woven wraith wrap wrapped wraps wrath wrathful wreak wreathe wreathed wreck wreckage
  wrench wrenching wrestle wrestling wretched wrinkled wrinkles wrist writes writhe writhes writhing writings wronged
  wrongfully wrongs wrought wry wychwood wyrm wyrms wyvern wyverns xorn yank yard yards yawns yearn yearning yell yelled
  yelling yellow yellowish yells yelp yelps yesterday yew yield yielded yields younger youngest yours yourselves youth
  youthful youths yucca zeal zealots zenith zero ziggurat zinc zombie zombies zombified zone zones
capital: >-
  adrian alexander andrew baxter brian celtic chester chris commons county cove dam dave dec director egyptian eva finn
  fiona friday handbook harper holt int isle jackson jacob james japan jeff jesus john jones july karl latin mar
  margaret maria minister nova october otto peter potter randy regulation republic rex rick sans sexy steven thomas tom
  triple vale vikings vladimir walter wednesday willow york
