# Spanish. The lists are explained in `english.yaml`, `prose.yaml` and `hedges.yaml`.
language: es

kinds:
  character:
    - = personaje/personajes, pnj/pnjs, /personas, /personalidades, /habitantes, hombre, mujer, hijo, hija, héroe
    - king = rey/reyes
    - queen = reina
    - ruler = emperador, emperatriz, gobernante/gobernantes, gobernador, gobernadora
    - noble = duque, duquesa, conde, condesa, baronesa, príncipe, princesa
    - leader = líder/líderes, jefe, jefa, alcalde, alcaldesa
    - captain = capitán, capitana, comandante
    - warrior = guerrero/guerreros, guerrera, caballero/caballeros, mercenario/mercenarios
    - wizard = mago/magos, maga, bruja/brujas, brujo, hechicero, hechicera, druida
    - priest = sacerdote/sacerdotes, sacerdotisa, clérigo, monje/monjes
    - merchant = mercader/mercaderes, comerciante/comerciantes
    - innkeeper = posadero, posadera, tabernero, tabernera
    - smith = herrero, herrera
    - thief = ladrón/ladrones, ladrona, contrabandista/contrabandistas
  creature: ["= criatura/criaturas, monstruo/monstruos, /bestiario, bestia/bestias, /animales", "dragon = /dragones", "demon = demonio/demonios"]
  deity: ["= dios/dioses, diosa/diosas, deidad/deidades, /panteón"]
  faction:
    - = facción/facciones, organización/organizaciones, grupo/grupos
    - guild = gremio/gremios, cofradía/cofradías
    - order = orden/órdenes
    - brotherhood = hermandad/hermandades
    - cult = culto/cultos, secta/sectas
    - council = consejo, senado
    - company = compañía/compañías, banda/bandas
    - alliance = alianza, liga
    - army = ejército/ejércitos, guardia
    - family = familia/familias, tribu/tribus
  culture: ["= raza/razas, cultura/culturas, /especies"]
  language: ["= idioma/idiomas, lengua/lenguas"]
  location:
    - = lugar/lugares, localización/localizaciones, ubicación/ubicaciones, edificio/edificios, sala/salas
    - city = ciudad/ciudades, /capitales, asentamiento/asentamientos
    - village = pueblo/pueblos, aldea/aldeas
    - district = barrio/barrios, distrito/distritos
    - castle = castillo/castillos, fortaleza/fortalezas, palacio/palacios
    - tower = torre/torres
    - tavern = taberna/tabernas, posada/posadas
    - shop = tienda/tiendas
    - temple = templo/templos, santuario, abadía, monasterio, iglesia
    - harbour = puerto/puertos
    - bridge = puente/puentes
    - ruin = ruina/ruinas, mazmorra/mazmorras
    - cave = cueva/cuevas, caverna/cavernas, mina/minas
  region:
    - = /regiones, territorio/territorios, /tierras, /geografía
    - country = país/países, nación/naciones, provincia/provincias, continente/continentes
    - kingdom = reino/reinos, imperio/imperios, ducado, condado, república
    - forest = bosque/bosques, selva/selvas
    - mountain = monte/montes, montaña/montañas, sierra, cordillera, pico
    - hill = colina/colinas
    - river = río/ríos
    - lake = lago/lagos
    - sea = mar/mares, océano/océanos, golfo, bahía
    - island = isla/islas
    - valley = valle/valles
    - plain = llanura/llanuras
    - desert = desierto/desiertos
    - swamp = pantano/pantanos, ciénaga
    - planet = planeta/planetas
  plane: ["= plano/planos"]
  item: ["= objeto/objetos, tesoro/tesoros, /equipo", "artifact = artefacto/artefactos", "weapon = arma/armas, espada/espadas", "book = libro/libros", "ring = anillo/anillos", "potion = poción/pociones"]
  vehicle: ["= vehículo/vehículos", "ship = barco/barcos, nave/naves, navío/navíos"]
  spell: ["= hechizo/hechizos, conjuro/conjuros"]
  event: ["= evento/eventos, acontecimiento/acontecimientos", "festival = fiesta/fiestas"]
  conflict: ["= conflicto/conflictos", "war = guerra/guerras", "battle = batalla/batallas, asedio"]
  quest: ["= misión/misiones, aventura/aventuras"]
  lore: ["legend = leyenda/leyendas, mito/mitos", "rumor = /rumores"]
  session: ["= sesión/sesiones"]
  map: ["= mapa/mapas"]

