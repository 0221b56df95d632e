# The small words of questions in other languages, under the English word of `cues.yaml` that each is read as.
# `the` takes all that stands before a thing, and `of` all else that carries nothing. Case and Latin accents do not count.
# A language is named as its Snowball stemmer is. `joins` marks those that write compounds as one word,
# and `implies_we` those whose words for `meet` say by their ending who met.

german:
  joins: true
  capital_nouns: true
  words: {who: wer wen wem wessen, what: was worum wovon womit wofür, which: welche welcher welches welchen welchem,
    where: wo wohin woher, when: wann, why: warum wieso weshalb, how: wie, tell: erzähl erzähle erklär erkläre,
    is: ist sind gibt, was: war waren wurde wurden gab, we: wir uns, session: sitzung spielabend spielrunde,
    last: letzte letzten letzter letztes zuletzt vorige vorigen, first: erste ersten erster erstmals zuerst, time: mal,
    happened: passiert passierte geschah geschehen los, meet: getroffen trafen gesehen sahen begegnet kennengelernt besucht,
    called: heißt heißen hieß genannt name, know: weiß weißt wissen bekannt, live: wohnt wohnen lebt leben liegt befindet,
    cost: kostet kosten viel viele, want: will wollen wollte, make: macht machen gemacht, find: finden findet gefunden,
    the: der die das den dem des ein eine einen einem einer eines im am vom zum zur beim ins kein keine keinen sein seine
      seinen seinem seiner ihre ihren ihrem ihrer unser unsere unseren unserem unserer diese dieser dieses diesen diesem,
    sell: verkauft verkaufen kaufen, own: gehört besitzt,
    of: und oder aber von zu mit ohne in an auf aus bei nach für über unter vor hinter um durch gegen als dass ob ich du er
      sie es ihr ihm ihn mir mich sich man hat haben hatte hatten habe wird werden worden kann können konnte soll sollen muss
      nicht noch schon auch nur denn doch eigentlich da dort hier etwas jemand alles ab so bitte}
dutch:
  joins: true
  words: {who: wie wiens, what: wat, which: welk welke, where: waar, when: wanneer, why: waarom, how: hoe hoeveel,
    tell: vertel, is: is zijn, was: was waren werd werden, we: we wij ons, session: sessie, last: laatste laatst vorige,
    first: eerste eerst, time: keer, happened: gebeurde gebeurd, meet: ontmoet ontmoetten gezien zagen bezocht,
    called: heet heette naam, know: weet weten, live: woont wonen ligt, cost: kost, want: wil willen,
    the: de het een geen onze haar hun deze,
    sell: verkoopt kopen,
    of: en of maar van in op aan met zonder voor naar bij uit over door om te dat die dit er ik je hij zij ze me mij hem zich
      heeft hebben had hadden wordt worden kan kunnen niet nog ook al iets iemand}
french:
  words: {who: qui, what: que quoi, which: quel quelle quels quelles lequel laquelle, where: où, when: quand, why: pourquoi,
    how: comment combien, tell: raconte parle dis, is: est sont sest cest, was: était étaient été, we: nous on avons,
    session: séance, last: dernier dernière précédente, first: premier première, time: fois, happened: passé arrivé,
    meet: rencontré rencontrée rencontrés vu vue croisé visité, called: appelle sappelle nom, know: sait savons sais,
    live: habite vit trouve, cost: coûte, want: veut veulent,
    the: le la les un une des du au aux son sa ses leur leurs notre nos cette ces,
    sell: vend acheter,
    of: et mais de à dans sur sous avec sans pour par chez en lors pendant ce il elle ils elles je tu moi lui se y t ont
      avait peut ne pas déjà}
italian:
  words: {who: chi, what: cosa che cos'è, which: quale quali qual, where: dove, when: quando, why: perché,
    how: come quanto quanta quanti quante, tell: dimmi parlami raccontami, is: è sono c'è, was: era erano fu stato stata,
    we: noi abbiamo siamo, session: sessione, last: ultima ultimo scorsa precedente, first: prima, time: volta,
    happened: successo succede accaduto accade, meet: incontrato incontrata visto vista conosciuto visitato,
    called: chiama chiamano chiamava nome, know: sappiamo sai sa, live: vive vivono abita trova trovano, cost: costa,
    want: vuole vogliono, make: fa fanno fatto,
    the: il lo la i gli le un uno una del dello della dei degli delle al allo alla ai agli alle dal dallo dalla dai dalle nel
      nello nella nei negli nelle sul sulla sui suo sua suoi sue loro nostro nostra questo questa quel quella,
    sell: vende comprare,
    of: o ma ed di a ad da in con su per tra fra senza durante si ci mi ne lui lei cui ha hanno aveva viene può possiamo non
      più già anche qualcuno qualcosa}
