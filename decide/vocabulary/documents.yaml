# What the names of files and folders say of them, in any language.
lists:
  template_words: [template, templates, templater, vorlage, vorlagen, modèle, modèles, plantilla, plantillas, sjabloon, sjablonen]
  # A recurring line that opens so is a template's prompt.
  prompt_openers: [describe, description of, summarize, summarise, summary of, fill in, brief description, a brief,
    a short description, short description]

  # A file of such a name is about its folder.
  folder_pages: [index, _index, readme, _about_, home]
  # So is one of these; and "Highfold Overview" is about Highfold.
  overview_words: [overview, übersicht, überblick, aperçu, visión general, visão geral, panoramica, overzicht]
