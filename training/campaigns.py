"""Filed campaigns, and the untidy forms in which other authors keep theirs."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from lorefold.decide.lexicon import Lexicon
from lorefold.world.digest import digest

# What else an author files under a broad word.
_ALSO_HOLDS = {
    "location": ("region", "plane"),
    "region": ("location",),
    "item": ("vehicle",),
    "event": ("conflict",),
    "culture": ("creature",),
}
_TELLS_TYPE = re.compile(
    r"\A---\r?\n.*?\n---\s*?\n|```.*?```|!\[\[.*?\]\]|(?<![\w\[/&])#[^\W\d][\w/-]*|^\W*(?:type|category|tags?|kind)\W*:[^\n]*",
    re.S | re.M | re.I,
)
_LINK = re.compile(r"\[\[(?:[^\]|#]*/)?([^\]|#]*?)\\?(?:#[^\]|]*)?(?:\|([^\]]*))?\]\]")
_HEADING = re.compile(r"^(#{1,6}) +(.*)$", re.M)
_LONGEST_NOTE = 6000
FOLDS = 5


@dataclass(frozen=True)
class Note:
    path: str
    types: tuple[str, ...]  # any of these is right; none if its folder does not say
    text: str

    @property
    def name(self) -> str:
        return PurePosixPath(self.path).stem

    @property
    def unfiled(self) -> str:
        """Without front matter, tags, a stated type, and the folders in its links."""
        return _LINK.sub(_without_folders, _TELLS_TYPE.sub("", self.text)).strip() + "\n"

    @property
    def unlinked(self) -> str:
        return _LINK.sub(lambda link: link[2] or link[1], self.unfiled)


@dataclass(frozen=True)
class Campaign:
    author: str
    notes: list[Note]

    def forms(self) -> dict[str, dict[str, str]]:
        """The files of each form."""
        things = [n for n in self.notes if n.types not in ((), ("session",)) and len(n.text) < _LONGEST_NOTE]
        lost = sorted(things, key=lambda note: digest(note.path, 8))
        return {
            "whole": {note.path: note.text for note in self.notes},
            "gaps": self._without(lost[::2]),
            "other_gaps": self._without(lost[1::2]),
            "flat": {f"{note.name}.md": note.unfiled for note in self.notes if "template" not in note.path.lower()},
            "bible": {"Campaign.md": "\n".join(["# Campaign\n", *map(_as_section, things)])},
            "recaps": {f"{note.name}.md": note.unlinked for note in self.notes if note.types == ("session",)},
        }

    def _without(self, lost: list[Note]) -> dict[str, str]:
        return {note.path: _LINK.sub(_without_folders, note.text) for note in self.notes if note not in lost}


def _without_folders(link: re.Match[str]) -> str:
    return f"[[{link[1]}|{link[2]}]]" if link[2] else f"[[{link[1]}]]"


def _as_section(note: Note) -> str:
    def demoted(heading: re.Match[str]) -> str:
        return "" if heading[2].strip() == note.name else f"{'#' * min(6, len(heading[1]) + 2)} {heading[2]}"

    return f"## {note.name}\n\n{_HEADING.sub(demoted, note.unlinked).strip()}\n"


def write_notes(folder: Path, files: dict[str, str]) -> Path:
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8")
    return folder


def fold_of(author: str) -> int:
    """Examples that have no author are in no fold, so that every model learns from them."""
    return int(digest(author, 8), 16) % FOLDS if author else -1


def campaigns_in(folder: Path, lexicon: Lexicon, most_unlabelled: int = 10_000) -> Iterator[Campaign]:
    """Each is a folder of Markdown notes, or a `.jsonl` file: a line of credit, then `{path, types, text}` lines."""
    for entry in sorted(folder.iterdir()):
        if entry.suffix == ".jsonl":
            rows = [json.loads(line) for line in entry.read_text(encoding="utf-8").split("\n")[1:] if line]
        else:
            files = sorted(entry.rglob("*.md"))
            rows = [{"path": f.relative_to(entry).as_posix(), "text": f.read_text("utf-8", "replace")} for f in files]
        notes = [Note(row["path"], _types_of(row, lexicon), row["text"]) for row in rows]
        namesakes = Counter(note.name.casefold() for note in notes)
        unlabelled = sorted((note for note in notes if not note.types), key=lambda note: digest(note.path, 8))
        passed_over = set(unlabelled[most_unlabelled:])
        if notes := [note for note in notes if namesakes[note.name.casefold()] == 1 and note not in passed_over]:
            yield Campaign(entry.stem.partition("--")[0], notes)


def _types_of(row: dict[str, Any], lexicon: Lexicon) -> tuple[str, ...]:
    """Where a file gives labels, a folder adds only lore, which they seldom name."""
    filed = _filed_as(row["path"], lexicon)
    return tuple(row.get("types") or (filed if "types" not in row or filed == ("lore",) else ()))


def _filed_as(path: str, lexicon: Lexicon) -> tuple[str, ...]:
    """What the note's own folder says that it holds."""
    note = PurePosixPath(path)
    kind = lexicon.category(note.parent.name)
    is_index = note.stem == note.parent.name or note.stem.lower() in lexicon.words("index_names")
    if not (kind and kind.plural) or is_index or "template" in path.lower() or kind.type == "map":
        return ()
    return (kind.type, *_ALSO_HOLDS.get(kind.type, ()))
