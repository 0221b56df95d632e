# NPCs/Mira_Vane.txt: zim, typed, imported
# Towns/Thornhollow.txt: zim, typed, imported
--- # Characters/Mira-Vane-reeve.character.yaml
type: character
name: Mira Vane
slug: mira-vane-reeve
summary: A reeve who keeps the peace in her town.
keyFacts:
  - id: f-845e
    text: She keeps bees.
    source: input/NPCs/Mira_Vane.txt
    locator: para. 2
tags: [reeve, source-ontology-project]
canonLevel: established
era: present
location: thornhollow-town
passages:
  - text: |-
      A reeve who keeps the peace in [[thornhollow-town|her town]].

      - She keeps bees.
    source: input/NPCs/Mira_Vane.txt
    locator: para. 2
sources: [input/NPCs/Mira_Vane.txt]
--- # Locations/Thornhollow-town.location.yaml
type: location
name: Thornhollow
slug: thornhollow-town
summary: A logging town.
tags: [town, source-ontology-project]
canonLevel: established
era: present
sources: [input/Towns/Thornhollow.txt]
