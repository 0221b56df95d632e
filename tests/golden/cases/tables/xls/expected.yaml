# lake.xls: xls, list, imported
--- # Vehicles/Dipper-ferry.vehicle.yaml
type: vehicle
name: Dipper
slug: dipper-ferry
summary: A ferry that leaks at the bow.
keyFacts:
  - id: f-ef9d
    text: "Cargo: It carries stolen ore."
    source: input/lake.xls
    locator: Boats!row 2
    secret: true
fields:
  crew: 3
tags: [ferry, boat, source-ontology-project]
canonLevel: established
era: present
sources: [input/lake.xls]
--- # Vehicles/Grebe-boat.vehicle.yaml
type: vehicle
name: Grebe
slug: grebe-boat
summary: The fastest boat on the lake.
fields:
  crew: 5
tags: [boat, source-ontology-project]
canonLevel: established
era: present
sources: [input/lake.xls]
