version: 1
id: r-9ea5cfc0
kind: conflict
slugs: [dunwick-town]
question: The population of Dunwick was edited by hand, and has changed in campaign/Places/Dun.md. Which stands?
evidence:
  - "world: 950"
  - "source: 1200"
detail:
  key: fields.population
  value: 1200
  from: campaign/Places/Dun.md
