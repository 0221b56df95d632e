# boats.yaml: instances, list, imported
--- # Vehicles/Dipper-vehicle.vehicle.yaml
type: vehicle
name: Dipper
slug: dipper-vehicle
summary: A vehicle.
fields:
  crew: 3
tags: [vehicle, source-ontology-project]
canonLevel: established
era: present
sources: [input/boats.yaml]
--- # Vehicles/Grebe-vehicle.vehicle.yaml
type: vehicle
name: Grebe
slug: grebe-vehicle
summary: A vehicle.
fields:
  crew: 5
tags: [vehicle, source-ontology-project]
canonLevel: established
era: present
relatedLore: [dipper-vehicle]
relations:
  - {type: FOLLOWS, to: dipper-vehicle}
sources: [input/boats.yaml]
