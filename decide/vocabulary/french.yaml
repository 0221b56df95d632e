# French. The lists are explained in `english.yaml`, `prose.yaml` and `hedges.yaml`.
language: fr

kinds:
  character:
    - = personnage/personnages, pnj/pnjs, /pj, /personnalités, /habitants, homme, femme, garçon, fille, fils, héros
    - king = roi/rois
    - queen = reine
    - ruler = empereur, impératrice, souverain/souverains, souveraine, gouverneur
    - noble = duc, duchesse, comte, comtesse, baronne, princesse, seigneur/seigneurs
    - leader = chef/chefs, maire, bourgmestre
    - captain = capitaine, commandant
    - warrior = guerrier/guerriers, guerrière, chevalier/chevaliers, mercenaire/mercenaires
    - wizard = magicien/magiciens, magicienne, sorcier/sorciers, sorcière/sorcières, druide
    - priest = prêtre/prêtres, prêtresse, moine/moines
    - merchant = marchand/marchands, marchande
    - innkeeper = aubergiste, tavernier, tavernière
    - smith = forgeron, forgeronne
    - thief = voleur/voleurs, voleuse, contrebandier/contrebandiers
  creature: ["= créature/créatures, monstre/monstres, /bestiaire, bête/bêtes, animal/animaux", "demon = démon/démons", "ghost = fantôme/fantômes"]
  deity: ["= dieu/dieux, déesse/déesses, divinité/divinités"]
  faction:
    - = groupe/groupes
    - guild = guilde/guildes
    - order = ordre/ordres
    - brotherhood = confrérie/confréries, fraternité
    - cult = culte/cultes, secte/sectes
    - council = conseil, sénat
    - company = compagnie/compagnies, bande/bandes
    - league = ligue/ligues
    - army = armée/armées, garde
    - family = famille/familles, tribu/tribus
  culture: ["= peuple/peuples, espèce/espèces"]
  language: ["= langue/langues, dialecte/dialectes"]
  location:
    - = lieu/lieux, endroit/endroits, bâtiment/bâtiments, salle/salles
    - city = ville/villes, cité/cités, capitale/capitales
    - village = village, bourg/bourgs, hameau/hameaux
    - district = quartier/quartiers
    - castle = château/châteaux, forteresse/forteresses, citadelle, palais, manoir
    - tower = tour/tours
    - tavern = taverne/tavernes, auberge/auberges
    - shop = boutique/boutiques, échoppe
    - temple = sanctuaire/sanctuaires, abbaye, monastère, église
    - street = rue/rues
    - bridge = pont/ponts
    - ruin = ruine/ruines, donjon/donjons
    - cave = grotte/grottes, caverne/cavernes
  region:
    - = région/régions, territoire/territoires, contrée/contrées, /terres, /géographie
    - country = /pays
    - kingdom = royaume/royaumes, duché/duchés, république, baronnie
    - forest = forêt/forêts, bois
    - mountain = mont/monts, montagne/montagnes, pic
    - hill = colline/collines
    - river = fleuve/fleuves, rivière/rivières
    - lake = lac/lacs
    - sea = mer/mers, golfe, baie
    - island = île/îles, archipel
    - valley = vallée/vallées, val
    - plain = plaine/plaines
    - swamp = marais, marécage/marécages
    - planet = planète/planètes
  plane: ["= /plans"]
  item: ["= objet/objets, trésor/trésors, /équipement", "weapon = arme/armes, épée/épées", "book = livre/livres", "ring = anneau/anneaux", "relic = relique/reliques"]
  vehicle: ["= véhicule/véhicules", "ship = navire/navires, bateau/bateaux, vaisseau/vaisseaux"]
  spell: ["= /sorts, sortilège/sortilèges, rituel/rituels"]
  event: ["= événement/événements", "festival = fête/fêtes"]
  conflict: ["= conflit/conflits", "war = guerre/guerres", "battle = bataille/batailles", "rebellion = révolte/révoltes"]
  quest: ["= quête/quêtes, aventure/aventures, scénario/scénarios"]
  lore: ["legend = légende/légendes, mythe/mythes", "rumor = rumeur/rumeurs"]
  session: ["= séance/séances, compte rendu/comptes rendus"]
  map: ["= carte/cartes"]

