# Dutch. The lists are explained in `english.yaml`, `prose.yaml` and `hedges.yaml`.
language: nl

kinds:
  character:
    - = personage/personages, persoon/personen, karakter/karakters, /inwoners, /bewoners, vrouw, jongen, meisje, zoon, dochter
    - king = koning/koningen
    - queen = koningin
    - ruler = keizer, keizerin, heerser/heersers, vorst
    - noble = hertog, hertogin, graaf, gravin, barones, prins, prinses, edelman
    - leader = leider/leiders, burgemeester, hoofdman
    - captain = kapitein, commandant
    - warrior = krijger/krijgers, ridder/ridders, huurling/huurlingen
    - wizard = tovenaar/tovenaars, tovenares, magiër/magiërs, heks/heksen
    - priest = priester/priesters, priesteres, monnik/monniken
    - merchant = koopman/kooplieden, handelaar/handelaren
    - innkeeper = waard, waardin, herbergier
    - smith = smid
    - thief = dief/dieven, smokkelaar/smokkelaars
  creature: ["= wezen/wezens, beest/beesten, dier/dieren", "dragon = draak/draken", "demon = /demonen", "ghost = geest/geesten"]
  deity: ["= /goden, godin/godinnen, godheid/godheden"]
  faction:
    - = factie/facties, organisatie/organisaties, groep/groepen
    - guild = gilde/gilden
    - order = orde/ordes
    - brotherhood = broederschap, genootschap/genootschappen
    - cult = cultus, sekte/sektes
    - council = raad, senaat
    - gang = bende/bendes
    - alliance = verbond, alliantie
    - army = leger/legers
    - family = familie, stam/stammen
  culture: ["= volk/volkeren, ras/rassen, cultuur/culturen"]
  language: ["= taal/talen"]
  location:
    - = plaats/plaatsen, locatie/locaties, plek/plekken, gebouw/gebouwen, kamer/kamers
    - city = stad/steden, hoofdstad, havenstad, nederzetting/nederzettingen
    - village = dorp/dorpen, gehucht
    - district = wijk/wijken
    - castle = kasteel/kastelen, burcht/burchten, vesting, paleis
    - tower = toren/torens
    - tavern = herberg/herbergen, taverne/tavernes, kroeg
    - shop = winkel/winkels
    - temple = tempel/tempels, klooster, abdij, kerk
    - bridge = brug/bruggen
    - ruin = ruïne/ruïnes, kerker/kerkers
    - cave = grot/grotten
  region:
    - = regio/regios, gebied/gebieden, streek/streken, /geografie
    - country = /landen, natie/naties, provincie/provincies
    - kingdom = koninkrijk/koninkrijken, rijk/rijken, keizerrijk, hertogdom, graafschap
    - forest = bos/bossen, woud/wouden
    - mountain = berg/bergen, gebergte
    - hill = heuvel/heuvels
    - river = rivier/rivieren
    - lake = /meren
    - sea = zee/zeeën, oceaan, baai
    - island = eiland/eilanden
    - valley = vallei/valleien, dal
    - desert = woestijn/woestijnen
    - swamp = moeras/moerassen
    - planet = planeet/planeten
  item: ["= voorwerp/voorwerpen, schat/schatten, /uitrusting", "artifact = /artefacten", "weapon = wapen/wapens, zwaard/zwaarden", "book = boek/boeken"]
  vehicle: ["= voertuig/voertuigen", "ship = schip/schepen", "airship = luchtschip/luchtschepen"]
  spell: ["= spreuk/spreuken"]
  event: ["= gebeurtenis/gebeurtenissen", "festival = feest/feesten, feestdag/feestdagen"]
  conflict: ["war = oorlog/oorlogen", "battle = veldslag/veldslagen, slag", "rebellion = opstand/opstanden"]
  quest: ["= queeste/queesten, opdracht/opdrachten, avontuur/avonturen"]
  lore: ["legend = legende/legenden, mythe/mythen", "rumor = gerucht/geruchten"]
  session: ["= sessie/sessies, sessieverslag/sessieverslagen"]
  map: ["= kaart/kaarten"]

