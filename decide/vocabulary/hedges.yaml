# The words by which a sentence is known for hearsay. In English, a learned model weighs the words around each cue,
# with the weights in `hearsay_weights.yaml`. Any language, and any world, may also list frames under `legend_frames`,
# `rumor_frames`, `belief_frames` and `source_frames`, which always hedge, and under `plain_frames`, which never do.
# A frame is a run of slots:
#   a|b|c_d   one of these (_ joins the words of a phrase)     $name   any entry of the list `hedge_name`
#   slot?     may be left out                                  !slot   must not come next
#   ...       up to three words                                ^  $    the start and the end of the sentence
#   +slot     the frame's rarest slot: the frame is tried only on a sentence that has one of its words
# An apostrophe or hyphen counts as a space, and a comma as a word.
language: en
lists:
  hedge_be: [is, are, was, were, be, been, being, s, re]
  hedge_often: [also, often, widely, commonly, generally, sometimes, long, even, still, now, once, popularly, locally,
    variously, frequently, usually, further, largely, strongly, only, always, oft, occasionally, traditionally, not]
  hedge_crowd: [some, many, others, most, few, people, folk, folks, locals, sailors, travellers, travelers, villagers,
    townsfolk, townspeople, residents, natives, inhabitants, citizens, peasants, commoners, farmers, miners, fishermen,
    hunters, merchants, traders, pilgrims, scholars, sages, historians, experts, scientists, researchers, theologians,
    priests, elders, sources, witnesses, survivors, critics, cynics, detractors, gossips, everyone, everybody, those,
    adventurers, explorers, visitors, children, superstitious, faithful, followers, believers, timers, drunks, accounts]

  # Each line is a family of cues, which the model treats alike, and then its words.
  hedge_cues:
    - legend = legend, legends, myth, myths, mythology, folklore, folktale, folktales, fable, fables, fabled, prophecy,
      prophecies, prophesied, foretold, superstition, superstitions, tradition, tale, tales
    - rumor = rumor, rumors, rumour, rumours, gossip, hearsay, speculation, whispers, murmurs, sightings
    - story = story, stories, reports, accounts, word, talk, sources, records, texts, theory, theories, belief
    - allegedly = allegedly, alleged, supposedly, purportedly, purported, reportedly, reputedly, reputed, apparently,
      presumably, ostensibly, rumored, rumoured, unconfirmed, unverified
    - believed = believed, thought, presumed, assumed, suspected, theorized, theorised, speculated, hypothesized,
      claimed, accused, convinced, whispered, reported, supposed
    - believe = believe, believes, believing, think, thinks, suspect, suspects, assume, presume, reckon, reckons,
      theorize, theorizes, theorise, theorises, speculate, speculates, hypothesize
    - claim = claim, claims, claiming, allege, alleges, insist, insists, swear, swears, contend, argue, maintain
    - say = say, says, said, saying, whisper, report, suggest, suggested, tell, told, speak, heard, hear
  hedge_tell: [say, says, tell, tells, speak, speaks, claim, claims, hold, holds, has, state, states, suggest, suggests,
    go, goes, hint, hints, persist, abound, circulate, swirl, spread, warn, warns, mention, describe, place]
  hedge_pronoun: [he, she, it, they, there, we, i, you, this]
  hedge_article: [the, a, an, his, her, their, its, my, our, your]
  hedge_small: [that, to, of, in, by, about, for, as, on, with, and, but, or, not, if, who, so, among, him, them, us, me]
  hedge_helper: [has, have, had, will, would, can, could, may, might, must, did, does, do]
  hedge_say: [say, claim, believe, whisper, insist, swear, suspect, speculate, think, maintain, suggest, theorize,
    theorise, argue, assume, report, whispered, speculated, claimed, believed, suspected]

  # Turns of phrase that the model weighs as strong evidence.
  likely_frames:
    - $crowd ... +$say !nothing|goodbye|prayers|of|about|in|the_land|to|for|over
    - they +say !nothing|goodbye|hello|yes|no|so|their|a_prayer
    - $be|and|, $often? +said|thought|believed|reported|claimed|suspected|presumed|assumed|whispered to|that|by|among
    - ancient|old|some ... +records|histories|texts|accounts|writings ... hold|claim|suggest|say|tell|speak
    - ^ some|many|those|most ... ... ... ... +say|claim|swear|insist|whisper that
    - ^ +said|thought|believed|reported|presumed to|dead
    - +supposedly|allegedly|reportedly|reputedly|purportedly|rumored|rumoured
    - +rumor|rumors|rumour|rumours|legend|legends|tales|myths|whispers|reports $often? $tell|that|of
    - +believe|believes|suspect|suspects|claim|claims|claimed|claiming|insists|swears that|he|she|they|there|to_be|to_have|not_to
    - +believe|believes|suspect|suspects|claims ... $be|$helper

  # These look like hedges, and are none.
  plain_frames:
    - +according to plan|rank|size|need|age|their|its|custom|law|schedule|the_season|the_law|the_plan|the_rules
    - distributed|divided|ranked|sorted|organized|organised|arranged|paid|varies|vary +according to
    - act|acts|live|lives|lived|move|moves|operate|operates|work|works|change|changes +according to

  source_frames:
    - +according to

  # Offices, then what they know about; with nothing after "=", anything. A named holder's word is trustworthy.
  hedge_standing:
    - archivist, historian, chronicler, registrar, records, archives, census, ledger, ledgers, register, annals =
    - harbourmaster, harbormaster, captain, admiral, pilot, navigator = ship, boat, barge, harbour, harbor, tide, cargo,
      crew, fleet, sea, reef, port, sail, sailed, sank, dock, voyage
    - priest, priestess, bishop, abbot, abbess, cleric, sister, brother = temple, shrine, rite, abbey, prayer, faith, relic
    - doctor, dr, physician, healer, surgeon, coroner = died, death, wound, poison, poisoned, fever, plague, disease, body
    - reeve, mayor, governor, steward, magistrate, sheriff = town, village, city, tax, taxes, law, council, mill, market
    - general, commander, marshal, sergeant, quartermaster = army, garrison, soldier, troop, fort, siege, battle, patrol
    - archmage, wizard, mage, alchemist = spell, magic, ward, curse, enchantment, potion, ritual
    - smith, blacksmith, armourer, armorer = blade, sword, steel, iron, armour, armor, forge, forged
