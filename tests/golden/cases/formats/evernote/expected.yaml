# Vale.enex: evernote, typed, imported
--- # Characters/Mira-Vane-reeve.character.yaml
type: character
name: Mira Vane
slug: mira-vane-reeve
summary: A reeve who lives in Thornhollow.
tags: [reeve, source-ontology-project]
canonLevel: established
era: present
location: thornhollow-town
passages:
  - text: A reeve who lives in [[thornhollow-town|Thornhollow]].
    source: input/Vale.enex
    locator: note 1
sources: [input/Vale.enex]
--- # Locations/Thornhollow-town.location.yaml
type: location
name: Thornhollow
slug: thornhollow-town
summary: A logging town.
tags: [town, source-ontology-project]
canonLevel: established
era: present
sources: [input/Vale.enex]
