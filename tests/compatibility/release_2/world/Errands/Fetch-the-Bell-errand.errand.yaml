schema: 1
type: errand
name: Fetch the Bell
slug: fetch-the-bell-errand
summary: An errand.
fields:
  fee: 40
tags: [errand, source-ontology-project]
canonLevel: established
era: present
characters: [mira-reeve]
relations:
  - {type: GIVEN_BY, to: mira-reeve}
templateVersion: "1.0"
sources: [campaign/errands.yaml]
createdBy: ingest-2026-12-31-bd9df5
