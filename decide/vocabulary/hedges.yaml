# The frames by which a sentence is known for hearsay. A frame is a run of slots:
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
  hedge_say: [say, claim, believe, whisper, presume, insist, swear, suspect, speculate, think, maintain, allege, suggest,
    theorize, theorise, reckon, mutter, murmur, argue, contend, assume, posit, surmise, suppose, report, assert, hint,
    whispered, speculated, theorized, theorised, claimed, believed, suspected, postulate, hypothesize, hypothesise]
  hedge_legend: [legend, legends, myth, myths, mythology, folklore, tale, tales, fable, fables, saga, sagas, prophecy,
    prophecies, superstition, superstitions, folktale, folktales, ballads, old stories, old songs]
  hedge_rumor: [rumor, rumors, rumour, rumours, gossip, hearsay, scuttlebutt, speculation, speculations]
  hedge_tell: [say, says, said, tell, tells, told, speak, speaks, spoke, claim, claims, hold, holds, has it, have it,
    had it, state, states, suggest, suggests, go, goes, whisper, whispers, hint, hints, recount, recounts, persist,
    persists, abound, circulate, swirl, spread, insist, insists, warn, warns, foretell, foretells, would have, mention,
    mentions, describe, describes, place, places, attribute, attributes, maintain, maintains, talk, talks, differ, vary]

  # Look like frames, and hedge nothing.
  plain_frames:
    - named|called after|for the|a|an? +$legend
    - +claim|claims|claimed to the|a|an|his|her|their|its|this|that|it|fame
    - lay|lays|laid|laying|stake|staked ... +claim to?
    - +believe|believes|believed in
    - $be not? +supposed to !be|have|hold|contain|lie|lead|grant
    - collects|collect|trades_in|deals_in|gathers|gather|source_of|hub_of|place_for|full_of +$rumor|$legend
    - +according to plan|rank|size|need|age|their|its|custom|law|schedule|the_season|the_law|the_plan|the_rules
    - having|that|with_that|when_all_is|easier +said ,|than|and|that_,

  legend_frames:
    - +$legend also|even|still|often? $tell
    - +$legend of|about|from|among ... say|says|tell|tells|speak|speaks|claim|claims|hold|holds
    - according_to|per|if|as ... +$legend ,|$be|goes|go|has|have
    - according_to ... +$legend|tradition|lore|scripture
    - in old|ancient|local|some|popular|the? +legend|myth|folklore|legends|myths|mythology ,
    - there $be ... +$legend of|that|about
    - +$legend $be told|that
    - the|a|an|one old|ancient|local|popular? +legend|myth|prophecy|superstition that
    - $be $often? +fabled|prophesied|foretold to|that
    - +story|stories goes|go|has_it|have_it that|,|$
    - so|as the +story|stories goes|go|say|tell
    - +tradition|lore holds|says|has_it|tells|claims

  rumor_frames:
    - $be $often? +said|rumored|rumoured|reputed|whispered|alleged|purported|reported|speculated to|that|by|among|in_some
    - it $be|has_been $often? +said|rumored|rumoured|whispered|alleged|reported|claimed|speculated|suggested|told !nothing
    - ^ +said|thought|believed|reported to
    - ", $often? +said|thought|believed|reported|claimed|suspected|presumed|supposed to be|have|hold|contain|house|lie|grant"
    - +said to be|have|haunt|dwell|lurk|contain|possess
    - +rumored|rumoured|reputed|reputedly|allegedly|alleged|supposedly|purportedly|purported|reportedly|unconfirmed|unverified|unsubstantiated
    - +$rumor also|even|still|often|have|has|are|is|began_to? $tell|of|that|about|$be|spreading|circulating|circulated|flying|fly|surround|surrounds|among|around
    - ^ a|the|one|another? +$rumor !mill
    - according_to|if|per|by ... +$rumor|reports|whispers|accounts|stories
    - hear|hears|heard|hearing ... +$rumor|tell|whispers|talk|tales|stories
    - +word is|has_it|on_the_street|around_town|in_town|going_around !law|final|bond
    - there $be|have_been|has_been ... +whispers|reports|stories|talk|claims|murmurs|theories|accounts|suspicions|sightings of|that|about
    - +whispers|reports|murmurs|murmurings|stories|accounts $tell|that
    - +whispers|reports|murmurs|murmurings of
    - they +say !nothing|goodbye|hello|yes|no|so|their|a_prayer
    - or? so ... +say|says|claim|claims|believe|believes ,|$
    - i|we|ve|have +hear|heard that|tell|it_said
    - if ... $be to be +believed|trusted

  belief_frames:
    - $crowd ... +$say !nothing|goodbye|prayers|of|about|the_land|ownership|to_the|for|it_as|over
    - $crowd even|also|have|still? +said|thought|swore|insisted|suggested|reported|argued that|it|he|she|they|the|seeing|to
    - ^ some|many|those|most ... ... ... ... +say|claim|swear|insist|whisper that
    - ancient|old|some ... +records|histories|texts|accounts|writings ... hold|claim|suggest|say|tell|speak|hint
    - $crowd ... +tell|speak|talk of|tales|stories
    - $be $often? +believed|thought|presumed|assumed|suspected|theorized|theorised|hypothesized|hypothesised|claimed|conjectured to|that|among|by_some|by_many
    - $be $often? +believed|presumed|suspected
    - +claimed|thought|held|considered by $crowd
    - +believe|believes|suspect|suspects|speculates|theorizes|theorises|alleges|swears|insists|reckons that|he|she|it|they|there|this
    - +believe|believes|suspect|suspects the|a|an|his|her|their ... $be|will|has|have|to_be
    - +claim|claims|claimed|claiming that|not_to|to_be|to_have|to_know|to_see|to_hear|to_speak|he|she|they_are|they_were|they_have|it_is|it_was|there
    - +claims the|a|an|his|her|their ... $be|will|has|have
    - common|popular|widespread|prevailing|one|another|leading|local +belief|theory|opinion is|holds|says|that|has_it|suggests
    - +theories suggest|abound|include|range|say|claim|that
    - $be +supposed to be|have|hold|contain|lie|lead|grant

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
