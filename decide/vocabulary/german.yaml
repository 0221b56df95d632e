# German. The lists are explained in `english.yaml`, `prose.yaml` and `hedges.yaml`.
language: de

kinds:
  character:
    - = person/personen, charakter/charaktere, figur/figuren, nsc/nscs, nichtspielercharakter/nichtspielercharaktere,
      spielercharakter/spielercharaktere, /persönlichkeiten, /bewohner, /leute, mann/männer, frau/frauen, junge, mädchen,
      sohn, tochter, vater, mutter, bruder, schwester, held/helden, heldin
    - king = könig/könige
    - queen = königin
    - ruler = herrscher, herrscherin, kaiser, kaiserin, imperator, fürst/fürsten, fürstin
    - noble = graf/grafen, gräfin, herzog, herzogin, baron, baronin, prinz, prinzessin, adliger
    - leader = anführer, anführerin, häuptling, meister, meisterin
    - mayor = bürgermeister, bürgermeisterin, vogt
    - captain = hauptmann, kapitän, kapitänin, kommandant, kommandantin
    - warrior = krieger, kriegerin, ritter, söldner, soldat/soldaten
    - wizard = magier, magierin, zauberer, zauberin, hexe/hexen, hexer
    - priest = priester, priesterin, geweihter, geweihte, mönch/mönche
    - merchant = händler, händlerin, kaufmann/kaufleute
    - innkeeper = wirt, wirtin
    - smith = schmied, schmiedin
    - thief = dieb/diebe, diebin, räuber, schmuggler
  creature:
    - = kreatur/kreaturen, /monster, /bestiarium, /ungeheuer, bestie/bestien, tier/tiere, /gegner, /wesen
    - dragon = drache/drachen
    - undead = untoter/untote, geist/geister, vampir/vampire
    - demon = dämon/dämonen
    - spider = spinne/spinnen
  deity: ["= gott/götter, göttin/göttinnen, gottheit/gottheiten"]
  faction:
    - = fraktion/fraktionen, organisation/organisationen, gruppierung/gruppierungen, gruppe/gruppen, /mächte
    - guild = gilde/gilden, zunft/zünfte
    - order = orden, bruderschaft/bruderschaften
    - cult = kult/kulte, sekte/sekten
    - alliance = allianz/allianzen, bund/bünde, bündnis/bündnisse
    - council = rat, parlament, senat
    - corporation = konzern/konzerne, staatskonzern/staatskonzerne, firma/firmen, unternehmen, megakonzern/megakonzerne
    - army = armee/armeen, heer/heere, militär, streitkräfte, flotte/flotten, marine
    - clan = klan/klans, sippe/sippen, stamm/stämme, familie/familien
    - gang = bande/banden
  culture: ["= volk/völker, kultur/kulturen, rasse/rassen, /spezies"]
  language: ["= sprache/sprachen, dialekt/dialekte"]
  location:
    - = ort/orte, schauplatz/schauplätze, /örtlichkeiten, /sehenswürdigkeiten, /gebäude, raum/räume
    - town = stadt/städte, hauptstadt/hauptstädte, hafenstadt, siedlung/siedlungen, kolonie/kolonien
    - village = dorf/dörfer, weiler
    - district = viertel, stadtteil/stadtteile, bezirk/bezirke
    - castle = burg/burgen, schloss/schlösser, festung/festungen, palast/paläste
    - tower = turm/türme
    - tavern = taverne/tavernen, gasthaus/gasthäuser, schenke/schenken, wirtshaus, herberge
    - temple = tempel, kloster/klöster, abtei, schrein/schreine, kirche/kirchen
    - ruin = ruine/ruinen
    - cave = höhle/höhlen
    - harbour = hafen/häfen
    - station = station/stationen, raumstation/raumstationen
    - shop = laden/läden
    - mill = mühle
    - graveyard = friedhof
  region:
    - = region/regionen, gebiet/gebiete, /geographie, /geografie, zone/zonen, sektor/sektoren
    - country = land/länder, staat/staaten, nation/nationen, provinz/provinzen, kontinent/kontinente
    - kingdom = königreich/königreiche, reich/reiche, imperium, herzogtum, grafschaft
    - forest = wald/wälder, forst
    - mountain = berg/berge, gebirge
    - river = fluss/flüsse
    - lake = see/seen
    - sea = meer/meere, ozean/ozeane
    - island = insel/inseln
    - valley = tal/täler
    - desert = wüste/wüsten
    - swamp = sumpf/sümpfe
    - planet = planet/planeten, mond/monde, sternensystem/sternensysteme, sonnensystem/sonnensysteme
  plane: ["= ebene/ebenen, sphäre/sphären"]
  item:
    - = gegenstand/gegenstände, /ausrüstung, schatz/schätze
    - artifact = artefakt/artefakte
    - weapon = waffe/waffen, schwert/schwerter, dolch/dolche
    - potion = trank/tränke
    - book = buch/bücher
    - amulet = amulett/amulette
  vehicle: ["= fahrzeug/fahrzeuge", "ship = schiff/schiffe, boot/boote", "starship = raumschiff/raumschiffe", "airship = luftschiff/luftschiffe"]
  spell: ["= /zauber, zauberspruch/zaubersprüche, /rituale"]
  event: ["= ereignis/ereignisse", "festival = fest/feste, feiertag/feiertage", "disaster = katastrophe/katastrophen"]
  conflict: ["= konflikt/konflikte", "war = krieg/kriege", "battle = schlacht/schlachten", "rebellion = aufstand/aufstände"]
  quest: ["= quest, auftrag/aufträge, /abenteuer, /aufgaben"]
  lore: ["legend = legende/legenden, sage/sagen", "rumor = gerücht/gerüchte", "= /hintergrundwissen"]
  session: ["= sitzung/sitzungen, spielabend/spielabende, spielbericht/spielberichte"]
  map: ["= karte/karten"]

