# Words for the journals of campaign tools. The form is that of english.yaml.
language: en

lists:
  # A page whose title ends or opens with one of these is a section of its journal, not a thing of its own.
  aspect_endings: [notes, note, info, information, description, background, history, overview, details, stats,
    statistics, statblock, summary, portrait, image, picture, art, artwork, token, text, continued]
  aspect_openings: [his, her, their, its, about, running, roleplaying, using, what, how, why]
