# A tool's key or template is the game master's alone if it has one of these words anywhere in its name,
owner_words: [gm, gms, dm, dms, gmonly, dmonly, gmnotes, dmnotes, keeper, referee]
# or else one of these, with nothing beside it but the words below.
secret_words: [secret, secrets, private, hidden, spoiler, spoilers, confidential, geheim, geheimnis, secreto, segreto]
secret_companions: [note, notes, info, information, text, box, block, section, start, begin, content, lore, history, goal,
  goals, agenda, identity, motivation, truth, truths, dark, details, description]
