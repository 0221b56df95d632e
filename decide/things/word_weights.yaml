# `training/things.py` writes this file.
title_head:
  "-5.75": >-
    characteristics
  "-5.25": >-
    attributes characteristic traits
  "-5.0": >-
    usefulness
  "-4.75": >-
    advantages analyses benefiting detail disadvantages features findings significance
  "-4.5": >-
    abilities basics characterize explanations facts importance motivations psychologically purposes skills specifics
    techniques trait
  "-4.25": >-
    aesthetics benefits clinically conclusions content credibility descriptions encourages explained explicitly fact
    inherently perceptions practical proofs significantly tendencies understanding
  "-4.0": >-
    advantage aesthetic beneficial benefit effectiveness emotionally evidenced experiences extensively factors
    functionality generally intuition knowledge largely mainly moderately necessities paragraphs physically
    physiological practices primarily profiles properties qualities relevance shortcomings statistically strategies
    summaries useful vitality
  "-3.75": >-
    adversely appealing aspects assertions assumptions attraction basically behaviours characterization clarification
    considerations contents criteria desirable detailed diminishing disadvantage effectively emotions encouraging
    examples explaining explanatory having important improving influences insights knowledgeable medically methods
    motivational often personalities principles pros protection qualitative rarely resources seemingly similarities
    somewhat stats studies true varies viewpoints visuals
  "-3.5": >-
    about actions admiration articles attribute behaviors besides briefly capabilities comparatively competitiveness
    concepts conditions contrasting contrasts contributes convenience creativity demographic depiction develops
    differences disclosed distinctions effects efforts encourage enhances enhancing enjoyment essentially experience
    false feature functioning fundamentally harms hypothesis implications increasingly info internally introductory
    justification lessons levels marketing merits mostly motivate motivating motivation motives myths ostensibly partly
    perceived personality persuasive physical portrayal principally promoting ramifications realistically reasonably
    reasons remarks requirements research researched resource risks seeming skill songs specifically specification
    statements strengths stuff style styles summary trending unexplained urging usage uses validity values ways
    weaknesses widely
  "-3.25": >-
    ability accomplishment accomplishments achievements actively adaptations advertisements analyzed analyzing article
    attacks beginning beginnings behaviour benefited capability circumstances clarify complexities conceptual concerning
    contrast convincing counts damaging defensively deficiencies demographics design developments disclosures does
    drastically edits effective engaging esteem evidence experiencing explains explanation exposure factual familiarity
    faq feelings fields frequent frequently fundamentals guidelines honesty impressions improves influencing information
    informative intrinsic introduction introductions knowing legitimacy like limitations longevity misleading narrative
    narratives necessarily notably ongoing overview percentages physiology pleasures popularity practically practise
    practising precisely prevalence proficiency profiling promotes protections proves psychological purpose quantities
    questions rationale readily regarding regularly relevant remedies respondents responses results roughly routinely
    rules sections sentences simplicity simply sources spiritually standards stating stimuli stories strength
    sufficiently summarized surroundings thematic things tips topic topics varied vibes
  "-3.0": >-
    abundance achieves advancement always analysis anecdotes apparent ascertain aside assertion attitudes authenticity
    begin behavior behavioral being biases bonuses bragging broadly characterized characters clearer cognitive
    communication compatibility competence completely compliments comprehension concept concluding conclusion conclusive
    confidence cosmetic cultivating culturally data deaths defences defenses definitions describing developing
    development disclosure distinguishing documented dose educational effect efficacy effort emotional enhancement
    entails entries environments evident evolving excerpts explicit flattering fully further furthermore gameplay
    geographically goals guidance habits harmful harming health healthier healthy hints immersion impacts improvements
    impulses incentive including indirectly intent interests interpretation interpretations intuitive involvement issues
    justifying lack lacking learn liking links markedly meaningful memes memory methodology modes moments moreover
    naturally necessary noticeable noticeably nurture occasionally omitted onset overwhelmingly paragraph participates
    pictures positively positives preface preparedness problems products progression proof proponents proven purely
    quality quantitative real really reasoned reasoning receptive regard relationships relatively requirement requiring
    revealing rewarding scenes scientifically selectively settings signals sites situations socioeconomic some sometimes
    specifications specs speculate stat statement stimulation strategically strengthens styling succeeding technologies
    templates trends truths typically understandable unnecessary usable usually various varying verbally viability
    videos viewpoint visually willingness
  "-2.75": >-
    abstraction achieving activation actual additionally additions advertisers affecting affects allows alot although
    appearance applicable approaches approximately artistic aspect aspiring assessing associations assumption
    attribution averages backgrounds beliefs boasts brief centuries charisma cheaper clarified cognition comfort
    commonly comparing compelling conduct considerably consistently constitutes constructions continuing counting
    credible damage dangerous dangers dates deceptive deductions degrading description descriptive details determining
    develop differently difficulties disclaimer disclose discriminate doctrines dosage downside drawings economies
    effected emotion empowering enables enjoys epidemiology equipped establishing etc evaluations everything
    exaggeration excluding exhaustive experienced expertise explain extensions facilitates failures flavours flaws
    formats formatting forms fulfilling hardly heavily helps hence highly how illnesses illustrate images immunity
    indication indicators influence inherent innovations instincts instruction instructional intellectually intelligence
    interpersonal intimacy intriguing kinda lasting learning legitimately lifestyles lore manner maturity melodies
    mentality messages metrics mistakes mode models mods most motive necessity negatively newcomers notions numbers
    objectively onwards opinion originality otherwise partially passionately perception perspectives photos phrases pics
    pleasing plenty posts preferring previously privacy progressed progresses progressing promote promotions protects
    prove proved proving psychology purported qualifications qualifies readable readiness realistic reality recognition
    requires retention risk roles rule satisfaction satisfying seems seldom semantics sensations sense sentiments seo
    serious sexually shootings shots showing signaling signalling significant spec specialization specially specific
    spoils starting startups stated statistics storytelling straightforward strongly substantially success superiority
    survival symbolism symbols talents targeting technological themes theoretical theories thoroughly thrilling trend
    truly truth ultimately unclear underestimated understand undesirable urges useless utilizing valued variations
    varieties variety versatility virtues weakness websites welcomes what years yet
  "-2.5": >-
    accessories accuracy accurately achieve achievement acknowledgement activity adaptation additional adequately
    advances advantageous advertising advised affect age ageing allowing amounts appearances areas aspiration
    attachments attempts attention attentive attitude attracted attractive audiences barriers beauty becoming began
    beginners behavioural boasting bodies bodily boosting but catches causes challenges changes claim claims climates
    clues comforts communicating comparison comparisons compensate comprehensive concise confidentiality considerable
    conspicuous contexts costly count creating criterion cultural curriculum days decades decency deception defeats
    deficient describe describes designing determination developed developmental devices differed difference differing
    differs difficulty discouraged discovering discredit discrepancy discussed disobedience distinction distracting
    distractions do documentation doesnt doses dramatically durable elaborate eligibility emphasis emphasize emphasized
    emphasizes encouraged encouragement endurance enjoyable enjoying entertaining entertainment epitome ethic exactly
    exceptions excludes exhausting experimenting exploring exposition expresses expressive faces fairly farther
    fascinating fatalities figures figuring financially fixes format functions gained gains genetics gradually greatness
    harm has hearty helpful historically however icons ideally ideas immune imperfections implicit importantly impress
    impression improve inability incentives increasing incredibly indicates influenced inspires instruct integrity
    intended intensity intentionally interactions interestingly introduces introducing invaluable irrelevant issue
    keywords kindness kinds lacked lasts lately learned lifestyle likes limitation logic logically loyalty lyrics
    magically meant mechanisms media merely mild misinformation misuse modeling modifications morale negatives normally
    notable occasional occasions of officially ones openness opinions overcoming pages passion passive patterns
    percentage performance performances persistence personal personalized persuasion phenomena playful plugs point
    pointers portraying positions possessions potentially precautions predominantly preference preparation presence
    prevents principle proactive profile profitability prominent promising prompts protecting protective providing
    publicity pursuing quantity questionnaire ranges realty recommending regards reluctance repercussions replying
    reports representations researchers researching resistant restrictions reveals rewards rigorous scenarios seem
    seemed sensitivity sex similarity since sometime sound source specialize stamina statistic statistical stimulating
    story strategy strengthen study subject subjects subs substantive supposed survived surviving tangible tastes
    technique technology telling theorists thus topical toughness tricks troublesome truthful turnovers tutorials
    unaffected upbringing upgrades urged use vague validated value variants verification verify viable views visibility
    visibly vital warming welcome wellbeing wholly wiki wiring wording
  "-2.25": >-
    absolutely abundant accidents accomplished according acknowledge acknowledged acknowledges activities adequate
    adherence admits advertise advertisement advocated affection agendas ages aging aided alterations altering
    animations annotated answering appearing applications appropriately arises arising attract attracting awareness
    awhile bad belief bias billboards blessings blowing blown body bogus boldly boosted borderline bout branding
    breathes broader bundles cases casualties cause causing changing character cheats cite claiming clarity clauses
    closely commitment commitments compared complicated complication compliment components composition compositions
    concerns conclude confidently confusing confusion consequences constituents contacts contain context contributions
    conveniently conversations conveyed correctness covert creations css cues culminating cultivate culture cures
    currents daring daunting dealings decisions dedicate defense defines demonstrated dependence depends described
    designed designs detrimental differ dignified diligence disagree diseases displaying disposition distinctive
    distinctly doing doubts duration dynamic dysfunction economically editing educate educating education eligible
    embodiment empathy emphasizing empower empowerment enabled enabling enact engages enhanced essay esteemed estimates
    example excuses exemptions existential existing expires exploitation exploiting exposed exposes exposing expressions
    extensive extras extremely fantasies far fascinated favours feasibility feedback feeling feels files fleeing
    flourishing follows for freshly genders genes genres geographic greatly greetings guides hacks hardworking headlines
    heals heart heightened helped hides histories hobbies hugely identifiable identifies identities illustrations
    imagery imbalance impairment implemented implied improvement includes indications inexperienced initiating inserting
    insight insightful inspiration inspiring instructions intellect interesting interpret interventions intimidating
    investigating isolation jokes judgments just knowingly lacks latter learnt liabilities lies lifespan lightly
    literally long longer loosely lots lowly lucrative manageable mandates mandatory manuals many meanings measuring
    mechanically melts mentioning milestones millions misunderstanding modification more mortality motivated moves myth
    namely natural not notes noting objectives observations obvious occurrence occurs omission opportunities originate
    other outcomes outfits particularly parts percent perfectly persists perspective phenomenon photographic placement
    players pleasure portraits portrays possesses powers practice praises preceding preparing pretty prevalent previous
    priorities pro procedures product prognosis progress prominently properly property prospects proudly purposely
    queries question quote ranking ratios realised reason reassuring recipes recognizing recordings recruitment
    references regarded regulations relate relationship reliability reliably relying remembering renders repeatedly
    repetition report reproduction restriction resumes retrieval revised rugged rumour safeguards safely safer saves
    saying says schemes scientific screenshots selfies sensed sensual sentence sentiment seriousness setting severity
    sexism sexual showcasing signs sincere sincerity smiles smiling solutions speculation speculative spoiler spoilers
    spreading standpoint started starters starts steadily strengthening structure submissions subtle successes suffers
    suggesting surveys susceptible suspicions sustained symptom systematically tactics temporal tendency terms
    testosterone texting texts them theoretically theory thesis though thoughtful thrill times transcripts triggers
    tweets types understands understatement unhealthy unrealistic unused upgrading upside users using utilized valid
    validation valuation variability variation vibe warmth whatsoever without worth worthwhile youthful
  "-2.0": >-
    abstract accurate achieved acquiring acquisition action adaptive addressed admittedly advanced advice afternoons
    aggression aimed albums amazingly ambient ambiguous ambition ambitions amenities and announcements appreciation
    approach architectural are arguably argues arrests asserted asserts assumed assurances attacking attracts audio
    backward banners barely barring basic beauties beginner begins behaving believing blasts blogging blooming blows
    boobs boom boosts bots brains breathing brightness browsing brutally builds bullshit can cannot capacities
    cardiovascular case casual caused certain characterised chronological circulating cites classification clearly
    clueless codes coding cohesion colourful colours commands commercially communicate communications comparative
    compassion competitive complications complimentary compounds concern conditioning configurations conflicting
    connections consciously consideration consumers containing contemporaries continued contradictions contributing
    contributor convictions corresponding cosmetics cough countries courses customize date dated dating deeper defence
    defined degradation deleting deliberately delights demonstrate demonstrates depth desires despite detailing
    deterioration diagnose diagrams dictates did didnt diets different differentiated diminish directions disappearing
    discounts discoveries discussions distances distinguish dk dominance doubting durability dysfunctional eager ease
    economic efficiency electing elsewhere embodied enable endings energetic engagements enhance enjoyed enrichment
    entertain enthusiasm environment envisioned essential essentials ethical every everyday evolutionary except
    excessively excitement exert existence existent expectations experts expressed expressly extended extent externally
    facilitating facto failing failure fake faking fancy fashionable faster feasible feat featuring feel fewer filth
    firepower firstly fixed fixing flavour flawed following formal formative fumes gaining genetic genuinely
    geographical geography getting goodies gotta grades graphics growth headaches heartfelt hearts helping higher
    highlighting html icing illustrates illustration improved inaccurate incidence include income incomes incomplete
    increased indicating indicative individually induced inducing ineffective infancy informing ingredients initially
    innate innovation insecurities intention intentions internal intimidated intro introduce introduced involve
    involving items itself keyword kills kisses known knows laughter launching leading legality legitimate length
    lengths level lie life lighting link liquidity list listens listing livelihood lives locally locations logical
    losses love lying manipulating manners marketed maths mating means measured measures mediated medicines memorable
    might minus miraculous missing misunderstood model modelling modify modifying modulation morality morally nature
    nearly neat needs negative negligible neighborhoods news niche noticing numerous nutrients nutshell occasion
    occurring offense others ourselves outbreaks outright overall overhead partial passionate paste pathological
    penetration perceive periodically permission pertaining phones photographs pieces playlist plays plus policies
    poorly populated populations positive posting postwar potential power practiced practised predecessors preferences
    premiums preparations presumably preventing prevention problem professionalism projects prominence promotion
    promotional proportions prospective protect provide provides proximity psychologists puzzled quicker quotations
    radios rank ranks rant rapes raping rarity realising realism recollection records redundancy refreshing regions
    reiterated relatable related relating relations remark remarkably repeated repertoire reporting representation
    reputation required res responding responsibilities retaining returns reverse revisit rhythms risking routines
    rulings rushes rushing safety said samples saturation say scenery scores searches searching seasoning security
    selective sensational sensitive shooting shoots signal similarly simplistic skin slightly slower slowly slows socio
    soothing sophisticated sounding sourced spoil spots standardized start stimulate stimulus strategic studied
    subjective submitting subscribers subscriptions subtly successful successfully suffering sufficient supervised
    supplementary support supported supporting surprising survey survives symptoms talent targets tasks taste taught
    teachings technically tells tested tests text textures than thankfully themed theorem therefore thereof thorough
    those thriving throughout till timing titles told totally toxicity trademarks training transmitted unintended unique
    unlike unusually update updates upfront upgraded utilization utterly validate valuable versions very vigorous
    virtually visual waking warrants weakening welcomed welcoming whats widespread wikipedia wires words writing yearly
  "-1.75": >-
    absence abusing acceptance accessibility accession acclaim accordance accounts acted adapting addition addresses
    adjustments admit ads advancing adventurous adverse adversity af affected affectionate again against ago agreeing
    aids almost ambiguity among analogue analogy anomalies answers anticipation anything apart appears approaching
    architecture arent argued art artificially as ask aspirations asserting assess assessed assessment assessments
    assignments assists association assumes astrology atrocities attire avoidance avoided backwards baffled balances
    bargains baseline beautifully because before behaved believed beside billions biographical biography bits blessed
    blew boon breaths breeding brighter brilliance brings buildup bumping buttons cables calculations calls campaigns
    capacity capturing cardiac cardio careful carefully catching catchy categories celebrations certainty certifications
    chapters chats check chemicals circuits circumstance cited classes classify climate clothing clue cohesive
    comforting communicated compare compatible complementary complexity compliance comprehend concentrations concluded
    concludes condition confronting conquering cons considers constructive constructs consumption continually continues
    contradictory convenient convinced cords cores counted course credit credits crimes critically crucial curiosity
    daily day deadlines decade deceive decidedly decorating decreased decreasing deduction deeply defensive deficiency
    deficits defining definitive degrade degraded degrees delete demonstration depend depending derived desire desired
    determine determined didn died dies difficult dimensional disbelief disciplines discourage discovery discussion
    disgust disparity disproportionately disputed distance distinguished dives dm dominates dos doubt dramas drops drugs
    each earlier early easier ecology editorial efficiently eg elevated embedded emergence emerging emulate end
    endeavors engage ensuing enthusiastic entirely entities environmental environmentally eq erotic err errors
    especially essays estimating evaluating evaluation events eventually exact examined exceedingly exists expansions
    expectancy expensive exploration explored exporting extending external extra extracting extracts extraordinarily
    faked famously faults fellas fetish fiercely filters finds fix flavors flaw flexibility footage formulas fortunately
    fostering found fourteen from fronts frying fuels gain generation generational generations generosity genetically
    genuine gestures gettin goodness gradual graphic gratitude greedy grossly growing habit hairstyle hampered handsome
    happiness hardships harmed hazards headphones healing heartbreaking heartbroken hiding history hits hobby honest
    hotter humor humour hundreds hygiene hype idea ii illness immensely impact imply importing impulsive inadequate
    incidents inclusive increase increases indexes infections influential inhibition initiation inspirational instinct
    intending intensified interacting interactive interest interpreting intrigued investigated investigations
    investigative involves isnt issuance journalistic joys justify keeping knew later laughing layered layers layout
    leadership leads least legend lengthy less licences lied lighten lights likeness linking listings lists living logs
    loot louder loves lowering lows lucid luckily lust maintaining manifested manipulated maps markets math mathematical
    mattered measurements memories mention messaging meta metabolic metadata method mildly mindful mindset minutes
    miscellaneous mitigation mmm moaning mobility modeled money moral morals much multimedia muscles music mystical
    narration neglected newcomer newly nonetheless normal note noted novelty numbered nutrient nutritional objections
    obligations observation obstacles offenses offseason openings operational operations opponents oppose opposing ops
    organizing organs originating origins outreach outs outspoken outward overcome part participation particular
    pathways patriotism peaked peaks perks persistent persuade photograph pic pl plausible playable pls plugin pointless
    points politically polls pornography portrayed ports positivity possibilities practicing praise predicting predicts
    predominant preliminary premise presentation prior prioritize priority privileges processes productivity profits
    programs prohibited prohibits project promoted propaganda proportion proposition prose protected provided pulse
    pulses pursue pursuits q qualification questionable quite quoted quotes racially rampant range ranged ranging
    rankings rare rating ratings rational re reacting realities recalling recent recently recognizes record recording
    recreational reduces reforms registers reinforcement remarkable repeating repetitive requests rescuing respectfully
    respectively responds response restricting result resulted rethink returning reuse revenue revenues reversal
    reversed revise reward rhetoric righteousness rocked roi romance routine rumours sacrifices sanity scarcity scares
    scenario scheme science scoring search section seeking selection semantic sensation sentimental several severely
    sexes sharing sharply short should show showcased sidelines signatures signings simple sing slight smartphones
    smells sneaking socially societal soften software song spacing special specify stages startup statute stereotype
    stereotypes stickers storyline stressful stronger struggled struggles struggling styled substances succeed sudden
    suffice supports suppose supposedly suppressing suppression surprises surveillance switching systems tactic tale
    teaches testing theme therapeutic thereafter thicker thinking thousands threats til timers tone tones tough tougher
    toxins traditions trained transactions transition transitions trivial troubles tweeting twice ubiquitous
    underestimate undermining understood units unnecessarily unrelated untrue upgrade uplifting urgency vastly verbal
    victories viruses visualization vitamins vocal votes warranty weaken weaker weaponry weapons wear website when
    whereas wisdom wisely withdrawals wonderfully workings writings younger
  "-1.5": >-
    abiding abnormalities abound accessing accomplish accounted accumulation acknowledging activate activated acute
    addictive adding administrations admired admissions adolescence adrenaline adulthood advert advise advocating
    aforementioned aftermath aged aggressively aiding aired albeit alerts allegedly alleviate allow also alteration
    altitude amount ample analyse analysed analytical analyze anymore apparel appear argument aroused asap assaulting
    asset assignment assume assured attackers attempting authoritative automatically averaged avoid avoiding aware baby
    background backing backs badges badly bdsm beards became becomes beforehand behold believe believes between biased
    bio biological birth births bitcoins blasted blender bless blessing bloggers blush bold bothering brain breaches
    breathe breathtaking bribery briefing broadcasts browse bs buggy bugs bullets bundle burdens buying calming cancers
    captures care cared career casually caution cautious celebrities chances change changed chapter charges chatting
    cheating checklist cheeks chronic circulated circulation citation citations citing clause cleansing cleavage clicks
    clinical closures clothes code coefficient cohort coincidence colorful colors comes comfortable comin comments
    commercials commits commonplace compares competency competitors completion compliant compose composing computers
    confidential confused connectivity consequence conservation considered consistency constantly consulted contained
    contains contingency contradict contradiction contributed contributors controls controversial controversies
    conversation conversely conversions cooperation coping correcting correction corrections costs costumes coupons cpu
    crafting creation cries criticisms critique cultured cultures curious current currently cuts dab danger dat database
    deals dearly deciding declaring decorate decreases deeds deem defects defending depicted depleted deprivation depths
    derives despicable detected detection determines devised devotion dictate dietary differential diffuse digitally
    digits dimension dimensions dinners direction disable disappears discomfort dislike disorders displayed disruption
    dissatisfaction distinct distract distraction distrust div divisions docs documenting doomed downloading dreaming
    drills driven driving dry dubious due duly dumps dunno dwelling earns easily eclectic ecological economics ecstatic
    eight elective electronics elegance elegant else em embraces embracing enacted encoding encompassing endorsement
    endured energy enormously enrolled ensuring entirety entitled entrepreneurial episodes equations equipment
    establishes ethics etiquette evasion everytime exaggerated examining exceptionally expert expiration expire expired
    exploits explore expressing extension fab facilitate fading fame fashion fats faulty favour fearing few fictional
    figured finding flares flashes flirting flops flows food forcing foreseeable forgets forgetting form formally
    forming fps frequencies frequency friendship frontline fruitful fulfill fundamental gdp gearing generated genome
    geometry get gifts globally glowing goods governments granted gratification greeting gross guide guys hair hairs
    hallmark handbook handy happier happy hard harmless hassle have header hear heated heavier height help hidden hide
    highlight highlighted highlights highs homework hooking hormonal hormones horny hugs hurtful hurting identity
    ideological ideologies implementing implication implying imports impractical impressive improbable improperly
    impulse incidentally inclusion inconsistent incorporates incredible indispensable individuals infants infect
    infectious inform ingredient injections injuries injuring inputs insecurity inspire instances insulation intend
    intentional interaction intervening interviews intimate intolerance intrigue invariably invented inventing
    inventions justified killing killings kind kissing know laptops last lastly launch launches learns legends liability
    lifelong lineage linked listening literal live localities logging loneliness look looks made magical mailing
    maintain making manual marketers marks mastered masturbating materially materials mathematics meals mean meaningless
    meantime mechanism meds meme mentally mentioned merchandise message metaphor meters metres migration mileage miles
    minimum miracles mobilization moderation modernization modules months movements mw mysterious names neatly needing
    negativity neural never newer none nonsense nostalgia noteworthy nothing notices novice number nutrition objection
    objective objects obligation obviously occupations occurred offs only operate operating opposes opposition options
    oral originated ouch outcome outdated outfit outlined outputs overlooked pacing packs page participating patches
    pathetic pathogens peculiar pedigree penetrating persisted pervasive ph philosophical phrase physique pioneering
    pitched pixels pizzas pk playing pleasantly plug png poems poetic policing policy political politics pollutants
    pollution popular portion portions possibility postcards powerful praising precaution precedence prediction
    predictive prefers premature presentations presented pressured prettier prevent preventive pricing primitive prob
    production productive professionally profitable programmes prolonged promises promoters proposals proteins protocols
    provocative puberty publication publicly pulls purchases qualifier questioning ranked ratio realization realizes
    realizing reasonable reboot recap receivers recognise reconsider recruiting reducing reductions redundant reference
    refine regain regimen regimes reinforcing rejecting relaxed releasing relies rem remembers reminding remnants
    removing reproduce researcher respect respecting respond restoring resume retains retrospective reveal revealed
    revision revive revived rhythm rituals roaming robust role rumor running runs sad sadness salty sarcasm sarcastic
    satisfied satisfy scented schedules schooling scored season seasonal seasons secondly seconds secrecy sectors
    securely securing sell selling sells sends senses sensing sensory sequences seven sexuality sexy shapes shitting
    shocking shorts shows sightings singing sings situation skeptical skipping slogans smaller smelling smile smokes so
    solely spam specified speculated speed speeds spiritual spontaneously stakeholders standings status statutes std
    steroids stigma stimulated stocking strangely streaks strengthened stressing structural structured subconscious
    submit subscribe subsequent subsequently substance succeeds successive sucking sucks suffered suites supplemental
    sure surprisingly survive sustaining systematic tagging tags targeted teasing technical tell temperament tended
    terrifying test thanks then thick thickness tho throwing time to tracing tracking trades transforming transmitting
    traumatic tremendously trendy triggered triggering trips trolling trouble trumps trustworthy tryin turnaround
    turnover turns tutorial type ui unable uncertainties uncommon underlying undertaking undoubtedly unethical uniquely
    unless unlikely unprotected unreliable unsafe unsolved until updated vaccination vaccines variant versatile video
    vigorously virtue voltage voluntarily voters vulnerability vulnerable warfare warmed warnings waterproof whistles
    willingly winning workouts worries worry worrying write writes ww yards youngsters yrs yummy zero
  "-1.25": >-
    able above absolute absorption absurd accident accumulate accusations acids acl acne acquired acquisitions act
    active acts actually adapt additive adhd adjusting adjustment admitting adolescents adoption affirmative agenda
    agreements ahead ai aims alarming alarms album already alternatively altogether amazing amends amusing analogous
    analytics angles animated anonymity anytime apa apologies apologise apparently applies appreciated apps arguing
    arguments arithmetic arms ascending assert assets assisted associated assurance astounding athletes atleast attain
    attractions authentic authored authors autism availability average averaging avoids awe awfully babes babies baking
    bashing beautiful become begun beings believable belonging belongs below benign better biology birthdays bit blah
    blames blends blm blocking blow blueprint bmi boast bombings bombs boundaries breaks breath bright brilliantly btw
    budding buds bug build buildings bulky bulletin bursts busting buys calculated calculating calculation campaigning
    capable cards cares catch certainly certificates certified challenging charge charging charismatic cheat cherished
    chills chords cities citizenship classed classic clear climbs coatings coded coils columns combat comm commemoration
    commence committed committing communities compassionate compete competing complaining complains complete completing
    complex complexion compromises conceive concentration confident confirm confirming congratulate conjecture
    consecutive consequently consistent constructing construed contamination contemplating contend continuation continue
    contracts contrary contribute conversion convince cooling copied copying copyright corners corpses correctly
    correspondence corresponds corrosion counters countless courage craze crazy create created creeps cried crumble
    cured cvs darn databases daytime dealing debated debuted decent decision declining decorative deductible deep def
    default defeating defective defended defends definitely deliberate demands demise demonstrations denies departures
    depict depicts deploying depressing designers destroys destructive developers deviation device dicks differentiate
    digestion digit dignity disadvantaged discard discipline discusses discussing disease dishonest dismissing display
    dispute dissatisfied distracted disturbing diversified divides divisive documents dodging dodgy doping doubtful
    downfall downs dp dramatic dre dreams drivers drives dropping dues duh during duties earned earning ears easiest eat
    economical edgy edited ego electrodes elevation eliminates eliminating emails emerged emerges eminent emissions
    employment empty encounters ended ending enduring enemies energies enforcement engagement engineered enjoy enough
    enriched enrollment envelopes equally errands ethnicity evidently evolution evolved ex exceeding exception excerpt
    exciting exclude excluded exclusively execution executions executives exercises exhaustion exist existed exited
    exiting expanding experimentation experiments exploited expose exquisite exterior face facilitated facing fail fails
    fair faithfully fam fascination fast fasting featured fella fertility field fights films filtering finally find fine
    fingerprints fingertips fitness five flashbacks flashed flavored flawless fleeting flirt flow foes fooling
    forthcoming forwards four frameworks freeing friendships fucked fun gamers games gases gasp gear generates
    generously genre gently gifs gigs given giving glaring glow god gorgeous got grade graded grading greed grim
    groundbreaking grounded groups guarantee guns habitats haired handling happened happens happily harder hardware
    hazardous heading headline headphone heal heartbeat heroic hierarchy hindsight historians historical hitting hiv
    hoax holdings honestly hot hours housing hug hugging humility hurt hurts hyped hypertension iconic ideology idk ids
    ieee ignored iii illustrated image imagination immortality implementation implicated inactive inches incompatible
    incorporating incremental indicated indifferent indirect induce induction inevitably inflammation inflated ingenious
    injure innovative inquiries inquiry insanely insert insertion insignificant inspect inspired installations
    insufficient intake intelligent intense interchangeable interiors intermediate interpreted intimidation intrusive
    invasive investigate investigates involved iphones irony irregularities irresponsible is item jerks joyful kb
    kilometers kindly km kudos landscapes languages lasted laugh launched leaders leaks learner learners lessen lesson
    letting liberties liked likelihood likely limiting lines linguistic listened listeners literary lived localized
    longitudinal lookin lover loving low ludicrous lyrical magic magnitude mains maintained maintenance maj makes
    malware mandated manipulation manually marital market markings matches matchmaking matters mb meaning meanwhile
    measurable measurement meddling medicinal medicine mediocre meetings melt memo menus metric mh migrate migrated
    minimal minimizing misled missions mm modern modified montage mood moods motif mouths multiple muscular musically
    mutually mv mvp mysteries mystery narrowly nationalities need needless networks neurological neuroscience new nights
    nine no noise noises noticed notifications now nowadays nudity obsolete obtained obtaining occupational occur oddly
    offences offerings offers official oi oil oils old older on once openly opposite opting optional organisms
    organizational oriented outgoing outlets outlines outlook overly override overs oversight oxidation pace paintings
    papers participants participate partying penetrate per persona pertinent phases photography pills pitches pitching
    places plans play played pleading pleas pleasant plight plugged plurality polluted poorer portfolios portray poses
    positioning possess possessing possible post posture powered praised precise precision precursor predictions
    prepares present presenting preservation preserving presidents prettiest prevailing previews priced pristine
    privilege privileged probable problematic proceed processing profession proficient profit profound profoundly
    projections proliferation proportional protocol provisions provoked prudent publications publishing pull pulled
    pulling purchase purchasing purity pushing qualified qualify quasi quick quickly quotation racism rails rallies
    rapidly rate rated rates reactions reactive read readings reassure rebounds recall receipts receiving recommended
    recommends recorded recover recovering recovery recreation reddit refer referenced referencing refining reflective
    refrain refresh regained regeneration registration registry reins relates relation relaxation reliable relied relief
    relieved rely remaining remember reminders removed removes renowned repeat repeats reported reportedly repost
    represented representing represents reserved residences residing resilience resilient resistance resisting
    resolution resolve resolving respects respiratory responders responsibility restart rested restore restrict
    restrictive restructuring resulting resumed return revered reversible revisions rewrite rhetorical ridicule
    ridiculously rightly rips risky romantic rooting roster routes ruining ruling rumors rushed sacks sadly sales
    saturated saving scarce scars scent scope scratches screams scripts secrets secure securities seeing selves sensors
    sequential seriously setback severe shabby shading shallow shaping shines shocked shocks shorten shorter shot showed
    shuts sick sickness side sideline sides signifies silicon simpler singles site size sizes skins skipped skirts smart
    smarter smell smiled smoothly snapshot softer softly somehow something soon souls sounds spatial spawning speaking
    specialised specializing specials speeches spices spirits spirituality spoiled spoken sporadic spread sql stagnant
    stance statutory steals still stink stopped stops strands strange strikes striking striving strong structures
    studying stunts sub submission subsidized substantial such suddenly suicides suitable summed superficial superheroes
    supplemented supplements supplies supportive suppressed surpassed survivors suspected suspicion symbolic syntax
    systemic tables tackles taking tales tapes tasted teach teamwork telecommunications template ten tending tens thank
    thankful these thin thinner threads thrive throats throws thunderstorms timeline title tons topography tossing
    touching toys traces tradition trailing transcript transmissions transparency trauma traveled tries tripping
    troubling trust trusting twelve twenties typical typo um umm unanswered unattractive unbelievably unchanged
    uncomfortable undeniable undertaken undertook undue unequal unfamiliar unification unnatural upbeat upwards urgently
    user utility utilize veggies version versus vibrant violates violence viral visible vivid vocals voices wallets warm
    warned warning warranted wasnt wasting watts way weakened wealth wearable wearing webpage weekends weight wellness
    wh whereby whether whining why wiser wordpress worried worshipped written wrote wt wtf year youths yu
  "-1.0": >-
    absent absorbing abuses academics acceptable accessible accountability accountable accusation accusing aches
    acquainted acquires actors ad adapted add addressing adds admirable admitted adolescent adopting adore advertiser
    advocacy advocates afar affairs affiliation afford afforded after afterward afterwards agile agility agreement ah
    aiming alas alienated alive all allegation alternatives amateurs ambitious amongst amp amusement anatomy anterior
    anthropology antics appeal applicants application applying appreciates arbitrary arise arresting arrivals arrogance
    articulate artificial artists artworks asks assaults asses assistance assorted assuming athletic atmosphere
    atmospheric attachment attempt attributed audience audits authentication automatic avail avg back backup bacterial
    bake balance balanced balancing bans bases basis bb bc bd bedrooms beep behave belongings benchmarks beware bigger
    biodiversity blaming blank blogs blurred bm bonus boob book booty boredom borrowing bottoms boyfriends branded bras
    bravely breakdown breaking breakout breakthrough breasts bribes brigades brightly broadcasting brutality bu budgets
    buff bundled busted buyers calculate calendars cameras camouflage candidacy candidates cant capture careers caring
    carrying carving categorized causal cells censor censored censorship census ceremonies certification ch charts chat
    cheated checking checks chem chemistry chocolates chops claimed cleaners cleanup click clinging clips cms coaching
    coercion cold colder colour combinations commanding commemorate commenting commercial companies comparable
    compensation complained complaints compulsory conceal conceded concentrating concerned conducted conducting
    conductors configuration consent consider considering conspiracy constant constitute constraints consult consumed
    consumer contact contacting contaminated contemplate contenders continuity contribution control controllers convey
    conviction cooking coordinates core corrected correspond could couldnt coverage covers crafted crave cravings
    creates creative crime crises criticism criticizing crushing cry crying cubes cultivation cum custom cutters
    cybersecurity cynical dae darling dashing dazzling deadly dear death debts decay decline deferred definition defy
    degenerate degree deleted delicious delight delightful delusion demand demonstrating demos densely denying depicting
    deployed deployment derivative derivatives derive desperately despise detecting detectors deterrent detox
    devastating diagnosis diagnostic diaries die diet differentiation diffusion digging digital digs directly directory
    dis disabled disappeared disasters disciplined discounted discriminatory displays distress disturbances diversity
    dividends diy doctrine doin dope dossier downed download downright downward drastic drawing dreaded dresses ds
    duplicate dying dynamics earliest earnings easy eating echoes edges edible edit editions educated efficient
    elections electrical elements embarrass embarrassing embraced emergencies empirical empowered encountered endemic
    endlessly endorse ends enforced entering enterprises entry epidemic equal era espionage establish estimate estimated
    evaluated evenings evenly event eventual ever everywhere examines exceptional excess excessive excited exclusion
    exemption exercise exercised exhibiting exp expanded expansion expenses experimental experimented explosions
    explosives export exported extend extraordinary facebook faced faculties fade fairness famous fantastic fastest fat
    favorable favourable fb feeding fees fell fertile fiction filtered filthy fit fits fitting flair flashing focus
    focuses folklore follow foods fooled forecasting foreign forensic forgot formation fortunes forward forwarded fourth
    fractions framing fresh friendly frustrating funny gaps generalized generating generators gentle gets ghz girls
    gives glad gods good gotcha gotten gpa grabbing graduated grammatical granting grenades grouped grouping guaranteed
    guarantees guided guiding guilt guise gunfire guts had hairy half hallucinations harass harassing hb hd headlights
    heads healthcare heard hearing heartbreak hearted heat heating heats hectic helmets hereditary hinted hit holy
    homemade homepage honoring hooks horsepower hostilities hum humorous hunting hurry hypothetical hz ict ideals
    identified if ignorance ignores ignoring illuminate illusion imaging imagining imitation immediate impaired
    impartial impetus implants implements implies imposed impressed improper inaccessible inappropriate incidental
    incoming indicate indifference inevitable infection infested inflammatory informed infusion inhabit inhabitants
    inherit inheritance inherited initial inject insensitive inserted insiders insistence insulated integrated interact
    intercourse interfaces internet interrogation intervals invent investigation investment invisible invitations
    invites irl irrespective issuing jk jobs joke joked joy jp judged judgement judgment junk jurisdictions karma killed
    kilometres labels language larger latex laughs laws leagues leases legalization leisure leveled liar liars licenses
    lifetime light limits liquids literacy literature little lively locality localization locals locating location log
    logos losing loss lot loud lovely lower magnets mails mainstream malicious managing manifest manifesto manpower
    manufacture mapping marginalized masculinity massively mastery masturbation matching material medications melted
    memoir mental merit messing metabolism mind minorities minors missed missiles moan modi moist moisture month monthly
    morphology movies moving municipalities munitions murderers naked narcotics narrower needed neglect newest nineteen
    norms nothin notion notoriously notwithstanding nuisance null objected obligatory observers obstruction obtain od
    off offend offended offensive officials offline oh ok okay opening operation opportunity oppression optimism
    optimistic optimized orientation origin originally outline output outstanding ow owning packages packaging painful
    paints paperwork paradigm parameters passing passwords patients payable paying pb pd peers penalties peripheral
    permanent permanently permitted pharmaceuticals philosophy photographed pins plan playback player playoffs plentiful
    plots pneumonia poetry poll polling poor population porn portrait position possession posted poverty preaching
    preceded predators predatory predicted prefer preferable preferably prematurely prepare prepared prescriptions
    presently press presumed prevented primer procedural producing professions projected projecting promo prompt
    prompting prone propagation proposed proprietary protein proud prowess psych publish pulmonary pupils pursuit push
    puzzles qualifying query quieter races radicals raises ram ran raw rea reaching reacted readers reading reads ready
    realized reap rebuilding recalls recharge recipients recognize recognized recommendation recommendations recreate
    recruited recruits recurring redeemed redesign reduction refined reflects refusal refusing reg regardless
    registering regulation rein reinforce reinforcements release relieve religion remembered remove reply repression
    reproduced reps reputable resemblance resembling reserves residency residential residual resonance respectable
    respected respectful respective rest reversing revert rhythmic rigging rights rip ripping rising risked rough s safe
    safeguard safest saliva salts sample sampling sanction satire save saved scams score screenshot scrutiny searched
    see seeks segments selfie semitism senseless sensible separately separating services sets seventh seventy sh shaming
    shedding shits shock shoot shortly shown sickening sight signature similar simplified six skepticism sketches skies
    slow slump smoother smug sobbing solace solos soluble solution sorry spaces sparked specialties specimens spicy
    spontaneous sports spouses stability stacking staged stalk starter steps sterile sticking stopping storage strains
    streets stress strive students stupidity stylish subscribed subtitles suffer suggests sunglasses sunlight surely
    surfaces suspense sustain sweat symbol symmetry sympathetic sympathy synopsis tabs tackling takes talented talked
    talking talks tall taller tasting tasty tearing tears tease television temper tensions terrorism textual texture tha
    that theft themselves therapies thereby theres thermal they theyre thing thinkers three threshold throw timely tired
    tokens touches toxic traditionally tragic transferring transformations travelled treatments treats trials tricked
    tunes twenty two typed typing ugly uncertain underage undertake uneasy unemployment unfairly unknown unmarried
    unofficial unprecedented unsettling unusual updating urgent username utmost vaccine valves variables velocity
    ventilation vents ventured verbs verified victims vid view violating violations violently vision visits vitro volume
    voting waived wakes walks warmer wastes wat watered waves weak wealthy weeks weep weird were wet wherein while
    whilst wifi will winners wins with withstand women wondered wondering wore working worn worthless worthy wow wrongs
    yells yes youth yup zones
  "-0.75": >-
    abandon abandoning abandonment abnormal abortions abroad abruptly abs aca access accessory accommodate accordingly
    accumulated accustomed aching acquaintances acting adhesive adjacent adjusted administered admire adopt adorable
    adorned advertised afflicted aggressive agree agriculture airing ala alarmed alcoholism alerted algorithms alike
    allergies allocation allowances allowed alright alter alternative amateur ambush amended amounted amplifier
    amplitude analog analytic ancestral ancestry android animation announcement anomaly anthology antibodies antibody
    apologizing appalling appeared appreciate approx apr argue arrest artifacts artwork ascent ashamed asked asking
    assassination assigning assist assisting assure astonishing attack attempted aura authorize autobiography automated
    automobiles awakened b backed bacteria bait bam bands bandwidth banning base based batteries beats bedding behind
    benchmark beverages billboard billion billionaires biochemistry bitches bitcoin biting blasting blatant bleak
    blending blindly blocks bluff blurry bodied bombing bondage bonds books born brag breastfeeding bringing broken
    brows bruh bruises bullet bureaucratic burn burying businesses butts buy by bye cache cake campaign campaigned
    cancer candles capsules carriers carries cartoons cash casing cautiously cds ceased celebrate celebrated celebrating
    cerebral chance channels char charm charming chart chasing chatter cheaply cheerful cheering chic childhood children
    chilled choosing circa circuit civilians ck clean clearance cleared clearing clicked clicking clients closure cocks
    cod coincided collected collecting collectively collusion coloring coma combustion comeback comfortably comics
    coming commandments commenced commit comp competitor completed comply component compulsive conception concessions
    confessed congestion congratulations connecting connection connects consciousness constituencies constituent
    consultations consuming containment contention contentious continual contractual controlling controversy
    conventional converted converter converting cooler coolest cooperating coordination cope correct correlation
    corruption countdown covered coveted crashes creators creatures credentials criminals criticize crops cultivated
    cure curves customers customized cutting cv damaged damages darker deadline dearest deceived declaration declared
    decor decorated decorations decrease dedication defeat defect defend definite delivers delusional dems denial
    dependency dependent depression der descending deserve desperation desserts destroying detect deter devastated
    developer di diabetes diagnosed dialog dictatorship diluted diminished dips disappear disappearance disapproval
    disastrous discharge discharged disciplinary discovers discretion discrimination discuss disgusted disposed
    disregard disrespect disrespectful dissertation distant distributions dive diverse dividing diving divisional dna
    dominant dominate dominating done donors dont dormant downhill downloads downstream dr drafting drafts draws dream
    dressed drinking drinks dropped dudes dump earrings eb ecommerce economists economy ecosystem ecosystems ecstasy
    edition eh eighth electricity electronic electronically electrons eleven eleventh elusive embrace embryos emitted
    employing emptiness enroll ensured ensures entertained enthusiasts entitlement entrances entrants entropy equality
    equivalent er eradicate erect error escalating escalation established even evolve examination exceed excellency
    excellent exercising exits expand expands expected expenditure expense exporters exports expression extends
    extortion extradition extremes eyes fabricated facade factor faded fades failed faint faith fall falling fantasy
    farming fatally fatigue favor favorites favoured fears feed feet females ffs fiasco fighting figure fil file filed
    financing finely fingerprint finishing firearms firing firms fists fixation flatter flavor floods flourish
    flourished flowering flowing flung flushed fo focused folder followed forbid forbidden forecasts foreigners foremost
    formed formula formulated formulation forty fragmented fragrance framework fraud fraudulent freaked fried friends
    frightening ft fu fuel fulfilled full function functional funding funds gadgets gaming gender general ghosts gif
    glamorous globalization goes goin google governance grammar graphical graphs grateful grew gruesome guarding guilty
    habitat hack hacking hail hailed hands handwriting happening happiest hardcore hardest hardship harmony harvested
    harvesting hasty headset healed heartless hectares hero heroes hesitant hinder historic holes holistic homelessness
    honoured hormone horribly horrifying hottest houses hud hump hypocritical ic icy idle ignition ignore illusions imo
    impacted impending imperfect imperialism implement import imported imposing inadvertently inbox incarnation inch
    inclination included inconvenience independently indexed indulge inferior inflation inhibit inhibitors initiate
    initiatives injected injury input insisting installation installed instant instead instrumentation intact intends
    intensely intensive internationally interruption intimidate into intoxicated intra invention inventory investing iq
    ironic irrational irreversible irritation ish iv job joining joins joking journalism js judging juices juicy kicks
    kidding kids kiss labeled landmarks latency latest layer lazy leaked leaps leftists legacy legal legally legendary
    legit lenses letters licensing linguistics listed listen listener loading loads local login looking lose loved
    lovers lowered luc lucky lungs m macro majority majors makers mana manages mandate manifestation markers marriages
    masks matured measles measure meats mechanics mediation medical medication medium meltdown melting members
    membership men mentions messi meteorological metre mhz midterm milestone militants million minimalist mining minor
    mins misdemeanor misguided mitigate mixing mocked mod modem motions motto mounts mph multiplied mundane murders
    muscle must muted myspace mythology naive nasty nationalism nationality nations nb nec neighboring nervous nesting
    networking neurons neutrality nevertheless nfc nicely nightmares nipples nominal notation notice o obesity obligated
    observed obsessive oc ocd odd oem oily ons oops operates operators opposed optimal optimize or orbits ordering
    ordinance organism organizations organize organized orgasm outing outta overhaul overlap overtake overweight oxide
    oxygen packets pain painfully paint paired pairing pairs parental parenting parents participated partner partners
    passages passes past pathology pattern payback pays pearls pedestrians perfection performing performs periphery
    permitting perpetrators persist persons phoned phony photo php picture pictured piling pinpoint pity plainly
    planning plastics plated plea pleaded poisoning politely popped pores posed possibly postcard pounding pr
    practitioners pragmatic prayers praying precedent predecessor predetermined predicament predict pregnancies premises
    premium prep presents preserves pressing pressures pretending pretends prevailed primaries prized probably
    proceeding produces professionals programmed programmers progressively prohibiting promised prompted props
    propulsion prosecute prosecution prospect prosperity protagonist protector provoke pseudo published punched punches
    punching pure pushed pushes pv qb qu que quickest quotas quoting racial racists radiation raising rapists rather
    reach reached reaction reacts realise rear rebirth reborn reception receptor receptors recess reclaim recognised
    recognizable recourse recovered redeem reduced refs refurbished refuses regime register regression regulated
    regulates regulatory reinforced relative relaxing releases religious relish relocation reluctant removable removal
    rendering renew replaces replacing reprinted reproductive requesting require resale resembled reset resolutions
    resolved restoration restored restraint restricted resurgence retain retarded retreated retrieved returned rewarded
    rf rich riches rna roads roasting rocks rolled rolls rows rs rss rubbish run sacrifice sacrificed sacrificing
    salaries sang satirical satisfactory scales scaling scandals scarcely scary schools scorer screening screens sd
    seamless seams secondary secret secretly seeds seen sees seizing seizures selecting selections selects self send
    sending separation sequencing serum serving shape share shaving shields shifts shirts shit shite shooters shortages
    showcase signed signing silicone sin sincerely sinful singers sinus skilled skincare sleek sleepy sleeves slips
    slots smelled smelly smh smoking sms snacks social sociology soft sol solid solved solves somethin soo soul
    specialists speech spells spending spills sport spying squads stalking standard stars static stations stature
    stealing stealth step sticker sticky stoked streams stresses strict struck stuck studs stunned stunning stunt sturdy
    submerged subscriber subsidies succeeded suck sucker suggestion suing superstars supervision supplying suppress
    surplus surrender surveyed suspicious sustainable swapping sweating sweaty sweets swim switches sync syndrome
    synthetic system tagged talk task taxable tear teased teens temporarily temporary tenth terribly territorial
    territories territory terrorists tertiary th thanked thanking thankyou thc there therein thine think thinks thoughts
    threw thrilled thrown thumbs timed timetable tiring tissues tits today tolerance tools topped topping tops torso
    total totals touchdowns toughest tourism tourists tours toward towards tracked trademark trading traditional traffic
    transient translation transports traps travels treble trick tricky trigger trip trusted try tumblr turn turned
    turnout tweeted unacceptable unbearable unbelievable unbiased uncertainty unconscious unconventional undergraduate
    undermined underrated underwear unfolding unfortunate unfortunately uniforms unlock unnoticed unpopular unreasonable
    unspecified unsure untouched upheld uploading upon upsets urge url usual utter vacations ve vertical via vii violent
    virus vis visions vitamin volatile voluntary volunteered vomit vouchers vs wacky wages wah wait waiver wake walked
    wanna want wanting wants wave we wears web weekly whack whatever whenever wholesome wielding winters wipes wired
    wise within wm woes womens wonder wonderful wonders workload works worlds wounds writ ws xii ya yee yields young
    yourselves zoning
  "-0.5": >-
    aa abi abide abolished absorbed acceleration accepting accepts accessed accidentally acclaimed accommodations
    accompanied accompanying account adamant addiction addicts adhere adjective adjoining admin administrators admiring
    admission adored advance adventures advises advising affiliates affluent afraid agreed agrees air aka alignment
    allegations alleged allies allocated along alphabet als altered amazed amd amendments ammunition annual annually
    antennas antibiotics anticipate anticipating anyhow anyway apologized appealed applause applied apply appraisal
    approval approved approves archived armed arose around arrows asians ass assay assholes asthma atoms auditions aug
    augmented auto automation award awarding awards ballistic ballots balls bandits banned banner bare bargaining
    bathing battles beaches beat beau belong beloved bestseller beta betrayal beyond biomedical bites bitten bitter
    bitterness bizarre bk bl blamed blankets blended bliss bloated block blockchain blocked blog blood blooded bolster
    bom booming booster boot bothers bought boxes boys bracelets braking brands breeds briefs brilliant broad broadcast
    broaden brought brutal bubbles bulbs bulk bullies bumped burden burning bursting bushes business button cakes
    calendar calling came cams canonical capitalism capitalize capitals caption captured card cars cartridges
    catastrophic category catering cba cbi cc cellphone cellular century ceos certificate cf challenge championships
    charged charms charters checked cheers chemical chest childbirth chilling cholesterol chooses christ cigarettes
    cigars cinematic citizens civilisation class classy climax coasts coating collaborated collaborating collaboration
    collect collection colonialism color colored com combined combining come comey comfy comma command commanders
    commended commodities common compensated competition complain composed composers compounded compression compromising
    computational computed computing concealed concede concussion condoms conducts confinement confirmation confirmed
    conflicts confronted confuse conscience conserve consisting consists constituted construct constructed construction
    consume contemporary contested convention conventions convert converts cookies cool cooled copies correspondents
    corrupted cortex costing counseling counter countered counterpart counterparts coup couple coupled coupon courtesy
    covering cpi cr craft cramped crap crappy crashing crates creepy criticized critics crowds cruelty crypto
    cryptocurrency crystals cs cu culprit cupcakes curls cutest cutie cyber cycles d da dam dances das daylight db dead
    deadliest debate debuts decentralized declines decoration dedicated deemed defeated deficit define defunct
    dehydration deity delaying delays demanding democracy denied denotes deny depended depreciation depressed depressive
    descent deserved deserving destruction detachment devastation devoid df diapers diarrhea dig dilemma dim diplomacy
    dire direct directional disabilities disagreed disagreement disagreements disappoint discount discourse disguise
    disgusting dishes disks dismiss dismissed disqualified disruptive dissolution disturbance division doctoral doctors
    document domains dominated domination don donating donations dopamine doubling doubted dozen dozens drag drama drank
    dreamt dried drove drowning drug drying dummy dumping dust duty dwellings dyes eagerly earn eats edt educators eerie
    ejected elbows election electoral electorate electromagnetic elevate eliminate embarrassed employ employers en
    enclosed encoded enforcing engineering engines enquiries enrich enthusiast entity entrepreneurs equation erection
    escapes escaping esp estimation et evaluate evils examinations examine exchanges exchanging excite excuse excused
    exemplary exhausted exhibitions expenditures experiment exponentially extinction extract ey eyesight eyewitness
    families fanbase farewell fatal fear federally felt feng fermentation fi fibers fifteen fifteenth final finalized
    finances finder finer finish finished finite fire fires firmly fishy fittings flaming flashback fled flesh flies
    flips flo floated floating flowers fluent fluid fluids focusing followers font footprints footsteps forces forging
    forgotten formations fortunate fought fragile fragments freaking freaky free freedoms freezes friend fro fruits fs
    fuckers fucking fucks fulfillment fullest funky fuse fuss fuzzy game gamer garment garments garnered gas gatherings
    germs gesture getty give glasses global goal goodbye graduate graduates graduating great greater greats greet grin
    gripping grooming grow hackers halted happen haram harsh harvest hating hats haven havent hc headed heaps heavenly
    heavy hefty hello helper hesitation high highschool hikes hiking hint hodge holding holidays homeowners hooked
    hopefully hopes hostility hotline hour hrs ht hugged humans humid humidity humiliating hun hyper icon id ideal
    identical identify identifying ignorant ill illiterate illumination imagine imagined imitate immature imminent
    impossible improvised incident incompetence incorrect indefinitely index indices industries industry inefficient
    ineligible infected influx infrastructure inhabited initiated innocence innocent insane inscriptions insecure
    insists install installing instructed instrumental insure intellectual intercepted interference interfering interim
    interior intervention interview interviewing invaded invading invalid investigators investments investors inviting
    invoked inward io ions ipo ironically isolated iteration ive jacked jacket jamming javascript jerseys jump jumped
    jumpers jumping jumps keep keeps kernel key keys kicking kinder knees labeling labor lame lamps late latent lateral
    launcher lawsuits laying ld leaving lectures lethal licence license licking lifting lighter lightning lim limbs
    limited line lingering lips lithium ll lm lo logged longing longtime loo looked loom looming loses loudly lowers
    lowest lr lt luck luxury magazines magnetic main malfunction malice management maneuver manga manufactured mapped
    margins marriage marrying marvelous masses matched matchup maternal matter mature maximum maybe medals mens
    mentoring mentors mergers messy meter mg microbial midday minerals misconduct miserable misplaced mistake mistaken
    mix mixture mobile molecules moment momentum moms mondays monetary monitoring morons mortgages motion mountains
    mouth move movement msm multiplayer multiply murdering mutation mutations mythical nam name nationally naughty nd
    necks needy negligence negotiation neighbourhood neighbouring next nicer ninth noisy nsfw nude obamacare obi
    obsessed obstacle occupancy occupation ofc officers ol oneself online operated opioid oppressed oppressive option
    organisations outdoor outlining outside over overlapping overload overrated owners ownership owns p paced panicked
    paper parades paranoid paranormal particles parties partnering patch paths pathway patrols pay pc pcs peace peak
    peptide perfected perform performed performers perfume perhaps periodic perseverance personnel pesticides pests pf
    pharma pharmaceutical phased phenomenal philanthropy phone phosphate photographers picking picturesque piece
    pioneered pissing placing planned planting plants plasma playbook please pleased pleases pockets polarized
    politicians pollen popping portfolio posing positioned posters postseason pp prayer preach predictable preferred
    prescribed preseason preserve pressure presume pretend prevail priceless pricey pride prizes probes procedure
    proceeded proceeds process processor processors proclaimed produced professional programming progressives prolific
    proper prosecuted prosper protagonists proverbs provider providers provision psa psychiatric psychotic public
    purification pursued putting qaeda qi quarterly questioned quits quiz quo r radical rainfall rains raised ramos rape
    rappers reaches realize rebound rebuild rec recalled receive reckoning recommend reconnaissance recruit redemption
    reduce refers reflect reflections reflex refunds registered regulate regulating regulators rehabilitation reject
    rejected rejoice relapse religions remained remains reminds remorse renewed renting reorganization repair repairs
    replies request resemble resembles resentment resided residence residents resisted rests retained retake retard
    retires reviews rh rhymes ribbons rid ridiculous rifles right rn roar rom rooms roots rotten rounded rounds
    routledge rubbing ruled runners russians rx sale salt sanitation savages savings savior savvy scale scam scare
    scared scattered scene schizophrenia sciences scraping screaming screwed secured selfish semester sent september
    sequence service sessions settling sexist shameful shapiro shifting shine shoes shortcut shouts shred shutting shy
    si sided sign silly simplest simulations simultaneous single sins situ sixth sized skip sleeps slices slopes slowing
    smartest smartphone smiley smooth snaps sniff sold solids solving sonny sooo sore sorts sounded sovereignty sow
    spaced speak speakers speaks spectacular spectrum speeding spirit sponsored sponsors sponsorship spooky spotted
    spreadsheet stacks stakes stamps standout starring starvation steady stereo stop stored storing strictly strides
    strips subdued subscription subset subsidy successors sucked sugars suits summer summon sup superb superiors
    supplement surge surprise surprised surrogate surround surrounding surveying sustainability swallowed swallowing
    swear sweetie sweetness switched synonymous take taken talkin taxing teaching teaming tees teeth temperatures
    tempered tense tension terminals termination terrain texted therapy third this thought thousand thread ticks tis
    titled tl tm toddlers toes together toned too tos totaling touch touched tourist towns tracker trafficking tragedies
    tragedy trans transfer transfers transforms transmit transmitter transport transporting travel traveling travelling
    treaties treating treatment tried trim tripped troops troubled trusts trying tvs tweet twists uh unavailable
    unavoidable unaware uncanny uncover und under underdog undergone undermine underwater underwent undo uneven
    unexpectedly unfinished unfold unheard unified unity unlucky unpleasant unpredictable unpublished unreal unstoppable
    unsuccessful upload uptake upward used utilities vaguely vanished vegetables vehicles vertically vibrations vie
    viewers viewing violate virtual visited visiting visitors vista vita vocabulary volatility volumes vote w wallpaper
    warn warns warrant wary washes weakest week weights weirdo well wen western wha where which whispers whistle whole
    whores wider wildly wingers winter wiped wire withheld withholding witty wives woe woken work workout world worldly
    worse would wrinkles writers wrongly x xml xp xx yah ye yeah yielding youngest yr
  "0.5": >-
    abortion accepted accommodation accredited acoustic acquitted activists address adjustable adobe adventure aerial
    afc afghanistan africa agencies aggregate agitated aides akin alejandro aleppo algorithm allergy allotted allowance
    alto ammonia anal ancient andreas angel angela angry anguish annex annoy anthem anthony anton apartheid apex
    appointing approximation archive arid armored arrive arrives arson arteries artist asleep assad assassinated
    assemblies astronomy atop atp audit authorised autograph avenues avid awaited away azure ball ban bananas band
    baptism barack baths batsman battered battle battled bays beacon bead beams beck beds beer beers bees beg belly bend
    benghazi bernstein bets betting beverage binding bins biopsy birthplace bitterly blind blizzard blockade bloke
    blossom blu bn boating boiled boilers boiling bollywood bomb bones booking booze bordering borne borrow bottled
    bouncing boundary boxing brady brake breached briggs broadband brokerage broth brute btc bts bunk busiest buster
    butter buzzfeed calcium calculator called campuses capsule captain carlos carnage carr carved cascade catastrophe
    centered chai chained champ chap chargers charities cheer chen cherish cherries childish choi chop chose christmas
    chung cisco clan clans clinics clock closed cloud cloudy clumsy clusters coaches coastline coated coffee coherent
    coke collateral collectors combines comedic commentators company compelled complement composite compressed comprise
    comprised comrade concentrate concerts concession conferred confiscated conn conservatism constellation constrained
    consultants consulting contacted contender contest continent convertible conveyor cooks cop cops cor corinthians
    corps corpse cosplay costume councils country covid cracking crawford crease creep cropped crumbs crush cube cue
    cups curl currencies currency cursed cursing cutler cy cyclists czechoslovakia damon damp dawg dea dealers dec deed
    defiance delegates delicate deliver della demolished demolition dental depart departmental deposited designate
    detective diagonal dial dialect dialysis diesel digest din dinner dioxide directing dirt disappointing disc
    disconnect dispatched displaced disputes dissent distortion distributing diversion dlc doc dole dom dong donor
    dragons drained drawers dreamer drip dripping driver drought dual dude dun dungeons dusk dwayne dye earthly east
    eastern ec echoed edgar eisenhower elders elephants elle emmanuel employer enclosure encompass encore endure enemy
    engine engineers engraved enormous ensemble enterprise entertainer ep erase erosion esque eternity evacuate
    evacuated evil excursion execute exhibition exhibits expansive expect expeditions exponential fa fabrics factory
    faggot falls famed famine farce fares fauna favorite fax fc feathers feminism fetal fetch feudal fever fielding
    filmmaker fined fired firm fishes fishing flashlight fleets flight flour flower fluctuations fm focal foliage
    forever forgiven forgiving fossils founders freelance freeze freezing freshwater fret fucker fugitive fumble fusion
    futures g gal galaxies gallery gallons gathered gay gel genital geological gifted gilded girl gladly glamour gloom
    glossy glucose glue gon goo goofy gosh gr grabbed grabs grandparents gravitational greasy greens grip groceries
    grounds gt gu guitars hah halt handicap handler hangs hara harassment hash hassan hath headquartered hears hee heh
    held helicopters helium hell herd heritage heroine herrera herring herself hes hideous hike himself hip hmm homage
    home homicide homosexuality hop hosts hp hr hubby humanities hung hunger hunters hurricanes hybrid hybrids hymn i
    ibm iced ida idiotic idiots immigrants immigration immortal impatient imprisonment inaugural incarceration incense
    independents indictment indigenous individual indo industrial infinite infinity informs initials initiative insects
    inspected insta instagram instructors insulin insured insurers intellectuals inter intercept international interns
    internship intersection intervened investor invite invoice irregular islands jab jackets jackpot jamal jan japanese
    jarvis jeez jelly journalist july justice kabul kai karaoke karl kay ke keeper kenyan kg kgb kia kickstarter
    kneeling knocks korean ku laboratories labour landowners large larvae laundering laurent lay lcd league leaking
    lease leased leather lebron left leftover lenders lester li lick liga lip lobe locks lofty lord lp luca luis
    lunchtime lv machinery magnesium majestic malawi malaysia malignant mamma man mankind manned manning manuscripts mao
    marched marching marcos marker marries marrow mash masked massive masterpiece matrix maxim mccarthy mcgraw
    mechanical medieval mega mei melancholy mellow melvin membranes memorandum meow micro microsoft migraine mikhail
    milf millionaires miners mis missionaries mk mma mom mono morning moron moth mothers moto motors mourning msnbc
    multicultural musician muslims mutual muzzle nap nasal nautical nazis near nearby nearest negotiate nes nets newborn
    newspapers nhl nicest nightly nl nm nobles nod norma nos nose notified nra nw observer observes occupy oceanic
    oldest olympics om ooo operator orange orbit orbiting order organic orphans oscars ought outlet outpatient overflow
    overlook overthrow overwhelmed ox pak pals pans parachute parallel parameter parent parody party passage passions
    patent path patiently paving pawn paws payday payment pe peaceful peaches peanut peas pediatric peek pennies
    perished petrol pets philippine photoshop pi picky pierced piercing pinterest pipes plague plastic plate platform
    pledges plotting plunged po poets poisonous pokemon policemen polished pooh porous portable pos poster pots poultry
    pounds pouring pow ppp practitioner pre prejudice prepaid preschool prescription prophets proposes protested
    protesters protesting prototype psi publisher publishers punch punishable punished purchaser puts quantum quarters
    quit quota rad rahul railways randomized ransom received reds reelection reflected reflection regiment regretted
    rehearsal reigning reindeer relativity relegated reliant remote renamed rent repay repent reporters repository
    represent representatives reserve resigned restaurants restless restrained retina retreat reunite revenge
    revolutions ribbon richest rinse rivalry roadside roc rock room router rpm rr rubble rubio rude ruin ruler rumored
    rupture rust ruthless sack saga saharan samsung sat saturdays saunders sbs scandinavian scanned scanning scholar sci
    scrambled scratch screened script scriptures scrolling seal seam secular seed seized semifinals semitic sentenced
    serve settle settled settlements settles seventeen sha shares sharia shaved she shi shift shipped shooter shortage
    shredded shutter sidewalks sideways sigma silhouette simulation simulator singled sinks siri sitting sixty skating
    skeletal skype slap slapped slaughter slipping slope slot smallest smear snack soak soccer socks soil solemn
    solidarity somali somalia songwriter soundtrack soviet spacious spaghetti specialist spell spheres spill spine
    spitting split spoons spot spotify spring sprint sq stab stabbed stadiums stalled starving stationery statues
    stellar steph stepped stiff stir stirring stitches stolen stores strap stream stretch stretches strife strike
    strikers strung stuffed stumbled subpoena suburbs succession successor suggested sunk sunni sunny supermarkets
    supernatural supervise surf suspend suspension swallow swap sweetheart swimsuit swipe swords syllabus tame tapping
    taps tax taxation teamed teammate teams teaspoon techno tee termed terminated tex tf thighs thirst throat thumb
    thyroid tickets tie tied tilted tim tn tobacco tofu tolls tomorrow tonnes tony torture totaled toured tow track
    traders trailers train translating transplant transported trimmed triple tropical trucks truman tubing tuition tune
    tuning turbine turbines turbulence turbulent uganda ultimate ultra unanimously unconstitutional undergo undocumented
    undone unnamed unpaid upscale urinary usc vacancy vaginal vampires var variable vector veins venues verb verses
    veterans vi vicious victim vietnamese viii viktor villages villains vintage virginity visitation vocalist vocational
    voiced volunteer voucher vw waits wallet wards ware wastewater watch watson waved weave weaving weekend wei welp
    westward whichever whipped whipping whisper whispering whom wide widows wife winds witnesses wits wrap wrapped
    wrestlers writer xbox xi xu yan yell yer youre
  "0.75": >-
    abducted aboard abort abrams across addict adele adrian adult adultery affidavit afl aft afternoon agents agony
    ahmad airplanes akbar alex alloy almonds aloud alt america amnesty amy andersen angels ankles annuity anon
    anonymously antiques anybody apache apparatus appendix appliance april aquatic archers architect arrived artifact
    asian assassins associates astronauts atlas atom attend audible audition authoritarian avatar aviation await
    awaiting bag bale barbecue bark barrels baseball basketball bats bearer bearings beast bed bedside beef begging bell
    bells belts ben bent berg bestowed betray bible biblical bidders bikes billionaire bind biologist biomass blackberry
    blazing bleach blinds bloomberg blower bo board boards boko bond bong booths bosnia botanical bottles bottom
    bourgeois bourne bowed box brand brass breakfast broadcaster brokers brother buckets buddhist builders buried burma
    burmese bury byrne cabins calorie calves cam cambodia cameroon camping camps cancel capital captivity car carb
    cardboard cartridge carve cassette cease celestial cent cents ceo ceremony champion champions chan chaos charcoal
    charitable charter chartered chew chickens child chilli choir choreography chorus christianity christians chrome chu
    chunk chunky cia cio citizen citrus clerical closest clubs clutch coat coats collegiate collision cologne colonies
    columnist comedies comedy commencement commentary communal commune communion community companion comrades condemn
    condensed conduit confined congregations connie constitution constitutional consular containers contra convicted
    cook coordinated copper corrupt cosy councillors coworkers cp crabs crackdown crawling creed crest crippling crosby
    cross cunts cuomo curry curve cyclone czech dave daycare dc deepest defendants delivered delivery demonstrators
    denis denomination dentists departed deported descendants deserts designated destined detention devoted dharma
    diablo diameter diary diaz dictator dinosaurs dion directed directorate disgrace dish dispersed dissolve distribute
    ditch diver divorced dj dnc doggy donaldson dotted drains dread dub dunk echo educator egg either electro elemental
    embargo embroidered emery empires employee enamel engaged english entrance entrusted epa erupted espresso
    establishment eur europe evacuation evans everybody evoke executive expelled explode explorers explosion extinct
    eyed faction factories fang farmers farms fathers feather february feds feral filipino fill filled filling filmed
    finalist finalists fins fir flag flanked flats fleece flick flip flood floors flora fluorescent foil fold folds
    football footed forestry forgiveness founder fourteenth frail francesco frantic freak friedrich fudge fulfil
    fundraising fungal gadget gaga gangs garner gastric geek geese geez generator genus gerard germans gimme glacial
    glare goddess golden gop gospel gov governors graft grain grains graph greeks green grind grit gs guess guessed gw
    ha halftime han hand handshake harris hatch hateful haunting heck heel helmet hemp henrik hers hex hindi hinduism
    hippie hips hold hole homo homophobia honours hopeless hospitals hostages howard https huawei husband hustle
    hypocrite hyun ia ib icc il illegally illegitimate implant imprisoned inaugurated incompetent ind indonesia infamous
    informant ingram inhuman injustice inland inning institutes institutional insurer integration invited involuntary
    ipod iron islam islamist itunes j jack jacqueline jailed jason jeans jerk jets ji jo juice jul jules jung kanye kc
    kelvin ken kendrick kerr keyboard kickoff kidnapped kindergarten knee knock knockout knots kobe korea ks kung lakes
    landlords lara lars laundry lavish lawsuit lb lbs leafy leave lebanon lee leg lenny lesions libraries ligament limbo
    limestone linux liu liver loaf loaned lockdown longest loosen loser ltd lure lush lux lymphoma macau mad magazine
    male malls mama manic manila mans manu manufacturer marco marcus married marxist mask mastermind mate max maximize
    mcbride mccann medal medicaid meets mercenaries messenger metal mexicans mi midget midi mile militant milk mirrors
    misery mixtape mlb mob moderator mohamed mojo mongolia monitors monsoon monster moons moreno mortal mortgage moscow
    motorcycles mri mtv multi mums mustard my myers na naming napa narrow narrowed nation nationalist nationalists
    navigate ncaa neck negligent neighbours nephews nerds nerve nervously net newton neymar nfl nh nigga nih nil
    nintendo nip nipple nobility noble nodded node nods nominees noon northeast northeastern norway notorious novelist
    numb nurses nv obama obey obituary october octopus ode officer offshore oilers olsen onstage opt optical
    optimization orchestra ortiz ounces outnumbered ovation overrun oysters pacers pains pakistani palette pamphlet
    pancakes para parade parallels parcel parenthood particle partition password pats pax peat pedestrian pee peer penal
    penis pension pep pepper percussion permit person pest petite petty peyton phantom photographer photon picked pickup
    pie piggy pill pillars pillow pilots pinch ping piping pissed plaintiffs planes playstation playwright poe pol
    popcorn populist por potatoes pour pov powerless prem prestigious priesthood princesses printers prix probation
    proceedings proclamation professors pronouns proposing proprietor prostate prostitute prussia psalms pt pulitzer
    punk pupil puppies puzzle ra radius rafael railroads rang rao rapist ratified razor reactors reckon reconcile
    rectangular recycle red reddish ref referees referral refuge refugees refuse regulars reid relay relegation remind
    renee reservation resignation retribution reunion rev revelation reviewer ride rig riots ripe rita robbers robbery
    rockies rods roommates ropes rosenberg rosie rotate rotating rub runaway russia ryan samantha sami sank sc scheduled
    scrapped scrub sea secretaries sedan seeker segment seismic senior sep ser sergio sermons served server shadow sharp
    shear sheds shes shield ship shipment shipments shove siblings sicily siemens sighs silva simulate singular sinners
    sip siren sis sits sixties skid skinner skull slavery sleeve slid sliding slug smashing smuggling snapchat sniper
    snowy socialism solar solitary solvent sonar sophie soup spans sparkle spherical spiders spinach spinal spinning
    spokesperson spree squad sri staffed stake stamp stamped stand star stare staring staten statewide stationed steaks
    steering steven stevens stock stokes store storey straight strawberries street string strip stroke strokes stroll
    stubborn stump stung su subsidiary sun sunshine superhero superior superstar supervisors supervisory supplier
    supporter surgery surgical surpass sushi suspect swapped sweep sweeping sweeps swelling swept swinging swollen
    syllable syrup ta tac tad taiwanese tam tanks tattooed tc team technician teenage telegram tenants terrorist
    theatrical thirteenth threaten throttle thru thugs thunder tick ticket tides tidy tit toaster token tomas tonight
    tooth top torque toss touchdown tour towers tract trance translates trash traveler treasure tribes troop trophy
    trump tsa tu tucked tuesday tumors turbo turret twitch twitter tyranny ultrasound unc undefeated undercover
    unilateral uphill upset us usa usda uterus vanilla vapor vascular vc vegetable vendors verse vessels vest vested
    viewer visionary visitor viva voicemail volt volunteers von voodoo vu wa wade wagner waiting wardrobe watchers
    watches watermelon waters weary webcam wedge weld welding whales whereabouts wholesale winding wing wreck wrecked
    xiao xvi yearbook yellow yo yoo your yours yourself zeus
  "1.0": >-
    abbas abdominal academies accelerate accelerator accent ace activist actor ada adviser affiliate afloat ag airlines
    alcoholic alexis ali allegiance alone alonso alps aluminium ambassadors american amish amos an angelo angie ante
    anyone apocalyptic appellate apprenticeship arabia armenia arrival arse artery assemble assembly asshole associate
    astronomers atomic attorneys audi avery axes azerbaijan bachelor backbone bail ballot baltic baroque barr bat
    bearded bearing beasts bee beijing belarus believer berger berries bet betrayed bey bicycles bid bilingual bills
    bipartisan bis bitch bjp blackout blacks blaine blanket blond blossoms boarding boil booked boss bounded boutique
    bowen bowls br branch breeder breeze brethren bridges bronze bruce brush brushed bryant buckle bun bunch burglary
    buses buzzer ca cadets camped cancelled candle canine cap cardinal cardinals carey carl carriage carrot cartoon cass
    caste casting catcher cats caves cement cgi cha chain championship chant charity cheese chefs chemotherapy chiefs
    chip chlorine chopped chosen ci circles circling cl clad clara classroom claudio claus cloth cn co coal coastal
    cohen commons compact compartment composer concrete condemned conference confessions congo congressional
    conservatives consultancy contractors cookie corporation cotton counsellor cousins cozy crackers craigslist crank
    creature crimea criminal crimson croatian crotch crust crystal cupcake curb curtains custody cw cyril daddy dai
    dairy dams dani dash dashboard daughter david debit debra decree dei democratic demons department deserted dessert
    destiny dia diaper diaspora dictionary diplomat director disrupt distal distributed distributors divorce doll dollar
    donut donuts doors dow downstairs downtown drew dusty eaters ebola ebook eduardo emergency eminem ems engineer
    enlarged enrique enzyme eric erik ernie escorted estate estates ethanol euros ev evangelical everyone exile faithful
    fallout fan fate feast federation fellow fiddle fifa fig filler finland fiscal fish fla flank flickr flynn folk
    follower fool foot foreclosure forged formidable fortnite fowler fr fractures franchise frank freaks freddy freeman
    frenzy freshman friday friedman frogs frontiers frost frozen fuller fund fungi furnished furniture galaxy gamma gap
    gc genera gibbs gl glimpse gloss gmail gourmet govern gram grammy granddaughter gras grasses grazing grenade grips
    gritty gst gta guards guests gulf hacker halloween hamburger hammered hammers handle harassed hardcover harvey
    hauling haunt hearings heidi herb heresy highness hills hired hiroshima ho hoc hoffman holder hollywood homeland hon
    hong honolulu hopped hospice host hotels hovering hub hubert humane hume hungary hwy hyderabad iggy illustrious imam
    imprint inauguration incarcerated incorporated indie infant ink insomnia inspectors insurgency integrate inventor
    ipa iraq isa islamic israelis iss italians jackie jae jail jam janeiro jars jennifer jenny jet jewel jim jimmy johan
    john jonas jong jose ju julien jumper juventus kaplan karen kashmir katrina keith keller kicker kiev killers kim kin
    kit kitchens klein kremlin kristin kurds kyoto kyrie laced lad lai lao lap lash lawyers lays lc legislative
    legislators lemon leo lettuce lew liberalism liberals lime lin lipstick liv livestock loan locked lodged loki lopez
    lurking ma madness mag maguire malaysian maldives malik malt manager mandarin manny mantle marc maria mariners mark
    martinez marvel marvin mashed master maternity mats matte matthews maureen mayoral mcgee medic membrane menace mercy
    merry meyer meyers mice michele mighty millennial millionaire minecraft ming mini minimize ministers ministries miss
    mister mit mixer moderate monstrous monuments moody mop morales morrow mosques moss mouse movie mp mrs mt muddy
    munich municipal musical myanmar nail named napoli nasdaq nash nat ndp ne neal neighbor nest newspaper nexus nicki
    nickname nightmare nixon nj noel noir nominated nomination nordic ny nypd oath og olivier olympic ordeal orderly ore
    organizer orient oswald outrageous outskirts oversees overturned overwatch pact pale palestinians panels pap papa
    paperback papua paralysis parishes pascal passengers pastoral pavement payroll pdf pea pedophile peep peggy
    penthouse perez performer perpendicular persia pet phelps phi physicist picasso pick pickles pimp pin pineapple
    pinky pinned piracy piss pitcher pits plains planetary plant plunge pocket poles politician poly polymer possessed
    postal potion pouch poured pregnancy presenter president prick principal prisons probe producer propeller propose
    prosecutor prosecutors provincial psg psychic pubs puff pump pumpkin pup purple purse putin quarrel quarter rae rags
    rally ramirez rapper reel referendum reformed reggie reliance relic remake remnant renaissance renal replacement
    republics reservations reservoirs resign retailers revelations revoked ribs rice richards rick rifle ring rival road
    robbed rockets rocky rodriguez romania romero rooney rose rossi roth round roundup routed row ru rubber rudolph rudy
    ruins russian sachs sailing salsa sam same sandra sandwich sanskrit saudi saviour scarf scatter schwartz scientology
    scissors scoop scramble scrap scripture scroll scrolls sculptures scum seats sect segregated seinfeld sen separates
    sermon seth sewage sewing shade shafts shaking shaky shane sharif shipping ships shoe shootout shop shotgun shri
    shuffle sic singapore sir skate skeleton slamming slay slew slide slip slippers slovakia slovenia smashed smith soap
    sock softball soy spacex spade speaker spectator speedy sphere spin spoke square squirrels stanton starch starved
    stash statesman stay steel steve stirred stitch stockings storm stove strain striker stripes stud studios stylist
    suffrage summons sunscreen surfing surgeons sweater swift swimmer sworn swung symposium syrian tab tablet tacos tail
    tails taiwan taj taliban tan tap taper tapped tat taxpayers td tea teddy telegraph tenders terminal terminate
    terraces theodore thieves thor thorne threesome thug ti tires toe toilets tolerated tomato toothbrush topless torah
    trainee trains traitor translator trench triangle trolls trough trunks tubes turin tutor ukraine una uncles uniform
    universal universe uno upstate urban urine ut vacation vacuum valleys vargas varsity vat vehicle verde veto vets
    villagers vinegar vodka vows vpn waited walkers walled walsh wang waterfront wed welch werner wes west white whore
    whose wi wick widened wiggins wil wiley wines woman wreckage wrought xiv yard yarn yemen yin ying yong yugoslavia
    zen zhou zombie zone
  "1.25": >-
    a aba abdomen abu accuse accused acres actress adept advisor african agent aide airbnb aircraft airports albania ale
    alec algae aluminum alvarez alvin ana anarchist andrea animal anna annoyed antarctic ants apple appointment
    appropriations apt aqua arabian arabic archaeologists archipelago arctic arenas ari aristotle armoured arrow
    assassin assistant astronaut astronomical astros attendants auction audacity auditor aus avalanche avant ave
    avengers avocado ax az backdrop backyard baggage balloon banana bangkok banished banking barber barefoot barrage
    barrett baskets bastards bazaar bea beckham beetles belt bert biden bihar bikini biscuits bisexual blackhawks blade
    blitz boarded bolt bombers bon boogie bop border brad brawl brazilian brennan brett breweries brian brigade brody
    brothers bruins brunch bruno bubba buenos buffer bulb bush cabbage cabinets calif campus canals canceled cannon
    canvas capitalist capt carpets carroll cary cas casts cater caucasian cbc ceiling ceilings ceramic chains chairs
    channel chapman checkout cheddar chennai chick chicken chile chimney chin china chinatown chloe cho chow chris
    churches cider cigar cindy cinnamon circular city civic cliffs clippers clowns cluster coalition cola collar
    colleague collector college colon columbia comedians commander commando commission communist confederation
    conglomerate congress conor conrad consolidated consulate cont container conway cooker corner corp corporal costa
    costello county courier cows crab cracked crews cricket crippled critic crunch cubic curator dad damascus dana darts
    dealer delegate delegation delhi deli dell democrats demonic den denmark dennis dent deposit dew diane diego dining
    dino dirk disappointed disco discontinued dismantled district dock doctor dog dominic dominion donald donnie doodle
    douglas dragon drawer drone drums dubbed dvd easter eccentric ecclesiastical egyptians eighteenth einstein elevators
    elite ellison elves emancipation ensign ernst esa eternal ethel ethiopia etsy eu european eva everest excavation eye
    eyebrow fairy fascist father fcc fedex feeder female fences fencing fiat finger finnish firefighter fireworks
    fixture flex folded folding forearm foreigner fork forum fossil fractured frame framed fritz fx gabe gale gall
    gallagher gallon gamble gardens gentlemen geoff gg ghost gigantic gina glass glazed glee glide glued gma gmt
    goalkeeper goddamn gould grapes grasp graves greenland grid grimes gunner guru gutter gym hamas hangover hans
    hartley haul hauled haunted havoc hazel heap heaviest heinrich heller helm helsinki hemisphere hen herald herbert
    heterosexual hind hipster hispanic hive holiday hollow holocaust honeymoon horizon housed hussein hydraulic ian
    ibrahim iceberg idf idiot impeachment imperative incumbent indonesian inscribed institute institution instrument
    integral interviewer intruder ira irene isil islamabad islanders italian italy ivory jacob jake jammed jang jc je
    jealous jeb jensen jeopardy jfk johann johnson jon jones joseph jr julie julio jun juniors kale karachi kardashian
    kat kathryn kathy keen kelley kerala kerry kfc kidd kimberly kindle kirk kitty knife knit kolkata kong kramer kris
    krishna kumar kun kurt laborers lagos lambert lanes laser latvia lava lawless lawn leaf leash lebanese lend lent
    leone liaison libel library limp lined liner lithuania lorenzo los louie lunar lunatic lunch mac machine maize maker
    mal malcolm mammal marin maritime masculine mata matt maui mccain mcguire meg mel melanie memoirs meteor michael
    midnight milky milling mina ministerial mira mirrored missile missouri mist misty mitsubishi modest mohammed mommy
    monsieur morse mortar motherfucker motor mountain mozart mps mud murderous museums muslim mutant mx nadal nan nana
    natal natalie national nationwide naval nba necklace nepal nephew neutron nic nicaragua nightclub nikon nineteenth
    ninja nominations nonprofit noodles normandy norris norton nowhere nxt nyc ocean office opera oriental oslo otter
    oven overboard oversized owen owens pacific packard pageant pakistan pal pancake paralyzed parasite pas pastors
    patel pen penguins perennial perpetrator persecution peterson pew pg philippe phillip philly philosopher pile
    pioneers pistol planet plaster plato platoon plaza plc pledge poison poland police policeman polish pools porcelain
    portals portugal portuguese potato pottery prague precinct pregnant prehistoric premier pretoria prey procession
    prophecy puck punish pyramids qatar quadrant quest queue quincy rabbi rabbits radial rahman raid raider rail raja
    ramps rave ray rd realms reaper reggae registrar relentless ren rental replica reporter representative reptiles
    resort reuters ri ricardo richard ridden ridges riff rigid ripple rivera rivers roadway roast rob roberto robinson
    rodents rodrigo rollers rope rouge rounder roy royale russ russell rusty rwanda sabbath salesman sammy sanders
    santos sap satellite saturday sausage saw scanner scar schneider scott scouts screenplay screw sculpture seated
    seating sec sediment sentinel seoul sequel severed sg shake shaken shakes shalt shannon sharks shaw shelters shelves
    sherlock shops shoulder showdown shrugged silver sisters sit sk sky slaughtered sly smackdown smash snatched snowden
    soar soldier someone sonic spaniards spanish spare spears spelled spence spirited spokane spokesman sponge squash
    squat squeezing squid stainless stalin stan state stocked stockholm stoned stormy strand stronghold studio sudan
    suffolk suite summoned suns sunset supreme surname sway sweden swiss switzerland tampa tandem tart tasked taxis
    taxpayer teen tender testified thailand the theatre thee theo therapist thief tidal toddler tom tombs tommy ton tool
    torres tournament towed trader transit tread treason trevor trilogy triumph trumpet tuberculosis tumble tunnels
    turquoise turtles typhoon tyres uc unions united university unmanned upper uprising usd val vantage vein vending
    venture vera verizon veteran villas vineyards virgin visa vladimir vol volvo vow vt wall wandered ward warships
    waterfall weddings wednesday weeds weiss wells wetlands whisky wilcox wilde wildfire wilkins willis window
    windshield windy witch wooden workshops woven wrestling wretched wrist xv yeast yogurt zhang zip zoom
  "1.5": >-
    abby abdul abdullah abolition aboriginal accord accountants acre adams adolf aero afghan afro agency airbus alba
    albert alberto albuquerque alexa algeria alias alison allah allen ally alpine anchored anchors anderson anglo
    angrily annie antarctica apartment apocalypse apostles appoint arab arc ariel arrays ashore asphalt assembled
    asteroid atkinson atlantic attorney au bach backpack baltimore bangalore bangladesh banquet barb barbie barkley
    barracks barrel barry bars bastard battlefield bauer bayern beirut belgrade beneficiary benjamin bennett benson
    berlin bernard bethesda blackwell blanc blazers blonde blueberry boiler bomber bone bonfire borough bowel boycott
    boyle brace brazil brendan brick broccoli bronx brunette bureau burner burnett caitlin cali calvin camp canadians
    canucks cape capitol cara caracas cargo carla carts casinos castro cat catholics cavalry cbs celery cello cena
    center chambers chase checkpoint cheerleader chemist cheng cheryl chesapeake chiang childcare chili chinese chuck
    cinema claire clash classmate claude clement cleric clinch cloak coach coarse cobalt cobb cobra coca coin collective
    collide colombia comb commissioned compel condo consortium contempt cooke coop coordinator copenhagen corn corona
    coroner corridors cosmos cottages counsel counselor court coward cox crack cradle cream croatia crooked crowns crows
    cruz ct cub cuban cubs cuff cunt curling cyclist cylinders dammit danielle danny darryl darwin dawn deck defendant
    deposed deputies derek desmond detectives deutsche devote dhabi diamond dime diocese discord dishwasher disturbed
    diva docking dodge dogma dorm downing doyle drain drilled duck duct dunn duo dwight dyer dynasty earthquake ebay
    eddie edwards edwin eileen elbow elder elongated elsa embarked eng equitable ernest escort estonia ethan europa evan
    eve evelyn eviction examiner exiled explorer expo faa fabric fairfax falcons farm faulkner faux fed felix feminist
    ferdinand fernando fighter fin fireplace fishermen flores foam fodder fools footing fortnight foster foundation
    fountains fracture fran francisco francois franz freddie freight fundraiser funeral fungus garde garland gazette
    gemini gentleman gerrard gf ghetto gillian giovanni gloria goats gomez gong gordon gothic graham grandpa grant grave
    gray grease greene greenhouse grey grill grotesque groves guitar guitarist gujarat gupta gus haiti handicapped
    hanged hanson harbour harrington hawaiian hawks hay heater heath heist henri herman hermione hezbollah hicks hilary
    hodges homeless homosexual hooded hoodie hooker hooper horn housekeeper hq hugo humphrey hunt hurricane ignite
    indians indicted inmates inscription intern interpreter ipad iraqi irs isaac isis italia ivan jacobs jakarta james
    jared jax jazz jd jeanne jews johannesburg jonny josh judaism judicial julian julius juvenile kaiser kane kara
    kenneth ketchup kevin khan knuckles kosovo kraft kurdish ky kyle lady lahore lam landfill landslide lantern larson
    latch latin latina latino lattice lavender lawmakers lawyer lea lecturer legged legislature lemonade lender leonardo
    leopard levine levy liberia libyan lingerie llc lloyd lobby lone lost lowry luggage lumpur mack madam maga magician
    mandela mango manhattan mania manuscript mar mara marathon marilyn marine marines mars marshal martin martyr marx
    mascara mascot massachusetts masters mater maurice mayo mayor md melon mer merchants merrill mia microscope middle
    midlands migrant milan miley miniature minneapolis minnesota miriam moe mohammad monarchy monkeys monopoly mont
    monumental morris mosque mosquito mosul mother muffin mug mumbai mushroom mustache muster mystic nano naomi
    nashville navigating nbc neighbour nemesis neo neon nhs nicholson nicknamed nicky nielsen niger nigeria nigerian
    noah nominate nora northern norwegian notebook novak nun nylon nz oblivion offender oklahoma olivia olympian oman
    omar oprah optic oregon osaka otto ounce outlaw outset oval oversee pa pac packers pagan painter palaces palmer
    palms pancreatic panel panorama parked parker parking parole patrons paw paycheck peacock pearce pelosi pens pepsi
    persian peters petersburg petition pharmacy piano pigeons pilgrimage pinnacle pint pipe pipeline plaintiff plank pod
    podcast poet ponder porto posh postponed pot pradesh predator premiership priests prima projector prom pronunciation
    protest protestors province psychiatrist psycho puerto pulp pune punt python quad quid raj rajasthan rake ralph
    ramsey rats reactor realm rebellion rebels reformation regiments rehab reich rematch renault rene rented revolt
    revolution reyes rico ridley rift rihanna riot robertson robes roche rode roger rogers romans ronald rosen royalty
    ruby sailors saint saints salad sally salman salmon sand santa santo sas seahawks sean sectional seekers senegal
    serbia sergeant sesame settlement shah shampoo shin shook shovel shrimp siberia sierra simmons sinclair singh ski
    skirt sl slack slam smack smoker snail snakes snyder sole solitude solomon somebody sonia sovereign sox span spear
    specializes springs sprinkle spy squadron squeeze squeezed st staff stafford stains stairs steamer steer stefan
    stephenson stones straits stranger strauss suburb suburban superman surveyor suzanne swansea swat sweeney swings
    sylvia syracuse talbot tallest tanker tao tar teachers teenager tenant tennis tents terry testify thornton tighten
    timmy tina tipping tlc tobias todd tokyo toni tonic toothpaste tor torment towels town township trainer transgender
    trap traveller traverse tray treacherous treasury trey tri trojan troopers trudeau trunk trustees tsunami tumor
    tumour turnbull twins twisted tx uae uefa ufo unanimous underground unleashed upstairs upton vacant vacated vagina
    vale valiant vancouver vegetarian vendor verge vhs vic vile vin vince vinyl vogue volkswagen vortex vp wallace
    warehouses warner warrior warriors wasps watershed webber wenger wheels wii williams winston wizard wood worms wrath
    wrench wrestle yang yen yuan zara zebra zimbabwe zurich
  "1.75": >-
    abe accountant adjunct advent agnes ahmed airline aj akron alabama alan alaska alexander alexandra alice alicia
    aliens alliance altar ambulance amelia americas anarchy anchorage angeles anita announcer anonymous antagonist
    antoine ape aperture appointed arbitration argentine armenian army array ash assam assange atheist atkins auckland
    australians austria avenue axis backstage bacon badminton bali bankers baptized barbarians barbaric barbed barred
    barton basement basil bastion bates bathroom battalion bbc beam bean bears becky bedrock bel bellamy benches benny
    bernie besieged beth bike biker bill billie bing bird black bladder bloc bmw boar boats bog bombay bonnet bonnie
    bono boris bosch bottle bounty bow boxer bracelet bradley brandon braun brent bret brew brexit brink brock broker
    brooklyn browning buddha bull bullpen bully bunker burger burglar burr cad calcutta california camels camille
    canadian canton captive caramel caretaker carlson carmen caroline carriages cartel carter cassie castles caterpillar
    cathy cavity cereal challenger champagne chaplain cheney chief chopper christie christine christopher chronicle
    chronicles chrysler chun civil clarkson clemson clergy cliff clinton clive coast cocktail cocoa cole colin colonial
    colonists colossal commentator commissioner commissioners congressman connor conservative constable contestant
    contractor convened convicts cooper cora coronation cory cousin cove craig crew crib crow crowned cuba cult cummings
    cup curfew cylindrical cynthia cyprus dalton damien daniel daniels danish darcy dare dared darren davies dealership
    debbie decker del demi denim dentist desk devin dickson dildo docks dolphins doom door driveway drum dubai ducks
    duff dustin eclipse eddy edmonton edward elastic elliott emerson endeavour espn eugene euro faculty fairies fay fe
    federal fellowship feminine fest finale fischer fist fitzgerald flap flea florence flyers folly forks foxes franco
    francs fray french frenchman fridge fury gabriel gail galactic gandhi gao garcia garden gardner gary ge genesis
    georgian gerald germany giants gibson gill ginger glacier glaze glenn globe gluten goa godfather godzilla golf goose
    grande grandfather gravel greece griffiths groom guard guardian guardians guatemala gucci guerrilla guinness
    gymnastics hamilton hanoi hardy hartford hawaii hawk haynes hedge heir helen helicopter henderson higgins hill
    hinges hitch hitchcock hitler holloway holly holmes holt hometown honorary hopkins hopper horses horton hostel house
    houston hubbard hugh hughes hungarian hunter hussain igor immaculate inc incest india indianapolis indigo injunction
    insect instructor iran irvine irving isabelle israel jacques jade jane jean jen jenna jenner jersey jew joanna jock
    joel joey johns joint joker jonathan juan judges junction kansas karate kathleen katie katz kazakhstan kettle kidney
    kingdom kirby kristen kylie la laboratory labs ladder lamp lance lankan latte lau lauderdale laura lauren laurence
    leah ledger lenin lennon leon leonard lesbian lewis lg liam liberal lieutenant lilly limb lincolnshire ling lisbon
    litter lobster lock locke lordship lottery lotus ludwig lulu luncheon lyle mace madagascar madame madonna mafia
    magnus maher malta manly mario marsh marshall martini massacre mattress mazda mccoy mckenna mcqueen memphis meredith
    mermaid messiah metro mets michel mickey midwest midwife miguel mikey militia mills mimi mine miner mint mirage
    miranda mirror miscarriage missionary mississippi mitch mitt mole momma monaco monitor moon moonlight mural murphy
    myself nadia naruto nas nasa natasha nate nationals navy nc neil nerd nero newark ni nico nicolas nicole niece
    nigger nightingale nina nominee norfolk nrl nsw oakland oatmeal odyssey olson onion opener orioles orthodox ottawa
    ours outsiders oyster palestine palin palm pamela pandora panthers paolo parliamentary pastry pat patricia patrick
    patton patty paul paulo paved pear pearl peasants pebble peck pedal pelvic pence pencil pendant penguin perpetual
    phil philip phillips pierce pierre pilot piston plaid platinum playground plywood podium polly poppy porch pork
    portland powerhouse prank premiere princess printer prism prophet puppet quartz qui quinn racket racks radiator rag
    raided raiders rainbow rainforest ramon rams rangers rattle reed reeves refinery refrigerator reign reigns reilly
    republicans rey rica rican riddle riders rim ritchie rivals roach roberts robot rocker rogue rollins romanian rome
    romney roof rooftop roommate roosevelt rosemary rotary rotor roulette rowland royce rugby rum rumble rutgers saddam
    sage sail sailed sakura sarah satanic schmidt schultz sculptor scumbag seattle seventeenth shattered sheen sheikh
    sheldon shoreline shrink sibling sidewalk siege silk sink sister sloan slut smithsonian smoky socialists solicitors
    soprano south southeast southeastern southern spacecraft spiral spur stain stanley staple stark starr station steam
    stein stephen stern strait strawberry stripe striped submarine sudanese summit superintendent supervisor supper
    swedish swing sword symphony tai tailor tainted taipei tango tanya tata tattoo tatum tau tendon tesla texans theater
    theatres thigh thriller tibet tibetan tightened tightening tile timber tin toll torch tornado torpedo trail trailer
    travis tree tribal tribune trio tripoli tristan truce trustee tuck tug tuna twat twin tyson ucla ukrainian umpire
    uruguay va vanessa vans venom ventura vernon vet veterinary vice vicky vijay violin vip viper volcano vols wagons
    walter walters wan wand warsaw washington wheeler whip whiskey wills wine wool workshop worm wreath wrestler yahoo
    yankee york yorker zach zambia zimmerman zionist zipper zoe
  "2.0": >-
    abel aberdeen abyss adam adler admiral admiralty aerospace aires albany alfred allan almond ambassador amber anchor
    andy angelina ann anne antique antonio apes argentina armstrong arthur ashley athens aubrey augustus austin aviv
    axel baghdad bakery baldwin ballet bamboo banks banter barbara barbarian barca barney bartlett batman bay bear
    beatles becker beetle belgium bengals bermuda berth beyonce biggest bin biscuit bishops bob boeing booth bowie
    bowling boyd braves bridal brides bridge brig brits broncos brown browne browns bryan bulgaria bulls burgundy burt
    bus butterfly byzantine cadet cages cairo cal caldwell cameo cameraman campbell canada canberra canon carlo carolina
    carolyn carrie casey cashier catalan catfish cathedral catholic cattle caucus cemetery cesar chaired chairman
    chamberlain chancellor chanel charles charleston charlie chicago chilean christina church cinemas circle clair clamp
    clarke claudia claw clint clubhouse coco coconut col colbert colleen colombian colts committee commodore
    commonwealth compass concert continental contour cornell cornerstone councillor cowboys coworker coyotes cracker
    cranes cristina crossroads cruises cucumber cullen curtis dakota dale daly dame dancer darius dartmouth delta denise
    devils dewey diana dickens diner distributor dominican donna doorway doris dorothy dortmund doug duel duffy dunes
    durant earnest eater ecuador eden edison egypt el eleanor elementary elena elephant elias eliza ella elon embark
    embassy emerald erica esther ethiopian everett fbi felipe fender festival fiance fiji fitz fl foley forrest forster
    fort fracking francis frankie fraternity fred funnel gala galloway gang gareth garrison garth gateway georges german
    gil gilbert gin goat golfer goodwill gown granger grape graphite grass greek griffin grocery guest guild gunman
    gunners gwen haitian hale halls ham hampshire hangar hathaway hector highway hillary hindu homer honduras hood
    hoover hostage hostess hotel housewife housewives husky huts hyde hydra hyundai iceland idol illustrator immigrant
    indian indies inferno infirmary inspector ipswich iris isabel jamie jeff jeffrey jenkins jeremy jerry jessica joanne
    jordan josephine joyce judiciary julia junior justices justin kang kate kaufman kenny kings kitchen kite kitten kiwi
    knicks lac lace lakers landlord landmark lanka larry lawrence lawson leafs ledge legions lego lena les lexus lily
    limo linda linen lions liz lockheed locomotive lois lou lowell lucas luna lynch macedonia madras madrid magistrate
    magistrates maharashtra maine majesty malone marcel marie marina marley marty mary maverick maya mayer mayhem
    mccartney mcgregor mckenzie mecca mediterranean meek megan memorial mercedes merchant mercury metropolis mgm
    michelle middleton milo mines ministry minnie mla mona monkey monks montgomery moroccan morocco morrison motorcycle
    muhammad mummy myrtle nassau navigator nazi netherlands neville newfoundland newman nickel nike nikki nissan
    northwest northwestern nuns nurse oats olives orchid ordained orion orleans orphanage outpost outsider paddle pan
    panda papal paramount parish parlor patriot patriots patrol patron patterson payne paypal peach peasant perch perth
    peru peruvian phillies pianist pickle picnic pigs pike pine pines pink pistons plane plum pluto ponds poole porsche
    portsmouth potomac pratt presiding princeton prisoners professor pronounce proxy psalm punjab purdue putnam quake
    quartet queensland quran rabbit racer ramen rampage randy raphael rapids raptors reagan recital redskins reef reese
    referee refugee regal republic retailer revolving rex rhino ricky robe rochester rockstar ross rowing rufus rustic
    safari salon samoa samuel samurai santiago sara saskatchewan satan seaside serbian serenity servants settlers shale
    sham shanghai shark shelf shia shipbuilding shirley shiva shores sidney sinai skater skyline slaves slayer slit
    snoop socialist sofia sophia spartan splinter spoon springer spruce stall stalls steele stevie sting stoner stony
    stout stray subcommittee sublime suitcase sullivan survivor sutherland suzuki swarm swine tammy tank tara taylor
    tehran tempest temples tenor tent teresa terra testament thanksgiving theaters thompson thorn thou timothy tinker
    titan titanium titans tito tories towel toyota tractors tracy trafford trapped triangular trinity trooper tucson
    tunisia turks turtle tyler uk ukip uncle unionist utah utopia vampire vance vanity vega veil venezuela vengeance
    venice vermont veronica vigilante vikings villain vincent vinci virgil vivian waltz warden warped wesley whale wheat
    wheeled whitney wichita wicked widow wig winnie witches wooded worcester worker wright wwe xavier yankees
    yellowstone zeal zealand zelda
  "2.25": >-
    academy achilles acrylic alfredo alien allison amanda ames anaheim andre ant apron ar arcade archer aria arlington
    ashes ashton auditorium aurora australia axe axle baden bahamas bahrain baker bandit barnes barnett basel baxter
    beach beethoven bella bench bengal berkeley berry beverly bicycle bidder bieber blockbuster boat boise bookstore
    boston bowman bradford bray bridget brisbane britain britney brooks bryce bulldogs bunny burgess butch cabin caesar
    cafe cain canal canyon carly carpet carson carver casa cast cavaliers cave cecil celtics centre chad chalk chamber
    chavez chef cher chevrolet chevron christian citadel clark cleveland clifford coffin coleman collier collins colony
    colt comcast cone congregation convict coral corbyn corey correctional corvette cosmopolitan costco cougar council
    courthouse crate crater cruise cruiser crusade crusaders cunningham cylinder dagger dalai daryl davey democrat demon
    deputy derrick desert detroit devil dexter dillon dinosaur disciples dodd dodgers dolphin donkey dora dove drake
    duncan dune dwarf earl ebony edith edna elaine elevator elf elm englishman erin evergreen facility fanny farrell
    ferrari finn fisher fisherman fleming flock floor flute flyer forge fortress fountain france fresno frog fulton ga
    gabrielle gangster garage gardener gavin gaza geelong gemma george gerry giraffe glover goblin goldberg goldfish
    goldman goodman goodwin gotham governor grandma grandmother gravy grayson greenwich greenwood grimm grinder guinea
    hague hallway hamburg handbag hank hanna harold harp harrison harvard havana hayward headquarters heaven hebrew
    hemingway hercules hinge hobbit hog holland homecoming honda hoops horseback hose howe hulk hurley idaho ike
    illinois imperial indiana indy inn interstate interstellar iowa iranian isabella isles israeli istanbul jackson
    jacksonville jaguars jai jaime janice jar jasper jay jerusalem jewish jin joaquin johnston jonah jude junta jurors
    kart kelly kennedy king klaus knight knights knob knot knoxville koch kuwait lamar lana largest legion leipzig
    leslie libertarian librarian lid lighthouse lisa logan louisiana lsu lucifer luke lumber lump luxembourg lydia
    magnum maiden mammoth manchester manson marble marianne marion martian maryland matthew mcconnell mclaren mclean
    mcmahon mead melissa mesa methodist mexico miami michigan mick middlesex midland midtown midway miller mistress
    moines monica montana monte montreal monty moran mormon morton mound mueller multitude mum murderer murray museum
    nancy nathan nathaniel ned needle negro nelson netflix nicholas nick nirvana north notre olga oliver omaha orlando
    ornament orphan osborne oscar owls oz pablo pad palestinian pam panama parks parrot parted paso passenger patio pbs
    pedestal pedro pennsylvania pentagon perkins persecuted pete philips phoebe pillar pitt pittsburgh playboy plumber
    pole ponies pool pope portal pound powell prelude protestants puppets puppy queer rachel raf railway ramsay rand
    randall rebecca rebel regents rendezvous reservoir restaurant reynolds richie rink rio robber robert rockefeller
    rocket rod roland roller roma roman ron rooster rory rosa rupert ruth sac sacramento sahara sailor sails salem
    sapphire saxon scarlett seat senators serena servant sewer seymour shaun shawn shed sheffield shepard sheppard
    sherman shrine siberian sioux skye slater soho southwest southwestern spa sparrow spike springfield spurs staircase
    stanford starbucks statue steak steelers stella stephens stevenson stirling stockton sturgeon sunderland supermarket
    surgeon suv swans sydney synod taco tangled tanner tennessee tequila terminator tesco thomas thrones tiffany tigers
    toad tobago toby toilet tomb torrent treadmill treasurer truck truss tulsa tyrant umbrella underwood unicorn union
    usher uss vader valencia vanguard vaughan vaughn velvet vicar victor victorious viking village vines violet
    volleyball voyage wally wasp wayne weaver webb weber wedding welsh werewolf westwood wicket wigan wilhelm wilkinson
    williamson wilson witness wizards wolverine yates zac zack zion
  "2.5": >-
    aaron abbott abraham adelaide airfield airplane aisle alberta alley amsterdam andrew ankle antony apollo aquarium
    archbishop archie arena arizona arsenal asylum auburn audrey aunt auntie aussie australian baba babylon balcony
    ballroom banker barker baroness barren basin bath baylor beak beatrice bedford beige belgian belle betty billy blaze
    blvd bohemian bolivia boulder boulevard bowl bowler bran brenda brewers broadway brook brooke buchanan buckley
    bulldog burke cab cabinet cactus cairns calais caleb calf calgary cameron cannes canopy canterbury cardiff caribbean
    carlisle carnival carol carpenter cart catalonia catherine chandler chatham chelsea cherokee cherry cheshire chester
    christy churchill cincinnati clinic club cockpit collage colombo colonel colorado comedian compton connecticut
    connolly constance constantine constantinople convoy cornelius courtyard cow cowboy crown cyrus dallas damian
    daredevil davenport davis dayton dean deer denton denver destroyer disney dixon dracula drummer duet dunham dutch
    edmund eliot ellie elliot ellis elton elvis emily emirates emma emperor empire empress england essex eureka evicted
    fargo farmhouse fence ferguson feud finch fleet foreman forest frankenstein frankfurt frederick freeway freezer
    fringe frontier garfield garrett garry gates geoffrey georgetown giant gibraltar gilmore gorilla grace gran granite
    granny graveyard greg gregg griffith groove grudge hall hammond hamster harbor hardwood hare harlem harper harry
    hayes hbo heathrow helena hendrix hermes hewitt highlands hilton hobart homestead hoop horace hospital hound howell
    hutchinson inquisition island isle jaguar jasmine jaws jays jedi jeep jennings jericho jerome jess jill joan johnny
    jolie jubilee judge jungle jupiter jurassic katy kemp kendall kensington lab lacrosse lafayette lagoon lake lama
    lancashire lane langley leroy lever lindsey lionel liverpool livingston locker louis louisville luther macbeth
    mackay mae malibu manitoba mare margaret marian maroon marquis marriott marta masonry mat mcdonalds mckay mclaughlin
    meadows medina merkel mexican mill minister mitchell monument moose mosaic motel motorway muir mustang napoleon
    narendra nebraska neptune nevada nicola nobody noodle norman norwich nursery oasis ontario orchard owl paddy paige
    palo parisian pasture patriarch peninsula perry phyllis pilgrims pioneer pip plantations polo pond prairie presided
    princes prison pronounced protestant providence pudding quebec raft railroad raleigh ramp ranger rat ravens restroom
    richardson rider robb robbins romeo ronnie rowan royals rutherford rv ryder salvador samson sanctuary sands sandy
    sanford sasha satin saturn sawyer scooby scorpion scout sebastian secretariat seminary sharon shelley shuttle sikh
    simone sinner sitcom snatch solicitor spain spencer spider spinner stadium staples stephanie sterling stew stone
    subway sunflower surfer surrey susan sutton swamp sykes syndicate tacoma tate taxi teacher ted telescope texas
    theresa thomson thrift tide tire tower trek trent tribe tribunal trout tube turf turk twain ufc underworld uptown
    valerie vase vatican vault venezuelan venue versailles victorian vienna villa vineyard wal wales walker warp warren
    washer watkins webster wharf whitehall whitman wilder willie wisconsin wolf wolves woodland wyoming yamaha
  "2.75": >-
    abbot aidan alexandria alma amc anglican ankara arches arkansas arnold aspen aston attendant attic augustine
    auschwitz austrian baird banjo bank baptist bar barbados barcelona bard barley barlow baron barrister basket baton
    beech belfast bentley berkshire bethlehem betsy birmingham bishop blackpool blanche blazer bobby bolton booker
    bournemouth brewer brewery british broom brunswick buck bucket budapest bulgarian burnley burton busch byron
    cadillac cafeteria cambridge casino cassidy cellar centennial central chateau chestnut chevy clarence clay clayton
    closet clover clown columbus comet conan confederate consul couch covenant creek crook crowley curtain cushion daisy
    dane davidson deborah delaware denny dome draper dumpster dungeon dylan eagles edinburgh elijah ellen emmy enslaved
    envoy erie everton exodus expedition ezra falcon fallon felicity fern fife flanders fletcher florida fox frances
    fraser furious gate geneva genie georgia giles gorge grail grand greenville guineas haley hammer hannah hanover
    hayden hayley henry hillside hms hogan houghton huntington inmate itv jeremiah jesse jessie jockey joshua judas jug
    juliet jumbo jury katherine kingston labrador las leicester levi lex lima lincoln liza lizard lizzie loft lookout
    loretta lori lounge lucia lynn lyon macdonald mall mandy mansion margarita margot maynard melbourne meridian milton
    milwaukee monterey morgan moses murdoch muse mutiny nascar niagara nichols nile northampton nova ohio ollie oxford
    panther paradise park parliament parsons pastor penn penny pga pharaoh philadelphia phoenix piers pig piper pirate
    pirates porter potter prescott pub queens raymond rector reno republican rhine rhode rhys richmond riley river
    robbie roundabout rowe rug runway saddle sandstone saul scot scotia secretary senate shaft shakespeare sheep
    shepherd sheridan sheriff shire shore slab slate slave sling snake somerset spaceship squire squirrel stacey stacy
    stained stewart stool stripper swan tang tasmania thatcher throne tiger titus toledo townsend tracey trenton tucker
    tunnel turkish turner tyrone valley van vessel victoria viola wagon waldo walton wanderers wheel willy winnipeg
    wolfe woodward yosemite yvonne
  "3.0": >-
    abigail airport albion alligator amazon ambrose apprentice ark atlanta atlantis austen bart bathtub bender birch
    blake bordeaux brat brotherhood brussels bucks buffalo bullock bungalow burlington butcher butler camel cane carlton
    castle chapel circus corridor courtroom coventry crane crocodile cupboard dart dawson derbyshire dickinson
    disneyland doncaster dorset dresser dublin duchess dupont dyke easton eastwood egyptian elk farmer fiesta flint
    floyd ford francesca franklin fulham glasgow glen goddard godfrey gregory halifax hamlet hampton hannibal harley
    hastings heather horse hull hut ikea irwin jamaica janet judd judy kelsey kent kentucky keystone knox lax lindsay
    lion loch lords louisa lowe lucy lutheran madeleine maggie maid manor maple maze merlin michaels middlesbrough molly
    monarch monk monroe moor mule newcastle newport nigel nottingham pasadena paterson pauline peabody peg percy pigeon
    pit plymouth preacher preston prince privy pyramid quentin ranch revolver rhodes riverside robin rodeo rodney rover
    rovers rue rye salisbury scooter scotch scotland scots senator sheila shelby shelly sherry sherwood showtime simpson
    simpsons skipper sofa southampton stables staffordshire stamford stoke synagogue teller terrace titanic tnt toronto
    tottenham tram troy tudor twilight tyre uber venetian venus vine virginia voyager waiter walt wanda warehouse
    watford wellington willard wimbledon winery woody wyatt yale yorkshire zoo
  "3.25": >-
    addison angus apostle bailey barge beaumont beaver benedict bethany blackburn boardwalk bodyguard boone bourbon
    brighton brit buffet buffy camden canary celtic chair chariot cinderella clare clerk clifton cody conservatory
    cornish cornwall countess coyote crescent dante disciple dixie dudley duke durham elizabeth emory episcopal
    fairfield ferry fiona foundry gloucester gypsy harding hawkins hudson inverness ireland irish ivy judith kangaroo
    labyrinth lacey lancaster laurie leeds liberty lola london lorraine mackenzie mansfield martha mcdonald mercer oaks
    olive otis paris pavilion penelope peter pilgrim queen rack randolph raven regina reverend ridge sabrina saloon
    savannah scarlet serpent shelton stuart sultan tavern tory trinidad turkey ulster vegas waitress wakefield warwick
    waterloo wendy westminster weston whoever wildcats william wilmington windsor woods yacht zeppelin
  "3.5": >-
    andrews arbor arch augusta avon barn bianca blair brandy bride brittany cage canoe charlotte cheyenne clerks clyde
    coaster cork cottage courtney cumberland deacon dover dundee eagle exeter ferris gideon grizzly grove hancock
    harriet jamaican jefferson judah lamb laurel leigh lodge lyons mahogany mart mason monastery nanny observatory paula
    pier pony priest prisoner sussex tractor trolley walnut weir wheelchair wiltshire winchester wonderland
  "3.75": >-
    bartender belmont benton bristol caravan carnegie cedar convent cromwell daytona depot derby dolly grange highland
    holden lexington louise meadow milford oak ottoman paisley plantation presbyterian quarry regent royal scottish
    sears simon stratford temple thames thorpe tub waller walmart
  "4.0": >-
    abbey badger barrow cheltenham devon eaton madison palace steward wembley
  "4.25": >-
    buckingham concord parkway shack willow
title_other:
  "-3.25": >-
    ongoing
  "-3.0": >-
    environments
  "-2.75": >-
    considered engaging existing geographically inherently temporal ultimately
  "-2.5": >-
    advanced being competitive experience extended further generally include involve perceived played playing
    practically practise practising spatial strategically
  "-2.25": >-
    actively activities activity adapted advancing aspect basics briefly categories content cultural currently
    disciplines displayed educational effectively elsewhere embedded entertaining environment essentially events
    eventual exploring external externally fundamentally gameplay geographic immersed immersion important inclusive
    increasingly initially integrated intended intermediate involved involves participates participating particular
    persisted physical physically playable plays posting practical prepares presented realistic reproduced skills
    specific subject tactic usable
  "-2.0": >-
    accomplished accordingly achieved achievement achieving action active adapt adaptations additional aimed appearing
    are category cognition cognitive compatible compelling compete competitiveness components conceptual constitutes
    construed contained continued continuing creating culturally curriculum defined defining detailed develop developing
    displaying earlier eligible emerging encompassing endeavors ended engage engages enjoyable enjoyed enjoyment ensuing
    entails entertain entertainment equipment essay event ex exciting expanded experienced experiences experiencing
    explanatory explicitly explore extend extending extensive extensively facilitating features for fulfilling
    functionality gained geographical hence ideally in included includes incorporates inserting intelligence interactive
    internally into intra introducing introductory involving later launching learn localized locally locations media
    motivational naturally niche occurring online operational opportunities outdoor outing participate passive
    persistent persists placement play portraying positions prepared preparing presentations previously primarily
    proceeded progressed progresses progressing projected qualified reacting realised recognized recreation refreshing
    relatively satisfying selectively showcased showcasing showing significantly specifics storytelling strategic
    strategies strategy sub subjects submission submissions substantive supplemental surroundings sustained temporary
    throughout thus training type typically unnecessary using virtually were
  "-1.75": >-
    a abstraction accommodate accompanied accompany accompanying accomplishment accounted achieve achieves acted actions
    actual adaptation add adding additionally after alongside ambush an appealing appeared applicable applied asia
    aspiring assigned associations assorted at attach attached attachments attacking attribute back basically battled
    becoming beginner behind blast blender broader browse browsing calculated career categorized characterize classed
    climates combat combine combining committed communicate communicating communication communications competing
    completing composition comprehensive conducted connecting consequently consider continue convincing corresponding
    courses crafting creativity credibility criteria defines deliberately demonstrate demonstrated demonstrates deployed
    descriptive design designing detached develops diagrams disappearing discovering during early eclectic education
    effort emergence emitted enact enclosed encoded encountered end endurance enduring enhanced enjoy enjoying
    environmental equipped establishing evolving excluding exhaustive expected explicit exploration explored exposition
    expressed extends extra extras facilitates farther feature figuring final finished form formats forming forms
    forward found framing games generated global gui guided hardworking hobbies homework immediate implemented implicit
    importance including inclusion incorporating incremental indoors inexperienced initial initiated initiating insert
    instructional intending intensified intent intentionally interact interacting interaction interactions
    interdisciplinary interim internal introduce inviting involvement issue itself largely lasting latter launch
    launched learned learning lessons levels linked literal local location longer lucrative making mature meant mediated
    methodology methods miscellaneous motivation motivations munitions narrative necessarily novice objectively
    objectives occurred of officially originally ostensibly participated particularly paste perception perceptions
    phased placed places placing planned playback ports positioned post posts practice practiced practicing preliminary
    prep prepare preparedness present presentation presenting presently prioritize pro prob proceeding productive
    progression progressively project projecting projects promote promoting psychological publish purpose pursue
    pursuing putting quantities ranked reactive realistically realized rear reasoned recommended recreational recruiting
    regarding regional regions reinforcing relate repeated repertoire reports required requirement requirements resource
    resources respectively resulted resulting revised revived safely scenarios scenes science secondary sections
    selective shown significance similarly simultaneous sites situ situations skill specializing specifically sport
    standardized started stereotypes structured submit submitted submitting subsequent subsequently successfully
    supported tactical tactics tangible targeted targeting task tasks taught technical technically technologies
    theoretically therefore things through topic typed ultimate understood urgency use useful usually variety various
    verbal verbally versatile via viable visuals warfare ways weapons where within writing
  "-1.5": >-
    abilities ability abroad accumulated adapting added advantage advantages aesthetic afternoons aided aka already
    alternatively altogether always am amplifier analyses analyzed and animated another anticipated anticipation
    anywhere appear appears approach architectural areas argued arising around articles artillery as aspects assignments
    associated assumed athletic attachment attempted attempting attracted attributes automatically avail availability b
    backward basic battles be become before beforehand begin beginners beginning behaviors benefiting besides
    broadcasting build campaign capabilities capability capable careers casual certified challenges challenging channels
    chapter chapters characteristics chats chronological claimed classes classified classrooms climate combines commonly
    communicated compatibility competed competence competency competition competitions completely component compose
    composing compositions concerning conclusion conducting conferences confronted connect connected connection
    connections connects considerations consist consistently continuation continues convenience convenient conveyed
    coordinate coordination correctly correlated correspondents corresponds coupled craft create created creative
    credible culminating culture current damaging dangerous dated dating decided decision decisions definitions deploy
    deploying deployment described designed desirable desired detail detected determined developed development devices
    devised differing directly discouraged discovery discuss discussed display displays disposition disruption
    distinctly diversified diversity doing doomed durable dynamic eager earned ecological educating effective elaborate
    electronic emerged emerges emotionally en enabled encoding encounters encouraged endeavor energetic enhancing enjoys
    entry envisioned eq essays eventually everywhere evident evolutionary evolved exercises exhausting exist exiting
    expand expanding expertise explained explaining explosive exported expose exposing expresses extension extent
    facilitate facilitated fact factors failed faster feasibility feelings finalized fitting foremost format formation
    formed forwarded from frontline fun functional functioning fundamentals furthermore gearing genres geography
    geometry gi globally guidance habitats handbook hazards hectic hobby hours how idea ideas identifiable ie ii
    imagined importantly incoming incompatible indirectly individually indoor informative ing ingenious inserted inside
    instruct intellectually intend intense intensive intention interchangeable interests interface interfaces internet
    interpreted intimidated introduced introductions irrelevant joined justification kinds knowledge knowledgeable lan
    language languages lastly launches layer layered layers layout learnt level listed listening literally located long
    longitudinal mainly maneuver mapped matchmaking math mattered mechanically mechanisms meeting meetings meta mindset
    missing moments mostly motivated motivating motives multiplayer mutually narratives narrowed nature necessary
    normally objective obtained obvious occasions occur occurs oceans often omitted on onboard opposing other outcomes
    outdated outgoing outlets outpost outreach outright outs outside outward overwhelmingly paired paragraph paragraphs
    partially participants participation persist persistence personality persuasive pertaining physiological physiology
    pieces pk planning platforms popped populated port position positioning postpone potential pr practices preferred
    preparation preparations prevalent previous primary priorities priority proceed proficiency prominent promotes
    promotions protocol proven provoke psychologically psychology published publishing purposely purposes pursued
    quicker radios ran range ranged ranges ranging ranking rare rated re reached real realism reality realizing
    recognised recruit recruitment refresh region reinforcement relating relevant removed repeat repeatedly repetitive
    replay report reporting requires res reserved resistant resumed retaining retreated retrospective rewarding routes
    rpg safer scenery schedules scientific scope seemingly selection separately session setting setup show showcase
    showed simulated site situated something sound sp spawned spawning special specialize specified specify sports
    spreading staged stages staging starting stations stereotype stopped stories studies stuff subs subscribe substance
    substrate succeeding successful suitable summary supposed surround survival surviving synonymous systematically
    systems teach teaches technological technology temporarily terrestrial territorial tertiary theoretical thereafter
    thereby thing thrill thrilling times timing to tools trained trait transmitting transport transporting transports
    types typical ubiquitous ui under understanding undertaken underwater underway unique upcoming urgently utilized
    valid varied varying versatility viewpoint viewpoints vocational was wat weaponry web websites western what whats
    whereas widely worked working workings wt
  "-1.25": >-
    ab able aboard abound about absorbing abundance acceptance accepted accessing accessories accessory accomplish
    achievements acquiring act acting activated additions administered admitted advance advancement adventures
    adventurous advertise advised affected afterward afterwards against agenda agendas agility ahead aired airing
    algebra allocated alternate amenities analogy analysis analytical analytics analyzing annotated anterior anytime ap
    apparent appealed application applications applies apply approaches approaching approved aquatic arc arguably
    arguing arises arranged article arts ascertain assemblies assembling assessing assign assigning assignment assisted
    association assumes assumption attack attempt attention attentive attitudes attraction attractions attributable
    attribution audio augmented available award aware awareness backwards balanced balancing battling bc became becomes
    began behavioral beliefs beneficial benefit beside between bias biased bikes biking bk blasted blasts blogging board
    boarding boards boasting boating bodily body bombs bore boring bothering boxed boxes brains brief briefing broad
    broadcast broadcasts broadly brought browser building builds buildup built bulletin bundles bursts busy c campaigns
    cannons carried casually catalog catering causing certain certification certifications challenge characterized chat
    chatting chemistry circuit circuits circulating circumstances clarification clarify classification classify clicked
    coded coding coercion cohesive collaboration collaborative collisions combined coming commence commenced
    commercially commitment common comparatively compensate compiled complete complex complexities complicated
    comprehension computed computer computers concept concepts concerted concise concluded conclusions configurations
    conflicting confronting connector consideration considering constitute constructing construction constructive
    contain contents contests continually contributed contributing conveniently conversely cooperating coordinated
    coordinates correspondent counted coupling crafted creatures cumulative currents dates deciding declared dedicated
    def defence defences defended defending defenses defensive definitive delayed delete deleted deleting demographics
    demonstrating depiction derived describe describes describing desktop destination destinations destructive
    developmental developments device dimensional direct disappeared disappears discoveries discussing disk distant
    distinction div dive diverse dk documented done download downloading drafting drawings drilling drills driven dual
    duration e each easier easiest eastern eb ecology ecosystem ecosystems editorial educate ef effectiveness efficacy
    efficient efforts eg electing elective elements eligibility embark embodied emotional empowering encore encounter
    encourages endeavour endured engagements engineered engineering english enrichment enroll enrolled ensemble ensued
    enter entertained entirely entrances entries epic epitome equal escalating escalation essential et ethernet ethic
    europe european evacuation evaluated evaluating evidenced exaggerated except excited excitement excluded exclusively
    exercise exert exhibit exhibiting exhibition exhibitions exhibits existed exited exp expects experimenting expired
    explain explosives export exporting exposes extreme facilities facts factual far fascinating feasible featuring
    fictional field find findings finish finishing fires fit fix fixed flexibility floated flows focused follow followed
    follows food foreign formations forth forthcoming forwards fought frames frequent fuel fuels fulfill fulfilled
    fundamental gadgets gaining game gamer gaming garnered gather gathering gatherings geared generating genre getting
    gifs given grade graded grades grammatical graphical graphics guide guides hard hatch heading heated higher honors
    hooked hooking hostilities however hurdles ib ideological ignition illustrate illustrated immature implement
    implementing implied imports inaccurate inactive incomplete increased indefinite indicated inevitable inevitably
    infantry infrastructure initiation inject inlet insertion inspiration inspiring installed instances instant instead
    instruction intellect intellectual intelligent intensity intentional internationally interpret interpreting
    interrupted intrinsic intro introduces introduction intuitive invitations invite invites ion is issues item items
    java jobs join joining journalism kb keyword knowing labeled laptops last lasts late leagues learner legendary
    lengthy leveled lifelong like lingering linguistic link linking links listener literacy live loaded locate locating
    logical loosely magical magically manifested manually marketing mastered matches matured meaningful meantime
    measures medium memorable menus method misleading misplaced missiles missions misunderstanding mixing modeled moment
    moreover motivate motive mounted mounting moved moves multimedia multiple namely narrowly native nautical nearby
    nevertheless newly next notable notably noteworthy novelty objects observation observed obsolete obstacle obstacles
    occasion occasional occasionally occupational ofc offs one onwards opening openings operate operated operating
    operations option ordnance organised organized organizing originating ot otherwise ourselves out outdoors outlet
    outputs overlap overlapping overlooked overseas overview pacific packaging packet packets passed passing paths
    pathway pathways payload pb pc pcs penetration perceive permanent permitting personalities perspectives pervasive pf
    phase place platform playful playlist pleasure plugs plumbing pointless politically popularity portrayed posted
    postwar potentially preceding precisely predictable preface preschool presence presumed principally proactive
    problem procedures processes producing production products professionally proficient programmed programmes
    programming programs progress projection prolonged promising promoted propaganda properly propulsion pros protocols
    prove proved proving provisional publication pulled purely purported pushed qualification qualifications qualifier
    qualifies qualify quantitative quantity rank rarely rather rationale reactions readiness realising realization
    reasoning receiving recommend recommending reconnaissance recruited recurring redundant regarded reinforced rep
    repetition reported repository reproductive research researched respect respective resume returning reward rewarded
    rewards risk roaming rolled rounds route routed routine routinely rules rushed safety schedule school schooling
    schools sci sciences screens scripted scripts seamless secondly section seeing seem seeming selected semantics send
    sending sent separate serving sessions settings sexually sh shape shapes shell shells shifted should shows signal
    significant simply simultaneously single slated slots solely sometimes somewhere sounded sounding spaced spanning
    speakers specialised specialization specialized specification sporting spread stacking standalone standards stating
    stimulated stimuli structural structure stuck studied study studying subjective submarines submerged subscribed
    substances success sudden supplementary supporting supports surfaced surrounding sustaining system tables tabs
    targets teaching teaming teamwork techniques tedious territories territory tested theatre thematic thru til time
    timed timely timetable topics torso tournaments towards tracked traits trans transformations transforming transmit
    transportation transported traveled trenches tubing twice unable unavailable understand undertook unified unintended
    unprecedented unpredictable unpublished unrelated unresolved unsafe unusually upbringing update uploading urgent
    usage usefulness uses utilize utilizing valued var variables variant varies varieties ventured verify versus videos
    views virtual visually volumes vote voted vs wasnt waste wasted wasting waterways weapon webpage website welcome
    whilst wifi wilderness wireless with wording wordpress workout workouts worthwhile write ww xp
  "-1.0": >-
    aa abiding above absent absorbed academic accept accessed accessible accident accidents accommodations
    accomplishments accounting accumulate accurately acid acids acknowledge acknowledged acronym across activate
    activation adapter adaptive addition adhesive adjacent adjourned admittedly adolescence advantageous adventure
    advert advertisement advertisers advertising advice aesthetics af affecting aforementioned aft aftermath aiming aims
    albeit align allied allies allocation allotted allowed allows almost alot alpha also although ambient ambitions
    ambitious amounted amp amplified analog analogous analogue analyze anc anecdotes animations anomaly answering apart
    apparatus appendix applying approached appropriate architecture archived arent argue aroused arrangement arrivals
    arriving articulated asian aside aspiration assaulting assess assessment asset assisting associate assume assuming
    assumptions athletics atleast atmosphere attacked attacks attain attending attire attitude attracting attractive
    audience audiences authored authoritative automatic auxiliary avenues avoided awaited awarded awarding awhile ay
    background backgrounds bake ballistic barriers barring based battle bb been behaving behavior behaviour belong below
    benefited benefits beta beyond bi biases bigger biological biology blasting blew bloated blog bloggers blogs
    blooming blowing blown boarded bodies bomb bonus book books box brain breed breeding bridge bridges bringing
    brochure broken brows bs btw bulk bundle bundled burn burst but cables calendar calendars cannot capacity captured
    cardio carefully carrying cascade casing catalyst causal caused caution cba centrally ch chamber change changed
    changing character characteristic chasing chatter cheats chemical chess choose choosing chose cinematic circulated
    cited claim clarified class classroom cleared click clinically clothing clubs cohesion coils coincide coincided
    collaborating collaborations collide collision columns comfortable commit commitments compartment completed
    completion compliant complication comply compounds comprehend compulsory computational concentrating concentrations
    concluding conditioning conduct configuration conflicts connectivity conservation considerably considers consisting
    consists console consoles construct constructed constructions constructs containing contend contention contest
    contested continent continents contingency contingent continuous contributes converted cooked cooking coordinating
    cords correct correction correlation costly countered counters counts course coverage covered covert coveted crates
    creates creation crimea crossover crowded cs css cultures curated danger daring database date daunting db deadline
    deadlines dealt debuted decide decisive decorating dedicate deeper default defeated defeating defend defense
    defensively degraded delay deliberate demo demographic demonstration depict description descriptions deserved
    designated designation designs desks detailing details determination determine determines determining df diagram
    differed differently difficult digestion digestive dinners diplomacy directions disappear disasters disastrous
    disciplinary disconnected discover discussion discussions dismissed dispatched disperse distance distances distinct
    distinctive distracted distractions ditched diversion dives diving divisions dock docking document documentation
    dominated dormant dos dose downloaded downstream dramas dramatic drastically drawer drawers drill drives driving
    durability easily east echoed edit editing edits educated efficiency efficiently ego electoral electrode electrodes
    electromagnetic electronically electronics element eliminates embarked embodiment emerge emission emissions
    emphasized enable enables enabling enclosure encompass encompasses encourage encyclopedia energies energy enriched
    enrollment entering enthusiastic entities entity entrance envelopes equality equally equations es esa escorted
    especially establish established establishes establishment etc etiquette eu evaluate evaluation evaluations every
    exact example examples exams exclude excludes exclusive excursion execution exemplary exercised existent exists
    exotic expands expansion expansions expectations experimental expire expires explains explanation explanations
    exploded explorer explorers explosions exports exposed expressing expressly extensions exterior extremely extremes
    facto fairs fake false familiarity fantasy faq fascinated fashioned fauna feeling festive fiction fields fighting
    fights figured figures filtered finally finding finds firstly fitness fitted fittings fleeting float floating
    flowing flung following formal formatting forum forums four fourth fragments frame framework frequently fully
    functions furniture fused future futures gases gear generates geo glowing goals gone grading granted graphic
    grenades grouped grouping gt guidelines gym habitat handled happened happens hardcore harder harmful harness having
    hazardous helped helpful heroic hidden highschool hijacked hired historically hit hoax hoc hour http hunting hyper
    hypothesis ict id identified ideology idk ids ignored illustrates illustrations images imagination imminent impact
    impacted impacts impetus import imported importing improving improvised inappropriate inbox incidental incidents
    incorrect independently indirect inducing ineligible influencing information informed inhabited initiate initiative
    injected injuring innate inputs inspire inspired inspires install installation installations installing installment
    instance instrumentation int intact intercept intercepted interchange interest interesting interiors international
    interpersonal interpretation intersection intervening interventions intimacy intimate intrusion invalid invaluable
    invasive invent inventing inventory investigating investigative invitation invited invoked inward ions iso isolation
    issuing iv job journalistic js junk justified justifying kan key known ko laboratory landed landing laptop larger
    lasted latest latex launcher learns legends legitimacy legitimately length lengths list listing listings lists
    literary literate living loading locality lodging logged logically login lunches lunchtime magazines mailing main
    mainland mains mainstream majors make malicious mandatory manifold manpower manual manuals mapping marginal marked
    matched materials mathematical maths matter matters maturity measured mechanics mechanism meet mentality mentioning
    menu merits mid migrated milestones minor missile mistake mistakenly misunderstood mixer mixture mode modeling
    modelling moderately modes modified modify modulation montage mount mounts moving muscle muscles music mw myspace
    myth mythical myths nato natural navigation nearing nearly need needed neglected network networking news nonetheless
    normal noted now nowadays npr nr numerous nw object obligated obligatory observations obtain obviously oc occupied
    occurrence offerings official offline offset once ones onto open opponents opportunity opposed ops optimized options
    or oral orbits organism organisms organize organizers oriented originality originate origins outcome outlined
    outstanding outta overall overhead overly paced package packaged packages packed packing page pages pair part
    participant particles parties partisan partly parts partying pass passion passionately path pdf peaked perform
    performance periodic periodically perks permanently permitted personal pertinent phases physics picked pictured
    piled pipelines pivotal planner plans plasma plausible players plaza plug point poised political pools popular
    portable portals portfolio portfolios portions portrayal possibilities possible postponed pov practised precaution
    preceded precipitation precursor predators predetermined predicted predictive predominant predominantly preferable
    preference preferring premiered premise prescribe preserving presumably presume prevailed preview primaries
    problematic problems procedural process processing produced produces program programmers prohibited projections
    prominently promotion promotional prompted propagation proportional proportions proposed prospect prospective
    prospects proves provided provides providing provoked proximity publications pumped pursuant pursuit pv qualifying
    qualitative r races radiation railways random rankings rant rational ratios rc reaching reacted reaction read
    readers readily reading realise realize reap reboot rebuild rec recap receive recently receptor recess recipes
    recognize recognizing recommendation reconsider reconstructed recorded recreate recruits rectangular reddit refer
    referenced regain regard regards regularly rehearsals rein reinforcements reins reinstated reiterated related
    relates relationships released relevance reliable relocate remaining remember remembering removable remove
    reorganization repeating replicate replying representation representations represented representing represents
    reproduction reps reputation requested requiring residing resolve resolved resolving responding responds
    responsibilities restricted result results resumes retaliation retention retrieval returned reuse reverse reversed
    reviewed rid rides ridicule riding rigorous risked risking risks risky rn roasted role roles routines rt rugged
    running safe safest said save saved saying sb scaling scenario scheduling scientifically screened sd se sea seas
    seconds seen segments selecting sell semantic semester sends seo separated sequential serious serves services set
    sets sexes shallow shooters shootings short shorter shotgun shuttle signaling signals similarities simple simplified
    simplistic simulate simulations simulator since singles situation sized skilled slot slowly socio software sold
    solution somewhat space spacecraft spacing spans sparked spat spawn spec specially species specifications
    speculative spell spent spontaneously sporadic sql sr ss stack stacked stalled standard start starters stated
    stationed statistical statistically stats status steamed stem stereo still stimulation stint stocked storage stored
    story storyline straightforward strapped streamed streaming stronger structures struggling stunt style styles
    subscription subscriptions substantially succeeded such suited summarized superiority supervised supplies support
    suppose surfaces surpassed surrounded survived sustain suv swim synopsis synthetic table tack tackled tagged taken
    taking tanks tasked teammates tech televised tense terminated terms terrain textbook textual thai theater theaters
    theatrical themed theories theory thinking thorough thoroughly thoughtful threads thriving throwing thrown thrust
    timeline timers toilets took tool toward tracking traffic train trajectory transactions transformation transformed
    transient transmitter traumatic traveling travelled trench trends tried triggered trucking true truly tubes tunnels
    tutorials two typing typo ul unanimously unchanged uncomfortable uncommon understands undertake undertaking
    underwent unexpected unfamiliar unfold unification uniquely unknown unlike unofficial unreliable unsuccessful until
    up upfront upgraded uplifting upload uptake urging used useless utility vaccination validated validity vehicles
    venues verb verbs viability viewing visibility visible visual volume volunteered votes voting w wanted war warning
    watching wc weights welcomed welcomes welding went westward whereby wherever which while wi widespread wielding wiki
    wikipedia willingly willingness wired without withstand witnessed work works workshop workshops worlds wow wp
    writers writings written wrote wwii yet
  "-0.75": >-
    absorption abstract ac academia academics acceptable accepting access accessibility accession accidentally acclaim
    according accountable accuracy accurate accustomed acidic acknowledges acquainted acquired acquisition acquisitions
    acute additive addressed adds adhere adjoining adjustable adjusted adjusting admiration admission admissions admit
    admitting adrenaline advances adversity advertised advertiser advise advisory affinity afternoon again age ages
    aggregate aggressively ago agreeing ai air airs ajax ak alerted alienated aligned alive allow allowing aloud alt
    alternative alternatives amateur amended american ammunition among amongst ample amplitude amusement amusing
    anchored animation announcements anomalies ans answer anticipate anticipating ao apa apocalyptic apparel appearance
    appointments appropriately approximately arbitrary archaeological archipelago area arena argument armed armor
    armored armour arose arrange arranging arrive arrived art artifact artifacts artificially artistic asap asean asians
    assemble assembled assembly asserted assertion assessed assessments assist assistance atmospheric atoms attained
    attempts attend attended attendees attract attributed auto autonomous aux averaging avoiding awaiting awake away
    awesome backing backpack backs backyard bait baked baking balances bandwidth barrier baseline basketball bathrooms
    bd because begun behaved behavioural behaviours believed believing belonging beware bg big bike bilingual bio bis
    bit bits bl blogger blooded blueprint bmi bn bo boast boat bodied bogus boldly bombardment bombing bonding bonuses
    boobs booked booking bookings booster booty bored boredom bot bounced boxing br branches breadth breakout breathe
    breathing bred breeds brings brokerage bu builder burned burying busted cabins cable calculate camp campaigning
    camps can cannon cant capsule capsules caption cargo carriage cartridges cassette casualties catastrophic catching
    caucasus caught cause cb cbi cc cd celebrate celebrating centralized chairs challenged changes channel characterised
    characters chassis cheaper cheat checked chemicals chloride chooses cis cite cities cl claiming claims clashes
    classic clearance clearly clicking clinch closest clothes clue clusters cod code codes coefficient coherent coil
    collaborate collected college collusion colorful com combo combustion comes commended commissions commits committing
    commonplace commons communities community comparable compare compared completes complexes compliance composed
    composite compound compounded comprised comprising computing con concentrated concentration conclude concludes
    conducts conference confined confinement confusion congestion conquering consisted consistent consolidation constant
    constituent constituted constraint constraints consumed consuming containers containment contemplating contemporary
    contentious context contexts continual continuity contrasting contribute contribution contributions contributor
    controversial convention conversations conversion convertible convey conveyor cookies cooperation cooperative copied
    cord correcting correspond corridors count counter counterparts countryside crafts creations creature credentials
    critically crucial cruising cultivating cultured curves custom cv cycling d dab damage damaged dangers databases
    dealing dealings debate debated debris decides declaring defends deferred define definition defy delaying delays
    delivered delivers demos denotes densely density depends depicts deposited depth deserves desires desk despite
    desserts destroyed destroying detachment detectors deterrent dev devastating developer did didnt difference
    different differential differs difficulty diffuse diffusion dimension dining diploma diplomatic direction
    disadvantages disaster disc discarded discharged disciplined disclosed discovers discriminate discs discusses dishes
    disks dispersed displaced displacement disposal dispose disposed disputed disqualified disrupted distinctions
    distinguish distinguished distinguishing distract distraction distributed distributing distribution distributions
    ditch divers dividing divisional diy do docks documenting documents doi dominance doping dorsal dosage doses dossier
    dot double doubled doubling draft drafted drafts drama dramatically drawing drilled drive dropped drove dt due dug
    dumbest duplicate dvds dwelling dynamics earth easy ebooks ec eco edible edited editor educators effected ejected
    elbows elected electrons elevated eliminate eliminated eliminating elimination elusive emailed emergency eminent
    emotions empathy emphasize empirical employment emulate enacted encouraging endemic ending enemies engines enhances
    enlisted ensured entered enters entitled entrants envelope environmentally episodes equation erect errands escalate
    esp espionage est esteemed eta eur europeans evacuate evenings everyday evidence evolution evolve exactly exam
    examination examined excavation excellency exceptional exceptionally exchange exchanges excite exec executing
    exercising exhibited existence exit exits expectancy expecting expeditions experiment experimented experiments
    expert expiration exploding exploitation exploited exploiting explores explosion exposure express expression
    expressions expressive extraordinarily ey fabrication facility factions factor faculties failing fails failure
    fallout famously fastest fb fc featured feed feel feels fencing festivals fight files filled financially finishes
    fire firearms firefox firepower fireworks firing fits fixing flank flashed flavored flavors flexible floats flow
    fluent focus focuses foes folder foods footage football fore forefront forging formally formative former fostering
    fraction fractions fragment fragmented frameworks friendly front frontiers fronts frying ft fueled fulfillment full
    fuse fusion futuristic fx gadget gain gains gamers gas gathered gears generalized generate generational generic
    geological geometric get getaway gif gigs git gives golf got gotten grader gradual gradually graduated grammar
    greater groundbreaking growing gu haired halted handling handy hangar happening hardest hassle hasty hb hc hd head
    headed header headline headphones hearing heating heavier heightened held help helping helps here hierarchy highly
    highways hiking hind hiroshima historic historical history hitting home homemade honesty honored hooks hopping
    horizons horseback hosted housed html humanities humour hunted hurry hurt hurting hybrid ic identities identity
    ignite ignore ignoring image imaginative imf immediately impending implications imposed impress impressive improve
    improves impulse impulses inaccessible incentive incidence incident incidentally inconsistent incorporate
    incorrectly increase increasing incredibly incurred ind indexed indicating indicators indispensable induce induced
    inflated influence influences info inform infused inhabit inherent initiatives injure inner innovative input
    insights inspirational instincts instructed instructions instrumental instruments insulated integrate integrating
    integration intends inter interception interfere interference interfering interpretations interpreter interrupting
    intersections interval intervals intestinal intimidate intimidating intriguing intuition invading invariably
    invasion investigate investigated invoke io iq ir isnt isolated issuance japan japanese javascript joins joint jp
    judged judgments junction justify keeping keyboard keyboards keynote keywords kickoff killed kind kindergarten ku
    labelled labels laboratories lag land landings laps large latency lateral lazy leading league learners left legal
    legend legitimate leisure lesson letters lib libraries library life likely likes liking limitation limitations
    limited lineage linear listen listened listeners listens literature lived lives load loads lobby locals logic
    logistics loot lore loud louder lt lurking mailed mails maintain maintained maintaining manageable mandated
    manipulating manner many map maps marginalized markets massive match material materially mathematics mating maximize
    maximum mb meals mean meaningless means meanwhile measurable measure measuring mechanic meddling memory mental
    mentally mentioned merge merged merging merit methane mi midst milestone military minecraft minimizing minus
    misinformation missed misuse mix mixed mobility mock model modern modification modifying molecular molecule
    molecules monitors more morphology most motion mountains move movement movies multicultural multiplied multiply
    muscular mushroom mushrooms na naive narration nationalities naval navigate nb near needing needs negotiation net
    networks neural new newcomers newer newest nodes nominal noting notions noun novel np ns nuclear nutshell observe
    obtaining occupations occupying ocean oceanic off offered offers offshore onset onward oops opened opens operates
    operation operative opinions optimal optimize opting optional orbit ordered organise organizational organs oriental
    originated os outfit outfits outline outlook output outspoken over overcoming overs overt overtake ow oxidation
    oxygen pacing pack packs painful pairing panels paper papers paperwork parcels partial particle passages passes
    passionate pasta paused penetrate penned performing performs perimeter peripheral perspective persuasion phenomenon
    pictures pioneering pipeline pipes plan planes plank player pleasures plugged plugin po pods politics pond pool
    populations portion portray posed potent powered powerful pragmatic precautions precedence precedent precise
    predicting prefer preferably pregnancies prematurely preseason preserve preserved pretending prevailing prevalence
    previews principles prior prizes procedure proceedings product productivity professional profiles profiling
    programmer progressive proliferation promised prompts proof propelled properties proponents proportion prose
    protected protecting protection protective proton prototype proud provocative provoking proxy psa pst pts public
    publicity publicly publishes push pushing put puzzles q qualities question quick quickly quo quoted race raced
    racial radio radioactive rails randomized randomly ranks rapidly rarity rating rea reach reactor reactors readable
    reader ready really realty reasonably rebuilding recalling receiver receivers receives recent reception receptive
    receptors recognise recognition recognizes recommendations reduced redundancy referred refining reg registered
    regulations rehearsal relationship relay release releasing reliability reliably relieve relocated relocation
    remained remembered remnants remotely removing renders reopened repost reprinted reproduce request requests
    researcher researching reservoirs reset residual resolutions respectful respectfully respects respiratory response
    responses responsibility rest restart rested restore restored restrictions restrictive restructuring resurgence
    retail retake rethink retreat retro return returns revealed revealing reveals review revise revision rf rifles rig
    rigging roam roasting robotic romantic rooms ropes roughly round roundup routing rs ruining rule run runs rushing
    saddle sanctioned sat satisfaction satisfied satisfy saves say scale scaled scales scarce scattered scene scheduled
    scored screenshot screenshots scuba search searched searching seasonal seat seating seats second sectional sectors
    secured securities see seeks seemed seems selects self selling sells semi semiconductor sense sentence separating
    sequencing seriously served service setback settled several sex shaped shaping sharing shifts shipment ships shooter
    shooting shootout shoots shortcomings shortcut shot shots showdown showers si siberia side sided siege signalling
    similarity simpler sincere sixth size skipped slammed slang slid slides slower slug small smaller smart smarter so
    soccer socially societal socket solid solos solutions solved solves solving some somehow sophisticated sorted sorts
    sourced sources spaces spanish specialty specs spectator speculate spicy spiritually spoil spoiled spontaneous spot
    squads squared stacks stage stamina standing standout startled stat statewide station stationary statistics steaming
    stems steps stimulating stocking stomach stood stops strait streams strength strengthen strengthening strengthens
    stretched struggle struggled stunts subjected submarine subscriber subscribers substantial succeed succeeds
    successive suddenly suffered suffice sufficient sufficiently suggested summaries sunk supplied supply supposedly
    surf surface surfing surrounds surveyed survive survivors suspense sw swimming swimsuit switching swung symposium
    synthesis systematic tab tackling tag takes tale talent talents tales talking taller taped tapes target teamed
    teammate teaser technician technicians technique television telling temperate tendencies tentative term terminals
    terminology terrorism test testing tests textbooks texted tf thanks the theatres thereof thermal thesis thinks third
    this thread threat threats threw tier today together told topical toss tossed tossing total totaling touring
    tournament toxic tr tracing track tracker tracks tract trades trading tradition traditionally trailing trains
    transaction transferred transform transition transmitted travel travelling travels treats treaty trend trending
    trials triggering trips trucks try tutorial tv ty tying ua ukraine umm unclear undergo undergraduate underlying
    underneath understandable unesco unexpectedly unfinished unfit unfolding unidentified units unity universal
    universally unnecessarily unspecified unused unusual unwanted updated updating uploaded upon ups upwards urged url
    us username utc utilities utilization v vaccine vaccines vague value values vanished variability variable variance
    variants variation variations vegetables vehicle ventilation verification vessels video view viewed viruses
    visualization vivo vocabulary waist want wanting wants wardrobe wars wastes watched waterproof waves wearing
    welcoming wellbeing wh when whereabouts wholly window windows winning wires wiring workplace worldwide worthy
    wrapped wrestling writer writes ws wtf xbox xii years yielded youtube
  "-0.5": >-
    abandon abandoned abandoning abdominal abi abolished abrupt abs absolutely abundant aca academies acc accelerated
    accelerator accepts acclaimed accommodation account aching acknowledgement acknowledging acquire acquires actually
    ad adamant addictive adequate adequately adjective adjust adjustment admired admits adolescent adore ads adversely
    advertisements advocated afar affect affects affiliated affirmative afghanistan aggression aggressive agile aiding
    aim airborne aircraft airfield airplanes airports airspace alert alerts alignment alliances along alphabet altering
    altitude ambiguous ambition america americas amidst anal analyse analysed analyst analytic anatomy animal animals
    anime annex announce announced announcement announcing answers antenna antennas anthology anymore anything apache
    apex apologized app appeal appeals appearances appellate appliances applicants appointment apprenticeship approx
    apps apr aquarium ardent argues arm arms arrangements arrives artificial ascending aspirations aspire ass assault
    asserting assertions assets assistant assistants assists atlantic atomic attacker attackers attendance attends
    attracts auditions aug authentic authenticity authorized automated automation automotive averaged averages avg avoid
    avoidance await awakened awards ba babes badminton baggage balance ball ballpark balls bands bargaining base bases
    bash bashing baskets bass batch bathroom battalion batteries battlefield bbc bbq beaches beans beginnings begins
    beings belief believable believe belonged benches besieged bf bicycle bicycles bidding binary binding bins
    biodiversity biographical bisexual biz blended blending blends blm blow boats bolts bom bombed bomber bombings
    bondage bonded booklet booming boosted both bots bounce bouncing boundaries bouquet bout bracket bragging bravo
    break breaking breaks breathes brewing briefs brigades bring bt budgets bug buildings bulky bullet burdens burning
    burnt bursting busiest busting butt button buttons buy buying by bye cabinets cache cafeteria cages calculating
    calculus called calling calls cambodia came camouflage campaigned camped camping cancelling candidacy candidate
    candidates canned canonical canvas capacities capped captive capture captures capturing cardboard cared carry cars
    cartoons cartridge carving case cases casualty catastrophe catch catcher catches catchy cavalry cctv cds ceased
    ceasefire celebration celebrations cell cells cellular certainty chained chances characterization charged chart
    chased cheated check checking chem cherished chicks childhood choice choices choke choked choo chord chosen chrome
    chunks circling circular circumstance citing civilizations clarity classy clearer clearing cleavage clicks client
    clients closed closely cluster coaching cohort col collaborated collecting collection collectively colleges
    collegiate colourful column columnist combination combinations comeback comforting comfy command commands
    commemorate commenting commerce commercial commission commodities commuter comp comparative comparing competent
    competitor competitors compilation compiling complementary comprise comprises compromises concede conceded conceive
    conceived concern concerns concessions concrete concurrent conductors conferred confidence confirm confirmation
    conflict confusing congratulations conquest consecutive considerable consistency consolidate conspiracy constantly
    constituencies constituents constrained consulted consume contacting container contains continuously continuum
    contracted controversy convened conventional conventions conversation conversions converting convinced cool
    cooperate copying core cores corrective correctness correspondence corridor corrosion cosmetic costing couch could
    couldnt counseling counselling counterpart counting countries cr crate credited criterion cross crossed crossing
    crowds crude crushed cues culinary cultivate cups curiosity curve customized cvs cyber cybersecurity cycle cycles
    cylinders cylindrical dangling dat data day deals debates debating debut decency decimal decks deco decor decorate
    dedication deep defeat defeats definite definitely defunct degrade degrading delivering delivery demanded demands
    demonstrations denied denote dense depart departing departmental depend dependence depending depicted depicting
    depths deserve desire destiny destroys detection detector detrimental developers deviation dialog didn differences
    differentiated difficulties digest digging dilemma dinner dinosaurs dire directed directional disadvantage
    disappearance disbelief discipline disconnect discourse discovered discredit discrepancy dismiss dismissing
    disobedience dispute disrupt disruptive dissertation dissolution dissolved distracting distribute divert diverted
    divide documentaries dodging doin dominate dominates doubles downloads downside downstairs downward dp drag drastic
    dreaded dream dreaming dreamt dressed dresses dressing driver drivers dropping drown dub dubbed dubious duck dues
    dumb duties duty dvd ea eagerly ear earliest earning ease ebook eclipse ecommerce economical editors educator ee
    effect effects eight elastic election elections electrical electron elemental elongated embarrassing embracing
    embryos emotion emphasizes emphasizing employed employing empowered enchanted endings endorsed ends endure eng
    engagement engine engineer enhance enlist ent enterprise enthusiast enthusiasts entire entirety entitlement
    entrepreneurial entrusted ep eps equilibrium equity equivalent er era erected erotic err error erupted escalated
    escape escaped essentials establishments esteem estimated ethnic ethnicity evacuated evade even evenly ever
    everything evidently ew exaggeration excel excessive excessively exchanged excused execute executed executions
    exemptions exhaust exhausted expectation expelled expense expensive experimentation experts exploit exporter
    extinction f fab faced facing faction fail fairly faked familiar fantasies fare fashionable fast fat fatalities
    feeds fella felt female females fest festival festivities fetched ffs fi fiasco fiercely figure file films finder
    firearm fired first fish fisheries fishing fishy fixes fixtures flashbacks flashes flashing flattering flavor
    flavour flavours fleeing fleets flights flooding flooring flowed fluid fluids flushed flux focusing foo footprint
    force forces forcing forecasting foreigners forests forfeit forgetting forgot forgotten formulas formulated
    formulation fortnite framed free freight fresh freshman freshmen friendship friendships fries frontal frontier
    fruits frustrating function furnished furnishings galleries gamma garbage garment gateway gauge gave gender genders
    general generation genetically genital genome geology gets ghz girlfriend girls giving glow glued go goal going
    gotcha gp gpa grabbing grabs graders gratification greedy greeted grenade grid ground grounded groundwater group
    groups gta guaranteed guarding guessed guiding gulf gun gymnastics habit habits hampered handed handing handler
    handles happen harbor hardcover hardly hardware harming hats hauled hauling hdmi headphone heaps heartfelt heat
    heats heavily heavyweight height hero hid hides hiding highest highs hindi hindsight hiring histories hockey holes
    homepage honoured hop horizontally horses housing hs ht huge human humor hurts hybrids hydro hydrogen hype hyped ia
    icc ideal identification identifies identify ideologies idiotic ieee iii ik illiterate illustration imaginable
    imaginary imagine imagining imbalance immensely immune immunity implanted implants implementation implements
    implicated implying imposing improvements impulsive inadvertently independence independent indicate indicates
    indication indicative ineffective inferior infested inflammatory inflict influenced influential influx informing
    injection injections inland innings innovation innovations inquisition insensitive insight insightful instantly
    instinct institutes instrument insufficient insurgency intake intentions intercourse interestingly interior
    internship interrupt interruption interstate intervened intervention interviews intricate intrusive invaded invented
    invention inventions inverse inverted investigates investigation investigations investigator investing invisible iot
    ip iraq isa islamabad islands isolate iss issued ist ix jacket jk jointly joints journal journals journey journeys
    judging juicy jumped jurisdiction just ka kaplan karma kazakhstan kd keep kept keys kill killing kills kilometers
    kinetic kitchen kits knitting know korean kr kuala kudos labeling lacking lakes landmarks landscapes lanes lang
    lapse lately latent lc ld leads leaked leases leaving legacy lethal letter letting lf liabilities liability liable
    liaison lifestyle lifestyles lifted lifting lifts liga lights liked linebacker linguistics linux liquid liquids
    lively lobe localities locomotives lodged logging longest longevity looking looming losing lots lte luggage lunch lv
    lying mac magazine magic mail maintenance maj major malls mammal mammals managed mane manifest manipulated manners
    marine market marketed marketplace marking martial mass matchup measurement mechanical medal mediation mediator
    medically meets membership mention merchandise merely message messaging messing met metabolic metaphor metres
    metrics microwave midday midfield migrate migration mind minds minorities minors minute minutes mis misled mistaken
    mistakes mitigate mixes mk mma mobile mobilization mocked models modifications mods momentum mongolia monologue
    monsoon month morale mornings motions mountainous movements multi multinational muster mv mvp mysterious mystery n
    nasa natives negotiated negotiating neighboring neighbouring nes neuroscience neutral neutrality newcomer newspaper
    newspapers nominate nominated nomination nonstop nordic northeast northeastern nostalgia not notebook noticed
    noticing notifications notified notwithstanding novels nt nucleus numbered nurture nv o objected objection
    obligation obligations obnoxious observing occupies offend offense offensive offering offseason ok olympic olympics
    omission oncology only ons openness opinion opioid opponent oppose opposite opted optimistic orange orbital orbiting
    orchestra orchestrated ordering organ organizer origin osaka others our outbreaks outer outlining outsourcing
    ovarian oven overcome overload overrated oversight overwhelmed overwhelming oyster paddle pads pageant paid
    painfully pak panel panicked pants paperback para paradigm parcel partition party past pathetic patience patrols
    patterns pd peculiar pending penetrating percentage percentages perfectly performances performed period periphery
    perseverance personalized persuade ph phenomena philosophical phones photos php picking pickup piece pile piles
    piling ping pinned pinpoint pins pipe piping pitched pivot planners planting plateau platoon playbook playground
    playoff plea pleaded plots plotted plus pointed pointers points pokemon poking politely polling poly poop por pore
    portal portrays pose poses possibility postcards poster posters posture potato potatoes poured precision
    predecessors predict prediction predicts preferences prefers premises presents preservation preserves press pressed
    pressing pretend prevail prevented prevents priced principle printed printing prize probability probable probes
    processed proclaimed procurement profession professionals profile profitability programme prolific promo prompt
    prone proofs proper proposals props protections protects proudly provide provision psychologists pun punitive
    pursuits pushes quad quadrant quality quickest quote racing raider rail railroads railway rallies rally rapid
    ratings ratio raw rd reaches reacts reads realities realizes realm reason reasonable reasons reborn rebound rebuilt
    recall received recharge recipe reclaim recollection record recording recordings recover recovered recovering
    recycling redeemed redesign reduce reducing reduction references referencing refers refine reflective refuge
    regained register registering regression regular regulated reinforce rejected relatable relations relaxation relaxed
    relaxing releases relieved reluctance relying remarkable remembers remote removal removes render rendered rendering
    repeats replaces replacing replication reply reportedly reprint reptiles reputable requesting require resale
    rescuing researchers resembling reservation reserves residential resides resilient resistance resolution resort
    respected respecting respond responded respondents restaurants restoring restriction retain retained retains
    retrieved revert revisit rewrite rhetoric rhythmic ribbon ridden rifle rigged right ripping rl road roads roadside
    roadway robotics robots roll rolling romance rope router rowing rr rushes russia rx sadly sale salty sample
    sandwiches satellites sauce saving says scented scientists scissors scrapped screen screenings screenplay screwed
    script scrolling seafood sealed seam seams searches seated secure security seeded seeking sees segment select
    selections selves semifinals sensation sensational sensitive sentences separation serve server servers settling
    sexism sexist sexual sexuality shared sheltered shift shifting ship shoot shortened shortest shortly shorts shovel
    shower sideline sides sight sights similar simplicity simulation singled sinking sipping sitting sizable sizes sk
    skeletal skipping slices slide slightly slow snapped soak soc social socioeconomic sol solids solo solve sometime
    songs soon sort sorting sought sounds southwest soviet sow spa spacious spam span speaker specials specialties
    spectators spelling spells spend spiritual splash split splits splitting spoiler spoils spoken spooky spots spotted
    spreads spreadsheet sprung squash squats stadiums staffing stakes stale stance staple starring starts startup
    startups static stationery statistic stature stayed staying steam steering step steroids stick sticking stimulate
    stimulus stopping storing stove straps stream strengths striker strive strongest strongly studios studs stumbled
    stupidity sturdy styling subset substituted substitution successes sucked suffering suggest suggesting suggestion
    suites summer super supplement supplements supplying supportive suppressed surely surprise surprising surreal survey
    surveying survives susceptible sustainable swallowed swam switched symbolic symbolism symmetry sync syntax tackle
    tae tagging take takeoff talk talked talks tank tanker tape taxable tb tc teams tee tells tempting tendency terminal
    termination terrifying testosterone tex text texting texts thailand thankyou their them then therapeutic there
    thought thrive throw thunderstorms ticket tied till timeless timer tips tiring title titled toad tolerated tomorrow
    tons totally tough tours tow towed toxicity toys trade traditional traditions trailers trainers tram transferring
    transforms transit transitional transitions transparency transparent trapped trapping traps trek tribes tricked
    trigger triggers trivial troop troops trouble troubles troublesome trough truths trying tsa tt tu tube tucked tucson
    turnaround turnout tvs tweeting uk ukrainian unacceptable unaffected unauthorized uncertain unconventional uncovered
    underestimated undergoing underrated understatement underwear undoubtedly unequal unexplained unfair unforgettable
    unit unite uniting unix unleashed unmanned unreasonable unsolved unsuccessfully untouched unveiled updates upgrade
    upheld upside upstream upward ur uranium usb user ussr ut vaccinated valuable valve valves vast vastly vector
    vectors vegetation veggies velocity vent vents verified version versions vertical vertically very vest vested
    vicinity victories vietnam viewer vigorous vigorously violating violation violent viral virus visited visiting vital
    vitro vivid vocal volatile volcanic volcanoes voluntarily volunteering vulnerability vulnerable vw wa waited walked
    warmed warmer warming warnings warranted watch water wave we weaken weakened weaker weaving wedge weight weighted
    west wet whack wheeled whenever wherein whichever whole wholesome whoops why width wild wildfire wildlife willing
    win wiped wire wisdom wise wit withdrew withheld witty wo women won words wore workforce world worn worth wr
    wrapping wrecking wrestle writ wrongly x xl xx y yards yielding you yourself zones zoning
  "0.5": >-
    aberdeen abortion accountant accusations aces acquaintance acquitted acres activist addict addicts administration
    administrator admiral adopting adoption advent advisors advocates affection affectionate affirmed afflicted afforded
    aging agony agrees aid ain aint airbus al ala albion alcoholism algae algorithm alias alien allison allowance alone
    alright alterations alvarez amazon ambassador ambulance amc amen amends amish amnesia amnesty ana ancestor ang anger
    angry angular ankara annals annually antarctic antarctica antiquity antitrust anxiety anxious anyhow apartment
    appetite applaud approving arabs arch archaeologists arenas aristotle arkansas arrested arresting arrogance arson
    artists artworks asphalt assassinated assure astronomers astronomical atkins atop atrocities attendant attendants au
    audacity auditor aurora austerity austin austria author authoritarian authorize autistic ava avengers avenue
    awakening aye badge badger badges bahamas bailed bale bandit banged bangladesh banking bankruptcy banning barb
    barcelona bard bare barge bats battered beacon bear bears beats beaver beers beetle behalf belgrade benchmarks
    bengal berkshire bernstein betrayed betting bidders bihar bikini billion bing birds bitches biting bitter bizarre
    blackburn blackpool bland blaze blazer blazers blessed blessings blinking block blockbuster blossoms blouse blur
    blush blvd boar boil boise bolivia bombay bond bone boo boone bop borne borough borrowing bottled bottoms bow bowed
    boxer boyd brace bracelets brazil brazilian breast breweries brewery briggs brighter brightness brits broccoli broom
    brown browning browns bruised brushing brussels brute bucket bud buddhist buddy buenos bull bullies bungalow bunny
    burglary burnley burrows buyer buyers buzz buzzer cab cactus cadet caldwell calorie calves cams canary canopy canton
    cape capita carbohydrates caribbean carla carlo carnegie carpet cartel cas casino cass catalonia caucus cavs cbc
    ceiling celsius cent central centre cereal chains chalk champions champs chan changer charters cheeks cheer cheese
    chefs chemist chemotherapy cheng cherries cheshire chestnut cheyenne chicken childbirth chile chill chilling chills
    chilly chlorine chocolates cholera chrysler chubby chun cia cigarette cincinnati citrus civil ck classics cleaning
    cleansing cliffs clinics clocks clogged clown clowns coaches coat cobra cocaine cock cocks coin coins collapses
    collateral collective collectors cologne colonial colorado colossal come comforts commander commanders commando
    commentators commune communist communists compassionate compliments composers conceal concussion condemning
    condition conditional condolences condom condoms confederation confuse congenital conglomerate congregations
    conjecture conservatives consolation constitution consular consultancy contestant contra contractor contradictory
    contrary converse converts coordinator cop corn corporal corpse corpses cosmetics cost cosy cottage counsel
    counsellor countdown couture cove cow coward cowards coworkers cows cpi cpr cramps crave crawling creator creators
    creep creepy cries criminal crippled crisp critic criticisms crosses crowdfunding crumble crusade cry crystals
    cupcake cure cured cures curtain cushion custody customers cute cutest dairy dances dans darcy dared dartmouth
    daughter dawg dayton dealers dearest dearly debit dec decade decker decreases deeds deer defendant dei delegate
    delegation delhi delighted delightful dell delta denial denies denmark departed department deportation depreciation
    depressed depression depressive deprivation deprived dept deserted desperation detention dewey dharma dia diagnosed
    diaspora dicks dig digit diminished din dipping dir directors disability disappointed disco discount discrete
    disease diseases disguise disgust disgusting dislike disliked disneyland disrespect distortion disturbance
    disturbances divergent dividends divine djs doctoral doctrine doj dollars dolphins donaldson donkey doo doodle dorm
    doubted doubts dover dozen dre dried drum dryer dublin ducks duh dui dull dutch dwarf dysfunctional earnings eater
    ebola edge edged edinburgh eerie eli elle embassy employee employees emptiness encrypted enforce enquiry enraged
    ensures envoy enzymes equitable erosion estimate estonia etsy eve everest evergreen evoke examiner excellence
    executive extraction eyesight fag faggot faithful fallen falls falsely fam families family farce farmland farms
    fatty favourites fax fe fears feast fedex fee fees feet fellowship feminine fertilizer fetal fiesta fig figs
    filipino filler filmmakers finale finalists firm fishermen fist fists flag flats flaws flesh flies flop flops flu
    flute fly flyer folk followers fooling footed footprints forbid ford forearm forehead forever forge forged forgive
    forgiven forgiving fortress fortunate forty founded fr fragrance franchises fraud freedom freely freezing french
    frenzy fresno friday fridays fright fulham fund funeral galactic galaxies gale gap garlic gay geese genera generals
    generations generous generously geneva gentle georgian germans ghosts gibbs gillian gimme glamorous glasgow glass
    globe glove gm goalkeeper goblin goddamn golden goodbye goodwill gop gore gorge gorgeous gosh gourmet governance
    governing governments govt graft gram graph grasses great greatness greed greek greeks green greenland greens
    greenwich greenwood grief grievances grill grilled grin grinder grip grooming gross grows guarantees guests guild
    guitarist gupta guy ha hague hallmark hammer hamster han hand handful handsome handwritten hanna hanover happiest
    harassed harassment hardened hartley harvard hash hate hating haunt haunted he headache headaches headquartered
    headquarters healed hears heartbeat heartbreak hearts heidi helium hell hella hemp henderson herbal herbs heritage
    herpes herring hicks highlighting highlights hill hinge hinges hinted hips hmm hollow holloway holmes holy hood hope
    hopes horizon horn horns horrible horrified hostage hostess hosts hotel house household houston hovering htc huang
    huawei hue humiliated humiliation humility hundred hungary hurricane hygiene hysteria illinois illness illumination
    illustrious immigrant immortality impaired impairment imperfections imprisoned income incomes incorporated
    incorporation indifference infinite infinitely infinity infirmary informant infringement inhabitants inhibit
    inhibitor inhibitors initials injunction injustice inquire insane insanity inscriptions insects inspection insta
    instagram insulted interviewer intolerance invoice iowa iran ireland iron irvine isle istanbul italia itch itv
    jackpot jai jailed jakarta jam jams janeiro jang jc je jeans jeb jenkins jock joked joking jolly joy ju judges juice
    jumper jungle junior junkie justices kai kale kanye kat katrina katz keen kelvin kent kenya kerala kerry khalid khan
    kick kicking kicks kidding kinder kingdoms kirk kitten kiwi knight knights knows kobe kristin kuwait laborers lack
    lamp lantern lao larvae latin latte lauderdale laughed laughs lawful le leader leak lean leans leap leggings legion
    legislature lego lets lewis libel liberals lid lieutenant lim limb limestone limo lines ling lion lipid liquor lite
    lithuania little liver liverpool llc lm loaf loaned loch lol london loo loosen lotus lovely low lowers lowly lows ls
    luna mack madras magician magnet makin male malibu malice mandate manic manifestation manifesto manila mantle
    manufacturers marble marches marijuana mariners marries marshall marxism mask massacre mast mate maverick maxwell
    may maybe mc mccain mccarthy mcconnell mcgregor med medic medication medications medicinal melting membranes memoirs
    mercenaries merry messenger messi meter metre metro metropolis mexicans mh mia miami microscope midnight midtown
    migrant mile milf militant miller milling mina mindfulness miner mineral minerals miners miniature minnesota mir
    mirage mirror miserable mitt mixtape modi moisture mojo mom moms mon monetary monopoly monstrous mont monterey moor
    morality morocco morphine morrow mosques mosul motel motif mourning mph ms msm mtv mud muir munich municipal
    municipality musician mutant mutants mutation mute mx myanmar myriad myself nagging nairobi nam named names naming
    nano nas nashville nation nationalist nausea nay nazi nazis ndp ne needless negatives nemesis nepal neptune nerd
    ness nest nfc ni nicaragua nicely nickname night nightmares nights nil nine nipples nissan noble noises noisy none
    north norway norwegian nose noses notoriously nottingham nrl nsw nudity null numerical nxt oasis oats oblivion
    obscure observatory occult occupants odor oem offenders officer officers officials ofthe olson olympian om oman
    onion onions oooh opaque opera optimism org orion orlando ortiz oslo outsider owe owning paintings palestine palette
    pancake pancakes pandemic panther papua parallels paramount paranoid parasite parity parks parry pasadena patents
    pathology patient patrol pavilion paws pays pbs pear pearl peas pediatric pee peeled penalty people pepper peppers
    perch perish perished perpetrator persia persian person pervert pests petition petroleum pew phantom pharmaceutical
    pharmaceuticals pharmacist pharmacy phi philanthropy philosophers phoenix phrase pickle pickles picturesque pies
    piggy pigs pioneered pitcher plagued plain pleading pleasant pleased pledged plentiful plight plum plumber podium
    poems poisoned poisoning poles polished poorly pops pork portland positives possess potomac potter pounds powell
    powerhouse practitioners pradesh pray premier premiership prescribed presidency prestigious priceless prices primal
    princess principal prisoners pristine privately privy probation procession proclamation profoundly prohibit
    prohibiting promise promoters pronounced pronunciation prophecy prostitution protest protesters provider psychopath
    pulp punish punishments punk purchaser purple putin quarantine questioning quirky quotations radically raft rahul
    raided rainbow rains raise rake ramen ramos randall rate rates rats rebels recital reds redskins ref referendum
    referral reflection reflections reformed reforms refugee refund refunds refusing regents regretted rehab reid reilly
    reject rejecting relics remark remedy reminds remix remorse reno rented republican resemblance residents resign
    resignation resin retirement retiring revenues revolves reynolds rhymes ribs riddle rim ring rinse riot riots rise
    risen ritual rituals riverside robe roller rollers roofs roommate rotate rotting rough rover rovers rowan rubber
    ruby ruin rulings rumble rumored runaway rupees rush russ rustic rusty rutgers rutherford rv sabotage sacramento
    saga sailor sailors sake salisbury sally salute samurai sanchez sanitary saturday saturdays saudi savages saxon
    scalp scandal scandalous scanning scares scarf scots scottish scrambled scrape screamed screwing sculptures seal
    seals seattle selfie selfies selfless semitism sen senate sensor ser serbia sergeant serie settlement settles
    seventy sewing shall shares sharma shave shaved shear sheep shepard shepherd sherman shits shoe shore shout shove
    showtime shrimp shut shutdown shuts shutting shy sibling sick sickness sidewalk sigh silently silicone sincerely
    sings sip sis sister sixteenth skeleton skeletons skeptical skepticism skid skies skin skins skype slamming slander
    slap slay slayer sleek sleeps sleepy slim slip slogan sloppy slump smashing smh smiley smith smoking smooth smoother
    sms snake snakes sneak soap societies soda sofia soften softly solidarity solvent somalia song souls southern
    sovereignty soy spartan specializes sperm spikes spill spilled spinning splendid sponsor spouses springer spun spy
    sri stabbed stabilize stadium stainless staircase stake stamped stanford starbucks stars starvation starve steak
    stealing steals stellar stew stills stitches storm stout straight streak streaks stressed strike strikers stripped
    stripping stroke strokes stumbling suarez subsidies subtly suburb sudan sue sued suicides summoned sunderland
    sunlight superheroes supervisory supper suppliers supreme surrey survivor suspension suspicion sutton suzuki sweeps
    swiftly swine swipe swollen sworn symptom syrian taco tad tailor taliban tally tame tang tangled tanzania taper
    tapping tat taxis tel telephone temperament tempered tender tending tents tesco texans textile thanksgiving thc
    therapies therapist thighs thin thine thoughts threshold throat throats throttle tibet tidy tightened tilt timber
    ting tip tire tits toddlers toes token tokens tomas tones tore tornado torrent touched towel towers toyota trader
    traitor trance transcription transplant traveller tread treason treatment treatments tree tribe trimmed triumph
    trojan trooper troubled trusts tulsa tumor tumors tuna tuning turk turkey twist twisting tyranny tyres uber ulster
    ultraviolet umpire uncanny unconditional undocumented unemployed unhealthy unjust unlawful uno unpaid unpleasant
    untold uprising upscale usd utah va vacated vaguely vale valuation vancouver vanish vanity vans vascular vegan
    vending vendors venetian venice ventura veteran veterans vi vibe vibes victorious vikings villagers villages vin
    vine vines violin visa voice voiced vol volunteers vowed vt vulgar wacky wagon wah wake wallet wand wander warden
    wards warns warp warriors warsaw washing washington watches watering wavelength wealth weary webster weep weirdest
    weirdo welfare well whale wheat wheeler whine wholesale whose wife wiggins wikileaks wildly wind winds windshield
    winged wish wishes withholding wits wolf wonderfully woo worker wounds wrestler wrist wrists wrongful wwe xiv yacht
    yay yea yeah yeast yee yeh yells yep yo yorker yorkshire youngest yu yummy yup zhang zipper zoom
  "0.75": >-
    abbey abby abdullah abe abu accuse accuses acne acrylic activists actor administrators adopt advisor affidavit
    african agitated ahhh aids akron albuquerque alex allegation allegations alleges allegiance altar alto alumni ames
    amir amsterdam ancestors ancestry anders anderson angela announcer annoyed annuity anonymously antibiotics antibody
    apartheid ape applause apprentice arab arbor armenia arrest arrogant arsenal arthritis asbestos assange assassin
    assassins asthma astronaut atheism atlanta attic auburn auckland auschwitz aussie authority autism avant avatar ave
    avery axel badass baden ballad ballet bamboo ban banana bananas banging banjo bankrupt bans barbarians barca barking
    barred barrow barton bay baylor beards bearing bearings beauties beautifully becker bedside bee bees beetles begs
    beirut belfast belgian belgium bell ben benevolent berry bet bethesda bets biden birch birmingham bitch bite bites
    blackmail blankets blasphemy bleach bleak bleed blinded bloody bmw boeing bonnet boomer boots borrow bosses bottles
    boulevard bounded bournemouth bowen bowler boy boycott boyle bradley branded brass braun breastfeeding breeze
    brennan brick bridal brightly brittle bronx bros brunette brushed bryant bubba budapest bullock bum bumper
    burlington burns busch bush butter buzzing byrne cadets cage cairo calcium calcutta cam cambridge cameo canadians
    candles cannes capitalism captain caravan carlson cash casinos ceilings celebrities celebrity celestial celtic
    celtics cemetery ceramic ceremony cervical champagne chanting chapman chariot charms chatham cheeky chen cherish
    chester chimney chip chocolate chorus chow chuck chuckle chung church churches citizens civic clans clap clark
    classmate classmates clerk cleveland clones cloudy cn coarse coaster coats colin collar collier colonies columbus
    commissioner commissioners commonwealth company compass compassion complement composer compton comrades condemned
    condo congo congressman connecticut conor conscience consent conservatism contemporaries contour contradict
    contradiction cornish corona coronary corp corporations corvette cosmos costco cotton cougar coughing councils covid
    cowboy coworker coyote coyotes cracked cracking crane cranes crank crater craving cravings cream creditors crib
    criminals crispy cruise crumbs crush cruz crying crypto cryptocurrency cuba cumberland cunning cunningham cunt
    curfew cutler daisy dallas dammit damp dancers dani danielle danish dar darn dart darwin dc debt debts deceased
    decline decreasing deed defamation defects del delaware denominations dentists denver deputies deputy derbyshire
    despair deterioration diaz dictatorship diego dignity digs dino diocese dip dipped dips directive director dirt
    disappoint disapproval discretion dishwasher disrespectful distress disturb ditto diva dividend divisive divorce dna
    doctorate dominion donated doncaster dortmund doubting douglas dozens drip dripping duffy durham dusk dust dwayne
    dyed dysfunction eagle earthquake earthquakes economist economists edmund eh eighteenth eisenhower elf ellison
    emblem emerald englishman ensign entertainer entrepreneurs enzyme epilepsy erase erie ernest espresso esque essence
    eternity ethanol ethel eureka evans everett evil eyes eyewitness faint fairy famine fascism fatigue favored fearful
    feather federal fender feng ferdinand fernandez feudal fide fierce fiji filmmaker fin fined finer fines fingerprint
    fingers fingertips finite fir firms fitzgerald flags flap flee flickr flock flora florence flour fluorescent flynn
    fog foley folks follower folly foot footsteps foreclosure fortunes foul founding foundry fowler fracture france
    frankly fraternity freak freaky freedoms freeze freezes fret freud friction friend frightened fritz fro frozen fuck
    fucks fuller fumble fungal funky fury galaxy gall gamble gang gangs garcia garland garrison gates gays gaza gee geez
    generosity genius genus georgia ghetto ghost giggle giraffe glacier glaciers glamour glance glands glazed glimpse
    goalie goddard goggles good gothic government gracious grams gran grande grandson grants grapes gras greasy
    greenville grey grieve grieving grips grit grizzly grossly grudge gruesome guard guards guatemala gucci guess guest
    guinea guinness gujarat gunners gutter hahaha hai hamburg hammered handbag handshake hanged hannibal hansen haram
    harrington harris harrison harshly haste hates hath hatred haunting hay haze healthcare heavenly heels heinrich
    helena helicopters heller hemingway herald herb hernandez heroine hers heterosexual hideous hillary himself hinduism
    hipster hive hmmm hodge holder holders holland homage homelessness homer homosexual honda honduras hooded hopeless
    hoping hopper horrendous horrific hose hospitalized houghton households housewives hugged hugs hum humidity hungry
    hunter hush hustle hypocritical hysterical hyun ike immortal impeachment imperfect imprisonment inc incapable
    incense incumbent indianapolis indigo inflation ink inmate innocent insect inspector insulin insure insured investor
    investors iranian irish irs isabella isis islamic israel italian italians itchy jackass jar javier jax jazz jealousy
    jedi jelly jennings jersey jerseys jessica jewellery jewelry jj jockey johannesburg joyful joys jug jun jupiter
    jurors kang kangaroo kara kathleen kathy kaufman keeper keepers kenneth kfc kg kicker kidnapped kidney kidneys
    killer kim kindly kisses kitty klein knocking kolkata kristen kung labour labrador lad lafayette lagos lakers lam
    lance landowners larson las latina latvia lau lauren laurent lawson lawsuit leaders leaf leaflets leafy leaves
    lebanon leeds legalization legalized legislators lemonade lenny leukemia lg liam liars liberalism libertarian
    licking lighthouse lightly lime lincolnshire lions litter loans lockheed locking lodge lookin lopez louisville lousy
    lovers loving ludicrous luxembourg luxurious luxury lymphoma lyrical macmillan mad madagascar magistrates magnesium
    magnificent maharashtra majestic makeup malawi manager managers mankind mann mansfield manslaughter manufactures
    march marching marker markers marriages marsh marta martian mascot masculine mashed master mastermind masterpiece
    mata mattress mayo mazda measles mein memorandum memorial memphis mend mermaid meth mgm middlesex midland mil milan
    milford milk millennials million ming minions ministerial minneapolis miscarriage mischief misery missionaries
    mississippi mist mitochondrial ml mmm moan moist mold mole monumental moose morse mosque mosquitoes motto muffin mug
    murphy murray musk muslim nadal nail nails naomi nassau nationwide nbc nebraska neck needles needy negativity
    negligence neighbor neighbors neon nephew nero nerve nerves newark newfoundland ngo ngos nicotine niece nigeria
    nigerian nih nikon nineteenth nip nirvana nods noodle nor norm norms norris nursery nursing nut nypd oak oakland
    obamacare obituary obsession offender ohh oily omaha ontario ooo opium orchard orchid osama oscar oswald ottoman
    ounce ounces outrageous overdose oversees owens owes owl packers pains pajamas pale pamela pancreatic pandora pap
    parkway parliamentary pascal passenger pastoral patel patriot patronage patterson patton pax payments payne payroll
    peabody peaches peel peg pencil pendant penthouse peoples pepe perez performer perjury pest pesticides petals
    petersburg peterson petite philosopher photoshop picasso pier pig pilgrim pimp pineapple pinky pioneer piracy pisses
    pissing pitt pixel plaid plaintiffs plush poem poetry poison poisonous pol pole polish porno porter pound pow ppl
    practitioner praying precious prelude prem premiere prescriptions presenter president presidents prick prime
    princesses prisoner professors pronounce prophets proposes prosecutor prosper prosperity prosperous prostitute
    proverbs psi psychic puppies puppy purdue purse pussy pyramids qatar quake quarry quartz queensland quietly rag raj
    raleigh rampage ranch rao rap rape raped rave rebellious reddish reed reeves referee referees refusal refuses
    regulators reindeer renault repayment repent resurrection retailer retire reuters revelation revolution revolver rey
    rhodes rhyme rich rider righteousness ripe rises rivals robbed robbing roc rocking rocky rogue ron roof rooftop
    rooney rosen rosy rotten rowe royale rpm rubbing rudy rugby ruins ruler rupture russell rwanda ryan sac sacred
    sakura sal salesman salvation samoa samsung sandals sands sang sanskrit santos sawyer scarcely schizophrenia
    scholars scotia scouts scriptures scrub sculpture scum scumbag seahawks sears seekers seize seller sellers semitic
    sentencing serbian sergio sesame settlers seventeen seventeenth shabby shades shaft shaming sharif shaving shea
    sheer shine shrinking shrug shrugged siblings sic signature signatures silence silent silhouette simpsons sims sinai
    sire sixty skulls skye skyline slab slain slapping slate slave slavery slippery slipping slogans slut sly smack
    snowden sober sock socks somali somerset son soul soundtrack spears spectral spectroscopy spin spins spirits
    splinter spoke sponge spotting springfield spur squeezing squirrels stalin stalker stamps stanton star stares stash
    steal stevens stigma stockton stole stratford stride stripe sturgeon successor successors sudanese suicide sun
    sundays sunglasses superhero superiors superstar superstars supplier supporter surfer surgeries suspect suspects
    suspend suspicions swansea swarm sweater sweaty sweetie swore syllable sympathetic sympathy syracuse tacos tallest
    tan tanning tanya tao tap tate tax teaspoon teenager tempest tenant tens tenth terrified testified thames theft
    theyre thinker thinkin thinner thou thousand threaten thug thumbs tick ticks tide tighten tights tile titanium tj
    tombs ton torch torment toronto torres township trademark trademarks trafford traitors treacherous treadmill
    treasury tremendous tribune trilogy trio tripoli trivia trolley trout trump tuberculosis tucker tuition tumour
    turbine turbines turks twists twitch tyson ucla ugly ukip umbrella unbelievably unconstitutional underworld
    unilateral unionist united unreal unto usc utopia vacuum valencia valentine van vegas vegetarian vendor vera verizon
    vicious vicky victims vienna viking village vineyards vintage virginia virginity visitor vodka vomit vomiting
    vouchers wages wal wales walk wallace wanderers wash washes waterloo watermelon watford webcam weddings welsh
    wembley westminster weston wharf whisky whistles whites who whoa whom wigan wiltshire windy wine wines witches
    wolverine wolves wondering wong xiii yah yankee yates yell yellow yemen yikes yoo york yosemite yuan yum yuri zara
    zinc zodiac zoe zombies zurich
  "1.0": >-
    abnormalities abuse abused abusive accused ace actress adrian advises affluent africans ahmad aj albany alberta
    alcoholic alec alejandro algeria alison allen alma alonso amanda amelia anarchist andersen andrea andreas andy angie
    angrily anguish anita ann anonymous ant antibodies antique antiques apes apollo archer arches argentina ariel
    armenian ash ashamed ashes ashley ashton assad astros asylum atheist atheists austen australians authorities avon
    babylon bail baldwin baltimore bang bank banker banks baptized bark barker barkley barnett basil bayern beak beard
    bearded beatrice beau bedford beech beige believers bells beloved benghazi bennett betray bey bidder bird bitterness
    bleeding bless blindness blood bloomberg bong boris boss bottle boulder bradford brady brands bray brethren brewers
    bribes brides brighton brink brisbane brit brody broncos brook brooklyn brooks brother brotherhood browne bruno
    brunswick bulldog bulldogs bulls bully bumps burglar burr butcher butterfly cadillac calf canberra candle candy
    canterbury capital capitals capitol captains cara cardiff carmen carolina carson cary casa cassie cast cathedral
    catholicism cavaliers cedar cena chad chandler chanel chargers charleston chateau chevrolet chevron chiefs chili
    chilli chin choi chopper christ churchill cigarettes cigars cinderella citizen claire clapping clarke claudia claws
    clayton clemson clerks climbers clinic clinicians clinton cloak clyde cocky cocoa coconut coffin cohen coke cola
    colbert colleen collins colonists comb comcast comedians commentary commentator commodore communion compel conan
    concord condemn confederate confess connie constance constantinople constellation conway cooper copenhagen cops
    coral corinthians cornwall corporation corruption cory council councillor councillors cowboys crappy creed creeping
    cringe crocodile crore crowley crown crowned cruelty crystal cub cucumber cunts cutie dads damascus dane daredevil
    darker daughters davidson debbie debra deem defendants defiance dementia demonstrators denise dent deny denying
    deposed derrick descendant detective detectives detroit devoid dillon disorders divinity dizzy dj dogma dolls dome
    donate donating dong donovan donut donuts douche dow dread dresser drummer dubai dyes earl easton eastwood edwards
    egypt eldest ellie elves emancipation emery emirates emma empress enamel encryption engraved engraving enslaved
    epstein erica erin estate estates ethiopia eugene everybody eviction evils exeter eye fabulous facial fairfield
    faith famed fandom farmhouse farrell fascist fascists faulkner faux favors feathers fed feds fellow fern feud filth
    finger fitz fodder fond footwear fortune foster foundation fractures franchise frantic freakin freaks freezer
    frenchman fridge fringe fucker fuckin fudge fulton furious gala gallagher galloway gao gardener garner gaze gdp
    gemini genealogy genesis gerrard giant giggles gill gland glenn gloss glossy gluten goa goddess goodness gown
    graffiti grammy granddaughter grape graphite grave graveyard gravy gray grease greats greene gregg griffin grimm
    grotesque growers grumpy gum gunman guru hah hal halifax hall hallelujah halls hamas handicapped hangover hara
    harden harp hassan haters hathaway hawk heartless heath heather heck hee heed heel heh helicopter helpless hen
    hepatitis hereditary heresy herrera hewitt hey higgins hilary hillside hilton him hindu hindus hitler hiv hodges
    homestead homicide homo homosexuals hopkins horrors hospitals hostages howe howell hug humble hump hungarian hunger
    hurley hurricanes husband husbands hussein hutchinson hyde hypertension hypocrisy hypocrite hyundai ian iceberg iggy
    imperial imprint ingram innocence insomnia insurer insurers inverness ipswich irving islam islamist islanders ivory
    jack jacks jacksonville jae jane jarvis jaws jd jealous jeez jen jennifer jensen jeopardy jewel jewels joe johnston
    joker jong joyous judge jules jung jury juventus kapoor kardashian karl kathryn keller kemp kendall kendrick kenyan
    kerr kimberly kingdom kirby kite knicks knocks kremlin kun lace lady lai lamar lana lancaster lankan lara lawrence
    lea lee legions leicester lemon lemons lena lending lends leo levy lick lil lily limbo limitless linen lip lips liu
    loan lockdown locks loki lordship louisiana lowry lsu ltd luca lucia luis lump lunatic lux lynch lyon lyrics macau
    madam madness maguire mai maid maize malaria mali malik malta managerial mania manitoba manning manny manor mans
    manufacturer mao maple maroon marrow marty marvel marxist maya mcdonalds mcguire mckenzie mecca medicaid medicare
    medina megan meh melancholy melbourne mellow mer merchants meridian mich midwife miley millennial millennium mills
    milo mine mines miracle miracles misfortune missionary mister misty mj mla mockery modest moe monastery monkey
    monkeys monty monument moore morales morgan mortgages mosaic mosquito motherfucker mothers motorists mps mr muddy
    mueller mural murder murders muslims mutations mutiny mystic nan napoli natal nationals naughty necklace necks ned
    needle neglect neighbour neighbours nephews nervous nervously nests netanyahu newborn newton niagara nicknamed niger
    nigger nike ninety nod nope nova nun nurses nuts oaks obama obey obscene odds oldest olds olives operator operators
    optic originals orioles ornament ottawa otter otto ours outsiders oz pa painters pal palate palestinians panorama
    panthers paradise paralyzed parenthood paris parisian parliament parody pas passions pastry payday payment pea peach
    pearce peek pelvic penelope pennies pennsylvania pension pep perfection perfume perry philadelphia photographer
    pigment pilgrimage pilgrims pillars pinch pinnacle piper pirate piss pissed piston pittsburgh pity plague plainly
    plymouth pm pneumonia poets police polishing politician politicians praise prayed prayer prescott prescription
    presiding preston principals prof professor prohibition prostate prussia psychiatry puff purity pyramid quartet
    queer qui quid rags rand rangers rapists rash rat ravens ray reaper rebate rebel rebellion recession refrigerator
    registrar reich reigning rejects reliance renal repay residue restless retires revelations revolutions rhine riches
    ridge ridley ripple rites rivera roaring robbery robbins robinson rocker roma romanian rome ronaldo roses rossi roth
    rouge rubin ruled rum ruthless saddam salaries salary salem saliva salon salvador sanctuary sanders sane santiago
    sarcasm sayin schmidt scientology scooter scorpion scot scott secretary sect secular seizing semen senator senators
    seniors sentinel serenity sergei serpent shade shading shah shakes shalt shame shampoo shannon sharia sharp shawn
    sheffield shelby sheppard sheridan sheriff shes shi shin shines shire shitty shoppers shouts shrink shutter
    sickening siemens silver sin sinclair singh sinus sir sirens sisters sitcom skater skinned skinner skipper sky
    slapped slaughtered slew slightest slime slit smoker snatch snatched sniff snowy snp solemn sons sophie sox sparkle
    sparkling spiders spinach spirit spit spokesperson squeeze stab staffordshire stained stamp starch starved starving
    staten statues steele steph stephenson steven stockings stoke strangers stylist sugars sullivan summons sunday sung
    sunni sunny sunset superman supervisor supervisors supporters surgeons sussex sway sweat sweetest sweetheart
    sweetness sweets swelling symptoms syndrome tai taj takeover talkin tampa taps tasmania tau taxation taxes taxi
    taxpayers tear tears teddy temples temptation tenants tenders tendon terminator testimony thirsty thirteenth
    thompson thomson thorne thorpe thumb thyroid tibetan ticking tiger tigers tightening timmy tin tipped titanic titans
    tobago toddler tomb tongues tonic topless tower trey tristan trolls troy trustees tune tunisia twilight twin twisted
    uae uganda ultrasound unborn upton uptown urinary vain valerie vandalism vega vein venom verge veto vhs vibrating
    vibrations vice victorian vigilant viktor vineyard virtue visionary vocalist vogue voucher wage wager waitress
    wakefield walmart walsh wanda warwick washed watchers wealthy weaver webb wedding weiss werner wheelchair whim
    whisper whispered whistle whitehall whitney wilde wilder wilkinson winery wings winnie wishing withhold witness
    witnesses wonder wonderful worcester worshipped xavier yale yang yankees zach zeal zebra zelda zimbabwe zombie
  "1.25": >-
    abolition abuses adidas adultery aires alba alexander alexandra alexis alfredo alice allergic allergies allergy
    almonds anaheim anarchy angelina ankle anna anne annie antagonist anthony anton ants argentine ari aria arlington
    arthur aspen aston attorneys audrey aunt austrian autograph autopsy bailey baird baker bald bangs bankers baptism
    barack barbados barbie barnes barrett basel bates baton beckett becky bender beneficiaries benton berg bernard
    beyonce bianca biblical bills birthplace black blackhawks blackout blackwell blaine blake blanket blind blink bloc
    blues bon booker booth borrowers boston bracelet brad brand brandon brat brent bret brett brewer bride bristol brock
    bruce bruises bryce buchanan buck buffalo burgundy burnett butterflies byzantine cairns calmly camden caramel carl
    carlos carolyn carpenter casey cassidy castro cecil cents ceos chant chants chapel chaplain charitable charities
    cheddar cheek cheerful chef chelsea cheney cherry chevy chicago chief chloe cigar clarkson clay cliff clippers clive
    coach coca coco colombo colony colt commandments complexion conditioner confession congregation connolly constable
    consul contradictions convergence convict convicts cora corbyn cork cornerstone coronation coroner corrupt
    cosmopolitan costello cousin cousins craig crawford crescent crest crippling crook crowns crucified crumbling
    crusaders cuban cult cursed cynthia cyrus dad dakota dalton daly dan dana dancer dante dark darkest darling daytona
    deficiency deli delicate della dentist denton derek descendants dew dexter diabetic diagnosis dialysis diamond
    diamonds diana dickson dirk dirty discontent disorder distressed doctors dodd dodgers dollar dominican don donors
    dorothy dove dreadful drought dumpster dundee dupont dye dyke eagles ebony eddie edwin elders eliza elm elon embargo
    embarrass emerson eminem emmy ernst ethan evelyn everyone evicted eyebrow eyebrows eyed fairies fallon fan fanbase
    fang fanny fans farmers fathers ferrari fever fiance fiat filthy finest fingerprints finn fisherman flanders flea
    fletcher flint flores fool forgiveness frail fray friedrich fuckers funk gangster gardner garfield garrett garry
    geelong gemma gentlemen geoff georgetown gerard ghana gibson gilded gilmore glare glee glen gloom gloomy glucose
    goat goats god godfrey godzilla goldman goodies goose gorilla gospel gov govern governed grandchildren grange
    granger granite grant greg grimes groove groves guardian guineas gus haha hallucinations halt hannah hans harding
    harlem harley harriet hartford hateful havana hawkins hawks hayden hayley hayward heavens hebrew hector henrik
    herbert hermione hes homeless homeowners hometown homophobia homophobic homosexuality honorary hooker hooper hoover
    horton hospice hospital housewife hubby hulk huntington hussain idol igor immoral imperative infant inventor isabel
    israeli israelis ivy jacques jamaica jamal jan jasmine jason jay jays jefferson jenna jenny jess jessie jew jews jfk
    jin joey jonas jones josephine jr julio jumbo kaiser katherine kelly kelsey kenny kevin kidd killings knob knuckles
    kong kraft kris krishna kurt kyle kyrie lac lads lambert larry laura lawyer lawyers lays lecturer lend leon les lest
    levin lexington lexus liberia lilly lin lincoln linda lindsey lloyd lmfao lock locke logan logo lord louise ludwig
    luiz lush ma macbeth mackay madison magnum magnus maher maiden malone malt man manchester mango manu manuel marco
    margarita marin marriott mart martinez marvin maryland mas massachusetts masters mater mats mayoral mcdonald
    mclaughlin meadow meg melody melon michele mick middleton mighty migraine miguel milky mill milwaukee mint mob molly
    mommy mona monaco monroe montreal moran moroccan morrison mortgage moth mother motherhood mourinho mrs mums
    murderers murderous murdoch muse napoleon narendra naruto nash neal newport neymar nhs nichols nicholson nickel
    nicolas nielsen nigga nipple nixon noir nonprofit nora northampton nos notorious notre novak oatmeal oblivious ohhh
    olive olivier olsen omar ornaments orthodox outlaw owen owls owned paddy paige paisley palestinian pals parsons
    patients patriots patrons peanut peanuts pedestal pedophile peep penguin persecuted persecution peyton philip
    physician pigeon pink pirates pistons plaintiff plaque plato playboy policemen pollen polly ponder poorer poppy
    populist porcelain porsche poverty praises pratt prayers preached promoter prophet prosecutors protestors
    psychiatrist puck pupil puppet quebec quincy quran rae rafael ransom rapist rappers raptors rattle refuse regal
    reggae reggie renee rents republic rev revolt reyes rhode ricardo richer ricky righteous roach roberts roche
    rockstar rodgers rodriguez rogers roland romero romney roosevelt rose rosie rotor rowland roy royalties rub rubbed
    rubio rufus rug ryder rye sabrina sachs sage sandra sandstone sans saunders savior scar scars schultz scout scratch
    scratched scripture seminary serum servant servants seth sg sha shack shaken shakespeare shameful shark sharks
    sheldon sherwood shining shrine sighs silva simpson singers sioux siri skincare slaves slippers smear smokers smoky
    snyder socialism sole solicitors solitude songwriter sonia sonny southampton sovereign spike spinner spitting spurs
    squirrel st stafford stain stare stark statesman steelers stein stephens stevenson stoned stray striped stripper
    sugar sunrise suns superintendent supernatural surgeon susan swan sweeney sweeter sydney sykes symphony synagogue
    synod taboo talbot tanner tart tattooed taxpayer teller tenor tequila terrace terrific testify thrift thrones thugs
    tina tinker tito tobacco tofu tommy tories tottenham travis trenton trillion trinidad trustee twins tyre urine usher
    vaughn veil veins venezuela vengeance venus vermont veronica victoria villains voicemail wade wagner waiter walkers
    walnut washer wax weeping welch wellington wells wenger werewolf westwood whiskey whispers whores wicked widow
    widows wig wilcox williams willis wilmington windsor wizards woodward wool worship wrath wreath wright yin zhou
    zionist
  "1.5": >-
    abdul abigail achilles adelaide adolf afro ahmed alan alberto alexandria alfred alicia allah almighty almond amy
    andre andrews anglican ankles anthem antonio anybody anyone arnold artist attorney augusta aviv barbara barber
    barley barlow barney baroque barren barrister bartender bastard bastards bastion beatles beaumont beck believer
    belle beneficiary berger bernie beth bitterly blacks blair bob bodyguard bolton bonnie boomers bran brian bridget
    britney brittany brothers bruins buckley buddha burgess burt burton businessman businessmen butch byron calgary
    calvin cameron campbell canucks capitalist capitalists caracas cardinals carlisle carter carver catherine chairman
    chamberlain chancellor cher christian christianity christians cindy cinnamon citadel claude claus claw cleanse
    clifford clifton clint clover clumsy cobb cole coleman colonel colts comedian condemnation confessions connor conrad
    contempt corey coventry crack cracker crackers cracks cradle crease cristiano crooked cubs cummings curse curtis
    dame damon daniel daniels dare darius dave davey davies davis decentralized declines decree dee dehydration deity
    demonic demons denim denomination devil devout diabetes diane dickinson dictator dildo dion disdain disturbed dixon
    doll donald donation donations donor dorset downing drew duchess duet duff duke duncan dunham dyer earnest
    ecclesiastical eddy eden edison edith edmonton edward egyptian eileen elaine elder elderly ellen ellis elsa emily
    emmanuel emory empire enrique erik ernie ethiopian exodus ezra fairfax falcon falcons ferguson ferris finch finely
    fischer fleece fleming floyd fools forbes forrest forster founder founders francesco francisco franco francs
    frankenstein frankie fraser gabrielle gaga gavin gentleman geoffrey giants gin glitter gloucester godfather gods
    goldberg gomez goodman goodnight gordon gotham governors grayson gritty guardians hale haley hamilton hamlet hammond
    hardy harper harry harvey haynes heaven helen hercules hezbollah hippie hitchcock hobart hogan holt honey howard
    hugh humphrey idols imam impoverished incest inscription isaiah jake jamaican jasper jeanne jeff jericho jerusalem
    jesse jesus jewish jill jimmy jo joaquin johnson jordan joshua joyce juan judaism judith julie julien kate katie
    katy kennedy knock knox kylie lacey landlords lash laurence lavender lawless lawmakers lebanese lebron lenders lenin
    leonard leonardo leone lesions leslie lew lex lindsay lisa liv logos lola lookout lotion lowe lowell luc lydia lyons
    lyric mackenzie mafia magistrate mama mamma mantra mar marina mario mark martini martyr mash masonry mat matthews
    maurice mayer mayors mcgraw mckay mclaren mclean mcmahon mcqueen md melanie melvin mercedes mercer merchant mercury
    mercy merlin merrill mets mikey mikhail ministries ministry monica monks monte morris mortal morton mri mustache
    myers natasha nate negligent negro neil neville newcastle nick nicki nicola nicole nightingale nile nina noah nobles
    nokia nolan norma nothin numb nurse oath oilers olga olivia ollie ordained orleans orphan orphanage owners ownership
    owns pablo pagan painter palace palaces palmer pam paralysis parishes parrot paycheck peacock peck peggy pence
    penguins penn penny pens pensions pepsi philips phillip philly physicians pierce piers pillar pine pines plantations
    plaster poet poor poorest possessed powerless presbyterian proprietor putnam quentin quinn rabbi rachel raja ramirez
    rams ramsey randy rapper raymond reagan rector reformation regina relatives ren rene retina rhys richmond rick riff
    rihanna riley rita rob roberto robes rochester rodrigo roger rollins rooster rosemary rosenberg royce samantha sami
    sanford sapphire sarah sasha satanic savannah scarlett schneider schwartz scotch scratching sculptor sean seizure
    seizures sermons shadow shake shaking shameless shane shareholder shareholders shaun shaw sheila shri sid silk
    sinful sinister sixties solicitor sophia soprano sorrow sparrow spence spider spokesman spruce squire stains
    stamford staring stefan steward stewart stones stripes sublime sunflower sunscreen sunshine suzanne swear swearing
    sweating sylvia syrup tainted tango tar tara tattoos tatum temple tesla testament theodore thirst thomas thor thorn
    thornton throne tim timothy tipping toby tom toni tracy treasurer trevor tudor twain tyrone vance vanessa vase
    venezuelan vernon vibration vic vicar vile villain vince vinci virgil virgin von voodoo vows walton waltz wang ward
    warner wendy whispering whore wil wilkins willard willow wilson wink winnipeg winston wyatt ying zeppelin zion
  "1.75": >-
    abbas abbot adams adler agnes aidan albert allan alvin ambrose amos angel angelo antoine apostle apostles archie
    armstrong aubrey avocado bach banter baptist baroness bartlett batman bauer baxter beckham bella benson bentley bert
    bethany betsy beverly bieber biopsy bishop blinds boogie bordeaux bourbon braves brendan brooke burke butler camille
    cardinal caretaker caroline cashier caterpillar catholic celery ceo charity charles charlie charlotte chris christie
    christina christopher christy cleric cody convent countess courtney covenant crackdown cristina cromwell crow crows
    cullen cuomo cursing cyril danny darkness dawn dawson demi demon denis denny devin devon dime doctor dolly dr drake
    draper dudley dustin dusty dwight elena elliott emperor episcopal eric fargo farmer father fay felipe fernando
    fisher frances francesca freddy freeman friedman gabe gail gandhi gareth garth gerald gina ginger giovanni goodwin
    governor grand grandparents graves gregory griffiths grim gypsy hampton hank hastings hazel heirs henry herman
    hoffman holiness hugo ibn ibrahim illegitimate iris irwin isabelle ivan jackie jacob jacqueline jaime james jamie
    janice jared jean jeffrey jenner jeremy joanna jon jonathan jonny jose judah julian juliet julius junta kane karen
    kelley king kingston koch kumar landlord lashes lavish leafs leah ledger lender lennon lent lester levine liberty
    limp lipstick livingston liz liza lois lorenzo loretta lori louie louisa lucas lucy lulu lyle lynn macdonald madame
    manly mansion marc marcel marcos maria marianne marion marquis martyrs marx matte mayor mead meek mel melissa
    merciful meyer meyers mickey miranda mistress mitch mohamed momma monk monsieur montgomery moody mormon mozart
    multitude mum myrtle nancy natalie nathaniel newman nicholas nicky nico nigel nobility noel nuns oliver oprah
    orphans osborne ovation owner palin palms paolo parish paterson pats patty paw paypal peasant pelosi perkins phil
    phillies phillips pious pledges policeman presided protestant providence puppets rahman ralph ramsay randolph raven
    ravi reigns richardson ridges robber robbie robert rod romeo ronald ronnie ross royals rudolph rulers rupert ruth
    sabbath saints sam sammy sandy santo saviour scratches seinfeld sermon shadows shady shaky sham shelton shirley sikh
    sins slater snoop socialist stanley starr statue stephanie stephen sterling stern steve sting stone stoner stormy
    strauss sutherland tata tattoo taylor ted thatcher thief thieves tobias todd tony tracey trudeau turner turquoise
    tyler tyrant vader vampires velvet verses vijay vincent viola virgins vladimir vow waldo walker wally warren wasp
    wasps watkins weber weir wes whoever williamson woody wrinkles zeus zimmerman
  "2.0": >-
    aaron abbott abel abraham adam addison amber andrew angels angus antony archbishop auntie baba barefoot bart
    beethoven benedict benjamin bill bishops blanc bourgeois bowie bryan buckingham bucks caesar cain caleb cameraman
    cane carly catholics cathy cesar cheryl christine clair clare clement clergy crosby dale damian damien darren darryl
    desmond devils dickens disciple disciples dixie dominic donna donnie dora doug dracula dynasty eaton eduardo
    egyptians eleanor elliot esther evan evangelical felicity fiona flyers foreman francois frank franklin franz frost
    gary genie george georges gerry gil giles glaze glover gould griffith groom grove gwen haiti haitian hayes heir
    henri hubert hughes hymn hymns jackson jacobs jerome jim joanne johan jojo jonah jorge josh jubilee judy justin
    keith killers kings kramer lamb laurel laurie leigh lionel lizzie lorraine lou louis madeleine maggie majesty mal
    mandela mandy mara marcus margaret margot marie martin maureen maynard mccartney meredith methodist michelle mike
    millionaires milton mimi ministers mohammad mohammed monarchy moonlight murderer nadia nanny nathan norman otis
    pacers palm papal parker pastors pat patrick patron pauline peasants percy peters phelps philippe phoebe plantation
    pledge priesthood psalms queens raphael rebecca reign richards robb robbers robertson rodney romans rory rosa rue
    salman santa sara satan sclerosis scooby sebastian serena shelley shelly sherry shook sidney socialists spencer stan
    stevie stirling sultan swans tammy teresa theological theology theresa tory townsend trent turnbull vargas vaughan
    verse victor vigilante violet walt walters wealthiest webber whitman wills willy winchester wretched yvonne zac zack
  "2.25": >-
    adele baron barry bellamy benny betty billie billionaires billy blanche bobby bohemian bono bowman brandy brenda
    buffy carey carlton clara clarence claudio constantine daddy dalai daryl davenport dean deborah doris edna eliot
    felix fran fred frederick gabriel gideon gilbert gloria grace grandpa hancock hanson hermes holden holly horace
    irene isaac jade jerry joan john jolie judas judd julia lama leroy luke lutheran mae mahogany mascara michael
    michaels michel millionaire minister minnie mitchell muhammad nana nobody patriarch patricia paul pedro pharaoh pope
    preacher prince princes protestants psalm queen ramon reese regent richest ritchie royal royalty saint samuel saul
    scarlet sheen sheikh shiva simmons simone singer sinner sinners sloan stacey stacy stranger terry theo trinity uncle
    underwood vampire vatican vivian waller walter wayne wesley wilhelm william
  "2.5": >-
    augustine augustus carol chavez david deacon dennis dylan elias elijah elizabeth elton elvis francis graham
    grandfather grandma grandmother granny hendrix immaculate janet jeremiah johann joseph klaus levi lords luther
    malcolm marilyn marley mary matt matthew messiah miriam monarch nelson nikki papa pastor paula paulo pete phyllis
    pierre richard richie robin rockefeller roman samson seymour shia simon solomon stella stuart surname willie
  "2.75": >-
    bethlehem billionaire carrie cornelius harold joel johnny johns lucifer madonna manson marian martha merkel moses
    mummy peter priest priests reverend satin sharon tiffany uncles
  "3.0": >-
    freddie mason titus
  "3.25": >-
    jude
mention_head:
  "-3.75": >-
    generally
  "-3.5": >-
    skill typically
  "-3.25": >-
    always different differently explained knowing mainly normally rather specific
  "-3.0": >-
    advanced backgrounds bout certain clearer differs doing exotic explaining extra extras fairly heavier mostly newer
    perks practical practically reasonably roughly simplicity slower stuff usually varies
  "-2.75": >-
    abilities ability about actions additional background basically basics being buggy bugs casual changes cheaper
    colorful coloured depends detailed differences do documented dodgy dose effort evolve explain faster hectic hence
    heroic hides important just largely learned learnt most only outdated particular proactive progressing relatively
    safely skills softer special specifics stealth storytelling style telling tracked uncommon understand understanding
    understood various
  "-2.5": >-
    almost ambient approximately artistic auto automatic bad basic behavioral beneficial better body bot buff character
    clarify colored colourful completely complicated design detail differ difference does emotionally equipped
    essentially every evolving expensive experience explains explanations extremely features further getting good
    hardworking having healthier heavily heavy helpful hiding highly hunting ideally immune intelligent junk killing
    kills later learn legendary like liking logging making meant mechanically medium moderately modern more much mundane
    mysterious myths necessarily new official passive physical physically prefer preferring primarily programmed
    progressed protection quieter rant rare rarely rarity rituals routine running saying seem settings shots sometimes
    somewhat specials spiritually styles surveillance thicker thus traditional unclear unlike unofficial unusually
    updates useful useless varied very want wat whichever writing
  "-2.25": >-
    actively activity advantage adventurous anticipation anything around attacking attacks back backing behaviours
    believing blocking bored boring bs calming camouflage carving cautiously changed changing chilled clean clear
    comfort commonplace compared cooler cosmetic costly culturally currently daily day descriptions differing
    discouraged doesnt doin early easier effectively embodiment emotional energetic english entertaining eta ev even
    exclusively exhausting expected experienced experimenting expertise expired for forensic freshly fully functioning
    gameplay gotta how idle importance improvements improving inclusive increasingly inexperienced info instead keeping
    killed kinda lame lasts late latest latter least less lightweight likes live long longer lt magical mainstream
    maintenance means medically minimalist miscellaneous misunderstood mixed moves mystical narrative native naturally
    necessities newest news normal not novice now officially ongoing onwards other otherwise overall painted partly pk
    planned playable playful pointless powerful practices practise practising predominantly previously principally
    priority pro progress progresses protects pure quicker racial ran recent recommended refreshing regular researched
    revision ritual rugged runs safe safer sanity seasonal seems skin slightly slow slowly smart specifically
    speculative spooky spy stated stories strength stronger supposed surviving tangible than thematic therefore things
    thinking thoughtful timing told tough tracker tracking trait true truth unnecessary unpredictable unsafe unusual
    update updated upgrade upgrades urgency usual vague varying wanna weaker welcome what yet
  "-2.0": >-
    accessories accurately action activation active adding additions adrenaline advance aesthetic ahead all alternate
    alternative animated anticipated archaic asian aside attire authenticity automated automatically automation b backup
    backward backwards barely behaviors behaviour beliefs believe believes benefit benefiting besides beta bigger blog
    blogger bodies both broader build builds bulky cache captured captures challenges challenging change characterize
    characters cheap chinese clarity cleaner cleared clinically codes color colour comforting commonly comparatively
    concerning confusing confusion considerations considered consistently constructive convenience covered cpu creations
    creative creativity creature creatures dangerous darker decision default definitely depend depending depiction
    describe description descriptive develop development developments develops difficulty dk drastically dust each
    earlier eaten edits embodied encourages encouraging enthusiast equally equipment essential ethic everyday everything
    evolved exact exactly exciting excluding existing expecting experiences explanation explanatory explicitly fair
    familiarity far farther fast fatally favoured feature finds full fun functionality funny gear get great gun hacks
    hard hardcore hardened harder healing health hear heard hearted hidden honesty hour hunted immunity improved
    increased initially instincts intelligence interesting interpret interpretation intriguing intuition invisible
    itself jokes justification kind lack lacks language last learner learns lessons living loads looking lore lu
    manually many mature mean meaning meanwhile mechanic memory mild mindset misunderstanding mm modifications mystery
    mythical narratives nearly nec needing needs newcomer newly none nothing noticeably obsolete of often old opposed or
    outfits overwhelmingly paper particularly patches per performance persistent personality pieces portrayal precisely
    preference preferred premium prep present presumably pretty previous professionally protecting protective provided
    psychologically pu purely quality quiet racially random raw read realistic really reassuring rebirth regarding relic
    replay reporting requires respect respectful revived reward rewarding rewards rn rough rushes rushing saves say says
    scarce scared scary scientific secure security seeing seeming seemingly seldom sense sensible setting shoots shot
    significantly simply skeptical skins smaller smarter sneaking soft some soothing specialised specialize specially
    specify speculation speed spiritual spoken sporadic spying stating story stressful strict styling subtle surely
    tactic taught technological technology tells temporal temporary thai themed thick thinner timely tired tools
    toughness tracing traditionally traditions trained traits transparency transparent troublesome truly ty ultimately
    unchanged undermining understandable understands unreliable unsure upgraded usefulness uses viable visuals vitality
    wallpaper wanting wants watching weak whereas white why words working write
  "-1.75": >-
    above accepting achievement activities ad adaptation add additionally adds advantages adversely advice ae affecting
    afraid after against alive am amazing ancient another any appearance archaeological arent armor artificial
    artificially as ask assumed attentive attitude aura authentic awesome backs barring bb becoming behavior behavioural
    believed big blended blogging blogs blueprint booster bots bred briefing broadly bug bullet busted busting busy calm
    capable capture capturing care caring catches catching ceremonial characteristic chat chatter choosing clarified
    clearing clears code coded coding cognitive colors colours commits compare compatibility considerably considering
    content contrast contrasting convenient conventional cookies cooling corpse corpses costumes cough course covert cr
    craft crafted credibility crucial css cultural curious customary damage daring dark dead deceased decisions
    decorating dedicate deeper defensive defensively demanding desirable developer developers developing device devices
    dies differed difficult dirty div dodging doubts dp dreamt dried dry durable e ease eating editing editor eerie
    elaborate embedded energy engaging engineered enjoy enjoyable enjoying enjoyment environment espionage ethical
    evenly evidence evoke evolutionary ex excluded exhaustive expectations experiencing exploiting exploring export
    exported exporting extensive exterior external fact facts faded faking false fantastic fascinated fascinating
    fastest faulty fearing feeling feelings feels feral filth final financially findings finishing fixing fleeing
    folklore follow forgot fps freaked free fresh friendly fuss g gamer gaming gearing genuine ghosts given giving god
    goin got gradually gs gt guaranteed guts habits hacking hardly hate have heal healer heals healthy heated helping
    helps hid hide hindi hoax hobby honest hopefully hoping hopping hours however human hunters hurry idea ignorant
    illegal imports improve improvement improves including increase incredibly inexpensive informed inherently
    innovations innovative inspect instruction intellectually intended intense internally intuitive investigative
    inviting is issues itching job journalistic killer kindness kinds korean lacking larger lasting lately launch
    layered learning legends lesser lighter lightly liked likely link little logged logs lots loud magic magically
    malicious manual mastered meanings meantime mechanical messing mind mix modification monitored motivational
    mysteries myth narration narrower natural neat necessary necessity neither no novelty obligations observing
    occasional odd oddly offers older one online open operational optional options ordinary ostensibly outfit outright
    pacing packs pagan patch pc personal pervasive philosophical plans playing plenty political posting potentially
    practiced practicing praying preferable preferences prefers preparations preparedness prepares preparing priorities
    privacy productive professional proficiency properly protections psychological pulled purposely purposes pushing
    quite race racist ram ranged rc reactive readers realised reason reasonable reasoned reasoning recap recently
    recording rein reinforcement religious remembering repetitive reports reprint required reserved resistant
    respectfully respecting respects restored restricted revealing reveals rid ripping roaming robotic rolled rolls rot
    rp rs run rushed sadly saved saving sb scares sealed secrecy seemed selective selectively semantics send sentimental
    setback sharing shooting shootings should showing sick side significance similarly simple since slang slows small
    soften solely sometime sophisticated sound sp spec specified speeds stale stats status still strange strengthened
    stressing strongly struggling stylish such support supported survival suspense suspicious sweaty switching takes
    taking task tasks technical technically techniques technologies tedious tense thanks themes then thinks through
    tighter time timeless tomorrow total tougher trades tradition translate trendy trooper trusted truthful two typical
    ultimate unconventional unfamiliar unknown unlock unlucky unseen untouched unused upcoming updating upgrading urgent
    usable use utility utmost variations versatile versatility versions volatile wait warm warmer waste wasting way ways
    weakness weird whenever whether will wiped wiring word work works worried worrying worth wrapped writers writes
    writings written yes
  "-1.5": >-
    able absolutely absorbing abstraction absurd abundant accept acceptance according accuracy achieve achievements
    achieving activated actual actually adaptations adaptive addition advancement advances advise aesthetics again
    aggressive ago ah ai aiding alot alpha already alt although altogether amateur american ancestral and android
    animations anti anxious anymore anytime approx archived arguing armed armored art asians asking assassination assume
    at attribute attributes autonomous avoids awakened aware awareness awhile bake banners bare batteries battery
    battling beat beginner behind belief best bg bit biting bitten blah blindly blocks bloggers bloody blue breaking
    breakout breathing breeding broken browsing brutally buddhist budding bulletin buying bye can capability cardboard
    carrying cartoons cause cautious celebrate celebrating certainty certified cg chasing chatting cheating cheats
    choice chooses chores circumstances civilized clarification cleanup clothes clothing cognition cold coloring combo
    comfortable comic committed commuter comp comparative comparing comparison compelling concealed concise conditioning
    configurations confronting confused consider consistency console continually control controls controversial conveyed
    cooked cookie cooking cool cooled coolest core cores correctly countered coveted cpr crafting crafts crazy creating
    creepy cs cu cues cultured cured curiosity current custom customized cyber damaging dat days deadlines deadly
    dealing deals death deaths decay decency decent deceptive deciding decor decorated defense defenses deficiencies
    defy delayed delaying described designing designs desired details detected determined dev devotion die difficulties
    disciplined disclosed discuss discussed disruption disruptive distracting disturbing diverse diy dm documentation
    dope downright downside drawings dream dt during dusk dying easiest eastern easy eats eccentric eclectic editorial
    ee effective eg either electing elective electronic elsewhere elusive em empathy enact encourage encouraged end
    endurance enforcement enjoyed enough entails entertain entertained entirely equal escapes essay essentials ethics
    european event events evidenced evolution excellent except excitement exclusive execution executions exert expects
    experimental experimented expert exposed exposure extended extreme ey factual fades fading fake fancy faq fasting
    feed feel few fiction fighting fine finished fire fixes flash foil food foreign forgetting formal forward found
    fundamentally funnier future gadgets ghost gives go going gonna gotten gp gradual graphics green grey grim guarding
    guidance guide gunfire hack had handling happy hardest hardware harmful has hassle hated hating hd healed hearty
    helped hesitant higher historians historical historically homemade honourable honoured hooded hope hugely humane
    humorous humour hunts hype hysterical icy ignorance ignores ill immediate implemented implying imported inactive
    included includes indian indulge informing inherent inhuman innate insider insights instant instructions integrity
    intensive interestingly intermediate interpretations interpreted interpreting intimidating intricate invariably
    investigate investigating investigations investigator invite isnt isolation issue jang keep keyword keywords kill
    knowingly knowledge knows lang languages lastly latent launching lazy lb leftist legend lethal letting light
    lighting limited listed listen listening listens literally lives local locally logical logically looks loosely loot
    lot louder lr ly main maintain mandatory manuals masked material meaningless mechanics media merely messages messed
    messy mg might minimal minions miraculous missing modify monitoring month moral moreover motivate motivated
    motivating motivation motivations moving muscular must muted my nasty nature need nervous nice nicely notably note
    noticeable nowadays nr o obligation observation occult offensive offline ok okay ominous omitted ones opaque opening
    operating opposing opposition oral originality originally originate outdoor overhead overly overnight overt p pace
    pack page pages paint pale paranormal participates pass passing paying peculiar peripheral permanent persistence
    persists personalities pertinent phantom physiological pictures pistol pl plan plays plugs plus pokemon polite
    politically poorly power powered pr practice practised predators predictable preferably preliminary presently
    preserved prevalent prevents priced pricey primitive prints problematic processor professionalism proficient
    profiling promised prompts proprietary pros protect protected protector proven publishing puke pulling pulls pushes
    putting puzzled questionable quirky r races reading reaper reasons reborn recognise recommend recorded recorder
    reflective refresh reg regain regardless regularly relaxed release reliable reluctance remote repairs requiring
    resources responsibilities retains retrospective revise revive rh ripped rite robots rolling routinely rt rubbish
    rules rumour sacred sadness safest safety sarcastic save savvy scare schedules science screenshots scripted scripts
    secrets secured securely securing selling sending sends sent sexually shiny shredded shy sideline silenced silently
    simpler sites skepticism sketches skilled skinned skinny sleek sleepy slim so socio something soon sounding speaking
    specializing specification specs spell spells spicy spirits spoil spoiled spoils sr standard standardized standards
    started starting static stick straightforward strangely strategically strengthen strengthening strengthens strong
    sturdy styled subject successfully sucks suffers suitable summary supporting supportive supposedly sure surprisingly
    sustained symbolism sync systematic t tactical tactics talked tamil teaches tension tested thankful that theme
    theoretically theories therapeutic thin thing those thrill throughout throwing tight timers tis to tone totally
    toxic tp trading trans translation trials tries trouble troubles trusting trying turbo type u ui unaffected
    uncovered uneasy unexpected unfair unfinished unified unique up ur urging usage vanilla verbal verbally verbs
    version violently virtues visibility visually vital volunteered vulnerable w wacky wandering wanted warden warmed
    warmth watch weakening weaknesses weapon weapons wear weight welcomed western wet wh whats when whole wider wild
    wins wording workings worn wp wt xp your
  "-1.25": >-
    accepted accessory accomplish accumulated accurate accusing accustomed achieves acknowledge acting adapting added
    adjourned ads adult advancing advantageous adventures adverse advised affected affirmative afford afterlife
    aggression aggressively aimed airing alarming alarms allowing allows alright also altering alternating alternatively
    alternatives ambiguous ambush amusement amusing analyses animal announcements answer answering anticipating antics
    apparently appealing appearing appreciate appropriately approved are argues armour artifacts artwork asks asleep
    aspiration aspiring assisted assorted assuming assumption assumptions ate atm attack attempts attention attracted
    autopsy available averaging avg avoided awaited awake backed baked balanced banned banner bargain barrier barriers
    basal beast beasts beauty because been beep beforehand begin beginners benefits between birth black bland blank
    block blooded blowing blows blu bm boarding boasting bodily bogus bold boldly bonus boon boost boosted boosts
    boredom bothering brain brains breakthrough breathes breed briefly bright brighter brings brought browse brutal
    buildup bulk bullets bullshit bumped bundled but cables calmly cannon cannons cant carried cartridges caught causing
    cc celebrated censor censored certainly cgi challenge characteristics charge charged chased chats cheapest cheaply
    check choices choose chronic chronological claiming claims cleaned cleansing clearly clone close closely cloth clues
    colder collected collecting comes comforts coming commands commemoration commenting comments commercially commit
    commitment committing common communicate communicated communicating communication companions comparable compares
    compatible complaining compliant comprehension comprehensive computer concern concerned concerns confident
    confidential configuration consciously consideration consistent constant consumed consuming contain contemplating
    contemporary contents continuing conveniently convincing copy correction costume count counters counts courage crap
    crappy crawl crawling creation credible creep creeps cries crossing culture d dangers date dated daunting daytime
    deadline decidedly deco deeply def defeating defence defences defending definitions definitive delay delays deleted
    deliberately demands demise democrat describing designed despite detailing diaries diary did didnt diesel digital
    digitally directly disadvantage disadvantages disagree disappearing disbelief discussions dislike disrupted
    distracted domestic dont doomed doubt doubtful dre dreaming dressed drift drills drinking drivers driving drops
    drugs drunk due dumb dyed eagerly easter eat eater edgy edited editors educational efforts ego elemental else elves
    emotions emphasis emphasize emphasized empowering empty encoding energies engine engines enhanced enhancement enjoys
    envelope envelopes environmental environmentally environments epitome eq er errands especially essays est estimated
    ethnic evening eventual eventually evil examples excited excuses exp expect expectancy expectation experimentation
    experiments experts expiration explicit exploitation exploits exploration explore exposes exposing externally face
    faced factors fade fag failing failures fairness fam fashionable fat fatal fatalities faults feasible festive fewer
    ff figured figuring finalized finish firepower fix fixation flashing flavour flawed flawless flaws flesh fluffy
    focused fog followed follows forbidden forcing foreigners forging forthcoming french frequent friday friendship from
    frontline frustrating frying fucked fur furthermore gadget gained gaining gains game games garbage geared geek gen
    general gentle gets gettin give glitch goes gon goo goodness goofy gop gothic grade graffiti granted gray greasy
    greens grinding gross grounded gu guarantees guns gunshot gut gutted hacked hacker handgun handy haram hatch headed
    hearing heart heightened help hero heroes highlighted hindus historian history hitting hobbies holy hot hotter humor
    hunt hunter hygiene id ideas ideologies idk if ignored ignoring ik illnesses imagination imitation immersion
    immortal impatient import importantly impractical improvised inaccurate incentive inconsistent incorrect incremental
    indicates indicative individually ineffective infected inflammatory information infused ingenious innocent inspiring
    instinct instructional intellect intellectual intending intensely intensified intentionally interactive intercepted
    introduced introductory intrusive invasive investigated investigates investigators invoke involves itchy item items
    jacket japanese journal journalism junkie keeps key killings know knowledgeable known lacked latin laugh legacy
    legal legitimate level lf liberal lie lighten linguistic links listener listing listings literal literary lm ln load
    localized locked locking log look love loves loving lowly lucid luck lucky lucrative lv lying m maintaining maj
    majority make makers makes mana manuscript manuscripts materially materials matured may meaningful mechanisms
    mediator memes memo memoir mentality mentally merits merry message messaging metal methodology methods mildly mimic
    minimum misleading missed mistakes mode modified modifying mods morally motion muscle muscles naive namely neatly
    needed negative neglected newcomers newspaper next nothin noticing numerous obligatory obscure observer observers
    obvious obviously occasionally offended offense offer oily on openly opinion opinions optimistic option original ot
    others out outgoing outlined outside overhaul overlooked oversight paced painful paints papers paperwork paragraph
    paragraphs paranoid partially passed patience patiently patrols pcs peace peeled peer pending perceptions perfectly
    periodically perish permanently persuasive pic pictured planning plastic platform played please plug plugin poe
    poisoned polished politely popularity portable portraying positively posts pp preaching precaution precautions
    precise predatory predicted predictions premiums preparation prepared preserve preserves press pressing pretending
    previews primal printed printing prized probable probably problems procedural processed processing programmer
    programming progressive promising proof prose protocol protocols prototype proves psychology psychotic pts publish
    pull pumpkin punching purple purpose push pushed pv q question quietly racism rag randomly ranging raping rate
    readable readily real realising realism realistically reality rear rebellious recall recalling receipts recognized
    recognizes record recordings recreation recreational recurring recycled red refurbished reinforced reins relate
    relax relaxing released releasing reliably religion relying remaining remember repair requests requirement resource
    responding responsibility rest rested restore restoring restrictions results retaining retention revealed reverse
    reversed reviewer revised revisions revisit rhythmic risk risking risky rites roasted roasting robot rogue roll
    routines rumor russian sabotage sacrifice sacrificed sacrifices sad said salty satire scenes schedule scheduled
    scientifically scramble scrambled screens screenshot scrutiny sd seal sealing seamless searching seasoned secret
    secular see seeking seen selection sell sells semi sensitive sentence serious serving session sessions set several
    severe severely sheltered shifts shit shooters short shortcomings shotgun shown shutter sided silence silent similar
    similarities site situations sized skipped skipping slain slaughter sleeping smartest smells software solemn
    somethin soo speak specialization specifications spectator speculated spies spontaneously sport spread spreading
    starters startup startups starve stat steadily stealing steals steamed stereotypes sticking sticky stimuli
    strategies strategy streaming strengths stress stressed strongest stuck studied studies study stupidity subdued
    submissions substantive subtly succeeding success sucking suggesting super superficial supplemental supplied
    supports suppose suppressing survive survives suspected sw swedish switches synonymous synthetic tackling take taken
    tale talk talking tapes tasty teach teachings teamwork tech technique teeth tell temporarily tempting tendencies
    tending terrifying tests th tha thankfully theoretical therapy thereafter thermal think thinkers this thought
    threads ti tightly til till timed times tiny today tool torso tortured toughest toxin toxins training translated
    trapping traps treated treats trend trending trends triggers trustworthy truths typed types ul ultra unavailable
    unaware uncertain uncomfortable uncover undoubtedly unethical unexplained unfortunately unidentified unity
    universally unless unlocked unnatural unnoticed unspecified unwanted urged urgently using utilities vaccine valid
    variability variants variation vegetable videos violent viper visible visibly vocabulary vocal volunteer voting
    vulnerability waking walled wastes watched waterproof weaken weakest weaponry wearing website websites weights
    welcomes welcoming whatsoever which widely willingness wires wisdom wish wit woke wordpress workout workouts worm
    worthless worthwhile wrapping writ writer wrote ww x yeah yells you youre zombie
  "-1.0": >-
    aa abide abiding abnormal abs abstract abundance academic accents acceptable accidents accompanied accomplishment
    achieved aching acid acne acquiring act acted acute adamant adapted additive adequate adhesive adjusting admit
    admits adversity advertisement advocated affects aforementioned african afternoon afternoons aged agent aiming aired
    aka alarm albeit alcohol alerted alerts alienated alter alteration alterations amateurs amazingly ambiguity
    ambitious americans amount analogue analyzed anecdotes animation annotated announced announcement anomalies answered
    answers anyway ap appear appears applicable applies appreciated appreciation approaching approval apps apr arbitrary
    archaeology archival argue armenian armoured artifact asked ass assassin assassins assay assertions assignment
    assists assumes assured atleast attachments attackers attempting audio audit aug average averaged averages awaiting
    ay aye badly baffled baking balancing bargaining bargains bark batch be beautiful become becomes beginning behave
    behaved beings believers belongings benchmarks beware bf biological bite bizarre bk bl blackout blast blasting
    blasts bleak blending blessing blessings blitz blocked blood blooming bmi bonfire bonuses boosting bravery break
    breaks breath breathe breaths brief brilliant bringing british bro broad broadcasting brows browser brushed bt btw
    bu buddhism built bulgarian bumping burial burn burning burnt burying buy buys bypass c cameras camping cannot canon
    card cared career carefully cares carries cars cartridge carve carved casually catchy caucasian celebrations
    ceremonies cha changer chaotic charcoal charges charging charisma cheat checking chess chest chew chewing chip chips
    chops chose christ christians chrome chunky cinematic cinnamon circa circulated circulating civil civilian claim
    claimed classed cleaners cleaning client clips closer coaching coated coating combat comedy comfy comics commanding
    commemorate comment commitments commute companion compassionate compensate competence complementary complexion
    composing composition comprehend compromises computers conceal conclusions conditions confidently confirm
    confirmation confirming conflicting conscious consequently conservation considerable consoles constantly consumer
    contains contention contingent contradictory contrary contrasts controlling conversations convictions cop copied
    coping cops copying correct corrections correctness costs coughing counterfeit counterpart coupon courier courtesy
    covering created creator creeping criminal criminals critical critically criticism critique crossed cruel crushing
    cry crying cures cute cuts cutting cynical danger danish darkness dart darts dd deal debris deception decided decks
    decorate decoration decorative dedicated defect defective definition degrade delete deliberate delicious delivers
    demanded demonstrates demonstration demonstrations demos dense desktop desperate desperation detection detective
    developed developmental diagrams dialog didn died digestive digging dilemma diplomats direct directions disciplinary
    discipline disclosure disclosures discounted discovering discovers discovery discreet discussion disobedience
    dispatch disposition distant distinction distinctions distinctly distinguishing distract distraction distractions
    distrust diversified diversity divine dos dosage doses doubting download downloading drafting dragon dramatic
    dreaded drug drunken drying ds dual dubious dumping duties duty dwellers dynamic eager earned earning easily eb
    eclipse economical edible edit edition educate effectiveness effects efficient efficiently egg elder electric
    electronically electronics emails emergencies emergency eminent emphasizes emphasizing empower empowered enabled
    enabling enacted enemies enforced engages enhances enhancing ensures entertainment enthusiastic epic epidemiology
    episodes equality equivalent erased erratic escaped esp etc ether ethnicity evenings ever everywhere evident ew
    exceeding exceptionally excessive excludes exclusion excused executed exemptions exercised exhaust exhausted
    exhaustion expanded experiment expire expires exploit exploited explored exporter expose expressly extensively fab
    faces facilitated facilitating facing failure faith faithfully fantasy farming favorite favourite fb fearless
    federally feedback feeding felt fg fictional fiercely fights files filtered finally finer finishes firearms
    flashback flashes flattering flavored flavours flaw floated foes following footage foreigner forfeit formats
    formatting fortunately forwarded forwards fostering four fragile frames framing freely frequently frightening frog
    ft fulfilling fundamental funky funniest furry futuristic gamers garment gave gears generic genre genuinely gift
    gifts gladly global globally glowing gone gotcha grader grades graphic grenades growing grown gst guarantee guarded
    gui guided guides habit haired halloween handled handler handwriting happening happier harmed harmless harvested
    hasty havent hc head heartbroken heat hell her highlight highlighting highlights hilarious hip historic histories
    hit ho home homepage homework honestly honoring honour hooks hop hoped hopes horrible horsepower hostile hourly hp
    hs hugs hurt hurting hush hybrid i ice identical ie ig ignore ii illness illustrated illustrates illustrations im
    imagining imitate immortality imperfect imperfections implement implied importing imposed impulsive inability
    inappropriate incarnation incoming increases indeed indication indifferent individual indo indoors inevitable
    inevitably infectious inflammation inform informal informative innovation insane insanity insect insects inside
    insiders insightful inspiration inspirational instructed intel intention interactions interchangeable interested
    interim intermittent internal internet interpersonal intimate intimidation intrinsic introduces introducing
    introductions invent invention inventions investigation involve involved irrelevant ish isolated italian itch its
    ive java jobs joke journalist judging justifying k keeper keepers kindly knew l lantern laptop laptops large lasted
    laughing laughs laughter layers le leaked learners legally lemon lengthy lesson lets letters levels life lifelong
    lifestyle lights lingering lit literate ll loading locks logic login longevity looming lose losing loss loudly low
    lower ludicrous lunar lurking machine machines made mail mailing mains mammal mandarin mandated maneuver manner
    manners marked markedly masks mastery maternal matter maturity meal meals meat med medicine melted mental mention
    mentioned mentioning messenger meta midday min mindful mini minor minority minus missions misuse mixes moaning
    modernization modes mom moments money monk monks montage monthly months morale morning mother motive motives motor
    mourning move movement movies mph multicultural multiple murdering mute mw mx n naked nervously neutral never nicer
    niche nightly noise noises nostalgia notes notifications notions november obedience objectively obligated observe
    observed observes obsessive offered oil once op opened openness operate operated opponents oppose opposes opposite
    ops orbiting oriented origins outing outs over overcoming overdue overload override overview overweight packaged
    packaging packed packing paid pain painting pants parry partial participating parts partying passes passion
    passionately paste pathetic patriotism pay pb pd peaceful peacefully peptide perceived percent perception peril
    persist persisted persuasion pertaining pf phased phone phones photograph photos picking piece piling pink pinky
    pirate pistols plagued platforms plea pleasure pm png po poetic point poke poking police policing polish polishing
    politics polling poor pop popular positive possible post postpone pounding powdered powers ppp pragmatic prayer
    precedence predator prediction prehistoric prematurely preparatory prepare presence preserving presses pressured
    prestige preventing preview price primer principles print printer printers pristine private privileged prob problem
    process processes processors product production profession professionals program programmers programs progression
    progressively prohibited prompt prompting proofs properties proponents proposed prospective proton proudly providing
    proving pseudo psych psychologist pt publication publicly pulse punched purchasing purported put qualities que
    questioning questions rampant randomized range ranked rapidly rated rationale reacting reader readiness realise
    realization realize realized reap reassure rec recalls receptive recharge recipes recognised recognize recreate
    redundancy regained regards regulars reinforce related relaxation relay releases relevant relics relish rely remains
    remembers reminders reminding remotely rep repaired repeated repetition replicate reply replying report reporters
    reproduced republican requesting requirements rescuing research researcher researching resembling reset residual
    resin responds restoration restrictive retain retro reveal review reviewed reviewers reviews rewarded rhythms rich
    ridicule right rightly rights rip robotics rope rotting rpg rude ruining ruling rulings rumors rush safeguard
    safeguards satisfying savings scanned scheduling scientist scrap scrapped scraps screams screen searched secretly
    sen sensed sensitivity sentences separately served serves settling setup severity sexist sexy shall shaping shedding
    shell shields shifted shifting shoot shooter shovel show sides significant signs silver simplified sing singing
    sinister size sketch skirts sleep sleeper sleeps slight slime slowing smelling smoother smoothly snack snacks sniff
    soak soaked soaking sobbing social socially sold solid songs sore sorry soul souls sounds sources spam spare
    specialized speedy spelling spend spirit spoiler spontaneous sprint ss stable staged stamina starter statements step
    stereotype steroids sticker stickers stink stocking strapped streaks stream streamed strictly striking stripped
    strive struggle struggles studying stunt stunts stupid subjective subjects submission substance substantial
    successful suck sudden suffered suffering summon supplementary supply surroundings survived suspicions swapping
    sweat sweep sweeping sweeps sweet switch switched symbols ta tack tag tags talented talents tape taped taste tastes
    tattooed tattoos tau teased teaser temperament tempo temps tentative terms terrible terrified testing text textual
    them theorists therapies there therein thereof thickness thine tho thorough thriving thru thursday thy tips tit tl
    tm toned topical tops torture tossing toy tr trace traced traces trade transition transitional transitions
    translates translating translations trash treating trial tribal tricks tricky trivial troll trust tug turkish turns
    tweeting twisting tying typing typo ubiquitous ugly umm unconscious underlying unfairly unhealthy unification
    unlikely unlimited unprotected unpublished unreasonable unrelated unstable until uplifting used user users utc
    utilization utilize utilized utilizing vaccinated valuable valued variant variety ve vegan vegetarian vehicles vents
    verb verify versus vest video vietnamese viewing virtually virus viruses vivid voluntarily volunteering vomit vote
    vs vulgar waiting wakes walks warming warn warned warnings warns wary washed wasted watches wears web webpage
    weekday weekly weirdest well whatever while whilst whites wholly wide widespread wielding wiki wildlife win window
    winner winning wiping wired wise wisely wishes wishing witch with withheld without witnessed witnessing woken
    wondered wonderful wont worked workload worries worry worse would wrap ye yellow yep yer young younger youthful yr
  "-0.75": >-
    absent absolute ac accent accepts accessed accessibility accessing accomplished account accountability accountable
    accounted accounts accumulate acknowledgement acknowledging acl acrylic activate activism adapt adjective
    administered administrative admittedly adobe adolescent adopted adversary advertisements advisory advocate
    advocating af affinity affordable afterwards age agendas agile agree agreed agreeing aided air airs alien allergic
    allow allowed along altered ambition amounts an analogy analysis analyzing anesthesia anglo animals announcing
    anomaly anon anthropology apart appliances approach appropriate approve approves april architectural arguably
    arising aroused arrests artillery arts aspect assertion asset assist assurance astrology atheist athletic attacked
    attacker attitudes attract attracts attributable audits authentication authorised authoritarian automobile
    automotive av avail availability aw away awful babe bacon bag bait ballistic bandits banning barbarian bashing bat
    battered battled bd bdsm beaten beautifully bee beer beetle before behaving believable benchmark benign bias biking
    bilingual billed bio bites bits bleach blend blender bloke blown blurred board boards boast boasts boating bodied
    boiled borderline born bought bounce bouncing box boxed brave breaches broadcast brush buckle budget builder bull
    bundle burden burdens bureaucracy bureaucratic burned burst bust butt buttons cable calendar calendars calling calls
    cam cambodia came camera canadian canned canvas capabilities capacity car carbon cards cartoon caste catcher caused
    caution cctv cement censorship centuries ceramic ceramics ch chai challenged chance chances chaos char
    characterization charger charismatic checked checkpoint checks cheers chemical chemicals chennai chi chilling chilly
    choke chosen christian chunks circumstance civic class classic classy clerical clever cling clinging cloak clock
    clocks clogged closes closure closures clue coat coatings combine come comedic comfortably commissions comparisons
    competent complain complained complete completing compliance complications comply components compose compromised
    compulsory concentrated concentration conclusion conduct confidence confidentiality confirms confronted conquering
    cons conscience conspicuous consume continual continue continued continues contracted contributing controlled
    controllers controversy conversation converted cooperate cooperation cope copies cords corners correcting cosmetics
    could counted coup coupons coverage coward cowardly coyote cp cracking craze create creators cricket crimes cross
    crosses cruelty crypto culminating cultivating cure curse cursed customs cut cybersecurity cycling czech damaged
    damned dangerously dashing dates dating daylight deadliest deaf dealt debating deceive decide dedication deep defeat
    defeats defects deferred deficient define defined defines defining degradation degraded degrading deity dementia
    demo demonstrated denotes depicted depicting depressing der describes designers desires destroys detectors
    determination determines dice diet dietary diets diffuse digestion dignified diluted dinner dinners diplomat
    diplomatic disappear disappointing discarded disclose discount discounts discover discoveries discussing disguise
    dishonest disliked displayed displaying disputed disregard disrupt distinctive ditch ditched docs doctrines document
    documenting dod dodge doe don done dopamine dormant dot downloads drafts drama dramatically drastic drawing dreams
    dressing drifting drill drink drive driver drives drone dryer dub dump dumps durability eaters educated educating
    education ef efficacy efficiency eggs electrical electricity elegant elf eligible elites email embrace embracing
    emerging emotion emulate enable enables enchanted enclosed encoded encounter encountered encouragement endings
    engineering enhance enriched enrichment ensemble ensuing enthusiasts entitled epa erase err escape escaping et
    europeans evade example exceedingly excess excessively exchanging exempt exemption exiting explores explosive
    exporters expresses expressive extend extracts extraordinarily extraordinary extremes fa facebook facilitates
    factory faggot fails faint fairy faithful faked familiar fashion fatigue fatty favor favourable fearful fears
    feasibility featured feb female ffs fiery fight films filthy find finnish firearm fires firing firstly fishing fishy
    fit fits fixed flank flares flashed flavor flavors fleeting flexibility flick flies floating flu flush flushed fly
    fn fo foe force forced foreseeable forget formally format formative fossils fourteen frantic freed freedom freeing
    frenzy fried friend fries frightened frontal frustrated frustration fry fugitive fulfilled fullest fundamentals
    fused gamma gb geeks gel generated generational generators generosity generous genetic genres german getty gg git gl
    glad glow goals goblin gods goods gore gr grabbing graceful greater greatly greedy grind groundbreaking guard guards
    guessed guidelines guilt guilty guy hackers hai hair hairy half hang hanging happiness harass harden hardship
    hardships harness harsh haste hates haunt haunted haven hazardous hazards heading heads hearts heats helmet helmets
    helpless hepatitis here heresy hindu hints hippie his hits hm hog holiday holidays honey honor hoodie hooking
    hopeful horribly horrific horror hosted housekeeper hug huge humanities hungry hurdles hurts hybrids hyped hyper
    iced ideological idiotic ignition illiterate illuminate image images imaginative imagine implementing implements
    impressions improbable impulses in inbox include incompatible incomplete incorrectly increasing independently
    indications indirectly indispensable indonesian inducing infancy inferior inhabit initiate initiated initiating
    initiation injected injections injuring innocence insight insistence insisting inspected inspection installed
    instantly instruct insufficient insulting intact intake interaction interest interfering interracial interrogation
    interrupting into intrigued intro introduce intruder invented inventing invited invites involuntary involving iv
    jesus jk jolly journalists judgement juicy june justified justify kan kept keys kidnap kinetic kits knife koreans
    labor laced laos launched launcher launches laws layer layout lbs lc leaks leather left leftists legitimately lessen
    lexus li lib liberals lied lies lifestyles lightning lime limitation limitations limiting linked linux liquid list
    listened literacy lithium lived lock longing loose loved lovely lp luckily mailed maintained maker malware mammals
    manageable managed mandates manipulated manned mask mastermind mattered matters maximum maybe me measured medical
    medication medicinal meditation meds melts mentions mess metallic metaphor method mh micro mid midterm military
    miner miniature minorities mins minute minutes miracle mis misled mistakenly mitigation mixing mixtape mma mobile
    mock model moist moisture moment mommy mon monday monologue morals morphology mosquito mosquitoes motions moved
    movements mu murderers music mutually mythology narrow nationalities nationality naughty nay nearer nearing
    negatively negotiate negotiated neon neural nevertheless ng noir noisy non nonetheless nonsense nope nor noticed
    notices notification notified notify noting np obituary objects obliged obstacles occasion occupational occurring
    october oem off offering offs ol ole om onboard openings operations opportunities oppressive opted optimized opting
    orange orbit order ordered orderly ordinance organs oriental originals originated originating ornamental ourselves
    outdoors outer outstanding outward overcome overheard overs overseas overtime overwatch overwhelmed ow own owning
    oxidation packages pads painfully paintings pak panicked pans paranoia pardon parental parents part particles party
    passionate past pasta pathological patterns payback pays pen penetrate penetrating penetration percentage perfect
    perhaps perjury permitted permitting perseverance persian personally pest pests pet phenomena philosophy
    photographic physiology picked picture pigment pimp plague plain play playback player players pleas pleasant poems
    poetry poison poisoning poisonous pol policy pong poorer popcorn popped populated portion portions portraits
    portrayed portrays positivity possibly posters potato pov pray prayers predict predicting predictive predicts
    premise preseason preservation pretends prettier prevalence pricing principle prior prioritize privilege proceed
    produced produces producing productivity projects prolonged promises promo promotional prompted prone prosecuted
    prove proved provisional provoke provoking proxy psa psg pst psychiatric psychic psychologists publicity published
    pun punch punches purchase purge purity pursue pursuing pursuit puzzles qualified qualifier quantity questioned
    queue quick quickly quote quoted ra rabbit racists radioactive rainy ramifications rand rank rapid rat rating rb re
    reads realizes realizing realty rebounds rebuild rebuilding recalled receive receivers receiving recognition
    recognizing reconnaissance recovering reddit redeem redesign redundant reforms regeneration regulated reinforcements
    reinforcing relative reliability relies religions remembered remembrance reminder remnants removed repairing replies
    reported reps reptiles republicans reputable reputation requested require res researchers resemble resembles reserve
    resilient respected responses restraint restriction resurrection retreated retrieval reversal rifle rifles rig
    rigorous riot risks rl ro roam roar robust rodents rounded rss rubber rule rumours runner russians s sa safari sale
    sanitary sanskrit satan satirical scan scandinavian scans scholar scholarly schooling sci scientists screaming
    screened screwed screws scrub seals search seasoning sec secondary secondly seconds seek seeker sees self semantic
    senseless sensing sentinel seriously server servers service sets sex sexual sh shady share shared shaved shells
    shelter shift ship shipped shitting shitty shorter shortly shorts showcased showcasing showed shuffle sickness
    sidelines signaling silhouette sincere siren situation skip skull skulls sl slack slated slay slept slid slips
    sloppy smartphones smell smelly smiles smiley smoke smokes smooth snaps snapshot sneaky sniper socket softly somehow
    sourced spaghetti spanish sparse spawning speaks specialists speculate speeding spelled spending spent spirituality
    spoilers sporting sports sprayed spreads squirrels stab stabilized stance starch start statement statistically
    statutory staying steal steam steel steps sterile steroid sticks stimulation stocked stolen storm storms storyline
    strategic streams stretched striker strips striving struggled stubborn stuffed stun sub subconscious subscribe
    subscription subscriptions substantially suffer sufficiently suggest suggested suggestion summaries sun sunlight
    superheroes supplies suppressed surprising survey suspects suspicion sustain swap swat swear sweating swim symmetry
    sympathy system systematically systemic tabs tagged talent tales talks tame tanks targeting teaching teaming
    teammates tearing technician technicians tee telegram television temp temper tended tensions terrestrial test
    testimony texts tf thank thanking theory thoroughly though thoughts thread three thrilling throw thrown throws thugs
    tibetan ticking timer tiring titan titanium tones tonight tons too took toss towards toys track tragic transactions
    transferred translator traumatic traveled traveling travelled travelling tray treasure treatment tricked triggering
    trim trucking trucks try tryin tt tucked tuesday tumblr tunes turnaround turning turtle tutorials tweet tweets
    unable unarmed uncanny uncertainties underdog underneath undertaken underwater uneven unexpectedly unheard unpaid
    unsettling unsolved upbeat upbringing upfront upside utterly vaccination vaccines validated validity value vandalism
    vanished veg vegetables veggies vehicle vent ventilation verification veteran vibrant viewer viewers viewpoint
    viewpoints vigilant vigorous vigorously violating viral visual voices void vomiting voters walked walls wander
    warning warrant warrants washing wasnt watts we wearable weary week weekend weeks weirdo wellbeing went whine
    wholesome widow widows wilderness willing wind windows winter wipe wipes wire wiser wished witchcraft withdrawn
    withholding wm wondering wooden wore worker worship worst worthy wouldnt wound wraps wrong xd xu y ya years yelling
    yesterday yo youngsters youtube yrs yummy zombies
  "-0.5": >-
    a abandoned abound abrams abroad abrupt absence absorb abusing abusive academics acc accelerator access accessible
    accusations aces ache aches across actors adherence adjust adjusted adjustment adjustments admiration admitting
    adorable adore adorned adventure advertised advertiser advertising affect africans ageing agenda agents ages agility
    aha alarmed alike allegation allergies allergy alloy ammo amnesia among analog angered angry anime announce
    annoyance annoys antibodies antibody anticipate antique antiquity ao ape apex apologies apologized app apparent
    appeal appetite applied approaches approximate arabian archaeologists architecture archive archives argued arm arms
    arrivals arrive arrives article articles articulate artists asap aspects assaulting assert asserting assigned
    assignments assistance assisting assurances atheism atheists athletes atomic atop atrocities attached attachment
    attempt attractive augmented august authored authoritative authorized autistic automobiles ava avoid avoidance
    avoiding await awaits awfully ba baby backpack bags balances bandwidth baptism baptized bard barking bash batter
    batting battles bc bearer beating bedding beige belgian belly below benefited beside bet betray bi biased biases
    blasted blatant bleed bleeding blends blind blizzard bloated blow blues bluff blurry boarded bolts bom bomb boobs
    book borrowed boss bosses bounced bounty boyfriend br breakdown breakfast breeze bricks brightly brilliantly bring
    broadcasts bruh bruises brunch brushes brutality bud budgets buds bullies bum bun bundles burglary burmese burner
    bursting bursts buzz campaigning cams canine captive cardio careful carriage carry case cassette casualties casualty
    catch cats celebration centred cerebral certification chap characterised charm chassis cheeks cheering chem cheney
    choo chop chopped chopping christmas chunk circling circuits citizenship citrus ck cl classes classical click
    clients climbs clinical clipped clones cloudy clutch cms coats coffee collaborative colleague collect collectors
    combined combining comey comin comm command commented commercial compassion compel competitive compiled complains
    complaints completed completion complexity complication composite compositions compounded compounds compromise con
    concentrating concept concurrent condition confinement confuse congratulations connection connections consensus
    conservatives conserve conspiracy consumers consumption contained containing contemplate contentious contractual
    contradiction contradictions contributes contributor convention conversely convertible convinced cooperating copper
    coroner corrected corrupted cosmic cosplay cost costing cosy couldnt counseling counselling counter counting
    countless cover covers cozy cpi cps crates craving creates credentials credit credits cried crime crisp crispy
    criteria criticisms cruising cultures cumulative cunning cupcake curator curled currents curriculum curved customize
    cutest cutter cutters cuz cv dab dad dam darkest dash dashed dear debate debated decides deck decorations deem
    defend defended defender defends delicate delivered delusion delusional deluxe demand democratic democrats
    demographic demonic demonstrate demonstrating denial denies dental dentistry depict depicts depleted depressed
    deprivation deputies deserve deserved desperately destructive detecting detectives detector deter detrimental devil
    devoid dharma dialogue diarrhea dictated digest dignity direction dirt disappeared disappears discard discharged
    discomfort discourage discretion disguised dispatched disposed dispute distinguish dl doc doctors documents dog
    doggy dogs dominates doubling downed downloaded dr draft drag drained draining drank draw draws dress dresses drinks
    driven drones drove dubbed duck dues dug dummy duplicate dwelling dynamics ear ears earthly echoes eco ecology
    economic economically edt educators effect effected eight elect electro electron electrons elegance elementary
    emailed embarrassed embraces embroidered emergence emerges emitted employment emptied emptiness ems encounters
    endangered endeavors ended endemic endless endured enduring enforcing engineer enlightenment ensured ensuring enter
    entering entire entirety entrants entries envisioned epidemic errors escalating escorted estimates eternal etiquette
    eur evidently exam examined exams exceed exceptional exceptions exchange exchanged exclude excuse executing
    exercising exist expense explorers explosives exposition expressed expressions exquisite extending extensions
    extract extracting extradition f fabricated fail falsely fashioned fats fauna faux favour favours fbi fda fear
    feared february fee fella fencing feng fetched fever fi fide fifteen fifty figures filled film filters finding
    finely firefighters five flags flair flaming flashlight flatter flee fleece flexible flow fluid flushing flying
    focus folk folks font forces forecasting forehead forgets forgiving forgotten fork forming forms fossil fought frame
    freak freaky freedoms frenchman fri fridays friends fright frogs front fuel fuels fulfill fumes functions funerals
    futile futures fyi gain gay gc generalized generates generating generation generator generously genetically gently
    getaway gi gimme girl girlfriend giveaway glazed gloomy gma gmt goggles gold goodies google grabs graded grading
    graft grammar grammatical grateful gratitude grease greatness greek greeting grenade grief gripping grit grotesque
    gruesome guess guessing guiding gunman guys gw haitian handheld happen happily harassing harming harmony harvest
    hastily hatred hauling hb headaches headlights heartbeat heartbreak heartbreaking heating heavenly heaviest heck
    hedges hefty heist hella hello helper herein hinduism hinted hires hobbit hockey holistic honors hooked hopper
    hotline hottest household ht html hu hud hugging humans humid hun hundred hurdle hurtful hustle hydrated hypothesis
    ic icing icons ideal identify ideology idiot ids illuminated illustrate illustration imagined immature immediately
    immensely imminent impending implementation implications imply impressive impulse incentives inconvenience
    incredible incur indicating indicators indigo indoor induced inefficient infection infested influx ing ingredient
    injection ink inner inquiry inquisition insanely insecurities insignificant insist inspired instrumental insults
    intend intensity intentional intentions interact interacting interchange interiors interviews intimacy intimidated
    introduction invading invaluable investing io ironic ironically irony irregular irregularities irritated iso issuing
    it january javascript jeans jedi journals jp judgment judgments justice juvenile karma kb ke kgb kicking kid kit lag
    lankan lao larvae latch latency lawful laying ld lead leadership leading leads leafy leaves leaving leftover
    legislation legitimacy leisure lemons length let letter leveled libertarian liberties licking lieu lifetime lifted
    lifting lined lining liquor listeners lively lizard lo loaded localization locals lockdown lonely longtime looked
    looting lousy lowered lowers lowest lows loyalty luiz lunch luxury machinery magazines mailbox mails mainland
    makeover manipulating mantra marking marks martyr massive master matches matchmaking mate mates mating max mb
    measurable meats mechanism meddling mediated medic medications medicines melodies melt melting meme memories mentor
    merchandise mere mic migrate migrated minded mindfulness minds mine mining mint miracles missiles mixture mobility
    mocked mocking mod modeling modules moms mono monster mood moods mop mornings moron morons mortality mothers
    motorcycle motors mouse mouths mp multimedia mum murder murdered muslim mustang mustard mutant mutation mvp myspace
    nah nap navigator necks negatives negligible negotiating negotiation nes neurological newspapers nicest night
    nighttime ninja nordic nostalgic notebook noted notwithstanding nutshell object objection objections oblivious
    obscene observations obsessed obstruction obtain obtaining occasions occupation occurrence offence offences offenses
    officer officials og oh omg onset opens operation opioid opponent opportunity oppression optimal orbits ordering
    orders organic origin outbreaks outcome outcomes outlaw outlet outlining outsider outta oval oven overlooking
    package packet packets pad paired pakistani pan pancake pancakes panels para participants particle passage passport
    passports patient patients patriotic patrol paving payable pe peek peel penned perceive percentages perfected
    performing perpetrator persons ph philosopher phony photo phrases physics physique pick picks pickup picky pics
    pierced pioneering pitching pity pivotal placebo placement planner plasma plastics platinum pleasing pleasures pls
    plugged plush poised policies poll pollution popping portray positives possessing possibilities postage posted
    posture potential powder practitioner practitioners pre preceded precision precursor prepaid pres prescribe
    presentation presentations presented presents pressed presume presumed pretend prevailing prevent preventive prey
    priceless primary privately privileges procedures proceeding products professions profile profiles profitable
    prognosis programme progressives project prominently promote promoting promotions promptly propelled property
    propulsion prosecution provide provides provisions provocative provoked prowess prudent ps public pulses punished
    punishing punishment punk pup purchased purchases pursued qc qualitative quantitative racing radios raids rails rain
    raining ranges rap rash rates ratings reached reaction ready receiver recommendations recommending recommends
    reconciliation records recover recovered recovery recycling reddish redeemed redemption redesigned refine refined
    reflect reflecting reform regarded regimen registry regulate regulation regulations regulator rehearsal reindeer
    reiterated reject relatable relevance reliant relieve relieved reluctantly rem remarkably remedies remind
    renaissance renders rendition repeal repealed repeatedly replaces replacing replied reportedly reporter repost
    representation repression reproduce request resembled resistance resisting respectable respond responded response
    responsible responsive restrained restricting result resulted rethink retirement retreat returned returning returns
    reuse rev reversing revert reviewing rhetoric rhetorical rhythm rican riddle rides ridiculous ridiculously riding
    rips risked roast rocks rode roi romanian romantic ropes round rounds rustic rx sack sacrificing sane sarcasm
    satanic satisfactory savior scale scaled scaling scanner scattered scenarios scenery scent scented scheme school
    scissors scorpion scouting scrape scratch scratches scratching scream screening seams searches second seeks selected
    selfish sensation sensational sensor sensors sensory sensual sentiment sentiments separate serial seriousness serve
    services servicing settle settled shading shadow shadows shallow shape she shield shine shipment shipping shootout
    shopping shoulders shouting showcase shred shri shut shuts shutting sightings sign signalling signals signed
    signifies signings silicon similarity simplistic simulated sincerity single sings sipping sitting situ skirt slammed
    slander sleeves slender slide sliding slippery sm smartphone smelled smiling smoked snail snake snakes snapping
    sneak solar solo solos solved sophomore sorted sorts sought soup source spanking specialist species spends spices
    spit spite splash splendid sponsored spotted sri stabbed stabbing stability stabilize stakes stalking stall stalled
    stalls standalone stares starring starving stationary stays steaming stiff stimulating stirring stitches stomach
    stopped stopping storage strained straps stricken stripping structured student stuffing stylist submit submitting
    subsequent subsequently substances substitutes succeed suddenly sufficient summed sup superhero supervision
    supplemented suppress suppression surplus surprises surreal susceptible suspect sustaining swallowing swam swapped
    sympathetic syntax synth systems tablets taboo tackle tackles tae talkin tank taper targeted tasked tasted tasting
    tat tbh tc tea teammate tear tears teasing teen teens tees televised tempted ten tender term terminal terminals
    terminology terribly terror texted texting textures thankyou their themselves these thesis they thirteen threatening
    threats threw thunder thunderstorms tidy tie tied ties tighten tightening tights timeline toast toaster token tokens
    tolerated topic topping toxicity trailers trails trainee transcript transcripts transferring transforming transient
    transmitted transported transporting trap trapped trauma travel traveler treat treatments tried trolling troopers
    troops troubled trousers ts tu tuesdays turks turn tv twists twitter uh ukrainian um unacceptable unavoidable under
    underestimate underrated undertaking underwear undo unfortunate unintended uniquely universal unix unpopular
    unprecedented unrealistic untreated unveiled unwilling upload uploading ups upstream urge urges url usb username
    valve vampires vary venom ver verdict vested vet veto via viability vibe vibes vintage vinyl violence virtual vitro
    vivo voice voluntary voted voter votes vp vr waist waits walking wall wandered warrior was wash water wax weather
    weave weaving weed weekends wellness were werewolf wha whereby whim whining whisper whispers whistles width wildfire
    willingly wing winged winters withdrawals withdrawing withstand witty wonder wonderfully wonders woo worshipped
    wounds wr wrongs xbox yea yearly yee yong yours yourself yu zero
  "0.5": >-
    abandonment abby abi abolish accelerate accommodations accord accountants accumulation acquaintance acquaintances
    acquire acquires acronym activist addiction addicts adjacent adjoining administering advisers aerial afp aid alas
    alcoholic algebra align allah allegations alligator allocate altar aluminium ama ambassadors ambitions amend
    amendment amenities america amplified anal analyse analysts anatomy ancestor anchor anchors angle anguish ann
    anniversary antitrust apocalyptic apollo appealed appliance appointing appropriation arab arbitration areas ark
    armies armstrong arrangements arranging arrogance arrow arthritis artist asbestos ascent assemble assembly assess
    assessments assign assigning asteroid astonished astronomy asylum athletics atkins atmospheric atoms attend
    attendees attends audacity aus australians austrian autumn ave avengers axe bacteria bailed bald ballpark bam bamboo
    band banking bar barbarians barr bars bastion bead bears beau beauties bedside bell bells belonging bends bengal
    bengals bernard berries bets bicycle biggest bike bikes bill billion bins biochemistry biopsy bipolar bitcoins blanc
    blaze blink bloodshed blouse boardwalk bodyguard bog boko bonnie boogie bookings border borrow bosch bother bottle
    bottoms bouquet boxer bracelet bracket brake bras breastfeeding breeders bribes bridge bridges briefs brits
    broadcasters brochure brokerage brokers browning bubba builders bulls burger butch butcher byzantine cabin cabinets
    cameraman campaigned canceled candidacy candidate candidates canning canopy carriages carriers catalan catalog
    caterpillar caucasus celebrities cellular centers cf chad chamber chang chanting charters cheeky cherished cherokee
    chief children chimney chlorine chow chung church cider circles circus cited clashes claude clerk climbed clint
    closet clowns cnn coach cocktail coconut coin collaborations collide collision colo colts comb comedians commanders
    commenced commentary commissioned commissioners commodities competency competitor competitors comrades conceded
    concerted condemnation condemned condoms conducted conductors cones confined confirmed congressional conquered
    conquest consecutive considerate constable constitutes constitution constrained consult cont contacted
    contemporaries contests contexts continuum contracting convert converter conveyor coo corner coronary corpus cotton
    country couple coupling cousin coworker coworkers coyotes crackers cramps cream credited creditors crippled
    cristiano crotch crow crows cryptocurrency cube cubes cue cup curtain curves daddy daft dai damages danced dashboard
    dawg dc dealers debt debuted decades decker declaration declared decline declined decrease defendant defendants
    defiance degrees delights denmark dent dentist dentists departmental departure departures deposit derives des
    designated dessert desserts destined destroyer destruction determine diabetes diagnosed diagnosis diagonal dialysis
    diaper diapers differentiation digs din dine dino dipped directional directs discontinued disdain disks dismiss
    dismissing disproportionately disrespect dissatisfied distributions ditto divers dj dna docking doctorate domination
    donating donations doo dots dracula drain drainage drawers duct dumpster dvd east ebola ebony ecommerce ed eff
    eighteenth eighth einstein eisenhower elastic elbows elevate elevator eleven eleventh eli eliminated embarrass
    eminem employ employed encore endorsed engagements engraved enlarged enormous enquiries enrollment entertainer
    entitlement entity epilepsy equitable eroded erosion error espn esque established estimating estimation ethanol
    ethiopian eva evacuated evangelical eve excerpt excite execute exhibits existed existence exits expansive
    expeditions exploding expo expression extinction extortion extremist eye eyebrows faa fairs fall fallout fascists fe
    feathers feds feminism fest festivals fielding filmmaker finale finance fined fines finest fired fireplace fireworks
    fiscal fisherman flakes fling flirt flock flop fluctuations fluids flute flux flynn fold folder folds forearm
    forefront forgiveness forks formation formulated fortnight fortnite forum fox fr fragrance framework freight fret
    freud fucker fuckers fucks fulfil fulfillment fumble function fund fungal furnishings gabe galaxy gale gandhi garage
    garry gateway gays ge geese gene genie genocide gentlemen geographic gig glasses glaze globalization goat gong gov
    government governments gpa graduated grains grandma grass grasses grassroots grayson grill grimes grudge guardians
    gymnastics ha halted halves handicapped happened hare hat havoc hawaiian hdmi heathrow heh height helicopter helm
    hemp hereditary heroine highschool highways hillary hispanics hiv hive hmmm hole homage homeless homes homophobic
    honda horns horrendous horse horses hospice hospitalized hostel house households huang huffington humidity
    humiliation husbands hydra hydro hypocritical ideals immigrants impetus imprint incapable incidentally incomes
    incorporates indefinitely independence indonesia industrial industry inequality infamous inflated infrared
    infrastructure inhabitants inhabited inhibitors initiatives injured injustice input inserted instrument int
    integrate integrating integration inter intercept interface intern internship intervention interviewing invaded
    invasion investments ipo ipod irons islam ix ja jai jaw jelly jet jewellery jews johnson join jones joy joyful judge
    judiciary jumbo jumper jurors kd kendrick kerala kettle khalid ki kilometers kissed kitchens knight knights knit
    knockout knots kobe kun kung ky kyrie label lamb lance landed landing landings lane lanka lara lasers latinos
    laundering lays leap lebanese legalization legalized lenny lenovo lens leo lesbians levy lgbt liabilities librarian
    libraries libyan likelihood limbs limestone limo limp linear linen lineup ling lite lol loo loop los losers lotus
    lovers luther madagascar magnitude mai malaria malaysian malignant manic mankind manning mans manufacturers mao map
    mapped marines marital marketers markets marvellous marvin mashed masterpiece matchup mathematical maxwell mc
    mcconnell mckenna measurements median mediation mediterranean meet melody membership membrane mermaid messi meter
    meters metre metres metrics mexicans mi midwife migrants milf milk millennium mineral ministerial miscarriage mist
    mixer mlb mo mob moderation moderator monitors monsieur moody moons morales morrow mos moto motorola motto mrs
    musician musicians mutual nam names nasa nationalism nationalist nationalists navigation navy nba nd nearest
    negligence neighbors nerd nerds nero nests nfl nigerian nigga nigger nikon nil ninth nip nipples nixon nodes nominal
    nomination noodle norm northern notation notion nowhere nucleus nuggets nun nursing nutrition nuts nypd obama
    obamacare obesity obsession occupants occupies occurred ocd odor oecd office oliver olives olympian oncology oo oops
    opener operatives optimization oranges organising organizers ornament ornaments orphan overboard overlap owned
    pacific packard pajamas palin parachute parades paralysis paramedics parked parliamentary participated partnered
    partnering partners patent patented pathway patron patton paused paved paws paycheck payne pea peabody peaks peanut
    pebble peck pee peep perch perimeter permits perpendicular perspective pesticides petitions petroleum pew pharma
    pharmaceutical pharmacist phd philippine photographer photon pickle pig pile piles pilots pin ping pint pipe
    pipelines pirates place placed plants plotted plumbing pointer pope populations pornography posh posing possessed
    postseason potter pound praised predecessor premiere premiered prescriptions presidency prick priest priests
    principal prison prisoner prisoners proceedings procession proclamation produce professor profitability profits
    projector prominence pronounce prop propagation prophets proposal proposals proposing prosecutors prosper
    protagonists protesters protests providers publishes puff punt pupils puppies quarters queer query quid quotation
    rack racks radiator radically rahul raise rally rao reactor rebels recess reckless reckon reckoning reconsider
    reconstruction recruit recruitment recruits referees reference referring reflected reflex refrigerator refugee
    refunds region regions regression reigning remark remarked reminded render rendering renovations republic
    resemblance resent reservation residence residences residents respondents retribution revelation revenue revenues
    revolutionary rewrite rex rhino rider righteous rinse road roaring rob robe rocked rocket rocky roe roma romans
    roofs rooftop roommate rotate rotor roulette roundup rr rub rubbed ruby ruthless sailed sailor sailors sake sales
    salsa salts sampled sampling sang satellites satisfy sc scene scenic schools scooter scotch scott screamed
    sculptures scum sea seas seasons seat segregated seizure semen senator seniors sentenced sep separation ser sermon
    sesame seventeen sewage sewer sexes shafts shake shaken shaking shame sharia sharma shes shining shite shocked
    shoppers shrimp shrink shrinking sidewalk sierra sighs sighted sigma sikh simulation singh singular sip sk ski
    skipper slapping slavery slaves slice slipped slipping slut smashed smokers smoky snapchat snatch soap soar
    socialism socialist sociology sock socks sodium soluble someday sonny sony souvenir sovereignty soy spacecraft spade
    span sparked speaker speakers specializes spectrum sperm spin spinal spokesperson sponsoring spot sprinkle sql
    squeezed stables stains stake standby standing standings standout standpoint stare staring starred startling statues
    stature steamer stems steph stimulate stirred stocks stoned stoner strands straw street stringent stripper strokes
    struck students stung suarez subordinate subset subsidized substituted successor successors sugars suite summers
    sums sunset superior supervisor supper supremacy surfaces surfer surgery surprised surrendered suspended swamp
    swelling swimmers swings swore symposium tailor tall tally tanker tanner tao target tariff tariffs ted telephone
    tenders tendon tents tenure terminated termination tesla testament tex theirs theorem theyre thighs threaten
    threatens tigers tile tilt tilted tim tip titles toddlers ton topless torrent totaled totaling touched tours
    traitors tram transformer treasury trek tremendous tri tribune trumpet trunks tsa tuberculosis turbine turquoise
    twelfth twilight tyrant ultrasound uncle unconstitutional undertake underwent underworld undone unesco ungrateful
    unilateral unionist unjust unstoppable untold upstairs upward usd ussr vain valiant valves vans variables vast
    vector vectors vi vibrations vice victorian viktor visits visualization vitamins vol volatility volleyball voltage
    vouchers vow vu wa walkers wallace wasps watering watson webster wed weeds welding welsh westbrook wetlands wheels
    whispering whoever wi wick wicket widening wii winger wives wolf wooded wool world wounded wreath wrecked yield
    youths yun yuri z zip zipper zoo
  "0.75": >-
    aaa aba abolition actor admission admissions adored adrian advisor afc affair afflicted africa agencies agricultural
    agriculture aircraft airways algorithm alleges allotted altitude ambassador amid amino amy analytical angel angles
    anglican angular antenna antony apartheid apocalypse apparatus appendix applause apple applicant apply appoint ar
    arc architects arctic aristotle armenia army arrival arse artery asa ascending asean ashes assaulted assembled
    associates astounding astronomical atp attendant attendants attorney attorneys au aussie autograph awards backyard
    balloons banana bananas bangkok banker barack barrage bastards bates bathroom baths bazaar bea beacon beam beams
    beckett bedroom beds begun behalf belong belonged ben bend benghazi berger bernie bey bid bills bin bind binding
    biodiversity biscuit blackberry blindness blowjob blueberry boiler bomber bone bong boomer booming booth borrowers
    bothers bottles bourbon bourgeois bow bowler boycott brace brackets branch branches brat breadth brethren brexit
    brink bulldog bumps bureau burgers bus cab cadet cafes cages calcium calculations caldwell calf caller cameroon
    canada candle cans cap cape capita capitalism capitalist caribbean carla carlo carpet carpets cart cascade cass
    caucus cavity cbs cdc ceased celebrity cell cells celtics cemetery cena chain chairs champions chants chaplain
    charitable chart charts cheer cheered chefs chemotherapy cherish chestnut choir cholera cholesterol choreography
    chronicle cia cigar cigars cinema cio circle cites civilizations clad clamp clash climax climbers clinch co coaster
    coasts coca cocky colbert collapsed collapsing collections collectively colonialism colonization colt columns comet
    commentator commerce committees commons compartment compelled competitions concessions condemning condensed
    conditional condolences condom conductor conform congratulate conjunction conservatism consisting consolidate
    consultation contacts contender contestants continuity continuous contractor contractors conversions cooke cornish
    cortex cos countryside cow crackdown crops crumbling crush cruz cultivation curb curve cushion czechoslovakia dagger
    dairy dalai dammit dan dancers dani dans dante dared darling das database dawn daycare debts decentralized declare
    declares declines decreases deductible deer deficit deficits dehydration delegation delight deliveries dell dems
    denote depart derivative derivatives derive detainees dia diaspora diaz differentiate diminish diminished dip
    directing disappoint disciples disconnect discontent discrete disgraceful dismissal disney disparity distal
    distortion distributing diva diversion divert divisional divisive doctoral dogma doi dollar dolls donation donor
    doom doorway dotted dove downing downtown dozen dozens drilled driveway duh dunes dungeons dunk dustin dwellings
    dwight eagle economies economists edison eighty el eldest electoral elevation elon employees employer employers
    endowment engaged engagement enlist ensign entrusted envoy enzymes episcopal equation equations equilibrium equity
    eruption escorts espresso establish evans everlasting excursion explodes explosion exponential extraction eyebrow
    fallen falling fame famine famous fares fathers faulkner favors federal fedex fellow fellows fertility festival
    fiance filmed fingertips finite firm flats flights flooded flooding floors floral flyer focal foley footed
    footprints ford forestry forests forex formations formulation fortified forty foster fraction fractions fractured
    frequencies fungus galactic gallery gallon gao garrison gastric gastrointestinal gatherings geez genera genome
    geography geometry girlfriends glover goats goldfish golfer gospel governance gracious graduates graduating
    graduation grams grandchildren grandparents granny graphs grasp greatest greene greeted grid grin groceries guild
    gupta hah hailed halt hand handshake hannibal hanoi hart hash hashtag hazel held hey highest hodge holders
    homeowners homo homosexuals honours hoop hopkins horizons hosts hovering hub humanitarian hume hump humphrey husky
    hyderabad hymn hypertension hypocrite hyun iceland idaho immigration impoverished inaugurated inauguration
    incarceration incident inclined independents infinite inflicted injunction inland inputs inquire ins insomnia
    instructor insured insurgency intervals intervened interviewed invested investor investors ions ipad iraqi
    irresponsible jab jamal jams jars jarvis jealousy jean jensen jerk jfk jihad joe journey journeys joys judges jug
    jung junior jurisdiction jurisdictions kat ken kensington ketchup kidd kidney kindle kitchen klaus knot kong korea
    kudos kurdish la laborers labyrinth ladder laden lakes landlord lars lashes lawsuit lawsuits leaflets lebron
    lectures lee legion len lend lending lends lenses leonardo les lgbtq liaison liars library linkedin livestock lmfao
    lobbying located locomotive logo logos longest lordship lost lotion lounge lush luxurious mac madame maga magistrate
    maiden majors males malt man manager mango mania manifest manufactures maple marathon marches mare mark marries
    marry martian mas masculinity masonry masturbation mata maths matte maximize mayhem mayo maze mcbride mcgregor
    mcqueen measles medicaid medley membranes memoirs memphis merchant metric mich microbial microsoft mighty militia
    milo misery missionary mitochondrial mitsubishi modest modular mole molecular monkeys moore motherfucker motherhood
    msnbc musical muster nail named napoleon naruto nascar nationally naval nazis nepal nephews ness netflix nets newton
    nexus neymar nhl nhs ni nickname niece nightingale nih nineteenth nitrogen nk nm nobel nobody nominations norma
    notorious nra nsa number numbered numbers nurse nye occupy odds ode offspring oldest ollie olson olympic onto ooh
    ore orphans ortiz oscars ou ours owls ownership ox oyster ozone pa packers pact pains pals pamphlet paralyzed
    parameter parlor pascal passenger passengers patrick patrons paw payments peaked pearls peas pedal perennial
    performer perfume peru petty pharmaceuticals phelps piano pigeons pigs pilgrimage pineapple pinpoint pipeline piston
    pitch pitchers pivot plainly plank plato playbook plunge pod poet pointing pollutants polo ponds pony porcelain
    porno porsche portals pradesh prairie precipitation premier premises prescription pressures pretoria prevailed
    prisons proceeds procurement prof projection prom prophet proportion proportional proportions proposes proposition
    prosecutor prosperous prostitutes prostitution protestants psalms pub pubs puck pudding pump pumping qb quarter
    quarterly quota quotas radius raging raided rail railways rainbow rainfall raja rajasthan rampage ratio ratios rave
    reaches reception recipient recite rectangular reed ref referee referenced referred refers refund regretted rehab
    relation relations relocate renal renamed rendered rendezvous reside residue resolutions resolving restaurants
    retake revoked revolutions reynolds rib riches riders ripple risen rising robbed robes rocker rodeo roger ron roof
    room roommates rosemary roster rosy roth routing routledge royale rugby runoff russia rusty saddle saharan sakura
    sal salary samurai sanctions sanders sans sao sat satin scandalous scatter scholarship sculptor seating secretariat
    sections sediment seismic seizures seoul sequels sequence sequences series seventeenth seventh severed shakes shaky
    shameful sharks sheds shelters shoes shop shortage shrine shrubs shrugged sibling sid sidewalks sigh sinclair
    singapore singers singled sinking sinks skid skies skype slippers smiled smithsonian societies softball solitude
    songwriter sos sour spaceship spaniards spans sparkling spartan spears spectacle spike spill spinner spins spokesman
    springer springs sprung spur squeeze sta staff staggering stain stairs stanton staples stark state states statesman
    statewide stations steaks steering stem sting stint stockings stoked stone strand stranger strangers strings stripes
    structural subsidies subsidy substrate suburban sulfur sunshine supplier sweden syndicate table taj takeoff tandem
    tango telecommunications temptation tennessee tennis tens territorial territory testified textbook thirds thirst
    thorne thrift thrive tickets timmy timothy tipped titans tito tj tnt toddler toe tofu toilet toilets tonic tonnes
    tore torment torpedo touches tourists tournaments towel towels toyota trafficking trains trajectory transforms tread
    trees trench tribes tripped trivia truman tube tubes tunnel turbulent turkey twenties typhoon tyranny uber ufc
    ultraviolet un unanimous unanimously unbelievably uncles undocumented unfit unfold unforgettable unleashed unmarried
    uno unreal uphill uranium usa vader vaginal valuation vanity variable vc velvet vending venezuelan vengeance vera
    verde verse vessels vicky vietnam vigilante vijay vile vine vines visitation vocalist volcanic volumes voucher
    voyager wade wagon waiter waitress wan warp warped wartime waters weighing west whale whereabouts who whoops wiggins
    wilde wills wine wink wits wizards womens worldly wreckage wrestler wrinkles wrought yan yarn ying youngest zambia
    zinc zoom
  "1.0": >-
    accredited acquisitions actresses adidas adjunct advent afghanistan afl agency airplane airplanes akbar algeria ali
    alice als amplifier anarchy angled annuity antarctic antennas apples applicants applying approving aquarium arcade
    archer argentine arise arteries ascension ashore assemblies astros attended attractions audi augustus avery aviation
    axes ballet balloon bangalore bankers bankrupt bankruptcy banquet banter barb barbie barge barrister bartender
    basket baskets bathrooms beaches beak beijing belgium belle bender benedict bestowed bicycles bidder bikini
    biography biscuits biz bladder blaine blockbuster blossom boats bolivia boots boris bounds bourne bowel bowls
    bradley brady brand brands braves breakup brigade brigadier broccoli buck burma buses ca cabins caesar cafeteria
    calculation calculus calcutta california calories camels camps cancelled cane capitalize cara cardinal carr carver
    cary casey cashier catastrophe cattle cavities cavs cbc cease ceiling celtic centennial centres cents cereal chair
    chant chapman checkout cheerleader chef cheque chevrolet chevy chiang chile china chord churches cite clap clapping
    clarke classmate clay clayton clifford clinton clover coast coastal cobb coco cocoa cohen coherent cola cole
    collapse collective college comedian commander competed computation computed concession condemn confederate congo
    congrats congregations congress congressman consists constitute consulate consultant consultations cookbook
    coordinate coordinator corn corona correspondence couch councillor councillors couples courtroom cowboy cows
    crawford creed crib cruise crust crystals ct cubic cult custody customers cw cyprus cyril damon dancer dane dang
    databases debut decade decreasing degree dei del delta demolished demonstrators denis denomination denominations
    departed deportation deported descent desert designation despair devils diameter dillon dioxide dips dir directory
    disco disgrace dispersed disproportionate distances distribute diver divided dividing doll dolphins donors dow drake
    dresser drew drought drummer ducks dune dunn dwayne eastwood economist ecosystems ecstatic elbow elena emerald emery
    employs encyclopedia endeavour endowed england enraged enroll entrepreneurs enzyme epstein esa establishment estate
    ethel excellence expedition expenditures exploded extremism extremists eyesight faction factions factories fandom
    fanny farmer fascism fay federation fermentation fibre fiesta figs fin finalist finger fingers finland fins fist
    fixtures fl fla flanders folding fool formerly francs fuller funk furnished gaga gala galleries gallons garden
    garfield gary gates gathers gazette gdp ghetto gilded glimpse glory glucose goddamn goodwill goose govern governing
    grammy gran grande grants grape graphite gras greenhouse greenville gregory grizzly grouped grouping growers gucci
    guineas guinness guitar guitars hahaha halftime hallway hamster hardwood hardy hawks hayden hectares hee heed heels
    heirs helium heller henderson hercules hermione hes heterosexual hiatus highway hilary hinges hitch hitler holdings
    hollywood holocaust homer homestead homophobia homosexuality hooker horizon horn hose hostess howard hubby hubert
    hulk hurricane hyde hydraulic hypocrisy ibm idf idols iggy igor imaginary imam immense incorporating indexes
    indianapolis indicted indies infinitely initials inscribed institutions instructors insurer insurgents interns
    interval interviewer inverse iran iraq ireland irrespective irreversible irs jackass jacked jam japan jar jb jc jeez
    jenkins jenna jerseys jets jewelry jimmy jj jockey john joins jointly joints jon joyce joyous jubilee judaism
    juniors justices kane kanye kaplan kapoor kart kathleen kenya keynote kg kidneys kim kirby kirk kite knob kolkata ks
    ku kumar kyoto labeling laboratories lamar lamp landfill landlords landowners lands lateral latitude latvia
    lauderdale lawson leases ledge lesions leslie lettuce lewis liam liga limb lin lions lipstick lisa loaf loan loans
    lookout louie louisiana lsu lucifer lucy luke lumber lump lymphoma lyric macbook magistrates magnificent maize
    malawi malik mamma mammoth managers manuel manufacturer mar marble marching marriages marrow martini marvel marxism
    mascara mascot mash massacre masters mathematics mattress maxim mccartney mccoy meek mei members memorandum mercury
    merger mergers methane metro mia mick midfield midi migraine mikey minerals ministry minnesota mir missionaries
    misty mit mla mobilization moe molly monuments moonlight morse moss motorway mozambique mtv multiplied multiply
    murphy museum mutiny myriad naming narendra nate nations nato ndp ned needle negligent neighborhood neighborhoods
    neighbourhood neighbours nest netherlands ngo nic nicholson nicki nicolas nielsen niger nikki nipple noah nobility
    nobles noel nominated norway ns nsfw nuns nut oatmeal oats oblivion oceans ohhh oilers olsen olympics ooo oooh opera
    optical orchid organizer orient oscar oswald outpost owen paddy palmer pam pamela panda panthers papa parallels
    parisian park parrot patriots pats paul pax payout peacock peak pediatric pedophile peg penelope pennsylvania
    pensions performers perished petals petition philanthropy picasso pickles picturesque pilgrims pinterest pioneers
    pit pits plains plaintiff planes planet planets playwright plc pledge pledges plotting plum plurality poland poles
    pond pool populous portal porter powerless prague prejudice prelude presenter prestigious princesses prix
    productions professors prohibit prohibition projections propose prosperity prostate prostitute protestant protestors
    provincial psi pulitzer pumps punctuation puppets pursuant putin qaeda quad quake railroads ramp ramps rams raphael
    razor reactors rebate recession redskins refuse reggae reimbursement relapse relocated remainder rematch renault
    renowned repay repayment representative resided resignation reuters revelations revolution ribs rica rick ricky riff
    rift rigged riley rim ripe roadway rockets rockstar rods rolex roman romney ronaldo rooms rooster roots roundabout
    routed rovers row rows royalties royalty rufus ruler rulers runaway russ saddam saga sails salesman sally salmon
    sami sandals sands santo scandal scholarships sclerosis seats secretaries section semester senate separates serenity
    sergio settlement sha shah shalt shampoo shapiro shares shed sheen sheep shepherd shiva siberian siblings sights
    silva simpsons sink situated skater slapped slit slogan slogans smack smackdown snowden soaring socialists solicitor
    solvent somali sons spaces spacious sparkle spectral sphere spoke sponsor sponsors spoon spoons spotify spreadsheet
    squares squire staffed stakeholders stalin station steak sterling steward stokes stores strides stroll structure
    studios succession sudanese suitcase sunflower superstar supervisors suppliers surgeon surgeons surgeries surveyed
    surveying sushi sutton suzuki swan switzerland syllabus syndrome tacos tai taliban taxation taxi teller tempest
    tenant tenants tenth tequila terminate textbooks theo thirteenth thumb thumbs tide tires toby toes toni tories tory
    touchdowns touring tourism tournament trademark trademarks treadmill tree trevor triple triumphant tucker tuna
    turbulence turf twin tyres tyson ufo und unions unresolved uterus va vagina val van vascular vegetation vendors
    venture verizon vessel vibrating vibration violet violin virgins visa visas volkswagen wagons wah ware warships
    waterfront watermelon waterways whom whore wig wilder wong woodland workshops worlds wrestle xv yen yi yugoslavia
    zeal
  "1.25": >-
    abbot aboriginal academies accountant accreditation achilles addressing admiral adultery affidavit affiliate
    affiliation aggregate airline airlines alba albania alexa allegiance allen amazon americas ammonia amplitude angeles
    angola annex annie announcer anthem antoine apartment apostles appointed apprentice appropriations arch area ari
    aria arkansas arrogant arthur aspirations assad assam attained attendance attic auntie aurora australia avant ax
    axle azerbaijan baba badger baker balcony bali baltic baltimore barefoot barley barnett baroque barracks barton
    basis bath beach beatrice beaver bedrooms beethoven belgrade belongs bernstein bert berth besieged bidders biden
    bihar binder biotechnology bishop bishops blackhawks blackwell bloomberg bohemian bombed bombers boundary braun bray
    brennan breweries brewers brian bridal bride brides briggs britain browns bruno buckets bulldogs bullock burt
    businesses cage cairo caitlin calais calculate calculating calorie calvin camel cameron carbohydrates cardinals
    carlson carroll carson carter catalogue ceilings cellar central centre chambers champagne chapel charities charity
    charleston charter cheddar chemist chen chesapeake choi chords chromosome chuck ci cities claire clans clark
    classmates claus clemson clerks cockpit cody coefficient coined collaborated collapses collegiate colombo colon
    colonel comcast committee commodore companies composers comprised cone conferences conferred confessions
    congregation connie conor consisted consul contempt contestant continent convergence converse cooper coordinates
    coral corbyn corporate correlated correspond courthouse courtyard creek crescent croatia crocodile crook crooked
    crore crosby crowdfunding crowley crowns cruises crusade crusaders cuban cucumber dakota dale dams dare darius
    daughters dave debbie deed defamation deli della den denounced depot dept descended deserts designate deutsche
    devastation dexter diamond diana digit dimensions dion director directors dismantled displaced dissolve dissolved
    distributor divergent divide dividends divides divorce divorced domain dominic dominican dominion dorm doug doyle
    duff dungeon durant dwarf dyke earl eddie eden edmund edwin electorate eliza elm elvis embark embarked embassy
    emperor endorse ensued enterprises erected erin ernest ernie estonia evergreen evicted explode faculty falcon
    falcons families fanbase farmers farmhouse farms feet fellowship fiat fiber fibers fig finalists finn fixture
    flanked fleming flood floods floor flores flourished folly fools foot footprint footwear fortress founder fountain
    fowler fracking france frankenstein fray freddy freeman freeway fringe frontier fundraiser fungi furious fury
    galloway gardener gate genealogy germany giant gil glacier glaciers gluten governed governors gown granger graph
    greece greg griffin grocery grounds guitarist haha handbag harbour harley harp harrington hartley hassan hath hector
    heinrich hemingway hewitt hierarchy higgins hinge hk holloway hong horace housewife hugo hungary huts hyundai idol
    ieee ike illegitimate illinois illustrious impeachment imperial inclination index indiana indices infinity ingram
    institution integer inventor irrigation isaac israelis italy itunes jaguars jakarta jamaican jazz jeanne jeep
    jennings jessie jewel jewels jo johannesburg johns karl katrina kazakhstan kelly kfc kicker kristin labrador lace
    lacrosse lagoon lagos lake lakers lama lambert land landmarks landscapes lattice lava lawmakers lawn lea legislature
    lenin lester lew liberty libya ligament lighthouse lilly lima limbo lithuania lobe locke lottery lowry luxembourg
    macedonia madras mafia magnum mal maldives malone managerial manly manny manslaughter marched mario marx matrix
    mazda mccarthy meg mel memorial mens mer mesa met metropolitan mickey midwest mill minneapolis mirage mississippi
    missouri mistress mj mn molecules moreno morocco mortgage mortgages mosaic moscow mosques mumbai municipal mural
    museums mustache myanmar myers nairobi napa nashville nation national navigating nc necklace nevada nick nicky
    nigeria nike nissan nokia nominee northeast novak nursery ny ocean oceanic offices offshore ontario operators oprah
    optics ordained ordination organizational orphanage ottawa ounce outnumbered ovarian overthrow owens owns oysters
    pac pacers pakistan palm pandora parcel parliament pastor pastors pasture pat patio patty paypal peaches pearl
    pearson pediatrics pelosi pelvic pence pendant pennies pepsi persia peyton pharmacy phosphate pierce pigeon pilgrim
    pinch pine pioneered pitcher plateau plumber plunged pluto pole pooh pools population portugal preacher precinct
    presenters presiding privy promoters psalm purdue quantum rainforest randall rangers raptors ravens ravi rays realms
    rebellion recipients redevelopment reelection reeves referencing refugees regents regiments relocation rents
    represent representatives reservations reservoir resign restaurant retailers retina reverend revolt rey ridges
    rihanna rings rink rise rna robin roc rome romeo roses rubio rudolph rudy rug ruins ryan sacked sahara salaries
    salon salute sandra sank sapphire saudi saunders scarlett scattering scotland sean seized semifinals seminar
    senators senegal seth seventy shameless shanghai shaw shoe shops shore shoreline shrug singer sinner sinners siri
    sisters sixties sky skye slovenia sofa soil solicitors sonia sophie soundtrack southeastern space spacex spheres
    spherical spinach sponsorship squadron squared stage stand stands starr stationed stephenson stool stormy stout
    strait string subdivision submarine subway sullivan suns superiors superstars surpass surrounds syrian taco tangled
    tara tatum teams telescope termed texans theaters theatre theatres thompson thor tipping titled tony tottenham
    touchdown toured traverse treasurer treatise trillion triumph trout tuition tulsa tumor tumors tunisia turbines
    twentieth twins tyrone uc uefa ukraine umbrella undefeated undertook uni union universe uprising upstate upton
    urinary urine usda vantage vase vatican veronica victor vikings vin visionary vols vows voyage wally ward warriors
    waterfall webb wei wheat wheel wheeler wholesale whores whose wicked wiley willow winnie wolfe wolverine woods wrath
    wretched wu wwii wyoming xml zara zelda zone zones
  "1.5": >-
    abc abu abyss academy accommodation actress address addresses adler affiliated affiliates affirmed airbnb airspace
    aisle alaska alberta algae alliance alliances almond almonds alpine amir analytic anders andrea angelina angels
    ankara anna anne annexed antarctica anthony anton apartments apostle appraisal apprehended arabia archie archipelago
    arena arithmetic arose astronomers atlanta atlantic atlas avalanche avocado az azure backbone bakery bangladesh bank
    banks barbados barber barkley barn baroness barren base basement bathtub bearing bearings belfast bella benny
    bethesda bibliography billie bing blazers blossoms bmw bob bobby boomers boulevard boutique bowen bowl boyle brandon
    brazil brewer brig brussels buenos buffy burnett burr burton busch businessman cabinet cactus cadets cadillac
    calibration calif camille canal canucks capitalists capitals carpenter cas casino cassidy cassie castro cecil cello
    census ceo ceos championship championships chancellor chanel charles charlie cherries cheryl chester chevron
    cheyenne chicago chorus christopher chromosomes cindy cinemas citation citing claudia clinics clippers clubs col
    colleen colleges collier colonial colonists column compact composer comprise comprises comprising conference
    connolly connor consolidated constantine constituted consultancy consultants contour convoy cora cork correlation
    corridor cosmos cousins cradle craig craigslist crane cranes crimea crowned cubs cullen cummings cunningham
    currencies curtis cylinder cylinders cyrus damian daniel danny daredevil darren davidson dayton deacon debra decimal
    demi department depreciation descendants descending detroit devin devoted diamonds diane dickens diego dim
    directorate disciple displacement dissolution distributors divisions dome douglas earthquake earthquakes edwards
    egypt elk ellie emmy empires empress encompasses entrepreneurship eric erik ernst ethiopia eureka europa evaluate
    everton excellency exodus eyed ezra felicity ferrari ferry fertilizer feud fischer fleets flint flora florida flyers
    footing foreman forest formidable foundations fracture fractures fritz fundraising funnel gardens gareth garland
    geology geometric georgia gerald ghana gin glenn goddard gordon governor grand granite grant grapes grimm groom
    guinea gunners gus haiti ham hansen harmonic harper heather heaven heir helsinki hermes hernandez herrera hilton
    holland holmes holt homecoming honduras honeymoon honorary hoops horton houston hurricanes hut ian imperialism
    incest incumbent industries inning insurers intersection intersections interstate interstellar isabelle islamabad
    islands israeli iss italia itv jack jackpot jane jasmine jd je jeopardy jeremy jock joint jojo jonas jonny jr judas
    jules julien julius jurassic kabul kale kangaroo kansas karachi kardashian kashmir kathy kc kelvin kemp kennedy
    kenny kentucky kevin keystone kiev king kosovo kremlin landscape landslide largest lebanon lecturer leone leukemia
    lisbon livingston lloyd localities loft lois london lopez lori luca lulu lutheran magnus maharashtra malaysia mantle
    marcus margaret margarita marie maverick mayor mba mcguire mclaughlin mclean meets megan mend merchants meredith
    methodist michele michelle microscope mike mikhail mile miley mills ministers mira mls mohammed molecule monarchy
    monastery mont moose morgan mormon mt muller multitude muse nan nash nationwide ncaa nebraska ngos nicaragua nickel
    nicola nigel nightclub nina nolan nominees nonprofit nora normandy numb nw nz occupancy olivier onstage operator
    orchestra osama ottoman ounces outskirts overturned palms panorama papua parcels parish parted partition partnership
    partnerships patricia peach pear peggy pentagon persuaded peterson phil philippines phillips pianist pike pinnacle
    piper pistons plane podium polly ponder porto potomac pratt provinces puerto putnam quarry quentin quran rae raiders
    railroad railway ramos raven reagan reef referendum regal reilly ren rene reno resides resigned restroom retailer
    reunion rhine ricardo richard richest ring rises rita rival river robinson rollins rosen rowan roy sacramento saints
    sammy samoa sanchez sandstone sandy saskatchewan saturn schmidt scooby seahawks seaside sectors seekers segment
    segments serbia sergei settlements settlers sf shaft sham shattered shawn shea shelby shelf shepard shia showtime
    siberia slater slopes slovakia snyder soils sole somalia sovereign sox spectroscopy sq square stern stockholm stones
    strawberry structures sublime submarines superintendent survivor swans sway sykes symphony taiwan tang tanya tata
    tate teddy temples territories theater theodore theresa thomson tina tire todd tom tomas tommy tract tractor
    tractors tracy triangular trinity trudeau tsunami tucson tumour turner tx tyler ulster universities university
    uruguay usc usher ut vacancies vacancy vacant vacated vale veins venice ventures verge vinci vortex vt wal walker
    waltz warren washington wealthiest weddings wil wildcats willis wines wisconsin wolves xavier yacht yard yates
    yosemite zealand zimbabwe
  "1.75": >-
    adam adele admiralty aerospace agnes aidan airbus aj al alec alejandro aleppo alex alias alison allan alonso alps
    alumni alvarez amc andreas andy angie angus anita ankle ankles annexation arenas arlington arnold ashton athens
    auburn augustine austria axel bach bachelor baldwin ballroom banjo barney barry bart bases beatles becky bedrock
    belarus benton berlin bermuda berry beth betsy bianca blanche bombay bon bookstore boulder bounded bowman britney
    brittany brock brook brothers browne bruins bryant bucket budapest burrows cafe cain calculator cali cameo cannes
    capital capitol caramel caravan carl carolina casa casinos cast castle catherine cedar cesar chains chamberlain
    chavez cheng childcare chinatown chronicles churchill cinderella citations clarkson clement cliff cliffs clubhouse
    cluster clyde coalition coastline coleman colorado columbia commencement commune company compass complexes compton
    compute conan condo connecticut constance constellation constituency consulting continents copenhagen cornell corps
    corridors cosmopolitan costa councils county covenant cowboys cromwell crystal cub cutler cylindrical cynthia daisy
    dalton dame damien dana dealership deepest departments descend desmond destinations dewey digits dimensional
    dividend division dixon domains donna donovan dublin duchess duffy eagles earnest easton ecuador eddy edward elijah
    elliott elsa emma essex estates esther ethan eugene evan excel facilities fairfax falls famed fender ferguson fiji
    finch firms fisher fitzgerald fleet foreclosure formulas fort foundation founding foundry fran francesco franchise
    franchises frank fresno frontiers fulton gallagher garner genesis geological georges gibbs gibson gideon giles
    gillian gina glen globe goa godfather godzilla gomez grace greenland greenwood groove guatemala gulf gwen hal hall
    hallelujah halls hank hans harbor harriet harris harry hawaii hayes hbo heidi heights helen hemisphere henri
    hezbollah hicks highland hill hitchcock hms holly homeland hoover hotel housewives hubbard hughes hull hurley
    hussain ibn incorporate infirmary inn institute iris irvine irving isa isaiah isil islanders isles istanbul ivy
    jackie jacks jackson jae jason jaws jeb jenner jesse jessica jim joanna jonah josephine juliet julio jupiter karen
    kathryn katie katz keller kendall kimberly kingdom kingdoms kiwi knuckles kraft kristen kuala kurds kurt kuwait
    lafayette lana larry larson lauren lavish lax leipzig lender lenders lennon leonard levi lincoln lincolnshire linda
    lindsey liu lords louis lowe ltd lucas luis lydia lynch lyon macbeth macmillan madonna maggie maher mahogany maine
    mandela mandy manifold manila manson manu marco marina maritime marquis mars marshall martin maryland mat mater mats
    maureen maya maynard mayoral mcgee md meridian messiah metropolis miami michael midway miguel miller mimi minister
    ministries minnie mitch monica monopoly mosque motel mountainous mourinho mri mueller nana nancy naples nas nbc neal
    neil newfoundland newman nicholas nicknamed north nottingham nrl numerical nyc oasis observatory oklahoma org
    organisation organization organizations orleans outset paige parenthood paris parks parkway patel penny peter pga
    philips phillies phillip pillars pines pioneer plaintiffs plantations poole powerhouse prince prism promoter pupil
    quadrant quinn ralph ramirez ramsey ray recital reefs referral registrar reich reid reigns renee reservoirs resort
    reunited rhode richards rico rivalry rivers robbins robert rod rodgers rodriguez ronald rosa rose rosie rossi rowe
    rwanda sac saint sam santos savannah sawyer scarlet schneider secretary sect sector seminary serie shakespeare shale
    shane shelves sheppard sherman shipbuilding shook shores sioux slab sloan sofia st stan stanley starbucks statue
    steele steelers steven stevenson stewart stoke stony strawberries stronghold subcommittee suburbs suffolk sunni
    supermarkets sur susan sylvia synod syria tavern tenor texas thatcher thomas thorn thornton threesome tobago tokyo
    torah tour town townsend trent triangle tribe trio trolley truss trustees turin twain unc unfolding united valleys
    vein venezuela venus vernon vincent viola vladimir vogue walsh walt wanda wanderers wang warner warsaw wavelength
    wedding wendy wharf wheelchair whoa wilkinson willard willie winston woodward wright wwe wyatt yang yankee
    yellowstone yikes yorker zach zhang zhou zoe zoning
  "2.0": >-
    abbas abbey abdullah abel abigail abraham adolf alan albert alexander alexandra alicia amanda anaheim andersen
    anderson angelo aperture applaud archbishop arches argentina ariel assange audrey avenue avon axis baden barbara
    barca battalion bays beech beirut beneficiaries beneficiary bentley berg bergen berkeley betty beverly beyonce
    billionaires birch birthplace boeing booker bosnia boyd brent brett bridget brody broncos bungalow burnley butler
    byrne cal canals canterbury canton carey carlos carmen carol caroline carolyn cartel catalonia cathedral cathy
    cavaliers chartered chateau chiefs christine christy cincinnati city clair clara claudio clinic clusters colossal
    concerts conrad consortium constantinople constituencies continental convened conway corey cornerstone cornwall corp
    corporations cory council countess counties crossroads crown cuba cupboard danielle daniels darcy daryl davies
    delaware denise deposed dickson dimension diocese dirk disneyland districts disturbed dodgers donaldson donnie dora
    duncan dundee dyer dylan edinburgh edna eileen eleanor ellen emory erupted establishments evelyn exeter facility
    fargo farrell fletcher forbes formula forrest founded fountains frances francois frankfurt fraternity fred fulham
    gabrielle galaxies gardner george gerard gerrard glasgow gonzalez gotham gregg hamas harding harlem harvey helena
    highlands hills hiroshima hobart honolulu hospital hospitals hussein ikea immaculate inaugural irene irwin isis
    island ivan jacqueline jacques jax jefferson jen jess joanne joaquin johnston jonathan josh julian juventus
    katherine kelley kerr kings kingston knoxville kyle kylie langley laurel laurent leafs lena levin lockheed lodge
    lola lorraine lou louisa louisville lumpur ma mack maguire majesty malls malta manchester mansion marcel marilyn
    marin marley marriott massachusetts matthews maui mayors mcdonald mcgraw meadows melissa merlin merrill mexico
    michigan midlands milan mohammad moines mona monaco montana monte monument monumental mountain mountains
    multinational municipalities nadal napoli nasdaq natal nelson nh nico nicole nj northeastern northwest nova nxt
    oakland oman optic orioles orlando osaka oslo ovation palestinian palestinians paramount passions patriarch
    patterson pavilion pbs pearce pedestal perez petersburg pharaoh philadelphia philip philly phoebe pier pierre
    pittsburgh plantation playboy plymouth premiership presbyterian presided province pyramids quebec quincy rahman
    raleigh ramsay ranch rector reese reign reliance resorts reunite rhodes rhys richie ritchie rivera robbie roche
    roland ross royce rubin rue rutherford sabrina sachs salman salvador samantha samson samuel san sara sasha sbs
    schwartz seattle seminars serena shannon shaun sheila sheldon sherwood siemens simone sitcom slope soprano southwest
    spokane spruce spurs stacy stafford staffordshire stanford stephen stephens stirling stockton storey sturgeon suburb
    sudan sunderland surveyor suzanne taipei takeover talbot tammy tampa tanzania taylor tehran temple thames throne
    topography toronto towns travis trinidad tristan tub tudor tyre uganda utah utopia valerie vargas vaughn ventura vic
    vicar vicinity victorious villa villages virginia von walmart walter watford weaver wells werner wes wesley
    westminster whitehall william williams willy wilson wonderland yamaha yeast zack zionist zurich
  "2.25": >-
    aaron abe ahmad ahmed airports alabama alberto alexandria alfred alfredo allison alvin ambrose amsterdam anchorage
    andrew angela arbor arizona arrays aubrey augusta avenues backstage baghdad bahamas baird barker barrett baton bauer
    baylor beck benjamin bennett bethany billionaire blair blvd bordeaux bowie brad bran brandy brewery bronx bryan
    buchanan bucks burgess campus canyon caracas castles chaired chairman chandler cher cherry chloe chris christie
    clare cleveland club collage colombia colony confederation cornelius coronation costco costello cottage crater cuomo
    daly davey derby derrick district dolly dortmund dover dubai eaton edith edmonton eliot emerson empire encompass
    enrique erica everest fairfield fallon farmland fernandez fife fitz florence floyd forster founders francis freddie
    garcia garrett geelong gemma geneva genus georgetown gerry gibraltar gill gilmore giovanni glee gloria greenwich
    groundwater grove haley hamilton hampshire hampton harold harrison hathaway haynes henry hotels hugh iceberg inc
    institutes isle jade jaime jake james jared jasper jay jennifer jin joan joey johann jolie jose julie junta justin
    kate katy kaufman keith kenneth kent knicks knox kris lac lahore lau laura legions leon levine liberia lindsay
    liverpool liz llc logan louise madrid mali malibu manitoba maria marianne mariners marion maroon mary matthew mead
    melanie mercedes meyer middlesbrough middleton midtown miranda moor moses mound mozart municipality murdoch myrtle
    nassau natasha nathan nathaniel neptune neville nile norris notre nsw oak ohio oregon organisations orion osborne
    oxford oz pablo palaces palo panama parishes pasadena paulo penn percy pete philippe phoenix portland portsmouth
    powell princes proprietor providence pyramid qatar quartet queen raf randolph randy relegation richardson richmond
    ridge riverside robb roberto robertson rockies rodrigo rogers roosevelt rory rowland runway russell ruth ryder rye
    salem saloon santiago sarah saul sears sebastian sectional seinfeld shareholder shareholders sheffield shelly
    shelton sheridan sicily simpson smith somerset sophia spain springfield stacey stadiums staircase stefan stella
    steve stevens straits sultan supermarket surname surrey sussex swansea sweeney synagogue syracuse tacoma teresa
    titus tobias towers township tracey trilogy troy uae underwood uptown uss vance vanessa vaughan venues vermont
    versailles vienna village vince vivian volcano volcanoes wagner walnut warehouse warwick watershed watkins wayne
    weir whitman wigan wilkins windsor yale yearbook yorkshire zimmerman
  "2.5": >-
    abbott abdul acres adams adelaide airport alexis amelia andre array arsenal ashley aston auschwitz babylon bahrain
    bailey barcelona baron baxter becker beckham bellamy belmont bieber blackburn blake boise bolton bono boston brenda
    brendan brooke brooks brotherhood bruce bryce buffalo buffet burlington businessmen byron caleb calgary camden
    campbell campuses carnegie chatham cheshire colin colonies columbus commonwealth corporation cottages courtney
    cumberland dallas david davis dawson deborah dennis derek dhabi dodd duet durham elaine elliot ellison emily
    emmanuel felipe ferdinand fern fernando ferris franco franz friedman friedrich gail gavin gaza geoffrey gilbert
    goldberg goldman gorge gould graham grange griffith groves gujarat hague hamlet hanna hannah hartford harvard
    hayward henrik herbert hodges hoffman hogan howell hq iowa israel jacksonville jacob jacobs jamie javier jays jeff
    jenny jerome jersey jill johan johnny jordan jorge juan junction kelsey klein koch lacey lancashire landmark las
    laurence lawrence leicester leigh lexington lionel loch lorenzo lowell lucia ludwig madeleine mae mall manor
    mansfield mara marc marcos margot mart marta matt maurice mcdonalds mclaren meadow melvin merkel michaels milwaukee
    mohamed monarch monroe montgomery montreal moran morrison morton muhammad muir munich nationals netanyahu nirvana
    norfolk oaks olga olivia omaha palestine paradise paso pauline pedro penthouse perry perth peters pillar pitt
    prussia punjab rachel rafael ramon rebecca refinery regina relegated rivals roberts rodney ronnie rosenberg royal
    schultz seymour shack sharif sherry shire shirley simmons soho solomon southwestern spence spencer stein stephanie
    summit tasmania terraces thrones titanic trafford tripoli turnbull ucla valencia valley vancouver vegas villas
    wakefield wales waller walters warehouses wichita wiltshire woody york zac
  "2.75": >-
    aberdeen acre addison aires airfield albuquerque alma ames antonio aspen atlantis auckland auditorium austen austin
    barlow bartlett bay bayern bedford benson billy birmingham blackpool boone borough bradford bret bristol brunswick
    burke cambridge canberra chelsea christina clarence clifton clive collins convent cove damascus daytona denny denver
    devon dickinson dime dixie doncaster dorothy draper dynasty eduardo elias elizabeth ellis elton erie everett felix
    fiona francisco frankie franklin geoff giants godfrey hammond hancock hanover hastings hayley hendrix houghton
    hutchinson ibrahim incorporated inverness isabel jamaica janeiro janet janice jeffrey jeremiah jerry joel joseph
    judd judith kaiser kramer leeds leroy macdonald malcolm martha mckay mets meyers mgm michel middlesex mitchell
    morris mosul nadia natalie newark newport niagara norman northwestern norwich palace paolo parsons paula peninsula
    piers regent rochester royals rutgers scotia shelley sinai skyline southampton staten strauss stuart subsidiaries
    subsidiary tesco thorpe tiffany tower weiss welch wellington wenger wilcox wimbledon winchester winnipeg yankees
    yemen yvonne zeppelin
  "3.0": >-
    akron albany albion amos andrews barnes barrow basel berkshire brighton brisbane broadway cardiff carlisle carly
    carrie charlotte concert concord conservatory darryl denton derbyshire dudley dupont francesca garth goodman goodwin
    griffiths hale hamburg hanson havana hawkins hillside hometown hudson huntington incorporation ipswich isabella
    jerusalem jude judy laurie leah liza lizzie lyle lyons mackay mackenzie manhattan marian martinez mayer mckenzie
    mcmahon melbourne midland millionaire milton miriam murray newcastle northampton omar orchard paisley perkins
    phyllis prescott preston princeton queens queensland rio rupert sharon stamford stratford sutherland sydney tallest
    terrace terry torres victoria waldo walton weber westwood whitney williamson
  "3.25": >-
    aviv basin beaumont bethlehem bournemouth brooklyn buckley cheltenham citadel dartmouth dean doris dorset duke
    emirates headquartered headquarters herman howe judah julia lancaster macau mecca medina mercer milford millionaires
    naomi raymond sheikh simon stadium toledo trenton venue vineyard vineyards waterloo wembley weston wilhelm worcester
  "3.5": >-
    cairns carlton conglomerate cristina davenport dunham fraser gabriel holden joshua lynn madison mason nichols otis
    reyes salisbury sanford sidney stevie webber wilmington winery zion
  "3.75": >-
    frederick gloucester halifax monterey rockefeller
  "4.0": >-
    buckingham jericho loretta paterson
  "4.25": >-
    coventry
mention_other:
  "-3.0": >-
    conceptual conducted facilitated facilitates involving mechanisms persuasive
  "-2.75": >-
    concise facilitate facilitating feasibility hypothesis involve mechanism mediated proportion proportions quantities
  "-2.5": >-
    construed debated demonstrate desirable engaging explicit functionality imposing induce influencing interaction
    interactions intervening mandatory manipulating manipulation marginal marginalized mediation participants persuasion
    practical proportional ratios requiring simplistic specification stimuli submitting utilizing voluntarily
  "-2.25": >-
    assessing coercion compelled competitiveness compulsory conducting constitute constitutes contingency convenience
    dangling deliberate demonstrating demonstration disadvantages discriminate discriminatory dismissing effectiveness
    eliminating encourages enhancing evaluate evaluated execute executing expressed expressing feasible implicit
    improvised incentives initiating inserting integrated intending intentionally interact interacting interactive
    invitations involvement involves issuance mandated moderately participation procedure procedures promotes propaganda
    receptor receptors rejecting reproduction require restriction scripted selective significance significantly
    simultaneous stimulation stimulus students submission submissions submit subsidized suppression usable usefulness
    versatility willingness
  "-2.0": >-
    abiding abortions activation administered advantages advocating allocation analyses analyzed analyzing annotated
    article articles ascertain asserting assess assigning assisted assumptions attachments bmi brief briefly calculate
    calculating citation citations clarification communicating compromises compromising conceive concentrations concept
    conducts considerations constraint constraints containing controversies convenient correlated costly covert
    criterion debate deliberately determine determining devised disclosed disobedience displays disputed documentation
    educational efficacy eliminates employing empowering encourage engage engagements engages enroll evaluating
    exaggeration experiment experiments explicitly findings fractions impacts impetus implementing importance impose
    impractical incentive incorporating indefinite independently inherently inhibition inject inserted insufficient
    irregularities judgments legitimacy mandates manipulated methods minors misinformation misuse moderation negligible
    obesity objected objections omission omitted ostensibly participant participate perceived percentage percentages
    permitting persuade php physiological playback practise practising pragmatic precaution presentations prevalence
    productive promoting promotions prototype provoked publish purported purposes ratio rationale reactions recruitment
    required requirement researched restricting rewrite shortcomings significant statistically stimulate stimulating
    studies substitution substrate supervised surrogate targeting transmitter undertaking unnecessary useful utility
    utilized viability voluntary
  "-1.75": >-
    abortion abstraction accommodate advertise advertisers advocated aided ample amplifier analyse analysed appealing
    approving arbitrary artificially aspect assaulting assertions assessed assessments assign assumes attachment
    attendees attribution audiences bargaining bipartisan bloggers blogging calculation calculations casually
    characteristics characterization cite cited citing clamp clarified classrooms cognition cohesive collaborating
    collaboration collaborative collisions collusion committees comparatively compelling competence complications
    composing comprising concentrating concentration concepts conclusions conditioning conduct conjunction consciously
    considerable consideration considered conspicuous constituencies constituent constructing constructions
    contemplating contentious contingent conversions convincing cooperation coordination correspondents creativity
    credibility criteria curriculum debates debating decimal deductions deficiencies deficits defined defining
    demonstrates demonstrations designing detail devices disadvantage disapproval disclose discrepancy discrimination
    discusses discussing disperse display displaying disproportionate disproportionately dissent distinctions distract
    distractions documented documenting doping dubious economical educate educating effective efficiency eliminate
    embedded emphasizing enacted encouraging enforcing enhances equations essay essays establishing evaluations
    exhibiting existence expenditure experimentation experimented exposing exposition fewer forces forcibly formulas
    fostering fraction fundamentally gestures grammar grammatical handling hijacked hypocritical ideological illustrate
    immersion impartial inadequate include incorporate indicated indirect inducing informative informing inhibit insert
    insertion insistence instruct instructed instructional intent intentional interventions investigating investigative
    invites invoked jointly journalism journalistic justification likelihood loosely mailing marking mating mechanically
    minimum misconduct mobilization muller multimedia narrowly necessary necessities necessity neglected nominal noting
    npr nuisance objectively objectives objects observed opposes opposing optional outlets outputs paragraphs parameter
    parameters patents perceptions perpetrators physiology pointless predetermined preliminary premise preparation
    preparations preparedness presentation presume proficiency projecting promotional proponents proposals proposed
    propulsion prosecute protocol protocols provision proximity psychology publication quantitative quantity readily
    realism reasoned recreational reduced reduces reduction reductions redundant regulates regulatory relatively relay
    relevance repression reproductive requirements requires research researchers researching respondents restrained
    restraint restrict ridicule risks sanctions satire satirical sci scripts selection selectively semantics seminars
    signaling signalling simplified simply sizable slight specialization specifications specs spectators staged
    stakeholders statistical strategically strategies substantial substantially substituted supplementary suppressing
    targeted technologies tentative theoretical theoretically thesis triggering trivial unclear undergoing undermine
    undertook unethical unpublished unspecified unused urged urgently urging usage utilization validation validity
    variables varieties violate violates whereby widely wiki wikipedia workings
  "-1.5": >-
    absence absent abusing accelerating acceleration accompanying accomplished accordance activity adaptations
    additional additive adherence advertisements advertising agendas alleging allocated allow allowing amounted analogy
    analytical analyze anecdotes appealed applications approached arguing argument arguments artificial assert asserted
    assertion asserts assessment assigned assignments atp attach attached attacks attempting attendance attentive
    attraction automation avoiding behavior behavioral behaviors behaviour behaviours beliefs beneficial benefiting
    benefits bias biases biochemistry biological biology biotechnology blogger blogs bonuses booking bookings browsing
    calculated calibration calories capabilities capability capacities capturing carefully catering censored censorship
    characterized circuit circuits classification classify classmate clauses coding cognitive collision combustion
    commands commercially commission commissions commitments committing communicate communication communications
    competed competency competition competitive competitor competitors complementary complexities compliance compliant
    complication comply compose composition compounded comprise comprises compromise computed con concentrated
    concerning concerted concluding conclusion conclusive concurrent condemning conferences confidentiality constituted
    constrained construct constructive constructs content contracting contributes controlled controlling conveniently
    conversion conveyed correction costs coupling creating criticisms criticize crowdfunding crowds damaging declaring
    deduction deficient deficit definitions delegates demand demographic demographics demonstrated dependence dependency
    deploying design designs desired detailing detecting detection deterrent developmental dignified diligence
    disciplinary disciplines disclaimer disclosures discourage discredit discretion discussed dismiss dismissal
    disparity displayed disposable disposition dissatisfied dissertation distances distinct distinction distinguishing
    distracting distraction distributing disturbance dividing document drafting drones ebooks ecology ecommerce
    economists editorial effectively electronically embryos emphasize emphasizes empirical enables enact enclosed
    enforce engagement enhancement enrolled enrollment ensuing entities enzymes epitome equation equilibrium essentially
    estimating evasion evidenced evident exaggerated examples excellency exclude excludes exclusion execution exemptions
    expenditures experimental experimenting explaining explanations explanatory exploitation exploiting expression
    expressions extensively external externally extra extras fabricated facilities facto factors factual favorable
    features fertility fictional fleeting forcing formal formally forming formula formulated formulation forums
    frameworks fraudulent fulfill fulfilling gatherings generated generates genes genetically genetics geometry graded
    grading gravitational guidelines handful handing homework huffington hypocrisy hypothetical identifiable ideology
    ieee illicit illiterate illustrating immersed implement implementation implements imposed improbable improper
    improperly impulses incidence incidents inclusive incorporates indicate indifference individuals induced ineffective
    inefficient inequality informal inhibitor inhibitors injected injections inputs insensitive instruction intended
    interests internally interpersonal intervene intimacy intra introducing intuition intuitive invasive inventing
    investigated investigates inviting involved ipo isolate isolation issuing journalists keynote kinetic labeled
    laboratories laptops largely lawsuits legality legislation legitimate literacy literal lobbying mathematical maths
    meaningless measured measuring media merely merits metabolic method methodology minorities miscellaneous misleading
    misunderstanding mitigation modifying modulation molecule molecules momentum monitors motivate motivating munitions
    mutually negotiation neuroscience noticeable notions numerical numerous objection objective obligated observation
    obtained obvious operations oppose oppression oppressive optimized organisms outlined oversight paragraph
    participated participates participating partisan passive paste pathways pdf pearson pedestrians penetration perceive
    percent perception perform physically physics plausible populated populations portfolios portions positivity posting
    practically practised precision pregnancies premises prepare prepared prepares preparing presence presented
    presenting presumed prevalent principle prioritize procurement produce profitability programs prohibiting prohibits
    projected projects promote promoters prompted prompting propelled proposes proposing prosecuting prospective provide
    providing proving provisions provoke public publications publishes publishing punitive purely purpose purposely
    qualifies queries questionnaire quotas rates reacting reaction realistic reasoning recipients recruiting recruits
    reduce reducing redundancy refining regulating regulation regulations reinforce reject remarks removed repercussions
    reportedly reproduce respective respectively restricted restrictions restrictive retention reviewing rounding
    sacrificing sanctioned satisfy scenarios scientifically screening screenings script scrutiny sections seeming
    segments selects semiconductor sensitivity seo sexism showcasing simplify simulate sizes skepticism smaller
    smartphones socioeconomic solving spam spec specifics specified specify speculate speculation speculative
    spreadsheet sql squads standalone standardized statistic statistics stereotypes stimulated straightforward strains
    strategic structured student studied study studying subjects submitted substantive substitutes subtly successes
    sufficient sufficiently suggesting summarized supervision supplemental suppressed surveyed syntax tandem tangible
    targets techniques technology terrorism thrilling topic topics trait traits transactions transmitted transporting
    triggers tutorials unconstitutional underestimated undergo undermined undertaken undesirable undisclosed unexplained
    unintended unmarried unrealistic unwanted urgent useless uses utilize vaccination vaccines vague validated variable
    verb verify viewpoints violating vitro vouchers wasting weighted writing
  "-1.25": >-
    abduction abnormalities abolished abstract absurd accelerate accelerated accepts accessibility accessories accessory
    accompanied accompany accordingly acknowledge acknowledgement acquiring actions activated actively activities
    adapting adequate adjoining adjunct advertisement advertiser affiliates aggressively aiding airplanes alleviate
    alterations altering alternatives among amounts analogue analysis anesthesia announcements anticipate apache
    apparent appearing applicants application approaches approval approximate approximately approximation are argued
    argues aromatic asean aspects aspiration assembling assignment associations assorted atheism attackers attained
    attempt attempted attempts attracting audience automated aux auxiliary availability available averages avoidance
    baking barriers basic basics behaving benefit billboards binding bjp blender bombings bribery brightness
    broadcasting broader broadly brochure brokerage browse budget budgets calculator calculus campaigns cancellation
    candidates capacity carbs carriers catalyst categories censor chairs characterize chats chatter chopping chops
    circulated cites civilians classes classified clause clearly coefficient cohesion coincide collaborate
    collaborations combining command commit commitment committed commonly commonplace communal communicated comparing
    comparisons compartment compatibility compatible compensate compete competing competitions components compressor
    compromised computation computing concede conception concessions conclude condition conditional conditioned
    conditions conductors confinement conflicting congressional cons consequence consequences conservation conservatism
    constituents consultations consume consumed consumers consumption contacts contagious contain containment
    contemplate contention contents contested continuity continuous contracted contracts contractual contradictions
    contribute contributed contributing contributors controls convened converter converting convey conveyor cooperate
    cooperative coordinated corpus correlation correspond correspondent costing couples crafting create creates creative
    credible crimes critically criticized criticizing crop cropped crops crowded cues cultivation custom customize
    cutters cutting dealings deals deceptive decisions declared decrease decreases decreasing defending defines
    definition delegation deleting deliveries delivering delusional demonstrators demos depiction deposition describe
    describes describing destinations detached detailed detainees detect detector detectors developing developments
    deviation device dictated digestion digits dilemma diluted diploma disadvantaged disagreement disagreements
    disclosure discounts discouraged discourse discoveries discreet discuss discussions dismissed disputes disruption
    dissatisfaction distal distinguish distribute distributions disturbances diversion doctrines dodging dominance
    dorsal dosage double doubling drafted drafts dragged dragging dramatically drastic drawings ecological economic
    economics economies editing education effect effected efficient efficiently effort efforts ejected elaborate
    electing elections electrodes electronics eligibility eligible emailed embodied embodiment emphasized empowerment
    emulate encoded encouraged endeavors endorsement enforced enforcement engaged enhance enhanced enrichment ensuring
    entertain envelopes enzyme epidemiology equality eradicate espionage establishments ethical evaluation evidence
    examined examining excel excess executions exemption exercised exhibits exist exists expense expenses explained
    exploited explosives exposes extensive extortion extravagant fabrication fact feature feedback females fertile few
    figuring financing flirt flung focusing force formats forthcoming framework framing freelance frequencies frying
    fuels fulfilled function functional functions fundamentals funding fundraiser gases gastrointestinal genders
    generally generate geometric grabbing graders grades half hampered handler handles handy harmful harming harvesting
    hdmi headphones height hence hesitant hiring hispanics hooking hostilities ideas ideologies ignoring illustrates
    illustrations imaginable imbalance imitate imitation impact implemented implications important impulsive
    inadvertently inches incidental includes inclusion incomplete inconvenience incorporation increases increasing
    independents indicating indications indirectly inexpensive inexperienced influence influences inform information
    ingenious initiated injection injure injuring innovative inquiry insignificant instances insurgents intend intensive
    intercept intercepted interfaces intermediate interrogation intervened intimidate intimidated intimidation
    intolerance intrigued intriguing introduce introductory invalid invaluable invent invention inverse investigate
    investigations invitation invite invoke involuntary iphones irrelevant journals justifying keyword keywords kudos
    labeling laboratory lacking latex launching leftists legalization legitimately length lengths leverage lightly
    limitations linguistic linguistics linking listings locality lowering lucrative mailed malicious malls mandate
    manipulate margin margins marked marketing mass masses math meaningful measurement measures meddling meetings
    membranes mentality mergers metabolism mildly minimal minimizing misguided misplaced missiles mock mocked modeling
    modelling moderate morality morphology motivational motivations motive motives motorists multiplied multiply naive
    necessarily needing neglect negligence negotiated negotiating negotiations neurological neurons newspaper newspapers
    notable noticing notwithstanding numbers nurture obedience obese observations observer observers obstacles occupants
    occupied occurred occurring offers onto oops openness operational opportunities oppressed optimization optimize
    opting orderly ordinance ordination organism outcomes outing outline outlines output outsourcing overhead pair pairs
    papers paperwork paradigm partially parties passengers patent pathogens pathway penal perimeter peripheral
    personalized personnel pertaining pesticides petitions pharmaceuticals phenomena phenomenon physical pitches playful
    pods pointers policing pollutants population pornography portfolio portion portraying postcards posts postwar pr
    practiced practices precautions precise precisely predicament predictive preface prep preschool pressured prevention
    pricing primaries principles priorities privacy pro probability proceeding processes processing processors produces
    producing production productivity profiling program programmed programming prohibited projections proliferation
    promising promotion prompts proofs properties proposal propose pros prosecution prospects protesters protesting
    prove proved proven provides psychological psychologically psychologists publicity publicly published punishments
    pupils purification pursue pursuing qualitative query questionable rare rarely rate rational readiness realistically
    reality reasonable recalling receptive recipient recognizing recourse recruit referendum reflex refusing regarding
    registers regulated regulators reimbursement reinforced reinforcements reiterated rejected rejection relating
    relying removable replying reproduced requesting researcher reservation reserved resistant resisting restructuring
    result resulted resulting results retaliation revealing reviewed reviewers rewarding rhetoric rigorous routinely
    sample sampling sanction satisfying scams scarcity scheduling schemes scholarship scholarships schooling science
    scientific scissors screenshots searched secrecy securing securities seeks seemingly segment segregation select
    selected selecting semantic seminar sending sensing sentence sentences separately separating sexist shallow shaping
    shapiro sharply short shortages shortcut showcased showing signals simple simpler simplicity simulated
    simultaneously single singles situations size sized slots small smallest solutions solve solvent solves somewhat
    spawning speakers specialize specials spectator spectroscopy spends spontaneously staffed statements sterile stigma
    stocking strapped strictly stunt stunts subcommittee subject subjective subscribers subsidies subsidy subtle
    suitable superiority supervising suppress surgical surveys susceptible sustained synthesis synthetic task tasks
    teaching teaming technically technological televised templates terrorists testing texted textiles theatrical
    themselves theories theorists thereby thereof threats thrust topical totals touching trafficking transaction
    transmit transmitting transport transports trigger troubling turnout tutorial types ubiquitous uncertainty underwent
    unequal unilateral unnatural unofficial unsuccessful unwilling uploading urges using vaccine valid validate values
    variants variation varies variety various ventilation verbal verbs verification versatile viable viewpoint
    vigorously violated violation virtually vivo vocational wages websites weddings weighed weighing weight weights
    wherein whoops wikileaks withholding wordpress yards yields
  "-1.0": >-
    ab abdominal abolish abort about absorption academic acceptance accepting accidental accounted accusation achieve
    achievement achieves achieving acids acquaintances acquisition acquisitions activate actual adaptation adapter
    adding adequately adhesive adjective adjourned adjustable adopting advantage advantageous adversary advising
    advisory advocates aesthetic aesthetics affects affiliate afp against agenda agreements aircraft airfield airlines
    algebra alleged allotted allows alot alteration ambiguity ambiguous amenities amusing analog analogous analytic
    anomalies anonymity antennas api apparatus apparel apparently appeal appeals appears appellate applicable appointing
    apprehended approach approaching appropriations approved approves arbitration architectural arguably arising
    arithmetic arrangements arresting arrests articulated aspiring assaults assemble assisting association assumed
    assumption astounding atmosphere atmospheric attacker attacking attendants attended attending attention attract
    attracted attractive attracts auctions auditorium audits augmented authorized automatically aviation avoid avoided
    avoids awareness bacterial balances balancing ballots bandwidth bargains bases bashing batter beginner being beings
    bernstein bicycles bidding bikes bilateral binder biodiversity blog bluetooth blunt boarded bodily bombardment
    bondage bonding bothering boycott brackets briefing briefs bringing broadcast broadcasts brokers bundles buyers
    buzzfeed cafes cafeteria calorie campaigning campuses cancelling candidacy candidate captive captivity capture
    cardiovascular carrier casual casualties category causal caution cctv cello cellular certain certainty
    certifications cgi challenged chatting cheaper checking checklist chemicals chemistry cheque chopped chords
    chromosome circulation circumstances clarify class classroom clearance clicks clients clinically clipped clubs
    clueless cnn coded collaborators colleagues colleges columnist combat combinations combine commended commenting
    committee common commune comparative comparison compensated compensation compilation compile compiling complement
    completing complicated complimentary composite compositions compound compounds comprehension comprehensive
    compressed computational compute conceded conceived concerns concerts concluded conductor conduit cones conference
    conferred confidence confined confronted confronting conjecture connections conscious consciousness consent
    conservatives considerably considers consolidate construction consult consultation consulted consulting consuming
    contact contacting contained contains contract contraction contractors contradict contrasting contributions control
    controller controversial controversy convert cooperating coordinating corporations correcting corrections
    correctness corresponding corresponds cost counselors couple coupled coupons courses crafts craigslist crime
    critique crowd crucial crude cultivate cultivated cultivating curated cuts cybersecurity cyclists dangers dealing
    dealt deception declare declined decreased defamation defendant defendants deferred define definitive delete deleted
    delusion demanded demanding demands demolished denotes densely density dependent depict depicting deploy deployment
    derivative derive description descriptions descriptive designated desks desperate desperately detachment detained
    detected determination detrimental develop diagrams diets differentiate differentiated differentiation differing
    digit direct directing directive directly directs disastrous disbelief discard discharge discipline disciplined
    disconnected discounted discovering discovery discussion dispatched disposed dispute distance distinguished
    distracted distributed distribution distrust divide divides documentaries documents done dossier doubled doubles
    draft drag drastically drawing duly ebook echoing economically ecosystem ecosystems edible edited editor editors
    edits educated educators effects elective electrode electronic elimination elsewhere emails embryo emissions emitted
    employment enable enabled enabling encompassing encountered encyclopedia energetic engineering enjoyment enjoys
    entails entering entertainment entity entrepreneurship envisioned equipment escorted escorts establish estimate
    estimated estimates ethic events evolutionary examination examine exceeded exceeding exception excerpt excerpts
    excessive exchanged exchanging excluding exec executed exercises exhaustive exhibit exhibited exhibitions existent
    existing experiencing explain explanation exploit exploits exploring explosions expose expresses expulsion extending
    extensions extent extinction extracting extradition extraordinarily extremism extremists eyewitness facts faculties
    fairs false fascinating fatalities federally fees fermentation filing fingertips firing fisheries fixtures flagged
    flawed fling flirting flown focus foo footprint forced formation forms friction fuel fulfillment functioning
    fundamental fundraising furnishings further furthermore gadgets garments gastric gathering generating generosity
    genetic genome gesture ghz glucose google governance grade gradual grams grasp gravity grazing gripping guidance
    guided guise hacks halves handbook handheld harassing hardware harms harness harvested hasty headline headlines
    herrera highlighted highlighting hindus hinges hobbies hobby homemade homosexuals html humans humorous hypertension
    idea identities ignored ignores illegally implicated implied imply impress impulse inappropriate inch incident
    incidentally inclination incompetence increasingly incremental independent indication indicative indicators
    indispensable individually inflict informed infringement inheritance initiation initiatives injunction innovation
    input inquiries insecurity insist inspect inspections instrumentation instruments insulin integrate integrating
    integration intellectually intellectuals intention intercourse interdisciplinary interested interesting interface
    interfere interference interfering internal interns internship interpreted interrupt intersection intersections
    interval intervals intervention intestinal intimidating into intrinsic inventions inventory investing investment
    investors invited irony javascript jihad jogging joint journalist judged judging judgment judiciary kapoor kaufman
    kinds knowledge knowledgeable laborers lacks lamps landings laptop large larger latter launcher leagues legal
    legislative legislators lengthy lenovo limbs limitation limiting link links listed listener listeners listing
    litigation lodged logical lunches macbook macro mails maintaining majors maneuver manpower manually manuscript
    marketed matchup mathematics mba meals measurements mechanics median meeting membrane mentioning merchandise messi
    methane microbial microphone microscope mileage militants millions minded minimalist minor misdemeanor missing
    mitigate mixing mocking modeled modification modifications modified modify mods molecular monitored morals moreover
    morons mosque mosques motions motivation motorcycles motors multiplayer muscle musicians myspace mysterious need
    needed needs negotiate neutrality news niche noteworthy notices notifications noun novelty nsa null object observe
    observing obstacle obviously occasional occasionally occur occurrence occurs oecd offenders offered offering
    offerings onboard ongoing online opened openings operate operated operating operation operative opioid orbital
    organize organizing ourselves outgoing outlet outlining outreach outright outs overlap overweight overwhelmingly
    packaged packages packaging paired panels paradox paramedics parasites parcels parenting parliamentary partnership
    partnerships partying passing patented pathetic payload penalty penetrate penetrating peptide permission permits
    pervasive pharmaceutical philanthropy picking pizzas placing plaintiffs plants playable playlist pleading plugin
    plugs plurality pointer polarized policies popularity portable positives possesses possibility potential potentially
    preaching precedent precipitation predicting predominantly preferably preference preferences pregnancy prematurely
    prepaid prescribed prescriptions presently pressures pretend pretending pretends prevented preventing prevents
    previews primarily principally priority privately prizes probes problematic proceedings process proclamation
    produced producers professionalism professionally profitable profits programmer programmers programmes prohibition
    project projection projector prominent promo prompt pronouns proof prop proposition prose prosecuted prospect
    prostitutes prostitution protection proteins protestors proton proves provocative pun pushed qualifications
    qualifier quota quoting radios rainfall ramifications ranges ranking rapes rapidly rarity rating reactors reasonably
    receipt received receives receiving recess recital recognition recognizes recommends reconnaissance recreation
    recruited reddit refine regarded register regression regulate regulator rehearsal reinforcement relationships
    relativity relaxation releasing relevant relieve reluctance reluctant remainder remark removing render rendering
    renders reopen reports repository representation representations representing requested reservations resist
    resistance resolution resolutions resource resources responders responding responses retrieval returning returns
    reveal review rigged rigging risk risking risky robotic robust roughly ruining rulings safeguards samples
    satisfaction scale scaled scales scaling scarce schedules schools scientists screened screenplay screens seamless
    search seat seating seats sectional secured seeking selections semester semitism sends sensible sensitive sensors
    sentencing separate separated separation sequencing seriousness serving session sexes sexuality sh shared shootings
    shoppers shopping shortened shorts showcase shown signal similarity similarly simplest simulation sites sketches
    skills smartphone socially societal sociology software somehow sources spacecraft spacing spatial spawned
    specialised specialized species specific speculated spending spontaneous sporadic spying stadiums staffing standards
    starvation stature steering stereotype strengthens striving structural structures subjected subpoena subs substances
    substitute suffice suggestion suggests summaries supervise supplied supplying supporting surroundings surveying
    suspected symposium synopsis systematic systems tables tackled tactic tagging tariffs taxable taxed teaches
    technical technique temporarily temporary ten tendencies tensions terminals terminate termination terminology terms
    tests textbook textile texting textual theaters their theorem therapeutic therefore thoughtful threads threatened
    thus tokens tolerant tools tossing totaling touches tournaments toward tracking trajectory transportation trapping
    tried trim truman try tuition tumblr turnovers tutor tweets typed typically typo unanimous unanswered unattractive
    unauthorized unavoidable unbiased uncertainties uncommon unconscious unconventional underage undermining
    understanding understatement unfolding unidentified unification unlawful unmanned unnecessarily unprotected unsolved
    unsuccessfully untrue upheld upload use used utilities vaccinated variance variant variations varied varying vastly
    vegetation velocity venues verbally verified views violations volunteered volunteering voter voters voucher wage
    weaknesses weaponry weaving webpage weigh weighs whats widespread wifi willing willingly wireless wiring withdrawing
    withdrawn withdrew without wording workforce write writings yet youths zoning
  "-0.75": >-
    abandonment abdomen abilities aboard abound abruptly abs absorbed absorbing abundance abundant academics accelerator
    accept acceptable accepted accidents accomplish accomplishment accomplishments accreditation accredited accumulated
    accumulation accuracy accusing achieved acidic acknowledged acknowledges acknowledging acted action active adapted
    add added addition additions adds adhere adjusted adjusting admiration admiring admissions admitting adolescents
    adoption advances adversely adversity advert advertised advocacy advocate aerial affidavit affiliated affinity
    affirmative affirmed affordable aggregate aggression agreeing agreement agriculture aimed aims airbus airline
    airports airspace airways alarmed alerted align allegation allegedly allocate alternative alternatively amateur
    amended amount amused analysts analytics anc announce announced annoy anonymously answering antenna antitrust apex
    appear appeared appendix appliance applicant applied applying appreciated appropriately appropriation approx apps
    architecture areas argue arranged arrangement arranging arrest arrivals artery asians aside assault assaulted
    assembled assembly assume astronauts athletics atoms attendant attitudes attractions attributes audio auditions
    austerity authentication authorization authorize automobiles automotive autonomous avail average awarded awarding
    baffled bake bakery balance ballistic balloons ballot banning barely bargain base baseline bash basically batting
    becker beginners behaved behavioural belief benches benchmarks bending benefited benign biased bibliography bicycle
    bidders bigotry biking binary binds biologist biomass biomedical bis bisexual blending blindly blm blueprint
    boasting bodies bombing bonded boosting borrowers borrowing boyfriends braces bracket breaches breeding bribes
    brigades broad brows buffer bulk bulky bulletin bureaucracy businesses busy c cabins camouflage campaigned camps
    capable capsules captured captures carbohydrates cardio carrots carrying catalog catcher catches catching
    categorized causes causing cbi celebrations celebrities cell cellphone cells centrally cerebral certificates
    certification challenges channels characterised charged charges charging charismatic chassis chat cheaply check
    checked chem chemical chiang childbirth children chloride choi cholera chop choreography chromosomes chubby cinemas
    circulating circumstance civilian claimed clarity clashes classed classmates cleaners cleavage clerical click
    clicked cling clip closed closely closing clue cocktails coherent collectively column combination combined combines
    comfortably comma commanding commencement commerce commissioning commits compiled compiler compliments composed
    comprehend compression compulsive computers concealed concentrate concern condemn confidential configuration
    configurations confirmation confirmed confiscated conflicts conform confusion congenital congregations congress
    connected connecting connectivity connector consequently conservative conservatory conserve consider consolidation
    constituency constitutional consultancy consumer contacted contamination contend contestants contests contradiction
    contrary contributor controllers conventional converse conversely converted convertible convictions convince cooking
    coordinate copied copying copyright cords corrective cortex cosmetic counseling counselling counted courts coveted
    cramped creation creations criminals critical criticism cryptocurrency culinary culminating cultural customers
    customized cvs cyclist damages dangerous database dating deadline deadlines decency deciding declines decorating
    deductible defective deficiency definite delegate delivery demo denied denies denote denounced depart depended
    depending depicts deposited depth derivatives derived described designed designers desire desires desserts
    destructive details determined determines developed development diagnostic diagram diameter dictate dictates dietary
    differed difficult diffusion digestive dimension dimensions dioxide dipping directory disabilities disable
    disappearance disappeared disappearing disappears discarded discharged disconnect discount diseases dishonest
    disorders dispatch disposal dispose disregard disruptive dissolution districts divers diverse diversified diversity
    divert dives diving divisive doctrine documentary doi doing dominates doses doubts dozens dramatic drawer dresses
    drilling drivers drone dropping due dunno durability duration dwellings dynamic dynamics dysfunction easier easily
    eclectic eco economist economy eds elastic electorate elegant eleven eliminated else elusive email embark embarked
    emergence emission emphasis employ employees employers employs empower encoding encounters endowment engineered
    engines enjoying enlightened enlist enquiries enter entered entertained enthusiastic entrants entrepreneurial
    entries environmental environments equal equals equipped equity errands errors escalating escalation escaping
    espresso essential essentials establishes establishment esteem esteemed estimation ethanol ethics etiquette
    evacuation evenly event examinations examines exceed exceptions exchanges excluded exclusive exempt exercise
    exercising exhibition existential expanding expectations expects expelled expensive explode explore explored
    explosive exporters exporting exposure expressive extend extended extension extraction extremist fabrics failing
    fairness faked faking fantasies fares farmland fascists fauna fda fee feminists fetal fiction fidelity fifteen
    fighters figures filming filmmakers films filtration financed finances find fines firmly flattering flaw flexibility
    flexible flights floated flowering focused focuses folder foods fooling footage foreseeable format formations
    formative formed forum fragmented fraud freshmen fries fulham funded funds fungi funnel furnished futile gained
    gaining garment garnered gender generalized gently geographically gigs giveaway gmail golfer governmental grabbed
    grabs grader graduating gram grassroots greedy grooming grouping guessed guides guiding habitats hacking handed
    handicap hands handshake handwriting handwritten hansen happen happened happens harm harvest hastily hazardous
    hazards header headphone headset heavier heavyweight hectares held helicopters hemp hesitate highlight highschool
    hint hinted hints hiroshima hoax homophobic hormone hostility hosting hovering humanitarian hundreds hurdles hurry
    hybrid hybrids hydrogen hypocrite ict ideally identified idf ignition ignore illusion illustrated illustration
    imagery images imaginative imam immoral impairment impending implies importing imprisonment improvements improving
    inaccurate inactive inbox incarceration included incoming incompatible inconvenient increase incurred independence
    indexes indicates indoors ineligible inevitable inevitably infantry infect infested inflammatory inflicted infusion
    ingredient ingredients inherent initiate innovations inquire insects insisting inspires instance instincts
    institutes instructions instructor instructors instrument insulated intact integer integral intellect intellectual
    intelligence intends intensely intensified intensity intentions interception interchangeable interest interpretation
    interpretations interpreting interrupting interruption interviewed interviewing intimate introduced introduces
    introduction inverted invest investigation investigator investments invoice ios ipad ironic irresistible
    irresponsible irrigation islamist iss issue issued issues items java jobs joins joints joking judgement judges
    jurors justices kabul kan kb kc kernel kidnap kidnapping kindly kuala kyoto labelled labels labor lack lacked lasers
    launched law lawmakers laws lawsuit layers lcd leaflets learners learning leases lecture leftist legally legislature
    lenders lending lenses lesbians less lessons letting lgbt liabilities liability libel libraries lightweight lim
    limit limited limits linebacker linked lists literally literary literate livelihood livestock localized locking
    lodging logged logic logically logistics lowered lowest lurking magazines magnitude making males mammals manageable
    manages managing manifested manner manslaughter manuals many marital markedly markers markets marxism massive
    matched matching matchmaking maternal maximize medicines medium menus mercenaries mere messaging metadata metaphor
    meteorological meters metres metrics microscopic midterm migrants mild militant minimize minority minute minutes
    misunderstood mixer mixture mobility mockery models modules monitor moral morale moreno moron mortality motivated
    moto motorola mouse movements multinational multiple municipalities muscles mushrooms mutations narrative narratives
    naturally neatly negatively negativity nesting netanyahu newsletter ngos nightclub nobel notably noticeably
    notification notified notion novice nsfw nutrition nutshell obligation obligations obstruction occasion occasions
    occupancy occupational occupies occupying off offend offenses offline offs offseason often on oncology ones open
    opponents opportunity opposed opposite opposition opt optical optics optimal optimum orbiting orbits orchestra
    orchestrated organizational organizations organizers organs ornamental other others otherwise outnumbered outrage
    overcoming overlooked override overtake overturned overview oxygen packing pages pairing pancreatic paper parachute
    partial particles partly partnering parts passionately payout payroll peculiar pediatrics pedophile peers penalties
    pending penned pentagon perez performance performances performed performers performing perhaps periphery perjury
    permit permitted persist persisted persistence persistent persists persons perspectives persuaded pertinent pharma
    phased philosophers philosophical phones photographers photographic photography pictures pilots pins pipelines pitch
    pitchers pitching placed planner planners planting plasma plastics players playwright pleaded pleas pleasures plight
    plug plugged pockets policy political politically polling polluted pollution polymers poop populace ports posed
    positions possessing possibilities possible post postcard posted posterior posters postgraduate pounds powered
    practicing praising precedence preceding predators predatory predict predictable predicts predominant presenters
    preserving press presses pressing pretended prevailing prevent preview printing prior prisons prob probable problems
    procedural processed processor productions products professionals proficient profit profound prohibit prominently
    propagation propeller property protecting protections protective protest protested protests provisional provoking
    prudent psychiatric publisher publishers pulmonary punctuation punishing punishment purchases purchasing pursued
    qualities quarterly questioning questions quick quoted radiation railways raise rajasthan rallies randomized range
    rant rapists rated ratings reacted reacts readers realization reasons recall recalled recalls receipts receivers
    reception recipes recognize recognized recommending recording recordings rectangular referees refined refrain
    refusal regard registered registering rehearsals rejects relation relations relationship reliably relocation
    remarkably reminders removal remove removes rendered reopened reorganization repertoire repetition report reported
    reporters reporting represents reprinted reps reptiles request requests resembling reserves resisted resolving
    respiratory respond restaurants retail retained retaining rethink return reuse reuters revealed revenue reviewer
    revised reward rewards rhetorical rigid risked rm roasting robotics roe roles roommates routes routing ruling
    rumored rumors sabotage sacrifices safeguard safety salaries sampled satellites satisfactory scattering scenario
    scenes scholarly sciences scorer screenshot screws searches secondly secretly section secure securely security seeds
    semen send sensations sensor sensory sensual sent sentiment serious seriously sermons serve sessions several
    severity sew sewing sexual sexually shapes shares shipbuilding shipment shooting shorten shorter showed sightings
    similarities simulations simulator singular skeptical skipping skype slander sleek slides slightly slot snacks
    snapping sneakers sneaking socio solely solution somali some somewhere sophisticated sought sparse spat spawn
    specifically specimen specimens spell spells spend sperm sponsoring sponsors sponsorship spraying spreading squared
    squeezing stabilization stacking stakes startled statement stating stationary statutes statutory stomach storing
    straps strategy strengthen stringent stroke structure stupidity sub subconscious subdivision submarines subscribed
    subscriptions subset subsidiaries succeeding successfully suggest suing superficial supplies supported supporters
    supports suppose sure surfaces surgery surplus surround surrounded surveillance suspects swinging switches swung
    symptom synonymous systematically tagged tailored takeaway takeoff taped tariff taught teach teachings teaser
    teasing tedious teens telecommunications template tension tenth term termed terminated terrorist test testosterone
    textbooks texts theater theatre theory therapists theres thickness things thinner thirds thorough thoroughly
    thousands threaten threatening threshold throttle timers tips tolerance tomatoes torah torso toss touched tourists
    toxicity toxins tracker trailing trainers training transforming transmissions treatise trials triangle tribunal
    troublesome tryin turbulence turbulent turnaround turnover tweeting two tying type typical typing uefa ufo umm
    unanimously unarmed unavailable uncomfortable unconditional und undeniable underestimate undergraduate understood
    undertake undocumented unexpectedly unforgettable units universities unknown unleash unprecedented unrelated
    unresolved untreated upbringing uphold uploaded urgency vaguely valuable valuation value vandalism var variability
    vegetables veggies vehicles vents ventured vessels vested vibrations victims videos viewed viewer viewers viewing
    vigorous violence violently virtual visible visitors visualization visually visuals vitality void volatility voltage
    voting vulnerability wager waist waived wanted waterways wavelength ways web webcam wedding welding were whack
    whatsapp wholly wielding wildly wires withdrawals withheld witty workers workshop workshops worthwhile wow writer
    writers writes yeast yield yielded
  "-0.5": >-
    abandoning abducted abdullah ability abnormal absorb academia academies accident accidentally acclaim accommodation
    accommodations accountable accounting accumulate accusations acoustic acting activism activists actors acute adapt
    addictive addressed adhd adjacent adjustments admission admitted adobe adolescent adrenaline adults advanced
    advancement advancing adventurous adverse advise advised aerospace af affect affecting affiliation afflicted
    affluent afghanistan aforementioned afterward again agricultural aiming air airborne airplane aisle ajax albeit
    alcohol alert alerts allowed alongside aloud although altogether am ambient amendment amid amino amish amongst amp
    amplified amplitude amusement anal anatomy android angled animals animations annoyance annuity anon another answers
    anterior antibiotics antibody anticipated anticipating apa apart apologies appoint appointments approve apr arent
    aroused arriving arteries artillery ask aspirin assassination assemblies assistance assists associated assuming
    astonished atheists athlete athletes atleast attacked attain attend attends attire attributable attribute audit
    audition authoritarian autistic automatic automobile autonomy autopsy averaged bachelor backgrounds backyard
    bacteria bait baked balanced bali bandits bankruptcy bans basal baseball batch bathrooms bats batsman batteries
    battery be beams becoming bedrooms beforehand believes belongings benz berkeley bestseller beverages bids bigger
    bihar bike billboard billions bind bins biographical biopsy birthdays births bitcoins biz blades blaming blank
    blasting blasts blindness bloated blockade blockchain blocking blooming blowjob blurred boarding bogus boilers
    bollywood bombs bonds booked botany bother bots bounded bounds boxers brace brains braking branches bread breathing
    breeds brewing bribe bridal brides bring broadcasters broaden broadway broker brunch brushes brushing brutally
    budding building buildings bulbs bullied bullshit bullying burgers burma burmese bursts buttons buyer bypass cables
    cadets cameras cameroon campaign campus cancel cancers cannabis canned canning cannot canvas capitalism capitalists
    careers careful cargo carriages carried cars casualty cautious cba cbd ceasefire celebrates celebrating centralized
    ceos ceremonial ceremonies certificate cervical ch chair chaired chances chaplain chapters characteristic charge
    cheap cheapest chiefly chlorine chooses choosing chord chung cinema cinematic circling cl claiming claims cleaner
    clearer clicking client climates clinical closures clothes clothing clowns clusters cockpit code codes cohort
    coincided colleague college collegiate collide columns coma comedians comedic comedies comin commandments
    commentators commercial commissioned commons commuting complaint complaints completed completion complex compliment
    component conceal concert concession concludes confidently confirm confirming confrontation conglomerate
    congratulate conn connie consensus considerate considering consist consistency consisting consists consolidated
    conspiracy constant constitution consulate consultants contaminated contest context contexts continual continuation
    continued continuously contractor contradictory contrasts contribution convention conversation conversations
    conviction convinced cookbook cooked cookies coordinates coordinator cord cores corinthians corrected correspondence
    countered counterparts counting countless coupon course coverage covering coworkers cp cpr cps craft created crispy
    critic criticised critics crore crumbs crushing cruz curious curves cut cutter cv cylindrical dancers dang daring
    das dashing databases dea debris deceive deceived decentralized decidedly decides decision decisive declaration
    decline declining decorative dedicate dedicated deeper deeply defeating defects defences defenses defensive
    defensively degraded degrading degree delaying deliver democracy democratic democrats demolition denominations dense
    denying departures deployed deportation deprivation deprived designate designation destination destroying detention
    develops devoid devotion dharma diagnose diapers dictionary diet difficulties diffuse digest digitally dildo
    dimensional diminishing diner ding dining dinners diplomacy diplomatic diplomats disability disabled disagreed
    discovered dispersed displacement disqualified dissolve distinctive distress distributors disturb disturbing ditched
    dive diverted divided dividends division divisional divisions diy docking dominated dominating donating dopamine
    doubted dough downed downloading downside downstream dozen dramas drawers draws dress drilled drills driving dropped
    drug drugs duo duplicate during duties dwellers dysfunctional eager earning earnings easy eating eats eccentric echo
    echoed educator election electoral electrical electromagnetic electron electrons elongated embracing emergencies
    emerging empathy employed employee employer empowered empty encouragement endangered endeavor endorse endorsed
    endowed energies energy engineer enjoy enjoyable enjoyed enquiry ensemble ensued ensure ensured ensures enterprises
    entertaining entirely entrenched entrusted entry envelope environmentally epilepsy eq equivalent erected erection
    erotic error escalate evacuate eventual evidently exact exam examiner example exams exceeds excessively excite
    excitement executives exhausting exiting exits expand expanded expectation expected experienced experiences explodes
    exploding explosion export exported exports expressly extends extremes facebook facility fail failed failures faint
    fairly fake falsely familiarity faq fare fascinated fascism fashionable fashioned fasting fats favor favours fb
    featuring feeding felony female fencing fertilizer festivals festivities fetched fetus fiasco fibers fielding fields
    fifteenth fights file files filtering filters financially finding fingerprint firearm firearms firefighters
    firepower fires firms fiscal fishes fitness fitting fittings five fixed fixture flag flagship flaws fleeing flick
    flies flight flour flows fluctuations fluids fluorescent focal folding follow following follows food footballer
    footballers for forearm foreign foreigners forensic forfeit forget forgets forging form formatting found fragment
    freely frequency freshman frogs frontline fund furniture fused gadget gain gains gameplay gaps gas geared gene
    generators genres getaway gifs given glaring globalization glove gloves goals gonzalez goods governing governments
    gradient gradually graduated graduates graduation granting graphics graphs grasses gratification greenhouse grenades
    grievances grip grouped growth guarding guests gujarat gulf habits hackers haircut hairs hairstyle hamburg hand
    handbag handle handled harassed harassment hardly harmless harshly hb hedges heed heightened helpful helping
    helsinki hereby hereditary herein hernandez hesitation heterosexual hid hidden hides hiding hindi hinduism hinge
    hires hispanic hit hitter hitting hmmm holders holding holes holocaust homophobia homosexual homosexuality hooks
    hooper hormones horrified horsepower hosted hostile how http huawei humane humanities humidity humiliating humor
    hydraulic hype hyped ibm icc icing ideals identifies idiotic idk ids ignorance illegal illegitimate imagination
    imagined imagining immigrants imminent immunity impacted impeachment imperfections implication importantly
    impressions improves in including income incompetent increased incredibly indexed indifferent individual indoor
    indulge infancy infants inflated inflation info initial injury inner inscriptions insecurities insisted inspection
    installations installment instituted institutions instrumental insult insulting intake integrity intelligent
    interestingly interpret interpreter interrupted interview interviewer interviews intoxicated introductions intrusive
    invested investigators investor inward ions iphone ironically irritation isis islamic isolated item itself jamming
    janeiro javier jenna jog join joined joining jokes journal jp judicial jumpers junction jurisdictions justified
    justify karachi kardashian kenya kerry keyboards kgb khalid kilometers kindergarten knockout ko ku kurdish kurds
    kuwait kw label lamp landing landowners languages latency launches laundering lawn layer layout lazy lbs learner
    lectures legalized leisure lends lessen lesser lethal lgbtq liable liaison lib liberties licences licenses lifting
    lifts liga ligament likely linear liners lineup lipid liquidity liquids list literature lithium loaded loaf loans
    lobby localities locating locations longitudinal loom loose losses lowers luncheon macmillan magistrates mail mainly
    maintain maize majority malaria malay malaysia malaysian malfunction malware mammal manage management managerial
    managers manic manifesto manners manufacturing manuscripts marketers marketplace marriages marrying massively
    masturbating masturbation matches maternity mattered matters maximum maybe mb mccann measurable measure mechanical
    mediator medically medications medicinal meditation melodies members membership memorandum memory mental menu merge
    merger merging merit messy metric midfield midget midi might migraine milestones min mindset mins minus miscarriage
    misled missed missile missouri mistake mistaken mistakes mitsubishi mlb module mohamed monetary monitoring monologue
    monoxide mop morally mortgages mosquitoes mostly motion motorcycle mounts mourinho movement mozambique mp mps much
    multi mumbai mundane murderers murdering murders musk muslims muster mutants mutation muted mutual mv mysteries
    myths nairobi namely narcotics narrowed nato nautical nazis nearby nearly neat needy negatives negligent networking
    networks neural neutral nevertheless newton nominee nominees non nonetheless nonprofit nonsense norms notebook notes
    noticed nucleus nudity number numbered nutritional obey obscene obsessive obtain obtaining occupy ode ofc offending
    offensive officers officially offset oneself opening openly operates operatives optimistic options orbit ordering
    organic organisation organisations organized ouch out outcome outlook outspoken outward ovarian overcome overlapping
    overload overly overs oversee overseeing package packed packets paid painfully pandemic panel pans pants paolo para
    parallel parallels paranoia paranormal parcel parental parents parking parody particle partnered partners passionate
    pathology patriotism patrols patronage pattern patterns payable payments pb pedal pedestrian pediatric pedigree
    pence pencils people per performer performs perks perpetrator persecution perseverance personal perspective pervert
    pests petroleum ph pharmacist philosophy phony phosphate photographs photon photos physicists pianist piano picked
    pickle pickles pickup pics pieces pigeons pills pitched pixels pizza pk pl placement places planes planning planted
    plates platforms playing plc plea plead please pleases pleasure plenty plunged plural png pod podcasts point
    pointing poking polite politely politicians politics polls pools popped popular posing positive positively possibly
    postage postpone potent poverty practice praised prank precinct precursor predicted prediction preferring prefers
    pregnant prejudice premature premiums prescribe prescription present pressed pressure presumably prevail preventive
    priced prices primitive print printers prints private privilege privileged privileges proactive probe problem
    proceed proceeded proclaimed producer professions profiles progresses prolific prolonged prominence promoter
    promptly properly proprietary prosecutor protected protects protein providers psi psychedelic pumps punches punching
    punish purchase purchaser pursuant pursuit pursuits pushes pushing putting puzzled puzzles pyramids qaeda qatar
    qualification qualified qualify quarterback quasi questioned quickly quiz racists radical radically rails raises
    raising randomly ranked rankings reaching read reading reads ready real realised realising realities realized
    realizing reassure rebate receiver recharge recipe recognised recognizable reconsider redeemed redesign
    redevelopment reelection referee referenced references referencing refinery reflecting reforms refugees refused
    refuses regimes registration regularly rehabilitation reinforcing relatable relate related relaxed relies rely
    remaining remedies reminder remotely rendition rentals renting rep repaid repayment repeal repeated repeating
    replace replacement replacements replicate replication replied replies repost representatives represented reprint
    republicans reputable res resale resembled residing residual residue resign resignation resolved respectable
    responded responds responsibility restraining resumed resumes retailers retain retake retrieved retrospective
    returned reveals revenues reversal reviews revisions rewarded rf ridiculous riots rituals roasted robots ronaldo
    ropes rosenberg roster routed routines routledge rss rubin ruler rules rumor rumour runners rural safely safer
    salads salary sale sanchez sandwiches sanitation sarcasm sarcastic satisfied saturation saving scam scanned scanner
    scanning scarcely scatter scattered scented schedule scheduled scheme schizophrenia scholars scientology scope score
    scored scores scouting scrapped screwing scuba seafood sealing searching seated secondary secretaries see seeded
    seeing seem seems selfies selfish semi semifinals sensation sense sensed senseless senses sentenced sentiments
    services setting severe severed severely sex shaming shareholder shareholders sharing sharma shedding sheds sheet
    shells shipments shipped shipping shitting shocks shoots shortage shortest show shrubs shutting si sighting
    signatures sincere sincerity singled sipping site sitting situ situation six sixth skeletal skirts slammed slapping
    slated slender sliced slices slipped smokers sofa sold solitary solos somalia someone something sometimes sony
    spaces spacious spanking sparked speaker special specializing spectacle speeches speeding speeds spelling spent
    spinal spiritually splitting spoiler spokane sponsor sporting sports spots spray squeezed staging stalk standard
    starring stated stationery stations stats stem stereo steroids stocks stool storage stores stories strained
    strengths stresses stressing strict striker strikers striking stroll studs subdued submerged subordinate subscribe
    subscriber subsequent subsequently succeeds successful sued suffrage suggested summary sunni supermarkets
    supervisory supply supposedly sur surfaced surrounding sushi suspicions sustaining swapping swimmers swings swipe
    symbolic symbolism symmetrical symmetry sympathetic syrian table tabs tackle tackling tactical tactics taking
    taliban tall taller tanker tanzania target tasked taxing teachers teased teenagers television telling temperature
    tempted tempting tendency tens tents tertiary tested text theatres theft there therein theyre thin thine thinkers
    thirty threat threatens threesome thrown thumbs thunderstorms tightly timer tinder tiny tipping to toddlers tool
    torque tossed touch tourism towards towing tracked tractors traded traditionally traffic trained transcripts
    transfer transferred transferring transfers transformation transformations transforms transparency trauma traumatic
    tray treatment treatments tricked tricks tricky triggered trimmed trolling troops trucking trumps truss trying tvs
    tweeted twenties twenty twice ukip umpire unable unaware uncertain undergone underway une unesco unfit unfold
    uniforms unjust unless unlike unlikely unlocked unnamed unnoticed unpaid unpleasant unrest unsafe unusual unusually
    unveiled uplifting upside uptake url usb users usually uterus vacancy vaginal valued vast vectors vehicle ventures
    venue versus veto via vibrating vibration vicinity victim view violent vip visas visibility visibly visitation
    visual volatile volume volunteer volunteers vote votes wanting wants warehouses warfare warnings warranted warrants
    wastes wastewater wat watts waves weakening weapons wearable welcomed welcoming welfare wellbeing what whatever
    whipping wickets widening width wildlife wiley wingers wired withdraw withhold within witnessed witnessing woe woes
    women womens wondered wondering workload workplace wrench wrist wrists written wtf wwii xl xml yamaha yemen yielding
    yoga youngsters
  "0.5": >-
    aaa abbas aberdeen above abrams absolute abusive accounts aches activist actor ad addict addicted addison address
    adele adler admiralty admired adolf adult advance adviser africa after agency aggravated aging ago agreed ah ahmed
    aid aim aired aj ala alarm alas alberto alexis alfredo alike alleges allergic allergies alligator allison alone
    alonso alpha alphabet alps alright also alt alto aluminum amazed amazingly ambassador ambulance amelia americans ami
    amnesia amsterdam anchor anchorage andersen anderson angela angelina anger angered angrily angular animal annex
    anniversary announcer annoying annual antarctic anxious anybody anyone ao apartment apology applaud arbor
    archaeological archipelago archival archive argentina ariel armenia armies arose arrogance ascent ashamed asphalt
    asses athens attorneys auburn aura austria authentic author authority autobiography awaits award awfully aww backs
    bad badges bail baker bald ballpark bananas banged banner baptized bar barbara barbarian barefoot barker barney
    based basel basil basket basketball bathing battle bd beach beatrice became bedroom been began begged beginning
    begun behalf behind belong belonged belongs bend bengal bermuda besieged bethany bg biblical bidder biden big
    biggest bin bing birth bit bitter blackhawks blackpool blankets blazer blew blinking blond blooms blush board boat
    boi boils boko boldly bolts bom bombay bong bonus book boost boot boring bot bottled bottoms bought boundary bowl
    boxer boyle branch branded braun bravo brazil breadth break breakfast bred brewer bridges brits brittle brody brooks
    browning bruises bruno brutal bs bts buckets buddha bum burial burned burnley burnt bursting businessman buster
    butcher by cactus calais calif calming canal cancelled canoe canyon card care carve cary cast caterpillar cathedral
    cats caves cease ceiling celestial center ceo cha chad chalk challenger championships chandler changed changer
    chapel char charity cheddar cheerleader cheers cheney cherokee cherries cheshire chevrolet chevron chic chickens
    china chinese chip chocolates chopper chorus chronic cigar civilisation civilizations clad clapping classic clemson
    cleric clerks clinch clinicians clive clocks clone closest clouds coats cocaine cocks coffee cohen coin colbert
    colder collection collectors collins cologne colonists coloured comb comcast comeback commentary commentator
    commissioner companions compassionate comrade comrades confess confession congo conrad console constantly
    constellation contemporary contempt continues continuum contra convoy cool cope corbyn corey cornerstone corps
    corvette cosmopolitan cotton coughing counties coupe cover coward cox cr crank crap crappy crash crate croatia
    crossed crossover crucified cruise cruiser cruises crusade crush crystals cs cu cubs cult cum cunningham cures curls
    curry cw cycle cyprus czech d dae daily dam damp dams dancer dared dartmouth darwin dash daughter davey davidson
    daytime de deadly dearest debut decade decay deck decker deem defenders definitely degrade deli delighted dell della
    demi denise denmark dent departed depot desert deserves despair destroyed deterioration dev devastating devastation
    dexter df diaspora dice dicks digging dime dinosaur direction disappoint disaster disco dish disneyland distressed
    disturbed ditto diver dj dodgers doggy domains domestic doodle doors doorway dope dot douche downtown drain drained
    dre dreamer dreamt dried drink driveway drought drums dublin duel duffy dug dump durham dye dyed dyer ea ear earlier
    earliest earned earrings earthquake eastwood ec edt eduardo egg egypt eighteenth elaine element elementary elephant
    elevator elle embassy emerson emily encore enemy eng enormously enough enraged entertainer entire envoy episodes
    epstein erase erased erica ernest erosion esque essex est esther estonia eta ethiopian ethnic eu europa evening
    eviction ex except exhaustion expeditions explorer explorers exquisite eyebrows ezra fab fade faith family fanbase
    fandom fast fatal faulkner favourites feared fears federal federation feeling feels felipe fellows feminine fences
    ferdinand fern fever fiddle fife fil filler finally finer finishes finnish fitted flakes flank flashes flat fleece
    flesh flip flooding flop florence flowed flu flynn fm fodder font fools foremost fork former forster forward
    forwards foster fought fountains fractured franco francs freaked freshly fret friday friedman friends frightened
    frustrated fs fu fucker fuckin funeral funky fyi gallagher gallery games gaming gamma garbage garden gareth gateway
    gay gc gee gemini generations geneva geological geology get gibbs gibraltar gibson giggle giggles girl glands glazed
    glimpse glitch gmt goalie goddamn goggles goldman goo goodies goofy gorgeous gosh gotta gourmet govern governed grad
    graft grains grande grandparents graphite grease greece greenville greenwood grieving grossly grows gruesome
    guaranteed guineas gunner gut gutter guys hacker hai halloween hammered handsome hannah hanoi hanover hanson happily
    hara hare harrington haste hat hathaway hawaiian haze hbo headquartered health healthcare heap heat heathrow hedge
    helium hello helm helpless henrik henry her herbal herbert herbs hex hicks hideous hike hilarious hillary hind
    hippie his historians historical hitchcock home honda hong honorable honored hoo hoodie hop hopefully hopes
    horrendous horrific hotel hotter hours hq hr hu huang hub hughes hum humiliated hun hung husky hutchinson hygiene
    hyundai ia ibrahim ida immediately immensely imprint inauguration inc indiana indianapolis infected initials
    innocence insanity inscription instead intro invade ir iran irl isa ish israelis it italia italian italians italy iv
    ix jackie jackpot jacks jaguar jaguars jamal jang jarvis jasmine jaw jaws jb je jeb jenner jennifer jensen jerseys
    jewish jk jo joaquin joey jones josephine joyce jt julien july junior jurassic jury k ka kara kazakhstan ke keen
    keeps kemp kenneth kept key khan ki kid kiev kill kim kimberly kinder kiss kissed kitchen kite knees knew knot
    knowingly kosovo kris kung lai lakes landmarks lanes lara larson lash latch latest latino lattice lau lauderdale
    laughs laundry lauren lawless lawrence lawyer leadership leading leads leaks leaps leasing least leaves lebanese
    legged level liar liberated libyan lid lied life likeness likewise lincolnshire lindsay line lingerie lips liquor
    listen lit localization lock locker lofty logos lone long longing lose losing lot lounge love lovely lover loves
    lowe lowell loyal ltd lucas ludwig lunatic luxembourg lynch lyrical madden madeleine magnesium maguire mai makeover
    makeup malawi mali malibu malice mandarin manhattan manufacturer marched margarita margot marin marshall martyrs
    mascot mask mastermind matte mattress maxwell mcconnell mcguire mclaren mclean meat mecca mechanic megan melanie
    mend merchant merkel merrill mess messed mets mg mgm mh mi mic michele microsoft midway midwest mikhail miley milf
    mind mined miner minions minneapolis mir mira miracles mirage mirrors misses mix mj mk mm mmm mn mode moines moist
    mole molly moment monastery monkeys monks monstrous montage monterey mood moose morrison morton mosaic moss mound
    mouth mouths moved movie mozart mtv muhammad murdoch murphy muse museum must mustang mutiny muzzle myrtle n nadia
    nagging named names nano narendra nasdaq nasty nationality natives navigator nay nba nc ndp needles neighbors nepal
    nephews nes neutron never newcomer next neymar nicholson nicole niece niger nigeria nighttime nih nineteenth nipples
    nirvana nissan nj nk node noises noisy nokia nonstop nor norfolk northwestern norway not nothing nyc oakland oatmeal
    observatory obsessed ocean odd ofthe og ohhh oi oily okay ol olsen olympic olympics omaha onwards oooh op orchid
    order ordinary org originating orion orphanage orphans otto ounce outer outrageous outset overall overhaul overnight
    overrun overwhelmed owes owners ownership ox p pa pablo pac pack packers paige painted pale palestine pals pamela
    paris parishes parisian park parrot parry partition passage paterson patiently pavilion pax payday peaked pebble pee
    pens pensions peoples pepsi perfectly periodic perry petty pew phase phases phenomenal philippe philips pi pillows
    pimp pin pineapple piston pity place platform playoff playoffs pleasant pm po poem poems poetry poisoned poisonous
    pokemon pollen pond pony popping pork porter portrait pos potato poured powerless powers ppl prague prayer predator
    prem presidency presidents previous prima prime principal prism promises pronounce pronounced prophet protagonist
    protestants proud ps psa psg psychiatrist pts puberty pubs puke pulp punk puppets purchased purity putin puzzle
    queer quentin quits quote racer racially racist rack radiant railroad rain rained rains rainy raised raj rao rats
    raw rays razor rb realise rebellious rebels rebuild rebuilding reckoning recommend records recover rector redeem
    reef reel reform reformation refreshing refugee reg regained regime regiments registrar regret regrets rematch
    remembered reminiscent renamed renovated renowned repaired repairing repairs rescued reservoir reset residence resin
    respect rest restored retrospect reunited revenge revert revive rey rh rhythms rich rico riders ringing rips rj
    robbed robbers robbins robertson robinson robot roc rode rolled rolls rom romania room rooted rossi rosy rotor
    roulette rounder royals rp rpg rr rubbed rubber rubio rugged rum runaway rupert russian ryan s sack said sailing
    sake sakura sal sally saloon sami sammy sane sank saturdays saunders saved saw scandal scares scrap scrape scratches
    scratching scream screamed screaming screams sculptor seahawks seasonal seasoning second secretariat secretary
    sediment seller senator sentimental sequels serial sermon server servers sesame settle settled settlements settles
    sgt shady shaken shaking shameful shampoo shanghai sharp shaw sheffield sheldon shelters sherlock shields shirt
    shitty shootout shotgun shouts shower showers shri shrugged shuffle sibling siblings side sidewalk silenced silent
    silva simpsons since sincerely sinclair sinful singers singh skiing skincare skipper slab slip smack smashed smell
    smelled smells smh smile smoke smooth snatch sniper snowden soap soar sober sock sodium soften soho sole solitude
    someday sonic sooo sorta sorted sounded sour soy spacex spade spain spared spectacular spikes spill spilling spinach
    spine spoke spokesperson spouse springer sprint spy squadron square squash sri stall standing standpoint starbucks
    starred start started starting states station steak steamed steep stepped stepping stitch stitches stockholm stop
    stopped straight strawberry stretch stretches strife strive strong struggle strung stubborn stuffed stumbling stung
    style styled suburb sucker sucking sudan sugars suitcase suits summer summon sunday sunderland sunflower superheroes
    superiors superstars supervisor surgeon surrounds survive survived survives swarm sweater sweden swedish sweep
    sweeping sweeps swell swelling swept sylvia sync taipei talk talked tap taps tasted tastes tate taxi techno tee teen
    teenager teeth tenant tenor tenure tequila terrifying territory texans textures the thinks thirsty those thought
    thoughts throats throughout thru thursday tidy ties tiles tilt tilted tire tis titles today toe tofu toned tongues
    tonnes topless topography topped tories tougher towel toyota tp tr trace tradition trafford tragedy trailer
    transitional translate translation translator trap travelers treason treble trek trench triangular tribal tribes
    tribute trillion tripoli trivia trolls troopers truce trump trustee tube tuesdays tunes tunnel turbine turkey turks
    turn turns twist tx ugh unbelievably unionist uniting unity unlimited unlucky until updates upgraded uprising
    upscale upset usda ut utter va vacation vader valve vase veil veins ver verses versions very vet vice vicious
    victory vigilant viii villages vinci vine virgins vitamin vocal vodka vogue volcano volvo vortex vow wagner wait
    waited wakes waking wal waldo wan wand wandering wanna warehouse warm warmth warn warp warsaw wary was washes watch
    watches water watershed wealthiest wears webb webber wednesday wee week welch well welp westbrook westminster
    westwood whale wheelchair when whenever wherever which whip whisper whispered whispering whistles white wide wil
    wilkinson willard wiltshire wind window windows winds wines wiped wiping wit witches witness wolfe wonders wong wood
    world worn worship worth wrestler wright wrought x y yacht yarn yates ye yea yelled yelling yer yes yogurt yoo young
    younger yours yr yrs yup zambia zhou zurich
  "0.75": >-
    aba abby abolition acc account accustomed ace ache aching acne across ada administration administrative
    administrators adorable adrian afloat afraid african aft afterlife afternoon agent agree aha aires ak aka akron
    album albuquerque alex alison allah allegiance allergy alliance altar always amen amos ancestry anders andrea andy
    angeles angelo angry anguish annals annoyed antarctica ante anton antonio ape apocalyptic april apt arc
    archaeologists archie archives aria arise armored armoured arnold arrows arse ashley asleep atop attic attitude
    auckland autograph av avant aviv awake awaken away awe axle az azure backup backwards baird bale ballad baltic
    bamboo bandit bangs banker baptist barack barbarians barber barkley barnes baroque barrel barrett bart bartender
    basin bastards bates bathroom baths battlefield bauer baylor bays bb bead beans beards beatles beaumont beauties
    beauty bedding bee beech beef beethoven beetles before begins believer bender bengals benson berries bert berth
    betray betrayal betrayed beverly beyonce beyond bieber bikini bitches bites bitten bitterly bitterness blackburn
    blackout bleeding blessings blinds blockbuster bloom blossom blows blu blue blueberry bo boardwalk boil boiled bois
    boise bold bon bonfire bono boomers boots booty borders both bottles bounty bourgeois br bra bracelet brad brady
    brands bravely bravery braves brawl breaker breakers breakout breeze brett bricks bridge brightest broken broncos
    broom brown browne browns bruised brussels bt bu bubble bubbles buddies buddy buff buggy bullet bullock bump bumper
    bumps burlington burnett burrows burst burt bury bus bush busted busting butterfly butts bye byzantine ca cabbage
    cabinet cal calf cali california calm calvin came canary candid candle canine cannon canon canton capital caracas
    caramel cardiff carl carlo carlos carroll cartoon carved cas casey casino castro catholic catholics cathy cavity
    ceilings cement cemetery centre ceramic cesar chai chains chairman chamberlain chambers champagne championship chang
    chaotic character chargers charleston charming chavez cheated checkpoint cheerful cheng cherish chess cheyenne
    chiefs chile chilean chill chilled chills chilly christians christmas chronological churchill citrus city ck clan
    clarke clarkson claudia clean clears cliffs climbers climbing climbs clinton cloak cn coal coarse coastal coasts
    cobb coca cocky coco cole collier colonies colorado columbia commodore companion company conan consolation constable
    constantinople consular continent convent cooled cooler corrupted cosy council cousin cousins covid crabs cracking
    crane crawl crawling creators creeping creeps crocodile crook crossing cuba cube cunt cupcake cured curling cutler
    cy cycles cylinder cynthia dads daft dairy dalton damned dance dances daniel danielle danish daredevil darker
    darling daryl daughters days deadliest deaf death dec deceased dedication defiance del delaware demise den denim
    dentist denton department deposed deputy der devastated devin diablo dialect diaz dies differ different digs dino
    dirk disappointed disappointment disciples dishwasher disney dodge does doesnt dogs doll domain donald dong donovan
    doomed door dorset dotted downfall downs dragons drains drank dreamed dresser drifted drip drowned drum drummer dub
    dude dull dumped dungeons dunk dupont dusk dust dwayne ears easter eater echoes egyptian eileen either elderly elk
    elliot elon emancipation embrace embraces ending ends ep episode er erupted esa ethan eugene ever everest everett
    everything everytime evicted evils evolve exhausted exodus exotic exterior extreme eyebrow eyes faced faces faction
    factory faded faggot fairfield falcons fall famed familiar fanny farewell farrell fate fathers favorites fax fbi
    feel felix fell fella fellas fellowship felt feng ferguson fernando feudal fide finals fine finland fire fireplace
    fisher fisherman fixation flame flanders flap flare flavor flavour flawless fled fletcher flood flooded floor
    flushed flushing flute flyers fn foe folly forbes forehead forgive forgiveness forks formerly formidable forth
    fortunes fossil founded foxes fr frances fray freakin fred freeman freeway french frenzy freshwater friend fright
    from front fuck fudge fulton furnace future gabrielle galloway gamer gandhi gap gate gear geeks geelong generals
    gerard gerry gets gettin getty ghetto giants gill giovanni glad gland glass glide glitter glory goblin godzilla
    going gong goodwill gorge gov governor gps gr graffiti grain grapes greasy greatness greens greet gregg grid grieve
    griffiths grill grotesque grudge gu guatemala gucci gun gupta hairy hal hale hallelujah hallway hamlet hammers
    hampshire hang hanged hangover hangs hannibal happier happy hardest hardwood harold harp harper harry hash hate
    hateful hath hating haul haunting have hawaii hayden hd headquarters heads heard heart heartbroken hearted heartless
    hector hefty heh heresy herman hiatus hilary hipster historian histories hitler hk hockey holidays hollow holy
    homeland homeless hon honduras honor honorary honourable hooded hooker hoover hope hoping hopped horizon horny
    horribly horrifying horse hospice hour housewives houston howe hubbard hubert hue hugged hugo hunts hurley hurts
    husbands hustle hut hwy hymn hymns ibn iced iconic idaho identical idiot idols iggy ik ike illinois immortality
    inaugural incarnation india indian indians indigenous indigo infinite infinitely infirmary inhabit inland insane
    insomnia interstate invaders inverness io irving isabel isabella isaiah israel israeli itching itchy iu ive ivory
    jam janice jar jays jc jd jeanne jeep jeffrey jenny ji jj joanna joe johann johannesburg jordan jorge jose journeys
    joyous joys judd juicy julia julie junta kanye kappa karen kat kathryn kelly kendrick kerala kevin keystone kidd
    kidney killed kingdoms kirk knicks knit knock knows kremlin kristin ladies lafayette lagoon lagos lake lakers lam
    lama lambert lancashire lands landscapes landslide langley lantern lao latte lax lb leaders leak lego leicester
    leopard leslie lest leveled lexus li licking lie lies lifetime lightning lilly lima linda lineage lip lipstick lisa
    listened lite lithuania litter liu live liver lives living lizard lmfao ln loch logo longest loop loops lorenzo
    loser lotion lousy lovers lr lsu luca lump lutheran luxury lyle m mace macedonia mack mackay magnet magnetic maher
    maid main mains maker malone mana mango mann mansfield manuel map marathon marcel marches marching mark martini
    marty marvelous mascara masculine mashed massachusetts massacre mast materially mats maureen max mc mccartney mccoy
    mcdonald mcgee mckay mckenzie mcqueen meadow meanwhile med medals mega meh melancholy melissa melts menace meow
    mercedes mercer merciful mermaid messenger messiah mexican mexico meyer meyers michel mickey middle midlands
    millennial milo milwaukee mina minecraft ministers ministry minnesota miracle mirrored miserable mixtape moaning moe
    mojo molten moms monaco monica month monthly monuments moons moor mormon morse mortar motel mountains mourn mri
    mural mvp my myers myself mythology na nam nan nap napa naruto nascar natalie national nationwide nd neighbor
    neighborhood neighbourhood neighbours neil neither netherlands neville new newark ngo nhs nic nice nichols nicknamed
    nigger nil nile no nods nolan noon nora nordic norwegian notoriously nottingham now nowhere nr nu nuns nursing nv ny
    o obama oct october odyssey office oh oklahoma ole olga onion onward ooh ooo orange oranges orchard orient
    originally originated ornaments ours outskirts over oversees overtime owe owed owns oxford oyster pace pacers pacing
    paddy painter pam panda panic panorama panthers papua parks parlor parted passions patches patient patriotic pauline
    paved pawn paws peaks peanuts pearls pedestal peeled peep pendant penelope penguins pension peppers periods persia
    personally petersburg phelps phi phoebe piece piercing pigeon pillow pint piss pistol pits plain plan plaque plato
    playboy playground playstation poe poets poke polished poll ponds populist porch porsche portal pot pots pottery pov
    powder powell powerhouse pray prayed prayers preacher predecessors prehistoric premiere premiership presbyterian
    presiding prestige pretty prick priests primal prof profoundly progress progression promised prosperous protestant
    provincial prussia psyche pub puerto pumpkin putnam qi quartz quiet r rad raging raiders ramp ramps rams rang ransom
    rapids rappers rat ravi rea rebecca recap recycle redemption reeves reformed refrigerator refuge regal regents
    reggie reich reindeer reins relapse relief remake remembrance remix renew renewal renewed rented repair represent
    republics rescue resided resident respected restoration retirement retro reunion revered revolt revolution
    revolutions revolves reynolds rhino rib ribbon ribbons rican richardson richest riddle ride right rightly rim rio
    rising rites rivals roads robber roberts rocked rodeo rodgers roland rollers rolling rollins ron ronald rookie
    rosemary rosie rotten roundabout rowland rubble ruined rulers runway ruth rutherford ruthless rv rye sacred sahara
    sailed sails salem salisbury saliva salvation samantha samsung san sanders sang sans santiago saturday sausage
    savages says sb scandinavian scars scot scratched seas seaside seasoned seattle seekers sen september ser serbia
    serbian sergei seth sewer sf shakes shaky shameless shannon sheikh shelter shelton shepard shes shia shiny siberian
    sickening sideways sighs sigma silence silk sims sin sink sinus sitcom skate skating skeleton ski skid skulls slick
    sling slow slump sm smackdown smash smashing smelly smoky smug snaps snyder soak soaked soaking socks soda sofia
    softer soldier solemn soo sophia soundtrack sparks speak speaking spence spencer sphere spiders splendid spoken
    spokesman spoon spree springfield spruce spun spurs squat squirrels ss sta stabbed stacy stain staircase stairs
    stalker stamp stamped standby stands starts stash statues staying stays steel stephens sticks stink stole stood
    stormed storms straits stranded stratford stream stride stripe strongest stunning sturgeon sublime suburban
    succession suck sucked sulfur summit sunscreen sunset sup superintendent supernatural supreme surfer surrey sw sway
    sweat sweating sweetie sweets swine swiss switzerland swords sworn sykes symphony syndicate tac tail tails taiwan
    tale talented tales talkin tam tame tang tank taste tasty tat tata tatum tc ted teenage tel telegraph temper
    tempered tempo tender tenders terminator terrain terrified tesla texas texture th thanksgiving that theme themed
    thieves thirst thirteenth tho thrilled thriller thy ticks tie tier tigers timber time timmy tiring tj tl tlc tm toby
    toilet tolls tonic tooth tops tor tore tornado torres tory tough toughest tour towers town townsend tracey trails
    transformers translated translates translations treacherous trend tri trip trojan troll trolley trophies troubled
    truck truth tuberculosis tuesday tulsa tune turin turret turtles twin twitch unbearable undone universal universe
    uno unto untold up uphill upper urban utmost utopia vampires vantage ve vendor venetian venezuela verge versailles
    version vibe vicar vicky vienna villa vineyard viola visionary visit vita vocalist voiced volcanic wagon waitress
    walled wallet walls walters wandered wanderers warped washing watchers waterfall waterfront waterloo waters way
    wealth wealthy weber wedge went whim whine wife wilkins willis wilmington win windy wings wipe wisdom wiser wished
    wishes wits woken wonderfully woo worlds worms worried worries worry worse worshipped wound wreath wrinkles wu wwe
    wyoming yah yan year years yell yellowstone yells yep your zac zimbabwe zombies zones zoo
  "1.0": >-
    aboriginal abraham abyss achilles admin admiral adored affairs aged agrees ahead alba albany alejandro alexandra
    alive all ally almond along alpine amanda amazon amy ana anaheim anarchy ancestor ancestors ancestral andre anglican
    anita ann anna ant antiquity anymore ar arcade archaeology archaic archers arizona arlington armenian armor armour
    army arrogant ascended ashore assad assange assassins asshole atm attorney aubrey audrey augusta augustine aurora
    austen austrian avon awesome axe babe baby back bae banana banks barb barge barking barlow barn barnett barrage
    barren bathtub baton beads beak bean bearer bears beasts beat beats beau beautiful beautifully becky beds bedside
    bedtime beetle beige belgian belgium belmont better bf bianca bible billionaire bills birch birmingham bite blacks
    blackwell blaine bleed bless blessed blessing blind bloke blossoms blvd bob bodyguard bog bolt bolton bones boo
    boomer boon booth bop bordeaux border born borne bottle bottom boulevard bowen box boy brand brat brave breast
    brenda brethren brigade brigadier britain broke brooke brooklyn bruh buchanan bud bulgarian bulldogs bunch bunker
    burgess buried burns burton butt calcium cam camille capita capitals caps caravan cardinals caretaker carnage
    carnegie carnival carson casa cat catfish cave cavs cbc celery cellar century cereal chanting chants chaos chase
    chatham cheeky cheer cheese chef chelsea chen cheryl chicago chick chilling chin chloe chocolate choke chow christ
    christina christy chronicle chun cincinnati cindy citadel citizen clans clap clara claws clayton clifford climbed
    clinic clint cloud cloudy coach coaster coat cobra cock coconut cody coffin coke col collar colonial come comes
    comfort comforts concord confessions connolly connor conquered conquest consul conway cooke corner cornish corona
    coronation cosmic cottage countdown courage courageous coventry cow coyotes crab crackdown crackers crater crazy
    creator creepy cried crimson crooked crosby cross crosses crossroads crowley cruel cure cyril cyrus dakota daly
    danny darn dave day daylight dayton dd december deed deer dei demonic denver descendant descended deserve desmond
    destroyer dew dickson die died dillon dirt diva divine dixie dizzy dl doc doctors dogma dom dome don donna donnie
    doris dorothy doug down downing downright dreadful dreams drew drifting dripping duck ducks duff dun duncan dungeon
    dutch dwight dying dylan earth earthly easton ed edgar edinburgh ee eerie eff elemental elite ellie elliott elsa
    elves eminem emmy ensign entirety episcopal erik erin eruption estate estates ethel ev evans excellence excellent
    exeter exile eye eyed fairies fallen fallout falls fame fantastic farmhouse fault feathers feb fed feds ferrari fg
    fiat fiery filth fin fiona fir first fitzgerald flair flames flash flats flea flee fleet fleming flo florida floyd
    fluffy foam fog folks fond fool foreigner forge fortnite foundation founding france franchises francisco francois
    fraser freaky freezer freezes frenchman fridge fritz fro frontier frontiers fuller furious g gabriel gail galactic
    galaxy gamble garde garland gem gemma gems genealogy general genius geoff georges georgia georgian ghana gideon
    gilded gillian giraffe gl glaciers glamour glasgow glaze glenn gloucester go goats goldberg goldfish gon good gordon
    gorilla gould gp graham grail grammy granger grant gravel graveyard gravy gray greek green greenwich grew grey
    griffith grimes grinder grinding grown gs gta guinea guinness guts had hague hail halo hammond hans hated hates
    haunted havana hawk hay hayley head hear heather hebrew heels helen hemisphere henri heroic herpes hers hes hewitt
    highlands highway hilton hips historic history hms hobbit holiday holland homage homecoming honour honoured hoop
    hoops hopeless horrible horror horton hospital housewife howell hudson hug humphrey hungarian hungary hunters
    hurricane hysterical ian iceberg idol ig il immaculate imperial indies inferno ink inn insanely invincible ipswich
    isabelle islands j jackass jae jaime jason jax jelly jen jeremy jericho jerusalem jess jesse jew jfk jill jim jin
    joel joker jolie jonah jong joshua joy joyful juan judith juice jumbo june jung junkie jupiter justin kaiser kart
    katherine katrina keep kelley ken killers kisses kit kitten knocks knoxville kraft kurt ky kylie kyrie la labyrinth
    lac lace ladder lag lancaster land landscape lanka las lasted latvia laura laurence lays lc lea leaking lean lebron
    ledge ledger lemonade lemons lena leo leonard leonardo leone levine lewis lf lg liam liberia lick lieutenant
    lighthouse limestone lin ling livingston liza ll lm lodge longtime los lost loving lucky luna lunar lux lv lyon
    lyric lyrics macbeth madagascar made madness madonna mafia mag makes malt mammoth mandela mandy mania manitoba
    mankind manning mantle mantra mar marble marianne marina marriott marrow marta marvin masonry mat mata mate maverick
    mayer mayhem maynard mayors mclaughlin mcmahon meantime medal medley melody melon meltdown memoirs memorial memories
    mer mesa mf midland midtown mike mikey milford millionaire minds minerals minnie miriam mirror misfortune miss
    mission moan mob modern monsters montana months monty monumental mornings moses motherhood motto mourning mug
    murderer mustache mx name nanny napoleon narrator nash naughty ne neal ned needle nevada newer newest nhl ni
    nickname nico nicola nigga nina nintendo nip nobility nobles nobody noel norris northampton northeastern nostalgic
    nothin notorious notre nov november nrl nsw numb nun nurses nw oasis oath oats older olive omg ontario optic ore
    origin originate origins orlando orphan osborne oscar ot outsider outsiders outstanding overwatch owls owned owning
    oz pacific pal palace palaces parade parish patch patience patrol pats patton paula payne peace peaches peanut
    pearce peasants peat peek peel penguin pennsylvania perennial perfect pet pg philip phillip pier pierced piers pile
    pillar pip pirates pitt pittsburgh plague planetary plantations poet porcelain possessed potter pow pratt praying
    prelude premier presided president princesses prisoner privy professor pronunciation psalms psycho pussy quartet
    queensland quest quincy rabbi rabbit rachel raft ramen ramon rampage randolph reagan realm reaper rebel rebirth
    rebuilt reckon red reddish reds redskins reed reese relentless reminded remnant renee resurgence retires reunite
    revelation rhyme rhymes rhythm ribs ricardo riches richie rider rihanna rings riot ripple risen ritchie rite
    riverside rl robe robes rockefeller rodney roll roma romanian ronnie roosevelt root rosen roses rouge rough row
    rowan roy royale royce rt ru rug rugby ruin ruins russ russell rx sabbath sabrina sadness sage sailor salt salty
    salvador samson sand sandra sandstone santo sarah sasha savage sawyer saxon sayin scared scarf scary scooby scoop
    scorpion scots scratch scum sea seal seize sequel serena serenity sergeant settlement seymour shade shaft shall
    shane shark sharks she shelley shirley shovel showtime sick siege sierra sings sinister sinner sins siren skin skins
    skull skyline slain slater slave slaves sleep sleeping sleeps slew smith snakes snap sobbing soft somerset sonny
    sooner soooo sore soul southampton southwest sparkling spin spinner spitting splinter sponge springs stained stains
    stale stand staples star starr state staten statesman stay steam steelers stephanie stevens stills stoke storey
    strait streaks stripper studio su successor sugar summers sun sunrise suns superior susan sutherland sutton suzanne
    swallow swear sweaty sweet sweetest sweetness sword swore syrup t tacoma taj tamil tampa tan tangled tanner tanya
    tao taper tattoos tbh team tear temple tha thames thatcher thief this thornton thorpe thrift throat till tim
    timeline ting tnt tobago toll tomas tongue too torch torment torrent toughness tracy traitor trash traveler
    traveller tread treasury tremendous tremendously trey trio triumph trophy trough troy trudeau truly ts tub tumble
    turnbull twain twat tyrone tyson u ugly uk ul union unite united upstate upstream usa usual utah valerie vargas veg
    venezuelan venice vermont vernon vhs vi victorious vii vijay vile vines viper virgil virgin visited von voyage vu
    wacky waiting wake wales walk walkers walnut walton wanda wander wang wards ware warner wash washington wasp wax we
    weep wellington welsh wharf wheeler whisky whispers whitehall whore why wigan wiggins wii wilde will williams wills
    wilson winding windshield wine wink winner wins wisely wish wizard wonderful wooded woodland worm worthy wreck
    wrecked wretched xiii xp yay yearbook yorkshire yu yuri zara zebra zeppelin zinc zodiac
  "1.25": >-
    aaron abel abigail accents administrator adventure adventures ae agony aidan alaska albert alberta albion alexandria
    alice alicia alien alley alloy alma almighty ambrose america american ang angels anglo apostle archbishop arches
    arctic arena arenas artist ass atlanta atlantic atlas aug austin australians autumn avalanche avery awakened awful
    aye babylon bach bacon baden badge badger bahamas baltimore banjo bank barbados bard barley barr barred bastion bay
    beacon beaver bedrock belfast bella bellamy beloved ben benedict bentley berg bernie bird birthplace black blanket
    blaze blink bliss blitz blizzard bloc blood bloody bobby bolivia bone booker boris bourbon bowman bows bradley
    brandon bridget brig brisbane bro broth bubba bucket buckley budapest bulgaria bulls burr butler butter cab cadillac
    caesar cage cain cairns caleb camden cameraman campbell canadians canberra canterbury cap capitol capt cara cardinal
    carlisle carly carolina cass cassidy cassie castles catherine cedar celtics cena centenary central champions champs
    chancellor chant chariot charlie charlotte cheek cheeks cher chesapeake chevy chicken chili chilli chimney chris
    christian christine cinnamon civic civilization clash claus clement cleveland clifton climb clock clyde cobalt cold
    colombo comey commander commonwealth compass complexion compton connecticut conquer constance copper coral cork
    corpse corrupt cory cosmos country courtney covenant cowboys cozy cracked cracker cracks cradle cream creamy creed
    creek cristina crusaders cuban cup cursing curtis dagger dalai dan dana dane daniels darcy darren dart dat david
    davies deeds delta dennis derby derbyshire derek destined diary dick dickens dig dion dirty dixon doe dog dolly doo
    dover downstairs dragon dread drift dt dudley duet dumpster dundee dunham eagles earnest eddie edged edition
    editions edwards edwin el eldest eleanor elena elijah eliot eliza ella ellen emma enamel endless endlessly england
    enslaved era essence eureka evelyn evergreen everlasting everyone exiled expedition face facial falcon fam fan fans
    fargo farmer fatigue favorite favourite feast february fellow feud ffs fierce fiesta filthy finale finest finn fl
    flashback flashbacks flint folk ford foreman forest forgiven fortified fortune founders foundry fountain fox frail
    fran franchise frankie franz freezing fresh ga gaga gale game gangs gao garrison gates gavin gen genesis genie geo
    george georgetown gerald gg ghost giant giles gin gina glacial globe gloom gloomy glorious gloss godfather godfrey
    gonna goodman gospel grandson gras grayson greenland griffin grim grind groove gum gus gw halifax hammer hank harbor
    harbour harden hardened harley harriet hartford has haven havoc hawkins hawks haynes hayward he healing heals hears
    heartbreaking hearts hearty heavens heck heel helena hella hen hendrix herald herb heritage higgins highness ho
    hodge hog holden holly hometown horns horrid horrors howard hubby hull humble hunt husband hyde hydra iceland igor
    incredible indy infamous inspector ireland isaac isle ivan jack jacksonville jacob jacques jake jamie january jasper
    jay jazz jealous jennings jeremiah jerome jersey jewellery jewelry jockey jonas jonathan josh judah judy jug jules
    juliet julius kangaroo kate keith kerr killer kin knob knuckles krishna kumar kyle l labrador lacey lads lamb lance
    landlord lankan larry lasts latin latitude lawson lead leaf leafy leah leeds legends legions lent lew lex lexington
    lincoln lion lions locke loft london lorraine lou louisville loved lowry ls lt luiz lush ly lydia lynn machine
    madison maga magnificent mainland maj majestic malta manchester manson manu marc march mare margaret maria marion
    mars mart martyr marvellous mas mash mastery matthews maya maze mcgraw me mead meek mellow melt melted merry
    metallic metals metro mich michael michelle michigan midnight milky mill mills mineral mines ming miranda
    mississippi mist monarchy monkey moon moonlight morales morning morris motherfucker mothers mountain mrs msm mt mums
    nas nasal nashville nassau nation nationals nbc necks neighbour nelson neon nephew neptune nerd newcastle newman
    newport ng nicolas nightmares nights ninja noah normandy northeast norton noses nostalgia nut nuts nxt nz ohio
    oldest om ordeal ornament otter outlaw owen owl owner pagan palmer papal paramount past patriarch patricia patriot
    patriots patron patty paul pea peacock peck peg pepper perfection period perth peyton pharaoh phillips phyllis pig
    pigs pines pink pioneer pioneered pirate pissed pistons plagued plaid plains planet platinum plumber plus plush
    plymouth poison pop potomac prairie precious pride province psalm pudding puff puppy quake quarry quinn raider raids
    ranch randall raptors realms regardless reggae reigning relic relics reminds renaissance resurrection retired
    retiring revelations revival rex rhine rhodes rhys ri rick ridges riff righteous ring rises rn ro roar roaring robb
    robbie rocker rocking rocks rod rogue roller roof rooftop ros rover rub ruby rudolph rufus ruled rumble rustic
    samuel sandy sapphire sara saskatchewan saturn saviour scarlett schneider scotia scotland scott scout scrub sean
    season seasons sept series servant servants shadow shadows shake shalt sham sharon shattered sheila shepherd
    sheppard sherman shi shield shining shiva shores shout sic singer sioux sirens siri sis sisters sixties skater
    skinned sky sl slam slate slayer sleepy slept sniff son song sons soprano souls southwestern sovereign spark spartan
    speaks spear spears spike spiral spirit spirited spit spring st stainless stamford statue stayed stefan sterling
    steven stevenson stewart sting strand stranger strauss streak streets striped stripes successors suite sullivan sung
    sunny superstar surname sussex sweeter sweetheart ta tainted tara tart taylor tb te teddy teller teresa terrace
    terrible tf theo theresa thompson thou thugs tick ticking tidal tides tile timothy tit titanic tito tits tn todd tom
    tombs tommy tomorrow ton tonight top toronto travis tree trendy trenton tribe trunks tt tu turbo turquoise twisted
    tyre ultimate ultra uptown us usher vain vale valentine valiant van vance vancouver vatican vaughn vega veronica
    verse veteran vic victoria village viva vivian vladimir voice vol voodoo voyager waits wall waller warden warriors
    washed washer watkins wb weiss wells wendy weston whistle who whoever widows wig wild wildfire winnie winston wise
    wishing witch woke wolves wool xavier xbox ya yang yesterday yo york yvonne z zealand zoe
  "1.5": >-
    abbott accent adam adams advent agnes ain ale alexander amazing ancient anne anthem anthony antique antiques antoine
    antony apocalypse apollo apostles apprentice aqua arch ari arkansas armstrong arrow arthur ascension ashes assassin
    aston au august aunt aus australia ava avatar avenue aw awakening baba bailey bang barbie bark barton bea bear bel
    bell benton bernard berry bethesda betty bey billy bishops blair boar bonnet bosses boston boulder bowie brendan
    brink brit british brittany bros bruce buckingham buffy bully bunny burke butch byron canadian cane canucks cape
    captains carey caribbean caroline cecil charm charms cherry chest chi cinderella circa civil clair claire clarence
    claude claw clay cliff cola colleen colonel colony colt colts confederate constantine cooper cora cove cowboy creep
    crescent crowned crows crying crystal ct cummings curse da dallas dame dar dare darius dark darkness darryl davis
    dawson dc dead debbie deity demon denis derrick descendants devon diamonds diana dickinson disciple divinity dominic
    dominican dora dove downhill dream ds duchess dusty eagle eastern eddy edison edith edmund elders elf elm elton
    emory englishman epic erie ernie eve everybody evil fabulous fairy farm father fearless feather feral ferris ferry
    fiji finch fitz fla fortress founder frankenstein frederick freeze froze funk gall gang garrett geek gentlemen glee
    goddess gods goes goin golden goodbye goose gotham gothic gran grange granite grape great greatest greats greene
    grit gritty grizzly guardian guild gunman guru guy haiti hancock harding harvey hastings heal healed healer heavenly
    heirs hercules hermes hillside hip hive hobart hogan honey hood hopkins horace horn house hugh hugs hurricanes i ice
    icy irene iris irish irons island jacobs jean jeff jerry jessie jesus jewel jewels joanne johnson jonny joseph
    journey jr judas julian kang kay kennedy kent kentucky kettle kirby klaus kong kun lamar landmark last latina laurie
    lava lavender le lee legend legendary leigh lemon leroy levi lily lime lionel liv lived lizzie lloyd logan lola
    loretta louie louis louisa louisiana lu luc lucia lyons ma macdonald mackenzie mad maiden mal mamma mario marquis
    marsh martian martin masters matt matthew maurice mayor medieval melbourne melting metal miami michaels milk miller
    milton mine minister mint misery misty mitch mon mona monster mont montgomery monument moody morgan ms mud muddy
    mule multitude mystic nat natasha nate neck necklace negro neo ness niagara nickel night nightingale nightly nipple
    noble noir norman northwest nose nt nursery oblivion olds oliver olivia olympian omega original originals ottawa
    paisley pandora panther parker parkway pastor pat peabody peak pearl peasant pedro peggy penn penny percy perkins
    philadelphia philly phoenix piggy pinky pinnacle pioneers pit plaster polly pope predecessor pu pup purple quebec ra
    rae rag rage rags raid raided raleigh ralph ramsey rap rash reborn reilly rene republic retire revolver richards
    richer ricky rink river rivers roach road roam rochester rocky roger rome rory rovers rush rust ryder sands sanford
    sas satanic savannah scar scotch scottish sentinel settlers sg sha shack shakespeare sheen shelly sheridan sheriff
    sherry shin shines shore shrine simmons simone sire slay sleeper sloan sly sorrow sparkle sparrow stacey stella
    steph stephen stern steve stevie stoned stony street sultan sunshine superb superhero survivor sydney tai talbot
    tammy tango tasmania tattoo tattooed tea tennessee terrific thee theodore thomson tiffany tiger tina tinker tired
    titus tobias toni trail traverse treasures trent trooper tucker ulster uncles underground underworld unicorn
    upstairs utc valleys vampire vanessa vanilla vanity vault vegas venus vera victor victorian villains vince wade
    wakefield waltz warrior weeping western westward whiskey wicked wilder wilhelm willow winnipeg winter wolverine
    woods worldly worst wyatt xiv you zelda zion zombie
  "1.75": >-
    afro ag alan alfred allen alvin americas andreas archer ark ash aspen asylum atlantis auntie aussie australian
    avengers axel baroness barry bastard bath batman baxter beard bearded beast bed bells benjamin benny bethlehem betsy
    billie brass bray brian brick bronze brook bruins brunswick buck buffalo burgundy bust calgary canada candy captain
    carol carrie carter castle cavaliers champion chester chestnut christopher chuck clare clover coast columbus
    continental cornelius cornwall coyote crack cries cromwell crumbling cry cullen cumberland cyclone dad daisy dante
    darkest daytona dean deborah dee denny destiny detroit doctor donkey doom drake ebony edge edmonton edna emblem
    empires eric eternity evan fa fag fang fe ff fort freaks freddy frozen fury gal gala gangster garfield garry gil
    gilbert gilmore glen god gold goodnight grandfather grave greg grimm grove grumpy gypsy haitian haley hamilton hardy
    harlem hazel hell hero heroes hills him holt homestead hound hunter irwin islanders isles jackson jamaica jan
    jefferson jimmy johan jolly jude jungle kenny kingston kitty knox lacrosse lad lana lane leader leafs legacy les lil
    limp liz loki lookout lordship lori louise luck lucy lulu madam mae magnum mahogany makin man manor mans marcus
    marie maryland masterpiece mater md mercury mick millennium mimi mistress mitchell mom mommy monk monroe monsieur
    monte morrow mother nancy natal nathaniel newfoundland nicki nicky nightmare nod nurse oak oilers old otis owens
    papa patrick paw peach peters phil pierre pike pine piper plantation poppy preston priest princes promise rainbow
    raja ramsay randy rapper rattle ravens raymond rd regent ren reno reverend riley rise rob robert rock rogers romans
    romeo rosa rue saints samoa saul sebastian shawn shelby shire shook sid sister skye snake snoop snow southeast
    southeastern spider squire squirrel stanley steele stew stoner storm stormy super superman swamp swans tar tau tears
    tempest terry thorne thunder tin titan titanium tomb tower treasure trevor trilogy trinidad tristan tudor turtle
    tyler tyrant uncle underwood val valley velvet vengeance venom vikings viktor vincent violet virginia vols walker
    wally walt walter ward weary weir wes wesley whitney willy winters wizards wolf wonderland woody ying yosemite zack
    zeal zeus zone
  "2.0": >-
    abbey abbot adelaide amber andrew angus augustus ave badass barrow belle best bill bishop bitch blake blanc bohemian
    boogie bow bran bristol brotherhood brothers bryan bucks bull bulldog carlton celtic centennial champ chateau chief
    chronicles clark classics crest crowns cursed damian damien dawn deacon diamond dominion dracula duke dyke dynasty
    east eaton eden edward ellis elvis emerald emperor empress fairfax fay felicity forrest frank frost garth gary
    gentleman geoffrey glacier grand grandmother graves guardians gwen hall halls hampton haunt heartbreak heath heaven
    heir hill iron ivy jamaican james jane johns jon jubilee kingdom knights legion leon lucifer luke luther madame
    magnus maple marilyn marvel mel memphis mercy meredith monarch montreal mortal mum nana nemesis nigel nos oaks ollie
    orleans paradise pierce plum pops princess puck rangers raphael raven ray reigns richmond ridge roche rockstar rose
    ross rowe royalty rusty sam same sanctuary santa serpent shaun sherwood shine sidney snowy soup south southern
    stirling stone stones swan terra thomas thrones thug ti tide timeless titans trinity turner twilight villain vintage
    warren warwick west willie winchester wrath yin
  "2.25": >-
    andrews angel beth blanche blues brandy brock brother charles countess crow daddy dr elias eternal forever fortnight
    francis freak freddie gabe ginger gloria goat grandma grandpa hayes highland hulk immortal joan john knight lady
    laurel liberty lois maggie mansion marian maroon mary mason meridian merlin mighty mister mummy nathan nicholas nick
    nikki northern nova pete providence rev rhode robin saga saint satin savior scarlet simon sir solomon stan stark
    stuart thor throne tony vaughan viking wayne widow windsor
  "2.5": >-
    annie boss crown devil devils earl empire franklin grace granny gregory jade janet johnny majesty malcolm mama manly
    marley martha momma mr north ranger regina richard roman rooster thorn werewolf william
  "2.75": >-
    allan baron bonnie dale elder kings lord master prince queens reign royal satan
  "3.0": >-
    elizabeth king peter silver
  "3.25": >-
    lords
  "3.5": >-
    queen
