# Vale.enex: evernote, typed, imported
--- # Characters/Mira-Vane-reeve.character.yaml
type: character
name: Mira Vane
slug: mira-vane-reeve
summary: A reeve who lives in Thornhollow.
tags: [reeve, source-ontology-project]
canonLevel: established
era: present
relatedLore: [thornhollow-valley]
passages:
  - text: A reeve who lives in [[thornhollow-valley|Thornhollow]].
    source: input/Vale.enex
    locator: note 1
sources: [input/Vale.enex]
--- # Regions/Thornhollow-valley.region.yaml
type: region
name: Thornhollow
slug: thornhollow-valley
summary: A logging town.
tags: [valley, town, source-ontology-project]
canonLevel: established
era: present
sources: [input/Vale.enex]
