"""Tells a game's rule book or character sheet from a setting or an adventure."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from pathlib import Path
from posixpath import dirname

from lorefold.decide.decision import Decision, Feature, by_rule
from lorefold.decide.lexicon import Lexicon
from lorefold.decide.scoring import load_scorer
from lorefold.decide.things.labels import spaced
from lorefold.decide.things.out_of_world import DICE
from lorefold.decide.things.scope import listed_kind
from lorefold.world.names import name_key, words_of

_WEIGHTS = Path(__file__).with_name("book_weights.yaml")
_CORE_BOOK = 50_000  # words; a shorter text that speaks of "your character" is as often a guide to one campaign
_NOTE_BAR = 0.5  # an author's own note is more often about the world than a book is
_PUBLISHED_ENTRIES = 10  # headings that name a common game's spells and monsters
_PUBLISHED_NOTES = 40  # notes so named in one folder; a campaign's own pick of them is far smaller
_OF_A_CAMPAIGN = ("character", "location", "region", "faction", "event", "quest", "session")
_SRD = re.compile(r"(?<![a-z])srd(?![a-z])|system.reference.doc", re.I)
_CONVERTED = "compendium/src/"  # in the tags that ttrpg-convert-cli gives to the notes that it makes of a game's books


def copied_folder(path: str, tags: Sequence[str]) -> str:
    """The folder of a game's published rules that a file lies in, if any."""
    is_converted = any(_CONVERTED in tag for tag in tags)
    if not (is_converted or _SRD.search(path)):
        return ""
    *folders, _ = path.split("/")
    marks = (_SRD.search(name) or (is_converted and name.lower() in ("compendium", "cli")) for name in folders)
    return "/".join(folders[: next((depth for depth, mark in enumerate(marks, 1) if mark), 0)])


def folders_of_printed_spells(notes: Iterable[str], lexicon: Lexicon) -> list[str]:
    """Folders that copy a game's spells note by note, or all of its rules, under a name that does not say so."""
    types = lexicon.table("well_known_names")
    printed: Counter[tuple[str, str]] = Counter()
    folders = set()
    for path in notes:
        folder, _, name = path.rpartition("/")
        folders.add(folder)
        # Not `name_key`, since even an import of one note passes every file's name through here.
        if type_id := types.get(name.rpartition(".")[0].lower().replace("-", " ")):
            printed[folder, type_id] += 1
    full = [key for key, count in printed.items() if count >= _PUBLISHED_NOTES]
    with_monsters = {dirname(folder) for folder, type_id in full if type_id == "creature"}
    copies = []
    for spells in (folder for folder, type_id in full if type_id == "spell" and folder):
        parent = dirname(spells)
        within = {name for each in folders if each.startswith(f"{parent}/") for name in each[len(parent) :].split("/")}
        has_own_notes = any((kind := lexicon.category(name)) and kind.type in _OF_A_CAMPAIGN for name in within)
        copies.append(parent if parent and parent in with_monsters and not has_own_notes else spells)
    return copies


def is_copied_text(title: str, headings: Sequence[str], lexicon: Lexicon) -> bool:
    types, spells = lexicon.table("well_known_names"), lexicon.words("rules_names")
    published = {key for key in map(name_key, headings) if key in spells or types.get(key) == "creature"}
    return bool(_SRD.search(title)) or len(published) >= _PUBLISHED_ENTRIES


def is_rules_note(titles: Sequence[str], folders: str, text: str, lexicon: Lexicon) -> Decision[bool]:
    """An author's own list of monsters or spells is as full of dice as rules are, and is still a list."""
    if any((kind := listed_kind(title, lexicon)) and kind.type != "lore" for title in titles):
        return by_rule(False, "titled_as_a_list")
    features = _features(" ".join(titles), folders, text, lexicon)
    return load_scorer(_WEIGHTS).decide((each for each in features if each.name != "has_no_sentences"), _NOTE_BAR)


def is_rule_book(title: str, folders: str, text: str, lexicon: Lexicon) -> Decision[bool]:
    return load_scorer(_WEIGHTS).decide(_features(title, folders, text, lexicon))


def _features(title: str, folders: str, text: str, lexicon: Lexicon) -> list[Feature]:
    words = words_of(text.lower())

    def share(count: int, most: float) -> float:
        """In percent of the words."""
        return min(most, 100 * count / max(200, len(words)))

    def uses(name: str) -> int:
        return sum(map(lexicon.words(name).__contains__, words))

    def holds(label: str, name: str) -> bool:
        return not lexicon.words(name).isdisjoint(words_of(spaced(label).lower()))

    # Whatever its dice and its terms, a game's core book tells its reader how to make and play a character.
    lessons = {tuple(phrase.split()) for phrase in lexicon.words("teaching_phrases")}
    taught = sum(map(lessons.__contains__, pairwise(words))) if len(words) >= _CORE_BOOK else 0
    return [
        Feature("words_of_rules", share(uses("rule_words"), 10)),
        Feature("game_terms", share(uses("game_terms"), 10)),
        Feature("dice", share(len(DICE.findall(text)), 6)),
        Feature("speaks_to_the_reader", share(uses("second_person"), 5)),
        Feature("words_of_adventures", share(uses("adventure_words"), 5)),
        Feature("teaches_the_game", share(taught, 0.06)),
        Feature("has_no_sentences", text.count(". ") + text.count(".\n") < len(words) / 100),
        Feature("titled_as_rules", holds(title, "rule_book_words"), title),
        Feature("titled_as_a_setting", holds(title, "setting_book_words"), title),
        Feature("filed_as_material", holds(folders, "material_folders"), folders),
    ]
