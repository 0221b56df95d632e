"""Where a text's opening says that its subject is: "a district of Dun", "an inn in the east of [[the Vale]]"."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache

from lorefold.decide.kinds.clues import kind_of_name
from lorefold.decide.lexicon import Lexicon
from lorefold.decide.sentences.statement import Statement, words_in
from lorefold.decide.sentences.topic import Topic
from lorefold.decide.things.scope import is_named_folder
from lorefold.decide.ties.whereabouts import PLACED_TYPES, Lead, lead_of, may_say_where
from lorefold.mappers.draft import A_GUESS, LOCATION, Draft, Link
from lorefold.mappers.migration import Migration
from lorefold.mappers.refs import Ref, if_known, refs_in
from lorefold.world.chunk import PLACE_TYPES
from lorefold.world.names import name_key
from lorefold.world.text import as_sentence, plain

_SENTENCES_TRIED = 4
_AN_ARTICLE = 7  # characters, with a full stop
_REACH = 240  # characters
_NAME = re.compile(r"[A-ZÀ-Þ][\w'’-]*(?: (?:of (?:the )?)?[A-ZÀ-Þ][\w'’-]*)*")
_SMALL_LINK = re.compile(r"\|[^A-Z]")
_BEARING = re.compile(r"(?:North|South|East|West|Centr|Upper|Lower)\w* ")


def places_in_text(public: list[Statement], topic: Topic) -> list[Link]:
    """All that the first sentence to name any may mean, since it is not yet known which of them are places."""
    for statement in public[:_SENTENCES_TRIED] if topic.type in PLACED_TYPES else ():
        if may_say_where(statement) and not statement.label and (refs := list(_places_in(statement, topic))):
            return [Link(LOCATION, ref, is_inferred=True) for ref in refs]
    return []


def places_under_headings(public: list[Statement], topic: Topic, migration: Migration) -> Iterator[Link]:
    """A heading such as "Location" or "Region", with no more than a name under it."""
    for statement in public:
        heading = statement.heading if statement.previous is None and not statement.hedge else ""
        if heading and migration.meaning(heading).name == LOCATION and topic.type not in ("session", "lore"):
            kind = topic.lexicon.word(heading)
            is_town = kind and kind.tag and kind.type == "location"
            is_within = (kind and kind.plural) or (is_town and topic.type in ("region", "plane"))
            text = statement.text.removeprefix(f"{heading}: ")
            ref = None if is_within else _named_at(text, statement.passage.text, topic.lexicon)
            if ref and len(text) < len(ref.words) + _AN_ARTICLE and not _is_no_place(ref, topic):
                yield Link(LOCATION, if_known(_name_of(ref)), restates=as_sentence(statement.text), is_inferred=True)


def _places_in(statement: Statement, topic: Topic) -> Iterator[Ref]:
    text, is_first = statement.text, True
    has_small_links = bool(_SMALL_LINK.search(statement.passage.text))
    for found in _preposition(topic.lexicon).finditer(text, 0, _REACH):
        if text[found.end() :].islower() and not has_small_links:
            break
        lead = lead_of(words_in(text[: found.start()]), name_key(found[1]), statement, topic)
        ref = _named_at(text[found.end() :], statement.passage.text, topic.lexicon) if lead else None
        if ref and not _is_no_place(ref, topic):
            # "Of" may as well lead to a parent or a guild, so it makes no stub a place.
            is_sure = is_first and lead is Lead.TO_A_PLACE
            yield ref._replace(type="location") if is_sure else if_known(_name_of(ref))
            is_first = False


@lru_cache(maxsize=32)
def _preposition(lexicon: Lexicon) -> re.Pattern[str]:
    words = "|".join(map(re.escape, (*lexicon.entries("placing_prepositions"), *lexicon.entries("name_joiners"))))
    return re.compile(rf"\b({words}) ", re.I)


def _named_at(text: str, markdown: str, lexicon: Lexicon) -> Ref | None:
    """The link or name after "the" or "the old town", unless it only owns what follows, as in "Dun's shadow"."""
    refs = (ref for ref in refs_in(markdown[:1200]) if not (ref.words.islower() and lexicon.word(_name_of(ref))))
    linked = {plain(ref.words).removeprefix("the "): ref for ref in refs}
    for _ in range(4):
        if (bearing := _BEARING.match(text)) and text[bearing.end() :].startswith(tuple(linked)):
            text = text[bearing.end() :]  # "in North [[Dun]]"
        for words in sorted(linked, key=len, reverse=True):
            rest = text.removeprefix(words)
            if rest != text and not rest[:1].isalnum():
                return None if rest.startswith(("'s", "’s", "-")) else linked[words]
        word, _, rest = text.partition(" ")
        if word.lower() not in lexicon.words("articles") and (name := _NAME.match(text)):
            return None if name[0].endswith(("'s", "’s")) else if_known(name[0])
        if not word.isalpha() or word.lower() in lexicon.words("function_words") - lexicon.words("articles"):
            break
        if word in lexicon.words("indefinite_articles") and lexicon.language == "en":
            break
        text = rest
    return None


def _is_no_place(ref: Ref, topic: Topic) -> bool:
    name = _name_of(ref)
    kind = kind_of_name(name, topic.lexicon)
    return name_key(name) in map(name_key, topic.names) or bool(kind and kind.type not in PLACE_TYPES)


def _name_of(ref: Ref) -> str:
    return ref.ways[0][1].rpartition("/")[2] if ref.ways and ref.ways[0][0] != "id" else ref.words


def place_of_folder(draft: Draft, topic: Topic) -> list[Link]:
    """The innermost folder with a name may be that of a place, even if no page is called just so."""
    folders = [hint.words for hint in draft.hints if hint.basis == "folder" and draft.is_page]
    if draft.item.count("/") > 1 and folders[:1] == draft.item.split("/")[:1]:
        del folders[0]  # "Dun Notes" holds far more than lies in Dun
    named = [title.lstrip("0123456789._- ") for title in folders if is_named_folder(title, topic.lexicon)]
    is_wanted = named and topic.type in PLACED_TYPES and name_key(named[-1]) != name_key(draft.name)
    is_wanted = is_wanted and topic.lexicon.words("displacing_words").isdisjoint(words_in(named[-1]))  # "Road to Dun"
    return [Link(LOCATION, if_known(named[-1]), confidence=A_GUESS, is_inferred=True)] if is_wanted else []
