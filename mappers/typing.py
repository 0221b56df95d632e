"""Gathers what a Draft shows of its type."""

from __future__ import annotations

from collections.abc import Iterator

from lorefold.decide.kinds.weighing import Typing, weigh_type
from lorefold.decide.lexicon import Lexicon
from lorefold.mappers.draft import Draft, Hint
from lorefold.mappers.migration import Migration, label_key
from lorefold.mappers.properties import clues_in
from lorefold.mappers.statements import Statement
from lorefold.mappers.summary import is_bare_kind, opening_of


def typing_of(draft: Draft, public: list[Statement], migration: Migration, lexicon: Lexicon) -> Typing:
    """`public` are the statements that the Draft's own audience may see."""
    declared, fields, description = clues_in(draft, migration)
    names = [draft.name, *(alias.name for alias in draft.aliases)]
    opening = opening_of(public, names, lexicon)
    told = ("" if draft.summary_composed else draft.summary) or description or (opening.text if opening else "")
    told = told or next((fact.text for fact in draft.facts if draft.secret or not fact.secret), "")
    declared += [Hint("context", s.text) for s in public[:2] if is_bare_kind(s.text, lexicon)]
    hints = [Hint(basis, migration.type_words(words)) for basis, words in (*declared, *draft.hints)]
    hints += _own_type_hints(draft, lexicon)
    return weigh_type(names, hints, fields, told, lexicon)


def _own_type_hints(draft: Draft, lexicon: Lexicon) -> Iterator[Hint]:
    """Labels that fill most of a template of the world's own say its type as plainly as a column would."""
    for template in lexicon.types.own:
        if not template.core and template.status == "active":
            labels = {label_key(prop.label) for prop in draft.properties}
            filled = labels.intersection(map(label_key, (*template.fields, *template.relations)))
            needed = {label_key(name) for name, spec in template.fields.items() if spec.required}
            if needed <= filled and len(filled) >= max(3, len(labels) / 2):
                yield Hint("system", template.id)
