"""One revealed chunk, less everything that the players may not see.

The result is built from a list of what may be shown, so a key that is added to chunks later stays hidden.
"""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from lorefold.views.markup import is_web, media_in, rewrite_addresses, rewrite_wikilinks
from lorefold.world.chunk import Alias, Chunk, Fact, FieldValue, Passage, Pin, Relation
from lorefold.world.names import name_key
from lorefold.world.text import plain, sentences

if TYPE_CHECKING:
    from lorefold.views.audience.players import Players

WITHHELD = "…"
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)|%%.*?%%", re.S)
_EMBED = re.compile(r"!\[\[[^][\n]*\]\]|<img\b[^<>]*>", re.I)
_SHORTEST_SECRET = 3  # words; anything shorter would turn up in public text by chance


def redact(stored: Chunk, players: Players) -> Chunk:
    def one(slug: str) -> str:
        return players.slug_for(slug) or ""

    def many(slugs: list[str]) -> list[str]:
        return [slug for slug in map(one, slugs) if slug]

    fields = _fields(stored, players)
    withheld = {str(value) for name, value in stored.fields.items() if name not in fields}
    chunk = Chunk(
        stored.type,
        stored.name,
        one(stored.slug),
        aliases=[Alias(alias.name) for alias in stored.aliases if not (alias.secret or alias.name in withheld)],
        facts=_facts(stored, players),
        fields=fields,
        canon_level=stored.canon_level,
        era=stored.era,
        setting=stored.setting,
        subject=one(stored.subject),
        location=one(stored.location),
        characters=many(stored.characters),
        related=many(stored.related),
        relations=[
            Relation(r.type, one(r.to), r.valid_from, r.valid_until or ("an unknown time" if r.ended else ""))
            for r in stored.relations
            if not r.secret and one(r.to)
        ],
        image=_image(stored, players),
        pins=[_pin(pin, players) for pin in stored.pins if players.sees_pin(pin)],
        passages=_passages(stored, players),
        stub=stored.stub,
        revealed=stored.revealed,
        retired="no longer in play" if stored.retired or stored.superseded_by else "",
    )
    chunk.summary = _summary(stored, chunk, players)
    chunk.tags = _borne_out(stored.tags, chunk)
    return chunk


def _facts(stored: Chunk, players: Players) -> list[Fact]:
    """Reasons, quotes and sources are the game master's notes. A fact that a secret overturned would hint at it."""
    secret = {fact.handle for fact in stored.facts if fact.secret}
    return [
        Fact(_words(fact.text, players), status=fact.status, section=fact.section, session=fact.session)
        for fact in stored.facts
        if not fact.secret and fact.superseded_by not in secret
    ]


def _fields(stored: Chunk, players: Players) -> dict[str, FieldValue]:
    template = players.store.types.of(stored)
    shown: dict[str, FieldValue] = {}
    for name, value in stored.fields.items():
        spec = template.fields.get(name) if template else None
        tier = (spec and spec.min_tier) or (template.default_tier if template else "public")
        if (spec and spec.secret) or not players.may_hear(tier):
            continue
        if not isinstance(value, str):
            shown[name] = value
        elif value not in players.store.catalog.by_slug:
            shown[name] = _words(value, players)
        elif slug := players.slug_for(value):
            shown[name] = players.cards[slug].name
    return shown


def _pin(pin: Pin, players: Players) -> Pin:
    """A pin's own label may be a secret alias, so it takes its place's name."""
    target = players.slug_for(pin.target) or ""
    return Pin(players.cards[target].name if target else pin.label, pin.x, pin.y, target, pin.kind, not target)


def _image(stored: Chunk, players: Players) -> str:
    shown_in = {passage.secret for passage in stored.passages if stored.image in media_in(passage.text)}
    return players.picture_path(stored.image) if stored.image and shown_in != {True} else ""


def _passages(stored: Chunk, players: Players) -> list[Passage]:
    """A line that repeats a secret fact goes too, since a person who marks the fact seldom thinks of the passage."""
    secrets = [key for fact in stored.facts if fact.secret for key in map(_key, (fact.text, fact.quote))]
    secrets = [key for key in secrets if len(key.split()) >= _SHORTEST_SECRET]
    shown = []
    for passage in stored.passages:
        if passage.secret:
            continue
        text = _markdown(passage.text, players)
        if repeated := [secret for secret in secrets if secret in _key(text)]:
            kept = (part for part in text.split("\n\n") if not any(secret in _key(part) for secret in repeated))
            text = "\n\n".join(kept)
        if text.strip():
            shown.append(Passage(text, passage.section))
    return shown


def _summary(stored: Chunk, shown: Chunk, players: Players) -> str:
    """Less any sentence that was taken from text which has since been marked secret."""
    summary = _words(stored.summary, players)
    hidden = [_key(entry.text) for entry in stored.facts if entry.secret]
    hidden += [_key(entry.text) for entry in stored.passages if entry.secret]
    if not hidden:
        return summary
    public = _key(_text_of(shown))

    def is_hidden(key: str) -> bool:
        repeats = (key in text or (text in key and len(text.split()) >= _SHORTEST_SECRET) for text in hidden)
        return key not in public and any(repeats)

    return " ".join(sentence for sentence in sentences(summary) if not is_hidden(_key(sentence)))


def _borne_out(tags: list[str], shown: Chunk) -> list[str]:
    """Authors tag for themselves (`traitor`, `act-3`), so a tag shows only if the public text uses its words."""
    public = _key(f"{shown.name} {shown.summary} {_text_of(shown)}")
    return [tag for tag in tags if (key := _key(tag)) in public or f"{key[:-1]}s " in public]


def _text_of(chunk: Chunk) -> str:
    texts = [*(fact.text for fact in chunk.facts), *(passage.text for passage in chunk.passages)]
    return "\n".join([*texts, *map(str, chunk.fields.values())])


def _key(text: str) -> str:
    return f" {name_key.__wrapped__(plain(text))} "


def _words(text: str, players: Players) -> str:
    """Plain text, in which a person may still have typed a link or a comment."""
    return plain(_markdown(text, players)) if any(sign in text for sign in ("[[", "](", "<!--", "%%")) else text


def _markdown(text: str, players: Players) -> str:
    def link(stored_slug: str, words: str, bar: str) -> str:
        words = "" if words == stored_slug else words
        if slug := players.slug_for(stored_slug):
            return f"[[{slug}{bar}{words or players.cards[slug].name}]]"
        return words or WITHHELD

    def address(is_picture: bool, words: str, target: str) -> str | None:
        if is_web(target):
            return None
        if not is_picture:
            return words
        # The words of a picture are often its file name.
        return f"![]({path})" if (path := players.picture_path(target)) else ""

    return rewrite_addresses(rewrite_wikilinks(_EMBED.sub("", _COMMENT.sub("", text)), link), address)
