# A trainer in `training/` writes this file.
head:
  "-5.75": >-
    benefiting
  "-5.5": >-
    basics
  "-5.25": >-
    characteristics features findings visuals
  "-5.0": >-
    characterize detail functionality purposes significance specifics usefulness
  "-4.75": >-
    advantages benefits explicitly functioning importance perceptions physically practical specification useful
  "-4.5": >-
    analyses attributes benefit conceptual content depiction descriptions documented explanations generally inherently
    internally motivations properties results somewhat statements techniques traits
  "-4.25": >-
    abilities aspects assumptions behaviours beneficial characteristic conclusions design disadvantages displaying
    documentation facts fundamentals graphics intuition largely methods necessities portrayal practices preparedness
    principles proofs psychologically renders shortcomings understanding usage uses viewpoints
  "-4.0": >-
    about achievements advantage adversely aesthetics assertions behaviors characterization concepts creativity develops
    doctrines effectiveness effects examples experiences experiencing explanatory fundamentally immunity impressions
    information medically paragraphs portraying profiling proponents protection purpose research resources skills
    specifically strategies summaries tendencies thematic tips values weaknesses
  "-3.75": >-
    abstraction accomplishments achieves actions aesthetic annotated apparent being benefited bonuses clinically
    compatibility concept configurations considerations contents damaging decisions definitions describing designing
    display displayed enjoyment environments establishing evidenced explained fact feature formatting gameplay harming
    harms having impacts improving info interpretation knowledge mechanisms merits motivation notions often ostensibly
    passive physical physiological practically primarily pros protections quantities ramifications relevance remarks
    researched resource sections semantics settings showcasing showing significantly sometimes specifications specs
    spiritually statistically strengthens studies style styling surroundings targeting templates trait unexplained
    visually wiring
  "-3.5": >-
    achieving additions animations attacks basically behavior behaviour briefly changes components composition
    conditions constructions contrasting contrasts creating credibility damage declaring describe detailed determining
    diagrams differences disclosed disclosures displays distinctions drawings edits effective effectively emotionally
    encourages enhancing essentially explaining exploiting extensively feedback gained gains guidance guidelines
    highlighting illustrate illustrates implications improvements indicates indication informative initiating insights
    intended intentionally interactions interpretations intimacy justification knowing mainly modes motivate motivating
    motivational narrative narratives outcomes participates partly percentages perception performance performances
    perspectives persuasive pointers positively positives practise practising precisely preparing profiles profitability
    purely qualitative rarely reasoning reports reproduction researching revealing rewarding simply situations standards
    stating styles succeeding success suffers summarized summary surviving symbolism themes things trending upside use
    viability weakness
  "-3.25": >-
    accomplishment actual adaptations advertisements affect affects against always announcements appearances
    architectural artistic attraction backgrounds behavioral billboards blogging causing characterized circumstances
    clarification clauses commands compensation completely concerning conclusive contributes convenience creations
    criteria deaths deductions defeats defenses deficiencies defined depict describes descriptive designs developed
    development developments differently distinguishing documenting downside effected embodied emotions engaging
    evaluations everything excerpts experimenting exploits exposure externally factors failures faq fatalities
    fulfilling fully functions goals graphic habits harmful heavily hints hypothesis immersion immune imperfections
    important including inherent interactive intrinsic introductions introductory intuitive issues judgments kills kinda
    legitimacy lessons liabilities lore manuals methodology mistakes modeling mostly myths naturally negatives notably
    observations occasionally officially originality outright overview perceived personalities preparation principally
    problems procedures progresses promoting prompts proves queries realistically reasoned regularly relying reporting
    responses resulted reveals risks routinely routines satisfying scenes seeming seemingly selectively sentences
    setting showcased signaling significant sites skill spec speculate spoils stats stimuli stuff symbols symptoms
    systems tagging tags thriving tricks true typically unaffected usually viewpoint virtually ways websites
  "-3.0": >-
    absolutely activation actively admiration affecting analyzing appearance approaches arent articles aside aspect
    assessing attribute backward basic beginners beginnings beliefs bragging circuits clarify cognition commercially
    commitments competence competitiveness complexities compliments composing compositions compounds comprehensive
    concluding conclusion confidence configuration contrast convincing correctness critically css culturally dangerous
    dangers defensively defines degrading demonstrate dependence depicts description designed detailing develop
    developing diagnose diminishing disadvantage discovering disposition distinction dynamic effect efficacy efforts
    embedded enabled enables enabling encouraging engagements enhances enjoys entries epidemiology establishes execution
    exhausting exhaustive existential experience exploring exporting exposition facilitates familiarity fantasies faults
    figures fixes flawed flaws format formats gaining guides hardware healthy html illnesses illustrations images
    implemented improves indicating indications indicators indirectly influencing inserting instincts instruct
    instruction intending intent intention intentions interpersonal introduction isolation knowledgeable links listing
    listings logically maintaining meant mechanically memes metadata misinformation mode moderately modifications most
    motives moves negatively not opinion pages patterns penetration persists personalized physiology pics pictures
    placement popularity portrays positions preference preferences preparations presence presentation presentations
    presenting products proficiency profits progressing promotes protects proven publicity qualities questions real
    reality realization reasons recognition regarding rendering requirements resolving rewards routine rules
    satisfaction scenarios screenshots sentiments seo sexually shootings signalling signals signs similarities
    simplicity songs sources specialize specific speculation standpoint stated statement storytelling structured
    successes suffering supported supports supposed survival survived switching symptom targets teachings technologies
    theoretical thesis triggers tutorials usable using utilization utilizing validity value valued varies various
    verification vibes visual vitality wellbeing wholly widely
  "-2.75": >-
    accuracy achieve activity adaptation additional advantageous advertisement advertisers advertising advised advocated
    aimed alterations altering amounts animated appealing appearing applications architecture artificially ascertain
    attacking attitudes attribution averages banners beginner besides biases blender bodies bodily body boosted branding
    breaks broadly bugs builds calculations capabilities capability catches caused changing characterised circulating
    classification coding commonly complications compromises conceive concise conditioning conduct confusion connections
    consciously consideration consistently constructs contemplate contributions controls cosmetic criticisms culminating
    cures curriculum data daunting dealings decorating defences deficient defining delights demonstrates demonstration
    demonstrations depicting derived desirable detrimental dictates didnt diets diligence directions disclose disclosure
    diseases disobedience distracting distractions does doesnt doing dose doubts drastically earning earnings editing
    educational effort emotion emphasizes encourage enjoying entertainment envisioned equipped esteem every excludes
    excluding exert experienced explanation explicit exploitation exposes exposing expressions factual false feelings
    figuring financially flattering fleeing formal formative frequently generated gestures graphical hacks hardworking
    harm harmed headlines health helpful helps hence highlighted highlights histories how icing ideally ideologies
    imagery improve impulses incentive incentives include includes increasingly indicative ineffective infect influences
    informing innovations insight interacting internal interpreting involvement justifying killing layout like losses
    lucrative maintain mandates marketing meals meaningful mediated mentioning merely minus misuse modelling modifying
    mods moments mortality necessarily numbers observation occasions operational opinions opposing options ourselves
    outlined outputs outs overcoming paragraph passionately perks persistence personality playable playful populated
    portrayed positive possessions posting posts precautions predicting predictive predicts prepares presented prevents
    previews principle priorities pro prognosis programs progressed projecting projections properly property provides
    providing proving psychological purposely reactions readiness realism realistic realty reasonably regard registers
    relies remedies represents reproduce researchers respondents responding responsibilities reverse reversed revise
    risk roughly rulings safeguards safely saves scientifically selection selling semantic sensations sensed serious sex
    simplistic slightly speculative standardized starting startups stimulation straightforward strategically strength
    strengthen strengthening strengths strongly study submissions substantive sure survives suspicions sustained syntax
    tasks teasing technique technological terms tested texting textual themed theories theorists thinking thus times
    topics transmitted troublesome turnovers ultimately underestimated underlying unnecessary updates upgrades urging
    varied varying verbally verify versatility viable videos views visibility visualization voltage vulnerability
    wikipedia working worth
  "-2.5": >-
    ability abstract achievement addition adequately adjustments advanced advancing adversity advertise agendas allows
    analysis analyzed answering anticipation appreciation arising assertion assignments assumption attention awareness
    background backwards balances baseline bashing becoming beginning bloggers boasting boasts boosting bout build
    buildup buying capturing causes challenges changed chapters characters cheaper cheats circumstance claims closely
    clues codes coercion cognitive comfort comforts commitment commits committing communication comparatively compensate
    comprehension consequences constitutes contain contemplating contexts contradictions conversions cores correcting
    costly counts cpu creation cultivating cultural deception deceptive deciding decision definitive deliberately demise
    demonstrated determination determined devices died dies difference differing differs difficulties digestion
    discouraged discoveries discussions dissatisfaction dosage downfall downs dwelling dysfunction economies educate
    educating emotional emphasis emphasized enable engages enrichment entails entertain entertaining environment epitome
    evidence executions existence existent existing expectations exploration exposed expressed expressive facilitating
    failing featuring feeling fixing flourishing for formally formulas frameworks framing further gain generates
    geometry happiness healthier hides highlight historically hitting homework hugely icons illustration implementing
    implicit impress impression income incredibly indicate inspiration instructional instructions integrity
    intellectually intend interaction introduces introducing isnt issuance just keywords knowingly labels lacked
    launching learn learning legitimately lifestyles liking list lists live living magically mains maintenance
    manifested manner maps mechanism medicines memory mentality metrics might misleading modeled models modification
    morality morally morals more motive movements mystical necessary necessity normally noticeable noticeably noticing
    occasional occurring omitted ongoing operate operating operations opponents orbits otherwise outcome overall
    overhead partially paste patches pathological paying pays peptide perceive percent percentage perfectly personal
    perspective phenomena philosophical phrases plans pleasures plugs point portraits portray positivity potential
    potentially practice precaution predicted prediction prepare prepared proactive product production productive
    productivity profit profitable progress prominently promotions proof protecting proteins prove proved provide
    psychology publication publishing purported pursuing qualifies quantitative rant raping rationale reactive really
    receptive recipes recognizing recommending redundancy regarded reinforcement relied repercussions replying report
    representation representations reproduced requirement requiring resolve retaining retention returns revisit risking
    roles salaries schedules schemes seem sells sense sensitivity sentiment shots show showed shows sick sidelines
    socioeconomic software sold some source spatial specialization specially spoiler spoilers spontaneously spreading
    staged starters status statute strategy structure subjects submitting subtle successful suffered suggesting
    superiority support supporting sustaining systematically targeted tease technically technology temporal testing
    theme theoretically throughout topic totally tracing trades transcripts trends truths unrealistic utilized validated
    variety victories viruses visibly vulnerable warming wasnt weaken weakening welcomes wires without wording wordpress
    workouts writing writings
  "-2.25": >-
    abundance accidents acclaim according acknowledgement acquisition acted activated activities adapting adding
    additionally adherence advancement advances adverse aftermath again aggression aided aired almost ambition anecdotes
    appears approximately ask asserts assignment assumes astrology atrocities attempts authenticity automatic
    automatically avoidance bad baffled barely bargains barriers based behaving behavioural belief believing brief
    browsing buggy bulletin but buys calls celebrations certain cheating clarified clearer code colours comics
    communicating comparing compassion compelling compiler complementary completing conception concerns confidentiality
    conflicting cons considered constructing constructive consumption contacts containing contingency control cooling
    coordinates coping corresponding covert create creates criterion criticism critique cues culture customize days
    deals declared deduction defeating defense degrees demonstrating demos depends depicted described desires destroys
    details determine developers devised diagnostic diarrhea did didn dietary differed direction disappearing discounts
    discovery discredit discrepancy discriminate discusses disruption div do doses dramas dramatically drivers earned
    earns electing eliminates elsewhere emphasize emphasizing employment emulate enacted encouragement endings energetic
    engage enhanced enhancement enjoyable ensuing entities episodes equations errors essay essays essential essentials
    etc evaluation everyday evolving exactly example except exceptions exiting explains expressly extensions extras
    failure faulty feasibility feasible fertility fix fixed flaw flirting following follows footage forming forms
    forwards frequent frontline frying geographic getting greatness hardly heals heated helped helping highly history
    hits honesty however identities illness illustrated impact implementation impractical improved improvement incomes
    incomplete indicated induced infections inform informed inhibition initiation injuring inputs inspires installations
    instances intentional interact interesting interestingly interests interpret interpreted intriguing introduce
    investigative involving issue itself jokes judgment keeping killed kindness kinds known labeling lack lacking lacks
    learned legality liability lifestyle link lives logical losing loss lyrics made making manipulated manipulating
    manual markedly markers marketed markings marks maths mating meanings means measuring melodies metabolic method
    mindset misunderstanding modify moral moreover motions nearly needs negative noting nurture nutrients nutrition
    nutritional objectively objects observers obvious occasion occurrence occurs offenses offs onwards openness opting
    organizing orientation other outfits overcome overs page parts passing passion pathways pay persistent pertaining
    phenomenon photographic photos pieces pitching pixels planning plays pleasing pleasure points portions positioning
    possesses power powers practiced practicing practised predictions preface preferring premise prevailing preventing
    previously prioritize priority procedural producing professionalism programmes programming progression promising
    promote proposition prospective protect protein pulls puzzled quality question ranking reacting realising realities
    realizing receptor recordings refreshing relations relationships relatively relevant reliably reluctance rely
    rendered reproductive reputation requires res resolution resolutions respectively result resulting revealed reversal
    reversing revision rhetoric rule rumour running runs sacrifices safer safety satire say saying scientific scores
    scoring searches searching security seeing seems sell setback sexual shifts shooting shoots showcase sickness since
    sketches slight smiling sometime spawning special specified specify stability stages stat statistical statistics
    stimulating stocking stops stories storyline strengthened strikes striking studied stunts subs supervised
    supplementary surveys survive swapping systemic talents taught telling terminals tests text texts textures
    therapeutic thoroughly those throwing timing told topical toxicity tracking trademarks transactions triggering
    turnaround types ui unchanged unclear understand understands unification unintended unsafe upbringing update upfront
    upgrading urges useless vaccines valid varieties vectors virtues wages warmed warmth weakened what wiki winning work
    workings works worthwhile yes
  "-2.0": >-
    abusing acceptance accomplish accomplished aches achieved acknowledge acquiring activate acute addressed adds
    admittedly advice advocating affected alleviate allowing alot alteration although ambiguity ambiguous ambitions
    amusement analogue animation announced antibodies antibody anything applicable approach approaching are areas argues
    arises art article aspirations aspiring asserting assess assessed assessments attachments attempting attentive
    attire attitude attracted attracting audiences backing because beforehand began begin behaved bias births blaming
    blessings blocking blowing boosts borderline bots braking breaches breakdown breaking breathes breathing broader bug
    cables calculate calculated calculating campaigns cant casualties catching categories cause change character
    charisma charts check choosing circuit cite claiming clarity classify clause closures cms coded coefficient colors
    commercials comparison comparisons compatible compensated compilation complaining completion compliant compliment
    component computed computers conceived concentrating conclude conducted confronting confusing consoles constituents
    consumed consumers contained context contracts contradictory controlled controllers controlling conversion conveyed
    corresponds countered counting crafting crashes crashing created credits crises criticize criticizing cured
    currently daily damages dashing dates day debuted declaration decreased dedicate deeply defective defending
    degradation degraded deliberate demographics denotes depending deploying deprivation destructive detection
    determines dictate differ different dinners disable disappears disbelief disclaimer discomfort discussed distinguish
    disturbances docs doctrine dominance doomed drafting drawing driven dying dysfunctional each eating economic
    education elimination embodiment empowering empowerment encouraged endurance energies energy enjoyed esteemed
    ethical evaluated evasion events everytime evident exact examining exclusively exercises exercising exhibiting
    expensive experimentation expertise experts explain explored exported expose expresses extra extremely facilitated
    fake farther fascinated fascinating fatal favours feeding fertile fictional fixation flexibility flirt food
    forecasting found fps fronts fundamental furthermore gearing genders generosity genes geographically geography gifs
    given glaring graded grades grading gratification greetings guide headaches header hidden hiding homemade hooking
    hostilities ideas identifies illustrating imagining inaccurate incidence incidents inclusive incompatible
    inconsistent increased independently indirect individually inducing infectious infested influence influenced
    initially injections injure insecurities insertion insightful inspect intends interiors intermediate interventions
    intimate introduced invaluable investigating irregularities judgement killings labeled lasts latex layered layers
    levels lightly likely linking listed literally loading localization locally logic longevity loyalty lust manageable
    mandated manually many mapping marginalized margins matchmaking math mathematical mattered meds melts mentions meta
    metaphor milestones missing misunderstood mobility model money montage morale motif motion motivated much muscles
    myth namely narration natural negativity news no notable notes notices obligations of off offers official offline
    omission onset oppose opposes oriented originate outlining output outward paid parameters partial participating
    particular particularly passionate pathogens peculiar per performing performs periodically persuasion pic planned
    platforms playing plenty plots poems poetic pointless politically portion posed posture postwar powered precedence
    preceding predetermined predominantly pregnancies preliminary premises prep presumably prevalence prevention
    preventive privacy prob processes processing professionally programmed programmers projected projects promoters
    propaganda proposals protective protocols provisions proximity publicly publish purchase purchasing qualifications
    quantity questioning ranged ranges rapes ratings readable readily realised realizes receivers recognizes recommended
    recording reductions references reflective refresh regards rejecting releasing reliability remaining remark
    remembering render represented representing reps resilience resistant responds rested restrictions resumes retrieval
    returning revenue revenues reward rhythms rigging righteousness rigorous rituals roaming ruining rushes sales sanity
    satisfy saving scenery scheme science scored screens search seasoning securing seemed seldom selections selective
    selects sensing sensual sentence seriousness sexism sharing shorts should shown sideline signal signifies signings
    simple sincere singing skeptical skirts slows sneaking solely solutions spacing specials speculated spoil spots
    stance started starts starvation statistic steadily strangely stressing structures struggles studying styled
    subconscious subject succeed successfully sufficiently suitable superheroes supplemented suppressing suppression
    surveying susceptible switched symbolic system systematic tactics tagged teaches teased tells template theory though
    thoughtful threats thrive throws til titles totals touches training traveled treats trend tripping trolling troubles
    truly turns tutorial undermining understandable understatement uneasy unemployment unhealthy unique units unnatural
    unprotected updated urged utilize vaccination validation valuable valuation variability variables variants
    variations versions video violates vital voluntarily votes weak weaponry wear webpage website weight when whether
    willingness winners wins withdrawals writes ww yet
  "-1.75": >-
    abnormalities abs absence abundant accessories accordance accumulate accurately acknowledged acknowledges
    acknowledging action active actually additive addressing adequate adjusting admits ads adventurous advise affection
    affirmative afford aiming albeit all allegation ambient amends among amount analyse analysed announce announcement
    answers anticipate anymore apart appear application appropriately aroused artificial artwork asap aspiration
    asserted assessment associations assumed assurances attackers attract attracts authored automated availability
    averaged avoid avoiding avoids badly baking balance balancing banner bargaining barring basis became becomes before
    begins beings believed better billboard bio biological birth blogger blogs blooming blows blueprint bmi bondage
    bought break breeding briefing brightness brings broadcasts broken brutally buildings buy cache calculation calming
    calories can cannot canonical captures cardio cardiovascular cases casual cautious certainly certainty chapter chats
    chatter chooses chops chronological circulation cited cites citing claim classes climates clothing collusion
    colourful combat commandments commenting comments commercial commit commonplace communicate communicated compiling
    compliance complication complimentary concentrations concern concluded concludes confidently confronted consequence
    considerable considerably considers consistency console constantly constituent construed consuming contend
    contention continually contributed contributing contributor contributors controversies conveniently convention
    conventional converting convictions coordinate copyright correction corrections costumes cough count counted
    counters courses coverage creators curiosity currents danger daring dealing death declare decorate deeds deeper
    defends deficits definition degrade departures depend dependency designation designers desired desktop destroying
    detected deterioration developer developmental diagnosis diagram die diet differentiated digitally dignified direct
    directly disciplines discounted discussing discussion disease disgust disparity disputed distances distinctive
    distinctly distraction dives divisive dk done doubtful downloading dramatic draws dreaming dreamt driving drugs due
    durability durable duration during duties ease eat ecology economically economics edited efficiency elaborate
    elective electronics elements eligibility empathy empower enact encoding encountered end endeavors ended enrollment
    ensuring entirely eps escapes establish estimates ethics evaluating excitement excuses exercise exercised exhaustion
    exists exited expansions expectancy experimented experiments exploited explore export expressing extensive exterior
    external extraordinarily faces facilitate facing facto faculties fail fairly featured feel feels fewer fields fights
    figured finishing flavours flawless focuses forcing foreseeable forwarded fostering frames framework freezes from
    fulfill fumes generational genetically genetics genuinely geographical globally got greedy growth guaranteed gui
    gutted hallucinations handbook handling happened has hazards healing heating heats heavier heroic hide hinted hit
    hiv hooks humor hurting hypothetical identifiable if illusion illusions imagination imbalance immediate impartial
    impending imply importing improbable impulsive inability inclination inclusion incorporates increasing induce
    infection inflammation ingenious ingredients inhibitors injuries inscriptions instability installation installed
    installing instinct insulation integrated intelligence interfaces interviews intra intrigued intro intrusive
    investigates investigations invoked involves irrespective is issuing items javascript jobs journalistic js judged
    jumping kernel keyword kisses kissing knew know lasted lasting lately laughter launch launches learnt leaving less
    life limitations lines listens literal literary lived livelihood locations logging long look looks lose loses lots
    love loves lowering lyrical magic maintained makes malware mandatory manipulation marking matches maturity meaning
    measured measurements mechanics medications mention menus messages messing mileage millions misled missed missiles
    missions mocked modernization modules moods morphology moving multimedia mysterious names nature needing newcomers
    none normal notation nothing noticed notion numerous objections objectives obstacles occur offense offerings ones
    oneself only openings opportunities opposed opposite opposition optimism optimistic optimized organisms origins
    others outbreaks outlines overlooked override oversight overwhelmingly paintings paradigm participants participation
    passes penalties persisted pervasive pests phases philosophy photographs pl placing planners played players plight
    pls plugged plugin policies portfolios poses position powerful pragmatic praise praises praising precursor predict
    premiums present preservation preserving prevalent prevent previous priced pricing prior produces profile programmer
    project projection promises promotional prompt prose prospects protected protocol provided provision pseudo pulled
    pulling punches punching purchases pushing questionable questionnaire quotations radios raises ran raw reacts
    realized reason rebirth reboot rebuilding receptors recollection reduces refine reflects reforms regimes
    registration reinforce reinforcing relating relationship relaxation removed repeatedly repertoire repetition
    reported repression requests required researcher residency residing resilient resistance respective respond response
    responsibility restriction restructuring returned reveal reversible revised revisions rightly robust roi ruling
    rushing sacrificing safeguard said salary sarcastic says scenario screenshot scripted scripts searched section
    secure securely seeking segments selecting sensors sets settling setup severe severely severity sexuality shifting
    shitting sickening sightings signatures similarity similarly simulated simulations sincerity sing skin skipping
    slower smiles so socio sourced spaces spawned spiritual spread sql stacking stakeholders startup statutes steps
    stickers stimulus stopping streaks stressful stronger struck structural struggling submission substantially subtly
    succeeds suffice suggests suicides suing suites suppose supposedly suppressed surprises surprising surveillance
    survey survivors sustain switches tackles taking tangible technical tendency termination terminology test thankful
    that them theorem therefore these thinkers thrilling throw timers touching toxins traces traditions transformations
    transforming transitions transparency trapping traps treating trusting tryin tweets twice typed ubiquitous
    uncertainties underestimate understood undesirable unlike unofficial unreliable unused unusually upgrade upgraded
    users utterly vague validate ventilation vents verbal verified versatile versus very vibe view viewing violence
    virtual virtue virus visible visions vitro vocals waking walks warnings warrants way weapons wearing welcome
    widespread wonderfully words worked workload write wt yearly yummy
  "-1.5": >-
    abiding abortions absolute absorbing absorption absurd accounted accurate accusations accusing acts adaptive add
    adjustment admissions admitting adrenaline advertised affectionate afternoons aids alive allocated alternative
    alternatively alternatives amazing amd amenities analogy analytics analyze announces announcing anticipating
    apparently applying appreciated argued arguing arguments arms arrests assigning assists audience austerity
    authoritative automation avail avoided aware awhile backs bacterial bake bases batting beautifully beauty behind
    believes benchmarks beside biographical biography biology blames blessing blocks blog blown boldly bombings
    bothering boundaries brilliance browse built bundles busting calling capable capture care career carefully caring
    cartoons carving catch causal celebrating centred centuries certifications chart charters chatting checking
    chemicals circulated citizenship clearly clinical clothes clueless coaching cohesive collaborating collisions
    colonialism colorful columns combining comes comfortable comforting comic coming commanding committed compete
    competency competing competitive compiled complained completed complicated compose compromising computational
    condition conditioned confirmed confirming confused connectivity conquering conservation consistent conspicuous
    constant constructed construction consulted consume contains contemporaries continuation continuing contractual
    contrary conventions converted cool cooperation cords core corners corrected correctly cosmetics costs countries
    covered credible credit crimes critics crucial cultivate cultivation cultured cultures curious current custom cuts
    dat database databases dating deceive decency decided decidedly decreases default defeated defects defence defended
    defensive deficiency definitely degree deleting delight demands demographic deployment depressed depth derivatives
    derives desire despite detecting devastating difficulty digestive dignity diminish directional disapproval
    discipline disproportionately dissatisfied dissertation distrust disturbance dm dodging doin dominates dos doubting
    download downright downward dp drastic draw drills drops dubious dues dumps early earn easily ecological editorial
    efficiently eligible eliminating embraces embracing emergence employing encompassing enduring enemies engagement
    engineered enhance enjoy enroll enthusiastic environmental equilibrium equipment err errands ethic examined examines
    executed executives exemptions exist existed exits experimental expires exploit extended extracting extracts faced
    fails faithfully faked falling fancy far faster fats fearing feat feed fetched fighting finalized finding finished
    flipping flips flops focused foes forecasts formulation forthcoming forward freshly frontal full function games
    gaming generalized generating generation generators genetic genres genuine get gives giving governance governments
    grade gradually grammar graphs gratitude great greatly greed groundbreaking grounded growing guarantees guarding
    guilt guise gut habit habitats hacking hairstyle halted hampered happens happy hardships harmless headed
    heartbreaking heartbroken heartfelt hectares hectic heightened help higher historians historical holdings hormonal
    hormone hormones hours housing humour hurt hurts idea ideology idle ignored ii ill image imaging imitate impairment
    imperfect impetus implied imports inactive inadvertently incarnation incorporating increase increases indexes
    indispensable individuals infected inhibit initiated innovation insert inserted insiders insistence inspirational
    install instead instrumentation intake intercourse interest interfering intervening intestinal intolerance intrigue
    invariably invented inventing investigated investing investment involve irony irrelevant irreversible job jog joys
    jp judging jump jumped jumpers justify knows labor landscapes latter laughing launched leaps leases legalization
    legitimate lengths letting licences lighting likeness likes linked liquidity localized logs longer looked loosely
    loving lowly lows magical mailing main malicious management managing manifestation manifesto manners mapped markets
    masturbating materially materials mathematics meal mean measurement media medicinal mediocre melted meme mentally
    merchandise messaging meters mh migration mild mildly minutes miscellaneous moderation modified monitors mounts
    movement murdering mw mysteries mystery mythology narcotics nausea need neglect negotiating nesting networking new
    newly nominal nope noted novice now nutrient observed observing obtained odd on onboard orbital orbiting organs
    originated out outdated outing outline outlook overly owning pacing packages packs paperwork partnering partying
    passages pathology patriotism pattern payback pc pedestrians penetrating perfected perform perpetrators perseverance
    persist pertinent phased php physique picking pills pins pioneering pitches pizzas play playback playlist pleading
    poetry pointer pointing poisoning policy political politics poorly pornography positioned possess possibilities
    possibly posted praying preaching precise precision predecessors predicament predictable pres pretending pretends
    prevail prevented preview problem processor processors produced program prohibited prolonged prominent promotion
    proportions proprietary propulsion proudly provocative provoked psychologists publications punched pursue pushes
    putting query quite quote quoted quotes r rails rallies range ranging ranked rapists rating ratios reacted reaction
    readings reassuring receiving recently recognize recommendations recommends record recorded recreational reddit
    redesign reducing redundant referencing reflecting reflections register reinforced reiterated relatable relaxed
    relaxing release relocation remnants repairs repeated repetitive repost rescuing resentment reserved residences
    resolved retains retrospective return reuse revert rh ridicule risked roasting rocked rooting rot rotation routes
    rumors rx sale samples satirical satisfied save scans scares schizophrenia schooling score scrutiny seamless season
    secrets sees serving set several shaming shapes shutdown shutting sided signed sings site skins skipped sleeves
    slips slogans snacks snapshot socially societal song sophisticated spells spending spirituality spoiled
    stabilization stabilized stamina standings staying steals stepping stereotypes sterile sticking still stimulate
    stopped strange strategic strong struggled stumbling stunned sturdy submit subscriptions subsequently substances
    sudden suffer suggestion summed supplemental supplements supplies synopsis tables tabs tackling tag talent tastes
    teamwork tearing teaser temporary tensions territorial territories territory thankfully themselves then therapies
    thorough threads threw time tiring to torso total toward tracked traded traditionally trained transcript
    transferring transition transmitting trauma treat treated treatments trials trips truth turned turning turnover
    tweeting two typing unable undergoing undertook unlikely unmarried unstable upbeat updating urgency used utility
    vaccine variation veggies verbs vertical victims vigorous violating violations viral vision vocal volatile vomit
    voting vr walked warfare warm weaker weights weird welcomed wellness whats whatsoever whereas whereby will wisdom
    won wondering wore worrying wouldnt written wrongs wrote xml years yu
  "-1.25": >-
    abandoning abandonment absorbed acceleration accessibility accessing accident accountability accumulation aching act
    acting actors adapted addresses administered admitted advance advert advises advocates affiliation affinity
    afterwards ageing agenda aggressively agreements ai aims airing albums algorithms allocation allow already alternate
    am analog analogous anatomy angles angular anomalies anonymity anthropology antibiotics apex apologies apparel
    appetite applies approved arguably arrows artifacts as asking assassination assaulting assaults asset assets
    assistance assisted attain attractive augmented available averaging avg baby back bacteria balanced banned basal
    batter be beautiful begun below between biased bigger biochemistry bitcoins bitten blamed blasts blends blessed
    bloated bluff blush bombardment bombing bonding bonds borrowing brakes breakout breastfeeding breaths brilliantly
    broadcast broadcasting bruises budding budgets bullshit bumping buttons buyers calendars calorie cancers capacities
    captured careers careful cares case casually catalog category cautiously ceased centralized ceremonies charges
    cheated checklist cherished childbirth chilled chills choice choices chords chronic cinematic citations cities
    claimed climate clips coatings cohesion cold colder colour comfortably comin command commemoration commented
    communications comparative compared compassionate competitors complaints complete completes composed compounded
    comprehend computing conceal concentration confident confidential confinement confirmation conflicts connecting
    consciousness considering constitute construct contagious containment contaminated contentious continued contracted
    contracting contradiction controller controversy convenient conversations conversely converter convinced cooled
    coolest copying corrective correspondence correspondents costing could counseling course crash cravings creative
    creator criticized crops crossing crumble crushing customized cvs cycles damaged dated daytime dead deadlines dealt
    debated debts debuts decent decides decorations deductible def defeat defect deferred define deleted demand denote
    deployed depression despicable destruction detectors dev devastation deviation device devotion diagnosed diaries
    dimension dimensional dipping dips disagreement disagreements disappoint disasters disastrous disciplinary
    discourage discovers dislike dismissing disorders disproportionate disrespect distance distract distracted dividends
    document dollars dope doubles doubling down downed drama dre dreams dressed dresses drives dropping dynamics
    economical economists edges educators ego electrical electronically else emerged emergencies emerges encounters
    ending ends enriched enrolled entertained entirety entrepreneurial environmentally eq equality equity escape
    escaping especially espionage estimating evolutionary exaggeration exceedingly excess excessively exclude excluded
    executing exit expenditure experiment expert facade faking famously fashionable fasting fatally fatigue favour
    fetish figure files films finances finds fine firepower firing fitness fittings flares flashbacks flashed flashes
    flavored fled flipped floated floating flourish focus focusing fooling forbidden forces foremost forging formation
    formed formula formulated free friendship froze fruitful fucked fulfilled functional funding funds gaps
    gastrointestinal generate germs gesture good goodies goods google gotta grabbing grammatical greeting guided guiding
    guts handy happening happier happily heading headline heal heat hobbies holding hostility hot hotter hug hugging
    hugs hygiene hype hyped ic iconic icy ideals ideological ignores imitation implement implements implicated
    implication importantly impressed impressive impulse inadequate included incoming incompetence incremental indexed
    indifference inexperienced infancy inflammatory initial initiate injected innate insanely insecurity inspiring
    instructed insulated intact intense intensified intensity intensive interference inventions inverted investigate
    invisible inviting java journalism jumps justified karma kicks kindly kits knees labelled landed landings language
    laptops larger later laws leadership leading leaning learner learns legalized lengthy lethal licensing lifelong
    lifespan lights liked lineup linux literature load loads logged logos loneliness looking lucid magnitude mailed
    malfunction malice manages mandate maneuver manga manifest manufacture map margin marginal marital marked marrying
    masses mastered matching maternal matters mb meddling mediation medication medicine meltdown memoir mentioned
    metabolism metres microbial midterm miraculous mitigation mock modern molecules monetary monitoring months mood
    mortgages multiple murdered murders muscle music mutants mutation navigation neat nec needed neglected negligence
    negotiated negotiation negotiations neighborhoods networks neurological niche note notifications null numbered
    nutshell obesity object objected objective obligation observe obsolete obstruction obviously occupations occurred
    oddly offseason oh ok okay oncology openly operates oppression ops optimize option oracle orbit organism originally
    os ouch outgoing outreach over overload overtake overweight pain painful paint painting paints paired pairs papers
    paranoia paranoid parenting part participate patch patients payable pcs penetrate performed peril peripheral
    permanent permanently persona pesticides ph philosophers photograph photography phrase picks pictured pinpoint
    pitched planner playoffs pleas please pleases plus png poorer popular populations portrait ports pose possessing
    possible post pr praised precedent predominant preferably prefers prematurely preparatory prescribed presidents
    pretty prevailed primitive privileged privileges probably problematic productions professionals profound prohibits
    prominence promised promo promoted proposed prosecute prosecution provoke published publishes pull punishing
    purchased qualification qualified qualifier qualify qualifying quits racially raising ram rank rankings ranks rates
    rather re react realize reborn rebuild recalling receipts recognise recognized recommendation reconnaissance records
    recover recovering recruitment redeemed reduced referenced refrain refs regain regimen regions registering registry
    regression regulations regulators rein reinforcements related released reliable relieve relieved rem remarkable
    remarkably removing renting reply reserves residential respectfully responders restart restoring restraint
    restricting resume rethink retrospect revived rewarded rewrite rhetorical rhythmic rights rips risky rites robotic
    robotics rolling rooted rotated rumor rumours sabotage sacrificed sadness safe safest sarcasm saturation saved
    savings scarcity scars schedule scope scriptures seams seasonal seasons secrecy secured securities see seeds select
    selfies selves semitism sensible sensitive separating separation sequences sexy shaping shields shocked shocks shot
    shuts side sides simulator simultaneous situation size sizes sketch slopes slots smartphones smile smokes smoothly
    solos solves somehow something soothing sore sovereignty specializing speeches speed speeds spontaneous sporadic
    spraying stable staging standard starring start static stationary stereotype steroids stimulated stomach stood
    strains strapped strictly striving stunt sub subjective subsequent subtitles such suddenly sufficient suggest
    supervision supportive surfaces surprisingly surrounding symbol symmetry synthesis synthetic tackled tactic tasted
    taxable teach television temporarily tending texture than thanks therapy thereafter this thought thoughts thrill
    thrown timeline timetable tired title tools tossing towards trading tradition traffic transmissions transmitter
    travelled treatment tremendously tricked tried tripped trivial troubling truthful try turn twists type typical
    uncomfortable undermined undertake undertaken undertaking underwear undoubtedly unethical unexpected unhappy unified
    uniquely unity unless unpopular unrelated unsettling unsolved uplifting upon upsets upwards v vector vertically
    vigilant violent violently vitamins vivo volatility voters vs wage walking wallpaper wandering warmer weakest
    weekends weekly welcoming were wet whenever wholesome winner withdrawing withholding within wonder wondered workout
    worried worshipped would writers yields yup zero zoning
  "-1.0": >-
    able abroad absent abuses academics accepting acclaimed accompanying accounts accumulated accusation acids acquired
    acquires acquisitions adapt added addictive adhesive adjacent administrations admiring admit adventures advertiser
    advising affairs afflicted afterward agility ago agreeing ahead aiding album alienated alignment alongside altered
    alternating altogether amounted amusing and android anger annual annually antics appeal appeared applied appreciates
    approval approves apps argument around arresting arrivals artists artworks assert assist assisting association
    assorted assume assuming assurance assured atleast attack attacked attempt attributed audio aura authors auto
    autonomous awfully backup bait ballots bargain barrier base batteries beards beauties become behave believe
    belonging benchmark beware billions binds bites biting bits blank blending bless blew blindly block blockchain bolts
    bonus boobs book boredom born brackets breasts breathe breathtaking briefs brighter bs buff bundled burdens busted
    bye bypass came cameras camouflage campaigning cancelling capacity capitalism carbs cardiac cards cared casing
    catering caution celebrate centrally certification chances charge charging chassis cheat checked chem chemistry
    chilling choose chopping choreography chose citation classed classic cleansing cleanup clear cleavage clicks closure
    clue cocks coils coincided coincidence colonization color colored coloring combination combinations combo
    commemorate commissioning communities compare compares compile complains compromise compulsory computer concede
    conditioner conducting confirm confirms congratulate conjecture connection conscious consecutive consensus
    consequently consider consist consisting consists conspiracy constituted constraints consumer contacting
    contamination continual continue continues continuity contract contradict contribute controversial conversation
    converts cooking cooperating coordinating coordination copied corpses corrupted couldnt counselling coupons crafted
    crashed crazy creatures credentials creeps cries critical crossed cruising cry crying cum cure curls curves cutting
    cynical date deadly debate decades decay deceived decentralized declining decor decorative decreasing dedicated deep
    defend definite degenerate dehydration delete delusion denies depreciation depressing derivative destroyed detect
    deterrent differential differentiate differentiation dimensions dis disabled disagree disappear disappearance
    disappeared discontent discount discourse disks disposed disrupted disruptive distinct distinguished distress divert
    dna doctoral documents domains dominate doubled doubt drafts dragging drawn dressing dropped drove dry dual dumping
    dwellings eager earlier easier eats elections electricity electrons elegant elevated eliminate eliminated emailed
    emitted employ emptiness empty encoded endured enforced engineering ensures entering enthusiasm entrances entrants
    epidemic equal erotic established etiquette even evenings event eventually everywhere evils exaggerated examination
    exceeding exceptional exceptionally excerpt exchanging excited exclusion exhibited expanded expanding expected
    expenses expired exporters exports expression exquisite extending fabricated fading faint fairness falsely farming
    fat fault favorable federally fell fiction fiercely filters final financing fingertips finish firstly fists fits
    fitting flashing flavour flies flooring flow flowering flown flows flung follow foreign foreigners forgetting forgot
    fortunately fought foundations four fractions fragments freeing frustrating frustration gamers garnered gases gave
    gdp gear genome geometric gettin gif gifts glance glitch global glowing goin gonna gorgeous gotcha governmental
    graceful granted gross grossly guarantee guilty guys hack hackers had hairs handles hands handwriting harmony
    harvested harvesting hating hdmi healed heart hearts heavy helpless highs hindsight hitter hobby holistic homepage
    honoring hopefully hopping horizontally horribly horsepower hosted hour hrs humorous hundreds hurtful hymns
    hypocritical ideal identity idk ignoring imagine immoral improperly inches incidentally incredible indoors indulge
    inevitable inflicted influential infrastructure infusion ingredient inhabit inheritance injury innings innovative
    input inquiries insignificant inspire inspired insure intellect intensely interchangeable interested internationally
    interrogation intervals interviewing invalid investors invoke ions ipo irresponsible isolated iv jerks jk joked
    keynote kicking kill kneeling landing landmarks languages last lastly lawsuits laying leads leaned leap lectures
    legal legally legislation legs length liable lifting lighten limitation line linguistic linguistics lining listener
    listening loaded locality locating lookin loved low lying macro mainstream maintains majors make mana marker
    marriage mastery matched matchup meaningless measurable measures mechanic medical meditation meetings memorable
    memories meter metric migrate migrated miles mindful misconduct miserable misplaced mistake mistaken mitigate mixing
    moaning mobilization mocking modulation moisture molecular molecule monitored mounting move mph multiplayer multiply
    muscular musically mutations nationalism neatly neural neuroscience neutral neutrality never newer nodes noteworthy
    novelty objection observer obtain obtaining occupancy occupants occupational offences offset ominous once online
    opening operated operation oppressed optional oral organize organized origin originating outfit outlets outside
    outspoken overhaul overlap overlapping oxidation packaging pair pants particles partner partners paths pathway
    payments payout pd peace peacefully penned perfection performers perjury permission persons pharmaceuticals physics
    picked piece piling pissing pixel pk places plagued plan planting plated platform plausible pleasantly plug pointed
    poised poisoned poking policing polling posing possession possibility postcards posters postpone pounding pp
    practitioners prayer prayers preceded precipitation predators predatory preferred premiered prescribe prescriptions
    presently presents preserves pressing pressured presume presumed pretend prettier price priceless primaries primer
    principals printed probable procedure proceeding proclaimed profession proficient programme prohibiting
    proliferation prompting prop propagation proportion proposes props prosecuted prosperity prudent pulse pulses
    punishment pupils push pushed puzzles pv quicker quitting quoting racism radiant radiation raise rampant rare rarity
    rated rational reached reaching read reading ready rear recall receive received reckoning recognised recommend
    reconsider recovery recreate recruiting reduction reference refers refining reform reg regeneration registered
    regret regrets relate relation releases remembers reminders reminding remotely removes repair repairing repayment
    repeating replaces replacing replication reportedly reputable resided residence residual resisting resonance respect
    responsive rest resting restore restored resumed retreated retrieved reviews revive rhythm rid rides ridiculously
    ripping ritual robots role rolled rolls roster rotating rugged sacrifice sadly sampling sanction sang saturated
    scaling scanning scheduling scorer screen screening screws scrolling secondary secretly seen selected self sends
    sensation sensational senseless sensor sent sentimental separately sequencing seriously serum sessions shading
    sharply shifted shines shipped shirts shock shocking shooters short sideways sign signature signing sim simulate
    simulation sin singles sins situ skepticism skilled slides slowly smaller snapping sociology soon sound sparked
    specialised specialists spotted spouses sprayed spying squats stabilize stacks stagnant stakes stalk standalone
    standout starving std steady step stigma stint stress stresses stricken strict stride strips studs subscribe
    subscribers subsidized substituted succeeded successive sucking sued suits summon sums superb supplying surround
    suspected suspicion sustainability sustainable swapped swinging switch swung sync takes tale talked task taste taxed
    teaming televised temper temperatures tentative term terminal terrifying testosterone textbook textbooks thanking
    theological theology thereby thereof thermal theyre thighs thing tho thousands threatening tiles today tolerance
    tone topped topping tops totaling touchdowns touched toxic traced tracker trade trademark traditional tragedy tragic
    trailing trajectory transient translation translations traumatic traveling travelling treaties trip triumphant
    trouble troubled trying turnout unanswered unconscious unconventional undergone underrated unexpectedly unfairly
    unfinished unnoticed unpredictable unrest until untreated unusual up user usual utilities vacations vaccinated
    variant vegetation vehicles velocity verses version via vibrant vibrations vigorously violate vis visits voices
    vomiting waist wait wanting war warranted was washes waterproof watts wealth web wh while whistles whole why wider
    width wielding wingers wired wisely woes wonderful worn worries worry wp ws yards year yep
  "-0.75": >-
    abandon abide above acceptable accession accommodate accommodations accountable accounting accustomed ad adjoining
    adjusted admirable admired adopting adoption adorned adulthood advisors advocacy af aforementioned aggravated agile
    agreement agriculture ah alarming alarms alerts algebra align allegedly alleging also alter amazingly ambitious
    amendments amino amongst ample analysts analytical annals annoyance annuity answered antennas anti antibiotic
    anticipated anytime appalling apply appreciate approached arbitrary argue arise arrangement arrangements articulated
    ascending asked asks assign assigned ate athletes atoms attempted attractions attributable authentic authentication
    automobiles autonomy average awarded awarding awards b babies backed bans bash bathing battles battling bedding
    bedrooms been behold beyond biking binding bitcoin bitterness blasted bleak blm bloodshed blow boast bombs bookings
    books boot braces brains brake branded bras breath bribery brightly brilliant brows building bullets bundle burned
    buyer by calculus calendar calibration campaigned cancer capitalize caption carries carrying cash catalyst
    catastrophic catchy categorized cavities cc celebrated censorship ceos certificates certified chained challenging
    changer charged chat cheaply checks cheeks cheering chemical circa circling civilisation class clicked clients cm
    coating collaboration collaborative collapsing collateral collected collecting coma comfy commanded commenced
    commentary commissions committees commuting companions complex complexes comply compound computation con concealed
    conceded concerned concerted concessions condemnation condoms conductors cones confessed conjunction connects
    conserve consisted consult consultations contact contingent contribution convert cooked cooler correspond corrosion
    corruption counterparts couple couples covers cramps crates crave craving credited cried crime crop cs cultivated
    curled cv cycling dances dang dangling dashed deal debt decide decimal declares decline decoration decrease
    dedication deem delicious delightful demo denial depended dependent depleted deploy deposition depressive derive
    deserved designate desks desserts df dicks dictated difficult digging digital digits digs dilemma diplomacy directs
    disagreed discard discover discriminatory discuss disguise dishes dishonest dispute disqualified dissent distorted
    disturbing dive divides dividing divisional diy documentaries documentary dominant double downhill downloaded drag
    dreaded dream dudes eaten ecommerce economy ecosystem ecosystems edible edit editions efficient eg eggs elegance
    embarrassing embraced embryos emerging employed enclosed encyclopedia endemic enforcement enough entered enthusiast
    entity entry equation estimated evaluate evenly eventual evolution evolved examinations examine excellency excellent
    exception exchanged exchanges exciting exhausted exhibit exhibitions expand expands expansion expects expenditures
    expiration expire extend extends extension extent extradition extremes fab fabrication face fade faded fades failed
    fall fantastic fantasy fascination fashion fast favor favored favoured fears fees fella felt fermentation few find
    fit five flavors flew floats flourished fly flying folklore foods fooled footprint forecast forensic forgets form
    formations forth fortunes forums founding fragment fraud freaking freezing fried frustrated fulfillment fullest fun
    game gamer garments generations genocide genre gets gloves goes going goodbye gotten gpa gradual graduated granting
    grew grievances gripping ground guns habitat hair haired half hallmark hanging hangs happen happiest harassing have
    headlights healthcare hedges height hesitation hierarchy hijacked historic holds honest hopes hoping horizons
    horizontal horrifying hosting hourly households houses hovering hubs humility hunger hungry hunting hydrated
    hypertension hysteria ids ignorance ignore iii illuminate imaginative imagined immortality impacted imperialism
    implying import imported imposed inch incorrect indicator indoor induction inevitably inhabitants inhabited inherit
    inherited inhibitor inject injection inquiry insects insecure insider insisting insists instance instituted intel
    intercepted interception interface interfere interior interrupt interruption interview intimidating into invading
    invent inverse investigation investments inward iphones ironic irritation item jacket jealousy jogging joins jointly
    joints joke jurisdictions keep keeps keys kilometers kilometres label laps laugh laughs launcher layer leaders leaks
    leans learners leasing least leftovers leggings legit liberties licenses lied lies lifetime limbs linear listeners
    literacy litigation lively localities lockdown looming loops loot lower lowered lowers luckily m makeover makers
    manipulate manpower manufactured manufacturing marketers marriages massively masturbation material maybe meanwhile
    measles melt melting mental merit message met metre mg militants minded mindfulness minimal minimalist minimizing
    minimum miracles mischief momentum monologue month monthly munitions murderers mutually mv mythical naive naked
    narrated narrowly needless negligible negotiate newcomer nice nicer nights nipples nonetheless nonsense norms
    nostalgia notice novels november nowadays nucleus nudity occupation ocd offensive offered officials ons oops
    opportunity ordering organising organizational outdoor outstanding outta overlooking overrated overt oxide packaged
    packets painted pairing parallels parasites parry participated passed pathetic peaked peers penalty pending periodic
    periods periphery permitted permitting personnel persuade philanthropy phoned phones physicians pisses pivotal
    plants pleaded pledged plotted plotting pneumonia polls pollutants popped porn portfolio poverty pre preferable
    pregnancy premium presenters preserve press prettiest prices pricey printing pristine prizes probes proceed proceeds
    produce producers progressively prone proper proportional proposal protector proton proud psychiatric punctuation
    punished punishments purification pursuits q quasi que quick quickly quotation radar rate rb rea readers reads
    realise reassure rebounds recalls recap receives recent recharge recipients recourse recreation recurring redeem
    reduce refer referring reflect reflection reflex refusing regardless regulated regulates regulating regulation
    reimbursement rejected relates relative relay relief religion relocate remorse remove rendition renowned repaired
    repeats replay replicate replies request requesting reside resist respecting respects respiratory restrict
    restrictive retail retaliation revered reviewed reviewers reviewing revolves riding rising rj roads roasted rom
    romance romantic rotate rounding rounds routing routledge rows rp ruined ruled run sacks sad sample satisfactory
    scaled scales scan scanned scary scattered scholarly scientists scratches screams screwed screwing sealing secondly
    seconds selfie semi seminars sending senses sensory separated sequential servers services session settlements
    settles sexes sexist sh shared shift shiny shits shoot sight simultaneously sized skies skiing slammed slated slices
    slipped sloppy slow slowing smart snaps solving sorry spam spanning specialties spinning spirits spite splitting
    spoken sponsored spreadsheet stab standing stared starter starve states statutory stayed stays stealing stealth
    stereo sticker storage stored storing story strands straps streets stretching strike stripped strive stumble stun
    stunning subjected subscribed substance substantial substitutes substitution substrate sucks sue suited superficial
    supervisory supplement supplied supply suppress surely surpassed surprised surrogate surrounds surveyed suspense
    swap sweat sweating swim swipe sympathetic sympathy syndrome tack talented tales talking talks taped tapes tasting
    tasty teaching tell tended tension termed terribly terrorists texted thank thankyou theatrical theft they thicker
    thickness thin think thinner threatened threatens three thrilled throats through ties tighter till titled tokens
    tones tortured touch tough toughness tours toys tracks tragedies trans transaction transfer transferred transfers
    transformed transforms transports travels tries trigger triggered trumps trust trustworthy tummy tunes twisting ty
    tying uh um unavailable uncertain uncommon uncover undermine underwent unequal unfamiliar unfortunately uniforms
    unit universally unix unlock unnecessarily unsure untouched untrue uphold upright upsetting upward urgent urgently
    url username valves vastly vegetables ventured verse victory vid viewed viewer viewers violation vista volunteered
    wakes wants warned warning warranty wars wasting watching watered wearable wears week weeks well whack wherein
    whilst whining wickets willingly win windows winged winter winters witchcraft with withdrawal withdrawn withheld
    withstand witnessing wonders worship writ wtf yeah yee yells yourselves yrs zones
  "-0.5": >-
    abdominal abduction abnormal aboard abortion absorb academic accepted accepts accessed accessible accordingly ache
    acne acquaintances activism adamant adapter adhere adjourned adopt advisory advocate afar affiliates afforded
    aggressive aging airspace alarmed alerted allergies allocate allowances allowed alright altitude amazed ambush
    analyst ancestral anesthesia angered angle angry another ante anterior apologise appeals applicants approx apr
    archaeological arithmetic arose arranged arranging arrogance arthritis arts assembling asses associated astounding
    athletic atmospheric attachment attacker attending audits authorize autobiography awakened award awesome bailed
    ballistic banging banning bare battery bc bdsm beat beaten beating believable belly belongings beta betrayal big
    bilateral biodiversity biotechnology bipolar birthdays bit bizarre blackmail blah blame blatant boarding bogus
    bombed bonded booklet boon bothered bracelets bracket brag brain bread bribes bringing broke brokerage brought
    browser btw budget bulbs bumped burn burning bursting bursts business butts c calculator call called caller campaign
    cams candidacy capsules cars cartridges catalogue cd cds ceasefire celebrates celebration censored centered centers
    centric ceramics ceremonial challenged championships chance channels charismatic chasing cheap chloride chocolates
    chores classrooms clean cleaners click climbs clinging clocks close closer clutch coached coincide collaborated
    collect collection collision coloured com combine combined come comeback commence commended comment comp companies
    competed competition competitor complement complexity compromised compute concurrent conducts conflict confront
    congratulations consent contemporary contenders contested continents continuously contra convey correct coughing
    counterpart coup coupled coupling coveted cr craft crafts cramped craze criminals crosses crossings cruelty
    cryptocurrency crystals cubes cumulative curated curly cursed customary cutters cybersecurity cycle dab dance danced
    dancers dangerously das dearly debating debut decks declines decorated deficit delaying demanding democracy
    dentistry denying departing departure descend descending deserve deserving desperation detector deter deteriorated
    detox diabetes dialog digest digit diluted diminished dinner diplomatic directed directive disciplined
    discrimination discs disdain disliked dispatch displacement disrespectful distributions diversified diving doe
    domain domestic dominating domination dopamine doping dormant downloads downstream dr driver drug ds duly dump dunno
    duplicate dwell dyes easiest easy echoes eclectic economist ecstatic editor editors educated educator elbows
    electrodes electronic element elevation em embarrassed embrace emissions employees employs encounter encrypted
    endorse endorsement engines enlightenment enormously ensure ensured enterprises enters enthusiasts entitled
    entitlement envelopes equivalent erratic error escaped ever evidently ex excel exemption exp expecting expense
    exploding explores explosions explosives extraordinary extremists factor fair fam famine farewell farmland fastest
    favourable fear fearful fellas females fiasco fidelity fight filming filtered filtering finally financed
    fingerprints finishes firmly fisheries flagged flank flashback flatter flee fleeting flesh fling float flushed
    followed font footprints forcibly fore forex fourth fragile fragmented fraudulent freestyle freeze frequencies
    frequency fridays friendships frightening fruits fs fucking fucks fuels funded furnishings futuristic fx gadgets
    gambling gardening gastric gatherings geared gentle gently ghosts ghz gigs git glands globalization glow go goal god
    gone gossip governing gps graduating graffiti gravity greater greeks greet greeted grenades grouping groups grow
    guarded hail hailed handsome harass hard hardcore harder hardship harvest hassle hate hatred havent hazardous hc
    headphones heads headset hearted hearty helmets hepatitis hereditary hesitant hid hinder hire hires hiring historian
    hoax holes honors honoured hooked hope hoped hopeful hostile hosts household ht hud hugged humans humidity hurry
    hybrid hz identified ignition illumination imaginary immensely immersed implants implies imposing improper
    improvised inaccessible inappropriate incidental inclined inconvenience incorrectly indifferent inequality inferior
    influenza infringement injured injustice insane insensitive inside insisted inspection inspections instant
    institutions integrating intelligent intercept intermittent intersections interviewed intimidate intimidated
    intimidation intoxicated invention inventory invest investigators invincible invitations invite involved ion ip irl
    isolate its jarvis joining joking journals joy joyful juices junk kicked killer kind kinetic kiss kissed km knocked
    laboratories laid lands lapse latest lawful lazy lcd ld lecture leftists leftover legendary legends level license
    licking lie likelihood limits lineage linger lingering local locate location locking log longitudinal lot lovely
    lover lt lunches machines makeup manage managed managerial manufactures manuscripts market martyrs masks match
    maximum mc med medicare meh mesh messed messy meteorological midday mind mining misguided misses mix mixes mixture
    mm mobile mockery modem moist moment mornings motherhood mounted moved movies multinational multiplied
    municipalities murder mvp name named naming narrower nasty nationalities nationally necks neighbouring nervous
    neurons next nightmares nine noises noun nov novel nsfw number obamacare obligatory obsessive obstacle occupies
    offend offended offer offering ohhh onstage onto opaque open operatives opioid opponent oppressive opted optimal or
    orchestrated ordinance overtime ow owes own owns pace pack packed pains pandemic panels panicked panties paper
    paranormal parental parents partnered partnerships pass passage patrols paused payload payment peaceful pensions
    perhaps period perish pest phantom pharmaceutical phase phony photographed physicists picture ping pitch pity player
    playoff pleased plurality pockets poem polarized politicians poop poor populace postseason pounds powdered pray
    prayed preached prefer premature preserved pretended pride primary privilege probability proceeded process processed
    proclamation professional professions profoundly progressives promoter prompted proposing prosecuting protagonists
    protesting prototype providers provoking prowess psychiatry psychotic puke pure purity ra racial radically radicals
    raids raised rape raped rapidly ratio rbi rc reaches reap rebuilt rec reception recognizable reconstructed
    reconstruction recovered redemption refined reflected refurbished refusal regained regulate regulatory
    rehabilitation rehearsals reins reject rejection relax relocated reluctant remained remarked remedy remember
    remembered renovation renovations rents rep repeat replacements repository reprint reprinted requested resale
    resembling residents resignation resisted respectful responded responsible restless restricted retain retarded
    retirement retribution review revolutions rf rhymes rich right rip ripped rite rn robbing roll roots rotting route
    rr runners salts salty sampled sanctions scale scarce scare scared sciences scripture sectors seizing send separate
    serial server servicing settled seven shades shape share shedding shit shopping shorter sighting silicon similar
    simpler singers sinister sitting slapping sliding slump smarter smells smiled smoking smug soaking soften softer sol
    solace solid solution solved sorts souls sounding sp space spanking spans spawn speaking specimens spectacular
    speech speeding spend spends spies spills splits sponsoring sport sports spotting spouse spreads sr stacked staffing
    stage stalking stalled standby stands stationery stations stature stick sticky stoked strained streams stressed
    strides strikers stuck students stumbled stupidity submitted sucked suggested suggestions suicidal suicide suit
    sunglasses supremacy surrender surrounded suspects sweaty swings tackle taken takeoff tanning taxing tear
    technicians tees telecommunications temperament temperature tempo temps temptation tempted tempting tens tense
    terrain terrorism tertiary testimony tex thanked thats there theres thick thinks thread threat thrust thumbs tight
    tightly tights timely tis tit tits topography torn tougher tourism trace track traction trafficking transcription
    transformation translated transmit transport travel treaty trial trick trim trucking tubing tumblr turmoil tvs
    tweeted typo unavoidable unaware unbelievably unborn uncovered unemployed unprecedented unreal unresolved
    unstoppable unsuccessful upheld utc utmost vacancies vaginal vanish vanished var vent vibration violated visiting
    visitors vivid vocabulary voluntary vote vowed vw wager walk wallets walls want wanted warn warns wastes watched
    waves weighed weighted welfare wha which wings wiped wipes wire wives wm woken women womens wont workers world
    worldly worlds worse worthless wounds wrap wrapping wraps wrecking wrestlers wrists wrong wrongful wrongly xl xp xxx
    ya
  "0.5": >-
    abducted abi abrams acc accelerator account address adjective adjunct adjustable admin administration administrator
    adolescent adolescents aged agents airways aka ala alcoholism alejandro allergy allotted allowance alpha alt ama
    america american ammo amnesia amnesty ana ancestry ankles annex anniversary ans antagonist anthem ao apology
    apostles apples appliance applicant appointing appropriation approximation april apt archaeologists ardent armies
    arrive arrives arson artist asians asleep assemble assembly assholes at attended authority automobile aux aviation
    awaken awakening ba bachelor badass balloons ballot ballpark bandits beaches bedroom beds begged bends bet betrayed
    bidders bihar binge bingo bitterly biz bl bland blasting blooded blouse board bom bomb bones booming boring bother
    bound bowed bowls boy bravery brawl breaker breed brewing bridges brittle broad broadcasters brochure buds bumper
    bureaucracy burmese businessman buzzfeed cabins caffeine caliber cam cancelled canvas capital capitol caps captain
    car careless carnage carrier carrots carry cartridge carved cass cassette caucasus cba cbd cbi ceiling ceilings cell
    centenary center century ceo chains champs charger chartered checkpoint chocolate choked choking choo chorus christ
    christine chromosome cisco civic civilized classified claus climb clinics clogged clouds clusters cocaine cocky
    coins collegiate collide comedies comedy commencement commerce commission commune communists complaint compressor
    concession condemn confined conform congenital congregations constellation constrained consular contender contest
    converse conveyor coordinator cord corpse corridors cosmic costume councils counterfeit countryside courageous
    couture cover coworkers creamy creature cristiano crore crowd cruel cups curator curtis curved customs cute damn
    dans dar darkest darkness darts dash dc dealers dear dearest deed defendants defender delayed delicate dem
    demolished demolition demonic demons denominations dental departments deposited descendant detained detention dial
    dine ding dioxide diploma diplomat disappointed discarded discreet discrete disgusting disrupt distributed ditch
    divers dizzy djs dlc doi dolls downstairs drainage drained drift drink dripping drunk dt dug dumbass dumped dusk dvd
    dye earliest earrings earthly east easter eb echo ee ef eh electorate elemental elevate elusive emerge enclosure
    endowed engine enlisted enquiry enrich ent entertainer enzyme epic epilepsy epstein eruption escorts ethnicity
    europe eva evacuated eviction evoke executive expansive exploded extraction extravagant eyebrows fag fallout falls
    family fanbase fathers fauna fc feast festivities fibers fide fifteen fifteenth fighter fill filled filmmaker fined
    fins firearm fishy flare fleece flexible flo floors flora focal foil folder foliage folks footing forehead forestry
    formerly fortified fractures framed freaky freed freud fri friday fright fro frontiers frost frozen fuckers fumble
    fund furniture fuse gamble gamma gardens gathered gathers geek gem generals generator generic genius geology
    girlfriend girlfriends glare glazed goggles goofy gospel grain grains gram greatest greek grieve grinding groceries
    group growers h hacker hahaha halt hand hardest harmonic harshly hasty havoc hazard he head headphone heel heights
    her heresy heroine hi highest himself hindus hip his holders homeland homophobic homosexuals honor hook horror
    horrors https huh human humid ibm icc imprint inaugural indefinite indictment indigenous individual infantry influx
    ins inspected institutional instruments insult insulting insults integer inter intruder involuntary iot iphone iq
    irons irresistible isa iss j ja jackets jacob jacobs jams jan japan jb john joined jolly journalist jul july k karl
    keyboard kia kickoff kirk kit kittens knee knockout kobe kyoto ladies lanes lars latin laughed laurent lavish
    lawsuit lay leaking leaves ledger legislative lenders lent lesser let letter levine lexus lf liar liars lib libel
    lim limbo lipid lit ll ln loaned locked losers lotion louder loyal lp lunch lung lymphoma madden mai makin malay
    male mali mamma mania mankind marched marching marijuana mash mate mega member membership menace messi metallic
    metropolitan microwave midget migraine mikhail mil milk minds minerals ministries mir mirrored misdemeanor mk mn
    modi mold mole morales mortal moth mothers mourn mouth msnbc mu multi multicultural municipal mx nam naples
    nationalists naval nay needy negligent nest newspaper newspapers nexus neymar ng nh night nineteen ninety nixon nk
    nor norm norton notch nr nsa nurses ode ofc offending omega optics optimization oranges order org organizers orient
    ot ou ought outrage overheard overnight overwhelmed packard palate pancreatic panel panorama para parachute parcels
    pascal passengers patent path patience patiently patrons peek pension performer permits person persuaded pets
    pharmacist philosopher photoshop pies piled piles pilot pipes piping piss plain plainly planes planet playbook
    playstation podcasts poison poke pokemon ponder porno portable pos postgraduate pow powder ppl presenter prey
    priesthood primal principal privately probation procurement progressive promise propelled provinces provisional
    psychic pu pumped pumps purge pussy put quarters raced radius rage raging railroads raining ramos rampage random
    ransom reclaim reconcile recorder red ref refuge refund refused regional reindeer relativity reminded renewable
    reptiles republics resembles respectable retailers retrieve rev reviewer revolt rib rigid ringing riots rises
    rivalry robot rockets rodents romans roommates runoff saga sailing saline sap satellite saturdays savvy scalp
    scandalous scent school schwartz scramble scratch scream screenplay scrub se seals seam seasoned seating secretaries
    sedan seeker sentenced separates sept sermon seth shaking shaped shapiro shareholder shave sheet shield shipments
    shipping shite shooter shortened shortest showdown shred shri shrinking sighted silenced silicone skate skulls
    slapped slaughter sleeve slick slim slip slippery sm smackdown smashed smelled soc society sodium softball soil
    songwriter sons spacecraft spacious span sparks spell spice spiders spilling spin spine spokesman sponsor spring
    sprint spy squared stabbed stall stitch stock stocked stole stolen store storm strangers strauss street stretch
    strings stroke strokes stud stuffing subordinate sucker summers sung sunrise superior supermarkets supernatural
    supporters surf surge surgeries surveyor suspect suspension sweeter syria ta takeover talkin tall tandem tap tapped
    tapping tart td tech technician tenants terraces thc theatre thigh thirds thor thru ti tickets tile tiny tires tolls
    tomatoes tony tos toughest tow towing towns train translator trap travellers tray treason trenches triangle trillion
    trustees ts tuesday tumors tunnels twelfth twelve twitch tyranny ultimate un underage une unesco unfold uni
    unidentified unreasonable unveiled uranium ut utter vary veg vegetable vehicle venture venues verge vest visit
    visitation viva vocalist volcanic voter vows vp wade wah waiting waits wardrobe watches waterways wax webber wedge
    westbrook whatever whipped whites wife window winds wit witch witnesses womb wound wrestle wrestling wrist wrought
    xi xiii xvi yikes you yr yun zen zodiac
  "0.75": >-
    abrupt accelerate acquitted adopted adults africans afternoon ag agencies ain aircraft ak alarm almonds alonso
    alphabet ambassadors anal anarchy ancestor ancient andreas ang anglo annexed annoy ant apocalyptic apparatus
    apprenticeship appropriations aqua archers archipelago archive archives arid aristotle armored arrested arteries
    artillery asean aspirin astronaut astronomical atkins atm atop attend au audition aus authorization authorized
    autistic autograph avenues awaited awaiting awful aww azure ball bananas banking baroque baseball baskets batch
    beads beard beast beau beef beer beetles behalf bend benevolent benghazi bent benz bergen berries besieged bf bi bid
    bigotry bikini bilingual biologist biscuits blades blazing blinds blizzard bloody blossom blossoms blowjob blurred
    boiled bolt boob booths boss botanical bottled bowel bowen boxes boxing boys brace brady breeders breeds brightest
    bro broadcaster broaden brow btc bu bubbles buddhist bullpen buns burrows buses bust ca cafes calif cambodia camped
    camping candid candidate candy canned canon capitalist capsule carb carl carlos carr carve cascade caste cb chairs
    champion champions championship cheeky cheer cheesy chen chew chicks chip christians christmas chronicle chronicles
    chubby chunk cigars cio ck classy climbed clinch cluster coastline cohort collectors comey commodity commuter
    company concentrate concerts concrete condolences conductor conferences constituency consultancy continent
    contractors convicted coo cook cookbook corner corrupt counsel counsellor counselor covid cowards cozy cpr cracked
    crank cream creepy criminal crisp ct curb curry curtains curve customer cutie cutter cw cyclist cyclone daft dawg
    daycare de debit debra deck defendant delivered deluxe democratic denis dense departed deserted designated desk
    dessert detective dh dick dispersed distal distortion ditto divided divine divorced dl don donation donor doorstep
    douche dow drains dreadful dreamer drill drone drown eaters ed edged eighth either electrode elephants elevators
    email embarked embroidered emery encompass endangered endless enemy engraved enterprise entrusted envelope eroded
    escalate estrogen excuse exiled exotic expelled explode fabrics facial faction factory faithful famed farms fart
    fascism fashioned favorite february feds feminism fences fencing fernandez fig filtration finalist finalists finite
    fiscal fishes flag flakes flattened flex flick flickr flooded floral fluorescent fm fn foolish football footballers
    forbes forefront forget forum foundation founder fowler fractured fragrance franchise freeman freshmen frogs fuck
    fulfil fundraising funerals fungi fusion g gallons gay gel generous genus gibbs gifted gig giggles giveaway glaciers
    glide glory glued goddess gosh govern grad graders grasp greens gs gta guests guitars gunshot halftime halfway
    hallelujah halo hamburger hammers handicap handle harassed hardcover hardened hart haste hastily haunt heritage
    heroin herrera hes hiatus highschool hilarious hinges hmm hockey homage honorable honourable hopeless hopper horizon
    horrendous horrid hospice hub hubby hubert humane humble hume husband hush ib ida ig immature immigrants immortal
    impatient impeachment imprisoned inaugurated inauguration independents industries informant initiative inquisition
    inscribed insect inspectors instagram insurers insurgents integral intellectuals international interpreter invade
    invitation io israelis itchy jc jealous jewels joe jojo jones journey joyous ju judaism jules julius kaplan kapoor
    kay ke keeper kelvin kendrick kid kin kingdoms knives knock knots kyrie laboratory laborers lam landowners lap
    lasers lash latent latinos latitude lead leader leak lean lebron legislators lens lester lettuce lgbt library
    ligament limitless lip liter litre lmao loaf loan logistics lonely loo loud luiz lurking ma macau machine magazine
    magnetic maize malaysia malt man mans manufacturer mar marvellous mask masterpiece mata matt max maxim mba mccarthy
    md mei membrane mercy metal mi mic midst midwife mile milf military milling miners ministerial ministers mixer
    mixtape mongolia monster monuments mop morphine motor motorcycles mountains mourning mozambique mtv municipality
    musical myers n na nap narrowed nasa nat nazis near nearby nearer neck neighborhood neighbors nerds net nets newborn
    nicolas nm nobel nodded noisy nolan nominated nomination nominations nominees noon nordic nut nw obey oblivious
    obscure oceans odyssey office ofthe oily older ole olympics ooo opera opium orange ordnance organ organic oven
    oversized overturned ozone p paddle palestinians pap paperback paralyzed parent parking parliamentary pawn paws pdf
    pe peanuts pedal pediatric penis penthouse peoples peterson petty pg physicist pi pickup picky pierced pill pillow
    pinterest piracy plant plastic pledges plunged po pods poles polished poly populous postponed pots pouch poultry
    pouring prehistoric prelude prestige prime prisons probe promptly proprietor protest proxy prussia psi pun pupil
    purple qaeda quarantine quiet quietly quirky racist radiator radio rafael raid raided rail rain rains rainy rally
    ramps rao rays razor rd rebate rebellion recite reds reelection referees refugees registrar regulars reigning
    relatives reluctantly remake remind reminiscent remnant renal replacement reuters revoked roadside roar robbed roc
    rock rode rodriguez rollers romero rope roundup row rpm rudolph rural ruthless sachs sacred salad salvage san
    sandwich saunders savage sayin scott scuba sculptures seats secular seismic seize seizure sequel ser settlers shadow
    shafts shakes shaky shameful sharma shoulder shove shy siemens silence silent singer singled siren sirens ski slam
    slang slap slaughtered smokers sneaky sniff snowy snyder socks soft solar someday sonny sophie sos soviet spaghetti
    spanish specimen spelling spheres spherical spinal spitting spotify spree squirrels sri ss stalls stamp stanton
    staten statesman stephenson stiff stirred stockings stores straight strain stripes struggle strung stuffed stupid
    successor sulfur summoned superman sur surfing surgery surgical suv sway swear sweater swords sworn sylvia syrup
    tally taps tat tau tbh te teachers tee teens tel telephone terrific testified thai theirs thine throat thumb thy
    tick ticket tightened tinder tipping tissue tm toaster toilets tom tomas tombs tonnes tool torah tour tp trailer
    travelers traverse treacherous treasure tribune trilogy triumph trojan trolls truman trunks tubes turbines turret
    twentieth ul ultrasound undocumented uniting upper uprising us utopia vacation vagina valiant vans varsity vast
    vessels vhs vice vicinity vietnam villas virginity virgins voice vol volcanoes vow vpn wagner wall wards ware
    warrior waste wastewater watchers wb weddings weed welding wetlands wheels white who whoa whom wicket wiggins wii
    wil wild woman workshop wrath wreck wreckage wrestler xavier xd xiv xu yay yeast yer youre yours yourself zinc
  "1.0": >-
    abbas accents accountants accredited accuse aces acquaintance actor ada adviser advisor ae aero afloat afp agrees
    aides airplanes alcohol alert alias alloy almighty alto amen ami anders anon anybody arabs arbitration arc area
    arrival arrogant artery asa ashore assassin assembled associate astronomers attorneys audacity audit august autumn
    avatar ax axis aye babe backbone backdrop bag bail ballet ban band bangs banished baptized barbed basement
    basketball bass bbq beam beasts beckett bed bedrock beg begging believer belt benches beneficiary bernstein bethesda
    bike bills bins bipartisan blackout blink blooms blower blues blur bollywood bong bore borough borrow bottom
    boyfriend briggs brock broker broth brunch bryant bt bts buckets bud builders bump bunk buzz cal camps campus
    cannabis cannon capped cardboard cardinal caretaker carey carla carlson carroll cas casinos cater cats celebrity
    cellphone cement ceramic cha chai chaired chan chang channel chapman charcoal cheese chicken childish choir ci
    citizen clapping classmates classroom climbers cloak closest cloth clumsy cocktails coffee col colin colleague
    colonial commando community condo congressional connie conservatives consulate container contempt convened
    convergence cooks cop copper cops corporation cos costa court creed creep crews cruiser cube cutler cy cylindrical
    cynthia damon dams dan darwin daughters dealer dei delegate dell della denomination density dentists deported
    descendants deserts devote devout dia diablo diaper diaspora diaz dictator dictionary dino dir dirt discontinued
    disgrace disgraceful dish disposal dissolved divergent docks dod dodge doggy dogs dominic dominion donate doo dorm
    dotted dozens drawer dread drip drowned drunken du dumb dumbest dungeons duo ebola ebook ec eccentric eclipse
    eisenhower elect eleventh eli ellison emancipation empires enamel encore endure eng enlist enormous ensign epa erase
    esa escalated eternal ether eugene eur everybody ew examiner excavation explorer explosion factories faculty fang
    farmers father fax fearless fellows female feminist feral ff fierce fiery filler finale finer firefighters first
    fish fixture flats flower flux flyers folds follower foo fools footballer forever forks fortnite frenzy freshwater
    fret fugitive fuller fungus fuzzy gag gallery gap garlic garner gasoline gateway gc gee gemini genera germans
    gillian glamour goalie golden grey gst gu guardians guess gum hampshire han handful hanged hash hat hateful haunted
    heater heavens heaviest hefty heidi heirs heist hella helmet hex hippie hipster hispanics hodge hollywood holocaust
    homo honour honours hoo horns housekeeper howard humphrey hun hunter hurdle hurricanes hypocrite hysterical
    illegitimate impoverished incapable incarcerated incense incorporated indo ingram ink inquire inscription insomnia
    institution insurer interviewer irregular iu jacks jang javier jd je jensen jeopardy jets jewelry jihad jo joint
    judges judicial juice julia julie justices kappa kerala kgb ki killers kindergarten knit ko kristen kw labs laden
    lads landlords laos lattice laundry lawmakers lawyers le leather lecturer legislature lemons leopard lesbians levin
    lew lewis lex lgbtq liberalism liberated liu livestock lo lobby lock lol loosen loser lost loudly lu luis lure mace
    magnet mail malawi maldives malls mammal manager mane marcos marcus maria mars massachusetts mast master masters
    medieval meets meg melvin memoirs merciful mesa meteor metropolis millennials millennium millionaires min mineral
    minority mirror missouri mister mit mitochondrial mls mob moderator modular mom monstrous monumental moons moreno
    mourinho mp mums mural nail nano narrow naruto nasdaq natal national nationalist ncaa nearest needles neighbours
    nemesis ness netanyahu ngo ngos nip nipple nj non norway noses nt nxt nye obituary obliged obnoxious obscene october
    odor olivier olympic onions operator optical ordeal ore oscars ounces outlet overboard oversee oversees overwatch
    pac pacific pagan palaces palms papua parade parked parole passions passport patterson pavement pax peaches peas
    peggy pelvic pennies pep pepe pepper percussion perfume persecuted persia pet philippine philippines philips
    phillips piercing pinch pistol pitcher pits plateau platinum plato plc pocket poet pol policemen polymer pong porch
    pore porous portuguese potatoes pound poured presided president presiding pretoria princesses printer prohibition
    prostate prostitute protestors psg psycho puzzle quest quid rabbi racer raft rag raider rats reactor realm realms
    reaper rebel reclaimed recycled reddish reeves referendum referral reformed relic renee renewal rental rented
    replica representative rescue reservoirs residue resort retina reunited revolution ri ribs richest ridley riff rifle
    rift ring rita road roaring roast robbers robinson roche rocky rogue rollins room rotary rotor round rubber rubble
    rubio rush sack sacked safari sailed sailors salesman salute sami samsung sank sans santos sausages saviour scar
    scatter scientology scrap screw sculpture seafood sector seized sen sentinel sep sewing shady shame shameless sharia
    shaved sheer shelves shes shoppers shortage shout shrug shrugged sicily siege silva sis sixty skull slay sleeper
    slender slew slightest slippers smelly snowden soccer solitary soundtrack sovereign soviets spare sparse spill
    spilled spinach springs sq stadiums staff stale stationed steaks steam steer stellar steven stevens stockholm storey
    string stronghold stubborn studios stump suburbs suffrage superstar suppliers surgeons sushi swallow sweetheart
    synod tac tacos tae tailed taj tanks taxpayer tb tea team teammate teenagers tempest tender tennis terrorist
    testament tf theater therapist thirty threesome thyroid tidal tidy tim titan tj tobacco toddlers toe token tongues
    torment toss tournament towels tr trader trains traveler treasures trimmed truss tuck turbine turtles twenties
    twitter typhoon tyres unanimous unc undefeated undercover undone unfit uniform unite untold uphill upstate urine usa
    vader vain valentine vascular vega veins vengeance venom veterans vets vic vigilante viper visa visitor voiced
    volkswagen volunteer volunteers volvo von voucher voyage wa walsh watson wavelength wealthiest weary webcam
    wednesday wee weeping werner west whisper whispered williams witches wooden worker worm worms worst woven wrinkles
    yelled yellow yen yi yoo younger youngsters youth z zeus zombie zone
  "1.25": >-
    aaa abolition aboriginal accused achilles acres activist adams adidas adrian aerospace agent airlines akin ale
    alexander alexis allegiance alone als americas amish amplified an anchor angels angrily annoyed anonymously
    antarctic antarctica apartheid apocalypse apple appointment aquatic arenas arrays aspire asteroid attendants
    australians aw await ay badge bae bale banana bankers barking barr bathroom bays bbc bead bean bearded beers bees
    bench bennett benson berger bicycle birthplace bisexual bjp blanket blind bloke bloom bloomberg boats boi boiler
    boko boogie border bosch bottles bounded bourgeois bowling boxed bp branch brand brave bravo brazilian breeder brink
    broadband browning brush bubble bunch buried cabinet cages cali calvin camille camp canberra cans capt caracas
    cardinals cargo carpets cast cat cavity cbc cesar challenger champ charitable charities cherish chi chickens child
    chile christopher chung chunky churches cinema circle cl clad clan clap clara clark clarke clash cleric cloud cloudy
    clowns cn cobalt cocoa coherent collector college colony comedians commander commissioned commissioners committee
    commodore communist compressed comrade cone conference confessions congress consolidated contestant contractor
    cookie cornell corps councillors counties country cousins cox cp crabs crackers crease crest cricket crimson crispy
    crush cruz crystal cuff cupcake curling custody cylinders cyprus czechoslovakia dad dai dana daughter david dea deaf
    dealership dee delegation democrats dennis department deposed derek desmond detectives devoted dialect diameter
    diesel dime din dion director directorate dissolve disturbed doctor donut doors downing dragon drilled drought dryer
    dub duel dustin dwayne e ea ear earthquake ecclesiastical echoed elbow eleven elites elves embark emptied enlarged
    erupted escorted esque estate eternity ethnic eu euro european eve exponential extinct ey fabulous fairfax farce
    farm fascists feathers felony ferdinand fernando fi fiat fibre filipino firm fishermen flame flames flap flat flood
    flores flyer flynn fold folly foot foreigner frantic friedman fucker funk fury gadget gale gall garden gardner
    garfield ge geez gemma geoff geological ghana gigantic giggle girl gl glacial gladly glimpse gmail gon goo goodnight
    gordon gotham grammy grasses gray greasy greece green greenwich grotesque grumpy guard guru gw gym hamas hangar
    hangover hanoi hans hanson hara harrington hartley hath hawk haynes haze hearings hebrew heed heller hemp henrik
    herald herb hernandez hike hindi hiroshima hk hobbit hoc hoffman hole homosexual honolulu hooded hooper hostage
    hostess house hu huang hue hugh hugo hunt huts hwy hyde hydraulic hyun i ia il implant indonesia industrial infant
    inferno injunction institutes insurgency interns iraq iron isaac isabelle itunes jab jackass jail jailed janeiro
    jared jars jason jaw jax jedi jeez jelly jerk johan johann johnson joker jon jonas jr judiciary jun juventus ka kai
    kane karaoke kd kerr kidnapped kitchen kitty klein kong korean koreans kr kristin kuala l lara latina laundering
    lawless lays lc league ledge lego lend liaison liberals libya lick likewise lil limb limit liner lipstick liver
    lopez los ltd lucas lunar lunatic ly magician magnus maker malaysian mama manila manning manny mantle marc martian
    martinez massacre maureen mazda mccain mccann meadows mein mercenaries mercury messenger middle middlesex militant
    mina miner mini miss mitsubishi mitt mla mojo mommy monarchy monopoly moody morse mortar mosaic moscow mountainous
    movie mps mri mt mushroom musician mute my nash nation nationwide ndp ne neo nero nerve nervously neutron nfl
    nicholson nickname nico nielsen nigga nightmare nineteenth nobility nominee norma normandy norris northeast
    northeastern nrl nu ny oatmeal oats oblivion oceanic officer offshore olson omg oprah orchestra orderly ornament
    orphans osama our outnumbered outrageous outset oval pact pageant painter palestine palmer pals pan pancake panthers
    parcel pardon parishes parker partition party pas pastors patel patricia pea peak peanut pearson peasants peck peer
    perch perez permit perpetual persian peters phi philippe phillip photographer photon pickles pie pilgrimage pinky
    plains plank playground pledge plunge pluto plywood podium politician ponds pooh postal pradesh pratt predator
    premier premiere propeller prosecutor prosecutors psalm pumping puppet purdue purse pyramids python qc qi quad quake
    quantum quartz queue quincy quota rabbits rake rams rang rattle ravi reckon recycling reel reformation regents
    reggie rehab reigns relegated rematch renaissance renault restaurants rex reyes ribbon rice richards rick riders rim
    rinse ripe ripple roadway rob robe robertson robes rocket rome ronald rooftop rosen rosenberg roses rosy rouge
    roulette rub rumble runaway russia russian rust rutherford rwanda sage sake sarah saturday saturn saw sbs sc
    scissors screamed seas segregated seniors sgt shade shake shattered she shear sheldon shin shining shootout shuffle
    siberia sidewalk sigh simmons sire siri sixteenth skype slime slug sly smack smith smuggling snakes snapchat sniper
    soak soap soda solitude solvent sonar sour sow soy spaniards spark spears specializes spence sphere spirited sponge
    spoons squad square squash stairs stalker stanford staple star starch steve stokes stoned stormy studio su
    subsidiary sudan sun sunset superintendent supervisor surname swarm swat swearing sweden swedish swift swiftly
    swimmer swiss switzerland syllable syracuse syrian tablet tails tam tamil tanzania taper tasked tattoo taylor teams
    techno teddy telegram telegraph temples tenant tenders tendon terminator terra testify theatres theo thieves thirst
    ting tl tn tolerated tomato tongue tooth tornado torres towers trainer traitor tram trance treadmill treasury tribes
    tribunal trophy trough truce trustee tsa tuberculosis tumor turbo turquoise ultra ultraviolet una unions unleashed
    upton urban vampires vanity vantage vegetarian vending ventura viii viktor villagers villages vortex vulgar waited
    wallace wallet walters wasps waterfront watermelon waters welch whatsapp wheeled whereabouts whispering widened
    widow wilkins windshield windy wink wits wolverine wu xiao y yan yard yell young your yugoslavia zoom
  "1.5": >-
    a acoustic acre acrylic actress addict affidavit affiliate afl africa ahmad airbus akbar alaska alex alexandra
    aliens allen alps alvarez amir amy angel anguish animal anita ann anna anne antony anyone apartment apollo applaud
    apron arcade arches arctic arnold array asbestos assad assistant atkinson auction authorised authoritarian avant ave
    avery az backyard baggage bald baldwin bang banquet barbarian barbarians barefoot barrels barrett bars batman
    battlefield beck bee beetle ben bernard biden bing biscuit bishops blackwell blaine bleach blitz boil bois bolivia
    boo boomer boomers bop box br bracelet breeze brethren brexit brick brigadier bronze bros bruce brute buddies buddy
    burma busiest buster butterfly byzantine cabin cadets caesar cafeteria caitlin calf california cape captive cara
    carnival carriages carson cary casa caucus caves cbs centre cereal chambers chancellor chant chargers chase checkout
    cheddar chefs cherries chevrolet chief ching chlorine cho chris christie christina chrysler cia cinemas cinnamon
    citrus city civil clergy cliffs clubs coach cobb cockpit coco cohen coke colbert cole collar columbia commentator
    commons compact compartment compel composer comrades condensed conglomerate connecticut conservative constantine
    convicts cooker coop cor corinthians cornerstone corp costello cottages cows craigslist crew crimea cristina
    croatian cruises crunch cubic cue cunningham cunts cyril dalton damned darius daryl dent deposit destiny destroyer
    deutsche diamonds diane dildo dinosaur diocese disciples disney distributors diva diver dj dole donald donaldson
    donovan donuts doodle doug downtown dozen drain duct dui dun dunk durant dusty ebay egyptians eighteenth elastic
    elders electro elle elliott embargo emergency emmanuel equitable erik erosion escort espn espresso evangelical
    everyone eyebrow fa fabric fan faux fed federal fellowship festivals fiber fiddle fifa fil finest fischer flashlight
    flea flock floor foam folding forged forster fossils foster foxes frail francesco francs freaks freddy freshman
    fridge funnier gallon gangs garde gauge gerald gerrard gf gg ghost giants gilded glass glee gloss gluten gma goddamn
    goddard godzilla gop gracious graham gras greenland grenade griffiths grind guerrilla guest guitar guitarist gunner
    haha halloween hamilton hank harvey hassan hauled hauling hawaiian hay heap heath hector hedge heh helena helium
    hell hers heterosexual hicks hideous hills hind hinge hitch hive holder homer homophobia horace hospitals housewife
    housewives hq hughes hulk husky hussein hustle hyderabad hydra ibn idiots idol immaculate imperial incest incumbent
    ind indicted infamous infinite infinitely inland institute instructor instrument internship inventor ira island
    islanders jackie jackpot jacqueline jane jean jeanne jeffrey jennifer jessica jet jewellery jews jfk ji jimmy johns
    jong jorge josh judge jung kat kathryn kathy kc keen ken kenya khalid khan kimberly klaus krishna ku kumar kung lac
    ladder lagos landslide lantern laser latch latino laurence len lender lenin li liga lincolnshire lingerie livingston
    longest lowry lumber lumpur lux magistrate majestic manhattan mao maritime marrow martyr marx mascara masculine
    mater matthew mattress maya mayoral mcbride mccoy mcgee mckenna medal melon mer mermaid merry metro mets mexicans
    michael mickey microscope midnight migrant mike millionaire mimi miniature minimize minnesota mirage missionary mist
    mlb moderate moe mona mont monte moron morris mosquito mother motorcycle munich myanmar myriad mystic nairobi naomi
    napoli nasal natasha nationals nato navy neon nepal nevada nicaragua nicholas nicknamed nih nikon ninja noah noel
    nokia norfolk northern nose notebook nowhere nun nyc oath octopus og om ordained orthodox ortiz oslo oswald otter
    outpost overrun ox pacers pale papa password patrol pats paulo paw peasant peat peep pen pencil peru peruvian
    petersburg petite petition petrol petroleum philip picnic pin pineapple pink pioneers pious pipe pipeline plane
    plaster platoon plaza podcast poe pools popcorn populist por portal posh potato potion pour prank prejudice prima
    procession prom prophet psychiatrist pubs puck pudding puff punk punt pup putnam quarter qui rack rags rajasthan
    ralph ramirez raphael rapids rapper raptors rector refrigerator reign relegation relentless rene republic retailer
    reunite rey rhode rica richard ridges riot rival roach robert roberts rockies rodrigo roger rogers roof roommate
    rooney rose rosie rossi rowland royale royalty ru rufus russell rutgers rv ryan sabbath saharan sail sailor sakura
    sal salsa samantha same samurai sanders sandra santo sas scarf schultz scoop seat sec sect sectional seekers senior
    serenity sergio severed sheds shelters shepard sherlock shoe shop shops shuttle sic sighs silver singapore sink sir
    sixteen sixties skinner slack slaves smallest snp sober socialists sock solicitors somalia someone sooner soup
    spaceship spade sparkling spelled spiral springer squadron sta stain stalin stark stash station steel stevenson
    stove stripe striped stylist suburban suffolk supplier supporter supreme survivor suzanne tail tainted taiwanese
    tame tan tar tents theaters theodore thirteen thorne thugs thunder tides timber timothy titans tokyo toothpaste
    towed towel township tracy trail trainee trek tri triangular trio troop trump trunk tucson tumour tunnel turbulence
    turbulent twisted uefa uganda united university upstairs uss va vacated vacuum vanguard vargas vein vendors verde
    versailles victorious vietnamese vikings villain vinegar virgin vladimir voicemail vols wanda warriors wedding wei
    weld welp whales wheat whip whose wi wicked wilhelm winding wizard woo wood wrench wretched yarn yearbook yo yong
    yorker zoe
  "1.75": >-
    abu academies accent accord accountant adolf adult advent afc afghanistan aide aj aleppo alexa algae altar aluminium
    alumni alvin ambassador amos andersen andrea angelo annie announcer antiques anton appoint appointed arabic armenia
    armoured armstrong arse asian assam astros atheist attorney auditor augustus avenue avocado azerbaijan bach
    backstage bacon badminton balcony banker barack barbara barbecue barca bark barracks basil bastards bazaar beacon
    belarus belgrade bell bellamy bells berkeley bermuda beverage bey biggest biker billionaire bird black bladder blu
    blunt bn bo boeing bomber bombers bon bone booker bosnia bounty boutique bow bowl bowman boycott braves brazil brett
    brides bridge brits bronx bruno bryce buenos bulb bull bun bunker bunny burger burner burton buzzer cabbage cactus
    cameo canadians canals canopy carlo carmen carpet carrot carts carver cassie castro caterpillar catholics cavalry
    cena chemist childcare chilean chili chilli chinatown choi chopper chu cider cindy claire clamp clarkson classmate
    claudia clippers clubhouse co coal coalition coast coastal coaster cobra coin coleman collective collins cologne
    colossal commonwealth compass confiscated congressman conrad consortium continental conway corn corporal courier
    courthouse coworker coyotes crab crack cracker cradle crate crib crosby crossroads crowned crowns crows cruise crust
    cubs cummings cuomo czech daddy dancer dani dart davies dawn deepest delhi demi denim denmark deputies diego diner
    discord distributor district dogma drums duck dull dunes dutch dwarf dwight eater edwards eighteen elderly elena
    elongated eminem ems endeavour englishman ernst estates ethanol eureka europa expedition expo eye eyed faggot fairy
    falcons fanny fe feather feminine fence fiance fiji finger finland finnish fir fireplace fist fodder folded folk
    fool formidable fortress fourteenth fr fracture francisco franz freak freezer freight french frog frontier fudge
    fulton gabe gabriel gaga gal galaxies galaxy gandhi garrison gaza gentlemen geoffrey georges german gina giovanni
    glaze glover goa goalkeeper golf gothic gourmet governor grandchildren grandparents grant grapes graphite grave
    graves grease greg grill grimes grit groves guardian gupta hah ham hammered handbag harbour harris hartford haul
    hawaii hayden heinrich helen helicopter helm hemisphere henri herbert herd highlands highness highway hitler hms ho
    hobart hodges holiday holloway hong hooker hopkins hubbard hungary iceberg idiotic ignite inc indonesian infinity
    iraqi islam israel ivan jae jakarta jam jamal james janice jeb jersey jerusalem jewel jewish jim johannesburg jonah
    jonathan jose joseph julian junction junkie jurassic kang kanye karen kashmir katrina keller kenneth kim kirby knob
    knuckles korea ks kurdish kurds kurt ky kyle lad lane lao lava lawn lawyer lea leaf leafy leah leash lennon leo
    leonardo leslie levy lima limestone limp lin linen lions liquor lite liv lobe lofty lois lord lorenzo lottery luca
    ludwig luggage luke lydia mack madagascar mag maguire mailbox maine mal mandela mango manu marco margaret marin
    marines marquis marsh mascot masonry mat mcgraw mcguire mckay mcqueen mediterranean megan mel melissa merchants
    meredith messiah meyer meyers midway midwest mine ming mira momma monks montana moon morrison moss muffin murderer
    murphy museums muslims mustard mutiny muzzle myself nadal nana natalie nathaniel nazi nbc neal netherlands neville
    newark newman nhl nhs nightingale nil nina nissan noble nobles nonprofit noodles norwegian notorious nra nsw numb
    nurse nylon oilers oriental orion outsider outsiders outskirts owen owens pa packers pak palm panther park parks
    parlor parted pastry patriarch patron pear pebble pence pendant peninsula pens pentagon perennial perkins perth
    peyton pharmacy phelps philly piano pilgrims pimp pinnacle pint piston pole police porcelain pot premiership
    prestigious priests prisoners professor providence pump pumpkin pune puppies rabbit raiders rainforest raj raja ramp
    ramsay ramsey randall ranger rangers rat recycle redskins reef refugee regiment reilly republicans reunion rico
    riddle roberto rod roller romania rookie roosevelt ross roth rounder rowan rubin ruby rude rudy rugby russ sally sam
    samoa samuel sara saxon scouts sculptor sea sediment sewage sha shaken shane sharif shoreline shrimp siblings sierra
    sinai sinner sip sitcom skater sky sl slater slit smash smoker snatched socialist soldier somebody sophia souvenir
    speedy spider spinner splinter spur squeezing stafford stains stan steamer stefan stephens stewart stones stool
    strand sublime sunny suns sunscreen sunshine supermarket surpass sweeney syndicate t tailor taiwan tara tasmania
    taxis tc telescope tenor tent thief thomas thornton thriller thug tibetan tire titanium toll tomb tommy ton tonic
    toothbrush tor transgender traveller tree trevor trey trinity trooper troopers tsunami tu tuna turtle ucla ufc
    ukraine underground universe uno uruguay vacant vale vault vera verizon vermont veteran veterinary victorian viking
    vin vince vintage vinyl vip virgil volleyball wagons walker walter wand wang ward warped washington weaver weeds
    weiss wells wes wheeler whitman whore wick wildfire willis wills wreath wright wwe yellowstone ying york youngest
    yuan zionist zip zipper zurich
  "2.0": >-
    abdullah abe abraham ace adele adler african agency airline aisle alan alec alexandria ali alice alien ally almond
    aloud alpine aluminum amc amelia anchorage angela angeles angola antoine apostle ar arena argentine ari ariel ash
    attic audible australian austria babylon backpack baker bakery bali balloon bangkok banks banter barbaric barber
    barbie barley barnett barrage barred barrel bastion bath bathtub baxter bearer bears beckham beijing berg berlin
    bert beth bidder bitch blackberry blacks blade blanc bloc blond boar boat bonfire bonnet boxer boyd brad brandon
    brass bray brendan bridal british broadway broccoli brody broncos brother browne buchanan buddha bully bungalow
    burnett bury bush byrne cairo caldwell cameraman cameroon canadian canine canoe canterbury cap caramel carolyn
    carpenter cart carter castles catalan cathedral cattle caucasian cavaliers cecil chairman chamberlain chanel chapel
    chaplain charity cheney cheryl chesapeake chiefs chimney chin chloe christian church claude claudio claw clayton
    clive coca coconut collage colleen colombia colombian commissioner conan concert connor constance constantinople
    consul continuum convict cooper copenhagen corona coronation coroner corridor corvette cosmos cosy cotton courtyard
    cove covenant coward croatia crusade crusaders cub cuba cult cylinder dakota daly damascus dammit daniel danielle
    danish darcy dared daredevil darren darryl dartmouth dave deborah decker demon den dentist devin dew diana disco
    disneyland dodgers dog doll dong door doorway drake driveway ducks duet eden edgar edna edwin einstein elementary
    elephant elevator elf elliot elsa emperor empire empress etsy everett exodus faa farmhouse fascist faulkner fest
    feud fin firefighter fireworks fisher fitzgerald fleet fort fountains fray freddie frenchman fritz fundraiser
    gabrielle garage garcia gardener garth geese geneva george georgian gilbert ginger glenn globe goats goblin goldberg
    gong goodman goodwin gown grande grandson granger grass greene griffin groom gunners gus ha hague hal hallway
    handicapped hanna hannibal hardy hare harold harrison hawks hears heathrow heck hee helsinki hen hercules herring
    higgins hill hindu hispanic hitchcock holland holt homecoming homestead hon honda honduras hood hoodie horses horton
    hostel hotels hurricane hussain ian ibrahim igor imam immigrant indies infirmary inmates inspector ipod irene irs
    isabel islamist israeli italia italian italians ivory jar jenkins jenny jew joanna jock juan judith julien julio
    juniors jurors justin kabul kaiser kara karate katie kelley kerry kicker kidd kidney kiev kingdom knife kramer kris
    kun la lab lady lagoon lai lake lamar lambert lamp landlord landmark laura lebanon legions lemon lena lenny leonard
    lever liberia libertarian lieutenant lilly lily lisa lisbon litter lizard lockheed locomotive logan louie lowell
    luna luncheon lush macbeth macedonia madam madame magistrates maharashtra maher malibu malik malta mandarin mara
    marilyn marine mariners mario martin mary maryland maui maurice mayer maze mcgregor mellow meridian mia michelle
    michigan mighty miguel milan militia milky miller milo milton mines ministry minneapolis mint miranda miriam
    mississippi misty mohamed monsieur monsoon mosul motherfucker mountain mud mug mumbai nadia napa narendra nassau nba
    nc necklace ned neighbor neighbour nerd nic nicki nicole nigeria nigerian nominate nora northwest northwestern nos
    novak nypd nz obama ocean offender olds olives olivia olympian organizer osborne otto ounce outlaw oysters pakistani
    palin pandora paolo paramount parliament parsons passenger patriots patton paul paved pavilion pbs pedestal
    pedophile pedro pepsi phil phillies phoebe picasso pickle pierce pierre pigeons piggy pillar plaid plum pod poland
    policeman polish pond ponies pork portugal prairie precinct prick princess princeton provincial puerto putin
    queensland quinn rachel rae rahman railway rainbow randy rave ray reagan rebecca reese refuse reggae reich reid
    rendezvous reno rhino rican ricardo rider rivals rivera rivers robbins rochester rocker rockstar roland roman rug
    runway sac sacramento saddam salmon sand santa santiago sausage schmidt schneider scorpion scum seinfeld seminary
    servants sesame seventeen seventeenth sg shah shakespeare shalt shampoo shannon sharp shaw shelf shi shipbuilding
    shook shrink siberian sibling sidney silk sinclair singh sisters sk slab slate slayer sling sloan slovenia slut
    snake soar sole solomon sonia sonic soprano south southeast southeastern southern southwest sparkle spartan speaker
    springfield stables stanley statue stein stephen stern sting stoner strait straits straw strawberries strawberry
    subcommittee sudanese surfer sutton suzuki sword tango tanner tatum teacher teenage texans thailand thanksgiving
    thee thompson thou thrones tibet timmy tina toad toilet torch torpedo torrent toyota tractors trash treasurer trench
    tug turin turnbull twain twin twins tyson ufo ukip ukrainian umpire val valleys vendor vet vicky victoria vijay vile
    villa vines vivian vogue volcano walt warden warp washer wasp waterfall watkins webb wheel wholesale wilcox wilde
    wiley wilkinson winston witness wong yankee yemen yin zach zealand zebra zelda zimbabwe
  "2.25": >-
    aaron aba abby abdul adam admiral admiralty airbnb airports al alba albany albert albuquerque alfred alison alliance
    ambrose amsterdam anderson angie ankle anonymous ape aperture arabian arch ark armenian army asphalt asshole asylum
    athens atlantic atlantis attendant auckland audi auditorium australia avalanche axe axel axle bahamas bahrain
    bangalore baroness barry barton bates bayern bea beak bear beirut bengals berth billie bishop blackhawks blazers
    blonde blueberry bmw bono bookstore booth booze bottle boulevard bowler brew breweries britain broom brothers bruins
    brunette bulldogs bulls bureau burgess burglary burke bus cadet cage cain cairns calcutta camels canada candle
    canton caribbean carol caroline carrie casino catherine catholic celery cello central chalk chariot chavez
    cheerleader chennai chevron chevy chiang chicago chick chinese christy chun cigar circus citadel clans clay clement
    clemson clerk cliff clinic coarse collier colombo comb comet congo congregation cooke coral correctional costco
    council councillor county cousin cowboys craig cranes crooked crow cuban cunt cup cushion cyrus dagger dale daniels
    dante davis debbie delaware delta democrat denise devils dewey dhabi dickens dickson dirk dishwasher dismantled dome
    dominican donnie doris dorothy drum dune earnest elaine eldest eleanor elias eliot elite embassy emerson emma
    enrique enslaved eric ernest ernie essex esther ethan ethel everest evicted ezra facility fairies fbi fcc fedex
    fellow fender ferguson fiesta finch fisherman fitz fl fla foley ford foreman forrest fox fracking fran franco
    francois fraternity fred funeral funnel furious gala galactic galloway gang garland genie germany giant gibraltar
    gil giles gilmore glacier golfer gomez granite gravel graveyard grayson grimm gritty grocery grudge guatemala guild
    guinea gulf gunman hamster hayes hayward hazel headquarters henderson henry herman hermes hewitt hilary hog hollow
    holly holmes honorary hoops horseback hose houghton huawei hurley hut hutchinson hyundai iggy ike illinois
    illustrious indians indigo intern interstate interstellar ipa ipad irving islamic isles italy jack jackson jacques
    jade jai jake jammed jay jazz jeff jen jenna jenner jeremy jericho jerry joanne jordan josephine judas jungle
    jupiter katherine kathleen kelly kensington kent kenyan kettle keystone kitten knight knights knot kolkata kosovo
    lace lakers lama lance lanka largest lavender lawrence lawson leafs legion lemonade les lesbian lg liam liberal lime
    lincoln linda lion lloyd locker lone lordship lou lounge lyon mackay maga magnum majesty malcolm mansion maple
    marble marie maroon marshal marshall maverick mayhem mayor mcdonalds mckenzie meek melanie merchant merrill mgm
    middleton millennial mills minnie mistress modest mohammad monaco monkeys monty moonlight mound muddy murray mustang
    muster nan nancy nas nashville nathan nephews nickel niger nigger noir north oakland oldest orchard orchid oregon
    orlando osaka ours ovation oz pad pakistan pal palestinian pamela parisian pasture patty payne peach peacock pearce
    pelosi penguin penguins pete phyllis pile pines pioneer plantations playboy plumber plymouth polly pool poppy porter
    portsmouth powerhouse prism prison quartet railroad ramen ramon reed referee regal reliance ren restaurant rhodes
    richardson ricky rihanna rink rio robb robber robbie roma romanian romney ron rosa rosemary roundabout rowe royce
    rustic rusty sabrina saddle saints sammy sanctuary satanic scumbag seahawks secretariat senate seoul serbia serbian
    sergeant serpent shaft sham sharks sherman shia shirley shotgun shrine simpsons sister skye skyline slave
    smithsonian snail snoop solicitor somali southwestern spokane sprinkle squeezed squid squirrel st stacy stained
    staircase stephanie sterling stew stone stray stripper submarine sunni surgeon susan swan swansea taco tai taliban
    tampa tangled tank tanker tanya tao tesla the thirteenth titus todd toddler tofu tories town trafford travis tripoli
    truck trudeau trumpet tube tucker tumble turf turks tx tyrant uk uncles union uptown usher utah valerie vampire van
    vancouver vanessa veil vernon veronica vinci vineyards violet vowel voyager wal wan warehouses warner warren
    watershed wenger wesley whitehall wig winnie wizards woodland wyoming yamaha yang yosemite zara zhou
  "2.5": >-
    abbott abel aberdeen afro agnes aires airfield airplane alberto alcoholic alfredo alicia amanda amber ames anaheim
    andrew andy apes aquarium arab arabia archbishop archer arizona ashes ashley aspen assange audrey augustine aussie
    austin baden baltic baltimore bangladesh bard barnes barney barren bart bartlett basin basket battalion baylor
    beatrice becker becky bedford beige bernie bethany betty bill bin bob bolton bombay bonnie boris boulder boyle
    bradley braun brennan bret brian brig brooke brown bryan bubba byron cafe cambridge campbell canary canucks canyon
    carolina cashier catalonia catfish cathy cave cemetery chad chair chamber charleston chatham cheshire chester china
    chuck clair clerks clifford clint clinton cola colorado colts comcast connolly conor contour cornelius cosmopolitan
    couch courtroom crater crocodile cupboard curfew curtain dalai damian damien davidson dayton dean deer del deli
    desert devil dexter diamond dillon disciple dolphins donna dora dortmund dresser duffy duncan edison edmonton
    eduardo egypt el elder eliza ella elm elon emmy envoy estonia evan evelyn evergreen everton fairfield falcon fallon
    fargo fay felicity felix festival finn flanders fleming fletcher florence forest forge fortnight fossil foundry
    francesca frank fraser frederick freeway fringe fulham ga gail gareth garry gate gates gentleman gerry ghetto gibson
    gin goat godfather goldman grace grail gran grand granddaughter grandfather gregg groove gucci gwen haiti haley
    hamburg hammer hammond hannah harbor hardwood harvard hathaway hbo hermione hezbollah hillary hogan hometown hoop
    hoover horn hungarian huntington iceland idf india indie iran irvine isabella isil isis isle istanbul jaguars janet
    jasmine jennings jerome jessie joaquin jockey joey johnston jonny joshua joyce jubilee junior juvenile kansas kate
    katz kaufman kazakhstan kendall kevin king kings kite kiwi knicks kylie lafayette lancashire lancaster landfill
    lankan las lauderdale lauren lebanese lee leipzig leon levi librarian libyan lid lindsey lithuania liz llc lobster
    lori lotus lucifer lulu lump luxembourg lyle lynch macdonald madonna madrid maid malone mammoth manchester manly
    manson marathon marian marianne marina marion maxwell mayo mcconnell mclaren mcmahon memorial memphis michel mikey
    miley mill minister mohammed moines monastery monk monkey monroe montgomery monument moran mosques motorway mozart
    mueller muir muse museum muslim mustache napoleon nate neil neptune netflix newfoundland ni nick nightclub norwich
    nuns nursery oman opener optic orphanage oscar ottawa owl owls paige parish pat patio patriot pauline paypal pearl
    peg pennsylvania percy perry peter pew pga pianist pigs pilgrim pine polo porsche porto potter powell prague
    preacher pronunciation province punjab puppets queens queer quran rand ravens regiments republican reservoir
    restroom reynolds rhine rodeo rooster rover rupert ruth ryder sails salem sasha saudi sawyer scarlet seaside seattle
    secretary senators senegal serena servant seymour shark shaun shed shelley shelton shepherd sheppard shiva shores
    shovel simpson skipper slovakia snatch sofia sox spa spain spear spike spoon spruce squeeze stainless stamford
    staples steak steward stout stranger suburb subway sullivan summit sunderland swans swine sydney symphony taipei
    talbot tallest tammy tate ted teen teenager tehran teresa theresa thomson thorpe tigers tinker tobias toni townsend
    trenton tribal trout troy tunisia turner unionist valencia vase vaughan venezuela venezuelan vessel victor vienna
    vincent violin virginia wagon wanderers werewolf westminster weston whale whisky wigan wildcats willard william
    wilson wolfe wool yahoo yates zac zeal zimmerman zion zoo
  "2.75": >-
    abbot abigail academy akron algeria allan alley alligator andre angelina antique antonio arbor archie argentina
    arkansas arsenal arthur ashton aston austrian aviv baghdad baird ballroom baptist barb barker barkley barlow basel
    bastard beach beatles belgium bender benjamin berkshire bethlehem betsy beyonce birch blake blazer blvd boardwalk
    bohemian bournemouth bowie bradford brent brigade brisbane buffet bulgaria bulldog burgundy burlington burnley
    butler cadillac calais cameron canal cane carlisle carly cartel castle centennial chandler charles chateau chef
    cheng cinderella clown cocktail colonel colt comedian confederate corey cory cottage cougar crescent cucumber danny
    dare detroit dickinson dodd dolphin dover duff dungeon ecuador eddie edinburgh edith eileen ellen elton emerald
    erica ethiopia farmer ferrari flint florida france frances francis frankenstein frankfurt franklin fresno gallagher
    gao gary geelong gill giraffe gloria goldfish grandmother grandpa grape gravy greenville griffith gujarat hamlet
    harp hastings havana hawkins heather heaven hemingway highland hillside homeless hospital howe howell hudson idiot
    indian indianapolis indy iowa ipswich iranian iris islamabad itv jaguar jamie jasper jaws jays jeep jess jin joan
    jolie jude juliet jumbo jury kangaroo karachi kardashian kart keith kemp kennedy ketchup kindle kremlin lacrosse
    lana larry latvia lau lax leone lindsay ling locke lookout louisiana lucia lucy madras mall mansfield marcel mare
    margot marley martha maynard mccartney mcdonald mclaughlin mead medina melbourne mercedes methodist mexican mexico
    miami midtown mormon moroccan morocco mosque motel mum mummy nascar nebraska negro nelson nephew nichols nicola
    niece nike norman observatory olga oliver ollie omaha onion orphan oxford oyster palo pam panama panda papal parrot
    pasadena paso pastor patrick peabody pharaoh pip pirate pistons pope potomac preston princes prisoner privy pulp
    puppy pyramid quentin raf raleigh ranch raven raymond recital refinery revolver rhys richie ritchie riverside robin
    rockefeller romeo rovers roy royals rum rye saint salisbury samson saskatchewan satan scotland scots scout senator
    sewer shale shanghai sharon shawn sheen sheep sheffield sheridan showtime simone smoky sofa soho sparrow spencer
    stadium stony stuart sturgeon suitcase surrey sutherland sykes synagogue tacoma temple terrace terry tesco thorn
    throne tiffany tiger tin tito tower tracey tristan tub tudor tyler tyre uae uncle underwood underworld unicorn vance
    vatican vaughn venetian venice venue venus viola vodka waiter wakefield wales wally webster welsh whiskey wilder
    williamson wilmington wine wines wisconsin wolf wonderland wooded woodward yankees yvonne zambia zhang
  "3.0": >-
    addison adelaide ahmed alabama albania alberta allah allison amazon ambulance anglican ankara aria arlington aubrey
    aunt aurora auschwitz avon bamboo bandit bank bar barge baron bauer bay bel benny benton berry beverly bieber
    blackpool blanche blaze blockbuster bodyguard bran brat bride brit britney browns buck budapest bulgarian burglar
    burr burt butch carlton casey celtics charlie chow clarence coffin columbus compton conservatory cora cow cowboy
    coyote creek crowley dallas dame dawson deacon deputy derrick dixon donkey dorset doyle draper drummer duchess
    dumpster dunn dyke eagles easton ebony edmund edward egyptian emirates england erie erin felipe fern ferris flute
    fountain gangster garrett georgetown gideon glen goose gorge gorilla greenwood gregory grinder guineas haitian halls
    hampton hanover harding harlem heir hotel hound houston hull idaho indiana inmate inn irwin ivy jacksonville jaime
    jefferson jesse jug junta kenny knoxville koch kraft labyrinth lacey lahore langley latte lighthouse lionel
    liverpool liza loft lords louis louisa lowe lsu mae mafia maggie mahogany manor marta martini mclean merkel michaels
    mick middlesbrough midlands mitch monica monterey montreal moose morton moses muhammad multitude murdoch nanny
    needle newport niagara nicky nile nirvana northampton notre nova oklahoma orioles penelope penn penny philadelphia
    piers pike piper pirates pit pitt poole portland priest prince pronounce protestants regent regina riley river
    salman salon sandstone sanford sapphire scarlett scotia sheikh sheila shire shore sioux spurs squire stacey
    starbucks starr stella stevie sunflower teller tennessee tequila texas thames thatcher tlc tnt tottenham tribe
    turkish twat umbrella vicar vine vineyard waitress walton waltz waterloo wayne weber wharf wimbledon wolves
    worcester
  "3.25": >-
    abyss afghan alma andrews austen baba barn barrister baton beech belfast belgian bella belle benedict bengal bentley
    bog boise boston brenda brewer brewers bridget brook brooklyn brooks bucket buffy bullock busch butcher caleb
    calgary cannes cellar champagne chelsea chestnut cheyenne cincinnati clifton closet constable convoy cumberland
    davenport denny denver dove dubai duke dundee dyer dynasty earl elizabeth ellis elvis emily episcopal ethiopian
    farrell floyd gavin goodwill grandma granny guinness hall harley harper harry hendrix hilton holden horse ikea jill
    joel judah kale katy kelsey kfc kuwait labrador lamb laurel laurie liberty lodge london louise luther lyons
    mackenzie madison maiden mandy manitoba marriott marty mason merlin midland milford mitchell molly monarch mule
    myrtle nobody nottingham oaks oasis ohio olive omar ontario orleans paradise paris paterson phoenix pier pig
    pronounced protestant qatar queen randolph reverend richmond ronnie rory salvador sands sandy satin saul shelby
    sheriff sherwood southampton staffordshire stirling stoke stratford tang tata tavern taxi tobago toby toledo tractor
    trent tulsa turk twilight vegas velvet village warsaw watford wendy whitney wichita willow windsor woods wyatt yale
    yorkshire zack
  "3.5": >-
    airport apprentice auburn barbados barcelona beaumont beaver beethoven bianca bobby bordeaux bourbon brighton
    brotherhood brussels buffalo cab camel caravan cassidy cherokee cherry churchill cleveland clover club cody concord
    corbyn cornish cornwall coventry cromwell crook crown cullen daisy dane depot derbyshire dracula dudley dunham
    dupont durham eagle eddy elk emory exeter frankie georgia glasgow godfrey grange grizzly grove hale halifax hancock
    harriet hayley inverness jeremiah johnny judd judy kentucky kingston knox leicester leigh limo lizzie loch lorraine
    louisville margarita mart mecca moor morgan noodle oak pablo palace plantation pony prescott pub ridge rodney sahara
    scottish sean sikh simon somerset stockton sussex swamp thrift tide titanic toronto tory trolley turkey tyrone
    valley waldo walnut warwick weir wellington wembley westwood wheelchair whoever willie willy wiltshire woody yacht
  "3.75": >-
    albion angus atlanta augusta auntie badger banjo blair boone brewery brittany brunswick buckingham buckley bucks
    camden cardiff celtic cher courtney crane davey denton devon doncaster dylan elijah ellie ferry fife fiona
    gloucester gypsy jamaica leroy lola lutheran madeleine meadow milwaukee nigel nikki otis ottoman paddy pigeon
    pittsburgh quarry quebec rue savannah scooby scooter scot sears sebastian shelly sherry steele steelers uber ulster
    warehouse winnipeg
  "4.0": >-
    bailey bartender belmont blackburn brandy charlotte clare convent countess daytona derby dolly ireland jamaican
    leeds lexington loretta lynn mercer newcastle presbyterian royal saloon scotch trinidad waller walmart zeppelin
  "4.25": >-
    abbey aidan barrow billy birmingham cedar cheltenham dixie dublin eaton parkway paula shack winchester
  "4.5": >-
    bristol cork eastwood irish sultan
  "4.75": >-
    carnegie paisley winery
  "5.0": >-
    clyde
