template:
  id: vehicle
  version: "1.0"
  description: A ship, airship, wagon or other craft.
  folder: Vehicles
  tag: vehicle
  tags: [source-ontology-project]
  cues: [vehicle, vessel, fleet, transport, conveyance]
  entity:
    properties:
      - {name: crew, type: int}
      - {name: passengers, type: int}
      - {name: cargo, type: string}
      - {name: speed, type: string}
      - {name: size, type: string}
      - {name: value, type: string}
      - {name: status, type: string}
      - {name: armorClass, type: int, stat: true}
      - {name: hitPoints, type: int, stat: true}
