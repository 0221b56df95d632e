"""The reviews that an import opens. The queue must stay short enough for a person to finish."""

from __future__ import annotations

from collections import Counter

from lorefold.changes.batch import Batch
from lorefold.changes.importing.incoming import Incoming
from lorefold.changes.importing.renamed import Resemblance
from lorefold.changes.importing.run import Run
from lorefold.changes.importing.things import text_of
from lorefold.changes.ledger.claims import FACTS, FIELD, PASSAGES, Claims, bare, cited_parts, scalar_mark
from lorefold.changes.ledger.entries import LedgerEntry
from lorefold.changes.merging import Clash
from lorefold.changes.plan import Review
from lorefold.changes.review.reviews import RENAMED, new_review, open_review, withdraw_review
from lorefold.decide.identity import Match, Thing
from lorefold.world.disk.codec import chunk_to_data, copy_chunk
from lorefold.world.links import rewrite_text_links
from lorefold.world.names import name_key
from lorefold.world.text import clip, count_of

MOST_GUESSES = 25  # of one kind in one import
_MOST_TYPES = 50  # these take one key each, and are listed by worth
_ASKED_SINGLY = 8
# A guess of the type that has a rival, and is less sure than this, is worth a question.
_SURE_OF_A_NOTE, _SURE_OF_A_PART = 0.9, 0.8
_PART_SHARE = 0.5  # when there are too many questions, a whole note comes before a part of one
_SHOWN = 160


def ask_if_same(run: Run, new: Thing, match: Match) -> None:
    question = f'Is "{new.name}" the same as "{match.other.name}"?'
    review = new_review("duplicate", (new.slug, match.other.slug), question, match.reasons, about="")
    run.queued.append((match.strength, review))


def ask_if_alias(run: Run, stub: Thing, match: Match) -> None:
    question = f'Is "{stub.name}", which is only mentioned, another name for "{match.other.name}"?'
    review = new_review("alias", (stub.slug, match.other.slug), question, match.reasons, about="")
    run.queued.append((match.strength, review))


def ask_to_admit(run: Run, arrival: Incoming) -> None:
    candidate = arrival.candidate
    chunk = copy_chunk(candidate.chunk)
    for passage in chunk.passages:
        passage.text = rewrite_text_links(passage.text, lambda _target, _words: None)
    for part in cited_parts(chunk):
        part.source = arrival.citation
    chunk.sources = [arrival.citation]
    question = f'Should "{chunk.name}" have a chunk, of type {chunk.type}?'
    evidence = [candidate.withheld, f"{arrival.citation} {candidate.locator}".strip(), clip(chunk.summary, _SHOWN)]
    detail = {"chunk": chunk_to_data(chunk), "tags": candidate.recall_tags}
    review = new_review("candidate", (), question, filter(None, evidence), detail, about=name_key(chunk.name))
    run.queued.append((candidate.type_guess.confidence, review))


def ask_about_clashes(run: Run, arrival: Incoming, clashes: list[Clash], claims: Claims) -> None:
    """A question about a value that the source has changed again no longer stands."""
    if last := arrival.last:
        for old in run.reviews.get(arrival.slug, ()):
            key = old.detail.get("key", "")
            is_changed = bare(last.claims.get(key, "")) != bare(claims.get(key, ""))
            if old.kind == "conflict" and old.detail.get("from") == last.citation and is_changed:
                withdraw_review(run.editor, old)
    for clash in clashes:
        what = clash.key.removeprefix(FIELD).partition(":")[0].replace("_", " ")
        cause = "was edited by hand, and has changed in" if clash.by_hand else "is given otherwise by"
        question = f"The {what} of {run.things[arrival.slug].name} {cause} {arrival.citation}. Which stands?"
        evidence = (f"world: {clip(clash.ours, _SHOWN) or '(deleted)'}", f"source: {clip(clash.shown, _SHOWN)}")
        detail = {"key": clash.key, "value": clash.theirs, "from": arrival.citation}
        about = f"{clash.key}\n{clash.shown}"
        open_review(run.editor, new_review("conflict", [arrival.slug], question, evidence, detail, about))


def ask_about_guesses(run: Run, arrivals: list[Incoming]) -> None:
    """A reader's doubts, and doubtful types. Those of one list that were guessed alike make one question."""
    weak: dict[tuple[str, ...], list[Incoming]] = {}
    for arrival in arrivals:
        for doubt in arrival.candidate.doubts:
            run.queued.append((1.0, new_review(doubt.kind, [arrival.slug], doubt.text, [arrival.citation])))
        thing, origin = run.things[arrival.slug], arrival.origin
        guess = arrival.candidate.type_guess
        is_weak = thing.weak_type and not thing.stub
        sure = _SURE_OF_A_NOTE if arrival.candidate.is_page else 0 if thing.stub else _SURE_OF_A_PART
        has_rival = guess.rivals and guess.confidence < sure
        if arrival.stem and (is_weak or (has_rival and guess.answer == thing.type)) and not arrival.owner:
            key = (arrival.citation, origin.section, thing.type) if origin.shape == "list" else (arrival.slug,)
            weak.setdefault(key, []).append(arrival)
    for group in weak.values():
        for asked in [[each] for each in group] if len(group) <= _ASKED_SINGLY else [group]:
            review = _type_review(asked, run.things[asked[0].slug].type)
            share = 1 if asked[0].candidate.is_page or len(asked) > 1 else _PART_SHARE
            run.queued.append((review.detail["doubt"] * share, review))


