"""The summary of a session whose author wrote none: what happened early, midway and late, or else its scenes."""

from __future__ import annotations

from lorefold.decide.sentences.statement import SECTION_JOINER, Statement
from lorefold.decide.sentences.topic import TOLD_TYPES, Topic
from lorefold.decide.sentences.wording import is_aspect, leans_back
from lorefold.decide.sentences.worth import worth_of

_PARTS = 3
_MOST_TRIED = 40  # sentences of each part
_FURTHER_DOWN = 4  # All are weighed as if they stood here, or the first line would always win.
_SOUND = 110
_FOR_A_NAME = 40
_ROOM = 265  # characters
_LONGEST_EVENT = 150
_FEWEST_SCENES = 3


def main_events(statements: list[Statement], topic: Topic) -> list[Statement]:
    """Two or three, in the order of play; or none."""
    statements = [each for each in statements if not is_in_a_roster(each, topic)]
    size = -(-len(statements) // _PARTS) or 1
    parts = (statements[at : at + size] for at in range(0, len(statements), size))
    best = [max(scores.items(), key=lambda pair: pair[1]) for part in parts if (scores := _scores(part, topic))]
    while sum(len(statement.text) + 2 for statement, _ in best) > _ROOM:
        best.remove(min(best, key=lambda pair: pair[1]))
    return [statement for statement, _ in best] if len(best) > 1 else []


def is_in_a_roster(statement: Statement, topic: Topic) -> bool:
    """Of who was there, or of what they found."""
    listed = topic.lexicon.category(statement.heading) if statement.is_item else None
    return bool(listed and listed.plural and listed.type not in TOLD_TYPES)


def _scores(part: list[Statement], topic: Topic) -> dict[Statement, int]:
    plain = [each for each in part if _is_plain(each, topic)]
    scores = {}
    for statement in plain[:: -(-len(plain) // _MOST_TRIED) or 1]:
        if (worth := worth_of(statement, topic, _FURTHER_DOWN)).stands >= _SOUND:
            names = sum(word[0].isupper() for word in statement.text.split()[1:])
            scores[statement] = worth.stands + 2 * worth.matters + _FOR_A_NAME * min(names, 3)
    return scores


def _is_plain(statement: Statement, topic: Topic) -> bool:
    words, lexicon = statement.words, topic.lexicon
    if statement.hedge or statement.label or len(words) < 5 or len(statement.text) > _LONGEST_EVENT:
        return False
    return lexicon.words("third_person").isdisjoint(words[:3]) and not leans_back(words, lexicon)


def scenes(statements: list[Statement], topic: Topic) -> str:
    """The author's own headings, where they name what happened: "The ferry; A night in Dun; Col's bargain"."""
    paths = dict.fromkeys(statement.passage.section for statement in statements)
    titles = dict.fromkeys(path.rpartition(SECTION_JOINER)[2] for path in paths)
    told = [title for title in titles if _is_a_scene(title, topic)]
    while len("; ".join(told)) > _ROOM:
        told.pop()
    return "; ".join(told) if len(told) >= max(_FEWEST_SCENES, min(len(titles) / 2, 6)) else ""


def _is_a_scene(title: str, topic: Topic) -> bool:
    is_marked = title.isupper() or not title[:1].isalpha() or any(sign in title for sign in "(/?;")
    is_marked = is_marked or "session" in title.lower()
    return " " in title and not (is_marked or title[-1].isdigit() or is_aspect(title, topic.lexicon))