spanish:
  implies_we: true
  words: {who: quién quiénes, what: qué, which: cuál cuáles, where: dónde adónde, when: cuándo, why: porqué,
    how: cómo cuánto cuánta cuántos cuántas, tell: dime háblame cuéntame, is: es son está están hay, was: era eran fue fueron,
    we: nosotros nos hemos fuimos, session: sesión, last: última último pasada anterior, first: primera, time: vez,
    happened: pasó pasado ocurrió sucedió, meet: conocimos vimos encontramos visitamos, called: llama llaman llamaba nombre,
    know: sabemos sabes sabe, live: vive viven encuentra, cost: cuesta, want: quiere quieren, make: hace hizo hicimos,
    the: el la los las un una unos unas del al su sus nuestro nuestra este ese esa,
    sell: vende comprar,
    of: y o pero de a en con sin por para sobre entre desde durante se le les lo me ella ha han había tiene tienen puede
      podemos no ya más alguien algo}
portuguese:
  implies_we: true
  words: {who: quem, what: que, which: qual quais, where: onde aonde, when: quando, why: porque,
    how: como quanto quanta quantos quantas, tell: fale conte diga, is: é são está estão há, was: era eram foi foram,
    we: nós fomos, session: sessão, last: última último passada anterior, first: primeira, time: vez,
    happened: aconteceu ocorreu, meet: conhecemos vimos encontramos visitamos, called: chama chamam chamava nome,
    know: sabemos sabe, live: mora vive fica, cost: custa, want: quer querem, make: faz fez fizemos,
    the: o a os as um uma do da dos das no na nas ao aos pelo pela seu sua seus suas nosso nossa este esse essa,
    sell: vende comprar,
    of: ou mas de em com sem por para sobre entre durante se lhe me ele ela eles tem tinha pode podemos não já mais alguém algo}
swedish:
  joins: true
  words: {who: vem vems vilka, what: vad, which: vilken vilket, where: var vart, when: när, why: varför, how: hur,
    tell: berätta, is: är finns, was: blev, we: vi oss, session: sessionen spelmöte spelmötet, last: förra senaste senast sist,
    first: första först, time: gången, happened: hände hänt, meet: träffade mötte såg besökte, called: heter hette,
    know: vet, live: bor ligger, cost: kostar mycket, want: vill, the: en ett den det de sin sitt sina hans hennes,
    sell: säljer köpa,
    of: och eller men av i på till från med utan för om under hos som att jag du han hon sig man har hade kan inte någon något}
danish:
  joins: true
  words: {who: hvem, what: hvad, which: hvilken hvilket hvilke, where: hvor, when: hvornår, why: hvorfor, how: hvordan,
    tell: fortæl, is: er findes, was: var blev, we: vi os, session: sessionen spilgang, last: sidste sidst seneste forrige,
    first: første først, time: gang, happened: skete sket, meet: mødte mødt besøgte, called: hedder hed, know: ved,
    live: bor ligger, cost: koster meget, want: vil, the: en et den det de sin sit sine hans hendes vores,
    sell: sælger købe,
    of: og eller men af i på til fra med uden for om under hos som at der jeg du han hun sig man har havde kan ikke nogen noget}
norwegian:
  joins: true
  words: {who: hvem, what: hva, which: hvilken hvilket hvilke, where: hvor, when: når, why: hvorfor, how: hvordan,
    tell: fortell, is: er finnes, was: var ble, we: vi oss, session: sesjon sesjonen økt økta spilløkt, last: siste sist forrige,
    first: første først, time: gang, happened: skjedde skjedd, meet: møtte møtt traff besøkte, called: heter het, know: vet,
    live: bor ligger, cost: koster mye, want: vil, the: en ei et den det de sin sitt sine hans hennes,
    sell: selger kjøpe,
    of: og eller men av i på til fra med uten for om under hos som at jeg du han hun seg man har hadde kan ikke noen noe}
finnish:
  implies_we: true
  joins: true
  words: {who: kuka ketkä kenen kenet ketä, what: mikä mitä mitkä, which: millä minkä, where: missä mistä mihin minne,
    when: milloin, why: miksi, how: miten kuinka, tell: kerro, is: on ovat onko, was: oli olivat, we: me olemme,
    session: sessio sessiossa pelikerta pelikerralla, last: viime viimeksi edellisessä edellisellä,
    first: ensimmäisen ensimmäisessä ensimmäisellä ensi, time: kerran kerralla, happened: tapahtui,
    meet: tapasimme näimme kohtasimme, called: nimi, know: tiedämme, live: asuu sijaitsee, cost: maksaa paljonko,
    sell: myy ostaa,
    want: haluaa, of: ja tai mutta että joka jolla se sen hän hänen he ei kanssa voi}
