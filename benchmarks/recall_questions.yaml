# Model-labelled questions for recall.py, by corpus case. Each maps to the name of the chunk that owns the answer, or
# to a list where two chunks state it alike. An empty list marks a concept that the world does not have.
exports/obsidian-mark-of-kairos:
  who worked out which gnome signed the ring?: [Timble, Ring of Glikx]
  who did Daar bring in to mend Phoenix's soul?: Boda
  what armour and weapons does Ethwyst use?: Ethwyst
  who was pulling people out of the burning temple?: Ethwyst
  whose token got stolen while he watched the illusions?: Vede
  which cultist is a priest of the war god?: Vede
  the blonde maid, what was her name?: Debri
  who thinks Daar is a man?: Debri
  who made a last stand with Crochna to defend the nobles?: Lachi
  which servant gets killed by her undead former employer?: Vella
  who has a pet cat?: Sine
  what was the last thing Laika foretold?: Laika's Prophecy
  who is in charge of the city guards?: Maera
  who dresses in blue and orange robes?: Ithlen
  what does Mata Starheart want?: Mata Starheart
  who runs the ring toss?: Duug
  who noticed that a star had gone from the simulation?: Lici
  who is Strahd?: []
  is there a submarine?: []
  where is the Sapphire Citadel?: []
  who runs the casino?: []
  who dies of old age at the start of each loop?: Brilla
  how did Laika fall off her ship?: [Laika Tinkervoid, Loss of Laika Cutscene]
  which prophecy did Comrath scratch into the wall?: Phoenix's Prophecy
  who runs the game where you hook sea serpents?: Malla
  who would betray the Hand of Twilight for Scathach?: Anec
  what is Phoenix's family background?: Phoenix Aevum
  what happened to the runes on the pillar?: The Eternal Pillar
  who only understands draconic?: Laune
  who wears an adventurers guild badge?: Vinda
  who invented the Goldfish Sphere?: [Glikx Tinkervoid, Goldfish Sphere]
  what plane is Toril on?: [Material Plane, Toril]
  who is Bartholomew Quince?: []
  is there a lighthouse on Camarath?: []
  where do the centaurs live?: []
  what is the Crimson Accord?: []
exports/obsidian-four-keeps:
  which item is a bridge to the shadow plane?: Darkling Lanthorn
  who vanished at the carnival?: Xanvoril Banal
  what was the snake thing with a woman's head?: Explicika
  who wants to open a weapon shop with Torbin?: Corbin
  is studded leather allowed?: Bans
  what bonus do I get for retiring a character?: Ability Score Generation
  what is a heroic death?: Rules
  what did Brelyar learn about the Forever Stone?: Forever Stone
  which of the party has Tides of Chaos?: Wrelen Steamsparker
  what is Norin's oath?: Norin StoneHeart
  who captains the zeppelin?: []
  tell me about Queen Marzipan: []
  any dinosaurs in Pembrose?: []
  which quest is about getting underdark food?: Phren's Care Package
  the place with skulls on a fence made of spines: Baba Yaga's Hut
  who is setting up an adventurers' guild in Bard's Gate?: Baba Fatt
  whose brother went missing at the carnival?: Kal Banal
  which cabal runs the underworld of Bard's Gate?: Black Brotherhood
  why do we need ant pheromone?: Audience with Dominion Arcane
  which fortress has ballistae on its gatehouse?: Citadel of Griffons
  where were the cans for talking to another room?: Black Market
  who is Gandalf?: []
  did we ever meet a sphinx?: []
  where can we buy muskets?: []
  what happened at Redwater Bridge?: []
