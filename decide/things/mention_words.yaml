# A trainer in `training/` writes this file.
head:
  "-3.75": >-
    generally
  "-3.25": >-
    additional always rather typically
  "-3.0": >-
    clearer difference differences differently extra hence physical rant skill specific usually
  "-2.75": >-
    background basically bot buggy bugs different differs dose emotional explained explaining heavier helpful latter
    mainly meanings meant narrative normally varies whichever
  "-2.5": >-
    artistic basic basics better bored both bs certain character completely complicated culturally depends descriptive
    detail detailed developer differ effort emotionally essentially excluding experimenting explain explanations
    explanatory extras feature features gameplay gamer immune intended interpret interpretation just kinda less lore
    meaning mechanic mm mostly motivational much necessarily new nothing official particular physically practical
    psychological saying seasonal shots slower smart specifics specify stats storytelling stuff timing total tracker
    trait understanding unofficial useful various writing
  "-2.25": >-
    ability action actions activity additions advanced almost alternate ambient animated anticipation anything attacking
    aura auto automatic b backgrounds behavioral beneficial benefit beta broader bug changes cheaper clarify codes
    colorful coloured confusing considerations considered cpu creature creatures cultural deeper depiction description
    descriptions developers development developments doesnt doing early energetic enthusiast eta event events every
    existing expected experience explanation faq faster feelings female finds fire fps full gotta health healthier
    hectic hunting idle improvements improving intelligence intelligent interpretations interpreted interpreting keyword
    killing kills knowing largely launch learn learner learnt manual mean mechanically miscellaneous month more most
    moves narratives neither newer none normal novice only opposed other otherwise page pages painted passive perks
    personality philosophical physiological playable prefer primarily pro proactive productive psychologically
    psychology racial rarely resource revision rituals rn roughly runs rushes scientific sense shoots shot significance
    skills slow smarter solely sometimes spiritual style supposed temporal then thus tracked tracking traps troll true
    understand unnecessary useless vague visuals welcome
  "-2.0": >-
    abilities accepted according active actively adding adrenaline advantage advantages aesthetic affirmative ai all
    alternative am another anyway art artificial artwork ask attacks attitude automatically backwards battery bb beast
    beat beginner being beliefs believing big body bonfire boring bout burning captures carving cgi characterize
    characters check chemical clarity clean cleaner colored comic compare compared confusion console cooler cosmetic
    craft creative creativity curiosity current damage day decision dedicate definitely depend described design dev
    develop developing differing do documented does dream dreamt effectively emitted energy engine engines english
    enough eq essay excluded exclusively exotic experienced experiencing experimental explains exposure fairly false
    fantasy faulty feeling feminist fiction findings functionality functioning further game gaming german get getting
    got graphic graphics gt guide gun harder hardworking healing heavy hid historians historical hobby hormonal hour
    human hunted hunts hurry idea ideally immunity important improve improved improvement improves inclusive increased
    inexperienced info innate insect insects instead instincts intellectual intending investigating invite inviting job
    junk key keywords killer lazy learned learns leftist like links logging looking magical making masculine master
    mature means mechanical mechanics miner minimalist misunderstanding misunderstood moderately modern motion motivated
    motivation mystical native naturally nature necessary newcomer newly not np observation observer observing omitted
    ongoing open optional outdated overall painful per performance personal personalities playing pointless political
    powered practically practices preferring presumably previous principally processor programmed progresses progressing
    pulled purely purpose purposes quicker quieter racist ran random read reasoned reasoning recap recommended
    refreshing relatively relic religious reluctance replay required requires researched resources ritual rpg sb science
    seeing sexist shooting simple slightly softer somewhat special specifically spell spiritually stat stating stories
    summary tactic tag tagged tags takes tested thematic themed themes theorists therefore thinking throwing tired tough
    trained translation trying ty unclear understood unsure urgency usefulness utc varied wanna want wanted wants weaker
    webpage whereas whether wiki wisdom writer writers writings
  "-1.75": >-
    about abstract abstraction accept achievement activities adaptation add adds adventurous ahead alpha altogether
    ambiguous analytics animation animations answer any applies approximately arent awakened babe back bad banner
    batteries beasts behaviors belief benefiting benefits bf bigger biological blast blocking blog blogging bodies
    breakout buddhist budding buff bullet burn busted cache calendar camouflage cannons captured card casual catches
    causing celebrate change changed characteristic chat chatter chess chinese chronological clarification clarified
    close code coding cognition cognitive colour combustion comes commenting commits commonplace comparing compatibility
    concept conditioning confused consider considering constructive content contrast cooling costly counts course
    covered crafted creating creation creations cs culture cultured curator date decay deciding decisions default defect
    defensive define definitions democrat depending describe detected develops didnt differed discussions dm dodgy doin
    doses dragon drawings drills dumb easier either elemental else empty encoding end endurance entails entertaining
    environment environmental equally essential est ethic ev even evolved evolving exact exactly exclusive exhausting
    expensive experiences experiment experimented expired explicitly exploring export exported external factors far
    fatally feral fights final financially finishing firepower firing forensic fully games gender given gives go goin
    granted guy hack hard hate heal healer heated heroic historically homepage however hunt hunter hunters hurt icy id
    if importance inflammation inflammatory inherently instinct instruction instructional intellectually internally
    introductory intuition investigations investigative investigator itself japanese javascript jokes journal
    journalistic killed kind lacks lame language lantern lasts late latent later latest launching legendary lesser
    lessons liberal lighting lightweight link literary little logical logically lot loud magic maintenance male maneuver
    manuals many meaningless medium mentally methods mind mindset minor mixed modifications monthly motivations motor
    mystery myths narration natural nazi nervous neural newest no novelty offer offered offers officially online
    operational opposing original out paced pain partly pass phantom physiology pitching planned playful portrayal
    powerful practice practise practising precisely predominantly preference preferred present priority professionally
    progress progressed proprietary protection publishing punched punching quick quiet race ram reacting reactive really
    reason reasonably rebirth recent recreational regular release reply reports requirement requiring reserved rest
    results revise revised reward rewards rh robot robotic robots rolled routine rules run running rushed rushing safely
    saves say scientifically scientist screening scripts searching seem seeming selective semantics settings sexually
    short should simpler simplicity simply situations skipped slowly small smaller something spec specials specified
    spectator spells spooky sport steam steroids stimuli story stronger struggling studies study styles supplemental
    supported surveillance symbolism synonymous synthetic taken taking taught technically techniques technological
    tedious telling tempo term terminology than theoretical theories thing things thoughtful throw thrown throws timely
    timer timers totally toxin trades traits translate translated trap tries trooper turbo two ultimate ultimately
    unaffected uncommon understands unfamiliar unity unlike unreliable unseen unused update updated updates usage use
    uses valve variability variations verbal versatility very violent wait wandering wanting warrior wat watching way
    ways weapon whole wins witch wordpress working works write writes written yes
  "-1.5": >-
    able absolutely accessories accessory accuracy ache activation actually adapted addition adjective adult advance
    advice aesthetics affecting afternoons against agent aimed alot alt amateur american amount amounts analogue
    analyzed anesthesia anime annotated annual answers anxious anytime apr arguing armor article articles artificially
    artists arts asian aside asking aspiring assassination assumption attack attempting attention attire attracted
    attribute automated awake backward banners barely batter beforehand beginners behavior behaviour behaviours beings
    besides best bias blank blitz blizzard blogger blogs blooming blown blue blueprint bm bmi bodily bogus bomb bonus
    boss bothering bots brain brains brawl breathing brief briefly bright btw buddhism build builds burned burnt but
    calendars calming canon cant capable capture capturing cardio care cares caring cartridge catcher catching cause
    caused cc celebrated celebrating celebrations ceremonial challenges challenging changing chaotic chasing cheap cheat
    cheating checking cinematic circa claims classical cleanup clear clinically coaching coded color colors colourful
    colours coming commemoration comment commit committed commonly companion comparative comparatively comparison
    complaining complete composition comprehensive conclusions consideration consoles contains contemplating contents
    contingent contrasting controller controllers conventional cores correction correctly cough count crafting created
    creator criteria criticism crucial curious currently custom daily damaging darker dates dating daytime deco
    dedicated def defects defense defining definite definition definitive deliberate demo denotes describing desired
    detector detectors determined device diagrams die dies dirty disciplined discouraged discussed div dk documentation
    done dopamine doubts dp dreaming dreams drill drunk dt dying each earlier earned easy eclectic editing editor ef
    effective ego embedded embodied emission emotions energies engaging ensemble entirely equal equipped equivalent
    errands ethnic ethnicity european everything evoke evolutionary evolve ex except exhaustive exp expects
    experimentation experiments exploration explore exporting exposed extended extensive facts failing fair familiarity
    fast fatal feels feminine fight fighting figured filtered finish finished fixation fixing flame focused foe fog
    follow forward found freaked free freshly fun funnier fusion fuss future gadget gained gen genre gets giving glitch
    global glowing goes grenades guidance guided hacking hacks handbook hardcore hardly hardware hatch heals healthy
    heart heartbroken heavily help helping helps higher hindus hired historian history hit hitting hoax hopping hormone
    hormones horsepower hourly how hurting hurts ideas ideological ideologies ideology immediate immersion inaccurate
    included includes increase increasingly indicative individual ineffective inexpensive information informative
    injuring insights inspect inspiration inspired inspiring instant intel intend intention intentionally interesting
    investigate investigates investigation invited is isnt issue issues justification kill kinds knowledge lack lacking
    larger last laugh ld learning legal lf light lighter liking linguistic literal literally live loads logged logs long
    longer lots lt m main mandatory manually manuscript mastermind meanwhile mediator medically memory mentality message
    messages method methodology mg minute missed modified modify moments monitored monitoring monster motions mundane
    muscular mw mysterious mythical narrower nationality nec necessities necessity needed needing negative neurons
    newcomers news nope nothin noticeably notions noun now nr obligations observe observers obsolete obviously
    occasional occult offense offensive often one opening opinions opponents opposite options or originality outdoor
    outing outright overly overview pacing pagan paid paint painting paintings paragraph participates participating
    particle particles particularly patch patches paying pc perceived perception perceptions persuasive pertaining
    pertinent physics pictures pistol pk plans plasma player plays plugin pokemon politically portraying positive posts
    power practiced practicing precaution preferable preliminary premium prep preparations previously prior probable
    procedural processing processors professionalism progressive properly proponents propulsion protects prototype
    psychologist publication publish pure q qualifier quoted radioactive ranged rare rarity rc re reaction reactions
    realised reap reasons reborn receiver recreation red refresh reg regardless regulator relate releasing religion rem
    repair repairs replies reporting reprint research researcher researching respect respectful responding responds
    restricted retrospective revisit revived rewarding rhythmic roll rolling rp rs rude russian sacrificed safer sanity
    save saved saving says scared schedules scholar scientists screens scripted search searched secular see seeking
    seems selectively sent sentence sentinel seo server setback setting sex sexism sexual shooter shooters shootings
    shotgun significantly similarly site sites skeptical skin skins slang sleepy smoke sneaking socket some sources spam
    specialised specialize specialized specializing specially specifications specs speculation speed spelling spicy
    spirits spirituality spontaneous sporadic sporting sr stamina standard stares started stated statistically
    statistics status stealth steroid straightforward strategies strength striker stunt stupid subject submissions
    substance subtle success suck sucking suffers suitable suppose surviving suspense sustained swedish systematic
    tactics talked task tasks teachings teamwork technical technique technologies technology temporary tense tentative
    terms test testosterone tests theme theory therapeutic thinkers threads threw thrill tighter til time timed timeless
    told took tools toxic toxins tracing tradition traditional traditions training trans treated trend troublesome truth
    truthful type typed typical ui unchanged unconscious undermining unfair unknown upcoming upgrade upgraded upgrades
    usable used valid vanilla variation varying verbally version versions viewpoint visually vs waiver wallpaper waste
    wasted watch weak weakness weapons website websites weekday wellbeing what white wikipedia window winner wise wiser
    witchcraft woke word words work worker workload worthwhile wrote xp yet
  "-1.25": >-
    aa absorbing accelerator acceptance accepting accurately accusing achieve achievements aching acid acting activated
    adapt adaptations adapting adaptive added additionally advantageous afraid afternoon again aggression aggressive
    aiming ajax alerted alive allowed already alter alternatively alternatives although analogy analyses ancient
    announcements answered answering anxiety applicable approach archaic archived are argue armored armour armoured
    around artifact artifacts asks asleep aspect aspiration ass assassins assay assumed assumes astrology athlete
    athletic atm attacker attempt attempts attentive attitudes attributes automation autonomous avail averaged averaging
    awhile baffled balanced ball banned barbarian bare barring bat batting battling bdsm bearer beaten becoming begin
    behaving behavioural behind believe believed believes between biased biology birth bit bitten black blah blasting
    blasts blazing blindly block blocks bloggers blood blowing boost booster bore boredom bosses boyfriend breaking bred
    briefing brighter british broken browse browser browsing bud bulletin bullshit busting bye came camping cannon
    canvas capability cards career cartoons cartridges caste category catholicism caught cautiously ceremonies certified
    champ chance chances changer chaos characteristics charged charisma chassis chatting chem chemicals chest chilled
    choke choose chooses choosing chose chronic circulating circumstances claiming class classed classification cleaned
    cleared clearly clock closes clues cold collector combat combo come comics comments commercially companions compares
    comparisons competence composing comprehension concentration concepts conceptual consistently contain contemporary
    contributing controversial controversy convenience converted cookies cooking cool cooled coolest core corpse
    costumes coughing counted courage coverage coveted cr crap crates crawl create credibility critique cry crying cues
    cultures customized d dangerous daring dark dated dead deadline deal dealing deals dealt death deaths deceptive
    decide decided deck decks dedication deep defective defences defenses defensively deficiencies deficient deleted
    deliberately demanding describes designed designers designing designs desirable desperate detailing details
    detection determination developed developmental devices devotion dialog diaries did didn diesel difficult difficulty
    digging digital direct directly disagree disagreed disbelief discomfort discovery discuss discussion disposition
    disqualified distinction distracted diversity doctrines domestic dosage doubt download drama draw drawing draws
    drift drinking drug drunken dual due duplicate during dusk e eager easiest eastern eclipse edited edition editorial
    edits ee effectiveness efficient efforts eg egg elaborate elective electronic embodiment empathy enact enemies
    engineered enhancement enjoyable enjoyment entertained enthusiastic entities environments equality equipment essays
    estrogen etc ethical everyday evidence evolution examples excited excitement excludes excused excuses execution
    exert exhaust expanded expectations expecting expert expertise exploiting expose expressed extremely f fact fades
    failure failures faint fairy fake fancy farther fastest fatalities faults federally feel festive fewer ff fictional
    fiery figuring fires fix flash flashes flaw flawed flaws fleeing flick fly followed for forgetting formal four
    frames framing french frenchman frequent frustrating fulfilled funny futuristic g gadgets gal gamers garbage gave
    gay general generated generational genres gifs girl girlfriend git glow gmt going gon gonna good google gothic gp
    greedy grey grinding guarding guidelines guides gunman gunshot guru guts guys habits haired handgun handy happy
    harmful hated hating having head headed heard hearted hearty helped hero hidden hides highly hindi historic hits
    hitter hobbies honesty hooked hop hostile hot hotter hours hp humane humour hype hypothesis ignition ignorance
    ignorant illegal illiterate illness illnesses illustrated illustrations image imagination implied implying inactive
    incarnation include including incorrect indian indicates indication indulge inferior inherent inhuman initially
    injected innovative inquisition insight insightful intellect interactive interest interested interestingly intimate
    intro introduced introductions intuitive investigated investigators involve involved ion itching iv journalism
    judging karma keeper keys kick killings kindness kinetic knows korean labor lacked languages lasting launched
    launches lb led leisure lethal liked likely likes limited listen listener lit literate living lm ln load loaded log
    logic look looks loosely loot lose louder low luck machine machines madden mainstream makers mana mandated manga
    marxist mask masked mass mastered mastery maternal matured may meaningful mechanisms memes mental merely messed meta
    metal mf midterm might mild mini minimum minions minority misleading misled missing missions mistakes mix moaning
    model modification modifying moment monks months moral moth motive movement multicultural myth nah nasty nearly need
    needs negatively neglected ng nicer ninja noise non nor object objectively observations observed obvious occasion
    occupational october odd offline old opened openness operating opinion opioid opposition optimistic option ordinary
    organism originally originate origins ostensibly outcomes outta overnight overwhelmingly oxidation pace paints paper
    paranormal parts passion pay peptide periodically peripheral permitted persistence persistent persona pervasive pest
    pf phenomena philosopher philosophy pictured pieces planning platform platforms play played players pleasure plenty
    poetic poisoned poisoning politics poorly poster posting pp pr practised practitioner pragmatic praying predator
    preparedness prepares preparing press pressured prettier pretty priced primal priorities prioritize prob problems
    process processes production productivity professional proficiency profiling programmer programmers project projects
    propaganda prose prospective proton provided psychiatric psychologists puke punches purposely put putting puzzled
    qualified quality quantitative quantity quest question questionable questions quote r races racism radiation raider
    raids rails ramifications randomly ranger rate raw readiness reading realistic reaper reasonable rec receivers
    receptive receptor recharge recognise record recorded redeem regarding reinforcement relay released reliably
    religions relying remembering removed repaired repeated repository reproduced republican require researchers
    respects response responses responsibility rested result resulted resulting rethink reviewer revive rewarded rhythm
    rhythms rid rifle rites roasted rolls rot rough routines rule ruling runner sacred sacrifice sacrifices sadness safe
    satire scenes schedule scheduled scouting scramble screen screened screenshot screenshots sd seconds seemed
    seemingly seldom self sell semantic sending sends sensor sentimental session severity shiny shit shoot shootout
    shortcomings showing shy sick significant skilled skipping sleeper smartest smells smoking so solved sometime
    soothing soul souls sound source sp spawning speaking specification speculated speculative speeds spelled splash
    spoken spontaneously sports spy stall standardized standards start starter starting statement statements statistical
    statutory steals stereotypes strapped strategy stream streamed streaming strict strive stuck studying stunts stylish
    sub subjective submission substantive succeeding successfully sucked sufficient suggested summaries supplied support
    supposedly sure surely suspected suspicious swap sweaty switching swung tactical tagging take targeting teaches
    tells temps tendencies testing texts textual tf thanks that theoretically there thereafter therein thereof thermal
    thesis thicker thinks tho thought thursday tight till tiny tm tomorrow tool topic tortured tossing tougher tp trade
    trading traditionally transgender translating translations translator transparent trapping treating trends trials
    tricked tried trolling trouble troubles truly truths turnaround turns turret tutorials typo ugly ul uncomfortable
    understandable unexpected unidentified unpredictable unsafe unusually updating upgrading ur urged url using utility
    utilization utilized vaccinated vaccination vaccine valued var variant ventilation vents ventured verify versus
    viable victim viewpoints views visibility visual vitality vocabulary volunteered vomiting vote wakes waking walks
    wandered warm warmer wasnt wasting watched watches weaknesses web weight well wellness wh whatever whenever
    wholesome why wider win woken woman wording worked workings workout worth wp writ wt yearly yells your zombie
  "-1.0": >-
    abundance accidents accomplish accomplishment accordingly accumulated achieving acne acted activism ad adjourned
    administered admit admittedly admitting adobe advancement advances adventures adverse adversely advertisement advise
    advised affected affects afford after agents ago aka alarms alerts alien alright also alteration altering ambition
    ambitious ambush amd ammo amusement analysis android animal announcement anomaly anthology anti anticipated
    anticipating anymore apache api apparently appearance applied appreciation approaches approved approx archaeological
    armed armenian aroused arrows artworks asked assassin assertion asset assignment assorted assume assuming
    assumptions athletes attackers attempted audit authenticity authoritarian auxiliary available average averages aware
    awareness awesome baby backing backs backup badass badge badly bake bargaining baseball batch bd be beam beating
    beauty become been beep beginning benchmark benchmarks beware bg bi biases bio bitch bj bl blatant bleach bleed
    bleeding blender blind blinded blooded blow boiled boilers bold bollywood bolt bolts bonuses boosted boosting boosts
    born bounce bounced bouncing boxed boxing brave break breaks breakthrough breathe breeding broad broadly brought
    brows brutally buddha builder buildup built bulb bulgarian bulky bullets burner burst bursting busy butt butterflies
    butterfly buying calm candles cannot canonical capsule cardiac cared carried cartoon casually catch catchy
    categories categorized catholic caucasian causes cautious celebration certainly cg challenge char characterised
    characterization charge charging charm chased chats cheapest cheated checked chemistry chiefly choice choices
    cigarette claim claimed classify cleaning cleansing clever client clocks clone closely closer clothing coached
    cobalt cock coil colder collected collecting coloring combine combined comfort comfortable comforting commercial
    commissions commitment committing communist comp comparable compassionate compatible compensate complain complained
    complications comprehend concerning concerns concise conclusion conditions confident configurations conflicting
    confronting consequently considerably consumed context continually continuing contrasts control controls conveyed
    cooked corpses corrections costs costume countered coup cover covert cpr crash crashes crashing crate crawling
    creates creators credible cricket css cure cured customary cycles damaged dance dances danish darkness dart daylight
    days deadlines deadly deceased decent decides defeat defeats defence defined defines degraded delay delayed delaying
    delusion delusional demise demographic demon demons demos depict depicting desires desktop detect determines
    deviation df diary died difficulties digestive digitally directed disadvantage disadvantages disciplinary discount
    discover discoveries discovering discovers disease disobedience dispatch disregard distinctions distinguish
    distinguishing distract distracting distraction dive diverse doctrine document dodging doe doggy doomed dope
    doubtful downright downside drafting dragons drastically dreamed dreamer driver driving drops drugs dry dug dumbass
    dumbest dump durable dust duty dynamic dynamics ease edgy edit editors educational effect effects efficacy
    efficiency electric electrode electron eligible elves emergency emotion employment empowering encoded encounter
    encounters encouraged encourages encouraging endeavors ended endings engages enhanced enjoy enjoying enrichment
    ensuing entertain entertainment entire entitled entity entropy environmentally epic esp espionage estimated ethics
    evening evenings eventual evil exceptions excerpts excessive exciting exclude excuse executed executions exercised
    exhaustion exist exit exited exiting expectancy expectation expiration explicit exploit exploitation explored
    explosive exporter exposes exposing exposition extensively exterior externally faced factor factory factual fade
    faded fail failed fails faking fam fan farming fascinated fascinating fat fatigue favoured fb fearing february fee
    feed fetish few fg fighter fighters film filter filters find fine finishes finnish fir firearm fired firefighter
    firefighters firefox firstly fit fixed flair flames flaming flap flashback flattering flawless flies flow fn fo foes
    following follows forbidden forcing forging forums forwarded fossil fossils frame frenzy fresh friday frying ft
    fumes fundamentally funniest gallery gear geared gearing gem genders generates generators generic generous genuine
    getty ghost ghosts gi gif give globally goal goalkeeper goals goblin gone gop gotcha gotten graceful graft gray
    greater grenade guaranteed guessing gui gunfire guns habit hacked hacker halo handled handler handling hardened
    hardest harmed hasty hazards hc hd header healed hear heartbeat heartfelt hearts heat heats heightened helmet
    helmets hesitant hiding highlighted hindu hires histories hobbit hockey holiday holidays holistic homemade homework
    honest hooks hosted humor hurtful hybrid hygiene hyper ic ice identical ignite ignore ignored ignores ignoring ii ik
    illuminate imagery images imaging impatient implemented imported imports incentive incomplete inconsistent
    incorrectly increases incremental independent indifferent individually indoors inducing influx informed infused
    ingenious injection injuries innovation innovations inspection instructions instrumentation intense intensity
    intensive intentional intentions interactions interchangeable intermediate internal intimidating into intrinsic
    introducing introduction invariably invisible invites involuntary involves irrelevant islamist italian itch jacket
    java jew jewish jk jobs jog joke jolly journals js june keepers kernel kicked kicking know ladies lag lang lastly
    lately laughter launcher layered layers lead leader leadership leading leads learners least leftists legally legend
    legends lengthy lesson letters letting level liberals lie lighten lightning lights linked listed literacy literature
    lithium loading localized looked loser losing loss love lower lowly lp lr lu lucid lunar lyrical machinery mad
    magazine magazines magically maintain major majority make maker makes malicious manuscripts maps marked martyr masks
    matter maturity measurable mechanism media medical medicare meditation mega mein melodies memo mentioning messaging
    messing messy metabolic metaphor mh midday min minecraft miniature minimal mining minorities minus minutes mistake
    mk mma mode modeling models modes monk monsters montage morale morning motivate motivating motives motors movements
    movies moving muscle music muslim mutant my mysteries naive navigator nay nazis neon nes neurological neuroscience
    never next night nightly nighttime nintendo noises noisy nordic noticeable noticing notification notifications
    novelist nowadays numerous o objective objects obligation obliged observes occasionally occasions occurrence
    occurring oem of offended offering ok okay onboard onwards openings operate operated opponent opportunity oppose
    opposes opting orbit orbiting organ organs oriented origin outcome outfit outfits outlined outs outside overdue
    overhead overlooked overlooking override overt overweight oxide p pack packs papers paperwork paragraphs part
    participant party partying passed passes passing passionate paste pathetic patient pd penned percent perfectly
    period permanent phased philosophers photos php physicist pic picture pigment pilot plan playback plug plugs poems
    poetry policy polite popped popping portraits positively post posters postpone potentially pounding powers
    precautions preceded precursor predators predatory predictable preface preferably prefers prematurely preparation
    preseason presentation pressing primer primitive principles problem problematic produced produces producing
    profession programming prohibited projecting propelled properties proposed protecting protections protective proves
    provisional psych psycho psychotic pu publicity published pull pulling pulls pulse pumpkin punch puppet pursuing
    pushes pushing puzzles pv questioning quite racially raid ranging ranked rape rat rb reacts readable readers real
    realise realism realistically realize realized realty rebounds recall recently recognition recognized recommend
    reconnaissance recorder recording recordings recreate reddit redesign refurbished regain regularly regulations
    rehearsal rein reject rejected rejoice related relax relaxing releases relevance reliable relieve remote rendition
    rep repairing repetitive replied replying report repost representation representations reproductive reptiles request
    requests requirements res resolved respectfully respecting respond responded responsibilities retirement retreated
    return returned returning revealing reveals reverse reversed reviewed revisions rewrite rf rifles ripped ripping
    roar rogue roller romantic romero rotation rotting routinely rt rubbish rugged rumour rush safety said salty
    sanskrit sarcastic saturday scan scandinavian scanned scans scare scares scenarios scenery scheduling sci scope
    scroll scrolls scrutiny sealed searches second security seeker seen sees selection selling send sensed senseless
    sensible sensitive sensitivity sensors sentences separately serial servers serving sessions several sexes sexy
    shifted shipped shorter shown shut shutter sickness signs silence silenced silent similar similarities simplified
    simulated since single situation size sized skepticism sketches skinny slammed sleep sleeping sleeps slide slides
    slowing slows smelling smoked sniper sobbing social socio soft software sold solo solos somebody somethin songs soo
    soon sophisticated sophomore sore spanish spare spat specialization speculate spent spirit spoil spoiler spoilers
    spying ss staged standalone starters static stationary statistic steamed steel step still stimulation storyline
    stove strategically streaks streams strengths stressful striking struggled studied stumble stupidity styling
    subjects submit submitted subscribe subscription substances subtitles succeed successful such sucker sucks suffered
    suffering suggestion summarized summed summon sunlight super supervised supply supportive surroundings survival
    swapping sweep sweeps switched symbols symptom sync synopsis synth systemic t tackled talent talented talk talking
    tangible tank targeted tattooed teach tearing tech technician technicians temper tempting tendency tending text
    thankful therapy thick think thread thriller through throughout thrust ti timeline times tips tiring tis tit titan
    titanium title to today topical toss totals toughness toxicity track trailers trainer transforming translates
    transparency traveled travelled treatment treatments trending trendy tribal triggering triggers try tt tumblr
    turbine tutorial tweet tweeting tweets types ultra unaware uncertain unconventional uncovered unfinished unified
    unique universal universally unless unlock unlucky unpaid unrelated unsolved unspecified unusual unwanted up upbeat
    upfront uplifting urge urgent urging user utilize utmost validity value vampires variance variants variety verb
    verbs versatile video videos view viewer viewing violently virtual visible visions vital vitro vocal void volatile
    vomit voted voting vulnerability vulnerable walked wander warden warmed warming watts weakest weaponry weekend
    weights weird welcomed welcomes welcoming went wet when wielding wild wildfire willing willingness wind winning
    without wizard wm women wondered wont worm worried worrying worse worthless would wouldnt wound wrong ww x xbox xd
    xi year youtube zombies
  "-0.75": >-
    a abnormal above absence absent abundant ac accepts accident accomplished accurate accustomed achieved act actors
    acute adequate admiring admits adolescent ads advancing adventure aero affinity affordable african aft afterlife
    afterwards agenda agendas aggressively agility agony air airing airs alarm albeit album alcohol allows altered
    amateurs ambiguity an analogous analyzing ancestral anecdotes angry announcing annually anomalies anthropology
    antibody anyways apart apologies apologize apologized appealing appear appearing appears appetite appreciate
    approaching appropriately april architectural architecture archival archive arguably argued argues aromatic arrivals
    arson artist asap aspects assertions assessing asshole assigned assist assisted assists astronaut astronomy at
    atheism atheist atleast atrocities attachments attacked attraction attractive attributable audio aug august
    authentic authored automobile autopsy avoided awaited awaken award bag bait balancing ballet ballistic balls bard
    bargain barrel barrier bats battlefield battles because beckett becomes beetle beetles before beg behaved benefited
    benz biker biking birthday bisexual bjp blackout blasted bloom blows boasting boating bodied bombs boo boobs book
    boon bounty bows box bravery breaches breakdown breath breaths breathtaking breed brightness bringing brings
    broadcast broadcasting bruh bruised bruises brutality buckle budget bulbs bum bumped bureaucratic burns bursts bust
    c calculated can canadian cancer cannabis capacity capitalist car carbon carrying carts carved casting casualty
    catalyst cd celebrates censor ceramic certainty cha challenged chamber champion chan characterized charges cheaply
    cheats cheers choked chores chosen chrome circuit circulated circumstance classes classic cleaners clearing clears
    click clinical closed clothes clue coaches coils collisions comeback comedy commanding commemorate commented
    commuter compelling compensated competing competitive compiled completed completing component components compose
    composed compositions compound compounds compressor computational computer comrade concealed concentrated
    concentrating concern conclude concussion configuration confirmation conscious consciously conservation conspiracy
    constant constantly consuming consumption contention contest contests continual contradictory contribute contributed
    contributes contributor convenient conversation convincing cookie copied coping corrective correctness corrupted
    cost could couldnt counterpart covering covers crafts crawled crazy creepy cries criterion critic criticisms
    criticized criticizing crucified cruising crushing cube cultivating cures currents cut cuts cyber cycle cycling
    cynical czech dad dam danced dancers dancing dangers darts daunting debate debated debris decency deception
    decidedly decor decorated decorating decoration decreased deeply defeating defending deferred defy delays demanded
    demands dementia democratic democrats demographics demonic denial depicted depressed derived designer desire
    desperation destiny destroys destructive detecting determining devil devised diablo diagnose diagram dice dictionary
    diffuse digestion dilemma directions discharge discipline disclosed discounted discrimination discussing diseases
    dislike disposed disrupted disruption distractions dom dominated dominating dont dormant doubted doubting downed
    downloading downloads dr drafts draining dramatic drank dried drifting drilling drink drive drivers drives ds
    dubious dumping dutch duties dyed ea eagerly earning eaten eater eating eccentric eco economic edt eerie efficiently
    eggs ejected elder electing electrical electricity electrodes electronics electrons elf eligibility elsewhere
    emergence emerging emissions employee empower emptied emptiness enabled encountered encourage ending enemy engineer
    engineering enhancing enjoyed enlightened enlightenment enter entering entries entry epidemiology err errors escapes
    etiquette eur ever evidenced exam examined examining example exhausted exhibit existent exists expect experts expire
    exploited exploits explorer explorers explosions explosives exporters expressions expressive expressly extension
    extensions extreme face facebook facing facto fading fairness familiar fascist fashionable fasting fault fauna
    favourite fc feasibility feb feedback females feminism feminists feng fetch field fields fifa fifteen figures files
    filled finalized finally finer firearms fitness fits fitted fitting fixes flare flares flashing flashlight flatter
    flavour fleeting flesh flew flickr flown flung flushed flying fm focus foil folklore food footage football
    footballer force forced foreign foreigner foreigners forgot format formats formatting forthcoming forwards fought
    foul fourteen fourth frequently freud fridays friendship from frontline frustrated frustration fucked fulfilling
    fullest functional fundamental fundamentals fungal furry furthermore fused galleries gamma generalized generating
    generation generator genetic genetically genetics genital genius germans getaway gettin girls giveaway gl god
    goggles gourmet gr grabs gradual gradually graphical great green grind gross groundbreaking grounded growing grown
    gs gst guardian guards guessed guiding hairy halloween happen happening happens happier happiness haram harmless
    hashtag hatred hazardous heading headlights hearing heating heist helm helper heresy heroin hide highlight
    highlights hinduism hints hire holes honoring honors honoured hooded hooking hoping hound housekeeper hr html huge
    hugely humanities humorous hurdles hybrids iced identification identify idiot idk ie illuminated illustrates
    illustration im imaginative imagining imf immature immersed immortal impact implant implication implications imply
    import impractical improvised impulsive inability inadequate inappropriate inbox inception incidence incoming
    incompatible increasing independently indications indicators indie indirectly induced infected infection inferno
    informal informing ing initial initiate initiated initiation inject injections injure injury innings innocent
    inquiry insider insignificant inspected inspirational instantly instructed instrumental insufficient insulting
    insults insurance intake intensely intensified interests interim interviews intricate intriguing introduce
    introduces invent invented investing invoked involving io ish ist itchy item items jogging journalist jp judged
    judgement jump junkie juvenile k kan keeping keeps kickstarter knee knife knocked knocking knowingly lamps laptop
    large larvae lasted latin laughing lbs le league leagues leaked leaks leaving legacy legitimate legitimately lessen
    letter levels li license licensed licensing lid lied life lifelong lifestyle lightly likewise lingering linking
    linux listening listens lively lives lizard locked locks login lonely looming lover loves lowers lucky lucrative lv
    lying lyrics made maj mammal management manager manifestation manned marijuana masculinity massive match matches
    matchmaking mate material materials mattered matters max maximum mb measure measured measuring med medication
    medicinal medicine mellow memoir men mention mentioned mentor merits metabolism metallic meteor micro midfielder
    minded mindful mindfulness minds miners minors mis mission misuse mixing mixtape mlb mobile modeled modelling
    modernization mods module modules momentum mon monday money monstrous mood moods morally moreover morphine mortality
    mother mourning mph multiplayer murdered murdering muscles mushroom musically must muted mvp mx mythology naked
    namely nap nationalities nausea neat negro nerves neutral newspaper nice nicotine nights nl node noir noon norwegian
    nostalgia notably novel novels nt nutshell objected obligated obligatory obsessive occupation occur occurs oct off
    offenses og older ominous omission on oncology ones op opaque opens operative opportunities oppression opt opted
    optimized orbits organizers oriental originated originating outgoing outpatient outward overhaul overtime overwatch
    pageant pains painter painters parental partially participants participate partisan pathological pathology patience
    patiently patients patriotism patrols pawn payback payload pays pcs pdf peace peaceful peculiar pending perceive
    percentage perfect performances performing peril periodic permitting perpetrator perseverance persian persists
    person persons perspectives pet pg photograph photographers photographic photography piece piling pills pinned
    pistols pitcher pitchers pitches plagued plastic playstation plea png poison poke polish pollution poly poor pop
    popular popularity populated porn portable portfolio portion portray portrays positions possibilities possible
    potato potential ppp practitioners pray prayer preaching precise predetermined predicted prediction predictions
    preferences prehistoric premiered premiums preparatory prepare prepared prescribe presence presentations presented
    presses prevalence prevalent prevents price pricey pricing priest primary principle privacy private prized
    probability probably probe procedures proceed processed producer professionals proficient program programs
    progression projected projector promised promo promotional promotions prone propeller pros protector protocols
    proven provoke prudent pst psychedelic psychiatrist psychic pts publisher pumped pup purple pursue pursuit push
    pushed puts qualifies qualitative qualities quantities questioned questionnaire quickest quickly quotes racing
    radiator rag randomized range rank ranking raping rated rating rationale rbi reached reacted reactor reader readily
    reads ready realising reality realization rebuild rebuilding recalling recalls receive receiving receptors
    recognised recognize recognizes recognizing recollection recurring reddish redesigned reduces redundancy refer
    referring refine regarded regards regeneration regression regulated regulators reinforcing rejecting relaxation
    relaxed relevant reliability reliant relies rely remaining remedies remix repeal repertoire replaced replacement
    replicate reporter reproduce reproduction republicans reputation requested requesting reserve residual resistant
    responsible restart restless restored restrictions restrictive retarded retention retire retreat retrieval retro
    returns review reviews revolves rhetoric riddle rides ridicule riding rig rights risk risky rite roi romance
    romanian rookie rotating route rulings rumor rumors sack safari sample sane satan satanic satisfied satisfying
    savings scanner scarce scary sciences scorer scoring scrapped scream screams screenings screenplay screw screwed
    scriptures scrolling sculpture seal sealing secondary secondly secrecy secret secrets secure sen sensation senses
    sensory sensual served set settling sexuality shallow sheltered shields shifts shortcut shovel show showcasing
    showdown showed shutting sight sighting silently silhouette simulator sing singing skinned skip skull slain slamming
    slaughter slayer sleek slid sliding slight slim smashing smell smiles smoker smokes snapshot sniff soak soaked
    soccer socially societal softball soften sol solar solid solution someone soooo sorry sorta sorted sought sounding
    sourced spawn spawned specialist specialists species specimens spend spends spiders spies spinning spirited spoils
    sponsored sprayed spread spreads squat stabbing staging stale stalled stance stared startled startup startups
    statute steaming steps stereotype sterile stills stink stopping strange strategic streak strengthening stress
    stressed stressing stripped strong strongest strongly struggles sturdy styled stylist subdued submitting subsequent
    substitute succeeds sudden suffice sufficiently suggesting suited sunday sup superficial supervision supporting
    supports suppressed suppressing suppression survey swapped swarm sweeping swinging switch switches sympathy syntax
    systematically talents tanks tasked taste tastes teaching teammate teammates teaser techno televised television tell
    temp templates tension terminator terrestrial terrified textures th thai therapist thinner this thorough thoroughly
    those though thriving thyroid tibetan ticking timetable titles tl tone tonight tons too topics torn torso tossed
    toughest toy trainee trainers transactions transformations transformed transition transitions transmitter trapped
    trash trauma travel traveler travelling treat treats trial tricks triggered trips trolls tuesday tunes turkish turn
    turning turnover turnovers typing u ukrainian unable unavailable unbiased uncover underlying underrated uneasy
    unethical unexpectedly unexplained unhappy unhealthy unification unit units unnatural unpublished unstable untouched
    urgently username usual utilizing vaccines valuable vampire vandalism vat velocity vent verification vest veteran
    vigilant vii violating violence virtually viruses vision vista vitamin vivid vivo volatility volunteer votes vr
    vulgar w waited waiting warfare warmth warrant warranty waterproof wc weaken wearing weed werewolf western
    whatsoever which while whine wholly widely widows wildlife wing winged winners wiped wiring wisely witches
    withdrawing withdrawn wooden workouts workplace worn worries wounds wrapped wreck wrecking wrench xii xiv yeah
    yelling yesterday young youre zero
  "-0.5": >-
    abiding abortion absorbed absurd abusive aca accelerated acceleration acceptable acclaimed accompanied account
    accountable accounted accounting accumulate accusation accusations aches achieves acknowledge acquiring activate
    activist actual adapter addictive additive adhd adjust adjustable adjusted adjusting adjustment adjustments
    admiration admitted adversary adversity advert advertisements advertiser advertising ae affect afloat aforementioned
    aged aging agreeing aims aint aired alarming albums alert alienated allegation allergic allergy allowing alterations
    alternating americans amnesia amp analog analyst analyze anger angered anglo animals announced antibodies anticipate
    ao apex apology app appreciated approached appropriate approval apps arabian arbitrary archaeologists architect
    argument arguments arises arising arrow arthritis articulate articulated artillery as asians assassinated assessed
    assistance associated asthma ate atmosphere atom atomic attach attachment attract attracting attribution audits
    author authoritative authorized authors automotive avg await awaiting awarded awarding badges baked balance ballpark
    bandit bandits bark barrels barriers basal bash basketball batsman battle battled bc beams bear bedtime beer begged
    behave benign bigotry bilingual billed biographical biologist biomedical births bite biting blade blades blamed
    blaming bland blended blew blindness blocked bloke blooms blu board boarding boast boil boiler boiling boldly bom
    bombardment bomber boob booked booking booty botanical bothered bought braking breast breasts breathes brilliant
    broadcasts broom brutal bt bu budgets buds bull bully bumping bundle bundled bureau bureaucracy burglary business
    buster button buttons buy buyer buys buzz bypass caffeine cake caliber camp campaign cancers candle canine
    capabilities caption captive cardiovascular careers carefully caretaker carries cars case casualties cater catering
    caterpillar catholics causal caution cave caves cb cbd cds ce cell celsius censored centuries century ceramics
    cerebral certificate certification ch chap charcoal charger charismatic checks cheering chicks chip choreography
    christ christian christianity christians circling circuits cited civil civilian civilization civilized classified
    classy clicked climate clips cloth cm cms coated coating coffee collect collection collectors collision com
    combining comey comm commands commissioning common communicate communicating communication communism communists
    commute compassion compete competent competition competitiveness compilation compiler complaints completion complex
    complexities complexity compliant composite compression compulsory computers concentrate concentrations conception
    concerned concluded concluding conclusive condition conditioned confessed confidence confidential confirm confirming
    confronted confuse connector conquering conservatives considers consistency consistent consume consumer contagious
    contained container containing contenders contentious contested continuation continue continued contracted
    contractual contradiction contrary contribution conveniently convention conversations conversely convertible
    converts correcting correspondent corresponding corresponds costing countdown counters counting coupon courses
    couture coward coyote cpi cracking crappy crashed creep cried criminal critical critically critics crossed crowd cu
    culminating cumulative cunt curated curl curled cursed cutter cutting cuz danger dat data dd deaf debating decisive
    decorate decorative defeated defended defender deficiency degradation deity delete delivers democracy demonstrated
    demonstrates demonstration denies dentistry depicts depleted depressing depression depressive deserved designation
    despite destroyed destroyer destroying detached detective detox detrimental devoid dh diabetic diagnostic dialogue
    diarrhea diet dig dignified diluted dinosaur direction disability disappearing disappointment discarded discharged
    disciplines disclose disclosure disclosures discounts dishonest disliked displayed displaying dispose disruptive
    distant distribution disturbance disturbing ditch ditched diversified dives divine divinity diy djs dl doc docs
    doctors documentaries documentary documenting dodge dog dominate dominates donut door doping dos dot downloaded drag
    drained drawn dressed dresses driven drown drying dubbed dummy dumps dunno duration dwellers dynamite easily easter
    eat eats eb echoes ecology economical economically economics editions educate educated education educators effected
    elect elusive em embarrassed emergencies emerges emphasis emphasize empirical employer emulate enacted endeavor
    enforcement enhances enjoys enriched enrolled enters enthusiasm entrance envelope envelopes envisioned episodes
    epitome er era erotic erratic escape escaped escort especially essentials esteem evacuation evenly everytime
    everywhere evident evidently ew examination examine examiner exams exceed exceeding exception excerpt excess
    exclusion exempt exercising exhibited exhibition exhibitions expense expires explores expo extend extract extracts
    extraordinarily ey fab faces facilitated facilitating faith fallout fantasies fart fashion favourable fear fears
    feasible featured featuring fees fell felt festivities fetched fetus ffs fiasco fide fifteenth figure file filmmaker
    filmmakers films filtering filth financial finding fireplace fireworks flagship flashed flavor fling floated
    floating flowering flows flu fluffy fluid focuses fodder font footballers forces forecast forecasting foremost
    forfeit forget forgiving formally formative forming foxes framework frameworks freed freeing freelance frequency
    fried friend friendly fright frog fs fu fuel fueled fuels fulfill fumble functions fur furnace futures fx fyi
    gaining gains garment gas gases gb gears geek gems genera gentle genuinely gf gift gimme gladly gland glands glare
    glass glazed glide gloves gm goalie golf golfer goo gosh governmental grabbed grabbing grade graded grader grades
    graffiti greatness greed grim grotesque group groups gta gu guard guilt guilty gunner gut gutted had hai hair
    hairstyle handwriting hangar harmony harsh hassle haters hates haunted haunting have hazard headache headline
    headlines heads healthcare heartbreak heartless heaviest hebrew hell helpless hepatitis her heroes heroine
    highlighting hindsight hint hippie hipster hiring his ho hole homicide honour hopefully hopped horror host hosting
    hotline hottest hs ht hugs humanity humans hungry hurdle hyped hysteria hz icc ideal identifies identifying identity
    ids ill illumination illusion illustrate illustrator imbalance imitation immediately immigrant imo impacts
    impairment impending imperfect imperfections implants implement implementation importing imposed incidents incur
    incurred indeed indexed indicating indicator indigo indo indoor inefficient inevitable infancy infectious inform
    infusion ingredient ingredients initiating initiative inning inquiries insert inserting inside inspire installed
    instances integrated intellectuals intends intent interacting interaction intercepted interchange intermittent
    internet interrupt interrupting intimacy intimidated intrigued invalid invasive inventing invention inventions
    invitation invitations invoke involvement ions ios ir iron irregular irritated iso isolated isolation issuing its
    ive january jedi jesus jet jews journalists jt judgment juicy jul july jumped jumping jumps justice justified kappa
    kb keep keyboard kgb kickoff kicks kidnap kiss kissing kit kits knew knight knocks knowledgeable kr lab labeled
    laboratory lady laid lapse laser latch latency latex laughs lay layer leak leaning leaves lecture lesbian lets
    liability lib liberalism libertarian lifestyles lifted liquid liquor listened listings lo local locally lock locker
    locking lodging longevity longing longtime lookin loose loses losses loudly lousy loving lowered lowest loyalty
    luggage lung lungs lure lurking lust ly maid mailing mains maintaining majors males malfunction managed managers
    managing mandarin mandates mankind manner mans map mapping march marketing martial marxism masses masterpiece
    masturbating matched materially mating meantime measures mediated medications medicines melted meme mentions mere
    merit merry messenger metadata meteorological mexican mhz microscopic mid mined miscarriage miserable misguided
    misses missile missiles mistaken mistakenly mitt mixture ml mock mocked mod molecular molecule mom mommy monitor
    monitors monologue monoxide mop morals mornings moron mothers motorcycle mould mouse move movie msm multimedia
    multiple murder murderers musical mustang mutants mutation mutually muzzle mv myspace nano narrated nationalism
    navigate needles negotiate negotiating negotiation neo nerve nevertheless nicely niche nominate nonetheless nonsense
    nostalgic note noticed notified noting november nsfw nuclear nude null nurses nursing nutrient obedience obese
    obesity obi objection objections objectives obtained occupations od oddly odor offs oi ol ole omega once oneself
    onset openly operation oppressed oppressive ops optimism optimum oral orange ordeal ordered organic organisms orgasm
    originals ornamental orthodox ot others outdoors outlet outlining outsider outstanding oven overcome overcoming
    overload overlook oversight ow own owner oxygen packard packed pale panicked pants pap para paranoid parasite
    partial participation parties passage passionately past pasta pathogens patterns payday peacefully peasant penetrate
    penetration penis pension perfected perform performed performs perish persist persisted personally personnel
    pesticides pests petite phenomenon photo photographs photoshop phrases physicists picked picnic pics pierced pink
    pins pioneering pitch pitched pivotal placement plague planner plant please plugged plus pneumonia po pods poem
    poets point poisonous poking policies polished polishing politely poll polling polymer poorer portfolios portrait
    portrayed pose positives positivity posture potion pre precedence preceding predict predicting predictive
    pregnancies pregnancy pregnant premature premise presently preservation preserved preserves pressed prestige presume
    presumed prettiest prevention preventive preview previews prey priesthood prime princess printed printer printers
    printing prints prize probes proceeded proceeding procession product profitable prolific prolonged promises
    promising promote promotion prompted prompts pronouns proof proper property prospect prostitutes protect protected
    protocol proved provides provoked provoking psa psg psyche psychiatry pt publications publicly publishes pulses pun
    punished punishment purchase purchasing purported pursued pussy qualification quarrel que queries queue quietly quit
    quits quiz quo quoting ra rabbi raced racer racists radiant radios rainy raises ranges rap raped rapid rapidly
    rapist rates readings realizing reassuring rebellious reboot rebound recipes recommendation recommendations
    recommending recovering recovery recruited redeemed reds reduce reduced reducing reduction reductions references
    reflective regret regulate regulation rehabilitation reindeer reins rejection relatable relationship relativity
    relish reluctant remake remember remembrance renaissance renovation reopen reopened repetition replacements replaces
    replacing reporters represented representing represents repression rescuing reset resin resistance resolution
    resolutions resonance respected respiratory restoration restore restoring restriction retaining retains retard
    retired retiring reveal revealed revert reviewers reviewing rhetorical rican rich ridden ride risks rl robotics
    rodents role rotated roth rotten rounds rss ruining ruled russians rx sabotage sacrificing sadly safest sailing sale
    samples samurai sanitary satirical savage savvy scale scaled scanning scenario scent scheme scholarly schooling
    score scored scores scorpion screaming screws sculptor seals seamless secured securing seeded seek seeks selected
    selfish seller sells semi semitic semitism sensations sensing sentiment separate sept september sequel serious
    serpent serum servant servants serves service servicing setup severe shades shadows shall sharing shattering shaved
    shedding shelter sherlock shield shift shifting ship shitting shitty shopping showcase showcased shuffle shuts
    shuttle si side sided sideline sidelines sightings sign signed signing silicon simplistic simulations sincere
    sinclair sings sipping sixteen sizable skate skating skeletons sketch skiing skirts skulls slam slap slated sleeve
    slept slips slug smelled smelly smile smoothly sms snail snaps soaking socialist soldier solutions somehow song sooo
    sort sorts sounds soviet soviets spacecraft spaceship spacing spanking spark sparked speak specimen spectators
    speedy spending spider spoiled spotlight spotting spray spraying spree stabbed stages stalls stare staring starts
    std steal stealing steamer stepping stick sticking sticky stimulating stimulus stir stitches stocked stocking
    stomach stopped stops storage storm storms strangely strap strengthen strengthened strengthens stretched striving
    struggle student studio subscribed subscriber subscriptions subsequently substantial substitutes successes suddenly
    suffer suggest suggestions suit suites sum sun sunk superhero superheroes superiority supplementary suppress surgery
    surgical surprisingly surreal survive survived survives susceptible suspect suspects suspicion suspicions
    sustainability sw swat sweat sweating sweet swift swim sword sympathetic symptoms tackle tackles tackling takeaway
    tale talks tamil tanning taxable te team teaming tear tears teen teeth temperament template tempted tent terminal
    terrible texture theatrical theology theorem therapies thin thirteen thoughts threshold thrilling ticket tied
    tighten tightened tobacco token toned tops torch torque torture totaling tourist towards toys trace tracks traded
    tragedy trailer train trajectory trance transaction transcript transformation transient transplant transported
    traumatic traveling traveller travels trip tripping trivial trusting trustworthy tryin ts turnout turtle tv twat
    twice twitter tying ufc underdog underestimate undergoing understatement undertaken underwater undoubtedly une
    unequal unesco unfairly unlikely unlimited unnamed unnecessarily unnoticed unreasonable unsettling unsuccessful
    upload uptake utilities v vacation vacuum validated values valves vanished vegan vehicle vehicles verdict victims
    victory viewed viking violation viper virginity virtues virus visibly visited visiting viva voluntarily volunteering
    voter voters wage waits wake walk walking walled wand war warn warning warnings warrants wars wary was washed wastes
    wax wb weakening wear wearable weather weekends weekly weighed weighs were whats wheeled whim whip whispers whore
    wide widespread widow wilderness will willingly wings winter wiping wires wishing wit withdraw withdrawal
    withdrawals withdrew withheld witnessed witty won wonder wondering workers worry worship worshipped wr wrap wrapping
    wrongful wtf www xl yep yielded yoga you younger yours youth youthful zen
  "0.5": >-
    abolish abruptly accession accommodations accordance accountants accumulation across addressed adhere administration
    administrations adopt advises advising advocates afforded agencies ages aide aids airplanes airways akbar ala align
    alleging allocation along altitude amazed amazingly ambassadors amber ambulance amenities amish amongst ana anc
    anchor angle angrily ankle anonymously ant ante antenna apes appearances applause applicants appraisal apron apt
    arab arabs arc arch armstrong army arose arrange arrangement arrest arrested arteries asa ascended aspirations
    assaulted assemble assembled assembly assistants astronomers astros attendance attractions audible aurora auschwitz
    austrian authorization ava awe awfully axle bach backbone backlash ballroom bam bangs bans baptist barbarians barbed
    barr barrage bars bases baskets bastard bathroom bathrooms baths beacon bead beans beards beau bedside begun beige
    bel bell belong belonging ben bending bends bengals bent bernstein bets betting bicycles bid bilateral billions bind
    binding bing biopsy bitcoin bladder bless blockade bloodshed blush boats bog bohemian boko bombers bond bondage
    bonded booming bottles boundaries boutique boycott boyle braces brag bragging branches breached breeders bribes
    brick briefs brigade broadcasters brushing btc builders bulgaria bun bunk bury bus busiest businesses by ca cabins
    calculate calorie campaigned cams canceled cancellation candy capacities capitalists capitalize carb carbs cardinal
    cardinals carpet carpets carriages cascade catalogue caucasus cavity cavs ceased ceilings celery cellphone cena cent
    center centrally chain championships champs chanel channel chaplain chargers charitable charming cheer cheered
    cheerleader chef cheney cheque chilean chili chill chills chin cho chocolates choir chorus chromosome chromosomes
    chubby chuckle cigars citations civilians claude claus claw claws climbs closet clown club cockpit cocktail
    coefficient coincidence coleman collaborators collar colleagues collections collier colo cologne colon comet
    commanded commander commandments committee committees commodity communications companies competency compliments
    comprised compromising compulsive concede conceive concerted conditional conductor conducts conduit cone confiscated
    congregations connectivity consequences conservatism constitute consult contemporaries contractors convicted
    conviction cooke coop cooperating cooperative copper couch countries coupe couple court courtyard cowboy coworkers
    coyotes crack cracker crane creed crore crotch crowley crush cuddle cuisine cultivated curtain curtains curve curves
    cushion cutest cw cy czechoslovakia dae damn dante das dash dashed daycare dc dealers dealings declares decline
    decreasing deficit defunct delivering denote densely departed department departures deputies derivatives derives des
    despicable despise deteriorated deterrent devils devoted diamond digs dildo dimensional diminish diplomacy dire
    director disperse disposable disrespect disrespectful distal distance distortion ditto diver divisive dj dnc docks
    dod dole donald dong donors doo doorway dossier downhill downstream downward dreaded dreadful drums dudes dull dunk
    duo dusty dyes earrings ebola ec echo ecosystems eh eighty elementary elephants elevation elevator elevators eleven
    ella embark embarrassment embraced eminem emperor employs empress endlessly endure enforcing engaged enormously
    enquiries enquiry ensued enterprises entertainer entrenched entrepreneurship entrusted episode equilibrium ernst
    escalate escalated espresso established establishment eternity ethanol ethos everlasting exaggeration excel
    excellency exemplary explode expulsion exquisite extracted extradition extremists fabrics facilitate faction
    factions farce fares fats favored favorites favours feathers federation ferrari fiddle filmed finalist finals finely
    fines fingerprint fingerprints finland firm firmly fist flattened fled fleece flo flooded flora floral flourish
    fluids flynn focal folk fool footed footprint ford forest forever forgiveness fortunate fortunes forty founder
    fowler fraction fractures fragmented frail franchise franchises fraud freak freaky freeman frequencies friendships
    frozen fruitful fulfillment fuller funnel furious fury gaga galactic gallon gallons gardener gastrointestinal gays
    ge geeks genesis genie geography glacier glaciers globe glucose gmail goodnight gorilla gospel gov governance
    government govt grad graduated grain gram grams grandmother grassroots grave greatest grieve grill grilled grimes
    grips grossly guitarist guitars gum gunners hail halftime hallmark halted hamster handful hands hanoi hart hash hawk
    he headset hectares height held helium hemingway herd hereby hex highest hijacked hikes hillary hinge hmmm holds
    holloway holmes homage homosexuality homosexuals hon honda honorable hooker hooper hopkins horizontal horns horrid
    horse hostages housed housewife housing huawei hub hubs hugged humanitarian humidity husky hydraulic hydro
    hypertension hypocrite hypocritical ia ieee illegally imam immensely immoral imperial impossible impressed improper
    inaccessible inaugurated incidentally inclination incomes incompetence incorporating index indictment indifference
    inflation inhabited inherit inheritance inmates inputs ins insanely inscription insomnia inspector institutions
    intercept interface interfaces internship interviewer intimidate invasion inverse investor investors inward ipad
    iphone ironic ironically irons irrespective irs isolate iss itunes jackass jackpot jailed jaw jealous jean jerks
    jockey joe johann johnson joints joy joyful ju judge judiciary juices jules jungle jury justices karl kart kendrick
    kenyan kg ki kidney kilometres kin klaus kolkata kumar kung kurdish kyrie labeling lakes lama lan landlord lands lao
    latinos latvia laughed laundering laundry lava lawsuit lawyer lawyers leased leases lebron legalized legged legion
    legislative lego leipzig lemon lengths leo leverage levy lewis lex lg lieutenant ligament lighthouse likelihood lim
    limestone limo limp liner lines lion lip lips liquids lite litigation loan loans locality locations logos los
    lottery lte lump mace majestic mammoth man mane mania manifold manipulation mare marginalized marry marx mash
    mathematics matrix maxwell mayhem mba mccain mcgregor mckenna medicaid meet meh melon mens merchant mercury mercy
    merging methane metric mexicans mgm midst migrants mileage milk minerals minimize mirage mirror mit mj moderation
    moderator modular moms monarchy monastery mongolia monty moody moreno mosaic mri msnbc mud museums mustache myers
    myself na nailed narendra nasal nascar nationalists nautical navigating ncaa ndp near nemesis nepal nephew ness net
    network nexus nielsen nikon nipple nm nominees nonprofit noodle noodles norms northern notable notch ns numbered
    numbers nutrition ny nylon obey obscene obsession occupants offender offending ohh olympics onion onions onward
    optical ordination ore organization organizations orient oswald otto our outsiders oversee owing owned packets
    pajamas pancakes pancreatic pans parallel paramedics park parting partnered partners pas passengers pastry patented
    patron patronage payments payne peck peel pencils penguins pens pensions pepper peppers perimeter persecuted persia
    peterson petroleum pga pharmaceuticals phd physicians picky pile pilgrim pioneered pisses plane planes planets
    plaque pleases plight plotted pls plumbing plunged plurality podcast pointing poland polo ponies pool popcorn
    population porno porter pound pour praise prank prejudice prelude premier premiere president prevailed prince
    princesses principal principals probation proceeds produce productions professor profitability projections pronounce
    pronounced pronunciation proportions proposing prosecutor protestants protesters protestors proudly proverbs
    providers pub pulitzer pumps punctuation pune puppets puppies pursuant pursuits quarantine quarters quota quotas
    racks radial radically radius rags raiders railways rainfall raising raj rand ransom rapids razor reach rebate
    rebels recession recital reckless reclaim recognizable referral reflects refrigerator refund refunds regiments
    regional regions register reich reigning reimbursement reinforce relapse relation relations reluctantly reminiscent
    renal renault renewed rentals repent republics resemblance reservations reservoir resign resignation resigned resort
    respondents restructuring resumes retina reuters revelations revoked revolution revolutionary rhyme ribbons richer
    righteousness rim rings riots risen rna robbed robber rockets rodriguez rods roma romney room roommate roots rossi
    rounder routing royalties royalty rr rub ruin runaway rupees rustic rv s sacked saddle sage sailors salaries saliva
    salts samsung sans santa sas satisfy saturated saxon scam scams scarcely schmidt sclerosis scoop scooter screamed
    scum scumbag sea seasons seats section sections segregation seismic seizing seizures select sentenced sentencing
    separated sequencing ser sergeant sergio seriousness sermon seven seventeen sew sgt shaft shah shaken shaky shaming
    sharp sharply shave shaving sheet sheets sheriff shines shirt shoes shop shrink siberian signatures simultaneous
    singers sinks sins sir sirens skates ski skid skies slash slavery slaves slice sliced sling slipped smartphones
    smith smoky smug smuggling snapchat sneakers sock solidarity solitude soluble someday souvenir sovereignty spacex
    span sparkle spartan speaker spectral sphere spheres spherical spices spinal splendid spokesperson sponsor
    sponsorship spotify spouses sql squeezed squeezing squid squirrels staff staffed stamp stand stands statesman
    station stations statue steer stevens steward stickers sticks stiff store strain streets strokes stroll structural
    structure studs stump stunning submarine submarines subset subsidy successors suicides summons sunny superstar
    supervisors supplier supplying surfaces surprises surprising surrendered surrounded suzuki swearing sweetest
    sweetness swiftly syllable syndrome syrup tables tad tails tally tam tango tanker taper tariff tariffs tatum
    taxpayer teams teaspoon tees telescope tempest temptation tenant tendon tennis tenor terminate terrorism tex
    textbooks theatres thee thieves thigh thor threatened tibet tigers timber tinker tipped titans tnt toe toilet tomb
    tombs tongues tonic toothbrush touched touches tour toured tract traction tragedies trailing traitor tram transfers
    treadmill treasures treatise treble trees trenches tribunal tropical trout truce trumpet trusts tuberculosis tumor
    tumour tunnel tvs ufo ugh ultrasound umbrella un unavoidable unbeaten unbelievably unconditional undeniable
    undercover underground undermine undermined underway unfold unforgettable unfortunate unmanned uno untold upper
    upscale urban usher utter vader valuation vanity vantage vase vatican vector vectors vegetation veil venture vera
    verses vertically veto vhs vicious vie vikings viktor villains vines violates virgil visitation vocational vogue
    volumes vortex vow vp wa waitress wallace wallets walsh waltz warp warriors washes wastewater watchers webcam wed
    weeds weeping welfare wen westbrook whoever wi withhold withstand witness woah woe wolves workshops woven wreath
    wrestle yates yields yourselves yuan yun zinc zoo zoom
  "0.75": >-
    accord acquire addicts adjacent adjoining adler admin administering administrator administrators adolf adrian
    advisers advisor advisors afc affiliation afflicted affluent afghan afp agreements ahh aid airline airlines
    algorithm ali aligned alignment allah alley allied allies alongside alonso aluminium ambassador ami amidst amplified
    amplitude amused ancestors anchors andersen ang angles anglican ann announces anonymity antennas anthem antiques
    antitrust appellate applying appoint appointed approximation areas argentine aria arid aristotle arranging arrival
    ascending ascension ashes asia asses assholes attendant attorney attorneys audacity authorities avalanche aww aye
    azure backyard bailed balcony bald baldwin bale baltic banking bar barkley barnett bartender basis bates beauties
    beds beloved bender beneath benedict benghazi berg berger bernard berth bestowed betrayed bidder bikini bin bins
    biotechnology bishop bishops bitcoins blackmail blockbuster bloomberg blossoms blouse blueberry bombed bonding
    bonnet boomer bop bottoms bowls bowman bracelet bracelets brand braun bread breadth brewer brewers brexit bride
    bridges brigadier brink brittle broadband bts buddies bulls bunny burgundy buses bush bushes businessman butcher
    butler cabbage calculating calculus calif cane carlo carlson carpenter carrot casino catfish cavities cbs cellar
    cello cemetery centennial centers chairs charities charity cheek cheese chen cherished cherokee chi choi cholesterol
    chow chronicle chronicles chu chung cinderella cinemas circle circles citizens cl clamp clapping clash clashes
    classrooms climbed clinch clinics clubhouse coca cocktails cocky coherent cohesion cohesive coins cola
    collaborations collapsed collapses collapsing collectively colts commentator commodities commune company compelled
    concerts concessions condemn condemnation condom conference conferences conferred congressional conjunction conn
    consists consolidation constituted constrained consular consultants consultation cont contact contacting contestants
    continuity continuum coo coordinates cornell correlated correlation counterparts country countryside coupling crabs
    crackdown crawford creamy crease creditors crippling crosby crossings crowdfunding cryptocurrency crystal cursing
    cutie cvs cylindrical dads dammit dams dan dans dared dearly debt debts decades decentralized declare dee defendant
    defiance deficits dei delhi demolished demonstrators dems denmark dentists depreciation dept depths derive descent
    dessert desserts det detachment devastated dew dialect diamonds diana diapers dictate dictates dimensions din ding
    dining dir directory disappoint disco discontent disdain disgrace dish dishes dishwasher disparity dissatisfied
    distressed disturb divorce dolphins domain doorstep dots downstairs drew drum dunn durant dwayne east edgar edged
    eds edwin egyptians elastic elderly eli elsa embarked embarrass emerald encompasses encryption enforce enlarged
    enlist enraged enslaved ensure entrepreneurs envoy envy epstein equity erected ernest erosion esque ethiopian europa
    eva evacuated evaluate eviction excellence expansive expedition expenditures extraction extremism eyebrows eyed
    faculty faulkner favourites fax fedex fellowship fences fiat fiesta finale flag flagged flags flakes fleming
    flooding floors fluent fold folded footwear foreman forex formerly formulation foundry fountain fr fractions
    fracture fragrance freaks fro fucker fucking fudge fundraiser fundraising furnished ga gag galaxy gang gao garage
    garden gardens garlic gazette geez genus germany ginger glimpse glitter glorious glory glossy gma gomez gonzalez
    gordon governed governments gown graders graduating graduation grammy grandma grandpa granger grants graph gravel
    graves grayson greatly greats greene greeted grit guitar haitian hallway halt hamilton hand handicapped handshake
    happiest harshly haven hazel heathrow hector hedge hedges henderson herald hereditary hernandez hi hiatus highschool
    hinges hitch hitchcock holdings homeless homophobia horizontally horn horrors horses hostess hotels hu huang hughes
    hulk hum humble humiliation hwy hyderabad hydra hymn hyun hyundai ibm iceland ida idol idols illicit immigration
    impose imposing imprisoned imprisonment improperly inauguration indexes india industries infinite ingram inhabitants
    inn insisted institute integer interns interstellar interval intervals intervened invaded inventor invoice iphones
    ipo irresponsible irreversible isaac jab jaguars jarvis jenkins jensen jewel jewellery jewelry ji joked joyous
    junior jurassic kaplan kapoor kara kat keller kelvin ken kensington kerala kerry kidd kids kilometers king kitchen
    knot knots ku kyoto lace laden lads lam lance land landscapes landslide laos lars lashes lateral latitude lattice
    lavender lawson lawsuits lays leaflets lecturer lee leftovers legalization lemonade lena lending lenovo lent lesions
    lest lester liners linger lisbon lmfao lobbying lobe lobster lodged loft loo lookout lordship lovely ls lucifer
    lunches lush luther luxurious macmillan maga magnus mainland maintains malaysian malt mamma manic mann manning manny
    mantle manuel marched marching marginal marines marketers marriages marries martian marvin mascot mata mater maths
    maximize mazda mccarthy mcconnell measles membranes memoirs memorial messiah metro mi middle mighty miguel miles
    militia milky mill miller milo mir mistress mobilization momma morales morse motel moto mourinho mtv muddy mueller
    muffin multiply mutiny myriad nail named names napoli nations naval nearby nearest necklace nerds nest netherlands
    nets ngo nih ninety norm norton notorious nut nye observatory occupies occupying oceans ofc office offspring oilers
    olds olsen om omg ons onstage onto optics org organisation oscar oscars otter ou ounce outlines outpost overlap
    overlapping oversees overthrow palate panorama papa parliamentary partnering patio patrons patton pavilion peabody
    peak peaked peaks pendant perfume periphery perished petty pharma pharmacist philanthropy pie piles pioneer pioneers
    pip pirates pit pivot pizzas plates pleased plotting plumber plywood pocket pockets podcasts podium pointer poles
    policemen pony pools populous portugal posh postal powerhouse powerless praised precious premises prescriptions
    presidency presidents pressures pretends prism prison professors prohibiting prom prominence proportion proportional
    propose proposes provincial pubs pulp pumping punishable pupils putin putnam qi quake rack racket rainbow rainforest
    rang rangers reaches realms reclaimed redevelopment redskins reel reflection reflections refugees regents reggie
    registers regretted remain remarkably reminds renew residency resorts restaurant restaurants restraining revolt
    rhine ridiculous ridiculously riff rift rigorous rips rm roc rocker rocking rockstar rolex roman romans ronaldo roof
    rosen rounding roundup routed royce ru rubbed rubble rubin rudolph rudy rug rugby rulers rural ruthless sa saints
    sakura salads salem samuel santo santos sausage scatter scholarships scots scottish scraping seas seating segregated
    seize selves seminar senator seniors sep separation sequence sequences serie seventeenth sewage sewer shakes shame
    shameful sharks shattered shelters shepherd shipments shirts shits shocked shoe showtime shrinking shrugged sidewalk
    sincerely singer sink sis sky slapped slew slices slit slogan smiled socks sofa solvent son sonic sour space spaces
    spaniards spears spectroscopy spike spill spills spinach spoke sponsors springer squadron squared squeeze sta
    stadiums stakeholders stamps starred startling state statewide stein sterling sting stockings stones stool strands
    stranger strangers strings strip stripe stripper students subscribers subsidies subsidized substrate succession
    sugars sunshine suppliers supporters surgeries surprised surveyed swan sweden swine switzerland swore sworn
    symmetrical tailed tangled tao taps teddy telegraph teller tenants tequila terrific testament testify thats thc
    theaters theirs theyre thighs thirst thirteenth thrive ticks tires toes tofu toll tomato tomatoes tonnes topless
    torah torment touch townsend trafficking transit treacherous tread treason tree tremendous tremendously tribune
    triple trough trumps trunks tsunami tucson turk twenties typhoon unconstitutional undertake undertook undue
    ungrateful uni unionist unions uniting universe unjust unmarried unreal unresolved unstoppable unto upheld uphold
    upon uprising upward urine usd va vacancy vacant val van vending vendors vengeance verse vets vigilante vile visa
    visas voyage wade waffle wagons walker wards warped washer waterfront waters wetlands whack whale whales whatsapp
    where wherein who whom whores widening wil wildcats wilde wilder wink wonderful wonderland woodland woods wow
    wrinkles wu xml yamaha yan yarn yen yoo yorker youths zebra zionist zone
  "1.0": >-
    abbot abyss academies accommodation accountant accreditation achilles acquaintances acquires acquisitions adam
    adidas adjunct adopting adoption aerospace afar agrees ahmad aides airbus alba albert alexander algae allen allocate
    aloud alpine als amino anarchy ancestor anderson andreas angled angola anna anne announcer ans antoine anton
    apartment appalling appendix apple apprentice appropriation appropriations ar arenas ark arrangements arrogant arse
    asphalt assange assemblies assure astonished attained attended au audi augustus axes az azerbaijan bacon bangalore
    banker bankers barack baroness barracks barrett bastion bathtub battalion bea bean bearing bearings beckham beef
    belgium bella belonged belongs bend bengal berries beth beyonce biden bills binder bingo biscuit blackberry
    blackhawks blazers blossom bmw bong booth booths boots border borders boris borrow bothers bounds bourbon bowl brady
    brands brass brits browne browns bruins bruno bryant bulldogs bumper bumps byzantine cabinets cactus cafeteria
    calculator calcutta cali california caller calvin cannes capita cara carey casinos castle castro cathedral
    celebrities celebrity celtic celtics centres chalk chamberlain champagne cheesy chiang chic chicken chilli cholera
    chord churches ci cia cio cisco clad clans clap claudia clay clayton clerk clint clinton clowns coin colbert
    collaborated collapse collateral college collegiate colonization colossal columns comb comedians commons computation
    concession condoms conductors confirmed conform congregation consisted constellation consulate contestant contour
    contracting convict convicts conway cookbook corner corona corp corporations councillor couples courtroom cousin
    crab cranes crows cruise crumbling crusade ct curb customers dairy dame damon dani dar darling daughters dawn deacon
    dealership decade deer defendants deli departments depot deputy descendant descended desert despair detained
    detainees devastation dia diameter dicks digit dim dine diner dip dis disciples disconnect discontinued discrete
    disgraceful dispersed disproportionate disproportionately dissolve dissolved distribute distributors divergent
    divisions divorced dodgers dollar dow doyle dozen drought duff duh dune eastwood ed eden eisenhower electorate
    elevate elm endowed ensign equitable establish estonia ethernet evangelical evans extortion eyebrow fabulous family
    famous farmer feds feet fellow fellows fence ferdinand fiance fibers fibre fig finest finger finite fins firms flat
    fleets flood floods floor flores folds foley folly foods footing footprints forefront formula formulas fortified
    foster foundations founding fracking france francesco freakin freaking freddy freight friedrich fucks funk gala
    gangs garrison gary gates gathered geese geology geometry georges gerard gerrard giggles gilded glover goats
    goldfish govern gracious graduates grains gran granddaughter granny grant grasp grass gravy grazing griffin grin
    gritty grizzly grounds gupta halfway handbag hannibal hansen hartley hayden hbo heed heels heller helsinki henri
    henrik hercules hermione herring hey hierarchy hilary hms hodge hoffman holt honours hoo horrendous horton hose
    hosts houses hovering hump humphrey ibn idaho idf immense impoverished imprint inaugural incapable incarceration
    inclined incredible indefinitely indices indy infrastructure injunction inquire inscribed insurers insurgency iran
    irresistible isaiah israeli israelis jai jam jamal jan japan jars jasmine jb je jealousy jerseys jewels jo joins
    joint jointly jojo jr julio jurisdiction jurors kanye kaufman kemp kiev kim kindle kingdom kite kittens klein ky la
    labrador lacrosse lagoon lake lamb landfill landlords landmarks landscape lanes lanka largest lawless lebanese ledge
    leggings legislators lend lenny leonard les levin liaison liam liberty limbo linen linkedin lions lists lithuania
    liv loaf located locke longest lowry ltd lumber luxembourg macbook maguire mango manu maple marble mario martini
    marty maxim mccoy mcguire median mei members mercenaries merciful mergers met meyer mia mikhail mills mirrored misty
    mls mn mo moe mohammed monkey monument monumental moose mound mozart mps multiplied multitude mumbai municipal
    murphy muse mustard nails napa nash nato navy neighboring nicholson nicknamed nicolas nike nissan nobility noel
    northeastern norway notoriously nrl nsa numb nuts nw nyc oath oats obama occupancy occupy ocean oceanic odds
    offenders ontario oo oooh oracle oranges organisations ornaments orphan orphanage outnumbered outrageous overturned
    owen pa pac pacers pacific pact pairs palace pandora parenthood parisian parks parted partition pastor patel
    patriots paved pavement paw paws pax paypal peach pearson pedestal pediatric pelvic pentagon perch persuaded phelps
    philippine pierre pigeons pilgrims pillars pinch pineapple pious piracy pistons pits plaid plaintiff plaintiffs
    plato platoon playbook playboy pole ponds poppy poultry praises pratt preacher precinct presenters presiding prisons
    privy procurement prof prohibition promoter promoters propagation qaeda quad quantum qui quid rafael rahman railway
    ramp rams randall rave ray recess recipient reconcile rectangular reflected reformed refuse relatives relocate
    relocated remainder remained remarkable reminded repay repayment representative resent residence residents residue
    restroom retailer retailers reynolds rib ring rise rises rivera road roadside robbers rodeo roofs roommates rooney
    roundabout rovers row rufus ruler rum runoff russia rusty ryan sanctions sand sandwich sbs scandal scandalous
    schneider schools scot seafood secretariat secretaries sect seekers semifinals seminary senate sermons seventh
    severed sf shampoo shares shear shed sheds sheer shipbuilding shite shrubs shrug sibling sidewalks siding sigh
    sinful sip sisters situated sixties sk slippers slogans slovakia sly snoop sole sonia sox soy spacious spans
    sparkling sparrow spokesman springs spur staggering stairs stark states steele steelers stern steven stokes stores
    stout strand straw street strides string stringent structures summers suns superintendent supper surveying swamp
    sweeney syllabus syndicate syracuse syrian table tac tai taj talbot tandem tanner taxation ted tel temples tenth
    territory testified textiles thou threaten thrift thrilled thumb tim tire titanic tito tolls toothpaste tos towels
    towers toyota tractor tractors trademark traitors trench trey tri tribe triumph truman tucker tuition turf turquoise
    twisted tyres uber unanimously unbearable uncle und undesirable undone uphill upstairs us usa vale vans vein veins
    ventures vi vijay villagers violet virgins vladimir volcano vowel vpn wal warehouse watermelon waterways weddings
    wei welsh werner wheelchair whispering wholesale whose wicked wig williams wines wonderfully wong wrath wright wwe
    xavier yacht yah yankee yay yeast yellowstone yield zeal zeus zones
  "1.25": >-
    abandonment abby abel aboriginal academy accredited ace acquaintance actress address admirable admiral adored
    affidavit affiliate affiliated affiliates agriculture ahhh aisle alejandro alex alexa alfred alice alleges alvarez
    amazon america americas amid amy apartheid apostle apostles applaud apples approving archbishop archer archipelago
    area array arrays associates astonishing astounding attic aunt aus aussie australians avant ave avery axel babylon
    bachelor bangkok bankrupt bankruptcy barb barley baron barren basement bastards bath beatrice beck bedrooms belarus
    belgrade belle bells bergen bernie besieged bidders bill bitterly blackwell blaine blake boeing boogie bookstore
    bordering bourne bowen bradley bras brat breweries bridal brides britain brothers bubba buck bucket burma burr
    butter cadillac cain caldwell calf calibration calves cameo canada cancelled canucks carr carrots carter carver cary
    cas cashier cass cast castles catalonia catherine cease ceo ceos chancellor charter chateau cheeky cherish chevrolet
    chickens chiefs children chords chuck cider claire climbers clinic clippers cluster coarse cocoa colleges colorado
    colt column commodore compact comprise comprising confessions congo congratulate congress congressman conor conrad
    conservatory consolidate constable constantine consultations consulting contacts contempt convened coral corbyn
    corporation corps correspondence cos cosmopolitan costa cotton councillors countess courthouse cradle craigslist
    creek crest crops crowns cruises crumbs crust cruz cuban cucumber cullen cummings custody cutler cyril dalton dane
    dang daniel dare daredevil darius davidson deed del delight delighted delightful deliveries della demi denomination
    dent deportation deported descend descending deserts destinations diaspora dimension directorate disciple dismantled
    displaced displacement dissolution distances distributing divide dividends dividing domains dominican dominion
    donaldson dorm dortmund douglas dove downing downtown dozens drake driveway drummer ducks duffy dunes dwellings
    eagle earthquake earthquakes easton ecstatic el elena elon empires england episcopal erik eroded erupted
    establishments estate ethel evergreen exodus facilities facility falls fanny farms fernandez feud finalists fingers
    fingertips fisher fitzgerald fl fleet flourished flyers folding fools forbes forks foundation founded fountains
    francois francs frank fray freeway fret fritz fuckers gardner gareth gathers genealogy geometric ghetto gillian
    goddard godfather goldberg gotham grand grandparents grasses greenland groom growers ha hah hahaha hall halls halves
    hank harbor hardwood hardy harley harmonic harrington harry hath hawaiian hawks hay hayward heath heh hemisphere
    higgins highway hilton hiroshima hk holland hollywood homecoming homeowners homer honeymoon hong hoops hospital
    hospitals house housewives howard hubby hull hume hungary hurricane hypocrisy iceberg illinois illustrious
    imperialism inc incorporate indiana indianapolis indicted infinitely infirmary insurgents inter irrigation irving
    isa istanbul italy ivan jacobs jacques jade jane javier jc jeez jennings jfk jock john jon jonathan jonny jose joys
    jumbo juniors jurisdictions kazakhstan kc khalid kidneys kingdoms kirk knicks kobe kremlin kristin ks kudos lakers
    landowners lane larson laurent lawmakers leafs ledger legislature lemons lends lennon lettuce lew liars libyan lilly
    lisa liu lloyd localities lockheed lopez luis lyon mac madagascar mafia magistrate magistrates magnificent majesty
    mal malik malone marie marriott mascara matte matthews maya mayer mcgee meats mediterranean mel memorandum merger
    metropolis mich middleton milan minister ministry minnesota mohammad monarch monkeys mont mos moscow mosque mosques
    motorola mrs mums muster myanmar nadal nam nana nanny naples nate nationals nationwide neighborhoods neighbouring
    nevada newman nh nic nicholas niece nigerian nina nirvana nixon nk nobles norma norris northeast novak nursery
    offices ohhh ooo operator operators oprah ordained orphans oslo ounces owens owns oyster palaces palms panthers
    parallels partnership patrick patterson pea pediatrics peers pep perez peru pew pharmacy phillies phosphate
    picturesque pierce piggy piper plainly plains plank plateau plc pledge plum pond ponder pooh porto pos pradesh
    prague premiership presenter prohibit proprietor prosperity prosperous prussia psalm psalms purdue quarry quartet
    quran rae railroad railroads ramos ramps raptors ravi rebellion recipients reelection referendum ren renowned rents
    represent reside resided residences ri ribs ricardo rice riches righteous rihanna riley ripple rival roads rob
    robinson rocked roland rome romeo ron ronald rooster ros rose rosemary rosy rows roy rubio runway russ ruth
    rutherford sabrina saharan saint salmon salsa san sandals sanders sandwiches satin sausages scarlett scattering
    seahawks sediment seized seminars senators seoul separates seth settlement seventy sha shakespeare shalt sham
    shameless shareholder sheep shelf shelves shepard sheppard sherman shia shook shops sid siemens simone singapore
    siri skype slab slovenia smack snowden soap sofia soil somali sonny sons soprano sos southern spence spruce squares
    squire squirrel staple stefan stew stony striped stronghold subway sudanese sullivan sunni superiors superstars
    surrounds survivor sushi synod taliban tate tavern taxi taxis taylor telecom temple tens territorial thailand
    theodore thirds thomson thorne threatens throne thumbs tin ting tipping tn tokyo tony tory tower trademarks traverse
    trillion triumphant trolley truss trustees turner tyson ukraine unbelievable uncles undocumented unfolding
    universities university upstate usc vacated venezuelan venues versailles victor vietnam villa vin viola volcanoes
    voucher vt wah walt walter wanderers warsaw webb wedding weiss west willard williamson wills willy wool worldly
    wrought ying youngest yugoslavia zealand zhang
  "1.5": >-
    aba abdullah abolition abraham adams adele admiralty adultery africa agricultural ahmed airbnb airspace al alas
    albania albuquerque alexandra algeria alligator ally alps amc amir amsterdam anders ankles annex annie antarctic
    anthony apartments arches ariel arithmetic assad assam atkins auditorium austria ax baba backstage badger bakery
    bank banks barber barefoot bayern beaches beak behalf beijing benjamin bennett berlin berry bihar biscuits blanche
    boardwalk bolivia bonnie bordeaux borrowers boundary bounded bowie brandon brazil brennan brethren brewery brig
    brock broncos brook brotherhood buckets budapest buns burger burton businessmen butch byrne cadets cafe cairo cal
    cameroon canal cans canton capital capitals caramel caribbean carroll carson casey cattle caucus census centre
    chains chairman chapel chavez cheng chevron chevy chicago chile china cincinnati cindy cities city clarke clarkson
    clemson clerks clifford coasts coconut col colonial colonists columbia comedian comprises compute conan concert
    condolences confederate connolly consortium constantinople consultancy continent convent convergence copenhagen cork
    correspond corridor county crackers crater crib crooked crowned cunningham curtis daisy dakota dale danny darcy dave
    dayton debbie deepest defamation delegation delights den denominations detroit diagonal dickson diego digits dips
    disturbed divided dividend divides division dotted earnest edmund eldest eliot eliza elk elliott embassy encompass
    eugene everest falcon falcons favors felix fender ferry fiber figs fin finn fla flint floyd fort founders fran
    frankfurt franz fraternity galaxies garland geological gibbs gibson gin gluten goodwill goose governor governors
    grandchildren grape gras greenwood groceries groove gucci gwen ham hanover hans harbour harlem harper harris hee
    heir heirs hezbollah highways hill hive homes homestead hoover households hubbard hugo hussain hussein immaculate
    incest indies indonesia infinity inland institutes intersection iraqi ireland irvine isabella isil isis italia itv
    ivy jacked jackie jacob jae jamaican jams jar jaws jeanne jeep jelly jenna jeopardy jj johan johns jolie joseph
    joyce jubilee judas julien kaiser katherine kathryn kelley kenya ketchup kings knuckles korea lamar lambert las
    lauderdale lawrence lender leon levine lima lin lincolnshire lipstick liverpool llc lodge logan lords lutheran ma
    macbeth macedonia mack madonna madrid maharashtra maher mahogany maize manchester mansion manson mar mara marcus
    margaret maria mariners maritime mark marquis marsh marshall martin martinez marvellous maverick mayor mayoral
    mccartney mcgraw mclaren meg megan mercedes merchants meridian merrill metropolitan mets michele mick mickey mikey
    mimi ministers minneapolis minnie missouri molly mona monte morocco mortgage mountain mozambique multinational
    munich municipality nairobi natasha nathan nbc nc ned neighbor neighborhood neighbourhood nicki nico nicola niger
    nikki nj nokia notre nova nuggets nxt nz oakland oatmeal oldest olivier ollie ooh osama ottawa ottoman ours outset
    ovation owls oz paige pakistan panda paramount parliament passions pastors pat paul peacock pearce pearls pebble
    pedophile peg pennsylvania pepe pepsi peter petersburg peyton pharaoh phillips pickle pies pig pine pines pluto
    polly powell prestigious pretoria profoundly prosper provinces pupil pyramid pyramids queen quinn raf raja ramsay
    ravens rector reef regal reign reilly rene reno representatives reservoirs rica river roadway robert roberto roberts
    rockies rod rodgers roger rosenberg roses rowan rowe royal royals ruins saddam sal salman saloon salute sami sammy
    sands saturn saunders schultz scotch sean sector segments senegal serena settlements settlers shale shanghai
    shareholders sheen shrimp siberia simpsons sinner sioux skye slopes soils solicitor sophia southeast sovereign
    spokane sponge spoon sq square stadium stafford stanford starbucks starr stationed steak stockholm stoked storey
    stormy strait strauss subdivision sublime suffolk surpass sutton sway sylvia syria taiwan takeover tanya tata tehran
    telephone territories texans theresa thomas thornton timothy toddlers tomas toni tories trevor trinity turkey uc
    ukip undefeated union usda ut vacancies vargas vegas venus verge vice victorious voicemail vols vouchers vows
    voyager walmart ward warehouses washington wavelength wells wenger wes wharf whereabouts whitman wick wilhelm willie
    windsor wisconsin wits wretched wyoming yang yard yearbook yikes zimmerman zoning
  "1.75": >-
    abc abu addresses addressing affirmed airfield airport alaska alberta alias allan allegiance alliance anaheim
    anchorage andrea angelina ankara annexation antony arabia arbor ari arnold arsenal arthur asean ashore atlantic
    auburn axis baden baltimore banana bananas banjo barca barcelona barge barrister barry bays beatles beaver bedrock
    belfast berkeley bieber billie billionaire birthplace bob bobby bombay booker boomers borough boulder boulevard boyd
    bray brett brian broccoli bronx bruce buenos burnett burrows busch cab cabinet caesar cameron campus canals canyon
    capitol caravan carla carmen cartel casa cassie cavaliers central cents cereal chaired charles chartered chatham
    cheddar cherries cherry chester childcare chinatown christy citadel clark classmate claudio clement clusters cody
    colombo colonel colony commencement congrats connor constituencies constituency converse cooper cora corn corridors
    cottage councils cow cowboys cows craig crimea croatia crow crown crusaders cupboard currencies cyprus damian damien
    dana daniels davies debra decimal delta denis dexter diocese disneyland districts dublin durham dustin dyer dyke
    eagles ecuador eddy eduardo egypt eileen eleanor ellie ellis emerson ethiopia everton evicted ezra famed families
    farmers farmhouse farrell fay ferguson ferris finch flanders flats florence foreclosure formidable forrest forster
    fred fringe galloway garcia george georgia gerald giants giles gina giovanni goddamn goodwin gould grapes greece
    greenville gregory groundwater guatemala guineas haha hamas hamburger harold harp harvard harvey hassan hathaway
    heaven helen hewitt hills honorary houston hq hurricanes huts ian ike illegitimate impeachment incorporated
    incumbent iraq iris isabelle islanders islands jack jackson jakarta jeb jenner jeremy jerome jessie joaquin
    johannesburg jonah jonas josephine juan juliet junta jupiter justin juventus kathleen kelly kennedy kerr keystone
    kiwi kraft lagos lahore larry laurence lavish lawn lea legions lenders leslie libya livestock louie louis lucas luke
    lulu lumpur madras mae malawi malaysia maldives malls mandela manor marcel margarita marilyn marion maroon mars
    massachusetts mat mats maynard mayo mclaughlin md meek meets mer meredith merlin methodist miami michael michigan
    midtown mile ministries mira mississippi modest mohamed monaco moor moran morris mortgages motorway mountainous
    municipalities nancy nas nasdaq nassau neal nebraska neighbour nelson niagara nicaragua nick nicky nigeria noah nora
    normandy north numerical oasis offshore olive oliver optic orchard orion osaka pablo palin palm pamela parcel parrot
    partnerships paulo pbs peaches peanut peanuts pear pearl pelosi pence penelope penthouse perpendicular philips pier
    pigs pillar pinnacle pittsburgh plantations pledges plentiful poole pork portland prairie presided princes province
    pudding puerto qatar quebec reagan reefs reeves registrar reid reigns relegation reliance relocation resides reunion
    rey rhodes rhys richard richardson richest rivalry rivers roche rochester rollins roosevelt rosa rowland russell
    rwanda sac sachs salvador sandstone santiago sasha saskatchewan saudi sc schwartz scotland scott seattle secretary
    sectors segment serbia sg shaw shawn shea shes siblings sierra simmons sinners sitcom slater sloan slope solicitors
    south southwest spoons st staircase stan steaks stephen stephens stirling stockton stripes subcommittee suburban
    summit sunderland sunflower suzanne synagogue tara telecommunications tenders tennessee teresa thatcher threesome
    thrones tide toddler tom topography tottenham township trafford treasurer treasury trent trilogy trio tristan
    trudeau tub tudor tunisia turin twain twin tx tyler tyre uganda united uruguay utah vaughn venice verizon vernon
    vicky vienna villas vincent von wan wang warner warren watkins wealthiest weber wheat whitney whoa wilkinson william
    willow winnie woody yankees york zach zambia zara zeppelin zimbabwe zurich
  "2.0": >-
    aaron abbas abbey abigail afghanistan aidan airports aj alan alberto alec aleppo alexandria alexis alfredo alliances
    allison almond alumni andre angeles angelo angie anita annexed antarctica antonio apprehended archie argentina
    arizona arlington aspen aston athens atlanta aubrey audrey augusta bailey bamboo bangladesh barbara barker bauer
    beach becker bellamy beneficiaries beneficiary benny benson bentley bermuda bert billionaires birch blvd boise bon
    bosnia britney brittany broadway brody brooks brussels bryce buffy bullock burgers burgess burnley byron caitlin
    cambridge camel campuses carbohydrates carlos cassidy cecil cedar cesar chad charlie chesapeake christie christine
    churchill clair clara classmates cleveland cliffs clive clover coast coastal collage colleen colombia comcast
    commonwealth compass condo confederation connecticut consolidated constance consul continents convoy corey
    cornerstone cornish cottages counties cousins covenant crocodile crook cuba cuomo cynthia cyrus daly david denver
    deposed derby derek derrick descendants devin dillon dolly dominic duet earl eddie edward edwards elijah ellen elvis
    emmanuel emmy empire enrique eric erie estates esther ethan evelyn felipe fern fiji fitz flanked florida frances
    francis franco franklin fresno frontier gabrielle gallagher garfield geneva ghana glenn gloria goa goldman goodman
    graham granite greenwich griffith grocery guinea gus hal hallelujah hamlet hampshire hampton hancock harrison hawaii
    haynes heidi heights hendrix henry herman hermes hes hicks holly homeland honolulu horace houghton hubert hurley
    iggy incorporation interstate islamabad island isles jacqueline jake jamie jax jay jd jen jennifer jersey jessica
    jimmy joan joanna joanne jordan julian junction kabul kansas karachi kardashian kashmir kate katrina katy kenneth
    kevin kfc kimberly koch kristen kuala kurds kurt lac landmark langley lauren lax lebanon len lincoln lionel
    livingston london lorenzo lou louisiana lowe lsu maine mali malibu malta manila manitoba marco marley mart marta
    mary maurice mayors mckay mclean mead meadows melanie melvin memphis merkel mexico meyers michel midlands midway
    midwest mike monopoly montreal morton mountains mt muhammad murdoch nan natal nathaniel neighbors neil nephews
    neptune neville newfoundland nickel nigel norman northwest nottingham oklahoma olga oregon orioles orlando outskirts
    oysters paddy palestinian palestinians palo pals papua paradise parcels paris pasture patricia pats peas phil philip
    philippines phoenix pickles pigeon pike plantation potomac punjab quadrant quentin ralph ramsey raven refinery
    reverend richards ricky rico ripe rita robbie robbins robertson robin rory rosie ryder sacramento sahara sally
    sandra saul sawyer scarlet seaside sebastian sectional seinfeld sesame sharif shelby sheridan skyline solomon
    somalia southampton spain springfield spurs stanley staples staten steve stevenson stewart straits strawberry
    subsidiaries sultan surname tacos taipei tanzania terraces texas thorn thorpe timmy tobago todd tommy toronto town
    trinidad tulsa tuna twins ucla ulster unc uss utopia valencia valleys vaughan venue villages virginia wakefield
    wanda watershed watford wayne weir wilkins wilson winston woodward yorkshire yosemite zack zion
  "2.25": >-
    abdul abe acres albion amos andy angela ashton auckland augustine auntie austen australia avenue avon bahamas
    bahrain bali barlow barn barnes barney barrow bart barton basel bedford beech belmont benton bono brad bran brandy
    brent bridget bungalow burt calais calgary camille cape caracas carnegie carolina caroline charleston chelsea cher
    cheryl cheshire cheyenne chloe christina christopher clare cliff coalition cole collins compton connie continental
    cornelius costco costello council crescent crossroads damascus danielle deborah dewey dickens dirk district dixon
    donnie donovan dorothy doug duke duncan dundee dwight dylan dynasty edinburgh edith edmonton elliot ellison emma
    erin ernie eureka everett fairfax fairfield fargo farmland fernando fiona fletcher francisco frontiers fulham garner
    garrett geoff gerry gideon gilbert gill gilmore glee grace greg grove gujarat gulf hague haiti hanna harding
    hartford hayley headquartered helena herbert hodges howe hudson hugh ibrahim ikea intersections israel jacksonville
    james janeiro janet jasper jays jenny jeremiah joel johnny josh judd julie julius kale kathy kentucky kosovo kuwait
    kylie lafayette lau leicester leone liz loch lola lorraine louise louisville lowell lucy lydia lynch lyons madeleine
    maggie mall manhattan marc margot marian marin maui melissa michelle middlesex milwaukee miranda montana morrison
    moses naomi nashville natalie netanyahu newark nichols nicole norfolk northwestern nsw ohio olives oxford palestine
    pam paolo parkway parsons pasadena pedro pennies peters philippe phillip plymouth portsmouth princeton ranch
    relegated renee reyes richmond rick rodrigo rupert rutgers sam samantha samson sarah scooby scotia sears shane
    shannon shaun sheffield sheikh sheldon shelley shelly shelton sherwood shore shoreline shores sicily soho somerset
    southeastern staffordshire stoke strawberries sturgeon subsidiary sudan supermarkets sur surrey surveyor susan
    sussex swans swansea taco tang tesco tiffany tina toby torres travis underwood valerie vance vancouver venezuela
    vermont veronica vicar vicinity village vivian wally walters webber welch wigan wimbledon winchester winnipeg yemen
    zhou zoe
  "2.5": >-
    abbott aberdeen acre albany alison almonds alvin amanda ambrose amelia andrews angus arkansas avocado baghdad baird
    basin bay baylor beirut blair bolton boston bradford brendan brooklyn brunswick bryan bucks buffalo buffet camels
    campbell canterbury cardiff carl carlisle carolyn carrie cathy clyde colin colonies columbus cory cromwell
    cumberland dartmouth davey davis dawson dean delaware dhabi dickinson dime doncaster donna dora eaton elias
    elizabeth erica essex evan francesca frankie freddie frederick friedman gail gavin gemma geoffrey georgetown
    gibraltar gil glasgow glen godfrey gorge grange griffiths groves haley hammond hastings havana hawkins hayes
    headquarters heather highland hobart hogan honduras hut iowa irene isabel isle jacks jaime jared jeff jeffrey jerry
    jerusalem jess jesse jin johnston julia kangaroo katie kingston knox kramer kris kyle lana lancaster leigh leroy
    levi lexington liberia lindsay lindsey macdonald malcolm mansfield marianne marina maryland mason mckenzie mcmahon
    meadow mercer middlesbrough miley millionaire mitch mitchell moines morgan mosul muir murray neighbours northampton
    oak omaha omar orleans parish parishes paso patty percy perkins pete philadelphia presbyterian prescott providence
    queens quincy raleigh ramon randolph randy rebecca regent reunite reunited ridges rio rivals riverside robb ronnie
    ross rue rye samoa sandy savannah seymour shirley simpson sinai southwestern stella stephanie suburbs supermarket
    tacoma tampa terrace thames titus tobias toledo towns tracy turnbull tyrone valley vanessa ventura vic vince
    vineyard vineyards wales waller walnut wellington wembley westminster whitehall wichita wilcox willis wiltshire
    winery yale zac
  "2.75": >-
    addison agnes alabama andrew atlantis avenues bartlett baton baxter becky bethlehem betsy bianca birmingham
    blackpool boone bret buchanan buckley burke burlington caleb canberra carlton chandler chris coastline concord
    conglomerate cristina dallas darren daytona desmond diane dover draper dubai dunham dupont edna elaine elton emily
    emory exeter fallon felicity fife gabriel geelong gregg halifax hamburg hannah hanson harriet highlands hillside
    huntington irwin jason jefferson jorge joshua jude kelsey kendall kenny kent knoxville lancashire laura laurel linda
    liza lizzie lois lori lucia macau mackenzie marcos maureen mcdonald michaels milton miriam monica montgomery myrtle
    nadia newcastle nile norwich oaks olivia oman osborne peggy peninsula penn penny perry philly pitt rachel reese
    regina rhode ridge ritchie rogers sara shire spencer stacy stevie stratford suburb sutherland sykes tallest trenton
    triangle triangular troy uae victoria waldo wendy wesley weston westwood worcester wyatt
  "3.0": >-
    adelaide aires akron alicia alma ashley aviv berkshire bethany betty billy bournemouth brighton bristol camden carly
    carol charlotte cornwall coronation courtney cove daryl denny dodd dorset fraser gaza hale hometown howell jamaica
    jill jim judah judy karen leeds madison mandy martha matt matthew mecca medina midland milford millionaires monroe
    paisley paula pauline perth piers raymond shack sherry simon stamford stuart tasmania tracey tripoli uptown walton
    warwick waterloo wilmington yvonne
  "3.25": >-
    ames austin barbados blackburn brisbane brooke cheltenham clarence denise dennis derbyshire devon dixie doris
    emirates garth holden hutchinson inverness ipswich janice joey judith keith lacey laurie louisa lyle lynn mackay
    mcdonalds melbourne newport panama phoebe queensland richie rockefeller sanford sheila sydney tammy terry
  "3.5": >-
    beverly brenda cairns darryl dudley gloucester loretta monterey paterson preston rodney salisbury sidney
  "3.75": >-
    buckingham davenport denton jericho leah otis sharon
  "4.0": >-
    beaumont clifton coventry phyllis stacey
