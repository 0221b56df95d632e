# Checked against the old map.
schema: 1
type: location
name: Dunwick
slug: dunwick-town
aliases:
  - {name: Dun, source: rename}
summary: Dunwick is a walled town on the river.
keyFacts:
  - id: f-dbdd
    text: It is said that a troll sleeps under it.
    status: hearsay
    reason: hedged in the source
    source: campaign/Places/Dun.md
    locator: L5
  - id: f-1ecb
    text: Its gate is shut at noon.
    source: campaign/Places/Dun.md
    locator: L5
  - id: f-9fe1
    text: The troll is awake.
    section: GM notes
    source: campaign/Places/Dun.md
    locator: L8
    secret: true
fields:
  population: 950
tags: [town, coast, source-ontology-project]
canonLevel: established
era: present
revealed: 2
formerSlugs: [dun-town]
sources: [campaign/Places/Dun.md, campaign/coast.geojson]
createdBy: ingest-2026-12-31-bd9df5
