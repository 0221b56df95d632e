"""Words a chunk's summary: the chosen sentences, after what the thing is where they do not say so."""

from __future__ import annotations

import re

from lorefold.decide.sentences.clauses import first_clauses, missing_subject
from lorefold.decide.sentences.statement import Statement, words_in
from lorefold.decide.sentences.topic import TOLD_TYPES, Topic
from lorefold.decide.sentences.wording import is_facet, is_listed
from lorefold.decide.sentences.worth import WORTHLESS, Worth
from lorefold.mappers.candidate import Candidate
from lorefold.mappers.composing import calling_of, composed_summary, joined, kind_in_name, singular_kinds
from lorefold.mappers.draft import LOCATION, Draft
from lorefold.mappers.facts import is_new, needs_heading
from lorefold.mappers.outline import outline_of
from lorefold.mappers.portrayal import is_role
from lorefold.mappers.properties import Migrated
from lorefold.mappers.recap import main_events
from lorefold.mappers.summary import as_summary, told_by
from lorefold.world.chunk import SUMMARY_LIMIT, Chunk
from lorefold.world.names import name_key
from lorefold.world.text import as_sentence, clip, plain

PART = "The section"
_A_PHRASE = 6  # words
_ASIDE = re.compile(r" \([^()]{30,}\)")
_ONLY_A_KIND = re.compile(r"An? (?:\S+|piece of lore|player character)\.")


def write_summary(
    candidate: Candidate,
    draft: Draft,
    public: list[Statement],
    topic: Topic,
    worths: dict[Statement, Worth],
    migrated: Migrated,
    kinds: list[str],
    what: str,
) -> tuple[str, list[Statement]]:
    """Gives the author's words that are in it, and their sentences."""
    chunk, lexicon = candidate.chunk, topic.lexicon
    kinds, calling = singular_kinds(draft.name, kinds, lexicon), calling_of(draft, chunk.type, lexicon)
    composed = composed_summary(chunk, kinds, _place_of(draft), calling, lexicon.language)
    # An entry's one line is there to say what it is.
    is_glossed = not (draft.is_page or chunk.fields) and len(public) == 1 and not public[0].label
    # "An inn in Dun" says enough, but "A place in Dun" does not, and a guess may prove to be no place.
    is_placed = kinds and any(link.role == LOCATION and not link.confidence for link in draft.links)
    telling = composed if is_placed else composed_summary(chunk, kinds, "", calling, lexicon.language)
    is_bare = not (what or draft.stub) and (is_glossed or bool(_ONLY_A_KIND.fullmatch(telling)))
    is_bare = is_bare or what.startswith(PART)
    told, says_what = ([], True) if draft.summary else told_by(public, worths, topic, migrated, is_bare, draft.lent)
    may_be_outlined = not (told and says_what) if what else chunk.type == "lore" and not (told or draft.summary)
    if chunk.type == "session" and not (says_what and (told or draft.summary)):
        what = f"{composed_summary(chunk, kinds)} {outline_of(public, topic)}".rstrip()
        told = main_events(public, topic, SUMMARY_LIMIT - len(what))
    elif may_be_outlined and (outline := outline_of(public, topic, not told)):
        what = f"{what or composed} {outline}"
        told = [
            each for each in told[:1] if len(what + each.text) < SUMMARY_LIMIT - 2 and topic.is_named_in(each.words)
        ]
    elif what.startswith(PART) and told and worths.get(told[0], WORTHLESS).stands > 0:
        what = ""  # the name says as much
    own_words = plain(draft.summary) or " ".join(as_sentence(as_summary(each, topic)) for each in told)
    if told and not (says_what or what) and _needs_its_heading(told[0], topic):
        own_words = f"{told[0].heading}: {own_words}"
    candidate.summary_composed = not own_words or draft.summary_composed
    if not own_words:
        date = chunk.fields.get("date") if chunk.type in ("event", "conflict") else None
        summary = what or (as_sentence(f"{composed_summary(chunk, kinds)[:-1]}, dated {date}") if date else composed)
    elif what or draft.summary:
        summary = f"{what} {own_words}".lstrip()
    else:
        is_jotted = bool(kinds or calling or chunk.fields or own_words[:3] == "Is ") and chunk.type not in TOLD_TYPES
        is_whole = says_what and not (is_jotted and missing_subject(own_words, lexicon))
        summary = own_words if is_whole else _worded(chunk, kinds, calling, told, own_words, draft, topic)
    summary = own_words if own_words and len(summary) > SUMMARY_LIMIT else summary
    if len(summary) > SUMMARY_LIMIT:
        summary = as_sentence(first_clauses(summary, SUMMARY_LIMIT) or clip(_ASIDE.sub("", summary), SUMMARY_LIMIT))
    chunk.summary = summary
    return own_words, told


