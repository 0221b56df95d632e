# Mill Cellar.dungeondraft_map: dungeondraft, map, imported
# Mill Cellar.png: picture, media, imported
--- # Locations/Flour-Store-shop.location.yaml
type: location
name: Flour Store
slug: flour-store-shop
summary: A shop.
tags: [shop, source-ontology-project]
canonLevel: established
era: present
relatedLore: [mill-cellar-map]
sources:
  - input/Mill Cellar.dungeondraft_map
--- # Maps/Mill-Cellar-map.map.yaml
type: map
name: Mill Cellar
slug: mill-cellar-map
summary: The water is waist deep here.
tags: [map, source-ontology-project]
canonLevel: established
era: present
image: Media/afc74365956f81586ce6.png
pins:
  - {label: Flour Store, x: 0.25, y: 0.25, target: flour-store-shop, kind: label}
sources:
  - input/Mill Cellar.dungeondraft_map
