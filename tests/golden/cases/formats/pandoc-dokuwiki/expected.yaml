# data/pages/npcs/mira.txt: dokuwiki, typed, imported
# data/pages/places/thornhollow.txt: dokuwiki, typed, imported
# data/pages/wiki/syntax.txt: program, , skipped
--- # Characters/Mira-Vane-reeve.character.yaml
type: character
name: Mira Vane
slug: mira-vane-reeve
summary: A reeve who keeps the peace in her town.
tags: [reeve, source-ontology-project]
canonLevel: established
era: present
location: thornhollow-town
passages:
  - text: A reeve who keeps the peace in [[thornhollow-town|her town]].
    source: input/data/pages/npcs/mira.txt
    locator: para. 2
sources: [input/data/pages/npcs/mira.txt]
--- # Locations/Thornhollow-town.location.yaml
type: location
name: Thornhollow
slug: thornhollow-town
summary: A logging town.
tags: [town, source-ontology-project]
canonLevel: established
era: present
sources: [input/data/pages/places/thornhollow.txt]
