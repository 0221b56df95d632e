"""The Draft of something that is known only from the sentences that mention it."""

from __future__ import annotations

from lorefold.ingest.atomizers.prose.name import Name
from lorefold.ingest.atomizers.prose.occurrences import Occurrence
from lorefold.ingest.atomizers.prose.verdicts import Verdict
from lorefold.mappers.draft import Draft, Hint
from lorefold.world.chunk import SUMMARY_LIMIT, Alias
from lorefold.world.names import name_key
from lorefold.world.text import as_sentence, clip


def portrait(name: Name, verdict: Verdict, sightings: list[Occurrence], is_first: bool) -> Draft:
    """`sightings` are those of one item. Only the first item's Draft has a summary, so that they do not compete."""
    origin = sightings[0].line.draft
    public = [seen for seen in sightings if not seen.line.is_secret]
    best = min(public or sightings, key=_unfitness)
    is_about = best.line.fact.status != "hearsay" and (is_subject(best) or (best.is_described and not _leans(best)))
    summary = _excerpt(best, "" if is_about else f"Mentioned in {clip(best.line.draft.name, 60)}: ")
    return Draft(
        shown_name(name),
        item=origin.item,
        locator=best.line.fact.locator,
        hints=[Hint("declared", name.known.type)] if name.known else kind_hints(verdict),
        aliases=other_spellings(name, sightings),
        summary=summary if is_first and not (name.known or best.line.is_chatter) else "",
        summary_composed=not is_about,
        canon_level=origin.canon_level or ("" if name.known else _level(name)),
        era=origin.era,
        setting=origin.setting,
        language=origin.language,
        secret=not public,
        stub=True,
        shape="prose",
    )


def kind_hints(verdict: Verdict) -> list[Hint]:
    """A type that the text gave is said twice, to outweigh a summary that opens with something else."""
    kind = verdict.kind.spelt
    return [Hint("context", kind)] if verdict.is_guess else [Hint("context", kind), Hint("fallback", kind)]


def shown_name(name: Name) -> str:
    """ "The Spider" keeps its article, and "King Aldo Dun" loses his title."""
    spelling = name.spelling
    if name.known:
        return spelling
    if (public := name.public) and all(seen.key != name.key for seen in public):
        return public[0].spelling  # its full name is a secret
    if 1 < len(name.core) < len(name.parts):
        return " ".join(spelling.split()[-len(name.core) :])
    is_ordinary = len(name.parts) == 1 and name.words.is_ordinary(spelling)
    return f"The {spelling}" if is_ordinary and all(s.around.article == "the" for s in name.sightings) else spelling


def other_spellings(name: Name, sightings: list[Occurrence]) -> list[Alias]:
    own = name_key(shown_name(name))
    public = {seen.key for seen in sightings if not seen.line.is_secret}
    spellings = {seen.key: seen for seen in sightings if seen.key not in (own, f"{own}s", own.removesuffix("s"))}
    return [Alias(_with_article(seen), secret=key not in public) for key, seen in spellings.items()]


def _with_article(seen: Occurrence) -> str:
    is_plain = seen.around.article == "the" and len(seen.tokens) == 1 and seen.line.words.is_ordinary(seen.spelling)
    return f"The {seen.spelling}" if is_plain else seen.spelling


def is_subject(seen: Occurrence) -> bool:
    """Whether the name opens its sentence, or the main clause after a short opening phrase."""
    before, words = seen.around.before, seen.line.words
    if seen.span.start > 10 or seen.line.tokens[0].text in '"“«„':
        return False
    if "," in before:
        opening = before[: before.index(",")]
        is_phrase = bool(opening) and (opening[0] in words.function_words or words.is_modifier(opening[0]))
        if not is_phrase or opening[0] in words.articles or before.count(",") > 1:
            return False
        before = before[len(opening) + 1 :]
    articles = words.articles
    if before and before[0] in articles:
        return len(before) <= 4 and seen.is_described
    return not before or (len(before) == 1 and (before[0].endswith("ly") or before[0] in ("now", "then", "today")))


def _leans(seen: Occurrence) -> bool:
    """Whether the sentence opens with its own subject, as in "A tavern, run by X", and so is no summary of the name."""
    opener = seen.line.tokens[0].text.lower()
    return opener in seen.line.words.lexicon.words("personal_pronouns") or (
        opener in ("a", "an") and seen.span.start > 4
    )


def _unfitness(seen: Occurrence) -> tuple[bool, bool, int]:
    """The sentence that says what the thing is comes first, and then one that is about it."""
    line = seen.line
    is_weak = (
        line.is_aside or line.is_chatter or line.text[-1] in "?:" or len(line.tokens) < 5 or line.text[0] in '"“«„'
    )
    return (
        line.fact.status == "hearsay",
        is_weak,
        -2 * seen.is_described - (is_subject(seen) and not seen.around.is_owner),
    )


def _excerpt(seen: Occurrence, lead: str) -> str:
    """Its sentence, or of a long one the part that holds the name."""
    at = seen.tokens[0].start
    text = seen.line.text[: at + 2 * SUMMARY_LIMIT]
    if len(lead + text) >= SUMMARY_LIMIT and at > SUMMARY_LIMIT // 2:
        start = max(text.rfind(sign, at - SUMMARY_LIMIT // 2, at) for sign in (", ", "; "))
        text = "…" + text[start + 2 if start > 0 else at :]
    return clip(lead + as_sentence(text), SUMMARY_LIMIT)


def _level(name: Name) -> str:
    """A thing is itself in doubt if it is only ever brought up in a legend, or introduced by a rumour."""
    lines = [seen.line for seen in name.sightings]
    if not all(line.fact.status == "hearsay" and not line.fact.speaker for line in lines):
        return ""
    if not any(seen.is_described or seen.around.led_by("naming_words") for seen in name.sightings):
        return ""
    return "myth" if all(line.is_legend for line in lines) else "rumor"