lists:
  stopwords: [el, los, las, "y", del, es, una, por, con, para, su, sus, al, más, pero, como, está, son, fue, muy, que, en]
  joiners: [de, del, en, al]
  collections: [lista, listado, tabla, índice, todos, otros, otras]
  copulas: [es, era, son, eran, fue]
  articles: [el, la, los, las, un, una]
  indefinite_articles: [un, una]
  personal_pronouns: [ella]
  phrase_ends: [que, quien, cuyo, donde, con, sin, "y", pero, por, para, entre, cerca]
  titles: [rey, reina, príncipe, princesa, emperador, emperatriz, duque, duquesa, conde, condesa, baronesa, señor, señora, don,
    doña, capitán, capitana, maestro, maese, padre, madre, hermano, hermana, fray, doctora]
  leading_kinds: [lago, monte, río, puerto, puente, isla, valle, torre, castillo, sierra]
  peoples: [humano, humana, humanos, elfo, elfa, elfos, enano, enana, enanos, mediano, medianos, gnomo, gnomos, orco, orcos]
  topics: [historia, gobierno, política, economía, comercio, sociedad, cultura, población, clima, geografía, descripción,
    apariencia, aspecto, personalidad, objetivos, introducción, resumen, notas, rumores, secretos, cronología, magia, leyes,
    costumbres, relaciones, orígenes, trasfondo, actualidad, ejército, idioma, otros]
  lead_topics: [descripción, introducción, resumen]
  past_topics: [historia, orígenes, trasfondo, cronología, pasado]
  present_topics: [actualidad, hoy, situación actual]
  secret_labels: [secreto, secretos, dj, privado]
  secret_phrases: [solo para el dj, solo dj, notas del dj, solo para el máster, notas del máster, solo para el dm, notas del dm]
  apparatus: [índice, contenido, créditos, agradecimientos, licencia, prefacio, reglas, creación de personajes]
  part_words: [capítulo, parte, acto, escena, apéndice, página, día, nivel]
  function_words: [el, la, los, las, un, una, unos, unas, lo, yo, tu, ella, ellos, ellas, nosotros, se, le, su, sus, este, esta,
    estos, ese, esa, "y", e, o, pero, si, que, quien, como, cuando, donde, aunque, mientras, de, del, al, en, con, sin, por, para,
    desde, hasta, hacia, entre, sobre, tras, según, durante, cada, todos, muchos, algunos, también, es, son, era, hay]
  name_joiners: [de, del]
  named_with_of: [ciudad, pueblo, aldea, reino, imperio, isla, país, ducado, condado, continente]
  bearings: [norte, sur, este, oeste]
  game_terms: [tirada, dados, daño, pg, cd, jugadores, pnj, pj, dj]
  recap_words: [sesión, crónica de la partida]
  party_phrases: [el grupo, los pj, los aventureros, los héroes]
  narrators: [dj, máster, narrador, director de juego]
  conjunctions: ["y", e, o]
  relative_words: [que, quien]
  naming_words: [llamado, llamada, apodado, apodada, conocido como, conocida como, de nombre]
  alias_phrases: [también llamado, también llamada, apodado, apodada, conocido como, conocida como]
  person_verbs: [dijo, dice, pregunta, preguntó, responde, explica, cuenta, vive, vivía, gobierna, dirige, murió, decide]
  person_leaders: [hijo de, hija de, dirigido por, dirigida por, liderado por, hablan con, habla con]
  placing_verbs: [vive, reside, trabaja, situado, situada, ubicado, ubicada, se encuentra]
  placing_prepositions: [en, bajo]
  displacing_words: [nacido, nacida, nació, antes, "no", nunca, cerca, fuera, hacia, desde, con, para, entre, cuando]
  place_leaders: [en, hacia, hasta, desde, cerca de, capital de, norte de, sur de, habitantes de, llegan a, camino a]
  place_verbs: [se encuentra, se alza, limita]
  deity_leaders: [adoran a, adora a, veneran a, rezan a, templo de, culto a, sacerdote de]
  inflections: [s, es, a, o, mente, ado]
  relation_phrases: ["location = vive en, reside en, se encuentra en", "<RULED_BY = gobierna, rey de, reina de", "<LED_BY = dirige, lidera, líder de",
    "<HAS_CAPITAL = capital de", "MEMBER_OF = miembro de, miembro del", "CHILD_OF = hijo de, hija de"]
  relation_spoilers: [nunca, antiguo, antigua, si]
  legend_frames:
    - +leyenda|leyendas|mito|mitos ... cuenta|cuentan|dice|dicen|habla|hablan|narra|narran
    - según|cuenta|cuentan|dice|dicen ... +leyenda|leyendas|mito|tradición
  rumor_frames:
    - se +dice|decía|cuenta|cree|rumorea|piensa|comenta|sospecha|murmura|susurra|supone que|,
    - +dicen|cuentan que
    - +rumor|rumores de|dicen|hablan|sobre|apuntan|que
    - según ... +rumor|rumores|dicen|cuentan
    - +supuestamente|presuntamente
  belief_frames:
    - algunos|muchos|otros|quien|quienes ... +dicen|dice|creen|afirman|aseguran|piensan|juran|sospechan|susurran
    - +cree|creen|asegura|aseguran|jura|juran que|haber|ser
  empty_values: [ninguno, ninguna, desconocido, desconocida]
