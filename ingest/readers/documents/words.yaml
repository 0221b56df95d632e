# What books call their own parts, in any language.
contents_titles: [contents, table of contents, index, inhalt, inhaltsverzeichnis, sommaire, table des matières, índice,
  contenido, contenidos, indice, sommario, sumário, inhoud, inhoudsopgave, spis treści, содержание, оглавление]
