# export.json: discord, prose, imported
--- # Locations/Tarn-Hold-town.location.yaml
type: location
name: Tarn Hold
slug: tarn-hold-town
summary: Tarn Hold is a mining town above a black lake.
keyFacts:
  - id: f-5383
    text: You come to a town called Tarn Hold.
    quote: You come to a town called Tarn Hold.
    speaker: GM
    session: 2
    source: input/export.json
    locator: message 1
  - id: f-6653
    text: Tarn Hold is a mining town above a black lake.
    quote: Tarn Hold is a mining town above a black lake.
    speaker: GM
    session: 2
    source: input/export.json
    locator: message 1
  - id: f-6543
    text: Tarn Hold is where the giants sleep.
    status: hearsay
    reason: said by a player, not narrated
    quote: Tarn Hold is where the giants sleep.
    speaker: Ann
    session: 2
    source: input/export.json
    locator: message 2
tags: [town, source-ontology-project]
canonLevel: established
era: present
stub: true
relatedLore: [session-2-session]
sources: [input/export.json]
--- # Sessions/Session-2-session.session.yaml
type: session
name: Session 2
slug: session-2-session
summary: A transcript of a session of play, with 2 speakers.
keyFacts:
  - id: f-bb14
    text: The gate of Tarn Hold is barred at dusk.
    quote: The gate of Tarn Hold is barred at dusk.
    speaker: GM
    session: 2
    source: input/export.json
    locator: message 3
fields:
  date: "2025-02-14"
  number: 2
tags: [session, source-ontology-project]
canonLevel: established
era: present
relatedLore: [tarn-hold-town]
passages:
  - text: |-
      **GM** – You come to a town called [[tarn-hold-town|Tarn Hold]]. Tarn Hold is a mining town above a black lake.

      **Ann** – Tarn Hold is where the giants sleep.

      **GM** – The gate of Tarn Hold is barred at dusk.
    source: input/export.json
    locator: message 1
sources: [input/export.json]
