# `training/things.py` writes this file.
title_head:
  "-5.75": >-
    characteristics
  "-5.5": >-
    traits
  "-5.25": >-
    usefulness
  "-5.0": >-
    advantages analyses attributes characteristic detail disadvantages findings significance
  "-4.75": >-
    abilities benefiting explanations psychologically purposes specifics tendencies trait
  "-4.5": >-
    advantage adversely basics beneficial benefits characterize clinically conclusions facts features generally
    importance intuition largely motivations perceptions physiological primarily shortcomings significantly skills
    statistically techniques understanding
  "-4.25": >-
    aesthetics aspects benefit clarification content descriptions effectiveness evidenced experiences explained
    explanatory explicitly inherently knowledge mainly medically practical proofs relevance seemingly somewhat
    strategies studies summaries useful visuals
  "-4.0": >-
    assumptions behaviours considerations contents credibility disadvantage emotionally emotions encourages extensively
    fact functionality implications increasingly insights moderately necessities paragraphs partly physically
    principally principles profiles pros varies viewpoints
  "-3.75": >-
    about actions adaptations aesthetic assertions attraction basically beginnings behaviors besides briefly
    comparatively concepts contrasting contrasts desirable develops differences diminishing effectively effects
    encouraging enjoyment essentially examples explaining factors functioning fundamentally harms hypothesis important
    improving information internally justification knowledgeable merits methods mostly motivational myths often
    personalities practices precisely properties protection qualities rarely reasons regarding remarks research
    researched risks roughly scenes seeming similarities songs specifically statements stats summary surroundings true
    unexplained usage vitality
  "-3.5": >-
    ability ascertain beginning benefited broadly capabilities characterization clarify complexities comprehension
    conceptual concerning concluding conclusion conclusive contributes convenience creativity criteria damaging
    defensively deficiencies depiction design detailed distinctions downside drastically edits effective entails
    evidence experience experiencing explanation exposure familiarity feature further harming having immunity
    impressions indirectly influences influencing info interpretation interpretations introductory intuitive knowing
    levels like marketing messages moments motivating motivation motives narratives necessarily notably ostensibly
    perceived percentages personality persuasive physical physiology portrayal practically psychological purpose
    qualitative questions readily realistically reasonably reasoning resource resources responses results routinely
    skill specification stating stimuli strengths sufficiently thematic typically uses usually validity values viability
    vibes ways weaknesses widely
  "-3.25": >-
    achievements actively additions admiration advancement analysis analyzing apparent appealing articles aside attacks
    attitudes attribute behavior behaviour capability circumstances clearer cognition communication compatibility
    competitiveness concept conditions confidence contrast culturally dangers deaths demographic demographics
    development developments difficulties disclosed disclosures distinguishing documented does efficacy efforts
    encourage enhances enhancing environments evolving excerpts exhausting exhaustive explains factual false faq
    fundamentals furthermore gameplay geographically guidelines harmful healthier hints honesty impacts improvements
    improves impulses including indication informative interpersonal introduction issues lack legitimacy lessons lore
    markedly motivate narrative negatively noticeably notions ongoing onset onwards overview participates perception
    positively positives prevalence problems proficiency profiling progressed progresses progressing proponents
    protections proves psychology ramifications rationale recognition relatively requirements respondents rewarding
    scientifically sections selectively sentences signals simplicity simply situations some sometimes sources speculate
    spiritually spoils standards stimulation stuff style styles succeeding theories things topic topics trending truths
    turnovers understandable urging varied various verbally viewpoint visually
  "-3.0": >-
    accidents accomplishment accomplishments achieves additionally advantageous advertisements affecting affects
    although always analyzed anecdotes appearance approaches approximately areas aspect assumption attribution averages
    becoming begin behavioral being beliefs biases bodies bonuses changes characters clues cognitive competence
    completely compliments consistently convincing cosmetic counts damage dangerous data defeats defences defenses
    definitions degrading details determining detrimental developing differently differing disclosure distractions
    doctrines dosage dose economies educational effect effected effort emotion emotional engaging enhancement entries
    epidemiology equipped esteem evaluations exceptions facilitates failures farther fatalities feelings fields fixes
    fleeing frequent frequently fully genetics goals guidance habits hardly health helps hence illnesses illustrate
    inherent instincts intelligence intent interests intimacy intrinsic introductions involvement justifying kinda
    lacking legitimately lifestyles liking limitations links longevity manner meaningful mechanisms melodies memes
    methodology misleading mistakes modes mods moreover most naturally necessary necessity negatives newcomers
    noticeable numbers occasionally omitted otherwise outcomes overwhelmingly paragraph partially perspectives phrases
    pics pictures pleasures popularity potentially practise practising preferring preparedness progression prompts proof
    proven purely quantities questionnaire readiness really receptive regard regularly relationships relevant remedies
    requiring researching revealing reveals risk rules satisfaction seems seldom sensations sense sentiments settings
    sexually shootings shots signaling sites socioeconomic specially specifications specs spoilers statement statistics
    stories strength strengthens styling success summarized superiority survival surviving symbolism templates themes
    thus tips trends troublesome ultimately unnecessary upside varying videos weakness welcomes
  "-2.75": >-
    abstraction abundance accuracy achieving acknowledgement actual adaptation additional adequately advances allows
    alterations animations annotated article assertion assessing associations attempts backgrounds backward barriers
    began bodily bragging brief catches causing centuries challenges characterized cheaper cheats clarified climates
    comfort comforts commonly comparing comparison comparisons conduct confusion consequences considerably constructions
    continuing criterion cultural dates days decency deceptive deductions deficient describing description descriptive
    designing determination develop developed developmental differed difficulty disclaimer discouraged discovering
    discriminate diseases disobedience disposition distracting documentation doesnt drawings empowering enables
    encouraged enjoys entertaining entertainment epitome establishing everything evident excludes excluding experienced
    expertise explain explicit exploring faces fairly far feedback figuring financially flattering flavours flaws
    formatting forms fulfilling functions gained harm healthy heavily helpful highly historically however ideally images
    immersion immune inability incentive incredibly indicates indicators instruction intellectually intended
    intentionally interactions interestingly intriguing invaluable issue judgments knowingly lasting lately learn
    learning logically lyrics magically manuals maturity meant memory mentality metrics misinformation mode models
    modifications morale motive normally nurture occasional opinion originality outfits passive playful pleasing plenty
    positions posts predominantly preface presence previously products profitability promotes promoting protects proved
    qualifications quantitative readable realistic reality reasoned reliably renders repercussions replying reports
    requirement requires retention rewards roles rule safely satisfying seem seemed semantics sensed sensitivity
    sentiment serious showing signalling significant signs since sometime specialization specific speculation spoiler
    starting startups stat stated storytelling straightforward strategically study subjects substantially supposed
    survived symbols symptom talents technological technologies temporal texting theoretical theorists theory
    transcripts triggers truly truth unaffected unclear underestimated understand undesirable usable variations
    varieties verification verify versatility virtues visibly warming websites wellbeing willingness without yet
  "-2.5": >-
    absolutely according accurately activation activities activity advertisers advised affect ageing aging allowing alot
    anticipation appearances appearing applicable approaching arises artistic aspiration aspiring attentive attracted
    authenticity awhile backwards beauty beginners behavioural billboards body boosted boosting borderline bots bout
    broader but casualties caused causes charisma clauses closely commands communicating comparative compared compensate
    complications components conclude confidentiality considerable constitutes contexts contradictions conveniently
    conversations conveyed correctness costly counting creating credible cues culminating cultivating culture cures
    curriculum daring dealings decades deception decisions delights despite diagrams differ difference differs diligence
    direction disagree disclose discrepancy discussed discussions distinction doses doubts dynamic dysfunction elsewhere
    enabled enact endings enjoyable enjoying estimates etc evolutionary exactly expectations experimenting exposed
    exposition expressions expressly extremely fantasies feasibility figures for formats gains genders genes gradually
    harmed has hazards headaches heals histories hugely icons identifies impairment imperfections improve improvement
    increasing indications influence influenced initiating innovations insight inspires instructional interpret
    interventions investigating keywords lacked learned liabilities lifestyle likes logic longer losses lowly loyalty
    lucrative meanings measures merely mild milestones misunderstanding misunderstood misuse modification more mortality
    moves myth namely not noticing objectively observations obstacles obvious occasions occurs of officially ones
    opinions opportunities originate other outward overcoming pages particularly parts passionately patterns percent
    percentage performance performances personalized perspective phenomena phenomenon photos plugs point pointers
    portraits portraying portrays positive possessions precautions preference preparation preparing presumably prevents
    principle privacy procedures profile prognosis progress prominently promotions properly protective prove providing
    proving proximity puzzled qualifies quality queries ranges rapes ratios real reason recipes recollection regards
    reluctance representations reproduction researchers resistant restrictions resulted retrieval reverse reversed
    revised revisit rumour safeguards safer safety says scenarios scientific seo seriousness severity sex sexual
    similarity slightly source spec stamina standpoint statistic statistical steadily stimulating stimulus strategy
    strongly subject subs substantive subtle successes suffers suggesting survives suspicions sustained symptoms
    systematically targeting tastes technology tendency testosterone texts them thoroughly thrilling timing toxicity
    transmitted trend tricks truthful tutorials understands upbringing upgrades use useless validated valued variability
    variants variety viable visibility waking warmth what whatsoever wholly wiring wording years
  "-2.25": >-
    acceptance accessories achieve achievement acknowledge acknowledged adaptive adjustments advanced advancing adverse
    afternoons against age agendas aggression aided altering and announcements answering appropriately are arent
    arguably arising arrests as assumed attacking attention attitude attract attracting attractive audiences awareness
    bad barely barring beginner begins belief beside bias boasts bogus boldly brains breathes cause celebrations certain
    certainty changing character cite claims clarity classification clearly clueless codes commitments communicate
    communicated compelling complicated composition compositions comprehensive concerns concise confidently conflicting
    confusing consciously consideration conspicuous contacts contain context contributions convictions corresponding
    count covert creations css deadlines decreased defense demonstrated departures depends depth describe describes
    designed designs deterioration determined devices diagnose dictates didnt diets directions disappearing discoveries
    discredit displaying disruption distances distinctly doing dominance doubting dramatically duration dysfunctional
    earlier early ease economic economically editing educate educating education elaborate eligibility embodiment
    empathy emphasis emphasized emphasizes empower enable enabling encouragement endurance energetic engagements engages
    enhanced ensuing entertain environment envisioned err essentials ethic events exaggeration example except excuses
    exiting exploitation exploiting exposing extensions externally extras facilitating failure fascinated fascinating
    favours feeling fewer files flashes flawed flourishing format freshly from fumes gaining genetic geographic
    geographical geography gettin getting goodies graphics greatly greatness greetings guides hacks hardworking
    headlines hearty heightened helped helping hides higher how icing ideas illustrates illustration illustrations
    imagery imbalance implicit implied importantly impression improved incentives incidents includes incomes increased
    indicating indicative ineffective inexperienced informing inhibition initially inserting insightful instruct
    instructions integrity intellect intensity intention intentions interesting internal interpreting intimidated
    intimidating introduces introducing investigations involving irrelevant isnt isolation items jokes joys just kills
    kindness kinds knows lacks lasts laughter learnt less lifespan lightly limitation list locations long loosely lots
    manageable mandatory manners mating means measuring mechanically media medicines melts messaging mildly minus
    modeling modify modifying motivated natural nature nearly needs negative negligible notable notes notices noting
    occasion occurrence occurring offense offenses omission openness opposing ourselves outbreaks overhead passion
    pathological pathways perceive perfectly periodically persistence persists personal persuasion pertaining
    photographic pieces placement players pleasure politically populations possibilities potential powers preceding
    premise prevalent previous priorities proactive promising promote proportions prospects protecting publicity
    purported purposely pursuing question quote ranking raping realism realty reassuring recognizing recommending
    recordings references regarded regions related relationship reliability relying report requests responding responds
    response responsibilities restriction resumes returning returns reversal revise rhythms routines saves saying
    scenery scores screenshots searches searching security sensual sentence setting sexism shooting sidelines simplistic
    skin slower slows smiles smiling solutions song sound specialize speculative spoil spots started starters starts
    story storyline strengthen studied subjective submissions submitting subtly successful successfully support
    supporting surveys susceptible tactics tags targets tasks technically technique telling terms tested tests text than
    themed theoretically therefore thereof thesis those though thrill thriving throughout times topical totally
    toughness toxins training transactions tweets underestimate understatement unhealthy unrealistic unusually updates
    upfront urges users utilizing vague valid validation value variation vibe victories views virtually viruses visual
    vitamins warrants weakening welcome wiki wisdom withdrawals worth worthwhile youthful
  "-2.0": >-
    abnormalities abundant accessibility accurate acknowledges acquiring acquisition action adapting adequate adherence
    admits admittedly adventurous advertise advertising advice advocated affected affection again ages agreeing aimed
    albeit alerts almost alteration amazingly ambient ambiguity ambiguous ambitions amenities among amounts anomalies
    appears applications appreciation approach ask asserted assists assurances astrology attachments attire attracts
    avoidance balances basic became because becomes before behaving believing blessings blown blows boasting boobs boom
    boosts branding breaches brightness buggy bugs bullshit bundles calculations can cardiovascular careful casual
    catching catchy changed chapters chats check chronological circulating circumstance claim clothing colourful colours
    commercially commitment communications compatible compliance complication compliment compounds concern concluded
    conditioning configurations confronting connections cons consequence constituents constructs consumers containing
    contingency continued contradict contradictory contributing contributor cosmetics costumes cough countries courses
    credits crimes cultures curiosity currents customize daily danger date dated dating daunting deceive decreasing
    dedicate deeper defence deficiency deficits defined degradation deleting deliberately demise demonstrate
    demonstrates dependence depending described desires detailing detection determine died dies different differentiated
    diminish disbelief disciplines discounts discussion disparity distance distinctive distinguish distraction do doubt
    downs drops drugs durable easier ecology eg electing eligible embodied emergence emphasize emphasizing empowerment
    end enjoyed environmental environmentally episodes erotic errors essay essential ethical every everyday exceedingly
    excessively excitement exemptions exert existence existential existing experts expires exploration explored exposes
    expressed expresses expressive extracting extraordinarily failing fashionable faster feasible featuring feels finds
    firepower firstly fix fixed fixing flares flaw follows footage formative fortunately forwards found fronts
    genetically genome genres gestures grades graphic growth hampered happiness hardships heart heartbreaking
    heartbroken hearts hiding highlighting history hobbies html humor idea identifiable identities illness implemented
    imply impress inaccurate incidence inclusive income incomplete indexes induced infancy infections initiation
    injuries insecurities inspiration intending interacting interactive intolerance intro introduced investigative
    involve itself keyword kisses known later latter laughing legality legend length lengths level licences lies life
    listens listing lists literally livelihood lives locally logical lows mandates many maps markings meals measured
    mediated mentioning meta metabolic might millions mindset minutes missing mobility modelling modulation movements
    narration news niche noted novelty numerous nutshell objections occurred offs operational opponents organs
    originated originating origins others outcome outs overall pacing part partial particular pathogens penetration
    perks permission photographs plausible playable playlist plays plus policies poorly populated positivity possesses
    postwar power practiced practised praises predecessors predicts preferences preliminary preparations pretty
    preventing prevention pro prob problem processes product productivity profitable profits prominent property
    proportion prospective protect provide provides psychologists quantity questionable quicker quite quotations
    racially radios range ranging rank ranks rant rarity reacting realised realising realities recap recently recognizes
    recruitment refreshing registers regulations reinforcement relatable relate relating relations remark remarkably
    remembering remnants repeatedly repertoire reporting representation reputation required res rescuing respectively
    retaining revenues revisions reward rhetoric rigorous risking romance routine rugged rulings rushes rushing said say
    scares scenario schemes science scored scoring search seasoning seeking selection selective selfies semantic
    sensational sensitive several showcasing side sightings signal signatures signings similarly sincere sincerity
    slight sneaking societal sophisticated sourced special speculated stages stereotype stereotypes stops strangely
    strengthening stronger structure struggling subconscious subscribers subscriptions subsequently suffering sufficient
    superheroes supervised supplementary supported supports supposedly suppressing suppression surprises surprising
    surveillance survey survive survivors systems tangible teachings tells testing textures thankfully theorem
    thereafter thoughtful threats till timers told tracking traditions transition transitions triggering troubles
    turnover types undermining understood undoubtedly unintended unlike unused update upgrading urged urgency using
    utilized utterly validate versions very visualization vital weaken weaponry weapons when whereas widespread
    wikipedia wires wisely words writings
  "-1.75": >-
    absence accession acclaim accomplished accordance accounted accounts achieved acted addition addressed addresses
    adolescence adrenaline adulthood adversity advertisement advise affectionate aftermath ago aiding aids alarming
    alarms albums alleviate also ambition answers anymore anything apart apparel appear architectural argued argues
    aroused art asap asserts assess assessed assessment assessments assignments association assume atrocities attempting
    automatically avoided avoiding backing backs baffled banners bargains beards beautifully beforehand behaved believed
    better between billions biographical biological biology births blames blasts blogging blooming blowing breathing
    breeding briefing brighter brings browsing brutally builds buildup bullets burdens buttons buying cables calls
    calming campaigns cancers cannot capacities capturing cardiac cardio career cases catch categories cautious
    certifications chances change chapter characterised cheating chemicals circuits circulated circulation cited cites
    claiming classes classify climate closures clothes clue coding cohesion colorful colors combat comes comfortable
    comforting comin commits commonplace compare compassion competitive complementary completing completion complexity
    complimentary composing comprehend compromises concludes confirming conquering consequently conservation considers
    constructive consulted consumption contained contemporaries continually continues contrary controls controversies
    convenient conversation conversely conversions convinced coping correcting correction corrections counted creation
    credit creeps critically criticisms crucial cultivate cuts day decidedly deciding decorating decreases deduction
    deeply defeating defects defensive defines definitive degrade degrees delete demonstration depicted deprivation
    derived desired detected determines deviation did didn difficult dignified dinners disappears discomfort discourage
    discovery disgust displayed disproportionately dissatisfaction distrust disturbing div dives dk docs doomed dos
    doubtful downfall downward dramas driven dumps dunno durability during each eager ecological economics efficiency
    elevated em emails emerged emerges emerging employment encounters endeavors engage enhance enrichment enthusiasm
    entities entrepreneurial eq equations errands especially essays esteemed estimating evaluating evaluation evasion
    eventually evolution evolved exact examined examining executions exhaustion exited expansions expectancy exporting
    extensive extra extracts facilitate fading faking faults feat feel fellas fetish few filth finding flashbacks
    flavors flavour flexibility flirting following food foreseeable formal formulas fps frequencies frying gain gamers
    gearing generated generation generational generosity genuinely gotta gradual gratification gratitude grossly growing
    guide happy harmless header heading headphones healing heartfelt heavier help hidden highlights hits homework
    hormones hotter humour hundreds hygiene hype ideologies idk impact implication implying importing impractical
    improbable improperly impulsive inadequate incidentally include increases indispensable individually inducing infect
    infectious inform ingredients injections injuring innate innovation inspiring instinct intensified intentional
    interaction interiors interviews intrigue intrigued introduce invariably investigate investigated investigates
    involves journalistic justify killing killings knew know last lastly launching layers layout leadership leading
    leads least legends legitimate liability lie lighten lighting lights likely likeness link liquidity listings living
    logs loss love loves lucid luckily lying magnitude mailing maintaining manifested manipulated manipulating manual
    marketed markets math maths mattered mean measurements mechanism meds memorable memories message metadata metaphor
    method miraculous miscellaneous missions mitigation model modeled moderation modernization modules money morality
    morally morals much music mysterious mystical neat negativity neighborhoods newcomer newer newly none nonetheless
    nonsense normal note noticed notifications numbered nutrients objectives objects obligations observation observers
    oddly openings operate operations oppose opposition options orientation outfit outright overcome overlooked overly
    participating participation passionate patches patriotism penalties phones phrase pic pizzas pk plans pleasantly pls
    plugin poems points pollutants pornography portions portrayed possibility postcards posting posture practice
    practicing precaution predicting prediction predictive predominant premiums primitive prior prioritize priority
    privileges probable productive professionalism programs prohibited project prominence promises promotional proposals
    proposition proudly provided pulse pulses purchases pursue q qualification questioning quotes ranged rankings rating
    ratings ratio readings realizes recalling receipts receivers receiving recent reconsider records recover recovering
    recovery redundancy reforms reiterated repetition respectfully responders restricting result resulting return
    revealed revenue reversible reversing revision ridiculously rightly rituals rocked role rumours samples sanity
    scarcity scars schedules season seasons section sensation senses sensing sensory sentimental sequences setback seven
    severely sexes sexuality sharply shocks shoots short shorts show sickness sideline sides simple slowly smaller
    smartphones smells so socially socio soothing sounding speeds spontaneously spreading standardized start startup
    status statute stickers stigma stimulate stopped strategic stressful struggled struggles succeed sudden suffered
    suffice suppose suppressed surprisingly suspicion tagging tale talent taste taught teaches temperament test theme
    therapeutic these thinking thorough throwing til time titles to tough tougher traces tracing transmissions traumatic
    traveled tripping trouble trumps turnaround turns tweeting unable uncertainties unchanged underlying unless unlikely
    unnecessarily unprotected unrelated unsafe upgrade upgraded upwards utilization vaccines valuable valuation verbal
    video vigorous violence vocal votes vulnerability warranty weakened weaker wear website welcomed welcoming whats
    whereby winning wonderfully workings workouts writing yearly younger yummy
  "-1.5": >-
    abiding able absolute abstract abusing accessible accessing accident accomplish acknowledging acquisitions activated
    acute addictive adding adjusting adjustment admissions admit af affirmative aggressively ahead aired alienated
    allegedly allow alternatively altitude amends amusement analogous analogy analyse analysed analyze anatomy animated
    apologies apparently architecture argument arms arrivals artificially aspirations assaulting asserting assignment
    assistance assumes atleast attackers audio average avoid avoids aware baby back background badly baseline beauties
    become begun behold bio birth blessing blew blush bold boon bothering brain breaks brilliance brilliantly broadcasts
    bug bumping capable captures carefully case causal ceased certainly charges charging checking checklist cheeks
    chills chronic citation citations cities classic clause clinical code coefficient coils coincidence comics comments
    communities competency competitors complaining complexion compliant compose computers concentrations condition
    confidential confirm confused conjecture connectivity considered consistency contains contamination contemplating
    contradiction contributed contributors cooling cooperation coordinates cords cores corners corpses correctly
    correspondence costs counters course crafting craze created crises critique crumble cultured curious currently dat
    databases daytime deals debated decade decision decline declining deem defective defining definitely degraded
    demonstrations depend depict depicts depleted depths derives desire despicable destroys destructive detecting
    devised diaries dictate dietary differential diffuse digestion digits dimension dimensional dimensions directional
    disable dislike dismissing disorders disputed dissatisfied distract disturbances divisions dm documenting dodging
    dominates downed downloading downright dreaming dreams drills drivers drives driving dropping dry due dues duties
    dwelling earning earns easily economical edited editorial efficiently eight elective elegance elevation eliminates
    eliminating else embedded embraces emergencies emulate enacted encoding encountered ended ending endured enduring
    enemies energies energy engagement enjoy enormously enough enrolled ensuring enthusiastic entirely entirety entrants
    envelopes equipment establishes ethics evenings evidently exceptionally exclusively execution executives existent
    exists exits expensive experimentation experiments expert exploits explore extended extent external fab facilitated
    facing facto fair fake fam famously fancy fats faulty favour fearing fella figured filters finally find fingerprints
    flashed flirt flows foes fooling forgets forgetting form forward forwarded fourteen frameworks frequency frontline
    fruitful fuels fundamental gases gdp generations genuine geometry get goodness got governments greeting guys habit
    habitats hairs hairstyle handbook handsome handy happened happens happier harder hazardous heads hear heated height
    hide highlight highlighted highs hindsight hinted hitting hiv hormonal horny hours hurting ignored ii illustrated
    immensely impulse inclusion inconsistent increase indirect individuals infants infested inflammation influential
    ingenious ingredient injure inputs insanely insecurity inspirational insulation intelligent intend interest
    intermediate interpreted intervening intimate intimidation intrusive investigation irony irregularities
    irresponsible is issuance justified keeping killed kissing landscapes lateral launch layered learns lengthy lessen
    lied likelihood lineage lines linking listening little live locating logging loneliness looks loot losing louder low
    lowering lust lyrical made magical mains maintenance making manually marketers marks mastered matches matchmaking
    mathematical mathematics matters meaning meanwhile measurable medicinal medicine meetings meme mentally mention
    menus merchandise metres migration mileage mindful minimizing minimum miracles misled missiles mmm moaning modified
    montage months mood moods moral multimedia muscles mysteries mystery names narrowly need needing neglected neural
    neuroscience never new nights nine no noises nostalgia noteworthy nothing now nowadays number nutrient nutrition
    nutritional objection obtaining obviously occupations occur offences offseason only operating opposes opposite ops
    organisms organizing oriented origin outgoing outlined outlines outputs outspoken oversight page participants
    partying paste patients peaked peaks peculiar pedestrians penetrating persistent pervasive philosophical photograph
    physique pills pl places playing plots poetic pointless policing policy political politics polls pollution portion
    portray ports positioning possible possibly powerful praise precedence predators predicted predictions prefers
    presentation presentations presented presently prettier prevailing prevent preventive previews proceed processing
    production professionally profit programmes prohibits projects promoted promotion prompt prose protected proteins
    protocol protocols provocative provoked puberty publicly pulls purchasing pursuits qualifier quick quickly quoted
    rails rampant ranked rare rates rational re reactions reactive realization realizing reasonable reboot recognise
    record recording recreational reduces reductions reference refresh regain regained regimes registration reinforcing
    rejecting releasing relied relief relies rely rem remaining remarkable remembers removed removing repeated
    reportedly represents reproduce researcher resilience resilient resisting respond responsibility rested restoring
    rethink retrospective reveal revert revive revived rhythm ridicule roaming robust roi rumors sacrifices sadness
    satisfied satisfy saturation scheme schooling scripts searched seasonal secondly seconds secrecy sectors securely
    securing selves sends senseless sensors severe sexy shapes sharing shock shocking should showcased showed shows
    shuts sick simpler sing singing sings situation skeptical skins skipping skirts slogans smelling smokes soften
    software somehow something spacing spam spatial specials specified specify speeches speed stagnant stakeholders
    stance standings stocking stopping strange streaks stressing strikes striking structural studying styled submission
    submit subtitles succeeds sucks suddenly suicides suitable suites supplemental supplements sure suspected sustaining
    switching systemic tactic targeted teamwork teasing template tended terrifying theres they theyre thicker thinner
    tho thousands throws thunderstorms timeline tired tone tones topography toward trademarks trades tradition trained
    transcript transforming transmitting trauma tremendously tries trips trivial troubling trustworthy tryin tutorial
    type uncomfortable undertaken undertaking undertook uneasy unique units unnatural unnoticed unreliable until untrue
    updated uplifting vaccination vastly veggies versatile versus violates viral voices voltage voluntarily voters
    vulnerable wakes walks warfare warmed warnings wasnt way wearing weekends wellness whether whilst whistles wiser
    worries worry worrying wrongs ww yards yrs yu zero
  "-1.25": >-
    abandon abandoning abandonment abound absorption absurd accountable accumulation accusations aches acne acquired
    acquires activate actually adapt adhd administrations admitting ads advert affairs aforementioned afterward aged
    agenda agreement agreements ah album already alternatives altogether amazing ambush amongst amusing analogue
    analytical analytics angles anonymity anthropology anticipate antics anytime apologise appreciated arguing arguments
    arise ascending assaults asses asset assets assist assisted assisting associated assurance assured astounding
    atmospheric attractions audits aura authentic authored authoritative automatic avail availability averaged averaging
    avg awakened awfully babies backup badges bashing bdsm beautiful behind beings believable believe believes belonging
    below biased bigger biography birthdays bit bitcoins bits blah blaming blasted blender bless blessed blm blocking
    bloggers blueprint bmi bombings bombs boredom boundaries breakdown breaths bribery browse bruises budgets busting
    buys calculated calculating calculation cameras camouflage cant capacity capsules capture cards care cared careers
    cares cartoons casually caution cautiously censor ceremonies challenging charge charts chatting cheat cheated chops
    chords citing citizenship cleansing clear clearance cleavage clicks climbs cms coatings coded coercion cohesive cold
    colour columns coming commanding commemoration commence commercials committed committing compares compensation
    compete competing complains complex conceal conceive concentration concerned conducted confident consent consistent
    conspiracy constantly consultations contaminated contend continuation continue continuity contracts contribute
    controllers controversial conversion corrected corresponds corrosion could coupons courage coverage cpu create cries
    crime cum cured current darn dashing database dealing dearly death debts debuted declaring decorate decorative deeds
    def default defeat defending defends deliberate delightful delusion denies depicting derivatives descending
    designers detectors detox devastating developers devotion diagnosis diagnostic dicks die diet differentiate digit
    dignity disadvantaged disappeared disasters discipline discriminatory discusses discussing disease display dispute
    distant distinguished distracted diversity dividends divisive documents dodgy downhill dramatic drastic dreaded
    dressed dresses dubious duh duly dying dynamics earned ears easiest eat echoes eclectic ego electrodes embarrass
    embracing emissions empty encompassing endorsement ends enforcement enriched enrollment entering entrances equally
    estimated ethnicity etiquette evaluated event eventual everytime everywhere evolve exceeding exception excerpt
    excited exciting exclude excluded exclusion exercises exist exit expenses experimented expire expired exploited
    explosions expressing exquisite extending exterior extremes face faced faculties fade fail fails faint faithfully
    faked falling fascination fashion fast fasting fatigue favorable favourable featured fees fell fertility fictional
    fiercely fights films filtering fine fitness five flashing flavored flawless fled flops flow folklore foods
    forbidden forecasting forensic forgot formally formation forming forthcoming fostering four fractions framing
    freeing friendship fucked fulfill games gear generates gets gifts given gives giving glaring globally glowing good
    goods gotcha gotten graded grading grammatical granted greater greedy gross groundbreaking grounded guaranteed guilt
    gunfire guns guts hair haired hallmark hallucinations handling happily hard hassle have headed headlights heal
    hearing heartbeat heat heats hectic helmets heroes heroic hinder historians historical hit hoax hobby honest hooking
    hostilities hot housing hug hugs humility hunting hurt hurtful hurts hyped iconic identity ideological ideology ids
    ignorance ignoring iii imagination imaging immediate immortality impacted impaired implementation implementing
    implicated imports impressive improper inaccessible inactive inadvertently inappropriate incidental incoming
    incompatible incorporates incredible indicate indicated indifference induce inevitable inevitably infection
    inhabitants injury inquiries inquiry insensitive insiders insignificant inspect installations instances insufficient
    intense interact interchangeable intercourse interrogation intervals into invasive invented inventing inventions
    invitations involved irl irrespective irreversible item jk jobs joyful jp judgement judgment kilometers kilometres
    kindly km labels language languages laptops larger lasted laugh laughs launches laws leaders learner learners
    leaving leftists liberties lifelong liked limits linguistic linked listeners literal literary literature lived
    localities localization localized location longitudinal look lookin loving lower ludicrous magic magnets mails
    maintain maintained maj makes mandated manipulation marginalized marital markers masculinity masturbating materially
    materials mb meaningless meantime measurement medications mentioned metabolism meters mh migrated miles minimal
    missed mobilization modern moisture motif motions musically mutually mv mw narcotics nationalities needless
    neurological nipples noise notice notwithstanding novice nudity objected obligation obsolete obstruction obtain
    obtained occupational odd off offend offensive offerings offers official oh oi older on opposed optimism optimistic
    opting optional organizational originally ouch outdated outline outlook outreach overs oxidation pace packs
    paintings paperwork participate passes passing pathology payback paying pedigree penetrate permitted persisted
    persuade pertinent phases philosophy pioneering pitching pixels plan planning play played pleas pleasant plight
    plugged plurality png poetry poisoning polling poorer popular portfolios position post praising precision precursor
    prefer preferable preferably premature prematurely prepare prepared prepares prescriptions present presenting
    preservation preserving presidents pressured presumed priced pricing problematic proceeding profession proficient
    profound projections prolonged promoters prompting propaganda proportional provisions prowess publication pull
    pulled pulling punches pupils purchase puzzles qualify quasi quotation races racism radiation rallies rapidly
    rapists rate rather reached reaching reacted read ready realized rebounds recall recalls reception recipients
    recognize recommended recorded recruiting reducing referenced referencing refine reflective reflects refrain refs
    refusal refusing regeneration regimen reinforcements relates relation relaxation relaxed reliable relieved reminders
    reminding repetitive reported represented representing repression reproduced reserved residences residing resistance
    resolve resolving respecting respective rest restart restore restrict restrictive restructuring resume retains
    retreated retrieved returned rhetorical rhythmic righteousness rights rips rising risky romantic roster routes rumor
    running runs rushed sacks sad sadly safe safeguard salty sarcasm sarcastic saving scent scented scope score
    scratches screams scrutiny secrets secure seeing selects selling sells semitism sequential sets shifts shits
    shitting shocked shorter shortly shot sickening sight signifies site size sizes sketches slips smarter smell smile
    smiled smoothly solely soon sorry souls sounds spawning specimens spices spirits spiritual spoiled spoken
    spontaneous sporadic spouses sql stability statutes std steals steps steroids still stimulated stink strands streets
    strengthened strong structured structures stunts subscribe subsequent substances substantial such suggests summed
    supplemented supplies supportive surpassed suspense sweat syntax systematic tables tackles taking tales tapes tasted
    tasty tease technical textual tha thankful thanks themselves then therapies thereby thickness threads threshold
    thrive throats timely title tolerance tossing touches touching towards toxic tracked traditionally tragic trailing
    transformations transparency traps travelled treatments treats trendy trials triggered trolling trusting twelve
    twenty twice two typical typo ubiquitous ui um unanswered unbelievably uncertain uncommon unconscious undeniable
    undertake undue unequal unethical unfairly unfamiliar unification unsettling unsolved unusual upbeat upon urgent
    urgently utility variant velocity ventilation version via vibrant victims vigorously violations violently virtue
    visible vision visions vocals volatile vomit voting walked wallets warm warmer warned warning warranted wastes
    waterproof wealth wearable webpage weeks weight weird were wherein while why willingly wins winters with within woes
    wondering wordpress working worried wounds write writes written wrote wtf year yes youngsters youths yup zones
  "-1.0": >-
    abortions above abruptly absent absorbing abuses academics acceptable accompanied accompanying accordingly
    accountability accumulate accusation accustomed acids acl acquaintances acquainted act active actors acts adapted
    add addressing adds adjacent adjusted admired admitted adolescents adorable advance adventures advocating afar
    afford after afterwards agile agility ai aiming aims alarmed alerted all allowed alright altered alternative amount
    ample ancestral ancestry animation announcement anterior anticipating appeared applicants applies appreciates
    approval approves apps around arrest arresting arrows articulate asians asking asks assassination assert assuming
    athletes atmosphere attain attempt attributed audience authentication authors autism automated babes backed
    bacterial baking balance balanced bans basis bc bedding bedrooms beep belongings belongs beverages beware beyond
    biodiversity blends bodied bonus book booty bottoms boyfriends braking bras breaking breakout breasts breathe
    breathtaking bright brightly broken brutality bs btw buff build buildings bulletin bundle bureaucratic bursts
    businesses busted butts buyers by bye calculate calendars candidates captured carrying carving celebrating
    celebrities cells censored censorship census certificates certified chance chart chat checks cherished chic
    chocolates choosing circa classed cleaners cleared coaching cocks cohort colder collusion coma combinations
    combustion comeback comfortably commanders commandments commemorate commenced companies comparable complaints
    complete completed compulsory conceded concentrating conception conducting configuration confirmation congestion
    congratulate consciousness considering constitute constraints constructing construed consult consumed consumer
    contacting contemplate control controlling controversy conviction cooking cooler coordination copyright couldnt
    counseling countdown countered countless covers cravings crazy creates creative creatures cried criminals criticism
    criticizing crushing cry custom customers customized cutters cvs cynical dab damaged damages darker darling deadline
    deadly decay deceived decent deductible deep defeated defect defended deferred definition degenerate degree deleted
    delicious delight demands demonstrating departure deployed deploying depressing depression derivative derive despise
    desserts detect deterrent devastation device dialog diarrhea differentiation diffusion digging digitally digs
    diminished directly directory dis disabled disagreement disagreements disappear disappearance disapproval disastrous
    discard disciplinary discounted discovers discuss dishonest displays disruptive distinct distress distributions
    disturbance diverse divides dna dominant dope download downstream dp drafting drafts drawing dre drinks dropped ds
    earliest earnings easy eating economy ecosystems ecstatic edges edgy edible edit educated elections electronics
    elegant elements embryos emitted empowered endemic endlessly endorse enforced enterprises entertained enthusiasts
    entitled entitlement entry epidemic era escalating escalation escapes escaping espionage estimate ever ex
    exaggerated examination examinations exceptional excess excessive existed exp expanding expansion expected expense
    experimental expiration explosives export exported exporters expose extraordinary faded fairness fall fame fantastic
    fantasy farewell fastest fat fatal fatally favor fears feeding fertile ffs fiasco fighting finances fingertips
    finishing firing fits fixation flair flashback fleeting flourish fooled footsteps forcing forecasts foreign
    foreigners fortunes fourth friendships frightening frustrating ft fu fun function gaming gaps gasp generalized
    generating generators generously genre gentle gently germs gifs girls glow god gods goes goodbye gorgeous graduated
    grenades grim grooming groups gruesome guarantee guarantees guarding guiding hailed half halted handwriting
    happening harass harassing hardship hardware harmony headline headphone healed healthcare heard heartbreak heating
    helper hesitant holdings holes homepage honestly hooks horrifying horsepower hugging hum humorous hypothetical ict
    identified if ignition ignores illuminate illusion illusions image imagining imo impartial impending impetus
    implants implies inches inclination inconvenience incremental indexed indifferent induction infected inferior
    inflammatory inflated informed inhabit inhibit inhibitors initiate initiated inject insert insertion insistence
    inspire inspired instead insulated intact intake integrated interfaces interruption intimidate intoxicated invent
    invisible invites inward ish issuing jerks joy judged judging kb kudos labeled landmarks latency launched leagues
    leaks leisure lesson lethal letting leveled licenses licensing light limbs limiting linguistics listed listened
    listener literacy lively locality locals looking lose loses lover mainstream majority malware managing manga
    manifesto manpower manufacture mapping market masks massively mastery matching maybe measles measure mechanics
    meddling medical medication mediocre melted memo memoir men mentions merit messi meteorological metric migrate
    minorities mins misplaced mistake mm modi moment month mornings morphology motion movies moving mph multiple
    municipalities munitions murderers murders muscular mutations mvp mythology naive narrower neatly needed neglect
    neighboring networks neutrality newest nightmares nineteen norms nothin notion notoriously null obesity objective
    observed obstacle offended officials offline oils ok okay old ominous once oncology ons oops openly opportunity
    oppression oral outing outlets output outta over override overtake packages packets painful papers parameters
    partners passages passwords pathetic paths pathway patrols payable pays pcs per performs perhaps peripheral
    periphery permanent permanently perpetrators perseverance persona pests ph pharmaceuticals photographed photography
    piling pins pitched planned playoffs pleases plug pneumonia poll polluted population portrait poses possess
    possessing possession postcard powered practitioners praised precise predatory predetermined predict predictable
    pregnancies premises prettiest prevented primer privilege privileged probably procedural proceeded producing
    professions profoundly programmed progressively prohibiting proliferation prompted prone proposed prosperity prudent
    psych publications publishing punched pursuit pushing qualified qualifying query quieter quits racists ran rated raw
    rea reach reaction readers reading reap rear reassure rebirth rebuilding receive receptor receptors recharge
    reckoning recognized recommendation recommendations recommends recourse recovered recreate recreation recruits
    reddit redeemed reduction redundant refer refining refunds refuses regardless registering registry regulation
    rehabilitation reins release releases relieve relocation remember remove removes rendering repeating repeats reply
    reproductive reps requesting resembled resembling reserves residency residual resolution resonance respect
    respiratory restraint resumed resurgence reuse revered rewrite risked rna roads roasting rough ruining ruling s
    safest sales satire satisfactory save saved scales scarcely scary scene scorer screening screenshot secretly see
    segments selections selfie sell sending sensible separating separation sequencing seriously services seventy shading
    shallow shaping shields shirts shooters shorten shown sided signature similar six skepticism skincare skipped
    sleeves slow smart sms smug snapshot softer softly solution solves spaces sparked speaking specialised specializing
    spicy spills spirituality spotted starter statutory stealth sterile storage strains stress striving struck students
    stumbling stupidity stylish sub subscribed subsidized substance successive suffer sunlight superficial superstars
    surely surfaces surrender sustain sweating sweaty symbol symbolic symmetry sympathetic syndrome synopsis system tabs
    takes talented talking talks taller tasting teach tell temporary ten tending tensions terminals termination thank
    thanking that theft there therein thick thin thinkers three throw timed timetable today tokens torso touchdowns
    tourists toys traffic transferring transient translation transports travels tricked tricky trip tripped trust tunes
    turn turned twenties typed typing unattractive uncertainty under unemployment unexpectedly unfortunate unfortunately
    uniforms uniquely unknown unofficial unpopular unpredictable updating upsets upward user username utilize utmost
    vaccine vaguely variables vents ventured verbs verified vid view vii violating violent virus visits vitro vivid vs
    wait wake walking weak weep western wet whining will wingers winners winter wipes wise withdrawing woken women
    womens wondered wore worn wt yee youth zoning
  "-0.75": >-
    abnormal abroad abs acceleration accepting accepts access accessed accommodations accusing acting additive admirable
    adolescent adoption adorned advises advising advocates affiliation afflicted afforded aggressive agree agriculture
    alas algorithms alike alive allegation allergies along alongside alter am amateurs ambitious amended amendments
    amidst amounted anomaly anthology antibiotics antibodies antibody anticipated apa appeal application appreciate
    approached approved approx apr arbitrary argue arithmetic armed arose arrogance artifacts artificial artists artwork
    artworks ascent asked assigning assorted athletic attack attempted automobiles awaits awe b bacteria bake balancing
    ballots bam bandits bargaining basal based bases batteries battles bb beat beats behave benchmarks benign betrayal
    billboard biochemistry biting bitterness bizarre blamed blatant bleak blindly blocks blogs blow bluff bm bombing
    boob books boot born borrowing bothers bought brag bravely break breastfeeding breath bribes brigades bruh bu
    budding bulky bullet bullies bundled burying buy came campaigning cancer candidacy caption caring carriers cars
    categorized cds celebrate cerebral certification ch charged charismatic charters checked cheerful chem chemistry
    children chilled chilling chooses cinematic claimed cleanup clients climax clinging clips closer closure coasts cod
    coincided collaborating collected color colored coloring come comm command commenting commercial commit companions
    compassionate compensated complained comply component compulsive concealed concede concessions concussion conductors
    confessed confinement confirmed conflicts confronted congratulations connection conscience consecutive consider
    constant constituencies constituent construction consuming contact containment contenders contention contentious
    continual contractual contribution convention conventional conventions converted converting convey convince coolest
    cooperating coordinate cope copied copying core correct correlation correspond correspondents counterparts courtesy
    covered crafted crap crashes crates crave creators credentials criticize crops crying cubes culprit cultivation
    cupcakes cure curves cutting cybersecurity cycles dae dazzling dead debate declines decor decorations decrease
    deemed defy dehydration delays delivers delusional demos dems densely denying departing dependent deployment
    deportation depressed der descent desperately desperation destroying destruction detachment deter devastated df
    diabetes diagnosed diagram diapers dictatorship digestive dilemma discharge discharged disciplined discourse
    discretion discrimination dismiss dismissed disregard disrespect disrupted diversified dividing diving divisional
    diy doctrine doin done doping dormant down downloads dr dream dreamt drifted drinking drove dudes dump dumping
    dwellings dyes ecommerce economists ecosystem editions educators eerie eff efficient eggs ejected elbows electrical
    electricity electronically eleven eleventh eliminated embarrassed embarrassing embraced eminent empirical employing
    emptiness encounter engineered enquiries enroll ensured ensures entrepreneurs entropy equal equality er error escape
    establish established estimation even evenly evils examine examines exceed excellent exchanging excuse excused
    executed exemption exercise exercised exercising exhausted exhibiting expanded experiment exports extension
    extinction extradition eyes facebook factor fades failed fart favorites favoured fb fear feet females fiction field
    figure filtered final financing fingerprint finish finished fire firearms fires fists fit fitting flaming flavor
    flies flips flo flung flushed fo focus focuses folder footprints forces foremost formations formed forth fragments
    fragrance frames framework fraud freaked freedoms freezes fresh fried friendly friends frontal fuckers fucks
    fulfilled full functional funding funds funny game gamer garments garnered gatherings gender general getaway ghosts
    gigs glad goin governance gpa grabbing grade grammar granting graphs great greed greet greeted grew grin grouping
    guided guilty habitat had hairy hands happen harvested hats headset hearted heartless hectares hefty hereditary hero
    hesitation hierarchy hikes historic holy homemade hopefully hormone horribly hostility hour houses humans humidity
    hump hurdles hurry hypertension hypocritical hz ic icy ideals idle ignore ill illumination imitation imminent
    implements import imported imposed impressed incarnation inch incident included incompetence inconvenient
    incorporating incorrect independently indulge inflation infusion inherit inherited initial initiatives innovative
    input inscriptions inserted installation installed instructed intends intensely intensive intercepted interference
    internationally intervention intra investigators investment iphones iq ironic irrational irritation iv ive
    javascript joining joke joked js juices jurisdictions karma keys kicks kind labeling labor landings late latest
    latex leaked leaps leases legal legalization legally legendary legit letters liars lieu lifetime lighter liquids
    local locate log logged login logos loo looked looming lot loud loved lovely lr lt lucky lunches lungs m macro main
    majors males malicious mana management manages maneuver manifestation manufactured margins marriages masturbation
    matchup material may meats mechanic medium melt meltdown mens mental messing mg microbial midday midterm milestone
    mind minimalist minor minors minute misconduct misdemeanor miserable misguided mistaken moan moist momentum mondays
    monitored monitoring monthly motto mountains mounts mouths movement mundane murdering mutation mythical naked nasty
    nationalism nations nearing nec nervous networking neurons nevertheless nfc nighttime nk nuisance o obligatory oc
    occupants ocd od officers oil onward opening operates operation optimal optimize optimized option or orbits
    ordinance organism organizations organized orgasm out outdoor outlining outside outstanding overhaul overweight ow
    owning paced packaging pain painfully paints paired pairing pairs paradigm paranormal parents particles parties
    partner passed past pattern pay pd pearls peers perfection performed performing peril permitting persist personnel
    persons pesticides phenomenal phoned pictured pinpoint pitches pity pivotal placing plated playback player plea
    pleaded pleading politely poo poor pores porn positioned posted poverty pragmatic prayers preaching preceded
    precedent predecessor predicament preferred prep preseason press prevailed probes produces professionals programmers
    progressives projected projecting promised promo propagation proprietary propulsion prosecute prosecution prospect
    protagonist protagonists protein provoke publish punching punishing purity pursued push pushed pushes que questioned
    quickest quiz r racial radicals rainfall rains rape rc reaches reacts reads realise rebound rec receives recess
    recognised recognizable reconnaissance recurring redemption redesign reduced reflections reg register regulated
    regulates regulatory rein reinforce reinforced relapse relative relaxing religion relish reluctant remained remains
    remembered remorse removable removal rendered renowned repeat replacing repost reputable request resale resemblance
    resentment resided residents resolutions resolved respects restored restricted rests retake retard retarded retires
    retrospect reviews rewarded rf rh rhymes rid ridiculous rigging right rip rot rubbish salaries salts sample sampling
    sanction savages scams scandals scarce scare scared scattered schizophrenia schools sd seamless seams secret
    securities seeks sees seizures selecting send sent separately september serving settling seventh sexist sh shabby
    shape shedding shifting shines shit shite shoot shortages shutdown shutting sighting signed signing silly simplified
    sin sincerely singers singles sixth skies skilled sleeps sleepy slopes slump smelled smelly smh smoother snacks
    sobbing sociology sol solace solos soluble somethin somewhere sparks speaks specialists specialties spectrum speech
    speeding spells spending spread spying squads staged stalk stars starvation static stations stature step stepping
    sticker stoked stop storms strictly stuck studs stunned stunt subdued subscriber succeeded suggestion suing summer
    sunglasses superiors supervision suppress surprise surprised surrendered surrounding surveyed surveying suspicious
    swim sympathy synonymous tackling tagged talked tall tanning task taxable taxing tearing tears teased teaser teens
    telecommunications television temper temporarily tens terrain terribly territorial territories territory terrorists
    texted texture thankyou therapy thermal thing this thoughts threw thrilled through thrown thumbs ticks tiring
    tissues tits tons too tools topped tops tos totals toughest tourism tours towns traced tracks trading traditional
    tragedies tragedy transmitter transport travel traveling travelling treatment treble trigger troubled turning
    turnout tweeted twists ugly umm unacceptable unavailable unavoidable unaware unbelievable unbiased uncanny
    unconventional uncover underage undergoing undergone undermined underrated underwear underwent undo unheard unlock
    unlucky unmarried unpleasant unprecedented unreasonable unstoppable unsuccessful unsure up url usual utter vacations
    valves vanished ve vegetables vegetation vehicles vertical vibrations victory vigilant vis visitors vitamin
    volatility vomiting wacky wages waiver wanting washes wasting watered watts waves we weakest wears week weekly wh
    whack whenever where wholesome wielding wildly withdrawal withdrawn withheld withstand wives woe wonder wonders work
    works worlds worse worthless worthy wrecking x xp ya yeah yells yesterday young yourselves yr
  "-0.5": >-
    abolished absorbed aca accessory accidental accidentally accommodate accompany account accounting accumulated aching
    adamant addiction addicts administered administrators admiring adopting advertised advertiser advocacy affiliates
    affluent afraid agreed agrees aha ahhh airing ala alcoholism alignment allegations alleged allowances alternate
    alternating amazed amplitude amused analytic ancestors angle anime annals annoyance annoying annual annually another
    answered antennas apologize apologizing appalling applause applying appraisal apprehended archaeological archived
    armor arrangement arrangements arriving ascended ass assay assholes astonishing attachment attacked attendees
    attending attributable aug austerity authorities authorize autobiography automation autonomy autopsy available awake
    bait ballistic balls bands banned banner banning barrier base bathing batter bd be bedtime been belong benchmark
    beneath billionaires bitches bitcoin bites bitten bitter bk bl blame blank blasting blending blinded blinking bliss
    bloated blocked blog blood blooded boast bolster bookings bothered boys bracelets branded breakthrough breeds
    brilliant bringing broadcasting brought budget buds bulbs bumped bumps burn burned burning bursting bushes business
    butterflies cache cafes caffeine cake cakes calendar calling calm campaign campaigned cams cancelling candles
    capitalism capitals card cartridges cash catastrophic category catering cba cbi cc celebrated centenary centers
    centrally centric century ceos challenge championships chang channels char charm charming chasing chatter cheaply
    cheering chemical chest childbirth childhood choices cigarettes cigars circuit citizens civilians civilisation ck
    class classrooms clean clearing clears click clicking climbing clocks collaborated collaboration collect collecting
    collection collectively collisions colonialism com comey comic comma commissions communism comp competition
    competitor completes complexes composed compromising computational computed condoms conducts confirms confuse
    connecting connects conscious consisting console consoles constituted construct constructed consume contagious
    continents controlled controller converter cool cooled coordinating corrective corruption cortex costing counselling
    counter counterpart couple coupled coveted cowardly cpi cr cramped crappy crash crashing critical critics crossed
    crossing crossings crowds cruelty cs cultivated customs cutest cutie cv dances dangerously dark das daylight
    deadliest deaf dear debt debuts decides declaration declared declined decoration deficit define definite defunct
    delaying demand dementia democracy denial denied denotes deny dependency depressive descend descended deserve
    deserved destinations detector deteriorated developer devoid dialogue digital diluted dips direct disabilities
    disagreed discount discover disguise disgusted dishes disks dismissal displacement disposed disproportionate
    disrespectful dissertation disturb dive divergent division doctoral doctors document doe domains dominate dominated
    dominating dont dopamine dossier doubted drag dragons drama drank draws drop drug drying dt dust duty eagerly ear
    earn earrings eats ecstasy edition eh eighth election electoral electromagnetic electrons eliminate elimination
    elusive email embarrassment embrace employ employers en enclosed encoded engines enquiry entered enters enthusiast
    entity equation equilibrium equivalent eradicate erection esp evaluate excellency exchanges excite executing exhaust
    expand expects expenditure exponentially express expression extend extortion extract extreme extremists ey eyesight
    eyewitness fabricated fag faith falsely families fans farming fault federally feed felt fermentation fetched
    fidelity fifteen fifteenth fifth fil file filed filthy finalized finder finely finer finite firms fishy fittings
    flash flatter flee flesh floated floating floods flourished flowering flowing fluid fluids focused follow followed
    forbid forehead forgotten formula fortunate forty fought fragmented fraudulent freaking freaky free freely fridays
    froze fruits frustration fs fuckin fucking fuel fulfillment funniest fyi gadgets garment gas gastrointestinal geeks
    gesture getty ghz gif glamorous glance glands glitch global globalization gloves goal gone gonna goodnight google
    graceful graduate graduates graduating graphical grateful greats ground grouped guise gut gutted hackers hail
    happiest haram hardcore hardest harsh harvest harvesting hasty haters hazard hb hc hd heavy heights hello helpless
    hepatitis hereby hesitate high highschool hiking hint holidays holistic homelessness homeowners honoring honoured
    hopeful hopes horizons horizontal hottest hrs hubs humid humiliating id identify identifying ieee ignorant
    illiterate illustrating imaginable imagine implement impossible in inbox incorrectly indefinitely index indicator
    indices industry inefficient ineligible influx inhabited inheritance injected injured insane insecure insists
    inspections instability install installing instant instrumentation intellectual interception interfering interim
    interior internet interracial interrupt interview interviewing intestinal invading invention inventory investigator
    investing investors invoked io ir ironically irons isolated itching jacked jacket january jerseys job jog joins
    joking journalism juicy jump jumped jumpers jumping jumps junk keep key kicking kill kiss kits knees landed latent
    lawsuits layer laying lectures leftovers legacy legislation lenses lesser liable liar licence license licking line
    lingering lips listen lithium ll lm lmfao lo loading located loom looting lovers lowered lowers lowest luc luck
    luxury lyric mailed mainland makers makeup malfunction malice manage mandate manifest manufactures map mapped
    marginal marriage marrying marvelous masses matched matter mature matured maximum meal mediation meeting melting
    members mentoring mentors mergers metre mhz militants million mining mischief misfortune mitigate mocked mod modem
    monetary morons move msm multinational multiplayer muscle must mutants muted name nationality nationally naughty
    nausea nb nearer necks negligence negotiated negotiation negotiations neighbourhood neighbouring nesting neutral
    next nicely nicer ninth noisy nope noses notation novel novels november nucleus nude nuggets obedience obligated
    observing obsessive occupancy oem ofc offence ohh ohhh onboard online ooh operated operators opioid oppressed
    oranges ordering organize overlap overlooking overrated owners ownership oxygen paint panicked parades paranoia
    paranoid parasites parental parenting parry participated partnering patch pb pc peace pensions peptide perfected
    perform performers pf pharma photo photographers php physicians physics picking picture picturesque piece pigment
    plainly planner planners planting plants plastics playbook please pleased plentiful plot poem poised poisoned
    politicians popped posters postpone postseason pounding pr prayer praying precipitation premiered prescribed
    presents pretends pride primaries pristine probability procedure proceeds process processors produce produced
    program programming promptly proper props prosecuted protector proton proud proverbs providers psa psychiatric
    psychologist published puke pulmonary punctuation punishment punishments pv qb quarterly quietly quotas quoting
    radar raises ram ramos rappers realize reborn recalled recession recite recommend reconstructed reconstruction
    recruited redeem refers refined reflect reflecting reflex regime registered regression regrets regulate regulating
    regulators reimbursement reject rejected rejection rejoice released relocate reluctantly reminds render renting
    reorganization repair repairs replaces replay replies reprinted requested require rescued reset residence
    residential resisted respected respectful resting restoration retaliation retirement retrieve rich riches rifles
    ripping rise rises rm rn roar robots rocks rolled rolls rom rooms rooting rounded rounding rounds routledge rs run
    russians rx sabotage sacrificed sacrificing sale saliva sang sanitation satirical sauce scale scaling scans scenic
    sciences scientists scraping screaming screens screwed screws secondary secured seeds seen seizing self semi sensor
    sequence serum sessions set shades shadows shaming share shaving shifted shortcut shouts showcase showers shy sign
    silenced silicon sim simulations sinful sinking sins sinus situ sized skates skinned sleep sleeping slightest
    slipped slots slowing small smiley smoking sneakers sniff social societies sold solved solving soo sooo sorts sos
    soul sounded sovereignty sow spawned speak species spirit spite spooky sport sports stacking stalking standard
    standout startled startling staying steady stealing sticking stood stored storing streams stresses strict strides
    stunning sturdy submerged submitted subscription subsidiaries subsidies successors sucking suits summers superb
    supporters surplus suspects sustainability sustainable swallowed swallowing swapping switches sync tackled tag take
    takeaway talk talkin tattoos teaching teaming teammates tear tees temperate temperatures tempo tends tense tension
    tentative tenth terrorism tertiary textbook textbooks th thanked thats thc thine think thinks third thought thousand
    thread threatened threatening threatens tl tm toddlers toes together toned topping total touch touched tourist
    tracker trade trans transaction transfer transferred transfers transformed translations transmission transmit
    transportation transporting treated treaties treating tried trim troops trucking trusted try trying tt tuesdays
    tumblr tweet ugh uh unbearable uncovered underdog underwater underway unexpected unfinished unfolding unforgettable
    ungrateful unhappy unity unreal unspecified untouched upheld uploading uptake used utilities vaccinated vandalism
    vectors ventures ver versa vertically viewers viewing violate violated visited visiting vista vocabulary volume
    voluntary volunteered vouchers wandering wanna want wants warn warns warrant wary was wealthy web weights weirdo
    well wen went whatever whispers whoops wider width wifi wings wiped wired withdrew witnessed witty woke wonderful
    workload workout worldly worshipped wow writ writers wrongly ws xii xml xx xxx yah yay ye yea yielded yielding
    yields youngest yum
  "0.5": >-
    aaa aap ab abducted abolish acc aces acquitted acronym activists adidas adjustable adobe adopted aerial africa aft
    agencies aggravated agitated ak alejandro alleges allergy allocate amir angola angry annexed anniversary annuity
    anon anthem apartheid apex appendix applaud applicant appointing arabs archers architects archive ardent arm armored
    arrival arteries artist asian aspire assassins associates astronauts athlete atop auctions authorised authoritarian
    avengers awaited awaiting awful axes azure ba badass baked bald ban bananas bankrupt batch battered bbq beacon beads
    beams belonged bending benghazi betting binder binding biologist birthplace bitterly blind blizzard bloke bn boards
    boiled boilers boiling bois boko bomb booking borne botanical bottom boundary boxed boyfriend bp brackets brave
    breached breeders brewing briggs brittle broke brokerage brokers browser brute bt btc bts bubble bud buddhism
    builder bunk buns buried burmese bury buses busiest bust buzzfeed calculator caliber called calorie calves cam camps
    candidate capped capsule captivity carlos carriage catholicism cb cent centered chai chanting chaos chargers
    chartered chickens childish choking chorus chosen circles classical cleaned cleanse cling clinics clip closest clubs
    cnn coaches coat coated coherent coins collegiate collision combine comedy commencement commentators commune
    community companion company compelled compressor comprise comprised comprises compute comrade concession
    condemnation condemning condom confined conform conservatives considerate consolation constituency constrained
    continent continuum contra contraction convertible conveyor cop cord corps costume councils counties country coupe
    cover crackdown crawling creamy crease crore cross cruel crumbs crush cue cumulative cunts cups currencies currency
    curse cutter cy cyclists damon damp dan dancing dawg dealers dee defamation defender delegates delicate delivered
    delivery deluxe demolished denote departmental dept descendants detective detention diagonal diaz digest dip dir
    directed directing directors discrete disposal disputes disrupt distal divorced dl doc dod dogs dom domestic
    donaldson dong doo dotted downtown dragon dread dreadful drill drip dripping drowned dryer du dude dug dull dumbass
    dye echo echoed egg either elect electric electron elephants elle embargo employee employer emptied endowed
    endowment enforce engine enlist enterprise entire entrenched ep eps equals erected escorted espresso essence
    establishment eternity ether eur europe ev evans evil exec execute executive exhibition exhibits exile expect
    exploded extravagant fabrics famine fares favorite fax february fellows felony feminism fernandez fetal fibre
    filipino fins fishing flank flanked flat flattened flexible flooded floors flora fm footballer footed forced
    forefront forever forgiven forgiving fossils founders freelance freeze freezing freshwater fret frost fry fudge
    fungal funk fusion galaxies galleries geek geez geo gig girl girlfriend glacial gloom gon goofy governed govt gr
    grabbed gracious graders grandchildren grandparents graph gravitational greatest greeks greens grilled grip
    groceries grown gu guess haha handler handshake hangs hara harden hath headquartered hears heavyweight hee herrera
    herring hey hike hindus hire hmm home homicide homosexuality honey hong honor honourable hook hop hopeless hosted hr
    hu human humble hung hunger hurricanes hybrid hydrogen hymn hyun icc iced immortal imprisoned incompetent
    incorporation indigenous infinite inflict informs inhuman initiative injustice inland inner insomnia insulin
    insulting insured intellectuals inter interns intervened invite ios iphone iron irregular irrigation jackets jarvis
    jason jaw jeez jewelry jewels jihad jojo jolly jong jt jul junkie ka kai karaoke kay keeper kendrick kgb kia kim
    knock knockout knots kobe korea kung laboratories labour lang lars lasers lay leaking lebron len lenders lending
    lends lens lester leverage levin li libya likewise limbo limit linear liquor lite liter liver loaded locks lodged
    logo lonely los luca lung lymphoma macmillan magnesium malaysia male mali malignant manila mankind manned
    manufacturer mao marijuana marries marrow marvel marvellous marxist mas mash mass mastermind maximize me medic
    medicaid medieval mega mellow memorandum mentor meow merry mesh mexicans mic mice microwave mike mil milf millennium
    millionaires mined mineral miners mk mo modular mold molecule monitors mono moreno mortal moscow moth moto
    motorcycles mri muller mutant mute mutual muzzle mx myers myriad na nap nasal nationalists neck needles negotiate
    nervously nes newborn neymar ngos nh nigga nih nil nip nj nl nm nobel nods nolan northern npr nsa nut obliged
    oceanic october ode officer oldest ole olsen om onstage op opened operative optics oracle orbit orbital order
    organic organised orient ornaments orphans osama ou ought our outrage overflow overthrow overwhelmed owes pads pak
    parameter parody particle party passions pasta path pawn pedestrian pediatric peek penal pennies pepe perfect
    perjury petite pets petty pg phantom phd picked picky pierced piercing pill ping pinky pipelines pipes pivot plague
    planes platform pledged plumbing pm po podcasts poets poison poles porous poster poultry pounds practitioner pray
    preached prejudice prem preschool prescription presidential prestige primary printers private privately procurement
    prof professors prop propelled provoking publishers pumped pupil qc quarantine quarters ra rad radically radio
    raging railroads randomized ransom rapist raspberry razor rbi reactors rebate reclaimed reconcile recycled red
    reddish referred reflected refuge refugees regretted regulars reliant remix remnant remote reopened rep repent
    reporters repository represent representatives reserve resign resin restaurants retina rev revelation revolutionary
    revolutions ride rigged riots rivalry rookie room roommates root rosy rotating routed router rpm rubble ruler
    runaway rupees rust sack sacred saharan sanitary sank saunders sbs scholar sci scrambled scrapped scratch screen
    screened screwing scrolling seafood sealed secretaries secular segment seize seminar sentenced seventeen sgt shadow
    shafts shareholder shares she shea shes shield ship shipment shipments ships shooter shootout shortage shortened
    shoved shrug siding sighs sigma silhouette simulator singer sinks sire siri sitting skate skeletal skull slammed
    slaughter slavery slender sliding slippers slope sloppy slot smallest smoked smuggling sniper snowy soak sober soc
    socket soda sodium soil solemn sony sour souvenir spanning spans spat specialist specialized spent spheres spiders
    spill spit split sponsor sponsoring spreads spree sprint spun squared squirrels sr ss stab stabbed staffed stalker
    starving statewide stationery statues steering steven stiff storm stream streaming street stretched stretching
    strike striker stroke subpoena successor sue suggested sum superior supervisors supervisory suppliers sur surface
    surgery suspend swallow swelling swinging swipe syllabus synth syria ta tac tacos tail tails taiwanese takeover
    tally tamil tanks tape tattooed tax taxation team teams tech technician tee termed terminal terminate theatrical
    thighs thirteenth thor thumb tick ticket tickets tied tilted tit tolls tongues tony torture totaled toured tow
    trains traveler treatise trevor triple tropical trunks tsa tuesday tuition tune tuned tuning turbines tying tyranny
    ul ultraviolet unconstitutional undocumented undone une uniting upset ur uranium urinary vacancy valleys vampires
    vanilla variable vehicle veins venues verse vest veterans vibrating vicious viktor vintage visitation visitor
    vocalist voice voiced voted walkers wallet wash wastewater watch watchers watering watermelon watson watt wax wb
    weave weaving weed weeping welp whichever whipping whisper whoa whom wide widening wife windows wink wish wishing
    withhold witnesses wont woo worst wr wrapped wrapping wraps wrecked writer wu www xi xiao xvi y yellow yoga yoo
    youtube zeus
  "0.75": >-
    accredited adultery afl afp agents agony airplanes algorithm allotted allowance almighty almonds alonso alt alto
    alumni america ami ammonia amnesty amplified anal ancient angela angels ankles annex anonymously ante anthony
    apocalyptic apparatus apprenticeship aquatic archaeologists arid arrow artifact asa assemble assembly astronomy
    attend audition autograph aux avatar avery aviation avid await ball band baptism bat baths batsman bays bearer
    bearings beast beasts beckett beef beer beers begged beijing bells ben bend bent berries betray bets beverage bey bi
    bible biblical bicycles bidding binary bins bleach blinds blockade bloom blossom blowjob blur board boarding
    bollywood bonded booked booths booze bottled bourgeois bourne bowed bowen boxing br bracket brady breeze bridges
    broadcasters brody broth brother bruce bryant burma butter byrne cabinets cabins cadets calcium camped camping
    cancel candy capital car carr carroll cartoon cartridge carved cascade cassette cats celebrity celestial cents
    ceremony chan cherish cherries chewing chilli chin chinatown choi choir chop christianity christmas chrome chu
    chunky cia cio circling citrus cl clan clerical clone closed cloudy clowns clusters clutch coats coke collateral
    collectors cologne colonies columnist comedies commander commentary commodity communal communion composite comrades
    concentrate conferred confiscated conn connie consolidate constitution constitutional consultancy containers
    contender contest convicted cook cooks coordinated copper cosy councillors coworkers cracking crawford creature
    crippling crisp crispy cropped crotch curb curly cursing curtains curve cutler cyclone czech czechoslovakia dairy
    damned daycare dc dea defendants della democratic demolition demonstrators dental dentists deported desmond destiny
    devout dh dharma dialect dialysis diameter diesel din dining dioxide dipped directorate dirt disc disgraceful
    dispersed distributing ditch divinity divorce dnc donor doors doubles douche douglas drained drought dual dun
    dungeons dunk dwayne ea earthly eaters ebola educator eisenhower elemental elevators embroidered emergency ems
    enclosure encompass encore endure enemy engaged engineers english engraved enormous entertainer erase eric evoke
    expansive expelled explode explosion exponential extinct eyed fa fabulous faction factories factory faggot fallout
    fang fathers feather feds feral feudal fiber fielding fills filmed filmmaker finalists firm flashlight flip flood
    flour flower fluorescent flynn focal foil folds fond football foreclosure forestry forgiveness fortified fractures
    frail franchise frantic freddy friday friedrich frogs frontiers fungi furniture g gallons gangs garlic gay geese gel
    generator genus gifted gimme git glimpse glucose gmail golden gop gospel governors grabs grams grazing green grind
    grit guards guests guitars gw h hah hal halftime harassed hates haunt haunting hearings heel heh held hell helmet
    hemisphere hemp henrik herd heritage heroine hers herself hex hi hills himself hinduism hip hips hole honour hopped
    hospitals hostages hotels hovering humane hume husband hydro hypocrite i ib ibm ibn ida idiotic idiots il illegally
    impose inaugural incarcerated incense indefinite independents indictment individual industrial initials inning
    insist inspectors insta instagram institutional insurer integration international internship investor invited
    invoice ist j jab jet jewellery jimmy jon jonas journalist jules jung karl ke keyboard kg khalid kickoff kickstarter
    kidnapped kin kindergarten kitchens ku kyrie laced lad landowners lanes lao larson lawsuit lcd leafy league lean
    lease leased lee liberalism liberals lick liga ligament lip liu lobe locked lofty longest loosen lord ltd luis lunch
    lux majestic malls mamma man mandarin manu marco marcos married mask massive mast masterpiece mata mate matrix
    matthews max mcbride meets mein messenger metal michele microsoft midnight milk mini mirrors misery mixtape mma mob
    mojo mongolia monsoon monster moore morales moron morrow mothers mouse msnbc mt mtv muslims mustard narrow narrowed
    natal nation nationalist navigating ndp negligent neighbours nephews nerds nets newspapers newton nicest nicki
    nintendo nipple nobles node nordic norma norway nos novelist nra nurses ob obituary occupy oilers olympics onions
    operator optimization orbiting orchestra ordeal orderly ore org oscars oswald ounces outlet outnumbered outrageous
    outskirts overrun overwatch ox pacers pains palette pals pamphlet pancakes parade parallel parallels paralysis
    parcel passengers patent penis pension pep pepper percussion permit perpendicular person pest petrol petroleum
    philly photon photoshop pi piled pillars pinterest piping pissed planetary plant plastic playwright plaza pledges
    plunged poe poker polished pooh populist portable postal pots pow powerless ppp pre prehistoric pretended prisons
    prix proceedings proclamation prophecy prophets proprietor provincial prussia psalms psychic pt publisher pumps
    punish purple put puts puzzle quadrant rahul ramps rao ratified rd reckon rectangular recycle ref referees refuse
    regiment reid relay remind renamed renee rent repay replicate reptiles reservation reservations retailers reunion
    reunite revelations reviewer rib richards richest rig righteous road robbers robbery rock rockies rodents rods ropes
    rotate round roundup rubbed rude ruin ruins russia ruthless ryan saga sailing sal samsung sat satellites saviour sc
    scatter scheduled scripture scrolls sea seal sedan seinfeld seismic seized semiconductor semitic senior sep serve
    served server settles shaking shameless sharia sharma shaved shear shining shredded shutter sicily silva simulate
    singapore sinners sis sixties skeleton skid sleeve sliced slick slid slime slip snack snakes snap snapped snapping
    soccer socialism solidarity somalia sonar songwriter sophie southeast spacious spaghetti spaniards spelling
    spherical spinal spinning spins spitting spoke spoons springs sq squad squats sta stack stadiums stamp stamped stand
    stare staring starred stationed stay steph stevens stitches stokes store strap straw strawberries stretches stubborn
    stuffing stump stung subsidiary substitute suction sun sunshine superman supplier supporter surgeons surgical sushi
    swap swapped swearing sweater sweetheart swept swift swollen syrup taiwan taj tam tame tapping tat taxpayers teamed
    teaspoon telegraph testified tex thorne threaten throat thru thug thugs ti tie tim tobacco toe tofu tolerated tomas
    tomato top torque tract transit translates trash treasures tribes trimmed truman trump tubing tucked tumors turret
    turtles tutor tv twitter typhoon uganda ultimate ultrasound unc undercover universe unpaid us usa usc vaginal vain
    vapor vc vegetable vendors verb vessels veto vets vietnamese viewer viii villagers virginity visionary viva
    voicemail volt vu vulgar wa wade waiting wang wards ware watches waters waved weddings wedge welding whipped
    whispering white wiggins wilde wrap wreckage xiv yearbook yell yelled yer ying yo yong your yours zen zone
  "1.0": >-
    abdominal abrams accelerate accelerator accent acoustic adult adviser advisor afc affidavit afghanistan afloat
    aggregate aircraft aleppo alex alexis allegiance alloy aloud alps ambassadors amish andersen angel anglo anguish
    antarctic ants anybody appliance appointment archipelago architect arctic armenia arse assad associate astronomers
    atom atomic atp attendants audible az backbone bag bale ballot banished barack bark barr barrels baseball basketball
    bastards bead bearing beck bees beg belarus bell belts bennett bernstein bet betrayed bids bilingual bills bind
    biomass bipartisan bisexual blackberry blackhawks blackout blacks blazing blond blower blu boarded bolt bong border
    borrow bosnia boss bottles boutique box brawl breaker breeder brethren broadband bronze brothers bruins brunch
    buckets buckle buddhist bunch buzzer ca cameroon campus canceled cancelled cannon cap cape carb cardinal cardinals
    carl carpets carve cass caste catcher cater caucasian cavalry caves ceiling ceilings cgi cha chain chains chairs
    champ champion champions championship chapman charter checkpoint cheer chefs cheng chiang chicken child chile china
    chinese chloe chopped christians chunk ci circular cisco citizen clad claire clans clara classroom claus cliffs
    cloth cloud cn co coastal college collide colon combines commission communist compartment concrete condemn condemned
    conference confessions congo congregations conrad constellation consular contractors corner corporation corridors
    corrupt costa counsellor courier cousins cozy cp crackers crest crews crimea criminal crimson crippled crosby ct
    cube cupcake curl curry cw daddy dams dani dared darwin dashboard dave dealer decree deed deepest deli demons denis
    denomination department deserted designate designated dessert dew dial diaper diaspora dictator dictionary dino
    diplomat director disco distortion distributors doggy dole dollar donated donation donuts double drains dreamer dub
    earthquake easter ec eccentric edgar eighteenth electro elite ellison emancipation embarked emery engineer entrusted
    epa erik erupted esque estate euros everybody everyone excavation explorer fairy famed fan farmers farms feast
    federation fill filled finale finalist finland fir fiscal fish fla flag flats flex fold folk foot footing foreigner
    formidable fortnight fortnite forum founder fourteenth fowler fr fractured frame framed francesco freak freight
    frenzy freshman frozen fund fungus furnished gabe gadget gaga gal galaxy gallery gap garner gauge gentlemen geoff
    germans gilded gladly glamour glare glossy goddess goo gould gov graft grain grains greasy greenland grenade grid
    grips gritty gs gunner ha hamburger hammers han hand handle hangover hardcover hartley harvey hassan hateful haunted
    havoc hawks heck helium heller heresy hideous hind hindi hippie hiroshima hoc hold homeland homo homophobia
    honeymoon honours horizon hospice host hp https huawei hub hubert hugo hungary hustle hwy ignite illegitimate
    imperative implant imprint inauguration ind indo indonesia ingram ink institutes insurgency integral integrate
    intruder involuntary islanders italians itunes jack jackpot jacob jacobs jae jail jailed jane jc jeans jelly
    jennifer ji johan johannesburg john johnson jones jose juice juventus kabul kanye kaplan karen kc kelvin ken kenyan
    kerala kerr kiev killers kimberly kit klein knee kong ks kurds laborers lagos landlords lap lara laundry lawyers lb
    lbs lc leather leg legislators lemon lenny leo leopard lettuce lew liaison libraries limestone lin linux lipstick
    livestock loaf loaned loki lopez loser lp lurking mac mad madness mag magazine maguire malaysian mama manning mans
    marcus maritime mark martinez marvin mashed master maternity mats mccain mccann mcgee mcgraw membranes memoirs
    menace mercenaries mercy meyers michael mighty mile millennial mina minecraft ming minimize ministerial ministers
    ministries miss missile missouri mister mit mlb moderate moderator mom monuments moons morse mortgage movie mrs
    multi mums municipal murderous musical musician my myanmar naming naval ncaa ne nerve net newspaper nexus nickname
    nightmare nineteenth nixon nobility noble noel noir nomination nominees north notorious nowhere numb nxt ny nypd
    obey offshore opt oriental ortiz ovation oversees overturned oysters pacific pakistani pale panels papua para parent
    partition pastors pavement payroll pdf peanut peas peat pee penguins penthouse perez performer perpetrator
    persecution philippe phillip photographer physicist pick pickles pie pillow pinned piracy pistol pits plains
    plaintiffs playstation poland police por portals potatoes pottery precinct pregnancy pretoria priesthood probation
    probe procession producer prom pronouns propose prototype psg psi pubs puck pulitzer punk pup puppies putin quarrel
    quarter quest queue quota rabbits radial rae rafael ramirez rang rapper ravi reelection referendum referral reigning
    remake renal replacement reporter revoked ri ribbon ricardo rice richard ridden rifle ring rinse ripe roadway rob
    robbed rockets rodrigo rodriguez rollers romero rooney rose rosenberg rosie rossi rouge roy rubin rudolph russian
    rusty rwanda sailors sake sami saturday scanner scar schwartz scissors scott scrap screenplay scroll scrub seam
    seating seats seed seeker segregated sen sentinel seoul separates sequel ser sergio sermons seth sha shaken shakes
    shaky shane sharif sharks sheds shipping shop shops shoulder showdown shrugged siblings siemens singled singular sir
    sits skinner skype slams slap slapped slay slide smackdown smith snowden snyder socks solitary solvent somali soup
    spacex spanish sparkle sparkling spectator speedy spell sphere spokesperson spotify stake stalin stan statesman
    steaks stellar stirred stock stockholm storey stormy string strip stripes strokes strung studios stuffed suburban
    suffolk suffrage suite sulfur summons sunny sunset supernatural superstar surf sweep sweeps swimmer swings sworn
    swung syllable symposium tab tan taper taps tart tasked tc td tea techno teenage telegram tenants terraces terrorist
    thieves thirst threesome throttle tides tidy toaster toilets token tonnes topless torres toss tour towers trainee
    translator traverse treacherous tread treason treasure triangle trillion trolls troop trough tu tunnels turbine
    turbo twitch ultra undefeated uniform unilateral unite unmanned upper upscale upstairs upstate urban urine usda ut
    uterus val vans varsity vascular venture verde vested villas volunteer volunteers volvo von voucher vowel vows
    wagner waited warships webcam wed wednesday weiss wenger werner wes whales wheels wi widened wil winding windy woman
    worms wrought xv yard yin yugoslavia zhang zhou zimbabwe zombie
  "1.25": >-
    abdomen aboriginal academies actor ada addict adrian affiliate african ahmad aide airlines airports ale alec algae
    alone american amy an anchors animal annoyed antarctica antiques anton anyone apocalypse apostles appellate
    appropriations apt aqua arc arenas armoured artery ashore assassin assembled asshole assistant astronomical
    attorneys audacity auditor aus avalanche avant ave bachelor backdrop bail baltic banana bangkok banking banquet
    barbarians barbaric barbecue baroque barrett baskets bearded beetles begging benson berg berger bert bestowed
    bidders bikini billionaire bis bjp blanket blossoms bo boil bombers bond borough bounded bowel bowls brad brand
    brandon brass brendan brexit brian broadcaster broccoli browning brunette brush brushed bubba buenos builders
    burglary buster cabbage caitlin calif canadians candle canine capitalist capt caracas cardboard carey cargo carla
    carlson carriages carrot casting cbc cena center ceo chant charcoal charities checkout cheddar cheese chennai chew
    chiefs chimney chip chlorine chris christopher churches cindy city claude clippers coal cobalt cobra collar
    colleague columbia comedians commando compact composer compressed condensed conduit confederation congressional
    consulate cont container contempt cookie coordinator corp corporal counsel counselor county coward cox coyotes crabs
    cracked cream creed critic croatian crows cruz crystal cubs cuomo custody cylinders cyril dammit danielle darcy
    darryl darts dash daughter david debit debra dell democrats demonic denmark deposed deposit deputies derek
    detectives dia diablo diego dion disappointed discontinued discord disgrace dismantled dissolve distribute
    distributed district disturbed dj dock docking doctor dodge dominic dominion donate donnie donut dorm dow downing
    drawer drew drone drums dubbed duck dunn dusty dvd ebook edwards einstein elbow elder elves eminem emmanuel empires
    enamel enlarged enrique ensign ernest estates eternal ethel eugene european evangelical eviction examiner exiled
    fairfax fairies faithful fascist fedex fellow female feminist fences fencing ferdinand fernando fig finnish
    firefighter fireworks fishermen fixture flick flickr flyers fodder follower fool fools forearm forged fork foxes
    freaks freeman friedman fundraising fx gale gamble gardens gazette gc gemini genera gentleman gerrard gg ghost gibbs
    gigantic gl glee glide glue gma gmt goalkeeper goddamn gomez gordon gothic gourmet govern granddaughter gras grasp
    grasses grave graves gray greene grey griffiths grimes gum gutter hacker halloween harrington harris hash haul
    hauling hazel heaviest heidi helm hen herb heterosexual highness hired hispanic hoffman holder holocaust homosexual
    honolulu hooded horton housed howard hunt hyderabad ia iceberg iggy illustrious impeachment inaugurated incorporated
    infamous infant inscribed institution interviewer ipod ira iraq isa islam islamist israelis iss italy jacqueline
    jake jamal janeiro jang jared jenny jensen jeopardy jerk jfk jim jo joseph josh jr ju julie jun juniors kane kashmir
    katrina keller kirk kitty knife knit kramer kremlin kun ky kyoto lai lam landslide lantern laser latino latvia
    lavish lawmakers leaf leash legislative leone levy liam libel liberia library lieutenant lime lined liner liv loan
    lost louie lure ma maga magnus maize maker malcolm maldives malik malt mammal manager mandela manny manuscript marc
    maria mariners mars martin marx masculine matt matte maurice mayoral md medal meg mel melon melvin membrane mer
    merchants meteor metro meyer mia middle midi midlands migrant mikey militant milling millionaire minnesota mira
    mirrored mist misty mixer mohamed monkeys monsieur monstrous moody mop morris mosques mosquito moss motherfucker
    motor mountain mp mps muddy mug museums nail named nan nana napa napoli naruto nasdaq nash nat nba nc neighbor neon
    nepal nephew nest neutron newark nfl nic nicaragua nicholson niger nigeria nightclub ninja nominated nominations
    noodles normandy norris northwest norton norwegian nz oath obama oblivion ocean octopus office olivia olivier
    olympic optical organizer oslo otter outset overboard oversized owen pact palmer pancreatic panthers papa paperback
    paralyzed parasite parenthood parked parking parole pascal password pastoral patel patrons pats paving pax pe
    pedophile peep peer peggy perennial persia pet petersburg peyton phelps phi philosopher piggy pile pin pinch
    pineapple pioneers pious piss planet platoon plunge pocket pol policeman polish politician polymer popcorn portugal
    portuguese possessed postponed potion pour pouring predator pregnant premier premiership presenter president
    prestigious prey princess principal propeller prosecutors prostate prostitute protest protestors province pumping
    pumpkin purse python quantum raid raider rail raja rally ralph rangers rats rattle reactor realms reaper rebellion
    rebels reeves reformed registrar rehab relic renaissance renault rental representative republics reservoirs resort
    reyes ribs rick ridges riot rita rival rivers roast robertson robes robinson rocky romania romans ronald rosen
    roulette rounder row royalty ru rubio russ russell sachs sailed salmon sam samantha sanders sandra sanskrit santos
    saw scarf scientology scoop scouts scramble sculptures seated sect sediment sergeant sermon settlement severed
    sewage sewing shade shake sharp shelters shelves shi shoe shotgun shove shuffle siberia silver simmons sip sisters
    sit sk ski skirt slamming slovakia slovenia slug smashed smashing snapchat snatched soar softball solar solitude
    someone sonic south southeastern southern soy spare sparse spears spence spin spinach spirited squadron square sri
    staff stains stairs stanton star starch stark starved state steel steer steve stitch stocked stockings stove
    straight strain strand stretch stud stylist sudan summoned sunni suns sunscreen surpass surveyor swansea sweden
    sweeping syracuse tablet taliban tampa tar tau taxis taxpayer teachers tenders thailand theatre thee theo theodore
    therapist tipping tires tlc tombs tommy tool tooth toothbrush torah tournament town township trader trailer traitor
    trance trap traveller trench trey trilogy triumph troopers trophy trudeau trustees tsunami tuberculosis tubes tumble
    turin turquoise tx uc ufo ukraine unanimous unions united universal unleashed unnamed uno uprising vacation vale
    vancouver vargas vat vein venom vera verge verizon vicky vinegar viper visa vol vols voodoo vpn walled walsh
    wandered waterfall waterfront webber wei welch weld wholesale whose wick wildfire wilkins williams windshield wines
    winston witch wizard workshops woven wrist yarn yeast yogurt yourself yuan zach zebra zip
  "1.5": >-
    a abby abu accountants accuse accused acres activist actress adele adept aero afro ag agency agent akbar al alaska
    albania alberto alcoholic alexa ali alias aliens allen alvarez ambulance amos ana anarchist anchored andrea angelo
    angie angrily anna annie antagonist apache apple arabia aristotle astronaut astros atkins atlantic audi australians
    avocado ax axis azerbaijan backyard baggage balloon baltimore barefoot barracks barry bars barton bates batman
    battalion battlefield bayern bazaar beam bean beckham bedrock bee belgrade believer bellamy belt beneficiary bernard
    bethesda biden bihar bike biscuits bitch black blackwell blade blaine blazers blitz blonde bloomberg boats boiler
    bomber bone bonfire boogie bop boycott branch brazilian brett breweries brick bridal brigade bronx browne buffer
    bulb bullpen bun bureau cad cages caldwell cali camp canadian canals canon canucks canvas capitol cara caretaker
    carter carts cary casinos castro casts cat caterpillar celery cement chambers channel charitable chase chatham
    chesapeake chick chilean chili cho chow christie chronicles chun cider cigar cinnamon civic civil clark clarkson
    clash clemson clergy clinch cloak cluster coalition coast cobb cohen cola colin colombia colonists commissioned
    committee commons conglomerate congress conservative consolidated constable contestant convicts conway cooker coop
    copenhagen coroner costello cottages court cows craigslist crank crew cricket croatia crust cuba cuban cubic cuff
    cunt curator cyclist cylindrical cynthia cyprus dad dai dana danny davies dawn dealership deck defendant dei del
    delegate delegation delhi dennis dent desk diane dirk dish docks dog dogma doll donald doodle doom door doorway
    doyle driveway ducks duct duo dyer ecclesiastical eddie edmonton eduardo edwin egyptians ella elsa enzyme equitable
    ernie esa escort ethan ethanol eu eva eve evelyn everett eye eyebrow faculty falcons father fcc fe fed feeder
    fellowship fiddle fifa fighter filler filling fin fireplace flores folded folding folly forks fossil foundation
    fountains fracture francisco franco francois frank franz fritz fuller funeral gall gao garde ge genesis georgian
    gerald gillian gina giovanni glass glazed gloss goats grammy grande granger grapes groom grotesque gst guardians
    guatemala gulf gupta guru gym gymnastics haiti hamas hamilton hammered handicapped hanged hans harbour hardy hawk
    heater heath heist helicopter helsinki henri herald hipster hitchcock hive ho holiday hollow holloway hollywood holt
    hon hoodie hooper horses hostel housekeeper hq hurricane ian ibrahim idiot imam incumbent indians indicted
    indonesian inmates inscription insect institute instrument interpreter inventor islamabad italia italian ivan jackie
    jacques jakarta jam james jars jax jazz jd je jealous jean jeanne jeb jeff jeffrey jewel jews joker jonathan jonny
    juan julien julius jumper juvenile kaiser kale kang karachi karate kardashian kat kathryn keith kelley kenneth kfc
    khan kidd kosovo krishna kristen kristin kurt kyle laboratory lady lahore landfill lankan lash latin lattice
    lauderdale lava lavender lawless lawn lays leafs lebanon legged legislature lemonade lent leon levine lewis limp
    lincolnshire lingerie lions lithuania lobby lois lorenzo lowry lumpur lunar lunatic luncheon lush mace macedonia
    machine mack madagascar madrid mal mango manhattan mania mantle marin marine marines mascara massachusetts massacre
    maui maureen mayo mazda mcguire mckenna mcqueen megan melanie mermaid metropolis mickey microscope midway midwest
    milan milky miniature minneapolis miranda miriam miscarriage mississippi modest mole mommy monaco monarchy monitor
    mont montgomery mortar mud muffin munich mushroom muster mystic naomi nashville natalie natasha nathan national
    nationwide navy neal necklace neighbour neo newman nicknamed nicky nicolas nigerian nikon nina northwestern notebook
    nrl nun nyc offender og opera ottawa outlaw outsider outsiders oval oven owens packard packers pakistan palaces
    palestinians palms pancake panel panorama pap parishes parker pas patterson patton paved paw paycheck pea pearce
    peasants peck pedal pen pens perth peters peterson pharmacy philip phillips picasso picnic pigeons pilot pimp pink
    pitcher plaid plaintiff playground plc pledge poet poly ponder ponies pools posh pouch poured prague premiere prick
    priests prisoners pronunciation prosecutor psycho puff pyramids quad quincy rags raided rainforest rampage ramsey
    ranger rapids raptors ray realm reel reformation reggae reggie regiments reliance rematch ren reuters revolt
    revolution rex rey rico riddle riders riff rift rigid rihanna ripple rivera roberto robot roche rochester rode roger
    rogue rollins rooftop rope ross rotor rowing rowland royale rub ruby rudy rumble rutgers sabbath sakura salad salsa
    sandwich santiago sap sas screw sculpture scum seahawks sec seekers senegal serbia settlers seventeenth sg shalt
    shanghai sherlock shin shook shri sierra sinclair sky slaughtered slew sly smack smoker soap soldier solicitors
    solomon southwest southwestern spacecraft spade span speaker specializes spokane spokesman spy stafford stain
    stanley stash station steamer stephenson stoned stones straits strauss strawberry stronghold studio su suburb
    surfing surname swat sway swedish swing swiss switzerland sword syrian taipei talbot tallest tandem tao tap tattoo
    tatum teddy teen tempest tender tents the thief thornton tibet timmy tina titans tobias todd toddler tokyo tom tonic
    torment towed towels trail trainer transgender trapped tray tri trio trunk tumor tumour turnbull turtle twins tyres
    una underground university usd vacant vacated vacuum vagina vantage vending veteran vhs vic vigilante vin vineyards
    vladimir vodka vogue volkswagen vortex vow vt wagons wall wallace walters ward warehouses warrior warriors watershed
    weeds wetlands whore wii wiley willis window wolverine worm wrath wrench wrestle wrestling wretched xavier yang
    yemen yen zambia zara zoe zoom
  "1.75": >-
    abbas abolition accountant ace acre adams adjunct admiralty adolf advent airbnb alba albert albuquerque alexander
    alexandra alfred alice alliance alpine alvin amelia americas anchorage angeles anita antoine apartment ape aperture
    apes appoint arabian arbitration ari ariel armenian army arrays ash ashley assam assange asteroid attorney au avenue
    bach backpack backstage bacon badminton bali ballet bangalore bangladesh bankers barb barber barbie barca barkley
    barrage barred barrel basement bastard bathroom bbc bears beirut benches bengals benjamin berlin bernie besieged
    beth bicycle bid biker billie bird blanc blueberry boar bon bonnet boris bow boyle bradley brazil brennan brides
    brink brits brock broncos brooklyn brown browns bruno bryce bull bulldogs bulls bully burger burner burnett bus bush
    butterfly cabin cafe cairns california calvin campbell canada canberra canton captive caramel carlo carmen carolina
    cas cassie catholics caucus cavaliers cecil ceramic cereal cesar chad chaired chaplain charity charleston chemist
    chief childcare christine chronicle chrysler cinema circle clarke classmate claudia claudio clement cleric cliff
    clinton clive clubhouse coach coarse coca cocoa coin col cole collector colonial commissioner commissioners compass
    compel connor conor consortium contour contractor convened cooke cora cornerstone corona coronation cosmos cotton
    cousin cowboys crab crack crib cristina crooked crossroads crowned crowns cruiser cruises crunch cub cullen cummings
    cup curfew dale dalton damascus daniel danish dare daredevil darren dartmouth debbie delta den denim detroit
    deutsche devin devoted diamond dickson dildo dime diner dinosaur diocese diva dolphins doug drain drake drilled drum
    duel duff dunes dustin dwight dynasty ebay eddy edward el elena elliott elon elongated embark endeavour eng ernst
    estonia ethiopia etsy euro europa evan everest faa fabric farm federal feminine fest festival fiat finger fist fitz
    fitzgerald fl flea foam fran fray freddie frenchman fridge fulton fundraiser fury ga gallon gandhi garcia gardner
    garth gateway georges gf ghetto gilbert ginger glacier globe gloria glued gluten golf goose gotham gown graham gram
    grandfather grandpa grant gravel grayson grease greece greek greenhouse groves guerrilla guest guitarist gujarat
    gunman gunners hampshire hanoi hanson hartford hathaway hauled hawaiian hay heap hedge heinrich herbert hermione
    higgins highway hilary hill hinges hitch hodges hood hopkins hopper horn house hugh hulk humphrey hunter hussein
    huts hyde hydra hydraulic idf igor immigrant inc indie indigo infirmary injunction inspector instructor intern ipa
    irene irs irvine irving isaac islamic ivory jade jaguars jamie jammed jen jenner jeremy jersey jessica joey johann
    johns johnston judaism judges judicial julian junction kansas kara kathy keen kenny kerry ketchup kicker kindle
    kingdom kings kirby kitchen knuckles kolkata kris kumar kurdish kylie la labs lace ladder lakers lanka latina laura
    lauren lawyer lea lebanese lecturer lego lend lender lenin lennon les lesbian lexus lg liberal libyan lilly lily
    limb ling lisbon litter llc lloyd lock locomotive logan lone lucas luggage lulu madam madame magician magistrate
    magistrates malta manly mar marie marilyn mario marshal martian mascot masters mater mattress mayor mccoy mcgregor
    mckenzie mediterranean memphis mercury meredith messiah michelle michigan middlesex midwife miguel miley militia
    mine miner mirage mirror mitch mitsubishi mitt moe mohammed monkey monopoly monumental morrison motorcycle mumbai
    mural murphy muslim mustache nadal nano nasa nassau nationals navigator nbc ned nemesis nero newfoundland nhs ni
    nicholas nico nicole nielsen nigger nightingale noah nominate nonprofit nora norfolk nsw oatmeal odyssey oklahoma
    olson olympian opener optic oregon otto ounce ours oversee pa pac pagan pageant pal panda parliamentary parlor
    patrol peacock pearl pelosi pendant penguin pepsi perch persian peru peruvian petition phil phyllis piano pilgrimage
    pinnacle pint pipeline plank platinum plato podcast podium polly ponds porcelain porch porto portsmouth potato
    pradesh princeton printer prism projector prophet psychiatrist puerto pump pune purdue quake quid quinn rabbi rabbit
    racer rachel racks radiator rahman raiders rainbow raj rake ramsay reagan redskins refrigerator refugee reigns
    relentless rene rented replica republicans retailer revolving rica rican ricky rim rink roach rocker rockstar rogers
    rome roommate roosevelt rosa rotary roth royce rubber rufus rugby sail sailor salesman sally same sammy samoa sand
    santa santo sarah saskatchewan satanic satellite saudi sausage schneider schultz scumbag seattle sectional serenity
    sesame shah shannon shattered shaw sheldon shirley shoreline shores shovel sibling sic sidewalk silk singh sink
    sister skater sl slam slaves smash smoky snail socialists sock sole somebody sonia sovereign spartan spear spelled
    spiral splinter sponge sprinkle squash squat squid st stainless staircase stalls steam stefan stein stranger striped
    submarine summit sunderland superintendent supermarket supervisor supper suv sylvia tai tanker tanya tapped taylor
    teenager tenant tendon terry testify theatres thigh tibetan tidal tigers tighten titan toll ton toni tories tornado
    torpedo tracy treasury tribal tribune tristan trojan trooper truce truck trustee tuck tucson tuna turks twat twisted
    uefa ukrainian uncles unionist upton va valiant vance vanessa vaughan vaughn vegetarian vendor vengeance ventura
    vernon vet veterinary vijay vikings vile villain vince virgin vivian volcano voyage vp walter warden warsaw
    washington wasps wedding wells wheeled wheeler whisky widow winnie witches wooded wooden wool workshop wrestler
    yellowstone zealand
  "2.0": >-
    aba abdullah aberdeen abyss accord achilles adler aerospace afghan airline aj alan algeria alien alison allan ally
    aluminium aluminum amanda anarchy anchor anderson ann anne announcer anonymous appointed arabic argentina argentine
    array asphalt atheist athens atkinson aubrey auckland auction augustus aurora austria axel baldwin baptized
    barbarian barbed barnett basil bea bear beatles becky beetle bel belgium belle benny bermuda berth beyonce biggest
    bill bing biscuit bishops bladder bloc boat bonnie bosch bottle bounty boxer bracelet braun braves bret brew bridge
    brig broker buddha bulgaria bunker bunny burglar burgundy cadet caesar cal calcutta camels cameo camille canopy
    canyon carnival caroline carson cartel cashier castles catfish cattle cave cavity cbs celtics cemetery centre
    chairman challenger chancellor chanel charles cheerleader cheney cheryl cheshire chester chevrolet chicago chopper
    christina chuck cinemas claw cocktail colbert coleman collective colleen collier collins colombian colonel comb
    commentator commodore concert condo cone congressman continental cooper corbyn corn cornell correctional corvette
    cory cougar councillor cove cracker cradle cranes crate crater crow cruise cult curling curtis cylinder dakota daly
    damien daniels darius daryl dayton demi denise deputy derrick desert devils dewey diana dickens dishwasher disney
    distributor dodgers donna dorothy dortmund duffy eater eclipse eileen elastic eleanor elevator elias eliza elm
    emerald espn expedition expo faulkner fay felipe ferrari fiance fiji finn fischer flap florence flyer forge forrest
    fort foster fracking francs fraternity fred french fresno frontier gabriel gala galactic gallagher gang garden
    gareth garland garrison gemma george germany giants glaze goa goblin godfather godzilla golfer gong goodwin graphite
    gravy greenwich griffin grill grocery guard guardian gucci guild guitar gus gwen haitian halls hallway hangar hare
    hawaii hector heir helen helena henderson hercules herman hezbollah hicks highlands hindu hitler hobbit holmes
    homecoming homeless hometown honduras hooker hoops horseback hostess hotel housewife housewives hughes hungarian
    husky hussain hyundai iceland illustrator incest india indies inferno inn inquisition interstate ipswich iran iraqi
    isabel isabella isabelle isil isis isles israel jackson jacksonville janice jay jenkins jerry jew jin joanna joaquin
    jock joel joint jonah josephine joyce judiciary julia julio junior jurassic jurors justices justin kate kathleen
    katie kazakhstan kevin kidney kitten kiwi klaus knight knights knoxville lamar lambert lamp lana lancashire lance
    landmark lane latch latte lau laurence lawrence ledge ledger legion legions lena leonard leonardo linda linen liz
    lordship lottery lotus ludwig lydia macbeth mackay mafia maine mammoth manchester mara marathon marcel marley maroon
    marsh marshall marty martyr maryland maverick maya mayer mayhem meek melissa memorial merchant merrill mesa mets
    mexico middleton midland midtown mills milo missionary momma monks monte monty moon moonlight morocco mosque mosul
    mother motorway mozart nadia nas nate nathaniel nazi negro nerd netherlands nevada neville nick nickel niece nikki
    nissan nominee novak nurse nylon oakland oats oliver olives oman omar oprah ordained orioles orion orlando orthodox
    osaka outpost paddle paige painter palm pan pandora panther paolo paramount paso passenger pastry patrick patriot
    patriots patty paul paulo payne peach pear peasant pebble pedro pelvic pence pencil peninsula perpetual pew philips
    phillies pickle pierce pierre pigs pike pines pipe piston pistons plane pod poppy portal portland pot potomac powell
    prank pratt prelude presiding prima professor providence psalm pulp punt qatar quartet quartz queensland qui racket
    rag railroad railway rajasthan raleigh ramon rams randall randy raphael rave ravens rebel recital reef referee
    refinery regal reich reign reilly rendezvous reynolds rhino rhode ridley rivals robbie robe robert roberts romeo
    romney roof rum runway rustic rutherford rv sacramento safari sage sails saint saints samuel samurai schmidt sean
    seaside seat servants shampoo shark shipbuilding shrimp shrink siberian sidney siege skye skyline slayer slit sloan
    slut smithsonian snoop sophia soprano sox sparrow springfield squeeze squeezing stall staple starbucks steele
    stevenson stevie stoner strait stray stripe subcommittee sudanese suitcase sullivan supreme survivor suzanne suzuki
    swans swarm sweeney swine sydney symphony taco tailor tainted tango tank tata temples tennis tenor tent terminator
    terra texans theater theaters thompson thou thriller thrones tightened tightening tile timber tin tinker tito tomb
    toothpaste tor torch towel toyota tractors trafford travis tree triangular tribunal tripoli trumpet tunisia twain
    twin tyler tyson ucla uk ukip umpire unicorn uptown uruguay uss utah utopia vader valencia vanity veil venezuela
    vermont veronica vice victorious viking villa village vincent vinyl violet vip wally wand warner warped wayne wesley
    wheat whip wichita wicked wig wigan wilcox williamson wills wine witness wizards wood worcester worker wreath wwe
    yahoo york yorker zac zack zeal zelda zimmerman zionist zipper zurich
  "2.25": >-
    abdul abe abel acrylic adam admiral agnes airbus aisle akron alabama albany alicia allah almond altar ambassador
    amber ames anaheim andrew angelina ant apron ar arab arcade arizona arthur ashton aspen austin australia axle baden
    bahamas bahrain bakery bamboo bandit banks banter barbara barnes barney bastion bauer baxter bay beak bedford beige
    berkeley bieber blackpool blaze blazer bmw bob boeing bog boise bolivia bolton bombay bono bookstore boston boulder
    bowie bowling boyd brace bradford bray brent brisbane britain bryan bulldog burr cab cabinet cafeteria cain cairo
    calais cameraman caribbean carlisle carolyn carpet cart casa casey cast catalan catalonia cathedral catholic cathy
    cello central chamber chamberlain chandler charlie chavez chelsea chevron christy church cincinnati citadel clair
    clamp clayton clifford clinic clint clown cockpit coco coconut colombo colony colorado colossal colts compton
    congregation connecticut constance convict coral corey corridor cosmopolitan costco council courthouse courtyard
    coworker craig cucumber cunningham dalai dallas dame damian dancer decker deer dentist denton destroyer devote
    dexter dhabi disciples dixon dominican donkey dora doris dove durant dwarf earnest ebony ecuador eden edmund edna
    egypt elementary elephant elf ellie embassy emerson englishman essex esther ethiopian eureka everton evicted
    facility faux fbi felix fence fender ferguson finch fisher fisherman fleet fleming flock floor foley forest forster
    fortress france frankie fraser frederick fringe frog funnel gabrielle gail galloway garage gardener garfield garrett
    garry gary gavin geelong german gerry gibraltar gibson gil gill giraffe glenn glover goat goldfish goodman grail
    grass graveyard greenville greenwood grimm grinder guinea guinness ham hamburg handbag hanna harold harper haynes
    hayward headquarters heaven hebrew hillary hms hobart holland holly homer hospital hostage hound houston hubbard
    hurley hutchinson idaho idol ike illinois immaculate indianapolis interstellar ipad iris island isle jaguar jai
    jaime jasper jenna johnny jordan jubilee jungle junta kart katz kelly kennedy kettle king kite knob kraft lab lac
    lacrosse lafayette lagoon largest larry las lawson leah leipzig leroy leslie lex libertarian lid lighthouse lima
    limo lion liverpool livingston lizard lobster locke lockheed lou lowell luke lumber luna lyle lynch lyon madras
    maharashtra maher majesty malibu malone manitoba margaret marianne marion marta martini mary matthew mccartney
    mcconnell mcdonalds mckay mclaren mcmahon meadows mercedes methodist mexican mgm miami michel mick mimi mines
    ministry minnie mint mistress mla mohammad mona montana montreal moran mormon moroccan motel murderer museum mustang
    mutiny myself nancy narendra nelson netflix niagara nicola nike notre nuns nursery ollie ontario orchard orchid
    ornament orphan orphanage owls oyster oz palestine palin pamela panama parks parted patricia patron paypal
    pennsylvania persecuted pete philadelphia phoebe pianist pillar pip plaster playboy plum pluto plywood pole polo
    pool pork porsche powerhouse prairie princes prison pronounce pudding punjab puppet putnam quebec queer raf raft
    ramen ramp rand reed reese reno republic restaurant rio ritchie robber rocket roller roma romanian ron rooster rory
    rosemary roundabout rovers rowan saddam salem salman salon sanford sara sasha satan saturn sawyer saxon scotia
    serbian shaft shaun shawn shed shelf shepard sheridan shiva shuttle sinai sitcom slack snake socialist sofia spain
    spoon springer spur squeezed stanford stephen sterling stern stony stool stout sturgeon surgeon surrey sutherland
    synod tacoma tammy tang tangled tara tasmania tehran tennessee teresa tesco tesla testament thanksgiving thorn
    timothy titanium toad tobago toilet treadmill trek trinity tug tulsa tyrant uae umbrella union vampire vanguard vega
    venezuelan venice versailles victoria victorian vinci vines virgil volleyball wal wales walker waltz wan wanderers
    weaver welsh werewolf whale whiskey whitney wicket wilder wilhelm wilkinson wilson wolves woodland wright yankee
    yankees yates zion
  "2.5": >-
    academy adelaide ahmed aires airfield airplane alberta alfredo alley allison amsterdam andy ankle antique antonio
    antony archbishop archer arches archie arena aria armstrong arsenal ashes aston asylum attendant auburn auditorium
    aunt aussie australian aviv axe babylon baghdad baker balcony ballroom banker barley baroness barren bartlett basel
    basket baton beach beatrice beethoven belfast belgian bella bengal berry betty billy bin blockbuster blvd bohemian
    booker boulevard bowman bran brenda bridget british britney broadway brooke brooks buchanan burgess burke burlington
    butch byron byzantine cactus caleb calgary cambridge cameron canal canterbury cardiff carly carol carpenter carrie
    carver cassidy centennial chalk champagne chef cherokee chevy christian cleveland club coffin colt columbus comcast
    comet commonwealth connolly constantine consul convoy cornelius cowboy crusaders cyrus davey davidson democrat devil
    dickinson dillon dodd dolphin dumpster duncan dune dungeon dunham dutch eagles earl edinburgh edison edith elaine
    elliot ellis elton emily emma empress england erica erie erin evergreen fallon fanny fargo farmhouse farrell
    felicity feud fiesta florida ford foreman fountain fox francis frankenstein freeway freezer gangster gates gaza
    geoffrey georgetown georgia giant gilmore goddard goldman goodwill gorilla governor gran grand grandma grandmother
    grape greg gregg grudge hague hammond hamster hank hanover harbor harlem harrison harvard havana hayes heathrow
    hemingway hermes hewitt hillside hinge hog homestead honda honorary hoop hoover horace hose howe huntington imperial
    indian indy iranian israeli istanbul jamaica jar jasmine jays jedi jeep jennings jerusalem jess jesse jessie jewish
    joan joanne jockey jude judge juliet jupiter kaufman kemp kendall kensington kent kingston knicks knot koch labrador
    lake lama landlord langley librarian lionel lisa liza locker lori louis louisiana louisville lsu lucia lucifer lump
    luther luxembourg macdonald madonna magnum maiden mall marble mare marina marquis masonry mclaughlin mead mecca
    melbourne meridian merkel mill milton moines monica moose mosaic mound mummy murray myrtle needle neil noodle
    northampton norwich nottingham olga omaha onion orleans osborne owl pablo pad paddy papal parish parisian park
    parrot parsons pat patriarch pedestal pentagon perkins phoenix piers pilgrims pine pitt pittsburgh plantations
    plumber plymouth pond poole pound presided protestants proxy queens quran rebecca rector regents reservoir restroom
    rhys richardson richie rider robb robbins rod roman ronnie rover royals rug rupert ryder sahara sanctuary sands
    sapphire saul scarlett scooby scorpion scout sculptor secretariat seminary senators serena serpent servant sewer
    shakespeare shale sharon sheen sheffield sheikh shelley sheppard sherman shia shore sinner sioux slater slave spa
    spaceship spencer spider spike spruce spurs squirrel stained stamford staples starr statue steelers stella stephanie
    stew stewart sting stirling stockton subway sutton swan sykes syndicate tanner taxi telescope texas thomas throne
    tiffany tiger tire toby toronto torrent townsend treasurer trent trenton tribe trout truss tucker turk turner ufc
    uncle underworld usher valerie valley van vault velvet venue vessel victor violin wagon walt wanda warren washer
    wasp watkins webb westwood wharf wheel whitehall whitman willie winnipeg wisconsin wolf yosemite yvonne
  "2.75": >-
    aaron abbott abraham alexandria alligator ambrose amc andre ankara apollo aquarium ark arkansas arlington arnold
    atlanta attic audrey auntie baptist bar barcelona bard barker baron barrister basin bath baylor becker bench bentley
    bethlehem betsy beverly bidder birmingham bishop blackburn blake bobby booth bordeaux bournemouth bowl bowler brook
    brunswick buckley budapest bulgarian burnley burt burton cadillac calf carlton catherine cellar chapel cher cherry
    chestnut churchill circus clarence clay closet collage comedian conan confederate constantinople coventry coyote
    creek crocodile crusade cupboard curtain cushion dagger daisy davis dean delaware demon denver derbyshire disneyland
    dracula dresser drummer dubai eliot ellen emirates emperor enslaved exodus ezra falcon fern fife flanders fletcher
    flint flute frances frankfurt furious genie giles gin godfrey goldberg gorge grace granite granny gregory griffith
    hale haley halifax hall hamlet hannah harley harry hayden hayley hbo hendrix henry hilton hogan houghton hull
    indiana inmate iowa itv jaws jericho jerome jill jolie joshua jug jury katherine kentucky leeds leicester lever
    lincoln lindsey lizzie lounge lynn mae maid mandy mansion manson margot marian marriott mat maze mcdonald mclean
    medina merlin miller milwaukee minister mitchell molly monroe monterey monument morgan morton mueller muhammad muir
    multitude mum napoleon nascar nebraska neptune newcastle newport nichols nile nirvana nobody norman nova oasis ohio
    oscar oxford palo paradise parliament pasadena pasture patio pbs penn penny perry pioneer piper pirate pirates pope
    potter prescott preston prince pronounced protestant puppets puppy rat regina revolver rhodes richmond river
    riverside rockefeller rodney roland rowe sabrina sac salisbury salvador samson sandstone sandy scotland scots
    sebastian secretary senate seymour sham shire shrine skipper snatch soho solicitor spinner squire stables stacey
    stadium steak stephens stoke stone stripper stuart sublime sunflower surfer swamp tate teacher ted tequila thatcher
    theresa thrift tide titanic titus toledo tower tram tube tunnel turf turkish twilight tyrone underwood vatican vicar
    vienna vineyard virginia waldo walton weber wildcats william willy windsor wolfe wonderland wyatt wyoming yorkshire
    zoo
  "3.0": >-
    abbot aidan airport albion amazon anglican apostle apprentice atlantis augustine auschwitz austen austrian baird
    bank barbados barlow berkshire birch blanche boardwalk boone brewers broom brotherhood brussels buck bucks buffalo
    bungalow busch butler cage canary cane cannes casino castle celtic chair chateau cinderella clerk clover coaster
    couch courtroom covenant cow crane crowley crown cumberland dane dante dart davenport dawson deborah denny dome
    doncaster draper duchess duet duke dupont durham dylan easton elijah elk elvis emmy empire envoy fairfield franklin
    fulham gate geneva glasgow glen groove guineas hammer hampton hannibal hardwood harp hastings heather horse howell
    hudson hut ikea ireland janet jeremiah judas judy jumbo kangaroo kelsey keystone kuwait lancaster laurel lax levi
    liberty lindsay loft lookout lords louisa lowe lucy mackenzie madeleine maggie mansfield maple margarita mart
    maynard michaels middlesbrough monarch monk moor mule murdoch muse palestinian pam pastor paterson pauline peabody
    peg percy pga pharaoh pilgrim pit porter preacher privy pub quentin ranch raven raymond republican rhine ridge riley
    rodeo rue ruth saddle satin savannah scarlet scooter scot sheep sheila shelby shelton shepherd sheriff sherwood
    showtime sikh simone simpson simpsons slab sling somerset southampton stacy staffordshire susan synagogue thomson
    tnt tory tottenham tracey troy ulster vase vegas venetian viola voyager waiter warp warwick waterloo watford webster
    wellington westminster weston willard woods woodward yamaha
  "3.25": >-
    abigail alma andrews arbor augusta baba banjo bart bathtub beaumont beaver beech bender bethany bianca brat brewer
    brewery bride brighton brit bucket buffy butcher camden camel canoe caravan chariot charlotte clare clerks clifton
    cody conservatory cornish cornwall cottage countess crescent crook deacon disciple dorset dublin dudley dundee dyke
    eagle egyptian elizabeth emory farmer ferris ferry foundry francesca gloucester grange grizzly gypsy harriet hawkins
    highland irwin ivy jamaican judith katy knox labyrinth laurie loch lodge london loretta lutheran lyons manor martha
    mercer milford monastery nigel oaks otis pavilion penelope peter pier pig pigeon pony pyramid queen reverend robin
    saloon senator shelly slate sofa stratford sussex tavern teller terrace trinidad trolley tudor turkey tyre uber
    venus vine waitress wakefield warehouse weir wendy wheelchair wilmington yale zeppelin
  "3.5": >-
    addison angus arch avon bailey barge belmont benton bodyguard bourbon bristol buffet bullock cheyenne cork dixie
    dover eastwood episcopal exeter fiona hancock holden inverness irish jefferson judah judd lacey leigh lexington lola
    lorraine mahogany mason moses nanny observatory olive paisley paris prisoner rack randolph rye scotch scottish
    sherry thames thorpe walmart walnut whoever wiltshire winery woody
  "3.75": >-
    barn barrow bartender benedict blair brandy brittany cheltenham clyde convent courtney cromwell daytona depot derby
    eaton floyd gideon grove harding lamb louise meadow oak palace parkway presbyterian priest quarry royal sears
    steward sultan tractor tub waller wimbledon yacht
  "4.0": >-
    badger buckingham carnegie cedar concord devon dolly madison paula plantation regent simon temple wembley winchester
  "4.25": >-
    abbey ottoman shack willow
