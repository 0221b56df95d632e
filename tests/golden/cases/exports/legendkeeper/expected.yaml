# vale.json: legendkeeper, map, imported
--- # Locations/Heron-Inn-place.location.yaml
type: location
name: Heron Inn
slug: heron-inn-place
summary: An inn on stilts.
keyFacts:
  - id: f-6362
    text: One stilt is sawn through.
    source: input/vale.json
    secret: true
tags: [inn, source-ontology-project]
canonLevel: established
era: present
location: wickford-town
relations:
  - {type: PART_OF, to: wickford-town}
sources: [input/vale.json]
--- # Locations/Wickford-town.location.yaml
type: location
name: Wickford
slug: wickford-town
aliases:
  - {name: The Ford, source: import}
summary: Wickford is a town whose best beds are at the Heron.
tags: [town, source-ontology-project]
canonLevel: established
era: present
relatedLore: [heron-inn-place]
passages:
  - text: Wickford is a town whose best beds are at [[heron-inn-place|the Heron]].
    source: input/vale.json
sources: [input/vale.json]
--- # Maps/Wickford-map-map.map.yaml
type: map
name: Wickford map
slug: wickford-map-map
summary: A map that shows Heron Inn.
tags: [map, source-ontology-project]
canonLevel: established
era: present
location: wickford-town
pins:
  - {label: Heron Inn, x: 0.5, y: 0.25, target: heron-inn-place}
sources: [input/vale.json]
