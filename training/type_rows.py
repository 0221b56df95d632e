"""The things that the type model learns from, as an import itself sees them."""

from __future__ import annotations

import pickle
import re
import tempfile
from collections import Counter
from collections.abc import Container, Iterator
from dataclasses import dataclass, field, replace
from itertools import cycle
from pathlib import Path

from lorefold.changes.ledger.sources import Source
from lorefold.decide.kinds.features import Mention, Subject, is_readable
from lorefold.decide.kinds.guessing import Thing
from lorefold.decide.kinds.weighing import clues_to
from lorefold.decide.lexicon import Lexicon
from lorefold.ingest.request import NO_OCR
from lorefold.ingest.steps.trial import read_on_trial
from lorefold.mappers.typing import things_of
from lorefold.world.names import name_key
from lorefold.world.store import Store
from training.campaigns import Campaign, write_notes
from training.labels import label_key, read_labels

EXAMPLES = Path(__file__).with_name("type_examples.txt")
_FORM_WEIGHTS = {"flat": 0.75, "bible": 0.35}  # these two show the same text twice
_MADE_UP = ("Ozrith", "Kelvane", "Tamsuk", "Iverra", "Dorzel", "Quillon", "Harsk")
_SHORT = 200  # letters
_WRITTEN_WEIGHT, _KIND_WEIGHT = 2.5, 0.08
_UNFILED_WEIGHTS = {"whole": 0.8, "flat": 0.25, "bible": 0.25, "recaps": 0.4, "gaps": 0.15, "other_gaps": 0.15}
_MOST_OF_A_TYPE = 15  # more from one author count for no more, or characters would decide everything


@dataclass
class Case:
    """One form of one campaign. `answers` gives the right types of some of its things, and how much each counts."""

    author: str
    form: str
    things: list[Thing]
    answers: dict[Thing, tuple[tuple[str, ...], float]]
    unfiled: set[Thing] = field(default_factory=set)  # their answers are model-labelled


def cases_of(campaign: Campaign, lexicon: Lexicon, words: Container[str], cache: Path) -> list[Case]:
    filed = {name_key(note.name): note.types for note in campaign.notes if note.types}
    cases, labels = [], read_labels("type_labels.txt")
    for form, files in campaign.forms().items():
        file = cache / f"{campaign.author}.{form}.pickle"
        if not file.exists():
            file.write_bytes(pickle.dumps(_things_in(files, lexicon, words) if files else []))
        things = pickle.loads(file.read_bytes())
        # A note that is still in its folder would only teach that folders are right.
        asked = [thing for thing in things if not thing.known and (thing.stub or "gaps" not in form)]
        labelled = {thing: types for thing in asked if (types := labels.get(label_key(campaign.author, thing.keys[0])))}
        loose = (thing for thing in asked if thing not in labelled and (thing.stub or form != "whole"))
        right = {thing: filed[key] for thing in loose for key in reversed(thing.keys) if key in filed}
        counts = Counter(types[0] for types in right.values())
        weights = {first: min(1, _MOST_OF_A_TYPE / n) * _FORM_WEIGHTS.get(form, 1) for first, n in counts.items()}
        answers = {thing: (types, weights[types[0]]) for thing, types in right.items()}
        guessed = {thing: (tuple(types.split(",")), _UNFILED_WEIGHTS[form]) for thing, types in labelled.items()}
        cases.append(Case(campaign.author, form.removeprefix("other_"), things, answers | guessed, set(guessed)))
        if form == "flat":
            cases += [_cut_short(cases[-1]), _names_alone(cases[-1])]
    return cases


def _cut_short(case: Case) -> Case:
    """The first lines alone of each note, since many authors write no more than that."""
    answers = {
        replace(thing, mentions=[], subject=thing.subject._replace(labels=(), text=thing.subject.text[:_SHORT])): (
            types,
            weight * 0.4,
        )
        for thing, (types, weight) in case.answers.items()
        if len(thing.subject.text) > _SHORT / 3 and thing not in case.unfiled
    }
    return Case(case.author, "short", list(answers), answers)


def _names_alone(case: Case) -> Case:
    """Of a stub, little more may be known."""
    answers = {}
    for thing, (types, weight) in case.answers.items():
        clues = [clue for clue in thing.clues if clue.basis == "name"]
        answers[Thing(thing.keys, Subject(thing.subject.names, [], [], ""), clues, stub=True)] = types, weight / 2
    return Case(case.author, "name", list(answers), answers)


def _things_in(files: dict[str, str], lexicon: Lexicon, words: Container[str]) -> list[Thing]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = write_notes(Path(scratch, "input"), files)
        _, entries = read_on_trial(Store(Path(scratch, "world")), Source("input", memory={NO_OCR: True}), folder)
    things, linked = things_of(entries, lexicon, lambda subject: is_readable(subject, words))
    return [*dict.fromkeys(filter(None, things)), *linked]


def written_examples(lexicon: Lexicon) -> Case:
    """Those of `type_examples.txt`, and the vocabulary's kinds. Every fold learns from them."""
    answers = {}
    type_id = ""
    for line in EXAMPLES.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            type_id = line.strip("[]")
        elif line and not line.startswith("#"):
            answers |= {thing: ((type_id,), weight * _WRITTEN_WEIGHT) for thing, weight in _examples_in(line, lexicon)}
    names = cycle(_MADE_UP)
    for word, kind in lexicon.kinds.items():  # with no clue beside it, so that the word's meaning has to tell
        if not kind.plural and " " not in word:
            text = f"a {word}"
            answers[Thing([""], Subject([""], [], [], text, (), text))] = (kind.type,), _KIND_WEIGHT
            said = Mention(f"{text} called ", "", "") if len(word) % 2 else Mention("We saw ", f", {text}.", "")
            named = Thing([""], Subject([next(names)], [], [], ""), mentions=[said], stub=True)
            answers[named] = ("character" if kind.type == "creature" else kind.type,), _KIND_WEIGHT
    return Case("", "written", list(answers), answers)


def _examples_in(line: str, lexicon: Lexicon) -> Iterator[tuple[Thing, float]]:
    def thing(name: str, text: str = "") -> Thing:
        opening, labels = text.partition(". ")[0], re.findall(r"(?:^|\. )([A-Z][\w ]+):", text)
        clues = clues_to([name], [], (), opening, lexicon) if name else []
        return Thing([name_key(name)], Subject([name], [], [], opening, labels, text), clues, stub=not text)

    name, bar, text = line.partition(" | ")
    if bar:
        yield from ((thing(name, text), 1.0), (thing(name), 0.3))
    elif "_" in line:
        before, _, after = line.partition("_")
        mentioned = thing("")
        mentioned.mentions.append(Mention(before, after, before.rpartition(":")[0]))
        yield mentioned, 1.0
    else:
        yield from ((thing(name), 0.5) for name in line.split("; "))
