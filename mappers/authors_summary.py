"""Finds the summary that the author wrote: under a label or heading that says so, or as a session's overview."""

from __future__ import annotations

import re
from itertools import takewhile

from lorefold.decide.sentences.statement import SECTION_JOINER, Statement
from lorefold.decide.sentences.topic import Topic
from lorefold.decide.sentences.wording import is_listed, is_prose, says_nothing
from lorefold.world.chunk import SUMMARY_LIMIT

_NEAR_THE_TOP = 12  # sentences
_BRIEF = 2
_OPENING = 4  # characters
_LINK_START = re.compile(r"\[\[[^][|]*\|")
_SHORT_SENTENCE = 6  # words
_ON_A_SESSION = re.compile(
    r"(?:(?:In )?[Tt]his |The )(?:\w+ )?(?:session|episode)\b|(?:Session|Episode|Part) \d+ [a-z]"
)


def labelled_summary(statements: list[Statement], topic: Topic) -> list[Statement]:
    """As many sentences as fit of what is labelled a summary, wherever it stands."""
    lexicon = topic.lexicon
    for first in (each for each in statements if each.label or (each.previous is None and each.heading)):
        is_labelled = is_listed(first.label, "summary_labels", lexicon) and not topic.is_under_another(first)
        is_headed = is_listed(first.heading, "summary_labels", lexicon) and first.label in ("", first.heading)
        above = first.passage.section.rpartition(SECTION_JOINER)[0]
        is_of_it_all = statements[0].passage.section.startswith(above) or (topic.type == "session" and " " not in above)
        is_own = (is_labelled or is_headed) and is_of_it_all  # and not of one quest among several
        if is_own and is_prose(first, lexicon) and not says_nothing(first.words, lexicon):
            return _paragraph_from(first, statements)
    return []


def session_overview(statements: list[Statement], topic: Topic) -> list[Statement]:
    """The paragraph under a heading such as "Overview", an opening on "this session", or the only one."""
    lexicon = topic.lexicon
    top = [each for each in statements[:_NEAR_THE_TOP] if not (each.rank or each.label or each.is_item or each.hedge)]
    headed = (each for each in statements if each.previous is None and not (each.label or each.hedge))
    found = [each for each in headed if is_listed(f"{each.heading}/{each.section}", "overview_labels", lexicon)]
    found += [each for each in top[:1] if _ON_A_SESSION.match(each.text) and len(each.words) > _SHORT_SENTENCE]
    above_headings = list(takewhile(lambda each: not each.heading, statements))
    leads = [each for each in top if each in above_headings]
    if len(leads) == 1 and len(above_headings) < len(statements):
        found += [each for each in leads if _opens_in_bold(each) and len(each.words) > _SHORT_SENTENCE]
    if len(statements) <= _BRIEF and top == statements[:1] and all(is_prose(each, lexicon) for each in statements):
        found += top
    return next((_paragraph_from(each, statements) for each in found if is_prose(each, lexicon)), [])


def _opens_in_bold(statement: Statement) -> bool:
    return f"**{statement.text[:_OPENING]}" in _LINK_START.sub("", statement.passage.text)


def fitting(run: list[Statement]) -> list[Statement]:
    length = len(run[0].value)
    for at, statement in enumerate(run[1:], 1):
        length += len(statement.text) + 1
        if length >= SUMMARY_LIMIT or statement.hedge:
            return run[:at]
    return run


def _paragraph_from(first: Statement, statements: list[Statement]) -> list[Statement]:
    """Or its list, where it is a bullet under a heading. A jotted line takes the next."""

    def goes_on(each: Statement) -> bool:
        is_line = each.is_item if first.is_item else each.previous is first and first.text[-1].isalnum()
        is_listed_too = is_line and each.previous and not (first.label or each.label)
        return bool(each.rank or is_listed_too)

    run = takewhile(goes_on, statements[statements.index(first) + 1 :])
    return fitting([first, *(each for each in run if each.depth == first.depth and not each.is_links)])
