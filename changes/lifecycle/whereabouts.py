"""Hides where a thing is, along with the text from which an import took that."""

from __future__ import annotations

from collections import defaultdict

from lorefold.changes.editor import Editor
from lorefold.changes.ledger.claims import WEAK, scalar_mark
from lorefold.changes.ledger.ledger import Ledger
from lorefold.decide.lexicon import Lexicon, world_lexicon
from lorefold.decide.sentences.topic import Topic
from lorefold.mappers.places import places_in_text
from lorefold.mappers.statements import statements_of
from lorefold.world.chunk import Chunk, Passage, Relation
from lorefold.world.links import text_links
from lorefold.world.names import name_key
from lorefold.world.text import plain


def hide_whereabouts(editor: Editor, owner: Chunk, hidden: list[Passage]) -> None:
    """The hidden text of `owner` may say where that is, or list what lies in it."""
    ledger, words = Ledger(editor.store), " ".join(plain(part.text) for part in hidden)
    links = {link for part in (*owner.passages, *hidden) for link in text_links(part.text)}
    named = {slug: name_key(shown) for slug, shown in sorted(links) if plain(shown) in words}
    stated = _stated_only_in(words, owner, world_lexicon(editor.store))
    for slug in sorted({owner.slug, *named}):
        if not (held := editor.peek(slug)) or not (place := editor.peek(held.location)):
            continue
        claims = {entry.claims.get("location") for entry in ledger.on(slug)} - {None}
        mark = scalar_mark("location", place.slug)
        is_guessed, is_imported = claims == {WEAK + mark}, not claims.isdisjoint((mark, WEAK + mark))
        called = (name_key(place.name), named.get(place.slug))
        is_stated = is_imported and slug == owner.slug and not stated.isdisjoint(called)
        if is_stated or (is_guessed and place.slug in (owner.slug, *named)):
            chunk = editor.edit(slug)
            chunk.location = ""
            chunk.relations.append(Relation("LOCATED_IN", place.slug, secret=True))


def _stated_only_in(hidden: str, owner: Chunk, lexicon: Lexicon) -> set[str]:
    """Each `name_key` that follows words such as "lives in" there, and in no sentence that stays public."""
    topic, stated = Topic([owner.name], lexicon, owner.type), defaultdict[bool, set[str]](set)
    texts = owner.passages or [Passage(fact.text, secret=fact.secret) for fact in owner.facts]
    hidden_key = name_key(hidden)
    for statement in statements_of([*texts, Passage(hidden)], lexicon):
        is_hidden = statement.passage.secret or name_key(statement.text) in hidden_key
        stated[is_hidden].update(name_key(link.ref.words) for link in places_in_text([statement], topic))
        stated[is_hidden].add(name_key(statement.value))  # "Home: Dun"
    return stated[True] - stated[False]