other:
  "-3.5": >-
    persuasive
  "-3.25": >-
    promotes
  "-3.0": >-
    incentives
  "-2.75": >-
    incentive largely motivations necessarily persuasion propaganda purely
  "-2.5": >-
    advocating audiences competitiveness costly desirable discriminatory encourage encourages encouraging engaging
    facilitate facilitated facilitates facilitating fundamentally influencing inherently involve legitimacy marginalized
    mediated moderation oppression ostensibly promoting promotions restricting statistically studies
  "-2.25": >-
    abortions advertisers agendas appealing articles attribution bargaining benefiting bias biases censorship
    comparatively compelling competitors compulsory concise content contentious credibility critically debated demand
    disadvantages disclosed disobedience dissatisfied educational empowering exaggeration exploitation fulfilling
    generally greedy hypothesis impetus imposing interests intervening involvement mandated mandates mandatory
    manipulated minors moderately motivate motivation motive motives objectively opposing participants participation
    perceived persuade prevalent promotional proponents purported pursuing ramifications reasoned repression requiring
    researched researching seemingly selectively sexism shortcomings significantly socioeconomic stimulating strategies
    targeting versatility viability viewpoints widely
  "-2.0": >-
    advantages advocated analyses analyzing anecdotes argues article aspect assertions assumptions attachments
    attraction behaviour beliefs benefits bribery broader broadly budgets campaigns citations coercion commitments
    competitive competitor compromises conceptual conclusive considerations conspicuous consumers contributes
    correspondents covert criticisms criticize criticizing deceptive deliberately demographic demographics depiction
    discrimination disputed dissatisfaction distractions drastic economists education enhancing essentially exaggerated
    exposition extensively fact factual feasibility findings fostering huffington ideological ideology illustrate
    implications impractical inclusive increasingly indirectly intending intentionally interactions involving
    journalistic justification legality lobbying lucrative marginal marketing mechanisms media mediation merely merits
    minorities motivating motivational necessities notably opposes oppressive overwhelmingly paragraphs partly peers
    popularity portfolios positivity precisely predominantly pressured primarily profiling prohibits projecting promote
    proportional provoke public publicly quotas rationale realistically rejecting relevance research researchers
    restriction retention revealing satire satirical scams scarcity scholarships schooling securities seeming selective
    signaling signalling significance similarly simplistic simply sociology specifically specifics speculation
    stakeholders stereotypes stimulated stimulation stimuli stimulus strategically strictly students subsidies
    subsidized subsidy substantive surveys targeted themselves triggering undermine unrealistic urging varies viewpoint
    vouchers willingness withdrawals
  "-1.75": >-
    advertisements advertising affiliates agenda aggressively allowing altogether analogy antitrust arbitrary arguably
    aspects associations attract attracting attracts bargains barriers behavior behaviours being benefit biased bigotry
    bloggers bonuses bribes brief briefly bundles campaigning capabilities capitalists censor censored characteristics
    characterize citation cite cited clarification clients cohesive collusion commissions compelled competition
    competitions complexities compromising concentrating concept concepts concerning concessions concluding conclusions
    confidentiality consciously consideration constructions consumption containing contemplating controversial
    controversies convenience conveyed convincing cooperation costs creativity credible criticized crowdfunding crushing
    cutters deals debate debates deficits deliberate delusion delusional demanding demands desire desperately deterrent
    dignified disadvantage disclosures discourage discouraged discredit discriminate disproportionately distinctions
    distraction dominates dramatic drastically dubious economies educate educating effectively effectiveness effort
    elaborate emphasize emphasizes emphasizing empowerment enacted enforcing engagements engages enjoyment ensuing
    envelopes essay essays evidenced evident examples excluding expenditures explaining explanations explicit explicitly
    exploited exposes exposing expressing extremism factors fairness feasible fleeting footballers forcing fraudulent
    furthermore genders goals grades gradual gratification hardly headlines hence hindus hobbies homophobic homosexuals
    hypocrisy hypocritical ideas ideologies illicit impacts impartial importance improperly impulses including
    independently individuals influence influences inhibition initiating intent interacting internally intriguing
    introductory intuition investigating investigative invitations involves irrelevant journalism latter lawsuits
    legitimately literally livelihood loosely mainly manipulating manipulation markets marxism mechanism meddling
    misinformation misleading misuse mostly motivated namely negligible negotiation negotiations niche npr nurture
    objective objectives ongoing oppose oppressed originality ourselves papers partially participate participates
    particularly passionately pathways patriotism pearson penetrating perceptions permitting perpetrators perspectives
    pervasive philanthropy physiological plausible players policing potentially practical practically practise
    practising preface premiums presumably prevalence procurement programmes prohibiting projects promising promoters
    promotion proportion proportions pros provocative provoked psychologically publications publicity publishers pupils
    purposely purposes pursue quantities rarely readily realistic receptive receptors recruitment refusing relatively
    repercussions reportedly reproduction reproductive resources respondents restrict restrictions rewarding rewards
    rhetoric ridicule ripping ruining sanctions schemes scholarship scrutiny seeks selfish semantics semitism seriously
    sexist shaping shoppers showcasing societal solely sources specialization specification spectators speculate
    speculative spends stakes statistics stigma stimulate studs study subject subjects submissions subscriptions
    substantially substitutes subtly sufficiently summaries summarized supplementary suppression surrogate targets
    tendencies topics trafficking traits transactions triggers true typically underestimated understatement undertaking
    unethical untrue urged utility utilizing vaccines various violates voluntarily voluntary wages
  "-1.5": >-
    abortion abstraction abusing acceptance accordingly activation actively activities actual adaptations advantage
    adversely advocates aesthetic aesthetics allegedly alleging allocation amounts analysis analysts analyzed annotated
    anticipate apparel appeal approaches appropriation appropriations are arent argued arguing ascertain aside
    aspirations aspiring asserted asserting asserts assessing athletes attackers attacks attempts attentive attracted
    auctions averages bandits banning barely basically becoming behaving behavioral behaviors beneficial billboards
    blogging bmi boyfriends brokerage brokers browsing budget bullshit bursts casually causes certificates challenges
    characterization circulated cites citing claims clarified clearly clinically cohesion commitment commonplace
    communal competing complication comprehension comprehensive conceive conclusion conduct conducted confronting cons
    conservatism conservatives considerably constitutes constraints constructive construed contain contention contested
    contests contracts contradictions contradictory contrary contrasting controversy conversions copyright corporations
    coupons courses coveted criteria criticism critics curriculum cuts cynical damaging dealings debating deceive
    decidedly decisions deductions definitions demonstrate demonstrations dependence designing designs desired desires
    desperation detail detailed determination develops devices differing disadvantaged disbelief disclose disclosure
    discounts discretion disposition distinguishing distract diversified doctrines dominance dramas dramatically
    drawings draws ebooks economical economics efforts eligibility eliminating elsewhere embryos empower encompassing
    encouragement endeavors endorse endorsement engage engagement enrichment enrollment entails entertainment entirely
    entitlement entrenched evidence evidently exactly excerpts excessive excessively excludes exemptions exhaustive
    expenditure expensive experimented explained exploiting exploring expressed expresses extensive extortion extracting
    extras extremists facts false favours females feminists fewer fidelity flattering flawed forced forcibly framing
    functionality fundamentals funding funds further gambling generosity genetically genetics genuinely graded greed
    grievances guidelines heavily highs homophobia honesty ideally illegally imitation immersion immoral implicit impose
    impulsive inadequate incidentally include indicative indifference indifferent induce inducing inevitably information
    informative informing infringement insecurity insistence intellectually intensive intention intentions interaction
    interactive interestingly intermediate interpersonal interpretation interpretations intimacy intimidation
    intolerance intrigued introducing invasive investigated investigates investing investments investors involved ipo
    irregularities issuance judgments justifying keywords labor lacking leagues leftists legalization legitimate
    licences limitations limiting literacy literal markedly marxist massively mating methods millions misguided
    misunderstanding mobilization morale morality moreover muller mutually narrative narratives narrowly negatively
    negatives negativity negotiated negotiating neutrality nevertheless ngos nonetheless noticeable notions
    notwithstanding nutshell obesity objections obvious obviously occasional offerings omitted ones openings openly
    openness opponents opportunities opposition others outlines outreach outspoken overcoming paragraph parents parties
    partisan passion passionate percentages pertaining petitions playful pleasures pods politically portfolio portion
    portions portraying positives postgraduate posts preaching predetermined preferably preference preferring
    pregnancies premise presentations presume preventing principally priorities privacy prizes productivity
    professionalism programs progressives projected projections proofs proposals prospects prostitutes protesting
    protocol protocols providing psychological psychologists psychology publication publishing purpose qualitative
    quantitative questionable quota quoted rallies rapes reacting readers reality reasonably receptor recreational
    reduces reductions regulates regulating regulation regulatory reject rejection relatable relationships relevant
    reliably relying remarks reports requirements researcher resistant responses restricted restrictive rethink reveals
    reward rigorous risks routinely sanctioned sarcasm satisfaction scholarly schools scouting scraping secrecy sections
    securing seeking segregation sentiments seo serious seriousness sexes sexuality shallow shapiro shootings short
    similarities situations sizable social socially socio somewhat spam specific spectator spending sponsors sports
    staged standards statistical steadily stealing stereotype stocking straightforward strategic striving studying
    subjective substantial subtle succeeding suggesting supplemental supporters supporting supposedly systematically
    tackling tactic teachings tensions terrorism terrorists testosterone theft theoretical theoretically theories
    theorists thesis thrilling thus tokens topical trait transmitted trends triggered trivial turnovers tweets
    ultimately undermined undesirable undoubtedly unexplained unintended unnecessary unwanted upbringing urges usable
    usefulness usually utilization vaccination vague vastly viewers violating wasting ways welfare wholly widespread
    wikipedia yards yet youngsters youths
  "-1.25": >-
    abiding absorbing absurd academics according achieves achieving acquiring activism activity additionally adherence
    admissions admitting adolescents adopting adoption adults advantageous adversary advertise advertisement advocacy
    affects affinity against aggression aims albeit alleged allow allowances alterations alternatives although ambiguous
    ambition ambitions analyse analysed analytics analyze announcements anonymity api apparent apparently appealed
    applicants applications apps argument arguments arising artificially assertion assessed assholes assisted assumed
    atheism athletics atleast attachment attendance attention attitudes audience audits authenticity authorities
    avoiding avoids backlash bans basics beings belief benefited besides biology bipartisan bjp blackmail blindly
    blocking blogs boosting boosts boycott breaches bribe bringing broadcasting broadcasts bullying burdens businesses
    buyers buzzfeed cafes candidates capability capacities capitalism carbs cardiovascular catches causal causing
    celebrations centrally certain certainty certifications characterised characterized chats chatter cheaper cheaply
    circumstances claiming clarify classrooms cleavage clippers closely clubs collaboration colleges commits committing
    commonly communicating communication comparing compensate compensated compete competence complementary compliance
    complicated compression compromise compromised concentration concentrations concerns condemning conditioning
    conducting conducts conferences confidence confidential confronted consequences consequently conservation
    considerable constituencies constitute constructing constructs consume consumed consumer consuming contains contend
    contents contestants contexts contingency contingent contractual contradict contributors convinced cores correlated
    cosmetic costing counterparts couples cpi cps crimes criterion critical criticised crowds crucial crude crumbs
    cryptocurrency culminating cultural cultures curves cutting dangling deadlines deceived deciding decreasing
    defending defensively deficit defined defining definition delivering demonstrates demonstrating demonstration
    depended dependency dependent depending describes design detection determining detrimental developing developmental
    diets differed differences diffusion dilemma diligence directly disapproval disciplinary disciplines discovering
    discreet discussed discusses discussing discussions displays disputes disruption dissent dissertation distinct
    distinction distracting distributions diverse diversity documentation documented documents dominated donations
    donors doping doubting drafting drafts dragged dragging dunno ecommerce economic edits educated educators effective
    efficacy efficiency electing elections else embedded embodiment emergence emotions empathy emphasis emphasized
    employers employing employment enact enforce enforced enforcement enhances enjoyable enjoys enroll enrolled
    entertain enthusiastic entities envisioned epidemiology epitome equations equilibrium escalating escalation
    especially espionage establishing esteem estimates ethic ethical evolutionary examines examining exceeding excess
    exchanges excitement exclusively existence expectations expense expenses experiences experimentation explanatory
    expose expressive expulsion extensions extent external externally extremes fabricated facto fascists favorable
    features federally feeds fees fertility fictional finances financially fixtures flirt focuses football foreigners
    formats fractions fraud freely fuels fulfill fundamental fundraiser fundraising gameplay games gatherings gays
    gender generation genes genuine gestures gifts goods governments grading gradually graduating grassroots hacks half
    hallmark halves handful hardworking harming harms harvesting headline hedges hides hiring hispanics hobby
    homosexuality honest honestly hostilities hostility however hugely humanities humans hype hypothetical identifiable
    illegal illustrates illustrations imaginable imbalance imitate immigrants impact implicated implied importing
    imposed improbable improper improvised incidents includes income increases increasing independence independent
    independents indication indirect inefficient inevitable inherent inheritance inhibit initiation initiatives inject
    injections insecurities insensitive insisting inspires instances instructional integrated intend intended intends
    intercepted interest interpret interventions interviews intimidated introduce intuitive investigate investigations
    investment invites iphones islamist isolation itself jihad jokes joking journalists journals kinda kinds laborers
    labour laptops learning legal legally leisure lengthy lesbians leverage lgbt lgbtq liberalism liberals licenses
    lifestyles limitation literature lots magazines mainstream majors males malicious manifesto manpower marketers
    marketplace masses maternal maths mattered meaningful meaningless mentality mercenaries merchandise mergers messi
    methodology migrants militants misconduct misunderstood moderate momentum morals morons muslims naive necessity
    neglected negotiate neuroscience newspaper newspapers nonsense noticeably noticing novelty nuisance objects
    obsessive occurring offend offers offs offseason often otherwise outcomes outing outlets outright outsourcing
    overhead overly overs overweight paradigm parental parenting particular pathetic pathway patronage pays pedestrians
    pediatrics penalties penalty penetrate penetration perks persecution persistence personal physically physiology
    pitches pizzas plays playwright plugs pointers pointless poking policies political politicians polls popular
    populations pornography portrayal positively postwar practices praises precaution predators predatory predictive
    predominant prejudice preliminary preschool presentation presses pressures presumed pretending pretends prevents
    pricing primaries principle principles privately pro problematic processes productive products professionally
    professionals profiles profitability profitable profits profound prominently propelled prospective prostitution
    protesters protests prototype proven providers provides provisions publish publisher publishes pulling pulls
    punishments purchases pursuits pushes pushing qualifications qualifies queries quoting racists radically rates
    ratings ratios realism really reasoning reasons receivers recommending recourse recruiting recruits reducing
    referees refusal refuses regarding regulate regulated regulations regulators reinforce reinforced reinforcement
    rejected relate relating representations reproduce reputable requests requires resource respective respectively
    restraint restructuring results retaining retaliation reveal revenue revenues reviewers rewrite rigged risk roughly
    routes routledge rss rulings rumors rumour sacrifices sanction satisfying scales scaling scam scenarios scholars
    scientifically secretly seeds segments sentiment separating sharply shits shopping shortages shoved showcased
    signals significant simplicity sites skepticism skills skipping slander slight smartphones snacks snp solutions
    specially specials sponsorship spontaneously sporting spreading stadiums standardized stated stating statistic
    steroids strategy strengths strict strongly studied submission submitting subs subscribers suing summary superficial
    superiority supervised supposed suppressing surprising symbolism synonymous tackled tangible tariffs tasks taxable
    taxpayers teaching teasing technologies teens televised tentative termination textual than their thereby thereof
    things thoroughly thoughtful threats tolerant topic tourists tournaments toxins toys transfers transparency
    transporting transports troubling trumps tuition turnout types typical ubiquitous unbiased unclear undeniable
    underage underestimate undermining understanding undertook undocumented unemployment unfair unfairly unnatural
    unofficial unpublished unrelated unsolved unused unwilling upsets uptake urgency urgently uses utilized vaccine
    validity variants variation variations varied varieties variety varying vigorously viral virtually visuals vitality
    vitro voters wage wanting wastes websites whatsoever whereby wikileaks willingly wingers withdrawal withdrawing
    withdrawn withdrew withholding workers workforce workings writings wrongs yielding yourselves
  "-1.0": >-
    abnormalities abolished abruptly absence abstract academic academies accelerated accelerating accepting accessories
    acclaim accommodate accomplishment accordance achievement acquisition acquisitions actions activists actually
    adaptation adapting addicts additional adequate adequately administered admission admittedly adolescence adolescent
    adrenaline advancement advancing adventurous advertiser advising advocate affect affiliate affirmative affluent
    aforementioned agreeing agreements aiding aimed akin allegation allows ambiguity ambitious among amounted ample
    analogous answers anyways apart appeals approaching appropriately approximately argue arresting arrests aspiration
    assess assessments assignments association assumes assumption astonished athletic attacking attempting attendees
    attending attractions authoritative average avoid awarding awareness babes babies badly baffled bait ballots barring
    bases be behaved behavioural believable believed bernstein bestseller bidding bigger billions biological
    biotechnology births bitcoins bleak blogger blunt boasting bogus bookings booming borrowing bothers bots boxers
    brigades broad broadcasters brows browse budding bulky buys campaign campuses canvas capacity capitalist capsules
    capturing careers carriers carrots carving cases casual ceos certainly challenging charismatic cheats childbirth
    children chocolates chooses chops circuits circulating circulation cis claim classes classification cleaners clicks
    client cnn coaching coefficient cognition collaborating collaborations collaborative collaborators colleagues
    collectively commentators commercially commission committed communications communists communities comparative
    comparison comparisons compatibility compensation competed competency complaining complains complaints completely
    complications compressed compulsive computational conceal concealed conception confidently confiscated conjecture
    consent conservative considered considers conspiracy constituent constituents constituted constraint consult
    consultations contained contenders context continual continually continuation continuity contradiction contribute
    contributions convenient conveniently conversely conversion convey convince cooperate cooperative correlation
    correspondent corresponds cortex cost counselors crave cravings crawled creations crime criminals critic crops crowd
    crowded crumble cues cultivate culturally cunts curated curiosity curious customers dating decency decentralized
    deception decides declining decreases deduction deeper defences defenses define defines definitive degrading
    democrats demonstrated demonstrators denies denying depends depict describe describing descriptions designers
    desperate despise despite destinations detailing detecting determines develop developments deviation diagrams
    diapers differs difficult diploma diplomats direct disagree disagreements discard disclaimer discontent discourse
    discoveries discovery discrepancy discussion dismissing disparity disposable dispute disruptive distinguish
    distracted distributing distrust documentaries documenting dominating domination doses doubtful doubts downside
    drawing drugs due dues durability easily eclectic ecology economically economy ecosystem editorial effect efficient
    efficiently ejected eligible eliminates elusive embodied embracing embryo emerging emery emotion emotionally
    employees employer emulate enables encouraged enjoying enormously enquiries ensuring entertaining enthusiasm
    entrepreneurial entrepreneurs entrepreneurship enzymes equality equally eradicate escorts establishments esteemed
    estimating ethics evaluating evaluations evenly events examined excerpt exchanging exclude excluded executions
    exemption exercised exhausting exhibiting exhibitions exist existent exists expelled experimenting experiments
    explain exploits explore exporters exports expressions extending extra extradition extraordinarily extravagant
    extremist facebook fair fairly faking famously faq fascinated fascinating fashion fashionable fats favored favors
    favour feed feedback feminism fertile fetal fifa figures films fines fingertips flirting foes followers fooling
    footballer forces forthcoming fragmented frameworks freelance freshmen fulfilled funded funny gadgets gaining gains
    gamers gasp generalized generating genetic geometry girls giving globalization globally google governance governing
    governmental gpa grabbing graders graduates grants graphs guidance guiding guise hackers haircut hairs hamas handing
    handles handling happens harassing hardships harvested headphones hearted helmets hesitant heterosexual highschool
    hijacked historically homosexual hooper hormones households humorous hurdle hurdles ignorance ignoring illustrating
    imperialism imply implying important importantly imports impressions impulse inappropriate incidence inclination
    incomes incomplete incorporates incorporating incredibly incurred indicators indulge inexpensive infancy infants
    inflammatory influenced influential informed innovation innovative inquiry inserting insiders insights insist
    insists inspire instincts institutions instruct insufficient insulin insulting integrity intellectuals intense
    intensely intensified intentional interact interception interdisciplinary interesting internal interns interpreted
    interpreting intimidating into intra intrinsic introductions intrusive invaluable invariably inventing invest ironic
    ironically irony irresistible isnt isolate issues issuing jerks jobs joke journalist justified justify keyword
    knowledge kudos lack lacked larger launches launching laundering lazy leftist less lessons letting libraries
    licensing lifestyle lightly like liking limited linguistics linking liquidity literary literate loads lol
    longitudinal loo loot loyalty mails majority mandate manipulate manner market marketed matches matchmaking mates
    math mathematics matters meant measuring medically medicines membranes memes mentioning merit metaphor mildly
    milestones militant minimalist minor minority misled mitigate mocked mocking money monitors moral morphology
    mourinho movies multimedia multinational mysterious myths nationalism nationalists naturally nearly necessary needy
    networks neurons newcomers news nfl nonprofit normally notable nsa nsfw numerous obedience objected obligations
    obscene obstacles obstruction occasionally occurs offences offenders offending offensive officials omission oneself
    opinions opposed opposite optimize optimized opting orchestrated organizations oscars other outbreaks outline
    outlined outrage outs overload oversight overtake pacers packaging packs pages parasites parenthood parody
    participant participating partnerships parts partying passive patents pathogens pathological pay payable paying
    payments pedigree pedophile peer penal pencils people perceive percent percentage perception performances periphery
    persecuted persistent personalities personality personalized persons perspective persuaded phenomena phenomenon
    physical pieces piracy pivotal plaintiffs platforms play playable playback playing plenty plight point policy
    politics polling pollutants poorly populace populated positive possessions possibilities possibility posters
    postseason poverty ppp pr practised practitioners pragmatic praising predicament predictable preferences prefers
    pregnancy premises premium prepaid preparedness pres prescriptions presenting presents preserving pretend prevailing
    prevent prevented prevention preventive previews prioritize problems processors producers programmers progresses
    prohibit prohibited projection proliferation prolonged prominence prominent promo promoted propagation proposed
    proposes proposing proprietary prosecute prosecuting prosecution prospect protection protestors proved proves
    provide proving provision provoking prudent published pun punishing punitive pursued pursuit push puzzled quantity
    quasi questionnaire quite races racism raises rampant ranges rant rapidly rapists rarity rather rating ratio
    rational reaching reacts reading realising realizing reasonable rebate receipts receiving recess recipients
    recommendations recommends recreation reddit reduce reduced reduction referendum refine refining refunds refused
    regarded regimes regularly reimbursement reiterated rejects relationship releasing relegated relies relieve
    reluctance reluctant remarkably removable representation representing represents reps require requirement resentment
    resisting respectable responders responding restrained resulted resulting retail retailers retrieval reuters
    reviewing revisit rhetorical righteousness ripped rips risking rounding rumor rushes sabotage sacrificing safeguards
    salaries sampling sanchez sarcastic scarce scenario scenes schedules scheduling scheme school scientific scissors
    scope scored scores scraps screening scripted scripts seamless searches secure securely security seeker seem seems
    selection selfies selves semifinals seminars sensations sensible sensitive sentence sentences separate services
    severely sex sexual sexually shapes sharing shocking shooters shorts showcase sidelines signatures signings
    similarity simplified sincere sincerity singles situation sizes skeptical sketches skirts slices slogans smaller
    smokers sneaking soccer socialists some somehow sometimes source sourced sparked specialised specialize
    specifications specify specs speculated spend sperm spontaneous spread spreads spying squads squeezing staffing
    staggering stalk standalone statement statements stats statutory steal steals sterile stories strains stressing
    strikers structured student stunt stunts suarez subconscious submit subsequently successes such suggests
    supermarkets supervision supplies supplying supports suppressed surely surplus surprises surprisingly suspected
    suspicions systems tackles tactics tailored tariff taxed taxing teach teaches technically techniques teenagers
    telling templates tendency tension terms tests textbooks texts theatrical them theory therapies therapists
    thereafter therefore thinkers thorough though threatened thrill til tips toddlers tools torso tossing totally totals
    tracing tracker traffic trainers transforming transitions transmitter transport trending trolling troublesome trusts
    trustworthy tutorials uefa unattractive unconventional undergo undergraduate undertaken unequal unfolding
    universities unless unlikely unnecessarily unpopular unrest upfront uphold uplifting usage useful utilities utilize
    ventures verbally versus vested videos views violate violence violent visitors visually vital vocational voter
    voting voucher wallets wants wasnt weakening weaknesses weight weighted weights welcoming wellbeing were whack
    whatever whats wiki wildly withheld womens wordpress worthwhile writing yeh yields youth
  "-0.75": >-
    abandoning abdominal abilities about absolutely absorbed absorption abundant academia acceleration accepts
    accessibility accessory accompanying accomplished accomplishments accountable accreditation accredited accumulation
    accusation accusations accusing achieve achievements acknowledging acquaintances acted addictive additive adjoining
    administrations admiration admiring admits adulthood advances adversity advice advise advised affecting affiliated
    afford affordable afforded afl afp ageing agencies aggressive aided alleviate allowance almost alot alteration
    altering alternative alternatively amateur amateurs amongst amount amusing analytical anatomy anchors anesthesia
    animals animations anomalies anonymously anthropology anticipating anticipation anything anyway application approach
    approached approval approves arises arrivals arteries artificial artistic asians ask asked assaulting assaults
    assert assessment assists astounding atheists atp attempted attends attractive attributes auction auditions
    austerity authoritarian autism autonomy avoidance avoided awfully balances balancing bandwidth bargain base baseball
    basic batter beards beckett become begging beginner beginners beginnings begs believes believing belonging betting
    beverages beware bidders billionaires biochemistry biodiversity biographical birthdays bisexual bits bitter
    bitterness blades blames blog boasts bodies bodily bombings bonds boobs books boosted booster borderline boredom
    borrowers bother bothering boundaries brains branding breadth breeding breeds briefs broadcast brochure broker
    brutality brutally bullpen bumping bundle bundled burden bureaucracy burying but bypass cables calculus calendars
    campaigned candidacy candidate cannabis cardio careful carefully cares carries carrying cars cartoons cartridges
    casualties catalyst catching catchy categories catering cause celebrating celebrities cellular centers centres
    cerebral certificate cervical challenged chances characteristic charisma charitable charities chatting cheap
    cheapest cheating childcare cholesterol choosing chopping chubby chunks chunky cigars circumstance citizens clamp
    classed classmate clinging clipped clips clothing coaches cognitive cohort collaborate college collisions
    colonialism columnist combustion commemoration commerce commercials commit commodities common communicate
    communicated communism companies compare compatible complexity compliant compliments composing composition
    compositions comprehend compressor con concede conceded conceived concentrate concentrated concern conclude
    conditions condoms conductors cones confessed confident confinement confrontation confused congenital congestion
    connections connectivity consequence consider considering consistently constrained construct consultancy consulted
    contagious containment contemporaries continuous contract contracting contributing controlling conversations
    converted converting converts convictions cookies coordination coping copying cords corinthians corpus correction
    corresponding cosmetics costumes cough couple coupling courts covering crafting crafts creates creating creation
    crop cropped cruelty crushed crypto cultivated cultivating cultivation culture cups curl curve cut cutter cvs
    cybersecurity cyclists damages dancers daring deadline dealing decisive declines decorative decreased dedicate
    deductible deep deeply defamation defeats defends defensive deficiencies deficient definitely degree deleting
    deliveries demanded democracy democratic dems denial denounced dense densely depicting depicts deportation
    depressing depressive deprivation deprived depth descriptive detached details detectors determine determined
    developers development device devised devotion devout dicks dictated differentiated differently difficulties
    digestion diluted dinners directing disagreed disagreement disastrous discipline discount discounted discuss disdain
    diseases dishonest dislike disliked disorders disperse disproportionate disregard distinctly distribute distribution
    distributors diversion divisional document dodging dominant dominate donating dorsal dossier doubles doubling doubt
    doubted downloading downstream draft drag drama dresses drones dudes duly dumps durable duration dynamics
    dysfunction dysfunctional eager earns eats ebook economist ecosystems edible editing editors effected effects eh
    elective electoral electrodes eliminate emails embarrass embarrassing emerges emotional empirical encyclopedia
    endorsed endowment energetic engaged enhance enhancement enthusiasts entrants envelope envy epidemic equal equation
    errands escalate escalated espn espresso etc europeans evenings eventually evolution evolving examination
    examinations examine example exams exceedingly excellency except exceptions excite exclusion exclusive excuses
    executives exercises existential existing expects experiencing experimental experts explanation exploration explored
    exporting expressly extended extract extraction extracts extremely eyewitness failures fairs faked familiarity
    families fanbase fantasies fascination fasting favor favourable favourites fda fearing feature fee feeding feelings
    festivals festive festivities fetus few fiasco fibers fiction fielding fiercely fights figuring filmmakers filtering
    financing firearms firing firms firstly fisheries fleeing flexibility flick flies fling flourishing flows
    fluctuations flung foo foods fooled footage footsteps forbid force foreign forensic foreseeable forgets forging
    formal forms formulas forums fraction framework frankly freedoms freeing frequently friction friendships fries
    frustrated frustrating frustration fuckers fucks fuel functioning functions fund funnel furnishings fuss futile gain
    gained gaps garments garnered gases geez generates generational generations genres geographically germs getting gigs
    girlfriends glaring gloves glucose goal golfer gop grade grader graduation gravitational greatly gripping grooming
    growth guarantees guides habits hah haha hahaha hairstyle hampered happen happened happening happiness harass
    harassment hardcore harmful harsh harshly hasty haters heartfelt heavier height heightened hereditary herrera hiding
    highly hindsight hinduism hinted hints hmmm hoax holdings homework hormone horrified hostile household humiliation
    humor humour hunting hurtful hyped hypertension hypocrite idea identities idk ignorant ignores illegitimate
    illiterate illustration imagery images imagination immature immersed imo imperfections implication improves
    improving inaccurate inadvertently inch inches incidental inclined inclusion incompetence incorporate incorporation
    increase incremental indeed indefinite indications individual individually induced industries ineffective ineligible
    inequality inexperienced infect inflation inflicted informal infrastructure ingenious inhibitor inhibitors initiated
    injected injuring innovations inquiries insecure insert insertion insignificant inspect inspiration inspirational
    instinct institutes intellectual intelligence intensity interfaces interfering intervene interviewing intestinal
    intimidate intrigue introduces introduction invent invested investigation investigators involuntary irresponsible
    jealousy jogging joked journal judgement judgment jurisdictions keepers keeping kgb kickoff kicks kickstarter
    kidding kidnapping kindness knowledgeable kurds laboratories lacks landowners large lasting latinos laws layers
    leads leaflets league leaked learn learners legalized leggings legislation legit lending levels liability lib libel
    lifts liga likelihood likely limits linguistic links lipid listeners litigation livestock loans locality lodged
    logically logistics longing losers losses lowering lowers madden maintaining malaria malls mammals manageable
    managers manifested many margins markers marking marks marx masculinity massive matching mathematical maturity
    maximize maybe mccann meals mean means measured measures mechanically medications meme memory mentors metabolic
    metabolism metrics mexicans minded mindset minimizing minimum miscellaneous mitigation mlb mobility mock models
    modifications mods modulation mohammed moments monetary monitored morally moron mortgages most motif motions
    movements moves mps much munitions murders muscle muscles musicians muslim mutations myspace myth narration
    nationalities nationally nazis ncaa neatly needing needless negative neglect nerds newsletter nodes noteworthy
    notifications noting notion nudity nuggets obese objection obligated observation observations observers obtaining
    occasions occur offended offense offenses ohh onwards oops opinion opioid optimism optimistic optional organisations
    organisms organizational organizing organs outcome outfits overdue overturned packages packets painfully paperwork
    paramedics parameters paranoia parcels part partial participated particles partners partnership paths patrols pats
    patterns payload payout payroll pdf peaked peculiar pens pensions peoples performance performers perhaps
    periodically peripheral perjury permission permits perseverance persisted personnel pesticides pests pga
    pharmaceuticals phased philosophers photographers pics pictures pies pigeons pious pitch pitching pk places planner
    planners plans playoff playoffs plots plug plunged plural plurality pockets podcasts poker polluted population
    portrays ports positions possible possibly postcards potential pp ppl practice preach precedent precise predicting
    predicts premature prematurely preparation preparations prepares preparing presence presented presenters pressure
    pretended prices priority private privilege proactive prob probable probably probes procedures proceeds processing
    proclamation produce produces producing production professions proficiency profit programmer progressive prohibition
    promises promoter proof prop properly properties prophecy prophets propulsion prosecuted prostitute protecting
    protections protective proteins protest protested proximity psych puberty pulmonary pulses pumps punishment pupil
    purchasing purification pushed qaeda qualification qualifier qualify qualities quality quarterback quarterly
    questioning questions quo quotations quote quotes racial radicals railroads railways raise raising ranking rankings
    rare rate reacted reactions read readable reader reads real realised realities realization recalling recipient
    recognition recognizing recommendation recruit recruited redesign redundant references reflex reforms refs refugees
    regard regression regulars reinforcements reinforcing relations relay religions religious reluctantly remedies
    reopen repaid repeal repertoire replies replying reporters reporting represented reprinted republicans required
    resembling resistance resisted resolutions respectfully responsibility result resumes retained retake retrospective
    returns revealed reversal revisions rides ridiculous ridiculously ridley rifles riots risked risky roasting robust
    roi roles ronaldo rooting rounds routing rules ruling rumored rumours runners rupees rushing sacked sacks sacrifice
    sales satisfactory sausages savings savvy scale scaled scalp scarcely scenery scented scholar sci science scientists
    scorer scouts screenings screenshots screwing screws scriptures search searching secondary secondly section secular
    secured see seek seekers seemed segregated seldom semantic semen sends sensation sensational sense sensing
    sensitivity sensual separately separation serving shaming sharia shear shite shitting shocked shocks shoes shooting
    shoots shorten shortened shorter shots shove showing shrubs shrug sides signal simple single size sized skinner
    skins skip slender sliced slightly slows smokes smuggling snapping snatched sneakers socialism solves solving
    spanking spat spec species spectacle speeches speeding spirituality spiritually spite splits splitting spoiler
    spoils sponsor sponsoring sporadic sport stages stamina standard starters startled starvation starve stat stature
    stem steroid stockings stocks stopping stores story storytelling strained strangely straps strengthens stresses
    stripping structural struggles stud stuffing stupidity subjected subpoena subscribe subsequent subsidiaries
    substitution substrate success successful sudden suffice sufficient suffrage suggest supporter suppress sure
    surprise surprised surroundings surveillance susceptible suspense suspicious sustained sustaining swallowing
    sympathetic synopsis systematic tack tackle takeaway taking talents taliban taller target task taught taxation
    taxpayer teachers teammates tearing tease technological technology telecommunications temperament temporal tempted
    tend terminate terrorist testing textiles theirs thematic therapeutic theyre thick thinner thousands threads
    threatening threatens thumbs ties tightly tipping tolerance topping totaling touches tourism toward tracking traders
    trades trading traditionally trajectory transaction transcripts transfer transferring transgender transition
    transmitting transportation trapping treats trend trials tricked tricks tries trigger trim trimmed trolls truly
    trust trusting truthful tumblr turnaround turnover tweeted tweeting twenties unauthorized unavoidable unc
    uncertainties uncertainty uncomfortable uncommon unconstitutional undergoing underlying understand understandable
    understood underwent undisclosed undue unemployed unfold unhappy uni unification uniforms universally unlawful
    unlike unmarried unpaid unpleasant unprecedented unpredictable unprotected unreasonable unspecified unsuccessful
    upheld upsetting upside urgent users uterus valuable values vandalism variability variance vegetables veggies venues
    verbal versatile viable victims viewing vigorous violations violently virgins virtues viruses visibly vitamins
    volunteering votes vs wager walks warrants weaponry weekends weighed weighs wenger what wherein whipped whipping
    whoops whores widening wildlife willing withdraw without womb wording workload writers xii yee yield yielded
  "-0.5": >-
    abandonment abolish abort abound abrupt absent abundance abused abuses accelerate accelerator acceptable accession
    accidents accompanied accompany accomplish accountability accumulate accumulated actors acts acute addiction
    adhesive adidas admit admitted adopt ads adverse advisers advisors affection affiliation aftermath afterward
    afterwards age ahh ahhh aides aids aiming airways alarmed allegations allies allocated allotted also am amendment
    amendments amends amidst amplifier amplitude amused amusement anal analogue analytic annoys answering antennas
    anterior antibiotics anticipated antics anyhow apa appearances appears appellate applicable applicant applying
    approving approximate approximation architectural archival ardent areas aromatic aroused artery articulated artists
    arts artworks asking asks assets assignment assisting associated assorted assume astrology athlete atkinson
    atrocities attacker attain attempt audit augmented authentication authorization authorize autistic automated
    automatically automation automobiles autonomous avail availability awards bachelor backgrounds backing badges bags
    balance ballistic balloons ballot balls ban banners barrels basal baseline batting bbc bc because beckham becomes
    beforehand begin believers belly belongings benches benchmarks bends beneficiaries benevolent bets between
    bibliography bids big biking billboard bins biomedical birds biscuits biting biz bizarre blackhawks blamed blaming
    blankets blasts blatant blazers blending blm blockchain blocked bloomberg blooming blowing blowjob boast boldly
    bondage booking bordering bourgeois bout boys braces bragging braves breakdown breaking breaks breakthrough
    breastfeeding breathes breathing breaths breeders breweries briefing brilliantly bring brits broaden brow bs buds
    buildings bulbs bulk bulletin bullets bullied bullies buns burgers burst bursting bushes business busting busy
    buying caffeine calculations calls calories camels cameras cameroon cancellation cancelling capable capped captive
    captivity capture captures carbohydrates cardiac cards career carriages carrier carry carts cash catcher catholicism
    cautious cautiously cavities cctv celebrates celebration cells centralized centuries certification cgi challenge
    characters charges charging charts chased chasing chat checking checks cheering chemicals cheque chess chewing
    chiefly childish chips choked chores christianity chromosome chromosomes chunk cigarette cigarettes circuit
    citizenship civilians civilizations claimed clashes classify classmates classroom classy clauses clerical cling
    closures clothes clowns clueless cocks cocktails coding coincidence coins collecting collective collegiate
    colonization combined comedic comedies comfortable comin commissioning committees commodity commons commune comp
    comparable compared complain complained complaint completion compliment complimentary comply components composite
    comprising computers concerts concluded concurrent condemn condemnation condom confined conflicting conflicts
    conform confront confuse confusion congregations conjunction connector conquering conscious consciousness consensus
    conserve consistency consistent consisting consists constant constantly constituency construction consultation
    consulting contacts contemplate contest continue continued continues continuing continuously contracted contractors
    contributed contribution contributor controlled conventional convert conveyor coo cooperating copied copies core
    corpses correctness correspond correspondence corruption councils counterpart countries coup coupled coupon coverage
    covers cowards coworkers cpr cramped cramps craving creative creatures credit creditors credits cricket crises
    critique crore culprit cunning cupcakes curator curled curls currencies currency curved custom cuz cycling dangerous
    dangers darts dea decimal decline declined decorating decorations decrease def defeating defence defenders defense
    deferred definite delaying delegates delegation delights demos denied denominations denotes density dentists deny
    departures depend depression derivatives derived designed desks desserts destroying destructive detachment detained
    detainees detect detector devastating developed devote diaries dictates dictatorship didnt dietary differ difference
    digestive dignity digs dioxide diplomacy diplomatic dipping directs discarded discharge disciplined discovers
    disgust disgusted dismissal dispatch displaying dispose distress distressed distributed disturbance disturbances
    disturbing dives dividends dividing diving divisions divisive docs doctrine documentary dodgy doi doing donate
    donuts doorstep dopamine dosage dose drafted draw drills drinks driven drives dropping drug during dwellers eagerly
    earning earnings eat eaters eating eco ecological ecstatic edges edgy educator eg election electorate electronically
    electronics elephants elevated elites embraced emerged emissions employ employed employs empowered enclosed encoded
    encoding encompasses encounters encrypted endeavor endings endurance endure endured enemies engineering engines
    enhanced enlightened enlightenment enquiry enriched ensued ensures enterprises entertained entitled entity entrances
    entrepreneur entries environmental environments enzyme epilepsy eq equipment equitable erection err escaping esp
    essentials establish estimated estimation ethnicity ethos etiquette euros evaluate evaluated evaluation evangelical
    evasion even eventual every everywhere exact exceed exchange exciting execution exempt exercise exercising
    exhibition exhibits exits expanding expansions expansive expectancy expectation expecting experience experiment
    explains exploit explores explosions explosives exposed exposure express extend extends extension extinction
    extracted eyebrows fabrication fabrics facilities faggot failing faith faithfully fake far farce fares farmers
    farther fascism fascist fashioned fat feeder feminist fencing fetish fiber fibre fields fighters figured files
    filing fills filters finance financed finds fingerprints firearm firmly fiscal fists fitting fittings flagship
    flavors flavours flaw flaws flickr flops focus focused focusing follows food foolish footprint footprints footwear
    for fore forefront forgetting formally formations formative forming forster fortunately fortunes foundations
    fragments freedom frequent freshman freud fridays frontline frying fulfillment fullest funerals funniest galleries
    gaming gasoline gastrointestinal gdp geese generated generously genital genome genre gently geometric gesture
    getaway gifs gladly glamorous global glove goalie golf goodies gore gotcha govt grabs gradient graduated grammatical
    grams graphics gravity grazing grieve grin groundbreaking grounded groups growing guarding guided gujarat gunfire
    guns guys hacking handbook handgun handheld handler hands handshake hansen happiest haram harder hardware harm
    harness harvest hastily hating hatred hats having hdmi headaches headphone heaps heartbeat heartbroken hearts hectic
    hemp hepatitis hernandez heroin hide hierarchy highlights himself hinges hippie hires historians histories hits
    hitting hiv holders holding holes holistic holocaust homemade homepage hooks hopeful hopefully hopes hops horizons
    hormonal horsepower housing how hrs huge humane humanitarian hundreds hurry hurting hybrids icing ict identifies idf
    ieee ignore ignored imagine imagined immense immigration imminent impending imperfect implementation implementing
    implements implies import impossible impoverished impress impression improve improvements inability incident
    incoming inconvenience inconvenient increased incur indexes indicate indicates indicating indispensable industry
    infections infectious inferior infested inflammation inflated influenza influx inform informant informs infused
    ingredients inherit inherited initially injection injunction injure innate innings inputs inquire insects inserted
    insightful installment instance instead institutional instructed instruction insulated insult insulted insults
    insurers insurgents intact intellect intercept intercourse interested interfere internship interrogation intervals
    intervened intervention interview interviewed intimate introduced intrusion invading invention inventions
    investigator investor invoice invoked inward irrational irritation is isis islam islamic isolated issue jackets
    javascript jeez jews jock joins jointly judged judging julio jumpers jurors just keynote kidnap kids killings kindly
    kinetic knives know knowing knowingly kurdish laden lads lashes lately latex launch launched launcher lawsuit
    layered leaks leaned leans learns legislators lenders lends length lengths lenses lessen liabilities liars liberal
    liberation liberties library licence lifting lightweight likes limbs limitless linebacker liners linger lingering
    linkedin liquids lmao localized locals locomotives logic loneliness long longer look lookin looming looting loses
    lot lottery lows luckily lunches lungs lure lurking macmillan mailing major making malware managerial mane manners
    manuscripts margin marijuana marital marriages marrying masks mass masturbating masturbation match matched matchup
    mate maternity matter matured maximum mcbride mcguire meaning meanings meanwhile measles measurable meats median
    mediator medication mediocre medium meds meetings melodies membership membrane mens mention messaging messy method
    metres microscopic midfield midst might migration mileage milestone millennials mimic miners minimal minus minute
    minutes missionaries missions mistaken mistakes mitochondrial mixture moaning mockery modeled modeling modelling
    modification mohamed molecules monitoring monopoly moods mortality mosques mosquitoes motorists mounts mouths msnbc
    multicultural multiplayer mundane municipalities murderers murdering murray mushrooms musk mutants mutation nah
    napoli narcotics nationalist nature ndp needles needs negligence negligent neighborhoods neighbouring nerves nets
    neural neurological neutral nfc nhl nielsen nightclub nominees normal norms notes notices noun novels nra ns numbers
    nutrients nutrition obligation obligatory obnoxious observed observing obsessed obsession obstacle obtain obtained
    occasion occupational occupied occupies occupy occurrence offering officially offspring ohhh oils oncology onto
    opening opens operations opium opportunity optimal optimization options organisation organism organize organizers
    oriented orthodox ouch outgoing outlet outlining outputs outraged outta outward overall overcome overrated overt
    overview overwhelming own pace paced pacing packaged packers packing painful paintings pairs palestinians pandemic
    pans pap paper parades paradox parallels paranoid parity partnering passing passports pastry patent patented
    pathology payback pb pcs pe pediatric pence penguins pension pepe peptide perez performs peril permanent permit
    perpetrator persists personally pertinent pervert peterson petroleum pg pharmaceutical philosophical philosophy
    phones photos php phrase phrases physics picking pickles picks piles pilgrim pilgrimage pilgrims piling pillows
    pills pinch pins pioneering pipelines pisses pissing pitchers pixels pizza pl plainly planning plants player pleaded
    pleasantly pleasing pledges plentiful pls plunge pointer points pollution poop poor poorer porn portable portraits
    portrayed possesses postage postcard posting pounding pounds practiced practicing praise praised preached
    precautions preceding precision predict prediction predictions pregnant preparatory prescribe prescribed preseason
    presently preservation prestigious prevail prevailed priced pricey privileged probability problem procedural
    proceeding process processed procession productions profession professors programming progressed progressing
    progression progressively project prolific prompted prompting prompts pronouns property proposal propose proposition
    prose prosper prosperity prostate protect protects protein proudly prove proverbs provider proxy psychiatric
    psychologist pull pulse pumped punches punching puppies pups purchase purse puts puzzles qualifying quickly
    quotation racially racing radical radios rahul rails rated rbi reaches reaction readiness realize realizes reap
    recalls receipt receives recipes recognizes reconsider reconstruction recurring redundancy refer refers reflects
    refrain refund refuse regardless relativity relaxation relegation religion relocation rely remark remarked
    remembering reminders remnants remorse removes removing renders rendition rentals renting rents repayment repetition
    repetitive replacements replication replied report reprint reptiles reputation resale resemble resembled reservation
    reserves resolution respecting respects respiratory respond responded responds response restaurants restraining
    retain retains retard returning reuse reverse review reviewed reviewer reviews revised revision rewarded rigging
    rightful rightly rights rival rivals roasted robbing robots rodents roe roommates rooney roots royalties rubbish
    runs rushed russians sachs sacrificed sadly safeguard salads salary sample samples satisfied satisfy savages saves
    saving saying scans schedule sciences scientology score scoring scrape scrapped scumbag sealing seams searched
    secret secrets sectors seed seeing sees segment seizing selections selfless sells semester semi semiconductor
    semitic sensors sensory separated sermons sessions severe sew sh shabby shared shareholder shareholders shares
    sharma shave shaved shaving sheets shifts shortage shortcut should showed shows shuts sided sigh sightings signifies
    signing signs sikh simpler simplify simultaneous sipping skincare skinny slammed slams slapping slice slippers slots
    slowing slug small smiles smiling smoking smoothly smug snaps sneak sneaky so soc socialist societies society socket
    solicitors solidarity solve something sooo sophisticated sophomore sos sought souvenir sovereignty sparse spatial
    spawning speakers specializing specialties specified specimen specimens speeds spent spies split spoiled spoilers
    spouses spreadsheet squeezed stake stalking stamps stance standings standout standpoint stanford stanton stares
    startling startups starving stationary statutes stems stephenson stickers still stolen stops straight strands
    strapped straw streaks streamed streams strength strengthen stress stressful striking structure structures struggle
    struggling stuff sturdy styles subscribed subscription substances substitute substituted succeed succeeds
    successfully sucker sucking suddenly sued suffer suffering suffers suggestion suggestions suicides suitable
    supervise supervising supplement supplements supply support supportive suppose supremacy surge suspects suspicion
    swallowed switches switching syndrome synthetic tailor takeover takes talent talks tall taxis teams teamwork teased
    teaser technical technique television tell tells tempting tends term terminology tertiary test textbook textile
    thankfully thats theater theaters theatre theatres then therapy theres they thicker thickness thin thing thinking
    those threat threaten threshold throttle throughout throwing thrust tights timers tissues to toilets told tolerate
    tolerated tomatoes tons toss touchdowns touching tougher toughest tourist towing toxicity toxin traces traction
    trademarks tradition traditions trailing training traitors trans transferred transformation transformations
    transformed transforms transmission transmissions transmit traumatic travel travellers treaties tricky trips troll
    trophies trustees truths try tryin tug turmoil turns tvs tweet twisting twists twitter tying type typo uhh ukip umm
    unacceptable unarmed unbelievably unborn uncertain unconditional underdog undergone underrated uneasy unesco
    unexpectedly unfamiliar unforgettable unfortunate unfortunately ungrateful unhealthy unheard unionist unjust unknown
    unleash unnoticed unreal unreliable unsafe unsettling unstoppable unsure untreated unusual unusually upbeat upgrades
    upload uploading ups upset upton urge use useless utter utterly vaccinated vaguely validated valued vanguard
    variables variant vast vegan vegetarian vegetation vendors ventilation ventured verge verification verify versa vets
    vibes victim viewer violated violation virginity virtue vis visas visibility visitation visits visualization
    volatile volatility volunteered volunteers vote vulnerability waist waived warfare waste watching watson waves
    weaken weaker weakness wealth weapons weaving weigh weighing weirdo well wen wha whales whatsapp whereas whining
    whole wholesome wickets winger winning wires wiring wisely withhold witnessing woah woe woes women wonder wondered
    wondering wont workouts workplace workshops wouldnt wow wraps wrists write writer writes wtf xl ye yea yeah youthful
  "0.5": >-
    aaa abandoned abc abdul able aboard aboriginal ac acc access account accountant accustomed achilles acid acidic
    acoustic acronym adamant add adjust administrators adorable adrian advent aerospace affairs africa african after
    afterlife aged ago ahmed aide aim aircraft airfield aisle aka albion alcoholic alert alex alexa algorithm ali align
    all alongside alonso alps alter amazed ambassador ambulance an ancestral angelina angelo angle anguish animal
    annexed anniversary announced announcer announces annoyed annual anon anytime apartheid ape apocalyptic apologize
    applaud apple appoint apron arabia archaic architect argentina armenian arranging arrives arriving arse arson
    arthritis asia assam assassinated assassins associate ate atoms attorneys audible auditorium auschwitz australians
    author avalanche avid await awarded aww ay azerbaijan backstage bailed baked baker bali ballet bananas bandit banged
    banquet baptism barbecue barbed barefoot barking barkley barlow barnett bass bat bates battalion battled baylor bb
    beacon beard bearded bearer beast beauty bedtime beef beirut belarus belonged beloved below beneath bennett
    berkshire bernard bernie besieged bg bidder biden bike biker bitten bk bl blackberry blank blanket blindness
    blizzard bloc bluetooth blur blush bm boar boarding boating bodied boiler boiling bom boomer booths boots bordeaux
    border borne bosses bought bounce bourbon bourne bournemouth bowl boxer boyle bra brad brake brakes brat brave
    bravery bravo brazil breaker brew brewer brigade brighter brilliant brink britney bro brody broken bronx broom
    browns brunette brush bts bubble buenos buffet bug builder built bullet bully bump bumper bun bunch burglar burial
    burmese burn burnett burning busch bust buster buzzing by byrne ca cages cake calculator calcutta caldwell call
    calvin camel camera cameron camping canals canceled cancelled candy cap capita car care carlson cart carved casey
    cashier casino casinos catalogue caterpillar caucus cavalry cavity cc cds cease celtics cement census cent center
    centre ceo ceramics chain chains chamberlain chambers champions champs channel chanting chaos chaotic chap chapter
    charming cheeks cheers cheltenham chemotherapy cheney chennai cherish chest chickens chill chilled chilly chin
    chloride chord chow christ christians christie chrome chronicle chung church circus civil ck clap classical classics
    claus cleared climb clinton cloak clone closes clouds coastline coded cohen coil coke collaborated collection
    collide collier colo cologne colombian colonies colorful coloring colossal colourful combination come comes
    commandments committee compact companion competent compiler complexion component compute computer concert
    conditioner cone confess connect connor conquer container continuum convened convergence convicts corporal cosmic
    costello cosy cotton councillor counsel counsellor courageous courtesy cousin cover coward coworker crabs crackdown
    cradle creator crews cries crimea crippled croatian crook crooked crossroads crumbling crying cubic cuff cuisine
    cummings cup cupcake curtis custody cutler cycle cycles cylinders cylindrical cyrus dab daft dairy dam damaged
    damned damon dance danced darling darn darwin dashboard date daughter days dealer dec decade decker declare deeds
    deem defeated dehydration delayed deli delicious delightful delivered della dentist depart departing departure depot
    descend descendant designate desk despair destiny deteriorated deutsche dev devastation dewey diagnosis diagonal
    dialect dialogue dick dictator digit diminish dining dinner diocese dip direction directions disappointed disco
    discs dispersed dissolve dissolved div divorce dlc dm dod doggy dogma dom domain doomed doorway dope dorm dorset dot
    dotted downhill download downloaded doyle dozen drain drainage dre dread dream dreamt drifted drill drip driveway
    drop drove drowning drums drunk dry drying du durham dustin dyes e earned earthquake easter eater ecclesiastical
    echoes eclipse edit edition edmonton eduardo eighteen einstein elbow electric elephant elevation elite elk elliott
    embassy embroidered enable enabled enchanted endeavour endless enemy ensured entered ep era erased ernest ernst
    essence estate estates ether eu eur euro evacuate evans eve eviction evoke excellence exited exotic explorer
    exponential extinct eyes f facial faculty fade fairies falling fame familiar fan fang fast fate fatigue faux
    favorite fax fbi feast feat fellowship fence ferdinand ferrari fierce fifty fig fighter fil filth filthy finer
    finished finishes fire fireworks fish fix fixed flair flakes flaming flank flashed flat flavor flee fleets fleming
    fletcher flip flipped floated floats flooring flora flower flu fluent flushed flushing fly fm fold folded folds
    foley folk followed fool forecast foreigner forgiveness forgot fork forks forwarded fossil foundation founded
    founders founding fourteen fourteenth fox franco francois frankfurt freestyle freezes frenchman friday fridge fried
    fro frontier fry funeral fungus funk fuzzy gag gallagher gallery gallon gallons gandhi garcia gardener gave gazette
    ge gear gemini genealogy genera geology georges gettin gg gibson giles gill git gl glacial glamour glimpse glossy
    glowing godfather gods going gonna good goodwill goodwin goose gospel gothic graham grain granddaughter grande
    grange grass grateful greens greenville greetings grew grim grit gritty groom grotesque groundwater group guard
    guild guinness gum gupta gus hacker hallelujah halo handicapped happy hardened harmony has hashtag hathaway haul
    hawk haynes he head headed heading heals heap heard heavens heck heights heirs hella help helped henri henry her
    heritage hicks higgins hike hilary hillary hired historic hitchcock hobbit hodge hoffman hog hole holiday hollow
    holy homage homecoming homeless honour honourable hooded hopeless hopkins horizon horizontal horns horrible
    horrifying horrors horse hospitalized hotels hottest houghton hours housed housewives hovering hr huang hub hugged
    hugs hundred hung husbands husky hussain hussein hydrated hydrogen hymns hysterical hz identify identifying idiot
    iggy ignite igor iii ikea illness illustrator immediately impaired implant imprint imprisoned inaugural inc
    incarnation incense incumbent indian indictment indies indonesia indonesian infinite inhuman injured ink inmates
    inscribed insect insomnia installations instructor integer inverness ipa iran iraq irvine isaiah iso iss istanbul
    italia item iu iv jaguar jail jammed japanese jars jb jenkins jew joaquin joel joined joint jorge jose journey
    joyful joyous jp juicy jules julien jumper junction kane karaoke karate karl kart kashmir kelsey key khalid kidd
    kiev kill killers kingdoms kiss kisses klein knee kneeling knew knot kolkata koreans kris kristin kuala labrador lad
    lai lan laps lapse lars laser lawson lay lb lcd leafs leak leaking lease leave leaves lebanese lebron lecturer
    leftover leg legged lego leicester lemons lennon lenny lent leonardo lesions lesson lets letters leveled lie light
    lighten lindsay lindsey line linear linen liner lisbon listen liter live lives lmfao local lockdown locked locker
    lonely longest lost lotion lotus lowell lp ltd luca lucid lucky lumpur lunch luncheon luxury lynch lyrical macro
    madeleine madras mafia maharashtra maher maintenance malay malaysia malfunction malignant mammoth manned mantra
    manual manufactured map marched marching marco mark martinez marty mascara mask masonry mast mastered masters
    maxwell maynard mayoral mccain mcgee mckenna mckenzie medic megan melting member memorandum memories menace meow
    mercer merchant merge merging merrill messenger messiah meta metre metropolis metropolitan meyer mf microphone
    microsoft microwave middle midi miley min mindfulness minds miner mix mixer ml mob mode moderator moisture mold
    molten mon monks monsters monstrous month months monty moody moran morocco moss mosul motor motorway mound mount
    mountains movie mozambique mtv mu muhammad munich mural muse mushroom musician mute myanmar myers nadal nadia nail
    naples nascar nate nation nausea nautical navigator nay neal nearby nebraska nec needle neighborhood nerd nest next
    nexus ng nh nicola nightmares nights nineteen ninety nobles nods noisy nominee nonstop noodle norm norma
    northeastern noses nothin notice now nr nuclear nucleus nuke null nursing nut nv nyc o oats ocd oceans oct od
    odyssey offshore ofthe oi olds omar onboard one op opener operation optic ordained orders ordinary oregon oriental
    originals osama osborne oswald ought outdoors outpatient outside outsider oven over overhaul overlook overnight
    overseas oversees owe owned ozone paddy pagan pal pale palmer pan panda panther paralysis paralyzed parishes parks
    partition paso pat patience patient patiently patriotic paved payne peace peacock peak peat pee peel penthouse perch
    performed periodic perished perkins persian peru petite petty phd phenomenal philippe phone phoned photographed
    photon physicist pick pictured picturesque pierced piers pigs pilots ping pioneered pioneers pipe piston pistons
    plain planes plant plaque plastic plated pleasant plus po podium poisonous poke pokemon poland pole polishing poll
    poly polymer pony pooh pools pop poppy por pork porto portrait portsmouth posh position positioning postal poster
    potato potion pots pottery poured pov pray prayers praying precinct precious prehistoric presenter presidency pretty
    primal princeton principal print printed printer prisoners proper psalm psychiatrist pu pumpkin quentin quieter
    racer racks radio radioactive raf rafael raider railroad raining ramp rangers raspberry razor realm rebels rebirth
    reboot rebuild rec recipe recital recite reclaimed recovery rector reese reeves reflect reflected refresh refreshing
    refrigerator reg regional registered registrar registry rehabilitation reid relief remake remembered remembrance
    reminded reminds remote renaissance renault rendered renewable renovation renovations renowned rental resent
    residents resin restaurant restless restore resurgence retire revival revolving rh rhythm richer richest ridden ride
    rig right ripple rises rj rm roar roaring roberto rocked rocket rocky rodrigo rollins romania rookie roommate rooms
    rot rotary rotating rotation rotten rotting router rr rubbed rubber rubio rudolph ruined rulers rum rush russell
    russian sa sacramento sacred safari sail sailing salmon salted salvage sami sammy sandwich sans sao satanic
    satellite saved saviour sc scandinavian scarf scary scenic schneider scooby scooter scotia scrambled scratched
    scream screamed screaming screw scrolls sculptor seasoning seasons seat seinfeld select seller seminary sen sensor
    sent sergio servants served server servicing sesame seth setting settings settled settlers seventeen seventy seymour
    shaking shalt shameless shampoo sharif sharp sheep sheldon shelf shell shelter shepard sheppard shi shift shipment
    shoot shortly shutter siberia sibling siblings sic sickening sideways siege sights silicon silicone silk simpsons
    sims sin sing singing sins sinus sit sitting situ situated six sixth skate skating skeletal ski skid skinned skull
    skyline slate slaves slay sleep sleeping sleeps sleeve slew slick slid sling slip smashing smell smelled sms snapped
    sniper soap soda soften softly soho soil sold sole solitude son sonny sorta sorting sorts soul sounded sour soy sp
    spacecraft spacex spare sparks spartan speak speaker spectacular spectrum spelled spence spice spiders spill spilled
    spinning spiral spit spitting spokane spoke spokesperson springer spun spy sq squad squares squid ss stabbed
    stabilize stabilized stable stall stand starr stash statesman status stay steak steaming stockton stood stool stored
    streets string stripper stun sturgeon styled subcommittee submerged succeeded succession sugar suit sum summer
    sunday sunlight sup supernatural supervisor surface surfaced surrender surrounds survive sushi swansea swap swapped
    swear sweat sweater sweating sweaty swell swelling swift swimmer swimming switzerland swollen swords synagogue sync
    synth syrup tables taco tagged tales talkin tallest tame tanker taste tasty tata taxi teamed technician teddy tee
    teenager tehran tempered tempo ten tender terminator terrible territories testified testimony textures tf th thai
    thank thankful thief thirst thirsty thirteen thompson thorne thread thrift thrilled thriller thru ticking tidy
    tightened tiles tilt tilted tire tired title titled tlc today toddler toe tofu toll toned tones tonight tooth
    toronto torres tour toured trainee trainer traitor trance translate translated translates translator trapped
    traveler tremendous trench trillion trip trojan truce truman trump trumpet tsunami tube tuberculosis tuck tuning
    turbine turin turkey turtles twat twelve twisted tyson u uae ugly ukrainian umbrella unanimously unavailable uncles
    uniform unity universal unmanned updates upgraded upstate usd usual utopia v vacated vacation vase vatican vega ver
    vertically vest vet veterans vibration vid vigilant vigilante viii vile visit visited vita void volcanoes vomiting
    vowel w waffle wagner waiter wake wakefield walkers walters wan wand wander ware warm warn watered watermelon waved
    weapon weaver webber webcam wedding week weeping welcome wellness welp werner whale wheeled wheels whenever where
    whisky whistles wifi wii wimbledon win winding winds wing wings winnie wishes wit wm woke wolfe woo wooden worked
    workshop world worm woven wreckage wrought www xiii xml xv y ya yay yemen yi yong your yours yu yugoslavia yum yummy
    zimmerman zip zipper zodiac zones
  "0.75": >-
    a abbas aberdeen abrams accuse ache acquainted actress adam added administration adultery adventures aero agent
    aggravated agony aidan aired airport alarm alba alberta album alejandro alignment alley allied alphabet als alt
    altar amazon amc ames ami ammonia amos amsterdam anarchy ancestor ancient anders anderson andy angela angels angie
    anglo angola angular anita ankle annex anthem aperture apocalypse appointed appointment arbor archaeologists
    archaeology arches arctic area arena aristotle arm armored armour armoured arose arrange arrival arrive arrived
    artifact asa ascended ascension assembled assembly assistant athens atm auburn audacity aura auto av aviv awaiting
    away awful ax axe azure ba baba babylon badge bae baghdad bahrain ballad ballroom bangkok bangladesh banks barb
    barker barley barrett bart bartender basement bash basil bastard bastion battle bauer bd bead beads beak beans bear
    beat beatrice beautifully bedrock beds beep beethoven behalf belgian belgrade belt benedict bengal benghazi berg
    berlin bert better bieber bikini billionaire bin bird blazer bleach bless blinded blinking bliss blitz bloke blood
    bloom blooms board bodyguard boeing boil bomb bombay bombed bomber bon bones bonnet boot boris born borough bosnia
    branch brand brawl breast breeze brewery bridge bright brightly brittany browne bruised bruno brushed bubbles buddha
    buggy bullock bunker burma burned burns burnt bush butt button cabbage cactus calcium calf calgary called calm
    camped canadian canal candid candle canine canopy canton capital caption caracas cardiff cardinal caretaker carlisle
    carnival carolyn carpenter carpet carriage carroll carson cartoon catalan cave century cha chai chaired challenger
    chamber chandler changed che cheese chemist chen cheshire chevron chick chilli chilling chimney china chinatown
    chinese chip chlorine cho chose chrysler chu churchill cinnamon circle cisco city clad clarkson clean cleaned clear
    clears clement climbed clint clive cloud clown cm coach coal coaster cobra coca cock cockpit cocktail code cola cold
    collapsed colonial colors colours columbia coma comic company completed composer compound condo condolences
    confessions congo congregation congressman conquered constable constantinople constellation consular continent cook
    cooker cool cooled cooler copenhagen corey cornish corona coronation corps corrupted countdown counter counties
    county courthouse cozy crab cracked cracker cracks craig crane crashes crashing crazy cream creamy creep creepy
    crest croatia cross cruel crust cry cube cue cunningham cupboard cure cured curse cursing curtain czech dalai dame
    danish dare dared darren dartmouth dat dawson daytime db de deadliest deadly dealership death debra decided deed
    deer defunct deity dell dent denver department deployment derby des descended deserts desmond dessert destroyed
    devils df di diablo dial diary diaz dickson diego dies dillon dine dinosaur dir dire director dirt disabled disaster
    dish disk disney divinity dizzy doc dock docking docks dodd doll dome don dong doodle doom door doug downtown draper
    dried drift drifting dripping driver drown dryer dubai dubbed duff dull dumpster dune dunes dungeons dunk dust dvd
    dwarf dynamite earliest earthly ec echoed echoing ecuador ed eden edgar edinburgh eerie eight eighteenth eighty
    elaine elderly electro elementary elements elevator elle elliot elsa emergency emerson empires enamel encore engine
    england engraved enrique entertainer envoy epic episcopal er erase ernie erosion error esa europa ev evacuated
    evening everest everybody exile face facility faction factory faded fag falcon fall famed fantastic farewell farrell
    fault feather feb february fed felix fellow fender feng feral ferguson fernando ff fg fi fiance fiat fiddle fiesta
    fife fifth filipino fine finger finnish firefighter fireplace first fischer fist fitz fitzgerald flame flare flash
    flashback flashing flashlight flea flex float floating flooding flores flowed flux flynn fond font forge forgive
    formidable forth fortnite fortune forty fracture fractured frame framed france francesca francis frankie fraser
    freaks french fresh fright front ft fu fulton funky fusion g gall gamma garden gauge geek gems gen generals genesis
    georgian german germany getty giant gin glasgow glaze glazed glenn glitch glitter gloomy glow go goa god goddard
    godzilla goes goin gon gone goofy gorilla gps grant gravel greatest greece greenwood grenade griffith griffiths
    grilled grown guardians guitar gulf guru guy gw hail halifax hamilton hamlet hammered han hang hanged hangover
    hanson hardwood harmonic hash hastings hatch have hay hayden hd headquartered hears helium hemisphere here heroes hi
    him hind hips hiroshima hitler honeymoon honor honorary honoured hook hoop horizontally hose hospice host hot hotter
    hour housewife howe hu hubby hue hum humidity hun huntington huts hyderabad ia ian iceberg idol ig ik illuminate
    illuminated illustrious incredible ind india indianapolis indicted indoor infamous inferno initials insane insanity
    insta installation installing int intel interchange io ions iraqi isaac israel israeli italy jakarta japan jaws jeb
    jedi jenner jennings jensen jerome jet jewellery jockey johnston jonah jong joy jt ju juice jul juliet junior justin
    k kan kansas kanye kat kathryn kathy katie kazakhstan ke kelly kelvin kendrick kerr keyboard kia kidney killed kin
    kirk kissed kiwi km ko korean kosovo kraft krishna ks lab lace lacrosse ladies lag lagos lahore lakers lakes lamp
    landing lands landscape lang lap last latest latte laurent lawless lawrence lawyer leafy lebanon led legacy legend
    leo leopard let lever levine lewis liam libya lick lid lightning limestone limo lin lincolnshire ling linux lionel
    listened lit lithuania llc locate located location loft login logo lone lorenzo lounge lousy loved lovely lowry lr
    ls lsu lucas luis lump lunatic lutheran lymphoma lyon lyrics m mac macdonald made magical mailbox maine mall malone
    malt man manitoba manny mans manufacturer marcel marcus mare maritime married marrow martin martini martyr marvin
    mashed massacre mastering mater matte mattress maverick max may mayors maze mccartney mcdonald mcgraw mckay mclaren
    mclaughlin me meadows mecca mechanic med medieval meek meet meets mega melanie melted memo merged merkel met meter
    mexican mexico mg mhz michel micro middlesex midlands midnight midwest mil mile milf milk minecraft mined minerals
    mines mini ministry minneapolis miracles mirror missile mission missouri mitsubishi mitt mod modular module moines
    moist mole monarchy monday monsoon monumental moons morning morton moth motorcycle moved mozart mug multi murderous
    museum mvp my myrtle n names nanny narendra nasal nat naughty navigation nd near nearer neck negro neighbour neo
    nephew neville new nic nichols nicholson niece nightly nighttime nine ninth nip nipple nixon noah nobility nobody
    nora nordic northampton nos nose notation notorious novak november nowhere numbered nursery nurses nw nxt ny oatmeal
    oceanic october older ole opera operators option oranges orchard orient original orion os oscar oslo ot ounce outer
    outlaw ovation owen owl ox oxford oyster pablo painter palaces palm palo panic papa paramount paris park parked
    parker parlor parrot passenger past patrol patterson pause paw pea peabody peaches pearls pedestal percussion perry
    pet peters petersburg ph philippine pi pierre pig pigeon pin pineapple pines pinnacle pip pirate plaster plate
    playboy plush pluto poe poem polish polished polly pope pops portal porter portuguese pose positioned pot potassium
    powder prayer preacher premiere prime princes princesses prof promise province purchased put pyramid quad quadrant
    quake quebec quest quiet rabbi rachel racket rad radar radial radiator radius raj rampage ramsey ran rash ravens
    reactor ready reaper rear record recorded recorder records recycle redeem redesigned reefs reel reformed refuge
    regained regents regiment regiments region reigning reilly relic renew renewal renovated rented repairs replaced
    reside resort restart restoration restored resurrection reunion revived reynolds rhino rib ribs rica ricardo rice
    richards richardson richie ridges rift riley rings rink rinse riot rise risen rita ritchie roadway robes rocking
    rocks rode roller rom romanian ronald ronnie ros rosenberg roses rotate rotated rowing rpm rub ruins ruled ruth rx
    ryan rye sabbath sac saddam sahara salad saline salts sanskrit sap saskatchewan saturday sayin sb scotch scout
    scratch screen scroll sd sean season seattle secretary senators seoul september sequel sequence sequential sergei
    serial series set settlement seventeenth sewer sf sha shaft shaky shall sham shanghai sheen shepherd ship shipped
    ships shiva shotgun showtime shrimp silence silenced silent simmons singapore siri sits sk slayer sleeper slovakia
    smash smashed smelly smith snoop snyder soaked sober solar somerset sonar sons sooner sore sort sorted soundtrack
    southampton sovereign spain spanish spared spark specializes spectral spencer spin spinach spirit splash splinter
    spokesman spoon spot spree spruce squat stack staircase stairs stalker standby standing starred steam steph sterling
    stockholm stones storms stratford strauss sublime suburb successors sudanese suitcase sulfur summit sunflower sunk
    supreme surrendered surrey survived sutton suv suzuki sweetness swore sykes syllabus symbol symphony synod t tac tae
    tainted taiwanese talbot tam tangled tango tanks tanning taper tapped tapping taps tart tat tatum tavern tb tc td
    team tears teaspoon techno telephone telescope teller temp temps tent tenth tequila terrain tesla testify texture
    thailand thanked thanking thanks theme theodore third thousand three thrones thy tick tides tim timmy titans tnt
    toilet ton tongue tonic torment towel township tracey tractor trap traveller treason treasures tree trek triangle
    triple triumph trolley troopers trunk tumble tumor tumour turbo turkish turnbull twin ty tyre tyrone ua ultra
    ultraviolet underground underneath underwater unicorn union unit uno up updating us ut vacant vader valencia valleys
    vancouver vanilla vanish vaughn veg vehicle vendor venezuelan ventura verizon vernon verse vessel vibrant vicinity
    victorious vii vijay vikings vin violin virgil vladimir vocals voiced voicemail volkswagen volt vortex voted vu
    wacky wade waitress waits wall walton wards warner warp warped warships washing water watering watershed wb weather
    wedge weld welding went westminster wet wetlands wharf whiskey who whoever whore wife wil wilkins wilkinson willard
    williams willis wiltshire wind windows windy wine winery winged winnipeg winston wipe wish wished witches wizards
    wolves wood woodward wool worldly worn worthy wreath wrestle xavier xbox xu yamaha year yearbook yellowstone yen
    yogurt zebra zeus zhou zoo zurich
  "1.0": >-
    abe abel abraham abu accents accord acrylic actor ad addison adele adler adolf adventure afloat aft ahead ahmad
    aires airplane aj ak albania albany alexander alexandra alfredo alias alien aligned alison alive alliance alligator
    allison almighty almond along alpine alto aluminium america american americas amnesia anaheim anchorage andre ang
    antarctic antarctica ante antiques apartment aquarium aquatic arabic arcade archipelago aria arid arlington armor
    arnold arrays artist ash ashley ashton asleep aspen assange assemble asteroid astronaut atlanta atlas atomic
    attorney audi audrey augusta augustine austen autumn awake awaken awakened awe awesome axle aye back baden bail
    baird balcony bale bank banker baptist baptized bar barack barge bark baroque barr barracks basel basket batch
    bathroom baton bays beatles beau beaver bedford bedroom bedside beetles belfast belgium bellamy belmont ben benson
    bergen bermuda beyonce birthplace blackpool blackwell blaine blaze blessed blessing blinds blond blonde blossoms bn
    boarded boardwalk boats bog boi boiled boise boko bolt bonfire boone bosch bottle bottom bounty bowen br brandon
    braun brennan bride bridget brighton brisbane britain brooke broth browning brussels buchanan bucket buckley bucks
    buff buffalo bulgarian bull burgess burke burlington burner burt bus butch butcher butler butter butterfly cabinet
    cadet cadillac caesar cain calais calif came camp cane cannon canoe canon carey carla carly carmen carnage carolina
    carter cary cas cassette cast castles castro cathedral cecil ceilings celestial celtic centenary cesar chair chalk
    champagne chancellor chang chant char chariot charleston charms checkpoint cheddar cheng cherokee chestnut chic
    chicago chile chilean chili christian chronicles cincinnati circa citadel clan clash claw clayton cleric clerks
    cleveland clifford cliffs clock clyde cn coco coffin cole colony colorado colored coloured column combo comedian
    comet command commanders commonwealth concord configuration console convict convoy cooke correctional corridor
    corrosion council country courtroom courtyard crack crash crate crew crimson crows cruises cuban cullen cw cynthia
    cyprus czechoslovakia d dae dai dallas dalton daly damp dams dancer dani daniels dar darius darker dart dash davis
    day dazzling deaf deck decree dei demonic denim denis denmark deploy deposed deputy derek descendants det dexter
    diamonds diane die died din dino dirty disneyland district disturbed diver divine dixon dj dodge doe dominion donkey
    donnie dos dresser drought drummer dt dublin duck dudley duel duncan dundee dupont dwayne dyed dying eagle earnest
    earth easton edwards egypt egyptian eighth eleventh elf ellis elton emblem emmy englishman enslaved episode erupted
    eruption est estonia ethan evergreen everyone exeter exiled exodus exquisite exterior eye eyed fa fallen fallout
    falls farmer farmhouse fatal father fearless felipe fell feud fiery fin finch finest finland fir fixation flanked
    flew flood flooded floors floyd flute fn foam fodder folly forest forever forgiven formerly fortified fortress
    foundry fountains four fr fractures fran frances francisco frankenstein fray freddy freeway freezer freezing
    friedrich fritz frog gaga gal gang garland gem genius geoff geological gerry ghetto gilmore giovanni glass glee
    glide globe gloom glorious glory gloss gma goblin gong goodbye goodnight gorge gorgeous gotham governor gown grammy
    gran grandson grayson greek greenland greenwich greeting grid grimes grizzly gu guinea guitarist gypsy h had hai
    hale hallway hampshire hangar hanna hannah hanover hare harold harry hart hartford harvey haunting haven havoc
    hayley hazel healed healing heater heathrow hebrew hector heidi hell heller hello herb hercules hermes heroic hers
    highness highway honduras honolulu honored hood hoover hopped horn horrid horror hound houston hq hugo hull hungary
    hunter hurley hurricanes husband hwy i ice iced icon icy ike il illinois immaculate imperial indiana indy inmate
    inscription install installed interstate inventor invincible ion iowa ir irons isa isabella islanders isles it
    italian iteration ivan ja jack jacob jacobs jacqueline jacques jaime jake jamie january jazz jeffrey jennifer
    jeremiah jeremy jerusalem jess jessica jesus joe joey johann johnson jojo joker jolie jolly josephine judge jug
    julie july jury kang katherine katrina kerala killer kitchen knit knuckles kong korea kristen kumar kuwait kylie
    kyrie label labyrinth ladder lama lambert lancashire lance landed lankan laos larry larson latch lau laurence leader
    leaf ledge ledger leeds legendary lemonade leone letter lew li lieu lighthouse lima lion lisa lite liu livingston
    liza lizard ll lm loch lock lockheed lodge lopez lordship lt luck luiz luxembourg lv lyric macau macbeth mack mackay
    madness madonna maga magic magistrate magnet magnetic makin malawi mali mana manchester mandarin mango mania manila
    mann mansfield manson marble march marianne marine marines mario marriott mart marvellous marvelous mas mash
    masterpiece mastery matrix mats maureen mc medal mediterranean meg mei melissa mellow melody memoirs menu mercedes
    metro middlesbrough midland miguel mikhail millennium millionaire mills mina mine ming mint mir miracle mirage
    mirrored misfortune mo mom mommy monster montreal morales morrison motel mri msm multitude mummy murphy na naming
    naomi nap napa napoleon naruto nas nasa natal nc ne ned neighbor neil nepal netherlands neutron nevada newer newest
    newfoundland newman nicaragua nice nicole nigel night nightmare nikon nina nirvana nk nod noir noon norris northeast
    norton norway norwegian norwich nov nsw nu numb nuns oath obama observatory office officer olive oliver olympian om
    omaha oman omega operator oracle ordered ore orphan ottoman outpost outstanding ow owens owner pa pact pad paddle
    painted pamela panama pandora panel parade pardon parish parted pasadena password patch patriarch patron pavilion
    peanut peck peg penelope pennsylvania pepper perennial phantom phi philippines philly photo pier piggy pillar pint
    pioneer pistol place placed plagued plaid plains plank plantations plumber pm poet poison porsche possessed pratt
    prayed predecessor presiding prison privy professor prognosis puck pudding pup puppy puzzle qi quarry quartz quinn r
    rabbit radiant rain rained rains rainy randall rap raphael rapids rat rave reagan rebecca rebuilt reds reggae rehab
    reich reins relocated remnant rendezvous renewed repaired repairing rescue rescued reset residence resident resides
    retired retreat reunite revive rhymes rican riddle riff rim rio rl roam robber robot rodeo rogers romans room rosen
    ross rosy roundabout ru rumble runway rutherford ryder sailed sailors saloon salt salute salvador samantha same
    samuel samurai san sand sands sank santa santiago santo sas sauce saw scorpion scotland scottish sears seas seasoned
    seated second sedan sediment seize sept serbia servant setup seven seventh sg shade shadows shakespeare shark
    shattered shaun she shed sheikh shines shirt shoreline shri shrine shuttle siberian sick sid sigma sings sinister
    sinner sis sisters sitcom sixties skeleton sl slab slain slam slave sleepy slept slovenia sm smoky snake snow snowy
    soak soaking sofia soft solemn song songwriter sophia spaceship sparrow spear sphere spike spinner spirited splendid
    springs square sri st stamford stamp stamped star state station statue stayed steamed steamer steel stella stern
    stevens steward stewart stink stoned stony storey stove strait strand stranded stranger strawberry stripes studio
    stung suburban successor sudan suffolk summon summons sunrise sunscreen superb superintendent superior superstar
    supper surgeon sussex suzanne sw swam swarm swat sweden swedish sweetest sworn syllable sylvia tad tag taj tamil
    tanner tao tap tar tattooed tau te tel tenant thatcher this throat thunder thursday tidal tiger timeless tinker tit
    titanic toad toby todd tokyo tombs torpedo toyota tr trailer tram traverse travis treasure trent trevor trey tribe
    trilogy tropical trough troy truck trunks truss tt tuesday tuna tune turner twain twentieth ulster ultimate universe
    update updated upper uranium urban usa utc uv va vain vantage vapor ve vegas venezuela verde vermont veronica
    version vhs victor victorian vietnam vietnamese villains vine vinegar vines vintage viva volcanic volcano volvo
    voodoo vt wa wagon waited waiting waldo waller wang warehouse warsaw wash washed waterfall waterfront waterloo weber
    wed wednesday wellington wells welsh western wheel whereabouts whispering white whitehall whitman whitney wi wichita
    widows wig wigan wilder wills willy window windshield winner winter wiped wisconsin witness wo woman woodland woods
    woody worst wounded wright wwe wyoming xiao xiv yell yesterday yin yo yoo york yorkshire you yun yuri zimbabwe
  "1.25": >-
    aaron abyss accent acre acres ada adept admin administrative admiralty afternoon ag akron al alabama albert alberto
    algae ally alma aluminum alvin amazing andreas angeles anthony anton antonio ao apostle apostles apprentice april
    arc archer archie ariel army array arrow ass assad atlantic atom aubrey auckland aug aus austria ava avery awakening
    bach baltic baltimore banana bang barbara barbie bard barrage barred barton bathing baths batman bay bea beach beam
    bean beautiful becky bed bee beech beige bella berry berth bethesda bianca birch birmingham bishops bitch blackburn
    blair blanc blind blink blossom blueberry bmw bo boat bolton bone booker booth bop boston boulder boulevard box
    bracelet bradley brendan brick brightest brit brooklyn brother brotherhood brown brunswick bt bubba buck bulgaria
    bulldog bungalow buried burton cairns cal cali california campbell canada canberra cape capitol captains caramel
    carl cassidy cassie catherine cathy cavaliers ceiling cellar cemetery cena central ceramic chan chanel chapel charm
    chatham cher cheryl chevrolet chicken chloe chopper chorus chris christy chun cinderella cindy citrus civic clara
    clarke claude claudia clay clerk clinic closest clover coastal coconut col collar colombo color colour columbus
    commanded commodore compton conan connie consul copper corner cornwall corpse corvette cory cow cowboy crashed
    crocodile crowned crowns cruise cruiser cuba cy cylinder dad daddy damian dana dane daniel danielle danny daredevil
    dave david daylight dc dd deceased del demi den denise departed deployed derbyshire deserted detroit devin devon dia
    dime disc disciple dishwasher doctor dog doo dorothy dove down downstairs dracula dragon drake drowned drum ds
    duchess dusk dusty dutch dwight dye dynasty east eastern echo eddy edison edmund edwin ee eileen eisenhower elders
    eldest elias elijah eliot eliza elon eminem emma emory enlisted erica erin essex eternal eternity eugene evil
    excellent expedition ezra fabulous fairfield fairy farm fern finale fiona fisher fisherman fleet florence fog ford
    foreman founder fountain fourth frail fred freeze frost froze fury ga gabe gabriel gabrielle galactic galaxy
    gangster gao gate gavin geneva gentlemen geo george gerald gerard gibraltar gideon gilded glacier goat graves great
    greene greet greg gregg griffin grill grimm groove guatemala guest gunman gunner hague haiti haitian hammer hank
    hannibal hanoi hans harlem haunted havana hawaiian haze headquarters heal heath heinrich helen helicopter hen
    hendrix herbert hero highlands hills hillside hilton hip hk holden holland holly hometown hon honda hong horace
    hospital hotel howard hubbard hubert hudson humid hungarian hyde hymn hyun hyundai ibn iceland ida idaho infirmary
    infrared inland inn inspector ipswich ireland iris irish irwin isabel isabelle jackie jam jasmine jay je jeanne
    jelly jen jenny jersey jewelry jewels ji jim jimmy jj jo joanna johannesburg johns jonathan jordan joyce jr jubilee
    judas julius jumbo jun june jung junta jurassic kai kaiser kangaroo kate kathleen katy kelley ken kenneth kevin ki
    kim kimberly kings kit kite kitten knights knox kurt kyle lac lafayette lam lamb land landmark langley lanka lantern
    lao latin latina lattice latvia lauderdale laura lauren lax lc le left len lena lexus lf lg liberia libyan lil lilly
    lime limp lived ln locke london loops louie lowe luc ludwig lunar lush ly lyons macedonia machine mackenzie mad
    madagascar mag magician magnesium magnificent mai maid mainland maj majestic mal maldives mamma mandela mandy
    manhattan manly manuel maple marc margarita margot marin marion marshal marta mason massachusetts mata matt matthew
    maui maurice maya mayhem mayor mazda mcconnell meadow medley melon memorial mer merry mesa metals mgm mia miami mick
    midway mighty mill miller milton mineral minister minnesota minnie mk moe monaco monastery monica monkey monsieur
    montana monument moor morrow moses mother mountain mt muddy mule murderer mustang mx nan nano nashville naval
    nearest nemesis neon nero nicky nico nineteenth nissan nj nm noble nodded norfolk nt oasis ocean old orchid ordeal
    order osaka otto outskirts oz paige palace palin pam panorama papua patio patricia patrick patty paul paula pauline
    pendant peninsula penn penny perfected perth philips phillip phillips phoebe phoenix pierce pine pit plane planet
    planetary platinum platoon plum plymouth pool poole porcelain potomac pow powell prairie presbyterian president
    prism prisoner pronounce pronounced prussia psycho pussy queensland quincy raft raids ramen ramsay rang rao rapper
    ravi rebel reborn reef regal renamed renee repair republic reservoir resided reunited rex rey ribbon rico rider
    ringing rivers riverside rn road roberts roche rock rockefeller rocker roger roland rome romeo roof roosevelt rory
    rosemary rosie rouge rovers rowan rows roy royalty rt ruby rug rustic sage saint sakura sal salem sally samson
    samsung sanctuary sang sapphire sarah sasha sawyer saxon scar scott scrub sea seaside senator sentinel ser serbian
    serenity shadow shake shane shannon sheriff shin shining shiny shire shirley shores showers sicily sierra sinai sink
    sioux sir sirens slater sloan smack sodium soldier sorrow soup southwest sparkling spring springfield squire
    squirrel stacey stacy stainless stains stefan stephen stevie sting stirling stoner stormy striped stunning submarine
    sullivan summoned sun sunset surfer sutherland sweeter sword taipei taiwan tampa tan tank tattoo taylor tea ted
    temple tenor terrific terry texas thomson thorpe thou tile titan titus toledo tom tomas tomorrow top torch tornado
    town tracy trail trenton trinidad trio trivia trooper tu tucker tulsa turret turtle twilight tx tyrant uk ul una
    underwood underworld upstairs uptown usher valiant vampire vance vanity vault velvet venom versailles veteran vi vic
    vicky viktor villa villas vineyard vinyl vocalist voice vol vols voyage wales walker wally walnut waltz ward warden
    warrior washington wasp waters weary wee weiss welch werewolf westward wheelchair whistle wild willie wilmington
    wilson winters wishing wonderful wonderland wooded worcester wrath wreck wrestler xp yacht yan yang yellow ying zac
    zach zambia zara zelda zen zion zone
  "1.5": >-
    aba abby ace address administrator ae afro ain alaska albuquerque ale alec alice alloy ambrose amy andrea andrews
    ann anna antoine apollo apt ar archbishop ari armstrong arthur ashore assassin aston asylum attic au august augustus
    aunt auntie aurora aussie austin austrian avatar avenue avon az badass badger bamboo banjo barn barney barren barry
    basin baxter beaumont bel bell belle bender benjamin benny benton best bethany bethlehem beverly bey black blanche
    blu bob bolivia boogie boss bow bran brigadier british brock brothers bruce buckingham budapest cabin cage cam
    camden cameraman canterbury canyon carlo carlos caroline carrie cass cat catfish cd chairman champion charlie chef
    cherry cheyenne christina christopher chuck clair cliff coast cobalt cody colt compass confederate connecticut
    conrad constantine continental convent conway cooper cork cornelius cottage coupe cove coventry coyote creek
    crescent cristina cromwell crowley crystals cumberland cursed cyclone dagger damien dante dark darkest darkness dawn
    daytona dead dean dee delaware demon dennis denton derrick desert destroyer dew dim diva dixie dl dominic doris
    dover dun dungeon dunham dyke dylan eddie element elena ella ellen elm emily erie erik eva evicted fanny fargo fay
    ferris ferry finn flawless flint flo fortnight franz freak freshwater frozen furnace gail gale garage garfield
    garrett garrison garry gary gemma genie gentleman geoffrey georgetown georgia ghost gil gloucester goddess godfrey
    goldberg golden grandfather grandmother grape grave graveyard green hal haley halls hammond harbour hardy harley
    harp haunt hayward healer heavenly heir herman ho honey honorable house howell hugh humphrey hurricane hut
    hutchinson hydra immortal indigo islands isle j jackson jacksonville jade jang jar jason jasper jax jc jd jean jeep
    jefferson jesse jfk jill jin joanne johan joseph josh joshua juan judah judd jude judith julia julian jungle jupiter
    ka keith kettle kingdom kirby kitty klaus knob knoxville kun kung l la lacey lamar lancaster landlord latitude lava
    lavender lea leah legions lemon les leslie liv lloyd logan loki lookout lord los louis louisville lucifer luke luna
    luther lydia lyle lynn mace madison magnum magnus malibu malta margaret marley marsh marshall mat mcmahon medina
    meredith mermaid mi mic mich michele michigan mickey midtown mike milky milwaukee miranda miriam miss mitch mn molly
    monarch monterey moon mrs ms mud mum mystic name named nana nassau natalie nathan nathaniel navy necklace nelson
    neptune newark ni niagara nickel nicki nickname nicknamed nicolas ninja norman northwest nottingham nun nurse oaks
    oblivion ohio oklahoma oldest olga orlando orleans ornament pacific paisley paradise pastor paterson pedro pharaoh
    phil philadelphia phyllis pike pilot pond ponds porch prague prelude priest pronunciation puerto quartet ra rack rae
    rag raided ramon ranch randolph rattle reed reign remix rene reverend revolver rhyme rhys rick rihanna ring ro robb
    robbie robe rochester rockstar rod rogue rooftop rose rotor rowland rue rufus salisbury sandra sandstone sanford
    sara savior scarlett senate serena serpent shawn shelley shelly shelton sherman sherwood shield shook shore shower
    sidney simone singer sister skater skipper sky smackdown soprano southwestern sparkle sponge stain stained stanley
    staten stationed stephanie stevenson stone street su suite summers sung super superhero superman survivor susan
    swans sweet sydney ta tab table tacoma tammy tang teresa terminal thee theresa thirteenth thomas thorn thug tide
    tiffany timothy ting tito tn tobias tommy toni tri trinity tripoli tristan tudor typhoon uncle uss utah val vale van
    venetian vengeance venice victoria vienna viking village vince vincent viper vivian voyager washer wendy wesley
    wildfire witch wolverine wong wrecked yosemite zeppelin zinc zombie
  "1.75": >-
    abbey abbott adelaide agnes alan alfred allen amanda amelia ana angus ant antique arch arizona ark arkansas
    australia australian ave avengers aw axel bahamas bailey barbados barrow bathtub beetle bells bentley billie billy
    bishop blake blue blues blvd bobby bohemian bowie bray brenda brian bristol bronze brook buffy bunny burgundy cab
    caleb camille capt cara caravan caribbean carlton casa cedar champ charlotte chesapeake chester chevy chief
    christine claire clare clarence clifton cloudy colleen constance courtney covenant crown ct da dakota dale darryl
    daryl dayton debbie delta denny devil diamond dominican donna dora dr dub duet duke ebony edith edna edward
    elemental ellie emperor empire empress ensign ethel evelyn everett fairfax fe felicity fiji fla floor florida
    forrest frank freddie gates gillian glen gold goldfish goodman grand grandma grandpa granite gray grey grove hampton
    harding hawaii hawkins heaven highland hill hive hobart hogan homestead hulk jae james jan janice jericho jerry
    jessie jewel jonas jonny kara karen kennedy kenny kingston knight lake lane las laurie leroy lexington liberty
    lincoln linda loop lorraine lou louise lu lulu lux madam madame mae maiden malcolm mama mar maria marquis mars
    martian marvel mel melbourne memphis mercy merlin metal metallic michael michaels michelle mikey milford mitchell
    mona monk mont monte moonlight mutiny nam natasha nicholas normandy north northern nova nz olivia ollie orange otis
    otter parkway patton peach percy perfect perfection philip plantation plaza rainbow raja ranger ray rd red reddish
    regent reigns ren rev rhodes richmond ricky roach robin roman rooster rover rowe royce rust rv saga sandy satan
    satin saturn savannah sgt sharon sheila sherry shine siren solomon south southern spider squadron steve steven stew
    storm straits sultan sunny sunshine surname tai tanya tara tennessee terra thames thor throne ti tin tina titanium
    tomb tony tower triangular tub tyler valerie valley vanessa vaughan venus villain viola von walter warwick weir wes
    west weston wicked windsor wizard wolf wu z zack zealand
  "2.0": >-
    abbot abigail admiral alexandria andrew angel anne antony betty bill bonnie brass brig byron captain castle
    centennial charles chateau chi clark cora coral crater crow crystal daisy dan diana dolly eaton el eleanor elvis
    emerald evan fort frederick gala garth gilbert gina gloria granny gregory gwen hall hancock harbor harriet hayes
    heather helena hms iron ivy jamaica jamaican jeff jon judy kent king ky lagoon lana lee legion leigh levi lex lily
    lizzie lois lori louisiana lucia ma majesty manor mary master mercury meridian mimi mira mississippi mist mister
    momma monroe montgomery morgan mortal mosaic nancy nick nightingale nikki nile oak peggy pete pink pinky presided
    preston prince providence purple queens raid raleigh ralph randy raven raymond reno rhine ri richard ridge river
    rodney rosa row rusty sabrina sailor sam samoa saul sebastian sergeant sheridan simon southeastern stan stark stuart
    swamp swan tasmania tempest terrace virginia wanda warren wayne widow willow wyatt yvonne zeal zoe
  "2.25": >-
    alicia allan amber annie aqua atlantis baroness bath betsy brandy bryan carol colonel commander countess deacon
    dickinson earl elder eric eureka fl ginger janet joan john johnny kay kentucky lady laurel leon lieutenant liz lords
    louisa lucy maggie mahogany mansion marian marie marilyn marina maroon maryland md mead mistress misty mr newport
    pearl peter princess regina rob royal scarlet skye southeast turquoise vera violet walt wilhelm winchester
  "2.5": >-
    baron beth elizabeth franklin grace irene island jane lola loretta piper rhode robert shack shelby silver
  "2.75": >-
    martha queen william
  "3.0": >-
    deborah
