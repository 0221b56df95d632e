"""Writes an edition's files, and reports what was published and what was not."""

from __future__ import annotations

import io
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from lorefold.views.audience.spoilers import spoiler_warnings
from lorefold.views.markup import media_of
from lorefold.views.publishing.edition import Edition
from lorefold.views.publishing.output import Written, other_files, refuse_players_folder, write_folder
from lorefold.world.text import count_of


@dataclass(frozen=True, slots=True)
class Publication:
    """`published` names each chunk. `left_out` counts what the format cannot hold, as in {"pictures": 3}."""

    out: Path
    published: list[str]
    files: Written
    left_out: dict[str, int]
    warnings: list[str]
    next_step: str = ""

    def to_json(self) -> dict[str, object]:
        return {
            "out": str(self.out),
            "published": self.published,
            "written": len(self.files.written),
            "unchanged": len(self.files.unchanged),
            "removed": self.files.removed,
            "blocked": self.files.blocked,
            "leftOut": self.left_out,
            "warnings": self.warnings,
            **({"nextStep": self.next_step} if self.next_step else {}),
        }


def publish(
    edition: Edition,
    files: dict[str, bytes],
    out: Path,
    kind: str,
    *,
    force: bool = False,
    one_file: bool = False,
    left_out: dict[str, int] | None = None,
) -> Publication:
    """With `one_file`, `out` is a file that holds them all, and not a folder for them."""
    audience = edition.audience
    if not (audience.players or force):
        refuse_players_folder(out, one_file)
    if one_file:
        written = write_folder(audience, out.parent, out.name, {out.name: _as_one(files, out)}, force)
    else:
        written = write_folder(audience, out, kind, files, force)
    warnings = [*written.warnings, *edition.remarks, *_picture_warnings(edition)]
    if audience.players:
        warnings += spoiler_warnings(edition)
        if not one_file and (others := other_files(out, files)):
            warnings.append(
                f"{out} also holds {count_of(len(others), 'other file')}, such as {others[0]}. "
                "Look before you hand the folder to the players."
            )
    counts = (left_out or {}) | {"attachments that are missing or unsafe": len(edition.missing_media)}
    names = [chunk.name for chunk in edition.chunks.values()]
    return Publication(out, names, written, {what: count for what, count in counts.items() if count}, warnings)


def _picture_warnings(edition: Edition) -> Iterator[str]:
    audience = edition.audience
    users = {path: chunk.name for chunk in edition.chunks.values() for path in media_of(chunk)}
    for path, reason in edition.missing_media.items():
        yield f"{users.get(path, edition.title)}: {audience.stored_picture(path)} was left out, because {reason}."
    for path, reason in audience.withheld.items():
        yield f"{path} was left out, because {reason}."
    for path, name in users.items():
        if path.endswith(".svg") and path in edition.media and audience.hides_lettering(path):
            yield f"{name}: the drawing is shown without its lettering, which may name what the players do not know."


def _as_one(files: dict[str, bytes], out: Path) -> bytes:
    """A zip, which is the same on every run, or else one file after another."""
    if out.suffix.lower() != ".zip":
        return b"".join(files.values())
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for path, content in files.items():
            entry = zipfile.ZipInfo(path)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16  # a plain Unix file that anyone may read
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return stream.getvalue()