def _needs_its_heading(statement: Statement, topic: Topic) -> bool:
    """As "Gruk, husband" does under "Relationships"."""
    heading, lexicon = statement.heading, topic.lexicon
    lists = ("summary_labels", "describing_labels", "lead_topics", "telling_labels")
    is_a_scrap = statement.text[-1] != "." and needs_heading(statement, lexicon) and is_facet(heading, lexicon)
    is_a_scrap = is_a_scrap and not (missing_subject(statement.text, lexicon) or topic.is_named_in(statement.words))
    return is_a_scrap and len(statement.words) <= _A_PHRASE and not any(is_listed(heading, x, lexicon) for x in lists)


def _worded(
    chunk: Chunk, kinds: list[str], calling: str, told: list[Statement], own_words: str, draft: Draft, topic: Topic
) -> str:
    """For a sentence that may not say what the thing is. What is put before it names no other chunk."""
    lexicon = topic.lexicon
    if chunk.type in ("session", "lore"):
        return own_words
    is_told = chunk.type == "event" and _is_a_sentence(chunk.name, topic) and not missing_subject(own_words, lexicon)
    if is_told and is_new(words_in(chunk.name), [{*told[0].words}]):
        return f"{as_sentence(chunk.name)} {own_words}"
    opener = composed_summary(chunk, kinds, "", calling, lexicon.language)
    words, opener_words = told[0].words, name_key(opener.removeprefix("A ").removeprefix("An ")).split()
    is_stated = words[:1] == ["was"] and set(words[:_A_PHRASE]).issuperset(opener_words)  # "Was a smith in Dun"
    if not is_stated and (whole := joined(opener, own_words, chunk, lexicon)):
        return whole
    said = {*name_key(chunk.name).split(), *(word for each in told for word in each.words)}
    is_only_a_kind = opener == composed_summary(Chunk(chunk.type, ""), kinds)
    named = kind_in_name(chunk.name, lexicon)
    is_known = not kinds or (named and named.tag == kinds[0]) or words[0] in ("a", "an")
    is_known = is_known or any(kind and kinds[:1] == [kind.tag] for kind in map(lexicon.word, words[:8]))
    is_idle = (is_only_a_kind and is_known) or not (draft.is_page or chunk.fields or calling)
    is_scrap = (len(words) < 3 and words[0] not in ("a", "an")) or any(
        each.is_title or as_summary(each, topic) != each.value for each in told[:1]
    )
    is_a_role = (len(words) > 1 and chunk.type == "character") or any(is_role(word, lexicon) for word in words[:3])
    is_a_role = is_a_role and told[0].is_title and not kinds  # "Dock Worker"
    is_scrap = is_scrap and not is_a_role
    is_said = not is_new(opener_words, [said]) and not (chunk.fields and chunk.type == "character")
    return own_words if (is_idle and not is_scrap) or is_said or said >= {*opener_words} else f"{opener} {own_words}"


def _is_a_sentence(name: str, topic: Topic) -> bool:
    """As a timeline's "Orr takes the weir" is, and "The Taking of the Weir" is not."""
    small = [word for word in name.split()[1:] if word.islower()]
    return name.count(" ") > 2 and not topic.lexicon.words("function_words").issuperset(small)


def _place_of(draft: Draft) -> str:
    place = next((link.ref.words for link in draft.links if link.role == LOCATION and not link.secret), "")
    # The heading above it may be its own fuller name.
    return "" if place.startswith(f"{draft.name} of ") else place.strip(" -_")
