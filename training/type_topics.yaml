# Model-labelled words that are said of each type of thing. Training measures how near any word is to them, which lets
# the model recognise a type of which the campaigns hold few examples.
character: he she him her his himself herself personality backstory appearance hair eyes wears born childhood father
  mother married friend age pronouns gender occupation class voice smile asks asked says said tells told met talk
  speaks agrees wants knows loves hates grew young motivation quirks
creature: claws fangs teeth tail wings fur scales hide prey predator hunt hunts pack packs swarm nest lair habitat diet
  venom bite eggs beast beasts monster monsters creatures feed feeds tentacles multiattack senses challenge hp ac
  immunities encountered fought
deity: god gods goddess deity divine divinity worship worshipped worships worshipers worshippers pray prayer prayers
  prayed clerics cleric priests priest priestess clergy temple temples shrine shrines altar domain domains portfolio
  holy faithful followers blessing blessed mortals pantheon tenets offerings devout symbol paladin sacred
faction: members member membership organization organisation group leader leaders leadership ranks recruit recruits
  founded headquarters agents goals allies rivals influence hierarchy operations operates joined join motto
  affiliation faction guild resources structure control loyal
culture: race races species ancestry heritage lifespan traits culture customs traditions society peoples tribes clans
  homeland descended ethnic darkvision typically tend physiology adulthood humanoid subraces nomadic skin
language: language languages spoken speak speakers speaks tongue dialect script alphabet written grammar vocabulary
  words pronunciation translate translated fluent vowels
location: town city village streets building buildings walls gates market shop shops tavern inn rooms room door floor
  entrance population residents inhabitants district districts located built mayor owner visitors arrive arrived visit
  travel lives inside outside near menu
region: continent lands land borders border terrain climate geography mountains forests rivers coast north south
  northern southern eastern western capital nation provinces territory cities settlements stretches vast area exports
plane: plane planes planar dimension realm realms portal portals afterlife souls astral ethereal multiverse banished
  infinite reality void
item: wield wields wielder wear wearing worn carry carries holding attunement attuned rarity rare uncommon wondrous
  charges weight cost price gp crafted forged enchanted weapon item bonus object stolen found bought sold use used
vehicle: crew captain aboard boarded hull deck decks sails sail sailed cargo engine engines helm cannons passengers
  docked pilot vessel ship mast speed fuel
spell: spell spells cast casting caster casts components duration concentration range instantaneous evocation
  conjuration abjuration necromancy illusion transmutation divination enchantment cantrip slot target saving ritual mana
event: happened occurred during after before aftermath year years ago date celebrated celebration festival annual
  holiday held began ended caused anniversary era event events destroyed day consequences
conflict: war battle fought armies army forces siege victory defeat defeated casualties treaty invasion troops sides
  rebellion surrendered veteran
quest: quest mission objective objectives reward rewards task goal hook party players must find retrieve rescue
  investigate deliver complete completed client hired giver clues
lore: rules rule roll rolls dice check checks players gm dm mechanics system concept theory term refers example types
  list notes ideas magic process general practice feat proficiency points optional
session: session recap we us our party went then decided headed rested fight next last today xp
