"""What a door asks of an import."""

from __future__ import annotations

from dataclasses import dataclass, field

from lorefold.changes.batch import ImportOptions
from lorefold.changes.plan import Progress
from lorefold.changes.settings.rules import ImportRule

NO_OCR = "no_ocr"  # in a source's memory


def quietly(step: str, done: int, total: int) -> None:
    """Reports no progress."""


@dataclass(frozen=True, slots=True)
class Request:
    """`rules` are saved with the import. With `reread`, files that have not changed are read again too."""

    source: str | None = None
    options: ImportOptions = field(default_factory=ImportOptions)
    rules: tuple[ImportRule, ...] = ()
    reread: bool = False
    jobs: int = 1  # more start processes, which a script must guard with `if __name__ == "__main__"`
    progress: Progress = quietly
    assist: tuple[str, str, str] | None = None  # the URL, name and key of the user's own model; never remembered
    ocr: bool | None = None  # whether to read lettering on pictures; None leaves it as the source remembers it
