"""Stubs: chunks for things that a source links to and never describes."""

from __future__ import annotations

from dataclasses import dataclass, field

from lorefold.changes.batch import Batch
from lorefold.changes.importing import questions
from lorefold.changes.importing.incoming import Incoming
from lorefold.changes.importing.run import Run
from lorefold.changes.importing.things import is_guess
from lorefold.changes.ledger.claims import WEAK, claims_of, scalar_mark
from lorefold.changes.ledger.entries import LedgerEntry
from lorefold.changes.settings.rules import ImportRule, load_rules, matches
from lorefold.decide.identity import Origin, Thing, Verdict
from lorefold.decide.kinds.weighing import guess_name
from lorefold.decide.lexicon import Kind
from lorefold.world.chunk import PLACE_TYPES, SUMMARY_LIMIT, Chunk
from lorefold.world.names import name_key, tag_of
from lorefold.world.text import clip, series

_NAMED_IN_SUMMARY = 3


@dataclass(slots=True)
class _Mentions:
    public: dict[str, None] = field(default_factory=dict)  # slugs of the chunks that mention it
    secret: dict[str, None] = field(default_factory=dict)


class Stubs:
    def __init__(self, run: Run, batch: Batch) -> None:
        self._run = run
        self._batch = batch
        self._new: dict[str, tuple[str, Kind, bool]] = {}
        self._by_name: dict[str, str] = {}
        self._mentions: dict[str, _Mentions] = {}
        by_name = (rule for rule in load_rules(run.store) if rule.entity and not (rule.heading or rule.column))
        self._rules = [rule for rule in by_name if not rule.path and matches(rule.source, batch.source)]

    def is_skipped(self, name: str) -> bool:
        return any(rule.skip for rule in self._rules_for(name))

    def _rules_for(self, name: str) -> list[ImportRule]:
        return [rule for rule in self._rules if matches(rule.entity, name)]

    def make(self, name: str, expected_type: str, is_place: bool) -> str:
        """The slug for a name that found nothing: a new stub's, unless it is surely a known thing under a title."""
        if (key := name_key(name)) not in self._by_name:
            self._by_name[key] = self._make(name, expected_type, is_place)
        return self._by_name[key]

    def _make(self, name: str, expected_type: str, is_place: bool) -> str:
        if self.is_skipped(name):
            return ""
        for rule in self._rules_for(name):
            expected_type, is_place = rule.type or expected_type, is_place and not rule.type
        kind = self._kind_of(name, expected_type, is_place)
        thing = Thing(
            name, kind.type, kind=kind.tag, weak_type=True, stub=True, origins=[Origin(self._batch.source, "")]
        )
        match = self._run.pool.match(thing)
        if match and match.verdict is Verdict.SAME:
            return match.other.slug
        stem = self._run.admit(thing, [kind.tag, self._run.store.types[kind.type].tag])
        self._new[thing.slug] = stem, kind, bool(expected_type)
        if match and match.verdict is Verdict.UNSURE:
            questions.ask_if_alias(self._run, thing, match)
        return thing.slug

    def is_new(self, slug: str) -> bool:
        return slug in self._new

    def mention(self, slug: str, origin: Incoming, secret: bool, is_place: bool) -> None:
        mentions = self._mentions.setdefault(slug, _Mentions())
        (mentions.secret if secret else mentions.public)[origin.slug] = None
        thing = self._run.things[slug]
        if slug in self._new and is_place and thing.type not in PLACE_TYPES and not self._new[slug][2]:
            thing.type = "location"

    def finish(self) -> None:
        """Writes the new stubs, now that all their mentions are known, and shows those that public text now names."""
        for slug, mentions in self._mentions.items():
            named = [c for each in mentions.public if (c := self._run.editor.peek(each)) and not c.secret]
            if slug in self._new:
                hidden = [c for each in (*mentions.secret, *mentions.public) if (c := self._run.editor.peek(each))]
                self._write(slug, _summary(named or hidden), secret=not named)
            elif named:
                self._make_public(slug, _summary(named))
            for rule in self._rules_for(self._run.things[slug].name):
                self._obey(rule, slug)

    def _obey(self, rule: ImportRule, slug: str) -> None:
        """A stub has no Draft for the rules to act on, so they act on its chunk."""
        stub = self._run.editor.edit(slug)
        if not stub.stub:
            return
        stub.era, stub.canon_level = rule.era or stub.era, rule.canon or stub.canon_level
        stub.secret = stub.secret if rule.secret is None else rule.secret
        if rule.type not in ("", stub.type):
            stub.type = self._run.things[slug].type = rule.type
            self._run.editor.move(slug)

    def _kind_of(self, name: str, expected_type: str, is_place: bool) -> Kind:
        types = self._run.store.types
        kind = guess_name(name, self._run.lexicon)
        if expected_type in types and expected_type != kind.type:
            keeps_guess = is_place and expected_type == "location" and kind.type in PLACE_TYPES
            kind = kind if keeps_guess else Kind(expected_type)
        elif is_place and not expected_type and kind.type not in PLACE_TYPES and kind.type != "vehicle":
            kind = Kind("location")
        # A name alone is too little for a type that demands fields, unless the link asks for that type.
        is_demanding = any(spec.required for spec in types[kind.type].fields.values())
        return Kind("lore") if is_demanding and kind.type != expected_type else kind

    def _write(self, slug: str, summary: str, secret: bool) -> None:
        run, thing, (stem, kind, _) = self._run, self._run.things[slug], self._new[slug]
        tag = kind.tag if kind.tag and kind.type == thing.type else run.store.types[thing.type].tag
        chunk = Chunk(thing.type, thing.name, summary=summary, stub=True, secret=secret, created_by=run.ingest)
        chunk.tags = list(dict.fromkeys([tag, *filter(None, map(tag_of, self._batch.options.tags))]))
        claims = {key: WEAK + mark for key, mark in claims_of(chunk).items()}
        chunk.era = self._batch.options.era or run.store.profile.era
        chunk.canon_level = self._batch.options.canon or run.store.profile.canon_level
        claims.update({key: WEAK + scalar_mark(key, getattr(chunk, key)) for key in ("era", "canon_level")})
        run.editor.add(chunk, stem)
        run.ledger.add(LedgerEntry(self._batch.source, "", slug, thing.name, run.ingest, claims=claims))

    def _make_public(self, slug: str, summary: str) -> None:
        entries = self._run.ledger.on(slug)
        claimed = [entry.claims for entry in entries]
        stub = self._run.editor.peek(slug)
        if (
            stub
            and stub.stub
            and stub.secret
            and is_guess("secret", True, claimed)
            and not (stub.facts or stub.passages)
        ):
            if not is_guess("summary", stub.summary, claimed):
                return
            stub = self._run.editor.edit(slug)
            stub.secret, stub.summary = False, summary
            for entry in entries:
                entry.claims.pop("secret", None)
                entry.claims["summary"] = WEAK + scalar_mark("summary", summary)


def _summary(mentioners: list[Chunk]) -> str:
    names = list(dict.fromkeys(chunk.name for chunk in mentioners))
    shown = names[:_NAMED_IN_SUMMARY] + ["elsewhere"] * (len(names) > _NAMED_IN_SUMMARY)
    listed = series(shown) or "a source"
    return clip(f"Mentioned in {listed.rstrip('.')}.", SUMMARY_LIMIT)
