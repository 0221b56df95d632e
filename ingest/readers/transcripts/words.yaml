# The labels by which `Label: words` lines are told to be speech, or a record.
narrators: [gm, dm, game master, gamemaster, dungeon master, narrator, keeper, referee, storyteller, mc, judge, spelleider,
  verteller, mj, maître du jeu, meneur, narrateur, conteur, sl, spielleiter, spielleiterin, meister, erzähler, master,
  narratore, custode, mestre, narrador, dj, máster, director de juego]

# A final "s" is optional.
record_labels: [q, a, question, answer, name, type, race, location, description, appearance, personality, background,
  backstory, history, goal, motivation, secret, note, quote, voice, trait, ideal, bond, flaw, fear, hook, clue, rumor,
  rumour, summary, effect, trigger, action, reward, treasure, example, success, failure]