lists:
  stopwords: [het, een, van, en, dat, op, zijn, niet, met, voor, hij, zij, wordt, aan, ook, naar, bij, uit, door, maar, ze, de]
  joiners: [van, der, te, aan, op, uit]
  collections: [lijst, overzicht, tabel, alle, overige]
  copulas: [zijn, waren]
  articles: [de, het, een]
  indefinite_articles: [een]
  personal_pronouns: [hij, zij, haar]
  phrase_ends: [die, dat, waar, met, zonder, en, maar, bij, tussen, voor]
  titles: [koning, koningin, prins, prinses, keizer, keizerin, hertog, hertogin, graaf, gravin, barones, heer, vrouwe, meneer,
    mevrouw, kapitein, meester, ridder, vader, moeder, broeder, zuster, dokter, burgemeester]
  leading_kinds: [kasteel, burcht]
  peoples: [mens, mensen, elfen, dwerg, dwergen, halflingen, ork, orks]
  topics: [geschiedenis, achtergrond, overzicht, inleiding, beschrijving, uiterlijk, persoonlijkheid, doelen, politiek, bestuur,
    economie, handel, samenleving, cultuur, religie, geloof, bevolking, klimaat, geografie, magie, wetten, relaties, notities,
    geruchten, geheimen, tijdlijn, samenvatting, algemeen, overig, heden, oorsprong]
  lead_topics: [overzicht, inleiding, beschrijving, samenvatting, algemeen]
  past_topics: [geschiedenis, achtergrond, oorsprong, tijdlijn, verleden]
  present_topics: [heden, vandaag, huidige situatie]
  secret_labels: [geheim, geheimen, spelleider]
  secret_phrases: [alleen voor de spelleider, alleen voor de dm, alleen dm, dm notities, notities voor de spelleider]
  apparatus: [inhoud, inhoudsopgave, colofon, dankwoord, licentie, voorwoord, regels, huisregels]
  part_words: [hoofdstuk, deel, akte, bijlage, pagina, dag]
  function_words: [de, het, een, ik, jij, je, hij, zij, ze, wij, men, zijn, haar, hun, dit, dat, deze, die, en, maar, want, als,
    toen, omdat, hoe, wat, wie, waar, van, op, aan, bij, met, naar, uit, voor, door, om, na, tot, tussen, onder, sinds, tijdens,
    er, daar, hier, niet, ook, nog, dan, alle, veel, sommige, elke, ja, nee]
  name_joiners: [van, der]
  named_with_of: [stad, dorp, koninkrijk, rijk, eiland, provincie]
  bearings: [noorden, zuiden, oosten, westen, noord, zuid, oost]
  game_terms: [worp, dobbelsteen, schade, spelers]
  recap_words: [sessie, sessieverslag, spelverslag]
  party_phrases: [de groep, de helden, de avonturiers, wij]
  narrators: [spelleider, verteller, sl]
  conjunctions: [en]
  relative_words: [die, dat]
  naming_words: [genaamd, genoemd, heet, bekend als]
  alias_phrases: [ook bekend als, bekend als, ook wel, bijgenaamd]
  person_verbs: [zegt, zei, vraagt, vroeg, vertelt, vertelde, antwoordt, ging, gaat, woont, woonde, leidt, regeert, stierf]
  person_leaders: [zoon van, dochter van, geleid door, ontmoeten, ontmoet]
  placing_verbs: [woont, leeft, werkt, ligt, staat, zit, bevindt, gelegen]
  placing_prepositions: [in, op, onder, binnen]
  displacing_words: [geboren, vroeger, ooit, niet, nooit, bij, nabij, buiten, buurt, naar, uit, met, voor, tussen, ontmoet,
    toen]
  place_leaders: [naar, uit, nabij, richting, hoofdstad van, noorden van, zuiden van, inwoners van]
  place_verbs: [ligt, lag, grenst]
  deity_leaders: [aanbidden, aanbidt, vereren, bidden tot, tempel van, priester van]
  inflections: [en, s, e, je, lijk]
  name_endings: ["location = dam, dorp, stad, burg, haven, voorde, drecht, hoven", "region = woud, bos, dal, land, veen"]
  relation_phrases: ["location = woont in, ligt in", "<RULED_BY = regeert, regeert over, heerst over, koning van", "<LED_BY = leidt, leider van",
    "<HAS_CAPITAL = hoofdstad van", "MEMBER_OF = lid van", "PART_OF = deel van", "CHILD_OF = zoon van, dochter van"]
  relation_spoilers: [niet, nooit, geen, vroeger, ooit, voormalig, als]
  legend_frames:
    - volgens ... +legende|legenden|legendes|mythe|overlevering
    - +legende|legenden|legendes|overlevering wil|zegt|vertelt|vertellen|gaat|spreken
  rumor_frames:
    - men +zegt|beweert|gelooft|fluistert|vermoedt|denkt
    - wordt|werd ... +gezegd|beweerd|gefluisterd|verteld|vermoed|aangenomen dat|,
    - +gerucht|geruchten gaat|gaan|dat|over|doen|zeggen
    - volgens ... +gerucht|geruchten
    - naar +verluidt|men_zegt
    - +schijnt|schijnen ... te
  belief_frames:
    - sommigen|velen|anderen|sommige ... +zeggen|beweren|geloven|denken|vermoeden|zweren|fluisteren
    - +beweert|beweren|gelooft|geloven dat
  empty_values: [geen, onbekend]
