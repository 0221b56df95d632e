# Portuguese. The lists are explained in `english.yaml`, `prose.yaml` and `hedges.yaml`.
language: pt

kinds:
  character:
    - = personagem/personagens, pdm/pdms, /pessoas, /personalidades, /habitantes, homem, mulher, filho, filha, herói/heróis
    - king = rei/reis
    - queen = rainha
    - ruler = imperador, imperatriz, governante/governantes, governador, regente
    - noble = duque, duquesa, conde, condessa, barão, baronesa, príncipe, princesa, nobre/nobres
    - leader = líder/líderes, chefe, prefeito, prefeita
    - captain = capitão, capitã, comandante
    - warrior = guerreiro/guerreiros, guerreira, cavaleiro/cavaleiros, mercenário/mercenários
    - wizard = mago/magos, maga, bruxa/bruxas, bruxo, feiticeiro, feiticeira, druida
    - priest = sacerdote/sacerdotes, sacerdotisa, clérigo, monge/monges
    - merchant = mercador/mercadores, comerciante/comerciantes
    - innkeeper = taverneiro, taverneira, estalajadeiro
    - smith = ferreiro, ferreira
    - thief = ladrão/ladrões, ladra, ladino
  creature: ["= criatura/criaturas, monstro/monstros, /bestiário, fera/feras, /animais", "dragon = dragão/dragões", "demon = demônio/demônios"]
  deity: ["= deus/deuses, deusa/deusas, divindade/divindades, /panteão"]
  faction:
    - = facção/facções, organização/organizações, grupo/grupos
    - guild = guilda/guildas
    - order = ordem/ordens
    - brotherhood = irmandade/irmandades
    - cult = culto/cultos, seita/seitas
    - council = conselho, senado
    - company = companhia/companhias, bando/bandos
    - alliance = aliança, liga
    - army = exército/exércitos, guarda
    - family = família/famílias, tribo/tribos, clã/clãs
  culture: ["= povo/povos, raça/raças, cultura/culturas"]
  language: ["= idioma/idiomas, língua/línguas"]
  location:
    - = lugar/lugares, local/locais, localidade/localidades, edifício/edifícios, sala/salas
    - city = cidade/cidades, /capitais, assentamento/assentamentos
    - village = vila/vilas, aldeia/aldeias, vilarejo/vilarejos, povoado
    - district = bairro/bairros, distrito/distritos
    - castle = castelo/castelos, fortaleza/fortalezas, palácio/palácios
    - tower = torre/torres
    - tavern = taverna/tavernas, taberna, estalagem/estalagens
    - shop = loja/lojas
    - temple = templo/templos, santuário, abadia, mosteiro, igreja
    - harbour = porto/portos
    - bridge = ponte/pontes
    - ruin = ruína/ruínas, masmorra/masmorras
    - cave = caverna/cavernas, gruta/grutas, mina/minas
  region:
    - = região/regiões, território/territórios, /terras, /geografia
    - country = país/países, nação/nações, província/províncias, continente/continentes
    - kingdom = reino/reinos, império/impérios, ducado, condado, república
    - forest = floresta/florestas, bosque/bosques, mata, selva
    - mountain = monte/montes, montanha/montanhas, serra, cordilheira, pico
    - hill = colina/colinas
    - river = rio/rios
    - lake = lago/lagos
    - sea = mar/mares, oceano/oceanos, golfo, baía
    - island = ilha/ilhas
    - plain = planície/planícies
    - desert = deserto/desertos
    - swamp = pântano/pântanos
    - planet = planeta/planetas
  plane: ["= plano/planos"]
  item: ["= /itens, objeto/objetos, tesouro/tesouros, /equipamento", "artifact = artefato/artefatos", "weapon = arma/armas, espada/espadas", "book = livro/livros", "ring = anel/anéis", "potion = poção/poções"]
  vehicle: ["= veículo/veículos", "ship = navio/navios, barco/barcos, nave/naves, embarcação/embarcações"]
  spell: ["= feitiço/feitiços, /magias"]
  event: ["= evento/eventos, acontecimento/acontecimentos", "festival = festa/festas"]
  conflict: ["= conflito/conflitos", "war = guerra/guerras", "battle = batalha/batalhas, cerco"]
  quest: ["= missão/missões, aventura/aventuras"]
  lore: ["legend = lenda/lendas, mito/mitos", "rumor = boato/boatos"]
  session: ["= sessão/sessões"]
  map: ["= mapa/mapas"]

