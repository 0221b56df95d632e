# NPCs.md: markdown, list, imported
--- # Characters/Nan-Teller-clerk.character.yaml
type: character
name: Nan Teller
slug: nan-teller-clerk
summary: A clerk. She counts the ore twice.
keyFacts:
  - id: f-0a47
    text: "Appearance: Ink on both cuffs."
    section: Appearance
    source: input/NPCs.md
    locator: L11
fields:
  occupation: clerk
tags: [clerk, source-ontology-project]
canonLevel: established
era: present
passages:
  - text: |-
      Occupation: clerk

      She counts the ore twice.
    source: input/NPCs.md
    locator: L5-7
  - section: Appearance
    text: Ink on both cuffs.
    source: input/NPCs.md
    locator: L11
sources: [input/NPCs.md]
--- # Characters/Pell-Harker-miner.character.yaml
type: character
name: Pell Harker
slug: pell-harker-miner
aliases:
  - {name: "Pell Harker, the Night Owl", source: import}
  - {name: the Night Owl, source: import}
summary: A miner who snores loudly.
keyFacts:
  - id: f-810d
    text: "Appearance: Tall, and grey with dust."
    section: Appearance
    source: input/NPCs.md
    locator: L19
tags: [miner, source-ontology-project]
canonLevel: established
era: present
passages:
  - text: |-
      The Night Owl

      A miner who snores loudly.
    source: input/NPCs.md
    locator: L13-15
  - section: Appearance
    text: Tall, and grey with dust.
    source: input/NPCs.md
    locator: L19
  - section: GM only
    text: He has found a seam and told nobody.
    source: input/NPCs.md
    locator: L23
    secret: true
sources: [input/NPCs.md]
