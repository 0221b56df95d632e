# Names from myth and from the common games, which authors use without saying what they are. They only lean on a guess.
language: en

lists:
  well_known_names:
    - deity = Zeus, Hera, Poseidon, Hades, Apollo, Artemis, Ares, Athena, Hermes, Hephaestus, Aphrodite, Dionysus, Demeter,
      Hestia, Hecate, Gaia, Nyx, Tyche, Odin, Thor, Loki, Freya, Frigg, Baldur, Heimdall, Hel, Njord, Tyr, Ra, Anubis, Osiris,
      Isis, Horus, Thoth, Bastet, Sobek, Dagda, Lugh, Morrigan, Cernunnos, Brigantia, Amaterasu, Susanoo, Inari, Ishtar, Marduk,
      Cthulhu, Nyarlathotep, Azathoth, Hastur, Yog-Sothoth, Shub-Niggurath, Bahamut, Tiamat, Moradin, Corellon, Gruumsh, Lolth,
      Yondalla, Maglubiyet, Sehanine, Pelor, Vecna, Kord, Nerull, Boccob, Heironeous, Hextor, Wee Jas, Tharizdun, Ioun, Erathis,
      Melora, Avandra, Zehir, Torog, Raven Queen, Asmodeus, Auril, Azuth, Bane, Beshaba, Bhaal, Chauntea, Cyric, Eldath, Gond,
      Helm, Ilmater, Kelemvor, Lathander, Lliira, Loviatar, Malar, Mielikki, Myrkul, Mystra, Oghma, Savras, Selune, Shar,
      Silvanus, Sune, Talona, Talos, Tempus, Torm, Tymora, Umberlee, Waukeen, Eilistraee, Abadar, Calistria, Cayden Cailean,
      Desna, Erastil, Gorum, Gozreh, Iomedae, Irori, Lamashtu, Nethys, Norgorber, Pharasma, Rovagug, Sarenrae, Shelyn, Torag,
      Urgathoa, Zon-Kuthon
    - plane = Feywild, Shadowfell, Abyss, Nine Hells, Avernus, Baator, Mechanus, Limbo, Elysium, Arborea, Ysgard, Gehenna,
      Carceri, Acheron, Pandemonium, Mount Celestia, Astral Sea, Far Realm, Valhalla, Asgard
    - creature = aboleth, ankheg, banshee, behir, beholder, bugbear, bulette, chimera, cockatrice, displacer beast, djinni,
      doppelganger, drider, dryad, efreeti, ettercap, ettin, gargoyle, gelatinous cube, ghast, gorgon, grick, harpy, hippogriff,
      illithid, imp, lamia, manticore, medusa, mephit, mimic, mind flayer, minotaur, myconid, naga, nothic, oni, otyugh, owlbear,
      pegasus, pixie, quasit, rakshasa, remorhaz, revenant, roc, roper, sahuagin, slaad, sphinx, stirge, succubus, tarrasque,
      treant, troglodyte, wererat, worg, yeti
    - culture = aarakocra, duergar, eladrin, githyanki, githzerai, harengon, kalashtar, leonin, loxodon, satyr, shifter,
      svirfneblin, tortle, triton, yuan-ti, half-elf, half-orc
