# Log-odds in favour of a rule book, set by hand. The first six are for each percent of the words.
bias: -4.0
words_of_rules: 0.6
game_terms: 0.15
dice: 0.6
speaks_to_the_reader: 0.2
words_of_adventures: -0.6
teaches_the_game: 60
has_no_sentences: 1.5
titled_as_rules: 3.5
titled_as_a_setting: -3.0
filed_as_material: 1.0
