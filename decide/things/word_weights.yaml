# `training/things.py` writes this file.
title_head:
  "-5.75": >-
    characteristics
  "-5.25": >-
    traits usefulness
  "-5.0": >-
    advantages attributes characteristic detail disadvantages findings significance
  "-4.75": >-
    abilities analyses benefiting psychologically purposes trait
  "-4.5": >-
    advantage basics beneficial benefits characterize clinically conclusions explanations features importance intuition
    motivations perceptions physiological significantly specifics techniques tendencies understanding
  "-4.25": >-
    adversely aesthetics benefit clarification content descriptions effectiveness evidenced explained explanatory
    explicitly facts generally inherently knowledge largely medically practical primarily proofs relevance seemingly
    shortcomings skills somewhat statistically strategies studies summaries useful
  "-4.0": >-
    aspects assumptions behaviours contents credibility disadvantage emotionally emotions encourages experiences fact
    functionality implications mainly moderately necessities paragraphs partly physically principles pros research
    viewpoints visuals
  "-3.75": >-
    about actions aesthetic assertions attraction basically beginnings behaviors besides briefly concepts considerations
    contrasting contrasts desirable develops differences diminishing effects encouraging enjoyment examples explaining
    extensively factors functioning fundamentally harms hypothesis important improving increasingly information insights
    internally justification knowledgeable merits methods motivational practices precisely principally profiles
    properties qualities rarely regarding remarks researched seeming similarities specifically summary true unexplained
    usage validity varies vitality
  "-3.5": >-
    ability adaptations ascertain beginning benefited broadly capabilities characterization clarify comparatively
    complexities conceptual concerning concluding conclusion conclusive confidence convenience creativity criteria
    damaging defensively deficiencies depiction design detailed distinctions downside drastically effectively
    essentially evidence experience experiencing explanation exposure familiarity further harming having immunity
    indirectly influences influencing info interpretation introductory intuitive knowing like marketing mostly
    motivating motivation motives myths notably often ostensibly perceived personalities personality persuasive physical
    physiology portrayal positively protection purpose qualitative readily realistically reasonably reasoning reasons
    resource resources responses results risks roughly routinely scenes skill songs specification statements stating
    stats stimuli strengths style succeeding sufficiently surroundings thematic uses viability weaknesses widely
  "-3.25": >-
    achievements actively admiration advancement apparent appealing articles aside attacks attitudes attribute behavior
    behaviour capability circumstances clearer cognition communication compatibility competitiveness comprehension
    concept conditions contrast contributes culturally deaths demographic demographics development developments
    disclosed disclosures distinguishing documented does edits effective efficacy efforts encourage enhances enhancing
    entails evolving exhausting exhaustive explains factual false faq feature fundamentals furthermore gameplay
    geographically guidelines harmful healthier hints impressions improvements improves impulses indication informative
    interpersonal interpretations introduction involvement issues lack legitimacy lessons levels longevity lore markedly
    messages moments motivate narrative narratives necessarily negatively noticeably ongoing onset onwards overview
    participates percentages perception positives practically practise preparedness prevalence proficiency progresses
    progressing proponents protections proves psychological psychology questions ramifications rationale readiness
    relatively requirements rewarding satisfaction scientifically sections sentences signals simplicity simply sometimes
    speculate spiritually spoils standards stimulation stuff styles success survival topic trending truths turnovers
    typically urging usually values varied verbally vibes visually ways
  "-3.0": >-
    accomplishment accomplishments achieves additionally additions advantageous advertisements affecting affects
    although analysis analyzed analyzing appearance approaches approximately aspect assumption attribution becoming
    begin behavioral being biases bodily bonuses changes clues cognitive competence completely compliments consistently
    convincing cosmetic damage dangers data defeats defences defenses definitions degrading details determining
    detrimental develop developing differently difficulties disclaimer disclosure doctrines dosage dose educational
    effect effort emotion emotional engaging enhancement environments epidemiology esteem evaluations exceptions
    excerpts facilitates failures farther fatalities feelings fleeing frequently fully genetics goals guidance habits
    hardly health healthy helps hence honesty illnesses illustrate impacts including inherent intellectually
    intelligence intent intimacy intrinsic introductions justifying kinda lacking legitimately lifestyles liking
    limitations manner meaningful mechanisms memes methodology misleading modes mods moreover naturally necessary
    necessity negatives newcomers noticeable notions numbers occasionally omitted originality otherwise outcomes
    paragraph partially phrases pleasures popularity potentially practising preferring presence problems profiling
    progressed progression promoting prompts proof proven purely questionnaire really receptive recognition regard
    regularly relationships relevant remedies requiring researching respondents revealing reveals rules seems seldom
    selectively sense sentiments settings sexually shootings signaling signalling sites situations socioeconomic some
    sources specifications specs spoiler spoilers statement stories strength strengthens styling summarized superiority
    surviving symbolism templates themes theories things thus tips topics trends troublesome ultimately unaffected
    understandable various varying viewpoint weakness welcomes
  "-2.75": >-
    abundance accidents accuracy achieving acknowledgement actual adaptation adequately advances ageing allows
    alterations always anecdotes areas article aspiration assertion assessing attempts authenticity averages backward
    barriers began beliefs bodies borderline bragging brief centuries characterized characters cheaper cheats clarified
    climates comfort comforts commonly comparing comparison comparisons conduct confidentiality confusion consequences
    considerably continuing counts criterion cultural dangerous dates days decency deductions deficient describing
    description descriptive designing determination developed developmental differed differing discovering discriminate
    disposition distracting distractions documentation doesnt drawings economies effected empowering enables enjoys
    entries epitome equipped establishing evident experienced experimenting expertise explain explicit exploring fairly
    feedback fields figuring financially fixes flattering flavours flaws formatting frequent fulfilling functions gained
    harm heals heavily helpful highly historically however ideally images immersion immune inability incentive
    incredibly indicates influence initiating instincts instruction intended intentionally interactions interestingly
    interests intriguing invaluable issue knowingly lasting lately learn learning links logically lyrics magically
    manuals maturity meant melodies memory mentality merely misinformation mistakes mode modifications most motive
    nurture occasional opinion overwhelmingly passive perspectives pics pictures playful pleasing positions preface
    preparation previously principle products profitability promotes protects proved qualifications quantitative
    quantities readable realistic reasoned reliably repercussions replying requirement requires retention rewards risk
    roles rule safely satisfying seem seemed semantics sensations sensed sensitivity sentiment seo serious shots showing
    significant signs since sometime specialization specially speculation starting startups stat stated statistics
    storytelling straightforward strategically study substantially supposed survived symptom talents technological
    technologies temporal texting theoretical theorists theory transcripts triggers truly truth unclear underestimated
    understand undesirable unnecessary upside variations verification verify versatility videos virtues visibly warming
    websites wellbeing willingness without yet
  "-2.5": >-
    absolutely abstraction according accurately activation activity additional advertisers advised affect aging allowing
    animations annotated anticipation applicable approaching artistic aspiring associations attentive attracted awhile
    backgrounds backwards beginners behavioural body boldly boosted bout broader but casualties catches caused causes
    causing challenges charisma closely commands commitments communicating comparative compared compensate complications
    conclude considerable constitutes constructions contradictions conveniently conversations conveyed correctness
    counting creating credible cues culminating cultivating culture cures curriculum decades deception deceptive
    decisions demonstrated despite differ difference differs difficulty diligence direction directions disagree disclose
    discouraged discrepancy discussed diseases disobedience distinction dominance doses doubts duration dysfunction
    enabled enact encouraged endings enjoyable enjoying entertaining entertainment estimates etc everything exactly
    excludes excluding expectations exposed exposition expressly externally extremely faces fantasies far feasibility
    for formats forms gains genes gradually greetings has hazards headaches histories how hugely impairment
    imperfections implicit impression improve improvement increasing indications indicators influenced innovations
    inspires instructional integrity intention intentions interpret interventions investigating isnt judgments keywords
    lacked learned liabilities lifespan lifestyle lightly likes logic longer losses loyalty lucrative metrics mild
    milestones misunderstanding misunderstood misuse models modification morale more moves myth namely normally not
    objectively observations obvious occurs of officially originate other outfits outward overcoming pages parts
    passionately patterns percentage performance performances personalized perspective phenomena phenomenon photos
    plenty point portraits portraying positive posts potential precautions preceding predominantly preference preparing
    presumably prevents privacy procedures prognosis progress promotions properly protective prove providing proving
    proximity qualifies quality queries ranges rapes ratios real reality reason recollection regards reluctance renders
    reports reproduction researchers resistant restrictions resulted retrieval reverse reversed revised revisit rumour
    safeguards safer safety scenarios scientific seriousness severity sex sexual similarity slightly source spec
    specific stamina standpoint statistic statistical stimulating stimulus strategy strongly subjects submitting subtle
    suggesting survives suspicions sustained symbols symptoms systematically targeting technique technology tendency
    testosterone texts thoroughly thrilling timing topical toxicity transmitted trend tricks truthful tutorials
    understands upbringing upgrades usable use useless validated valued variability varieties variety viable visibility
    waking warmth what wholly wiring wording years
  "-2.25": >-
    acceptance achieve achievement acknowledge acknowledged acknowledges acquisition activities adaptive adherence
    adjustments advanced advancing adventurous adverse afternoons against age agendas aggression aided alot altering
    ambiguous answering appearances appearing appreciation appropriately arent arguably arises arising arrests as
    assumed attacking attention attitude attract attracting attractive audiences awareness bad barely barring beauty
    beginner begins beside bias billboards boasts bogus boosting bots breathes cause celebrations certain certainty
    changing character cite claims clarity classification clauses clearly clueless communicate communicated compelling
    complicated compliment components composition compositions comprehensive concerns concise conditioning confidently
    conflicting confusing consciously consideration conspicuous contacts contain context contexts contributions
    convictions corresponding costly count covert css customize daring deadlines dealings decreased defense delights
    departures depends depth describe describes designed designs deterioration determined diagnose diagrams didnt diets
    diminish disappearing discoveries discredit discussions displaying distances distinctly doing doubting dramatically
    dynamic dysfunctional earlier economic economically editing educate educating education elaborate eligibility
    elsewhere embodiment empathy emphasis emphasize emphasized emphasizes empower enable enabling encouragement end
    endurance energetic engagements engages entertain environment envisioned err essential ethic evolutionary
    exaggeration except existence existential exiting exploitation exploiting exposing expressions extensions extras
    facilitating failure fascinated fascinating favours feeling fewer figures flawed flourishing format freshly from
    fumes gaining genders genetic geographic geographical geography gettin getting greatly greatness growth guides hacks
    hardworking harmed headlines heart hearty heightened helped helping hides higher icing icons ideas identifies
    illustration illustrations imagery imbalance implied importantly improved incentives increased indicating indicative
    ineffective inexperienced informing inhibition initially inserting insight insightful instruct instructions
    intellect intensity interesting internal intimidated intimidating intro introduces introducing investigations
    involving irrelevant isolation itself jokes joys just kills kindness kinds knows lacks lasts laughter learnt less
    limitation list long loosely lowly manageable mandatory manners meanings means measures measuring mechanically
    mediated medicines messaging mildly minus modeling modify modifying mortality motivated natural nearly needs
    negative notable notes noticing obstacles occasion occasions occurrence occurring offense offenses omission ones
    openness opinions opportunities opposing outbreaks overhead particularly passion pathological pathways penetration
    perceive percent perfectly periodically persistence persists personal persuasion pertaining photographic placement
    pleasure plugs pointers politically portrays positivity possessions powers premise prevalent previous priorities pro
    proactive profile prominently promising promote proportions prospects protecting publicity purported purposely
    pursuing puzzled question quote ranking raping reacting realism realty reassuring recipes recognizing recommending
    recordings recruitment references regarded regions related relationship reliability relying report representations
    reputation responding responds response restriction resumes returning returns reversal revise rhythms routines
    saying says scores screenshots searches searching seasoning security sensual sentence setting sexism shooting
    sidelines signal simplistic sincerity skin smiles smiling solutions song sound specialize speculative spoil spots
    started starters starts steadily story storyline strengthen studied subject subjective submissions subs substantive
    subtly successes successful successfully suffers support supporting surveys susceptible tactics targets tasks tastes
    technically telling terms tested text than them themed theoretically therefore thesis though thriving throughout
    toughness training tweets understatement unhealthy unrealistic unusually upfront urges utilizing vague valid
    validation value variants variation very vibe victories views virtually viruses visual vitamins warrants weakening
    welcome whatsoever wiki wikipedia wisdom withdrawals worth worthwhile youthful
  "-2.0": >-
    abnormalities abundant accessibility accessories accurate achieved acquiring action adapting adequate admits
    admittedly adversity advertise advertising advice advocated affected affection again ages aimed albeit almost
    alteration amazingly ambient ambiguity ambitions among amounts and announcements appears applications approach are
    ask asserted assists assurances astrology attachments attire avoidance balances basic became because becomes before
    behaving belief believing blessings blown blows boasting boom brains branding breaches brightness buggy bugs
    bullshit calculations can cannot cardio cardiovascular careful casual catch catching catchy changed chapters check
    chronological circulating claim clothing clue codes colours commercially commitment communications compliance
    complication complimentary compounds concluded configurations confronting connections consequence constituents
    consumers containing contingency continued contradict contradictory contributing contributor cosmetics cough
    creations credits crimes critically curiosity currents daily danger date dated dating daunting deceive decreasing
    deeper defence deficiency defined degradation deleting deliberately demise demonstrate demonstrates dependence
    depending described desires detailing detection determine devices dictates died dies different differentiated
    discussion disparity disruption distance distinctive distinguish dk do doubt downs drops durable early ease easier
    ecology electing eligible embodied emergence emphasizing empowerment enhanced enjoyed enrichment ensuing episodes
    erotic errors essay essentials ethical evaluation evasion events everyday example exceedingly excessively excitement
    excuses exert existing experts expires exploration explored exporting exposes expressed expresses expressive
    extracting extraordinarily failing faster feasible featuring feels files finding finds firepower firstly fix fixed
    fixing flashes flaw flirting follows footage formative fortunately forwards found fronts generational genetically
    genome genres genuinely gestures goodies grades graphic graphics gratitude growing hampered happiness hardships
    healing heartbreaking heartbroken hearts hiding highlighting history html humor idea identifiable identities idk
    illness illustrates implemented imply impress inaccurate incidence incidents includes income incomes incomplete
    indexes infancy infections initiation injuries innovation insecurities inspiration intending interacting interactive
    interpreting intolerance investigated investigative involve keyword kisses known later latter laughing legality
    legend length lengths level licences lies life link liquidity listens literally locally locations logical lots lows
    many maps mating measured media melts mentioning meta metabolic might millions mindset minutes missing modelling
    movements narration nature negligible news niche noted notices noting nutrients nutshell objections occurred
    operational opponents organs originated originating origins others ourselves outcome outs overall overcome pacing
    part partial particular pathogens perks permission photographs pieces plausible players playlist plays pls plus
    populated populations possesses possibilities postwar power practice practiced practised praises predecessors
    predictive predicts preferences preliminary preparations pretty preventing prevention prob problem processes product
    productivity professionalism profitable profits prominent property proportion prospective provide provided provides
    psychologists pulse pursue quantity questionable quicker quite quotations racially radios range ranging rank ranks
    rant realised realising realities recap recently refreshing regulations reinforcement relatable relate relating
    remark remarkably remnants repeatedly repertoire reporting representation requests required res rescuing
    respectively responsibilities retaining revision revisions reward rigorous risking romance routine rulings rushes
    rushing said saves say scenario scenery schemes science scored scoring search seeking selection selfies semantic
    sensational sensitive showcasing side sightings signatures signings similarly simple sincere slight slower slows
    sneaking societal sophisticated sourced special speculated stages standardized start strangely strategic
    strengthening stronger structure subconscious subsequently suffering sufficient supervised supplementary supported
    supports supposedly suppressing suppression surprises surprising surveillance survey survive systems tags taste
    teachings tells tests thankfully theme theorem therapeutic thereafter thereof those thoughtful threats thrill till
    timers times told totally toxins tracing traditions transactions transition transitions triggering troubles turnover
    types underestimate understood unintended unlike update updates upgrading urged urgency users using utilized utterly
    validate valuation versions visualization vital weaken weaponry weapons when whereas widespread wires wisely
    writings
  "-1.75": >-
    absence accession acclaim accomplish accomplished accordance accounts acted addition addressed addresses adolescence
    adrenaline adulthood advertisement advise affectionate aftermath ago agreeing aiding aids alarming albums alerts
    alleviate also altitude ambition amenities anomalies answers anymore apart appear architectural argued argues
    aroused asap asserts assess assessed assessment assessments attempting attracts automatically backing backs baffled
    banners bargains beautifully beforehand begun better between biographical biological biology births blames blogging
    blooming blowing blush boobs boosts breathing briefing brighter brings browsing brutally builds buildup bullets
    bundles buttons buying cables calls calming cancers capturing cardiac career cautious ceased certifications chances
    change chapter characterised chats cheating circulated circulation circumstance cited cites classify climate coding
    cohesion colors colourful combat comes comfortable comforting comin commits commonplace compare compassion
    compatible competency competitive complementary completing completion complexity composing comprehend compromises
    concern concludes confirming conquering cons conservation constructive constructs consumption contained
    contemporaries continually continues contrary controversies convenient conversation conversely conversions convinced
    coping correcting correction corrections costumes countries courses creation credit criticisms cultivate cultures
    cuts day decidedly deciding decorating decreases dedicate deduction deeply defects defensive deficits defines
    definitive degrade degrees delete demonstration depicted derived desired detected deviation did didn difficult
    dignified dimension dinners disappears disbelief disciplines discomfort discounts discourage discovery disgust
    displayed disproportionately dissatisfaction distraction distrust dives docs doomed dos doubtful downfall
    downloading downward dramas driven drugs dumps dunno durability during each eager ecological economics efficiency eg
    elevated emerged emerges emerging encounters endeavors engage enhance enthusiasm entrepreneurial environmental
    environmentally eq errands especially essays esteemed estimating evaluating eventually every evolution exact
    examined examining execution executions exemptions exhaustion existent exited expansions expectancy expert extensive
    extra extracts facilitate facing fading faking fashionable faults feel fetish flares flavour following foreseeable
    formal formulas fps frontline frying gain generated generation generosity get gotta gradual gratification greeting
    grossly guide happened happy harmless header heading headphones heartfelt help hidden highlights hits hobbies
    homework hotter humour hundreds hygiene hype ideologies impact implication implying importing impractical improperly
    inadequate incidentally include inclusive increases induced inducing infect infectious inform ingredients injections
    injuring innate inspiring instinct intend intensified intentional interaction interiors interviews intrigue
    intrigued introduce introduced intrusive invariably investigate investigates involves items journalistic justify
    killing kissing knew know last lastly launching layers layout leadership leading leads least legitimate lengthy
    liability lie lighten lighting likely likeness listing listings lists livelihood lives living loss love loves lucid
    lying magnitude mailing maintaining mandates manifested manipulated manipulating manual marketed markets markings
    matchmaking maths mattered meals mean measurements mechanism meds message metadata metaphor method minimum
    miraculous mitigation mobility model moderation modernization modulation modules money morality morally morals much
    music mysterious mystical neat negativity neighborhoods newcomer newer newly none nonetheless normal note noticed
    novelty numbered numerous nutritional objectives obligations observation oddly offs openings operate oppose
    opposition orientation outright overlooked oversight participation passionate patches patriotism penalties
    penetrating philosophical phrase pk pl playable pleasantly plugin poems poetic points policies poorly pornography
    portions portrayed possibility postcards posting posture practicing precaution predicting prediction predominant
    presentation primitive priority privileges probable productive programs prohibited project prominence promises
    promotional proposals proposition protect proudly pulses purchases q questioning quotes ranged rarity rating ratings
    ratio re readings realization realizes recalling receipts receivers receiving recent recognizes reconsider records
    recover recovering recovery redundancy reforms registers reinforcing reiterated relations remembering repetition
    respond responders rested restricting result resulting return revealed revenue revenues reversible reversing revived
    rhetoric rhythm ridiculously rightly rituals rugged rumours samples sanity satisfy scarcity scares scars schedules
    season seasonal seasons section selective sensation senses sensing sensory sentimental setback seven several
    severely sexes sexuality sharply shocks shoots short show sick sickness sideline sides slowly smaller smells so
    socially socio soothing sounding specified spontaneously spreading startup status stereotype stereotypes stickers
    stimulate stopped stops stressful struggled struggles struggling subscribers subscriptions succeed succeeds sudden
    suffered suffice superheroes suppose suppressed surprisingly survivors suspected suspicion tagging tale talent
    tangible taught teaches test testing textures thinking thorough throwing til time titles to tough tougher traces
    tracking traumatic traveled tremendously tripping trouble turns unable uncertainties underlying undermining
    undoubtedly unless unlikely unrelated unsafe unused upgrade upgraded upwards utilization vaccines valuable verbal
    video vigorous vocal votes vulnerability warranty wasnt weakened weaker wear website welcomed welcoming whats
    whereby whether winning wiser wonderfully words workings workouts writing yearly younger
  "-1.5": >-
    abandoning abiding able absolute absorption abstract abusing accessing accident accounted acknowledging acquisitions
    activated acute addictive adding adjusting adjustment admissions admit affirmative aggressively ahead alarms
    allegedly alternatively amusement analogous analogy analyse analysed analyze anatomy animated anything apologies
    apologise apparel apparently appreciated architecture argument arms arrivals art artificially aspirations assaulting
    asserting assignment assignments assistance association assume assumes atleast atrocities attackers audio average
    avoid avoided avoiding aware baby back background badly baseline beards beauties become behaved behold believed
    billions birth blasts blessing bold boon brain breaks breeding brilliance brilliantly broadcasts bug bumping burdens
    campaigns capacities captures care carefully cases categories causal certainly charges charging checking checklist
    cheeks chemicals chills chronic circuits citation citations claiming classes classic clause cleansing cleavage
    clinical closures clothes code coincidence colorful comics communities competitors complexion compliant compose
    conceal concentrations condition confidential confirm confused conjecture connectivity consequently considered
    considers consistency consulted contains contamination contemplating contradiction contributed contributors controls
    cooperation coordinates cores corners corpses correctly correspondence costs counted craze created creeps critique
    crucial crumble cultured cured curious currently dat databases daytime deals debated decade decision decline
    declining deem defeating defective defining definitely degraded demonstrations depend depict depicts depleted
    deprivation depths derives desire despicable destructive detecting determines detox devised diaries dictate dietary
    differential diffuse digestion digits dimensional dimensions directional disable dislike dismissing disorders
    disputed dissatisfied distract disturbances disturbing div divisions dm documenting dodging dominates downed
    downright drastic dreams drills driving dropping dry due dues dwelling earns easily edited editorial efficiently
    eight elective elegance elevation eliminating else em emails embedded embraces employment emulate ended ending
    endured enduring energies energy engagement enjoy enormously enough enrolled ensuring enthusiastic entirely entirety
    entities equations establishes ethics evenings everytime evidently evolved exceptionally executives exists exits
    expensive experimentation experiments exploits explore extended extent exterior external fab facilitated facto fair
    fake fam fancy fats faulty favour feat fella fellas few figured filters filth finally find fingerprints fitness
    flashbacks flavors flexibility flirt flows food fooling forgets forgetting form forward forwarded fostering fourteen
    frameworks frequencies frequency friendship fruitful fundamental gamers gases gdp gearing generations genuine
    geometry given got guys habit hairstyle handbook handsome handy happens happier harder hazardous hear hearing heated
    heavier height hide highlight highlighted highs hindsight hinted hitting hiv hormonal hormones horny hostilities
    hours hurting ignored ii iii illustrated immensely immortality improbable impulse impulsive inclusion inconsistent
    increase indicated indirect indispensable individually individuals inflammation influential ingredient injure inputs
    insanely insecurity inspirational insulation interact interest intermediate intervening intimate intimidation
    investigation irony irregularities irresponsible is issuance jk joyful justified keeping killings kilometers
    landscapes lateral launch layered learns legends lessen lied lifelong lights liked likelihood lineage lines linking
    listening little live logging logs loneliness look looks losing louder low lowering luckily lust lyrical made
    magical mains maintenance making manually marketers marks masculinity mastered masturbating matches math
    mathematical mathematics matters meaning meanwhile measurable medicinal medicine meetings meme memorable memories
    mentally mention merchandise metabolism metres migration mileage mindful minimizing miscellaneous misled missiles
    missions mmm modeled modified montage months mood moods moral muscles mysteries mystery narrowly need needing
    neglected neural neuroscience never new nights nine no nonsense nostalgia nothing notifications novice now number
    nutrient nutrition objection observers obtained obtaining obviously occupations occur offences offseason only
    operating operations opposes opposite options organizing oriented origin outfit outgoing outlined outlines outputs
    outspoken overly page participants participating partying paste patients peaked peaks peculiar pedigree persistent
    pertinent pervasive phases phones photograph physique pic pizzas plans playing pointless policing policy political
    politics polls pollutants portion portray ports positioning possible possibly powerful praise precursor predicted
    predictions prefers premiums presentations presented presently prettier prevailing prevent preventive previews prior
    prioritize proceed processing production professionally profit programmes prohibits projects prolonged promoted
    promotion prompt prose protected proteins protocol protocols provocative provoked puberty publication publicly
    purchasing pursuits qualification qualifier quick quickly quotation quoted rails rampant ranked rankings rare
    rational reaching reactions reactive realizing reasonable reboot reception recognise record recording recreational
    reduces reductions reference refine regain regained registration rejecting releasing relied relies rely rem
    remaining remarkable removing reportedly reproduce researcher resilience resilient resisting resolve resolving
    respectfully responsibility rest restoring restructuring rethink retrospective reveal revert revive ridicule roaming
    robust rocked roi role rumors sacrifices sadness satisfied saturation scheme schooling score scripts searched
    secondly seconds secrecy securely securing sends senseless sensors sequences sexy sharing shock shocking shorter
    shorts should showcased showed shuts sight simpler sing singing sings situation skeptical skins skipping skirts
    slogans smartphones smelling smokes soften software somehow something soon spacing spam spatial specify speed speeds
    stagnant stakeholders stance standings statute stigma stocking stopping strange streaks stressing strikes striking
    structural studying styled submission submit suicides suitable suites supplemental supplements supportive sustaining
    switching systemic tactic targeted teamwork teasing technical temperament tended terrifying these thicker thinner
    tho thousands throws thunderstorms timeline tired tone tones topography toward towards trademarks trades tradition
    trailing trained transcript transforming transmissions transmitting trauma tries trivial troubling trumps tryin
    turnaround tutorial tweeting type unchanged uncomfortable undertaken undertaking uneasy unfamiliar unique units
    unnatural unnecessarily unnoticed unprotected unreliable until untrue updated uplifting vaccination vastly versatile
    version versus vigorously violence viral virtue voltage voluntarily vulnerable wakes walks warmed way wearing
    weekends wellness whilst whistles willingly within worry wrongs ww yards yrs yu yummy zero
  "-1.25": >-
    abandon abandonment absurd accessible accountable accumulation accusations aches acne acquired acquires activate
    actually adhd administrations admitting adolescents ads advert af affairs aforementioned afterward aged agenda
    agreement agreements ah aired album alienated allow already alternatives altogether amazing amends amongst amusing
    analogue analytical analytics angles anonymity anthropology anticipate anytime appreciates arguments arise ascending
    assassination assaults asset assets assist assisted assisting assured astounding atmospheric attractions aura
    authentic authored authoritative automatic avail availability averaged avg avoids awakened awfully backup baking
    bashing bdsm beautiful behind believable believe belonging below beware biased bigger bio biography birthdays bits
    blah blaming blasted blender bless blessed blew blm blocking bloggers blueprint bmi bombings bombs boredom bothering
    boundaries breakdown breakout breathe breaths bribery browse bruises budgets busting buys calculated calculating
    calculation camouflage cant capable capacity capsules capture cared cares case casually caution cautiously censor
    ceremonies challenging charge charts chatting cheat cheated chords circa cities citing clear clearance cms coatings
    coefficient coercion cohesive cohort coils cold columns comeback coming commanding commemoration commence comments
    commercials committed committing compares compensation compete competing complaining complains complex computers
    conceive concentration conducted confident confirmation consent consistent conspiracy constantly consultations
    contaminated contend continuation continue continuity contracts contribute controllers controversial conversion
    cooling copyright cords corrected corresponds corrosion could couldnt counseling counters coupons courage course
    coverage cpu crafting create cries crime crises cum current cvs darker darn dashing database dealing dearly death
    debts debuted decay declaring decorate deeds def default defeat defending defends deliberate delight delightful
    delusion denies depicting derivatives descending designers destroys detectors devastating developers devotion
    diagnosis diagnostic diarrhea die diet differentiate digit digitally dignity disappeared disasters discipline
    discovers discusses discussing disease display dispute distant distinguished distracted dividends divisive documents
    downhill dramatic dreaming dressed drivers drives dubious duh duly duties dying dynamics earned earning ears easiest
    eat echoes eclectic economical ego eliminates embracing emergencies emissions empty enacted encoding encompassing
    encountered endorsement ends enemies enforcement enriched enrollment entering entrances entrants envelopes equally
    equipment estimated etiquette evaluated eventual evolve exceeding exception excerpt excited exciting exclude
    excluded exclusively exercises exist exit experimented expiration expire expired exploited export expressing
    exquisite extending face faced faculties fade fail fails faint faithfully faked falling famously fascination fashion
    fast fasting fatigue favorable favourable fearing fees fell fertility fictional fiercely fights films fine five
    fixation flashed flashing flawless fled flops flow foes forbidden forecasting forensic forgot formally formation
    forming forthcoming four fractions framing freeing frustrating fucked fuels fulfill games generates gentle gets
    gives giving glaring globally glowing good goodness goods gotcha gotten governments graded grading grammatical
    granted greater greedy gross groundbreaking grounded guarantee guaranteed guilt gunfire guns guts habitats hair
    haired hairs hallmark hallucinations handling happily hard harmony hassle have headed headlights heads heal
    heartbeat heat heating heats hectic heroes heroic hinder historians historical hit hoax hobby honest hooking hot
    housing hug hugs humility humorous hurt hurtful hurts hyped iconic ideological ideology ids ignorance imagination
    imaging immediate impacted impaired implementing implicated imports impressive improper inaccessible inadvertently
    inappropriate incidental incoming incompatible inconvenience incorporates incredible indicate indifference induce
    inevitable inevitably infants infection inferior infested inflammatory informed ingenious inhibit injury inquiries
    inquiry insensitive insiders insignificant inspect installations insufficient intelligent intense interchangeable
    intercourse interpreted interrogation intervals into invasive invented inventing inventions invitations involved irl
    irrespective irreversible jp judgment kb killed kilometres kindly km laptops larger lasted laugh laughs launched
    launches leaders learner learners leaving leftists liberties limits linguistic linked listeners literacy literal
    literary literature lived localization localized locating longitudinal lookin loot lose lover loving lower magic
    mails maintain maintained maj mandated manifesto manipulation marital market materially materials mb meaningless
    meantime measurement medications mentioned menus meters mh migrated miles minimal miracles missed moaning modern
    moisture mornings motif motions multimedia musically mutations mutually mv mw names narcotics narrower needed
    needless neurological neutrality noise noises noteworthy notice nowadays nudity objected objects obligation obsolete
    obstruction obtain occupational odd off offend offensive official oh oi older on opposed ops optimism optimistic
    opting optional oral organisms organizational originally ouch outdated outline outlook outreach overs oxidation pace
    paintings paperwork participate passing pathology payback paying pedestrians penetrate permanent permitted persisted
    persuade ph philosophy pills pioneering pitching pixels places plan planning play played pleas pleasant plight plots
    plugged png poetry poisoning polling pollution poorer popular portfolios position post praising precedence precision
    prefer preferable preferably premature prematurely prepare prepared prepares prescriptions present presenting
    preservation presidents presumed priced pricing primer problematic proceeding producing profession proficient
    profound projections promoters prompting propaganda proportional proposed provisions prowess pulled pulls punches
    purchase puzzles qualify quasi racism radiation rallies rapidly rates rather reach reached reacted read ready
    realized reap rebounds recall recalls recipients recommended recorded recruiting reducing reflective refrain refresh
    refusal refuses refusing regeneration regimen regimes reinforcements relation relaxation relaxed reliable relief
    relieved remembers reminders reminding removed repeated repetitive reply represented representing represents
    repression reproduced reserved residences residing resistance resolution resonance respecting respective restart
    restore restrict resume retains retreated retrieved returned rhetorical rhythmic righteousness rights rips rising
    risky rna romantic roster routes rumor running runs rushed sad sadly safe safeguard salty sarcasm sarcastic saving
    scarcely scent scented scope scorer scratches sectors secure seeing selling sells selves semitism sequential
    seriously sets seventy severe shapes shitting shocked shortly shot shows sickening site size sizes sketches slips
    smarter smell smile smiled smoothly solely sorry sounds sparked spawning specials speeches spices spirits spiritual
    spoiled spoken spontaneous sporadic sql stability starter statutes std steals steps still stimulated stink strands
    strengthened striving strong structured structures stunts subscribe subsequent substances substantial subtitles such
    sucks suddenly suggests summed superficial supplemented sure surpassed surrender suspense sweat sympathetic syntax
    systematic tables tackles taking tales tapes tasted tasty tease template ten textual tha thank thankful thanks then
    therapies thereby theres they theyre thickness threads threshold thrive throats timely title tolerance tossing
    touches touching toxic tracked traditionally tragic transparency travelled treatments trendy trials triggered
    tripped trips trolling trust trusting trustworthy twelve twenty twice two typical typo ubiquitous ui um unanswered
    uncommon unconscious undeniable undertake undertook unequal unethical unfairly unification unsolved unusual upbeat
    upon upward urgent urgently user vaccine vaguely variant veggies velocity ventilation verified via vibrant victims
    vid violates violations violently visible vision vocals voices volatile vomit voters walked warfare warm warned
    warning warnings warranted waterproof weak wealth wearable webpage weeks weight weird were while why wins winters
    with woes wondering wordpress working worried worries worrying wounds write writes written wrote wtf year yes
    youngsters youths yup zones
  "-1.0": >-
    abound above abruptly absent absorbing academics acceptable accompanied accordingly accountability accusation
    accustomed acids acl acquainted act active actors adapt adapted add addressing adds adjacent adjusted admired
    admitted advance adventures advising advocating afar afford after afterwards agile agility ai aiming aims alarmed
    alerted all allowed alright altered alternative ambush amount ample ancestral ancestry animation announcement
    anterior anticipating antics appeared applicants applies approached approval approves apps arguing around arrest
    arresting articulate asking asks assert asses associated assuming assurance athletes atmosphere attain attempt
    attempted attributed audience audits authentication authors autism automated averaging babies backed bacterial
    badges balance balanced bans basis bc bedding bedrooms beep beings believes belongs beyond biodiversity bit bitcoins
    blends bodied bonus book booty bottoms boyfriends braking bras bravely breaking breasts breathtaking bright brightly
    broken brutality bs btw buff build buildings bulletin bundle bureaucratic bursts buy buyers by bye calculate
    calendars cameras cancer captured cards careers carrying carving celebrating celebrities cells censored censorship
    census certificates certified chart chat checks chemistry cherished chic chocolates choosing chops citizenship
    classed clicks climbs coaching coded colder collusion colour coma combustion comfortably comm commandments
    commemorate commenced commercial comparable complaints complete completed compulsory conceded concentrating
    conception concerned conducting confessed configuration congestion congratulate consciousness consecutive
    considering constant constitute constraints constructing construed consult consumed consumer contact contacting
    containment contemplate control controlling controversy conventional conviction cooking cooler coordination
    countdown countered covered cravings crazy creates creative cried criticism criticizing crushing cry cultivation
    custom customers customized cutters cynical dab damaged damages darling deadline deadly deceived decent decorative
    deductible deep defeated defect defended deferred definition degenerate degree deleted delicious demands
    demonstrating denying departure deployed deploying depressing depression derivative derive despise desserts detect
    deterrent devastation device dialog dicks differentiation diffusion digging digs dilemma diminished directly dis
    disabled disadvantaged disagreement disagreements disappear disappearance disapproval discard disciplinary
    discriminatory discuss dishonest displays disruptive distinct distress disturbance diversity divides dna dodgy
    dominant dope doping dormant download dp drafting drafts dre dreaded dresses dropped ds earliest earnings easy
    eating economy ecstatic edges edgy edit editions educated eff elections electrodes electronics elegant elements
    embarrass emitted endemic endlessly endorse enforced enterprises entertained entitled entitlement entry epidemic era
    escalating escalation escapes escaping espionage estimate ethnicity event ever everywhere ex exceptional excess
    excessive exclusion exercise exercising existed exp expanding expansion expected expense expenses experimental
    explosions exported exporters exports expose extremes faded fades failed fairness fall fame fantastic fantasy
    farewell fastest fat fatal fatally favor featured feeding fertile ffs fiasco fighting filtering finances fingertips
    finish finished finishing firing flair flashback flavored fleeting folklore foods fooled footsteps forcing forecasts
    foreign foreigners fortunes fourth fragrance friendships frightening ft fu fun function gaps gasp gear generating
    generously gently germs gifs gifts girls glow goes goodbye gorgeous graduated greet grim grooming guarantees
    guarding guided guiding had hailed half handwriting happening harassing hardship hardware headline headphone healed
    heard heartbreak helmets helper hereditary hesitant homepage honestly hooks horsepower hugging hum hunting
    hypothetical hz ict identified identity idle if ignition ignores ignoring illuminate illusion illusions image imo
    impartial impending impetus implants implementation implies impressed inactive inches inclination incremental
    independently indexed indifferent induction infected inflated infusion inhabit inhabitants inhibitors initiate
    initiated inject innovative insert insertion insistence inspire inspired instances instead insulated intact intake
    integrated intends interfaces interruption intimidate intoxicated intra invent invisible invites inward ish issuing
    item iv jobs joke joked joy judged judgement kudos labeled labels landmarks language languages latency laws leagues
    leaks leisure lesson lethal letting leveled licenses licensing lifetime light limiting listened listener lively
    localities locality locals location looking loses lovely ludicrous magnets mainstream makes malware managing manga
    manpower manufacture mapping marginalized margins markers massively mastery matching maybe measure mechanics
    meddling medical mediocre medium melted memo memoir men mentions merit messi meteorological metric midday migrate
    milestone minorities mins misconduct mistake mm mobilization modi moist moment month motion motto moving mph
    multiple murderers murders muscular mutation mvp naive nationalities neatly neglect neighboring networks newest
    nineteen nipples norms nothin notion notwithstanding null obesity objective observed obstacle offended offerings
    offers offline ok okay old ominous once oops openly opportunity oppression or outing outlets output outta over
    override overtake packages packets packs painful papers parameters partners passes pathetic pathway payable pays pcs
    per performing performs perhaps peripheral periphery permanently perpetrators perseverance persona pharmaceuticals
    photographed photography piling pitched planned plated playoffs pleases plug plurality pneumonia poll portrait poses
    possess possessing possession postcard powered praised precise predators predatory predetermined predict pregnancies
    premises preserving pressured prettiest prevented privilege privileged probably procedural proceeded profoundly
    programmed progressively proliferation promised prompted prone prosperity protein provoke prudent psych publications
    publishing pull pulling punched punching pupils pursuit pushing qualified qualifying query quieter quits races ran
    rapists rate rated raw rea reaction readers reading rear reassure rebuilding receive receives receptor receptors
    recharge reckoning recognize recognized recommendation recommendations recommends recourse recovered recreate
    recreation recruits reddit redeemed redesign reduction redundant refer referenced referencing refining reflects refs
    refunds regardless registering registry regulation rehabilitation reins relates release releases relieve relish
    remember remorse remove removes rendering repeating repeats reported repost reproductive reps requesting resembled
    resembling reserves residency residual resolutions respect respiratory restored restraint restrictive resumed
    resurgence reuse rewrite rip risked roads roasting rough ruining ruling s sacks safest salaries sales satire
    satisfactory save saved scales scene screams screening screenshot scrutiny secretly secrets see seeks segments
    selections selects selfie sell sending sensible separating separation sequencing services serving seventh shading
    shallow shaping shifts shirts shits shooters shorten shown shutting sided signature signed signifies similar six
    skepticism skincare skipped sleeves smart sms smug snapshot softer softly solution solves souls spaces speaking
    specialised specializing specimens spicy spills spirituality spouses statutory stealth sterile steroids stoked
    storage strains streets stress struck students stumbling stunned stylish sub subscribed subsidized successive suffer
    suggestion sunlight supplies surely surfaces sustain sweating sweaty symbolic symmetry syndrome synopsis system
    takes talks tall taller tasting teach teased teaser tell temper temporary tending tensions terminals termination
    thanking that theft themselves therapy there therein thermal thick thin thinkers three throw timed timetable today
    torso touchdowns transferring transformations transient translation transports traps travels treats tricked tricky
    trip tunes turned twenties typed typing unattractive unbelievably uncertain uncertainty undue unemployment
    unexpectedly unfortunate unfortunately uniquely unknown unofficial unpopular unpredictable unsettling updating
    upsets username utility utilize utmost variables vents ventured verbs vii violent virus visions visits vitamin vitro
    voting vs wait wake walking wallets warmer wastes watts weekly weep western wet whack wherein will wingers winners
    winter wise withdrawing woken women womens wondered wore worn wt x yee youth
  "-0.75": >-
    abnormal abortions abroad abs absorbed abuses acceleration accepting accepts access accessed accompanying accumulate
    accusing aching acquaintances acting acts admirable adolescent adoption adorable adorned advertiser advises
    affiliation afforded aggressive agree agreed agrees alas algorithms alike alive allegation allergies alter am
    amateurs ambitious amended amendments amidst amounted anomaly anthology antibiotics antibodies antibody anticipated
    apa appeal application appreciate apprehended approved approx apr arbitrary argue arithmetic armed arose arrogance
    arrows artifacts artists artworks ascent asians asked assigning athletic attack authorize awaits awe b babes
    bacteria bake balancing ballots bargaining basal based bases batteries battles bb bd beat beats been behave
    belongings benchmarks benign betrayal beverages billboard biochemistry bitterness bizarre blamed blatant bleak
    blindly blocks blow bluff bombing boob boot born borrowing bought brag break breastfeeding breath brigades bruh
    budding bulky bullet bundled burn burying businesses busted butts cache cake came campaigning candidacy candidates
    capitals caption caring cartoons categorized celebrate century cerebral certification ch chance charged charters
    chasing checked cheerful chem chilled chilling chooses cinematic claimed cleaners cleanup cleared clients climax
    clinging clips closer closure coasts cocks cod coincided collaborated collaborating color colored coloring
    combinations come comey comic command commanders commit companies compassionate compensated complained comply
    component compromising compulsive computed concealed concede concussion conductors confinement confirmed confirms
    conflicts confronted congratulations connection conscience consider constituencies constituent construction
    consuming contention contentious continual contractual contribution convention conventions converted converting
    convey convince coolest cooperating coordinate cope copied copying core correct correlation correspond
    correspondents counterparts countless courtesy covers crafted crap crashes crates crave creators credentials
    criminals criticize crying culprit cure curves cutting cv cybersecurity dae daylight dazzling dead debate declines
    decor decrease deemed definite defy dehydration delays delivers delusional demos dems densely departing dependent
    deployment deportation depressed der descent desperately desperation destroying destruction detachment deter
    devastated df diabetes diagnosed diagram dictatorship digestive directory disastrous discharge discharged
    disciplined discounted discourse discretion discrimination dismiss dismissed disregard disrespect disrupted
    dissertation distributions dive diverse diversified dividing diving divisional diy doctrine dominating done down
    downloads downstream dr drawing dream dreamt drifted drinking drinks dudes dump dumping dyes ecommerce economists
    ecosystem ecosystems edible edition eerie efficient eighth ejected elbows electrical electricity electromagnetic
    electronically eleven eleventh embarrassed embarrassing embraced embryos eminent empirical employing empowered
    emptiness encounter engineered enroll ensured enthusiasts entrepreneurs entropy equal equality equilibrium er error
    escape esp establish established estimation even evenly exaggerated examination examinations examine examines exceed
    excellent exchanging excuse excused executed exercised exhausted expanded experiment explosives extension extinction
    extradition extraordinary eyes eyesight facebook factor fart favoured fb fears federally feet females field figure
    file filed filtered final financing fingerprint fire firearms fires fists fit fits fitting flaming flavor flo
    flourish flung flushed fo focus focuses folder footprints forces formations formed formula forth fragments framework
    fraud freaked freedoms freezes fresh fried friendly frontal fucking fucks fulfilled full functional funding funds
    funny gamer gaming garnered gatherings gender general generalized generators genre gesture getaway ghz gigs glad
    goal god gods goin governance gpa grabbing grade grammar granting graphs great greed greeted grenades grew groups
    gruesome guilty gutted hairy halted hands happen harass hats headset healthcare heartless hefty hello hero
    hesitation hierarchy hikes hint historic holdings holes holy homemade honoring hopefully hormone horrifying
    hostility hour humidity hump hurdles hurry hypertension ic icy ideals ignore ill illumination imagining imitation
    imminent implements import imported imposed incarnation inch incident included incompetence inconvenient
    incorporating incorrect index inflation inherited initial initiatives input inscriptions inserted instability
    installation installed instructed intensely intensive intercepted interference internationally intervention
    investigators investment iphones iq ironic irritation ive javascript jerks joining joins js judging jurisdictions
    karma keys kicks kind knees labor landings late latest latex layer leaked leaps leases legal legalization legally
    legendary legit letters liars lieu lighter limbs line linguistics liquids listed locate log logged login logos loo
    looked lot loud loved lr lt lunches lungs m macro main majority males malice malicious mana management manages
    maneuver manifestation manufactured marriages masks masturbation matched matchup material matured may measles
    mechanic mediation medication melt meltdown mens mental messing mg microbial midterm mind minimalist minor minors
    minute miserable misguided misplaced mistaken moan mocked mondays monitored monitoring monthly morphology mouths
    movement movies mundane municipalities munitions murdering muscle muted mythology naked nasty nationalism
    nationality nations nausea nb nearing nec nervous networking neurons nevertheless nfc nicer nightmares nighttime
    notoriously nucleus nuisance o obligatory oc ocd od officers officials ohhh oil oils oncology ons onward opening
    operates operation optimal optimize optimized option orbits organism orgasm out outdoor outlining outside
    outstanding overhaul overweight ow owning paced packaging pain painfully paints paired paradigm parry particles
    partner passages passed passwords past paths patrols pattern pay pd pearls peers perfection performed peril
    permitting persist personnel persons pests phenomenal phoned php pictured picturesque pinpoint pins pitches pity
    pivotal placing playback player plea pleaded pleading politely polluted population pores porn positioned posted
    poverty practitioners pragmatic prayers preceded precedent predecessor predicament predictable prep preseason press
    prevailed process produces professionals professions prohibiting projected projecting promo propagation proprietary
    propulsion prosecute prosecution prospect protagonist proton publish punctuation punishing purity pursued push
    pushed pushes questioned quickest quiz r racial racists radicals rainfall raises rape rc reaches reacts reads
    realise rebirth rebound rec recess recognised recognizable reconnaissance reconstruction recurring redemption
    reduced reflections reg register regulated regulates regulatory rein reinforce reinforced relapse relative relaxing
    religion relocation reluctant remained remains remembered removable removal rendered renowned repeat reprinted
    reputable request require resale resemblance resentment resided residential residents resisted resolved respects
    restricted rests retake retard retarded retires retrospect revered reviews rewarded rf rh rhymes rid ridiculous
    rigging right rot rubbish run sample sampling scale scams scandals scarce scare scary scattered schizophrenia
    sciences sd seamless seams secret securities sees seizures selecting send sent separately september sequence serum
    settling sexist sh shabby shape shedding shields shifting shines shit shite shoot showers shutdown sighting sign
    signing silly simplified simulations sin sincerely singles sixth skies skilled sleepy slopes slow slump smelled
    smelly smh smoother sobbing sociology sol solace solos soluble solved sovereignty sparks speaks specialists
    specialties spectrum speech speeding spells spending spotted spread spying staged stalk standard starvation static
    stations stature steady step stepping sticker stop strictly stuck studs stupidity subdued subscriber substance
    succeeded suing summer sunglasses superiors superstars supervision suppress surprise surprised surrendered
    surrounding surveyed surveying suspicious swim symbol sympathy synonymous tabs tackling tag tagged talented talked
    talking tanning task taxable tearing tears teens telecommunications television temperate temporarily tens tenth
    terrain terribly territorial territories territory terrorists tertiary texted texture thankyou thing third this
    thought thoughts threw thrilled through thrown thumbs tiring tl tokens too topped tops tos totals touched toughest
    tourism tourists tours towns toys traced trading traditional traffic tragedies tragedy transmit transmitter
    transport traveling travelling treatment treble trigger troubled trusted try turn turnout tweeted ugh ugly umm
    unacceptable unavailable unavoidable unaware unbelievable unconventional uncover under underage undergoing undergone
    undermined underrated underwent unfinished unheard uniforms unlock unlucky unmarried unprecedented unsuccessful
    unsure up url usual utter vacations valves vanished ve vertical vibrations victory view vigilant violating vis
    visitors vivid volatility vomiting wages waiver wanting washes wasting watered waves we weakest wears week wh
    whenever where whining wholesome width wipes withdrawal withdrawn withheld withstand wives woe wonder wonderful work
    works worse worthless worthy xp xxx ya yesterday young yourselves yr zoning
  "-0.5": >-
    aca accessory accidental accidentally accommodate accommodations accompany account accounting accumulated adamant
    addiction additive administered admire admiring adopting advertised advocacy advocates affiliates afflicted affluent
    afraid agriculture aha ahh ahhh airing ala alcoholism alignment allegations alleging along alongside alternate
    alternating amazed amen amplitude amused analytic angle anime annals annoyance annoying annual annually another
    answered antennas apologize apologizing appalling applause applying appraisal archaeological archived armor arriving
    artificial artwork ascended assay assorted assure astonishing attachment attained attending attributable aug
    austerity autobiography automation automobiles autonomy autopsy available awake bait ballistic balls bam bandits
    banged banned banner banning barrier base bathing batter be beaten bedtime belong benchmark beneath billionaires
    bitcoin biting bitten bitter bk bl blame blank blending blinded blinking bliss bloated blocked blog blogs blood
    blooded bm boast bolster bombardment bondage bookings books bothered bothers boy boys branded breakthrough bribes
    brilliant bringing broadcasting brought bu budget buds bulbs bullies bumped bumps burned burning bursting business
    button cafes caffeine calendar calling calm campaign campaigned cams cancelling candles capitalism card carriers
    cars cartridges cash catastrophic catering cba cbi cc cds ceasefire celebrated centenary centers centrally centric
    challenge championships chang char charismatic charm charming chatter cheaply cheering chemical chest childbirth
    childhood children choices circuit citizens civilians civilisation ck class classrooms clean clearing clears click
    climbing clocks cm collaboration collect collected collecting collisions colonialism com comma commenting
    commissions communism comp companions competition competitor completes complexes composed computational concessions
    condoms conducts confuse connecting connects conscious consensus conserve console consoles constituted construct
    constructed consume contagious contenders continents controlled controller convert converter cool cooled
    coordinating corrective corruption cortex costing counselling counter counterpart couple coupled coveted cowardly
    cpi cr cramped crappy crash crashing creatures critical critics crops crossed crossing cruelty cs cu cubes cupcakes
    cutest cutie cyber cycles dances dangerously dark deadliest deaf dear debt debuts decides declaration declared
    declined decorations defend deficit define defunct delaying demand dementia democracy denotes deny dependency
    depressive descend descended deserve deserved destinations detector deteriorated developer devoid di diabetic
    dialogue diapers dig digital diluted diplomacy dips direct disabilities disagreed discount discover disguise
    disgusted disks dismissal displacement disposed disproportionate disrespectful dissolution divergent divert division
    doctoral doctors document doe doin domains dominate dominated dont dopamine dossier doubted drama drank draws drop
    drove drug drying dt dust duty dwell dwellings eagerly ear earn earrings eats ecstasy educators eggs eh eighteen
    election electoral electrons eliminate eliminated elimination elusive email embrace employ employers en enclosed
    encoded engines enquiries enquiry ensures entered enters enthusiast equation equip equivalent eradicate erect
    erection evaluate evening evils excellency exchanges excite executing exemption exhaust exhibiting expand expects
    expenditure exponentially express expression extend extortion extract extreme extremists ey eyewitness fabricated
    fag faith falsely fanbase fans fault favorites fear fee feed felt fermentation fetched fiction fidelity fifteen
    fifteenth fifth fil finalized finder finely finer finite fishy fittings flash flatter flee flesh flies flips floated
    floating floods flourished flowering flowing fluid fluids fn focused follow followed forbid forehead foremost
    forging forgotten fortunate forty fought fragile fragmented frames fraudulent freaking free freedom freely fridays
    friends froze fruits frustration fs fuckers fuckin fuel fulfillment funniest fyi gadgets game garment garments gas
    gastrointestinal geeks gene ghosts gif glamorous glance glitch global globalization gloves gone gonna goodnight
    google graceful graduate graduates graduating graphical grateful grin ground grouping grow guise gut habitat hack
    hackers hail happiest haram hardcore hardest harsh harvest harvested harvesting hasty haters hazard hb hc hd hearted
    heavy hectares heights helpless hepatitis hereby hesitate high highschool hiking hmmm holidays holistic homelessness
    homeowners hopeful hopes horizons horizontal horizontally horribly hospitality hotline hottest houses hrs hubs
    humans humid humiliating hypocritical id identify identifying ieee ignorant illiterate illustrating imagine
    implement impossible in inbox incorrectly indefinitely indices indulge industry inefficient ineligible inhabited
    inherit inheritance injected injured innocence insane insecure insists inspections install installing instant
    instrumentation intellectual interception interfering interim interior internet interrupt interview interviewing
    intestinal invading invention inventory inverted investigator investing investors invoked io ion ions ir ironically
    irons irrational isolated itching iteration jacked jacket january job jog joking journalism juices juicy jump jumped
    jumping jumps june junk k keep kernel key kicking kill kiss kits labeling landed latent lawsuits laying lectures
    leftovers legacy lenses lesser liable liar licence license licking lim lingering lips listen lithium ll lm lmfao lo
    loading local located looming lovers lowered lowest luc lucky luxury lyric magnetic mailed mainland majors makers
    makeup malfunction manage mandate manifest manufactures map mapped margin marginal marriage marrying masses matter
    mature maximum mc meal meats meeting meh melting members mentoring mentors mergers metre mhz militants million
    mindfulness minerals mining mischief misdemeanor mitigate mixing mod modem momentum monetary mountains mounts move
    msm multinational multiplayer must mutants mythical name nationally naughty nearer necks negligence negotiated
    negotiation negotiations neighbourhood neighbouring neutral next nicely ninth nk nope noses notation novel novels
    november nude nuggets obedience obligated observing obsessive occupancy occupants oem ofc offence ohh onboard online
    ooh oppressed ordering ordinance organizations organize organized overlap overlooking overrated ownership oxygen p
    paint pairing pairs panicked parades paranoia paranoid paranormal parental parenting parents participated parties
    partnering patch pb pc peace pensions peptide perfected perform pesticides pf pharma phased photo photographers
    physicians physics picking picture piece pigment plainly planner planners planting playbook please pleased plentiful
    plot poem pointing poised poisoned politicians poo poor popped postpone postseason pounding powdered pr prayer
    praying preaching precipitation preferred premiered prescribed presents pressing pretends pride primaries pristine
    probability probes procedure proceeds processors produced program programmers programming progressives promptly
    proper proposal props prosecuted protagonists protector proud proverbs providers psa published puke pulmonary
    punishment purchased pv qb quarterly que quietly quoting radar rains ram ramos realize reborn rebuild recalled
    recession recipient recite recommend reconstructed recruited refers refined reflect reflecting reflex regime
    registered regression regrets regulate regulating regulators reject rejected rejection rejoice released relocate
    reluctantly reminds render renew renting reorganization repair repairs replaces replacing replay replies requested
    rescued reset residence resist respected respectful resting restoration retaliation retirement retrieve revival rich
    riches rifles ripping rise rises rn roar rocks rolled rom rooms rooting rotting rounded rounding rounds routledge
    rows rs russians rx sabotage sacrificed sacrificing sale saliva salts sanction sang sanitation satirical saturated
    sauce savages scaling scans scared scenic schools scientists sclerosis scraping screwed secondary secured seeds seen
    seizing self semi sensor separated service sessions set shadows shaming share shaving shifted shortages shortcut
    shouts showcase shy silenced silicon sinful singers sinking sinus situ sized skates skinned sleeping sleeps
    slightest slipped slogan slowing small smiley smoking snacks sniff social societies sold solving somethin somewhere
    soo sooo sorts sos sought soul sounded sow speak spirit spite spooky sport sports squads stacking stalking standout
    stars startled startling staying stealing sticking stood stored storing storms streams stresses strict strides
    strive stunning stunt sturdy submerged submitted subscription subsidiaries successors sucking suits summers superb
    supplement surplus suspects sustainability sustainable swallowed swallowing swapping switches sync tackled take
    taken talk talkin tattoos taxing teammates tear tees temperatures tempo tense tension tentative terrorism textbook
    textbooks th thanked thats thc thine think thinks thousand thread threatened threatening threatens ticks tissues
    titled tits tm toes together toned tons tools topping total touch tourist trace tracker tracks trans transaction
    transfer transferred transfers transformed transitional transmission transporting travel treated treaties treating
    tried trim triumphant troops trucking trying tt tuesdays tumblr turning tweet twists uh unbearable unbiased uncanny
    uncovered underdog undermine underwater underway underwear undo unexpected unfolding unforgettable unhappy unity
    unpleasant unreal unreasonable unspecified unstoppable untouched untreated upheld uploading uptake used utilities
    vaccinated vandalism vectors vegetables vegetation vehicles ventures ver versa vertically viewers viewing violate
    violated visited visiting vista vocabulary volume voluntary volunteered wacky wandering wanna want wants warn warns
    warrant wary was wealthy web weights weirdo well wen went whatever whispers whoops wider wielding wifi wildly wings
    wiped wired withdrew withholding witnessed witty wm woke wonders workload workout worldly worlds wound wounded wow
    wrecking wrinkles writ writers wrong wrongly ws xii xiii xml xx yah yay ye yea yeah yells yielded yielding yields
    youngest yum
  "0.5": >-
    aaa aap ab abducted abolish abortion acc acquitted acronym addicted adidas adjustable adobe adopted aerial africa
    aft agencies agitated agricultural alejandro alleges allocate alt amir anal angola angry annex annexed anon anthem
    anthony apartments apex appendix apples applicant appointing architects archive ardent arid arm armored arrival
    arteries artist asian assassins associates astronauts astronomy atop attend audition authorised authoritarian
    autograph automobile avengers avenues awaited awaiting awful azure ba bags baked bald ban batch baths bats batsman
    battered battled bbq beacon beams belonged bending benghazi betray betting bikes binding bitterly blind blizzard
    blockade bloke bn boards boiled boilers boiling bois boko bomb booking borne botanical bottom bowed bowen boxed
    boyfriend bp brackets breached brewing briggs broke brokerage brokers broth browser brute bt btc bts bubble bud
    buddies builder bumper bunk buns buried bury busiest buzzfeed calcium calculator caliber calorie cam camps candidate
    capped captivity carlos carriage catalogue catholicism cb cent ceremony chained chan chanting chaos chargers
    chartered chickens childish choking chores chorus chung classical cleaned cling clinics clip clubs cnn coat coated
    coats coherent collegiate cologne comedy commencement commentary commune community companion company compelled
    compressor comprise comprised comprises compute comrade concentrate concerts condemnation condemning condom confined
    conn conservatives considerate constituency constitutional constrained contests continent continuum contra
    contraction conveyor cops cord corporate corps costume councils counties country coupe cover crackdown crawling
    creamy crease creep crore cross crumbs crush cue cumulative cups currencies currency curse cutter cy cyclists daft
    daughters dawg dc de dee defamation delegates delivered delivery deluxe demolished denominations denote departmental
    dept detective detention dharma diagonal diaz din dinosaurs dip dipped dir directed directors disposal disputes
    disrupt distal divorced djs dl dnc doc dod dolls dom domestic donaldson downtown dragon dread drill drip dripping
    drowned dryer du dude dug dull dumbass dun dunk dye egg either electric electron elle embargo emblem employee
    employer emptied endowed enforce enlist ensemble enterprise entire entrenched ep equals erase erected escorted
    espresso establishment eternity ether eur europe ev evans evil exec executive exhibition exile exploded extravagant
    fa fabrics famine fares farmland fascism favorite fax feared feathers february fellows felony feminism fernandez
    festivals fetal fibre filipino filmmaker fins firefighters fishes fishing flank flanked flashlight flat flattened
    flights flooded floors flora flour focal footballer footed forced forefront forever forgiving fossils founders
    fractures freelance freezing fret friday frost fudge fungal funk galaxies galleries gasoline gathered geek geez
    generic geo gifted girl girlfriend glacial gland gloom gon goofy governed govt gr grabbed gracious graders
    grandchildren grandparents graph greatest greeks greens grilled grip groceries gu guess h hah haha handler handshake
    hangs hara harden headquartered hears heavyweight hee heh heirs helicopters hemisphere herrera herring hey hike hip
    hire holders home homicide homophobic homosexuality honey hong honor honourable hook hop hopeless horns horrid
    horror hr hu human humble hung hunger hurricanes hybrid hybrids hymn hyun ibn icc iced ie imprisoned incompetent
    incorporation indefinite indigenous infinite inflict informant informs initiative inland ins insomnia insta
    insulting insured insurers intellectuals inter interns intervened invaders investor invite ios iron irregular
    irrigation islands ist j jab jackass jackets jarvis jason jaw jeez jewelry jewels jihad jojo jolly jong journalist
    jt jul junkie kai karaoke karl kay keeper kendrick kgb khalid kim kingdoms knock knockout knots kobe kuala kung
    laboratories labour lad lakes lang lars laundering lay league leaking lean lebron len lending lends lens lester
    leverage levin li libya likewise limbo linear liquor lite liter liu liver loaded locks lodged logo lonely los luca
    lux lymphoma magnesium malaysia male mali malignant man mankind manned manu manufacturer marcos marries marrow
    marvel marvellous marxist mas mash mask mass mastermind mata maximize me medic medicaid medieval meets mega mein
    mellow memorandum merry mesh mexicans mi mic micro microwave mike mil milf millennium millionaires mined mineral
    miners missionaries mk mo modular mold molecule mon monitors mono monsters moreno morrow mortal moscow moth moto
    motorcycles motors mount mri muller mutant mutual muzzle myriad na nap nasal nationalists nazis neck needles
    negligent negotiate neighbors nervously nes ness nests newborn neymar ngos nh nigga nih nil nj nl nm nods nolan
    nordic npr nuts obliged obnoxious occupied oceanic october ode officer oldest ole olsen om onstage op opened
    operative optics orbit orbiting order organise organised orient ornaments orphans osama ought our outrage overflow
    overthrow overwhelmed owes pads pains pak parameter parody particle party pasta patent path pawn paws peaches
    peanuts pedestrian pediatric peek penal pencils pennies pension peoples pepe pepper petite petty pg phantom phd
    picked picky pierced pill pinky pipelines pipes pivot planes platform pm po podcasts pods poets poison poles
    policemen polished pops porous poster pounds practitioner pray prayed pre preached prejudice prem prepaid preschool
    prescription prestige private privately procurement prof progressive prohibition prop propelled prophecy provoking
    psychiatry publisher publishers pumped pupil put qc quarantine quarters ra racist rad radically radio raging rahul
    railroads random randomized ransom rapist raspberry ratified razor rbi reactors rebate reclaimed recycled red
    reddish reefs refuge refugees regretted regulars reindeer relegated reliant relics remix remnant remote renamed
    reopened repay repent replicate reporters repository representatives reservation reserve resin retina rev revelation
    revolutions rib rigged riots rivalry robbery room roommates root rosy rotating routed router rpm rubbed rubble ruin
    ruler runaway ryan sack saharan sank sausages sbs scheduled school sci scrapped scratch screamed screen screened
    screwing scrolling secular segment seize semiconductor senior sentenced serve served servers settles seventeen
    shadow shafts shareholder shares sharma she shea shell shes shield ship shipment ships shooter shootout shortage
    shortened shoved siding sighs sigma silhouette simulator singer sinks sitting skate skeletal slander slavery sliding
    slippery sloppy smoked smuggling sniper snowy soak sober socket soda sodium soil songwriter sony sour souvenir spans
    spat specialist specialized spent spheres spikes spill spinal split sponsoring spreads sprint spun ss stabbed
    staffed stalker staring starving statewide steering stevens store stores storm stream street stroke stupid subpoena
    suburbs sue suggested sum sun superior supermarkets supervisory suppliers sur surgery suspend swelling swinging
    swipe swords syllabus synth syria ta tac tail taiwanese takeover tally tape tattooed tax taxation team tech
    technician termed terminal terminate terror theatrical thirteenth thor threaten thumb tick ticket tickets tied
    tilted tit tofu tolls tomato tongues tony torque torture totaled toured tract trains traveler treatise triple
    tropical trunks tsa tucked tuesday tuition tune tuning tying tyranny ul ultrasound ultraviolet unconstitutional
    undone une uni unidentified uniting upset ur urinary ussr vacancy vaginal vain valleys vampires vanilla vapor
    variable veins venues verses vest vibrating vicious viewer viktor villages vintage virgins visitation visitor
    vocalist voice voted wallet wash wastewater watch watchers watering watermelon watson watt wax wb weave weaving
    weeping welp whichever whipping whisper whoa widening wife windows wishing withhold witnesses wits wont woo worst wr
    wrapped wrapping wraps wrecked writer wu www xi xiao xvi y yellow yoga yoo youtube zen
  "0.75": >-
    abdominal accredited aces acoustic activists adult adultery afp agents agony airplanes algorithm allotted allowance
    almighty almonds alonso alto alumni america ami ammonia amnesty amplified ancient angela ankles anonymously ante
    apartheid apocalyptic apprenticeship arabs archaeologists archers architect arrow artifact asa assemble assembly
    auctions aux avery aviation avid await axes badass ball bananas baptism bat bays beads bearer bearings beckett beef
    beer beers begged beijing ben bend bent berries betrayed bets beverage bi bible biblical bidding binary biologist
    bleach blinds bloom blossom blowjob blur board boarded boarding bollywood bonded booked booze bottled bourgeois
    bourne boxing br brady breeders breeze bridges broadcasters brody brother bruce bryant burmese buses butter buzzer
    byrne cabinets cabins cadets calves camped camping cancel candy capital car carr carroll cartridge carved cascade
    cass cassette celebrity celestial cents championship checkpoint cherish cherries chewing chilli chin chinatown choi
    choir chop chosen christianity christmas chrome chu cia cio circles circling citrus cl clan clerical clone closed
    cloudy clusters clutch cn coaches coins collateral colonies columnist comedies commander commentators commodity
    communal communion composite comrades concession conferred confiscated connie consolidate constitution consular
    consultancy containers contender contest convertible convicted cook cooks coordinated cop copper cosy coworkers
    cracking crawford crippling crisp crispy cropped crotch cunts cupcake curb curl curly curry cursing curtains curve
    cutler cyclone czech czechoslovakia damned daycare dea dealers deepest defendants della democratic demolition
    demonstrators dental deported descendants deserted desmond dessert devout dh dial dialect dialysis diameter dining
    dioxide directorate dirt disc discrete disgraceful dispersed ditch divinity divorce dogs dole donated dong donor doo
    doors dotted doubles douche douglas drained dreadful drought dual dungeons dwayne ea earthly ebola educator
    eighteenth eisenhower elect elemental elephants elevators emergency ems enclosure encompass encore endure enemy
    engaged engine engineers english engraved enormous entertainer eric erik evoke exhibits expelled explode explosion
    exponential extinct eyed fabulous faction factory faggot fallout fan fathers fauna feather feds feudal fiber
    fielding fills filmed finalists flexible flip flood flower fluorescent flynn foil folds fond foot foreclosure
    forestry forgiveness fortified fourteenth frail franchise frantic freshwater friedrich frontiers fungi g gallons
    garlic gay gel generator gentlemen gig gimme git glimpse glossy glucose gmail golden gop gospel grabs graft grams
    grazing green grind grit guests guitars gw hal halftime han handle hartley hates haunt haunting hearings heel held
    helium hell helmet hemp henrik heresy heritage heroine hers herself hex hi himself hinduism hindus hips hoc hole
    honour hopped host hostages hotels hovering humane hume husband hydro i ib ibm ida idiotic il illegally impose
    inaugural incarcerated incense independents indictment individual industrial inhuman initials ink inning insist
    instagram institutes institutional insurer integration international internship invited invoice iphone jet jewellery
    jimmy johnson jon jonas jones jules jung kaplan karen ke ken kerr keyboard kg kickoff kickstarter kidnapped kimberly
    kin kindergarten kitchens korea kyrie laced landowners lanes lao larson lawsuit lb lc lcd leafy lease leased lee leg
    lenders liberalism lick liga ligament lip lobe locked lofty longest loosen lord lp ltd luis lunch magazine majestic
    malls mamma mandarin manila mans marco mark married massive mast masterpiece mate matrix matthews max mcbride mcgraw
    meow messenger metal mice michele microsoft midnight milk mini mirrors misery missile mixtape mma mob moderate
    mongolia monsoon moore morales moron mothers msnbc mt mtv musical mustard myers narrow narrowed natal nation
    nationalist naval navigating ndp neighbours nerds net nets newspapers newton nicest nicki nineteenth nintendo nipple
    nobles node norma norway nos novelist nra numb nurses nut obituary occupy oilers olympics operator optimization
    orchestra ordeal ore org organic oscars oswald ou ounces outlet outnumbered outrageous outskirts overrun overwatch
    ox pacers pakistani palette pals pamphlet pancakes parade parallel parallels paralysis passengers payroll pdf penis
    penthouse pep percussion permit perpendicular person pest petrol petroleum pets philly photon photoshop pi piled
    pillars pinterest piping pissed plague planetary plant playwright plaza pledges plunged poe poker pooh populist
    portable postal pots poultry pow powerless ppp pretended priesthood printers prisons probation proceedings
    proclamation professors prophets proprietor prototype provincial prussia psalms psi psychic pt puck pulitzer pumps
    punish purple puts puzzle quadrant rafael rao rd reckon rectangular recycle ref referees refuse regiment reid relay
    remind renee rent represent reservations restaurants retailers reunion reunite revelations reviewer ricardo richards
    richest ride rig righteous ring road robbers rock rockies rose rotate round roundup rubin rude ruins rupees russia
    ruthless sacred saga sailing sal samsung sat satellites saviour sc scott scrambled scripture scroll scrolls scrub
    sea seafood seal seam secretaries sedan seinfeld seismic seized sep ser sergio server shaking shameless sharia
    shaved shear shining shipments shredded shutter sicily silva simulate singapore sinners sire sixties skeleton skid
    skull slammed slap slaughter sleeve sliced slick slime slip slippers slot smackdown smith snack snap snapped
    snapping snyder soccer solidarity somalia sonar sophie spacious spaghetti spaniards sparkling spelling spherical
    spiders spinning spins spit spitting spoke spoons spotify spree springs sq squad squats squirrels sta stack stamp
    stamped stand stare starred stationed statues steph stiff stitches stock stokes strap straw stretches stubborn
    stuffing stump subsidiary substitute sunset sunshine superman supervisors supporter surgeons surgical sushi swallow
    swap swapped swearing sweater sweetheart swept swollen tacos tails taiwan taj tam tame tan tanks tapping tat
    taxpayers teamed teams teaspoon telegram telegraph tex thirst thorne throat thru thug thugs ti tie tim toaster
    tobacco toe tolerated tomas top tow translates trash treason treasures trevor tribes trimmed truman trump tu tubing
    tumors turbines turret tutor tv twitter typhoon uganda ultimate unc undercover undocumented unilateral universe
    unpaid upscale us usc val varsity vc vehicle verb vessels vested veto vietnamese viii virginity visionary viva
    voiced voicemail volt vu vulgar wa wade waiting walkers wang wards ware watches waved weddings wedge weed welding
    whipped whispering white whom wiggins wil wilde wrap wreckage wrought xiv yearbook yelled yer ying yong your yours
    zeus zone
  "1.0": >-
    abdomen abrams accelerate accelerator accent ada adrian adviser advisor afc affidavit afghanistan afl afloat
    aggregate ahmad aircraft aleppo alex alexis allegiance alloy alone alps ambassadors american andersen angel angels
    anglo anguish antarctic anton anybody apparatus appliance appointment aquatic arc archipelago arctic armenia arse
    artery assad associate astronomers atom atomic atp attendants audible avatar az backbone bag bail bale ballot band
    banished barack bark barr barrett baseball basketball bead bearing beast beck beg belarus bell bells belts bennett
    bernstein bet bey bicycles bids bilingual bills bind bins biomass bipartisan bisexual blackberry blackhawks blackout
    blacks blazing blond blower blu bolt bond bong booths border borrow bosnia boss bottles boutique box bracket brawl
    breaker breeder brethren broadband bronze brothers browning bruins brunch brushed buckle buddhist burma ca cameroon
    campus canceled cancelled cannon cap cape capt carb cardinal cardinals carl carlson cartoon carve caste catcher
    cater cats caucasian caves cbc ceiling ceilings center ceo cgi cha chain chairs champ champion champions chapman
    charcoal charter chefs cheng chennai chiang chicken child chile china chinese chloe chlorine chopped christians
    chunk chunky ci circular cisco citizen clad claire clans clara classroom claus cliffs cloth cloud clowns co coastal
    cobalt coke collectors college collide colon combines commission communist compartment concrete condemn condemned
    condensed conference confessions congo congregations conrad constellation contempt contractors corner corporation
    corridors corrupt costa councillors counsellor courier cousins cozy cp crest crimea criminal crimson crippled crosby
    ct cube cw cyril daddy dairy dams dani dared dash dashboard dave decree deed deli denis denomination dentists
    department designate designated destiny dew dia diaper diaspora dictator diesel dino diplomat director disco
    discontinued dissolve distortion distributing distributors doggy dollar donation donuts double drew dusty earthquake
    easter eaters ebook ec eccentric edgar electro elite ellison emancipation embarked embroidered emery engineer
    entrusted epa erupted esque euros everybody everyone excavation expansive explorer factories fairy famed fang feast
    federation fedex female feral fill filled finale finalist finland fir firm fiscal fish fla flag flats flex fold
    football footing forearm foreigner formidable fortnight fortnite forum founder fowler fr fractured frame framed
    francesco freddy freeman freight frenzy freshman frogs frozen fund fungus furnished furniture gabe gaga gal gale
    gallery gangs gap garner gauge geese gemini genus geoff germans gerrard gibbs gilded gladly glamour glare goddamn
    goo gould gov governors grain grains greasy greenland grenade grid grips gritty gs guards gunner gutter ha hamburger
    hammers hand hangover harassed hardcover harrington harvey hassan havoc heck heller herd hideous hills hind hindi
    hiroshima hoffman hold homeland homo homophobia honeymoon honours horizon hospice hospitals hp https huawei hub
    hubert hugo hungary hustle hwy hypocrite idiots ignite illegitimate impeachment imperative implant imprint
    inaugurated inauguration ind indo indonesia ingram inscribed inspectors insurgency integral integrate intruder
    involuntary islanders italians itunes jack jackpot jacob jacobs jae jail jailed jane jang jc jeans jelly jennifer
    jensen johan johannesburg john jose josh jr juice juniors juventus kabul kane kanye kashmir kc kelvin kenyan kerala
    kiev kirk kit klein knee ks ku laborers lagos landlords lap lara laundry lavish lbs leather legislators lemon lenny
    leo leopard lettuce lew liaison liberals liberia libraries limestone lin linux lipstick loaf loan loaned loki lopez
    loser lurking mac mad madness mag maguire malaysian mama mandela manning marcus maria maritime mars martinez marvin
    masculine mashed master maternity mats matt mccain mccann mcgee membranes memoirs menace mercenaries mercy michael
    midi mile milling mina minecraft ming minimize ministerial ministers ministries miss mister mit moderator mojo mom
    monster morse mortgage mouse movie mrs multi murderous musician muslims my myanmar nail naming nana napa nat ncaa ne
    nepal nephews nerve newspaper nexus nickname ninja nixon nobility noble noel nomination nominees north northwest
    notorious nowhere nxt ny nypd ob obey offshore olivia onions opt orderly oriental ortiz ovation oversees overturned
    oysters pacific pale pancreatic panels paperback para parcel parent partition patel pavement pe peanut peat pee peep
    perez performer perpetrator phi philippe phillip photographer physicist pick pickles pie pillow pinned piracy pistol
    pits plains plaintiffs plastic playstation police por portals potatoes pottery pouring precinct pregnancy pregnant
    prehistoric premier president prestigious pretoria prix probe producer prom pronouns propose prostate psg pubs punk
    putin quantum quarrel quarter quest queue quota rabbits radial rae rail ramirez ramps rang rangers rapper ravi
    reactor reelection referendum referral reigning remake renaissance renal replacement reporter reptiles revoked ri
    ribbon rice richard ridden rifle rinse ripe rita roadway roast rob robbed rockets rodents rodrigo rodriguez rods
    rollers romero rooney ropes rosenberg rosie rossi rouge rounder roy ru rudolph russian rusty rwanda sailors sake
    samantha sami saturday scanner scar scatter schwartz scissors scrap screenplay seating seats sediment seed seeker
    semitic sen sentinel seoul separates sequel sermon sermons seth settlement sha shake shaken shakes shaky shane
    sharif shipping shop shops shoulder showdown shrugged siblings siemens simmons singled singular sir sis sits skinner
    skirt skype slapped slid slide snakes snowden soar socialism socks solar solitary solvent somali soup southeast
    spacex spanish sparkle spectator spell sphere spokesperson sri stadiums stake stalin stan stanton starch stark
    statesman stay steaks stellar stirred stockholm storey stormy strawberries strip stripes strokes strung studios
    stung suburban suction suffrage suite sulfur summons sunny suns supernatural superstar supplier surf sweep swift
    swimmer swings sworn swung syllable symposium syrup tab taper taps tart tasked tc td tea techno teenage tenants
    terraces testified therapist thieves threesome throttle tides toilets token tonnes topless torres toss tour towers
    trainee trance transit translator traverse treacherous tread treasure triangle trillion troop trough trudeau
    tuberculosis tunnels turbine turbo turtles twitch ultra undefeated uniform unite unmanned unnamed upper upstairs
    upstate urban urine usa usda ut uterus vacation vans vascular vegetable vein vendors venture verde verge vets
    villagers villas volunteer volunteers volvo von voucher vowel vows wagner waited warships waters webcam wed
    wednesday wei weiss weld wenger werner wes whales wheels wi widened winding windy woman workshops xv yard yeast yell
    yin yo yugoslavia zhang zhou zimbabwe
  "1.25": >-
    aboriginal academies accuse actor addict affiliate african aide airlines akbar alcoholic ale alec algae alias aloud
    amish amy an angie anna annoyed antarctica antiques ants anyone apache apocalypse appellate appropriations apt
    arenas aristotle armoured ashore assassin assembled assistant astronaut astronomical attorneys audacity aus
    avalanche avant ax bachelor backdrop baltic banana bangkok banking banquet barbaric barbecue barefoot baroque
    barrels baskets bastards bearded beasts bees begging bellamy benson berg berger bert bestowed bidders bihar bikini
    billionaire bis bjp blanket bloomberg blossoms bo boil bombers borough bounded bowel bowls brad brand brandon brass
    brendan brexit brian broadcaster broccoli brunette brush bubba buckets buenos buffer builders bunch burglary buster
    cabbage cad caitlin calif canadians candle canvas capitalist caracas cardboard carey cargo carla carpets carrot
    carter cary casting cavalry cena chains chant charities checkout cheddar cheer cheese chew chiefs chimney chip cho
    chris christopher cigar cindy cinnamon city civic clarkson claude clippers cloak coal cobra cohen collar colleague
    columbia comedians commando compact composer compressed conduit confederation congressional conservative consulate
    cont container cookie coordinator corp corporal counsel counselor county coward cox crabs cracked crackers cream
    creature creed crews cricket critic croatian cruz crystal cubs cuff cuomo custody cynthia dammit danielle danny
    darcy darryl darts darwin daughter david dealer debit debra dell democrats demons denmark deposed deposit deputies
    derek detectives diablo dictionary diego dion disappointed discord disgrace distribute distributed district
    disturbed dj dock docking doctor dodge dominic dominion donate donnie donut dorm dow downing drains drawer dreamer
    drone drums dub dunn dvd edwin einstein elbow elder elves eminem emmanuel empires enamel enlarged enrique ensign
    ernest estate eternal ethanol ethel eugene european eva evangelical eviction examiner exiled eye faculty fairfax
    faithful farmers farms fascist fellow feminist fences fencing ferdinand fernando fiddle fig filler filling finnish
    firefighter fireworks fixture flick flickr flyers fodder folk follower fool fools forged fork foundation fracture
    freak friedman fuller fundraising fx gadget galaxy gall gamble gardens gazette gc genera gentleman gg ghost gigantic
    gl glee glide glue gma gmt goalkeeper goddess gordon gothic gourmet govern grammy granddaughter grasp grasses grave
    graves gray grey griffiths guatemala gum guru gym hacker halloween harris hash hateful hauling haunted hawks hazel
    heaviest heidi helm hen henri herb heterosexual highness hippie hipster hired hitchcock holder holocaust homosexual
    honolulu hooded horton housed howard hunt hyderabad ia iggy illustrious incorporated incumbent infant inscription
    institute institution interviewer ipod ira iraq isa islam islamabad israelis iss jacqueline jake jamal jared je jean
    jenny jeopardy jerk jfk ji jim jo joker joseph ju juan julie julien julius jumper jun juvenile katrina keith keller
    kelley killers kitty knife knit kong kramer kremlin kristen kristin kun kurds ky kyoto lai lam landslide lantern
    laser lash latino latvia lawmakers lawyers leaf leash legislative leone levy liam libel library lieutenant lime
    lined liner liv livestock lost louie lowry lure ma mace maga magnus maize maker malcolm maldives malik malt manager
    mango manny mantle manuscript marc mariners martin marx matte maurice mayoral md medal meg mel melon melvin membrane
    mer merchants meteor metro meyer meyers mia middle midlands midwest mighty migrant mikey militant millennial
    millionaire minneapolis minnesota mira miriam mirrored missouri mist misty mixer mlb mohamed monarchy monkeys
    monsieur monuments moody moons mop morris mosquito moss motherfucker motor mountain mp mps muddy mug mums municipal
    mystic named nan napoli naruto nasdaq nash nashville natalie navy nba nc neal neighbor neon nephew neutron newark
    nfl nic nicaragua nicholson nicolas nigeria nightclub nightmare noir nominated nominations normandy norris norton
    norwegian nz oath obama oblivion ocean office olivier olympic optical oslo outset overboard oversized owen pact
    pakistan palmer palms pancake panthers pap papa papua paralyzed parasite parenthood parked parking parole pas pascal
    password pastoral pastors patrons pats paving pax paycheck peas peer peggy penguins perennial persecution persia pet
    peyton pharmacy philip philosopher piggy pile pimp pin pinch pineapple pink pious piss pitcher planet platoon plunge
    poet pol poland policeman polish politician polymer portugal portuguese possessed postponed potion pour poured
    prague premiership presenter prey princess principal procession prosecutors prostitute protest protestors province
    pumping pumpkin pup puppies python raid raider raja rally realms reaper rebellion rebels reeves reformed registrar
    rehab relic ren renault rental representative republics reservoirs resort revolution reyes ribs rick ridges riff
    riot rival roberto robertson robes robinson rocky romania romans ronald rosen roulette row royalty rub rubio rumble
    russ russell sabbath sachs sailed sakura salmon sam sanders sandra sandwich sanskrit santos scarf scientology scoop
    scouts scramble seated sect segregated serbia sergeant severed sewage sewing shade sharks sharp sheds shelves shi
    shoe shook shotgun shove shuffle siberia sip sisters sit sk ski slamming slams slay slovakia slovenia slug smashed
    smashing snapchat snatched softball solitude someone sonic south southeastern southern southwestern soy spare sparse
    speedy spence spin spinach spirited spy squadron square staff stain stains stairs star starved steel steer steve
    stitch stocked stockings stove straight strain strand stretch string stud stuffed stylist sudan suffolk summoned
    sunni sunscreen surname surpass surveyor swansea sweden sweeping sweeps tablet taliban tampa tar tattoo tau taxis
    taxpayer teen tempest terrorist thailand theatre thee theo theodore thornton tidy tipping tires tlc toddler tombs
    tommy tonic tooth toothbrush torah tournament town township trader trailer traitor trap traveller trench trey tri
    trilogy triumph trolls trophy trustees tsunami tubes tumble turin turquoise tx uc ufo ukraine unanimous underground
    unions united universal uno uprising vale vancouver vantage vargas vat venom vera verizon veteran vicky vinegar
    viper visa vol vols voodoo vpn wall walled walsh wandered waterfall waterfront webber welch wholesale whose wick
    wildfire wiley wilkins williams window windshield wines winston witch wizard worms woven wrestling wrist yarn yogurt
    yourself yuan zach zambia zip zombie
  "1.5": >-
    a abbas abby abu accused ace acres activist actress adele adept aero afro ag agency agent airbnb airports al albania
    alberto alexa alexandra ali aliens allen alvarez amos ana anarchist anchored anchors andrea angelo angrily annie
    antagonist antoine apostles apple aqua arabia ashley asshole astros atkins atlantic audi auditor ave avocado axis
    azerbaijan backstage backyard baggage balloon baltimore barb barbarians barracks barry bars barton basement bates
    batman battalion bayern bazaar beam bean beckham bedrock bee beetles belgrade believer belt beneficiary benjamin
    bernard bethesda biden bike biscuits black blackwell blade blaine blazers blitz blonde blueberry boats boiler bomber
    bone bonfire boogie bop boycott bradley branch brazilian brennan brett breweries brick bridal brink bronx brown
    browne bulb bullpen bun bureau caldwell cali camp canadian canals canine canon canucks capitol captive cara
    caretaker carriages carts cas casinos castro casts cat caterpillar celery cement ceramic chaired chambers channel
    charitable chase chatham chemist chesapeake chick chilean chili chow christie chronicle chronicles chun churches
    cider civil clark clash classmate claudia claudio clergy clinch cluster coalition coast cobb col cola colin colombia
    colonists commissioned committee commons compel conglomerate congress conor consolidated constable contestant
    convened convicts conway cooker coop copenhagen cornerstone coroner costello cottages court coyotes craigslist crank
    crew crib croatia crossroads crows crust cuban cubic cunt curator cyclist cylinders cylindrical cyprus dad dai dana
    daniel davies dawn dealership deck defendant dei del delegate delegation delhi demonic dent desk devin diane dirk
    dish dismantled docks dogma doll donald doom door doorway doyle driveway dubbed duck duct duo dyer ecclesiastical
    eddie edmonton eduardo edwards ella elongated elsa embark enzyme equitable ernie esa escort estates ethan eu eve
    everest everett eyebrow fairies father fcc fe fed fellowship fifa fighter fin finger fireplace fishermen flores
    folded folding folly forks fossil fountains foxes francisco franco francois frank franz freaks fritz fulton funeral
    fury gandhi gao garcia garde gateway ge genesis georgian gerald gillian gina giovanni glass glazed globe gloss gomez
    gown grande granger grapes gras greene greenhouse grimes groom gst gulf gupta gymnastics haiti hamas hamilton
    hammered handicapped hanged hans harbour hardy haul hawk heater heath heist helicopter helsinki herald hispanic hive
    ho holiday hollow holloway hollywood holt hon hoodie hooper hostel housekeeper hq humphrey hunter hurricane ian
    ibrahim iceberg imam indians indicted indonesian infamous inmates insect interpreter inventor isaac islamist italia
    italian italy ivan jackie jacques jakarta jam james janeiro jars jax jazz jd jealous jeanne jeb jeff jeffrey jeremy
    jewel jews johann jonathan jonny kaiser kale kara karachi karate kardashian kat kathryn kenneth kerry kfc khan kidd
    kings kosovo krishna kumar kurt kyle laboratory lady lahore landfill lankan latin lattice lauderdale lava lavender
    lawless lawn lays leafs lebanon legged legislature lemonade lennon lent leon levine lewis limp lincolnshire lingerie
    lions lithuania llc lock lois lorenzo lumpur lunar luncheon lush macedonia machine mack madagascar madrid magician
    mammal manhattan mania manly mar marin marine marines martian mascara massachusetts massacre masters mattress
    maureen mayo mazda mcguire mckenna mcqueen megan melanie metropolis microscope midway milan milky miniature mirage
    miranda miscarriage mississippi modest mole mommy monaco monitor monstrous mont montgomery morrison mortar mosques
    mud muffin munich museums mushroom muster nano nasa natasha nathan national nationwide navigator neo nest newman ni
    nicknamed nicky niger nigerian nightingale nikon nina noodles northwestern notebook nrl nun nyc octopus offender og
    opera organizer ottawa otter outlaw outsider outsiders oval oven owens packard pal palestinians panel panorama
    parishes parker parliamentary patterson patton paw pea pearce peasants peck pedal pedophile pen pens perth peters
    petersburg peterson phelps phil phillips piano picnic pilot pioneers plaid plaintiff plato playground plc pledge
    pocket podcast poly ponder pools popcorn porcelain posh potato pouch predator premiere priests princeton
    pronunciation propeller prosecutor psycho purse pyramids quake quincy rabbi rags raided raj ralph rampage ramsey
    ranger rapids rats rattle ray realm reel reformation reggie regiments reliance rematch replica revolt rex rey riddle
    riders rift rigid rihanna rim ripple rivera rivers robot roche rochester rode roger rogue rollins rooftop rope ross
    rotor rowing rowland royale ruby rudy rutgers sail salad salsa sand santa santiago sap sas saw schultz screw
    sculptures scum seahawks sec seekers seventeenth sg shalt shanghai shelters sherlock shin shri sierra silver
    sinclair singh sky slam slaughtered slew sly smack smoker soap soldier sole solomon sonia southwest spacecraft spade
    span speaker spears specializes spokane spokesman stafford stanley stash state station steamer stephenson stoned
    straits stranger strauss strawberry stronghold studio su suburb summit surfing swat sway swedish swing swiss
    switzerland sword syracuse syrian talbot tallest tandem tao tap tatum teachers teddy tender tenders tendon tents
    testify the thief thigh tibet tibetan timmy tina tobias todd tokyo tom tool torment towed towels tracy trail trainer
    transgender trapped tray trojan troopers trunk tucson tumor tumour turnbull twins una university unleashed upton usd
    vacant vacated vacuum vagina valiant vaughn vending vernon vhs vic vigilante vikings vin vince vineyards virgin
    vladimir vodka vogue volkswagen vortex vow vt wagons wallace walters ward warehouses warrior warriors watershed
    weeds wetlands wii willis wolverine worm wrath wrench wrestle wretched xavier yang yen zara zebra zoom
  "1.75": >-
    abdullah abolition accountants acre adams adjunct admiralty adolf advent alan alaska alba albert albuquerque
    alexander alfred algeria alice alliance alpine alvin ambulance amelia americas anarchy anchorage anderson angeles
    animal anita apartment aperture appoint arabian arbitration ari ariel armenian army arrays ash assam assange
    asteroid atkinson attorney au aurora australians avenue bach backpack bacon badminton bali ballet bangalore
    bangladesh bankers barber barbie barca barkley barrage barred barrel bastard bathroom battlefield bbc beirut benches
    bengals berlin bernie besieged beth bicycle bid biker billie bitch bladder blanc bon bonnet bow boyle brazil brew
    brides brig brigade brock broker broncos brooklyn browns bruno bryce bull bulls bully bunker burger burner burnett
    bus bush butterfly cabin cadet caesar cafe cages cairns california calvin campbell canada canberra canton caramel
    carlo carmen carolina carson cassie catholics caucus cavaliers celtics cereal cesar chad chairman chaplain charity
    charleston chief childcare chopper christina christine cinema circle clarke clement clemson cleric cliff clinton
    clive clubhouse coach coarse coca cocktail cocoa coin cole collector colonial commissioner commissioners compass
    connor consortium continental contour contractor cooke cora corbyn corona coronation cosmos cotton cousin cows crab
    crack cradle cristina crowned cruiser cruises crunch cub cuba cullen cummings cup curfew curling dale dalton
    damascus danish dare daredevil darren dartmouth daryl delta den denim dennis detroit deutsche devoted diamond diana
    dickson dildo dime diner diocese dishwasher diva dog doodle doug drain drake drilled drum ducks duel duff dunes
    dustin dwight dynasty ebay eddy edward egyptians el elena elliott elon endeavour eng ernst estonia ethiopia etsy
    euro europa evan evelyn expedition faa fabric falcons farm federal feeder feminine fest fiance fiat fist fitz
    fitzgerald fl flea foam fort fran fray freddie french frenchman fridge fundraiser ga gallagher gallon gardner garth
    georges gf ghetto gilbert ginger glacier gloria glued gluten goats godfather golf gotham graham gram grandfather
    grandpa grant gravel grayson grease greece greek grotesque guardians guerrilla guest guild guitarist gujarat gunman
    gunners hampshire hangar hanoi hanson hartford hathaway hauled hay heap hedge heinrich heir helen henderson herbert
    hermione higgins highway hilary hill hinges hitch hodges homecoming hood hopkins hopper horses hotel house hugh hulk
    hussein huts hyde hydra hydraulic idiot igor immigrant inc indie indigo infirmary injunction inquisition inspector
    instructor instrument intern ipa irene irs irvine irving islamic ivory jade jaguars jamie jammed jen jenner jersey
    jessica johns johnston joint judaism judges judicial julian julio junction junior justin kang kathy keen kenny
    ketchup kicker kindle kirby kitchen knuckles kolkata kris kurdish kylie la labs lace ladder lakers lambert lanka
    latch latina laura lauren lawyer lea lebanese lecturer lena lend lender lenin leonardo les lexus liberal libyan
    lilly lily limb ling lisbon litter lloyd lobby locomotive logan lone lucas luggage lulu lunatic madam madame mal
    malta marie marilyn marshal marshall martyr mater maui mayor mccoy mcgregor mckenzie mediterranean memphis mercury
    meredith mermaid mesa messiah michelle michigan mickey middlesex midwife miguel miley mine miner mirror mitch
    mitsubishi mitt moe mohammed monumental motorcycle mozart mumbai mural murphy muslim mustache nadal naomi nassau
    nate nationals nbc necklace ned neighbour nemesis nero newfoundland nhs nicholas nick nico nicole nielsen nigger
    noah nominate nominee nonprofit nora norfolk nsw oatmeal odyssey olson olympian opener oprah optic oregon otto ounce
    ours oversee pa pac packers pageant painter palaces palm pan panda paolo parlor patrol paved payne peacock pearl
    pelosi pelvic pence pendant penguin pepsi persian peru peruvian petition picasso pierce pigeons pilgrimage pinnacle
    pint pipe pipeline plane plank platinum podium polly ponds ponies porch portal porto portsmouth pot potomac pradesh
    prank prelude prick printer prism prisoners projector prophet psychiatrist puerto puff pump pune purdue quad qui
    quid quinn rabbit rachel racket racks radiator rahman raiders rainbow rainforest rajasthan rake ramsay raptors
    reagan redskins refrigerator refugee reggae reigns relentless rene rented republicans retailer reuters revolving
    rica rican ricky rico rink robert roberts rocker rockstar rogers rome roommate roosevelt rosa roth royce rubber
    rufus rugby rutherford sage sailor salesman sally same sammy samoa santo sarah saskatchewan satanic satellite saudi
    sausage schneider sculpture scumbag sectional senegal serenity sesame settlers shah shannon shattered shaw sheldon
    shirley shoreline shores shovel sibling sic sidewalk silk sink sister skater sl slaves sloan smash smoky socialists
    sock solicitors somebody sovereign spartan spear spelled spiral splinter sponge springfield sprinkle squash squat st
    stainless staircase stalls steam stefan stein stones submarine sunderland superintendent supervisor supper suv
    sylvia symphony tai tailor tainted taipei tango tanker tanya tapped taylor teenager tenant theater tidal tighten
    tile titan titans toll ton toni toothpaste torch tornado torpedo treasury tribal tribune trio tristan truce truck
    trustee tuck turks turtle twat twin twisted tyler tyres ucla uefa uncles unionist va vance vanessa vaughan
    vegetarian vendor vengeance ventura vijay vile villain vip vivian volcano voyage vp walter warden warsaw washington
    wasps wayne wedding wells wheeled whisky whore widow wine winnie witches wood wooded wooden wool workshop wrestler
    yellowstone yemen zealand zionist zoe zurich
  "2.0": >-
    aberdeen abyss accord accountant achilles adler aerospace afghan airline aj alicia alison allan ally aluminium
    aluminum amanda anchor ann anne announcer anonymous ape apes appointed apron arabic argentine array asphalt atheist
    athens aubrey auckland auction augustus axel baldwin baptized barbarian barbed barnett basil bea bears beatles becky
    beetle beige bel bermuda berth beyonce biggest bill bing bird biscuit bishops bloc boar bonnie bookstore boris bosch
    bottle bounty boxer boyd bracelet braun braves bret bridge brits bryan buddha bulgaria bulldogs burglar burgundy
    burr cabinet cal calcutta cameo cameraman camille canopy canyon carnival caroline carolyn casa casey cashier castles
    catfish cave cavity cbs cecil cemetery centre challenger chamberlain chancellor chanel charles chavez cheerleader
    cheney cheryl cheshire chester chevrolet chicago chrysler chuck clayton clinic clint coco coconut colbert coleman
    collective colleen collier collins colombian colombo colonel commentator commodore concert condo cone congressman
    convict cooper corn cornell correctional corvette cory cosmopolitan cougar council councillor courthouse cove
    cowboys cracker cranes crater crooked crow crowns cruise cult curtis dakota dalai daly damien daniels darius dayton
    debbie demi deputy derrick desert devils devote dewey dickens dinosaur disney distributor dolphins dominican donna
    dorothy dortmund duffy earnest eater eclipse eileen elastic eleanor elevator elias eliza emerald espn expo facility
    faulkner faux fay felipe festival fiji finn fischer flap floor florence flyer forge forrest fortress foster fracking
    francs fraternity fred fresno frontier gabriel gala galactic gang garden gareth garland garrison gemma george
    germany giants glaze glover goa godzilla golfer gong goodwin goose graphite gravy greenwich griffin grill grinder
    groves guard guardian gucci guitar gus gwen haitian halls hallway hare harold harper hawaii hawaiian haynes hector
    helena hercules herman hezbollah hicks highlands hindu hitler hobbit holmes homeless hometown honduras hooker hoops
    horn horseback hostage hostess housewife housewives hughes hungarian husky hussain hyundai iceland idf illustrator
    immaculate incest india indies inferno inn ipad iran iraqi isabel isabella isabelle isil isis israel jackson
    jacksonville jai janice jay jenkins jerry jew jin joanna joaquin jock joel joey jonah jordan joyce judiciary julia
    jurassic jurors justices kansas kate kathleen katie katz kazakhstan kennedy kevin kidney king kingdom kitten kiwi
    klaus knight knights knoxville lac lamar lamp lana lancashire lance landmark lane latte lau laurence lawrence lawson
    leah ledge ledger legion legions lego leipzig leonard lesbian lg linda linen liz locke lockheed lordship lottery
    lotus ludwig lumber lydia lynch macbeth mackay magistrate magistrates maharashtra malone manchester mara marathon
    marcel mario marley maroon marsh marty maryland mascot matthew maverick maya mayer mayhem mccartney meek melissa
    memorial merchant merrill mets mexico middleton midland midtown militia mills milo missionary mla mohammad momma
    monkey monks monopoly monte montreal monty moon moonlight morocco mosque mosul motel mother nadia nancy narendra nas
    nathaniel nazi negro nelson nerd netherlands nevada neville nickel niece nikki nissan novak nurse oakland oats
    oklahoma oliver olives oman omar orchard ordained orioles orion orlando orthodox osaka outpost paddle pagan paige
    pandora panther parted paso passenger pastry patrick patriot patriots patty paul paulo peach pear peasant pedro
    pencil peninsula perch perpetual pew philips phillies phyllis pickle pierre pike pillar piston pistons plaster pod
    pole polo poppy portland powell pratt presiding prima professor providence psalm pulp punjab punt qatar quartet
    quartz racer raf rag railroad railway raleigh ramon rams rand randall randy raphael rave rebel recital referee
    refinery regal reich reign reilly rendezvous reynolds rhino rhode ridley rivals roach robbie robe romanian romeo
    romney roof rotary rum runway rustic rv sacramento safari sails saint saints samuel samurai sanford sara schmidt
    sean seaside seat seattle serbian shampoo shaun shawn shipbuilding shrimp shrink siberian sidney siege sinai skye
    skyline slack slayer slit slut smithsonian snail snoop sophia soprano sox sparrow springer squeeze squeezing squid
    stall stanford staple starbucks steele stephen stern stevenson stevie stoner strait stray stripe striped
    subcommittee sudanese suitcase sullivan supermarket supreme survivor suzanne suzuki swans sweeney swine sydney synod
    taco tank tata temples tennis tenor tent terminator terra terry texans theatres thompson thou thriller thrones
    tigers tightened tightening timber tin tinker tito tomb tor tories towel toyota tractors trafford travis tree
    triangular tribunal tripoli trooper trumpet tuna tunisia twain tyson uk ukip ukrainian umpire unicorn uptown uruguay
    uss utah utopia vader valencia vanity veil venezuela vermont veronica vet veterinary vice victorious viking villa
    village vincent vinci vinyl violet wal wally wand warner warped weaver wesley wheat wheeler whip whiskey wichita
    wicked wig wigan wilcox williamson wills wilson witness wizards worcester worker wreath wwe york yorker zac zack
    zeal zelda zimmerman zipper
  "2.25": >-
    aba abdul abe abel acrylic adam admiral ahmed airbus airfield aisle akron alabama albany alberta alien allah almond
    altar ambassador amber ames anaheim andrew angelina ankle ant antique antony ar arab arcade argentina arizona
    armstrong arthur ashton aspen austin australia austria axle baden bahamas bahrain bakery bamboo bandit banks banter
    barbara barnes bartlett bauer baxter bear bedford belfast belgium bella belle bengal benny berkeley berry bieber
    blackpool blaze blazer bmw boat bob boeing bog boise bolivia bolton bombay bono boston boulder boulevard bowie
    bowling brace bradford bray brent britain buchanan bulldog bunny byron cab cafeteria cain cairo camels cameron
    canterbury caribbean carlisle carpet carrie cart cartel carver cast catalan catalonia cathedral catholic cathy
    cattle cello central chalk chamber champagne chandler charlie chelsea christy church cincinnati cinemas citadel
    clair clamp claw clifford clown cockpit colorado colossal colts columbus comb compton congregation connecticut
    connolly constance coral corey corridor costco courtyard coworker craig crate cucumber cunningham cylinder dallas
    dame damian dancer davidson decker denise dentist denton destroyer dexter dhabi dickinson disciples dixon dodd
    dodgers dora doris dune durant dwarf ebony ecuador eden edmund edna egypt elementary elephant elf ellie elm embassy
    emerson englishman essex ethiopian everton fallon fbi felicity felix fence ferguson ferrari feud finch fisher
    fisherman fleet fleming flock foley forest forster france frankie fraser frederick freezer fringe frog funnel
    gabrielle gail galloway garage gardener garfield garrett garry gary gavin geelong georgetown german gerry gibraltar
    gibson gil gill gilmore giraffe glenn goat goblin goddard goldfish goodman grail graveyard greenville greenwood greg
    grimm grocery guinea guinness hague ham hamburg handbag hank hanna harbor hayes hayward headquarters heaven hebrew
    hemingway hillary hms hobart holland holly homer honda hospital hound houston howe hubbard hurley hutchinson idaho
    idol ike illinois indian indianapolis interstate interstellar ipswich iris island isle isles jaguar jaime jasper
    jedi jenna jessie johnny josephine jubilee juliet jungle junta jupiter kart kelly kemp kettle kite knicks knob knot
    kraft lacrosse lafayette lagoon lake langley largest larry las leslie lex libertarian lid lighthouse lima limo lion
    lionel lisa liverpool livingston lou louis lowell luke luna luther luxembourg lyle lyon madras mafia maher maine
    majesty malibu mammoth manitoba margaret marianne marion marquis marta martini mary masonry mcconnell mcdonalds
    mckay mclaren mclaughlin mcmahon mead meadows mercedes meridian methodist mexican mgm miami michel mick milton mimi
    mines ministry minnie mint mistress moines mona montana moran mormon moroccan motorway murderer museum mustang
    mutiny myself neil netflix nicola nike notre nuns nursery nylon ollie ontario orchid ornament orphan orphanage
    oyster palestine palin pamela panama paramount parks patricia patron paypal pebble pedestal pennsylvania perkins
    pete philadelphia phoebe pianist pigs pines pip playboy plum pluto plywood pool pork powerhouse prairie princes
    prison pronounce pudding puppet putnam quebec queensland queer raft ramen ramp ravens reed reef reese regents reno
    republic restaurant restroom rhys rio ritchie robber rocket roller roma roman ron ronnie rooster rory rosemary
    roundabout rovers rowan saddam salem salman salon sasha satan saturn sawyer saxon scotia seminary serena servants
    shaft shakespeare shark shed sheikh shelf sheridan shia shiva shuttle sitcom snake sofia spa spaceship spain spoon
    spruce spur squeezed starr sterling stew stewart sting stony stool stout subway surgeon surrey sutherland swarm
    tacoma tammy tang tangled tara tasmania tehran tennessee teresa tesco tesla testament thanksgiving theaters thomas
    thorn tiffany timothy titanium toad tobago toilet torrent treadmill trek trinity tucker tug tulsa turner tyrant uae
    umbrella union valerie vampire vanguard venezuelan venice versailles victoria victorian vines violin virgil
    volleyball wales walker waltz wan wanderers warren whale whitney wicket wilder wilhelm wilkinson wolves woodland
    wright yahoo yankee yankees yates zion
  "2.5": >-
    academy adelaide agnes aires airplane alfredo alley allison amsterdam andy antonio archbishop archer arches archie
    arena aria arlington arnold arsenal ashes aston asylum attendant attic auburn auditorium aunt aussie australian aviv
    axe babylon baghdad baker balcony ballroom banker bard barley barney baroness barren basel basket bastion bath baton
    bay beach beak beatrice becker beethoven belgian bench bethlehem betty bin blake blockbuster blvd bohemian booker
    booth bowman bran brenda bridget brisbane british britney broadway brooke brooks burgess burke burlington byzantine
    cactus calais caleb calgary cambridge canal cardiff carly carol carpenter cassidy cellar centennial chef cherokee
    chevron chevy christian cleveland club coffin colony colt comcast comet commonwealth constantine consul cornelius
    cowboy crusade crusaders cyrus dagger deer democrat denver dillon donkey dove dumpster duncan dungeon dunham dutch
    eagles earl edinburgh edison edith elaine eliot ellen elliot ellis elton emily emma empress england erica erie erin
    esther eureka evergreen evicted fanny fargo farmhouse fender fiesta fletcher florida flute ford foreman fountain fox
    francis frankenstein frankfurt freeway gangster gates gaza genie geoffrey georgia goldman goodwill governor gran
    grand grandma grandmother granite grape grass grudge haley hamlet hammond hamster harlem harrison harvard havana
    heathrow henry hermes hewitt hillside hinge hog homestead honorary hoop hoover horace hose houghton huntington
    imperial indy iranian israeli istanbul jar jasmine jays jeep jennings jerusalem jess jesse jewish joan joanne jockey
    jude judge kaufman kendall kensington kent kingston lab labrador lama landlord leroy librarian lincoln lindsey liza
    lizard lobster locker lori louisiana louisville lounge lsu lucia lucifer lump macdonald madonna magnum maiden mall
    marble mare marina marriott maze mecca melbourne merkel mill miller monica mosaic mound mueller mummy murray myrtle
    napoleon needle niagara nirvana noodle northampton norwich nottingham olga omaha onion orleans osborne owls oz pablo
    pad paddy palo papal parish parisian park parsons pat patriarch penn pentagon persecuted phoenix piers pilgrims pine
    pitt pittsburgh plantations plumber plymouth pond poole porsche pound presided prince pronounced protestants proxy
    queens quran rebecca rector reservoir revolver richardson richie rider robb robbins rod roland rover rowe royals rug
    rupert ryder sahara sanctuary sands sandstone sapphire saul scarlett scorpion scotland scout sculptor secretariat
    senators servant sewer shale sharon sheen sheffield shelley shepard sheppard sherman shore sinner sioux slater slave
    socialist spencer spider spike spinner spurs squirrel stained stamford staples statue steelers stella stephanie
    stirling stockton sturgeon sublime sutton swan sykes syndicate tanner taxi telescope texas throne tiger tire toby
    toronto tower townsend tram treasurer trent trenton tribe trout truss tunnel twilight ufc uncle underworld usher
    valley van vault vega velvet venue vessel victor vineyard virginia wagon walt wanda washer wasp watkins webb weber
    welsh werewolf westwood wharf wheel whitehall whitman willie winnipeg wisconsin wolf yosemite yvonne
  "2.75": >-
    aaron abbot abbott abraham alexandria ambrose amc andre ankara apollo aquarium ark atlanta atlantis audrey auntie
    baird baptist bar barcelona barker barlow baron barrister basin baylor bentley berkshire betsy beverly bidder billy
    birch birmingham bishop blackburn bobby bordeaux bournemouth bowl bowler brook brunswick buck buckley budapest
    bulgarian burnley burt burton butch cadillac calf carlton catherine chapel chateau cher cherry chestnut churchill
    circus clay closet collage comedian conan confederate constantinople convoy coventry creek crocodile cupboard
    curtain cushion davey davis dean delaware demon derbyshire devil disneyland dolphin dracula dresser drummer dubai
    duchess duet durham easton emirates emmy emperor enslaved envoy exodus ezra falcon farrell fern fife flanders flint
    frances franklin fulham furious geneva giant giles gin glasgow godfrey goldberg gorge gorilla grace granny gregg
    gregory griffith groove hale halifax hall hannah hanover hardwood harley harry hayden hayley hbo hendrix hilton
    hogan hull indiana inmate iowa itv jamaica jaws jericho jerome jill jolie joshua jury katherine kentucky koch
    lancaster leeds leicester lizzie lowe lynn mackenzie mae maid mandy mansion manson margarita marian mat mclean
    medina merlin milwaukee minister mitchell molly monk monroe monterey monument moose morgan morton muhammad muir
    multitude mum nascar nebraska neptune newcastle newport nichols nile nobody norman nova oasis ohio oscar owl oxford
    paradise parliament parrot pasadena pastor pasture patio pbs penny perry pga pioneer piper pirate pirates pope
    porter potter prescott preston privy protestant puppy rat regina rhine rhodes richmond river riverside rockefeller
    rodney ruth sabrina sac salisbury salvador samson sandy scarlet scooby scots sebastian secretary senate serpent
    seymour sham shire shrine skipper slab snatch soho solicitor squire stables stacey stadium steak stephens stoke
    stone stripper stuart sunflower surfer swamp tate teacher ted tequila thatcher theresa thrift tide titanic titus
    toledo tory tracey tube turf turk turkish tyrone underwood vatican venetian vicar vienna voyager waldo walton warp
    waterloo watford weston wildcats william willy windsor wolfe wonderland wyatt wyoming yorkshire
  "3.0": >-
    abigail aidan airport albion alligator amazon anglican apostle apprentice arkansas augustine auschwitz austen
    austrian bank barbados beech blanche boardwalk boone brewers brighton broom brotherhood brussels bucks bungalow
    busch butler cage canary cane cannes casino castle celtic chair cinderella clarence clerk clifton clover coaster
    couch courtroom covenant coyote crowley crown cumberland daisy dane dante dart davenport dawson deborah denny
    disciple dome doncaster draper dublin duke dundee dupont dylan elijah elk elvis emory empire fairfield ferris gate
    glen guineas hammer hampton hannibal harp hastings heather horse howell hudson hut ikea ireland janet jeremiah judas
    judith judy jug jumbo kangaroo kelsey keystone kuwait laurel lax lever levi liberty lindsay loch lodge loft lookout
    loretta louisa lucy lutheran madeleine maggie mansfield maple margot mart martha maynard mcdonald michaels
    middlesbrough monarch moor mule murdoch muse palestinian pam paterson pauline pavilion peabody peg percy pharaoh
    pier pilgrim pit preacher pub puppets queen quentin ranch raven raymond republican ridge riley robin rodeo rue
    saddle saloon satin savannah scot sheep sheila shelby shelly shelton shepherd sheriff sherwood showtime sikh simone
    simpson simpsons slate sling somerset southampton stacy staffordshire susan synagogue terrace thomson tnt tottenham
    trinidad troy ulster vase vegas viola waiter wakefield warwick webster wellington westminster willard woods woodward
    yamaha zeppelin zoo
  "3.25": >-
    addison alma andrews arbor augusta baba banjo bart bathtub beaumont beaver bender benton bethany bianca bodyguard
    bourbon brat brewer brewery bride brit bucket buffalo buffy butcher camden canoe caravan chariot charlotte cheyenne
    clare clerks cody conservatory cornish cornwall cottage countess cow crane crescent crook deacon dorset dover dyke
    eagle egyptian elizabeth farmer ferry foundry francesca gloucester grange gypsy hancock harriet hawkins highland ivy
    jefferson judd katy knox labyrinth laurie london lords lorraine lyons mahogany manor mercer milford monastery nigel
    oaks observatory otis paisley paris penelope peter pig pigeon pony prisoner pyramid reverend rye scooter scotch
    scottish senator sherry sofa stratford sussex tavern teller thames thorpe trolley tudor turkey tyre uber venus vine
    waitress warehouse weir wendy wheelchair wilmington wiltshire woody yale
  "3.5": >-
    angus arch avon bailey barge belmont benedict blair brandy bristol buffet bullock camel clyde convent cork derby
    dixie dudley eastwood eaton episcopal exeter fiona grizzly harding holden inverness irish irwin jamaican judah lacey
    leigh lexington lola mason moses olive priest rack randolph royal walmart walnut whoever wimbledon winery yacht
  "3.75": >-
    barn barrow bartender brittany cedar cheltenham courtney cromwell daytona depot devon floyd gideon grove lamb louise
    meadow nanny oak palace parkway plantation presbyterian quarry sears steward sultan temple tractor tub waller
  "4.0": >-
    abbey badger buckingham carnegie concord dolly madison ottoman paula regent shack simon wembley winchester
  "4.25": >-
    willow
title_other:
  "-3.25": >-
    engaging
  "-3.0": >-
    involve ongoing
  "-2.75": >-
    activities activity being endeavors environments existing involves physical practise practising
  "-2.5": >-
    accomplished achievement advancing competitive considered content creating engages enjoyable enjoying experiencing
    facilitating fulfilling fundamentally further gameplay immersed immersion inherently participate participates
    participating persisted physically playing recreation skills temporal usable
  "-2.25": >-
    achieving action actions actively adapted aspect basics becoming briefly compete competitiveness conceptual
    continuing defined defines defining develop developing disciplines educational effectively engage enjoyed enjoyment
    entertaining environment essentially experience explore exploring extended facilitates functionality hobbies hobby
    include initially integrated interactive intermediate into involved involving making motivational participated
    participation perceived persistent persists play playable played plays portraying posting practically practice
    practicing productive progressing recreational reproduced requirement satisfying spatial sport subjects sustained
    tasks temporary training ultimately unnecessary using
  "-2.0": >-
    abstraction accompany accomplishment accordingly achieve achieved achieves advanced after appearing are athletic
    attachments become behaviors browse career categories category classed cognition cognitive combat competing
    completing components composition constitutes construed contained continue continued corresponding corresponds
    courses craft crafting creativity currently curriculum demonstrate demonstrates develops disappearing discovering
    during eligible elsewhere embedded endeavor endurance enjoys entails entertain entertainment equipment essay
    establishing events eventual exciting experiences explicitly facilitate feature features figuring for forming
    functioning gained generated geographically hardworking hence homework implemented important in included includes
    including inclusion incorporates increasingly initiating instruct instructional intended interact interacting
    interaction interactions intra introducing introductory involvement later learn learning lessons lifelong
    mechanically motivating motivation motivations novice occurring of operational opportunities outing physiological
    posts practical practiced prepares preparing proceeded proceeding progressed progresses projects purpose pursuing
    qualified realistic reinforcing relate requirements requires resulted resulting rewarding scenes showing skill sub
    subject submission successfully tangible task therefore things throughout thus tubing typed undertaken use useful
    utilized verbal were
  "-1.75": >-
    abilities ability accompanied accompanying accomplish accounted achievements acquiring act acted active adaptations
    aided aimed alongside and arising aspiring assigned assignments associations attach attribute automatically
    basically became becomes begin beginner beginners beginning behavioral benefiting besides biking blender bodily
    browsing built calculated capability careers characterize classes commence committed communicating communication
    compatible compelling competence competency competitions complexities composing compositions concept conducted
    connected consequently consist constitute constructing construction continually continues coordination correlated
    create created creates culminating cultural definitions deliberately demonstrated deployed detached detailed devised
    diagrams discouraged discovery displayed displaying doing drills driven durable earned education efficient effort
    emergence emerges enabled enact encompassing encourages ended enduring enhancing enjoy enrolled ensuing entertained
    equipped event evolving exercises exhausting exhaustive exist exiting expanded experienced explanatory explicit
    exploration explored exposition expressed expresses extend extending extensive extensively external externally
    facilitated finished fitness follows form formation formed forms fun functional games gearing generally geographic
    graded grammatical hectic how ideally immediate inclusive incorporating incremental indoors inexperienced ing
    ingenious initiated inserting intelligence intent intentionally interdisciplinary internal internally intrinsic
    issue itself jobs joining lasting learned levels locally lucrative mastered mediated methods motivate motivated
    naturally necessary niche objectives occasions occupational occur occurred occurs omitted operating ourselves
    paragraph paragraphs particular passive perceptions permanent persist persistence physiology placement places
    planned playful populated positions practices prep present presented pro proceed processes producing proficiency
    progress progression progressively promote promoting propulsion psychological purposes pursue qualifies quantities
    rated reacting readiness realised realized realizing recognized recruiting recruitment refreshing regarding
    reinforcement relating relatively repeated repeatedly repetitive reports required requiring resource respectively
    resumed retaining revived routes science sections session showcased showcasing significantly simultaneous situ
    situations something spawned spawning specific sports started storytelling strategically strategies structured
    submissions submit submitting subsequently substance substances substantive suitable supplemental supported survival
    sustaining teaches technically technological technologies temporarily thing thrill thrilling through times to tools
    topic trained traveled type understanding urgency usefulness utilize utilizing verbally versatile versatility viable
    virtually vocational warfare ways with within without working workings workout workouts worthwhile writing
  "-1.5": >-
    a about absent accommodate accumulate accumulated activated adapt adaptation adapting additional additionally
    advantages adventure adventures adventurous afterward afterwards agility algebra already alternatively altogether
    amenities an analyses analysis analyzed analyzing animated annotated appealing appear appeared applicable applied
    architectural argued arises arts as aspects assemblies assembling assignment assisted associated association at
    attached attachment attempted attempting attending attractions attributes avail b basic battled be before beforehand
    began behavior behaviour belong bikes blast blogging boating bodies body bothering bringing brought build busy
    campaign capabilities casual casually categorized challenges challenging chapter chapters characterized chemistry
    circuit circuits clarification classrooms clubs coding cohesive collaboration collaborative combine combining
    commenced commitment communicate competed competition complete completely complex compliant component compose
    comprehensive compulsory concepts concerning concise conditioning conducting conferences confronted connecting
    connects consider considerations consistently consisting consists constituted constructed constructions contents
    continuation continuous convenience convenient conveyed cooperating coupled crafted creation creative criteria
    culturally damaging dating declared dedicated delete deleting demonstrating deploy deploying deployment described
    describes describing descriptive design designed designing desirable desired detail detected determined developed
    development developmental dimensional disappeared disappears disconnected discuss discussed discussing distinctly
    drawings duration dwelling dynamic eager earlier easier ecological educating effective efficiency efforts
    eligibility embodied emerged emerging emitted employment enabling enclosed encountered encounters encourage
    encouraged end energetic engagements enhanced enroll ensued enthusiastic entities entity entries entry environmental
    eq essays establishes eventually ex excitement excluding excursion exercise exercised exert exhibiting existed
    existence existent exited expanding explained explaining expressing extends extension extra extras facilities fact
    failed faster feasibility featuring feelings fictional finishing follow followed formations forth forward found
    frequent from fulfill functions fundamentals furthermore gaining gaming gather gathering gatherings generating genre
    genres geographical getting gi gifs grade grades grading guidance guided habitats handbook having hours ib ideas
    identifiable ii implement implementing implicit implied importance inactive indefinite independently individually
    indoor infantry informative initial initiation insert inside instances instant instruction intact intend intending
    intensified intensive interests interfaces interim introduce introduced introductions inviting join joined knowledge
    knowledgeable language largely launch launched launching learner learns learnt leisure level like linked linking
    listening living localized locations longer longitudinal maintaining mandatory maneuver manifested manually mapped
    mapping math mattered mature meaningful meant mechanic mechanics mechanisms media meeting meetings methodology
    miscellaneous missions mode moments motion moves moving multiplayer narrative nature necessarily newly objective
    objectively objects obstacle obtained occasion occasionally occupations occupied officially on online operate
    operated operations option originally ostensibly out outdoor outright outs paced paired partially participants
    particularly partying passing paste path paths pathways perception perform periodically permanently permitting
    phased pieces placed placing planning playback pleasure pleasures pointless post potential practised preliminary
    preparation preparations prepare prepared preparedness presence presentations presently preserving previously
    priorities prob problem process processing proficient programs project projected promotes prove proved proving
    psychologically psychology publish pursued putting qualifier quantitative quantity quicker ran ranked re realising
    realism realistically realization reasoned recognised recommended recruit redundant refresh relates relationships
    repertoire repetition report reporting res resources respective responsibilities retention retrospective reuse
    revised reward rewards rides riding routine routines rpg safely scenarios scenery schedules school schooling
    scientific scope secondary secondly selectively separate separately sessions setting show showcase significance
    similarly simply simulated simultaneously site sites situated sound spaced specializing specifically specifics
    specify staged standalone starting stating stimulation stimuli stopped strategic strategy studied studies study
    studying submitted subs subsequent succeeding summary supervised surroundings surviving synonymous systems tactic
    tactics taught teach teaching teaming teamwork technical technology territorial thematic theoretical theoretically
    thereafter timely timers timing topics tournaments tracked trait transforming transport transportation transporting
    twice typically ui understand understood undertaking undertook underway unique usage uses valid valued variables
    variety via viability visuals vs was wasted wasting weaponry weapons web welding what whats where whereas while
    whilst wilderness wording work worked workshop write
  "-1.25": >-
    abiding abound absorbing abundance accelerated accessed accessible accessing accessories accessory accommodations
    accomplishments acting activate activation actual adaptive add adding adjourned admitted advancement advantage
    advised aesthetic afternoons aired aka allows always am amplifier analytics animations another anticipated anywhere
    apparatus appears application applications apply approach approaching approved arc areas arguing around articles
    articulated ascertain asserted assess assessing assessment asset assign assigning assisting associate assumed
    assumes athletics attacking attain attempt attentive attracted attraction augmented automatic availability back
    balanced balancing battles battling behaving behavioural behaviours belonged belonging beneficial benefit benefited
    biological board bonus boredom boring brief brings broader building builds buildup bulletin but c campaigns capable
    cardio carried catalog catering causal causing ceased celebrating certified challenge changing characteristics chat
    chats chatter chatting chemical circumstances claimed clarify class classification classified classify click clicked
    climates coded coercion cohesion collaborating collaborations collisions combined combines coming commit commitments
    commonly communicated compatibility compensate compiled completes completion composed compounded compounds
    comprehension comprised computational computed computer computers computing concluded conclusion conduct
    configurations connect connection connections conquering conservation construct constructive constructs contain
    containing contests continuity contributed contributing conveniently convey convincing cooperation coordinated
    correctly correspond counted counts course crafts creations creatures credibility cs culture cumulative curated
    current currents cycle cycling dangerous dated daunting decided deciding decisions def deleted demographic
    demonstration derived describe descriptions destination destructive detailing determine determines determining
    devices dimension direct directly disciplinary discoveries discussion discussions disk dismissed displacement
    display disposed disruption distinction ditched div divisions dk document documentation documented done doomed
    download downloading drafting drawers drilling driving dual durability duties dynamics early easiest easily editing
    edits educate effectiveness efficiently elaborate electing elective electronic elements eliminates eliminating
    embarked embodiment emotionally emphasized empowering enable enables encounter encyclopedia endured energy
    engineering english enrichment ensemble enter entering entirely entrances envisioned epitome equal essential
    establish ethic evaluated evaluating evident evolutionary evolved exaggerated except exercising exhibit exhibition
    exists expand expected experimenting expertise explain explosive export exported exporting expressive facto factors
    fantasy faq feasible festive field final find finding findings finish fitting fix fixed fixing fleeting flexibility
    floating flow flowing flows folder food foremost formal format formats forwarded fostering fought framing frequently
    fulfilled fully fundamental fused game gamer garnered gear geared generates geography geometry global globally goals
    gradually graphics grouped gui guide guides gym handling handy hatch hazards heated honors hooking horseback
    hostilities however hurdles idea ie illustrate imagined importantly improving incentive incompatible incomplete
    indicated inducing inevitably inhabited inherent initiate injuring inserted insertion inspiration inspire inspiring
    installed installment instance instead instrumentation intellectually intense intention interchangeable interest
    interface internet interpret interpreted interpreting interrupted intervening interventions intimacy intimidated
    intro introduces introduction inventing investigating invites ion irrelevant is issues items job joins journeys js
    junction keeping keyword kinds labeled landed landing languages laps lastly lasts latter launches layers leagues
    lengthy leveled life lingering linguistic literacy literal literally live lives loaded loading local located
    location long loosely magical magically mailing mainly maintain maintained maintenance make manageable mandated
    manifold manpower manual manuals marketing matchmaking mathematical mathematics maths matter matured maturity
    meaningless meantime measures mechanical meet memorable mentioning meta method milestones missing mixing mobility
    modeled modeling modelling modify modifying moment montage moreover mostly motions motives mounted moved movement
    munitions mutually narratives necessities need needed needs neglected nevertheless noting object obligatory
    observation obsolete obstacles obtain obvious occasional occupying ofc offs often onboard once one opposing optional
    or organised organisms organize organized organizing other outcomes outdated outpost outreach outside outward
    overwhelmingly pages part participant particles passed passion pathway penetration perceive performance performing
    performs periodic personal persuasive pertaining phase phases physics pipelines place plumbing pools popped portals
    portrayal portrayed position posted postpone postwar precisely predetermined preferred premise preschool
    presentation presenting preserved prevalent primarily primary principles prioritize priority proactive problems
    procedures produces production productivity products program programmed programmes programming projecting prolonged
    promoted promotions propelled properly properties proven provides providing publication published publishing pulled
    purely purposely pursuant pursuit pushed qualification qualifications qualify qualifying qualitative quo railways
    ranged ranking rather reached reactions reactive realize rear reasoning reboot recognizing recommend recommending
    recreate recruits recurring refer regain regarded regions registered regularly reins reinstated relationship
    relevant remembering removable remove removed removing reorganization repeat repeating replay replicate
    representation represented representing reproduction reproductive reputation reserved resistant resolved resolving
    respect responding restart resume retreated retrieval returning reviewed rewarded rhythmic rigorous roam roaming
    robotic roles route routinely rules running rushed safer safety said satisfaction scene schedule scheduling schools
    sciences scripted scripts seamless seconds section seem seeming segments selection selective self semantic semantics
    semester separated separating service services serving settings setup sex sexually sh should showed shown simple
    single slated solely solos somewhere sounded sounding sp spacing spawn special specialize specification specified
    spell spontaneous spontaneously sporting stages staging stalled stamina standardized steaming steps stereotypes
    stimulated stimulating stored straightforward strapped structural structure struggling stuck stuff stunt subjective
    submerged subscribe substrate success successful supplementary supporting suppose supposed survived sustain system
    systematically tables tactical targeting tasked teammates techniques tedious terminated territories territory tested
    thereby thoroughly threads thriving time timed timetable together tool towards track tracks train trajectory
    transactions transformations transition transitions transported transports traveling travelled trenches trips
    trucking types typical typing ubiquitous unable under understands undertake underwent unfold units unpublished
    unrelated unresolved until unused update uplifting upload uploading urgent urgently usually utilization various
    varying ventured verb verbs verify versus videos viewpoint viewpoints virtual volumes voluntarily volunteered vote w
    wasnt waste wat waterways weapon websites welcome wellbeing went whereby wiki willingly wordpress workplace
    workshops wrote wt ww yet
  "-1.0": >-
    aa ab abandon abandoned abandoning able aboard abolished abroad absorbed abstract ac acceptance accidents accounting
    accustomed acknowledge acknowledged acquired added addictive addition additions additive administered admiration
    adolescence advance advertise aesthetics af affected affecting affinity aftermath against aggregate agreeing ahead
    ai aiming aims albeit alive allotted allow allowed allowing also altering alternate although ambient ambush among
    amounted amp amplitude amusement analog analogous analogue analogy analyse analytical analyze anc animation
    answering anticipation anytime apart applies applying apprenticeship approaches appropriate aquatic arbitrary
    architecture archived arent arguably argue arose aroused arranged arrivals arriving art article artificially
    artillery artistic aside aspiration assaulting assemble assembled assembly assertion assessed assessments assist
    assorted assume assumption atleast attack attained attend attention attitude attitudes attracting attribution audio
    authored auto automated automation autonomous available avoided award awarding aware awareness awhile ay backward
    backwards bake balances basketball baskets bathrooms bb bc been behave behaved behind beliefs benefits beside
    between bi bicycle bike biology bits bk blasted blasting blasts blog bloggers blogs blooming blowing boarded
    boarding boards boasting bombs bonuses book books bore bored bounced brains braking branches break breaking breaks
    breed breeding bridge broadcasting broken brows browser btw builder bundle bundles bursts cabins camp cannot
    capacity captured carefully carrying cascade casualties cavalry celebrate certification certifications chamber
    change character characteristic characterization chasing chess choose chores chronic chronological cinematic
    circulating claim clarified classroom cleared clearly clicking clinically clothes clothing code coincide coincided
    collaborate collected collide collision combustion comes comfortable commercially committing common communications
    communities community comparatively completed complexes compliance complicated comply compound comprehend comprises
    comprising concentrating concentrations concerted conclude concludes concluding conclusions configuration confined
    confinement conflicting confronting connectivity conserve considerably consideration considering considers consisted
    console consolidation constant constantly constituent consuming contemplating contemporary contention contest
    contested context contexts contingency contingent continual continuously contribute contributes contributions
    conversely converted conveyor cooperate cooperative coordinating cords corps correct correcting correction
    correlation correspondents count counter counterparts counters coupling crates credentials crossover cultivating
    curves custom cycles d damage damaged danger daring database dates dealing debuted decide decision declaring
    dedicate defeated defeating defence defences defended defending defenses definition degraded delay delayed delaying
    demo demographics depict depiction depth description deserved designated designation desires desktop destinations
    destroyed destroying detachment details determination dev developments device df diffusion digestion digestive
    disappear discarded discharged discipline disciplined disclosed discover discovers discs dismissing dispatched
    disperse displays disposition disrupted distinct distinctions distinguished distract distracted ditch dive
    diversified diversion diversity dives dividing diving diy do documenting documents doggy doin dormant dose doubled
    doubling downloaded drill drilled drive drives drove due e each earning ease easy echoed eclectic ecology ecosystems
    edit editor educators ef effected efficacy eg electrode electrodes electronics element eliminate embark emerge
    employing en enacted encoded encoding encompasses encouraging endeavour energies enforced engineered engines
    enriched enrollment enters enthusiast enthusiasts epic equality equally equations erotic escalating escalation
    escorted established establishment establishments etc evaluate evaluation evaluations everyday everywhere evidenced
    exactly exam examination example examples exams excavation excellency excited excludes exclusively execution
    exhibitions exhibits existential exits exp expectancy expects experimented expired explains explanation exploitation
    exploiting explorer explorers explores explosives exposing expressions expressly extensions extent fabrication facts
    factual faculties failing familiarity far farther fascinated fascinating fashioned feel feeling festivities fiction
    fields fighting fights figured figures files finalized finally finds firing firstly fit float floated fluent flung
    focused following foreign formally formative formatting forthcoming forum forums forwards fragmented fragments
    frames frontline fuels furniture gadgets gamers gases gathered gears generalized generate gif given gone grader
    gradual graduated grammar granted graphic graphical grenades grouping guidelines habit habitat habits haired halted
    handled happened happens harder harness hauling hazardous heading held helpful higher highschool hit hitting hoc
    homemade hooked hopping horses hurting hyper hypothesis ignition illustrates illustrations images imagination
    immature immediately imminent impact impacts impetus implying importing imports improve improves improvised impulse
    impulses incident incidents incoming increased increasing incurred indirect indirectly induced indulge inevitable
    inform information informed infrastructure inhabit initiative initiatives inject injected injure inlet inputs
    inspired inspires installation installations installing instantly instructed instruments insufficient int intellect
    intellectual intelligent intensity intentional interchange interpersonal interpretation interrupting intimate
    intuitive invalid invaluable invent inventory investigated invitations invoke invoked ions isolation issuance item
    iv java jointly journey justification justified justifying kan kb kindergarten kinetic knowing laboratories
    laboratory lacking lan land landings lapse laptops lasted latex layer layered layout lazy learners leaving
    legitimacy length lengths lesson letting lifestyle limitation linear links list listed lists literary literate lived
    lively load loads locality locate locating locomotives lodging logged logical login loot machinery malicious
    manipulating maps marginal marginalized matched matches materials mating matters meanwhile measured measuring
    mechanism memory mental mentality mentally menus merely merits migrated milestone mindset minutes misleading
    misplaced misunderstanding misuse mixer mixture model modes modification molecular molecules motive mounting mounts
    movements movies multimedia multiple multiplied muscle muscles music myspace namely natural nautical navigation
    needing new next nominal nonetheless normally notable notably noted noteworthy notions noun novelty nowadays
    obligated obligation obligations obtaining obviously occupation occurrence offline ones onto onwards opening
    operates operation opponents opportunity ops optimized options oral ordnance organise organism organizational
    organizers ot otherwise outcome outdoors outgoing outlet outlets outputs outstanding outta overcoming overlooked
    overview page pair pairing particle parties partly parts pass passages passionate passionately patrols paused
    payload pc pcs peaked penned performances performed perks permitted personalities personality perspectives pertinent
    pervasive pf pipeline pipes pivotal pk planner plans platform platforms players playlist plaza plug plugs point
    poised poking pool popularity populations port portable portfolio portfolios portion portray ports positioned
    positioning possible potentially pov pr precaution preceded preceding predictable predictive preface prefer
    preferable preservation preserve presumably prevailed previous principally problematic procedural produced
    profession professionally profiling programmers prohibited promising promotion prompted proof propagation
    proportional proposed pros proves provided provoke provoked provoking purported pv q question quickly races racing
    range ranging rank rapidly rarely rating rationale rc reaching reacted reaction read readily reading real reality
    realty reap rebuild rec recalling receiving recipes reclaim recognize recognizes recommendation reconnaissance
    reconsider recorded recovering recruited reddit reduction redundancy referenced referencing referred refine reg
    regard regards region regional registering registration regulated regulations rehabilitation rehearsal rehearsals
    rein reinforced reiterated related relations relaxation relaxing released releasing reliability relieve remained
    remaining remember removes rep replying reported repository representations represents reproduce requested require
    research researched researching reset residing resolve responds responsibility restore result results resumes retake
    retreat return returned review revision rewrite rid ridden rigging risk risked risking robots role rolled rooms
    rounds routed rugged ruining runs satisfy saved saves say saying scheduled sci scored seeing seemingly selected
    sending sentence seo sequential set sets sexes sexual shape shapes sharing shell shells shifted shooters shooting
    shootings shoots short shots shows si signal signals significant similarities simulate simulator since singles
    situation skilled slots slower slowly so socially societal socio software solid solo solution sometimes somewhat
    space spaces spanning spat spec specialised specialization specialized spells spent spiritually sporadic spreading
    sql squads stack stacking staffing standards start starters stat stated stationary stations statistics stats status
    steamed steamer step stereotype still stint stood stopping stops stories storyline strengthen strengthening
    strengthens structures stunts style submarines subscribed substantially succeed succeeded succeeds such sudden
    suddenly suffered suffice sufficient sufficiently suggested suggestion summarized supplies support supports surfaced
    surfaces swim swimming switching synthetic tabs tag tagged taking talents talking targeted teamed tech technicians
    technique tendencies tense terrain terrestrial textbook themed theories theory thermal thesis thinking thorough
    thrown thru thrust til timer titled toilets totaling tournament tours tow toward tracking tract trains traits trans
    transformation transformed transient transmitting traumatic travel travelling travels trending tried triggering
    trivial true truly try tubes tutorial tutorials two tying ultimate unanimously unavailable unchanged undergo
    underwater unfit unfolding unification unified unintended uniquely unit unity unlike unsafe up upbringing upcoming
    upon uptake urging useless utility vacancies validated validity vanished var varieties vehicles venues vigorously
    visiting visual visually vocabulary volunteering voted voting war wastes watching wc weaving webpage website
    welcomed welcomes welcoming wh when which wholesome wholly widely wielding wikipedia willingness workforce works
    worlds worthy wow wp wrecking writes writings written wwii xii xp years
  "-0.75": >-
    above absence absorption academia academic academics acc acceleration accept acceptable accepted accepting access
    accession accident acclaim account accumulation accurately aching acid acids acknowledgement acknowledges
    acknowledging acquainted acquisition acronym across acts acute addressed adequately adhere adhesive adjacent
    adjoining adjunct admissions admittedly admitting adore adulthood advantageous adversity advert advertisement
    advertisers advertising advice advisory affect again age agenda agendas ages aggressively aiding air airs align
    allied allies allocated allocation almost along alot aloud amateur ambiguous ambition ambitions ambitious amusing
    analysed anecdotes animal animals anomaly ans anterior anticipate ao ap apex apparel apparent appealed appearances
    appointments appreciation approached appropriately apr archaeological argues argument arise armour arrangement
    arrive arrived artificial asia asserting assertions assets assistance assuming assumptions atoms attacked attacks
    attempts attendance attended attendees attire attract attractive attracts attributable audience audiences auxiliary
    avenues avoidance avoiding awaited awarded away babes backyard balance barriers barring based basket bathroom battle
    because beginnings begun beings belongings belongs below beta beware beyond bicycles bio biographical biomedical bit
    bl blending blends blew blogger blown bn boat bodied bomb bonding boosted bot bounce bouncing bout boxes br bragging
    brain breathe breathing breeds bridges briefing briefs brigades bring broad broadcast broadcasts broadly brochure bs
    bu bulk bundled burdens burst bursting burying by cabinets calculate calendar calendars camps can cannons cant
    capacities carriage carriages carving casing casualty catalyst catastrophe catastrophic catching cause caused
    caution cb cba cc cd celebration celebrations cells certain ch chained challenged changed changes channels
    characterised characters chased chassis cheats chem chemicals cherished chicks childhood chloride choice choo
    choosing chose circling circulated cis cite cited cl claiming classic cleanup clearing clicks clients climate clinch
    closed clubhouse coaching cod codes coefficient coherent coil coils col collaborated collect collecting collectively
    college collegiate collusion colo columns com comeback comfy commemorate commended commenting commission commissions
    commits commonplace communal commuting companion companions compartment compilation complexity complication comprise
    con conceded conceive conceived concentration concerns concurrent conductors conducts conference confidence
    conflicts conform confusion connector consciously consecutive consistent consoles consolidate constrained constraint
    constraints consume consumed contact contacting contagious containment contains contend contentious contracted
    contribution conversations conversion cooked cooking coordinate copied coping copying cord corrective correspondence
    correspondent costly couch countered counting countryside coverage covert credible credits criterion critically
    crowded crowds cruising css cultivate cultured cultures curve cv dance danced dancing data databases date days db
    deadline deadlines dealings dealt debate debris decides decisive decorating dedication deeper default defeats defend
    defense defensive deferred define definitive degrading delays deliberate demands demos denotes depart departmental
    dependence deposited deserves designate designs desire desks despite desserts destroys deterrent detrimental
    developer diagram dictated did didn didnt difference differential differentiated differing difficult difficulties
    difficulty digging dining dinners diploma dire directed directions directory disadvantage disadvantages
    disappearance disastrous disc discard discharge discourage discriminate discusses dishes disks dismantled dismiss
    disobedience displaced disposal dispose disqualified disruptive dissolution distance distances distant distinguish
    distinguishing distraction distractions distributing division divisional docking doi domain dominated doping dos
    dosage dot double downstream draft drafts drag dramas dramatic drawer drawing dropped dropping dt duty dvds
    dwellings eco ecommerce ecosystem edited editorial effect ego ejected electronically eliminated elimination emailed
    embraced embracing eminent emission emissions emotional emotions emphasizes emphasizing empirical employed encompass
    encore encouragement endemic endure enemies engagement engine enhances enlist enlisted ensured ensuring entered
    entitled entrance entrusted environmentally equation equity equivalent error es esa especially esteemed etiquette
    evacuation evolution evolve exact examined excite exclude excluded exec executed executing exemplary exhaust
    exhausted exhibited exit expansion expansions expectations expeditions expelled experimental experimentation
    experiments expire expires explanations exploded exploding exploited explosions exports expose exposed exposes
    express expression extremely f facility factions factor fail fails failure fairs fantasies farming fastest fauna
    feat featured feedback feels felt fest festivals ffs fiasco fight file filled films filtered financially finder
    finishes fire firearms firepower fires fits fittings fixes fixtures flexible floats flooring flourishing fluid
    fluids flux foes foo footage football force forces forgets forgetting forging forgot forgotten formulation four
    fourth fractions fragment frame framework frameworks free freshmen friendly friendship frying fuel fueled
    fulfillment full function furnished furnishings fuse futile future gain gains garment gas gender genders generation
    generational geo geometric get getaway girls git giving glowing going golf got graceful graders gratification
    groundbreaking group groups gt guiding hampered handing happening hard hardcore hardly harmful harming hassle hauled
    hb hc headed health heartfelt heat heating help helped helping helps here heroic hidden hierarchy hijacked hired
    hiring hockey home homepage honored hooks hoop hop hosted hour housed housing html http hunted hunting hurry hurt
    hype ic ict identified identities identity ideological ideology idk ignored illustrated image imaginary imaginative
    imf impacted implementation implements implicated import imported imposed impress impressive improvements
    inaccessible inaccurate inappropriate inbox incidence incidental inconsistent incorporate incorrect incur
    indefinitely independence independent indexed indicate indicating indicators indispensable induce ineffective
    ineligible inflated influences influencing info innate inner input insights inspirational install instructions
    instrument instrumental intends intentions inter intercepted intercourse interesting interfering interior interiors
    interpretations interpreter interruption intersection intersections intervals intestinal intrusion invariably
    invented investigate investigative invitation invite invited io isa isnt isolated issuing iteration ix javascript
    jogging joint joints judged jumped junk justify karate keyboard keywords kids killed kills kits ku labeling labelled
    labels laptop last late launcher league legitimately liabilities liability lifestyles liking limitations lineage
    link listen listened listener listens listing listings literature locomotive lodged logically logistics longevity
    lore lunches lunchtime lurking machines made magazines mailed makes manipulated manner map marked marking martial
    mastering mastery match material materially meals mean means measurable measure meets membership mention mentioned
    menu merchandise merge merged merging merit messing met metric metrics midi migrate migration military minecraft
    mined mining minor minors minus minute missiles mission mistake mistakenly misunderstood mobilization mock mocked
    models moderately molecule momentum morale morphology mount move multiply mundane muscular mw n narrowed narrowly
    native navigate nearby nearing nearly necessity neural newcomers nodes nonstop notwithstanding novel now nr numerous
    nutshell nw o obliged observations observed oc occupancy occupies oceans off offense offerings ok omission oneself
    onset onward oops openings operative operatives opinions opposed optimize opting organisation organising organs
    orgasm oriented originality originate originated originating origins our outlined outlining output over overall
    overhead overlap overlapping overly overseas overtake ow oxidation pacing packed packing paddle pads panels paper
    papers paperwork parcels partial partition partnering party passes patience pb pd penetrate perfectly period
    perseverance personalized personnel phenomena phenomenon picked picking pickup pictures piled piling pioneering pipe
    piping plan plasma platoon player playground plugged plugin plus po points politically ponies popular portal
    portions portrays posed possesses possibilities potent powered powerful precautions precise precision precursor
    predators predicted predicting predominantly preferably preference preferring pregnancies prematurely premiered
    premises prescribe preserves press presume presumed pretend pretending prevented preventing prevents primaries
    primitive principle privileges prizes procedure proceedings processed product professions profiles profitability
    programmer progressive projection projections prominent promotional prompts proofs propaganda proper property
    proponents prose prospective protected protection protocol protocols prototype proud provide provision provisional
    provisions provocative prowess psa pts public publications pumped pursuits push pushing puzzles qualities quick quit
    r race raced radiation radios raider railroad railroads rails railway random randomized randomly ranges rankings
    ranks rant rapid rare rational ratios reach reactor reactors reader readers ready realise realizes realm reborn
    rebound rebounds rebuilding rebuilt recap receive receives receptive receptor recess recharge recognise recognition
    recommendations reconstructed recording recordings recover recovered reduced reducing references refers refining
    refrain regained regiment register regression reinforce reinforcements relatable relation relaxed release relevance
    reliable relieved relocate relocated relocation reluctance relying remembered remembers reminder remnants removal
    renders renovated renovation renting reopened repeats replaces replacing reps request requests rescuing resided
    residences residential resides resistance respects respiratory respond respondents response responses rest
    restaurants rested restored restoring restricted restriction restrictions restrictive restructuring resurgence
    retain retaliation rethink retrieved returns reveals reverse reversed revert revise revisit revive ribbon ride
    ridicule rifles rig risks rn robotics rolling romance romantic ropes round roundup routing rule run saddle safe
    safest sample sanctioned sat satisfied save saving scaling scarce scattered scenario scoring scrapped screens se
    search seat second sectional securities see seeks seemed segment selecting selects sell selling sells selves semi
    semiconductor send sends sensation sense sent sentences separation serve served serves setback settling sexuality
    shaping shifts shootout shortcomings shortcut shortened shorter shortly shot shower showers shuttle signaling
    simpler simplified simplistic simulations skipped skipping slang slid slot slug smoothly soc soccer social sold
    solutions solved solves solving somehow spa spacecraft spans sparked speakers specially specialty species
    specifications spectator speculative spelling spiritual split splitting spot spread sprung squared ss standing
    standout starring startled static stationed stationery statistic statistical statistically stayed staying stays
    steam stem stereo stick sticking stimulate stocking storage story streamed strength strive striving stronger
    struggle struggled studios stumbled styles subdivision subjected subscribers subscriptions successes successive
    sucked suction suffering suggest suggesting suited suites summaries sunk supervising suppressed surf surface
    surpassed surreal surround surrounded surrounding survey surveyed survive survives survivors sw swung symbolic
    synopsis syntax table tack tackled tae tagging taken takeoff takes talent targets taxable teammate technician
    telling tentative terminology terms tertiary test testing tests textbooks texted texting textual tf thai thanks
    theater theatre theatrical themselves then therapeutic thereof third this thoughtful thread throwing timeless
    timeline tips tiring took topical torso tossed tossing total touring tourism towed toxic toys tr tracing tracker
    trades traffic trailing trails trainer trainers transaction transferred transferring transform transforms transit
    transitional transmit treats treaty trials tricks triggered triggers troop troops trouble troubles trucks tub
    tunnels turn typo ua ul umm unauthorized unclear uncomfortable undergoing undergraduate understandable underwear
    unfamiliar unfinished uniting unknown unmanned unnecessarily unprecedented unpredictable unreliable unsuccessful
    unwanted updated updating upgraded uploaded urged used username utilities v vacations vaccination value values
    valves variable variance variant varied varies varsity vehicle verification video viewing views vigorous violated
    violating violation viruses visited visualization vitro vivo vocal volume volunteer votes walked want wanted wanting
    wants wardrobe warning warranted wars watched waves we weakened wearing weights wheeled whenever whereabouts wherein
    wherever whoops wi wifi windows winning wiped wired wireless wires wiring withstand witnessed wo wore wrestling writ
    writer writers ws yards yielded yielding yourselves zoning
  "-0.5": >-
    abs absolutely absorb abundant aca academies accelerate accelerating accelerator accepts accessibility accidentally
    acclaimed accommodation accordance according accountable accounts accuracy accurate acquire acquires acquisitions ad
    addiction adds adequate adjective adjusted adjusting adjustment admired admission admit admits adolescent adrenaline
    advances advertised advertisements advertiser advise advocated affairs affects affiliated affiliation affirmative
    aforementioned aft ageing agents aggression agile ago agreed aim airing ajax ak alerted alerts alienated aligned
    alliances alloy alpha alter alternative alternatives amended amidst ammunition amongst ample amplified anal analytic
    anatomy anchored anime answer answers anthology anticipating anymore anything anyway apache api apocalyptic app
    appeal appearance appendix appliance appliances applicants appreciate appreciated apprehended approximately apps
    apron archipelago area arena arithmetic armed armor arms arrange arrangements arranging arrives arrows artifact
    artifacts asap aspirations assault assert assistant assistants associates athletes atmosphere atomic attends
    attributed audition auditions aura authentic authoritative authorized automotive autonomy aux averages averaging
    avoid awaiting awake awards awesome ba background backing baked baking ball ballistic balls bands bargaining barrier
    base bases bashing batch bathing baths bathtub battalion batteries battery battlefield bbq bd beat bedrooms begins
    belief benches beneath bf bias biased bibliography bilingual bin binary binding binge bins biodiversity birth bis
    bisexual bitcoin biz blades blend blended blm blooded blow blueprint bo boats boilers bois bom bonded boobs booked
    booking bookings booklet boosting boot booty boundaries bows box boxed bracket brake brakes branch breadth breakdown
    breaker breakout breathes breaths bred breeder brewing broke brokerage brushes budding budgets bug bugs buildings
    bunk burden burn burned burning business businesses busted butt buying bye cabin cables cache cafes cafeteria cages
    calculating calculation calculus calling calls came campaigned campaigning camped camping cancelling candidacy canoe
    canonical canvas capsule capsules caption captivity capture captures capturing care cargo caring cars cartridges
    carts cassette casting caught cbi cds celebrated cell centralized centrally centric chain charge charged chart
    cheaper cheat check checked checking cheers child childcare children choices chooses chopping chops chord
    choreography chronicles circumstance cities citing civilization civilizations claims clashes classy clean cleaned
    cleaner cleaners cleaning clearance clearer client clinging club clue cluster clusters cohort collaborators
    colleagues collection colleges colorful column combination combo comedy comforting comin command commands
    commemoration comment commerce commercial commissioned commissioning committee committees commodities commons
    commute comp comparable compare compared comparing compensated compensation competent competitor competitors
    compiling complained complaining complains composite compressor compute concentrated concern conditioned conditions
    conferred confirm congestion congratulations conquer conquest consequences conservatory consistency consortium
    conspiracy constituencies constituents consulted consumption container containers continent continuum contract
    contracting contraction contractual contributor convened convention conversation conversions convinced cookies coop
    coordinates copy core corrected corrections correctness corridor corridors corrosion cortex costing cottages could
    couldnt counseling counselling counterpart couples covered coveted crashed crashing crate crawl creature credited
    crews critical critique crossing crowd crucial crude crushing cuddle cues culinary cups curator curiosity customized
    cutting cvs cw cyber cybersecurity cylinders dab daily dangers dangling dashboard dashing day daycare debated debut
    decay decimal declare decor decoration deep defeat defends defensively definite definitely defunct defy degradation
    delivering delivers demand demanded demanding demolished demonstrations denied denote densely departing departures
    dependency depending depends depicted depicts depleted depths derive deserve desk destined destiny destroy detection
    detectors devastating developers deviation dialog diapers dictionary died dies differed differently diffuse dilemma
    dinner dioxide disable disaster disasters disconnect discourse discovered discredit discrepancy dismissal dispersed
    disposable dispute disrupt dissatisfaction dissertation dissolve dissolved distinctive distracting distributed
    distribution distributions disturbing diverse divide divided dlc dock docks docs dodging domains dominance dopamine
    dorsal doses dossier downloads downside dp drafted dragged dragging drama dramatically drastically dreaded dream
    dreaming dresses dressing drifting drinking driver drivers drop dub dues dug duly dumbest dungeon dungeons dunk
    duplicate dwell eagerly earn earns earth eating eb economic economics economies economy edible editors educated
    educator ee effects elected electoral electrical electromagnetic electron electrons embarrassing emergency emphasize
    employ employs empowered empowerment emptied emulate enchanted enclosure ending endings endless endlessly
    endorsement ends enemy enforcement enforcing engineer enhance enthusiasm entire entirety entrants entrepreneurial
    entropy envelopes episodes equals equilibrium era erected errands escalate escorts esp esteem et eta ethernet eu eur
    europe european evacuate even evenings evenly ever every everything everytime evidence evidently exceeded excel
    exceptionally excerpt excerpts excessive excessively exchange exchanging exclusive excused executions exempt
    exemption exemptions exhaustion exotic expands expecting expedition expense experiment expert expiration exploit
    exponential exponentially exporter exposure exterior extinction extracting extraordinarily extreme ey fab faction
    factory fairly faithfully fake faking fallout false fascination fashionable fast fasting fatalities fb fc federation
    feed fell fella fencing festival fetish ff fi fiercely filed filing film fired firefox first fitted flaming flashed
    flattering flavored flavors fleeing fleets fling flirt floors flowed flushed fo focus footprint forced forcibly
    forcing fore forget formerly formulas fortnite fraction freeing freelance freshman friendships frontier frontiers
    frustrating ft fur furnace furry fusion futures futuristic fx gadget galleries garbage garments gauge genetically
    genome geological geology gets gf gift gifts gigs girlfriend girlfriends gives glued go goal goes goods gotcha gotta
    gotten gp gpa grabbing graduating granting grassroots greedy greeted grenade grinding grooming ground grounded
    growing gta gu guarding guessed gun gymnastics handheld handler handles hang hanging happen happiness hardest
    hardware harm harms harvesting hasty haul head headphones healthy hearing heats heavier hectares heightened her hero
    hiatus highly highways hiking hind hire hires historic historically histories history hits honoring honoured
    horizons hormones horse horsepower housekeeper houses ht human humanities humiliating humour hurts hybrid hyped ia
    icing id ideal identifies idle ids ignite ignore ignoring iii il illiterate imaginable imagining imbalance immensely
    immune impartial impending implanted implications imply improved improvement impulsive inadvertently incentives
    incidentally incorrectly increase incredibly ind indicates indication indicative indicator individual individuals
    induction industries industry inefficient infancy infect infested inflict inflicted influence influenced influx
    informing infused inhibition injections innovation innovative inquiry insignificant inspect instinct instincts
    institutes insulated insurgency integrating integration intercept interfere international internationally internship
    interrupt interval intervene intervened intervention intimidating intriguing intuition invading invasion invasive
    invention inventions inverse investigates investigations investing inward ir islands iso ist japanese jihad
    journalism journalistic journals jp judging jump jumping jumps just k ka keep kept key keyboards kickoff killing kin
    kind kissing kitchen kitchens knitting knots know known ko lab labor lag laid lakes lame landmarks lands landscapes
    lanes lang lap lasers latency leading leads lease leases least leave left legal legendary legends legislation legs
    lethal letters liable liaison liberation libraries library licensed lieu lifetime lift lifted lifting lifts liga
    lights likes limbs linguistics liquid liquidity liquids listeners livelihood lobby locals logging logic logs
    loneliness lonely loop loops losing loud louder loudly loves lt magic mail mails main mainland mains mainstream
    maintains majors malfunction malls mammals managed managing mandates mane manifest manipulate manipulation manners
    manufacturing many mare marital marketplace mass masturbating matching matchup maximum meaning meanings measurement
    medal medals meddling mediation mediator medically mediocre medium melodies member memories menace mentor mentoring
    metaphor meters methane mid midst mileage miles minimizing misinformation missed mistakes mix mixes mk mma mod
    modern modifications modified mods modulation molten money month more mortality motor motors movie multi musically
    musicians muster mutual mv mvp myth mythical myths na naked narrated narration nato naval navigating nb ncaa nec
    negotiation neighborhoods nesting net network networking networks neuroscience newer nightclub node nominate
    nominated normal nostalgia not note notes noticeably noticing notifications notified novels np npr ns nt nuisance
    numbered numbers nurture nv objected observe occupy offensive official olympic olympics oncology ons open opened
    opens opinion opioid oppressive optimal orbits orchestra orderly organ organization organizer os ou outbreaks outfit
    outfits outline outpatient outsourcing outspoken ovarian overcome overrated override overs oversight overwhelmed
    oxygen pack package packaged packages packaging packet packets pageant painful painfully pairs panel pants paperback
    parcel parental parenting partisan partner partners partnerships passage pasta pasture pathetic pathological
    patterns pause pdf peacefully pending penetrating percent percentage percentages peripheral permission permits
    persona perspective persuasion pets ph photos php physique piano pictured piece pile piles pinpoint pins pitched
    plank planners plausible playbook plea pleas pleasing plunge plunged plural pods pointed pointers pointing pokemon
    policy politely political polo pond pony poop por porn possessing possessions postponed precipitation predicament
    predict predicts prefers preseason presents pressing pretended pretends prevail prevailing prevalence prevent
    prevention preventive preview previews prior privileged probes proclaimed professional professionalism professionals
    profile profitable programme proliferation prolific prominently promised promo prompt promptly prone pronouns
    proportion proportions proposals props prospect prospects protecting protections protective proudly proximity pst
    psych psychologists puberty publicity pull pulling punitive pushes put quality quarterly que queries questions quits
    quitting quoted quoting racer radioactive rallies rally ratings ratio rea reaches readable reads realities really
    reasonably reasons rebirth received receiver recently receptors reclaimed recollection recommends record recourse
    recovery rectangular recycling redeemed redevelopment reduce reductions referring regiments registers regular
    regulate regulating regulation regulatory rejected relapse relax relay reliably relied rely remain remarkable
    remarks reminders reminding remotely renamed rendering renewed repair repairs replaced replication reply repost
    reprinted requesting resale rescued researcher resembling reservation reserves reservoirs reside residual resilience
    resilient resisting resolutions resort respectful respectfully respecting responded responsible rests retail
    retained retains retrieve retro revealed revealing reviewing rhythm ribbons rifle right rightly rip ripping risky
    road roads roadway roasted roasting robot roi roll room rooting rope roughly rowing rt rushing sailed sale samples
    says sb scale scaled scales scarcity scented scientifically scientists scissors scouting scrap scraps screened
    screenplay screenshot screenshots script scrolling scuba sd sea seam seams searched searches searching seas seasonal
    seasoning seated seating sec sector sectors secure secured security seeking seems seen segregation seldom select
    sensations sensual separates sequencing serious seriously server servers servicing settled several sexism sexist
    shallow shaped share shared shattering shifting shipment ships shitting shooter shopping shorts shotgun shovel
    showdown signalling similarity simplicity simulation sincere sing singled sinks sipping sit sitting sixth sized
    skating skeletal sketches skip slammed slash slide slides sliding slow slowed slowing slows smart smarter smiling
    snapped socioeconomic socket solace solids solve some somethin sometime songs soon sooo sophisticated sort sorted
    sorts sounds sow spam span spanish spanking spark specialties specs speed spend spending splash splits spoil spoiler
    spoils spoken spring squad sr stables stacked stacks staffed stage stale stance standard starts startup startups
    statement statewide station statutory stay steadily steel steering stems stepping stimulus stocked stomach storing
    strait streaming streams strengths stressing stretched strides striking strongly students studio sturdy styling
    submarine subordinate subscriber subscription subset substantial substituted substitution suffer suggestions suite
    summer super superiority supervise supervision supplied supply supplying supportive supposedly surely surfing
    surgical surveying surveys susceptible suspense sustainability sustainable suv swam swapping swimsuit swinging
    switched sword swords symbolism symmetry symposium sync synthesis systematic tab tackling tags take tales talk
    talked talks tam tanks tape taped tapes team teams teased teaser teasing temperate tempo tended tendency tension
    tensions term terminals terminate termination testosterone tex text than the theaters theatres their them theorem
    therapy there thinkers thinks though threat threats threw thrive throw tied tier till tired today too toss totally
    tough toured toxicity toy traces traction trading tradition traditionally traditions trafficking trailers tram
    transfer transmitted transmitter trapped trapping traps traverse trek trench trend trends tribes trigger trip
    tripped troublesome troubling tt tu tube turnaround turned turnout turnover turnovers turns tutor tweeting ty um
    unaffected uncommon underlying underneath underrated understatement undo undoubtedly unequal unesco unexpected
    unexpectedly unite universal universally unix unleashed unofficial unspecified unstable unsuccessfully unusually
    updates upfront upgrade upheld upwards urge urges url user users vacancy vaccinated vaccine vaccines vaginal vague
    validation valuable valve variability variants variation variations vectors vegetables velocity ventilation venture
    verified version very vessels vested victories vie vietnam view viewed violate violations violence violent violently
    viral virus visibility visible visit visits vista void volatile volatility vols voluntary vr wa waist waiver walking
    walks wandering warmed warming water waterproof weaker weave weekly weighted weld western wet whack whatever wheels
    whole widespread wild wildcats wildlife window wiping wire wit witch withdrew wolfe won word words world worth
    wounded wreck wtf www xbox you yourself youtube
  "0.5": >-
    abbey abc aberdeen aboriginal abortion abused accent accents acquitted activist administration administrators adopt
    adopted advent adviser advisor advisors affectionate affidavit afraid africa aggravated agrees ahhh aint airplane
    airways aisle alas alaska albion alcoholism aleppo alexa algorithm ali aliens alike all allegiance alligator ally
    alps altar alto aluminium amazingly amish amnesty ana analysts ancestor ancestors anchors anger angie angle angles
    angular annals anonymously ante antenna antibiotic antiquity anxiety apology appetite applaud apple apprentice
    approving approximation arabian arbitration arbor archaeologists arctic arenas arizona array arrest arson assam
    assassinated assassins assholes assure atrocities au audacity audi audible auditor auschwitz author authoritarian
    authors autistic ava avalanche avengers avenue avid awakening awful aye azerbaijan backbone bacon baden badger badly
    bali ban banjo bankrupt bans baptized barb barbarians barca bare barr barrow bat batsman battered bay bazaar beards
    bearing bearings beats beau beautifully bedrock beetle begs behalf ben benchmark bengal benign bernstein bestseller
    bethesda betrayed bigotry bihar billing bing bingo biomass birds biscuits bites biting bjp blaze blazer bleach bleak
    bleed blessed blessings blindly blitz block blockade bloodshed bloody blossom bluff blunt blur blurred blurry
    boardwalk boil bold bombers bond bonds bone bones boone boots booze border borne borough borrow bosses botanical
    bottom bottoms bounty bourne boxer boy boyd bp bracelets braces bradley brazilian brennan brethren breweries brewery
    bribe bricks brightest britain british broadband broadcaster broadcasters bronx browning browns brushed brute bubble
    bubbles bud buddhist buffet bullock bum bungalow burlington burmese burnley bust buyer buzzer buzzing cab cabbage
    calais caldwell cali calif california caller calm calories camel camels camera cameroon cams cannabis canon cans cap
    carla carlo carnegie carroll carrot cash cass catalonia caucasian cavaliers cavs ceiling celtic cemetery censor
    ceremony chaired chalk chan chanting charcoal charger chariot charming chase cheese chemist cheng cherries cheshire
    chest chilly china chlorine chocolate choking cholera chrysler chubby chuck chung church churches cider cigarettes
    cincinnati citrus civil ck clad classmate classmates clerk clever clocks clones closer clouds clowns cm cn coarse
    coast coastal coaster coasts coated cocaine cock cocks cocktail collapses collateral colombia colombian columbia
    comet comforts commander commanders commissioners communist communists company compassionate complement composer
    composers compromising comrades concert condemned condemning conditional condo condolences condom condoms confuse
    conglomerate congregations consent conservative constitution consular consulate consultancy contemporaries contra
    contradict contrary convicted cop copper cosmetics cost costa councils counterfeit coupe courier courthouse
    courtroom cove covers covid cowards cowboy cows cox coyotes cpr crab cracked cracking cramps crank crap craving
    cravings creditors creep creepy cries criminals crimson crosses crotch crowdfunding cruel crumble crumbs crusade
    crust cry cryptocurrency crystals ct cultivated cunning curtains custody cute cyclone damp dancer dans darcy
    dartmouth daughter daylight dayton dc deaf dealer dealers dearest debit debt debts deceased decline defects defiance
    dei delusion dementia democratic dems denial denominations deputies deputy despicable despise devoid dh dhabi dharma
    dia diagnosed diagnostic diagonal dialect diaspora dick diet digs directive director directors disappointed
    disapproval discontinued discreet disgrace disgraceful disguised disgust dishonest dishwasher dislike disliked
    disney disorder disorders distortion distress distributor distrust disturb ditto diva divisive djs doctoral dole
    dollars dominion donated donating donkey doorstep doubt doubtful doubting doubts douche dover doyle dozen dresser
    dripping drone dryer ducks dui durant durham earnings eater ebola eccentric echoes ed edgar eff eh el elephant
    eleven elites elk empress englishman enormous enquiry enraged enrich entrepreneurs enzymes equitable esque essence
    estate estates estimate estimation estrogen eternity eureka euro euros eve examiner extortion extremism extremist
    faces faggot fallen fanbase fandom fares fascism favorable favourable favoured favourites fax fda feared feast fee
    feminine fetal few figs filler filmmaker finalists fined fines finite firm flag flakes flashlight flats flattened
    flaws flies flood flop floral flute flyer foam fooling foolish footed ford forged forgiven formidable forty fossil
    foundry fowler foxes fr frankfurt frankly frantic fraternity fraud freeze freezes fresno fret freud fridays friend
    fright frightened frog fuck fuckin fuller fumble fund funeral fungi funk funky gale gang gangs gasoline gates gay
    gazette gdp geese genera generals generously germans germany gg ghetto gibraltar glaciers glamour glands gmail
    goalie goalkeeper goblin gong gonzalez good goodwill gorgeous gosh gossip governments gracious grains gram gran
    grandson grants greatest greece greeks greenwood grief grieve grieving grinder grip grit grown gs guard guards guilt
    gulf gunners gut guy ha hahaha hai hail hallmark hammered hamster hand handsome handwritten hanged hanna happiest
    harassed harassment hardened hare harrington harsh hart hash hate hath haunt haunting headaches headset hearings
    hears heartbeat heartbreak hearty heavenly heidi heights heinrich helicopters helpless hemingway hemp herbal herbs
    heroine herpes hers hey hicks highland highlighting highlights hill hinge hinges hinted hip hipster hitter hk
    holders hollow holmes homage homelessness homestead homo homosexual honolulu hoodie hoover hope hopeless hopes horn
    horns horrific hose hosts hotel hudson hue humid humidity humiliation humility hundred hunt hunter husbands hydra
    hysteria iced idf idiots ignorant illegally illinois illumination illusions immense imperfect imprisonment incapable
    inch inches india indian indians indications indicted indies indonesia indonesian infinity inflation informant
    infrared infringement inhibitors injunction insanely inscribed insecurities insider instagram insure insured
    interrogation intolerance iowa ipo ironic irvine isabella isil italy jackpot jai jailed jam janeiro jars jaw jc
    jeans jenkins jersey jerseys jock jolly joyful ju judicial judiciary jungle juniors junkie kabul karachi kart kat
    katz keen keeper keepers kentucky kerry ketchup keystone kgb khan kickstarter kidding kidnapped killer kindly kirk
    kisses kitten kitty knocking knows korea kosovo kristen kristin kurdish labrador lad laden lafayette lahore lam lamp
    landslide latch latinos lau laughed lawful lawsuits lbs le leak leaks ledge leftists legalization legalized leggings
    legions lego leipzig lettuce levy liam libertarian libya licking lied lies lightly lima limb limit limitless limo
    lined liquor lisbon lite litre litter little lizard llc lm loaf loans loch locking lol lookin looks lordship lotus
    lousy lovely low lowly ls ltd lte luck lucky luna lungs lyrical mack macmillan madrid magician magnet magnificent
    maine malaysia malaysian malice malignant mammoth manifesto mankind mann manor manufacturers manuscripts marble
    marching marijuana marker markers marketers marshall marvellous marxism masculine mashed masked masks massacre mast
    master masterpiece mater maui maxim maxwell maybe mc mcbride mccann mccarthy me med median medications medicinal
    mediterranean meh mein melancholy membrane memorandum mermaid metallic meteor meteorological metro metropolis
    metropolitan mhz michigan microscope midget midlands midtown migrant milan milf militant millions mina ministerial
    minority miraculous mirage mirror miss misses missionary missouri mitsubishi mitt mixtape mlb mn modem modi mojo mom
    moms mon mona monastery moor morphine morse moss motorists mouth mp mph ms msm mt municipality mustard mutation mute
    mx myanmar mysteries nairobi names nan nano naples narrator narrow narrower nat nation nausea nay nazi nazis
    needless needy negatives nemesis nephew nephews nerd netherlands newton nexus ni nice nicest nickname nicotine niece
    nightmare nights nighttime nil nine ninth nip nipples nm nobel nod none noodle nor norm northwestern norwich notch
    nottingham nov november nra nrl nsfw nudity numerical nursery nurses nursing nyc oasis ob oblivion octopus offender
    officer officials ohio oils oklahoma olson om operator operators optical optics optimism orchard ours outraged
    outskirts oversees overweight owes pac painters pakistan palette pamela pamphlet pancakes panda panic panther
    parallels paranoia paranoid parasite pardon parks parkway parry passenger passport passports pastoral patents
    patients patrol patronage pavilion payday payments peabody pearl peat pedigree peeled peg pencil penthouse peoples
    perth peruvian pervert pests peterson petty pharmaceutical pharmaceuticals phd philippine phosphate pickle piercing
    pigeons piggy pigs pike pill pillow pilots pin pinterest pisses piston pitt plainly pledged plum plumber png
    poisoned poker polarized polished polymer poorly popcorn populous porch pores pork porous portland porto portuguese
    postage pot potter powell powerhouse ppp practitioner prague pray preach predator premiership prescribed presidency
    presidential pretoria pretty price prima primal princess principal privately privy professors profoundly prominence
    promise pronounced propose prosperity protector protest protesting provider providers province psi psychiatry
    psychopath punjab punk punt puppy pussy puts quarantine quarry quietly quirky ra racist racists radial radiant
    radiator radicals raft rag rahul raid raided rain rainforest rainy raj rampage randall ranger rap rats rays rebate
    rebellion recession recital red redskins reed reefs reelection reeves referendum refinery reflections refund refuses
    regulators reid reminds remix repay reporters resurrection retire retires revenues revered revolutions rex rice
    riddle righteousness riot riots rise risen rite rockies romania ros rough rowe rss rubber ruby rugby ruled rumble
    rumour rupture rv sacks sad sahara sailor sake salesman saline salisbury sally salon salt salts salvation sanchez
    sands sandwich santos satellite saturday saturdays savages sbs scalp scam scandals scanner scanning scare
    schizophrenia scotland scots scouts screw screwing scrolls scrub seed seeds seeker seekers seizing semen semitism
    senegal sensor sept september serenity serie servant servants settlement settlers settles seventeen shakes shanghai
    shares shear sheep sherman shi shine shines shits shoe shoppers shores shoulder shouts shut shuts shy siberian sick
    sidewalks silence silent silently sims sincerely sinclair singapore sir sis sister sixteenth skinny skirt skull skye
    slab slander slapping slave slayer sleek sleeper sleeps sleepy sleeve slippery slipping slogan slogans sloppy
    slovakia slut sm smackdown smartphone smh smiley sms smug snack snail snakes soap sock socks soda soft solitude sony
    soul soundtrack soup southwest southwestern spacex spade spain spaniards sparkle spartan spectacle spectral
    spectroscopy sperm spices spies spill spiral spirit sponsor sponsors spotting sprinkle squeezing sta stabbed stadium
    stagnant stake stanford starve steaks steal steph steroid stitches stockholm stole stony stout strangers strict
    strikers stump stung suarez subpoena suburb successor sue sunderland sung superior supermarket supermarkets
    supervisor supper sur surfer surpass suspicious sutton suzuki swallow swarm sweaty sweetie swore sworn syllable
    sympathy syracuse syria tad tai tailored talkin tang tanya tapped tapping tariffs tasty tax taxation taxis
    telecommunications telegraph temperament temptation tender tennessee tent tenth terrible terror thanksgiving thick
    thicker thickness thinker thompson thou thoughts thousands tightened timber ting tiny tits tj toast toaster toll
    tomato tombs tones tonnes top tops tor torch tore torrent tortured township trademark trademarks traitor
    transcription treacherous treason tree triangle trilogy trimmed trojan trooper tropical truman trumps tsunami tuck
    tuning turkish turret turtle twisting twists twitch twitter tx tyranny uber ucla ulster ultra unattractive
    unbelievable uncanny unconditional underworld undocumented unilateral unionist unjust unlawful unlocked uno unseen
    unto untold upsets upton usa usc usda uss utah utopia vale valentine van vandalism vanguard vanity vantage vegan
    vending venetian ventura vibe vibes vicious victims victorious viking vikings village vine vip visions vitamin voice
    voiced vouchers wacky wake wall wallace wanderers warden warns wash washes watering watershed watt weakest weather
    weddings weeds wei weighs welp weston whales wharf wheeler whistles white who whom wide widened wikileaks wildly
    wiley wiltshire wine wines wing winger wingers wish wishes witches wolves woman wong woo worse worship worshipped
    worst wraps wwe xiv yacht yah yang yay yeast yell yep yogurt yong yoo yu yugoslavia yummy yuri z zealand zhang zoe
    zombie
  "0.75": >-
    abby abe abolition abuse abuses abusive accusations acne activists actor actress akbar akron al ala alabama albany
    albuquerque ale alex alien allegation allen alumni ambulance amc ames amir ancestry anders anderson andreas ang
    angela angeles angry anita ankara ann annoyed anonymous antibiotics antibody antitrust anxious apartheid ape apes
    apollo applause arabic arch aristotle arkansas armenia arrogance arsenal arteries artery arthritis ashamed asphalt
    aspirin assassin asthma astronaut asylum athens atkins atlantis atm attic auburn aurora aussie austen australian
    austria authority autism avatar ave avery avon aw axel backdrop baghdad bahamas bail bale baltic bananas bang banker
    barcelona barge bark barking barkley barred barton bates bats beacon bear bears beatrice bedside bee bees beetles
    belgian belgium belgrade beloved bender beneficiaries benevolent berkshire berry betray betting bidders biggest
    billion billions bitch bite bitter bitterness blackberry blackpool blackwell bland blankets bleeding bless
    blockbuster blossoms blouse blush blvd bombay bong bonnet boo borrowers bosnia bottled bottles bournemouth bowler
    brace brad branded braun brazil breast breastfeeding breeze bridal brides briggs brighter brightness brittle
    broccoli brother brown bruce bruised bruno brussels bryant buenos bulgarian bull bulldogs bullies bullpen burns
    burrows butcher byrne cage calcium calcutta calorie cam cambridge canada canadian canary candle canterbury canton
    cape capita caps captain caravan carbs caretaker caribbean carmen carolina carpenter cartel cas casa cassidy cast
    catfish cbc cbs ceilings celebrities celebrity celestial celsius celtics centre ceramic cervical chant charities
    charms chateau chatham cheapest cheeky cheerful cheltenham chen cherish chester chestnut cheyenne chicken chile
    chips chopper chow chuckle churchill cia cigars citizen claire clap clapping clark classics claudia claws clay
    clayton clerks cleveland clippers clown clyde coach coat coats cobra cola colin collar collier cologne colonists
    comb commissioner commodore communion compassion compel conceal concussion condemn conditioner confederate
    congenital congo connecticut conservatism conservatives contestant contour contradiction contradictory cooper
    corinthians corporation corporations corvette costco cotton cougar council councillors cover cow coward coworker
    coyote cpi cranes crater crazy creeping crib crisp croatia croatian cruelty cruise crush crying crypto cuff cult
    cumberland cunningham cunts curtain cushion cutler czech czechoslovakia dads daisy dar dared darling darn dart
    darwin daughters deceive deceived deepest deer defendant del delhi dell delta democrat democrats dent dentists
    derbyshire descendant descendants despair desperation detective dew dialysis diameter diaz dicks dictatorship dirty
    disappoint discontent disguise disgusting disneyland disrespect disrespectful distressed dividend dividends divinity
    dizzy dna doctorate don donaldson donate donut donuts dortmund douglas dozens dre dread dreadful drip drummer dublin
    duffy dusk dust dutch dwarf dwayne dyed dyes ebay economists edge edged edinburgh edmund eerie eli elle ellison
    embassy emblem enamel encrypted england engraving enlarged entertainer envoy enzyme epa ernest espresso ethanol
    ethel eugene everett evicted eviction evil executive exeter extremists fabulous face faint fairfield fairy famine
    fan fanny fans farce fathers fcc fears feather federal feeder fender feng ferdinand fertilizer fide fielding fierce
    fiesta fig fiji filth filthy fin finale finer fingers fingertips fir firms fishermen fitzgerald flags flee flickr
    floods flora florence florida flour fluorescent fog foley folly fond font fooled foot footwear forearm foreclosure
    forgive forgiveness fortunate fox fracture fragrance franchise fray freak freaky french friday friedrich frozen
    fucker fucks fulham fulton fungus furious fury gall gallon gao gap garcia garrison gays gee geez genealogy generous
    geneva genus gerrard ghost giggles giraffe glacier glamorous glance gland glass glasses glazed glee glimpse globe
    glove gm goddess goggles golden goldfish gop governed government govt graffiti graft grammy grams grandchildren
    granddaughter grapes gras grasses grave graveyard greenland greenwich grill grilled grimm grips grizzly grossly
    grows grudge gruesome gst guardian guess guinea guitarist gupta guru hague hah haha hall halls halt handful
    handicapped handshake hangover hannibal hanover haram harlem harp harrison harshly harvard hates hating hatred hay
    headache headquartered headquarters heartbroken heartless hearts heathrow heaviest hee heed heels heh helena
    helicopter helium hell hella hemisphere hen henderson herb hereditary hernandez hideous him hiv hive hmmm hodge holy
    hometown homicide homosexuals honda hood hoping horrendous horrified hospitals housewife housewives howe huang hubby
    hug hugged hugs hum hume humiliated hump hungry husband hustle hyde hypocritical hysterical iceberg iceland
    immigrant impeachment imperial inc incense incumbent infamous initials ink innocence innocent insane insanity
    inscriptions insect insiders insomnia inspector insulted insurers interviewer intimidation investor investors ipa
    irs islanders isle istanbul italia italian italians itch jackass jackets jae jane jang jarvis javier jax je jealousy
    jeb jedi jen jennifer jennings jensen jessica jessie jewellery jewelry jewels jj jockey joe johannesburg johnston
    joker judges jug jules jun jung junior justices kang kapoor kathleen kathryn kathy kaufman kenneth kensington kenya
    kerr kg kicker kidd kidneys killings kim kindle kingdom kirby kiwi klein knocks kobe kong lads lai lakers lamar
    lance langley lanka lao lara larson larvae latin latino latitude latte lauderdale lauren lawson lawsuit lcd leader
    leaflets leans leaves legislators legit lemonade lena lending lends lest liar libel liberals libyan lick lieutenant
    lil lim limbo limestone lincolnshire lion lions lithuania liver liverpool loan lockdown locks lodge logan loki
    lottery louisville lowers lowest lows ludicrous luis lure luxury lyon lyrics mace macedonia mad madam madras maga
    magistrates magnus mai makeup maldives male malik manager managerial managers mansfield manslaughter manufactures
    march mariners mars marta marvel marvin marxist mascot mask mastermind mata mattress maverick maya mcgregor mega
    membranes memorial mend merchants messenger meth mexican mexicans mgm miami midnight mil miley milk miller million
    mine mines ming miniature minions miscarriage missionaries mister misty mitochondrial mj ml mockery moist moisture
    mold monkey monkeys monopoly monstrous montana monumental morales morrow mortar mortgages mosaic mosques mosul
    motherhood mothers motorola motto msnbc mtv muddy muffin muir mumbai munich mural murder murders murphy murray
    mutiny nagging nails naomi nas nasdaq nashville nassau naughty ndp nebraska neck necklace needles negativity
    negligence neighbor neighbors neighbours neon nepal neptune nerve nerves nervous ness newborn ngo ngos nicaragua
    night nightmares nikon ninety nirvana nissan noble nominee norris northern northwest notoriously nsa nsw nun
    nutrition nxt nz oakland oats obamacare obese obscure obsession occult oem ohhh olds omaha onion onions opera
    ornament ornamental ortiz oscar oslo oswald ottoman outlaw outset outsider overdose owl owned ozone packers pains
    pajamas pakistani palestine panama pandora panthers papua paralyzed paramount parenthood parliamentary parody pas
    pascal passions pastry patel patriot patrons payment payne peaches pediatric peel pelvic pendant pennies perennial
    perfection perish perjury perpendicular persia pest pesticides petals petersburg petite pew phantom pharmacist
    pharmacy phi philippines philosophers photoshop picasso pickles pig pilgrim pimp pinch pinky pint pioneer piss
    pistons pitcher pity pixel plaid plain plaintiffs plentiful plush podium poets poison poland police polishing pops
    porter possessed potomac pounds ppl pradesh praise praying precious prelude prem premiere president presidents
    prices princesses principals prism prisoner prof professor prohibition promoters pronunciation prophets proprietor
    prosper prosperous protesters proverbs psychiatrist puerto pune puppet purchaser purdue purity putnam puzzle quake
    quartet quartz queer qui quid radar radically raf rainbow rainfall rains ramen ramos rao rape raped rat rave rbi
    reaper rebel referees refugee refusal reggae registrar reigning relics repent republicans resemblance resin retailer
    retailers revolver rhino rhodes rib ribs riches rico ring ripple rites rivals rivera riverside robbed robbins roc
    rocker rocky rogue rom ron ronaldo rooney rosen roth rotor rotten rouge rowan royale rpm rub rubbed rudy rug ruins
    ruler rumored rumours rupees rush rutgers ryan sacred saga sakura sal salem sandals sarcasm saskatchewan savior
    sawyer sayin scandal scandalous scares scooter scotia scottish scrambled scriptures seal seals seize seminary sen
    senate seniors sentencing serbia sergei sergio seventeenth sha shades shading shake shaking shame shampoo sharma
    shield shore shoreline shove showtime shrimp shrinking shrug shutter siblings sickening sidewalk signature
    signatures silhouette sin singers sire siren sisters sitcom sixty skater skeptical skepticism skin skins slams
    slaughtered slaves slew slim slippers slovenia sly smack smallest smelly snake snatched sniff snowy snyder sober
    sodium sofia son sophie southeastern soy spears specializes spikes spoke sponge sprint spur spy spying squeeze squid
    sri stab staffordshire stained stalin stalker stamped stares starved stash steele stevens stew stigma stock
    stockings stockton storm storms strawberry stripe stripper stylist subsidies successors sudan sued sullivan summons
    sundays sunlight superficial superhero superiors superman supernatural superstar superstars supervisors supplier
    suppliers supporter supreme surgeries survivor sushi suspects suspend suspicion suspicions sussex swansea sway sweat
    sweater sweden sweeter sweetheart sweetness sweets swiss switzerland sympathetic symphony taco tacoma tacos tailor
    taipei takeover talbot tamil tanning tao tap taper taps tat tate taxes taxi tear tears teaspoon teenager telecom
    telegram telephone telescope tempest temples tens tents terminator terrific terrified testified texas thc theyre
    thine thinkin thousand threaten throats thug thumbs thunder ticking tides tighten tile tilt tilted titanium toddler
    tomas tomb ton tonic towers trader trafford traitors transplant tremendous triangular trio tristan trivia troll
    trolls troy trustees trusts tuition tumor tumors tune turk twin twist typhoon ultraviolet umpire unbelievably unborn
    unconstitutional united unlucky upset urinary uruguay vancouver vascular veg vendors venice vera verdict vibration
    vicky victorian viktor vineyards virginia virtue vocalist vodka vomit vomiting voyager vp wage waitress wallet
    wallets warsaw warwick washed washington watches waterloo wavelength wax weaver wedding weirdo werewolf werner
    westbrook westminster whale whatsapp wheelchair whim whisky whisper whistle whites whores widows wigan wimbledon
    wind winery winged winnie wondering wrestler wrist wrists xavier xiii xvi yikes york yorker yorkshire youngest yum
    zambia zara zipper
  "1.0": >-
    abdullah abu accuse accuses ace aces acrylic admiral advises afghan african africans airbus aj alcoholic alec algae
    allegations alleges allison alonso alvarez amazon ambassador amelia amsterdam anarchist anarchy andersen angelina
    anguish anna anne antagonist antarctic anthony antibodies antique antiques anton ants arabia arabs archer asbestos
    ash ashes ashley ashton assad assange astronomers astronomical atheism atheist atheists atop auckland austin
    australia authorities autograph autopsy avant badass bahrain baird baker balcony baldwin banana bangladesh bangs
    bank bankers banks baptism barber barbie barnes barnett bartender bayern baylor beard bearded becker beech belfast
    believers bell bells bennett benton berg bernard bet beth bets bey bianca bidder biden bird birmingham bizarre
    blackburn blackmail blaine blake blink blood bmw bob boeing bolivia bon boomer boris boss bottle boulevard boycott
    boyle bradford brady brands brass bray brewer brick brightly brighton brisbane brits brody broncos brooklyn brooks
    browne bruins brunette brunswick bubba buchanan buck budapest bulldog bulls bully bumper bumps burnett busch butch
    butter butterfly cactus cairo calf calmly cameron candy cannes canopy capital capitalist captains cara carbohydrates
    cardiff carlson carson cary casino casinos cassie cathedral catholicism cedar central cents cereal chants chapel
    chaplain chapman charitable charleston cheeks chef chelsea chevron chiefs chilean chili chin chip choi cholesterol
    christ cigar civic cleanse clemson cliffs climbers clinic clinicians clinton clive cloak clumsy coastline coco
    coffin cohen coke colleen colony colorado colossal colt columbus comedians commandments commentary commentators
    compass compton conan concord confess confession congregation congressman connie conor conscience constable
    constance consul convergence convict convicts conway cops cora corn cornish corona coronary corruption cosmos
    coughing councillor cousin cousins cowboys cradle crane crappy cream creed cringe crippling crispy crocodile crook
    crore crowley crumbling crusaders cruz cub cuba cucumber cunt cursed cutie dad dan dane danielle danish dante
    davidson debbie dec decree deem defamation defendants deficiency delaware delicate della demons demonstrators
    denmark denver deny denying deposed derrick detectives dewey diabetic dickson diego dillon dino dip dipped dips
    disturbed dj dodd dogma dome donations doncaster dong donors duke dundee dye dyke earthquakes eastwood economist
    ecuador eisenhower elders elf eliza ellie embarrass emerald emery emma ensign enslaved erie estonia ethan etsy evans
    evelyn everest evergreen everybody evils eyebrows eyes eyesight fairies faith falsely fang farmers farrell fascist
    fascists fatty faulkner faux favored favors fearful feathers fedex fernandez ferris feud fever filipino finely
    finest finger flagship flap fletcher flynn fodder forehead fortunes foster foundation fractures frail france freakin
    freaks freezer fridge fritz fuckers fungal galactic galaxies gamble gardener garland garlic garner garrett garry
    gemma genesis genius gentlemen georgia georgian gigantic gilded glasgow gloss glossy goat goats goddard goodies
    goodness goose gore gospel gothic govern grande grape graphite gravy grayson grease greasy greats greek green greens
    greenville groove grotesque growers grumpy guardians guinness gujarat gum hal hallelujah hamburg hamilton handbag
    hannah hansen hara harden harding harley harris hassan haters hathaway hawk hawkins hayden hayley hayward haze heath
    heather heck heel heller henrik hepatitis herald heresy hermione herrera herring higgins hillside hinduism hindus
    hitchcock hitler holland homeowners homophobic homosexuality honduras hooded hooker hopkins hopper horizon horrible
    horrors horton hospice hospital hostage houghton houston howell htc huawei hungary hunger huntington hurley
    hurricane hush hussain hussein hypocrisy hyun ian iggy igor ike immoral indianapolis indigo infant ingram inmate
    insulin insurer inverness ireland irish isaiah isis islam islamic itchy jack jacks jacques jakarta jan jar jaws jean
    jeanne jelly jenny jewel jo jonas josephine joyous jupiter jurors juventus kale kangaroo kanye kara karl katrina
    keller kelsey kenyan kerala kfc khalid kidney knicks knuckles kolkata kun kuwait lac lace lady lagos lana lancaster
    landlords lantern largest larry las latina laurent lawless lawrence lea leaders leaf leafy lecturer lee leeds lemons
    lend lenny leonardo leukemia liars liberal liberalism lid lighthouse lily lime lin lincoln linen liu lock london
    lopez lord louise lowry luca ludwig luiz lunatic lux luxembourg lymphoma lyric ma macau macbeth madness magnesium
    maguire maharashtra maher maiden majestic malaria malawi mali malibu malta mania manila manny mantle manu manuel
    manufacturer mao marrow martian mas masters mat mats mayo mayoral mazda mccain mcconnell mckenzie meadow measles
    megan mellow melody memphis mexico mich michele midwife migraine milford millennial millennials mills milo
    minneapolis minnesota miracles misfortune mississippi mist mla mob mole mommy monterey monument moore moose morgan
    morocco mortal mortgage mosque mosquitoes mourinho mps mr mueller mug murderers murderous muse muslim muslims
    mutations myriad mystic nail napoleon nasal natal nationals nationwide needle negligent neighbour nero nervously
    nests netanyahu newark newfoundland newport nhs nichols nicholson nickel nicknamed nicolas nigeria nigerian nigga
    nigger nike nonprofit nope norma north northampton norway norwegian nose notre nova nut nypd oak obama obituary oily
    oldest olsen ontario opaque opium orchid originals orion orlando orphan orphans osama ottawa otto ounce ounces
    outrageous outsiders owens owners ownership owns painter pal palace pale palestinians pam panorama pap paradise
    parisian parliament pasadena patton pax pbs peach pear pearce peas pedestal peek peep penelope pens pension pepe
    pepper peppers perch perez perry persian philosopher phoenix photographer physician pier pilgrimage pineapple
    pinnacle piper piracy plague plato plymouth pneumonia poet poisonous pol pole poles policemen polish porcelain pound
    poverty powerless praises pratt prayed prayer prayers preached premier prescott presenter presiding prestigious
    preston prick pronounce prophecy proposes prosecutor prostate protestors psychic purple purse putin pyramids
    queensland quentin rapist rapists raptors ravens reds referee refrigerator reich reilly reindeer rejects relatives
    renal renault republican residue restless rev revelation revelations revolt rey rhine ricardo rich ridge righteous
    riley rises robbery roland roma romanian romero roofs roses rossi rosy roy royalties rubio rum russ rutherford
    ruthless rwanda ryder sac sacramento saliva salvador sanctuary sanders sane sanskrit santiago saturn scarf scholars
    scientology scott scratch sears seattle secretary sect seller sellers semitic sentinel serbian serpent shabby shade
    shaken shakespeare shaky shalt sharia sharif sharp shawn shea sheer shelby sheridan sheriff sherwood shes shining
    shire shitty shrine shrink shrugged siemens silk simpsons sinai sip sirens sixties skies skincare skinner skipper
    skulls skyline skype slapped slightest slime slit smoker smokers snatch snowden socialism sole solemn somalia sonny
    sons sophia sorrow south southampton southeast southern sovereign sparkling spiders spinner spit spitting
    springfield stain stains stamp stamps stanton staples star starbucks stars starving staten statesman statues steak
    stein stellar stephens stephenson steven stoke stray sudanese sugar sugars sunday superintendent supporters surgeons
    surrey suspect swearing sweeney sweetest swell symptoms syndrome taboo taj taliban tan tanzania tatum tau taxpayer
    taxpayers teddy tehran tel tenders tesco testimony texans thames thieves thin thinner thirsty thirteenth thomson
    throat thugs thyroid tibet tick ticks tide tiger tigers tightening tights tin tipped tipping titanic titans tobacco
    tongues topless tornado torres tower trey tribune tripoli trustee tuberculosis tucker tulsa tumour tuna turkey turks
    twins twisted tyre tyson ugly unreal uptown urine usd vain valencia valerie vaughn vega vegas vegetarian vendor
    vengeance verge veto vhs vice vienna vigilant villains vineyard vintage visionary vogue voucher vows vpn wager
    waiter wakefield wal wales walkers walsh wanda washer watermelon watford webb webcam weirdest weiss wells welsh
    wembley wenger wheat whiskey whispered whispers whitney whore wicked widow wig wilder wilkinson willard winds
    windshield windsor wishing withhold witnesses wizards wonder wonderful woodward wool worcester wreath wright yankee
    yates yellow yin ying yuan zach zelda zhou zinc zionist zodiac zoom
  "1.25": >-
    abnormalities accused adolf adrian adultery affluent ahmad alberta alejandro alexandra alexis alfred alfredo alice
    alison alma amanda amy anaheim andrea andy angel anglican angrily ankle annie announcer ant antarctica anthem
    anybody anyone arches ariel armenian arrogant arthur artist aston atlanta audrey augusta aunt australians babylon
    bailey bald baltimore bamboo barack barbara barker barlow baroque barrett basil bastard bastards bastion baton
    baxter becky bedford beige beirut believer bella belle beneficiary benghazi berger biblical birch birthplace
    blackhawks blackout blair blanket blasphemy blinded blindness bloc blues bodyguard bonnie boogie boulder bourbon
    bowen bracelet bran brandon bret brewers bribes bride bridget brink bristol brook brothers bruises bryce buckley
    buddha buffalo burglar burr burt bush butler butterflies cadillac campbell canadians canberra canucks capitalists
    capitals capitol carl carlisle carlos carolyn carver catherine ceos chad chamberlain champagne chandler chanel
    charity charles cheddar cher cherry chevrolet chicago chief chilli chimney chloe christian cinderella citadel clarke
    clarkson claude claus claw cloudy cocky cocoa coconut colbert collins connolly conrad constantinople contradictions
    copenhagen coral corbyn cornerstone cornwall coroner corrupt cory costello covenant coventry crack cracker crackers
    cracks craig crawford crest cromwell crown crowned crowns crucified crystal cullen cummings curse dakota dallas
    damascus dame dana dani dare daredevil darius davies davis daytona debra decentralized declines dehydration deity
    deli demi demon demonic denim denise denomination dentist derek detroit devil diabetes diagnosis diamond diamonds
    diana dildo diocese dion dirk disdain dixon doctors doll dollar donation donor donovan dorset dove draper drew
    drought duchess duet dumpster dunham dyer eagle earl earthquake easton eddie eddy eden edison edith edwards edwin
    egypt elder elderly eldest elon elves embargo emerson emily eminem emmanuel emmy empire encryption engraved epilepsy
    erica erin ernst everyone eyebrow ezra facial famed farmer fed feds fern fiance fiat fingerprint finn fitz flea
    flint fool fools forrest forster founder founders francesco frankenstein frankie frenchman fringe fudge gala galaxy
    gallagher gangster garfield gaza gentleman geoff georgetown gerard ghana gibson gill gilmore gin glenn gloom gloomy
    glucose gluten goa god godfather godfrey gods goldberg goodnight gordon gorilla gov gown grandparents grange granger
    grant gray greene greg gregg grey griffin grim grimes gritty groves guatemala gucci guineas gunman gus gutter hale
    halifax hallucinations hamas hampton hans harriet harry hartford hastings hateful havana hawks heaven heavens hebrew
    hector heirs henri herbert hes hewitt hilary hillary hilton hindu hodges homeless homer homophobia honorary hooper
    hostages hugh humble hungarian hurricanes hutchinson hypocrite idol imperative impoverished inventor ipswich iran
    irving isabel islamist israel itv ivory ivy jacksonville jasmine jason jay jd jealous jeez jefferson jenna jenner
    jeopardy jess jesse jew jews jill jin joaquin johnson jojo jones jong jonny jordan joyce jr judge julien kaiser
    kardashian kemp kendrick kevin kimberly kite knob knox kraft kremlin krishna kurt kyle kylie kyrie lacey lambert
    landlord lash latvia laura lays leicester lemon lenders lenin leon leone les lesions levin liberia lilly linda lipid
    lips lisa liv lloyd lmfao locke lockheed logo lola louisiana lsu luc lucia lynch madagascar madame madison magnum
    malt mamma man manchester manitoba manning mans mansion maple marcel marco margarita marin maroon marsh mart marty
    martyr mash massachusetts mayer mcdonalds mclaughlin mecca medicaid medicare medina meg melanie melon melvin mer
    mercer merchant meridian merlin mick middleton midland mighty mikey mill millennium ministries ministry miracle
    modest moe monks monroe moody mormon mosquito moth mother motherfucker mrs mums musk mustache nadal nancy nanny
    napoli narendra naruto nash natasha nbc neal necks ned neymar nfc niagara nicki nielsen niger nightingale nina
    nipple nixon noah nobles noir nos noses novak numb nurse oaks oblivious obscene observatory odds olivier oman optic
    ordained orioles ornaments orphanage otter oversized owen owls owner oz pa pagan paisley palaces palate palestinian
    pals pancreatic paralysis parishes parsons patriots paycheck pea peasant pedophile penguin penn pennsylvania penny
    pensions pep perfume persecuted persecution peyton physicians pigeon pigment pilgrims pillars pirate pissed
    pittsburgh plaintiff plantations plaque plaster playboy politician politicians polly ponder poor poorer porsche
    prescriptions prime promoter prosecutors prussia puck puff pupil quebec quinn rags raleigh rand rangers ransom
    rappers rash rattle ray reddish reformation refuse reggie reliance ren rene renee rents republic rhode rhys richmond
    ridley riff ripe rob robert roberts robes robinson roche rockstar rodgers rodriguez rome romney ronald roof rooftop
    roosevelt rose rosie royce rubin rufus russell sabbath sabrina sachs saddam sage salaries salary samantha samoa
    sandra sandstone satanic scarlett schmidt schneider scorpion scout scratched scratching sculptor scum scumbag
    seahawks sean secular seizure seizures senator senators serum sesame seth sg shack shadow shah sham shameful
    shameless shannon shareholder shareholders shark sharks sheffield sheldon sheppard shin shri sid silva silver sinful
    singh sinister sioux siri skinned slate smear smoky snp solicitor solicitors somali songwriter sonia sox spinach
    spokesman spokesperson spurs squirrels st stafford stamford starch stare staring stark steelers stefan stevenson
    steward stewart stoned sturgeon sun sunglasses sunni sunny sunshine surgeon susan suzanne swear sweating swollen
    sydney synagogue synod syrian tainted tampa tango tanner tara tasmania tattooed tendon terrace thief thirst thorn
    thorne thrift thrones thumb tibetan timmy tina tinker tito tobago tofu tom tommy toni tories tottenham toyota tracy
    travis treasurer treasury trillion trout trump tudor twilight uganda ukip umbrella upscale usher vance vanessa vase
    vein venom vermont veronica vic victoria vincent vinci virgin virgins voicemail voodoo vow wade wagner waltz ward
    warren watchers wealthy weeping weir welch wellington wes westwood whispering whitehall wil wilde willis willow
    windy wings winston witness wrath yale yankees yosemite zeal zebra zimbabwe zion zurich
  "1.5": >-
    abbas abigail achilles adidas afro ahmed aidan aires alan alba alexander algeria alicia allah allan almighty almonds
    alvin andre andrews angelo angels ankles antoine antonio apostles arab archie argentina argentine ari aria arlington
    armstrong arnold aspen astros attorney attorneys auntie austrian bach barley baroness barren batman bauer beak
    beatles beaumont beck benjamin bentley bernie beyonce bieber bills biopsy bitterly black blind bloomberg boomers
    booth bordeaux boston bourgeois brand brat brett brit brittany brock burgess burgundy burton businessman businessmen
    byron byzantine cairns calvin camden camille caramel carly casey castro catholic cecil cena cesar chargers charlie
    cheek cheney chevy christianity christians cindy clare cliff clifford clifton clint clover coca coleman colombo
    colonel colts comedian commentator complexion condemnation connor contempt convent corey cork coronation
    cosmopolitan countess crackdown crease crescent cristiano crooked crows cuban cubs cuomo cursing curtis cynthia
    cyrus dale dalton daly damon daniel daniels dark darker davey dee devils devout dexter diane dickinson dime disciple
    disciples doctor dodgers dolly dominican dorothy dow dubai duff duncan dupont dustin dusty eagles ebony
    ecclesiastical edmonton edward elaine ellis elm elsa emirates emory emperor epstein erik ernie ethiopia exodus eye
    eyed eyewitness fairfax falcons fallon fargo father fay ferguson ferrari fingerprints fischer fisher flanders fleece
    fleming flores foreman fortune francisco franco francs fraser freddy gabe gabrielle gail galloway gardner gavin gaze
    geelong gemini geoffrey gerald giant gina giovanni glare glen glitter gloucester goldman gomez goodman gotham
    governors grand granite graves griffith groom gwen haley hammond hardy hayes haynes hazel helen henry hercules
    hippie hobart hoffman holiness holt honey howard hulk humphrey hymn hypertension hyundai ibrahim idols imam imprint
    incest inscription iranian israeli israelis jacob jaime jake jamaica jamal james jamie janice jeffrey jeremy jerome
    jewish jfk jimmy joanna joey jon jonathan jose joshua juan judah judaism judith julie juliet julio jumbo jury kate
    katherine katie katy kelly kendall kennedy kenny killers kris kumar lankan laurence lavender lavish lawmakers lawyer
    lawyers leah lebanon lebron ledger lender lent leo leonard leslie lew lex lexington lexus lg liberty limp lindsay
    lindsey lip livingston logos lookout lori lotion lou louie louisa lowe lowell lump lush lydia lynn lyons mackay
    mackenzie mafia magistrate maize majesty mal malone mama mango manly mantra mar marc maria marianne marie marina
    marion mark marquis marriott martinez martini marx masonry maurice maynard mayors mcdonald mcgraw mcguire mckay
    mclaren mclean mcmahon mcqueen mead melbourne mercedes mercury mercy meyer meyers miguel milwaukee mint mistress
    mitch molly monaco monk monsieur monte monty moran moroccan morris morrison morton multitude natalie nate nathaniel
    negro neil neville newcastle newman nick nicky nico nicola nicole nobility nolan nora nothin notorious nuns nuts
    oatmeal oilers olga olivia ollie omar orthodox pablo paddy paige palmer paris parish parker parrot paterson pats paw
    peasants peck peggy pence penguins philadelphia philip pierce pines pink pious pirates pledges pm policeman pollen
    populist presbyterian prescription presided prophet providence puppets pyramid qatar quincy rachel rae rafael raja
    ralph ramirez randolph randy rapper raven raymond reagan rector regal reign reuters reyes richer rick ricky roach
    robber roberto rochester rodney rodrigo roger ronnie rooster rosemary rosenberg rowland rulers rupert ruth rye
    saints samsung sandy sanford santo sapphire sarah sasha saudi saunders savannah scar scars schwartz scot scotch
    scratches scripture sebastian sermon sermons shadows shane shaun shaw sheila shook sighs simone simpson sins sinus
    sky socialist socialists soprano spence spider spike spruce squire statue stephen stirling stones strauss striped
    stripes sublime sunrise suns sunset swan swelling sykes sylvia syrup tallest tammy tart tattoos taylor teller temple
    tenor tequila tesla testament testify theodore theological thomas thor thornton throne tim timothy todd tony toronto
    tracey trenton trevor trinidad tunisia turner twain tyrone ultrasound vader vampires veil veins velvet venus verizon
    vernon verses vicar victor vile villain vince viola virgil von walker wally walmart walton wang warner wasp wasps
    weber wilcox wilkins williams willy wilmington winchester wink woody wretched yemen yvonne zeppelin
  "1.75": >-
    abbot abdul adams addison adelaide adler albert alberto alexandria allergic allergies allergy almond ambrose amos
    angus antony apostle aviv banter baptist barbados barefoot barney barrister bart basel beckett beckham beethoven
    benedict benson bert bethany billie bishop blacks blanc blanche bolton booker bowman brendan brent brian britney
    brooke buckingham bucks burke caesar caleb calgary caracas cardinal cardinals caroline carter cashier caterpillar
    catholics ceo chairman chancellor charlotte christie christina christopher clair clergy cleric cobb cody cole
    comcast confessions courtney cristina crosby crow cyril damian danny darkest darkness dave dawn denis denny denton
    desmond devin dictator donald donna donnie doug downing dudley dynasty earnest eaton egyptian eileen eleanor elena
    ellen elliott enrique episcopal falcon felicity finch fiona fisherman floyd forbes frances francesca francois
    freeman frost gaga gandhi gareth gary genie gil giles ginger godzilla goodwin governor grandpa griffiths grove gypsy
    hamlet hank harper harvey heir herman hezbollah hogan hughes hugo hymns ibn illegitimate iris irwin isabelle ivan
    jackie jackson jacqueline jamaican jared jasper jays jeff jerusalem jesus jim jolie josh jubilee julia julian julius
    justin kane karen king kings knock lama lamb lashes leafs leigh lester lionel liz liza lizzie lorenzo loretta
    lorraine lucas lucy lulu lyle madeleine mae marcos marcus margot mario martin martyrs maryland matte matthews
    maureen mayor md mel melissa merciful merrill methodist mets michel michelle mickey mikhail milky millionaires
    milton mimi ministers miranda mohamed momma montreal moonlight mozart mri mum murderer murdoch myers nana nicholas
    nigel nile noel norman oath oliver olives oprah orleans osborne otis ovation paolo pastors pat patty peacock peanut
    peanuts pepsi perkins phillip philly piers pillar pine plantation pledge poorest poppy priesthood protestant psalm
    psalms queen queens quran rabbi rahman rams ramsey raphael ravi rebecca regent regina richardson rihanna rita robb
    robbers robbie rod rogers romans rudolph rue sam sami sammy sans santa sara satan saviour schultz sclerosis shady
    shelley shelly shelton shiva sidney sikh singer sinners slater snoop sparrow spencer squirrel stanley stephanie
    sterling steve stevie stone stoner sultan sutherland tar tata tattoo ted teresa terry thatcher theology theresa
    tobias toby turquoise tyler tyrant uae uncle vampire vaughan verse vigilante vijay violet vivian vladimir waldo
    walnut walters watkins wayne webber wendy whitman whoever wilhelm williamson wills wilson winnipeg wrinkles wyatt
    zack zeus zimmerman
  "2.0": >-
    abbott abel abraham adam agnes amber andrew aubrey baba baron bartlett bellamy betsy beverly bill billionaires
    bishops blinds bobby bohemian bowie braves brenda buffy cameraman cane carey carlton celery cheryl chris christine
    christy cinnamon clara clarence claudio clement constantine constellation daddy damien darren darryl daryl dawson
    dean deborah devon dickens dixie dominic dora dr dracula drake dwight dylan eduardo egyptians elliot eric ethiopian
    evan evangelical felipe felix fernando fran frank franklin franz frederick friedman gabriel garth george georges
    gerry giants gilbert glaze grace grandfather grandma grandmother gregory haiti haitian hancock hanson hermes holden
    hubert irene isaac jacobs jade jericho joan joanne johan jorge joseph judd judy junta kingston klaus koch kramer
    laurel laurie lebanese lennon levine lipstick lois lords louis luke lutheran macdonald maggie mahogany mandela mandy
    mara margaret marley mccartney meek meredith mike millionaire minister minnie mohammed monarchy monica montgomery
    myrtle nadia nathan nobody nokia olive pacers palin palms papal patrick patron pauline paypal pelosi percy peters
    pharaoh phelps phil philips phillips preacher prince princes ramsay reigns retina richards ridges robertson rollins
    romeo rory rosa ross royals royalty saint samuel scarlet scooby seinfeld serena seymour sheen sherry shirley sinner
    sloan stan starr sting stormy stranger sunflower sunscreen swans theo tory trent trinity trudeau turnbull vargas
    venezuela venezuelan waller walt walter wealthiest wesley
  "2.25": >-
    aaron adele archbishop avocado barry benny betty billy bono brandy bryan cain cathy dalai deacon doris edna eliot
    esther flyers francis fred gideon gloria gould granny harold hendrix holly horace immaculate janet jeremiah jerry
    joel johann jonah judas keith kelley leroy levi luther malcolm manson marilyn mary mascara matt messiah michael
    michaels mitchell mohammad monarch nikki palm pastor patriarch patricia paul philippe phillies phoebe pierre pope
    priests protestants ramon reese richard richest robin royal salman samson satin saul sheikh shia simmons stacey
    stern stuart surname townsend uncles william zac
  "2.5": >-
    augustine augustus billionaire carol carrie chavez cornelius davenport david dennis elias elijah elizabeth elvis
    glover graham john johnny lucifer madonna marian martha mason matthew miriam moses muhammad mummy nelson papa paula
    paulo pedro pete peter priest richie ritchie rockefeller roman simon solomon stacy stella underwood vatican willie
  "2.75": >-
    bethlehem elton freddie johns merkel phyllis reverend sharon tiffany titus
  "3.0": >-
    jude
mention_head:
  "-3.75": >-
    generally
  "-3.5": >-
    skill typically
  "-3.25": >-
    always explained explaining extras knowing normally practical rather
  "-3.0": >-
    actions advanced background backgrounds clearer different differently doing extra mainly perks simplicity specific
    understand understanding usually
  "-2.75": >-
    abilities ability activity additional basically basics being bout buggy bugs casual certain cheaper clarify colorful
    coloured depends difference differences differs do does effort explain explains fairly features heavier hence
    important just killing kills learn learned learnt making meant most mostly newer only practically proactive
    progressing rant roughly saying skills slower special stealth storytelling stuff telling tracked unclear uncommon
    understood varies very writing
  "-2.5": >-
    about action actively ambient anticipation auto automatic bad basic behavioral beneficial body bot carving changes
    complicated design detail detailed development doin dose embodiment emotionally english entertaining essentially
    evolve evolving exhausting exotic experience explanations faster functioning further gameplay getting good
    hardworking having healthier hectic helpful heroic hides hunting ideally immune instincts intelligent largely later
    latter learner like logging mechanically medium more much mundane necessarily other outdated particular passive
    physical practise practising progress quieter reasonably relatively rituals routine running safely smart softer
    sometimes somewhat specials specifics spiritually style styles supposed surveillance things thus tracking
    traditional trait true urgency useful useless various want wat
  "-2.25": >-
    activation advance advantage adventurous almost animated anything approximately artistic asian automation behaviour
    behaviours believing benefit benefiting better bored boring bs calming camouflage challenges character chinese
    cognitive colored colourful completely constructive cooler cosmetic costly craft culturally definitely depend
    descriptions develop developing differ differing discouraged documented dodgy doesnt early effectively emotional
    encourages encouraging energetic engaging essential ev every exciting expected expensive experienced experimenting
    expertise expired explanation explanatory extremely feature forensic functionality gotta health heavily heavy hiding
    highly how idle importance improvements improving increasingly info intuition junk kind kinda lame language lasts
    late latest least legendary less lessons lightweight likes liking live longer lore magical mean means mechanic
    misunderstood moderately modern motivational moves mysterious mystical myths narrative native naturally necessities
    needs new news normal not novice now official ongoing onwards or otherwise physically pk planned playful pointless
    practices precisely prefer preferring present primarily priority pro programmed progressed progresses protection
    pure racial rare rarely rewarding ritual runs sanity says seasonal seem seeming seems sense settings shots skin slow
    smarter sneaking specifically spiritual spooky spy stating stories surviving tactic tangible tasks technological
    tells than therefore thinking thoughtful timing tough tracing tracker transparency truth unofficial updates
    usefulness vague varied varying wanna welcome what whichever
  "-2.0": >-
    accessories achievement active activities advantages aesthetic ahead alternate alternative arent around aside ask
    attacking attacks attire attitude aura authenticity automated automatically back backing backward backwards bb
    behavior behaviors beliefs besides beta blocking blog blogger blogging blogs both bots broader buff build builds
    cache captures care ceremonial challenging change changing characterize chilled clarified clarity clean cleaner
    clear cognition color colour colours comfort comforting commonly commonplace comparatively compared confusing
    confusion considerations considered content convenience cookies course covert cpu crafting creations creative
    creativity creatures credibility cues currently daily dangerous dark darker day decision decisions decorating deeper
    depending depiction describe description descriptive developer developers developments develops dies dk downright
    dry each easier enjoyable entails enthusiast equally equipment equipped eta ethic even everything evoke evolved
    exactly exclusively existing expectations experiences experiencing fair faking far farther fatally feelings finds
    finishing for fps freshly fully fun gearing get goin gt gun hard harder healing hear hearted helping helps hobby
    honesty hopping hour human hunted idea immunity inclusive inexperienced instead intelligence intended interesting
    interpret interpretation intuitive investigative is isnt jokes justification keeping killed korean lack last launch
    learning learns lighter lighting living loads long lt lu mainstream maintenance many meaning meanings mild mindset
    minimalist miscellaneous misunderstanding mixed mm motivation motivations mystery narratives nearly nec needing
    newest nothing observing officially overall painted paper partly pc performance plans playable playing powerful
    predominantly preference presumably previous previously principally priorities productive pu purely purposes quality
    quicker quiet ran random rarity read really reassuring rebirth recent recommended refreshing regarding regular relic
    replay reporting requires researched respectful revision reward rewards rolls rushes safe safer say seeing setting
    shooting shoots should simply skeptical skins slightly slowly smaller soothing sound sp spec specialised specialize
    specially specify speculation spoken spying stated strength stressful stressing stronger styling subtle surely
    suspense switching task taught technology tedious temporal temporary thai thematic themed themes then thicker timely
    told tools traditionally traditions trained traits translate transparent troublesome truly truthful ty ultimately
    understandable understands unlike unnecessary unpredictable unsure unusual unusually update updated upgrades uses
    usual utility visuals vitality wanting wants watching weaker white words work working write yes yet
  "-1.75": >-
    above absorbing accurately achieve achievements achieving ad adaptation adding additions adrenaline advancement
    advice affecting after ai aiding aimed alive all am amazing animations anticipated any archaic artificial as asking
    assumed attentive b bake barely battery becoming behavioural belief believe believes bigger blah blended bodies
    boredom breathing briefing broadly buddhist budding bug bullet calm capture captured capturing caring catches
    catching cautiously cg changed characteristic characters chat chatter cheap choosing clarification clinically
    clothing code coded codes coding coloring colors commits compare compatibility concerning conditioning consider
    considering consistently contrasting conveyed cooling corpse corpses correctly costumes cough crafts creating
    creature crucial cs css cultural curiosity curious current damage daring dead death decay deceased deciding decor
    dedicate default delaying demanding desirable details device devices difficulty div doubts drastically drawings
    dried dust dying e earlier ease editing editor editorial edits eerie eg electing electronic embodied encourage
    energy engineered enjoying enjoyment environment eq errands espionage ethical event events evidence evolutionary ex
    exact excitement excluding execution executions exert exhaustive expecting expects explicitly exploiting exploring
    export exported exporting exposure exterior external fact facts fade fades fading familiarity faq fast feel feeling
    feels findings fire foil folklore follow forgot free fresh full funny g gadgets gamer gaming gear genuine ghost
    ghosts gives gonna got gradually great gs guidance guide guts habits hacks hardcore hardly have healthy heard hid
    hidden hide hindi hope hopefully hoping however hunters hunts hurry ignorant illegal implying improve improved
    improvement improves incentive increased incredibly indulge informing initially innovations innovative inspect
    instruction instructional intellectually intending intention intermediate interpretations interpreting intriguing
    investigating investigations investigator invisible issues itself job journalistic keyword keywords killer kindness
    kinds knowledge knows lacks lasting launching leftist lesser lie light likely link little looking lots loud magic
    manual manually manuals mastered mature meanwhile mechanical mechanics medically memory merely messing mind mix
    modifications monitored monitoring moral motivate motivated motivating must mysteries mythical narration narrower
    natural necessary necessity neither newcomer newly no none novelty nr obligations obsolete occult odd of often ok
    old one online operating operational opposed opposing optional options outfits overwhelmingly pacing pagan
    paranormal participates particularly passing patches per persistence persistent personal personality persuasive
    pervasive phantom philosophical pieces planning political portrayal posting potentially power pr practice practiced
    practicing preferable preferred premium prep preparations preparing pretty professionally proficiency properly
    protects provided psychological psychologically publishing puke pulled pulling purposely quite race racially racist
    ranged raw reactive reading realised realistic reaper reasoned reasoning reinforcement release religious remembering
    repetitive reports reprint required requiring resources respect respecting respects revealing reveals revived rn
    robotic rolled rot rough rp rs rugged run rushing sadly sadness saves saving sb scarce scared scary science
    scientific security seemingly seldom selective semantics sensible shootings shot showing sick significance
    significantly similarly simple simpler slang small soft solely some something sometime sophisticated speaking
    specified speculative speed speeds spirits sporadic stale stats status still story straightforward strict stylish
    subject such suitable support survival symbolism teaches technical technically techniques technologies tense thanks
    that theme thick thing thinner thrill timers tired tis tomorrow total tougher toughness tradition translation
    trooper two typical ui ultimate undermining unfamiliar unreliable unsafe upcoming upgrade urgent urging use
    variations verbal verbs versatility viable visibility volatile wait wallpaper wandering waste wasting way weak
    whereas whether why will wiring wording workings works worrying writers writes writings written
  "-1.5": >-
    able absolutely abstraction acceptance accepting accomplish according accuracy achieves act acting activated actual
    actually adaptive add addition additionally adds ads advances adversely advise aesthetics affirmative against ago ah
    alarming alarms alot already alt alternatives altogether ambiguous american amusement ancient and android animation
    announcements another answering anxious anymore appealing appearance approx archaeological are arguing armor art
    artificially asians asks aspiration assassination assume assumption assumptions at attention attribute attributes
    authentic autonomous awakened aware awareness awesome backup banner banners barring batteries begin beginner
    beginners behind believed benefits bg big birth bit bitten bloggers blowing blows blue blueprint bodily bogus
    booster brain breakout bred breed breeding bright brings browsing bulky bulletin busted busting busy but bye can
    capability capable carrying cartoons cause causing celebrate celebrating certainly certified cgi chasing chatting
    cheating cheats chooses chores chronological circumstances civilized claiming cleared clearing clears clothes cold
    comes comic coming comp comparative comparing compelling complaining concise confused considerably consideration
    console contemplating continually continuing contrast control controls convenient conventional cookie cooking cool
    cooled coolest core cores counts covered cpr cr crafted crazy cries cu custom customary customized cyber damaging
    daunting deadlines deadly deals deaths decency deceptive decorated delayed demands demise describing designing
    designs desired detailing dev devotion didnt die differed difficult difficulties dirty disadvantage disadvantages
    disbelief disciplined disclosed discussed disruption distracting dm documentation dodging dont dope downside dp
    dream dreamt driving drops dt dumb durable during dusk easiest eastern easy eaten eating educational ee effective
    either elaborate elective else elsewhere em embedded emotions empathy emphasis emphasize enact encouraged end
    endurance enforcement enjoy enough entertain entertained equal er essay essentials ethics european evenly everyday
    evidenced evolution excellent except excited exclusive exp expect expectancy expectation experimental
    experimentation experimented experiments expert expiration explore extensive extreme ey faded fag fairness fake
    false fancy fantastic fascinated fascinating fastest fatal faulty favoured fearing feed feral few fewer figured
    filth final financially fine finish firepower fixing flash flavour fleeing focused follows food forgetting formal
    forward found freaked french friendly frontline fundamentally funnier fuss future gadget gained gains gets gettin
    given giving glow go goes going gotcha gradual graphics green grey grim grinding gu guaranteed hack hacking handling
    happy hardened hardware harmful has hassle hate heal heals hearing hearty heated higher historians hoax hobbies
    honest hop hours humane humour hunt hype ideas idk ignorance ik ill imagination immediate implied imports included
    including increase indication inexpensive information informed ingenious inherent inherently inhuman innate innocent
    insider insights inspiring instant instinct intense intensive interactive interestingly internally interpreted
    investigate inviting invoke involve involves isolation issue itching items jang journalism key kill know knowingly
    lacking lang languages larger lastly latent layered lazy lb legal legend legends letting lighten lightly liked
    limited linguistic listen listens lives lm logged logical logically logs loosely loot louder lr ly lying magically
    maintain maj makes malicious mandatory masked material may meaningless meantime media merits messages messaging
    might minimal misleading modification modify moments month morally moreover motion moving muscular myth naive namely
    nature neat need negative nervous nicely note noticeably nowadays o obligation observation observer occasional oddly
    offers offline okay older ominous ones open opening ordinary originate ostensibly outdoor outfit overhead overly p
    pace packs page pages paint pale paperwork paragraph paragraphs pass patch pcs perceptions peripheral persists
    personalities pertinent physiological pictures pistol pl plan plays plenty plugin plugs pokemon polite politically
    portraying positively posts powered pp practised praying preaching precaution predictable preferably preferences
    prefers preliminary preparedness prepares presently prevents previews pricey privacy procedural process processes
    processing processor professional professionalism programming promised prompts pros prose protecting protective
    prototype psychology publish pull pulls purpose pushes pushing puzzled q question r racism ram rc readers realising
    reason reasonable reborn recap recently recording recreation recreational red reflective rein relate releasing
    reluctance remote requirement resistant resource respectfully responsibilities restricted retention revise revive
    rid ripping rite rites roaming robots roll rolling rules rumour rushed safety sarcastic saved savvy scare scares
    schedules scripted scripts sealed secrecy secret secrets secular secure see seeking seemed selectively sell selling
    send sending sends sentence sentimental setback sexually sharing shiny side sideline silently since sites situations
    skepticism sketches skilled skipping slows smells so soften solemn soo soon sounding specialization specializing
    specification specs spell spells spicy spoil spoiled spoils sport sr standard standards stat static stimuli strange
    strategically strategies strategy strengthening stress strongly struggling studies study stunt styled succeeding
    success successfully sucks summary supported supportive supposedly sure suspicious sustained sweaty switches sync
    systematic t tactics takes taking talking tamil teach teachings tension tested tests tha thankful thereafter
    thinkers thinks those through throwing tighter till time timeless to tone totally toxic tp trades trading training
    trans transition translated traps trend trending trends trendy trials tries trouble troubles trusted trusting truths
    trying turbo type u ul unaffected unchanged unconventional uncover unexpected unfair unfortunately unity unknown
    unless unlock unlucky unseen unused up updating upgraded upgrading ur urged usable usage utmost valid vanilla
    variation verbally versatile version versions virtues vital volunteered wacky wanted warden warm warmer watch ways
    weakness weapons wear weird welcomed western wh whats when whenever wider wins wisdom wish word wordpress workout
    workouts worried worth worthwhile wp wrapped writer wt xp you
  "-1.25": >-
    absurd abundant accept accessory accidents accomplishment accurate accusing acne adaptations adapting adjourned
    admit advancing advantageous adventures adverse advertisement advised ae afraid african afterlife afternoons again
    agent aggressive aiming airing aka alarm alerted alerts allows alpha alright also altering alternating alternatively
    although amateur ambush analyses animal announcement answer anti anticipating antics anytime anyway apparently
    appearing applicable applies appreciate appropriately apps armed artwork asked aspiring ass assassin assassins assay
    assertions assumes assuming atleast attachments attack attempting attempts attracted autopsy available averaging avg
    avoids awhile backs baked baking balanced bare bargain bargaining barrier basal batch battling beat because become
    becomes beep beforehand beginning behaved behaving best between bf biting bk black bland blank blasting blending
    blindly blocks blooming blu bm boasting bold bonfire bonus bonuses boon boosting bothering brains breaking breathe
    breathes breaths brief briefly brighter brought browse btw bu buddhism buildup bullets bullshit burial burn burning
    buying calmly cannons cardboard cared cares catchy caught cautious cc certainty challenge characteristics charcoal
    charge charged charisma chats cheapest cheaply cheat check choice choices claims classed cleaners cleansing cleanup
    client cloth coaching colder collecting combo commands commemoration commenting commissions commit commitment
    committed committing common communicate communicated communicating communication commuter comparison compatible
    competence composing composition comprehension computer computers conceal concealed concern concerns conclusions
    conditions configurations confronting consciously consistency consuming contents controversial convincing cooked cop
    costume count countered courage crap crawl crawling creation credible creep creeps creepy critically crossing
    culture dangers danish dat date days daytime deadline dealing decent deception decidedly decoration deeply def
    defect defending defense defenses defensive defensively deficiencies definitions defy delay delays deliberately
    demanded demonstrates demonstration demonstrations described detected detective determined developmental diagrams
    diaries did diffuse digital digitally directly disagree discuss discussions disposition disruptive distinction
    distract distracted disturbing diverse diy doe doubt downloading drawing dressed drift drills drinking drugs drunk
    drying dual duties duty dynamic eagerly earned easter eat eats eb eccentric eclectic edgy edited editors educate
    education effectiveness effects efficient efforts electric electrical electronically electronics elemental elusive
    emphasized emphasizes empower empowering enacted encoding energies engages engine engines enhanced enhancement
    enjoyed enjoys entertainment enthusiastic entirely envelope envelopes environmental environments epitome equivalent
    escapes esp essays est ethnic eventual eventually evil ew examples excluded excuses exercised exhaust experiment
    experts expire expires explicit exploitation exploration exporter exposed exposes extended facilitating factors
    factual failing failure failures fam farming fashionable fasting fat fatalities fb feasible festive fg fiction
    fighting figuring finished firing fixation fixes flashing flawed flaws flick fog followed forcing foreign foreigners
    framing friday friend friendship frustrating frying fulfilling fur furthermore gaining game games geared geek
    general glitch global glowing god gon goodness gop gothic gotten gp grade grades gray grenades gross grounded
    growing guarantees guarding gui guided guides gunfire guns gunshot had halloween handgun handy happening haram
    hardest hating hd headed healer heart heightened help helped hero hesitant highlighted historian historical
    historically history hitting homemade honourable honoured hooded hooks horsepower hot hugely humor humorous hunter
    hush hygiene icy id ideologies ie if ig ignores illnesses illuminate illustrations imitation immersion impatient
    implement implemented import importantly imported impractical inaccurate inactive includes incorrect incremental
    indian indicates indicative ineffective inflammatory inform informative innovation insects insightful inspiration
    instructions integrity intellect intellectual intensely intensified intentionally intimidating intricate introduced
    introductory intrusive invariably investigated investigates investigation investigators invite ish item japanese jk
    jobs judging k keep killings known lantern lately latin laugh learners legally lesson lethal level liberal life
    lights links listed listener listening listings lit literal literally literary literate ln load local localized
    locally locking log logic look looks lose losing loss lot loves low lowly lucid luck lucky lucrative lv m machines
    mailing main maintaining make makers mana mandated maneuver manuscript masks materials matter meaningful mechanisms
    mediator memes memo memoir mentality mentally message meta methods mg minimum minions minor miraculous missions
    mistakes mode mods monks morale motions motive motives mourning muscle muted my nasty needed neutral newcomers
    newspaper next ng nice notably nothin noticeable noticing notifications numerous obedience obligatory obscure
    observe observers obviously occasionally occupational offense offensive offer omitted opaque operate opinion
    opinions opposition ops optimistic option oral originality originally ot out outcomes outright outside overdue
    overnight overt paced pack paints papers participating passed passes passion patrols paying pb peace peculiar peer
    pending perceived perception perfectly periodically perish permanent persuasion pertaining phased piling platform
    plug plus png po point policing politics polling pong poorly portable positive possible postpone ppp pragmatic
    precedence precise predators predatory prematurely premiums presence preserve preserved preserves press pressing
    pretending prevalent preview priced primer primitive principles printing prints probable probably problematic
    problems processed processors product production productivity proficient profiling program programmer programs
    progressive promising prospective protect protections protector protocol proven proves psych psychotic publication
    pulse pumpkin putting que questionable questioning quietly quirky races rag randomly ranging rate readable reader
    real realise realism realistically reality realization realize reasons rebellious recall recalling receipts recipes
    recognise recognizes recommend recorded recorder recordings refresh reg regain regardless regularly relax relaxed
    relaxing relay released relevant reliable religion relying remaining remember reminders reminding repairs reply
    requests requirements research researcher reserved residual responding responds responsibility restored restrictions
    results retaining retains retrospective reveal reverse reversed revisit rh rhythmic right ripped risk risking risky
    robot rogue routinely routines rpg rt rubbish ruling rulings rumor russian sabotage sacred sacrifice sacrifices sad
    safest said salty satire satisfying save scenes scramble screens screenshots scrutiny seal sealing seamless
    searching seen selection sells semi sen sensing sentences serious serving session sessions several severity shall
    shell shifts shoot shooters short shortcomings shotgun shy sided silence silenced silent similar skinned skinny
    skipped sleek sleepy slim smartest smelling smoke socio software somethin souls spam speak specifications spectator
    spelling spies spirit spoiler spontaneously spread spreading standardized started starters starting startups
    steadily stealing step stick sticky stink strangely streaming strengthen strengthened strengthens strengths stressed
    strive strong studied studying stunts stupidity sturdy subjects submissions substance substantive suck sucking
    suffers suggesting super supplemental supporting supports suppose surprisingly survive survives suspected sw swedish
    sweeps switch synonymous tactical tags tale talk talked tapes teaching teamwork teaser tech technique tell tempo
    temporarily tendencies tending terms testing th theoretical theoretically theories therapeutic therapy thereof thin
    think this thought threads throughout ti tight til timed timer times tiny tm today tool torso toxin toxins toy tr
    trace transitions translating trapping treats tricks triggering triggers trivial troll turns tweeting types unaware
    undoubtedly uneasy unethical unexplained unfinished unhealthy unified untouched uplifting utilities utilization
    valued variability ve vegetable verb video videos violent visible visually vocabulary vocal volunteer volunteering
    vomit voting w wakes waking walks warming warmth wasted wastes watches weakening weaknesses weapon wearing website
    websites weight weights welcomes wellbeing wet whatever which whole wiki wild wildlife willingness window wiped
    wires wise wishing wit witch witchcraft witnessing woke workload wrapping writ ww x ye yeah your youre zombie
  "-1.0": >-
    aa abiding academic accents acceptable accepted accumulate accumulated achieved acid acknowledge acquiring acted
    activate activism acute added adhesive adjusting adobe adult adversity advertisements advisory affected affects
    afford afternoon aged aggression aggressively agile air albeit allowing alter alteration amateurs ambiguity ambition
    ambitious amusing analogue analogy analysis analyzed ancestral anecdotes annotated answered answers anticipate ap
    appears appliances appreciated appreciation approaching approval approved apr april archived argue argues arising
    armored armour artifact artifacts arts asleep aspect assertion assignment assisted assists assorted ate atm
    attachment attitudes audio audit aug avail availability averaged averages avoided aw awaited awaiting awake aye bait
    balancing banned bargains bark barriers bashing be beast beasts beauty behave beings benchmarks beware bias biking
    bilingual biological bite bl blackout blast blasts bleach bleak blender blessings block blood blooded bloody blown
    boldly boost boosted boosts bravery break breaks breakthrough breath brilliant bringing british bro broad
    broadcasting broken brows browser brush brutal brutally bt buckle bud bulgarian bulk bull bumping bundled burden
    burnt burying buttons bypass c cables cambodia cameras camping canadian cannon cant canvas car card career carried
    cars cartoon cartridge cartridges carve casually caucasian cctv celebrated celebrations censor censored ceremonies
    cha changer chaotic charges charging charismatic charm chased checking chemical chess chilling choke choose chops
    chose christ christians chrome chronic cinematic circulated circulating circumstance civil claim claimed cleaned
    cleaning clearly clips clone close closely closer closes clues cms collected combat comedy comfortable comforts
    comics commanding comment comments commercially commitments commute companions comparable compares compensate
    complain compliant complications components comprehend comprehensive compromises concentrating concentration
    concerned conclusion conduct confidence confident confidential configuration confirmation conflicting consequently
    conservation considerable consistent consoles constant consume consumed consumer contain contemporary contention
    contingent contrary contrasts conveniently conversation conversations coping cops copy copying correct correction
    correctness costs coughing counterpart counters coup coupon courier coverage coveted crappy create criminal critical
    critique crossed cruel cry crying culminating cultivating cultured cured cuts cutting cynical czech d danger
    darkness dart darts daylight debris decided deco decorate decorative deep defeating defective defence deferred
    defining definition degrading delete deleted deliberate delivers democrat demonstrate demos describes designed
    designers desktop desperate desperation detection detector detectors determination developed dialog diary didn died
    diesel diets digging dilemma diplomatic diplomats direct direction disappearing disciplinary discipline disclosure
    disclosures discount discounted discovering discovers discovery dislike disobedience dispatch distant distinctions
    distinguishing distraction distractions distrust diversity docs document domestic doomed dopamine dosage doses
    doubtful doubting download drafting dragon dramatic dre dreaming dressing drivers drug drunken dryer dubious due
    dumping dyed eager earning easily eater eclipse economical edible edit edition educating effect efficiency
    efficiently egg ego electricity elves emails emergencies emergency eminent emotion emphasizing empty emulate
    endeavors endings enemies engineering enhances enhancing enlightenment environmentally epic epidemiology episodes
    equality especially estimated etc ethnicity evening evenings exceeding excused executed exemptions exhaustion
    exiting expanded exploits exporters expose exposing expresses expressive expressly externally fab face faced
    facilitated facing faggot faint faith faithfully fantasy fashion faults feasibility federally feedback feeding felt
    ff fights files filtered filthy finalized finally finer finishes firearms fires fix flashback flashlight flattering
    flavor flavours flawless fleeting flesh floated fluffy fly following footage forbidden foreigner forging formally
    formats formatting forthcoming fortunately forwards fostering four frames frequent frightening from fucked
    fundamental fundamentals funky furry gamers garbage garment gears gen genre gentle genuinely german getty gg gift
    git give globally goals goo goods goofy gr grader graffiti granted graphic greens gst guarantee guidelines guiding
    guilty gut gutted guy habit hacker hair haired hairy handler handwriting happier happiness hardship harmless hasty
    hatch hated haunt haven havent hazardous hc head heads healed heat hell heroes highlight highlighting highlights
    hindus hit hm ho hog holy homepage homework honestly honoring honour hooking hopes hotter hourly hs hugs hun hurt
    hurting hysterical i ice ignition ignore ignored ignoring ii illiterate illness illustrated illustrates im imagining
    imitate immortal immortality imperfections implementing importing improvised impulses impulsive incoming
    inconsistent increases increasing indeed indications indicators indifferent individual individually indonesian
    indoors inducing inevitable inevitably infancy infected informal initiate initiating initiation insect insiders
    insight inspirational instruct instructed intel intend intensity intent intentions interactions intercepted interest
    interested interim internet interpersonal intimate intrinsic introduces introducing introductions invasive invent
    invention inventions involved involving irrelevant italian itch itchy its ive jacket java joke journal journalist
    junkie justifying keeps kindly kinetic knew knowledgeable l labor lacked laptop laptops laughing laughs laughter
    launched launcher launches laws layers le leads leftists legacy legitimate lemon lengthy lessen levels lf li lied
    lies lifestyle lightning lingering listing literacy ll loading locked locks login looming loose love loving lower
    ludicrous lunar lurking machine mail mains majority mammal mandarin mandates manner manners manuscripts mastermind
    mastery materially maternal matters matured maturity meat med medicine mental mention mentioned mentioning merry
    messed messenger messy metal metaphor methodology mh midday midterm mildly mimic min mindful miner mini miniature
    minority minus minute missed missing misuse mitigation mixes mixing moaning mobile modes modified modifying mom
    moment monk montage monthly months morals morning mortality motor move movement movements movies mph multicultural
    multiple murdering muscles music mw mx n negatively neglected neon neural never nicer niche nightly noise nostalgia
    notices notification noting notions november np objectively obligated observed observes obvious occasion occurring
    offended oil ole om on op openness operated opponents opportunities opposite opting ordinance oriental oriented
    original origins others outgoing outing outlined outs overcoming overlooked oversight overtime overview packaging
    pain painful painting pants paranoid partially particle particles parts partying passionate passionately pasta
    patience patiently patriotism patterns pd peaceful percent perfect perseverance persist persisted pest pf phenomena
    philosophy phone phones photos physiology pic picking pictured piece pink pivotal plastic platforms play played plea
    pleas please pleasure pm poe poisoned poisoning poke poking police policy polish polished polishing politely pop
    popular popularity positivity post potential pov powers precautions predator predicted prediction predictions
    premise preparation preparatory presentation presentations preserving presses pressured prestige prettier preventing
    primal principle printed printers prior prioritize prized prob problem proceed proceeding produces producing
    profession professionals programmers progression progressively project projects promises promo promote prompt
    prompting proof proponents proposed proprietary protected protocols proton providing provoke provoking proxy psg
    psychic psychologist pt pts punching purchasing purple pursuing push pv qualifier qualities quantity questions queue
    quick quote quoted ramifications rampant range rapidly raping rat rated reacting readily readiness realized
    realizing reassure recalls receiving receptive recharge recognition recognize recognized recognizing record
    recurring reddit redundancy refurbished regards reinforce reins relaxation releases reliably rely remotely rep
    repair repetition replicate replying report reporters republican requesting require rescuing researching rest
    restore restoring revealed review reviewer reviewers reviews revised revisions rhythms ridicule rightly rights rip
    ro roar roasted roasting robotics rope rotting rss rude ruining rule rumors rush sacrificed schedule scheduled
    scheduling schooling scientifically scientist scrap scraps screams screen sd searched seasoned seasoning secured
    securely securing seek sees semantic sensed senseless sensitive sensitivity sensor sensory sent server serves
    service settling setup severe severely sexist sh shaping shedding sheltered shift shifted shifting shit shooter
    shovel show shown shredded shutter sidelines signaling significant silver similarities simplified sing singing site
    situation sized sketch skip skirts slack slaughter slay sleeper sleeping sleeps slight slime slowing smell smokes
    smoking smoother smoothly snacks sniff socially solid songs sore sorry soul sounds sources spanish specialized
    speculated spirituality spoilers spontaneous sporting sports sprint staged stamina starter startup starve statement
    statements statutory steals steam steamed steps stereotype stereotypes stickers sticking stimulation stocking
    streaks stream streamed strictly striking strips stuck stun stupid subdued subjective subtly successful suffering
    suggestion summaries summon superficial supplied supply suppressing surroundings suspicions swapping sweat sweep
    sweeping sweet switched synthetic ta tack tackling tag tagged take taken talents tales tape targeting taste tastes
    tasty tau technician technicians teeth temps tempting tensions tentative term terrible test text texts textual
    thankfully theorists there therein thermal tho thrilling thriving throw throws tightly tips tit tl toned tones topic
    topical tops torture tortured tossing toughest toys traces transitional translates translations translator trap
    treated treating trial tricked tricky trust trustworthy try tug tumblr turkish turn turning tutorials tweet tweets
    twisting tying typed typing typo ultra umm unavailable uncertain uncomfortable unconscious uncovered underlying
    unexpectedly unidentified unification unique unlikely unlocked unnatural unnoticed unrelated unspecified unwanted
    upside urgently used user using utc utilize utilized utilizing vaccinated vaccination vaccine variant variants
    variety veg vegetarian veggies vehicles vents verify versus vest vibrant vietnamese viewing viewpoint viewpoints
    vigilant violently viper virtually visibly visual vivid void voluntarily vote vs vulnerability vulnerable waiting
    walking walled wander warmed warn warned warning warrant wary watched waterproof weaken weakest weaponry web webpage
    weekday weekly welcoming well whatsoever while whites wholly widely widows win wind windows winner winning winter
    wire wisely wiser wished wishes woken wondered wonderful wont worm worn worries worry worse worthless wrap wrote ya
    yellow yells yep yer yo young youthful youtube yr zombies
  "-0.75": >-
    abide abnormal abs absolute abstract abundance ac acc accelerator accent accepts accessibility accompanied
    accomplished accountability accountable accustomed aching acknowledgement acknowledging acl acts adamant adapt
    adapted additive adequate adjective administrative admits admittedly admitting adolescent adventure adversary
    advertiser advertising advocate advocated advocating af affinity aforementioned afterwards age agenda agendas agents
    agility agree agreeing aha aided aired airs alarmed alcohol alienated allergic allowed along alterations amazingly
    americans amount amounts analytics analyzing anesthesia animals announce announced announcing anomalies anomaly
    anthropology apart app appear approach approaches appropriate approve approves archaeology architectural archival
    armenian aroused arrests arrivals article articles artists asap aspects asserting asset assist assistance assisting
    assurance assurances assured astrology atheist athletic attackers attract attracts audits august authentication
    authorised authoritarian automobile automotive av average away ay babe baby backed badly baffled ballistic bandits
    banning baptism baptized barbarian bash bat bd bdsm beautiful bee been beer beetle before believable believers
    belongings benchmark bi biases bites bits bizarre blatant blend blends blessing blitz blow bluff blurred bmi board
    boarding boast boiled bomb boobs borderline born boss bounce bouncing box boxed brave breaches broadcast broadcasts
    brushed brushes buds builder built bumped bundle burdens bureaucracy bureaucratic burned burst bursting bursts butt
    buy buys buzz cable calendar calendars calling calls cam came camera candles cannot canon capabilities capacity
    cardio cards carefully carriage carries carry carved case caste catch caused celebration cement censorship ceramic
    ceramics ch chai challenged chance chances chaos chap char charger checks cheers chemicals chennai chest chew
    chewing chi chilly chip cho choo christmas cigarette cinnamon circa circuits citrus civic civilian class classes
    classic clerical clever clients cloak clock clocks coat coated coating coatings cobra combine come comedic comm
    commemorate commercial commissioning companion comparisons compassionate competitive complained complains
    complementary complete completing completion complexion compliance compose compulsory concentrated concept
    concluding condition confidently confirm confirming cons conscience conscious conservatives constantly consumption
    contains continual continuation continue continued continues contradictory contributing controllers controlling
    controversy converted convey convictions cooperate cooperation copied copies cords correcting corrections cosmetics
    cosmic cost could counselling counted counterfeit coupons courtesy coyote cp craving craze created creator creators
    creeping crime crimes criminals criteria criticism cross cruelty cruising crushing crypto cunning cure cures
    currents curriculum customs cut cute cybersecurity cycling dab dashing dated dates dating deadliest deaf deal
    debating deceive decide decides decks decorations dedication deem defeat defeats defects defences define defined
    defines definitive degradation degrade delicious delusion delusional demand dementia demo demonstrated demonstrating
    denotes dense dentistry depict depicting depressing der desires despite detecting determines dice diet digestion
    digestive dignified diligence diluted diplomat directions disappear disclose discounts discourage discoveries
    discreet discussing discussion disguise dishonest displaying disrupted distinctly distinguish ditch diversified
    divine doctrines documenting dodge don done dos dot downloads drafts drag drama draw draws dreaded dreams dress
    dresses drill drink drone ds dump durability dwellers eaters edt educated educators ef efficacy eggs elder elect
    elegant email emerging emission emitted employment empowered enabled enables enabling enchanted encouragement
    endangered enforced engage engineer enhance enrichment ensuing ensures enthusiasts entitled err erratic escalating
    escalation escape escaped estimates et ether europeans evade ever everywhere evident evidently example exams
    exceptionally exceptions excessive excludes exclusion excuse exempt exemption exercising exhausted exploit exploited
    explored explosive explosives exposition expressions extensively extracts extraordinarily extraordinary extremes fa
    facebook faces facilitate facilitates factory fail fails fairy faithful faked familiar favorite favourite feb fella
    ffs fictional fiercely fiery fight film films find finnish firearm firefighters firstly fit fits fixed flair flares
    flashes flatter flavored flavors flaw flexibility flies flow flushed fn fo focus foe foes force forecasting
    foreseeable forfeit forget format formative forming forms forwarded fourteen fragile frantic freedom freeing
    freelance freely frenzy frequently frog frontal frustration ft fugitive fulfilled fumes functions funeral funerals
    funniest fused futures futuristic gain gamma gel generation generational generator generators generic generosity
    genres getaway gi gifts gl glad gladly goggles gone goodies grabbing graceful graded grading grammatical greasy
    greater greatness greedy grenade grind groundbreaking grown guard guards guessed guessing guilt guys hacked handled
    hang hanging happen harass hardships harmed harness harvest harvested haste haunted hazards hb heartbroken hearts
    heats helmet helmets helper her here herein hilarious hints hip hippie historic histories hits holiday holidays
    holistic home honor honors hoodie hoped hopeful horrible horror hosted hostile hotline housekeeper hp hu hud
    humanities hungry hurdle hurdles hurtful hurts hustle hybrid hyped hyper hypothesis ic icing ict identical
    ideological illuminated illustrate image images imaginative imagine impending imperative imperfect implementation
    implications imply imposed impressions impulse inability inappropriate inbox incarnation incentives incorrectly
    indirectly indispensable indo infectious inferior inflammation influx infused ing initiated injuring innocence
    inquiry inquisition insane insanity inside insistence insisting inspection inspire insufficient intake interact
    interacting interaction interchangeable interfering internal interracial interrogation interrupting intimidation
    into intrigued intro introduce inventing invites involuntary io isolated iv javascript jesus jolly journalists js
    judgement judgments juicy june justice justified juvenile kan karma ke keeper keys kicking kid kidnap kits knife
    koreans lag laos large lasted latex law lay layer laying layout lbs lead leading leaked leaks leaving led left
    legislation legitimacy leisure lets letters lib liberals liberties lifelong lifestyles lifetime lime limitation
    limiting linked linux liquid liquor list listeners lithium lively lo lock longevity loudly lows loyalty lp luckily
    luiz made magazines mailbox maker mammals marked markedly marking mask master mate mattered maybe me meal meals
    measured mechanism medical medication meditation meds melted mentions mentor merchandise method micro mid
    mindfulness mining minorities mins minutes mis misled mixture mma mock model modeling modernization moisture mon
    monday money monologue mood moods mosquito mother mouse mu multimedia murder mute mutually nah naked narrow
    nationality naughty nay nearer nearing neatly negatives negotiate negotiation neurological nighttime ninja noir
    noises non nonetheless nonsense nope nostalgic noted notes notified notify nutshell obituary objects obliged
    obsessive occasions occurrence occurs october oem off offences offered offering offs og oh oily ol once opened
    openly operations opportunity oppose opposes optimized orange orbit orbiting order ordered ordering orders organs
    originating ornamental outcome outdoors outlaw outlet outlining outstanding oven over overhaul overload override
    overs overseas overwatch overweight ow packed packing paid paintings pancake pans para paranoia pardon parental
    parents parry part partial participants party passage past paste pathetic pathological pay pays peacefully peek
    peeled pen penetrate penetrating peptide perceive percentage perhaps peril perjury permanently permitted permitting
    personally persons pests philosopher photograph photographic phrases physics pigment pimp pinky pirate pistols
    plague plain planner playback player players pls poetic poisonous pol policies poor portion portions portraits
    portrays positives possibilities possibly posters pounding powder powdered practitioner prayer pre preach preceded
    predict predicting prehistoric prepare prepared pres preseason presents preservation presume pretend pretends
    prevailing prevalence price pricing print printer pristine private privileged procedures produced products
    professions profitable programme prohibited promoting promotional promotions proofs properties propulsion proudly
    prove proved proving provisional provisions provocative psa pseudo pst psychiatric psychologists publicity publicly
    published pulses pun punches punishing punishment purchase purity purported pursue pursuit pushed put puzzles qc
    qualitative questioned quickly ra rabbit racists radioactive rails rainy randomized rank ranked rapid rating
    rationale rb re reaction reads realizes realty reap rear rec receive recognised recommending reconnaissance recreate
    recycled redesign redundant refer reflect reforms regeneration regimen regulars regulated regulation regulations
    rehearsal reinforced reinforcing related relevance reliability relics religions relish remains remembers reminder
    remnants repeal repeated replies reported representation reproduce reproduced reproduction reps reptiles republicans
    reputable reputation requested res researchers resembling reset resin responses rested restoration restriction
    restrictive resurrection retain rethink retrieval retro reversal reviewed rewarded rich riding rifle rifles riot
    risks rl roam robust rodents romanian runner s sa sacrificing safari safeguard safeguards sale sarcasm satirical
    savings scaled scandinavian scanned scenario scent scented sci scrambled scrapped screaming screening screenshot
    search sec secondary secondly seconds secretly seeker seeks self senses sensors sentiment sentiments sentinel seo
    separately seriously seriousness served servers set sex sexual sexy shading shadow shadows shady share shells shine
    shitting shitty shopping shortcut shorter shortly shorts showcase showcased showcasing shuffle sickness sides signal
    signalling signals signs silhouette simplistic simulated sincere sinister size skull skulls sl slain slated sleep
    slid slide sliding slips sm smartphone smartphones smelled smelly smiles smiley smoked snack snaps snapshot sneaky
    sniper soak soaked soaking sobbing social socket sold sorts spare spawning speaks specialists speculate speeding
    speedy spelled spices spite spreads ss stable stakes stall stance start staying steal steel stepping sterile
    steroids sticker stimulating stimulus stomach stopping storm storyline strapped strategic streams stretched striving
    strongest struggle struggles stumble subconscious submission submitting subscribe subscription subscriptions
    subsequent substantial succeed sudden suffer suggest suggested sunlight sup superheroes supplementary supplies
    suppressed suppression surprising survey survived suspects suspicion sustaining swap swat symbols symmetry sympathy
    syntax system systemic tae talent talented talks taped targeted tasked tasting tattooed tbh tc teaming teammates
    tearing tears teased tee telegram television temper temperament terminal terminals terminology terrifying testimony
    texting tf thank them theory therapies thickness thine thorough thoroughly though thoughts thread thrown thru
    thursday thy tibetan ticking tiring titanium token tokens tonight too toss towards toxicity traced track trade
    trailers trails transforming transporting trash travelling tray tribal trolling trucking tryin tt tuesday tunes
    turnaround turtle twists ubiquitous ugly um uncertainties underdog undertaken undertaking underwater unfairly
    unheard universally unlimited unpaid unprotected unpublished unreasonable unsettling unsolved unstable until upbeat
    upbringing upfront urge users vaccines validated validity valuable value vary vat vegan vegetables vehicle vent
    ventilation ver verification vibe viewer viewers vigorous vigorously violating viral virus viruses vivo voices
    vomiting voter voters vulgar walk walked warnings warns warrants washed washing wasnt watts wax we wearable wears
    weave weaving weed week weekend weirdest weirdo wellness went whilst whine whining whispers wide widespread widow
    wielding wilderness willing wiping wired with withdrawing withdrawn withholding without witnessed wm wonder
    wondering woo wooden worked worker worthy would wouldnt wound wraps wrong xd y years yelling yesterday younger
    youngsters yrs yu
  "-0.5": >-
    a abandon abroad abrupt absence absent absorb aca academics accessing accordingly account accounted accounts
    accusation accusations ache aches acrylic actors adjust adjustment adjustments administered admiration admiring
    adopted adorable advert advertised advertisers advising advocacy affect affordable africans ageing ages agreed aint
    ala alert alien alike allegation allow altered amendments ammo amnesia an analog analogous angered anglo angry anime
    anon antibody anyways ao apache ape apex api apologies apologized apparel apparent appeal appetite application
    applications applied appreciates arbitrary architecture arguably argued argument arguments armoured arrive arrives
    articulate artillery assassinated assert assignments assistant asthma atheism atheists attacked attacker attain
    attempt attracting attraction attractive attributable auditions augmented authoritative authorized autistic
    automobiles auxiliary avoid avoidance avoiding await awaits awaken awful aww ba bacon bag bags ballots bandit
    bandwidth barbecue bard barking batter batting battles bc bear bearer beating beautifully beg beginnings beige
    belgian belly below benefited benign bet betray betrayal biased biker billed bio biology births bitter blazing bleed
    bleeding blind blizzard blm blocked bloke blues blur blurry boards boasts boating bois bom book books bore bosses
    bounty bows boxing boyfriend br breakdown breakfast breeds breeze bricks brightly brightness brilliantly bring bruh
    brunch budget bullies bum bun bundles burglary burmese burner buster button buzzer campaigning cams cancelling
    canine canned carbon cardiac careers careful casualties casualty catcher catholic catholicism causes caution ce
    ceasefire centred centuries cerebral certification certifications channels characterised characterization chassis
    cheated checked checkpoint cheering chem cheney child chills ching chips chop chopping chosen christian christianity
    chunks chunky cigarettes circling circuit citizen citizenship ck classical classy click climbs cling clinging
    clinical clogged closure closures cloudy clue coats coffee coils collaborative colleague combined combining
    combustion comey comfy comin command communist commuting compassion compel competent competitiveness complaints
    complexity complication comply component composite compositions compromise comrade con concentrate concepts
    concurrent conditioned conditioner conducting confidentiality confirms confronted confuse congratulations connection
    connections conquering consensus conserve conspicuous conspiracy consumers contemplate contentious contingency
    contracted contractual contradiction contradictions contributes contributor controlled controller convention
    conversely convertible converts convinced cooperating cope copper corners coroner cosplay costing cosy couldnt
    counseling counselor counter counting covering coward cowardly cpi cps cracking crates cravings creates credentials
    credit cricket cried crispy critic criticisms crosses cultures cum cumulative curator curl curled curse cursed
    curved customize cutter cutters cuz cv cycles dae dam damaged damned dance darkest darn dashed dd dear debate
    debated deck dedicated deductions deficient degraded deliver delivery democratic democrats demographic dental
    depicted depicts deputies designer desire desperately destroys destructive detect detectives deter deterioration
    determining detrimental devoid dharma dialogue diarrhea dictated dietary dinner dinners dirt disappearance
    disappears disappointing discarded discharge disciplines discomfort discover discretion discrimination disguised
    disgust disliked displayed disposed dispute disputed disregard disrupt distinctive ditched dl doc doctors documents
    dog doggy dogs dormant doubling dough down downed dr draft dragging draining drastic dread drifting drinks dripping
    drive driver drives drones dropping dub duck dues dug dumbass dumbest dummy dumps dunno duplicate duration dutch
    dwelling dynamics ear ears echoes eco ecology economic economics effected eight electro electrode electrodes
    electromagnetic electron electrons elegance elementary elf eligible elites embargo embarrassed embracing embroidered
    emergence emerges emissions empowerment emptiness ems enable encoded encounter encountered encounters ended ending
    endless enduring enforcing engineers enriched ensemble ensured ensuring entering entrants entries envisioned epa
    epidemic equip erase erased escaping establishing eternal etiquette eur evaluation evasion evils exam examination
    examined examiner examining exceed exceedingly exceptional excerpts excess excessively exchanging exec executing
    exercise exercises exhibition exist existent exit expense explorer explorers explores expressed expressing extend
    extensions extract extracting extradition f facto falsely fashioned fatigue fatty favor favour favourable fbi fda
    fear fearful fearless fears featured february fee female fencing feng fetus fi fide fifteen figures file filing
    filters finder finding fishing fishy fitting five flags flaming flank flashed fleece flexible flickr flipping
    floating flowed flu fluid flush flying focuses folk folks follower font fooling forced fore forecast forehead
    forgets forgiving forgotten fork form former fossil fossils frame freaky freed freedoms frenchman fri fridays fried
    friends fright frightened frogs front frustrated fry fu fuel fuels fulfill fullest functional fusion fyi garde
    garments gauge gave gay gaze gb gc gee geeks gem generalized generated generates generating generous genetic
    genetically genius gimme girl glazed gloomy gloss gma gmt goal goblin gold google gore gosh gossip grabs graders
    grammar graphical grateful gratitude greatly greeting grief grievances grit growth gta guarded guess gunman gw gypsy
    hackers hai hairstyle haitian half handheld happily harassing harden harm harming harmony harsh harvesting hates
    hauling haunting heading headlights headlines hears heartbeat heartfelt heating heck hedges heist hella hello
    helpless heresy hindu hinduism hint hinted hire hires hiring his hobbit hockey hon honey hooked hopper hops ht html
    hug huge humans humid hybrids icons identify ideology ids illumination illusion illustration imagined imbalance
    immature immediately imminent imo impacts impartial implements implication impression improbable in incense include
    incompatible incomplete incredible incur independently indicate indicating indicator indigo indoor induce induced
    inefficient infants infection influence influencing ingredient inhabit initiative injected injections inner insist
    inspected inspections inspired inspires instagram installed instances instantly instrumental instrumentation
    insulation insulting insults intact integrated intends intentional interchange interests intermittent interpreter
    interrupt interruption intimacy intrigue introduction intruder invaluable invented inventory investing invited
    invoked irony irregular irregularities irritated iso issuing it january jedi jog jogging joker journals jp judged
    judgment jump jumping justify kb keepers kgb kick kickstarter kidding kinder kindergarten kit laced lamps lankan lao
    larvae latch latency lawful lc ld leader leadership leafy leather leaves leftover legality legislative legitimately
    lemons let lexus lg liar libertarian license licensing lifted lifting likewise lil limitations linguistics listened
    lived livelihood loaded localization locals longing lousy loved lovely lowered lowering lowers lowest lure lux
    machinery mails mainland maintained major malay malware manageable managed mandate manga manipulated mantra march
    marijuana marker marketing markings marks mastering matches matchmaking mating maximum measure measures measuring
    meddling mediated medicinal mellow melodies melt melts meme memories menus mere mess metallic mic migrate military
    minded minds mine minecraft minimizing miracle mischief misguided mistakenly mixtape mobility mocked mocking mod
    modelling models modulation modules moist momentum mommy monster mop mornings moron morons morphology mosquitoes
    moth mothers motorcycle motorcycles motors mourn mp murdered murderers musk muslim mustang mustard mvp mystic
    mythology nap nationalities navigator nb needless negativity negligible negotiated negotiating nervously nes neurons
    neuroscience neutrality nevertheless newspapers noisy nor nordic norwegian notebook notice noticed nuisance object
    objection objections observations obstacles obstruction obtain obtaining occupation occupations occur oct offenses
    officials omg onset openings opens operates operation opioid oppression oppressive opted optimal optimism optimum
    orderly organic origin originated os ourselves outbreaks outer outreach outsider outta outward overlooking
    overwhelmed owning oxidation packaged packages pageant painfully paired pak pakistani pan pancakes panels panicked
    pap parity participant passport passports patient paving pawn payback payload pe peasant peel pencils penetration
    percentages performing performs perpetrator persian persona pet pg ph phase phases philosophers phony photo
    photography php physicist picked pickup pics picture pierced pitching pity placebo placement plasma pleasant pleases
    pleasing pleasures plugged poems poetry poison policeman poll pollution poo poorer popcorn popped popping populated
    portray portrayed portuguese possibility postage posted posture potato ppl practitioners praising pray prayers
    precision precursor predetermined predictive predicts prepaid preschool prescribe presented presenting presumed
    prevent prevention preventive prey primaries primary privilege profile profiles programmes progressives prolonged
    promise promotion prompted prone propelled property prosecuted prosecution protested proud provide provides
    provision provoked prowess prudent ps psychedelic psycho public pulmonary punch punched punished punishments pup
    puppet purge python qu qualified quantitative quest quickest quo rabbits racing radios rain raining raises rake rand
    ranges rates ratings rats reached readings rebounds recalled receipt receiver receivers recipe recommendation
    recommendations recommends recovering reddish redeem redemption reds reduces refine reflecting reform regained
    regarded registry regret regulate regulator regulators rehearsals reindeer reinforcements relatable relative reliant
    relies relieve relieved rem remarks remedies remembered remembrance remind removed rendition repaired repairing
    repealed repeatedly replied reporter repost representations representing repression reproductive request resemble
    resembles reserve resilient resistance respected respiratory respond responded response responsible restless
    restraint restricting result resulted resulting retail retirement retreat retreated return returning returns reuse
    reversing revert reviewing rhetoric rhetorical rhythm rican riddle rides rig righteousness rigorous rips risked
    rocks rode roi role roles roller ropes rotten round rounded rounds route rubber rumours russians rx same sanitary
    sanskrit satan satanic satisfactory savior saw scale scales scaling scan scanner scans scenarios scenery scheme
    scholar scholarly school scientists scissors scouting scream screened screws scrolls scrub seals searches second
    selected sensation sensational sensations sensual sept serial serve services servicing sew shade shades shape shapes
    shared shaved shelter sherlock shields ship shipment shipped shipping shootout shouting showed shows shut shuts
    shutting sighting sightings sign signifies silicon silly sim similarity simulate simulations simulator sin sincerity
    sings sipping siren sitting situ skirt slander slender slept slides slippery sloppy smh smiling smoker smooth
    smuggling snail snakes snapping sneak softly solos solved somehow song soooo sophomore sorted sought source sourced
    spaghetti spanking spat spawn specialist species speech spend spending spent spice spit splash sponsored spotted
    sprayed squirrels stab stabilized stalking stalls standalone starch stares starring stationary statistic statistical
    statistically statistics statute stays steaming steep steroid sticks stirring stolen stopped stops storms stray
    streak streets stresses striker stripped stripping struggled stubborn student stuffing stylist sub submit
    subsequently substances substantially succeeds sucked sucker suction suddenly suffered suffice sufficient
    sufficiently suit suits summarized summed sun supervision suppress surprises surreal surveys suspect sustain
    swallowing swear sweating swim sympathetic symptom systematically systems tabs tackle talkin tanks tanning tasted
    tat tattoos taxing tear tease teasing teen teens tees televised temp templates tempted ten tended tendency
    terrestrial terrified terror texted textures thanking thankyou these thesis they threatening threats three threshold
    threw thriller thugs thunderstorms tie tighten tights timeline titan toast toaster tons took topics topping tor
    tracks tragedy tragic trail trainer transactions transcript transcripts transferred transformations transient
    transmitted transmitting traumatic travel traveled traveler traveling travelled treasure treat treatment tried
    trigger trim troopers trousers trucks ts tu tucked tuesdays turnout turnover turnovers tutorial tv twist twitch
    twitter uh uk ukrainian unable unacceptable uncanny underestimate underneath underrated understatement underwear
    unequal uneven unfortunate unhappy unintended universal unix unpopular unprecedented unrealistic upload uploading
    ups upsetting upstream urges url usb username utterly vacuum valve vampires vandalism vanished vapor verdict vested
    vet veteran viability vibes view views violence virtual virtue vista vitro volt voluntary voodoo votes vp vr waist
    waits walls wandered warranty warrior was watered wb wc weary weather weekends weeks weep were werewolf wha whereby
    whim whipping whisper whistles wholesome width wildfire willingly winters wipe wipes withdrawal withdrawals withheld
    witnesses witty wonders wore workers worship worst wounds wrongs xbox xu yea yee yong yum yummy zen zero
  "0.5": >-
    abandonment abby abducted abi abnormalities abolish accelerate accord accumulation ace acquaintance acquire acquires
    acquitted activist actor addiction administer administering admissions advisor affair afforded afp africa agencies
    aid albums alcoholic ale algebra align aligned alignment allegations allied alligator allocated allocation ally
    almighty alone alongside altar altitude ama ambassadors amber amend amenities amidst ample analysts analytical
    anatomy ancestors anchor anchored anchors angel angles anguish angular anniversary annually antibiotics antitrust
    apocalypse apocalyptic apparatus appealed appearances appendix applicant appointing arab arbitration arid armies
    arrange arrangements arranging arrogance arthritis artist ascending asean asphalt assign assigning asteroid
    astonished astronauts athletics atkins atkinson attend attending attorney attributed audacity aunt aus australians
    austrian author authorize ave awarded axe babes bacterial bald ballet balloon ballpark band banged bangkok banished
    bar bastard bastion bazaar beacon bead beams bears beau beauties begun bend bends bengal bengals benghazi bernard
    bets beverage bill binary biochemistry biographical bipolar biscuit bitcoins bitterly biz blackberry blasphemy
    blindness blink bloodshed blouse boat bodyguard bog boiler bonded bonds bong booked bookings booming booths bop
    border bosch bother bottoms bound bourbon boxer boycott bracelet bracket brake brakes branch breached breastfeeding
    breeders brexit bribes brick brigades brits brittle broadcasters browning bubba builders bulldog bulls bumper burger
    busiest butch butcher butter cabin cabinets calculations caliber cameraman canada canary canceled candidacy
    candidate candidates canopy captains caption carlo carriages caucasus ceased celebrities celestial cell cells
    cellular cemetery centenary cf chain champs chart charts cheer cheese chefs chemotherapy cherish cherokee children
    chloride chlorine choir choreography chung cia cinema cited civilians civilizations claw clerk climax climbed clint
    closet clumsy cnn co coconut cohort coin collaborations collaborators collateral collide collision colo colts comb
    comedians commanders commended commentary commissioned compelled competency complement comrades concede conceded
    condemnation condemned condemning condensed condom conducted conductors cones confiscated conjunction conquest
    consecutive considerate constable constrained constructed consult cont contact containment contenders contests
    continuity continuous contractor contractors contributors convicts cooke corner coronary corpus correctional cortex
    corvette cos cougar coupe couple coworker coworkers coyotes crack crackers cream crippling criticised crotch cruz
    cryptocurrency cube cultivation curated curve cyclone dads dai dalai damages dancers dang dar dared daycare dealers
    debit decker declaration declare declared declined declines decreases deer defendants defiance deficit deficits
    degrees delegation delight deliveries dell dems dentist dentists depart departmental departures deposit deposits
    derive derives descendant dessert destruction detained deteriorated determine devote diabetes diagnosis diagonal
    dialysis diaper dicks differentiate differentiation diminish diminished diner dipped disability disappoint
    discontinued discs discusses dismissal disney disorder disparity disproportionately disrespect disrespectful
    dissatisfied distorted distressed ditto divers diversion diverted dj doctorate dogma doi domination donate donated
    donating dorsal dots doubled dracula drafted drain drawers dreadful duh dumped dumpster dunk dvd east ebola ebony
    economies economists eff egyptians eighteenth eighth einstein elastic elbows elderly electoral elevate elevation
    elevator eleven eleventh eli eliminated embraced emerged eminem employees employers encore endowment engaged
    enormous enrich enroll enslaved entitlement entity entrepreneurs envoy epilepsy equation equations equilibrium
    equitable erection error eruption escorts espn esque estrogen ethanol ethiopian eva evangelical eve existence
    expeditions explodes explosion exponential extortion extracted extremism eyebrow faa fallen falling fallout family
    fascists fe feathers females feminism feminists fertility fest festival finale finance financing fined finest fiscal
    fisherman fists flat fling flop fluctuations fluids flute flyer fold folded folder fond forefront forever
    forgiveness forks formation formulation fortnite forum fox fr freaks freight freshwater fret fucker fuckers fucks
    fudge fulfil fumble funded fungal furnishings gale gallery gandhi garage garry gastric gathered gatherings gays
    geese geez gene generals genie genocide gentlemen geography geometry gig gigantic gland glands glasses goat goddess
    gospel gov governance governments gpa graduated graduates graduating graduation grains granddaughter grandma grasses
    grayson grimes grin grips grudge guardians guild hah hail halfway hampered hashtag hat havoc hawk hdmi heaps heath
    heathrow heh height helicopter heroine hers hex hey hideous highways hijacked hispanics holder hole homage
    homelessness homes honda honours horns horrendous horrid hostel hovering huang hub humiliation hump hypocrite idaho
    immigrants immigration impacted impose imprint inclined incomes incorporates independence industrial ineligible
    infamous inflated inflict inhabitants inhibitor inmate inputs inquire ins inscription inserted insomnia insulin
    inter intern internship intervals interviewing invasion investments inward ions ipod irons irresponsible jab jammed
    jaw jean jensen jerk jewellery jews joe johnson join journey journeys joys judges jumbo jurisdiction jurisdictions
    jurors kart kd ken kerala kerry kettle keynote kilometers kindle kissed knights knit knocked knockout knots kong
    kudos kun ky kyrie label laboratories laborers labyrinth ladder lady lamb landed landings lanes lanka lara lashes
    latinos lawless lawsuits lays leaflets lease ledger legged lenny lenovo lens leo lesbians liars librarian libraries
    libyan lieutenant limbs limestone limo linen lion lipid lmfao lobbying lobster locomotive lodged lone los losers
    lost lotus lovers luncheon madame maga magistrate magnesium maintains majors malaria males manic mann mans mao map
    marching mare marital markets married marvin marxism mas mashed masonry masterpiece masturbation maths maxwell
    mccain mcconnell mcqueen measurements medal medals median member memorabilia memphis mercenaries merchant mermaid
    metre metres metrics mexicans mi microsoft migrants mil miles milk milky million mineral misery missionary mixer mlb
    moderator monitors monsieur moody morales morrow mos motto mount msnbc mummy musical musician mutations mutual
    myself nails nam names nano nationalist nba nd nearest neighbor neighboring neighbors neighbour neighbouring nemesis
    nerds nero nests nexus neymar nfl ni nigerian nih nikon nineteen nineteenth ninth nipples nk nodes nominal
    nomination noodle norm norma northern notation notion notoriously nowhere nucleus numbered nursing nutrition nuts
    nypd obsession ocd odyssey olive oliver operatives oranges ore organising organizers ornaments orphan ortiz ox
    oyster ozone pa packard pairs pajamas pamphlet parameter parker parlor participated partnered partnering patented
    patron paused peaks pebble peck pedal performer perfume perimeter periphery perpendicular petroleum pew pharma
    pharmaceutical pharmacist phd photon pickle pig pigs pilots ping pinpoint pint pirates pitch pivot place placed
    plants plates platoon playbook plentiful plotted plumbing plunge pointer pollutants polo pony pope poppy populations
    porcelain porno pornography portals posing possessed possession postseason pots pound prague praised predecessor
    premiere premiered premises presidency pressures prick priest priesthood priests principal prisoner prisoners
    procurement professor prom prominence pronounced proportions proposals proposition prosecutor prosper prostitution
    protein protesters psi publishes pump puppies pussy qb quarters queer query quid quotation racks radial radiator
    radically rahul railways rajasthan rally rampage rave rbi reactor realm rebuilt reception recess recession reckless
    reclaimed reconsider reel ref referred refers reflected reformed refrigerator refunds reggie regiment reigning
    reinstated rejection relatives remarked reminded render renewed renovations rentals rented reorganization replace
    republic republics resemblance resent reservation reserves residency residents resignation resolutions resolving
    respondents rests retake retribution revelation revenues revolutionary revolutions rhino rhyme ri rider ridley rinse
    rising rob robes rocket rocky rooftop roundup routing rowing ru rubbed sabbath saharan sake saline saliva salsa
    sanctuary sandwich satellites satisfy sc scooter scot scots scott scottish sculptures scum seafood seasons seat
    sections segregated seize seizure semen seniors sentenced seoul sep separated separation ser sesame sewer sexes
    shake shaking shame shameful shin shite shop shortage shouted shrink shrinking sidewalks siege sigh sighs sighted
    sights sigma sikh sinclair singapore singh singular sixty skeletal ski skid skipper slams slap slapping slavery
    slaves slipping slut smash snapped snatch snatched snp soap soar socialist sociology sock socks sodium solace
    soldier solitary someday sony sour souvenir sovereignty soy spacecraft spaced spade sparkle speaker speakers
    specializes spectacle spectrum sperm spills spinal spinner spins splinter spokesperson sponsoring spot springer
    sprung sql squad squeezing stables stained stains stairs standing standings stare state states statesman statewide
    statues steering stellar stew stirred stocks stoned stoner stood store stranger strangers straw street stretches
    strikers stringent striped stripper strokes stroll struck stung suarez subjected subordinate succession successor
    successors sued sugars suite sulfur sums sung sunk sunset superior supervisor supporters supremacy surfaced surfaces
    surfer surgery suspended swimmer swore symposium symptoms tailor tainted takeoff taller tally tanner tariff ted
    telecommunications telephone temptation tents tenure terminated terra territory tesla testament textbook thee theres
    theyre thighs thirty thousand threaten thrilled thrive tigers tin tito tits tnt tomatoes ton torment torrent
    tourists traded trafficking trains traitors tram transforms tread treadmill treaty trek trenches tri tribune trophy
    trumpet tsa tube tuberculosis tubes tunnel twilight twisted tyrant ufc ukip ultrasound ultraviolet unbeaten uncle
    undeniable undertake underworld undesirable undone unesco ungrateful unilateral unjust unreal unstoppable untold
    upstairs upward usa ussr vader vagina vaginal vain valiant valves variable vast vc velvet vending verified verses vi
    vibrations vice victorian vietnam vigilante viking vines visitation vitamins vouchers vowel vu wah wards wasps
    wastewater watering webster wed whales wheels whoever widening wiggins wii wine wingers wizards wolf woman won
    wooded wool world wreath xiii youths zambia zeus zip zipper zoo zoom
  "0.75": >-
    aaa aba abolition accommodations addicts adjacent adjoining adjunct admission advent affiliate agency agricultural
    agriculture aircraft airways ali allah aluminium ambassador amplifier amplitude ancestor angled anglican ann antenna
    antennas apartheid apollo applause applicants apply appoint apprentice appropriation ar arc arcade architects ark
    armenia armstrong army arrival arse artery asa ashes aspirations assemble assemblies assembly associates astounding
    astronomy asylum atoms attendant attendants attendees attends attractions au aussie autograph avengers awards
    backyard bacteria bamboo banana bananas bangalore banker banking barack barb barbarians barr baskets bastards bates
    bathroom baths bea beckett bedside behalf beijing belgium belle beloved ben berger bernie berries bicycles bid
    biggest billion billions bind binding bins biodiversity biopsy blaine boardwalk bomber bond bones bonnie boomer
    borrow bothers bottle bottles bourgeois bourne bow bowel bowler brace brackets brat breadth bridge bridges brink
    buck bureau burgers burma bus byzantine ca cadet cafes calculation calculus calf california caller cameroon
    campaigned cape capita capitalism capitalist capitalize caribbean carla carpet carpets carr carriers carver cary
    catastrophe caucus cavs cbs cdc cease ceiling celebrity celtics cena centers chad chairs chant chants chargers
    charitable cheered cheerleader cheque cherished chestnut chiang china cholesterol chow ci cider circles cites clamp
    clashes climbers clinch coaster coasts coca cocky coco colbert collapsing colonialism colonization colt comet
    committees commons competed competitions computation concerted concessions condemn condolences condoms conductor
    confined congratulate congregations congressman conquered conservatism consolidate constitute consultant
    consultation consultations contacted contacts contender contestants continuum cookbook coordinator countryside
    courtroom cousin crackdown cramps credited creditors crippled cristiano crops crow crows crumbling crush ct cubes
    cup curb customers cw czechoslovakia daddy dagger dairy dammit dan dancer dane dans dante darling das database dawn
    debt debuted decades decentralized declares decreasing deductible defenders degree demonstrators denied departed
    derivative derivatives des descent designated designation despair destined diagnosed diaspora diaz din dine dino
    dioxide disciples disco disconnect discontent discrete disdain disgraceful dishwasher disks disproportionate distal
    distortion distribute distributing distributor divert dna docking docks doctoral doll dolls donations donor doorway
    dotted dove downtown dozen dresser drew driveway dunn dustin eastwood economist ecosystems edison eighty eisenhower
    el elon endeavour endorsed engraved enlarged enlist ensign entrepreneurship entrusted enzymes episcopal equity
    eroded esa espresso establish established estate ethel evacuated everlasting excursion existed expansive extraction
    extremists factories fame famine fares farmer fathers faulkner favors federal feds fellow fermentation fiance
    fielding fiesta financed fingertips finland fixture fixtures flights flock flooding floors floral focal foley fool
    footprints ford forearm forests forex formulated fortnight frequencies freud fund fungus funk galactic galaxy gallon
    gao gastrointestinal gates genera girlfriends glory goats golfer governing gracious grams gran grandparents granny
    graphs grasp greatest greenhouse grid groceries grouping guinness guitars gupta hailed halftime hallway halt halted
    halves hand handicapped handshake hannibal hanoi hart hath hawaiian hayden heap held helium henderson hereditary
    hillary himself hitch hive hodge homeowners homo homophobic homosexuals hooker hoop hopkins horizons hose
    hospitalized hosts house housed households humanitarian humphrey husbands husky hyderabad hydro hymns hypertension
    hypocrisy hyun iceland ida imaginary imam impoverished inaugurated inauguration incapable incarceration incident
    incidentally inclination incorporating indefinitely independents indexes inhabited inhibitors injured instructor
    insured intervened interviewed interviewer invaded investor investors ipad iraqi irrespective irs jackass jai jamal
    jars jarvis jb jc jealousy jeez jelly jet jewelry jihad john jointly jones joyous judaism jug jung junior justices
    kanye kaplan kat kendrick kensington kenya ketchup khalid kidd kim kirby kitchen kite klaus knot korea ks ku kurdish
    la labeling lamp lance landlord lands lane lateral latvia lawsuit leased lebanese lebron lectures ledge lee lending
    lenses leonardo les lgbtq library limp lineup linkedin livestock logo lordship lotion louie louisiana lounge lush
    lymphoma mac madagascar magistrates magnificent maiden malawi malignant man manager mango mania mankind manning
    manuel manufactures mapped mar marches marines mark marriages marries marrow marry marsh martian marvellous mascara
    masculinity masters mata matchup mathematics matte maximize mayhem mayo maze mcbride mcgregor measles mediterranean
    meet melody membership membrane memoirs metro mich microbial migraine mikey milf militia millennium milo ministry
    missionaries misty mit mitochondrial mitsubishi modular mole monkeys moonlight moons motherfucker motherhood
    motorola mozambique mrs muster nail napoleon naruto nasa nascar nationalists nationally navy nazis ndp negligent
    nepal nephews nest netflix netherlands nets newton ngo nhl nhs nic nickname niece nielsen nightingale nitrogen nixon
    nm nobel nominations norway notorious nra nsfw number numbers nuns nurse nut nye oblivion occupants occupies
    occupying odds offspring ohhh olives ollie olson olympian olympic ooh ooo oooh opera organizer orient ornament
    orphans oscars ou overboard overlap overlapping pacific packers pact pains palin pals papa parallels paralysis
    parked pascal passenger passengers patrick patrons patton paved paws pax payments payne pea peak peaked peanut
    pearls pediatric pennsylvania perch perennial performers perished petty pharmaceuticals piano pigeons pile piled
    piles pilgrimage pilgrims pineapple pinterest piston pitchers plainly plains plank plc plotting plum pod poland
    porsche portal portugal pradesh prairie precipitation prelude premier prescription prescriptions presenter pretoria
    prevailed prison proceeds projection projections pronounce prophet proportion proposes prosperity prostitute
    protestant protestants providers provincial pubs puck pudding pumping pumps puppets pursuant quarter quarterly
    quotas rack raging railroads rainbow rainfall ramp rao ratio ratios reaches rebate recipient recite reconstruction
    rectangular referee referenced refugee refund refused reggae regretted rehab relation relations renal rendered
    rendezvous renovated reside residence residences residue restaurants revoked revolution rex riders rift ripple road
    rocked rockstar rodeo roger rolex roma romans ron roof roofs roommate rosemary rosy roth rotor routed routledge
    royale rr rugby runoff russia ruthless saga sailed sailor sailors sails sakura sal salesman salon salts sampled
    samurai sanctions sanders sang sans sao sat satin scatter scotch screamed sculptor sea seas secretariat section
    seismic seizures semester senator sequels sequence sequences sergio series seventeen seventh sewage shafts shaken
    sharma shed sheds shoes shrimp shrine shrubs sibling sid sierra silva singers sinking sinks sip skater skies skype
    slipped slippers slogan smiled smithsonian soaring societies softball solicitor solitude soluble somali sos
    spaceship span spaniards sparkling spears spike spill spokesman sponge spotify spreadsheet springs spur squeezed
    squire sta staff staggering stain stakeholders standout stanton stark starred stations stature steaks stockings
    stoked stone stores strand strides strings stripes studios subsidies subsidized subsidy substituted substrate
    suitcase summers sunshine supervisors supper supplier surrendered surrounded surveying swamp sweden swelling
    swimmers switzerland syllabus syndicate tables tacos taj tall tango tanker taxation teller tenders tendon tennessee
    tequila terminate textbooks theirs thorne threatens thrift tickets timmy tipped tj toddler toe tofu toilets tonic
    tonnes topless totaled touched touches tourism tournaments towel towels treasury trees trench tribes tripped trivia
    trophies truman trunks turbulent turf turkey turquoise typhoon tyranny un unbelievably underwent undocumented unfold
    uno uphill usd va valuation vanity vans vegetation vendors venezuelan vengeance venture vera verde verse vessels
    vibrating vicky vijay vile vine violet violin virgins visas vocalist volcanic volkswagen volumes voucher wagon
    wagons waiter waitress wallace wan warp warped wartime watson weighing welsh west westbrook wetlands whale
    whereabouts whispering who wholesale whoops wicked wicket wig wilde wills winger wits wives wong woodland worlds
    wounded wrinkles xv yan yarn yi ying yun yuri zinc
  "1.0": >-
    accountant accreditation accredited acquisitions actresses adidas adored adrian afc afflicted afghanistan afl
    aggregate akbar algeria algorithm alice alleges allocate allotted amazon amino amir amy anarchy angola annuity
    antony apple apples applying appraisal approving aquarium archer arctic area argentine arise aristotle arteries
    ascension assaulted assembled atp attained audi augustus australia aviation axes azerbaijan bailed baker baltimore
    bankers bankruptcy banquet banter barbie baroque barrage barrister bartender basket bathrooms beatrice bedroom
    beethoven belgrade belong belonging benedict bey bidder bikini bills bin biography biotechnology biscuits bladder
    blockbuster blossom blueberry boats bohemian bolivia boogie booth boris borrowers bounds boutique bradley brady
    braun braves breakup brethren bridal bride brides brigade brigadier britain broccoli bruno bulldogs bumps buses
    businesses cab cabins caesar cages calcium calculating calcutta caldwell camels camps cane cans cap cara carlson
    casey cashier cass cattle cavities cavity cbc ceilings celtic centennial centres cents cereal chair chambers
    champions chaplain charles charleston checkout chef chesapeake chevrolet chevy chile choi cholera chord chronicle
    churches circle cite cities clad clap clapping claus clay clayton clerks clifford cobb cocoa coherent collapse
    collapsed collections collective collectively college collegiate columns comedian commander commentator companies
    compartment computed concession confederate conferences confirmed conform congo congrats congress consisting
    consists consulate contemporaries contour convergence coordinate corbyn corn cornish corona correlated councillor
    councillors couples courthouse courtyard cow cowboy cows crawford creed crowdfunding crowley cruise crusade crust
    cucumber cult cushion custody cyprus cyril damon dani debts debut decade dehydration delta denomination
    denominations denote dent deportation deported depot dept desert destroyer detainees dia dip dips dir directory
    disgrace distances diva diver divergent dividing divisional divisive dollar dominican donation doom dow downing
    dozens drake drilled drought drummer ducks dune dunes dungeons dwayne dwellings dwight eagle ecstatic eldest eliza
    employs encyclopedia endorse england enraged ensued enterprises enzyme ernie establishment estonia evaluate evans
    excellence expedition expenditures explode exploded eyesight factions famous fandom fanny farms fascism federation
    fedex fibers fibre fig figs filmed finite firm fl fla flanders flats flooded folding folly fools footed formations
    forty foster fraction fractions fractured france fray fringe fundraiser furious furnished gaga galleries gallons
    garden gary gate gathers gdp genome germany ghetto gilded glimpse glover glucose goldfish goodwill goose govern gown
    grandchildren grande grants grape graph graphite gras greene greenville greeted grizzly grouped growers gucci guitar
    haha hahaha hamster hardwood hartley hash hawks hazel hectares hee heed heels heirs heller hemingway hes
    heterosexual hiatus higgins highest highway hinges hitler hk holders hollywood holocaust homeless homestead
    homophobia homosexuality hong horizon horn hostess hubby hume hungary hydra hydraulic hymn hyundai ibm ideals idols
    ieee iggy igor illinois immense impeachment index indianapolis indicted infinite infinitely inflicted initials
    inland inning institutions instructors insurer insurgency insurgents interns interval inverse invested iran iraq
    ireland irreversible italy itunes jam jamaican jams japan jar jazz jenkins jerseys jfk jimmy jj jockey johannesburg
    joins jon joyce jubilee kapoor karl kazakhstan kg kidney knob kobe kolkata kumar kyoto labrador lacrosse laden lakes
    lama land landlords landowners latitude lawmakers lawn leases legion legislature lend lends lester lettuce libya
    liga lighthouse limb lin lions lipstick loaf loan loans located logos lookout lottery lsu lucy luke lumber lutheran
    luxembourg lyric macbook maize malt mamma managerial managers manny manslaughter manufacturer maple marathon marble
    martini marvel marx mash massacre maxim mazda mccoy medicaid medley mei membranes memorandum merger mergers methane
    metric mia mick midi mighty mill minerals minnesota mir mirage mississippi missouri mla mobilization moe molecular
    molly monuments moore morse moscow moss motorway mtv multiplied multiply murphy mustache myanmar myers nairobi named
    naming nation nations nato naval navigating nc necklace ned needle neighborhood neighborhoods neighbourhood ness
    nicholson nicolas niger nikki nipple nobility nobles nobody noel ns nsa oatmeal oats occupy oceans ode offices
    oilers olsen olympics ontario onto oprah optical optics orchid ordination orphanage oscar oswald ottawa ounce ours
    ovarian overthrow owned ownership pacers palmer pamela paralyzed parcel parisian pasture paul paw payout pearson
    peas pediatrics pedophile peg pence pendant penelope pensions peru petals petition phelps philanthropy picasso
    pickles picturesque pilgrim pinch pit pits plaintiff planet plateau plato playwright pledge pledges plumber
    plurality poet poles pooh pool populous porter powerless preacher prejudice princesses prisons prix productions prof
    professors prohibit prohibition promoters propose prosperous prostate protestors provinces psalms pub pulitzer
    punctuation purdue putin qaeda quad quantum quota radius raided raja ramps raphael razor reactors rebellion redskins
    reed referencing referendum refuse reimbursement relapse relocate rematch renamed renault renowned represent
    representative resign retailers reuters revelations reverend revolt reynolds rib rica riches rick ricky riff rigged
    rink rise risen rises roadway robbed rocker rockets rods roman romney ronaldo room roommates rooster roots roster
    roundabout rovers royalties royalty rufus rug ruler rulers runaway rusty saddle salary sally sandals santo sapphire
    scandalous scarlett scattering scholarship sclerosis seating secretaries sediment seminar senate separates serenity
    seventeenth shakes shaky shameless shampoo shapiro sharks sheen sheep shelters shepherd shes shops shrug shrugged
    siberian siblings simpsons singled sinner sinners situated slit slogans slovakia slovenia smackdown smashed snowden
    socialists solicitors solvent songwriter sons spans spartan spectral sphere spherical spinach spoke sponsor sponsors
    squares squeeze stage stalin stand staples station steak sterling sting stint stokes structural subset suburban
    suppliers surgeon surgeons surgeries sushi sutton suzuki swan syndrome tai taliban tandem tangled tatum taxi tempest
    tenant tenants tennis tens tenth termed territorial testified theaters theatre theatres thirds thirst thirteenth
    thumb thumbs timothy tires titans toby toes toilet toni tore tories torpedo tory touchdown touchdowns tournament
    trademark traverse tree trevor triple triumphant tucker turbines turbulence twenties twentieth twin tyres uber ufo
    ukraine umbrella unanimous unanimously uncles und unfit unforgettable uni unions unleashed unmarried unresolved
    uranium urinary urine usher uterus val van vascular verizon vessel vibration vin visa visionary vows voyager wade
    ware waterfall watermelon waters webb weddings wheeler whore wilder wiley winnie womens workshops wreckage wrecked
    wrestler wrought xml youngest yugoslavia zeal zones
  "1.25": >-
    abbot abc academies adultery affidavit affiliates affiliation affirmed airlines airplane airplanes airspace aisle
    albania alberta alexa als americas amid ammonia analytic angeles angelina angels announcer antarctic anthem antoine
    anton apartment appointed appropriations arithmetic arkansas arrogant assad assam astronomical astros atlanta
    attendance attended auntie aurora avant avery ax axle az azure baba bachelor badger bakery balcony bali baltic
    bankrupt barge barley barnett bath beaches beak bearing beaver beds bella belonged bender benny bernstein bert
    bestowed biden bihar binder bishop bishops blackhawks blackwell blazers bloomberg blossoms bombers bone boomers
    boots bowls brands bray brennan breweries brian briggs browns buckets burr businessman cafeteria cage cairo caitlin
    calais calculate calibration calorie calories calvin camel cameron cancelled cardinal cardinals carpenter carroll
    carson carter cas castro catalogue cellar cello central centre champagne chanel chapel chapman charities charity
    charlie charter cheddar chemist chen cherries chevron chromosome chromosomes chuck cinderella cindy cinemas citation
    citing claire clans clark clarke clash classmate claudia clemson clinton clippers clover coast coastal cockpit cody
    coefficient cohen cola collaborated collapses collier colon colonel composer composers cone conference confessions
    congregation connie conor consul consultancy consultants contempt contestant converse cooper coordinates cora coral
    corporate correlation correspond correspondence couch craig craigslist crib croatia crocodile crook crore crosby
    crowns cruises crystals cuban cubic cubs cullen damian dams dare databases dave deed defamation dei del deli della
    demolished denis denounced descended descending deserts designate deutsche devastation devils diameter diamond
    diamonds dickens dillon dim dimensions director directors disciple dispersed dissolve dissolved distributors divide
    divided divorce dolphins domain dominic dominion donors dorm doug doyle duff dungeon earl edwin elbow electorate
    elena elm embark embassy emerald emery emperor endowed epstein erik ernest ethiopia eureka evergreen excel
    excellency faction faculty falls families fanbase farmers fay feet felicity fellows fellowship fertilizer fiat fiber
    finalist finalists finger fingers finn fins fist fleming flyers foot footprint footwear foreman forest formerly
    fortified fortress fountain fracking francs frankenstein freddy freeway frontier fuller fundraising fungi funnel
    fury gala gardener gardens garfield garland garrison gazette genealogy georgia ghana giant glacier glaciers gluten
    goddamn goddard governed governor governors grammy grand granger gregory griffin grimm grocery groom grounds guineas
    guitarist harley harrington hector hercules hewitt hierarchy hilary hinge holdings holland holloway homer honeymoon
    hoops horace housewife howard hubert hugo hurricane hyde idf idol illegitimate imperial indiana indies industries
    infinity inscribed institution insurers integer interstate interstellar inventor irrigation isaac italia jacked
    jackpot jaguars jakarta jane jasmine je jeanne jeep jenna jennings jeremy jessie jets jewel jewels jo johns joints
    jojo jonas jonny juniors kale kane kansas kardashian kathleen kc kelly kentucky keystone kfc kicker kidneys kirk
    kristin lagos lamar lambert landfill landmarks landscape landscapes landslide lars lauderdale lava lawson lea
    lecturer len lenin lesions leslie leukemia lew lewis liam liberty ligament lilly limbo lisa lisbon lithuania lobe
    localities locke longest lopez luca lucifer lump luxurious macedonia madras mafia magnum malaysia malik mammoth
    manly marched marco marie mascot matrix mattress maverick mba mccartney meek mel members memorial mens mer merchants
    mercury mesa michele mickey microscope midfield midwest mike mills ministers minneapolis mistress mj mls mn modest
    mohammed molecules monarchy monastery moose moreno mormon morocco mortgage mortgages mosaic mosques mumbai municipal
    museum museums mutiny myriad napa narendra nashville nate national nationwide ncaa nebraska neighbours nevada ngos
    nick nicki nicky nigeria nightclub nike nina noah nokia nominated nominee northeast novak nursery nw ny nz occupancy
    ocean offshore oldest onstage operators orchestra ordained organizational ounces outnumbered outpost overturned owen
    owls oysters pac paddy pakistan pam panda panorama panthers park parliament parrot partnership pastor pastors pat
    patio patriots pats paypal peach peaches peacock pearl pelosi pelvic pennies pepsi persia persuaded peyton pharmacy
    phil philippines phosphate pianist pierce pine pinnacle pioneered pioneers piper pitcher planes planets plunged pole
    pond ponder ponds pools population porto potomac precinct presenters presiding prestigious psalm quake quarry
    quentin railroad railway rainforest rams randall raptors ravens rays realms recipients redevelopment reelection
    reeves referral refugees regal regents regiments relocated relocation remainder rents repay repayment
    representatives reservations resided resigned restaurant retailer retina ribs riley rim ripe robin roc rome romeo
    rooms roses row rows rubio rudolph russ ryan saddam salmon salute sami sandra sands saskatchewan saudi saunders
    scandal scholarships scotland sean seats segments seized semifinals senators senegal serbia settlement settlers
    seventy severed sha shah shalt sham shanghai shares shiva shoe showtime sink sisters sixties sky slapped slopes
    smack soil sonia sophie soundtrack sovereign space spaces spacex spectroscopy spheres sponsorship spoon spoons
    square squared staffed stands stephenson steward stool stormy stout strait string structure subway sudanese
    sunflower superiors superstar surveyed sway symphony syrian table taco tang teams telescope territories texans
    theater theo thompson thor tide tipping titled tom tomas tommy tony touring toyota tract trademarks treasurer
    treatise triumph trolley trout trudeau tucson tuition tulsa tumors tunisia twins tyrone tyson uc uefa union universe
    universities uprising upton usc usda vacancies vantage vase vatican venice ventures verge veronica vikings vinci
    vols vortex voyage vt wal walker waltz ward warren warriors warships washington waterfront waterways wei wheat wheel
    whom whores wildcats wines wisconsin wolfe wolverine woods worldly wrath wrestle wu wwii wyoming xavier yen yikes
    zara zealand zelda zimbabwe zone
  "1.5": >-
    aboriginal abyss academy accommodation achilles actress address addressing adler admiral affiliated airbnb airline
    alaska alba algae allegiance allen alliances almond almonds alpine anders andrea ankara ankle anna annex annie
    antarctica anthony apostle apostles arabia arch arena ari aria arose arthur ashore atlantic atlas attic austria
    avalanche bach backbone bangladesh bank banks barber barefoot barkley barn baroness barracks barren bart barton base
    basement basis bathtub beach bearings bedrooms belarus belfast belongs berlin berth bethesda bibliography bidders
    bing bmw bob bobby bombed bon bookstore boulder boulevard boundary bowl boyle brand brandon brazil brewer brewers
    brothers browne bruins brussels budapest buenos buffy burnett burt burton cabinet cactus cadillac cafe calculator
    cali calif cameo camille canal canucks capitalists capitals capitol caramel caravan carbohydrates carl casino
    cassidy cassie cecil census ceo ceos chains championship championships chancellor cheng chester chicago childcare
    chinatown chords chorus christopher citations classmates clinics clubs coined col cole colleges colombo colonial
    colonists columbia column comcast commencement committee commodore compass comprise comprised comprising conan
    conferred connecticut consisted constituency constituted consulting continent copenhagen cork corridor cosmos costa
    councils crane cranes creek crescent crimea crooked crusaders cummings curtis cylinder cylinders cylindrical dakota
    dale damien danny daredevil darius darren daughters davidson dayton deacon dealership debbie den department
    departments depreciation descend descendants destinations detroit dexter diana digit dion directorate dismantled
    displacement dissolution dividends divides divisions divorced domains dome douglas duchess durant dwarf earnest
    earthquake earthquakes ecuador eddie eden edmund edwards egypt elijah elk elvis embarked emmy empires empress
    encompasses erected eric erin ernst ethan eugene europa evicted eyed ezra fairfax falcon falcons farmhouse ferrari
    ferry feud fin firms fischer flanked flint flood floods floor flora flores florida footing formulas foundations
    founder fowler franchises frank freeman fresno fritz fulton geology geometric georges gerald gibbs gil gin glenn
    globe godfather gomez gordon granite grant grapes greece greenland greg guatemala guinea gus haiti ham handbag hans
    hansen harbour hardy harmonic harper harry hassan hbo heaven heinrich heir helsinki hemisphere hermione hernandez
    herrera hitchcock holmes holt homecoming honduras horton housewives houston hulk huts ian ike illustrious
    imperialism incest incorporate incumbent indices ingram isa isabelle islamabad israeli israelis itv jack jeb
    jeopardy joanna joaquin joint josephine jr judas jules julien jurassic kabul kangaroo karachi karen katrina katz
    keller kelvin kemp kennedy kenny kevin kiev king kosovo kraft kremlin kristen kuala lace lagoon lake lakers lattice
    lebanon leone lima lincolnshire lloyd loft london lowry luis ma magnus maharashtra mal maldives malone manila mantle
    marcus margaret margarita mario martin maryland mat maynard mayor mccarthy mclean meg mend meredith meridian met
    methodist metropolis metropolitan michael michelle miguel mikhail mile minister ministries mira molecule mont morgan
    mosque motel mt muller mural muse nana nancy naples nash nbc newfoundland nicaragua nickel nicola nissan nolan
    nominees nonprofit numerical nyc oceanic oklahoma olivier operator organisation organization organizations owens
    owns palm pandora papua parcels parenthood parish partnerships passions patty pear peggy pentagon peterson pga
    pigeon pike pillars pistons plaintiffs plane pluto podium polly pratt prince prism privy promoter puerto pupil
    putnam quebec raiders ramos rangers ravi reef reilly ren rene reno reservoir resides resort restroom rey rhine
    ricardo richard ridges rihanna rings rival river rna robbins rollins rosa rosen rowan roy rudy ruins rwanda sacked
    sacramento sahara salaries samoa sanchez sank savannah sawyer sect sector sectors seekers segment seminary sergei
    serie seth settlements sf shaft shaw shawn shea shelby shelf siberia singer sioux siri skye slater slope snyder sofa
    soils sole somalia southeastern sox spacious sq squadron starr steele steelers stern stones strawberry subdivision
    sublime submarine suffolk sullivan sunni suns superintendent superstars surpass surrounds survivor taiwan tanya tara
    tata teddy temples tenor texas theodore theresa thomson tire tottenham tour toured tractor tractors tracy trinity
    tsunami tumor tumour tuna turin turner twain tx tyler ulster unc undefeated undertook unfolding university upstate
    ut vacancy vacant vale vein veins venezuela vernon victor vincent viola vogue wally walsh walt wanda warsaw
    wealthiest wedding whoa whose wil wilkinson willard willie willow willy wolves wretched wyatt yard yates yellowstone
    yorker yosemite zoning
  "1.75": >-
    abbey abu addresses aerospace airbus aj al albert alec alejandro aleppo alias alison alliance alonso alps alvarez
    amc andreas angie anita ankles anne annexed apartments apprehended archie archipelago assange astronomers auburn
    avocado avon axel axis baden baldwin ballroom banjo barbados barca barney barry baton beneficiaries bergen bermuda
    berry besieged beth betsy bianca billie blanche bombay bowman brad brittany brock brook bryant bucket bullock busch
    butler byrne cadets cannes canton capital carolina caroline cartel casinos cast castle cathedral catherine cavaliers
    cedar cesar chartered chavez cheryl cheyenne chronicles cincinnati clement cliff cliffs cluster coleman colleen
    colorado commune compact company complexes comprises compute condo connolly connor conrad consolidated constantine
    constellation continents convoy cornell corp corps corridors cosmopolitan counties county cousins covenant cowboys
    cradle crown crowned crystal cub cuba cunningham currencies daisy dame dana daniel danielle debra decimal deepest
    demi desmond devin devoted dewey diane dickson diego dimensional diocese displaced districts division donna donovan
    dublin duffy dyer dyke easton eddy edward ellie elsa establishments estates esther everton exodus facilities fender
    fisher fleets fletcher flourished formidable formula foundation founding foundry fountains fracture fractures fran
    francesco franchise francois frontiers galloway gardner gareth garner genesis gerard gideon giles gillian gina glee
    goa godzilla gonzalez gotham grace greenwood groove gulf gunners gwen hall hallelujah halls hank harp harriet harris
    hawaii heidi heights henri hermes hezbollah hicks hill hills hilton homeland honorary hoover hotel hubbard hughes
    hull hurley hurricanes hussain hut ibn inn institute intersection iris irvine isaiah islands iss istanbul jackie
    jacks jackson jacques jason jd jenner jesse jessica jim jock jonathan josh juliet julio julius kashmir kathryn kathy
    katie kimberly kingdom kingdoms kiwi kurds kurt kuwait lafayette largest larry larson lauren lax leafs leipzig
    lender lenders leonard lincoln linda lindsey liu livingston lodge lois lords lori louis louisville lowe ltd lucas
    lulu lumpur macmillan maggie maher mahogany maine malls malta mandela manifold manitoba manson manu maritime marquis
    mars marshall massachusetts mater maureen maya mayoral mcgraw mclaughlin md meets megan messiah miami michigan
    midlands milan miley minnie mitch monopoly montana mountain mountainous mourinho mri mueller multitude
    municipalities nan natal neil nelson newman nh nicholas nico nigel nj nora normandy north northeastern northwest
    nottingham nrl numb observatory org orleans osama oslo ottoman outset outskirts paige palms paramount paris parks
    parkway parted partition patel patricia pavilion penny peter petersburg philips phillies phillip phillips pierre
    pines pioneer pittsburgh plantation plantations powerhouse proprietor province pyramids quadrant quinn quran rae
    ralph ramirez ramsay raven reagan recital rector registrar reich reid reign reigns renee reunion richest rico ring
    rivalry robert robinson rod rodriguez roland rose rosie rossi rowe rue sac saint saints salvador sammy sandstone
    sandy santos saturn sbs schmidt scooby seahawks seaside secretary seminars shakespeare shale shane shattered sheldon
    shelves shepard sheppard sherman shia shipbuilding shore shoreline siemens sitcom sloan soprano southwest spokane
    spruce st staircase stan stationed statue steven stewart stockholm stoke stony strawberries structures subcommittee
    submarines suburbs supermarkets surveyor susan swans sykes sylvia synod syria tanzania tate tavern thomas thorn
    threesome tina tobago todd tokyo torah toronto town townsend trent triangle triangular tribe trillion trustees
    uganda uruguay vacated valleys vaughn vicar vienna virginia vladimir walmart walter wanderers wang warner wavelength
    wayne weaver wendy wes wharf wheelchair willis winston wonderland woodward wright wwe yacht yamaha yang yeast zach
    zack zhang zhou
  "2.0": >-
    abraham adam adele admiralty agnes ahmad ahmed aidan alabama alan alex alicia allan alumni amanda amsterdam anaheim
    anderson angela angus annexation aperture applaud archbishop arenas argentina ariel arizona arlington arnold ashton
    athens audrey augustine avenue avenues barbara barrett bases bays beatles becky bedrock beech beneficiary bentley
    benton berg berkeley betty beyonce birch birthplace booker bordeaux bosnia bounded bowen bowie boyd bran brent brig
    britney broncos bryan burnley burrows cain cal canals canterbury canyon carey carlos carmen carol carolyn casa
    catalonia cathy chamberlain chateau chatham cher cherry chiefs christy churchill city clair clara clarkson claudio
    cleveland clinic clubhouse clusters clyde coalition coastline collage colombia commonwealth compton concerts
    confederation constance constantinople constituencies conway corey cornerstone cornwall corporations council
    countess cromwell crossroads cupboard cutler cynthia cyrus dalton darcy daryl davies delaware derby digits dimension
    dirk disneyland dividend dixon dodgers dolly donaldson donnie dora dortmund eagles ellen elliott emma emory enrique
    erupted essex evan fairfield famed fargo ferguson fiji finch fitzgerald florence foreclosure forrest fort frances
    francis frankfurt fraternity fred fulham gabrielle galaxies gallagher garrett gemma geneva geological george
    georgetown gerrard gibraltar gibson giovanni glasgow glen gregg grove hal hamas hamilton hampshire harbor harlem
    harvey hathaway hayes heather helen helena highland hiroshima hms hobart holly honolulu hospital hospitals hussein
    iceberg ikea immaculate inaugural inc infirmary institutes intersections irene irving irwin isil island islanders
    isles ivy jacqueline jade jae jasper jaws jax jay jefferson jen jin joanne joey johann johnston jonah jose julian
    jupiter justin juventus katherine kelley kendall kent kings knoxville knuckles lahore lana langley lau laurel
    laurent lena lennon levi levin llc logan lola lorraine lou louisa louise lydia lynch lyon macbeth mack madonna
    maguire majesty mandy marcel marina marley marriott mats matthews maui mayors mcgee mcguire meadows melanie melissa
    mercedes merlin merrill mexico meyer middleton midtown midway miller mimi mohammad moines mona monaco monica monte
    mountains mozart municipality myrtle nadal napoli nas neal nicknamed nicole notre nova nsw nxt oakland ohio oman
    optic oregon organisations orioles orlando osaka ovation oz palestinians palo parishes patterson pbs pearce pedestal
    perez pete pharaoh philadelphia philip philly phoebe playboy poole portland premiership presided prussia pyramid
    qatar quincy rahman raleigh ramsey ranch ray reefs reliance resorts reunited rhode rhys richards richmond rita
    rivera rivers robbie roberto roche rodgers ronald royce rubin rutherford ryder sabrina sachs salem salman sam samuel
    san sasha scarlet schneider schwartz sears seattle shannon sherwood shook sicily simone slab smith sofia spain
    springfield spurs stafford staffordshire stanford starbucks stephen stephens stirling storey stronghold sturgeon
    sudan sur surrey sussex suzanne synagogue syracuse taipei tammy tampa tehran temple thatcher thornton throne
    topography towns trilogy trinidad trio tristan tub tudor united utah utopia vargas vaughan ventura venus vermont vic
    vicinity victorious villa villages vivian volcano volcanoes von walnut watford werner wesley westminster william
    windsor yankee yorkshire zimmerman zionist zoe zurich
  "2.25": >-
    abbas abdullah abel abigail adolf airports alberto alexander alexandra alfred alfredo alvin ambrose anchorage
    andersen andy angelo arbor arches aubrey augusta backstage baghdad bahamas baird barcelona barker battalion baylor
    beck becker beckham beirut belmont benjamin bethany bieber billionaire billionaires blvd boeing boise boone brenda
    brett brewery bridget brody brotherhood bruce bucks bungalow burgess burlington businessmen calgary campus caracas
    carnegie castles chairman chandler chloe chris christie christine clare club colonies colony colossal columbus
    consortium continental convened cornelius coronation cory costco costello cottage crater cumberland cuomo daly
    daniels davey dawson denise deposed derrick district disturbed dover duncan dundee dylan edinburgh edith edmonton
    edna eleanor emerson empire encompass erica evelyn everest exeter facility fallon farmland farrell felipe ferris
    fife fleet floyd forbes founded founders franco garcia genus geoffrey gerry gilbert gilmore gloria gorge groundwater
    gujarat haley hamlet hampton harding harold hartford henrik henry highlands hoffman hotels iowa isis ivan jaime jake
    james jamie jared javier jays jeff jennifer jersey jess joan johan johnny jolie juan julie kate kaufman keith
    kenneth kerr kingston knicks knox kris kyle kylie lac las lavish leon levine liberia lionel liverpool lockheed
    lorenzo lucia ludwig madrid mali manchester mansion marc maria marianne marilyn marin mariners marion maroon mart
    mary mcdonald mead milwaukee mohamed monarch montreal monument monumental moor mound muhammad multinational munich
    murdoch nasdaq nassau natasha nile nirvana norfolk oak oasis olivia omaha oxford pablo palestinian panama pasadena
    paso patriarch paulo penn philippe phoenix pier pitt plymouth portsmouth presbyterian princes providence punjab
    quartet queen rachel rafael randy reese refinery relegation reservoirs reunite rhodes richie ritchie riverside robb
    robertson rockies rodrigo rogers rory ross rowland runway russell ruth saloon samantha samson santiago sara sarah
    saul sebastian sectional seinfeld serena shareholder shaun sheila shelton sheridan shores simpson somerset sophia
    stacy stadiums stanley stefan stein steve stevens stevenson stockton suburb sultan summit sunderland supermarket
    surname swansea sweeney takeover talbot taylor teresa thames thrones towers township tracey travis truss tyre
    underwood valerie vancouver vegas venues versailles village vince wagner wakefield warehouse warehouses watershed
    weir wells whitehall whitman wichita wigan wilkins williams wilson wiltshire yale yearbook
  "2.5": >-
    aaron abbott abdul abe adelaide airport albuquerque alexandria allison amelia andrew antonio array arrays arsenal
    aspen auckland auschwitz babylon bahrain baron bauer bayern bennett benson beverly blackburn blair bolton boston
    brandy bret bronx brooks brunswick bryce buchanan buffet byron caleb cambridge camden campbell campuses canberra
    chaired cheshire clarence clive colin convent corporation cottages courtney damascus david davis deborah derek dhabi
    dodd dorothy draper dubai durham dynasty eaton eileen elaine eliot elliot ellison emily emmanuel felix ferdinand
    fern fernandez fernando fitz forster franz freddie friedman friedrich gail gavin gaza geelong gill goldberg goldman
    gould graham grange greenwich griffith hague hancock hanover harrison harvard hastings haynes hayward hodges
    houghton hq hugh isle israel jacksonville jacob jacobs jamaica janet janice jenny jerome jerry jill joel jorge
    joseph judd junction junta kaiser katy kelsey klein koch lacey lancashire landmark laura laurence lawrence legions
    leigh lexington lindsay liz lowell madeleine mae malibu mall mansfield mara marcos margot marta matt matthew maurice
    mcdonalds meadow merkel meyers mgm michaels middlesbrough middlesex miranda montgomery moran morrison moses nathan
    nathaniel nationals neptune netanyahu neville niagara norris northwestern norwich oaks orion osborne palaces
    palestine pauline pedro penthouse percy perth pillar powell raf ramon randolph rebecca regina richardson ridge
    rivals roberts ronnie roosevelt rosenberg royal royals rutgers rye schultz seymour shareholders sharif sheffield
    shelly sherry shirley soho southwestern spence spencer stacey staten stella stephanie straits tacoma tasmania
    terraces titanic titus tobias tripoli troy turnbull uae ucla uptown uss valencia valley vance vanessa wales waller
    walters warwick watkins weber wellington wenger winchester winnipeg woody york zac zeppelin
  "2.75": >-
    aberdeen acre acres adams addison aires akron alexis alma ames andre ashley aston auditorium austen austin bailey
    barlow barrow bartlett baxter bay bedford bellamy berkshire billy birmingham blackpool blake bono brendan brisbane
    bristol broadway brooke buffalo burke chelsea christina clifton collins concert dallas daytona dennis denny denver
    dickinson dime doncaster duet duke eduardo elias elizabeth elton erie everett francesca francisco frankie franklin
    geoff godfrey groves hamburg hammond hanna hannah havana hayley herbert hogan huntington ibrahim incorporated
    incorporation isabel isabella janeiro jeffrey jeremiah jordan kramer leeds leicester leroy loch malcolm manor martha
    martinez mayer mckenzie mclaren melbourne melvin mercer mitchell monroe morris morton mosul muir newark newport
    northampton olga orchard palace paolo paradise parsons paula peninsula perry peters prescott queensland regent
    relegated rochester rodney rupert scotia shack shire simmons skyline solomon southampton stratford strauss stuart
    subsidiaries subsidiary tesco thorpe tower trafford victoria villas waldo walton weiss welch wilcox williamson
    yankees yemen yvonne
  "3.0": >-
    airfield albany amos barnes basel borough bradford brighton brooklyn cardiff carlisle carrie charlotte cheltenham
    citadel concord conservatory cove darryl dean denton derbyshire dixie dudley dupont ellis fiona garth giants goodman
    griffiths hale hawkins hendrix herman hillside hometown howell hutchinson inverness ipswich judith judy julia laurie
    liza lizzie lyle lyons macau macdonald mackenzie manhattan marian mckay mcmahon medina mets michel midland
    millionaire miriam murray nadia natalie newcastle norman omar paisley perkins phyllis piers preston princeton queens
    rio shelley sinai stamford sutherland sydney terrace terry tiffany toledo trenton venue vineyard vineyards waterloo
    westwood whitney wilhelm wimbledon winery worcester
  "3.25": >-
    albion andrews atlantis aviv basin beaumont bournemouth buckley carlton carly cristina dartmouth devon doris dorset
    dunham goodwin hanson headquartered hudson jerusalem judah jude lancaster mackay mason mecca milford millionaires
    milton naomi nichols raymond reyes salisbury sharon sheikh stevie tallest torres webber wembley weston
  "3.5": >-
    bethlehem cairns conglomerate emirates fraser frederick gabriel gloucester halifax headquarters holden howe joshua
    leah lynn madison otis sanford sidney simon stadium wilmington zion
  "3.75": >-
    davenport monterey rockefeller
  "4.0": >-
    buckingham coventry loretta paterson
  "4.25": >-
    jericho
mention_other:
  "-3.25": >-
    facilitated mechanisms
  "-3.0": >-
    conceptual conducted facilitates involving persuasive quantities
  "-2.75": >-
    concise facilitate facilitating hypothesis interactions involve mechanism mediated proportion proportional
    proportions
  "-2.5": >-
    debated demonstrate desirable engaging enhancing explicit expressing feasibility functionality imposing induce
    influencing interacting interaction intervening involves mandatory manipulating manipulation marginal marginalized
    mediation participants persuasion practical procedures ratios requiring simplistic specification submitting
    utilizing
  "-2.25": >-
    administered articles assessing assumptions attachments coercion competitiveness compulsory conducting constitute
    constitutes constraint construed containing convenience demonstrating demonstration devised discriminatory
    educational effectiveness engagements executing expressed feasible impetus implicit improvised initiating inserting
    integrated interact interactive invitations involvement issuance mandated participation procedure promotes
    propaganda prototype reproduction restricting restriction scripted selective stimulating stimulation stimuli
    stimulus students studies submission subsidized substrate usable versatility viability voluntarily willingness
  "-2.0": >-
    abiding abortions activation advantages advertisers advocated advocating allocation analyses analyzed analyzing
    annotated article artificially ascertain assess assigning assisted bmi briefly calculate characteristics
    characterization clarification collaboration communicating compelled composing comprising conceive concentrations
    concept conducts considerations constraints constructions contingency controversies correlated costly criterion
    dangling debate defining deliberate deliberately devices disadvantages disclosed discriminate dismissing
    disobedience disperse displays disputed documenting efficacy eliminates eliminating employing empowering enacted
    encourage encourages enforcing engage engages equations evaluate evaluated evaluating exaggeration execute existence
    experiment experiments explicitly exposition findings formulas formulation fractions ideological impacts
    implementing impose impractical incentive incentives incorporating indefinite independently inherently inject insert
    insertion intending intentionally journalistic judgments legitimacy mandates manipulated methods minors
    misinformation misuse moderately moderation negligible obesity ostensibly participant participate perceived
    percentage percentages permitting persuade php physiological playback practising pragmatic premise preparation
    presentations prevalence productive promoting proponents provoked publish purported purposes quantitative quantity
    ratio rationale reactions readily reasoned receptor receptors recruitment rejecting require requirement researched
    researching satirical sci semantics shortcomings significance significantly simultaneous stakeholders statistically
    submissions submit supervised suppression targeting transmitter undertaking unnecessary usefulness utility validity
  "-1.75": >-
    abortion abstraction accelerating acceleration accommodate additive advertise aided amplifier analogy analyse
    analysed analytical appealing arbitrary artificial aspect assaulting asserting assertions assessed assessments
    assign assumes atp attachment attendees attribution audiences bipartisan bloggers blogging brief calculating
    calculation calculations casually citation citations cite citing clarified classrooms cognition cohesive
    collaborating collaborative collisions collusion commercially committees communication comparatively complications
    composition compounded comprise compromises compromising concentrated concentrating concentration concepts
    conclusions conduct considerable considered conspicuous constituencies constituent constituted construct
    constructing constructs contemplating contentious contingent convenient conversions conveyed convincing cooperation
    coordination correspondents costs covert creating creativity credibility criteria crowdfunding curriculum damaging
    debates debating decimal deductions deficiencies defined definitions demographic demographics demonstrates
    demonstrations designing designs determine determining disadvantage discrimination discusses discussing display
    displaying disproportionate disproportionately dissent distinctions distract documentation documented doping
    drafting dubious ecommerce economical educate eliminate embedded emphasizing encouraging engagement enhances enroll
    epitome equation equilibrium essays establishing evaluations exaggerated excellency exhibiting expenditure
    expenditures experimentation experimented explanations fabricated facilities facto fewer forces forcibly formal
    forming formulated fostering fraction frameworks fundamentally gatherings gestures grammar grammatical gravitational
    guidelines handling hypocritical illustrate immersion impartial implement importance inadequate include incorporate
    indicated indirect inducing informative informing inhibit inhibition inhibitors injections inserted instruct
    instructional insufficient intent interventions intra investigating investigative invites invoked irregularities
    issuing jointly journalism justification kinetic laboratories laptops largely legality legislation likelihood
    lobbying mailing marking measuring mechanically media metabolic mobilization molecule molecules monitors muller
    multimedia munitions narrowly necessary necessities neglected nominal noting notions npr objected objections
    objectively objectives objects omission omitted operations opposes opposing outlets outputs paragraphs partisan
    patents penetration perceptions perpetrators physically physics physiology populated portfolios portions practise
    precaution predetermined preliminary premises preparations preparedness presentation principle procurement produce
    programs projecting promotional promotions proposals proposed propulsion prosecute protocol protocols provision
    publication publishes publishing reacting realism reasoning recreational reduced reduces reduction redundant
    refining regulates regulations regulatory repression reproductive required requirements requires research
    researchers respondents restraint restrict retention reviewing rewrite risks sanctions satire scripts selection
    selectively seminars signaling signalling significant simplified simply sizable socioeconomic specialization
    specifications specify spectators staged standardized statistical stimulate strategically strategies structured
    substantial substantially substantive substitutes substitution supervision supplementary suppressing surrogate
    tangible targeted technologies theoretical theoretically thesis transactions triggering triggers trivial unclear
    undergoing undermine urged urgently urging usage useful utilization utilized vaccines validation variables varieties
    violates vitro voluntary weighing whereby widely wiki wikipedia workings
  "-1.5": >-
    absence abusing accelerate accelerated accompanying accordance activity adaptations additional advertisements
    advertising affiliates agendas alleging allocated allow allowing alterations amounted amounts ample analyze
    anesthesia applications approached approving arguing argument aromatic assert asserted assertion asserts assessment
    associations attendance attentive attraction automated automation baking bargaining behavior behavioral behaviors
    behaviour behaviours beliefs beneficial biases biochemistry biological biology biotechnology blogger blogs booking
    bookings broader browsing budgets calculated calculus calibration calories capabilities capability capacities
    capacity catalyst categories catering censored censorship characterized circuits circulated cited clamp
    classification classify classmate coding cognitive cohesion collision combining combustion commission commissions
    committing communicate communicated communications compartment compelling competed competence competition
    competitive competitor competitors complementary complexities compliance compliant complication components compose
    compounds comprises computed concerted conclusion conclusive conditioning conferences conjunction consciously
    consideration constituents constrained constructive consume consumed consumers consumption contain content
    continuity contracting contributes contributors controlled controlling controls conveniently conversion convey
    conveyor correction costing coupling crafting critically criticisms criticize criticized criticizing crowds
    declaring deduction deficient deficits defines delegates delivering demand demonstrated demonstrators dependence
    dependency deploying deposition design desired detail detailing detecting detection deterrent developing
    developmental dictated digestion dignified diligence diluted disapproval disciplinary disciplines disclose
    disclosures discredit discrepancy discretion discuss discussed discussions disposable dissatisfaction dissatisfied
    dissertation distinction distinguishing distraction distractions distribute distributing dividing document drafts
    dragging drawings drones ebooks economics economies economists editorial educating education effective effectively
    efficiency elections electrodes electronically embryos emphasize emphasizes empirical enables enact enclosed enforce
    enhancement enrichment enrolled enrollment ensuring entities enzyme enzymes essay essentially establishments
    estimating evasion evident examined excess exclude excludes execution exist experimenting explaining explanatory
    exploiting explosives exposing expression extensively external externally extra extras fabrication factors factual
    features fertility fictional fleeting force forcing formally formats formula forums framework framing fraudulent
    fuels fulfilling funding gases generated generates genetically genetics geometric geometry graded grading handful
    handing handles hijacked huffington hypocrisy hypothetical identifiable ideology illicit illiterate illustrating
    immersed implements improbable improper improperly impulses incidence incidents inclusive incorporates incorporation
    increasing indicate individuals induced inefficient informal ingenious inhibitor injected injection inputs
    insensitive insistence instances instructed instruction insurgents intended intensive intentional interests
    interfaces internally interpersonal intervene intimacy introducing intuition intuitive invaluable invasive inventing
    invention investigated investigates involved iphones isolate isolation journalists justifying keynote labeled
    labeling laboratory lawsuits legitimate linguistic linguistics literacy literal loosely mass math mathematical maths
    mating meaningless measured merely mergers metabolism method methodology minimum minorities miscellaneous misconduct
    misleading misunderstanding mixing modeling modelling modifying momentum necessity negotiation neurological
    neuroscience noticeable nuisance numerous objective observation observed obvious oppose oppression oppressive
    optimized optional organisms outlined oversight paragraph parameter parameters participated participates passive
    paste pathways pdf pedestrians perceive percent perception peripheral pesticides pharmaceutical pharmaceuticals
    physical pods pointless populations portion portraying positivity practically practised precisely precision
    predictive pregnancies prepare prepared prepares preparing presence presenting presume presumed prevalent processes
    processing processors produces producing production productivity proficiency profitability prohibiting prohibits
    projected projects promote promoters propelled properties proposes prosecuting provide providing proving provisions
    provoke proximity psychology public publications punitive pupils purely purification purpose purposely qualifies
    queries questionnaire quotas rates reaction realistic recipients reduce reducing reductions redundancy regulated
    regulating regulation reinforce reject relatively relay relevance remarks reproduce respective respectively
    restrained restricted restrictions restrictive reviewers rhetoric ridicule rigorous rounding sanctioned scenarios
    schemes schooling scientifically screening screenings scrutiny seeming segments selects semantic semiconductor seo
    sexism shaping showcased showcasing simplify simulate sizes slight smaller smartphones solvent spam spec specifics
    specified specs speculate speculation speculative spends spreadsheet sql squads standalone statements statistic
    statistics stereotypes sterile stimulated stocking straightforward strains strategic student studied study studying
    subjective subjects submitted substituted sufficiently suggesting summarized supplemental suppressed sustained
    syntax synthetic targets techniques technological technology televised tentative terrorism theories thereof
    thrilling topic topics trait traits transaction transmit transmitted transporting trigger types undergo undermined
    undertook unethical unintended unmarried unpublished unrealistic unspecified unused uses utilize vaccination vague
    validated variable variants various ventilation verb verbal verify viable viewpoints vigorously violate virtually
    vouchers wages wasting weighed weight weighted weights wordpress writing
  "-1.25": >-
    ab abdominal absent absorption abstract absurd academic accepts accessibility accessories accessory accompanied
    accompany accomplished accordingly acquiring acquisitions actions actively activities adapting adequate adherence
    adjective adjoining adjunct advertisement advertiser agenda aggressively aiding aircraft airplanes alleviate
    altering alternatives ambiguity ambiguous among analogue analysis anecdotes announcements anticipate apache
    apparatus apparent appealed applicants application approaches approval approximate approximately approximation are
    argued argues arguments articulated aspects aspiration assembling assigned assignment assignments assorted assumed
    atheism attach attackers attacks attempt attempting attracting audience augmented aux availability averages aviation
    avoiding balancing barriers basic behaving benefiting benefits bias bjp blender blunt bodily bombings bonuses
    bribery brightness broadcasting broadly brochure brokerage brokers browse budget buzzfeed cafes calculator calorie
    campaigns capturing carbs carefully carriers causal cellular chairs characterize chats chatter chemicals chemistry
    chopping circuit circulating cites civilians classes classified classroom clause clauses clients cnn cocktails
    collaborate collaborations collaborators commands commitments commonly commonplace comparing comparisons compensate
    compete competency competing competitions comply compositions compound comprehension compressor compromise
    computation computational computing con concede conception concerning concessions conclude concluding concurrent
    condemning condition conditional conditions conductors cones confidentiality confinement congressional consequence
    consequences conservation conservatism consult consultations consuming contagious contained containment contains
    contemplate contention contents contested continuous contracted contracts contractual control convened converter
    converting cooperate cooperative coordinated corporations corpus correctness correlation correspond correspondent
    coupled couples courses crafts create creates credible crop cropped crops crowded crude cues cultivation custom
    customize cutters cutting dealings decisions declared decrease decreases decreasing deficit define definition
    delegation deleting deliveries delusional demos densely density depict depiction describe describes describing
    descriptions descriptive desks destinations detached detailed detainees detect detector detectors develop
    developments device diagrams diffusion dilemma directing disagreement disagreements discharge disclaimer disclosure
    discourage discouraged discourse discoveries dismiss dismissal disparity displayed disposition disputes disruption
    distal distances distinct distinguish distracting distributions disturbance disturbances doctrines documents
    dominance dorsal dosage double doubling draft drafted dragged drastic drawing dynamics ecological ecology economic
    edible editing editor editors effect effected efficient efficiently effort elaborate electing electrode electronic
    electronics eligibility eligible embodied embodiment embryo emphasized employment empowerment encompassing
    encouraged endeavors endorsement energetic enforced enforcement engaged engineered engineering enhance enhanced
    ensuing entertain entertainment entity entrepreneurship envelopes epidemiology equipment eradicate espionage ethanol
    evaluation evidenced examining examples exceeding excel exclusion executions exemptions exercised exhibitions
    exhibits existing exists expense expenses experimental explained exploitation exposes expresses expressions
    expressive extensive extortion extravagant fact faculties fairs false favorable feature feedback fermentation
    fertile few figuring firing flawed fling flirt fluids flung focusing footprint forms forthcoming freelance frying
    fuel fulfill function functional functions fundamental fundamentals fundraiser gadgets gastric gastrointestinal
    genders generally generate generating genes glucose graders grades gradual grams half hampered handheld handler
    harming harvesting hdmi headphones height hence hiring hispanics homemade homework hostilities html ideas ideologies
    ieee illustrates illustrations imaginable imbalance imitate imitation impact implementation implemented implications
    implied imply imposed impulse impulsive inadvertently includes inclusion incomplete inconvenience increases
    increasingly independents indicating indication indications indifference indirectly ineffective inequality
    inexpensive influence influences inform information initiated initiatives injure injuring innovation innovative
    input inquiry insignificant insulin intellectuals intend intention interface intermediate intestinal intimidate
    intimidated intimidation intrigued intriguing intrinsic introduce introductory invalid invent inventions inventory
    inverse investigate investigations investment inviting involuntary ipo irrelevant journalist journals keywords
    laborers lacking lamps laptop latex latter leftists legalization legislators legitimately length lengths leverage
    lightly limbs limitation limitations limiting linking liquids locality lucrative maintaining malicious malls mandate
    manipulate manpower margins marketed marketing masses mathematics meaningful measurement measures meetings membranes
    mentality merchandise merits microbial microscope mildly minimal minimalist minimizing misguided missiles mitigation
    mixture mock mocked moderate modulation molecular morphology motions motivate motivating motivations motive motives
    multiplied multiply mutually naive necessarily neglect negotiated negotiating negotiations neurons neutrality
    newspaper newspapers notable noticing noun numerical obedience obese object objection obligated observations
    observer observers obstacle obstacles obtained occupants occupied occurring offers onto openness operated
    opportunities oppressed optimization optimize opting orderly organism organizing outcomes outing outline outlines
    output outright outsourcing overhead overweight overwhelmingly pair pairs panels papers paperwork paradigm paradox
    paramedics partially participating particles parties partying passengers patent pathogens pathway pearson penal
    peptide perform perimeter personalized personnel pertaining phenomena pitches plausible playful plugs pointers
    policing pollutants polymers population pornography portfolio postcards posting posts postwar potential practiced
    practices precautions precipitation precise pregnancy prep prepaid preschool presented pressured pressures
    prevention previews pricing primaries principles prioritize pro probability proceeding process processed produced
    producers professionalism profiling program programmed programming prohibited projection projections proliferation
    promising promotion prompting pronouns proofs proposal propose proposing pros prose prosecution prospective
    prospects prostitutes protesters protesting prove proved proven provides provocative psychological psychologists
    publicity publicly published publishers pursuing qualitative query questionable quota rapidly rare rarely rate
    rational readiness realistically reality receptive recipient recognizing recourse recruiting recruits referendum
    refine registers regulate regulator regulators reimbursement reinforced reinforcements reiterated rejected rejection
    relating relativity relying removable renders repercussions replying reportedly reports reproduced researcher
    resistance resistant resisting restructuring resulting retaliation revealing reviewed robotic robust routinely
    sacrificing sample sampling sanction satisfy satisfying scale scaled scales scaling scams scarcity scheduling
    scholarship scholarships science scientific scissors screenplay script sections securing securities seeks seemingly
    segment segregation select selecting seminar sensing sensitivity sentence sentences separate separately separating
    separation sexes sexist shapiro sharply shortages shortcut showing signals simple simpler simulated simultaneously
    single singles situations sized skepticism slots small smallest sociology solutions solve solving somewhat spatial
    spawning speakers specialize spectator spectroscopy spending spontaneously staffed staffing stigma strictly subject
    subsidies subsidy substances subtly successes sufficient suitable supervise supervising surgical surveyed surveys
    synthesis systems tables tandem task tasks teaching technically templates temporary terrorists testing texted
    textiles texting textual theatrical themselves theorists thereby therefore threatened threats thrust thus tools
    topical totals touching tracking trajectory transmitting transport transports trapping troubling turnout tutorials
    ubiquitous uncertainty unconstitutional underestimated undertaken undesirable undisclosed unexplained unilateral
    unnatural unofficial unwanted unwilling uploading urgent useless using utilities vaccine valid validate values
    variation varied varies variety velocity verbally verbs verification versatile viewpoint violating vivo vocational
    weaponry weigh weighs wherein wikileaks workforce write writings yields
  "-1.0": >-
    abdomen abduction abnormalities abolish abolished abruptly absorbed academics accelerator acceptance accepting
    accidental accounted achieves achieving acids acknowledge acknowledgement acquaintances acquisition acted activate
    activated actual adaptation adding addition adequately adhesive adjourned adjustable adopting adoption advances
    advantageous adversary advising advisory advocates aesthetic aesthetics affects affiliate aggregate agreements
    airfield airline airlines algebra alleged allotted allows alot alteration amenities amount amusing analog analogous
    analysts analytic antennas antitrust api apparel appeal appeals appearing appears appellate applicable appointing
    approach approaching appropriations approved arbitration architectural arising arithmetic arrangement arrangements
    arresting arrests asean assaults assemble assisting association assumption astounding atmosphere atmospheric
    attached attacker attacking attained attempted attempts attendants attention attract attracted attracts auctions
    auditorium audits automatically automotive autonomous auxiliary available average avoidance avoided awareness
    bacterial balance balances balloons ballots bandwidth bases bashing basics batter beginner being beings benefit
    bernstein beverages bikes bilateral billboards binder binding biomass biomedical blending blog bluetooth bombardment
    bondage bonding boosting briefs bringing broadcast broadcasts bundles businesses buyers cafeteria campaigning
    campuses cancellation candidacy candidates capsules captive captivity capture carbohydrates cardiovascular carrier
    carrying casual casualties category caution cctv cello cells censor cerebral certain certainty certifications cgi
    characterised chatting cheaper checking checklist chem chemical cheque chopped chops chromosome circulation clarify
    class clearly clerical clicks clinically clubs clueless coefficient coincide colleagues colleges columnist combat
    combinations combine command commenting commit commitment committed committee communal commune comparative
    compatibility compatible compensated compensation compilation compile compiler compiling complement complicated
    complimentary composed composite comprehensive compressed compression compromised compute conceived concentrate
    concerns concerts concluded conditioned conduit conference confidence confined confiscated conflicting confronted
    conjecture connections cons conscious consciousness consent conservative conservatives conservatory considerably
    considers consist consolidate construction consultancy consultation consulted consulting consumer contact contacting
    contacts contract contraction contractors contradict contradictions contrasting contribute contributed contributing
    contributions controller controllers controversial convert converted convertible cooperating coordinating correcting
    corrections corresponding corresponds cosmetic cost counselors couple coupons creation creations creative crimes
    crowd crucial culinary cultivate cultivated curated customers cuts cybersecurity cyclists dangers dealing deals
    deception deceptive declare decreased defamation defendant defending delusion demanded demanding demands denotes
    dense depended dependent depicting deployment derivative derivatives derive derived designed desperate desperately
    desserts detachment detained detected determination detrimental developed deviation diets differentiate
    differentiated differentiation differing digestive digits dioxide diploma direct directive directly directs
    disadvantaged discipline discounted discounts discovering discovery discreet discussion dismissed dispatched
    disposed dispute distance distracted distributed distribution distributors distrust diversion divide divides
    documentaries dodging doses dossier doubled doubles drag dramatically drastically drawer duration ebook echoing
    eclectic eco economically ecosystems edited edits educated educators effects efforts ejected elective elimination
    elsewhere emailed emails emergence emissions emitted employees employers empower emulate enable enabling encoded
    encountered encyclopedia enjoyment entails entering environments envisioned equality escalating escalation escorts
    espresso establish establishes establishment estimate estimated estimates ethical evidence examination examine
    examines excerpt excerpts excessive exchanged exchanges exchanging excluding exemption exercise exercises exhaustive
    exhibit exhibited existent expensive experiencing explain explanation explode exploited exploits exploring
    explosions explosive exporting expulsion extending extent extinction extracting extraction extradition
    extraordinarily extremism extremists fabrics fascists fatalities fees females filing filmmakers films filtration
    financing fingertips fixtures flexibility flexible flights flirting flown focus focused foo forced formation
    formative formed fragmented frequencies friction fulfilled fulfillment functioning fundraising funds funnel
    furnishings further furthermore garments gathering gender generalized genetic gesture ghz gigs golfer google
    governance governmental grabbing grade grader gram grasp gravity gripping guidance hacks halves handbook handy
    harassing hardware harmful harms harness harvested hasty heavier heavyweight helicopters hemp hesitant highlighted
    hinges hobbies hobby homosexuals hooking hormone humans humorous hybrid hydrogen hypertension idea ignoring
    illegally implicated implies important importing impress inch inches incidental incompetence increase incremental
    indicates indicative indicators indispensable individually indoors inexperienced inflammatory inflict informed
    ingredient ingredients inherent inheritance injunction innovations insist inspect inspections institutes
    instrumentation instruments intact integrate integrating integration intellectually intercept intercepted
    intercourse interdisciplinary interest interested interesting interference interfering internal interns internship
    interpreted interpreting interrogation interval intervals intervened intervention into intolerance introduced
    investing investments investors invitation invite invoice invoke ipad irony javascript jihad jogging joint judged
    judgment judiciary kapoor kaufman kernel keyword kinds knowledge knowledgeable kudos labelled labels labor lack
    lacks large larger lasers launching lcd leagues learning legal legislative lengthy lenovo lenses libel libraries
    lightweight liquidity listings literate litigation lodged logic logical logically lowering lunches macbook macro
    magazines mailed mails majors making maneuver manually manuscript margin marked markets mba meals measurements
    mechanics meddling medicines membrane mentioning messi methane microscopic mileage militants millions minded minor
    misdemeanor misplaced misunderstood mitigate mixer mobility mockery mocking modeled models modification
    modifications modify modules monitor monitored morality moreover morons motivation motivational motorists motors
    multinational multiplayer municipalities muscle mushrooms musicians need needing needs negatively negligence
    negotiate ngos niche notion notwithstanding novelty nsa null numbers nurture observe observing obviously occasional
    occupies occur occurred occurrence occurs offenders offering offerings oncology ongoing oops openings operate
    operating operation operational operative opioid optical optics orbital ordinance ordination organizational organize
    otherwise ourselves outgoing outlet outlining outrage outs packaged packages packaging paired parasites parcels
    parenting parliamentary particle partnering partnership partnerships passing payload payroll pediatrics penalty
    penetrate penetrating permits pervasive petitions pharma phased phenomenon photographers picking pitching pizzas
    placing plaintiffs planner planners plants plasma plastics playable plurality pointer polarized policies politically
    popularity portable possesses posters postgraduate potentially pounds pr precedent predicament predicting
    predominantly preface preferably preference prescribed prescriptions presently preserving presses pretend prevented
    preventing prevents primarily principally priorities privacy privately probes problematic proceedings processor
    proclamation productions products professionally professionals profitable profits programmer programmers programmes
    prohibition projector prompt prompted prompts prop propagation proposition prospect prostitution protection proteins
    protestors proton psychologically publisher pun punishments pursue qualifier quarterly quoting radios rainfall
    ramifications ranges ranking rapes rarity rating reactors reasonable reasonably recalling receipt receiving recess
    recipes recognition recognizes recommends recruit recruited rectangular reddit refined reflex refusing regarded
    regarding regression rehearsal reinforcement relationships relaxation releasing relieve reluctance reluctant
    remainder remark removed removing render rendered rendering repetition reporters repository representation
    representations representing requested requesting reservation reserved resolution resolutions resource resources
    responders responding responses restaurants result resulted results returning returns reuters revenue review
    reviewer rewarding rhetorical rigid risk risking robotics rulings safeguards samples satisfactory scarce scenario
    schedules scholarly schools scientists screened screens screenshots seamless searched seating seats secrecy
    sectional seeking selected selections semester semitism sending sends sensible sensors sentiment separated
    sequencing serious seriousness serving session sexuality shallow shapes shootings shoppers shopping short shortened
    shorts signal similarity similarly simplicity simulation singular sites size sketches skills smartphone socially
    societal socio software solution solves somehow sources spacecraft spacing spawned specialised specialized specials
    species specific speculated spell spells spend spontaneous spraying spying standards starvation statement stature
    stereotype stomach strapped strengthens striving structural structure structures stunt stunts subcommittee subjected
    subpoena subscribers subset substitute subtle suggestion suggests summaries superiority supplies supplying
    supporting suppress surfaces surroundings surveying susceptible symposium synonymous systematic systematically
    tactic tagging tailored tariffs taxable taxed teaches teaming teasing technical technique temporarily ten tendencies
    term terminate termination terminology terms tests textbook textile theater theaters theatre theory therapeutic
    thickness thinner thoughtful threads threatening tokens tolerant tossing totaling touches tournaments toward
    toxicity toxins trafficking training transforming transportation tray tuition tumblr turbulence turbulent turnovers
    tutor tutorial tweets type typed typically typing typo unanimous unanswered unarmed unavoidable uncertainties
    unconscious unconventional underage undermining understanding underwent unequal unfolding unification units
    universities unmanned unprotected unsuccessful unsuccessfully untrue upheld upload urgency urges use vaccinated
    variance variant variations varying vastly vegetation vehicles venues vessels views vigorous violated violation
    violently visuals volatility volunteered voters voucher wage weaknesses weaving websites weddings whats whoops
    wielding wifi willing wireless wiring withdrawing withdrawn withdrew withholding without wording workers workshops
    writer writers writes yards yet yield youths
  "-0.75": >-
    abandonment abilities abort about abs absorbing abundance abundant acceptable accidents accomplish accounting
    accreditation accredited accumulated accumulation accuracy accusation accusing achieve achievement acidic
    acknowledged acknowledging acting action actors acute adapted adapter adds adhere adjusting admissions admitting
    adobe adolescents adults advancement advancing advantage adversely advert advertised advised advocacy advocate
    aerial aerospace affect affecting affiliated affinity affirmative afp against aggression agreeing agreement aimed
    aims airbus airports alarmed alcohol alerted allegation allegedly allocate alternative alternatively altogether
    amateur amended amino amused analytics anatomy anc animations announce anomalies anonymity answering apex apparently
    appear appendix appliance applicant applied applying appointments apprehended appropriately appropriation approves
    approx apps architecture areas arguably argue arranging arrest arrivals arteries artery asians aside ask aspirin
    aspiring assault assaulted assembled assemblies assembly assists assume astronauts atoms attendant attended
    attending attitudes attractions attractive attribute attributes audio auditions austerity authorize authorized
    automatic automobiles avail avoid avoids awarding bacteria baffled bake bakery ballistic ballot banning barely
    bargains base basically batteries batting be becker beginners behaved behavioural belief benches bending benign benz
    biased bicycle bicycles bidders bidding bigotry bihar biking billions binary binds biodiversity bisexual bitcoins
    blades blends blindly blm blueprint boarded boasting bodies bogus boilers bombing bonded borrowing bothering bounded
    boxers boycott boyfriends bracket brackets brains braking breaches breeding brewing bribes bridal briefing broad
    brows buffer bulbs bulk bulky bulletin bureaucracy bursts busy c cabins cameras campaigned camps cancelling
    candidate cannabis canning capable cardio careers carriages carrots cars catalog categorized causes causing cbi
    celebrities cell cellphone centrally certification challenged challenges channels charged charges charismatic
    chassis chat cheaply check checked chiang childbirth children chloride cholera choosing chop chords choreography
    chromosomes chubby cinemas cinematic circumstances civilian clarity clashes classed cleaners clearance cleavage
    cling clipped closed closely clothing clowns clue clusters coded coherent collectively collegiate column combination
    combined combines comedies comfortably commanding commended commerce commissioning commits common comparison
    compiled completing complex component comprehend compulsive computers concealed conceded concern conductor conferred
    configurations confirmation conflicts conform confronting confusion congress connectivity connector consequently
    conserve consider consistency consisting consists consolidation constituency constitutional consultants
    contamination contend contestants contests continuously contradiction contrary controversy conventional
    conversations converse conversely convince cooked cooking copying copyright cords cores corrective cortex counseling
    counselling counterparts courts coveted coworkers cpr craft craigslist cramped crime criminals critic critical
    criticism critics critique cryptocurrency culminating cultivating cultural customized cutter cyclist cylindrical
    damages dangerous database databases dating dea deadline deadlines dealt deciding declined declines decorating
    decorative deductible defective defendants deferred deficiency definite definitive delaying delegate delete deleted
    delivery democratic demolished denote denounced depending depicts deploy deposited described description designated
    designers desire destructive determined determines development devoid diagnostic diagram diameter diapers dictate
    dictates dictionary dietary differed difficult digit digitally dildo dimension dimensions dinners diplomacy dipping
    disabilities disable disappearance disappearing disappears disastrous disbelief discard discarded disciplined
    disconnected diseases disorders dispatch disposal dispose disregard disruptive dissolution distinguished districts
    diverse diversified divert dividends divisive diy doctrine documentary doi done dough dozens dramatic drawers
    dresses drivers drone dropping drug drugs duly dunno durability dwellings dynamic dysfunction easily eating
    economist economy ecosystem educator elastic electorate electron electrons elegant eleven eliminated elongated else
    elusive email embarked emerging emission emphasis employ employed employee employer employs empty enabled encoding
    endeavor engines enjoying enjoys enlightened enquiries enter entered enterprises entertained entertaining
    enthusiastic entrants entrepreneurial entries environmental equal equals equipped equity equivalent escorted
    essential essentials esteem esteemed estimation ethic evacuation evenly event events evidently evolutionary
    examinations exceed exceeded exception exceptions excluded exec executed exercising exhausting exhibition
    existential expanding expelled explodes exploit explore explosion exporters expose exposure extend extended
    extension extensions extremist eyewitness facts failing failures fairness faked faking fantasies fares fascinating
    fasting fats fauna fda federally fee feeding feminists fetal fiction fidelity fifteen fighters figures filming
    filters financed finances fines firearm firearms firmly firms fiscal fisheries fixture flagged flattering flaw flies
    floated flour flowering flows fluctuations fluid fluorescent focuses folder food foods footage footballers form
    format formations formatting forum fraud freshmen fries frontline fulham fund funded fungi furnished furniture fused
    futile gained gaining gains garment garnered gas generators generosity genome gently geographically giveaway gmail
    goods governments grabs gradually grassroots grazing greedy grenades grievances grouped grouping growth guided guise
    handed handicap hands handwriting handwritten hansen hardly hastily hazardous hazards headline headlines headphone
    hectares herrera heterosexual hid highlighting highschool hindus hint hinted hints homophobic hormones horsepower
    hostile hostility hosting hovering humanitarian hundreds hurdles hurry hybrids hydraulic icing ict ideally
    identities idf ignition ignored ignores illusion illustrated illustration imagery images imagination imaginative
    immigrants immoral impairment impending improvements improving in inaccurate inactive inappropriate incarceration
    incident incidentally inclination included incompatible inconvenient incurred independent indexes ineligible
    inevitable infantry infants infect infested inflated inflation inflicted infringement infusion initiate initiation
    inquiries insects insecurity insisting instance institutions instructions instructor instructors instrument
    insulated insulting intake integer intellect intellectual intelligence intelligent intends intensely intensified
    intensity intentions interchangeable interfere interpret interpretation interpretations interpreter interrupt
    interrupting interruption intersection intersections interviewed intimate intimidating introduces intrusive invest
    investigation investigator invited ios ironic irresistible irresponsible irrigation islamist iss issued issues items
    java jobs joins joints joking judgement judges judging kabul kb keyboards kgb kidnap kidnapping kindly lacked lamp
    landings launcher laundering law lawmakers laws lawsuit layers lbs leaflets learner learners leftist legalized
    legally legislature lesbians less lesser lessons letting lgbt liabilities liability lib liga lim limit limited
    limits linear link links lipid listed listener listeners listing lists literally literary literature lithium
    livelihood livestock localized locking lodging logistics longitudinal lowered magnitude malaria males mammals manage
    manageable management managerial managers manages managing manifested manner manslaughter manuals manufacturing
    manuscripts many marital markedly markers marketers marketplace marxism massive matched matching matchmaking matchup
    maternal maternity maximize mechanical median mediator medications medium meeting memory menus mercenaries messaging
    metadata metaphor meteorological meters metres metric metrics microphone militant minimize minority minute missing
    mitsubishi modified mods monetary monitoring morale morals moreno moron mortality mosque mosques motion moto
    motorcycles motorola mouse movement movements multiple muscles myspace mysterious narrative narratives naturally
    needed negativity nesting neural news newsletter newton nightclub nobel nonsense notably notebook noteworthy
    noticeably notices notification notifications novice nutrition nutritional nutshell obligation obstruction occasion
    occasionally occasions occupancy occupational oecd offend offenses offered offline offs offseason often onboard ones
    online open opened operatives opponents opportunity opposed opposite opposition opt optimal optimum options orbiting
    orbits organizations organizers organs ornamental other others outlook outreach outspoken overcoming overlap
    overload overly overtake oxygen packets packing pages pairing pancreatic pans paolo paper parental partial partly
    partners parts passionately patented pathetic payout pedophile peers penalties pencils pending pentagon perez
    performance performances performers performing perhaps periphery permission permit permitted persist persisted
    persistence persistent persists persons perspectives petroleum pharmacist philanthropy philosophers philosophical
    phones photographic photography physicists pickup pills pilots pipelines pitch pitchers pixels planting players
    playlist playwright pleading pleas pleasures plug plugin plural pockets pod poking policy political polling polluted
    polymer poop populace ports posed positions positives possessing possibilities possibility possible postage postcard
    potent powered practicing praising preaching preceding precursor predators predatory predictable predicts
    predominant preferences pregnant prematurely prescription presenters pressing pressure pretending pretends
    prevailing prevent preventive preview primitive printers printing prints priority prisons prizes probable problems
    procedural producer profit profound progresses prohibit project prolonged prominent prominently promo promoter proof
    propeller properly property proprietary prosecuted protecting protections protective protein protest protested
    protests proves provoking prudent psychiatric pulmonary punches punching punctuation punishment purchases purchasing
    pursued pushed pushes qualifications qualities questioning questions quick quoted radiation rails railways raise
    rallies rapists ratings reacted reacts readers reading real realities realization recall recalled recalls receipts
    receivers receives recipe recital recognize recommending reconnaissance recording recordings recreation redesign
    referees referencing refusal register registering rehearsals rejects relation relations relationship relevant
    reliably relocation remarkably removal removes reopen reorganization report reported reporting representatives
    represented represents reprinted reptiles requests resembling reservations resist resisted respond retail retained
    retaining rethink retrieval reuse reveal revised reward rewards rigged rigging risked risky roasting robots roe
    roles roommates roughly routes routing routledge ruining ruling rumored rumors sabotage safeguard safety salaries
    sampled satellites satisfaction scanner scanning scattering scenes scented sciences scorer screenshot screws search
    searches seat secondly secretaries section secured securely seeds seems semen semi sensitive sensor sensory
    sentencing seriously sessions several severity sew sewing sexual sexually sh shared shares sheet shocks shooting
    shortage shorten shorter showcase shown similarities simplest simulations simulator sipping skeptical skipping skype
    slander sleek slides slightly slot smokers snacks sneakers sneaking solely somali sony sophisticated spaces sparse
    spat spawn specifically specimen specimens spectacle speeding speeds spelling sperm sponsoring sponsors sponsorship
    sporadic squared squeezing stabilization stadiums staging stating stationary statutes statutory steering stem
    storage storing strained strengthen stresses stressing stringent stroke stupidity subs subsidiaries substance
    succeeding suffice suggest suggested suing superficial supermarkets supplied supply supported supports suppose sure
    surgery surplus surround surveillance suspected sustaining swinging switches swung synopsis tackled takeaway takeoff
    tariff taught teach teachings teaser tedious teens telecommunications template tension tensions termed terminals
    terminated terrorist test testosterone text textbooks texts theatres their theorem therapists thin things thorough
    thoroughly thousands threaten throttle timers tips tolerance tomatoes torah torso toss tourists tracker trainers
    transfers transformation transformations transmissions transparency trauma treatise trials tribunal tried triggered
    trim truman try turnaround turnover tweeting typical uefa umm unattractive unauthorized unbiased uncommon und
    undeniable underestimate undergraduate understatement understood undertake undocumented unidentified unknown
    unlawful unleash unnecessarily unsolved untreated upbringing uphold uptake used valuable valuation value vandalism
    var vectors vegetables veggies vents ventures verified vested vibrations victims videos viewed viewer viewers
    viewing violations violence violent virtual visibility visible visitors visualization visually vitality void
    volatile voltage volunteering voter voting wager waist warehouses wastewater waterways wavelength ways weapons
    wearable web webcam webpage welding were whack whatsapp whipping wholly widespread wildly wiley willingly wires
    withdrawals withheld witty wondered workload workshop worthwhile wow wrench yeast youngsters zoning
  "-0.5": >-
    abandoning abdullah ability aboard abound absorb academia academies accept accepted accident acclaim accommodation
    accommodations accomplishment accomplishments accountable accumulate achieved acid acknowledges acoustic acronym
    acrylic active activism activists actresses adapt adaptive add added additions addressed adhd adjusted adjustments
    administer administering administrations admiration admiring admission admitted adolescent adrenaline advanced
    adventurous adverse adversity advise advisers advisors af affidavit affirmed affordable afghanistan afterward again
    age ageing agencies agriculture aiming air airborne airplane airs airspace airways aisle ajax akin albeit alert
    alerts align allowed alongside although amendment amid amish ammunition amongst amp amplitude amusement anal android
    angled animals announced annoy annoyance annuity anonymously answers antenna anterior antibiotic antibiotics
    antibody anticipated anticipating apa apart appeared appliances appoint appreciated approve apr arent aroused
    arranged arriving articulate artillery artistic asking asks assassination assistants associated assuming atheists
    athlete athletes athletic athletics atkinson atleast atomic attain attend attends attire attributable audit audition
    auditor authentication authoritarian authoritative authorization autistic automobile autonomy autopsy averaged
    awarded baggage bait baked balanced bali balloon bans bargain basal baseball baseline bash batch bathrooms bats
    battery beams becoming bedrooms beforehand belongings benchmarks benefited berkeley bestseller beverage bibliography
    bigger bike bind bins bio biologist biopsy birthdays births bis bitcoin biz blaming blank blasting blasts blended
    blindness bloated blockchain blocking blowjob blurred boarding boeing bollywood bombs bonds booked bookstore
    borrowers botany bouncing brace braces brain branches bread breakthrough breastfeeding breeds breweries bribe brides
    brigades bring broadcasters broaden broadway broccoli broker browser brunch brushes brushing buddhism buddhist
    building buildings bulb bullied bullshit bullying burgers burmese buttons buyer bypass cables cadets caffeine
    cameroon camouflage campaign campus canned cannot canvas capitalism capitalists capitalize captured captures cargo
    carried cartridges carving cases casing casting casualty catcher catches catching cautious cba cbd ceasefire
    celebrating celebrations centralized ceos ceremonial certificate certificates cervical chair chaired chances
    chapters characteristic charge charging cheap cheapest checkout chemist chiefly childcare chips chlorine choi
    cholesterol chooses chung chunks cider cinema circles circling circular circumstance claimed claiming claims
    classmates cleaner clearer click clicked clicking client clinical clip closing closures clothes coatings cocktail
    code cohort colleague college collide columns coma comedians comedic comin comma commencement commentators
    commercial commercials commissioned communists communities compact companies complaint complexes complexity
    compliments comprised conceal concert concession concludes condemn conditioner confidential configuration confirm
    confirmed confirming confrontation congenital conglomerate congregations conn connected connecting connie consensus
    considerate considering consolidated consortium conspiracy constant constitution constructed contacted contaminated
    contest context contexts continual continually continuation contractor contradictory contributor convention
    conversation convictions cookbook cookies coordinate coordinates coordinator copied cord corinthians corporate
    corrected correspondence cosmetics counsellor counselor counted countered counting countless coupon course coverage
    cp cps cpu crafted creatures creditors criticised crore crumbs crushing cups curator curious curve curves cut cv cvs
    dancers das debit debris deceive deceived decency decentralized decidedly decides decisive declaration decline
    declining dedicate deeper defeating defects defences defensive defensively degraded degrading degree dehydration
    deliver demo democracy democrats demolition denies denominations denying depart departures deprivation depth
    designate designation desires desk destination destroying details detention developer develops dharma diabetic
    diagnose dialysis diesel diet differs difficulties diffuse digest digital dimensional diminishing diner ding dining
    diplomats directors directory disability disagreed disappeared discharged disconnect discount discovered dishes
    dishonest dispersed displacement dissolve distinctive distress disturbing divers diversity diverted dives divided
    diving division divisional divisions doing dominated dominates dopamine doubted doubts downed downloading downstream
    dozen dramas draws dressing drilled drilling drills drinks driven driving dropped drying dual due duo during duties
    dvds dwellers dysfunctional earning earnings easier easy eat eats echo ecstasy eds election electoral electrical
    electromagnetic embark embracing emergencies emerges emery empathy emptiness encompasses encounters encouragement
    endorse endorsed endowed endowment energies energy engineer enjoy enjoyable enjoyed enlist ensemble ensure ensures
    enters entirely entrenched entrepreneur entrepreneurs entropy entrusted entry envelope environmentally epilepsy eps
    eq erected erection errands error errors escalate escalated escaping etc ethics etiquette evacuate evade evenings
    exact exactly exam examiner example exams exceeds excessively excite excitement exclusive executives exempt exiting
    exits expand expanded expectation expectations expects experienced experiences exploded exploding explored export
    exported exports express expressly extends extracted extremes facebook facility factories fail fairly fake
    familiarity faq fare farmland fascism fascist fashion fashionable fashioned fat favours featuring feed felony female
    fertilizer festivals festive festivities fetus fiasco fibers fibre field fielding fields fifteenth fights files film
    filtering financially find firefighters firepower fishes fists fitness fitting fittings five flagship flavored flick
    flickr flight float floating floats flowing focal folding follow following follows fooling footballer for forearm
    foreign foreigners forensic foreseeable forget forgets forging fragment freely frequency freshman frogs fruits fumes
    fungal gadget gain gallons gambling gameplay gaps gasoline gather gdp geared gene generation generational generic
    genres germs glaring globalization glove gloves glue golf gonzalez governing grabbed gradient graduates graduating
    graduation graphical graphics graphs grasses gratification greenhouse grip groceries grooming groups guarding
    guerrilla guessed guests guides guiding gujarat gunfire habitats habits hackers hacking haircut hairs hairstyle
    handbag handgun handle handled handmade handshake happen happened happens harassed harassment hardworking harm
    harshly harvest hb header headlights headset heated heating heavily hedges heightened held helpful helping helsinki
    hereditary hernandez hesitate hesitation highlight hindi hinge hires hiroshima hispanic hitter hitting hmmm hoax
    holders holding holdings holes holloway holocaust homophobia homosexual homosexuality hooks hospitality hospitalized
    household households how http huawei humane humanities humidity humor humour hydro hype hyped hypocrite ib ibm icc
    ideal ideals identified identifies idiotic idk ignorance ignore illegal illnesses illustrator imaginary imam
    imminent impacted impeachment imperfections implication implying imports impossible impressions imprisonment inbox
    including income incoming incompetent incorrect increased incredibly independence indexed indicator indifferent
    individual indoor industries industry inevitably infancy infections inflammation influenza info informs infrared
    infrastructure infused ing initial initiative injury inner inquire inscriptions insecurities insisted inspection
    inspires installations installment instant instincts instituted institutional instrumental insult insults integral
    integrity interception interestingly intern interrupted interviewer interviewing interviews intoxicated introduction
    introductions inverted invested investigators investor inward ions ipa iphone ipod ironically irritation isis
    islamic issue itself janeiro jenna jog jokes journal jp judicial junction jurisdictions jurors justices justified
    justify kan kardashian kc kenya khalid kilometers kindle knockout ku kuala kurdish kurds kyoto label labour landing
    language languages laser latency launched launches lawn layer layout lazy ld learns leases lecture lectures
    leftovers legs leipzig leisure lenders lending lens lessen lethal lgbtq liable liaison licences licenses licensing
    lifting ligament light lighter lighting lights like limitless linebacker liner liners lineup linked liquid list
    loaded loaf loans lobby localities locations logged loom loose loot lowers lowest luncheon lurking machinery
    machines macmillan magistrates mail mainly maintain maintained maintains maize majority malay malfunction malware
    mammal manic manners manufacture marijuana market marrying marxist massively masturbating masturbation matches
    materials mattered matters maturity maximum mb mccann meant measurable measure medically medication medicinal
    meditation melodies memorandum mental mentors menu mere merge merger merging merit mesh messy mice microwave
    midfield midfielder midget midi midterm might migraine migrants mild milestones militia milling minus minutes
    miscarriage mischief misled missile missouri mistaken mixes mlb model module mohamed monologue monoxide mop moral
    mosquitoes mostly motivated motor motorcycle mould mourinho movies mp mps much mueller multi mundane murderers
    murdering murders museums muslims mutants mutation mutations mutual myths namely narcotics nato nazis nearly neatly
    needy negatives netanyahu networking networks neutral nevertheless newcomers nominee nominees non none nonetheless
    nonprofit normally norms noted notes notified novelist nsfw nucleus nylon nypd obey obi obligations obscene obtain
    obtaining occupations occupying ode ofc off offending offensive officers officially offset omar on oneself opening
    openly operates opium optimistic orbit orchestra orchestrated ordering ordnance organ organic organisation
    organisations organise organising organized organizer ouch out outcome outnumbered outward ovarian oven overcome
    overlapping overlooked override oversee overseeing overturned overview oxide package packard packed pads painfully
    pandemic panel pants parachute parallel paralyzed paranoia paranormal parcel parents parking party passionate pastry
    pathological pathology patrols patronage pattern patterns payable payments pb pd peculiar pedal pedestrian pediatric
    pedigree pen pence penned people performed performs periodically perjury perpetrator personal perspective persuaded
    pertinent pests ph philosophy phosphate photographs photon photos pianist piano picked pickle pickles pictures
    pieces pigeons pigment pins pioneering pipeline pizza pk placed placement places planes planning plates platforms
    playing plc pleaded plenty plight plugged plunged png podcasts point pointing polite politely politicians politics
    pollution pools popped popular portals portray portrayal portrays positive positively possibly post posted posterior
    postpone poverty powdered practice practitioners prank precedence precinct predict preferring prefers premature
    premiums present press pressed presumably pretended prevail priced prices print printer prior privileged proactive
    prob probe problem proceed proceeded professions proficient profiles prolific prosecutor protects providers
    provisional psi psych psychedelic psychiatry psychologist pulse pulses pumps punishing pupil purchase purchaser
    pursuant pursuit pursuits pushing putting puzzled puzzles pyramids qaeda qualification qualified qualify quality
    quantum quasi questioned queue quickly quid quiz racial radically raises raising rajasthan ram randomized range
    rankings rant rated rather re reaching read reader reads realised realising realize realized realizing reasons
    reassure rebate received receiver reception recharge recognised recognizable recognized recommendation reelection
    referee referenced references refinery reflecting reforms refrain refugees regard regimes registered registration
    regularly rehabilitation reinforcing relatable relate relaxed relies rely remaining remedies reminders remove
    rendition rentals renting reopened repayment repeal repeated repeating repertoire replacement replacements replicate
    replication replied replies reprint reps republicans reputable request res resale resembled reserves reservoirs
    residing residual residue resign resolving respectable respiratory responded responds responsibility restraining
    resumed retailers retain retake retrospective return revealed reveals revenues reversal reviews revisions rewarded
    rf ridiculous rifles riots rituals rm roasted ronaldo rooms roster rotary rounds routed routines rubin ruler rumor
    rumour runners rupees rural sacrifices safely salads salary sales sanchez sandwiches sanitation sarcasm sarcastic
    saturation saving scam scanned scattered schedule scheme schizophrenia scholar scholars scientology scope scouting
    scrapped sealing secondary secretly secure security see seeing seem seizures selfies send sensation sensations sense
    sensed senseless senses sensual sent sentiments sermons serum serve services sets setting severe severed severely
    sex shaming shape shareholder shareholders sharing sharma shells shelves shifts shipbuilding shipment shipments
    shipped shitting shoes shooters shoots shortest shoved show showed shrubs shutting si sightings signatures silicon
    sincere sitting situ situation skeletal skirts slated slender sliced slices snapping soccer social sofa solids
    soluble somalia some someone something somewhere sought source spacious spanking sparked specializing speeches
    spelled spent split splits splitting sponsor sporting sports spray spreading sprinkle squeezed stabilized stacking
    staff stages stakes stalk standard stanford starring startled stated stationery steadily stereo steroids stocks
    stokes stool stored stores stories strain straps strategy streamed strengthening strengths strict striker strikers
    striking stroll studs stuffing sturdy sub subconscious subdivision submarines submerged subordinate subscriptions
    subsequent subsequently subsidiary succeeds successfully suction suffrage summary sunni supervisory supplemented
    supporters supposed supposedly surface surfaced surrounded surrounding suspects suspicions sustain swallowing
    swapping swimmers swings swipe symbolic symbolism symmetrical symmetry sympathetic symptom table tablet tablets tabs
    tackle tactical tactics tagged taking taliban tall taller taped target tasked taxing taxis teachers tease teased
    teenagers television telling temperature temperatures temporal tens tenth tents tertiary tested theft theres thermal
    thick thine thinkers thirds thirty threat threatens threesome threshold throw throwing thrown thumbs thunderstorms
    tightly timer tinder tipped tipping toddlers toilets tool toothbrush torque tossed touch touched tourism towards
    toxin toys tracked tract tractors traditionally traffic trailing trained transfer transferred transferring
    transforms transient transmission transparent transported traumatic traveling treatment treatments trends triangle
    tricks tricky trimmed trolling troops troublesome trucking trumps tryin tubing tvs tweeted twenties twenty twice two
    tying ufo ui ukip ultrasound umbrella unable unanimously unavailable uncertain uncomfortable unconditional undergone
    underway une unemployment unexpectedly unfit unforgettable uniforms unless unlike unlikely unpaid unpleasant
    unprecedented unrelated unresolved unrest unsafe unusual uploaded upside upton usb users usually uterus vacancy
    vacuum vaginal vaguely valued variability vascular vast vc vehicle ventured venue versus veto via vibrating
    vibration victim view vip vis visibly visitation visual volkswagen volume volumes volunteer volunteers vote
    vulnerability waived wanted wanting wants warfare warnings warranted warrants wastes wat waves weaken weakening
    weaker weave webster wedding wellbeing whatever whereas wholesale wickets widening width wildlife wingers wired
    witchcraft withdraw withdrawal withhold within woe woes women womens wondering workplace wrist wrists written wrongs
    xl xml yamaha yielded yielding yoga
  "0.5": >-
    aberdeen above abu aces aches acquainted acres activist ad addicted addison adele administration administrative
    administrators admiralty admired adopted adore adultery advance afar affair africa african agent aggravated agree ah
    ahhh ahmad aid aim aint aired aka ala alabama alarm alas alberto alexis alfredo alike alleges allergic allison alone
    alonso alpha alps alright also alto amelia americans ames ami amnesia amnesty amsterdam andersen anderson angela
    angelina angelo angered animal annex anniversary announcer annoying annual anton anxious anybody anyone ao apartheid
    apologized apologizing applause arbor arc archaeological archie archipelago archival ariel armenia armored armoured
    arnold arose arrows ascent asses at athens auburn author autobiography await awaiting award aww backed badminton
    bail baker ballpark banged banner baptized barbarian barefoot barker barney barrel bartender basel basket bates
    bathing bathroom battle bd beaches bead beaten beating beatrice became bedding bedroom been beetles beg began
    beginning begun behalf behind belong belt bender beneath bergen bermuda berries bert besieged bethany bets bg
    biblical big biggest birth bit bitter bitterly blackhawks blame blankets blazer bleeding blinded blockbuster blocks
    blooms blueberry bluff bn board boat boats boi boil boiled bois boldly bombay bong bonus boob book boom boone boot
    boring bot both bottles bought boundary bourgeois bowl boxer branch branded brands braun breadth breakfast breakout
    breath bred brennan bridges brilliant brings brody broken brooks broom bruised bruises bruno brutal brute bryce bs
    bts bubble bubbles buddha buff bullet bumps burned burnt burst businessman buster butcher by cabinet cactus calming
    calvin canal cancelled candle cannon canon care carve casinos cast cats caucasian caves cavity cd celestial cement
    ceo ceramic cesar cha chad challenger champagne chandler changed changer chap chapel char character charters charts
    checkpoint cheddar cheered cheney cherries chess chevrolet chevron chew chic chickens chilean china chinatown
    chinese choked chopper chrome chronic church civilisation clad classic clemson cleric clerks clinch clinton clive
    clone closer coarse coastline coats coca cocks coco cohen coin colder collins coloured colours columbia comb comcast
    comeback comforting commanders commentary commissioner compassionate comrade conan condolences congo congratulations
    conquering conrad constantly constellation contemporary contempt contender continues continuum contra convoy cool
    cooled coolest corbyn corey corners cornerstone corps corrosion corrupted corvette cosmopolitan coughing coupe
    courier cousins cover coward cox cr craig crank crap crappy crash crashed crate creators creeping croatia crossings
    crossover crucified cruiser cruises crusade crush cs cu cube cult cum cunningham cupcake cures curls curry customs
    cute cylinder cynthia cyprus czech d daily dairy dams dancer dani danish dared dartmouth darwin daughter davenport
    davidson daytime de deadly dearest dearly debut deck deem deepest defeat defenders definitely deli delicious delight
    delighted deluxe denise dent departed depot depressing der desert destroyed det devastating devastation dexter diane
    diaspora diaz dicks differ dignity dime dire direction disappoint disaster disco disgrace dish disney disneyland
    disrespectful distressed dodd dodge dodgers does doggy doin donovan doodle doors doorway dope douche downtown drank
    draper dreaded dresser dried drip driveway drought drown drowning drums dub dubai dublin duffy dump dungeons dust
    duty dyer ear earliest earned earrings earthquake eastwood eater ec ecstatic edt egg ego egypt eighteenth either
    elaine elderly elephant elle emancipation embargo embassy emily end endured enduring enemy eng enormously enraged
    entitled envoy envy ep episodes epstein erase erica erosion esque essex esther estonia eta ethan ethnic europa
    evening eviction evils ex except exceptional exhausted expeditions explorer explorers exquisite eyebrow eyes ezra
    faces factory fade faith faithful faithfully family fanbase fandom fanny farming farms farrell fast fatal favoured
    favourites fax fbi feared fears feat federal federation feeling felipe fellows ferdinand fern fiddle fife finals
    finish finishes finland fire fireplace fishy fixation flame flanders flank flap flat fleece flip flipped flooding
    florence flush flute fm foam fodder font fools foot foremost forgiving fork former forster fortunate forward
    forwards fossils fought fourth foxes franco fraternity freeman freshwater friday friedman friends frustrated fs ft
    fu fucker fuckin funeral funky furnace fyi gallagher games gamma garbage garden gathers gay gear gee generations
    geneva gerard gibbs gibson giggle gimme girl gives gland glazed glitch gmt goa goal goblin goddamn gone goodies
    goodness goofy gore gotta gov governed gown gr gracious grad graffiti graft grain grande grandparents graphite
    gratitude greece greenville greenwood greeting greetings grid grieving groom grossly grows grudge guaranteed gucci
    guineas gun gut gutter guys hacker hai halloween hallway hammered hammers hangs hannah hanover hanson happily hara
    hard hardship hardwood hare harrington hatred hawaiian haze headed heading headquartered healthcare heartbeat
    hearted heathrow hedge heights hello helpless henrik henry her herbert herd here hideous hike hillary hind hippie
    historian historians historical hitchcock home honda honoring honours hoo hooked hoover hop hopefully hopes
    horrendous horrific hospice hot hotel hottest hours hq hr hu huang hub hughes humanity hump huntington hush husky
    hustle hygiene hyundai ia ibrahim iced ida illinois immediately immensely imprint inauguration inc indiana
    indianapolis infinitely infirmary injustice ink insanity inspiring invade ir iran irl isa ish israelis it italia
    italian italians italy itch iv ivory ix jacked jackie jackpot jacqueline jaguar jaguars jammed jams jang jasmine
    jaws je jeffrey jenner jensen jeopardy jerk jerseys jewish jk joaquin johnston jones journeys joyce julien jun
    junior jurassic jury k kai kaplan karma kazakhstan ke kenneth khan ki kid kiev kill kimberly kinder kitchen knees
    knot korea kosovo kung lagos lam lanes lantern lara latch latino latte lattice lau lauderdale laughs laughter
    laundry lauren lawrence lawyer lax lb leadership leads leaps leasing leaves lebanese lebanon left lennon letter
    lexus li liars liberated lightning liked likeness lilly lima lincolnshire linda lindsay line lips lipstick lisa lite
    litter liver living local localization location lock locker logos lone lonely long looks lose losing lot lotion
    lounge lover lowe lowell ltd lucas luckily lure luxembourg luxury lyrical macau mace madeleine maguire mai mains
    malawi maldives mandarin manhattan manny manuel maps marched marches marching margot maritime marshal marshall
    martini martyrs masculine mastermind materially matte mattress maui maxwell may mcconnell mcdonald mclaren mclean
    mcqueen meat med mediterranean megan mei melanie melts mend mercedes merchant merkel merrill mess messed met mets mg
    mgm mh mic michel mickey midwest milf milo mind miner minions ministers minneapolis mira mirage missionary mixtape
    mj mk mmm moe moines mole molly monastery monday mondays monkeys monks monstrous montage mood moose morrison morton
    mosaic moss mound mount mouth moved mozart mtv muhammad murphy muse museum must mustang n nadia nagging nail named
    names nano narendra nascar nasdaq nasty nationality nations navigator navy nba ndp nebraska needless neighborhood
    neighbors neither nes neutron never neymar ngo nicest nicole niece niger nigeria nigger nighttime nih nil nineteenth
    nipples nirvana nissan nk nm nodded noise noises nokia nolan nor northwestern norway norwich nothing novak nuke
    nursing nyc o oatmeal observatory obsessed oceanic od odd office oh ohhh oi oily okay olsen olympic olympics omaha
    onwards oooh op opener orchid order ordinary org originating orion orphanage osama oslo outer outrageous outset
    ovation overall overhaul overheard overnight overrun overwhelmed ow owing owners ownership ox oxford oysters pa
    pablo pac pack packers paige pain painted pale palestine palin pamela panama pardon paris parishes parisian park
    parrot parry parted passage pastoral paterson patiently pause pavilion pax payday pebble peep penelope pensions
    perfected perfectly periodic periods perish perry petersburg petty pew phillies picturesque piercing pillow pimp pin
    pineapple piss place plaque plato playboy playoff playoffs plaza pleasant pleased po poe poems poets pollen ponds
    pony poorest populist porch pork portal porter pos pose pot potato pots pottery powder powell powerless powers ppl
    prague prayer predator predecessors prem premiership presidency presidents previous priests prima principal prof
    profile progression pronounce pronounced prophet protagonist protestants prowess ps psg pst psyche psychiatrist pts
    puberty pubs puke punk punt puppets puzzle queer quentin quietly quits quote racer racially racist rack racket
    radiant raging railroad rain rains rainy raised ramps ran rand rao raw rays rb reach realise reap reason rebellious
    rebuild rebuilding reckoning recommend recover rector reefs reformation refreshing refrigerator refugee reg regain
    reggie regime regiment regiments registrar regret reid relieved relocated remembered reminiscent renamed renovated
    renowned repaired repairs replaced republics rescued residence respect respecting rest restore restored retreat
    retrospect revenge revert revolutions revolves rey reynolds rh rhythms ribbon rican rich rico riders right rightful
    rip rips rival rivalry rj robbers robbins robertson robinson roc rockies rode rollers rom romania ron roofs rosy rot
    rotor rotten roulette rp rpg rs rubbed rubio rude rugged run runaway runway rupert rushes rutgers ryan s sa sac sack
    sacramento sail sailors sake sakura saliva salmon saloon salted sandals saturdays saw saying sc scandal scenic
    scrambled scrape scratches screamed screams sculptor seahawks seals sears seasonal seasoning secret secretariat
    secrets sediment seller senators sentimental sergei serial sesame settled settlements settles seventeen sexy shaking
    shaky shame shameful shanghai sharp shaw shed sheer sheffield sheldon shelters shields shirt shoreline shotgun
    shouts showdown showers shri shuffle siberian sibling siblings side sidewalk sikh silk simpsons since sinful sing
    singers singh singing sitcom skeletons skiing skincare slab slap slightest sling slip slow smack smashed smell
    smells smh smiles snapped snatch sniper snowden soaked soaking soar sober sock soda sodium sofia soften softer
    softly sole solidarity someday sonic soo soon sooo sophia sorta sounded sour spacex spade spain sparks speak
    speaking sphere spiders spikes spinach spoke spokesman spokesperson spoon springer sprint spun spy square squash
    squid sr sta staircase standing standpoint stare stares starred stars start started starter starting station statues
    steak steamed stellar stepping sticks stitches stockholm stockton stopped strangers strawberry stray stream stretch
    stretches strife strive strong strongest stronghold struggle strung stubborn stuck stuffed styled submarine suburb
    suburban sucking sucks sudan suitcase suits summer summon summoned summons sundays sunflower superiors supernatural
    superstars supremacy surgeon surpass surrender surrendered surrounds survived survives swapped swearing sweater
    sweating sweden swedish sweeping sweeps sweets swell swords sylvia sympathy sync syrup taboo take talk talked tank
    tap tasted tastes tatum taxi td teammate tee teenager teeth temper temples tenor tequila terminator terrifying
    territory testament testimony texans textures thank thankful thanking thanks the thinks thirst thirsty those
    thoughts thriller throats thru ticket tidy tiles tilt tilted tire tis title titles tj tl toe tofu tolls tongues
    tonic tonnes topless topography tories tortured tos tougher toured toyota tr trace trade trafford tragedy trailer
    traitors tram trance transformers transitional translated translates translations trap trapped treacherous trek
    triangular trillion triumphant trivia troll trolls troopers trouble truck trustee tsunami tuck tuesdays tunes turkey
    turks twelfth twist tx typhoon uae ugh unbelievable unbelievably undefeated uniform unionist unlimited unreal until
    updates upgraded uprising upset ur usc usda uss va vader valencia valve veil vendor ver verses versions vibes vice
    vicious vigilant viii villa villages vin vine virgins vitamin vocal volvo vowed vp vt wa wagner wait waitress wakes
    waking wal waldo walled walls wan wandering wanna warm warmth warn warns warp warped warsaw wary was washes washing
    watches watershed waved wealth wealthiest wears webb webber wednesday wee week weirdest welch welp westbrook
    westminster westwood wheat when wherever whisper whispered white whitman wide wil wilcox wilkinson willard
    williamson window winners winning wipes wiping wisconsin wiser wit witness wits wolfe wonders wong wood worms
    worship worth wound wrestler wright x xd y yarn yates ye yea yelled yelling yer yes yoo young yrs yummy yup zambia
    zip zombies zurich
  "0.75": >-
    aba abbas abby abolition absolute acc account ace ache aching acne across ada addict address admin adrian afloat
    afraid after afterlife afternoon aged ago agrees aha ahmed aires aj ak album alex alexandra alison allegiance
    allergies allergy alligator almond alt altar always amazed amazingly ambassador amen amos anarchy anchor anchorage
    anders andy angeles angry anguish annals annoyed antarctic antarctica ante antiquity antonio ape apocalyptic apology
    applaud apt archaeologists archive argentina aria arise armenian armor armour army arrogance arse ashley assassins
    attitude attorney aubrey audrey austria austrian authentic autograph av avant avon awaits away awfully axle az backs
    backup backwards bad badges baird bald bale baltic bamboo bandit bangs banker banks baptist bar barack barbara
    barbarians barber barkley barnes baroque barrett bart baths bathtub baton battlefield bauer baylor bays beach beads
    beans beards beasts beatles beaumont beauties beauty beds bedside beef beethoven beetle before begged begins belgian
    belgium believer belonged belongs bengal bengals benson berth betrayed beyonce beyond bianca bible bieber bikini
    birch bitches bites bitterness blackburn blackout blackpool blackwell bleed blew blinds bloom blossom blu blue blush
    bo bodyguard bog boise bold bolts bonfire bono boomers boots booty bordeaux borders bottle bottoms br bra bracelet
    brad brady brand braves bravo breaker breakers breeze brett bricks bridge brightest broke broncos brown browne
    browns brussels bt bu buggy bulgarian bullock bum bump bumper burial burnett burt bus bush busted butterfly butts
    bye byzantine cabbage cal calais calcium calf cali calif california calm canary candid canine canyon capital caracas
    caramel cardiff caretaker carl carlos carroll cartoon carved cary cas casino castro cathedral catholic catholics cbc
    cease ceiling ceilings center cereal chai chains chairman chamberlain chambers championship championships chang
    chaotic chargers charity chavez cheerful cheerleader cheers cheese chef chelsea chen cheng cherokee cheshire
    cheyenne chiefs chile chill chilled chills chilly chocolate chorus christians chronological churchill citrus city ck
    clapping clarke clarkson claudia clean clears clinic clint cloak closest cloud coal coaster cobb cocky coke col cole
    collier colonists colorado commodore companion company comrades confess confession consolation console constable
    constantinople consular continent conway cooler cope cosy council cousin coventry covid crabs crackers cracking
    crane crawl crawling creator creeps crocodile crook crossed crossing crowley cruise cuba cubs cunt cured curling cy
    cycles dads dae daft dam dance dances daniel danielle daredevil darker daryl dash daughters davey days dd deadliest
    deaf death deceased defiance del demise den denim denmark dentist denton department deposed deputy deserves despair
    destroyer devastated devin dew diablo dialect dies different digging dillon dino dirk disciples dishwasher disturbed
    ditto diver doctors doesnt dogs doll domain donald dong donnie doomed door dorset dotted downfall downs dragons
    drains dreamed dreamer dreamt drifted dripping drowned dude duel dug dull dumped dunk dupont durham dusk dutch
    dwayne dwight earlier ears easter ed edgar egyptian eileen elevator elliot elliott elon embraces eminem encore
    ending ends entertainer episode er erased esa est eugene evans ever everett everything everytime evicted evolve
    exotic exterior extreme eye eyed fab faced faction faggot falcons fall famed familiar fate fathers faulkner
    favorites feel feels felix fell fella fellas fellowship felt fences feng ferguson fernando ferrari feudal fiat fiery
    finally fine fiona fisher fitted flare flavor flavour fled fletcher flood floor flop fluffy flushing flyers foe fog
    folks folly forbes forehead foreigner forgiveness forks formerly formidable forth fortunes fossil founded founding
    frances freaked fred freeway freezer french frenzy freshly fret fridge fright frightened front fuck fudge fulton
    furious future gabriel gabrielle galloway gamer gandhi gap garde gareth gate geeks geelong gemini generals
    geological geology georges georgian get getty ghetto giants gibraltar giggles giovanni gl glad glaze glide glimpse
    glitter godzilla going gong goodwill gordon gorge gorgeous gorilla governor gp gps grapes gravy greasy greatness
    greek greens gregg grieve griffith griffiths grill grotesque guatemala guinea guinness gunner gupta hal hampshire
    handsome hanged hangover hannibal happier hardest harold harp harper harry hash hat hate hateful hath hathaway
    hating haul have hawaii hayden hd headquarters heads heap heartbroken heartless hebrew hector hefty heh helm heresy
    herman hex hiatus hicks highway hilarious hilary hipster his histories hitler hk hobbit hockey holidays hollow
    homeland honduras hong honorable honored honourable hooded hooker horizon horny horribly horrifying horse hotter
    hour housewife housewives houston howe howell hubbard hubert hue hugo hum humiliated hun hung hungarian hunts
    husbands hut hutchinson hwy hymns iceberg iconic idaho identical idiot idols ik ike il immortality inaugural
    incarnation india indigo inferno infinite inhabit initials inland innocence insane inscription insomnia interstate
    intro invaders inverness io irving isabel isabella isaiah israeli itching iu ive jacks jamal janice jar jaw jb jeb
    jeep jennifer jenny jj jo joanna joe joey johann johannesburg joker jordan jorge jose josephine jt judd juice juicy
    julia julie july junta ka kara kathryn keen keeps kelly ken kendrick kept kerala kevin key keystone kidd kidney
    killed kingdoms kirk kiss kissed kite knew knicks knit knocks knowingly knows kremlin kris kristin ky lac lace
    ladies lafayette lagoon lake lakers lama lambert lancashire landmarks landslide lao latest leaders leading leak
    leaking least lego leicester lemonade lemons leonardo leopard leslie lest level leveled lewis liar liberia libyan
    licking lie lied life lifetime likewise lineage lip lithuania liu lives livingston lizard lmfao ln loch lofty logo
    longing loop loops lorenzo loser lousy love lovely loves loyal lr lsu luca lump luna lunatic lutheran lux lv lyle
    lynch lyon m macedonia mack mackay madden made magnet magnetic maid main makes mali malone mana mango mann mansfield
    map marathon marble marcel marin mark marty marvin mascot mashed mask massachusetts massacre mat mats maureen
    maynard mc mccartney mccoy mcgee mckay mckenzie meadow meanwhile mecca medals mega meh melancholy melissa menace
    meow mercer mermaid mesa messenger messiah mexican mexico meyer meyers mi midlands midway millennial milwaukee mina
    minecraft mined ministry minnesota mir miracles mirrored miserable misses mm mn modern mojo moment moms monaco
    monica monterey monthly monuments moons morse mortar motel motherhood mountains movie mri mug mural mx my myers
    myrtle myself mythology na nan nanny nap napa naruto national nationwide natives nay nc needle neighbourhood nepal
    netherlands neville new next nhs nichols nicknamed nile nintendo nj no node nods nonstop nora nordic norfolk
    norwegian nottingham now nowhere nuns nurses ny oakland oats obama ocean october odyssey ofthe ole olga onion onward
    ooh ooo optic orange oranges orchard originally originated origins ornaments oscar ours oversees owed owes owning
    owns oyster oz pace pacers pacing painter palaces pals pam panda panthers parks passions patient pauline paved pawn
    payne peaked peaks peanuts pearls peat peeled pendant penguins pension persia personally pg phelps phenomenal phi
    phoebe piece pigeon pint pip pistol pity plague plain plan playstation pm poem poet poke polished poll porcelain
    porsche potter pov powerhouse pratt pray prayed prayers preacher prehistoric presiding primal prime profoundly
    progress promises prosperous protestant provincial prussia psa pub pumpkin purchased putnam qi quartz quiet rabbit
    raj ramen ramp randolph rang rapids rappers rat rea reagan rebecca rebel records recycle redeem reed reef reel
    reeves reformed regained regents regrets reich relapse remake rematch renewal rented repair represent rescue reset
    resided resident respected restoration retirement retro reunion reunited revered revive revolt revolution rib
    ribbons ricardo richardson richest riddle ride rightly rim ringing rio riot ripple rising rite rites rivals roads
    robbed robber roberts rodeo roland rolled rolling rollins rolls romanian ronald rookie roosevelt rooted rosemary
    rouge roundabout rowland royals rr ru rubble rug ruined ruth rutherford ruthless rye sacred sage sahara said sailing
    sails sal salem sally salute salvador sami sammy samsung san sank santiago saunders sausage saved says scandinavian
    scares scars scot scratching scream screaming seasoned second seekers senator september ser serbia serbian sermon
    seth settle sewer sf sgt shady shaft shakes shelton shepard shes shia shrugged sickening sideways sigma silence
    silenced silent sims sin sincerely sink sinus skate skating skeleton ski skid skipper skulls slick sm smackdown
    smashing smelled smelly smile smoky smug snaps snyder soak socks soft soldier solitude soooo sorted spared sparkling
    spectacular spence spencer spine spinner spitting splendid spoken sponge spree springfield spruce spurs squadron
    squat squirrels sri ss stabbed stacy stain stairs stalker stall stamp stamped standby stands staples starts stash
    statesman staying stays steam steel stephens stills stitch stole stood stop stormed stratford stride stripe stripper
    studio stung style sublime succession sucked sucker sugar sulfur sunday sunk sunscreen superintendent surfer surrey
    survive sw swallow swarm sway sweat sweep sweetie swept swine swiss switzerland sykes symphony syndicate tac tail
    tails taipei taiwan talkin tam tame tang taste tasty tat tata tattoos ted teenage tel telegraph tempered tempo
    tenant tender tenders terrain tesla texas texture th thanksgiving that thatcher thieves thirteenth tho thrilled
    thursday ticks tied tier ties tigers timber time timeline timmy tiring tlc tm tnt today toilet tongue tooth topped
    torch tore torrent torres tory tough toughest tour towers town townsend tracey tradition trails traveler treason
    treasury treble trench trend tri tribal tribes tribute trip tripoli trojan trolley trophies troubled truce trudeau
    truly trump truth tub tuberculosis tuesday tulsa tumble tunnel turin turret twin twitch tyson unbearable uniting
    universal universe unlucky uno unto up uphill upstream urban ut utopia vacation vampires ve venetian venezuela
    venezuelan verge versailles vhs vibe vicky victory vienna viola viper virgil visionary vita vocalist voiced volcanic
    volcano vow wagon waited walk walkers walters wanda wandered wanderers wasp watch watchers waterfall waterloo waters
    wax way wealthy weber wedge whale whenever whim whine whisky whispering whistles whitehall wife wilkins willis
    wiltshire wind winds wine wings wipe wiped wisdom wishes wizard woken wonderfully woo world worlds worm worn worries
    worry worse wreath wrinkles wu wwe wyoming yacht yah yan year yell yellowstone yells yep your yours yuri zebra zhou
    zimbabwe zoo
  "1.0": >-
    abel abraham abyss accustomed achilles administrator adorable adored affairs aft ahead akron alba albany albert
    alberta albion albuquerque alejandro alexandria alien alive all allah alliance alloy ally along amanda amazon amy
    ana anaheim ancestor ancestry andre andrea angels anglican anita ann anna ant anymore april ar arcade archaic
    archers arches archives arlington arrogant ascended ashamed asleep assad asshole atop attic auckland augusta
    augustine aurora avalanche avery aviv awake awaken awe awesome axe azure babylon back ballad banana bank barb bard
    barge barley barlow barn barnett barrage basin bastards bastion bb beak bean bearer bears beats becky bedtime bee
    beech beige bella belmont berg betray better beverly bf billionaire bills bird birmingham bite bitten blacks blaine
    blessing blessings blind bloc bloke blood blossoms blows blvd boardwalk bob bolivia bolt bon bones boo boomer boon
    booth bop border boris borne bottom boulevard bounty bourbon bowen box boy brat bravery brawl breast brigade
    brigadier britain brooke brooklyn bruh buchanan bud budapest buddies buddy bulgaria bulldogs bunch bunker burgess
    burlington burns burrows burton bury busting butler butt butter ca cam came cameraman camille canton capita capitals
    caps caravan cardinals carlo carnage carnegie carnival carson casa casey cassidy cat catfish cathy cavs celery
    cellar cemetery centre century chanting chaos charleston charming chase cheated cheeky cheer cherish cheryl chevy
    chicago chick chilling chimney chin chloe chow christ christian christina christmas christy chronicle chun
    cincinnati cindy cinnamon citizen clan clans clap clara claus claws clayton clifford cliffs climbers climbing climbs
    cloudy cn coach coasts coat cobra cock coconut cody coffin cold collar colombo colonial colonies comes complexion
    concord connolly connor conquered conquest consul convent cooke corona corrupt cosmic cottage countdown courtney cow
    coyotes crackdown crater crazy cream creamy crimson crosby cross crosses cruel cup cure cutler cyril cyrus dakota
    dalton daly damned danny darling dave day daylight dayton dec december dedication deed deer dei delaware demonic
    denver descendant descended deserve desmond dickson die digs disappointed disappointment diva divine dizzy dl doc
    dog dogma dom dome don donna doris dorothy doug down downing downright dragon drew drifting drum drummer duck ducks
    duff duncan dungeon dying dylan earnest earth earthly easton echoes edinburgh editions edwards edwin ee eff
    elemental elena elite elk elsa elves embrace emmy enamel endless entirety episcopal erik erin erupted eruption
    essence estate estates ethel ev everest excellence excellent exeter exile exodus facial faded fairfield fairies
    fallen fallout falls fame fantastic farewell farmhouse fatigue fault feathers feb fed feds fg fide filth fin fir
    first fisherman fitzgerald flames flash flats flawless flea flee fleet fleming flo flooded floyd flushed fn fool
    forge forgive fortnite foundation foundry fountain fox fr frail france franchises francisco francois franz fraser
    fray freakin freaky freezes frenchman friend fritz fro from frontier fuller g gaga gail galactic galaxy gamble gangs
    gao garland gem gemma gems gen genealogy general genius geo geoff georgia gerry gets gettin ghana giant gideon
    gilded giles gill gillian gin giraffe glacial glaciers glamour glasgow glenn globe gloomy glory gloss go goats
    godfather goldberg good gould graham grail grammy grandson granger grant gras gravel graveyard gray green greenwich
    greet grew grey griffin grimes grinder grinding groove grown gs gta gu gum guts had hague hail hairy hale hallelujah
    halo hamlet hammond hang hans happy harden has hated hates haunting havana hawk hay hayley head heard heart heather
    heels helen helena hemisphere henri herald herb heroic herpes hes hewitt highlands hilton hips historic history
    holiday holland holy homeless hon honor honorary hoop hoops hope hopeless hoping hopped horror horton hospital
    howard hudson hugged humphrey hungary hunters hurley hurts hyde hydra hymn hysterical ian ibn idol ig iggy igor
    immaculate imperial indian indians indies indigenous inn insanely inspector invincible ipswich isabelle islands
    israel itchy ivan jacob jae jaime jam jax jays jc jd jeanne jelly jen jennings jeremy jericho jess jesse jew
    jewellery jewelry jfk ji jin jolie jong joyous joys judith jules jumbo jung junkie jupiter justin kaiser kanye kappa
    karen kart kat katherine katrina keep killers kit kitten knob knock knoxville kraft kurt kylie kyrie la labrador
    labyrinth lag lancaster land lands landscape landscapes langley lanka larry las lasted latin latvia laurence lawson
    lays lc lea lead lean lebron ledge ledger lena leo leonard leone levine lex lf lg liam lies lieutenant lighthouse
    limestone lin ling lions listen listened live liza lm lodge loft longest longtime los lost lou lovers lunar macbeth
    machine madagascar madness madonna mafia mag maher malt mammoth mandy mania manitoba mankind manning manson mantra
    marianne marriott marrow marta marvelous masonry mast mata mate maverick max mayer mayhem mayors mcmahon me meantime
    melody melon melt meltdown melted melting memoirs memories mer merciful metals mf middle midland midtown mike mikey
    milford millionaire minds minerals minnie miracle miranda miriam mirror mission mist moan moaning mob monsters
    montana month months monumental moon moor mormon mornings mothers mourn mourning msm murderer mustache mutiny mvp
    nam name napoleon narrator nash natalie nbc nd ne neal ned neighbor neighbours neil nevada newark newer newest
    newman nhl nic nice nickname nico nicola nicolas nigga nina nip nobility nobody noel noon norris northampton norton
    nostalgic nothin notorious notoriously notre nr nsw nu nun nv oasis oath oct oklahoma older oldest olive omg ontario
    ore orient origin originate orlando orphan osborne ot outlaw outsider outsiders outskirts over overtime overwatch
    owe owl owls owned paddy palace panic panorama papua parade paramount parish patches patience patriotic patrol pats
    patton paula paws peace peaches pearce peasants peck pedestal peek peel penguin pennsylvania pepper peppers
    perennial perfect period pet philip phillip phillips phyllis pier pierced piers pile pillar pioneered pissed pistons
    pits pitt plagued plantations playground plumber poison pop possessed praying precious prelude premier premiere
    presbyterian presided president prestige pretty prick princesses prisoner privy professor promised pronunciation
    proud psycho pudding puerto puff pussy quartet quincy r rabbi rachel rad raft raiders rampage rams randall ransom
    ravi realm reaper rebirth rebuilt recap reckon red reddish redemption reds redskins reese refuge regal regardless
    reindeer reins relentless relief remembrance reminded remix remnant renaissance renee renew renewed resurgence
    retires revelation rhino rhodes rhyme rhymes rhythm ri ribs riches richie rihanna rings risen rises riverside rl
    robe robes rocked rod rodgers rodney rogue roll roller roma ronnie root rosen roses rosie rough row rowan roy royale
    royce rt ruby rufus rugby ruin ruins rulers russ russell rv rx sabrina salisbury salt salvation samantha samson
    samuel sand sanders sandstone sang sans santo sapphire sasha saturday savages sawyer saxon sayin sb scary schneider
    scooby scoop scorpion scots scratch scratched seal seas seaside seattle seize sen sequel serena serenity servant
    servants settlement seymour shade shake shall sham shannon shark sharks shattered she sheikh shelley shelter shiny
    shirley shovel showtime sick siege sierra sighs sinister sinner sins skin skins skull skyline sl slain slate slater
    slave slaves sleep sleeping slew slump smash smith snakes solemn somerset sonny sooner sore soul soundtrack spin
    spiral spirited spit splinter springs stained stainless stains stale stand star starr state staten stay stephanie
    sterling stevens stink stoke storey storms stranded streaks stunning sturgeon successor suck summit sunset sup
    superior supreme susan sutton suzanne swear sweaty sweetness sword swore sworn t tacoma tainted taj tale talented
    tales tamil tan tangled tanner tanya tao taper taylor tbh tc team tear teddy terrified tha thames theme themed theo
    thief this thompson thornton thorpe thrift throat thugs thy ticking tie till titanic tobago toby toll tomas too tops
    tor torment tornado toughness tracy trash traveller tread tremendous tremendously trendy trey trio triumph trophy
    trough troy ts tune turnbull turtles twain twat tyrone u ugly uk ul ultra undone union united untold upper upstate
    usa usual utmost valerie van vanilla vantage vargas vatican veg vega venice vermont vernon veronica version vi vicar
    vii vijay vile vines vineyard virgin visit visited vladimir vol von voodoo vu waiting waller wallet walton wander
    wang wards ware warner wash washer waterfront we weep welsh went wharf wheeler whiskey whoever why widows wigan
    wiggins wii wilde will williams wills wilmington wilson win winding windshield windy wink winner winnie wins wise
    wisely wish wished witch wooded woodland worried worshipped worthy wrecked wretched xavier xiii xp yearbook years
    yorkshire yu yvonne zac zara zeppelin zinc zodiac zones
  "1.25": >-
    aaron aboriginal accents adam admiral adventure adventures ae agony aidan alaska ale alice alicia alley alma alpine
    ambrose america american ancestors ancestral ancient ang anglo antique antony apollo apostle arch archaeology
    archbishop arctic arena arenas arizona arrow artist ashore ass assange assassin atlanta atlas atm aug austen austin
    australians awakened awful aye babe baby bach bacon baden badger bae bahamas bailey baltimore barking barr barred
    barren bay bea beat beau beautiful beautifully beaver bedrock belfast bellamy beloved ben benedict bentley benton
    bernard bernie betrayal birthplace black blair blanket blaze bless blessed blink bliss blitz blizzard bloody boar
    bobby bolton booker born bowman bows bradley brandon brave bravely brenda brethren bridget brig brisbane brit bro
    broth bucket buckley bulls bully buried burke cab cadillac caesar cage cain cairns caleb campbell canadians cane
    canucks cap capitol capt cara cardinal carly carolina cassie castles catherine cave celtics cena centenary champions
    chancellor chants chariot charlie charlotte chatham cheek cheeks chicken chili chilli choke christine citadel civic
    civil civilization clair claire clash claude clay clement cleveland climbed clock clyde coastal cobalt cola colt
    come comey comfort comforts commander commonwealth compass compton connecticut conquer constance constantine copper
    coral cork corner cornish coronation corpse cory cosmos country courage courageous covenant cozy crab cracked
    cracker cracks cradle creed creek creepy cried cristina crooked crossroads crystal ct cuban cummings cursing curtis
    dagger dalai dana dane daniels darcy darius darn darren dart david davies delta demon dennis derby derek destined
    diary dick dickens died dig dion dirt disciple dixie dixon doe dolly dover downhill downstairs dread dreadful dreams
    drift dt dudley dumpster dun dundee dunham eagles eddie edged edison edith edition edmund eerie el eldest eleanor
    elf elijah eliot eliza ella ellen ellie emma endlessly england englishman ensign era erie eureka evelyn evergreen
    everlasting everyone evil exiled expedition face falcon fam fargo favourite february feud ffs fierce fiesta filthy
    finale finest finn flair flashback flashbacks flint florida folk fond ford foreman forest founders franchise
    frankenstein frankie freeze freezing fresh frontiers funk ga gale gall game gates gavin genesis genie george
    georgetown gerald gg ghost gina gloom gloucester godfrey golden goldfish gon goodman gospel gotham gothic granite
    grayson greenland grind guardian gunman gus gw hammer hank hardened harley harriet hartford harvey haunted haven
    havoc hawkins hawks haynes hayward he healer healing heals hear hears heartbreaking hearts hearty heavens heck heel
    hella hen hendrix heritage hers higgins highness hms ho hodge hog holden holly homage homecoming hometown honour
    honoured hood hopkins horrible horrid house hubby hug hull hunt hurricane husband ice iceland incredible indy
    infamous ireland isaac j jackass jacques jamie jason jasper jay jazz jeremiah jerome jerusalem jessie jill jim
    jockey joel jonah jonas jonathan joshua journey joy joyful juan jug juliet julius june kangaroo kate kelley kentucky
    kerr killer kin kirby kisses kong krishna kumar kyle l lacey ladder lads lamar lamb lance landlord lasts latina
    latitude laura lava lavender leaf leafy leeds legions lent leroy lew lexington lick lion ll locke logan london
    lorraine louisiana louisville loving lowry ls luc lucky luiz lush ly lydia lynn lyric lyrics madison maga mainland
    mal malta manchester mandela mantle manu mar marc march mare margaret maria marina marion mart martin martyr mash
    mastery matthews maya maze mclaughlin mead medal medley meek mellow memorial metal metro mich michael michelle
    michigan midnight milk milky mill miller mills mineral mines ming mint misfortune miss mississippi misty monarchy
    monkey monty moody moonlight morales morning morris moses motherfucker motto mountain mrs ms mt mums nas nasal
    nassau nation naughty necks negro neon nephew nerd ng ni nightingale nightly nightmares nights ninja noah nobles
    normandy northeastern noses nostalgia nov november nrl numb nursery nuts nw ohio olds oliver olympian om ordeal
    originals ornament otter outstanding owen owner pacific pagan pal palmer pandora panther papal parker past patch
    patriarch patriot patriots patron patty paul pea peabody peacock peanut peg penny perth peyton pharaoh pigs pines
    pink pioneer pirates pittsburgh plaid plains planet planetary plaster platinum plus plush plymouth polly potomac pow
    prairie province psalm psalms puppy quake quarry queensland quest quinn rage raids ramon ranch raptors realms reggae
    reigning relic relics reminds resurrection retiring reunite revelations revival revolver rex rhine rhys rider ridges
    righteous ritchie river ro road roam roar roaring robb robbie rochester rockefeller rocking rocks ros rover rub
    rudolph ruled rumble rustic sabbath sadness sailed sailor salty sandra sarah saskatchewan satanic saturn savage
    saviour scared scarf scarlett scotch scotia scotland scott scout scrub scum sea sean season seasons sergeant shadow
    shadows shalt shameless shane shepherd sheppard sherman shi shield shining shiva shout sic simone singer sings siren
    siri sis sisters sixties skater skinned sky slam slay slayer sleeps sleepy slept snap sniff sobbing son soprano
    souls southampton southwest sovereign spark spartan speaks spear spears spike spirit spring st statue stayed
    steelers stefan stella steph stephen steven stevenson stewart sting stoned strait straits strauss streak streets
    striped stripes su successors suite sullivan summers sun sunrise suns superstar surname sussex sutherland sweet
    sweeter sweetest ta tampa tara tattoo tb te tea teller temple teresa terrace terrible tf theodore thomson thou tick
    tidal tiffany tile tim timothy ting tired tito tits titus todd tom tombs tommy ton tonight toronto traitor travis
    tree trunks tt tu turbo twisted tyre ultimate unite us usher utah vain vale valentine valiant vampire vance
    vancouver vanity vaughn verse veteran vic victoria victorian victorious village viva vivian voice voyage voyager
    wacky wade waits wake wakefield wales wall walnut warden warriors washed washington watkins wb weiss wellington
    wells wendy weston whispers whistle who whore wicked wig wildfire wilhelm winston wizards wolverine wolves wonderful
    wool wreck xbox ya yang yay yesterday yo york z zealand zoe zombie
  "1.5": >-
    abbott abigail adams advent afro agnes alexander alfred allen almighty amazing americas andreas anne anthony
    antiques antoine apocalypse apostles apprentice aqua archer ari arkansas armstrong arthur ascension ashes aspen
    aston atlantic au august aunt auntie aus autumn ava avatar avenue aw awakening baba badge banjo barbados barbie
    barton bath batman baxter beacon bear bel bell berry bethesda betsy betty bey billy bishops bone bonnet bosses
    boston boulder bowie bray brendan brink british brittany bros bruce bruins bubba buckingham buffy bunny burr butch
    byron camden canadian canberra candy canterbury carey caribbean carlisle caroline carter cass cecil cedar central
    champs chant charms cher cherry chesapeake chest chestnut chi chris cinderella circa clarence clifton climb colleen
    colonel colony colts confederate confessions cooper cornelius cowboys crack creep crescent crowned crows crumbling
    crusaders crying curse da dallas dame dan dante dar dare dark darkness dat davis dawson dc dead debbie deeds deity
    denis derbyshire derrick descendants devon diamonds diana dickinson dirty divinity doctor dominic dominican doo doom
    dora dove ds duchess duet dusty eagle ebony eddy edmonton elders elm elton emory empires enslaved epic ernie eve
    everybody fairy fan fang fans farm farmer father favorite fe fearless feast feather fellow feral ferris fiji finch
    fitz fl fla fortified fortress fortune founder fran frederick froze frozen fury gal gang garfield garrett garrison
    geek gentlemen glee glorious goddess gonna goose gran grange grape great greatest greats greene grim grimm grit
    gritty grizzly grumpy guild guru haiti halifax hancock harbor harbour harding harlem hastings heal healed heavenly
    heirs hell hercules hermes hillside hip hive hobart hogan holt horace horns horrors hugh humble hurricanes i icy
    irene iris irish irons island isle jack jacksonville jake january jealous jean jeff jerry jersey jewel jewels jimmy
    joanne johnson joseph josh jr judah judas judy julian kang kay keith kennedy kent kettle kitty klaus knuckles kun
    lacrosse landmark lankan laurie le leah lee legacy legends leigh lemon levi lily lime limp lincoln lionel liv lived
    lizzie lloyd loki lola louie louis louisa loved lt lu lucia lyons ma macdonald mackenzie mad magnificent mahogany
    maj majestic makin mamma mario marquis mars marsh martian marvel marvellous mas masters mater matt matthew maurice
    mayor mcgraw medieval melbourne mercury merry metallic miami michaels mick millennium milton minister misery mitch
    mon mona monsieur monster mont morgan mother mud muddy mule multitude mystic nashville nat natasha nate nationals
    neck necklace neighbour nelson neo neptune ness newcastle newport niagara nickel nicki nicky night nightmare nipple
    noir norman northeast nose nurse nut nxt nz oblivion oilers olivia omega original ottawa paisley parkway pastor pat
    patricia peak pearl peasant pedro peggy penn percy perfection perkins peters philadelphia philly phoenix pierre pig
    piggy pine pinky pinnacle piper pirate pit pope poppy predecessor pride pu pup purple quebec rae rag rags raid
    raided raider raleigh ralph ramsey rap rash raymond reborn reilly ren rene republic retire retired richards richer
    rick ricky riff ring rink rise rivers rn roach rocker rocky roger rome roof rooftop rory rovers rue ryder sandy
    sanford sara sas savannah scar scottish sentinel sept series sg sha shakespeare sharon sheen sheila sheridan sheriff
    sherry shines shrine simmons sioux sire sirens sleeper sloan sly snake snow song sons southwestern sparkle spider
    stacey stamford stanley stevie stew stoner stony storm stormy strand stranger street sultan sunny superhero superman
    sweetheart sydney tai talbot tango tar tart tattooed tennessee thee theresa thorne tides tiger tina tinker tit
    titanium tn tobias tomorrow toni top trail traverse trenton tribe trooper tucker turquoise tyrant ulster uncles
    underground underworld unicorn upstairs uptown utc val valleys vanessa vault vegas venom venus victor viktor
    villains vince vincent violet vols walker wally walt waltz warrior weeping wes wesley western westward wild wilder
    willow winnipeg winter wishing woke wonderland woods worldly worst wyatt you zack zelda zeus zion
  "1.75": >-
    accent ag ain alan alvin anthem ark ash asylum atlantis aussie australia australian avengers axel bang bark baroness
    barry beard bearded beast bed bells benjamin benny bill billie blanc bohemian brass brian brick bronze brook
    brotherhood brunswick buck buffalo bulldog burgundy bust calgary canada cape captains carol carrie castle cavaliers
    champion charm chester christopher chuck clare claw clover columbus continental cora cornwall cove cowboy coyote
    cries cromwell cullen cumberland cyclone dad daisy darkest darryl daytona dean dee denny destiny detroit diamond
    donkey dracula drake dream eastern edge edna ellis emblem empress eric eternity evan fa fabulous fag fay felicity
    ferry ff forgiven frank freaks freddy frost gala gangster garry geoffrey gil gilbert gilmore glacier glen god gods
    goes goin goodbye goodnight grandfather grandmother grave greg grove guardians guy gypsy haitian haley hamilton
    hardy hazel hero heroes hills him homestead honey horn hound hugs hunter islanders isles jackson jacobs jamaica
    jamaican jan jefferson jesus johan jolly jonny jude jungle kenny kingston knox lad lana lane last leader leafs
    legend legendary les lil lordship loretta lori louise lucifer lucy luke lulu madam mae magnum magnus maiden manor
    marcus marilyn maryland masterpiece md meredith mimi mine mistress mitchell mom mommy monk monroe monte montgomery
    monument morrow mortal nancy natal nathaniel newfoundland nigel noble nod northwest nt oak old otis owens papa
    patrick paw peach phil pioneers plantation plum preston priest princes puck ra rainbow ramsay raphael rapper rattle
    raven ravens ray rd reno riley rob robert rock rogers romans romeo rosa rush rust saints samoa sands saul sebastian
    settlers shawn shelby shelly sherwood shin shire shore shores sid sister skye snoop sorrow southeastern sparrow
    squire squirrel steele stern steve stones sung sunshine superb survivor swamp swan swans tammy tasmania tau tears
    tempest terra terrific terry thunder timeless tin titan treasures trent trevor trilogy trinidad tristan tudor turner
    turtle twilight tyler uncle underwood valley velvet vera vikings vintage virginia walter ward warren weary weir
    whitney willy winters wolf woody xiv ying yosemite zeal
  "2.0": >-
    abbey abbot adelaide amber angus augustus ave badass barrow bastard belle best bethlehem bishop bitch blake blanche
    boogie bow bran brandy bristol brothers bryan bucks bull carlton celtic charles chateau chronicles clark classics
    cliff crest crowns cry damian damien deacon deborah dominion dr duke dyke dynasty east eaton eden edward elias elvis
    emerald emperor eternal fairfax forrest fort francis gabe gary gentleman ginger gold grand grandma grandpa graves
    gwen hall halls hampton haunt hayes heartbreak heath heaven highland hill hulk immortal iron irwin ivy james jane
    johns jon jubilee kingdom knights legion leon liz lookout luther madame man mans mansion maple marie mary mel
    memphis mercy merlin mister monarch montreal mum nana nemesis nicholas oaks ollie orleans paradise pierce pike pops
    promise providence raja randy rangers regent reigns reverend richmond ridge roche rose ross rowe royalty sanctuary
    santa satin serpent shack shaun shine shook sidney snowy soup southeast stirling stone super thomas thor thrones
    thug ti tide titans tomb tower treasure trinity vengeance villain warwick west widow willie winchester windsor wrath
    yin zone
  "2.25": >-
    andrew andrews angel annie beth blues brock brother captain centennial champ chief coast countess crow cursed daddy
    dawn devils empire forever fortnight freak freddie garth gloria goat gregory heir joan knight lady laurel liberty
    lois luck maggie malcolm manly marian maroon mason meridian mighty momma mummy nathan nick nikki northern nos nova
    pete princess rev rhode robin rockstar rusty saga saint sam same scarlet simon sir solomon south southern stan stark
    stuart throne tony viking wayne werewolf william
  "2.5": >-
    allan boss crown dale devil earl elder franklin grace granny jade janet john majesty mama marley martha prince
    ranger regina richard roman rooster savior thorn vaughan
  "2.75": >-
    baron bonnie johnny kings lord master mr north peter queens reign royal satan silver
  "3.0": >-
    elizabeth king lords
  "3.25": >-
    queen