lists:
  stopwords: [os, da, dos, das, em, um, uma, é, não, com, para, na, ao, seu, sua, mais, são, foi, pelo, pela, que, o]
  joiners: [de, do, da, dos, das, em, na, "no"]
  collections: [lista, tabela, índice, todos, outros, outras]
  copulas: [é, era, são, eram, foi]
  articles: [o, a, os, as, um, uma]
  indefinite_articles: [um, uma]
  personal_pronouns: [ele, ela]
  phrase_ends: [que, quem, cujo, onde, com, sem, mas, por, para, entre, perto]
  titles: [rei, rainha, príncipe, princesa, imperador, imperatriz, duque, duquesa, conde, condessa, barão, baronesa, lorde, senhor,
    senhora, dom, dona, capitão, capitã, mestre, padre, madre, irmão, irmã, frei, doutor, doutora]
  leading_kinds: [lago, monte, rio, porto, ponte, ilha, vale, torre, castelo, serra, vila]
  peoples: [humano, humana, humanos, elfo, elfa, elfos, anão, anã, anões, gnomo, gnomos]
  topics: [história, governo, política, economia, comércio, sociedade, cultura, religião, população, clima, geografia, descrição,
    aparência, personalidade, objetivos, introdução, resumo, visão geral, notas, rumores, boatos, segredos, cronologia, magia,
    leis, costumes, relações, origens, atualidade, exército, idioma, outros]
  lead_topics: [descrição, introdução, resumo, visão geral]
  past_topics: [história, origens, cronologia, passado]
  present_topics: [atualidade, hoje, situação atual]
  secret_labels: [segredo, segredos, secreto, privado]
  secret_phrases: [apenas para o mestre, só para o mestre, somente mestre, notas do mestre, nota do mestre]
  apparatus: [índice, sumário, créditos, agradecimentos, licença, prefácio, regras, criação de personagens]
  part_words: [capítulo, parte, ato, cena, apêndice, página, dia, nível]
  function_words: [o, os, um, uma, uns, umas, eu, ele, ela, eles, elas, nós, você, se, seu, sua, seus, suas, este, esta, esse, essa,
    isso, e, ou, mas, que, quem, como, quando, onde, embora, de, da, dos, das, em, na, nos, nas, ao, aos, com, sem, por, pelo,
    pela, para, desde, até, entre, sobre, após, durante, cada, todos, muitos, alguns, também, não, são, era, há]
  name_joiners: [de, do, da, dos, das]
  named_with_of: [cidade, vila, aldeia, vilarejo, reino, império, região, ilha, país, ducado, condado, continente]
  bearings: [norte, sul, leste, oeste]
  game_terms: [teste, rolagem, dados, dano, pv, cd, jogadores, pdm]
  recap_words: [sessão, relato de sessão]
  party_phrases: [o grupo, os aventureiros, os heróis, os jogadores]
  narrators: [mestre, narrador]
  conjunctions: [e, ou]
  relative_words: [que]
  naming_words: [chamado, chamada, apelidado de, conhecido como, conhecida como, de nome]
  alias_phrases: [também chamado, também chamada, conhecido como, conhecida como]
  person_verbs: [disse, diz, pergunta, perguntou, responde, explica, conta, vive, vivia, mora, governa, lidera, morreu, decide]
  person_leaders: [filho de, filha de, liderado por, liderada por, falam com, fala com]
  placing_verbs: [vive, mora, reside, trabalha, fica, situado, situada, localizado, localizada]
  placing_prepositions: [em, "no", na, sob]
  displacing_words: [nascido, nascida, nasceu, antes, não, nunca, perto, fora, com, para, entre, quando]
  place_leaders: [em, até, perto de, capital de, norte de, sul de, habitantes de, rumo a, chegam a]
  place_verbs: [fica, se localiza, faz fronteira]
  deity_leaders: [adoram, veneram, cultuam, rezam a, templo de, culto a, sacerdote de]
  inflections: [s, es, a, o, mente, ado]
  relation_phrases: ["location = vive em, mora em, fica em", "<RULED_BY = governa, rei de, rainha de", "<LED_BY = lidera, líder de, líder da",
    "<HAS_CAPITAL = capital de", "MEMBER_OF = membro de, membro da, membro do", "CHILD_OF = filho de, filha de"]
  relation_spoilers: [não, nunca, antigo, antiga]
  legend_frames:
    - +lenda|lendas|mito|mitos ... conta|contam|diz|dizem|fala|falam|reza
    - segundo|reza|diz|dizem|conta|contam ... +lenda|lendas|mito|tradição
  rumor_frames:
    - +diz|conta|acredita|comenta|suspeita|especula|fala se que|em
    - +dizem|contam que|,
    - +boato|boatos|rumor|rumores de|dizem|falam|sobre|indicam|que
    - segundo ... +boatos|rumores|dizem
    - +supostamente|alegadamente
  belief_frames:
    - alguns|muitos|outros|quem ... +dizem|diga|acreditam|acredite|afirmam|pensam|juram|suspeitam|sussurram
    - +acredita|acreditam|alega|alegam|jura|juram que|ter|ser
  empty_values: [nenhum, nenhuma, desconhecido, desconhecida]
