# vale.json: calendar, typed, imported
--- # Events/Burning-of-the-Mill-event.event.yaml
type: event
name: Burning of the Mill
slug: burning-of-the-mill-event
summary: Sable sets the fire.
fields:
  date: 9 Thaw 612
tags: [event, source-ontology-project]
canonLevel: established
era: present
secret: true
sources: [input/vale.json]
--- # Events/Lamp-Night-event.event.yaml
type: event
name: Lamp Night
slug: lamp-night-event
summary: Every door has a light.
fields:
  date: 3 Hay
tags: [event, source-ontology-project]
canonLevel: established
era: present
sources: [input/vale.json]
--- # Lore/Vale-Reckoning-calendar.lore.yaml
type: lore
name: Vale Reckoning
slug: vale-reckoning-calendar
summary: A calendar of 2 months.
keyFacts:
  - id: f-a5c8
    text: "Its days of the week: Sunup and Sundown."
    source: input/vale.json
  - id: f-6919
    text: "Its months: Thaw (30 days) and Hay (31 days)."
    source: input/vale.json
  - id: f-3ad6
    text: "Its hidden moons: Ember."
    source: input/vale.json
    secret: true
tags: [calendar, source-ontology-project]
canonLevel: established
era: present
passages:
  - text: |-
      A calendar of 2 months.

      Its months: Thaw (30 days) and Hay (31 days).

      Its days of the week: Sunup and Sundown.

      Its moons: Lamp.
    source: input/vale.json
  - text: "Its hidden moons: Ember."
    source: input/vale.json
    secret: true
sources: [input/vale.json]
