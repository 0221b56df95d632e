# lake.xlsx: xlsx, list, imported
--- # Vehicles/Dipper-ferry.vehicle.yaml
type: vehicle
name: Dipper
slug: dipper-ferry
summary: A ferry that leaks at the bow.
fields:
  crew: 3
tags: [ferry, boat, source-ontology-project]
canonLevel: established
era: present
sources: [input/lake.xlsx]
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
secret: true
sources: [input/lake.xlsx]