lists:
  capitalised: [nouns]
  stopwords: [der, die, das, und, ist, nicht, ein, eine, mit, von, den, dem, sich, auf, für, auch, sie, sind, wird, zu, im, einen, einer]
  joiners: [der, des, von, vom, im, am, zu, zum, zur, aus, für]
  collections: [liste, übersicht, verzeichnis, tabelle, alle, sonstige, weitere]
  copulas: [ist, war, sind, waren]
  articles: [der, die, das, den, dem, des, ein, eine, einer, einem, einen, eines]
  indefinite_articles: [ein, eine, einer, einem, einen, eines]
  personal_pronouns: [er, sein, seine]
  phrase_ends: [und, oder, aber, mit, ohne, welche, welcher, namens, auf, bei, nahe, über, unter, zwischen]
  titles: [könig, königin, kaiser, kaiserin, prinz, prinzessin, fürst, fürstin, herzog, herzogin, graf, gräfin, freiherr, herr,
    frau, meister, meisterin, hauptmann, kapitän, ritter, doktor, bruder, schwester, vater, mutter, bürgermeister, imperator]
  leading_kinds: [burg, schloss, kloster, festung]
  peoples: [mensch, menschen, elfe, elfen, zwerg, zwerge, zwergin, halbling, halblinge, ork, orks, gnom, gnome]
  topics: [geschichte, hintergrund, überblick, übersicht, einleitung, einführung, beschreibung, aussehen, persönlichkeit,
    motivation, ziele, politik, regierung, wirtschaft, handel, gesellschaft, kultur, religion, glaube, bevölkerung, klima,
    geographie, geografie, militär, technologie, technik, magie, recht, gesetze, alltag, leben, beziehungen, notizen,
    gerüchte, geheimnisse, zeitleiste, gegenwart, vergangenheit, zusammenfassung, allgemeines, sonstiges, anhang, ende,
    struktur, aufbau, bildung, sprache, währung, ausrüstung, fähigkeiten, werte, inhalt, kampf, herkunft, gesetz, preise, preisliste]
  lead_topics: [überblick, übersicht, einleitung, beschreibung, zusammenfassung, allgemeines]
  past_topics: [geschichte, hintergrund, vergangenheit, herkunft, zeitleiste]
  present_topics: [gegenwart, heute, aktuelle lage]
  secret_labels: [geheim, geheimnis, geheimnisse, sl, spielleiter, spielleitung, meisterinformationen, meisterinfo, meisterwissen]
  secret_phrases: [nur für den spielleiter, nur für die spielleitung, nur sl, sl notizen, sl info, sl wissen, spielleiterinformationen]
  apparatus: [inhalt, inhaltsverzeichnis, impressum, danksagung, lizenz, vorwort, regeln, hausregeln, charaktererschaffung]
  essay_words: [notizen, ideen, entwicklung, entstehung, bedeutung, leben, reisen, folgen]
  part_words: [kapitel, teil, akt, szene, anhang, abschnitt, seite, tag, stufe, runde]
  function_words: [der, die, das, den, dem, des, ein, eine, einer, einem, einen, eines, ich, du, er, sie, es, wir, ihr, ihre,
    sein, seine, man, dies, diese, dieser, dieses, und, oder, aber, doch, denn, wenn, als, dass, weil, da, ob, wie, was, wer,
    wo, im, am, auf, aus, bei, mit, nach, seit, von, vom, vor, zu, zum, zur, für, durch, gegen, ohne, um, über, unter,
    zwischen, ist, sind, war, nicht, auch, nur, noch, dann, dort, hier, alle, viele, einige, jeder, jede, ja, nein]
  name_joiners: [der, des, von, vom]
  named_with_of: [stadt, dorf, königreich, reich, land, insel, provinz]
  bearings: [norden, süden, osten, westen, nord, süd, ost]
  not_names: [januar, februar, märz, mai, juni, juli, oktober, dezember, montag, dienstag, mittwoch, donnerstag, freitag, samstag, sonntag]
  game_terms: [probe, würfel, wurf, rettungswurf, schaden, trefferpunkte, lebenspunkte, rüstungsklasse, tp, lp, sg, rk, spieler, nsc]
  table_words: [regelwerk, rollenspiel, lizenz, inspiriert]
  recap_words: [spielbericht, sitzung, spielabend]
  party_phrases: [die gruppe, die helden, die gefährten, wir]
  narrators: [sl, spielleiter, spielleiterin, meister, erzähler]
  conjunctions: [und, oder]
  relative_words: [der, die, das]
  naming_words: [namens, genannt, heißt, bekannt als]
  alias_phrases: [auch bekannt als, bekannt als, auch genannt]
  person_verbs: [sagt, sagte, fragt, fragte, erzählt, erzählte, antwortet, antwortete, ging, geht, gab, lebt, lebte, führt, starb, herrscht]
  person_leaders: [fragt, fragte, traf, trafen, sohn von, tochter von, geführt von]
  placing_verbs: [wohnt, lebt, arbeitet, liegt, steht, befindet, ansässig, gelegen]
  placing_prepositions: [in, im, auf, unter, innerhalb]
  displacing_words: [geboren, früher, einst, nicht, nie, nahe, nähe, außerhalb, nach, aus, mit, für, zwischen, getroffen, als,
    nördlich, südlich, östlich, westlich]
  place_leaders: [in, nach, aus, nahe, durch, nördlich von, südlich von, östlich von, westlich von]
  place_verbs: [liegt, lag, grenzt]
  deity_leaders: [verehren, verehrt, beten zu, tempel von]
  abstract_endings: [ung, ungen, heit, heiten, keit, keiten, schaft, schaften, ismus, isten, tät, täten, ierte, ierten, tionen, ik]
  name_endings: ["location = heim, burg, dorf, stadt, furt, hausen, hafen, stein, fels, bach, brück", "region = wald, tal, land, moor, gebirge"]
  relation_phrases: ["location = lebt in, wohnt in, liegt in", "<RULED_BY = herrscht über, regiert", "<HAS_CAPITAL = hauptstadt von",
    "MEMBER_OF = mitglied, mitglied von", "PART_OF = teil von", "CHILD_OF = sohn von, tochter von"]
  relation_spoilers: [nicht, nie, kein, keine, einst, früher, ehemals, wenn]
  legend_frames:
    - +legende|legenden|sage|sagen|mythos|überlieferung nach|zufolge|besagt|besagen|erzählt|erzählen|berichtet|berichten
    - laut|nach ... +legende|legenden|sage|überlieferung
  rumor_frames:
    - +angeblich|angebliche|angeblichen|angeblicher|gerüchteweise|vermeintlich|munkelt|munkeln|gemunkelt
    - man +sagt|erzählt|behauptet|glaubt|vermutet|flüstert
    - +sagt|erzählt|behauptet|glaubt|vermutet|flüstert man
    - es +heißt|heisst ,|dass
    - +heißt|heisst es ,
    - +gerücht|gerüchte|gerüchten zufolge|nach|besagen|besagt|über|von|,|gehen|kursieren
    - +soll|sollen ... haben|sein|hausen|spuken|geben $|,
  belief_frames:
    - manche|einige|viele|andere|gelehrte ... +sagen|behaupten|glauben|vermuten|meinen|schwören|flüstern
    - +behauptet|behauptete|glaubt|glauben|vermutet , dass|er|sie|es
  empty_values: [kein, keine, keiner, keins, unbekannt]
  labels: [race = spezies, role = klasse, alignment = ausrichtung]
  plural_endings: [en, ern, eln]
