"""Maps of Obsidian's Leaflet plug-in."""
