# campaign.xml: fantasy-grounds, , skipped
# db.xml: fantasy-grounds, typed, imported
--- # Creatures/Flour-Rat-beast.creature.yaml
type: creature
name: Flour Rat
slug: flour-rat-beast
summary: A small beast.
keyFacts:
  - id: f-19a8
    text: "Dusty: The rat leaves white tracks."
    source: input/db.xml
    locator: L7
fields:
  size: Small
  creatureType: beast
  threat: low
tags: [rat, beast, source-ontology-project]
canonLevel: established
era: present
passages:
  - section: Abilities
    text: "- **Dusty:** The rat leaves white tracks."
    source: input/db.xml
    locator: L7
sources: [input/db.xml]
--- # Items/Rusty-Key-item.item.yaml
type: item
name: Rusty Key
slug: rusty-key-item
aliases:
  - {name: Key of Floods, source: import, secret: true}
summary: An iron key, always wet.
keyFacts:
  - id: f-7e36
    text: It opens the weir.
    source: input/db.xml
    locator: L6
    secret: true
tags: [key, source-ontology-project]
canonLevel: established
era: present
sources: [input/db.xml]
--- # Locations/Old-Mill-place.location.yaml
type: location
name: Old Mill
slug: old-mill-place
summary: A mill that has stood idle since the flood.
tags: [mill, source-ontology-project]
canonLevel: established
era: present
relatedLore: [flour-rat-beast]
passages:
  - text: |-
      A mill that has stood idle since the flood.

      - [[flour-rat-beast|What lives below]]
    source: input/db.xml
    locator: L4
sources: [input/db.xml]
