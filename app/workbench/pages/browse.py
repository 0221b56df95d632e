"""Browse: the world's outline, search, one chunk's page; notes from play, reveal and hide."""

from __future__ import annotations

import html
from collections import Counter
from urllib.parse import quote

from lorefold.changes.lifecycle.note import plan_note
from lorefold.changes.lifecycle.reveal import plan_hide, plan_reveal
from lorefold.changes.lifecycle.selection import Selection
from lorefold.changes.plan import Plan
from lorefold.views.audience.audience import Audience
from lorefold.views.publishing.edition import Edition
from lorefold.views.publishing.html import to_html
from lorefold.views.recall import Filters, recall
from lorefold.views.show import show
from lorefold.workbench.media import media_root, picture_address
from lorefold.workbench.open_world import Snapshot
from lorefold.workbench.routing import PAGE_SIZE, Json, PageRequest, changing, looking
from lorefold.workbench.shown import in_brief, in_full
from lorefold.world.chunk import CANON_LEVELS, Chunk
from lorefold.world.layout import PROVENANCE
from lorefold.world.links import text_links

_FILTERS = {"type": "types", "tag": "tags", "canon": "canon_levels", "era": "eras"}
_WAITING = "The search index is being built. Until it is ready, only names are matched."
_MOST_TAGS = 200
_MOST_LINKS = 200


def _state(world: Snapshot, _: PageRequest) -> Json:
    """What every page needs. It is asked for every few seconds, and `version` grows when the world changes."""
    store = world.store
    return {
        "version": world.version,
        "name": store.profile.name,
        "folder": str(store.root),
        "chunks": len(store.catalog),
        "reviews": len(world.reviews),
        "types": list(store.types),
        "canonLevels": CANON_LEVELS,
    }


def _facets(world: Snapshot, asked: PageRequest) -> Json:
    audience = world.audience(asked.flag("players"))
    cards = audience.cards.values()
    # A card has tags that players may not see.
    tagged = (audience.chunk(slug).tags if audience.players else card.tags for slug, card in audience.cards.items())
    tags = Counter(tag for tags in tagged for tag in tags if tag != PROVENANCE)
    return {
        "type": Counter(card.type for card in cards).most_common(),
        "tag": sorted(tags.most_common(_MOST_TAGS)),
        "canon": Counter(card.canon_level for card in cards if card.canon_level).most_common(),
        "era": Counter(card.era for card in cards if card.era).most_common(),
    }


def _search(world: Snapshot, asked: PageRequest) -> Json:
    audience, question = world.audience(asked.flag("players")), asked.text("q")
    filters = Filters(**{field: (value,) for name, field in _FILTERS.items() if (value := asked.text(name))})
    wanted = question.strip().casefold()
    is_waiting = bool(wanted) and world.indexer.is_busy and not audience.players
    if wanted and audience.cards and not is_waiting:
        answer = recall(audience, question, filters, limit=PAGE_SIZE, unfinished=not question.endswith((" ", "?")))
        return {**asked.page(answer.results, lambda hit: hit.to_json()), "note": answer.note}
    is_open = filters == Filters()
    named = (entry for entry in world.by_name(audience.players) if wanted in entry[1].name.casefold())
    slugs = [slug for slug, card in named if is_open or filters.admit(card)]
    if audience.players and filters.tags:
        slugs = [slug for slug in slugs if filters.admit(audience.chunk(slug))]
    page = asked.page(slugs, lambda slug: in_brief(audience.chunk(slug)))
    return {**page, "note": _WAITING if is_waiting else "", "unrevealed": audience.players and not audience.cards}


def _chunk(world: Snapshot, asked: PageRequest) -> Json:
    audience = world.audience(asked.flag("players"))
    entry = show(audience, asked.text("slug"))
    chunk = entry.chunk
    groups = {"links": entry.links, "clusters": entry.clusters, "backlinks": entry.backlinks}
    return {
        **in_full(chunk),
        **{name: [link.to_json() for link in links[:_MOST_LINKS]] for name, links in groups.items()},
        "counts": {name: len(links) for name, links in groups.items()},
        "path": entry.path,
        "picture": picture_address(audience, chunk),
        "passages": _passages(audience, chunk),
        "known": audience.players or world.audience(players=True).slug_for(chunk.slug) is not None,
    }


def _passages(audience: Audience, chunk: Chunk) -> list[Json]:
    def link(slug: str, words: str) -> str:
        return f'<a href="#/chunk?slug={html.escape(quote(slug))}">{words}</a>'

    linked = {slug for passage in chunk.passages for slug, _ in text_links(passage.text) if slug in audience.cards}
    edition = Edition(audience, map(audience.chunk, linked))
    return [
        {
            "section": passage.section,
            "secret": passage.secret,
            "html": to_html(edition, passage.text, link, media_root(audience)),
        }
        for passage in chunk.passages
    ]


def _note(world: Snapshot, asked: PageRequest) -> Plan:
    return plan_note(
        world.store,
        asked.text("slug"),
        asked.text("text"),
        status=asked.text("status") or "authoritative",
        session=asked.whole("session") or "",
        secret=asked.flag("secret"),
    )


def _reveal(world: Snapshot, asked: PageRequest) -> Plan:
    return plan_reveal(world.store, Selection([asked.text("slug")]), unsecret=asked.flag("unsecret"))


def _hide(world: Snapshot, asked: PageRequest) -> Plan:
    return plan_hide(world.store, Selection([asked.text("slug")]))


ROUTES = [
    looking("state", _state),
    looking("facets", _facets),
    looking("search", _search),
    looking("chunk", _chunk),
    changing("note", _note),
    changing("reveal", _reveal),
    changing("hide", _hide),
]
