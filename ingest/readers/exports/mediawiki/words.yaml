# The words of a wiki's own machinery.

# Wiki templates that speak of the wiki rather than of the world, by the first word of their name.
wiki_furniture: [stub, cleanup, delete, wip, about, for, redirect, distinguish, otheruses, other, dablink, cite, citation,
  cn, fact, ref, refs, reflist, refn, sfn, efn, navbox, nav, navigation, toc, tocright, clear, clr, anchor, tabs, tab,
  parenttab, displaytitle, defaultsort, italic, lowercase, icon, flagicon, image, expand, update, construction, under,
  featured, era, eras, top, ambox, mbox, notice, youmay, columns, col, div, portal, short, use, authority]
# Sections of a wiki page that hold its apparatus.
wiki_apparatus: [references, footnotes, navigation, site navigation, citations, notes and references]
# Categories that speak of a page's upkeep, by any word of their name.
wiki_upkeep: [stub, stubs, pages, articles, cleanup, candidates, browse, templates, wiki, needed, needing, todo]
