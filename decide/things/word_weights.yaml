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
mention_other:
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
