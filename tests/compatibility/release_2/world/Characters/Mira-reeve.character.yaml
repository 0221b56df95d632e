schema: 1
type: character
name: Mira
slug: mira-reeve
summary: Mira is the reeve of Dunwick.
keyFacts:
  - id: f-a24c
    text: She keeps the key to the mill.
    source: campaign/People/Mira.md
    locator: L6
  - id: f-2252
    text: She hides her brother.
    section: Secrets
    source: campaign/People/Mira.md
    locator: L12
    secret: true
  - id: f-d81c
    text: She owes the party a favour.
    session: 3
fields:
  occupation: reeve
tags: [reeve, source-ontology-project]
canonLevel: established
era: present
secretSections: [Debts]
revealed: 2
location: dunwick-town
passages:
  - text: Mira is the reeve of Dun. She keeps the key to the mill.
    source: campaign/People/Mira.md
    locator: L6
  - section: Debts
    text: She owes the miller forty crowns.
    source: campaign/People/Mira.md
    locator: L9
    secret: true
  - section: Secrets
    text: She hides her brother.
    source: campaign/People/Mira.md
    locator: L12
    secret: true
sources: [campaign/People/Mira.md]
createdBy: ingest-2026-12-31-bd9df5
