schema: 1
type: region
name: Wick
slug: wick-coast
summary: A coast.
tags: [coast, source-ontology-project]
canonLevel: established
era: present
sources: [campaign/coast.geojson]
createdBy: ingest-2026-12-31-bd9df5
