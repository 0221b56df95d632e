"""The files of other programs that game masters plan in: slides, calendars, battle maps, notebooks and tabletops."""

from lorefold.ingest.readers.apps.battle_maps import DUNGEONDRAFT, UNIVERSAL_VTT
from lorefold.ingest.readers.apps.calendars import CALENDAR
from lorefold.ingest.readers.apps.evernote import EVERNOTE
from lorefold.ingest.readers.apps.fantasy_grounds import FANTASY_GROUNDS
from lorefold.ingest.readers.apps.kml import KML
from lorefold.ingest.readers.apps.scrivener import SCRIVENER
from lorefold.ingest.readers.apps.slides import PPTX
from lorefold.ingest.readers.apps.tiddlywiki import TIDDLYWIKI
from lorefold.ingest.readers.reader import Reader

READERS: list[Reader] = [
    CALENDAR,
    DUNGEONDRAFT,
    EVERNOTE,
    FANTASY_GROUNDS,
    KML,
    PPTX,
    SCRIVENER,
    TIDDLYWIKI,
    UNIVERSAL_VTT,
]
