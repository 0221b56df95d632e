template: vehicle
instances:
  - {id: v1, name: Dipper, crew: 3}
  - id: v2
    name: Grebe
    crew: 5
    relations: [{type: follows, to: v1}]
