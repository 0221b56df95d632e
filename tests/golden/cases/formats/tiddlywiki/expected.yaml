# Mira.tid: tiddlywiki, typed, imported
# StoryList.tid: tiddlywiki, , skipped
# Thornhollow.tid: tiddlywiki, typed, imported
--- # Characters/Mira-Vane-reeve.character.yaml
type: character
name: Mira Vane
slug: mira-vane-reeve
summary: A reeve. Mira keeps the peace in her town.
fields:
  occupation: reeve
tags: [reeve, mill-folk, source-ontology-project]
canonLevel: established
era: present
location: thornhollow-town
passages:
  - text: |-
      **Mira** keeps the peace in [[thornhollow-town|her town]].
    source: input/Mira.tid
    locator: tiddler Mira Vane
  - section: Habits
    text: "- She keeps *black* bees."
    source: input/Mira.tid
    locator: tiddler Mira Vane
sources: [input/Mira.tid]
--- # Locations/Thornhollow-town.location.yaml
type: location
name: Thornhollow
slug: thornhollow-town
summary: A logging town.
tags: [town, source-ontology-project]
canonLevel: established
era: present
sources: [input/Thornhollow.tid]
