"""Browse: the world's outline, search, and one chunk's page."""

from __future__ import annotations

import html
from collections import Counter
from urllib.parse import quote

from lorefold.views.audience.audience import Audience
from lorefold.views.places import path_up
from lorefold.views.publishing.edition import Edition
from lorefold.views.publishing.html import to_html
from lorefold.views.recall import Filters, recall
from lorefold.views.show import link_to, show
from lorefold.workbench.media import media_root, picture_address
from lorefold.workbench.open_world import Snapshot
from lorefold.workbench.routing import PAGE_SIZE, Json, PageRequest, looking
from lorefold.workbench.shown import in_brief, in_full, shown_fact
from lorefold.world.chunk import CANON_LEVELS, PLACE_TYPES, Chunk
from lorefold.world.layout import PROVENANCE
from lorefold.world.links import text_links
from lorefold.world.names import label_of, name_key

_FILTERS = {"type": "types", "tag": "tags", "canon": "canon_levels", "era": "eras"}
_WAITING = "The search index is being built. Until it is ready, only names are matched."
_MOST_TAGS = 200
_MOST_LINKS = 200
_MOST_NAMES = 6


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
        "standing": [] if audience.players else Counter(map(world.standing, audience.cards)).most_common(),
    }


def _search(world: Snapshot, asked: PageRequest) -> Json:
    """With `slugs`, only those of all that it finds, for a change to them all."""
    audience, question = world.audience(asked.flag("players")), asked.text("q")
    filters = Filters(**{field: (value,) for name, field in _FILTERS.items() if (value := asked.text(name))})
    standing = "" if audience.players else asked.text("standing")
    is_waiting = bool(question.strip()) and world.indexer.is_busy and not audience.players
    if question.strip() and audience.cards and not is_waiting:
        limit = len(audience.cards) if standing else PAGE_SIZE
        answer = recall(audience, question, filters, limit=limit, unfinished=not question.endswith((" ", "?")))
        hits, note = {hit.slug: hit for hit in answer.results}, answer.note
        slugs = list(hits)
    else:
        hits, note = {}, _WAITING if is_waiting else ""
        slugs = _listed(world, audience, question.strip().casefold(), filters)
    slugs = [slug for slug in slugs if not standing or world.standing(slug) == standing]
    if asked.flag("slugs"):
        return {"slugs": [slug for slug in slugs if not audience.cards[slug].retired]}

    def shown(slug: str) -> Json:
        row = hits[slug].to_json() if hits else in_brief(audience.chunk(slug))
        return row if audience.players else {**row, "standing": world.standing(slug)}

    return {**asked.page(slugs, shown), "note": note, "unrevealed": audience.players and not audience.cards}


def _listed(world: Snapshot, audience: Audience, words: str, filters: Filters) -> list[str]:
    is_open = filters == Filters()
    named = (entry for entry in world.by_name(audience.players) if words in entry[1].name.casefold())
    slugs = [slug for slug, card in named if is_open or filters.admit(card)]
    if audience.players and filters.tags:  # a card has tags that players may not see
        slugs = [slug for slug in slugs if filters.admit(audience.chunk(slug))]
    return slugs


def _names(world: Snapshot, asked: PageRequest) -> Json:
    """The live chunks whose name or alias holds `q`, for the game master to choose from. The nearest come first."""
    key, places_only, but = name_key(asked.text("q")), asked.flag("places"), asked.text("but")
    cards = [
        card
        for slug, card in world.by_name(players=False)
        if not card.retired and slug != but and (card.type in PLACE_TYPES or not places_only)
        if any(key in name for name in card.name_keys)
    ]
    cards.sort(key=lambda card: (key not in card.name_keys, not card.name_keys[0].startswith(key), bool(card.subject)))
    return {"rows": [in_brief(world.store.chunk(card.slug)) for card in cards[:_MOST_NAMES]]}


def _chunk(world: Snapshot, asked: PageRequest) -> Json:
    audience = world.audience(asked.flag("players"))
    entry = show(audience, asked.text("slug") if audience.players else _stored_slug(world, asked.text("slug")))
    chunk = entry.chunk
    groups = {"links": entry.links, "clusters": entry.clusters, "backlinks": entry.backlinks}
    return {
        **in_full(chunk),
        **{name: [link.to_json() for link in links[:_MOST_LINKS]] for name, links in groups.items()},
        "counts": {name: len(links) for name, links in groups.items()},
        "path": entry.path,
        "picture": picture_address(audience, chunk),
        "passages": _passages(audience, chunk),
        "places": [link_to(audience, slug).to_json() for slug in path_up(audience, chunk.slug)],
        **({"known": True} if audience.players else _for_game_master(world, chunk)),
    }


def _stored_slug(world: Snapshot, slug: str) -> str:
    """An address from the players' view has their slug for the chunk."""
    card = None if slug in world.store.catalog.by_slug else world.audience(players=True).cards.get(slug)
    return card.slug if card else slug


def _for_game_master(world: Snapshot, chunk: Chunk) -> Json:
    """What the players have of it, and which fields it may be given."""
    players, template = world.audience(players=True), world.store.types.get(chunk.type)
    known = players.slug_for(chunk.slug)
    told = players.chunk(known) if known else Chunk(chunk.type, "")
    heard = {fact.text for fact in told.facts}
    subject = world.store.catalog.by_slug.get(chunk.subject)
    is_under_hidden = subject and not players.slug_for(subject.slug)
    names = dict.fromkeys([*chunk.fields, *(template.fields if template else ())])
    return {
        "known": bool(known),
        "standing": world.standing(chunk.slug),
        "hiddenWith": subject and is_under_hidden and {"slug": subject.slug, "name": subject.name},
        "facts": [
            {**shown_fact(fact, chunk), "known": fact.text in heard or fact.text in told.summary}
            for fact in chunk.facts
        ],
        "form": [{"name": name, "label": label_of(name), "value": str(chunk.fields.get(name, ""))} for name in names],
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


ROUTES = [
    looking("state", _state),
    looking("facets", _facets),
    looking("search", _search),
    looking("chunk", _chunk),
    looking("names", _names),
]
