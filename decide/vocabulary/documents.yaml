# Words that books and saved web pages use for their own parts, in any language.
lists:
  contents_titles: [contents, table of contents, index, inhalt, inhaltsverzeichnis, sommaire, table des matières, índice,
    contenido, contenidos, indice, sommario, sumário, inhoud, inhoudsopgave, spis treści, содержание, оглавление]
  category_namespaces: [category, kategorie, catégorie, categoría, categoria, categorie, kategoria, категория]
  wiki_namespaces: [special, talk, user, user talk, file, image, template, help, mediawiki, module, forum, message wall,
    spezial, diskussion, benutzer, datei, vorlage, spécial, utilisateur, fichier, modèle, especial, usuario, archivo,
    plantilla]
  site_pages: ["404", search, sitemap, genindex, print, login, tags, recent changes, all pages]
