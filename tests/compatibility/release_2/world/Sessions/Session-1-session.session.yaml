schema: 1
type: session
name: Session 1
slug: session-1-session
summary: A transcript of a session of play, with 2 speakers.
keyFacts:
  - id: f-d368
    text: We thank Theron and leave for the coast.
    status: hearsay
    reason: said by a player, not narrated
    quote: We thank Fair-on and leave for the coast.
    corrections:
      - {from: Fair-on, to: Theron}
    speaker: Ada
    session: 1
    source: campaign/Sessions/Session 1.vtt
    locator: "0:00:07-0:00:10"
  - id: f-5ac4
    text: Theron has forged a new bell for the tower.
    quote: Fair-on has forged a new bell for the tower.
    corrections:
      - {from: Fair-on, to: Theron}
    speaker: GM
    session: 1
    source: campaign/Sessions/Session 1.vtt
    locator: "0:00:01-0:00:06"
fields:
  number: 1
tags: [session, source-ontology-project]
canonLevel: established
era: present
characters: [theron-smith]
passages:
  - text: |-
      **GM** – [[theron-smith|Theron]] has forged a new bell for the tower.

      **Ada** – We thank Theron and leave for the coast.
    source: campaign/Sessions/Session 1.vtt
    locator: "0:00:01-0:00:10"
sources:
  - campaign/Sessions/Session 1.vtt
createdBy: ingest-2026-12-31-bd9df5