def _type_review(asked: list[Incoming], type_id: str) -> Review:
    first, guess = asked[0], asked[0].candidate.type_guess
    if len(asked) == 1:
        rivals = f" It may be {' or '.join(guess.rivals[:2])}." if guess.rivals else ""
        question, evidence = f'Is "{first.thing.name}" of type {type_id}?{rivals}', guess.evidence
    else:
        question = f"Are these {len(asked):,} things from {first.citation} of type {type_id}?"
        evidence = [clip(", ".join(each.thing.name for each in asked), _SHOWN)]
    doubt = round(sum(1 - each.candidate.type_guess.confidence for each in asked), 2)  # how many are likely wrong
    slugs = (each.slug for each in asked)
    return new_review("type", slugs, question, evidence, {"type": type_id, "doubt": doubt}, about="")


def ask_about_removals(run: Run, entries: list[LedgerEntry]) -> None:
    """Many that vanished from one file, or one folder, make one question."""
    groups: dict[str, list[LedgerEntry]] = {}
    in_file = Counter(entry.citation for entry in entries)
    for entry in entries:
        where = entry.citation if in_file[entry.citation] > 1 else entry.citation.rpartition("/")[0]
        groups.setdefault(entry.key if len(entries) <= _ASKED_SINGLY else where, []).append(entry)
    for where, group in groups.items():
        first = group[0]
        which = f'"{first.name}" is' if len(group) == 1 else f"{len(group):,} things are"
        question = f"{which} no longer in {first.citation if len(group) == 1 else where}. Should the world follow?"
        evidence = [clip(", ".join(entry.name for entry in group), _SHOWN)] * (len(group) > 1)
        slugs = dict.fromkeys(entry.slug for entry in group)
        review = new_review("removed", slugs, question, evidence, {"source": first.source}, about=first.source)
        open_review(run.editor, review)


def ask_if_renamed(run: Run, resemblances: list[Resemblance]) -> set[LedgerEntry]:
    """Returns the entries that were asked about. Each question takes the place of the one about the removal."""
    asked: dict[LedgerEntry, str] = {}
    for _, _, arrival, entry, reason in resemblances:
        is_open = run.has_left(entry.slug) and run.is_live(entry.slug) and run.is_live(arrival.slug)
        if is_open and arrival.slug not in (entry.slug, *asked.values()) and entry not in asked:
            question = f'"{entry.name}" is no longer in {entry.citation}. Was it renamed "{arrival.thing.name}"?'
            slugs, detail = (entry.slug, arrival.slug), {"source": entry.source}
            review = new_review(RENAMED, slugs, question, [reason, f"new in {arrival.citation}"], detail, about="")
            if open_review(run.editor, review):
                asked[entry] = arrival.slug
                for old in run.reviews.get(entry.slug, ()):
                    if old.kind == "removed" and old.slugs == (entry.slug,):
                        withdraw_review(run.editor, old)
    return set(asked)


def ask_about_older_versions(run: Run, batch: Batch, older: set[str], arrivals: list[Incoming]) -> set[Incoming]:
    """Returns the arrivals that must wait for an answer: those of `older` items that would take something away."""
    held: dict[str, list[Incoming]] = {}
    for arrival in (arrival for arrival in arrivals if arrival.item in older):
        last = arrival.last
        if last and run.is_live(last.slug) and text_of(last.claims) - arrival.origin.text and not _hides_more(arrival):
            held.setdefault(arrival.item, []).append(arrival)
    digests, asking = {item.path: item.digest for item in batch.looked_at}, set()
    for item, group in held.items():
        question = (
            f"{group[0].citation} is again as it was before a later change, as in a copy that is behind. "
            "Should the world go back too, and lose that change?"
        )
        slugs = dict.fromkeys(arrival.last.slug for arrival in group if arrival.last)
        about = repr((item, digests.get(item), [sorted(text_of(a.last.claims)) for a in group if a.last]))
        review = new_review("removed", slugs, question, (), {"source": batch.source, "older": item}, about)
        open_review(run.editor, review)
        asking.add(review.id)
    for review in (review for reviews in run.reviews.values() for review in reviews if review.id not in asking):
        if review.detail.get("older") in digests and review.detail.get("source") == batch.source:
            withdraw_review(run.editor, review)
    return {arrival for group in held.values() for arrival in group}


def _hides_more(arrival: Incoming) -> bool:
    """A secret mark never waits."""
    chunk, said = arrival.candidate.chunk, set(map(bare, arrival.last.claims.values() if arrival.last else ()))
    marks = (kind.mark(part) for kind in (FACTS, PASSAGES) for part in kind.of(chunk) if part.secret)
    return (chunk.secret and scalar_mark("secret", True) not in said) or not said.issuperset(marks)


def withdraw_removal(run: Run, entry: LedgerEntry) -> None:
    for review in run.reviews.get(entry.slug, ()):
        still_gone = any(e.gone and e.source == entry.source for slug in review.slugs for e in run.ledger.on(slug))
        is_removal = review.kind in ("removed", RENAMED) and "older" not in review.detail
        if is_removal and review.detail.get("source") == entry.source and not still_gone:
            withdraw_review(run.editor, review)


def ask_queued(run: Run) -> None:
    """Opens the strongest guesses of each kind, and says how many were passed over."""
    asked, passed_over = Counter[str](), Counter[str]()
    for _, review in sorted(run.queued, key=lambda queued: -queued[0]):
        is_settled = review.kind == "type" and run.corrections.types.keys() >= set(review.slugs)
        if is_settled or not all(run.editor.peek(slug) for slug in review.slugs):
            continue
        if asked[review.kind] >= (_MOST_TYPES if review.kind == "type" else MOST_GUESSES):
            passed_over[review.kind] += 1
        elif open_review(run.editor, review):
            asked[review.kind] += 1
    for kind, count in passed_over.items():
        text = f"{count_of(count, f'weaker {kind} doubt')} not put to review, so that the queue stays short"
        run.notice("review-overflow", "", text)
