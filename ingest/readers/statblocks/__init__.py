"""The files of stat block tools."""

from lorefold.ingest.readers.reader import FileReader, Reader
from lorefold.ingest.readers.statblocks import fight_club, fivetools, homebrewery, open_api, plugin_notes, tetra_cube

READERS: list[Reader] = [
    FileReader("5etools", (".json",), fivetools.is_fivetools, fivetools.read_fivetools),
    FileReader("tetra-cube", (".monster", ".json"), tetra_cube.is_tetra_cube, tetra_cube.read_tetra_cube),
    FileReader("open5e", (".json",), open_api.is_open_api, open_api.read_open_api),
    FileReader("fight-club", (".xml",), fight_club.is_fight_club, fight_club.read_fight_club),
    FileReader("fantasy-statblocks", (".md",), plugin_notes.is_stat_block_note, plugin_notes.read_stat_block_note),
    FileReader("homebrewery", homebrewery.SUFFIXES, homebrewery.is_homebrewery, homebrewery.read_homebrewery),
]