title_other:
  "-3.25": >-
    engaging
  "-3.0": >-
    involve ongoing
  "-2.75": >-
    activities activity endeavors environments existing involves physical
  "-2.5": >-
    accomplished achievement being competitive considered content creating engages enjoyable enjoying experiencing
    exploring facilitating fulfilling functionality fundamentally further gameplay hobbies immersed immersion include
    inherently participate participates participating persisted physically playing practise practising recreation
    recreational skills temporal usable
  "-2.25": >-
    accomplishment achieving action actions actively adapted advanced advancing aspect basics becoming briefly
    categories compete competitiveness conceptual continued continuing defined disciplines educational effectively
    engage enjoyed enjoyment entertain entertaining environment essentially events eventual experience explore extended
    facilitates feature for gained hobby important includes increasingly initially integrated interactive intermediate
    into introductory involved involving motivational occurring participated participation perceived persistent persists
    play playable played plays posting practically productive progressing reproduced requirement satisfying spatial
    subjects sustained tasks temporary things training ultimately unnecessary using
  "-2.0": >-
    abstraction accompany accordingly achieve achieved achieves active after and appearing are athletic attachments
    become browse browsing career category classed cognition cognitive combat compatible compelling competing completing
    components composition constitutes construed contained continue corresponding corresponds courses craft crafting
    creativity currently curriculum defines defining demonstrate demonstrates detailed develop developing discovering
    during eligible elsewhere encompassing endeavor endurance enjoy enjoys entails entertainment equipment equipped
    essay establishing event exciting experiences explicitly exploration explored extensive extensively facilitate
    features figuring functioning generally generated geographically hardworking hence homework implemented in included
    including inclusion inclusive incorporates instruct instructional intended interact interacting interaction
    interactions intra involvement later learn learning lessons lifelong making mechanically motivating motivation
    motivations occasions of operational opportunities outing portraying posts practical practice practiced practicing
    preparing proceeded proceeding progressed progresses projects purpose pursuing qualified quantities realised
    realistic recognized reinforcing relate requirements requires resulted resulting rewarding scenes showcased showing
    significantly skill sport strategically strategies sub subject submission submissions substantive successfully
    tangible task therefore thrilling throughout thus topic tubing type typed undertaken use useful utilized verbal were
  "-1.75": >-
    abilities ability accompanied accompanying accomplish accounted accumulated achievements acquiring act acted
    adaptations additional additionally aided aimed alongside analyses applicable arising aspects aspiring assigned
    assignments associated associations attach attractions attribute attributes automatically basically became becomes
    begin beginner beginners behaviors benefiting besides blender bodily calculated capabilities capability careers
    characterize circuits classes committed communicating communication competence competency competitions complexities
    composing compositions comprehensive concept conducted connected consequently consider considerations consist
    constitute constructing construction continually continues coordination correlated create created culminating
    cultural definitions deliberately demonstrated deployed detached develops devised diagrams disappearing discouraged
    discovery displayed displaying doing drills driven durable earned education efficient effort embedded emergence
    emerges enabled enact encounters encourages ended enduring energetic enhancing ensuing entertained entry evolving
    exercises exhausting exhaustive exist exiting expanded experienced explanatory explicit exposition expressed
    expresses extend extending external externally extras facilitated featuring finished follows form formation formed
    forming forms fun functional furthermore games gatherings gearing geographic geographical graded hectic ideally
    ideas immediate importance incorporating incremental indoors inexperienced informative ing ingenious initiated
    initiating inserting intelligence intent intentionally interdisciplinary interests internal internally intrinsic
    introducing issue itself jobs joining lasting learned levels locally lucrative mastered mattered meant media methods
    miscellaneous motivate motivated naturally necessary niche novice objectives occasion occupational occur occurred
    occurs omitted online operating ostensibly outright paragraph paragraphs particular particularly passive perceptions
    permanent persist persistence physiological physiology placement places planned playful populated positions
    potential practices prepares present presented pro proceed processes proficiency progress progression progressively
    project promote promoting propulsion psychological purposes pursue rated reacting realized realizing recruiting
    recruitment refreshing regarding reinforcement relating relatively repeated repeatedly repetitive reports required
    requiring resource resources respectively resumed retaining revived routes science sections showcasing significance
    similarly simultaneous situ situations something spawned spawning specific specifically specifics sports
    storytelling strategy structured submit submitting subsequently substance substances suitable supplemental supported
    sustaining tactic teaches technical technically technological technologies technology temporarily thing thrill times
    to tools trained traveled understanding urgency usefulness utilize utilizing verbally versatile versatility viable
    virtually vocational warfare ways weapons with within working workings workouts worthwhile writing
  "-1.5": >-
    a about absent accessories accessory accommodate accomplishments accumulate activated actual adapt adaptation
    adapting add adding advancement advantages adventures adventurous afterward afterwards algebra already alternatively
    altogether amenities an analysis analyzed analyzing animated annotated appealing appear appeared applied
    architectural areas argued arises arts as assemblies assembling assignment assisted association at attached
    attachment attempted attempting attending avail availability b basic battled be began beginning behavioral behaviour
    beneficial bikes biking blogging boating body bothering bringing broader brought build built busy campaign capable
    casual casually categorized challenges challenging chapter chapters characteristics characterized chemistry circuit
    clarification clubs coding cohesive collaboration collaborative collisions combine combining commence commenced
    commitment communicate compatibility competed competition complete completely complex compliant component compose
    computed concepts concerning concise conducting conferences confronted connecting consistently consisting
    constructed constructions contents contests continuation continuous convenience convenient conveyed cooperating
    counted coupled crafted creates creative criteria culturally damaging dated dating decided declared dedicated delete
    deleting deploy deploying deployment described describes describing descriptive design designed designing desirable
    desired detail detected determined developed development developmental dimensional disappeared disappears
    disconnected discuss discussed discussing disruption distinction distinctly doomed drawings duration dynamic eager
    easier ecological educating effective efficiency efficiently efforts eligibility embodied emerged emerging emitted
    employment enabling enclosed encountered encourage encouraged end engagements enhanced enrolled ensued enthusiastic
    entities entries environmental eq essays ethic eventually ex excitement excluding excursion exercise exercised exert
    exhibiting existed existent expanding expertise explained explaining extends extension extra facilities fact facto
    factors faster feasibility feasible feelings fictional findings finishing fitness follow followed formations forth
    forward found frequent from fulfill functions fundamentals gaining gaming gather gathering generating genre genres
    gifs grade grammatical guidance guided habitats handbook having hours how idea identifiable ii implement
    implementing implicit implied importantly inactive indefinite independently individually infantry initial initiation
    insert instance instances instant instruction intend intending intensified intensive interchangeable interfaces
    interim introduce introduced introductions inviting irrelevant issues items join joined knowledge knowledgeable
    largely latter launch launched launching learner learns learnt leisure lengthy level like linked linking listening
    living localized locations long longer longitudinal maintaining mandatory maneuver manifested manually mapped
    mapping math mature meaningful measures mechanic mechanics mechanisms mediated meeting meetings memorable mentioning
    methodology missions moments moreover moves multiplayer munitions narrative nature necessarily newly objective
    objectively objects obsolete obstacle obtained occasional occasionally occupations occupied officially on operate
    operated operations option originally ourselves out outdoor outs overwhelmingly paired partially participants
    partying passing paste paths pathways perception perform performance periodically permanently permitting pertaining
    phased pieces placed placing planning playback pleasure pleasures pointless post practised preliminary prep
    preparation preparations prepare prepared preparedness presence presentations presently preserving prevalent
    previously primarily priorities prob problem process processing producing production proficient programs projected
    promotes prove proved proving psychologically psychology publish published purposely pursued putting qualifier
    qualifies quantitative quantity quicker ranked re readiness realising realism realistically realization reasoned
    recognised recommended recommending recruit redundant refresh relates relationships relevant repertoire repetition
    report reporting res respective responsibilities retention retreated retrospective returning reuse revised reward
    rewards rides riding routine routinely routines rpg safely scenarios scenery schedules school schooling schools
    scientific scope secondary secondly selective selectively separate separately session sessions setting show showcase
    showed simply simulated simultaneously site sites situated sound specializing specify staged standalone started
    starting stating stereotypes stimulation stimuli stopped strategic studied studies study studying stuff submitted
    subs subsequent succeeding summary supervised surroundings survival surviving synonymous systematically systems
    tactics taught teach teaming teamwork territorial thematic theoretical theoretically thereafter thereby through
    timely timing topics tournaments tracked trait transforming transport transportation transporting transports
    travelled types typically ubiquitous ui understood undertaking undertook underway unique usage uses valid valued
    variables variety various ventured via viability visuals vs was wasted wasting weaponry web welding what whats where
    whereas while whilst wilderness without wording work worked workout workshop write
  "-1.25": >-
    abiding aboard abound absorbing abundance accelerated accessed accessible accessing acknowledge acknowledged acting
    activate activation addition additions admitted advantage adventure advised aesthetic aesthetics affecting
    afternoons agility aired aka allows also always am ambush amplifier analogy analytical analytics analyze animations
    another anticipated anywhere apparatus appears application applications apply approach approaching approved arc
    arguing around aroused articles articulated ascertain aside assess assessing assessment asset assign assigning
    assisting assorted assumed assumes athletics attacking attain attempt attention attentive attracted attraction
    augmented automatic awhile back balanced balancing battles battling before beforehand behaving behavior behavioural
    behaviours belong benefit benefited blast board boards bodies bonus books boredom boring brief brings building
    builds buildup bulletin but c campaigns cardio carried catalog catering causal causing ceased celebrating certified
    challenge changing chat chats chatting chemical circumstances claimed clarify class classification classified
    classify classrooms clicked climates coded cohesion collaborate collaborating collaborations combined combines
    coming commit commitments commonly communicated comparatively compensate compiled completion compounded compounds
    comprehension comprised compulsory computational computer computers computing concentrations concluded conclusion
    conditioning conduct configurations connect connection connections connects conquering conservation consideration
    consists constituted construct constructive constructs contain containing continuity contributed contributes
    contributing conveniently convey convincing cooperation coordinated correctly correspond counters counts coupling
    course crafts creation creations creatures credibility cs culture cumulative curated current currents cycling
    dangerous daunting deciding decisions def deleted demographic demonstrating demonstration depiction derived describe
    descriptions destination destructive detailing determine determines determining devices dimension disciplinary
    discoveries discussion discussions disk dismissed displacement display disposed ditched div diversion divisions dk
    document documentation documented done download downloading drafting drawers drilling driving dual durability duties
    dwelling dynamics each earlier early easiest easily eclectic ecology editing edits educate effectiveness elaborate
    electing elective electronic elements eliminates eliminating embarked emotionally emphasized empowering enable
    enables encounter encyclopedia endeavour endured energy engineering engines english enrichment enroll ensemble enter
    entering entirely entity entrances envisioned epitome equal essential establish establishes evaluated evaluating
    evidenced evident evolutionary evolved exaggerated examples except exhibit exhibition exhibits existence exists
    exited expand expected experimenting explain explosive explosives export exported exporting expressing expressive
    extent facts factual failed fantasy faq farther fascinated fascinating festive field fields final find finding
    finish fitting fix fixed fixing fleeting flexibility floating flowing flows folder food foremost formal format
    formats forthcoming forwarded fought framing frequently fulfilled fully fundamental game gamer garnered gear geared
    generates geography geometry getting gi global globally goals grades grading graphics grouped grouping gui guide
    guides gym halted handling handy hatch hazards heated honors hooking horseback hostilities however hurdles
    hypothesis ib ie illustrate imagined impact impacts improving improvised incentive incidents incompatible incomplete
    indicated indoor inducing inevitable inevitably inhabited inherent initiate inject injuring inserted insertion
    inside inspiration inspiring installed installment instead instrumentation intact intellectually intense intensity
    intention interest interface internet interpret interpreted interpreting interrupted intervening interventions
    intimacy intimidated introduces introduction invaluable inventing investigating invites ion is job joins journeys
    junction keeping keyword kinds labeled landed landing language languages laptops lastly lasts launches layers
    leagues leveled life lingering linguistic links list listed lists literacy literal literally live loaded loading
    local locality located location loosely magical magically mailing mainly maintain maintained maintenance make
    manageable mandated manifold manpower manuals marketing matchmaking mathematical mathematics maths matter matured
    maturity meaningless meantime meet meta method milestones missing mixing mobility mode modeled modeling modelling
    modify modifying moment montage mostly motion motions motives mounted moved movement moving multiple mutually namely
    narratives necessities need needed needs neglected nevertheless nonetheless notable notably noteworthy noting
    novelty object obligatory observation obstacles obtain obvious occurrence ofc offs often onboard once one ones onto
    opportunity opposing optional or ordnance organised organisms organize organized organizers organizing other
    otherwise outcomes outdated outpost outreach outward overview paced pages participant particles passed passion path
    pathway pcs penetration performing performs periodic personal persuasive phase phases physics pipelines place
    plumbing pools popped popularity portals portrayal portrayed position posted postpone postwar potentially precisely
    preferred premise preschool presentation presenting primary principally principles prioritize priority proactive
    problems procedures produces productivity products professionally programmed programmes programming projecting
    prolonged promoted promotions propelled properly properties pros proven provides publication publishing pulled
    purely pursuant pushed qualification qualifications qualify qualifying qualitative quo railways ran ranged ranking
    rather reached reactions reactive readily realize rear reasoning reboot recognizing recommend recommendation
    recreate recruits recurring refer regain regarded regions regularly reinforced reins reinstated relationship
    remember remembering removable remove removed removing reorganization repeat replay replying represented
    representing reproduction reproductive reputation research reserved resistant resolved responding restart resume
    resumes retrieval reviewed rewarded rhythmic rigorous roam roaming roles route rules rushed safer safety said
    satisfaction scene schedule scheduling sciences scripted scripts seamless section seem seeming segments selection
    semantic semantics semester separated services serving setup sex sexually sh shooters should shown significant
    simple single singles slated solely somewhere sounded sounding sp spaced spacing spawn special specialised
    specialization specialize specification specified spell spent spontaneous sporting stages staging stamina
    standardized steaming steps stereotype stimulated stimulating stored stories straightforward strapped structural
    struggling stuck stunt subjective submerged subscribe substantially substrate success successful such supplementary
    supplies supporting suppose supposed survived sustain system tables tactical taking talents targeted targeting
    teaching teammates tech techniques tedious terminated territories territory themed thorough thoroughly threads
    thriving thrust time timed timers timetable together tool towards track tracks train traits trajectory transactions
    transformations transported traveling trenches trips trivial trucking twice typical typing ultimate unable
    understand understands undertake underwent unfold uniquely units unpublished unrelated unresolved until unused
    update uplifting upload uploading urgent urgently usually utility utilization varying verb verbs verify versus
    videos viewpoint viewpoints virtual volumes voluntarily volunteered vote waste wat waterways weapon websites welcome
    welcomed wellbeing went whereby widely wiki wikipedia willingly willingness wordpress workshops wrote wt ww yet
  "-1.0": >-
    ab abandoned abandoning able abolished abroad absorbed abstract ac academic acceptable acceptance accident accidents
    accommodations accounting accumulation accustomed acknowledgement acquired acquisition adaptive added addictive
    additive adjourned administered admiration adolescence advance advantageous advertise af affected affinity aftermath
    against aggregate agreeing ahead ai aims albeit alive allocated allotted allow allowed allowing almost along
    altering alternate although ambient ambitions ambitious among amounted amp amplitude amusement analog analogous
    analogue analyse anc anecdotes animation answering anticipation anytime apart apparel applies applying
    apprenticeship approaches appropriate aquatic arbitrary architecture archived arent arguably argue arranged arrivals
    arriving art article artificially artillery artistic asia aspiration assemble assembled assembly asserted assertion
    assessed assessments assist associate assume assumption atleast attack attained attend attendees attitude attitudes
    attracting attractive attribution audio authored auto automated autonomous available avoided award awarded awarding
    aware awareness ay backward bake balances basketball baskets bathrooms bb bc been behaved behind beliefs belonged
    belonging benefits beside between bi bicycle bike biological biology bits bk blasted blasting blog bloggers blogs
    blooming blowing boarded boarding boasting bombs bonuses book bore bored boxes brains branches break breaking breaks
    breed breeding bridge bridges broad broadly broken brows browser btw bundles bursts by cabins camp camps cannot
    capacities capacity captured carefully carriages carrying cascade casualties caused cavalry celebrate certain
    certification certifications chamber change character characteristic characterization chasing chatter chemicals
    chess choose choosing chose chronological cinematic circulating cited claim clarified classroom cleanup cleared
    clearly click clicking clicks clinically clothes clothing code coercion coincide coincided collected collecting
    collide collision combustion comes comfortable commended commercially commissions commits committing common
    commonplace communications communities community compartment completed completes complexes compliance complicated
    comply composed compound comprehend comprises comprising concentrating concerted conclude concludes concluding
    conclusions configuration confined conflicting confronting connectivity conserve considerably considering considers
    consisted console consolidation constant constantly constituent consuming contemplating contemporary contention
    contest contested context contexts contingency contingent continual continuously contribute contribution
    contributions conversely converted conveyor cooperate cooperative coordinating cords correct correcting correction
    correlation correspondents costly count counter counterparts crates credentials credible crossover crowded
    cultivating curves custom cycle d damage danger daring database databases dates dealing debuted decide decision
    declaring dedicate defeated defeating defence defences defended defending defenses definition definitive degraded
    delay delayed demo demographics depict depth description deserved designated designation desires desktop
    destinations destroyed destroying detachment details determination developments device df diffusion digestive direct
    directly disappear disastrous discarded discharged discipline disciplined disclosed discover discovers discs disks
    dismissing disperse displays disposal disposition disrupted distinct distinctions distinguished distract distracted
    distractions dive diversified diversity dives dividing diving diy do documenting documents doin dormant dose doubled
    doubling downloaded drill drilled drive drives drove due e earning ease easy echoed ecosystem ecosystems edit
    editorial ef effected efficacy eg electrode electrodes electronics element eliminate embark embodiment emerge
    emission employing en enacted encoded encoding encompasses encouraging energies enforced engineered enhances
    enriched enrollment enters enthusiast enthusiasts epic equality equally equations erotic escalating escalation
    escorted especially established establishment establishments etc evaluate evaluation evaluations everyday everywhere
    exactly examination example exams excavation excellency excited excluded excludes exclusively execution exemplary
    exercising exhibited exhibitions exp expansion expansions expectancy expects expeditions experimented expired
    explains explanation explanations exploitation exploiting explorer explorers explores explosions exposes exposing
    expressions extensions fabrication faculties failing fairs familiarity far fashioned fauna feel feeling festivities
    fiction fighting fights figured figures files films finalized finally finds firing firstly fit float floated flow
    fluent flung focused following foreign formally formative formatting forum forums forwards fostering fragmented
    fragments frames frontline fuel fuels furnishings furniture fused gadgets gain gains gamers gases gathered
    generalized generate gif given gone grader gradual gradually graduated grammar granted graphic graphical grenades
    groundbreaking guidelines habit habitat habits hampered handled happened happens harder harmful harness hauling
    hazardous heading held helpful higher highschool hit hitting hoc homemade hooked hopping horses hunting ignition
    illustrated illustrates illustrations images imagination immature immediately imminent impacted impetus implying
    import imported importing imports impressive improve improves impulse impulses incident incidental incoming
    increased increasing incurred indexed indirectly induced ineligible influencing inform information informed
    infrastructure inhabit initiative initiatives injected injure inlet inspire inspired inspires installation
    installations instantly instructed instruments insufficient int intellect intellectual intelligent intentional
    interchange interpersonal interpretation interrupting intimate intro intuitive invalid invent inventory investigated
    investigative invitation invitations invite invoke invoked ions issuance item iv js junk justification justified
    justifying kan kb kindergarten kinetic knowing laboratories laboratory lacking lan land landings laps lapse lasted
    latex layer layered layout lazy learners leaving legitimacy length lengths lesson lifestyle lifestyles limitation
    limitations linear link listing literary lived lively lives load loads locate locating locomotives lodging logged
    logical login loot machinery malicious manipulating manual maps marginal marginalized marked matches materials
    matters meals meanwhile measure measured measuring mechanical mechanism memory mental mentality mentally mention
    mentioned menus merely merits migrated milestone mindset minor misleading misplaced missiles mistake
    misunderstanding misuse mixture model models modes modification molecular motive mounting mounts movements movies
    multimedia multiplied muscle muscles music mw myspace natural nautical navigation needing nominal normally noted
    notions noun novel nowadays numerous obligated obligation obligations obtaining obviously oc occupation occupies
    occupying off offline onwards opening operates operation opponents ops optimized options oral organise organism
    organizational ot outcome outdoors outgoing outlet outlets outputs outside outstanding outta overcoming overhead
    overlooked packing page pair pairing part particle parties partly parts pass passages passionate passionately
    patrols paused payload pc peaked penned perceive performances performed perks permitted personalities personality
    perspectives pertinent pervasive pf phenomenon picked piled pipeline pipes pivotal pk planner plans platform
    platforms players playlist plaza plug plugs point poised poking pool popular populations port portable portfolio
    portfolios portion portray ports positioned positioning possible pov pr precaution preceded preceding predetermined
    predictable predictive preface prefer preferable preferably preservation preserve preserved prevailed previous
    primaries problematic procedural produced profession profiling program programmers prohibited prominent promising
    promotion promotional prompted proof propagation proportional proposed proves provided providing provoke provoked
    purported pursuit pv q qualities question quickly races racing railroads range ranges ranging rank rapidly rare
    rarely rating rationale ratios rc reaching reacted reaction read reading real reality realty reap rebuild rec
    recalling receiving recipes reclaim recognize recognizes reconnaissance reconsider recorded recovered recovering
    recruited reddit reduction redundancy referenced referencing referred reg regard regards region regional registered
    registering regulated regulations rehearsal rehearsals rein reiterated related relaxation relaxing releasing
    relevance relieve remained remaining removes rep repeating replicate reported repository representation
    representations represents reproduce requested require researched researching residing resolve resolving respect
    responds responses responsibility restore result results retake return returned review revise revision rewrite
    ridden ridicule rigging risk risked risking risks robotic robots role rolled romantic rooms rounds routed rugged
    ruining running runs sample saved saves say saying scarce scheduled sci scored seconds seeing seemingly selected
    selecting self sending sentence seo separating sequential service set sets settings sexes sexual shape shapes shell
    shells shifted shooting shootings shoots short shortcomings shots shows si signal signals similarities simulate
    since situation skilled slots slower slowly so societal socio software solos solution sometimes somewhat space
    spaces spanning spat spec specialized specially spells spiritually spontaneously sporadic spreading sql squads stack
    stacking staffing stalled standards start starters stat stated stationary stations statistical statistically
    statistics stats status steamed steamer step still stint stood stopping stops storage storyline strengthen
    strengthening strengthens stronger structure structures stunts style submarines subscribed succeed succeeded
    succeeds sudden suddenly suffered suffice sufficient sufficiently suggested suggestion summarized support supports
    surfaced surfaces surpassed survey swim swimming switching synthetic tabs tagged talent tasked teamed technicians
    tendencies tense terrain terrestrial tested textbook theories theory thermal thesis thinking thoughtful thrown thru
    til timer titled toilets took totaling touring tournament tours tow toward tracking tract trains trans
    transformation transformed transient transition transitions transmitting traumatic travel travelling travels
    trending tried triggering true truly try tubes tutorial tutorials two unanimously unavailable unchanged
    uncomfortable under undergo underwater unfolding unification unified unintended unit unlike unprecedented unsafe up
    upbringing upcoming upgraded upon uptake urging useless vacancies validated validity values vanished var variant
    varied varieties vehicles venues vigorous vigorously visited visiting visual visually vocabulary volunteering voted
    votes voting w war wasnt wastes wc weaving webpage website welcomes which wholesome wholly wielding workforce
    workplace works worlds worthy wow wp wrecking writes writings written wwii xp years
  "-0.75": >-
    aa abandon above absence absorption abundant academia academics acc acceleration accept accepted accepting access
    accession acclaim accountable accurately aching acid acids acknowledges acknowledging acquainted acquires acronym
    across acts acute addressed adequately adhere adhesive adjacent adjoining admissions admittedly admitting adore
    adversity advert advertisement advertisers advertising advice advise advisory affect affects aforementioned again
    age agenda agendas ages aggressively aiding aiming air airs align allied allies allocation alot alternative amateur
    ambiguous ambition amidst amongst ample amusing analysed animals anomaly ans anterior anticipate ao ap apex apparent
    appealed appearances appendix appointments appreciated appreciation approached appropriately apr archaeological
    argues argument arise armed armour arose arrangement arrive arrived artifact artifacts artificial assaulting
    asserting assertions assets assistance assuming assumptions atoms attacks attempts attendance attended attends
    attire attract attracts attributable audience audiences automation auxiliary avenues avoidance avoiding awaited
    awards away babes backwards backyard balance barriers barring based basket bathroom battle because beginnings begun
    behave beings belongings belongs below beta beware beyond bibliography bicycles bins bio biographical biomedical bit
    bl blasts blending blends blew blogger blown bn bo boat boats bodied bomb bonding bookings boosted boosting bot
    bounce bounced bouncing bout br brain brakes braking branch breakout breathing breeds briefing briefs brigades bring
    broadcast broadcasting broadcasts brochure bs bu builder bulk bundle bundled burdens burst burying businesses
    cabinets calculate calculating calendar calendars can cannons captures cargo carriage carving casing casualty
    catalyst catastrophe catastrophic catching cause caution cba cc cd celebration celebrations cells ch chained
    challenged changed changes channels characterised characters chassis cheats chem cherished chicks childhood chloride
    choice choo chores chronic circulated cis cite cities cl claiming claims classic clearance clearing clients climate
    clinch closed clue clusters coaching codes coefficient coherent coil coils col collaborated collect collection
    collectively college collegiate collusion colo columns com comeback commands commemorate commenting commission
    commuting companions competitor competitors complexity complication comprise con conceded conceive conceived
    concentration concern concerns concurrent conductors conducts conference conferred confidence confinement conflicts
    confusion connector consecutive consistent consoles consolidate constituencies constrained constraint constraints
    consume consumed contact contacting containment contend contentious contracted contractual contributor conversations
    conversion cooked cooking coordinate copied copying cord corps corrective correspondence correspondent costing
    countered counterpart counting countryside covered covert coveted credits criterion critically crowds crucial
    cruising css cultivate cultured cultures curve cv cycles damaged dance danced dancing data date db deadline
    deadlines dealings dealt debate debated debris decides decisive decorating dedication deeper defeats defend defense
    defensive deferred define degrading delaying delays deliberate demands demos denotes depart departmental dependence
    depicts deposited deserves designate designs desire desks despite desserts destroys deterrent detrimental dev
    developer diagram did didn didnt difference differential differing difficult difficulties difficulty digestion
    digging dining dinners diploma directed directions disadvantage disadvantages disappearance disasters disc discard
    discharge discourage discovered discriminate discusses dishes dismantled dismiss disobedience dispatched displaced
    dispose disqualified disruptive dissolution distance distances distant distinguish distinguishing distraction
    distributing ditch diverse divisional docking docks doggy doi dominated doping dos dosage dossier dot double
    downstream draft drafts drag dramas dramatic drastically drawer drawing dropped dropping dt duly duty dvds dwellings
    eco ecommerce economies edible edited editor educators effect effects ego ejected electronically electrons
    eliminated elimination emailed embraced embracing eminent emissions emotional emotions emphasizes emphasizing
    empirical employed encompass encore encouragement endemic enemies engine enlist enlisted ensured ensuring entered
    entitled entrance entrants entrusted environmentally equation equity equivalent errands error es esa esteemed
    etiquette evacuation evolution exact exam examined excite exclude exec executing exemptions exhaust exhausted
    existential exit exits exotic expands expectations expense experimental experimentation experiments expire expires
    exploded exploding exploited exports expose exposed express expression expressly extremely f facility factions
    factor fail fails failure fairly fantasies farming fastest feat featured feedback feels felt fest festivals ffs
    fiasco file filled financially finder finishes fire firearms firepower fires fits fittings fixes fixtures flexible
    floats flooring flourishing fluid fluids flux foes foo footage football footprint force forces forgets forgetting
    forging forgot forgotten four fourth fractions fragment frame framework frameworks free friendly frontiers frying
    fueled fulfillment full function furnished fuse futile future futuristic gadget garment gas gears genders generation
    generational geo geometric get getaway gifts gigs git giving glowing going golf got gotten grabbing graceful graders
    gratification group groups gt gu haired handing happening hard hardcore hardly harming hassle hasty hauled hb hc
    headed health heartfelt heat heating help helped helping helps here heroic hidden hierarchy highly highways hijacked
    hired hiring historic histories history hockey home homepage honored hooks hoop hop hosted hour housed housing html
    http hunted hurry hurt hurting hype hyper ic ict id identified identities identity ideological ideology idk ignored
    iii image imaginary imaginative imf immensely implementation implements implicated implications imposed impress
    improvements inaccessible inaccurate inappropriate inbox incidence incidentally inconsistent incorporate incorrect
    incredibly incur indefinitely independence independent indicate indicating indicators indirect indispensable induce
    indulge ineffective inflated influence influences info innate inner innovation input inputs insights inspirational
    install installing instructions instrument instrumental intends intentions inter intercepted intercourse interesting
    interfering interior interiors internationally interpretations interpreter interruption intersection intersections
    intervals intestinal intriguing intrusion intuition invariably invented invention inventions investigate invited io
    isolation issuing iteration ix java javascript joint jointly joints journey judged justify karate key keyboard
    keyboards keywords killed kills kits known labeling labelled labels landscapes laptop last late launcher league
    legendary legitimately letting liabilities liability library lifted liking lineage listen listened listener listens
    listings literate literature locals locomotive lodged logically logistics longevity lore lunches lunchtime lurking
    machines made magazines mailed mails mainstream majors manipulated manner map marking martial matched material
    materially mating mean means measurable medically medium meets membership menu merchandise merge merged merging
    merit messing metric metrics midi migrate migration military mined mining minors minus minute minutes mistakenly
    misunderstood mixer mobilization mock mocked moderately modified molecule molecules momentum morale morphology mount
    move multiply mundane muscular mythical n narrowed narrowly native naval navigate nearby nearing nearly necessity
    neural new newcomers next nodes nonstop notwithstanding now np nr nutshell o obliged observations observed occupancy
    oceans offense offerings official ok omission oncology oneself onset onward oops openings operative operatives
    opinions opposed optimal optimize opting organising organs oriented originality originate originated originating
    origins our outfit outlined outlining output ovarian over overall overlap overlapping overly overseas overtake
    oxidation pacing packed paddle pads panels paper papers paperwork parcels partial partition party passes patience pb
    pd penetrate percentage percentages perfectly period personalized personnel phenomena picking pickup pictures piling
    pioneering pipe piping plan plasma platoon player playground plugged plugin plus po pointers points politically
    ponies portions portrays posed possesses possibilities potent powered powerful precautions precise precision
    predators predicted predicting predominantly preference preferring pregnancies prematurely premiered premises
    prescribe preserves presumably presume presumed pretending prevented preventing prevents primitive principle
    privileges prizes procedure proceedings product professions profiles profitability programmer progressive projection
    prolific prominently promptly prompts proofs propaganda proper property proponents proportion proportions prose
    prospect prospective prospects protected protection protocol protocols prototype proud provide provisional
    provisions provocative provoking prowess psa pts public publications publicity pumped pursuits push pushing puzzles
    quick r raced radiation radios raider railroad rails railway random randomized randomly rankings ranks rant rapid
    rational reach reactor reactors readable readers ready realise realizes reasonably rebound rebounds rebuilding
    rebuilt recap receive receives receptive receptor recess recharge recognise recognition recommendations
    reconstructed recording recordings recover reduced reducing references refers refine refining refrain regained
    regiment register registration regression rehabilitation reinforce reinforcements relatable relations relaxed
    release released reliability reliable reliably relieved relocate relocated relocation reluctance relying remembered
    remembers reminder remnants removal renovated renting reopened repeats replaces replacing reps request requesting
    requests rescuing researcher reset resided residences residential resides resistance resort respects respiratory
    respond respondents response rest restaurants rested restored restoring restricted restriction restrictions
    restrictive restructuring resurgence retain retaliation rethink retreat retrieved returns revealed reveals reverse
    reversed revert revisit revive rid ride rifles rig risky rn roads roadway robotics rolling romance ropes round
    roundup routing rule run saddle safe safest sanctioned satisfied satisfy save saving scale scaling scattered
    scenario scrapped screens screenshots se search second sectional sectors securities see seeks seemed segment selects
    sell selling sells selves semi semiconductor send sends sensation sense sent sentences separation serious serve
    served serves setback settling several sexuality shaping sharing shifts shootout shortcut shortened shorter shortly
    shot shower showers shuttle signaling similarity simpler simplified simplistic simulations simulator sized skipped
    skipping slang slid slides slot smoothly soc soccer social socially sold solid solo solutions solved solves solving
    somehow sorts spa spacecraft spans sparked speakers specialties specialty species specifications spectator
    speculative spending spiritual spot spread sprung squared ss standing standout starring startled static stationed
    stationery statistic stayed staying stays steam stem stereo stick sticking stimulate stocking storing story streamed
    strength strive struggle struggled stumbled styles subjected subscribers subscriptions substantial successes
    successive sucked suffering suggest suggesting suggestions suited suites summaries sunk supervising supply surf
    surface surreal surround surrounded surrounding surveyed survive survives survivors sw swords swung symbolic
    symposium synopsis syntax table tack tackled tae tag tagging taken takeoff takes talking targets taxable teammate
    technician technique telling tentative terminology terms tertiary test testing tests textbooks texted texting
    textual tf thai thanks theater theatre theatrical their themselves then therapeutic thereof third this thread
    throwing timeless timeline tips tiring topical torso tossed tossing total tourism towed toxic toys tr tracing
    tracker trades traffic trailing trails trainer trainers transaction transferred transferring transform transforms
    transit transmit treats treaty trek trend trends trials tricks triggered triggers trip troop troops trouble troubles
    trucks tunnels turn turnaround tying typo ua ul umm unauthorized unclear uncommon undergoing undergraduate
    understandable underwear undoubtedly unfamiliar unfinished unfit unity universally unknown unmanned unnecessarily
    unpredictable unreliable unsuccessful unusually unwanted updated updating uploaded urged used username utilities v
    vacations vaccination vague valuable value valves variable variance variants varies varsity vehicle verification
    vessels viewing views violating violation viruses visualization vitro vivo vocal volume volunteer walked wandering
    want wanted wanting wants wardrobe warning warranted wars watched watching waves wearing weighted weights welcoming
    wh wheeled when whenever whereabouts wherein wherever whole whoops wi widespread wifi winning wiped wired wireless
    wires wiring withstand witnessed wo wore wrestling writ writer writers ws xii yards yielded yielding yourselves
    zoning
  "-0.5": >-
    absolutely absorb aca academies accelerate accelerating accelerator accepts accessibility accidentally acclaimed
    accommodation accordance according account accounts accuracy accurate acquire acquisitions ad adamant addiction adds
    adequate adjective adjunct adjustable adjusted adjusting adjustment admirable admired admission admit admits
    adolescent adrenaline adulthood advances advertised advertisements advertiser advocated affairs affiliated
    affirmative aft ageing agents aggression agile ago agreed aim airfield airing ajax ak alerted alerts alienated
    aligned alliances alloy aloud alpha alter alternatives amended ammunition amplified anal analytic anatomy anchored
    animal anime annexed anniversary announcements anomalies answer answers anthology anticipating anymore anything
    anyway apache apocalyptic app appeal appearance appliance appliances applicants appreciate apprehended approve
    approximately apps apron archipelago area arena arithmetic armor arms arrange arrangements arranging arrives arrows
    asap aspirations assert assistant assistants assists associates athletes atmosphere atomic attacked attributed
    audition auditions aura authentic authoritative authorized automotive autonomy aux averages averaging avoid awaiting
    awake awesome ba background backing baked baking ball balls bandits bands bargaining barrier base bases bashing
    basin batch bathing baths bathtub battalion batteries battlefield bays bbq bd beaches beat bedrooms begins belief
    benches bf bias biased biases bigger bilingual bin binary binding binge biodiversity biography birth bis bisexual
    biz blades blended blm blooded blow blueprint boast boilers bois bolts bom bonded boobs booked booking booklet boot
    booty boundaries bows box boxed boyfriends bracket bragging brake bravo breadth breakdown breaker breathe breaths
    bred breeder brewing broke brokerage brushes budgets bug bugs buildings burden burn burned burning bursting business
    busted buying bye cabin cables cache cafes cafeteria cages calculation calculations calculus calls came campaigned
    campaigning camped camping cancelling candidacy cannon canoe canonical cant canvas capsule capsules caption
    captivity capture capturing care caring cars cartridges carts cassette casting caught cb cds celebrated cell
    centralized centrally centric chain charge charged charging chart chased cheaper cheat check checked checking cheers
    child childcare children choices chooses chopping chops chord choreography chosen chronicles circling circumstance
    citing civilization civilizations clashes classy clean cleaned cleaner cleaners clearer client closely clubhouse
    cluster cod cohort collaborators colleges colonialism colorful column combination combinations combo comedy
    comforting comfy comin command commemoration comment commerce commercial commissioned commissioning committee
    committees commodities commons communal commute comp companion comparable compare compared comparing compensated
    compensation competent compilation compiling complained complaining composite compute concentrated concessions
    confirm conform congestion congratulations conquer conquest consciously consequences conservatory considerable
    consistency consortium conspiracy constituents consulted consumption contagious container containers contains
    continent continents continuum contract contracting contracts controversial convened convention conversation
    conversions convinced cookies coop coordinates coping core corrected corrections correctness corridors corrosion
    cortex cosmetic cottages couch could couldnt counseling counselling coverage crashed crate crawl creature credited
    crimea critical critique crossing crowd crude cues culinary cups curator curiosity customize customized cutting cvs
    cw cyber cybersecurity cylinders dab daily dangers dangling dashboard dashing day days debut decay decimal decks
    declare decor decoration deep default defends defensively definite definitely defunct defy degradation delivering
    delivers demand demanded demanding demonstrations denied denote densely departing departures dependency depending
    depends depicted depicting depleted depths derive deserve desk destiny destroy detection detectors devastating
    developers deviation dictated dictionary died dies differed differentiated differently diffuse dilemma dimensions
    dinner diplomacy dire directory disable disaster disconnect discourse discredit discrepancy dismissal dispersed
    disposable dispute disputed disrupt dissatisfaction dissatisfied dissertation dissolve dissolved distinctive
    distracting distributed distribution distributions districts disturbing divers divide division dlc dock docs
    documentaries dodging domain domains dominance dorsal doses downside dp drafted dragged dragging drama dramatically
    dreaded dreaming dresses dressing drifting drinking driver drivers dues dug dumbest dungeon dungeons dunk duplicate
    dwell eagerly earn earns earth eating eb economic economical economics economy editors educated educator ee elected
    electoral electrical electromagnetic elongated elusive embarrassing emergency emotion emphasize employ employs
    empowered empowerment emptied emulate enchanted enclosure ending endings endless endlessly endorsement ends endure
    enemy enforcement engagement engineer enhance enhancement enthusiasm entire entirety entrepreneurial entropy
    envelopes episodes equilibrium era erected escalate escorts esp essentials esteem et eta ethernet eu eur europe
    european evacuate even evenings evenly ever every everything everytime evidence evidently evolve exceeded exceeding
    excel exceptional exceptionally excerpt excerpts excessive excessively exchange exchanging exclusive excused
    executed executions exempt exemption exhaustion expansive expecting expedition expelled expenses experiment expert
    expiration exploit exponential exponentially exporter exporters exposure exterior extinction extracting
    extraordinarily extreme ey fab faction factory faking fallout false famously fascination fashionable fast fasting
    fatalities favor fb fc federation feed fell fella fencing festival fetish ff fi fiercely fight filed filing film
    filtered fired firefox first fitted flaming flashed flashes flattering flavored flavors fleeing fleets flew flex
    fling flirt floors flowed flushed fo focus foods forcibly forcing fore forget formulas formulation fortnite fraction
    freeing freelance freight freshman freshmen friendship friendships frontier frustrating ft furnace furry fusion
    futures fx galleries gamma garbage garments gauge gender generic genetically genome geological geology gets gift
    girlfriend girlfriends girls gives glued go goal goes goods gotcha gotta gp gpa graduating granting graphs
    grassroots greatly greedy greeted grenade grinding ground grounded growing gta guarding guessed guiding gun
    gymnastics hacks handheld handler handles hangar hanging happen happiness hardest hardware harm harms harvesting
    haul head headphones healthy heaps hearing heats heavier hectares heightened her hero hiatus hikes hiking hind hire
    hires historical historically hits honoring honoured horizons horse horsepower houses ht human humanities
    humiliating humour hurts huts hybrid hyped ia ideal idle ids ignite ignore ignoring illiterate illustration
    imaginable imbalance immune impending implanted imply improved improvement impulsive inadvertently incentives
    incorrectly increase ind indeed indexes indicates indication indicative indicator individual individuals induction
    industries industry inefficient infancy infect infested inflict inflicted influenced influx informing infused
    inhibition injections innovations innovative inquiry insignificant inspect instincts institutes insulated
    integrating integration intercept interfere international internship interrupt interval intervene intervened
    intervention intimidating intricate invaded invading invasion invasive inverse investigates investigations investing
    inward ir isa islands isnt iso isolated issued ist japanese jihad jk jogging journalism journalistic journals jp
    judging judgments jump jumped jumping jumps just k ka keep kept kids killing kin kind kissing kitchen kitchens
    knitting knots know ko ku lab lag laid lakes lame landmarks lands lanes lap lasers latency leading leads lease
    leases least leave left legal legends legislation legitimate legs lethal letters lf liable liaison lib libraries
    licensed lieu lifetime lift lifting lifts lights liked likely likes limbs limited linguistics liquid liquidity
    liquids listeners livelihood lobby localities logging logic logs loneliness lonely longest longtime loop loops
    losing loud louder lt macro magic mail main mainland mains makes malfunction malls mammals managed managing mandates
    mane manifest manipulate manipulation manners manufacturing many mare marital marketplace markets mass masses
    mastering mastery masturbating match matching maximize maximum meaning meanings measurement medal medals meddling
    mediation mediocre melodies member memories menace mentor mentoring message met metaphor methane mid midst mileage
    minecraft minimizing misinformation missed mission mistakes mix mixes mk mma mod modern modifications mods
    modulation money month more mortality motor motors multi musically musicians muster mutual mv mvp mysterious myth
    myths na narrated narration nationalities nato navigating nb neatly nec negotiation neighborhoods nesting net
    network networking networks neuroscience news nightclub nominate nominated normal nostalgia not note notes
    noticeably noticed noticing notifications notified notion novels npr ns nt nuisance numbered numbers nurture nv nw
    objected observe occupy offences offensive offset olympic olympics ons open opened opens opinion oppressive opted
    orbits orderly organ organisation organization organizer orgasm os ou outbreaks outfits outline outpatient
    outsourcing outspoken overcome overload overrated override overs oversight overwhelmed ow oxygen pack package
    packaged packages packaging packet packets pageant paid painful painfully pairs panel pants paperback parcel
    parental partisan partner partnering partners partnerships passage pasta pasture pathetic pathological patterns
    pause pdf pending penetrating percent peripheral permission permits perseverance persona perspective persuasion pets
    ph photos php piano pictured piece pile piles pinpoint pins pitched plank planners plausible plea pleas pleasing
    plunged plural pods pointed pointing pokemon policy politely political politics polo pond pony poop por porn portal
    poses possessing possessions posters postponed precedent precipitation precursor predicament predict predicts
    predominant prefers preseason presents press pressing pretend pretended prevail prevailing prevalence prevention
    preview previews prior privileged probes processed proclaimed professional professionalism professionals profile
    profitable programme projections proliferation promised promo prompt prone pronouns proposals props protecting
    protections protective proudly provision proximity pst psych psychologists pull pulling punitive pushes put quality
    quarterly quasi que queries questions quit quits quitting quoted quoting race radioactive rail rallies rally rampant
    rarity ratings ratio rea reaches reader reads realities really realm reasons reborn recall received receiver
    receivers recent recently receptors reclaimed recollection recommends record recourse recovery rectangular recycling
    redeemed redesign redevelopment reduce reductions referring regiments registers regular regulation regulatory
    rejected relapse relation relax relay relied rely remain remarkable remarkably remarks reminders reminding remotely
    renamed rendering renders renewed renovation repair repairs replaced replication reply repost reprinted resale
    rescued researchers resembling reservation reserves reservoirs reside residual resilience resilient resisting
    resolutions resorts respectful respectfully respecting responded responsible rests retail retained retains retrieve
    retro revealing reviewing rhythm ribbon ribbons rifle right rightly rip ripping road roasted roasting rode roi roll
    room rooting rope roughly rowing rt rushing sailed sale samples sampling sat satisfactory says sb scaled scales
    scarcity scented scientifically scientists scissors scoring scouting scrap scraps screenplay screenshot script
    scrolling scuba sd sea seam seams searched searches searching seas seasonal seasoning seat seated seating seats sec
    sector secure secured security seeking seems seen segregation seldom select selections sensational sensations
    sensual separates sequencing seriously server servers servicing settled sexism sexist shallow shaped share shared
    shifting ship shipment ships shitting shooter shopping shorts shotgun shovel showdown signalling simplicity
    simulation sincere sing singled sinking sinks sipping sit sitting sixth skating skeletal sketches slammed slide
    sliding slow slowed slowing slows slug smart smarter smiling snapped socioeconomic socket solace solids solve some
    somethin sometime songs soon sophisticated sort sorted sorting sounds sow spacious spam span spanish spanking spark
    specs speculate speed spelling spend splash split splits splitting spoil spoiler spoils spoken spots spreadsheet
    squad squats sr stables stacked stacks stadiums staffed stage stakeholders stale stance standard starts startup
    startups statement statewide station statutory stay steadily steering stems stepping stimulus stocked stomach strait
    streaming streams strengths stretched strides striking striving strongly students studio studios sturdy styling
    subdivision submarine subordinate subscription subset substituted substitution suction suffer suite summer super
    superiority supervise supervision supplied supplying supportive supposedly suppressed surely surfing surgical
    surveying surveys susceptible suspense sustainability sustainable suv swam swapping swimsuit swinging switched sword
    symbolism symmetry sync synthesis systematic tab tackle tackling tags take talented tales talk talked talks tam
    tanks tape taped tapes team teams teased teaser teasing temperate tempo tended tendency tension tensions term
    terminals terminate termination testosterone tex text than the theaters theatres them theorem there thinks though
    threats threw thrive throw tier tired today too toss totally tough toured towns toxicity toy traces traction trading
    tradition traditionally traditions trafficking trailers transfer transitional transmitted transmitter trapped
    trapping traps traverse trench tribes trigger tripped tripping troublesome troubling tt tu tub tube turned turnout
    turnover turnovers turns tutor tweeting tweets ty um unaffected underlying underneath underrated understatement undo
    unequal unesco unexpected unexpectedly unforgettable unite uniting universal unix unleashed unofficial unspecified
    unstable unsuccessfully unusual updates upfront upgrade upgrades upheld upwards uranium urge urges url user users
    ussr vacancy vaccinated vaccine vaccines vaginal valve variability variation variations vectors vegetables velocity
    ventilation venture verified version very victories video vie vietnam view viewed violate violated violations
    violent violently viral virus visibility visible visit visitors visits vital volatile volatility vols voluntary vr
    waist waiver walking walks warming wartime water waterproof we weakened weaker weekly weld western wet whatever
    whatsoever wheels wild wildlife windows wire wit witch withdrawn withdrew witty won word words world worn worth
    wounded wreck wtf www xbox yourself youtube
  "0.5": >-
    abbey abc aboriginal abortion abyss accent acquitted activist administration administrators adopt adopted adoption
    advent adviser advisor advisors affectionate affidavit afraid africa agony agrees ahhh aint airplane airways aisle
    alarm alas alaska albion alcoholism aleppo alexa algorithm ali aliens alike all allegiance alligator ally altar alto
    aluminium amazingly amish amnesia amnesty ancestor ancestors anger angie angle angles angular annals antenna
    antibiotic antiquity anxiety apology appetite applaud apple apprentice approving arabian arbitration arbor
    archaeologists arctic arenas arizona array arrest arson assam assassinated assassins asshole assholes assure au
    audacity audi audible auditor august author authoritarian authors autistic ava avalanche avengers avid aw awaken
    awakening awful aye azerbaijan backbone baden badger badly bakery bali ban banjo bankrupt bans baptized barb
    barbarians barca bare barr barrow bat batsman battered bay bazaar bearing bearings beats beau beautifully bedrock
    beers begs behalf ben benevolent bengal bernstein bestseller bethesda biggest bihar billing billions bing bingo
    biomass birds biscuits bites biting bitten bjp blaze blazer blazers bleak blessed blindly blinking blitz block
    blockade bloodshed blossom bluff blunt blur blurred blurry boil bold bombers bond bonds bone bones boone boots booze
    border borne borough borrow bosnia bosses botanical bottom bottoms bounty bourne boxer boy boyd bp bracelets braces
    bradley brazilian brennan brethren breweries bribe bricks brightest britain british broadband broadcaster
    broadcasters bronx browning browns brushed brute bubble bubbles bud buddhist bullock bum bungalow burglary
    burlington burnley bust buyer buzz buzzing cab cabbage calais caldwell cali calibration california caller calm
    calories camel camels camera cameroon cams candid cannabis canon cans cap caps carla carlo carnegie carpet carroll
    carrot cash cass catalonia caucasian cavaliers cavs ceiling celebrities celtic cemetery censor cent ceremony chaired
    chan chanting charcoal charger chariot charming charter chase cheese chemist cheng cherries cheshire chilly china
    chocolate choking cholera chrysler chubby chuck chuckle chung church churches cider cigarettes citrus civil ck clad
    clans classics classmate classmates clerk clever clinics clocks clogged clones closer clouds clowns cn coarse coast
    coastal coaster coated cocaine cock cocks cocktail collapses collateral cologne colombia colombian columbia comet
    comforts commander commissioners communist company compassionate complement composer composers compromising comrades
    concert condemned condemning condo condolences condom condoms confuse conglomerate congregations consent
    conservative constitution consular consulate consultancy contra contradict contradictory contrary convicted
    coordinator cop copper corp corporations cosmetics cost costa councils counsel counterfeit coupe courier courtroom
    cove covid cowardly cowboy cows cox cpi cpr crab cracking cramps crank crap craving cravings creditors creep cries
    criminals crimson crosses crotch crowdfunding cruel crumble crumbs crusade crust cry cryptocurrency crystals ct
    cultivated cunning curtains custody cute cyclone dairy dancer dans darcy dartmouth daughter daylight daytime dc deaf
    dealer dealers dearest debit debt debts deceased december decline defects defiance dei delusion dementia democratic
    dems denial denies denominations department depressive despicable despise devoid dh dhabi dharma dia diagnosed
    diagnostic diagonal dialect diameter diaspora diet differ digs directive director directors disappointed
    disappointment disapproval discontinued discreet disgraceful disguised disgust dishonest dishwasher dislike disliked
    disney disorders distortion distress distributor distrust disturb ditto diva divisive divorce djs doctoral doctrine
    doj dole dollars dominion donated donating donkey doom doorstep doubted doubtful doubting doubts douche dover doyle
    dozen dresser dried dripping drone dryer ducks duct dui durant durham earnings eater ebay ebola eccentric echoes
    economists ed edgar eff eh el elephant eleven elites elk empress englishman enlarged enquiry enraged entrepreneurs
    envoy enzymes equitable esque essence estate estates estimate estimation estrogen eternity euro euros examiner
    extortion extremist extremists fag faggot faithful fallen falls fanbase fandom fares favourable fax fda feared
    fearless fears feast fee fielding figs filler filmmaker finalists fined fines firm firms fl flag flakes flashlight
    flats flattened flaws flesh flies flood flop floral flu flute flyer foam follower fooling foolish footed ford forged
    forgiven fortunate forty fossil foul fowler foxes fr frankfurt frankly frantic fraternity fraud freeze freezes
    fresno fret freud fridays friend frog fuck fumble funeral funk funky gale gallon gang gangs gasoline gates gay
    gazette gdp gee geese genera generals generous generously germans germany gg ghosts giggles glaciers glamorous
    glamour glands gma gmail goalie goalkeeper goblin gonzalez goodwill gorgeous gosh gossip government governments govt
    gracious grains gram gran grandson grants greece greeks grief grinder grit grown gs guard guards guilt guitarist
    gunners gunshot gut guy ha hai hail hallmark hammered hamster hand handful handsome handwritten hanged hanna
    happiest harassed harassment hardened hare harsh hart hash hath haunted hbo he headaches headset hearings hears
    heartbeat heartbreak hearty heavenly heidi heinrich helicopters helpless hemingway hemp herbal herbs heroine herpes
    hers hey highland highlighting highlights hill hinges hinted hip hipster hitter hk holders hollow holmes homage
    homelessness homestead homo homosexual honolulu hoodie hoover hope hopeless horn horrific hose hosts hotel hudson
    hue humid humidity humiliation humility hunt hunter husbands hydra hypothetical hysteria idf idiots ignorant
    illegally illuminate illumination illusions imperfections imprisonment incapable inch india indian indians
    indications indicted indies indonesia indonesian indy infamous infinity inflation informant infrared infringement
    inhibitors injunction injustice inscribed insecurities insider insiders instagram insure ios iowa ipo ironic irvine
    isabella isil italy jackpot jai jailed jam jane janeiro jars jaw jc jeans jenkins jersey jerseys jock jolly joyful
    ju judicial judiciary jul jungle juniors junkie jurassic kansas karachi kart kat katz keen keeper keepers kelvin
    kentucky kerry ketchup keystone kgb khan kickstarter kidding kidnapped killer kinder kindly kirk kisses kitten kitty
    knows korea kosovo kristin kurdish labrador lad laden lafayette lam lamp landslide langley lanka lara larvae latch
    latinos latitude lau laughed lawful lawsuits lbs le leak leaks ledge legalization legalized leggings legions lego
    leipzig lettuce levy li libertarian libya lied lies lieutenant lightly lima limb limit limitless limo lined liquor
    lisbon lite litre litter lizard llc lm lmao loaf loans loch locking lol looks lordship losers lotus lousy lovely
    loving low lowly ls ltd lte luck lucky luna lungs luxury lyrical mack macmillan magician magnet magnificent maid
    maine makeover malaysian malice malignant mammoth manifesto mankind mann manor manufacturers manuscripts marble
    marching marijuana marker markers marketers marshall marxism masculine masks massacre mast masterpiece mater maui
    maxim maxwell maybe mc mccann mccarthy me med median mediterranean mega meh mein melancholy membrane memorandum
    mermaid metallic meteor meteorological meter metropolis metropolitan mhz microscope midget mil milan milf militant
    mina mindfulness ministerial mir miraculous mirage mirror miss misses missionaries missouri mitsubishi mitt mixtape
    mlb mn modem modi mojo mom moms mon monastery monitor mont monumental moor morphine morse mortar moss motorists
    mould mouth mph ms msm mt municipality mustard mutant mutation mute mx myanmar mysteries nagging nairobi names nan
    nano naples narrator narrow narrower nat nation nausea nay nazi nazis ne needy negatives neglect nerd nest
    netherlands newton nexus ni nice nicest nickname nicotine niece nightly nightmare nights nighttime nil nine nintendo
    ninth nip nipples nm noble nod nominee noodle nor norm northwestern norwich notch nottingham nov nra nrl nsfw nudity
    numerical nursery nursing nutritional ny nyc nz oasis ob oblivion october odor officer officials ohio oils oklahoma
    olson om operators optical optics optimism ornamental ours outraged outskirts oversees owes pac painters palette
    pamela pamphlet panama pancakes panda panic panther parallels paranoia paranoid parasite pardon parks parkway
    parliamentary parry passenger passport passports pastoral patents patrol patronage pavilion payday payments payroll
    peabody pearl peat pebble peg pencil penthouse peoples perth pervert pests peterson pharmaceutical pharmaceuticals
    phd philippine phoned phosphate pickle piercing pigeons piggy pigs pike pill pillow pilots pin pint pinterest pisses
    piston pitt plainly plaintiffs pledged plum plumber plush podium poe poets poisoned poker polarized polished polymer
    poorly popcorn porch pores pork porous porter porto portuguese postcard pot potter powell powerhouse ppp
    practitioner prague praise pray preach predator predecessor premiership prescribed presidency presidential pretoria
    pretty price prima primal princess princesses principal privy professors profoundly prominence promise pronounced
    propose prosper protector protest protesting providers province psi psychopath punjab punk punt pupils puppy pussy
    puts quarantine quarry questioning quietly quirky ra racists radial radiant radiator radicals raft rag rage rahul
    raided rain rainforest raining rainy raj rampage randall ranger rap rats rays rebate rebellion recession recital red
    redskins reed reefs reelection reeves ref referendum referral refinery reflection reflections refund refunds refused
    refuses regulators reid reject relics reminds remix repay repayment reporters resurrection retard retire retires
    revolutions rex rice riddle righteousness riot riots rise risen rite rockies romania ros rotting rough rowe rss
    rubber ruby rugby ruled rumble rumored rumour rumours rupture rv sacks sad sahara sailor sake salesman saline
    salisbury sally salon salt salted salts salvation sanchez sands sandwich santos saturday saturdays savages saxon sbs
    scam scandal scanner scanning scare scared schizophrenia scotland scots scouts screamed screwing scrub seed seeds
    seeker seekers seizing semitism senegal sensor sep sept september serenity serie servant servants settlement
    settlers settles seventeen shakes shaming shanghai shares shear sheep shepard sherman shi shine shines shite shits
    shoe shoppers shores shoulder shouts shut shuts shy siberian sick sidewalks silence silent silently sims sincerely
    sinclair singapore sir sis sixteenth skinny skirt skull skye slain slams slander slap slapping slave slayer sleek
    sleeper sleeps sleepy sleeve slippery slipping slogan slogans sloppy slovakia slut sm smackdown smallest smartphone
    smh smiley smoking smug snack snail snakes soap sock socks soda soft sony soul soundtrack soup southwestern spacex
    spade spain spaniards sparkle spartan specializes spectral spectroscopy sperm spherical spices spies spikes spill
    spin spiral spirits splinter sponsor spotting springer sprinkle squeezing sta stabbed stadium stagnant stake
    stanford steaks steal steph steroid stitches stock stockholm stole stony stout strangers stressed strict strikers
    string stripe stump stun stung suarez subpoena suburb successor suicide sung supermarket supervisor supper sur
    surfer surpass suspicious sutton suzuki swallow sweetie sworn syllable sympathy syracuse syria tad tai tanya tapping
    tasty tax taxation taxis telecommunications telegraph temperament temptation tender tennessee tent tenth terrible
    terror thanksgiving thick thicker thickness thompson thoughts threatening tightened timber ting tits tj toast toll
    tomato tombs tones top tops tor torch tore tortured township trademark trademarks traitor transcription treacherous
    tree tremendous triangle triangular tribe trilogy trimmed trivia trojan trooper tropical truman trumps trusts
    tsunami tuck tuesdays tuning turk turkish turret turtle twisting twists twitter tx typhoon tyranny uber ucla ulster
    unattractive unbelievable unconditional undercover underworld undocumented unilateral unionist unjust unlawful
    unlocked uno unseen unto untold upsets upsetting upton usa usc usda uss utah utopia vale valentine van vandalism
    vanguard vanity vantage vegan vending vendors venetian venice ventura ver vibe vibes vibrating vibrations vicious
    victims victorious vikings village vine vines vip visions vitamin voice voiced vouchers vp wacky wake wall wallace
    wallets wanderers warden warns wash washes watering watershed watt weakest weather weddings weeds weep wei weighs
    welp weston wharf wheeler whistles who whom wife wikileaks wiley wine wines wing winger wingers wish wishes witches
    wolverine wolves woman wong woo worse worshipped worst wwe xiv yacht yah yang yay yeah yell yep yes yo yogurt yong
    yoo yu yugoslavia yummy yup yuri z zambia zealand zen zhang zombie
  "0.75": >-
    abe aberdeen abolition abuse abused abuses abusive accents accusations acne activists actor actress admiral akbar
    akron al ala alabama albany albuquerque alex alien allegation allen alumni amazon ambulance amc ames amir ana
    ancestry anders andreas ang angela angeles angry anita ankara annoyed anonymous anonymously ante antibiotics
    antibody antitrust anxious apartheid ape apollo applause arabic arch aristotle armenia arrogance arsenal arteries
    artery arthritis asphalt aspirin assassin astronaut athens atlantis atm auburn aurora auschwitz aussie austen
    australian austria authority autism avatar ave avenue avery avon axel backdrop bacon baghdad bahamas bail bale
    baltic bananas bang banker banks barcelona barge barking barkley barred barton bates bats beacon bear beards bears
    bedside bee bees beetle beetles belgian belgium belgrade beloved bender beneficiaries berkshire berry betray
    betrayed betting bidders billion bitch bite bitter bitterness blackberry blackpool bland blankets bleach bleed
    bleeding bless bloody blossoms blouse blush blvd bombay bong bonnet boo borrowers bottled bottles bournemouth bowler
    boyle brace branded braun brazil breast breastfeeding breeze brewery bridal brides briggs brighter brightness
    broccoli brown bruce bruised bruno brussels bryant bubba buenos bulgarian bull bulldogs bullies bullpen burns
    burrows butcher buzzer byrne cage calcium calcutta calif calorie cam cambridge canada canadian canary candle cannes
    canopy canterbury canton cape capita captain captains caravan carbs caribbean carmen carpenter cartel cas casa
    cassidy catfish cbc cbs ceilings celebrity celestial celtics centre ceramic cervical chalk chant charities charms
    chateau chatham cheapest cheeky cheerful cheltenham chen cherish chester chestnut cheyenne chicken chile chips
    chlorine chopper chow churchill cia cigars cincinnati citizen claire clap clapping clark claudia claws clay clayton
    clerks cleveland clippers clown clyde coastline coat coats cobra colin collar collier colonists colossal comb
    commissioner commodore communion compassion compel compton conceal concussion condemn conditional confederate
    congenital congo connecticut conservatism conservatives contestant contour contradiction cooper corinthians
    corporation corvette cotton council councillors courthouse cover cow coward cowards coworker coyote coyotes cracked
    crane cranes crater crazy creeping creepy crib crisp croatia croatian cruelty cruise crush crying crypto cuff
    cumberland cunningham cunts curtain cushion cutler czech czechoslovakia dads daisy damp dar dared darling darn dart
    darwin daughters dayton deceive deepest deer defendant del delhi dell delta democrat democrats dent dentists
    deputies deputy derbyshire descendant despair desperation dew diaz dick dicks dictatorship dirty disappoint
    discontent disguise disgusting disneyland disorder disrespect disrespectful distressed dividends divinity dizzy dna
    doctorate donaldson donate donuts dortmund douglas dozens dre dread dreadful drip dublin duffy dusk dust dutch dwarf
    dwayne dyed dyes economist ecuador edge edged edinburgh edmund eerie eli elle ellison embassy emblem enamel
    encrypted england engraving entertainer epa erie ernest espresso ethanol ethel eureka eve everett evicted eviction
    executive exeter fabulous face faint fairy famine fan fanny fans farce fascism favors fcc feather feeder fender feng
    ferdinand fertilizer fetal fide fierce fiesta fig fiji filipino filth fin finale finer fingers fingertips fir
    fishermen fitzgerald flags flee flickr floods flora florence florida flour fluorescent foley folly fond font fooled
    foot footwear forearm foreclosure forgive forgiveness fortunes foundry fox fracture fragrance frail franchise fray
    freak freaky french friday fright frightened frozen fucker fuckin fucks fulham fuller fulton fungi fungus furious
    fury gall gao gap garcia garrison gays geez genealogy geneva genus gerrard ghetto ghost gigantic giraffe glacier
    glance gland glass glasses glazed glee glimpse globe glove gm goddard goddess goggles golden goldfish good gop
    governed graffiti graft grammy grams grandchildren granddaughter grande grapes gras grasses grave graveyard
    greenland greenwich greenwood grieve grieving grill grilled grips grizzly grossly grows grudge gruesome gst guess
    guinea gupta guru hague hah hahaha halls halt handicapped handshake hangover hannibal hanover haram harlem harp
    harrington harrison harshly harvard hate hating haunt haunting hay headache headquartered headquarters heartbroken
    hearts heathrow heaviest hee heed heels heh helena helium hell hella hemisphere hen henderson herb hereditary
    hernandez hicks hideous him hinge hiv hmmm hodge holy hometown homicide homosexuals honda hood hopes horns
    horrendous horrified hospitals housewives howe huang hubby hug hugged hugs hum hume humiliated hump hungry husband
    hustle hyde hypocritical hysterical iceberg iced iceland illinois immigrant impeachment imperfect imperial inc
    incense incumbent initials ink innocence insane insanity inscriptions insomnia inspector insulted insured insurers
    interrogation interviewer intimidation investor investors ipa irs islanders isle istanbul italia italian italians
    itch jackass jackets jae jang jarvis javier jax je jealousy jeb jedi jen jennifer jennings jensen jessica jewellery
    jewelry jewels jj jockey joe johannesburg johnston joker judges jug jules jun jung junior justices kale kang kapoor
    kathleen kathryn kathy kaufman kenneth kensington kenya kerr kg kicker kidd kidneys kim kindle kingdom kirby kiwi
    klein knocking knocks kobe kolkata kong kristen kuwait lads lai lamar lance lao largest larson latin latino latte
    lauderdale lauren lawson lawsuit lcd leader leaflets leans leaves legislators legit lemonade lena lending lends lest
    liam liar libel liberal liberals libyan lick licking lil lim limbo lime limestone lincolnshire linen lion lions
    lithuania liver liverpool loan lockdown locks lodge loki lookin lottery louisville lowers lowest lows ludicrous luis
    lure lyon lyrics mace macedonia madras maga magistrates mai majestic makeup maldives male manager managerial
    managers mansfield manslaughter manufactures march mariners mars marvel marxist mascot mashed mask masked master
    mastermind mata mattress maverick mccain mcconnell mcgregor membranes memorial mend merchants messenger meth metro
    mexican mexicans mexico mgm miami michigan midtown miley milk miller million mine mines ming miniature minions
    miscarriage missionary mister misty mj ml moist moisture mona monkey monkeys monopoly monstrous montana morrow
    mortgages mosaic mosques mosul motherhood mothers motorola msnbc mtv muddy muffin muir mumbai munich mural murder
    murderers murders murphy murray mutiny myriad nails nas nasdaq nashville nassau naughty ndp nebraska neck necklace
    needles negativity negligence neighbor neighbors neighbours nemesis nepal nephew nephews neptune nerve nerves
    nervous ness ngo ngos nicaragua night nightmares nikon ninety nirvana nissan norris northern northwest notoriously
    november nsa nsw nun nurses nutrition nxt oats obamacare obese obscure obsession occult octopus oem offender ohhh
    olds omaha onion onions opera operator opium orchard ornament ortiz oscar oslo oswald ottoman outlaw outset outsider
    overdose owl owned ozone packers pains pajamas pakistani palestine pandora panthers papua paralyzed paramount
    parenthood parody pas pascal passions pastry patel patients patriot patrons patton payment payne peaches pediatric
    pedigree peel peeled pendant pennies perch perennial perfection perish perjury perpendicular persia pest pesticides
    petals petersburg petite pew phantom pharmacist pharmacy phi philippines philosophers photoshop picasso pickles pig
    pilgrim pilgrimage pimp pinch pinky pioneer piss pistons pitcher pity pixel plaid plain plentiful poison poland
    poles police polishing pops portland postage potomac pounds ppl pradesh praises praying precious prelude prem
    premier president presidents prices prism prisoner privately prof professor prohibition promoters pronunciation
    prophets proposes proprietor prosperous protesters proverbs provider psychiatry puerto pune purchaser purdue purity
    putin putnam puzzle quake queer qui quid racist radar radically raf rainbow rainfall rains ramen ramos rao rape
    raped rat rave rbi reaper rebel referees refugee refusal reggae registrar reigning repent republicans resemblance
    resin retailers revolver rhino rhodes rib ribs riches rico ring ripple rites rivals rivera riverside robbed robbins
    roc rocker rocky rogue rom ron ronaldo rooney rosen roth rotor rotten rouge rowan royale rpm rub rubbed rudy rug
    ruins ruler rupees rush rutgers sacred saga sakura sal salem sandals sarcasm saskatchewan satellite sawyer sayin
    scalp scandalous scares scholars scooter scotia scottish scrambled seal seals seize semen sen senate seniors
    sentencing serbia sergei sergio seventeenth sha shabby shades shading shake shaking shame shampoo sharma shield
    shore shoreline shove shrimp shrinking shrug shutter siblings sickening sidewalk signature signatures silhouette sin
    singers sire siren sister sixty skater skeptical skepticism skin skins slab slaves slim slippers slovenia sly smack
    smelly sms snake snatched sniff snyder sober sodium sofia solitude son southeastern soy spears spirit spoke sprint
    spur spy spying squeeze squid sri stab staffordshire stalin stalker stamped stares stars starve starved stash
    statues steele stevens stew stigma stockings stockton storm storms strawberry stylist subsidies successors sudan sue
    sued sullivan summons sunderland sunlight superficial superhero superiors superman superstar superstars supervisors
    supplier suppliers supporter supreme surgeries survivor sushi suspects suspend suspicion suspicions sussex swansea
    swarm sway sweat sweater sweaty sweden sweetheart sweets swell swiss switzerland swore symphony taco tacoma tacos
    tailor taipei takeover talkin tamil tanning tanzania tao tap taper taps tat tate taxes taxi taxpayers teaspoon
    teenager telecom telegram telephone telescope tempest temples tens tents terminator terrific terrified testified
    texas thames thc theyre thine thinker thinkin thou thousand throats thug thumbs thunder ticking tides tighten tile
    tilt tilted titanium toaster toddler tomas tomb ton tonic torrent towers trader trafford traitors transplant trio
    troll trolls trustees tuition tumor tumors tune twist twitch ultraviolet umpire unbelievably unborn uncanny
    unconstitutional unlucky upset uruguay vancouver vascular veg vera verdict vibration vicky victorian viking viktor
    vineyards vintage virginia virtue vocalist vodka vomit vomiting voyager wage waiter waitress wales wallet warsaw
    warwick washed washington watches waterloo wax weaver wedding weirdo welsh werewolf werner westbrook westminster
    whale whatsapp wheelchair whim whisky whisper whistle white whites whores widows wigan wiltshire wimbledon wind
    winery winged winnie wonderful wondering worship wrestler wrist wrists xavier xiii xvi yankee yeast yikes york
    yorker yorkshire youngest yum zipper zoe zoom
  "1.0": >-
    abby abdullah abu accuse accuses ace aces acrylic advises affluent afghan african africans airbus alcoholic ale
    algae allegations alleges allison alonso alvarez ambassador amelia amsterdam anarchist anarchy andersen anderson
    angelina anguish ann anne antagonist antarctic anthony antibodies antique antiques anton apes arabia arabs archer
    arkansas asbestos ash ashamed ashes ashley ashton assad assange asthma astronomers astronomical asylum atheism
    atheist atheists atkins atop attic auckland austin australia authorities autograph avant badass bahrain baird baker
    balcony baldwin banana bangladesh bangs bank bankers baptism barber barbie bark barnes barnett bartender bayern
    baylor beard beatrice becker belfast believers bells bennett benton berg bernard bet bey bidder biden bird
    birmingham bizarre blackburn blackmail blackwell blake blockbuster blood bmw boeing bolivia bon boomer boris boss
    bottle boulevard boycott brad bradford brady brands brass bribes brightly brighton brisbane brits brittle brody
    broncos brooklyn brooks brother browne brunette brunswick buchanan buck budapest bulldog bulls bully bumper bumps
    burglar burnett butch butter butterfly cactus cairo calf calmly cameron capital capitalist capitalists cara
    carbohydrates cardiff caretaker carlson carolina carson cary casino casinos cast cathedral catholicism celsius
    central cents cereal chants chapel chaplain chapman charitable charleston cheeks chef chelsea chevron chiefs chilean
    chili chin chip choi cholesterol christ cigar civic cleanse clemson cliffs climbers clinic clinicians clinton clive
    cloak clumsy coach cocky coco coffin cohen coke cola colleen colony colorado colt columbus comedians commandments
    commentators compass concord conditioner confession congressman connie conor conscience constable consul convergence
    convict convicts conway cops corbyn corn cornish cornwall corona coronary corruption cosmos costco cougar coughing
    councillor cousin cousins cowboys crappy cream creed cringe crippling crocodile crook crore crowley crumbling cruz
    cub cuba cucumber cult cunt cursed cutie dad dan dane danielle danish dante davidson debbie dec deceived decree deem
    defamation defendants deficiency delaware delicate della demons demonstrators denmark deny denying deposed derrick
    descendants detective dewey diabetic dialysis dickson diego dillon dino dip dipped dips dividend dj dodd dogma don
    donations doncaster dong donors donut drummer duke dundee dye dyke earthquakes eastwood eisenhower elders elf ellie
    embarrass emerald emery emma engraved ensign enslaved enzyme estonia ethan etsy eugene evans evelyn everest
    evergreen everybody evil evils eyebrows eyes eyesight fairfield fairies faith falsely famed fang farmers farrell
    fascist fascists fathers fatty faulkner faux favored fearful feathers federal fedex fernandez ferris feud filthy
    finely finest finger flagship flap fletcher flynn fog forehead foster foundation fractures france freakin freezer
    fridge friedrich fritz fuckers fungal galactic galaxies gamble gardener garland garlic garner garry gemma genesis
    genius gentlemen georgian gilded glasgow gloss glossy goat goats goodies goodness goose gore gospel gothic govern
    graphite gravy grayson grease greasy greats greek green greene greens greenville grimm groove grotesque grumpy
    guardian guardians guatemala guinness gujarat haha hal hall hallelujah hamburg hamilton handbag hannah hansen hara
    harden harding harley harris hassan hates hathaway hatred hawk hawkins hayden hayley hayward haze heartless heath
    heather heck heel helicopter heller henrik hepatitis herald heresy hermione herrera herring higgins hillside
    hinduism hindus hitchcock hitler hive holland homeowners homosexuality honduras hooded hooker hoping hopkins hopper
    horizon horrible horrors horton hospice hostage houghton housewife houston howell htc huawei hungary hunger
    huntington hurricane hush hussain hussein hypocrisy hyun ian iggy igor ike immoral indianapolis indigo infant ingram
    inmate innocent insect insulin insurer inverness ireland irish isaiah isis itchy jack jacks jacques jakarta jar jaws
    jelly jenny jessie jewel josephine joyous jupiter jurors juventus kangaroo kanye kara karl katrina kenyan kerala kfc
    khalid kidney killings knicks knuckles kun lac lace lady lagos lakers lana lancaster lantern larry las latina
    laurent lawless lawrence lea leaders leaf leafy lee leeds lemons lend lenny leonardo leukemia liars liberalism lid
    lighthouse lily lin lincoln liu lloyd lock logan london lopez lord louise lowry luca ludwig luiz lunatic lux
    luxembourg lymphoma lyric ma macau macbeth mad madam madness magnesium magnus maguire maharashtra maher maiden
    malaria malawi mali malibu malik malta mania manila manny mantle manu manuel manufacturer mao marco marrow marta
    martian marvin mas masters mat mats maya mayo mayoral mazda mckenzie meadow measles megan mellow melody memphis mich
    michele midnight midwife migraine milford millennials mills milo minnesota miracle miracles misfortune mississippi
    mist mitochondrial mla mob mockery mold mole mommy monterey monument moore moose morales morgan morocco mortal
    mosque mosquitoes motto mourinho mps mr mueller mug murderous muse muslim muslims mutations mystic nail naomi
    napoleon nasal natal nationwide needle negligent neighbour neon nero nervously nests netanyahu newark newborn
    newfoundland newport nhs nichols nicholson nicknamed nicolas nigeria nigerian nigga nigger nike nixon nonprofit nope
    norma north northampton norway norwegian nose notre nova nut nypd oak oakland obama obituary obscene oily oldest
    olsen ontario opaque orchid originals orion orlando orphan orphans osama ottawa otto ounce ounces outrageous
    outsiders oversized owens owners ownership owns pa painter pal palace pale palestinians pancreatic panorama pap
    paradise parisian parliament pasadena pax pbs peach pear pearce peas pedestal peek peep pelvic penelope pens pension
    pepe peppers perez perry persian philosopher phoenix photographer physician pier pineapple pinnacle piper piracy
    plague plymouth pneumonia poisonous pol pole policemen polish politicians porcelain possessed pound poverty
    powerless pratt prayed prayer prayers preached premiere prescott presenter presiding prestigious preston prick
    principals pronounce prophecy prosecutor prostate protestors psychiatrist psychic puppet purple purse pyramids
    quartet quartz queensland quentin rapist rapists raptors ravens reds referee refrigerator reich reilly reindeer
    rejects relatives reliance renal renault republican residue restless retailer rev revelation revelations revolt rey
    rhine ricardo rich ridge righteous rises robbery roland roma romanian roofs roses rossi rosy roy royalties rubio rum
    russ rutherford ruthless rwanda ryan ryder sac sacramento saliva salvador samoa sanctuary sanders sane santiago
    saturn savior scarf scientology scott scratch scriptures scumbag sears seattle secretary sect seller sellers
    seminary semitic sentinel serbian serpent shade shaken shakespeare shalt sharia sharif sharp shawn shea sheer shelby
    sheridan sheriff shes shining shire shitty showtime shrink shrugged siemens silk sinai sip sisters sitcom sixties
    skies skincare skinner skipper skulls skyline skype slapped slaughtered slew slightest slit smoker smokers snatch
    snowden snowy socialism sole solemn somalia sonny sons sophia sophie south southampton southeast southern sovereign
    sparkling spiders spinner spit spitting spokesperson sponge springfield stain stained stains stamp stamps stanton
    staples star starbucks starving staten statesman steak stein stellar stephens stephenson steven stoke stray stripper
    sudanese sugar sugars sunday sundays superintendent supernatural supporters surgeons surrey suspect sweeney sweeter
    sweetest sweetness sympathetic symptoms syndrome taboo taj talbot taliban tan tatum tau taxpayer tear tears teddy
    tehran tel tenders tesco testimony texans thieves thin thinner thirsty thirteenth thomson threaten throat thugs
    thyroid tibet tick ticks tide tiger tigers tightening tights tin tipped tipping titanic titans tobacco tongues
    topless tornado torres tower trey tribune tripoli tristan troy trump trustee tuberculosis tucker tulsa tumour tuna
    turkey turks twin twins twisted tyre tyson ugly united unreal upscale urinary urine usd vain valencia valerie vaughn
    vega vegas vegetarian vendor vengeance verge veto vhs vice vienna vigilant villains vineyard visionary vogue voucher
    vpn wager walkers walsh wanda washer watermelon watford wavelength wealthy webb webcam weirdest weiss wellington
    wells wembley wenger whiskey whispered whispers whore wicked widow wig wilder wilkinson winds windshield windsor
    wings wishing withhold witnesses wizards wonder woodward wool worcester wreath wright yates yellow yin ying yuan
    zach zara zelda zhou zinc zionist zodiac
  "1.25": >-
    abnormalities accused adolf adrian adultery ahmad aj alberta alec alejandro alexandra alexis alfred alfredo alice
    alison alma amanda amy anaheim andrea andy angrily ankle anna annie announcer ant antarctica anthem ants anybody
    anyone arches ariel armenian arrogant arthur artist aston atlanta augusta aunt australians autopsy babylon bailey
    bald baltimore bamboo barack barker barlow baroque barrett basil bastards bastion baton baxter bearded becky bedford
    beech beige beirut believer bell bella belle beneficiary benghazi berger beth bets beyonce bianca biblical birch
    birthplace blackhawks blaine blair blanket blasphemy blinded blindness blink bloc blues bob bonnie boogie boulder
    bowen bracelet brandon bray bret brewer brewers brick bride bridget bristol brook bruins bruises buckley buffalo
    burr busch bush businessman businessmen butler butterflies cadillac campbell canadians canberra candy canucks
    capitals capitol carl carlos carolyn carver cassie castro catherine cedar ceos chad chamberlain champagne chandler
    chanel charity charles cheddar cheek cher cherry chevrolet chicago chief chilli chimney chloe cinderella citadel
    clarke clarkson claude claw cloudy coca cocoa coconut colbert collins commentary conan confess congregation connolly
    conrad constance constantinople contradictions copenhagen cora coral cornerstone coroner corrupt cory costello
    covenant coventry crack cracker crackers cracks cradle craig crawford crest crispy cristiano cromwell crown crowned
    crowns crusaders crystal cuban cullen cummings curse dakota dallas daly damascus dame dana dani dare daredevil
    davies davis daytona debra decentralized declines dehydration deity deli demi demon demonic denim denise
    denomination dentist denver derek detectives detroit devil diabetes diagnosis diamond diamonds diana dildo dion dirk
    disdain disturbed dixon doctors doll dollar dome donation donor donovan dorset dove dow draper drought duchess duet
    dumpster dunham dyer eagle earl earthquake easton eddie eddy eden edison edith edwards edwin egypt elder elderly
    eldest eliza elon elves embargo emerson emmanuel emmy empire epilepsy erin ernst everyone eyebrow ezra facial farmer
    fed feds fern fever fiance fiat fingerprint finn fitz flea flint fodder fools forrest forster fortune founder
    founders francesco frankie freaks frenchman fringe fudge gala galaxy gallagher gangster garfield garrett gaza
    gentleman geoff georgetown georgia gerard ghana gibson gill gilmore gin glenn gloom gloomy glucose goa god godfather
    godfrey gods goldberg goodnight gordon gorilla gov gown grange granger grant grape gray gregg grey griffin grim
    grimes gritty groves growers gucci guineas gum gunman gus gutter halifax hamas hans harriet harry hartford hastings
    hateful haters havana hawks heaven heavens hebrew hector heirs henri herbert hes hewitt hilary hillary hilton hindu
    hodges homeless homer homophobia homophobic honorary hooper hospital hostages hugh humble hungarian hurley
    hurricanes hutchinson hypocrite idol imperative impoverished inventor ipswich iran irving isabel islam islamic
    islamist israel itv ivory jacksonville jan jasmine jason jay jealous jean jeanne jeez jefferson jenna jeopardy jess
    jesse jews jin jo joaquin jonas jones jong jonny jordan jr judge kaiser kardashian keller kelsey kemp kendrick
    kimberly kite knob kraft kremlin krishna kurt kyle kylie kyrie lacey lambert landlords latvia laura lavender
    lawmakers lays lecturer leicester lemon lenders lenin leon leone les lesions levin liberia lilly linda lipid lips
    lisa lmfao locke lockheed logo lola louisiana lsu lucia lynch madagascar madame madison magnum malt mamma man
    manitoba manning mans mansion maple margarita marin maroon marsh mart marty mash massachusetts mayer mcdonalds
    mclaughlin mecca medicaid medicare medina meg melon mer mercer merchant meridian merlin mick middleton midland
    mighty mill millennial millennium ministries ministry minneapolis modest moe monks monroe moody mormon morrison
    mortgage mosquito mother motherfucker mrs mums musk mustache nadal napoli narendra naruto nash natasha nationals
    neal necks ned neymar nfc niagara nickel nicki nicola nielsen niger nightingale nina nipple noah nobles noir nos
    noses notorious novak numb nurse oaks oblivious observatory odds olivier oman optic ordained orioles ornaments otter
    owen owner oz pagan paisley palaces palate palestinian pals pam paralysis parishes parsons patriots paycheck pea
    peasant pedophile penn pennsylvania penny pensions pep pepper perfume persecuted persecution peyton physicians
    pigeon pigment pilgrims pillars pirate pissed pittsburgh plaintiff plantations plaque plaster plato playboy poet
    politician polly ponder poor poorer porsche prescriptions prime promoter prosecutors prussia puck puff pyramid
    quebec quinn rags raleigh rand rangers ransom rappers rash rattle ray reagan reddish reformation refuse reggie ren
    rene renee rents republic reuters rhode rhys richer richmond ridley riff riley ripe rob roberts robes robinson roche
    rodgers rodriguez rome romero romney ronald roof rooftop roosevelt rose rosie royce rubin rufus russell sachs saddam
    sage salaries salary sandra sandstone sanskrit satanic scarlett schmidt schneider scorpion scout scratched
    scratching sculptor scum seahawks sean secular seizure seizures senator senators serum sesame sg shack shadow shah
    shaky shameful shameless shannon shareholder shareholders shark sharks sheffield sheppard sherwood shin shri shrine
    sid silva silver simpsons sinful singh sinister sioux sirens siri skinned slate slime smear smoky snp solicitor
    solicitors somali songwriter sonia sorrow sox spinach spokesman spurs squirrels stafford stamford starch stare
    staring stark steelers stefan stevenson steward stewart stoned stones sturgeon sun sunglasses sunni sunny sunshine
    surgeon susan suzanne swear swearing sweating swollen sydney synagogue synod syrian tainted tallest tampa tango
    tanner tara tasmania tattooed tendon terrace thief thorn thorne thrift thrones thumb tibetan timmy tina tinker tito
    tobago tofu tom tommy toni tories tottenham toyota travis treasurer treasury trillion trout tudor twilight uganda
    ukip umbrella uptown usher vance vase vein veins venom vermont veronica vic victoria vincent vinci virgin virgins
    voodoo vow vows wade wagner wakefield wal waltz ward warren watchers weeping weir welch wes westwood wheat
    whispering whitehall whitney wilde willard willis willow windy winston witness wrath yale yankees yosemite zeal
    zebra zimbabwe zion zurich
  "1.5": >-
    abbas abigail achilles adidas afro ahmed aires alan alba alexander algeria allah allan almighty almonds andre
    andrews angel angelo angels anglican ankles antoine antonio apostles arab argentina argentine aria arlington
    armstrong arnold aspen astros attorney attorneys audrey austrian bach barbara barley baroness barren bastard batman
    beak beatles beaumont beck benjamin bentley bernie bills biopsy bitterly black blackout blind bloomberg bodyguard
    boomers booth bordeaux boston bourbon bourgeois bran brand brat brett brink brit brittany brock brothers bryce
    buddha burgess burgundy burt burton byron byzantine cairns calvin camden camille caramel carlisle casey cecil cena
    cesar chargers charlie cheney chevy christian christianity christians clare claus cliff clifford clifton clint
    clover coleman colombo colonel comedian commentator complexion condemnation connor contempt convent corey cork
    coronation cosmopolitan countess crackdown crease crescent crooked crows crucified cubs cuomo cursing curtis cynthia
    cyrus dalton damon daniel daniels darius darker davey dee devils devout dexter diane dickinson dictator dime diocese
    disciple doctor dodgers dolly dominican dorothy drew dubai duff duncan dupont dustin eagles ebony ecclesiastical
    edmonton edward elaine ellis elm elsa emily eminem emirates emperor encryption enrique epstein erica erik ethiopia
    exodus eye eyed eyewitness fairfax falcons fallon father ferguson ferrari fingerprints fischer fisher fisherman
    flanders fleece fleming flores fool francisco franco francs frankenstein fraser freddy gabe gabrielle galloway
    gardner gareth gavin gaze geelong gemini geoffrey gerald giant gina giovanni glen glitter gloucester gluten goldman
    gomez goodman gotham governors grand grandparents granite graves greg griffith groom hale haley hallucinations
    hamlet hammond hampton hardy haynes hazel helen henry hercules hippie hobart holiness holt howard hulk humphrey hymn
    hypertension hyundai idols imam imprint incest inscription iranian israeli israelis ivy jacob jaime jake jamaica
    jamal james jamie janice jd jeffrey jenner jeremy jerome jew jewish jfk jill jimmy joey johnson jojo jose joshua
    joyce juan jubilee judah judaism judith julie julien juliet julio jumbo jury kate katherine katie katy kelly kendall
    kennedy kenny kevin killers knox kris kumar landlord lankan lash laurence lavish lawyer lawyers leah lebanon lebron
    ledger lender lent leo leonard lew lex lexington lexus lg liberty limp lip liv livingston logos lookout lotion lou
    louie louisa lowe lowell luc lump lush lydia lynn lyons mackay mackenzie mafia magistrate maize majesty mal malone
    mama manchester mango manly mantra mar marcel marianne marie marina mark marquis marriott martinez martini martyr
    marx maurice maynard mayors mcdonald mcgraw mcguire mckay mclaren mclean mcmahon mcqueen mead melanie melbourne
    melvin mercedes mercury mercy meyer meyers miguel mikey milwaukee mint mistress mitch monaco monk monsieur monte
    monty moran moroccan morris morton moth multitude nancy nanny nathaniel nbc negro neil neville newcastle newman nick
    nicky nico nicole nobility nolan nora nothin nuns nuts oatmeal oilers olga oliver olivia ollie omar orphanage
    orthodox owls pablo paddy paige palmer paris parish parker parrot paterson pats paw peasants peck peggy pence
    penguin penguins philadelphia philip pierce pines pink pirates pledges pm policeman pollen populist presbyterian
    prescription presided prophet providence pupil puppets qatar quincy rae rafael raja ralph ramirez randolph randy
    rapper raymond regal reign reyes rick ricky roach robber robert roberto rochester rockstar rodney rodrigo roger
    ronnie rooster rosemary rosenberg rowland rulers rye sabbath sabrina saints samantha samsung sanford santo sapphire
    sarah sasha saudi saunders savannah scars schwartz scot scotch scratches scripture sebastian sermon sermons seth
    shadows sham shane shaun shaw sheila sheldon shook sighs simone simpson sins sinus sky socialist soprano spence
    spider spike squire st statue stirling strauss striped stripes sublime sunrise suns sunset swan swelling sykes
    sylvia syrup tart tattoos taylor teller temple tenor tequila tesla testament testify theodore thirst thomas thor
    thornton throne tim timothy todd tony toronto tracey tracy trenton trevor trinidad tunisia turner twain tyrant
    tyrone ultrasound vader vampires vanessa veil velvet venus vernon verses vicar vile villain vince viola virgil
    voicemail von wally walmart wang warner wasp weber wil wilcox wilkins williams wilmington wink winnipeg woody
    wretched yemen yvonne zeppelin
  "1.75": >-
    abbot addison adelaide adler aidan albert alberto alexandria alicia allergic allergies allergy alvin ambrose angus
    apostle archie ari auntie aviv banter barbados barefoot barney barrister basel bauer beckett beckham beethoven
    benedict benson bert bethany bieber bishop blacks blanc blanche bolton booker bowman brendan brent brian britney
    brooke buckingham bucks burke caesar caleb calgary caracas cardinal cardinals carly caroline carter cashier
    caterpillar catholic catholics ceo chairman chancellor charlotte christie christina christopher cindy clair clergy
    cleric cobb cody cole colts comcast confessions courtney cristina crosby crow cyril dale danny dark darkest darkness
    dave dawn denis denny denton desmond devin disciples donald donna donnie downing dudley dusty dynasty earnest eaton
    egyptian eileen ellen emory ernie falcon fargo fay felicity fernando finch floyd forbes foreman frances francesca
    francois freeman frost gaga gail gandhi gary genie gil giles ginger glare godzilla goodwin governor griffiths gwen
    gypsy hank harper harvey hayes heir herman hezbollah hoffman hogan honey hughes hugo hymns ibn ibrahim illegitimate
    iris irwin isabelle ivan jackie jacqueline jamaican jasper jays jeff jerusalem jesus joanna jolie jon jonathan
    julian julius justin kane karen king kings knock lama lamb lashes leafs leigh leslie lester lindsay lindsey lionel
    liz liza lizzie lorenzo loretta lori lorraine lucas lucy lulu lyle macdonald madeleine mae mandela marc marcos
    marcus margot maria mario marion martin martyrs maryland masonry matte matthews maureen mayor md mel melissa
    merciful merrill methodist michel michelle mickey mike mikhail milky millionaire millionaires milton mimi ministers
    miranda mohamed molly momma monarchy montreal moonlight mozart mri mum murderer murdoch myers nana natalie nate
    nicholas nigel nile noel norman oath olives oprah orleans osborne otis ovation paolo pastors patty peacock peanut
    peanuts perkins phillip piers pillar pine pious plantation pledge poorest poppy priesthood protestant psalm psalms
    queen queens quran rabbi rachel rahman rams ramsey raphael raven ravi rector regina rihanna rita robb robbers robbie
    robertson rod rogers romans rudolph rue rupert ruth sam sami sammy samuel sandy sans santa sara satan saviour scar
    schultz sclerosis shady shelley shelly shelton shirley shiva sidney sikh singer sinners slater snoop socialists
    sparrow spencer spruce squirrel stanley stephanie stephen sterling steve stevie stone stoner sultan sutherland tammy
    tar tata tattoo ted teresa terry thatcher theological theology theresa toby trudeau turquoise tyler uae uncle
    vaughan verizon verse victor vigilante vijay violet vivian vladimir waldo walker walnut walters walton wasps watkins
    wayne wealthiest webber wendy whitman whoever wilhelm williamson wills willy wilson winchester wrinkles wyatt zeus
    zimmerman
  "2.0": >-
    abbott abdul abel abraham adams agnes almond amos andrew antony aubrey baba baptist baron bart bartlett bellamy
    betsy beverly bill billie billionaires bishops blinds bobby bohemian bowie braves brenda buffy cameraman cane carey
    carlton celery cheryl chris christine christy cinnamon clara clarence claudio clement constantine constellation
    daddy damian damien darren darryl daryl dawson deborah devon dickens dixie dominic dora doug dr dracula drake dwight
    eduardo egyptians eleanor elena elliot elliott episcopal eric ethiopian evan evangelical felipe felix fiona flyers
    fran frank franklin franz friedman garth george georges gerry giants gilbert glaze grandfather grandma grandmother
    grandpa gregory grove haiti haitian hancock hanson holden hubert isaac jackson jacobs jade jared jericho jim joan
    johan jorge joseph josh judd judy julia junta kingston koch kramer laurel laurie lebanese lennon levine lipstick
    lois lords louis luke maggie mahogany mandy mara margaret marley mccartney meek meredith mets minister minnie
    mohammed monica montgomery myrtle nadia nathan nobody nokia olive pacers palin palms papal pat patrick patron
    pauline paypal pelosi pepsi percy peters pharaoh phelps phil philippe philips phillips philly preacher prince
    princes ramsay rebecca regent reigns retina richards richardson richest ridges rollins romeo rory rosa ross royals
    royalty saint scarlet scooby seinfeld serena seymour sheen sherry sinner sloan stan starr sting stormy stranger
    sunflower sunscreen swans theo tobias tory trent turnbull vampire vargas venezuela venezuelan waller walt walter
    wesley zack
  "2.25": >-
    aaron adam amber archbishop avocado barry benny betty billy bono brandy bryan cain cathy dalai deacon dean doris
    dylan edna esther francis fred frederick gabriel gideon gloria gould grace granny harold hendrix hermes holly horace
    immaculate irene janet jeremiah jerry joanne johann john jonah judas keith kelley klaus leroy levi luther lutheran
    malcolm manson marilyn mary mascara michael michaels mitchell mohammad monarch nikki palm pastor patriarch patricia
    paul phillies phoebe pierre pope priests protestants ramon richard robin royal salman samson satin saul sheikh shia
    simmons stacey stern stuart surname townsend trinity uncles william zac
  "2.5": >-
    adele augustine augustus billionaire carol carrie chavez cornelius davenport david dennis elias elijah eliot
    elizabeth elvis glover graham joel johnny lucifer madonna marian martha mason matt matthew messiah miriam moses
    muhammad mummy nelson papa paula paulo pedro pete peter priest reese richie ritchie rockefeller roman simon solomon
    stacy stella underwood vatican willie
  "2.75": >-
    elton freddie johns merkel phyllis reverend sharon tiffany
  "3.0": >-
    bethlehem jude titus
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