hungarian:
  implies_we: true
  joins: true
  words: {who: ki kik kit kinek kivel, what: mi mit, which: melyik milyen, where: hol hova honnan, when: mikor, why: miért,
    how: hogyan mennyi mennyibe hány, tell: mesélj, is: van vannak, was: volt voltak, we: voltunk,
    session: alkalom alkalommal játékalkalmon ülésen, last: utolsó utoljára legutóbbi legutóbb múlt előző, first: első először,
    happened: történt, meet: találkoztunk láttuk, called: hívják neve, know: tudunk, live: lakik él található, cost: kerül,
    sell: árul,
    want: akar, the: a az egy, of: és vagy de hogy aki ami amely ez ő nem is meg el}
turkish:
  implies_we: true
  words: {who: kim kimdir kimin kimi kimler, what: ne nedir neler, which: hangi, where: nerede nereye nereden,
    when: zaman, why: neden niçin, how: nasıl kaç, tell: anlat, is: var, was: idi vardı, we: biz,
    session: oturum oturumda seans seansta, last: son geçen önceki, first: ilk, time: kez sefer, happened: oldu,
    meet: tanıştık karşılaştık gördük, called: adı ismi, know: biliyoruz, live: yaşıyor, cost: kadar, want: istiyor,
    sell: satıyor,
    the: bir bu şu, of: ve veya ama ile için hakkında de da mi mı mu o onun en olan}
polish:
  implies_we: true
  words: {who: kto kim kogo komu czyj, what: co czym czego, which: który która które której którym którą jaki jaka jakie jakiej,
    where: gdzie dokąd skąd, when: kiedy, why: dlaczego czemu, how: jak ile, tell: opowiedz powiedz, is: jest są czy,
    was: był była było byli został została, we: my nas nam byliśmy, session: sesja sesji sesję,
    last: ostatnia ostatniej ostatni ostatnio ostatnim poprzedniej, first: pierwszy pierwszej, time: raz razem,
    happened: stało wydarzyło działo, meet: spotkaliśmy poznaliśmy widzieliśmy, called: nazywa imię, know: wiemy wiadomo,
    live: mieszka znajduje leży, cost: kosztuje, want: chce chcą,
    sell: sprzedaje kupić,
    of: i a lub ale w we z ze na do od o u po za przez dla bez przy podczas to ten ta się on ona jego jej ich mi ma może można nie}
czech:
  words: {who: kdo koho komu kým, what: co čem čím, which: který která které kterém kterou jaký jaká jaké jakém,
    where: kde kam odkud, when: kdy, why: proč, how: jak kolik, tell: řekni pověz, is: je jsou, was: byl byla bylo byli,
    we: jsme my nás nám, session: sezení, last: poslední posledním naposledy minule minulém, first: první prvním poprvé,
    happened: stalo dělo, meet: potkali viděli setkali, called: jmenuje jméno, know: víme, live: bydlí žije nachází leží,
    cost: stojí, want: chce chtějí,
    sell: prodává koupit,
    of: a i nebo ale v ve z ze s se si na do od o u po za pro bez při k to ten ta on ona jeho její jejich mi má může}
russian:
  words: {who: кто кого кому кем ком чей чья чьи, what: что чего чем чём,
    which: какой какая какое какие какого каком какую каких каким, where: где куда откуда, when: когда,
    why: почему зачем, how: как сколько, tell: расскажи напомни, is: есть это такой такая такое такие является,
    was: был была было были, we: мы нас нам нами, session: сессия сессии сессию игре,
    last: последний последняя последней последнюю прошлый прошлая прошлой предыдущей, first: первый первая первой впервые,
    time: раз, happened: произошло случилось происходило, meet: встретили встречали встретились видели познакомились посетили,
    called: зовут звали называется назывался имя, know: знаем знаешь знает известно, live: живет живёт живут находится,
    cost: стоит стоят, want: хочет хотят, make: делает делали сделал сделали, find: найти нашли,
    sell: продаёт продает продают купить,
    of: и а но или в во на с со к ко у о об от до из за по для без при про над под через после ли же бы не я ты он она оно они
      его её ее их ему ей им мне себя свой своей своего наш наша наши этот эта эти тот та который которая которое которые
      которого которой можно может уже ещё еще там тут}
ukrainian:
  stemmer: russian
  words: {who: хто кого кому ким чий, what: що чого чим, which: який яка яке які якого якій якому яку якої,
    where: де куди звідки, when: коли, why: чому навіщо, how: як скільки, tell: розкажи нагадай, is: є це такий така таке такі,
    was: був була було були, we: ми нас нам, session: сесія сесії сесію грі,
    last: останній остання востаннє минулій минулої минулого, first: перший першій вперше уперше, time: раз разу,
    happened: сталося трапилося відбулося, meet: зустріли бачили познайомилися, called: звати звуть звали називається,
    know: знаємо відомо, live: живе живуть знаходиться, cost: коштує, want: хоче хочуть,
    sell: продає купити,
    of: і й та а але або чи в у на з із зі до від за по для без при про над під через після не я ти він вона вони його її їх
      мені свій наш цей ця можна може вже ще}
