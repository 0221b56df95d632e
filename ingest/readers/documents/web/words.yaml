# What wikis and sites call their own pages, in any language.
category_namespaces: [category, kategorie, catégorie, categoría, categoria, categorie, kategoria, категория]
wiki_namespaces: [special, talk, user, user talk, file, image, template, help, mediawiki, module, forum, message wall,
  spezial, diskussion, benutzer, datei, vorlage, spécial, utilisateur, fichier, modèle, especial, usuario, archivo,
  plantilla]
site_pages: ["404", search, sitemap, genindex, print, login, tags, recent changes, all pages]
