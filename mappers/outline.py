"""What a long text holds, by the titles that its author gave its parts."""

from __future__ import annotations

import re

from lorefold.decide.sentences.statement import SECTION_JOINER, Statement, words_in
from lorefold.decide.sentences.topic import Topic
from lorefold.decide.sentences.wording import is_facet, is_listed
from lorefold.decide.things.labels import is_attribute
from lorefold.mappers.recap import is_beside_the_story
from lorefold.world.chunk import OUTLINE

_NUMBERING = re.compile(r"^(?:\w+ ){0,2}(?:\d+|[IVX]+)(?:[.:)]| ?[-–—]) +")  # "Act 2: The Flood"
_ROOM, _LONGEST_TITLE = 170, 70  # characters


def outline_of(statements: list[Statement], topic: Topic, by_labels: bool = False) -> str:
    """As in "It covers: The Flood; Back to Dun." Empty where they are only those of a form, such as "Loot".

    With `by_labels`, the labels of its lines serve where it has no headings.
    """
    depths: dict[str, int] = {}
    for statement in statements:
        if statement.previous is None and not (statement.is_links or is_beside_the_story(statement, topic)):
            titles = statement.passage.section.split(SECTION_JOINER)
            # A line in bold is a title too, but "The reeve says:" is none.
            heading, text = statement.heading, statement.passage.text
            if heading not in titles and f"{heading}:" not in text.replace("*", ""):
                titles.append(heading)
            for depth, title in enumerate(titles):
                depths.setdefault(_NUMBERING.sub("", title).strip('"“”.! '), depth)
    titles = [title for title in depths if _tells_something(title, topic)]
    if len(titles) < 2 and by_labels:
        depths = {each.label: 0 for each in statements if not (each.depth or is_attribute(each.label, topic.lexicon))}
        titles = [title for title in depths if _tells_something(title, topic)]
        titles = titles if len(titles) > 2 else []
    is_over_it_all = 5 * sum(not each.heading for each in statements) < len(statements)
    is_its_title = topic.type == "session" and is_over_it_all and titles == [title for title in depths if title][:1]
    if len(titles) < 2 and not is_its_title:
        return ""
    kept: list[str] = []
    for title in sorted(titles, key=depths.__getitem__):
        if len("; ".join([*kept, title])) > _ROOM:
            break
        kept.append(title)
    return f"{OUTLINE}{'; '.join(title for title in titles if title in kept)}." if kept else ""


def _tells_something(title: str, topic: Topic) -> bool:
    lexicon, words = topic.lexicon, words_in(title)
    if not words or len(title) > _LONGEST_TITLE or not set(title).isdisjoint(".;?"):
        return False
    if topic.name_words.issuperset(words) or is_listed(title, "navigation_labels", lexicon):
        return False
    if topic.type != "session":
        return True
    is_a_phrase = sum(map(str.isalpha, words)) > 1
    return is_a_phrase and lexicon.words("form_words").isdisjoint(words) and not is_facet(title, lexicon)
