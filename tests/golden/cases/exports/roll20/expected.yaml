# campaign.json: roll20, map, imported
--- # Creatures/Ash-Hound-beast.creature.yaml
type: creature
name: Ash Hound
slug: ash-hound-beast
summary: The hound hunts near the town.
fields:
  size: Medium
  creatureType: beast
  alignment: unaligned
  armorClass: 13
  hitPoints: 22
tags: [hound, beast, source-ontology-project]
canonLevel: established
era: present
relatedLore: [wickford-town]
passages:
  - text: The hound hunts near [[wickford-town|the town]].
    source: input/campaign.json
sources: [input/campaign.json]
--- # Locations/Wickford-town.location.yaml
type: location
name: Wickford
slug: wickford-town
summary: A town at the ford.
keyFacts:
  - id: f-1eb0
    text: The wells are fouled.
    section: GM notes
    source: input/campaign.json
    secret: true
tags: [town, source-ontology-project]
canonLevel: established
era: present
revealed: true
sources: [input/campaign.json]
--- # Maps/River-Road-map.map.yaml
type: map
name: River Road
slug: river-road-map
summary: A map of River Road.
tags: [map, source-ontology-project]
canonLevel: established
era: present
pins:
  - {label: Ash Hound, x: 0.5, y: 0.25, target: ash-hound-beast, kind: token, secret: true}
sources: [input/campaign.json]
