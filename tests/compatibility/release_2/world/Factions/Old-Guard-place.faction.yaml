schema: 1
type: faction
name: Old Guard
slug: old-guard-place
summary: Old Guard watches the ford.
tags: [faction, source-ontology-project]
canonLevel: established
era: present
sources:
  - campaign/Places/Old Guard.md
createdBy: ingest-2026-12-31-bd9df5
