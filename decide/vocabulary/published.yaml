# Names from myth and from the common games, which authors use without saying what they are. They only lean on a guess.
language: en

lists:
  well_known_names:
    - deity = Zeus, Hera, Poseidon, Hades, Apollo, Artemis, Ares, Athena, Hermes, Hephaestus, Aphrodite, Dionysus,
      Demeter, Hestia, Hecate, Gaia, Nyx, Tyche, Odin, Thor, Loki, Freya, Frigg, Baldur, Heimdall, Hel, Njord, Tyr, Ra,
      Anubis, Osiris, Isis, Horus, Thoth, Bastet, Sobek, Dagda, Lugh, Morrigan, Cernunnos, Brigantia, Amaterasu,
      Susanoo, Inari, Ishtar, Marduk, Cthulhu, Nyarlathotep, Azathoth, Hastur, Yog-Sothoth, Shub-Niggurath, Bahamut,
      Tiamat, Moradin, Corellon, Gruumsh, Lolth, Yondalla, Maglubiyet, Sehanine, Pelor, Vecna, Kord, Nerull, Boccob,
      Heironeous, Hextor, Wee Jas, Tharizdun, Ioun, Erathis, Melora, Avandra, Zehir, Torog, Raven Queen, Asmodeus,
      Auril, Azuth, Bane, Beshaba, Bhaal, Chauntea, Cyric, Eldath, Gond, Helm, Ilmater, Kelemvor, Lathander, Lliira,
      Loviatar, Malar, Mielikki, Myrkul, Mystra, Oghma, Savras, Selune, Shar, Silvanus, Sune, Talona, Talos, Tempus,
      Torm, Tymora, Umberlee, Waukeen, Eilistraee, Abadar, Calistria, Cayden Cailean, Desna, Erastil, Gorum, Gozreh,
      Iomedae, Irori, Lamashtu, Nethys, Norgorber, Pharasma, Rovagug, Sarenrae, Shelyn, Torag, Urgathoa, Zon-Kuthon,
      Persephone, Kronos, Hathor, Sekhmet, Ptah, Freyr, Skadi, Izanagi, Izanami, Tsukuyomi, Quetzalcoatl, Dagon, Yig,
      Akadi, Grumbar, Kossuth, Istishia, Amaunator, Deneir, Hoar, Jergal, Leira, Milil, Moander, Mystryl, Shaundakul,
      Sharess, Valkur, Ubtao, Dendar, Vhaeraun, Ghaunadaur, Blibdoolpoolp, Sekolah, Annam, Garl Glittergold, Kurtulmak,
      Laduguer, Morninglord, Morning Lord, Ehlonna, Fharlanghn, Obad-Hai, Olidammara, Pholtus, Procan, Paladine,
      Takhisis, Mishakal, Reorx, Gilean, Arawai, Aureon, Boldrei, Dol Arrah, Dol Dorn, Olladra, Onatar, Wildmother,
      Dawnfather, Stormlord, Everlight, Moonweaver, Changebringer, Allhammer, Platinum Dragon, Besmara, Aroden,
      Achaekek, Groetus, Milani, Heliod, Thassa, Erebos, Purphoros, Nylea, Orcus, Demogorgon, Baphomet, Yeenoghu,
      Zuggtmoy, Juiblex
    - plane = Feywild, Shadowfell, Abyss, Nine Hells, Avernus, Baator, Mechanus, Limbo, Elysium, Arborea, Ysgard,
      Gehenna, Carceri, Acheron, Pandemonium, Mount Celestia, Astral Sea, Far Realm, Valhalla, Asgard, Material Plane,
      Prime Material, Ethereal Plane, Border Ethereal, Astral Plane, Outlands, Arcadia, Bytopia, Beastlands, Malbolge,
      Stygia, Cania, Nessus, Phlegethos, Minauros, Faerie, Feywilds, First World, Elemental Chaos, Dreamlands, Niflheim,
      Muspelheim, Jotunheim, Helheim
    - creature = aboleth, ankheg, banshee, behir, beholder, bugbear, bulette, chimera, cockatrice, displacer beast,
      djinni, doppelganger, drider, dryad, efreeti, ettercap, ettin, gargoyle, gelatinous cube, ghast, gorgon, grick,
      harpy, hippogriff, illithid, imp, lamia, manticore, medusa, mephit, mimic, mind flayer, minotaur, myconid, naga,
      nothic, oni, otyugh, owlbear, pegasus, pixie, quasit, rakshasa, remorhaz, revenant, roc, roper, sahuagin, slaad,
      sphinx, stirge, succubus, tarrasque, treant, troglodyte, wererat, worg, yeti, ankylosaurus, allosaurus, azer,
      babau, balor, barghest, blink dog, bullywug, cambion, carrion crawler, cloaker, couatl, darkmantle, deva,
      dracolich, dretch, erinyes, flameskull, flumph, gazer, gibbering mouther, glabrezu, grell, grimlock, hell hound,
      hezrou, homunculus, hook horror, incubus, intellect devourer, invisible stalker, kuo-toa, lemure, marilith,
      merrow, modron, nightmare, peryton, piercer, pit fiend, planetar, pseudodragon, purple worm, quaggoth, redcap,
      rust monster, shambling mound, shield guardian, spectator, twig blight, umber hulk, vrock, wendigo, will-o'-wisp,
      xorn
    - culture = aarakocra, duergar, eladrin, githyanki, githzerai, harengon, kalashtar, leonin, loxodon, satyr, shifter,
      svirfneblin, tortle, triton, yuan-ti, half-elf, half-orc, astral elf, autognome, deep gnome, derro, dhampir,
      dusk elf, giff, gith, grung, hadozee, high elf, kender, kitsune, leshy, owlin, plasmoid, ratfolk, sea elf,
      shadar-kai, tengu, thri-kreen, vedalken, vistani, wood elf, amurrun, azarketi, catfolk, fetchling, iruxi, nagaji,
      oread, shoony, strix, sylph, undine, vanara, vishkanya, ysoki, kasatha, lashunta, shirren, skittermander, vesk
    - location = Waterdeep, Neverwinter, Baldur's Gate, Phandalin, Luskan, Silverymoon, Candlekeep, Daggerford, Elturel,
      Triboar, Yartar, Mirabar, Everlund, Longsaddle, Leilon, Thundertree, Conyberry, Greenest, Gauntlgrym,
      Menzoberranzan, Blingdenstone, Gracklstugh, Undermountain, Skullport, Yawning Portal, Myth Drannor, Suzail,
      Athkatla, Calimport, Westgate, Mithral Hall, Bryn Shander, Targos, Termalaine, Easthaven, Lonelywood, Caer-Konig,
      Caer-Dineval, Port Nyanzaru, Vallaki, Krezk, Berez, Argynvostholt, Ravenloft, Saltmarsh, Greyhawk, Hommlet, Sigil,
      Sharn, Strixhaven, Palanthas, Emon, Whitestone, Vasselheim, Rexxentrum, Zadash, Nicodranas, Absalom, Sandpoint,
      Magnimar, Korvosa, Otari, Restov, Doskvol, Duskwall, Arkham, Innsmouth, Dunwich, Night City, Bree, Rivendell,
      Moria, Minas Tirith
    - region = Faerun, Toril, Sword Coast, Underdark, Icewind Dale, Ten Towns, Ten-Towns, Chult, Cormyr, Amn, Calimshan,
      Tethyr, Thay, Sembia, Netheril, Anauroch, Evermeet, Halruaa, Rashemen, Cormanthor, Barovia, Oerth, Keoland,
      Eberron, Khorvaire, Breland, Cyre, Karrnath, Aundair, Thrane, Xen'drik, Krynn, Ansalon, Solamnia, Athas, Prismeer,
      Ravnica, Theros, Exandria, Tal'Dorei, Wildemount, Xhorhas, Marquet, Golarion, Varisia, Cheliax, Andoran, Taldor,
      Osirion, Ustalav, Brevoy, Rokugan, Eriador, Gondor, Rohan, Mordor, Mirkwood, Shire
    - faction = Harpers, Zhentarim, Zhents, Emerald Enclave, Lords' Alliance, Flaming Fist, Bregan D'aerthe, Force Grey,
      Red Wizards, Redbrands, Cragmaw, Arcane Brotherhood, Cerberus Assembly, Hellknights, Camarilla, Sabbat, Anarchs,
      Brujah, Gangrel, Malkavian, Nosferatu, Toreador, Tremere, Ventrue, Lasombra, Tzimisce, Ravnos, Hecata, Banu Haqim,
      Arasaka, Militech, Bluecoats, Lampblacks
    - character = Strahd, Ireena, Ismark, Rahadin, Elminster, Drizzt, Volo, Jarlaxle, Xanathar, Halaster, Manshoon,
      Mordenkainen, Tasha, Acererak, Baba Yaga, Zariel, Gandalf, Merlin, Dracula
    - language = Abyssal, Aklo, Aquan, Auran, Deep Speech, Draconic, Druidic, Dwarvish, Elvish, Enochian, Gnomish,
      Ignan, Infernal, Orcish, Sylvan, Terran, Thieves' Cant, Undercommon
    - spell = acid splash, alter self, animal friendship, animate dead, animate objects, antimagic field, arcane eye,
      arcane lock, armor of agathys, arms of hadar, augury, barkskin, bestow curse, blur, booming blade, call lightning,
      calm emotions, chain lightning, chromatic orb, clairvoyance, cloudkill, color spray, cone of cold, control water,
      dancing lights, death ward, disintegrate, dominate person, enhance ability, feeblemind, finger of death,
      fire shield, flame strike, flaming sphere, floating disk, fog cloud, forcecage, gaseous form, geas, gentle repose,
      glyph of warding, gust of wind, heat metal, hideous laughter, hold monster, ice knife, ice storm, legend lore,
      locate creature, locate object, longstrider, magic mouth, mind sliver, modify memory, plane shift, plant growth,
      poison spray, power word kill, prayer of healing, produce flame, ray of sickness, reincarnate, rope trick, scry,
      see invisibility, shield of faith, silent image, silvery barbs, sleet storm, spare the dying, spider climb,
      spike growth, stinking cloud, stone shape, stoneskin, sunbeam, telekinesis, teleportation circle, thorn whip,
      thunder step, time stop, toll the dead, true seeing, true strike, unseen servant, vampiric touch, wall of fire,
      wall of force, water breathing, water walk, witch bolt, word of recall
    - item = bag of holding, potion of healing, healing potion, deck of many things, immovable rod, portable hole,
      sending stone, sending stones, alchemy jug, driftglobe, ioun stone, adamantine, mithral, residuum, Necronomicon
    - lore = artificer, barbarian, bard, cleric, druid, fighter, monk, paladin, ranger, rogue, sorcerer, warlock,
      wizard, blood hunter, blinded, charmed, deafened, frightened, grappled, incapacitated, paralyzed, petrified,
      poisoned, prone, restrained, stunned, unconscious
