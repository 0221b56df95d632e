template:
  id: location
  version: "1.0"
  description: A settlement, building or landmark.
  folder: Locations
  tag: place
  tags: [source-ontology-project]
  cues: [location, place, locale, site, point of interest, poi, gazetteer, atlas, locality, destination]
  entity:
    properties:
      - {name: population, type: int}
      - {name: size, type: string}
      - {name: government, type: string}
      - {name: status, type: string}
      - {name: founded, type: string}
      - {name: destroyed, type: string}
    lifespan: [founded, destroyed]
