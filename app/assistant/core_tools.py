"""The tools that every world has."""

from __future__ import annotations

import textwrap
from collections.abc import Mapping

from lorefold.assistant.tool import DEFAULT_ROWS, LIMIT, LONGEST_TEXT, Arguments, Tool, carried_out, text, texts
from lorefold.changes.lifecycle.note import plan_note
from lorefold.changes.review.answers import answers_to, choose_reviews, plan_answers
from lorefold.verify.finding import passes
from lorefold.verify.sweeps import verify_world
from lorefold.views.audience.audience import Audience
from lorefold.views.query import Query, query
from lorefold.views.recall import Filters, recall
from lorefold.views.show import show
from lorefold.views.timeline import timeline
from lorefold.world.chunk import CANON_LEVELS, FACT_STATUSES
from lorefold.world.templates.conditions import parse_condition

Answer = Mapping[str, object]

_BOOKKEEPING = frozenset({"schema", "createdBy", "ingest", "locator", "source", "history", "path", "formerSlugs"})
_PASSAGE_BUDGET = 4000
_UNTITLED = "Introduction"


def _recall(audience: Audience, args: Arguments) -> Answer:
    filters = Filters(*(tuple(args.get(key, ())) for key in ("types", "tags", "sources", "canon", "eras")))
    return recall(audience, args["question"], filters, limit=args.get("limit", 5), hop=args.get("hop", False)).to_json()


def _show(audience: Audience, args: Arguments) -> Answer:
    entry = show(audience, args["name"])
    shown = {key: _without_bookkeeping(value) for key, value in entry.to_json().items() if key not in _BOOKKEEPING}
    section = args.get("section", "").casefold()
    passages = [passage for passage in entry.chunk.passages if section in (passage.section or _UNTITLED).casefold()]
    if section or sum(len(passage.text) for passage in passages) <= _PASSAGE_BUDGET:
        shown["passages"] = [
            {"section": passage.section, "text": piece, "secret": passage.secret or ""}
            for passage in passages
            for piece in textwrap.wrap(passage.text, LONGEST_TEXT, replace_whitespace=False)
        ]
    else:
        shown["passages"] = {"askBySection": list(dict.fromkeys(passage.section or _UNTITLED for passage in passages))}
    return shown


def _without_bookkeeping(value: object) -> object:
    if isinstance(value, list):
        return [{k: v for k, v in e.items() if k not in _BOOKKEEPING} if isinstance(e, dict) else e for e in value]
    return value


def _query(audience: Audience, args: Arguments) -> Answer:
    wanted = Query(
        args["type"],
        where=tuple(map(parse_condition, args.get("where", ()))),
        related=tuple((verb, name) for verb, _, name in (given.rpartition("=") for given in args.get("related", ()))),
        within=args.get("within", ""),
        since=args.get("since", ""),
        until=args.get("until", ""),
        sort=args.get("sort", "name").lstrip("-"),
        descending=args.get("sort", "").startswith("-"),
        limit=args.get("limit", DEFAULT_ROWS),
    )
    return query(audience, wanted).to_json()


def _timeline(audience: Audience, args: Arguments) -> Answer:
    return timeline(audience, args.get("about", "")).to_json()


def _verify(audience: Audience, args: Arguments) -> Answer:
    findings = sorted(verify_world(audience.store), key=lambda finding: finding.severity)
    shown = [finding.to_json() for finding in findings[: args.get("limit", DEFAULT_ROWS)]]
    return {"ok": passes(findings), "total": len(findings), "findings": shown}


def _reviews(audience: Audience, args: Arguments) -> Answer:
    reviews = choose_reviews(audience.store, kind=args.get("kind"))
    shown = [
        {
            "id": r.id,
            "kind": r.kind,
            "slugs": r.slugs,
            "question": r.question,
            "why": r.evidence,
            "answers": answers_to(r),
        }
        for r in reviews[: args.get("limit", DEFAULT_ROWS)]
    ]
    return {"total": len(reviews), "items": shown}


def _note(audience: Audience, args: Arguments) -> Answer:
    options = {key: args[key] for key in ("status", "reason", "session", "secret", "reveal") if key in args}
    return carried_out(plan_note(audience.store, args["name"], args["text"], **options))


def _answer(audience: Audience, args: Arguments) -> Answer:
    reviews = choose_reviews(audience.store, [args["id"]])
    return carried_out(plan_answers(audience.store, [(review, args["answer"]) for review in reviews]))


_NAME = text("a slug, or a unique name or alias")

FOR_ANYONE = (
    Tool(
        "recall",
        "Answers a question from the few chunks that own the facts. No results means the world does not have it.",
        _recall,
        {
            "question": text("a question, a name or a few words"),
            "types": texts("only these types"),
            "tags": texts("only chunks with all these tags"),
            "sources": texts("only chunks from these sources"),
            "canon": {"type": "array", "items": {"enum": list(CANON_LEVELS)}},
            "eras": texts("only chunks of these eras"),
            "limit": LIMIT | {"description": "default 5"},
            "hop": {"type": "boolean", "description": "also give chunks linked to the best ones"},
        },
        ("question",),
    ),
    Tool(
        "show",
        "One chunk with its facts, links and backlinks.",
        _show,
        {"name": _NAME, "section": text("read only this section's text")},
        ("name",),
    ),
    Tool(
        "query",
        "Filters and sorts the chunks of one type.",
        _query,
        {
            "type": text("such as character or location"),
            "where": texts("conditions such as 'population > 1000' or 'status in done,failed'"),
            "related": texts("'NAME' or 'VERB=NAME'"),
            "within": text("a place or plane"),
            "since": text("a time such as 3rd_age.year_385"),
            "until": text("a time"),
            "sort": text("a field; a leading - puts the largest first"),
            "limit": LIMIT,
        },
        ("type",),
    ),
    Tool(
        "timeline",
        "What happened when: dated events in order, and the sessions of play.",
        _timeline,
        {"about": text("only what concerns this chunk")},
    ),
)
FOR_THE_GAME_MASTER = (
    Tool("verify", "Sweeps the world for broken references and other faults.", _verify, {"limit": LIMIT}),
    Tool(
        "reviews", "The doubts that wait for a decision.", _reviews, {"kind": text("such as duplicate"), "limit": LIMIT}
    ),
    Tool(
        "note",
        "Adds one fact from play to a chunk.",
        _note,
        {
            "name": _NAME,
            "text": text("one plain sentence"),
            "status": {"enum": list(FACT_STATUSES)},
            "reason": text("why it is not authoritative"),
            "session": {"type": "integer"},
            "secret": {"type": "boolean"},
            "reveal": {"type": "boolean", "description": "the players know it already; else it waits for a reveal"},
        },
        ("name", "text"),
        write=True,
    ),
    Tool(
        "answer_review",
        "Settles one review, with one of the answers that `reviews` lists for it.",
        _answer,
        {"id": text("the review's id"), "answer": text("such as keep")},
        ("id", "answer"),
        write=True,
    ),
)
