# Timeline.md: markdown, list, imported
--- # Events/Miners-Revolt-event.event.yaml
type: event
name: Miners Revolt
slug: miners-revolt-event
summary: The pits stand empty for a year.
fields:
  date: 612 DR
tags: [event, source-ontology-project]
canonLevel: established
era: present
sources: [input/Timeline.md]
--- # Events/Snow-closes-the-pass-until-June-event.event.yaml
type: event
name: Snow closes the pass until June
slug: snow-closes-the-pass-until-june-event
summary: Snow closes the pass until June.
fields:
  date: 615 DR
tags: [event, source-ontology-project]
canonLevel: established
era: present
sources: [input/Timeline.md]
--- # Events/Wolves-rule-the-high-passes-event.event.yaml
type: event
name: Wolves rule the high passes
slug: wolves-rule-the-high-passes-event
summary: Wolves rule the high passes.
fields:
  date: "20 BC to 5 BC"
tags: [event, source-ontology-project]
canonLevel: established
era: present
sources: [input/Timeline.md]
--- # Events/smelter-burns-down-event.event.yaml
type: event
name: The smelter burns down
slug: smelter-burns-down-event
summary: The smelter burns down, and is never rebuilt.
fields:
  date: 615 DR
tags: [event, source-ontology-project]
canonLevel: established
era: present
sources: [input/Timeline.md]
