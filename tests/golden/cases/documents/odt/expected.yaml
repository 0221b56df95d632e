# gazetteer.fodt: odt, prose, imported
--- # Locations/Tarn-Hold-town.location.yaml
type: location
name: Tarn Hold
slug: tarn-hold-town
summary: Tarn Hold is a mining town above a black lake, and it has been poor since the seam ran out.
tags: [town, source-ontology-project]
canonLevel: established
era: present
sources: [input/gazetteer.fodt]
--- # Locations/Wet-Boot-tavern.location.yaml
type: location
name: The Wet Boot
slug: wet-boot-tavern
summary: The Wet Boot is a tavern in Tarn Hold where the miners spend what little they still earn.
keyFacts:
  - id: f-7c8b
    text: Its cellar opens on the lake.
    source: input/gazetteer.fodt
    locator: para. 5
    secret: true
tags: [tavern, source-ontology-project]
canonLevel: established
era: present
location: tarn-hold-town
passages:
  - text: The Wet Boot is a tavern in [[tarn-hold-town|Tarn Hold]] where the miners spend what little they still earn.
    source: input/gazetteer.fodt
    locator: para. 4
  - text: "> Its cellar opens on the lake."
    source: input/gazetteer.fodt
    locator: para. 5
    secret: true
sources: [input/gazetteer.fodt]
