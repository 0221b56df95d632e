# Italian. The lists are explained in `english.yaml`, `prose.yaml` and `hedges.yaml`.
language: it

kinds:
  character:
    - = personaggio/personaggi, /png, /persone, /personalità, /abitanti, uomo, donna, ragazzo, ragazza, figlio, figlia, eroe/eroi
    - king = re
    - queen = regina
    - ruler = imperatore, imperatrice, sovrano/sovrani, sovrana, governatore
    - noble = duca, duchessa, conte, contessa, barone, baronessa, principe, principessa, nobile/nobili
    - leader = capo/capi, sindaco
    - captain = capitano, comandante, generale
    - warrior = guerriero/guerrieri, guerriera, cavaliere/cavalieri, mercenario/mercenari
    - wizard = mago/maghi, maga, strega/streghe, stregone, druido/druidi
    - priest = sacerdote/sacerdoti, sacerdotessa, chierico, monaco/monaci
    - merchant = mercante/mercanti
    - innkeeper = oste, locandiere, locandiera
    - smith = fabbro
    - thief = ladro/ladri, ladra
  creature: ["= creatura/creature, mostro/mostri, /bestiario, bestia/bestie, animale/animali", "dragon = drago/draghi", "demon = demone/demoni"]
  deity: ["= dio, dea/dee, /divinità"]
  faction:
    - = fazione/fazioni, organizzazione/organizzazioni, gruppo/gruppi
    - guild = gilda/gilde, corporazione/corporazioni
    - order = ordine/ordini
    - brotherhood = confraternita/confraternite, fratellanza, sorellanza
    - cult = culto/culti, setta/sette
    - council = consiglio, senato
    - company = compagnia/compagnie, banda/bande
    - alliance = alleanza, lega
    - army = esercito/eserciti, legione
    - family = famiglia/famiglie, casata/casate, tribù
  culture: ["= popolo/popoli, razza/razze, cultura/culture"]
  language: ["= lingua/lingue, linguaggio/linguaggi, dialetto/dialetti"]
  location:
    - = luogo/luoghi, /località, edificio/edifici, costruzione, stanza/stanze
    - city = /città, capitale/capitali, cittadina/cittadine, insediamento/insediamenti
    - village = villaggio/villaggi, borgo/borghi
    - district = distretto/distretti, quartiere/quartieri
    - castle = castello/castelli, fortezza/fortezze, rocca, palazzo/palazzi
    - tower = torre/torri
    - tavern = taverna/taverne, locanda/locande, osteria
    - shop = negozio/negozi, bottega/botteghe, emporio
    - temple = tempio/templi, santuario/santuari, abbazia, monastero, chiesa
    - square = piazza/piazze, mercato
    - harbour = porto/porti
    - bridge = ponte/ponti
    - ruin = rovina/rovine
    - cave = grotta/grotte, caverna/caverne, miniera/miniere
  region:
    - = regione/regioni, territorio/territori, /terre, /geografia
    - country = paese/paesi, nazione/nazioni, provincia/province, continente/continenti
    - kingdom = regno/regni, impero/imperi, ducato, contea, repubblica
    - forest = foresta/foreste, bosco/boschi, selva, radura
    - mountain = monte/monti, montagna/montagne, vulcano
    - hill = colle/colli, collina/colline
    - river = fiume/fiumi, torrente
    - lake = lago/laghi
    - sea = mare/mari, oceano/oceani, golfo, baia
    - island = isola/isole, arcipelago
    - valley = valle/valli
    - plain = pianura/pianure, piana
    - desert = deserto/deserti
    - swamp = palude/paludi
    - planet = pianeta/pianeti
  plane: ["= /piani, dimensione/dimensioni"]
  item: ["= oggetto/oggetti, tesoro/tesori, /equipaggiamento", "artifact = artefatto/artefatti", "weapon = arma/armi, spada/spade", "book = libro/libri", "ring = anello/anelli", "potion = pozione/pozioni"]
  vehicle: ["= veicolo/veicoli", "ship = nave/navi, barca/barche, vascello/vascelli", "starship = astronave/astronavi"]
  spell: ["= incantesimo/incantesimi, rituale/rituali"]
  event: ["= evento/eventi, /avvenimenti", "festival = festa/feste, /festività"]
  conflict: ["war = guerra/guerre", "battle = battaglia/battaglie, assedio", "rebellion = rivolta/rivolte"]
  quest: ["= missione/missioni, avventura/avventure"]
  lore: ["legend = leggenda/leggende, mito/miti", "rumor = diceria/dicerie"]
  session: ["= sessione/sessioni"]
  map: ["= mappa/mappe"]

