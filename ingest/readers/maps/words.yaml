# What map files, and the columns in them, are called.

# Words that mark a picture, or its folder, as a map.
map_words: [map, maps, worldmap, citymap, regionmap, hexmap, battlemap, battlemaps, atlas, cartography,
  floorplan, floorplans, overworld, karte, karten, landkarte, weltkarte, carte, cartes, mapa, mapas, mappa, mappe, kaart]

# Words that mark a picture, or its folder, as something else.
not_map_words: [portrait, portraits, token, tokens, avatar, avatars, icon, icons, logo, banner, cover, emblem, crest,
  heraldry, handout, handouts, screenshot, flow, flowchart, npc, npcs, character, characters, monster, monsters, items, pasted image]

# The labels of a pin list or of a GeoJSON feature, without case or punctuation, best first.
pin_name: [name, label, labels, title, placename, locationname, displayname, nameen, nom, nombre, nome, place, town,
  city, settlement, location]
pin_text: [description, desc, descr, text, notes, note, info, summary, details, lore, legend, content, popup,
  popupcontent, comment]
pin_kind: [type, kind, category, class, group, layer, icon, markersymbol, terrain, biome]
pin_x: [x, posx, pixelx, xpos, xpx, xcoord, mapx]
pin_y: ["y", posy, pixely, ypos, ypx, ycoord, mapy]
pin_longitude: [lng, lon, long, longitude]
pin_latitude: [lat, latitude]
pin_position: [position, pos, coords, coordinates, latlng, latlon, xy, loc, location]

# Rows of a table that only add up the others.
total_rows: [total, totals, sum, subtotal, grand total, average, summe, gesamt, totale, итого]
