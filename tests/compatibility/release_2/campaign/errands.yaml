template: errand
instances:
  - {name: Fetch the Bell, fee: 40, relations: [{type: GIVEN_BY, to: Mira}]}