other:
  "-4.25": >-
    include
  "-4.0": >-
    enacted existing implemented persuasive
  "-3.75": >-
    considered custom functionality paragraph paragraphs requirements
  "-3.5": >-
    accomplished advertisers articles basics compatibility compatible content defining design engaging extensions
    includes incorporates involve posts requirement requires specification
  "-3.25": >-
    about achieves achieving aimed an annotated are aspect competitiveness constitutes constructions criteria defines
    designing effectively emphasizes emphasizing essay essentially event explicitly extension for ideas implementing
    incorporating inherently intentionally involves justification methods occurring of practise prep promotes reasoned
    should showcasing similarly simply specifically standards strategies structured submissions task their topic umm
    usable vs wat
  "-3.0": >-
    a achieve achievement analyses and argued ascertain begin characterize competitive compulsory concise conducted
    creating defined deliberate deliberately designed designs detail detailed devised establishing events experiencing
    hence idea implement inserting intent introducing introductory invitations involved involvement involving issue
    layout mandatory motivational ongoing ostensibly participate participation perceived posting practices practising
    prevalent promote promoting promotions published purposely realistic requiring showcased significantly staged
    standardized submission successfully supported targeting to typical unnecessary using viable were whats
  "-2.75": >-
    abstraction accomplish accomplishment achieved actions activation actively activity advertiser aesthetic aims
    appealing approach article aspects associations atleast awareness basic basically be behaviors being besides
    bloggers carriers characteristics characterized compelling compliant comprehensive conceptual consider constructing
    containing corresponds customize distinction document effective efforts emphasize emphasized enact encompassing
    encourages endeavors engagements essays establishes extending facilitates facilitating fact factual feasibility
    features featuring formal format formats formatting framework frameworks fundamentally further generally generic
    guidelines html implementation importance important including inclusion integrated intend intending introduce
    introduces justified justifying largely legitimacy like mandated mandates methodology modeled modeling models
    motivations necessary objectives outing overwhelmingly pages participates pervasive placement planned playable
    popularity portfolios post practical precedent preliminary premises prioritize pro project projects prominently
    promotional provides publishing qualifier qualifies realization saying setting showcase significance simple
    simplistic situations something spec specific specifics standard stating strategy styles substantive tasks templates
    theoretical therefore thus topics type ubiquitous undertaking unlike validity venues versus whereas widely with
    wordpress
  "-2.5": >-
    accessory action activated activities adapted aesthetics against agendas analysis arent at attachments attempt
    attractions audiences automatically baseline before behavior behavioral behaviour behavioural behaviours blogger
    blogging briefly bulletin bundles campaigns casual characterization clarification classed coincide commonly
    competence completely compliance concept concerning conclusion consideration considerations consist consistently
    conspicuous constitute contained convenience convention conventions creativity credibility credible currently
    customized declared describes discussed discussions displayed displaying do educational efficacy effort eligible
    engage engages establishment establishments examples excluding exemptions exhibiting explicit extended extensively
    facilitate feasible feature findings firstly fitting follow follows frontline fulfill grammatical headline hype
    hypothesis identifiable in incompatible initially initiated initiatives insert intermediate into intra introduction
    is issues keyword launching loosely mainstream marketing mediated method modelling moderation mostly motivating
    motivation niche objectively occasion occasions opioid organizing page participants participating passive
    perceptions performance persisted pertinent placing plays popular portfolio presented primarily priorities proactive
    problem prominent proponents proposed protocols publish purely purported ranking recreational regarded regarding
    relatively required results rethink sections seeming seemingly semantics showing similarities spacing specialize
    specifications specify stereotypes stuff style summary tactic temporal them typed types typically ultimately
    understood usage use vague validated variant views what wording writing written
  "-2.25": >-
    accordance accordingly achievements act acted activate additionally advertise advertisement advertisements
    advertising advice advocated after agenda am analyzed analyzing anc ans application approaches appropriately
    architectural arguing as assertion assumes assumptions attempting attendees attention attentive audience ay based
    beforehand beginning browsing chatter chronological circumstances clarify classes classification clearly closely
    code cohesive commitments committed common commonplace competitors comply con concepts conclusions considers
    consistent consisting consists constituted construct constructs construed contain contains conventional
    corresponding coupled create creates creative criterion css culminating curriculum debate deciding declaring
    dedicated definitions demo demonstrate demonstrated demonstrates describe described desirable determines determining
    differed discovering discriminate discussion distinctive distinctly documentation doing downloading dresses during
    eclectic effectiveness eliminates embedded emphasis enhanced entertain entertainment envelopes established eventual
    evident excellency except excludes exists experience experiences exposition expressed extend extensive facts
    figuring fit fits formative framing from fulfilling functional gameplay generalized generated globally happening
    headlines hectic help hobby homework how illustrates impact incidental incidents incomplete incorporate increasingly
    indefinite indicating informative initiating innovative insertion inspiration inspires intention intentional
    introduced introductions invites issuance itself journalistic justify keywords kinds launched launches linking
    mainly manifest marginalized marketplace marking model mods motivate motivated myspace namely narrowly notably
    obvious occur occurred occurs officially on onto or ordinance organizers outright overview package papers
    participated particular particularly partying paste performs permitting persistent personalized plans portraying
    practically practice precaution preceded predetermined predominant predominantly premise prepaid preparations
    presentations presenting primaries principles problems proficiency profiling promotion proper properly pros protocol
    providers provisions publication purpose qualified realised reasoning recognized recognizing representing require
    research researched resource resulted routinely satisfying say schedules scripted scripts semantic sentence
    sentences seo setup situation specializing specs speculate statistically straightforward strategically structural
    subject subjects submit submitted submitting subsequent suggestion summaries supervised supporting supports
    systematic systems targeted technologies template thing thinks thrill thrilling throughout toward towards trends
    triggers tweets typo understanding undertaken universally unofficial unprecedented valid variety verification
    viewpoint viewpoints was ways webpage whereby workings
  "-2.0": >-
    acceptance accommodate accompany accompanying accomplishments according active actual adapting additional adherence
    advantage advantages agreeing almost altogether analogous apparel applicable applications approved argue argument
    aspiring assertions associated association assorted assumption attach attachment attempted attire attribute
    authoritative availability beginner behaving believed believes benefiting billboards blog blogs boasting bookings
    brief browse browser bundle bundled but by calculated calendar calendars carrier casually causing characterised
    characteristic circumstance claim clarified clarity class classify clicks collaborative combining committing compare
    comparing competition competitions compiled complete completing completion complicated components composing
    composition concerted concerts configurations consistency constraints constructed contention contents contests
    contexts continued continuing contract contracts conveyed convincing correcting corrective costly counterpart
    courses coverage crowds deals decision decisions decisive default definitive demographic demos describing
    descriptive desired detailing details determine determined deterrent develop developed developing developments did
    difference differs discuss disposition distinct distinctions distraction distractions documented documenting
    dominated dramatic drug drugs dual early editorial edits elaborate eligibility embodied encourage endorsed enforced
    enhances enhancing enrollment enthusiasts entities entries envelope eq equivalent essential establish example
    exemplary exemption exist existence existent explanatory expresses expressing extras facilitated facto festivals
    followed forcing foremost formally fulfilled gatherings geographically governmental guidance habits handbook
    hardworking hobbies hooks hyped ideally ideology illustrate imitate immediate impetus importantly imposed imposing
    improvements improvised incentive incident inclusive inconsistent incurred influencing inherent initial initiation
    inspired instead instituted instruct intended interaction interactions interchangeable invalid inventing invoked
    irregularities irrelevant issuing jurisdictions knowing knowledge knowledgeable latex launch legal legality
    legalized leisure literal literally locality localized locally lucrative meaningful media meetings merely merits
    milestones miscellaneous misleading misuse moderately modification modifications modifying narrative needs
    notifications notions objective obligation occurrence ofc official optimized organize organized originally our
    outline outlined overlap override packages paradigm parties passion perform performances performing perks persists
    persuasion planning play playback playing plugin point postcards practiced preceding precisely preface preparation
    pres prescribe presentation presume prettier previously prob proficient programs projected promo provider provision
    publicity publishes putting quality question re read realistically realize realizing reasonable recognizes
    recommending redundant registry regulations relate relevant reporting repository represents resistant respectively
    responsibilities resulting revised rewrite routes satire save saves saving scenarios schedule scheduled schemes
    selective selectively services sh show si signal similar simplicity simulated since site sites situated skills
    social solos solution sos specialization specified spectator standalone statistical statistics strategic structure
    studies styling subs succeeds success successful suggestions suitable summarized support surveyed synonymous system
    systematically techniques tested texting textual thematic themselves theorists theory thereby thesis they things
    those tradition traditionally traditions trait traits transactions trend trending trials trigger triggering turnout
    tweet ui undertook unification unique urgency usefulness uses usually utilizing variance variants varieties various
    verbally verify via viability virtually visuals voluntarily vote voted wasnt website websites wikipedia without
    write wrote yet your
  "-1.75": >-
    abiding abstract accessories accompanied accuracy additions adequately advanced advancing advantageous advert advise
    advocating affiliation aggressively alongside alternative alternatively although amenities among amplifier analogue
    analytics announcements anomalies anticipation apache apart applied arbitrary architecture arguably argues arises
    artistic attacks attributes attribution automatic aware b backgrounds bargaining bargains beginners behind beliefs
    benefit between boldly booking branding broadly budget build bursts campaign campaigning canonical capabilities
    capability career categorized centrally centred certifications challenges circuits claiming claims classified
    clearer clients clothing coding cognition cognitive coincided collaboration combine combines commitment
    communicating comparatively compete competing competitor complex complexes composed compounds comprising compromises
    computed concluding conferences conflicting cons consensus consequently constituents constraint construction
    contemplate contemplating contentious contested context contingent controversial controversies convenient convinced
    coordinated coordinating corpus correctness correlated coupon coupons crowded cultural culturally curated customary
    daring debated debating delete deleting demographics demonstrating dependency depict depiction descriptions
    designation despite destinations detected determination develops deviation diagrams differences disagree disciplines
    discrepancy display disruption distinguishing distract distributed distributing distribution diversified documents
    drawings dress durable each earlier editing editor education efficient elegant elsewhere emergence emerging
    empowering enabled enabling endemic enforce enforcement enforcing enroll enrolled entails entity entry environments
    envisioned evaluations exaggerated exception excerpts exclude exclusive exclusively execution executions exhibitions
    expects experienced expertise explain explained explaining exploitation exploiting expressive extends facilities
    fails faq fashion fashionable fashioned fella festivities firefox fix fixes flagship fluent focuses forms
    formulation frequent furthermore fuss geometry goals grade grammar groundbreaking guide guides habit happened hasty
    header helpful highs his hit hitting hostilities however ic ideal idk ie illiterate illustrations impacts implements
    implicit implied impress improves improving incidence indicate indispensable inexperienced influence influential
    information inserted inspire install installation installations instances instruction instructional intends intense
    intensive interact interacting interactive intercept interests interface intersection intersections interventions
    invaluable invent invitation inviting iphones its just laptops latter launcher learning legalization legislation
    lifestyle lifestyles linear links listener listeners listings literacy localities lp mailing mandate manually
    marketed matches matchmaking mattered measures meddling mentality mention mentioning mindset misinformation
    misunderstanding mocked modify my necessarily necessity need needed newly normally notable note notes noteworthy
    notices noting nutshell obligations observation observations observed offs one ones operational opportunities
    opposing organise originality originating other ourselves outcomes outlets overlapping oversight packaging packets
    paper partially participant passing patterns peaked persist persistence personal pertaining php pioneering places
    plan planner plausible played playlist plea policing populated positions postpone pr practised pre precedence
    precise precursor predictable preference preferences preparedness preparing presumed prettiest prevalence previews
    pricing primary prior priority procedures proceed proceeded proceeding productive products professionally profiles
    progressed promising proofs providing psychological psychologically psychology publications purposes pursuing
    qualifications qualify quantities randomized ranked rankings rant realism receptor receptors recognised recognize
    recommendation redesign reductions reiterated related reliably repeated repetitive report reports representation
    represented reproduced resembling reservation respective responsibility restriction restrictive result retail review
    reviewed rewarding rhetoric routed rulings safer sample sanctioned satisfaction scenes scheduling scheme seamless
    secondly section securities seem sensible separately service settings shootings shortcomings shortcut signaling
    signalling significant sim similarity simulate simultaneous singles sketches so societal socio solely sounded sounds
    sp spaced spanning spatial special specialised spectators sr stance standout started stated stimuli story storyline
    strongly studied study stunt subsequently succeeding successes such suffice suites survey sustained syntax tagged
    tagging takes targets technically telling tendencies tendency terrorism terrorists testing text than themes theories
    thereafter thereof these thorough thoughtful through til tips tools topical tos tournaments tracker tracking trivial
    true try tutorials tweeting unchanged unclear understand unified unsafe upbringing upcoming upfront upload uploading
    uptake urging useful utility utilized validate validation variations venue verbal versatile view violent visually
    votes voting warranted web whoops widespread willingness within word wow writings youre
  "-1.5": >-
    abundant accepting accepts accident accidents acclaim accounted accurately acquiring activism acts add addiction
    addictive adding adequate adjacent adjective adjoining administered admission ads advised advocate affiliated
    affinity affordable aided albeit allocation allowing allows already also alternatives ambient ambition ambitious
    anecdotes anesthesia anomaly another answer answers anticipated anticipating apex appealed appearing ardent
    arguments aromatic arrangement artificially aside aspire assaulting assert asserted asserting asserts assessing
    assignments assumed attacking attain attendance attending attitudes attractive attributable authentic authenticity
    avoid avoided avoiding avoids background ballot ballots bands banners bargain barriers been began behave behaved
    belief benefits benz beware binding blm blunt boast boasts bothering bout boutique bringing broadcast broadcasts
    broader brokerage budgets builds buildup built c capturing carriage catalog catchy categories category caused cbi
    celebrate celebrates celebrating centralized certification certified chats cheaper cheats chemical circuit citations
    cite cited classrooms classy clauses click clicked clinically clothes clubs codes coercion collaborations collisions
    combined comfortable commenced commercial commercially commissions commit communication communications communities
    compared compares competed competency compilation compile compiling completes complexities complication component
    compose compositions concede concentrations conclusive concurrent confidence configuration confusion consciously
    considering conspiracy constituent consumers consumption contemporary continue continues contractual controversy
    conveniently correctly correspond cosmetic counterparts covert crashing crime crimes critique crowd cs curves
    cutters database dates dating deadlines debates decide decides declaration decorate decorating def demonstration
    depicts deploying derived description designated designers development dictated differing dilemma direct directly
    discipline disciplined discouraged discovery discredit discusses distinguish distracted distributions diy does
    dominates dominating dope dosage dose download drastically dumbass easier easiest editors educate educating
    efficiency efficiently eliminate eliminating else eminent empirical enable encoded encoding encompasses encountered
    encouraging endorsement enhance enjoyable enjoying enjoyment enjoys ensuring entering entertaining epidemic equipped
    every evidence evidenced exactly exceptionally exceptions executing exhaustive exhibition expanded expensive
    experimental explanation explosives extent extra extremely facade facebook factors failing fairs fake faulty feeling
    fictional file finalized fittings flattering focused following form formulated forums found frames frequently
    fulfillment functioning gadgets garment generate generates genre genres genuine global governments grades grouped
    grouping guided habitats hacks handler handling hard hardcore helped helping helps heroic hierarchy highlight highly
    highschool hijacked hits homemade hooking hurdles ideals ideological ii immersion importing imports improve
    improvement impulses inaccurate incentives included incorrect increased independently indicates indication
    ineligible influenced influences informed infringement initiate innovation innovations insights inspiring installed
    installing instructions integrity intensified interfaces intervening intimacy intoxicated intrinsic invention
    inventory investigated investigating invite isnt jobs journalism junk jurisdiction kb keynote know known lacking
    lame lastly later layered learn legitimate lessons liability linguistic list listens listing literary locations
    logical logically longitudinal magazines mails making malicious malls manifested manifesto margins marked marks
    match matchup mature meant mechanisms menus milestone missions mock mode modes modules moreover motive multimedia
    music mutually narratives naturally nearly negotiation networks nevertheless news newspaper noticing notification
    notion noun novelty novice obsolete obviously occasional offerings often omitted ons oops opinions opposed optimal
    opting orbits organising organizational organizer out outfits outlining outreach outs outta overly overt packaged
    packet panels paperwork partly party patents patriotism patrols pattern paying penal per percent percentage
    percentages performed personality persuade phased phenomena phenomenon physical pivotal planners playful pleas
    policies political populace portrayal portrays positioning postcard posted practicing pragmatic predicted predicting
    predictive preferred premiums prepare prepares prescribed presence present preserving prevailed preventing
    prevention preview principally problematic programmes progresses progressing progressives projecting propaganda
    properties proprietary protection protections protects proudly proved proven proves proving provocative public
    publicly publisher publishers punitive pursue pursued pursuits qualifying qualities quantitative que queries quo
    quoted quoting rails rallies rating rationale readers reality realized reasons recognition recommend reconsider
    recorded recreation reduction reg regard regime regulation regulatory rejected reliability reliable remember
    rendition repertoire replying representations researchers reserved resources respectable restraint resume resumes
    rhetorical ridicule robust routine routing ruling s said satirical says scams scarcity scenario scenery screenings
    screenshots seats selection sends sense seriously setback sharply shopping short shows signals signatures simpler
    sing skip skipping sleek slots socially software some songs sound sow spaces spam specially specials speculative
    spend sponsored sporadic stakeholders standpoint starters starting statement statistic stats status storytelling
    struggling stunts sub subjective subscriptions subsidized substance substantially succeed sudden sufficient suggest
    suggesting supplemental supposed surveys synopsis taking technical technology tedious televised test texted texts
    the theatre theatrical theirs themed theorem theyre think this threads timeline timely timetable timing tolerant
    took tool tracked traditional traffic trajectory transaction trendy triggered truly tutorial tweeted typing
    unanimously understands understatement underwent universal unpublished unrelated unusually unwanted upheld
    vaccination valued variation versatility violating violation violence virtual vista voters w warrants wc when
    wherein which while wiki witnessed words worked working workshop worlds wrongs
  "-1.25": >-
    abilities ability abolished abound accession accidental accommodations accurate acknowledged acute additive adhere
    adhesive admissions admitted adolescence adolescent advance adventurous adversary advertised advocacy advocates af
    affected affecting affiliates afterward aggregate ago agree agreement agreements aiding airlines akin aligned
    alignment alike allow ambitions amongst analogy announce announcement anon answering anything apparent appeal
    appeals appears apply applying approx approximate approximately apps arising arranged arrangements arrests art
    assemblies assigning assignment assume attack attacked attained attempts attend attends attitude attraction
    auditions automated avenues band bandwidth banner barring basis because becoming beginnings begins believing
    beneficial benefited bias biases billboard bis bl blah blender book booked boosted boosting borderline bots
    breakthrough brings broad broadcasting broadway brochure brows buckle bug buildings burst busiest businesses buttons
    cache cafes campaigned candidacy cannot cant canvas capable captures careers carefully carriages casing celebrated
    celebration celebrations centered certain certainty cg change changes charisma chart charts chasing check chemicals
    choose choosing circulated cities classical clicking client clue cms cod coded cohesion collectively collision
    colonialism comin commemorate comment commerce commercials commission communal communicate comp comparable
    complaining complementary compounded computational conceived concerns concert concessions conclude concluded
    conducting conflicts confronted conjunction connects constituencies constitutional constructive consumer contenders
    contest contingency contracting contributes contributing conversion conversions converted convertible conviction
    cooperating cooperative coordination corners correct correction costing costs countered countries coup coupling
    covered creations cruising cues cuts cvs damaging dangling date dated deadline dealing debuted debuts decency
    decided decimal defeating delaying demand democracy democratic denied denotes dense densely dependence deserves
    desks destination device devices dialog didnt differently difficulty diligence disadvantage disadvantages
    disagreement disciplinary disclosed discount discounts discourse discriminatory discussing displays dispute disputed
    disrupted dissatisfaction dissertation diverse diversity doctrines dodging done drafting dramas drawing driven due
    dues duplicate durability easy ecommerce economical effected electing elective elegance emailed emitted emulate
    enables encore encounters encyclopedia endeavor engagement english ensemble ensuing entertained enthusiast
    enthusiastic entirely entitlement epitome equal equations equipment err errors escorts especially estimating etc
    ethic evaluating evaluation evenings evenly everywhere ex exams excerpt excitement exciting excluded excuses execute
    executed exercised exhibit exhibits existed expected experimenting explanations exploited exploits explore exploring
    exposes extravagant fabricated fail failed failure failures false familiarity fares featured feedback feel feelings
    feels festival festive fields fights final finishing first fixing flaw followers footprint forefront formed forming
    formulas founded fragment frame gained garments garnered geographic geographical get getting ghz given gives goal
    gotcha governance govt graceful graded grading gram graphs grassroots greedy gui guise halted happen harder hardly
    having hb hear her heroin highlighted highlighting historic historical homepage honoring hosted http huffington
    hybrid ib id identified ideologies ids ignore ignored ignoring illustrated illustration im impacted impose
    impression impressions impressive improved impulsive inaugurated incidentally incorrectly independence independent
    indicative indicators individually individuals indulge inevitably infested info informal informing initiative inject
    injections inner insensitive insistence installment instructed instrumental intellectual intellectually intelligence
    intelligent intensity intentions inter intercepted interest interfere interior internet interpersonal intervals
    intervention intimidate intro invasive invented inventions investigates investigative items jk job journalists
    journals judgments kills labeled labeling language laptop latent layers lazy legally legitimately lengthy liable
    libraries licences licenses licensing likes liking lineup linked listed listened listening lists literature local
    lore macro mailed maintaining majors malware manner manufacture manufactured margin marginal markers market markets
    matched maths matured meaningless means measured medication medicines meeting membership mental merit messing
    metadata metaphor minimal mis misled missing mistake misunderstood mobile mod modulation module moment moments
    monitored monitoring motives moto multiplayer municipal municipalities munitions mv mw narcotics native natural
    navigation neatly necessities needing nicotine nightclub nl nodes nominal normal norms noticeable novel objection
    obligated obligatory observe observer obtained occasionally occupies off offences offend offset oneself onstage
    opening openings openness operating opinion opponents oppose opposes oppression oppressive ops optimize option
    optional options ordering organised originate originated others outcome outdated outfit outgoing outlines overtake
    packing pair paired parcels partnerships passed passionately patent pathetic paths patronage pcs peacefully penned
    perception periodically permits perpetrators perspectives petitions pf philosophical physically pics pictures pieces
    pills pk place placed platforms players pleasures plugs pointless points poised policy populations positioned
    possibilities posters preferably preferring pregnancies prematurely prepared presently prevailing prevented
    preventive previous principle privacy processing proclamation productivity program progression progressive
    prohibition projections prominence promoted proof proposal prose prosecute protected protesting prove provide
    provoke prudent purchase pursuit q qualification qualitative questions quotas quote ramifications rampant rank rated
    ratings readable reader readily real realise realising realizes recommendations recommended recommends reddit
    reduced reduces refrain regimen regimes registering registration regression regular regularly regulated rehearsals
    reinforced relapse relatable relaxed relies relying remarks remove removing renders repeat repeating researching
    resembles reservations resolution resolutions resolving respondents responding responds restrictions resumed
    retention retro retrospective revisit rewards rides rigorous risk roaming rounding route ruining rules safely safety
    samples sampling sarcastic scam schooling schools scored script se seating secondary seems segments selecting
    selections selves seminars sending separate separated serious serves session set sets shaping shapiro sheet shits
    shooters shooting shot shots showdown showed signature simplified simultaneously single sings situ skill skipped
    skirts slack slogans slot slug smartphones snapping soc socioeconomic solo solutions sometimes sophisticated
    sounding spans specialized specialties species spectrum speculation spending sponsors sponsorship spreading
    spreadsheet sql staging start stereotype stimulus stopping stories strictly strive structures stylish subscribe
    subscribed subscribers substances sufficiently suggested superiority supplementary suppose suppressing suppression
    supremacy surpassed surrounding surroundings t tables tabs tack tackling tactical tactics tag tags tailored take
    talked target taught teaches teaser technique technological tentative terms tests textbook tf theaters theme though
    ticket ties timers titled tl tolerance toured touring tourism tours tp tr transit transmitter treatise trial tried
    truths ty unable unanimous uncommon unconventional under underlying undoubtedly unfamiliar unfinished uniquely
    unknown unlocked unnecessarily unpopular unpredictable unreliable unsuccessful until update uphold uplifting urged
    urgent utilization utilize variability varied varies varying verb verbs viewed viewers viewing violates violations
    vocal volatility voluntary vouchers warfare wearing whatever whatsapp will willingly winners withdrawals work works
    workshops wp writ wt wtf xii
  "-1.0": >-
    abnormal abrupt absorbing absurd accelerated acceptable accessibility accord accountability acknowledge
    acknowledgement acting activists ad adapt adaptation adaptive addicts addition adjourned administrations admits
    admittedly adore advancement adversely affects affirmative aforementioned afterwards agencies agents aggression
    aired airline aka album albums algorithms align allotted alot aloud altering alternate always ambiguous ambush
    amended amid amidst ammo amounted analyse analytical analyze anchored anchors animals announcing anonymity
    anticipate antitrust api app appearance applicants apprehended approval approximation arrange arresting arrivals
    artifacts artificial artists arts artworks asean aspiration aspirations assess asset assistance assisted assuming
    attackers attended attracted audits augmented authored auto automation autonomous awarding backlash backward
    ballistic bandits bans barely base beauties become believe belonging benches benchmark benchmarks beta bg biased
    bikes biz bjp bk blatant blindly blocking blueprint boarded bold bombings bonded booster boxes boycott boyfriends
    breaks breathtaking brokers brought bs btw building bullshit bureaucracy bureaucratic business buying buzzfeed
    calculate calculating calculation calculations cancelling candidates capitalize cars cartel cartridges cases
    catering causal cause causes cba ceasefire ceremonies challenge challenging champs changing charging chartered chat
    chatting cheap checking choice choices chops chrome cis citation cites citing civilized claimed clashes classic
    clause clueless clues cluster collaborate collaborated collection collusion com combat combo commenting comments
    communicated commuter comparison compelled complains completed composite compound comprehend comprehension comprise
    comprises compromise compulsive conceive concentrating conditioning conduct congestion congratulations connections
    connectivity conscious considerably consisted consolidation constrained consumed contend continuous contributions
    convert converting convictions copied cords corrections correspondence correspondents cough counts coveted crafted
    crafting crash crashes craze created criminals cultivate culture current customers cutest cutting cybersecurity
    dangerous dashing data databases db deal debut decidedly declare decor dedicate deductions defective defending
    define definitely definition delay delayed delays delegates delivering delivers delusional demanded demanding
    demands demonstrations demonstrators depending depicting deployed deployment deserved designate desktop detect
    detecting detection diagram didn different difficult dimension dimensional diploma directive disadvantaged disagreed
    disagreements discard discourage discover discoveries discrimination disobedience disperse disregard disrupt
    disruptive dissatisfied distracting distribute dlc dominance domination doses double doubled downloaded downloads
    dramatically drastic dreamt dressed dressing driving dudes dumb dumbest duties dynamic eager easily ecstasy edges
    educated eg elections em emails embark embarked embodiment emerged employing employment en enclosed encompass
    encounter encouraged end endorse endurance endured enduring engaged enhancement ensued enter enterprises
    entrepreneurial equality equally equals eradicate errands error essentials esteemed eta etiquette evaluated
    evidently evolving exam examination examined excessive exempt exhausting exhibited existential exotic expectations
    expenditures expense expenses experimentation expert explains exploit explored explosive exposing express expressly
    extracting extraordinarily fabrication fairly fairness famous famously faster fatalities fatally feat federally fees
    fest field fiercely fight figured figures files finalist finally financially find finding firearm firearms fitted
    flawed flexibility flights flirt focus forcibly forgets formation formations forward forwarded fought foundations
    fragments framed fraudulent freelance frequencies fully functions fundamentals fundraiser fundraising furnishings
    galleries game games gaming generating gestures google government grader gradual graphics gratification groups gst
    guerrilla guilty habitat hairstyle handled happens harmful harming hazardous headphones heard heavily helper
    hesitant high higher hint hints hipster historically hoax honored honors hotline hottest ht hyper ignition il
    illegal illegally illicit images immediately impartial imperfect imperfections implicated implications imply import
    impractical impulse inappropriate inaugural inbox incarceration incorporated incorporation incremental indexed
    indexes indicated indirectly indoors induce induced industry ineffective inevitable inform infrastructure ing
    ingenious inhibition inhibitors injected injection injure innate insist insisting inspirational instance institutes
    insufficient intact intellect interchange interdisciplinary interfering internal internally interpret interpreted
    interval intervene interviews intimate intimidated intricate intrusion invariably investigate investigation
    investigations ion irony iso issued it item iv jail jogging joins journal journalist jp js karaoke keeping kernel
    key killing kind knockout kuala kudos labels lacks landmarks lang languages lasting lasts latency lawful laws layer
    ld leading leagues lethal lib libertarian library license linguistics link listen literate live lively lmao lo
    loading lobby lobbying located location lodged logic long look loot loud loudly lunchtime majority manageable manual
    manuals many maps marker mastered matching materially math mathematical matters maturity meanwhile measure
    measurements measuring mechanism mediation medications mediocre meme memes memorable merchandise merge merged mess
    message messages messaging meta metrics minimalist minors minus misguided mistaken mistakenly mistakes mitigate
    mitigation mobilization moderate modern modi modified molecule monitors more morphine morphology most multicultural
    mundane musically musicians must myths nailed naive nationalism neglected neighborhoods newsletter newspapers
    nomination nonetheless not notebook noted notwithstanding nowadays npr ns nuisance objected objects obsessed
    obsessive obstacles obtain obtaining occupied offers omission onset onwards opens operates operations opium
    opportunity optimum orchestrated ordnance organisation organizations origins otherwise outbreaks outlet outspoken
    overcoming overlooked packs pairing palette panel para parameters part partnership pass passages passengers passes
    passionate patented path pathways paused payload pb pc pedestrians penalty perceive performers periodic periphery
    perseverance persona personalities pharma pharmaceuticals philanthropy phones photos phrases piece pinpoint placebo
    platform player plots plug pointers polling portable portion portrayed posed position possesses postponed potent
    precautions precision predators predecessors predicament predict prediction predicts premium preschool press
    pressing prestige presumably pretending pretends prevail prevent prevents priced prisons prizes procedural procedure
    proceedings processes procurement produces producing production productions professionalism profile profitability
    profitable programmed programming prohibiting prohibits projection prompted prompts pronouns propagation proposals
    proposition prosecuted prosecution protect protecting protest protesters protests prototype provinces provisional
    proxy pseudo pts pubs punctuation purchases purchasing pursuant pushed quantity query queue radios rally rampage
    ranges rapes rare rarely rarity rather reacting reading reads really reasonably recalling recalls receptive
    recipients recognise recurring reducing refers registered regulate regulating rehearsal reinforcement reinforcing
    relating releasing relevance reluctance remarkably reminder reminders removes repeatedly repetition replaces
    reprinted reputable reputation requests res resilient resisting resolve respond responsible restaurants restricting
    retaining retrieval reuse revealing reviewers reviewing revision reward righteousness rightly risked risks romantic
    roughly routines routledge rss rule runs sampled sarcasm satisfied saved savings scaling scene school scope screened
    screens screenshot scrolling scrutiny search searches securing seemed segregation selected selects self selfies semi
    semiconductor seminar send sensation sensational sensual sessions shallow share shared sharing she shoots shorter
    sidewalks signifies signings simulator sincere singing sketch slammed slated slogan slower smart smokes society
    sociology solves somehow someone somethin soo sources sovereignty spacious span sparked speakers specialty
    spectacular speech speeches spell spends spent splitting spoken sponsor sponsoring spontaneous spontaneously sport
    spotify spread squads stacking stadiums stakes stalk stands starring starts startups stat statements stations
    statute statutes statutory still stimulation stocking stops strengthens strict strike strikes striking stringent
    stronghold struggle stuck styled subscription subsidy substantial suffrage suggests supposedly surrounded
    surveillance synthesis synthetic taken talk talks tangible taxing tds teach teaching teachings tempo territorial
    terrorist thanks thankyou that thats theater then theoretically therapeutic thinkers thoroughly thread threats times
    title together tokens tops torso tourist tourists toxicity track tracks trademarks training transportation tries
    trips trumps trying turnaround two tyranny um unauthorized unbeaten underestimated undertake unreasonable unrest
    unused up updating upgrade upon urges username utter vaccinated vehicles ventures version versions vertically videos
    viewer violate vip virtues vivid vivo vocabulary vocals vocational vogue volunteered volunteering voter waist wants
    wardrobe warrant wasted we weaknesses weapon weaponry weapons welcomes where whilst wholly whose wifi wilderness
    window winning withdrawal withstand writer writers yee zoning
  "-0.75": >-
    ab abortions abruptly absent abundance accept accepted accidentally accountable accounting accumulate aches
    acquaintances acquired addressed adds adjunct admiration admired admit admitting adrenaline adventure advisory
    affiliate affirmed afternoons again aggressive agreed ahead airing airports airspace alarms alerts allegedly
    alliances along alteration amateur amp ample amusement analog analysed announces annoy annoys answered antics ao ap
    apartments appear appearances appellate appointments appreciates approached approaching appropriation approves areas
    around arranging artifact artwork asap asia assassination assaults assessed assessment assessments assign assigned
    athletic attacker auctions audio audition authentication authorities auxiliary avail averages avoidance awaited
    award ba babes backdrop bait balanced ballpark banning bars bases batch battery bazaar bb beat beats became begun
    belong belonged beside bestseller bibliography big biking binder biodiversity bitcoins blended blending boarding
    bodily body bollywood bombs bondage bonding bonuses booklet books boom booming boosts brag branded bravery brawl
    breaches breadth breaking breeds briefing brigades bring broken bts bud budding bugs bulky bullets bumping busted
    busting button buy bypass cabinets calls cancellation candidate capacities capacity capsules caption captive capture
    cardio care careless carving casinos catalogue caution cb ce center centers centres centric challenged chances
    chapters charge charges chassis cheaply cheat checklist cheers chem chemistry cheque choked chooses chords chose ci
    cigarette citizens civilisation cj classroom cleaners cleanup clearance clinch clipped clips close closure closures
    clusters coherent cohort coincidence collaborating colo colombia columnist columns combination comeback commands
    commemoration commence commits committees commons community compact companies comparative compensate complain
    complaint complaints complexity compressed comprised computing concealed concentration concludes conditions
    conductors conducts conference confidently confirmation conflict confronting congrats congratulate connecting
    connection connector conquering consciousness consecutive consequence conservation conservatism consortium constant
    consultations consulted consume consuming contact contacting contagious containment contender contestants
    continually continuation continuity contracted contrasting contribute contributed contribution contributor control
    controls conversations convey cooperation copyright core cosmetics costumes count counted counters country
    countryside coupe courts covers cps craft crave creation criminal crucial culprit cultivating cumulative curve
    customer customs cut cutter cuz cv d das dat daunting dea dealings dealt debris deceptive decoration decorations
    decorative deemed defeats defences defended defenses defensively definite defy deleted density depicted deploy
    deserve desire desperate destructive detached developer developers devotion dictatorship differ difficulties
    diffusion dimensions diplomatic disable disappearing disclaimer disclose discounted discovers dismissing dispatch
    disposed disproportionately distinguished distributors ditched div diversion doctrine doe doin dom dominate dopamine
    doping dos doubling downtown drama draw drawer dream drivers dubious dude duration dwelling dwellings e earned
    ecological ecology economic economies economy ecosystem ecosystems edge edible edit educators ef effect election
    electoral electronically electronics element elimination elusive email embraced emerges emission emissions
    empowerment engineered enjoy enjoyed entitled entrances entrants entrepreneurship environmental epic equation era
    escalating escalation esp esteem eventually everyday everything everytime evolutionary exaggeration excel
    excessively excited excuse exercises expand expansions expecting expenditure experts expired exported expose
    expressions extreme fab facility factory faculties faked fame far fare fascinated fasting fatal fauna favor fda fee
    felony fencing ffs fiction fighters filing filtered filtering finds finish finished finishes fireworks fiscal
    fitness fixed fixtures flavored flaws flourished folder foliage font foo food fore forging forgot forth forthcoming
    fostering founding fractions freaking frenzy frequency friendly front fun funding furniture futile gambling gamers
    garbage genuinely geometric gif gifs gigs girls giving goods got governing grabbing graphic graphical greed group
    guarantee guarantees guiding hack hacking hahaha haircut hallmark handgun handwriting hardships harms hc heading
    headphone headset hectares heightened held hero herself highways hiring histories hmm honesty honor hooked hosting
    hours hp hs hunted hunting hurting icc iconic icons ict identifies idiotic ignores iii imaginative imagined
    imitation imminent imo impending imperialism imported impressed imprisonment inactive inadvertently incarcerated
    incredibly ind independents index indicator indie inducing inefficient inexpensive inflict inflicted infused inhabit
    inhabited inhibit inhibitor injunction insight insists instincts institutional insurgency interception interim
    interiors international interpretations interrupted interrupting interruption intimidating intolerance intriguing
    intruder intuition intuitive investing investment invited involuntary ipad iphone isolation ist java javascript
    jerks jointly jokes ju judging jumps kabul keyboards kickoff kickstarter killed kindness kits knew knowingly laced
    lanes lapse lasted late latest law lawsuits leaflets league learned learner ledge legendary legends letter levels
    leverage lf liabilities licence licensed lights likelihood likely limitation limitations litigation livelihood lives
    load loaded locating lodging logging lol longer loo looks loom loyalty lumpur lunches luxurious magazine magical
    magically mail main mains maintain maintained make makers malaysia maneuver manifold manipulated manners
    manufacturers manuscript manuscripts mapped markings masses mathematics mating maximize mayhem mean measurable
    measurement mechanically median medium meds meet mentally menu mergers merging mesh metric mf mileage militant
    militants ministerial minorities misconduct misdemeanor misplaced mix mixes mixing mixture mm mobility mocking
    modernization molecular molecules momentum monologue montage moral morale morals morons mos motif motorcycles
    motorola movements mp much multiple municipality murdered murdering musical myth narrowed nationally nec negotiated
    negotiating negotiations new newcomers next ngos noise nonsense norm noticed notified nr numerous nurture nye
    obedience obesity objections observers observing occupy occupying offenses offer ofthe ok opera operate operative
    opposition optimistic orbit orderly oriented original outbreak outdoor outsourcing outstanding overdue overhead
    overload own p pack pads pageant pain painfully pairs pamphlet par parades parameter parity partnered pathway pause
    pay payable pdf peak peaks peer peers penetrate penetration people perfectly persons perspective pga pharmaceutical
    phenomenal phony photograph physiological picturesque pill pinned pistols pitches playoff pleaded poetic politely
    politically population portray posture pp preach predatory prefer prefers prem premiered preparatory prescriptions
    presses prestigious pretend pricey privileged probability probable probably probation process processor processors
    produced product profession professional professionals programmers progress prohibited prolific prom promoters
    property proportion proportional proportions proposes proposing prosecuting prospective protective protested
    protestors proud provided provincial provoked proximity pst psychedelic pub pun punches punishment pups pure qc
    quicker quit quits quota quotation races racism rail railways random randomly range ranged ranks readiness realty
    reason rebellious rebels receiving recent recently reception reckless recognizable record recreate rectangular
    redeemed redesigned reduce redundancy refer referenced referendum refine reforms register registers regulates reins
    reject rejecting relates relations relationship relationships relaxation relaxing release released relieve remark
    remembering remorse rendering repeal replacing replicate replication replied reply reported repost request requested
    researcher resembled residential residual resolved respect respecting response responses retailers retake returning
    revenue reviewer reviews revolutionary ribbon rid riot riots ripping rips risking roadway roles roster rounds rows
    rpg rs rumors runway saddle safari safeguards safest sanction sat satisfy savvy scissors screening scroll seams
    searched searching seat second seconds sectional secure secured security seeing seeks sells sensitive sensitivity
    sentiment separates separating sequential serving settled several sew sex sexism sheets shit shite shitting shoot
    shops shouted sideline sidelines sidewalk signed signing simulation simulations sits slang slides slows smartest
    smiles smoothly sms snapchat snaps snapshot sol solid somewhat somewhere song sorts souvenir sparse specializes
    speeding spelling spiritually sporting sports spot squared stages stared startled statewide static stationery step
    steps stigma stimulate stimulating stint store stores strapped straps streak streets striker striving stroll
    stronger struck struggled studying stupidity subscriber subset substitute substitutes substitution subtle subway
    succeeded suffers suing suite suited supplies suppressed supreme surreal surrogate surround surviving suspected
    suspects suspense switching symmetry sync ta tablets takeoff talent talented talents talking tandem tat taxable
    taxed teamwork teens tells temporary tense tension term terminology territories tertiary tex textbooks tha theatres
    thinking tho thoughts threshold tickets tied timed timer tis titles tlc today told tone topping tough tour
    tournament toxic toxins trademark trafficking trails transmit transmitting transporting tray tricks trim trouble
    troubles tryin ts tumblr twice twitter tying ugh uhh unacceptable unaware uncertain uncertainty uncomfortable
    underage undermining underrated understandable undesirable unidentified unintended unlawful unless unlock
    unrealistic unspecified unstable unsuccessfully unusual upbeat updates upgraded upgrades upgrading uprising ur
    urgently url users v vacations vaccine vaccines valuable valuation var vastly ventured verdict vibes victories video
    vigilant violated viral viruses visitors visual visualization viva void voucher vulnerability wait ware warranty
    waste wastes wasting watch watching watts weaker wear weekly weighted wellbeing wh whack whenever wildlife win
    wiring wit withdrawing won wont wore workouts world worldwide worthy writes ws xiv xml ye youths
  "-0.5": >-
    aa abi abolish above absorbed absorption abusing acclaimed accredited accumulated ache acknowledging acquires
    acquisition acronym actors adaptations addict addicted adjusted adjusting admirable adolescents advances adventures
    adverse affluent afghanistan aftermath agency agile ah aha aim aiming airfield airways ajax akbar algebra alias
    alleged alleging alleviate allocated allowances ambiguity amd amplitude ancestral anchor animations anniversary
    announced annoyance antennas anterior anti any anywhere apparatus apparently appeared appendix appreciate
    appropriate approve apron archive archived aroused arrest arriving articulated ask asks assassins assault assembling
    assets assholes assist assurances assured astounding atomic attached attract attributed audit aura authoritarian
    authorize authorized autonomy avant averaging awake awards awesome babe back backing backstage backyard baffled bake
    balcony ballad bangkok barbaric barrier basal bc beauty becomes beg beijing beings believable belongings belongs
    below belts bestowed binds bins birthdays bitcoin bj blamed blames blaming bland blank blasts blends blooming boards
    bodied bogus bombing bonds booths booze boredom bot both bothers boulevard boxers bracket bragging brains break
    breakdown breakout briefs brightness broadband broaden broker brow brutally bt bu buffer buggy builder bulbs bulk
    bullet bumped burdens buster busy buys cabins cad cages call called calling calming calmly can cannabis capitalism
    capped capsule captured card cared cares carnage cartridge cascade case cash casino catalyst catch catcher catches
    catching cbd cc cd celebrities cellular censorship century ceremonial certificate certificates cgi champions
    championship chance channels chapter character charged charismatic charters chased che cheapest cheating checkout
    checkpoint cheesy cherished chew chips choo chord choreography chronic cigarettes citizenship civilizations cleaner
    cleavage climate climates clinical clip cloth club coalition cocktails collections colleges collide colon colonial
    columbia column combinations comes comfortably comfy comma commissioned companions competent compiler compromised
    computation computers conceal concern conferred confident confinement confirm confrontation confused connect
    connected consequences conservatives conserve considerate consoles consolidate consolidated constantly constitution
    contra contraction controlled controller controllers conversely conveyor convince cookies coordinate cop
    corporations correlation corrupted costume couch could couldnt counselling counter counterfeit couples course
    courtyard covering cpu crafts craigslist crashed creatures credentials crisp critical critically criticize cropped
    crowdfunding crumble crushed crushing cultured cultures curb curved cutie cynical daily damage damaged dashboard
    dawg day dealers decks dedication deduction defends defense defensive deliveries delivery delusion demolished
    demolition denote denounced dentistry departures depend designer desires desk desperately despise detained detector
    detectors deter developmental diaries dice dictate dictates dinners diplomacy diplomats directions disasters
    disastrous disbelief disclosures disco discord discovered discretion dismissed disposable disputes distances ditch
    dk dl docs doesnt dogs domain domains dominant dont dormant dorsal dossier doubles dow drafts draws dreamed driver
    dropping drove duly dunno ebooks eclipse economically economics edition editions effects electorate electronic
    elements eliminated elongated emotion emotional empathy empires empowered encouragement ended endure energetic
    energies energy engines enriched enrichment ensures entered enterprise entertainer enthusiasm entrance entrepreneur
    environment envy epidemiology eps equity es esque estimated estimates ethical ethics ethnicity evade even ever exact
    examinations exceeded exceptional exchanges excused executives exercise exercising exiting expanding expands
    expansion expansive expect experiments expire expires exploration explorer exporting exposure external externally
    extremes factions faithfully falsely families fancy fantasies fantasy farther fascination favorable favourites
    favours fb fcc federation feed feeds fences fiasco fiddle fidelity fighting filed financing firing firms flatter
    flawless flooring flourishing foes foolish forecasting foreign foreseeable forum forwards fragmented fraud free
    frontal frontier frontiers fronts frustrating full funded fused future gadget gaining gaps gasp gathered gathering
    ge geared gearing geeks generational geo geography getty gimme girl give giveaway glaring globalization going gotta
    gradually greatly grenades grievances grounded gs gt guarding guitars gun gunfire guns hackers hai handing handles
    handy hang hanging hardest hardship harm harmless harness has hashtag hats havent hazards height herein heroes hid
    highlights hispanics history hitter hmmm holders holdings homicide honest hopping horsepower hosts hour htc huge
    hugely humane hurry hurt hypocritical hz i ia identification identify identifying identities idiots ieee ig
    ignorance ignorant illustrating image imaginable imagination imf immature immersed immunity implying improbable
    improper incoming incompetent increase increases increasing indeed indications indirect individual indonesia
    industries infect ingredient ingredients injuring inmates innings input inquire inquiry ins inside insightful
    instagram instant institution institutions instruments insurance intensely interested interference internationally
    interpretation interrupt intervened interview intimidation intrigued intrusive invested investments ions ip ipa ipo
    ironically irregular irresponsible isa isolated jab join joining joke joking journeys jt judged judicial jumped
    junkie justice justices kanye kc keepers keyboard keys kinda kinetic knife ko label labelled laden laps last lately
    lattice laugh lawsuit learners learnt leftists legislative length lengths lesson letters level leveled liberation
    liberties life lightweight line lineage liners lit living loads locals logged lookin looking lots louder lounge
    lowering lows lte lurking mailbox maj makes management manages managing mane manila manipulating manipulation
    manufactures manufacturing map mapping marijuana marital marketers marrying massive medically meets melodies
    mentioned mentions merger messi messy mhz microphone mid midday middlesex midst mimic minor minute minutes
    miraculous missed mission mixer mla mo month morality morally moron motion motions moves mozambique mps multi
    murderers narration nationalists nationalities nations navigate nb ndp needy negative negligence negotiate
    neighborhood neighboring neighbouring nesting net network networking neutral newer newest ng nicest no node noises
    noisy nominate nominated nominees non nonstop norma notation notch noticeably notify novels obi object obnoxious
    observes obstacle oc offence offenders offending offering offices offline og once oncology online only onward op
    open openly operated operatives opponent opposite oppressed opt opted orbital ordered ordinary organisations
    organism organization origin oscars outdoors outlaw outward overall overcome overrated overs paced pacing packed
    painful paintings panicked pans pants parental parents parliament parliamentary particles partisan partnering
    partners patch patches patriot pavement payback pd pearson peculiar penalties pencils pending perhaps peril
    permanent permanently permit personally pesticides pharmacy phase phases philippine philosophers philosophy phone
    photographers photographs photography phrase pic pictured pinterest planes plant playoffs pleases pleasing pleasure
    pls plugged plunged plurality plus pockets pods poems pointed pointing politics poll por portraits poses positively
    positivity possessing possibility possible possibly postage postseason potentially pouch ppl praised preaching
    predictions prejudice prescription presenters preservation preserves pressed pressured pretended prima print printed
    printers printing pristine prized proclaimed progressively prohibit proliferation prompt prompting promptly prospect
    protector psychiatric psychologists psychopath pulled punishing punishments push put qaeda qu quasi quest
    questionable questionnaire quick quickly quitting quiz quotations quotes raced racial racially racists ran rapid
    rapidly ratios rc reached realities reap rebellion recall recalled receipt receipts receive receivers recharge
    recipes recipient recording recordings recruitment redemption referencing reform reformed refresh refreshing
    refusing regards regulars reinforce rejects relation relay releases relic relied reluctantly rely remarkable
    remedies remedy remind reminding reminiscent removal removed render rendered renovated reopen repaid repealed
    repercussions replay replies reportedly reporters repression reprint republics requesting resemble reset residing
    resilience resist resistance respectfully responded responsive restrained restricted restructuring resurgence
    retaliation retarded reuters reveals revered revise rewarded rhythmic ridiculous riding roads roam rocked roe
    rolling rolls romance rounded rubbish rugged rumor rumour rumours run runners running rushed sa safe sale sales sang
    sanity santos savages sb scaled scenic scholarly scholarship score scores scoring screams screenplay scumbag
    secretariat sedan seeded sees segment selfie sell selling semester semifinals sensed sensing sent sentenced
    sentiments seriousness servers settlements settling severely sexist sexuality sexually sexy shall shapes sharp
    shattering shes shifted shipment shooter shootout shop shoppers shortened shorts shouting shown shrubs shrug sigh
    sightings silly simplest simplify sims sincerity singers singled sipping sixth sizable size skeptical skins skirt
    skyline sl slowly slump smaller smarter smartphone smile smiling smokers smoother snacks snap snapped sober socket
    sofa solve solving sometime soon sooo soooo sort sorta sorting sourced speaker speaking spectral speculated spells
    spiritual split spoiler spotted spreads sprint squares stabilize stabilized stack staffing stage stamina stamps
    standings staple startup stealing stem stems steroids sticker stickers sticking stimulated stocks stomach stood stop
    stored storing streamed strengthen stressing strife strips struggles students studs stumble stupid sturdy
    subconscious subdivision subpoena subsidies substituted substrate subtly suburbs suffered superficial superstars
    supporters supportive suppress surely surpass surrounds survival susceptible sustaining swept swinging swings swung
    symbolic symbolism symbols symmetrical symposium syndicate systemic tab table tablet tac tackled taliban tam taped
    tariff tariffs tasked tavern tax taxis tbh tc td teamed teaming teammates tees telecommunications telegram tell
    temperament tensions termination terrestrial territory terror thai therapy therein thermal thinkin third thrive
    thrown thru tie tier tiles till time timeless tones tonight topped totaling totally towns toxin trades tragedy
    trailing trained trans transient transitional transitions transparency transparent traumatic travel traveling
    travelled travelling treaty treble tribune tripped triumph troublesome trusted truth truthful tt tucked tunes u uh
    ultimate unaffected unattractive unavailable uncertainties unconscious unconstitutional undergo underwear
    unexpectedly unexplained unfair unforgettable unity unnatural unprotected unresolved unto untouched uploaded urban
    urge used useless utc utilities utterly va vacancies value values vanilla vat vc vegetation vehicle vendors venture
    verizon versa vertical very vested vibe victim victory vie vigorously violently virtue virus visibility visible
    visibly vitro voices volatile volunteer vulnerable wallpaper wanna want watches weak wearable webster weddings weed
    week weight weights welcome welcoming welfare went whatsoever whether wicket width wielding wild wildly winner wired
    wireless withdraw withdrawn withheld withholding witty woe woes women womens workers workout worthwhile would
    wouldnt wrap wrapping wrecking wrong ww xvi yards yea year years yeh yelling yi yorker you yourselves
  "0.5": >-
    aap aba abolition absolutely academy access accessed accusations aces ada adamant administration administrators
    adoption adorable adult advising aerial afc affair africa aft ageing aggravated agitated aides ain air ala albania
    albany albuquerque alexa all alleges allies amateurs amazed amazing ambulance american americas ames amino amount
    ancestor angeles anger angola angrily angular anita annals annexation antagonist anthem antibiotic antibiotics
    antibody anymore apocalypse appointed april archipelago aria armour array arrays arrogance arsenal artery ascension
    asphalt asshole associates assure astonishing astronomy athlete atp audi auditor aug aus austria author ave avenue
    avid awaken awe babies bachelor badge bahrain bail balance ball balloons bang bankruptcy barbecue barcelona barkley
    basement bastards bat bates batsman battalion bays bbc beacon beam beams beautiful bed bedding bedroom beech beer
    beirut belarus bella belmont bench bending beneath beneficiaries bengal berkshire berlin bernstein berth bet
    bethesda bets beverage bicycle bid bids bin bio bite bites bitter bizarre bleak bleed blitz bloke blown bois boon
    boone boot border botanical bottoms boundary bowel bowling bows boyd brace breakers breath breathing breeder breeze
    brides brightly britain broadcaster brunch brunette bullies bullpen bunch bunker buns burlington burned burning bus
    bush butterflies buzzer ca cabin cake calculator calculus cambridge came cameroon camping campus canal canals canary
    candles cans carpets carr cart caste catalonia catastrophe cavity cavs celestial cello central ceos cerebral cf chai
    chamber chaotic chap charities charm chatham cheeky chemist cheyenne chills ching choking chung cider citizen
    cleaning clears clerk cliff climax cloud clutch cn coca cockpit cocks cocoa coffee coil coin coke collage collect
    collectors collins colony color colored colossal colour comedians comet comey commentators communist compassion
    complement concussion condemned condensed conditional conditioner confirmed confront congregation congress
    connecticut connie conquered consultants continent contractor cooked cooking corp corporation corridor cosmopolitan
    cosy cottages coughing counselor countless courtesy coward cox cracked cracking crappy crews cried cries crops cross
    crosses crossroads cruise cruiser crunch crusade crusaders cruz crypto ct cubes cubic cue cuisine cultivated cunts
    cupboard cupcakes cups curious curled currencies curry cycle dai dammit dans dared daycare daylight daytime dc deaf
    dearly debts deck declining decree deeds deem deer defenders deficiencies deficient del deli delight demise den deny
    denying depart deprived der descending destroy dhabi diagnostic dialect diarrhea dictator die diet digital dim
    diminished dine dioxide dips dire directing direction directional disabled disappear disappearance disappoint
    discharged disconnect discrete dish disney disneyland disrespect ditto diverted divided dividends division divisive
    dm doc dodge dolls donations doodle doomed doorway dotted down downhill downs drank dreaded drift drilled drilling
    drives du duffy dull dupont dusk dutch dynamite dysfunctional earn earthly eastern eastwood ecuador eds edt eff
    electron elevator eleventh elite ella embarrassed empty enamel encrypted ends engineer england engraved enlarged
    enormous enormously enough entropy epilepsy equitable erected esa escalated espn ethanol etsy euros ev evacuate
    evergreen everlasting everyone examine excavation excellent exhaust exploding expo exporter exporters exports
    extraction fa fabric faces fag falling fallon fan fanny fans fantastic farmland faux favourable feared federal
    fetched feud fiat fibre fiesta fighter filling fills fined finely fir fired firefighters fisheries fists five flags
    flaming flap flare flash flashlight flex flies flips floats flock floor flop flow flown fluorescent flushing flyers
    fm fn focal foil folded football footballer footballers footsteps forehead forest forestry forgotten former formerly
    fortunes foundation fr fragile franchise franchises frantic freakin freestyle fret fries fright frightening fruitful
    frying fu fucked fuckers fumes fund funerals furnace gal gamma gangster garcia garde garden gasoline gauge gay gaze
    gdp geez gene genera generous genetics geneva genocide genome geological giggles glamorous glazed glorious glory gma
    goalie gone gospel grab gracious graduate graduates grammy grande gratitude gravitational great greatest greats
    greenhouse greet greeting grin grip gritty ground grounds growth guaranteed guard guinea guitarist gunners guru
    gymnastics hague hail hair halloween hamburger hammers handheld hannah happier harassment harden hardened hardwood
    harmed harmonic harper harvested harvesting hash hatch hated hathaway hating haze hdmi head heads healthcare heap
    hears heartbreak hearts heat heathrow heavens heck hereditary hermione hernandez herrera heterosexual hike hippie
    hiroshima historian holiday holidays homes hong hopeless hoping hopkins hormone hormones horny horrific horror
    hospitalized hospitals hostage hostile hostility houghton hourly housed household houses hrs https hubbard hud
    hugging hum human humanity hume humility hungary husky hustle hyderabad hygiene hypertension hypocrite hysteria ida
    idf illegitimate illumination illustrious imam immense immensely immigrant immigration impairment impatient
    imperative imperial implanted implants inability incarnation inclined incur indigo indy inequality infancy infected
    infection inferno inflammation informant inhuman inscription insect insta instructor instructors insulation insults
    intake integral interns interpreter invade inverness io ir iraq irrespective irritating italia itchy itv jackpot
    jacks jaguars jasmine jazz jeb jeez jet joy july juniors jury kart kathy ken kendrick kerala ketchup kg khan kick
    kicked kicking kiev kingdoms kissing kittens km knitting knocks knot knots kristin la laboratory laborers ladies
    lafayette landed lands lane laos largest larvae latinos lauderdale lawless lawmakers laying lcd lead leafy leaked
    lean leaning leash leasing lebanon lectures lever lexus liberal liberated libya lid lifted lil lim limestone limit
    linkedin liquids lithium livestock lm locked logos longest looting los lottery lousy luckily lucky lunatic lung ly
    macedonia machine madness mafia majestic makeup malignant mann manny mao marched marches marries marxism masculinity
    mashed masks massage max maynard mazda mba mcgraw me meat medic medical medieval medley meek membrane memo mend mens
    meow metabolic meteor meteorological mets mic midfielder midget midway migrant migrants migrate milan mildly mile
    mina mindful mines mini ministry miracle miserable miss missile mj ml mob mom monarchy monoxide monster monsters
    mood morales morocco morrow mortar motorists mount mountains mourinho mouths move moved ms msm murderous muse museum
    mustang mustard mx myriad mysteries nam name names nap nasdaq nassau natives nautical navigator nazis ne nearer neat
    negativity neighbors neighbours nerds nerve nervously nevada nhl nico nigga nigger night nighttime ninth nk none
    norton norwich nra nsw number numbered nylon oasis obscure october oddly officers olivier olson om ominous operator
    ordained ore organs orientation orioles orthodox ounces outraged outskirts overlook overnight oversized owed owing
    owl owners ox oxide pac pains papua paramount paranormal parasite parenthood paris parish parisian parked parkway
    partial pastoral pasture patients patrol pats pawn paycheck pendant pens perennial perfection periods perished
    permitted persecution persian pew phd phi physicists pianist pillars pilot pilots pin pinnacle pious pip pipelines
    piping plainly plaintiff plasma plastics plates playstation pleasant pleased pledges plentiful plywood pneumonia
    podcast poe poison poker policemen polished politician polymer poppy pops populist porch pores porno porous port
    portland portsmouth portuguese possession pot potter pottery pounding pounds powder powered prague prairie praise
    praises preached premiership presenter presidency principals private probes produce promises prophecy prophet props
    propulsion psi psyche psychiatry psycho ptsd pu puberty pulls pulp pumped purdue purge quantum quarterback qui
    quietly ra rabbits rack rad railroad rain rainfall raining raj reassure reborn recession reckon reconcile
    reconciliation recovered recycling reflections reformation refugees regardless registrar rein reinforcements relics
    relief relocated relocation remaining renew renovations rental repair repaired repairing repay repayment repent
    republican reservoirs resided residents restraining retreat retreated revoked revolution revolutions revolves rh
    rhymes ri rich riches rifle rift rig ringing rink ripple rise rj road robber robe robes robots rocker rocket rodrigo
    rom romero roofs room roommates rossi rough roulette ruined ruler rush rushing rustic rx sacrifice sad sadness
    sahara salesman salman salty sandals sane sanitary saturation sausages scandalous scanning scarcely scare scares
    scattering scent scholars scooter scrape screwing scriptures sculpture sculptures seasoned seasoning seasons sec
    secretly sector seed seizures sellers semitism seoul september serbia sergio sermons sesame sewing sf shabby shades
    shady shaved shaving sheds sherlock shields shifting ship shipping shocked shortage shoulders shredded sickness side
    siding siemens sierra sighs sight silicone silva sis six skeletal skin slander slapped slapping slaughtered sleeper
    slept slice slut smallest smashed smelled smh smithsonian smoky soda soften solicitors solitude somerset sonic
    sophomore soul southwest spacex spare spark speedy spies spinal splash spotting spraying springfield squat stabbed
    staff stake stalker stanford starbucks starred starve statesman steering stellar stepped steroid stitches storms
    strait strands strangely strangers stratford stream street stretch string strings strung stubborn stung subcommittee
    sublime subtitles suburb suburban successor suck summer summit sunset superheroes superior supplement surf surface
    surrender surrey suv sweat sweetest swimsuit swipe swords syllabus sympathetic sympathy syrian tackles tails taj
    tape teammate tearing teenage telegraph telephone temp temples tempting tended terrible testimony texture thankful
    thc therapist thieves thigh thighs thinker threatening thrilled ti tibet ticks tighten tights tiny tires tissue
    tokyo topless toronto tortured tory touch touchdowns touches touching town tract trade trafford tragedies transfer
    transfers transform transforms translate translated trap traverse tremendously tri trio troll trolley troop troops
    trophies trophy trough trump truss trusting trusts turbo turk turner tutor twelve twitch ultra unc undocumented
    unemployed unhappy unions university unjust unleash unlimited unnamed unnoticed uno untreated upsetting upward usb
    usher vacant valencia vans variable vector vegas vent vents ver verge vest villagers vin viper virginia virginity
    vocalist voice voicemail vow voyage vpn vulgar wager waiting wake walls walsh warden warren warrior warriors
    waterfall waterfront waterproof waterways watt wave waves wealthy weirdo wellington westminster westwood wheeled
    wheels whim whine whip whisper wholesale whom wicked wilkinson windsor wing wingers wiped wiping witch witnesses
    wizard wondered wonderland wooded woods worcester worm worms worried worries worshipped wrecked wrestlers wwii xd xi
    ya yankee younger yummy zambia zimmerman zombies zone zoo zoom
  "0.75": >-
    abdomen abducted abdullah abnormalities accent accents accountants accuses acidic acrylic actresses address adele
    advent ae affectionate agony agriculture aid airbnb airborne alcoholic allegations allergic allergy amish amnesty
    ancestors ancestry angelina angered angie angles angry anguish anthony antiquity anxious anyhow apartheid apologies
    apologise apologized applaud apple appoint appraisal archers arid aristotle armenia armies armoured arson arteries
    assistant astronomers atheists atkins atlantic atrocities au auckland august autism autopsy ava avalanche awfully
    axe axes az backup badass bahamas bangalore banged banging bangladesh banished barking barr barrel basil basketball
    bastion bathroom baton bats battered bdsm beaches becker bedrock beds beef begs belgian belle bells bends bent
    berkeley bermuda bernard betrayal betting beyonce bidders billions biochemistry biology biomass biomedical bipolar
    bitch bitten bleeding bloody bloomberg blossom blossoms blow blowjob blue blush boating boeing bolts bonfire bong
    boots boris borne borrowed bosnia botany bottled bounds bourbon bourne bowls boxer bracelets brazil brazilian
    breakfast brennan breweries brexit bribes bricks brigade brightest british britney bronze broom bros broth
    brotherhood browne browning browns bryant buckets bun bungalow bunk burger buzzing bye cab cage calais calories cam
    cameron canada canceled cancelled cancers candid canoe canton capita caracas carbohydrates cardiac cardiff
    cardiovascular careful carla carmen carrot cassette cats caucasian caucasus caucus cavalry caves cbc celtics census
    cent centenary cervical chain chains chair chanting charitable charming cheer cheerful cherish chicago chiefs
    childbirth childhood chill chip christianity chronicle chronicles chubby cia cigar cincinnati circular classmate
    classmates clay cleanse clerks clever clinicians clinton clogged clouds clown clumsy coaches coaster coasts coated
    coating cobb cobra colbert collects colonists coloured come commanded commandments compassionate concord condemn
    condolences conduit consular continental continuum convoy coordinator cor corbyn corinthians coroner corps corrupt
    cosmos costa costco counsel countdown coventry coworkers crackdown cramps crawl creditors creeping crest crimea
    cringe cromwell crystals cuba cuddle cunt cup cured curly custody cyclist cylinder cylindrical cyprus czech
    czechoslovakia dagger damned darcy darius darling darn dawn dd dec decade decades decline decrease defender
    degenerate degradation delaware dell della denim denver deported depot depressing deprivation derivatives des
    descend despicable dessert detective devastated devastation devout di dia diagnosed diapers diaspora dicks diesel
    differential differentiate digest digit digits digs diminishing din dion dipping dir disc discontent discs disgrace
    disguise disgusted disk disks dismantled disorder dissolved distortion distress dive divers diving divorced dnc
    doctoral dominican dominion donated donut doo door doors dozens dragons drifting drill drums dubbed dublin duck duff
    dumps dun dunes dungeon dungeons dunk dust dysfunction earthquakes eater echo echoes economist edgy ee egypt eight
    eighteen eighth el elbows electrical electricity electromagnetic elk elle embarrassment emblem embryos emirates
    encryption eng episode erase erased erect erection erotic erupted essence eugene eve evolve exile explode explodes
    exponential exponentially extinct eyebrows faculty farce farming farrell fate fatty fax fbi fear fears feb february
    feds fellows female feral fernandez fetal fetus fi fielding fiery fifth fifty fil filmmaker filtration finer
    fingerprint fla flair flames flank flashback flashbacks fletcher flipped flo float flooding flour flu flung flushed
    foe fog folds folly fools forge forgiving fortunately fractured fragrance france french fresno friday friend fuck
    fucker fulton fuse galaxies gale gandhi gang gastric gate gaza gb gee gemma gen genius german germany germs gg
    gibson gifted glacial glare gloss golfer gonna gonzalez good gop gore gossip gothic governors gradient grants gravel
    gravity grazing greenville grew grief grind grinding groves guess guest guild guineas guy gw gypsy hairy hale halves
    hamilton hammered hamster han handed handshake hanover hansen happily hare harrington hart harvard harvest hatred
    haul haynes headed headquarters heartbreaking heating heaviest hedge hell helmet helsinki hemingway hemp hepatitis
    herbal herpes higgins hindu hinduism hitch hms hodges hoffman holmes homage homecoming homeowners homestead
    homophobic homosexual honolulu hooded hooker hormonal hound houston hu huang humble humiliating hump hun hundred
    hungry huts hydrogen hymn hysterical hyundai ian illusions illustrator impaired impoverished imprint inaccessible
    induction infantry injured injuries ink inspection insulin insure integer interviewer invisible iran iranian iraqi
    irvine isaiah isles italy jacked jaguar jam jamal jammed jan jang je jealousy jedi jeopardy jerseys jets jewel
    jewellery jo jock joe johannesburg jose joyful joyous judge juices jumper jun june jungle kale kane kang kansas
    kappa kardashian karl kat kathleen kathryn katy kenyan kfc kgb ki kicker kin kinder kindly kiss kissed kitchen
    kneeling knicks knock koreans kosovo kristen kung kurdish kuwait ky labrador labs lacrosse lads lakes lam lamp lap
    lars las latitude lau laundry lawrence lawyers le leader leap leaves left leftovers legs leipzig lending lens leone
    lesbian lester lg li liberty librarian ligament lightning lima limitless limits lin linebacker lip lipstick liquid
    liverpool lloyd ln lobe lock locke locomotive loft london longevity loosen louisville loving ltd luis lure lush lux
    mac macau mace madden magician magnificent magnitude maharashtra maine maize mana manager mandarin manga mankind
    mansfield mantra marcos maritime marvelous marxist mas mascot mask masked mata maternity maureen maya mccoy mcqueen
    mediterranean mega melancholy melts memories mercedes merchant metabolism metre mg mi mia miami midnight midtown
    military millennials millennium million min minds mine mined miners mining ministers mint mira miracles mirage
    miscarriage misery misfortune mit mmm mon monastery moons moose moroccan morse moscow mosquito moth motherhood
    mountainous mouth mud mug mums mural murray mushroom mutation mute muzzle myself mystic nadal named napa napoli
    nationals nausea nay nazi ncaa nd necks needles neglect neighbor neighbour neo neon nest nests newfoundland nfl
    nicaragua nice nicole nih nikon nineteen nineteenth nip noodle noodles norfolk november nowhere numerical nxt
    obscene occult oceanic oceans oct od odd ohio omega opener oprah optimism orange oregon organ ounce outer ovarian
    overboard overflow oversees overtime owe ownership owns pacific paddle pajamas pakistani palaces panama pardon
    partition pascal paso pastry payne pedal peg pennsylvania pentagon penthouse pep perch perfume perish persia
    peruvian petals peterson petrol photon photoshop piggy pigment pint pisses pistons pits pity pivot plagued planet
    plated pledge pod poet pokemon poland polarized pooh pools popcorn porsche potassium pound pouring powers prayer
    prayers praying precious predecessor prescott president presiding pressure pride prime princesses princeton
    principal prism prisoner pronounce propelled prostitute protein proverbs puck puff pulmonary punt putnam qb quake
    quarry quarters quartet quentin radiation radius raf raging rags rahman rahul raided rained rainy ransom rapist rash
    rat reassuring rebirth reclaimed recorder recovering recycled redskins reelection reeves refinery reflect reflection
    refs refund refunds regiments regret reign relatives relocate remain remains remote renaissance renewable rent
    representatives rescue rescued reserves resign resignation respiratory retrieve revenge revive rhino rico rider rim
    rivera roast robbers robbins robotic roc rockies rodeo roland rooftop rookie rooney root roots rowland royals rr
    rubber rubble ruin ruins rumble runaway runoff russia sachs sacks sacrificed sage sail sal salad salem saline
    salisbury salted san sanctuary satellite sauce saudi saunders saw saxon scandal scientology scotia scotland scrap
    scratched screw scum sears secretaries seizing seller senegal senior sept sermon settlers seventeen shade shaming
    sheriff shines shipped ships shirt shovel shower showers showtime shut shuttle sibling siblings sicily sick
    sickening sideways sikh silence silent singer sister skates skies skulls slab slain slavery sleepy sleeves slim slip
    slippery slipping slope slovenia sm smackdown smelling snakes snatched sniper snowden soap soaring socialist
    socialists sodium sofia soft softball somalia sonny sooner sore sorry souls sox sparkle spill spilling spiral
    spirits splendid spoke spoon spouse spring springer sprung squeezed st stagnant startling statues stay std steaks
    steamer steep steer sterile stiff stills stockings stoked stove strains strange stresses stretches stretching stride
    stripper strokes stuffing suction suicide suitcase sum sums sundays sunlight supervisors supplemented surfaced
    surgery surrendered surveyor suzanne swallowed swallowing swapped sway sweater sweaty sweetheart sweetness sweets
    sword swore symphony symptoms synagogue syracuse taboo tad taipei taiwan tales tamil tanks tanning tanya tanzania
    tapping taste tasted tasting tate tattoos teacher temperatures temps tend tends tenure tequila terminal terra
    testified thanking thanksgiving thee theresa thinner thirty threaten thrift thrust tibetan tightened tilt tipping
    tire tissues tn tobago toby toddlers tofu toilet tomato tomatoes ton tonnes torah tornado torture towers toy traded
    trader transferring transgender translating translations trapped travis treadmill treasure treasury trek trench trey
    trolls troopers trudeau truman tsunami tubes tucson tudor tuition tumble tummy tuned tunnels turbulence turin turn
    turning turns twenties twentieth twenty twists tx uk ukraine ukrainian unbearable uncanny uncovered underworld
    unfairly unite united unreal upset upstate uptown usda valentine vancouver vandalism vanish vanished vault veg vegan
    vegetable vengeance venice vera vernon vet veterinary vibrations vicky victorian viktor vinegar virgin visionary
    visitation vol volcanoes volvo vows vp wal wallace wandered warehouse warm warn warned warns wartime watchers
    watered waved waving weather webcam weirdest westbrook wetlands wharf wheeler whereabouts whipped whiskey whisky
    whispered white whites whoever whore wichita wiggins wikileaks wildcats wilde wiltshire wimbledon wipe wish wolfe
    woman womb wonder wonderfully worry worship wounded wounds woven wr wreath wrench wrestle wrought wu wwe xxx yang
    yankees yates yay yearbook yemen yen yorkshire young yuan zhang zimbabwe
  "1.0": >-
    aaa abandonment abbas abbey abc abrams abuse abuses abusive accountant accused ace acne actor actress admin
    administrator admiralty adultery adviser advisers advises affection affidavit afterlife ag agricultural ahmad aide
    aires al algeria allegiance allergies allied allowed ambassador ambrose amc ami amnesia ana anatomy anchorage
    ancient andrea angelo angle anglican anime announcer annoyed anthropology antibodies anton aperture apes aquatic
    arabic arms arrogant asbestos ascended ash ashamed ashore asteroid astronauts astronomical astros athens augusta
    autistic aw awakened axis axle azerbaijan azure babylon bacon baker bale balls baltimore bankers banks barack barbed
    barracks barred barrister bayern beatrice beckett behalf beige bel belgium beloved bend beneficiary bengals benghazi
    berger bible biotechnology birch birthplace bitterness blackmail bladder blankets bless blessing blinking
    blockbuster blooded bog boiler bolster bolt boo bop borrow bottles bourgeois bow brad bradley branch braves breasts
    brew brewers brewing brink brooklyn brother brown brute bubba buck buddha bulls bumper bumps burglar burner burying
    businessman businessmen butterfly caitlin caldwell calif calorie cancer cannon canyon cape caramel caravan caribbean
    carlo carlson cartoon cashier cassidy castro cat catholicism cavaliers cave cavities cellar celsius ceramic cereal
    chan chant chants chapman charcoal charity charms cheek chefs cheng cherries cheshire chevrolet chi chickens chin
    chinese chocolate chopper christ christmas christy chu cinnamon circles ck clad clan clap clapping classics claudia
    claws clayton clergy cleveland climb climbed climbing clinic clippers cloak clone coached coarse coastline cocky
    coco colin cologne colorado colt comcast commissioner complexion comrade condemnation cone confession constellation
    contour convergence cooker cooled cooler cooling copenhagen corn cornwall coronary corvette council councillor
    couture covid cowboy coyotes crack cracker crackers craig crawling creamy creek crew crooked crowns cruelty cub cubs
    cuff cummings curling cyclone cyrus da dalai danielle dare darker dart daughter davidson dayton daytona dead dearest
    death december declines decreases decreasing defamation dei delta demi demons denomination dentist department
    depreciation dept depths derivative descended deserts destroyer destruction detectives deutsche diabetic dickson
    dietary digging dinosaurs disappointing disappointment disdain disgraceful displaced displacement disposal
    disrespectful distressed divert dividend divinity dodgers dolphins donate donating donation doncaster donnie donors
    doom dorm dorset douche downing downstairs doyle dragon dresser driveway drown drum dubai ducks dumping dustin dvds
    dwayne dyes dynasty earth earthquake east easter ebola edgar edinburgh eerie electric elephant eleven embryo emery
    endless endlessly engineers enzymes erica eruption estate ethan eva evacuated everton eviction exhausted exhaustion
    expedition eyebrow ezra face fairfield fallen famine farmers farmhouse farms feast feeder felipe feminine ferdinand
    fertility fiance fiber fierce figs fill finale finest fingertips firefighter fishes fl flame flanders flip flipping
    floating flooded floods flora flowed flowing fly flying fool footing forbid foreclosure forgiveness fork forks
    formidable forster fortified fortune fossils founder foundry fountain fowler foxes francois frankfurt fraternity
    freak freaky freezes friction frightened fringe fro frogs fungi fungus funk fusion ga gao garage gardening gathers
    gears gemini generations generator genital gentle georgian gerrard ghosts gibraltar gigantic gladly glasses gluten
    gm goa goddard gods gold golden gomez gon gong governor graft grange granger greece grimes grit gross grossly grow
    grown grumpy guardian gucci guinness gum hallelujah hallway halt hammer hampshire handful hands hara harris harry
    hassan haste hateful hauled hauling havana hayley hbo heartless heater heavenly heller helpless herald heresy
    highland highlands hilary hillary hills ho hodge holocaust homeless hometown homo homophobia homosexuality hoop
    hoops horrible hospice housekeeper hudson hugged hughes hugs humid humidity hungarian hunger hussein hydrated hydro
    hymns idols iggy imaging impossible incest indianapolis indicted infants infirmary inlet insulted intern inventor
    irreversible irs irving islands jars jarvis javier jay jefferson jen jennifer jessica jewelry jewels jimmy joanna
    juliet julio jumbo justin kai kara karate kelsey kelvin kendall keystone kidnapped kim kingdom klein knee knees
    korea kris lab lace lai lancaster landlords landscape landslide lao laser lashes lauren laurence lavish lawyer leaf
    leaks leave leaving ledger leftover leg len lest let lewis lex lift lifting limbs lincolnshire ling lions litre
    little loan loaned loans locker lodge logo lookout lordship lost lotion loved lovely lucas luiz lunar luxembourg mad
    mag maher mahogany majesty males mali malt mango mania manned manor mans manslaughter manuel mar mara march marriott
    martinez marvin marx mascara masculine mastermind masturbation mattress maui mayer mayo mayors mccain mclaren meadow
    measles medals medina melanie meltdown membranes men mer mercy merrill metals meter mexican mexico michele microwave
    middleton midland milo miner mineral minions miranda mischief mohamed mohammad moines mole molly monaco monks
    monstrous montreal morris moss motherfucker motors mound mourn mourning muddy muffin munich murderer musk mutations
    mythology nail nails nasa nash nashville nat naval nbc nc neck nemesis nephews nerd nero netanyahu netflix newark
    neymar niagara nicolas nigeria nightmare nike nil nintendo nos nostalgic nothin nottingham novak nrl nucleus nuke
    oath obama obituary oblivious observatory odds odyssey offshore oil oils oily older ole oman optical orchard
    ornament osama oslo outsider outsiders ovation owes owned oxygen oysters oz painter paisley palace palate pale
    palestine pancakes pandora panorama paradise parted parting pathology patriots pe peasants pediatrics peep pennies
    persecuted perth petite petroleum philadelphia philip phillies phillip philly physician physicist picasso pickle
    pier pies pigs pillow pillows pipeline pirate pissing pitt plank plaque plate platoon pluto policeman polishing
    poorer poorest pork porter poured pow powerhouse prayed preacher premature premiere pressures princess privy probe
    prognosis promise pronounced prosecutor prussia psychiatrist puppet pussy pyramids quarter quebec queer quid quinn
    rabbit radiator radioactive raid rains ramirez rao rapper raspberry rb rd reed reefs referees referral reflected
    refugee refuse regrets reigning relieved rematch remnant renault rented resident residue resigned restroom
    reversible reversing reyes rhyme rican richmond ridge rings risen rises rita ro roaring robbie robertson robinson
    robotics rockstar rocky rodriguez rollers rollins romania rome romeo romney ron rowing royalty rpm ru rudy rug
    rulers rupert russians ruthless sacramento saddam sailing salaries salary sami sammy samsung samurai santiago sas
    saskatchewan satanic savannah scalp scars schmidt scoop scots scouts scratches seafood seal seek seminary serbian
    seven seventh severed sg sha shafts shakes shale shalt shed shedding sheep shi shine shiny shipbuilding shoe
    shoreline shoulder shrugged siberia sighted singh sinks sir sire siren sisters sitcom ski skiing skull slamming
    slate sleeve slew slightest smack smash smell smelly sniff soaked solicitor son sophie soundtrack soviet spacecraft
    spears spheres spherical spine spirit spirited splinter sprinkle spur stairs staring stars stash staten steady
    steaming steel steph stephenson stewart stir stirred stockholm stoned stones stony storm strauss stray stripped
    stroke stuffed submerged sucking sudan sugars summon summons sunday sunglasses sunrise supernatural supervisory
    surgeries sutton sweating swift swim switzerland tail taiwanese tallest tang tapes tattooed teenager tel temper
    temperature ten tending terrified testify testosterone thames theo thief thompson thou threesome thumbs tick ticking
    tilted ting tipped tits toad toe toes toledo tom tomas tongue toni topography tore torment torrent touched tow towed
    towels traced tractors trailer trainer traitors transcription translates tread treasures tree tremendous trilogy
    trinidad trojan trooper truck trustee trustees tube tumor tumors tune tuning tunisia tunnel turbulent turkish
    turnover twisting typhoon tyrant uganda umpire undone unicorn unilateral union unionist unpleasant unseen upstream
    usd ut uterus vacated vacuum vader vagina vain valves vanity vary vascular vending venom ventura verde verse
    veterans veto vibrating vibration vicious victoria vijay villa villas vine vines vis visitor vitamins voiced
    volcanic volleyball volume volumes vomit vomiting wade wagon wales walkers wall wan wand warmed warmer warships
    washes washington weaver wenger wet wheel whistles whitehall whitman whitney wick wife wig williams windshield
    winger wings wished witches wives worker wrestler xiao yellow yellowstone yong z zeal zealand zero zhou zurich
  "1.25": >-
    aberdeen aboriginal abu abused acre acres addison advisor advisors aerospace africans ahmed akron alba alberta
    albion ale alejandro alex alligator alloy alps als altar alumni amazon amelia amy anaheim angela antique ants
    apologize apologizing ar arabs arbor arc argentina arm arrow assistants asylum atheist atlanta attorneys audacity
    australia autumn avery awful aye bacteria bacterial baptism barnett bartender bartlett basket bathing bay bea beach
    bead beads bean beans beard beatles beck beckham bedford beetles bell bentley benton bernie betrayed bieber bikini
    billion billionaires biologist bird blackhawks blackpool blackwell blaine blair blasphemy bleach blink blower blvd
    bmw boats boko bolivia booth borrowers bosch boston bottom bournemouth bowl brady brewery brighton brisbane brittle
    broccoli broncos brooke brooks bruins bruised bruises bruno bulldogs burke burrows busch butcher byrne cadillac
    cairns cal cali california camden canadian canberra candle candy canning canterbury canucks capt carlos carolyn
    carpet cass cassie cathedral cents chad chambers chandler chanel chargers charleston chavez cheeks cheerleader
    chelsea chest chili chilli chilly chlorine cholera cholesterol christians christie chromosome chromosomes
    circulation citrus clans cleric climbers clint clive clones cloudy coastal cobalt cohen colder collar colts comb
    comedian commentary compton conan congenital congo connolly consolation constable consul contempt cook cooke cooks
    corey cornish corona coronation corpses corrosion cousin cranes crank crease creep creepy crescent crippling crook
    crotch crowley crown cruel crying crystal cube cult cum cupcake curls cutler dad daft damon dancer dar darwin
    deceased deficiency deity delicate delighted delightful denmark departing depleted deportation descendant desert
    despair deteriorated diana diaper diego differentiation dildo dillon dip directors dirty disgust divorce dixon dizzy
    dogma dollar dome dorothy dortmund douglas dover draper dreadful dripping drone drowning dry dub duchess dump dune
    durham dvd dyed dying ebay electro elon emerson emmanuel emmy emperor empress enlist enrique enzyme estrogen eternal
    ethiopia euro everest evil exiled falcons fatigue favors fearful feathers fed feeding fellowship fern fernando fetch
    fever filth fine fingerprints finite fireplace fishing flakes flea florence flores florida fluid flute flux forbes
    ford fortnight fortress fossil fountains fox fracture fractures francesco francs franz freaks freezing freud
    friedrich fungal furious galaxy gallagher garland geese genealogy geology georgetown germans gibbs giles gillian
    glaciers glands glasgow glee glenn glimpse gloucester god godfather godfrey goggles goodwin gorge grail grain
    granite gras grasp greasy greeks grim groove grotesque groundwater grudge gruesome guatemala gulf gupta hamburg
    hamlet handicapped hanna harbour hartley hastings haunted hawaii hawks hay healer healing heals heath hector heels
    heidi helena helm hen henderson henri hilton honduras hoover hopper horizon horrendous horrors horton howard hr hue
    hug hull humiliation humphrey hunter ice idaho idol ike implant incapable incense indefinitely inflated infrared
    ingram inland interstellar irrigation isabella italian ivory jacques jade jake jamie jane jays jealous jeanne jersey
    jerusalem jessie jesus jin jojo jones josephine joyce jubilee judaism junior kangaroo katie katrina kemp kentucky
    kerry kisses knights kong kremlin kurds kylie lacey lad ladder lakers lama lana landfill lankan larry lash latina
    latino latte laurel lays leeds leicester lemonade lends lennon leo leopard les lesions lets leukemia liberia lick
    licking lifespan limbo lime lincoln lithuania litter lizard lmfao lobster lord lorenzo louis louisiana lowell luc
    ludicrous ludwig luna lymphoma lyon madagascar madam madison maga magnets maguire mai maiden malawi maldives malone
    mammoth man manson mantle marching margarita marianne mars marshal martini mash masonry massachusetts mast mat
    maverick may maze mc mcdonalds mckenzie mclaughlin mclean mecca medal memorial memphis metal metallic meyers mich
    michel microscopic middlesbrough milf millennial miller minerals ming minneapolis mirrors missionary misty mitt moan
    mohammed monarch monkeys mont monument moor mortgages mosaic motel motor mozart mt muir murdoch mustache mutant
    mutiny myers nano naomi narendra nasal nascar nasty natal needle neville nhs ni nicholson niger nightmares nina nine
    ninety ninja nissan nobody noir northampton northwestern nova nuclear numb nun nutrition nz oakland ocean odor
    officer oklahoma old onion onions optics orgasm orient ornaments oscar owen owls oyster pacers pagan palestinians
    pancreatic panther panthers paolo paralyzed parrot pastors patron paws pbs pearls pedigree pedophile peeled pence
    peninsula pension pepsi perpetual perry petersburg philippe physicians pickles pie pig pigeon pile piles piling
    pinch pinky pioneer pipes pirates piston pitcher pittsburgh plaid plastic plumbing plymouth polish porcelain potato
    potatoes poultry prelude presided prick professors pronunciation prosecutors pumpkin pune puzzle qi queensland quran
    radial rag raiders ramen ramsey rand rapids raptors rattle ravens ravi reactors red reds reef referee regents reggae
    remembrance remotely reservoir retirement retires reunion reunite revelation revolving rhine ricardo riley rinse
    ripe rna rods ronaldo roof roommate ros rotated roth royce rubin ruby rugby russian rv sabbath sac sack saga sails
    sake salt salts sanders sans sanskrit saturn sausage saviour schultz scientist scorpion scot scratching scripture
    scrub seals seas seize seizure semitic sergei serum servants seventy sewage shadows shakespeare shame shameless
    shannon shattered shaw shawn shear sheen shepard shepherd shield shiva silk sin sinful sinners sins siri sixty skate
    skating skeleton skid skinned sky slam slaves slippers sly snail snake snoop snow soils solar soldiers sonar sophia
    soup south southeast southeastern southwestern soviets spade sparkling sparks sparrow spear spike spilled
    spokesperson spruce spurs squadron squash squeezing squid squire squirrels stained staircase stalin stamford star
    starch starvation steamed sting stink stone stoner strained straits stranded strawberries stricken striped sturgeon
    succession sugar sulfur summoned superiors supervisor supper survivor sushi swallow swansea swap swear sweeney swell
    swimming swine swiss sworn sykes tan tango tank tanner tap tapped tara tata tattoo tear teaspoon telescope tender
    tens teresa terminator terrace thatcher thirteenth thousand throats thunder tidal tiger tigers tito tombs tommy
    tottenham tracey translator trenton triangle tribe tripoli tristan trivia trumpet tucker turkey turned turtles twist
    tyre tyson ufo ulster umbrella underground underwater unfortunately unmanned uphill usc uss val vale vampires van
    vaughn vega vegetarian velvet venezuelan venus veronica vic victor village villains vintage viola violin voodoo
    waffle waitress waldo walmart waltz warming warmth warped warsaw waterloo watford wax wealthiest webber wee weep wei
    welch weld welsh wes west weston whispers wii wil williamson wilmington windy wines winged wink winnie winnipeg
    winter wisconsin wishes witness wolves worst yacht yale yarn yin youngest yum zac zach zack zebra
  "1.5": >-
    abdul abyss accuse adler adrian afloat afraid african aged alaska alfredo aliens alison allah ally alma almighty
    alonso alpine aluminium aluminum amber ammonia amos andre andreas angel angels annie ant antonio antony ape apollo
    apology apples arab arches argentine arizona arthritis assad aston atm attorney aussie austen australian austrian
    avon awakening baba baghdad baldwin ballet balloon baltic bank baptist barbados barn barnes barrage barren basel
    batman bauer bearing bears beaver becky bees beethoven beetle bergen berries bert bey bianca bidder biden bitterly
    blackburn blessed blues boise bones bonnet boomer boomers bosses bottle bracelet bradford brat brent bride brig
    briggs bristol brittany brothers brunswick bryan bryce bubble bubbles bucket bulgaria bulldog bully bunny burgess
    burgundy burnett burns butch cadets calgary camille canadians canon carolina carroll carson carver casa casey
    castles caterpillar catherine catholics cattle ceiling celery celtic cena champagne chapel charles cheddar cheese
    chen cheney cher chestnut chevron chile chilled chilling chow christina chun circle clair claire claudio clifton
    clyde coal coast cock cody cold cole colleen columbus commanders commentator commodore confederate confess convent
    corpse costello cottage cotton cougar cousins cove cowboys coyote crabs cracks cradle crane crib cristiano cristina
    croatia croatian crows cry cucumber cumberland cunningham cynthia damian dams dane dani danish daredevil darkest
    darren daughters davies debbie decker deed deepest dementia demon denis departed deputy derbyshire derrick
    descendants deserted detroit devils diabetes diagnosis diane dime dipped disappointed disciple disturbed doctorate
    doctors doll dolphin dominic donaldson donna donovan dozen drainage drained drake dre dread drifted drip drought
    drowned drummer duet dye eagle eagles ed edmonton edmund eduardo edwards eggs eighty einstein eldest eli eliza
    ellison elm emma englishman enraged enslaved episcopal epstein ernie ernst eroded eureka europa evans evelyn eyes
    eyesight fabulous facial fairfax fang farewell farm fe feather fermentation ferrari fife fig filler finland finnish
    fischer fish fishermen fist fleming flesh flew floyd fluids flynn foley foot footed forgive forgiven fort foster
    foul fran frances francesca franco freeman freeze fried frog froze fruit fruits fudge fumble funeral gaga gail
    galactic gallon gallons gerard ghana gina glass globe gloomy goats goddess goldman goodnight gordon gorilla gotham
    grad grains granddaughter graveyard gravy grayson grease gregg grieving grill grilled grinder groom growers haiti
    halls hallucinations halo hand hannibal harbor harlem harrison hawaiian hawkins hayden hazel heather heaven helen
    helicopters hemisphere henry hewitt hillside hitler hive hobart hollow homer honey horn horns horrid hospital hugo
    huntington hurricane husband husbands hut hyde hydra hydraulic iced icy immortality infinite infinitely inspector
    ipswich ireland isabel isabelle island islanders isle israel italians jacksonville jacqueline jaime jamaica james
    janice jar jason jaws jax jd jeffrey jenna jenner jeremiah jess jesse jfk joaquin jockey johnson jorge josh jr judd
    jug juice jules junta jupiter jurassic kaufman keen kenneth kenny kent kings kitten kitty knight knit knob kobe kun
    kurt labyrinth lagos lambert lancashire lance lantern latin laurent lea leak leaking lebanese lecturer legged lemons
    lenders lenin lenny leon leonard leonardo lettuce liam libyan lighthouse lilly lily lindsay lindsey lion liver liza
    lockheed louise lowry lulu ma mack madeleine madonna mal malibu malik mamma mandela manitoba manu marble marco
    margot maria mariners marley marta masters matt mayor mcgee meg megan melbourne melon melt melted memoirs mercer
    mercury meridian merlin merry methodist mick microbial milford milky milwaukee miniature minister mir mirror
    mirrored mississippi moe moist moisture mold mommy monkey montana monterey monty moon moore moran mormon morrison
    mortal mothers mountain muhammad mule multitude murphy mutants myrtle napoleon naruto nas natasha nate naughty navy
    nebraska necklace ned nepal newborn nfc nickname nicky nigerian nitrogen nixon noel normandy northern northwest
    nurses nursing nutrient nutrients nutritional oaks offspring oldest oliver olives olsen olympian optic orchid orion
    orleans osborne otter otto owner ozone paddy palin palm pam pamela panda paralysis parsons pasadena patel paulo
    paypal peas peasant pebble pedestal pee peek peel pensions pepper peppers pharaoh phosphate piers pillar pimp pipe
    pissed plantations plato poles pollen polly ponds pratt prehistoric priesthood prof providence psalm psychic pudding
    puerto pupil puppets putin pyramid quadrant queens rae raja randy react recycle reddish reel ref regeneration regent
    regretted reilly renee rents retina retiring reunited revelations rice richie rick rihanna rio riverside roberts
    roche roller ronnie roosevelt roses rosy rotary rotate rotation rovers royal rubbing rum rupture rutgers rwanda rye
    sacked sailed saints salmon salute salvador sand sands sandstone sapphire sasha savior scandinavian sclerosis scotch
    scrambled scratch scuba sculptor sea seahawks sean seaside seattle secretary seinfeld semen seniors sentinel serena
    serpent seth sewer shadow shaken shaky shampoo sharks sheffield shelby sheldon sheppard sheridan sherwood shining
    shire shores shrimp shrine shrinking simone simpson sinai sinister skeletons skipper skye slime snatch soil somali
    soprano soy spaceship spaghetti spence sphere spiders spins spit springs stafford staffordshire stain stains
    starving stationed statue steak steele steelers sterling stevens stew steward stockton stokes strain strand stranger
    stripes sudanese sultan sun sunk suns sunshine superhero surgeons swarm swearing sweden swedish swimmers sydney
    sylvia syrup talbot tampa tangled tanker taper taps tart tatum tea tears ted teddy teller tempest tenders tenth
    terrific tesla testament texas theodore theology thirsty thomas thorne thornton tightening tim timmy timothy tina
    titan toddler tomb tongues torque towing toyota tracy transplant treason treasurer trout trunks turbine turbines
    turret twain twin twins uae ucla uranium utah uv valleys vargas vermont vessel veteran vice vile villain vinci
    vineyard vineyards vitamin vols voyager waiter walters wang warp wash washed washing wastewater water watershed
    welding whales wheat wheelchair wilder willard wind winds wine winery wong woodward worse wrath wyatt yeast ying
    yvonne zara zeppelin zion zionist
  "1.75": >-
    abbott abby abe adelaide admiral aging agnes aidan alabama alexandria alexis alicia amanda anders anderson andrews
    andy anna antiques antoine aquarium archaeology ari armenian armstrong army ashes ashley aspen assange audrey
    auschwitz austin australians aviv bach bamboo banjo banker baptized barber barefoot barley barlow barrow bastard
    baths bathtub bear bearded bedside bee bellamy bennett benson berg berry beth betray bills birmingham bishop black
    blacks blanket blind blinded blindness blueberry boar boat bodyguard bohemian boiling boils bone boogie bowler boyle
    braun breastfeeding bret brewer brick brit brody brussels buckingham bucks buffalo bulgarian bull burial burnley
    burr burt burton bury butter cabbage campbell cardinals carey carpenter cast cecil cedar ceilings cemetery ceo chalk
    chancellor cherry chevy chicken chief chilean chimney christian churchill cindy citadel clare clarence clark
    clarkson claude claus claw coach cola coleman collier communion confessions congressman cooper copper cora coral
    corporal courtney coworker cows crab crater cream crippled crosby crowned crumbling crust cuban cuomo curtis dallas
    daly dana daniel dark dartmouth davis dee denise deposed deterioration devil dew dewey dexter diamond diamonds
    dickens dickinson dig dinosaur disciples disgusting dishwasher divergent dixie donkey draining drains drew dryer
    dumped duncan dundee dunham dusty dyke earnest easton ebony ecclesiastical edward edwin egg egyptian egyptians elena
    emily eminem emptied enlisted ernest erosion esther estonia exeter eye fairy falcon father fathers faulkner feet
    fellow fiji fingers fins fitzgerald flee flood fluffy foam fond foreman forever forty fracking francisco frenchman
    freshwater friedman fritz fry fuller fury gabrielle gall galloway gardener gardner generals georgia giants gilded
    gill gin glacier gland glaze glen gloom glucose goat goblin goldfish goose grandchildren grandson gray greek greens
    greenwood greg grove grows gunner hammond hanoi hanson harriet haunt haunting hawk heal healed hebrew heel heinrich
    heirs hendrix henrik hermes herring hill hobbit horrifying hose house howe howell hubby humiliated hurricanes
    hutchinson ibrahim iceberg iceland immaculate immortal impeachment infinity iowa irish irons jack jackie jacob
    jacobs jae jean jelly jenny jensen jews joey johan johann johnston jolie jong joseph joshua juan judith judy jung
    kaiser kate katherine kelly kennedy kettle kirk kite knox knuckles kramer kumar kyrie lac lady lagoon lake langley
    larson laura leafs lebron lena lend levin lew lexington limb lionel lisa liu liv liz loretta lorraine lou louisa lsu
    lucia lydia lynch macbeth mackay madame maid male malta mama mandy manning marc marcus margaret marin marina maroon
    marrow martian maryland mater maurice mccarthy mccartney mcconnell md melting meyer michelle micro mikey mill
    millionaires mills minnie mist monk monroe moody morgan mortgage morton mother nadia nelson nephew neptune newcastle
    newport newton nicknamed niece nikki nipples nora nordic north norway nose notre nuns oats oilers olds omaha omar
    orphanage orphans pablo paige palestinian papa parker pat patricia pea peabody peaches pearce pearl peat pediatric
    pedro peggy penelope penguins peyton phelps philips phoenix pierce pike pink piss pit playboy plush pond pool poole
    powerless preston princes propeller protestant protestants psalms pumping purple rainbow ranch randolph rangers rays
    reactor reagan refrigerator reich reid reigns rene reno retire retired rex reynolds rhodes ribs richards richer
    richest ricky riddle ridges ring robb roberto robot rodgers roger rogers romanian rosen rosenberg rot rotating rover
    rowe rue russ russell ruth ryder saliva sally samantha samson sandra sandy sank sara sarah satin sawyer scar
    schwartz scottish sediment senate senators servant shaft shake shaking shameful shane sheikh sherry shia shore
    shrink siberian simpsons sinking sinus sioux sirens sixties slater slave snowy snyder soaking sons sorrow
    southampton southern spencer spokesman squeeze stacey stainless starr stefan stein stephanie stephen steven
    stevenson stirring stoke strawberry submarines sullivan summers sunderland sunflower sunny superintendent superman
    susan swam swamp swollen tacoma tai tainted tammy tasmania temple tennessee texans theological thomson thorpe
    thrones thyroid tin tinker titanium torpedo torres towel tower townsend tractor trainee traitor transformer trent
    trevor triangular troy tub tuberculosis tulsa tumour turnbull turquoise turtle tyler tyrone ultraviolet unborn
    upstairs valley vanessa vatican vicar vincent vodka volcano vortex wagner waller ward warner washer waters weary
    weber werewolf whistle widow willis wills winters wishing wonderful wright zelda zinc zoe zombie
  "2.0": >-
    abel abraham adams alan alberto alexandra alice alien allison andersen ann apostle apostles archaeologists archer
    archie arlington astronaut aubrey augustine augustus aurora avatar avengers avocado baden badger bailey baird bald
    bananas barbara barbie barker baroness barrett barton baylor bearings beaumont belfast ben bender benedict bethany
    biblical billie bishops blinds bonnie booker boss boulder bowie brandon breast brenda brendan bridget brigadier
    brook bruce buchanan buckley buffy bullock buried cadet caesar calves calvin cane carnegie carrie carter cary
    catfish catholic cesar chairman chamberlain chariot chateau cheryl chloe cinderella clemson clifford coffin
    commander connor conway cork covenant crocodile crucified cullen curse dame damien damp dan daniels danny darkness
    darryl davenport davey dawson demonic derek desmond dick dino director dirt dna dodd donald dong donor dove drain
    drying duct duke dumpster dylan earl eileen eisenhower elaine elbow elders elijah eliot elliott ellis elton emerald
    ensign erin eternity ethiopian evangelical everett evicted fairies fargo felicity ferguson ferry fertilizer filthy
    finger fleece fodder forearm forrest frail frank fraser freezer fridge frost gabe gala gareth garlic garrison garth
    gary gates gavin geelong genesis georges gerald ghost giant giovanni gloria goodbye graham grand grandparents green
    greene greenland grey griffith griffiths grizzly gunman haitian haley halifax hank hardy harp harvey hayes herman
    hitchcock holly holt honorary housewives hubert ibn infant iris israelis jared jeff jeremy jericho jewish joan joel
    jon jonas jordan julie julien karen keith keller kerr kevin kidd kingston kiwi knoxville koch kraft lamar lamb
    landlord latvia lawson lego lender lent levine linda lizzie loch lola lori louie luke lump lyons mackenzie magnesium
    magnum magnus mansion marcel marie marsh marshall mart martin marty master matthews mcdonald mel melissa melvin
    messiah michaels michigan mickey midwife mighty mil milton molten mona monica mueller nan nana nancy natalie neutron
    nichols nicki nicola nile norris norwegian noses nursery nut oak oatmeal octopus olga olive oswald owens packers
    palms papal paterson patrick patterson peacock pear pelosi pelvic penguin penis penn phillips phyllis pi pierre
    plantation plaster pm poke polar pole possessed powell priests prince professor pump pumps queen quincy rachel raft
    raleigh rams ramsay rector reggie regina rev rey rhys rib richardson ridley ritchie river rivers rob rochester
    romans rose rosemary rotten rotting rowan rubbed rust rusty rutherford ryan sailors saint sakura samoa samuel
    sanford scarlett scott scout senator seymour shack shark shelley shelly shelton sherman sink sinner sloan smear sour
    spartan spin spitting spun stacy stark starved stormy sunscreen surfer surgeon swimmer thumb tides titans tony torch
    trillion trinity twilight twisted ultrasound valerie vampire vikings violet virgil vivian von wakefield walker
    walton wanda warwick watering watermelon watkins wayne weir wendy widows wigan wilcox william winchester winding
    winston wolf wool yogurt yosemite yuri zeus
  "2.25": >-
    aaron abbot abigail achilles adolf alec almonds andrew angus anne antarctica aqua arch arctic ariel ark arthur
    ashton attic auburn axel banana barge barney bart basin bath beak betsy bill blake blood bob bobby boiled bolton
    bono bran brass bray brett brock cactus calcium captain captains cardinal carl castle charlotte chester clarke
    clover coconut compass conrad constance constantine cory countess cow crow cursed cursing cyril dairy dalton daryl
    dehydration diver dolly doug dried dudley dwarf dyer eddie eddy eden edison edith ellen ellie elliot elvis emory
    ethel eyed ferris fin finn fitz francis frederick frozen gabriel garfield garrett genie gerry giraffe glover
    godzilla grace grant grave graves griffin guardians gus gwen hall hampton harding heir helicopter helium hercules
    hogan holden isaac israeli ivy jasper jenkins jerry jew jill jim joanne johnny jolly jonathan jonny judah julius
    kelley kidneys kimberly king krishna lava lavender leah legion legions lemon lieutenant limp logan loki lords lowe
    lucifer luther magnet magnetic manchester marilyn marine marines marion marvel maxwell merciful mermaid microscope
    mike mikhail milk mimi minnesota mister mitochondrial mn moonlight mr mum nanny negro nigel noah nolan nuts orphan
    otis patriarch patty paula paw peach peanut peanuts penny perkins phil pineapple pines plumber presbyterian rabbi
    randall ranger rebecca reindeer resurrection roach robert rockefeller rod ronald rosie rotor roy rubio sabrina sam
    sebastian sgt sharon sheila shin shri sid silver simmons sock socks soldier sole spider spinning sponge stanley
    stevie stuart swelling terry thirst thorn throat throne todd transformers tuna underwood vance vein veins wally
    walnut walt wasp wasps weiss wells werner whale whispering wilhelm wilkins willie willy wilson woody wretched
    wrinkles xavier
  "2.5": >-
    afro albert algae allen ankle archbishop arkansas atlantis aunt auntie baron benjamin bethlehem betty billionaire
    boil bowen bowman brandy butler byron caretaker carlisle carlton cathy chaplain charlie chef chris christine
    christopher chuck clara daddy dakota dante dave dean denton devon dialysis dirk doctor dora dr dwight elder elderly
    eleanor elsa elves erik exodus farmer fiona fisher gentleman geoff gideon gil gilbert gilmore goldberg goodman grape
    grapes gregory grimm hancock hans harold herbert horace hurley iron irwin jackson jamaican janet jerome john johns
    judas julia kyle leslie livingston lois luca lutheran lyle lynn mae maggie manly maple mary matthew michael
    millionaire miriam momma monte mrs nathaniel neal neil nickel nightingale nipple nurse olivia palmer patton paul
    pauline peck pete peters phoebe pine piper plum pope ralph ramon raven rhode rory rosa ross rufus schneider scooby
    sham shaun shirley shook skater spinach squirrel submarine surname swan swans tar taylor tendon tiffany titanic
    titus urinary urine vaughan viking vince vladimir willow wolverine
  "2.75": >-
    adam alexander alfred alvin ankles antarctic apprentice arnold baxter benny billy biopsy blanc blanche brian calf
    carly clement daisy dale deacon deborah devin doris elf elias elizabeth felix finch fisherman flint frankenstein
    fred freddy garry geoffrey george ginger gould housewife hugh hulk ivan julian klaus lee leigh macdonald martha
    mistress monsieur nicholas norman ollie pastor priest prostate raphael ray renal robin roman rooster rub rudolph
    sailor satan scarlet sergeant sidney spinner stern sutherland thor tide tobias vase vhs weeping wesley
  "3.0": >-
    allan almond barry beverly cain cameraman denny eaton edna fay freddie gentlemen grandfather grandmother granny hal
    hayward igor kidney kirby laurie levi mason mckay mcmahon meredith merkel mitch montgomery moses mri mummy newman
    raymond reverend rodney sperm stan stella steve uncle uncles walter
  "3.25": >-
    caleb carol cornelius david dracula evan franklin grandma grandpa irene jonah malcolm marian mario nathan nick percy
    peter reese ren santa saul simon stirling
  "3.5": >-
    caroline colonel dennis leroy lucy mead mitchell richard solomon
  "3.75": >-
    eric
  "4.0": >-
    jude
