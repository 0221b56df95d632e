# Model-labelled nouns and common names for each type, beyond the kinds in the vocabulary. They give no tag. Training
# measures how near any word is to them.
character: aaron adam agnes alan albert alex alexander alice amelia amy andrew anna anne anthony anton arthur barbara
  barry ben benjamin beth betty bill billy bob boris brian bruce carl carlos caroline catherine charles charlie
  charlotte chris claire clara daniel darius david diana donald dorothy edgar edmund edward eleanor elena eli elias
  elizabeth ella emily emma eric ernest eva evelyn felix fiona francis frank fred gabriel gareth gary george gerald
  gordon greg gregory hannah hans harold harry hector helen henry herbert hugo ian igor irene isaac isabella ivan jack
  jacob jake james jane jason jasper jeff jenny jeremy jerry jessica jim jimmy joe john johnny jonas jonathan joseph
  josh julia julian julius karl kate katherine kevin kyle larry laura lena leo leon leonard lewis lily linda lisa louis
  lucas lucy luke magnus marcus margaret maria marie mario martha martin mary matt matthew max michael mike miles molly
  morgan nancy nathan nicholas nick nina nora oliver olivia oscar otto owen patrick paul percy pete peter philip rachel
  ralph rebecca richard rick robert roger roland rowan roy rufus ruth ryan sally sam samantha samuel sarah sean
  sebastian simon sophia stanley stephen steve susan ted theodore thomas tim tobias todd tom tommy tony victor vincent
  walter wendy william smith jones johnson williams brown wilson taylor davis miller stranger traveller handler curator
  adjutant deputy viceroy castellan seneschal chamberlain herald executioner jailer gravedigger recruiter overlord
  usurper widow bride groom mom dad grandpa granny nanny guy dude chap villain killer murderer fixer hacker lancer ronin
  daimyo shogun president ceo manager supervisor dean principal coach chairman matron crone
creature: ape baboon badger beaver bee bison buffalo bull bunny butterfly camel centipede cheetah chicken cobra cow
  coyote crocodile alligator deer dinosaur dolphin donkey duck eagle elephant elk falcon ferret fox goat goose gorilla
  hare hedgehog heron hornet hyena jackal jaguar jellyfish leech leopard lion lobster locust lynx maggot mammoth mantis
  mastiff mole monkey moose mosquito mouse mule octopus ostrich otter ox panther parrot peacock pig pigeon pony python
  rabbit raccoon ram raptor rhino salamander salmon scorpion seal sheep slug snail squid squirrel stag swan tiger
  tortoise trout turtle viper vulture wasp weasel wolverine abomination behemoth cyclops drone fungus gargoyle gremlin
  harpy hatchling hellhound imp larva mermaid mimic minotaur mutant parasite phantom poltergeist siren spawn thrall wisp
  wyrmling yeti minion brute crawler stalker lurker
deity: almighty creator divinity godhead allfather
faction: administration authority board brothers sisters bunch caucus cell chapter church clergy congress constabulary
  contingent cooperative delegation department detachment division enterprises expedition federation force foundation
  fraternity front government guards holdings inc incorporated industries inquisition institute knights lodge ltd
  mercenaries mob nobility outfit pack partners patrol platoon police posse raiders rangers rebels regime retinue riders
  sentinels service sons squadron taskforce team templars tribunal unit vanguard wardens watchers keepers seekers
  hunters brethren followers disciples loyalists royalists separatists revolutionaries smugglers thieves assassins
  pirates bandits cultists cia fbi kgb nato interpol yakuza triad
culture: ancestry ethnicity folk kin lineage race natives barbarians nomads vikings romans celts elves dwarves gnomes
  halflings orcs goblins humans
language: cipher dialect jargon lingo slang speech tongue runic latin greek english french german spanish arabic
  japanese chinese hebrew draconic elvish dwarvish orcish sylvan infernal abyssal aquan undercommon
location: abode aqueduct armory armoury atrium attic auditorium balcony ballroom barn basement bathroom baths bedroom
  belfry bookshop bookstore boneyard bungalow bunker cafeteria campsite campus canal canteen carnival causeway citadel
  clearing clinic cloister closet coliseum colosseum compound conservatory corridor courtyard crater crematorium depot
  diner dockyard dojo dome dormitory downtown dump encampment entrance exchange farmhouse farmstead fishery foyer
  gallery gallows garage gatehouse glade greenhouse guardhouse gym hallway hangar haven hollow homestead hospice hostel
  hovel hub infirmary junction junkyard keep kennel kitchen lab lobby lookout lumberyard mall nest nursery obelisk
  orphanage outskirts overlook pagoda pantry parlor parlour passage pavilion penitentiary penthouse pharmacy pit
  plantation precinct promenade refinery refuge reservoir residence resort rest retreat roost row sanatorium sawmill
  scriptorium settlement shack shed shelter site spa springs stadium staircase stockade storeroom studio suite terminal
  terrace townhouse treasury uptown well windmill winery wing yard zoo amsterdam athens atlanta baghdad barcelona
  beijing belgrade berlin boston brooklyn brussels budapest cairo chicago dallas denver detroit dubai dublin edinburgh
  florence geneva hamburg istanbul jerusalem kyoto lisbon liverpool london madrid manchester manhattan miami milan
  moscow munich naples orleans osaka oxford paris philadelphia prague rome seattle shanghai stockholm sydney tokyo
  toronto venice vienna warsaw york zurich
