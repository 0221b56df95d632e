# Ships of the Vale.md: markdown, list, imported
--- # Vehicles/Cinder-Lark-airship.vehicle.yaml
type: vehicle
name: Cinder Lark
slug: cinder-lark-airship
summary: An airship, seldom seen by day.
keyFacts:
  - id: f-884d
    text: "Located in: Vale."
    source: input/Ships of the Vale.md
    locator: L11
tags: [airship, ship, heron-stairs, source-ontology-project]
canonLevel: established
era: present
sources:
  - input/Ships of the Vale.md
--- # Vehicles/Gannet-cutter.vehicle.yaml
type: vehicle
name: Gannet
slug: gannet-cutter
summary: A cutter that carried salt.
keyFacts:
  - id: f-884d
    text: "Located in: Vale."
    source: input/Ships of the Vale.md
    locator: L5
fields:
  status: wrecked
tags: [cutter, ship, wickford, source-ontology-project]
canonLevel: established
era: present
sources:
  - input/Ships of the Vale.md
--- # Vehicles/Old-Windlass-ferry.vehicle.yaml
type: vehicle
name: Old Windlass
slug: old-windlass-ferry
summary: A ferry worked by one mule.
keyFacts:
  - id: f-884d
    text: "Located in: Vale."
    source: input/Ships of the Vale.md
    locator: L12
tags: [ferry, ship, heron-stairs, source-ontology-project]
canonLevel: established
era: present
sources:
  - input/Ships of the Vale.md
--- # Vehicles/Patient-Heron-barge.vehicle.yaml
type: vehicle
name: Patient Heron
slug: patient-heron-barge
aliases:
  - {name: Tern, source: import}
summary: A river barge with a patched sail.
keyFacts:
  - id: f-884d
    text: "Located in: Vale."
    source: input/Ships of the Vale.md
    locator: L6-7
fields:
  crew: 6
tags: [barge, ship, wickford, source-ontology-project]
canonLevel: established
era: present
passages:
  - text: |-
      A river barge with a patched sail.

      - Crew: 6
    source: input/Ships of the Vale.md
    locator: L6-7
sources:
  - input/Ships of the Vale.md
