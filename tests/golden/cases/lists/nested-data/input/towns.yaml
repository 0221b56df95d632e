towns:
  - name: Wickford
    population: 800
    description: A ford town that lives on tolls.
    npcs:
      - name: Ida Marsh
        occupation: ferrywoman
        secrets: She cannot swim.
