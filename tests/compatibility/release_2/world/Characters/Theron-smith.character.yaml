schema: 1
type: character
name: Theron
slug: theron-smith
summary: Theron is a smith.
keyFacts:
  - id: f-c2df
    text: He shoes the horses of the watch.
    source: campaign/People/Theron.md
    locator: L4
tags: [smith, source-ontology-project]
canonLevel: established
era: present
sources: [campaign/People/Theron.md]
createdBy: ingest-2026-12-31-bd9df5
