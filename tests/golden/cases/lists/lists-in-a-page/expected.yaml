# Places/Assay Office.md: markdown, typed, imported
# Places/Kestrel Gap.md: markdown, typed, imported
# Places/index.md: markdown, , skipped
--- # Characters/Col-Dunn-smith.character.yaml
type: character
name: Col Dunn
slug: col-dunn-smith
summary: A smith. He shoes the pit ponies.
fields:
  occupation: smith
tags: [smith, source-ontology-project]
canonLevel: established
era: present
location: kestrel-gap-town
sources:
  - input/Places/Kestrel Gap.md
--- # Characters/Nan-Teller-clerk.character.yaml
type: character
name: Nan Teller
slug: nan-teller-clerk
summary: A clerk. She counts the ore twice.
fields:
  occupation: clerk
tags: [clerk, source-ontology-project]
canonLevel: established
era: present
location: kestrel-gap-town
sources:
  - input/Places/Kestrel Gap.md
--- # Locations/Assay-Office-place.location.yaml
type: location
name: Assay Office
slug: assay-office-place
summary: Ore is weighed here.
tags: [office, landmark, source-ontology-project]
canonLevel: established
era: present
location: kestrel-gap-town
sources:
  - input/Places/Assay Office.md
  - input/Places/Kestrel Gap.md
--- # Locations/Kestrel-Gap-town.location.yaml
type: location
name: Kestrel Gap
slug: kestrel-gap-town
summary: Kestrel Gap is a mining town.
keyFacts:
  - id: f-7d2f
    text: "Notable NPCs: Nan Teller; Col Dunn."
    section: Notable NPCs
    source: input/Places/Kestrel Gap.md
    locator: L7-8
  - id: f-5cca
    text: "Landmarks: Assay Office."
    section: Landmarks
    source: input/Places/Kestrel Gap.md
    locator: L12
  - id: f-b047
    text: The lower gallery is said to be haunted.
    status: hearsay
    reason: hedged in the source
    section: Rumours
    source: input/Places/Kestrel Gap.md
    locator: L16
tags: [town, source-ontology-project]
canonLevel: established
era: present
characters: [nan-teller-clerk, col-dunn-smith]
relatedLore: [assay-office-place]
passages:
  - text: Kestrel Gap is a mining town.
    source: input/Places/Kestrel Gap.md
    locator: L1
  - section: Notable NPCs
    text: |-
      - [[nan-teller-clerk|Nan Teller]]
      - [[col-dunn-smith|Col Dunn]]
    source: input/Places/Kestrel Gap.md
    locator: L7-8
  - section: Landmarks
    text: |-
      - [[assay-office-place|Assay Office]]
    source: input/Places/Kestrel Gap.md
    locator: L12
  - section: Rumours
    text: "- The lower gallery is said to be haunted."
    source: input/Places/Kestrel Gap.md
    locator: L16
sources:
  - input/Places/Kestrel Gap.md
