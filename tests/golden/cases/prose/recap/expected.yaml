# Session 4.md: markdown, prose, imported
--- # Characters/Brannoch-Pike-captain.character.yaml
type: character
name: Brannoch Pike
slug: brannoch-pike-captain
aliases:
  - {name: Captain Brannoch Pike, source: import}
  - {name: Brannoch, source: import}
summary: "A captain. From session 4: “The party rode to Wickford, where Captain Brannoch Pike met them at the ford.”"
tags: [captain, source-ontology-project]
canonLevel: established
era: present
stub: true
relatedLore: [session-4-session, wickford-place]
sources:
  - input/Session 4.md
--- # Characters/Odile-person.character.yaml
type: character
name: Odile
slug: odile-person
summary: "A person. From session 4: “Odile cast Misty Step and rolled a Stealth check.”"
tags: [person, source-ontology-project]
canonLevel: established
era: present
stub: true
relatedLore: [session-4-session]
sources:
  - input/Session 4.md
--- # Characters/Quorrel-person.character.yaml
type: character
name: Quorrel
slug: quorrel-person
summary: "A person. From session 4: “Afterwards they asked Quorrel about the fire, and Quorrel said nothing.”"
tags: [person, source-ontology-project]
canonLevel: established
era: present
stub: true
relatedLore: [session-4-session]
sources:
  - input/Session 4.md
--- # Factions/Crimson-Hand-faction.faction.yaml
type: faction
name: Crimson Hand
slug: crimson-hand-faction
summary: "A faction. From session 4: “They say that the Crimson Hand burned the mill.”"
tags: [faction, source-ontology-project]
canonLevel: established
era: present
stub: true
relatedLore: [session-4-session]
sources:
  - input/Session 4.md
--- # Locations/Wickford-place.location.yaml
type: location
name: Wickford
slug: wickford-place
summary: "A place. From session 4: “The party rode to Wickford, where Captain Brannoch Pike met them at the ford.”"
tags: [place, source-ontology-project]
canonLevel: established
era: present
stub: true
characters: [brannoch-pike-captain]
relatedLore: [session-4-session]
sources:
  - input/Session 4.md
--- # Sessions/Session-4-session.session.yaml
type: session
name: Session 4
slug: session-4-session
summary: Notes from session 4. The party rode to Wickford, where Captain Brannoch Pike met them at the ford. Brannoch wants his ship back. Odile cast Misty Step and rolled a Stealth check.
keyFacts:
  - id: f-5f8d
    text: They say that the Crimson Hand burned the mill.
    status: hearsay
    reason: hedged in the source
    source: input/Session 4.md
    locator: L1-5
fields:
  number: 4
tags: [session, source-ontology-project]
canonLevel: established
era: present
characters: [brannoch-pike-captain, odile-person, quorrel-person]
relatedLore: [wickford-place, crimson-hand-faction]
passages:
  - text: |-
      The party rode to [[wickford-place|Wickford]], where [[brannoch-pike-captain|Captain Brannoch Pike]] met them at the ford. Brannoch wants his ship back.

      [[odile-person|Odile]] cast Misty Step and rolled a Stealth check. They say that the [[crimson-hand-faction|Crimson Hand]] burned the mill.

      Afterwards they asked [[quorrel-person|Quorrel]] about the fire, and Quorrel said nothing.
    source: input/Session 4.md
    locator: L1-5
sources:
  - input/Session 4.md