exports/obsidian-agastia-secrets:
  who governs by merit and achievement?: Merit Council
  which innkeeper used to be a soldier?: Sergeant Kess
  does Krythak know that Octavia is using him?: Krythak the Stormbringer
  what is the Steel Dragon's final act?: Steel Dragon
  whose caravan was attacked near the forest?: Corvin Tradewise
  who gives accurate guidance but collects a debt for it?: The Whisperer
  who looks after the stables?: Mother Brighthorn
  which dock worker is a regular at the Rusty Anchor?: Harren
  which tribe guards a terrible blessing?: Mistfallen Tribe
  the book whose pages look blank unless you are worthy: The Codex of Peace
  who owns the antiquities shop?: [Mirella Stonemark, Stonemark Antiquities]
  what does Torvin know about the Keeper's Sanctuary?: Torvin Greycask
  a ghost that keeps reliving its last moments: The Temporal Loop
  who is sabotaging the boundary protections?: The Cult of Wild Growth
  where is Waterdeep?: []
  who breeds the penguins?: []
  what is the Order of the Silver Rose?: []
  is there a volcano near Agastia?: []
  who handles the Steel Dragon?: Brother Matthias
  why was the Northern Wall built?: [Infinite Forest, Northern Wall]
  where does Kess hide her weapons?: [Kess's Armory, Sergeant Kess]
  who gives the party a discount on crafting?: Greta Moss
  what happens to the feats if the Heartstone is destroyed?: [Animated Heartstone, Heartstone]
  which academic is studying the sundial?: Scholar Terin
  the town whose sundial tells the wrong time: Meridian's Rest
  do people think the forest is conscious?: [The Forest Itself, Infinite Forest]
  whose warding magic is failing?: The Boundary Stones
  who is Lady Isolde?: []
  is there a brewery in Agastia?: []
  tell me about the pharaoh: []
  who commands the navy's galleons?: []
exports/markdown-wiki:
  where do travellers hear lost souls screaming?: Fog Lands
  which calendar did the Caelians use before the cataclysm?: [Timeline, Calendars]
  on which continent is the Caelian Trilogy set?: [Caelus, Caelian Trilogy]
  what kind of man was Oric Valdes?: Oric Valdes
  who was called the Second Wielder?: Andurin
  who was the last queen of the Dominion?: Eilis Vidroth II
  where did Rise of Ebrihan start?: [Casta, Rise of Ebrihan]
  which continent is frozen?: Acelidion
  how many dwarves live in Inelethor?: Inelethor
  how long is a day on this world?: Pulchra
  which war did Aluuard start against the east?: War of the Fields
  population of Andurin: Andurin
  what town is at the mouth of the Ebrihan river?: Orham
  the huge monster made of tubas: Brasstard
  which dragon loves rock music?: Rystrasz
  do dragons live in disguise among other species?: Dragon
  who is Elminster?: []
  what is the Obsidian Throne?: []
  who invented the telegraph?: []
  are there any mermaids?: []
  what did the Brasshaven colonists mine as a power source?: Garnet Stones
  who founded the Mors Marauders?: [Mors Marauders, Brynjol Ennenn]
  which states made up the Dominion of Anduin?: Dominion of Anduin
  what conflict ended the Dominion and created the Empire?: Rise of Ebrihan
  are there many elves in Fallcrest?: Fallcrest City
  where is the infinite tower between time and space?: [Limbo, The Spire]
  which city stayed independent of Commodia?: Brasshaven
  what did the eastern regions form once the empire fell?: Caelian Union
  how is Meridia divided up?: Meridia
  how many prismatic gems are there?: Prismatic Gems
  where is Neverwinter?: []
  who leads the Golden Lotus?: []
  are there any werewolves?: []
  who built the aqueduct?: []
exports/kanka-v3:
  who rules Thay?: [Necrocracy of Thay, Red Wizards]
  where do people wear robes with moving arcane symbols?: Necrocracy of Thay
  which god sponsors inventors?: Gond
  what is Gond's favoured weapon?: Gond
  who speaks for the Wyrmclaws?: Kharghira
  is Zarov in the Shadow Council?: Zarov
  where can a mortal become a god?: Heavently Staircase of Selune
  what was Rajah's part in Kora-Kora?: Rajah the Magnanimous
  chi è l'ambasciatore di Sembia?: Rolan Fogliargento
  chi trama un colpo di stato a Damara?: Generale Marcus Blackthorn
  il nano che ha scoperto una miniera: Gundren
  chi vuole purificare il mondo con il ghiaccio?: Seraphis la Tempesta Gelida
  who is Captain Nemo?: []
  where is the kangaroo?: []
  who won the chess tournament?: []
exports/worldanvil-written:
  who looks after the beacons?: Lamplighters' Compact
  what is wrong with the market hall?: Tallow Quay
  where is the clock that runs fast?: Tallow Quay
  who opened the sluice?: Orsolya Brandt
  who is the emperor?: []
  is there a dragon?: []
exports/sillytavern-lorebook:
  who did Hermes create in Elpis?: [Meteion, Hermes]
  which planet is Eorzea on?: [The Source, Eorzea]
  who governed the Unsundered world?: The Convocation of Fourteen
  what is supposed to bring the end of the world?: The Final Days
  who is Sephiroth?: []
  where is the tavern?: []
