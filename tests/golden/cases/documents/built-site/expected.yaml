# people/corin-wray/index.html: html, typed, imported
# people/odile-farrow/index.html: html, typed, imported
# search.json: json, , skipped
# tags/smuggler/index.html: html, , skipped
# towns/sedge-end/index.html: html, typed, imported
--- # Characters/Corin-Wray-keeper.character.yaml
type: character
name: Corin Wray
slug: corin-wray-keeper
summary: Toll keeper · Retired. Corin Wray kept the toll at the village for thirty years.
tags: [keeper, source-ontology-project]
canonLevel: established
era: present
relatedLore: [sedge-end-village]
passages:
  - text: |-
      **Toll keeper** · Retired

      Corin Wray kept the toll at [[sedge-end-village|the village]] for thirty years.
    source: input/people/corin-wray/index.html
    locator: L8-9
sources: [input/people/corin-wray/index.html]
--- # Characters/Odile-Farrow-smuggler.character.yaml
type: character
name: Odile Farrow
slug: odile-farrow-smuggler
aliases:
  - {name: Eel Mother, source: import}
summary: Odile Farrow is a smuggler who owes money to the toll keeper.
tags: [smuggler, source-ontology-project]
canonLevel: established
era: present
location: sedge-end-village
characters: [corin-wray-keeper]
passages:
  - text: Odile Farrow is a smuggler who owes money to [[corin-wray-keeper|the toll keeper]].
    source: input/people/odile-farrow/index.html
    locator: L13
sources: [input/people/odile-farrow/index.html]
--- # Locations/Sedge-End-village.location.yaml
type: location
name: Sedge End
slug: sedge-end-village
summary: Sedge End is a village on stilts, where the causeway gives out.
tags: [village, town, source-ontology-project]
canonLevel: established
era: present
sources: [input/towns/sedge-end/index.html]
