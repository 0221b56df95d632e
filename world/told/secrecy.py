"""What is secret now, found again in text that players were given earlier or that repeats it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from urllib.parse import unquote

from lorefold.world.chunk import OUTLINE, Chunk, Fact, Passage
from lorefold.world.links import references, text_links
from lorefold.world.names import name_key
from lorefold.world.store import Store
from lorefold.world.text import sentences
from lorefold.world.told.hidden_text import HiddenText
from lorefold.world.told.parts import Part, parts_of
from lorefold.world.told.text_keys import BLOCK_START, blocks_of, line_keys, sentence_keys, text_key

_SHORTEST_SECRET = 3  # words; anything shorter would turn up in public text by chance
_REWORDED = 80  # how alike, out of 100, a sentence and its new wording are
_OUTLINE = re.compile(rf" {OUTLINE}([^.]+)\.")
_PICTURE = re.compile(r"!\[[^][]*\]\(<?([^<>\n]*?)>?\)")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")


def topic_of(chunk: Chunk) -> str:
    """The section that a cluster was made from: "History" for "Thornhollow: History"."""
    return chunk.name.rpartition(": ")[2] if chunk.subject else ""


def lies_under(section: str, headings: Iterable[str]) -> bool:
    """Whether "Past / Youth" is one of these sections, or part of one."""
    levels = {name_key(level) for level in (section, *section.split(" / ")) if level}
    return any(name_key(heading) in levels for heading in headings)


def texts_under(chunk: Chunk, headings: Sequence[str]) -> list[Fact | Passage]:
    """A fact names only its nearest heading, so it lies wherever the passage that it was taken from does."""
    passages = [passage for passage in chunk.passages if lies_under(passage.section, headings)]
    places = {(passage.source, passage.locator, passage.section.rpartition(" / ")[2]) for passage in passages}
    facts = (f for f in chunk.facts if lies_under(f.section, headings) or (f.source, f.locator, f.section) in places)
    return [*facts, *passages]


def without_outline(summary: str, is_hidden: Callable[[str], bool]) -> str:
    """Takes out its list of headings, if one of them is hidden."""
    return _OUTLINE.sub(lambda found: "" if any(map(is_hidden, found[1].split("; "))) else found[0], summary)


def with_secrets_marked(store: Store, chunk: Chunk, subject: Chunk | None = None) -> Chunk:
    """With `secret` on what lies in a secret section, and on a cluster of a secret subject. Do not edit it."""
    closed = chunk.secret_sections
    if subject is None and chunk.subject in store.catalog.by_slug:
        subject = store.chunk(chunk.subject)
    if subject:
        closed = [*closed, *subject.secret_sections]
        if subject.secret or lies_under(topic_of(chunk), closed):
            chunk = replace(chunk, secret=True)
    if not closed:
        return chunk
    under = set(map(id, texts_under(chunk, closed)))
    facts = [replace(fact, secret=fact.secret or id(fact) in under) for fact in chunk.facts]
    passages = [replace(passage, secret=passage.secret or id(passage) in under) for passage in chunk.passages]
    return replace(chunk, facts=facts, passages=passages, secret_sections=closed)


def secrets_around(store: Store, chunk: Chunk, hidden_by: frozenset[str] = frozenset()) -> Secrets:
    """With those of its subject and clusters, since a section that grows or shrinks moves among them."""
    cards, head = store.catalog.by_slug, chunk.subject or chunk.slug
    kin = [slug for slug in store.catalog.linkers.get(head, ()) if cards[slug].subject == head]
    moved, hidden = [], []
    for slug in (slug for slug in (head, *kin) if slug != chunk.slug and slug in cards):
        other = with_secrets_marked(store, stored := store.chunk(slug))
        if slug != head:
            # A cluster's source marks its passages too, whereas `hide` marks only the chunk.
            unmarked = [each for each in stored.passages if stored.secret and not each.secret]
            hidden += unmarked or Secrets(other).hidden_lines
        texts: list[Fact | Passage] = [*other.facts, *other.passages]
        moved += [Passage(each.text, each.section, secret=True) for each in texts if other.secret or each.secret]
    return Secrets(replace(chunk, passages=[*chunk.passages, *moved]) if moved else chunk, hidden_by, hidden)


def public_parts(chunk: Chunk) -> list[Part]:
    """All that a reveal could tell of a chunk whose secrets are marked."""
    return Secrets(chunk).taken_from(parts_of(chunk))


class Secrets:
    """Those of one chunk as it now stands. Its ties to the chunks `hidden_by` are secret too."""

    def __init__(
        self, chunk: Chunk, hidden_by: frozenset[str] = frozenset(), hidden_in_clusters: Sequence[Passage] = ()
    ) -> None:
        self._chunk, self._hidden_by, self._hidden_in_clusters = chunk, hidden_by, hidden_in_clusters
        self._has_any = bool(chunk.secret_sections or hidden_by) or any(part.secret for part in chunk.parts())
        self._facts = [fact for fact in chunk.facts if fact.secret]
        self._texts: list[Fact | Passage] = [*self._facts, *(each for each in chunk.passages if each.secret)]

    def taken_from(self, parts: Iterable[Part]) -> list[Part]:
        return [left for part in parts if (left := self._what_stays(part))] if self._has_any else list(parts)

    @cached_property
    def hidden_links(self) -> set[str]:
        """The chunks that only text which was hidden after its import ties this one to."""
        return {*self._named_in_facts, *self._in_hidden_sections, *self._hidden_by} if self._has_any else set()

    def _what_stays(self, part: Part) -> Part | None:
        key, value = part
        if key == "name":
            return Part(key, self._chunk.name) if self._is_secret_name(value) else part
        if key == "summary":
            value = without_outline(value, self._is_secret_title)
            kept = " ".join(sentence for sentence in sentences(value) if not self._is_secret_summary(sentence))
            return Part(key, kept) if kept else None
        if key == "passages":
            text = self._passage(value)
            return Part(key, replace(value, text=text)) if text.strip() else None
        return None if self._covers(part) else part

    def _covers(self, part: Part) -> bool:
        key, value = part
        chunk = self._chunk
        match key:
            case "keyFacts":
                if any(fact.handle == value.id for fact in self._facts) or self._says(value.text, value.section):
                    return True
                said = value.text.partition(": ")[2]  # a labelled line's fact names no section
                return bool(said and not value.section) and self._hidden_later.states(said)
            case "fields":
                name, said = value
                label = _CAMEL_HUMP.sub(" ", name)
                is_now_secret = chunk.fields.get(name) != said and self._says(f"{label}: {said}")
                return is_now_secret or self._hidden_later.states(said, label)
            case "aliases":
                return self._is_secret_name(value.name) or self._hidden_later.names(value.name)
            case "image":
                return value in self._pictures
            case "relations":
                same = [each.secret for each in chunk.relations if (each.type, each.to) == (value.type, value.to)]
                return value.to in self.hidden_links or (all(same) if same else value.to in self._targets)
            case "pins":
                same = [pin.secret for pin in chunk.pins if (pin.target or pin.label) == (value.target or value.label)]
                return all(same) if same else any(pin.secret and pin.label == value.label for pin in chunk.pins)
            case "characters" | "relatedLore":
                return value in self._targets or value in self.hidden_links
            case "location":
                quiet = (each.secret and (each.type, each.to) == ("LOCATED_IN", value) for each in chunk.relations)
                return value in self._targets or value in self._hidden_by or (value != chunk.location and any(quiet))
        return False

    def _is_secret_name(self, name: str) -> bool:
        return any(alias.secret and name_key(alias.name) == name_key(name) for alias in self._chunk.aliases)

    def _passage(self, passage: Passage) -> str:
        pieces = BLOCK_START.split(passage.text)
        kept = [
            gap + block
            for gap, block in zip(["", *pieces[1::2]], pieces[::2], strict=True)
            if not self._says(block, passage.section)
        ]
        text = "".join(kept).lstrip("\n")
        return _PICTURE.sub(lambda found: "" if unquote(found[1]) in self._pictures else found[0], text)

    def _says(self, text: str, section: str = "") -> bool:
        """Whether the text repeats a secret fact, or has left the public text for the secret text."""
        if lies_under(section, self._chunk.secret_sections) or self._repeats_a_fact(text, section):
            return True
        gone = [key for key in sentence_keys(text) if key not in self._public]
        return bool(gone) and (name_key(section) in self._sections or any(map(self._is_reworded, gone)))

    def _is_secret_summary(self, sentence: str) -> bool:
        if (key := text_key(sentence)) in self._public:
            return self._repeats_a_fact(sentence)
        if self._hidden_later.gave(sentence):
            return True
        is_current = sentence in self._chunk.summary
        return self._repeats_a_fact(sentence) or (
            key in "".join(self._sentences) if is_current else self._says(sentence)
        )

    def _is_secret_title(self, title: str) -> bool:
        key = text_key(title)
        is_in_secret = any(key in text_key(f"{each.section} {each.text}") for each in self._texts)
        return is_in_secret and not any(key in text_key(each.section) for each in self._public_texts)

    def _repeats_a_fact(self, text: str, section: str = "") -> bool:
        """A person who marks a fact seldom thinks of the passage or the summary that says it too."""
        key = text_key(text)
        if any(fact == key or (fact.count(" ") > _SHORTEST_SECRET and fact in key) for fact in self._fact_keys):
            return True
        return self._gave_a_hidden_fact(text, section)

    def _gave_a_hidden_fact(self, text: str, section: str) -> bool:
        lines = self._made_from.get(section.rpartition(" / ")[2])
        return bool(lines and lines & line_keys(text))

    def _is_reworded(self, key: str) -> bool:
        from rapidfuzz import fuzz, process

        return bool(process.extractOne(key, self._sentences, scorer=fuzz.token_set_ratio, score_cutoff=_REWORDED))

    @cached_property
    def hidden_lines(self) -> list[Passage]:
        """The text that was hidden after its import: sections, and the lines that hidden facts were made from."""
        lines = (Passage(line, each.section) for each in self._fact_sources for line in each.text.split("\n"))
        return [*self._hidden_sections, *(line for line in lines if self._gave_a_hidden_fact(line.text, line.section))]

    @cached_property
    def _hidden_sections(self) -> list[Passage]:
        return [each for each in self._chunk.passages if lies_under(each.section, self._chunk.secret_sections)]

    @cached_property
    def _fact_sources(self) -> list[Passage]:
        """The public passages that a secret fact may take text from."""
        return [each for each in self._chunk.passages if self._facts and not each.secret]

    @cached_property
    def _hidden_later(self) -> HiddenText:
        hidden = [*self.hidden_lines, *self._hidden_in_clusters]
        staying = [
            replace(each, text=self._passage(each)) for each in self._chunk.passages if hidden and not each.secret
        ]
        return HiddenText(hidden, staying)

    @cached_property
    def _fact_keys(self) -> list[str]:
        return [text_key(text) for fact in self._facts for text in (fact.text, fact.quote) if text]

    @cached_property
    def _made_from(self) -> dict[str, set[str]]:
        """By section, the lines that gave hidden facts. "Fears: Deep water; geese" is a heading and two bullets.

        A fact that its source kept secret came from no public line, however like one it is.
        """
        written = {False: "", True: ""}
        for passage in self._chunk.passages if self._facts else ():
            written[passage.secret] += text_key(f"{passage.section} {passage.text}")
        keys: dict[str, set[str]] = {}
        for fact in self._facts:
            text = fact.quote or fact.text
            label, _, rest = text.partition(": ")
            lines = [text, *rest.split("; ")] if rest and text_key(label) in written[False] else [text]
            if text_key(text) not in written[True]:
                keys.setdefault(fact.section, set()).update(key for line in lines for key in sentence_keys(line))
        return keys

    @cached_property
    def _sentences(self) -> list[str]:
        return [key for each in self._texts for key in sentence_keys(each.text)]

    @cached_property
    def _public_texts(self) -> list[Fact | Passage]:
        texts: list[Fact | Passage] = [*self._chunk.facts, *self._chunk.passages]
        return [each for each in texts if not each.secret]

    @cached_property
    def _public(self) -> str:
        return "".join(key for each in self._public_texts for key in sentence_keys(each.text))

    @cached_property
    def _sections(self) -> set[str]:
        """The titled sections that hold nothing but secrets."""
        secret = {name_key(each.section) for each in self._texts if each.section}
        return secret - {name_key(each.section) for each in self._public_texts}

    @cached_property
    def _targets(self) -> set[str]:
        """The chunks that only secrets link to."""
        found = list(references(self._chunk))
        secret = {each.slug for each in found if each.secret and not each.ended}
        return secret - {each.slug for each in found if not each.secret} | self._named_in_facts

    @cached_property
    def _in_hidden_sections(self) -> set[str]:
        """The chunks that the text links to only there. An import lists them, since their source does not hide them."""
        hidden = (*self._hidden_sections, *self._hidden_in_clusters)
        slugs = {slug for each in hidden for slug, _ in text_links(each.text)}
        return slugs and slugs - {slug for each in self._public_texts for slug, _ in text_links(each.text)}

    @cached_property
    def _named_in_facts(self) -> set[str]:
        """The chunks that public passages link to only where they repeat a secret fact."""
        links = [
            (slug, self._repeats_a_fact(sentence, passage.section))
            for passage in self._fact_sources
            for block in blocks_of(passage.text)
            for sentence in sentences(block)
            for slug, _ in text_links(sentence)
        ]
        return {slug for slug, secret in links if secret} - {slug for slug, secret in links if not secret}

    @cached_property
    def _pictures(self) -> set[str]:
        """The pictures that only secret passages show."""
        shown = [(unquote(path), p.secret) for p in self._chunk.passages for path in _PICTURE.findall(p.text)]
        return {path for path, secret in shown if secret} - {path for path, secret in shown if not secret}
