"""Map makers' files, and pictures."""

from lorefold.ingest.readers.maps import azgaar
from lorefold.ingest.readers.maps.geojson import GEOJSON
from lorefold.ingest.readers.maps.image_map import IMAGE_MAP
from lorefold.ingest.readers.maps.leaflet.block import read_leaflet
from lorefold.ingest.readers.maps.pictures.reader import PICTURE
from lorefold.ingest.readers.maps.pin_lists import PIN_LIST, PIN_TABLE
from lorefold.ingest.readers.maps.text_mapper import TEXT_MAPPER, read_text_mapper_fence
from lorefold.ingest.readers.maps.watabou import WATABOU
from lorefold.ingest.readers.maps.worldographer import WORLDOGRAPHER
from lorefold.ingest.readers.reader import BundleReader, FenceReader, Reader

AZGAAR = BundleReader("azgaar", azgaar.gather, azgaar.read)

READERS: list[Reader] = [AZGAAR, WATABOU, GEOJSON, WORLDOGRAPHER, TEXT_MAPPER, IMAGE_MAP, PIN_LIST, PIN_TABLE, PICTURE]
FENCES: dict[str, FenceReader] = {"leaflet": read_leaflet, "text-mapper": read_text_mapper_fence}
