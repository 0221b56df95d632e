schema: 1
type: location
name: Tarn Hold
slug: tarn-hold-town
summary: A mining town above a black lake.
keyFacts:
  - Nobody whistles after dark.
  - {text: The lake has no bottom., secret: true}
fields: {population: 640}
tags: [town]
canonLevel: established
era: present
