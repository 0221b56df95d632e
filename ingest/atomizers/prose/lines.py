"""Which Drafts hold prose that is worth searching for names, and their sentences."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from lorefold.decide.hearsay import hedge_of
from lorefold.decide.kinds.clues import is_dated_log, session_number
from lorefold.decide.lexicon import Lexicon
from lorefold.decide.sentences.statement import SECTION_JOINER, Statement
from lorefold.decide.things.out_of_world import is_apparatus, is_rules_text, is_table_talk
from lorefold.decide.words.uses import Sentence
from lorefold.decide.words.words import words_in
from lorefold.ingest.atomizers.atomizer import SMALLEST_VAULT, Context
from lorefold.ingest.atomizers.prose.transcript import is_chatter, is_transcript
from lorefold.mappers.draft import Draft
from lorefold.mappers.facts import fact_of
from lorefold.mappers.refs import refs_in
from lorefold.mappers.statements import statements_of
from lorefold.world.chunk import Fact, Passage
from lorefold.world.names import name_key

_LINKED_SHARE = 0.15  # of the pages; an author who links this many has said which names matter
_AUTHOR_LINKS = "authorLinks"
_TEXT_A_LINK = 600  # characters; a page with more for each link has left names unlinked
_MOST_LINKS = 200  # of one passage that are looked for in each sentence
_LONGEST_LINKED_LIST = 1000  # entries; a longer one is a database, and reading its sentences would double its time
_SHORTEST_RECAP = 150  # characters
_SHORTEST_PAGE = 300  # a shorter one is about its own subject and little else
_RECAP_NAME = re.compile(r"(?i:(?:session|recap)\b\D{0,12}\d)|S\d{1,3}\b|\d{4}-\d\d-\d\d")
_EMPHASISED = re.compile(r"(?<!\w)[*_`]{1,3}([^*_`\n]{2,60})[*_`]")
_NO_WORDS: frozenset[str] = frozenset()


@dataclass(slots=True, eq=False, kw_only=True)
class Line(Sentence):
    """A sentence of a Draft."""

    draft: Draft
    told: Statement | Fact  # as a passage has it, or as it was spoken

    @property
    def passage(self) -> Passage | None:
        return self.told.passage if isinstance(self.told, Statement) else None

    @property
    def locator(self) -> str:
        return (self.told if isinstance(self.told, Fact) else self.told.passage).locator

    @property
    def rank(self) -> int:
        """Its place in its paragraph."""
        return self.told.rank if isinstance(self.told, Statement) else 0

    @property
    def fact(self) -> Fact:
        """What it becomes for whoever owns it."""
        if isinstance(self.told, Fact):
            return replace(self.told, secret=self.is_secret)
        fact = fact_of(self.told)
        fact.secret, fact.section = self.is_secret, ""
        return fact

    @property
    def is_secret(self) -> bool:
        return self.draft.secret or (self.told if isinstance(self.told, Fact) else self.told.passage).secret

    @property
    def is_spoken(self) -> bool:
        return isinstance(self.told, Fact)

    @property
    def is_chatter(self) -> bool:
        return self.is_spoken and is_chatter(self.text, self.words.lexicon)

    @property
    def is_hedged(self) -> bool:
        return bool(self.told.hedge if isinstance(self.told, Statement) else hedge_of(self.text, self.words.lexicon))

    @property
    def is_legend(self) -> bool:
        hedge = hedge_of(self.text, self.words.lexicon)
        return hedge is not None and hedge.level == "myth"


def readable(drafts: list[Draft], context: Context) -> list[Draft]:
    """All that was cut from a free-standing text, and the pages, recaps and timelines that have few links."""
    items, pages = _texts_and_pages(drafts)
    has_pages = is_vault(pages, context)
    is_linking = has_pages and _author_links(pages, context)
    for page in pages:
        size = sum(len(passage.text) for passage in page.passages)
        if is_recap(page):
            is_unlinked = size >= _SHORTEST_RECAP and not (has_pages and is_well_linked(page))
        else:
            is_unlinked = size >= _SHORTEST_PAGE and not (is_linking or is_well_linked(page))
        if is_unlinked:
            items.add(page.item)
    if not is_linking:
        items |= _chronicles(drafts, context.lexicon)
    chosen = (draft for draft in drafts if draft.item in items and (draft.is_page or draft.shape in ("prose", "list")))
    return [draft for draft in chosen if not (draft.withheld or draft.gathered_in or _is_finished(draft))]


def _chronicles(drafts: list[Draft], lexicon: Lexicon) -> set[str]:
    """The items that list events and tell of them at length, as a history does."""
    told: Counter[str] = Counter()
    for draft in (draft for draft in drafts if draft.shape == "list" and not is_well_linked(draft)):
        kinds = (lexicon.for_language(draft.language).category(h.words) for h in draft.hints if h.basis == "list")
        if any(kind and kind.type == "event" for kind in kinds):
            told[draft.item] += sum(len(passage.text) for passage in draft.passages)
    sizes = Counter(draft.item for draft in drafts)
    return {item for item, size in told.items() if size >= _SHORTEST_PAGE and sizes[item] <= _LONGEST_LINKED_LIST}


def linkable(drafts: list[Draft], read: list[Draft]) -> list[Draft]:
    """Other entries and sparsely linked pages, in whose text known names are linked though no new ones are sought."""
    sizes, done = Counter(draft.item for draft in drafts), {draft.item for draft in read}
    left = (draft for draft in drafts if draft.passages and draft.item not in done)
    left = (draft for draft in left if draft.shape == "list" or (draft.is_page and not is_well_linked(draft)))
    return [draft for draft in left if sizes[draft.item] <= _LONGEST_LINKED_LIST and not _is_finished(draft)]


def _is_finished(draft: Draft) -> bool:
    return bool(draft.finished_as) or draft.was_exported


def is_recap(draft: Draft) -> bool:
    is_named = session_number(draft.name) is not None or bool(_RECAP_NAME.match(draft.name))
    is_named = is_named or (draft.is_page and is_dated_log(draft.item))
    return is_named or any(hint.words.lower() in ("session", "sessions") for hint in draft.hints)


def is_well_linked(draft: Draft) -> bool:
    return sum(passage.text.count("[[") * _TEXT_A_LINK - len(passage.text) for passage in draft.passages) >= 0


def is_vault(drafts: list[Draft], context: Context) -> bool:
    """Whether the source has a page for each thing, as files or within one export."""
    files = len(list(islice(context.notes, SMALLEST_VAULT)))
    return max(files, sum(draft.is_page for draft in drafts)) >= SMALLEST_VAULT


def _count_linked(drafts: list[Draft]) -> tuple[int, int]:
    """How many pages have a link, and how many there are."""
    _, pages = _texts_and_pages(drafts)
    return sum(bool(page.links) or any("[[" in passage.text for passage in page.passages) for page in pages), len(pages)


def _texts_and_pages(drafts: list[Draft]) -> tuple[set[str], list[Draft]]:
    """The items that are free-standing texts, and the pages with passages in all other items."""
    items = {draft.item for draft in drafts if draft.shape == "prose"}
    pages = [draft for draft in drafts if draft.is_page and draft.item not in items and draft.passages]
    return items, pages


def _author_links(drafts: list[Draft], context: Context) -> bool:
    """Decided when most of the source is read, and remembered for when one edited page is read alone."""
    linked, pages = _count_linked(drafts)
    if _AUTHOR_LINKS in context.memory and 2 * pages < context.memory[_AUTHOR_LINKS]["pages"]:
        return bool(context.memory[_AUTHOR_LINKS]["links"])
    links = linked >= _LINKED_SHARE * pages
    if pages >= SMALLEST_VAULT:
        context.memory[_AUTHOR_LINKS] = {"links": links, "pages": pages}
    return links


def lines_of(draft: Draft, lexicon: Lexicon) -> Iterator[Line]:
    return (_spoken_lines if is_transcript(draft) else passage_lines)(draft, lexicon)


def _spoken_lines(draft: Draft, lexicon: Lexicon) -> Iterator[Line]:
    lexicon = lexicon.for_language(draft.language)
    for fact in draft.facts:
        is_aside = is_table_talk(fact.text, lexicon)
        yield Line(text=fact.text, words=words_in(lexicon), draft=draft, told=fact, is_aside=is_aside, in_recap=True)


def passage_lines(draft: Draft, lexicon: Lexicon) -> Iterator[Line]:
    lexicon = lexicon.for_language(draft.language)
    words, in_recap = words_in(lexicon), is_recap(draft)
    above = (*draft.section, draft.name.rpartition(": ")[2])
    for passage in draft.passages:
        titles = (*above, *passage.section.split(SECTION_JOINER))
        is_cast = (kind := lexicon.category(titles[-1])) and kind.type == "character"
        if not is_cast and any(is_apparatus(title, lexicon) for title in titles):
            continue
        is_rules = not in_recap and is_rules_text(passage.text, lexicon)
        emphasised = frozenset(found.removeprefix("the ") for found in _EMPHASISED.findall(passage.text))
        refs = (ref for ref in refs_in(passage.text) if ref.target.startswith("name:"))
        links = {ref.words: name_key(ref.ways[0][1]) != name_key(ref.words) for ref in refs}
        emphasised |= {words for words, is_other in links.items() if not is_other}
        for statement in statements_of([passage], lexicon):
            text = statement.text
            # A recap turns from story to dice and back within one list.
            is_aside = is_rules or is_table_talk(text, lexicon) or (in_recap and is_rules_text(text, lexicon))
            within = tuple(link for link in islice(links.items(), _MOST_LINKS) if link[0] in text)
            yield Line(
                text=text,
                words=words,
                draft=draft,
                told=statement,
                is_aside=is_aside,
                in_recap=in_recap,
                emphasised=emphasised or _NO_WORDS,
                links=within,
            )