lists:
  stopwords: [il, di, che, è, della, del, per, una, gli, sono, non, nel, nella, dei, delle, con, più, anche, alla, ed, dalla]
  joiners: [di, del, dello, della, dell, dei, degli, delle, d, da, nel, nella, sul, sulla]
  collections: [lista, elenco, tabella, indice, tutti, altri, altre]
  copulas: [è, era, sono, erano, fu]
  articles: [il, lo, la, l, i, gli, le, un, uno, una]
  indefinite_articles: [un, uno, una]
  personal_pronouns: [lui, lei, egli, ella]
  phrase_ends: [che, cui, con, senza, dove, ma, per, tra, fra, su]
  titles: [re, regina, principe, principessa, imperatore, imperatrice, duca, duchessa, conte, contessa, barone, baronessa, ser,
    messer, signor, signore, signora, capitano, generale, maestro, mastro, padre, madre, fratello, sorella, frate, dottor]
  leading_kinds: [lago, monte, fiume, porto, ponte, isola, valle, torre, castello, rocca]
  peoples: [umano, umana, umani, elfo, elfa, elfi, nano, nana, nani, gnomo, gnomi, orco, orchi, mezzelfo]
  topics: [storia, governo, politica, economia, commercio, società, cultura, religione, popolazione, clima, geografia, guerra,
    descrizione, aspetto, personalità, obiettivi, introduzione, panoramica, note, segreti, voci, cronologia, magia, leggi,
    tradizioni, relazioni, origini, riassunto, oggi, difesa, esercito, lingua, usi, costumi, varie]
  lead_topics: [descrizione, introduzione, panoramica, riassunto]
  past_topics: [storia, origini, cronologia, passato]
  present_topics: [oggi, presente, situazione attuale]
  secret_labels: [segreto, segreti, riservato]
  secret_phrases: [solo per il master, solo master, note del master, note per il master, solo per il gm]
  apparatus: [indice, sommario, crediti, ringraziamenti, licenza, prefazione, regole]
  part_words: [capitolo, parte, atto, scena, appendice, pagina, giorno, livello]
  function_words: [il, lo, la, l, gli, le, un, uno, una, io, tu, lui, lei, noi, voi, loro, si, ci, vi, ne, questo, questa, quello,
    quella, e, ed, o, ma, se, che, chi, come, quando, dove, mentre, anche, non, di, del, dello, della, dell, dei, degli, delle,
    da, dal, dalla, ad, al, alla, ai, alle, nel, nella, nei, nelle, con, su, sul, sulla, per, tra, fra, dopo, prima, ogni,
    molti, alcuni, tutti, ora, solo, sono, era]
  name_joiners: [di, del, dello, della, dell, dei, degli, delle, d]
  named_with_of: [città, villaggio, borgo, regno, impero, regione, isola, paese, ducato, contea, continente]
  bearings: [nord, sud, est, ovest]
  game_terms: [prova, tiro, dadi, danni, pf, cd, giocatori, png]
  recap_words: [sessione, resoconto]
  party_phrases: [il gruppo, i personaggi, gli eroi, abbiamo, siamo]
  narrators: [master, narratore, custode]
  conjunctions: [e, ed, o]
  relative_words: [che]
  naming_words: [chiamato, chiamata, detto, detta, di nome, noto come, nota come, conosciuto come, conosciuta come]
  alias_phrases: [anche chiamato, anche chiamata, detto anche, detta anche, noto come, nota come, conosciuto come, conosciuta come]
  person_verbs: [disse, dice, chiese, chiede, rispose, racconta, vive, viveva, governa, morì, guida]
  person_leaders: [figlio di, figlia di, guidato da, guidata da, incontra, incontrano, parla con]
  placing_verbs: [vive, abita, risiede, lavora, situato, situata, si trova]
  placing_prepositions: [in, nel, nella, sotto]
  displacing_words: [nato, nata, prima, non, mai, vicino, fuori, verso, da, con, per, tra, quando]
  place_leaders: [in, a, ad, verso, presso, fino a, vicino a, capitale di, nord di, sud di, abitanti di]
  place_verbs: [sorge, confina, si trova]
  deity_leaders: [adora, adorano, venera, venerano, prega, tempio di, culto di, sacerdote di, dedicato a]
  inflections: [i, e, a, o, mente, ato, ata]
  relation_phrases: ["location = vive a, vive ad, vive in, si trova a, si trova in, sorge in", "<RULED_BY = governa, re di, regina di",
    "<HAS_CAPITAL = capitale di", "MEMBER_OF = membro di, membro del, membro della", "PART_OF = parte di", "CHILD_OF = figlio di, figlia di"]
  relation_spoilers: [non, mai, se]
  legend_frames:
    - +leggenda|leggende|mito|miti ... narra|narrano|vuole|vogliono|dice|dicono|racconta|raccontano|parla|parlano
    - secondo|narra|vuole ... +leggenda|leggende|mito|tradizione
    - si +narra|favoleggia
  rumor_frames:
    - si +dice|diceva|pensa|crede|ritiene|racconta|mormora|vocifera|sussurra|sospetta|suppone|ipotizza
    - +pare|sembra che
    - +voce|voci|dicerie che|dicono|narrano|parlano|sostengono|su
    - +presunto|presunta|presunti|presumibilmente
  belief_frames:
    - alcuni|molti|altri|qualcuno|chi|taluni ... +dice|dicono|sostiene|sostengono|pensa|pensano|affermano|afferma|ritengono|sospettano|sospettare|credere
    - +crede|credono|sostiene|sostengono|giura|giurano|sospetta che|di
  empty_values: [nessuno, nessuna, sconosciuto, sconosciuta]