region: badlands bluff bluffs borderlands countryside depths dunes falls flats forestland frontier headland heartland
  heights hinterland homeland isthmus lands marches mainland outback outlands overworld pastures pines rapids reach
  reaches sands shallows shoals slopes sound summit territory timberland waters wetlands wildlands wilds woodlands zone
  africa america antarctica arabia argentina asia australia austria belgium brazil britain california canada china
  denmark egypt england europe finland florida france germany greece hungary india iran ireland italy japan korea mexico
  norway persia poland portugal romania russia scotland serbia siberia spain sweden switzerland texas turkey ukraine
  wales earth jupiter mars mercury neptune pluto saturn uranus venus
plane: abyss beyond demiplane limbo nether netherworld paradise purgatory void dreamscape
item: acid anklet antidote anvil apple armband arrow axe backpack badge bandage barrel basket battery battleaxe bead
  berry blanket blueprint bolt bomb bone bottle bowl bread broom buckler bullet cable cage cake camera candle cane
  cannon cap cape card cart case cask chain charm cheese cigar clock cloth club coat coffee coffin collar computer
  cookie crate crowbar cube cup dart deck deed detonator diamond diary dice disc disk doll dress dust dynamite earring
  egg emblem emerald envelope explosive feather flag flail flower fragment fruit gemstone glasses goggles gown greataxe
  grenade handaxe harness harpoon headband hilt hood hook hourglass implant incense ingot ink insignia jacket jar
  javelin journal jug keg kit knuckles ladder laptop launcher ledger lens lily liquor lock lockpick lotus lyre manual
  map mail medal medicine mineral mithril moss mug mushroom needle net notebook ointment ore package painting parchment
  pen phone phylactery pick pickaxe pie pill pin pipe plate portrait pouch powder prism quill quiver radio rations rope
  ruby rum rune sack saddle salve sapphire satchel scabbard scanner scarf seal seed serum sheath shoes shotgun shovel
  sickle sigil signet skull sling slippers sphere spice spyglass statuette steel stew stone suit sunglasses tablet
  tapestry tattoo tea telescope tent tiara ticket tincture token tonic tools torch toy trophy tunic umbrella uniform urn
  vase venom vest violin wallet warhammer watch whiskey whistle
vehicle: airplane ambulance ark automobile battleship bicycle bike bus caravan carrack carrier dinghy dropship gondola
  gunship helicopter hovercraft jeep jet lifeboat limousine liner longboat motorcycle rover rowboat sailboat speeder
  taxi tram transport trawler van vessel
spell: blast burst conjure detect dispel summon smite bolt ray ward animate banish teleportation invocation incantation
event: abduction accident ambush anniversary apocalypse arrival ascension attack auction awakening ball banquet betrayal
  birth bombing breaking burning collapse contest convergence creation crisis day death destruction discovery drought
  duel eclipse equinox eve execution explosion fall gala games gathering harvest incident kidnapping masquerade meeting
  migration murder night outbreak parade purge reckoning riot rise sacking schism shattering solstice strike sundering
  tragedy trial upheaval vigil
conflict: assault blockade campaign clash offensive warfare
quest: assignment escort find investigate investigation objective recover rescue retrieve search sidequest
lore: ability advantage affinity alchemy alignment ambition arcana art attribute background balance belief bloodline
  bonus caste chaos class code combat concept condition corruption cost cosmology crafting creed culture custom cycle
  damage destiny difficulty diplomacy discipline divination doctrine domain downtime economics economy effect element
  emotion energy entropy essence ethics etiquette evocation exhaustion experience expertise faith fate fear feat feature
  force freedom genetics glossary government grace gravity guide health heresy hierarchy history homebrew honor hope
  idea identity ideology immortality immunity index initiative inspiration instinct introduction justice karma knowledge
  level list logic luck madness magic mana mastery mechanic memory method modifier morality mortality movement mutation
  nature necromancy notes oath overview paradox perception phenomenon physics plan plot policy politics power practice
  principle process proficiency progress propaganda property protocol psionics purity rank reference reputation
  resistance resonance resurrection rule sanity science setting sin skill sorcery soul speed stamina stats status
  stealth strategy stress style subclass summary syndrome system tactics talent taxation technique template tenets theme
  theory time timeline todo trade training trait truth virtue vision weakness weather wisdom witchcraft january february
  march april june july august september october november december monday tuesday wednesday thursday friday saturday
  sunday
session: chapter episode recap scene session
