"""What the players were told of a chunk, less every trace of the chunks, fields and files that they may not see."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import TYPE_CHECKING

from lorefold.views.markup import is_web, rewrite_addresses, rewrite_wikilinks
from lorefold.world.chunk import Chunk, Fact, FieldValue, Passage, Pin
from lorefold.world.layout import MEDIA
from lorefold.world.links import linked_slugs
from lorefold.world.names import label_of, name_key
from lorefold.world.text import plain, sentences
from lorefold.world.told.text_keys import blocks_of, text_key, words_in

if TYPE_CHECKING:
    from lorefold.views.audience.players import Players

WITHHELD = "…"
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)|%%.*?%%", re.S)
_EMBED = re.compile(r"!\[\[[^][\n]*\]\]|<img\b[^<>]*>", re.I)


def redact(told: Chunk, players: Players) -> Chunk:
    """`told` is made of a record's parts, and so holds none of the game master's notes."""
    slug = players.slug_for(told.slug) or ""

    def one(stored_slug: str) -> str:
        return other if (other := players.slug_for(stored_slug)) and other != slug else ""

    def many(slugs: list[str]) -> list[str]:
        return list(dict.fromkeys(filter(None, map(one, slugs))))

    told = _as_far_as_read(told, slug, players) if told.stub else told
    fields = _fields(told, players)
    withheld = {str(value) for name, value in told.fields.items() if name not in fields}
    facts = [fact for fact in told.facts if not fact.quote or players.have_read(fact.quote, slug)]
    if labels := _labels_above_tier(told, players):
        facts = [fact for fact in facts if name_key(fact.text.partition(": ")[0]) not in labels]
    rivals = {fact.id for fact in facts} | {f"fields.{name}" for name in fields}
    passages = (Passage(_markdown(passage.text, players), passage.section) for passage in told.passages)
    said = words_in(replace(told, summary=told.summary * (not told.stub), facts=facts, passages=[]))
    return replace(
        told,
        slug=slug,
        summary=_words(told.summary, players),
        aliases=[alias for alias in told.aliases if alias.name not in withheld],
        facts=[_fact(fact, rivals, players) for fact in facts],
        fields=fields,
        subject=one(told.subject),
        location=one(told.location),
        characters=many(told.characters),
        related=many(told.related),
        relations=[replace(relation, to=to) for relation in told.relations if (to := one(relation.to))],
        image=players.picture_path(told.image),
        pins=[_pin(pin, players) for pin in told.pins if players.sees_pin(pin)],
        passages=[passage for passage in passages if _says_more(passage.text, said)],
        superseded_by="",
        template_version="",
    )


def _as_far_as_read(stub: Chunk, slug: str, players: Players) -> Chunk:
    """A stub's other names, place and ties come from the pages that mention it, which may not be revealed."""
    aliases = [alias for alias in stub.aliases if players.have_read(alias.name, slug)]
    relations = [relation for relation in stub.relations if players.have_read_of_both(slug, relation.to)]
    location = stub.location if players.have_read_of_both(slug, stub.location) else ""
    told = replace(stub, aliases=aliases, relations=relations, location=location, characters=[], related=[])
    own = set(linked_slugs(told))
    told.characters, told.related = ([each for each in ties if each in own] for ties in (stub.characters, stub.related))
    return told


def _says_more(markdown: str, said: str) -> bool:
    """A passage that repeats the facts may have been kept only for a link to something hidden."""
    if any(sign in markdown for sign in "[|`") or len(markdown) > 2 * len(said):
        return bool(markdown.strip())
    return any(text_key(each) not in said for block in blocks_of(markdown) for each in sentences(plain(block)))


def borne_out(shown: Chunk) -> list[str]:
    """Authors tag for themselves (`traitor`, `act-3`), so a tag shows only if the public text uses its words."""
    public = words_in(shown) + text_key(" ".join([shown.name, *map(str, shown.fields.values())]))
    return [tag for tag in shown.tags if (key := text_key(tag)) in public or f"{key[:-1]}s " in public]


def _fact(fact: Fact, rivals: set[str], players: Players) -> Fact:
    """An id is made from a first wording, which the players may never have had."""
    rival = fact.disputes if fact.disputes.startswith("fields.") else "another fact"
    return replace(fact, id="", quote="", text=_words(fact.text, players), disputes=rival * (fact.disputes in rivals))


def _labels_above_tier(told: Chunk, players: Players) -> set[str]:
    """A field's rival or overruled value stands as a fact, such as "Fee: 900"."""
    template = players.store.types.of(told)
    if template is None or not template.path:
        return set()
    return {name_key(label_of(name)) for name in template.fields if not players.may_hear(template.tier_of_field(name))}


def _fields(told: Chunk, players: Players) -> dict[str, FieldValue]:
    template = players.store.types.of(told)
    shown: dict[str, FieldValue] = {}
    for name, value in told.fields.items():
        spec = template.fields.get(name) if template else None
        if (spec and spec.secret) or (template and not players.may_hear(template.tier_of_field(name))):
            continue
        if not isinstance(value, str):
            shown[name] = value
        elif players.store.catalog.follow(value) is None:
            shown[name] = _words(value, players)
        elif slug := players.slug_for(value):
            shown[name] = players.cards[slug].name
    return shown


def _pin(pin: Pin, players: Players) -> Pin:
    """A pin's own label may be a secret alias, so it takes its place's name."""
    target = players.slug_for(pin.target) or ""
    return Pin(players.cards[target].name if target else pin.label, pin.x, pin.y, target, pin.kind, not target)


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
            if target.startswith(f"{MEDIA}/"):
                players.withheld[target] = "players are given pictures, and no other attachments"
            return words
        # The words of a picture are often its file name.
        return f"![]({path})" if (path := players.picture_path(target)) else ""

    return rewrite_addresses(rewrite_wikilinks(_EMBED.sub("", _COMMENT.sub("", text)), link), address)
