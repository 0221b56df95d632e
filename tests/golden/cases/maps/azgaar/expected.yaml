# Ormland Full 2025-03-01.json: azgaar, map, imported
--- # Locations/Kestrel-Mine-place.location.yaml
type: location
name: Kestrel Mine
slug: kestrel-mine-place
summary: A silver mine that floods each spring.
tags: [mine, forest, source-ontology-project]
canonLevel: established
era: present
location: kingdom-of-orm-kingdom
sources:
  - input/Ormland Full 2025-03-01.json
--- # Locations/Wickford-town.location.yaml
type: location
name: Wickford
slug: wickford-town
summary: A walled town, and the capital of the Kingdom of Orm.
keyFacts:
  - id: f-ed45
    text: Wickford has a temple.
    source: input/Ormland Full 2025-03-01.json
    locator: burg 1
  - id: f-01ba
    text: "Biome: Taiga."
    source: input/Ormland Full 2025-03-01.json
    locator: burg 1
fields:
  population: 2400
tags: [town, forest, capital, source-ontology-project]
canonLevel: established
era: present
location: kingdom-of-orm-kingdom
sources:
  - input/Ormland Full 2025-03-01.json
--- # Maps/Ormland-map.map.yaml
type: map
name: Ormland
slug: ormland-map
summary: A map that shows Kingdom of Orm, Wickford and Kestrel Mine.
tags: [map, source-ontology-project]
canonLevel: established
era: present
pins:
  - {label: Kingdom of Orm, x: 0.5, y: 0.5, target: kingdom-of-orm-kingdom, kind: area}
  - {label: Wickford, x: 0.25, y: 0.25, target: wickford-town}
  - {label: Kestrel Mine, x: 0.75, y: 0.75, target: kestrel-mine-place}
sources:
  - input/Ormland Full 2025-03-01.json
--- # Regions/Kingdom-of-Orm-kingdom.region.yaml
type: region
name: Kingdom of Orm
slug: kingdom-of-orm-kingdom
aliases:
  - {name: Orm, source: import}
summary: A kingdom, with its capital at Wickford.
fields:
  government: Kingdom
tags: [kingdom, country, source-ontology-project]
canonLevel: established
era: present
relatedLore: [wickford-town]
relations:
  - {type: HAS_CAPITAL, to: wickford-town}
sources:
  - input/Ormland Full 2025-03-01.json
