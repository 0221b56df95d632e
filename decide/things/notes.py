"""Tells a note about the game, its rules or the notes themselves from one about the world."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from lorefold.decide.decision import Decision, Feature
from lorefold.decide.lexicon import Lexicon
from lorefold.decide.scoring import load_scorer
from lorefold.decide.sentences.statement import words_in
from lorefold.decide.sentences.worth import is_common_word
from lorefold.decide.things.labels import spaced
from lorefold.world.text import plain

WEIGHTS = Path(__file__).with_name("note_weights.yaml")
BAR = 0.8  # log-odds; a thing of the world that is taken for such a note loses its own chunk
READ = 2000  # letters
_COUNTED = ("rule_words", "game_terms", "table_words", "second_person", "first_person", "third_person")


class Note(NamedTuple):
    name: str
    item: str
    text: str  # how it opens, as Markdown
    has_properties: bool


def is_about_the_game(note: Note, lexicon: Lexicon) -> Decision[bool]:
    return load_scorer(WEIGHTS).decide(features(note, lexicon), BAR)


def features(note: Note, lexicon: Lexicon) -> Iterator[Feature]:
    path, text = PurePosixPath(note.item), note.text
    name, words = words_in(spaced(note.name)), words_in(plain(text))
    folders = [folder for folder in path.parent.parts if folder.lower() not in lexicon.words("container_folders")]
    filed = next(filter(None, map(lexicon.category, reversed(folders))), None)
    kind = lexicon.category(note.name)
    # A site may give each page a folder of its own.
    is_named_by_folder = bool(folders) and not (kind and kind.plural) and words_in(folders[-1]) == name
    signs = [
        *(f"named_{word}" for word in name),
        *(f"in_a_folder_of_{word}" for folder in folders for word in words_in(spaced(folder))),
        f"name_ends_in_{''.join(name[-1:])}",
        f"file_called_{'_'.join(name if is_named_by_folder else words_in(path.stem))}",
        f"file_of_kind_{path.suffix.lower().lstrip('.')}",
        f"filed_as_{filed.type if filed else 'nothing'}",
        f"folders_deep_{min(len(folders), 2)}",
        f"name_of_{'many' if kind.plural else 'one'}_{kind.type}" if kind else "name_of_no_kind",
        f"size_{len(words).bit_length()}",
    ]
    yield from (Feature(sign) for sign in dict.fromkeys(signs))
    yield Feature("named_for_a_topic", lexicon.is_topic(note.name), note.name)
    yield Feature("opens_with_its_name", not (set(name) - lexicon.words("function_words")).isdisjoint(words[:8]))
    yield Feature("has_a_rare_word_in_its_name", any(w.isalpha() and not is_common_word(w) for w in name), note.name)
    yield Feature("has_properties", note.has_properties)
    yield Feature("has_web_addresses", "http" in text)
    yield Feature("has_code", "```" in text)
    yield Feature("has_a_table", "\n|" in text)
    yield Feature("asks_questions", min(text.count("?"), 4) / 2)
    yield Feature("mostly_links", min(2.0, 8 * text.count("[[") / (len(words) + 8)))
    for counted in _COUNTED:
        yield Feature(counted, min(2.0, 20 * sum(map(lexicon.words(counted).__contains__, words)) / (len(words) + 15)))
    distinct = dict.fromkeys(words)
    share = round(1.5 / (len(distinct) + 4) ** 0.35, 3)
    yield from (Feature(f"says_{word}", share) for word in distinct)
