# What the names of files and folders say of them, in any language.
#
# A pack of another language may also have:
#   letters: the letters of its script, as a range. They tell the language where `stopwords` would.
#   labels: a list of lines such as `race = rasa`. The labels after `=` mean what the English one does in a migration map.
#   case_endings: a list of endings that show a name in running text to be declined, and so unfit to name a stub.
#   plural_endings: a list of endings that an ordinary noun or adjective takes in the plural, and a name does not.
# A kind that is written `frakce/` is the same in the plural, and is read as one where it is a whole title.
# A pack's plurals are understood in the titles of every note, so one that could be a name in English is given as a singular.
lists:
  template_words: [template, templates, templater, vorlage, vorlagen, modèle, modèles, plantilla, plantillas, sjabloon, sjablonen,
    шаблон, шаблоны, шаблони, szablon, szablony, šablona, šablony, skabeloner, mallipohjat, sablonok, şablonlar, 模板, テンプレート, 템플릿]
  # A session's title has one of these and its number. `#` stands for the number where that comes first or within.
  session_words: [session, episode, sitzung, sessione, sesión, sessão, séance, sessie, сессия, сесія, сессія, sesja, sezení, spelmöte,
    spilgang, sesjon, økt, sessio, pelikerta, oturum, seans, セッション, 세션, "# сессия", "# сесія", "# sesja", "# sezení",
    "# pelikerta", "# alkalom", "# játékalkalom", "# oturum", "第#回", "第#話", "第#次跑团", "第#次跑團", "第#团", "#회차"]
  # A long note that is numbered tells of play if it is called an entry, or if it lies in one of these folders.
  log_entries: [entry, log, recap]
  log_parts: [day, scene, part, week]
  log_folders: [journal, journals, journal entries, diary, diaries, diary entries, log, logs, posts, blog]
  # A recurring line that opens so is a template's prompt.
  prompt_openers: [describe, description of, summarize, summarise, summary of, fill in, brief description, a brief,
    a short description, short description]
  # And these open one that is set in italics.
  italic_prompt_openers: [link to, check off, list the, write down, outline the, jot down]

  # A file of such a name is about its folder.
  folder_pages: [index, _index, readme, _about_, home]
  # So is one of these; and "Highfold Overview" is about Highfold.
  overview_words: [overview, übersicht, überblick, aperçu, visión general, visão geral, panoramica, overzicht]
  # After a name, these say what sort of page it is and nothing of the thing.
  page_words: [notes, note, dm notes, gm notes, details, full details, info, information, profile, sheet, cheat sheet,
    character sheet, wip, draft, copy, ideas, writeup, summary, backstory, personality, bio, stats]
  # After a character's name, these title a page of that character's sheet.
  sheet_parts: [spells, spell list, spellbook, equipment, inventory, gear, items, weapons, features, features traits,
    features and traits, feats, skills]
