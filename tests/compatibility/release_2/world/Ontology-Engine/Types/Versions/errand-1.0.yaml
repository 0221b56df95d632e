template:
  id: errand
  entity:
    properties:
      - {name: fee, type: int}
  relations:
    - {name: GIVEN_BY, to_type: character}
