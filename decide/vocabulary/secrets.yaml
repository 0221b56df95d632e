# The ways in which authors set text apart for the game master. Each language's own pack has more, and those count in a
# note of any language, but for its `local_secret_labels`, which could be a name or an abbreviation elsewhere.
# `dla|tylko mg|mistrza_gry` stands for each choice of one word from each group.
lists:
  # The whole of a label, or a part of it in brackets or after a dash.
  secret_labels: [unrevealed, not revealed, not yet revealed, not revealed yet, "don't reveal", do not reveal, "don't reveal yet",
    do not reveal yet, never reveal, "don't tell", do not tell, "don't share", do not share, do not publish, top secret,
    not public, not public knowledge, not player facing, gm facing, dm facing, gm knowledge, dm knowledge,
    spoiler alert, spoiler warning, secret knowledge, hidden knowledge, hidden motive, hidden motives, true motive,
    true motives, secret motive, secret motives, secret plan, secret plans]

  # Anywhere in a label.
  secret_phrases: [players keep out, players stay out, no players allowed, not for player eyes, not for pcs, not for the players,
    not for the party, players do not read, "players don't read", for gm, for dm, author only, only the gm knows,
    only the dm knows, gm spoilers, dm spoilers, contains spoilers, major spoilers, massive spoilers, spoilers ahead,
    spoiler alert, spoiler warning]

  # `game_masters` + `game_master_matters`, whose final "s" is optional.
  game_masters: [gm, dm, "gm's", "dm's", game master, gamemaster, dungeon master]
  game_master_matters: [tip, guidance, guide, advice, prep, screen, tool, hook, reference, reminder, background, resource, kit,
    view, plan, summary, material, content, detail, lore, npc, adventure]

  # Any other word before "secrets" leaves it a mark of secrecy.
  harmless_secrets: [open, "no", trade, magical, arcane]

  # Only as a callout's kind, a class or a `visibility`: a heading may well be about a sealed tomb.
  secret_flags: [sealed, classified, redacted, unpublished, undisclosed, referee, game master, gamemaster,
    dungeon master]
  visibility_keys: [visibility, visible to, audience, access level, secrecy]

  # `unknown_to` + `players`, or `players` + `negations` + `knowing`.
  players: [players, player, pcs, party, public, public knowledge, general public, characters, player characters, heroes, table]
  unknown_to: [unknown to, not known to, not known by, not yet known to, not yet known by, unbeknownst to, hidden from, hide from,
    secret from, kept from, keep from, withheld from, concealed from, not revealed to, not yet revealed to, unrevealed to,
    not visible to, not shown to, "don't tell", do not tell, never tell, "don't show", do not show, "don't show to",
    do not show to, "don't reveal to", do not reveal to, "don't share with", do not share with]
  negations: ["don't", "doesn't", do not, does not, "won't", will not, "can't", cannot, "shouldn't", should not, "mustn't",
    must not, "haven't", "hasn't", have not, has not, "aren't", are not, "isn't", is not]
  knowing: [know, see, read, learn, learned, learnt, discovered, realise, realize, realised, realized, found out, aware, aware of]