lists:
  stopwords: [le, les, des, du, et, est, une, dans, qui, pour, sur, pas, au, aux, avec, sont, par, ce, cette, ses, ils, elle, à]
  joiners: [de, du, des, d, à, au, aux, en, sur, dans]
  collections: [liste, tableau, répertoire, tous, autres, divers]
  copulas: [est, était, sont, étaient, fut]
  articles: [le, la, l, les, un, une]
  indefinite_articles: [un, une]
  personal_pronouns: [il, elle]
  phrase_ends: [qui, que, dont, où, avec, sans, et, mais, pour, par, près, entre]
  titles: [roi, reine, princesse, empereur, impératrice, duc, duchesse, comte, comtesse, baronne, seigneur, sire, messire,
    monsieur, mme, capitaine, maître, maîtresse, père, mère, frère, sœur, soeur, docteur, chevalier]
  leading_kinds: [lac, mont, château, tour, île, val, pont, forêt]
  peoples: [humain, humaine, humains, elfe, elfes, nain, naine, nains, halfelin, halfelins, orque, orques, gobelin, gobelins]
  topics: [histoire, historique, gouvernement, politique, économie, commerce, société, religion, climat, géographie, apparence,
    personnalité, objectifs, présentation, aperçu, résumé, rumeurs, chronologie, magie, lois, coutumes, relations, origines,
    contexte, généralités, armée, langue, divers, aujourd'hui, caractère]
  lead_topics: [présentation, aperçu, résumé, généralités]
  past_topics: [histoire, historique, origines, chronologie, passé]
  present_topics: [aujourd'hui, situation actuelle]
  secret_labels: [mj, confidentiel]
  secret_phrases: [réservé au mj, pour le mj, notes du mj, note du mj, notes mj, mj uniquement, mj seulement]
  apparatus: [sommaire, table des matières, remerciements, préface, règles, création de personnage]
  part_words: [chapitre, partie, acte, annexe, jour, niveau]
  function_words: [le, la, l, les, un, une, des, du, de, d, je, tu, il, elle, nous, vous, ils, elles, ce, cet, cette, ces, son, sa,
    ses, leur, leurs, et, ou, mais, donc, car, si, que, qu, qui, quand, comme, dans, sur, sous, avec, sans, pour, par, en, au,
    aux, chez, vers, depuis, après, avant, pendant, entre, ne, pas, plus, tout, tous, chaque, certains, est, sont, oui, non]
  name_joiners: [de, du, des, d]
  named_with_of: [ville, cité, village, bourg, royaume, duché, région, île, pays, comté]
  bearings: [nord, sud, est, ouest]
  game_terms: [jet, dés, dégâts, pv, dd, joueurs, pnj, pj, mj]
  recap_words: [compte rendu, séance, résumé de partie]
  party_phrases: [le groupe, les pj, les aventuriers, les héros, nous]
  narrators: [mj, maître du jeu, meneur, narrateur, conteur]
  conjunctions: [et, ou]
  relative_words: [qui]
  naming_words: [nommé, appelé, surnommé, nommée, appelée, surnommée, nom de]
  alias_phrases: [aussi appelé, aussi appelée, surnommé, surnommée, dit]
  person_verbs: [dit, demande, répond, explique, raconte, vit, vivait, dirige, règne, mourut, décide]
  person_leaders: [fils de, fille de, dirigé par, dirigée par, tenue par, rencontre, rencontrent, chez]
  placing_verbs: [vit, habite, réside, travaille, situé, située, se trouve]
  placing_prepositions: [dans, à, en, sous]
  displacing_words: [né, née, autrefois, jadis, pas, jamais, près, hors, vers, avec, pour, entre, rencontré, rencontrée, quand]
  place_leaders: [à, en, vers, dans, près de, capitale de, nord de, sud de, habitants de]
  place_verbs: [se trouve, se situe, borde]
  deity_leaders: [vénère, vénèrent, adorent, prient, temple de, culte de, prêtre de]
  inflections: [s, x, e, es, ment, er]
  relation_phrases: ["location = vit à, habite à, habite, se trouve à, se trouve en", "<RULED_BY = gouverne, règne sur, roi de, reine de",
    "<LED_BY = dirige, chef de", "<HAS_CAPITAL = capitale de", "MEMBER_OF = membre de, membre du", "CHILD_OF = fils de, fille de"]
  relation_spoilers: [ne, pas, jamais, ancien, ancienne, autrefois, si]
  legend_frames:
    - +légende|légendes|mythe|mythes ... raconte|racontent|dit|disent|veut|veulent|parle|parlent|prétend
    - selon|d_après ... +légende|légendes|mythe|tradition
  rumor_frames:
    - on ... +dit|raconte|murmure|prétend|pense|croit|soupçonne|chuchote que|qu
    - +dit|raconte|murmure t? on
    - il se? +paraît|parait|paraîtrait|dit|murmure|raconte que|qu
    - +rumeur|rumeurs|bruit court|courent|circule|circulent|dit|disent|veut|prétend|parlent|selon|que
    - selon|d_après ... +rumeur|rumeurs
    - +prétendument|prétendu|prétendue|soi_disant
  belief_frames:
    - certains|beaucoup|autres|aucuns ... +disent|prétendent|pensent|croient|affirment|racontent|jurent|murmurent|soupçonnent
    - +croit|croient|prétend|prétendent|jure|jurent que|qu|avoir|être
  empty_values: [aucun, aucune, inconnu, inconnue]
