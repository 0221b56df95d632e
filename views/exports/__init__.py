"""The world in other tools' formats. A new format is one module and one line in `EXPORTERS`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from lorefold.views.audience.audience import Audience
from lorefold.views.audience.news import pending
from lorefold.views.exports import craft, cypher, foundry, lorebook, obsidian, site, spreadsheet
from lorefold.views.exports.losses import count_losses
from lorefold.views.publishing.edition import Edition
from lorefold.views.publishing.output import check_destination
from lorefold.views.publishing.publication import Publication, publish
from lorefold.world.errors import LorefoldError


@dataclass(frozen=True, slots=True)
class Exporter:
    """`cannot_hold` are keys of `losses.FEATURES`. An `--out` that ends in `suffix` or `.zip` names one file."""

    render: Callable[[Edition], dict[str, bytes]]
    cannot_hold: tuple[str, ...]
    suffix: str = ".zip"
    next_step: Callable[[Edition, Path], str] = lambda _edition, _out: ""


def _how_to_open_the_site(_edition: Edition, out: Path) -> str:
    return f"Open {out / 'index.html'} in a browser." if out.is_dir() else "Unpack it, and open its index.html."


_RECORD = ("fact citations", "disproven facts", "relation dates")
_MAPS = ("pictures", "pins")

EXPORTERS = {
    "obsidian": Exporter(obsidian.render, (*_RECORD, "secret pins", "pins on maps with no picture")),
    "html": Exporter(site.render, ("fact citations",), next_step=_how_to_open_the_site),
    "lorebook": Exporter(lorebook.render, (*_RECORD, *_MAPS, "links in text"), ".json"),
    "foundry": Exporter(foundry.render, (*_RECORD, "secret pins"), next_step=foundry.next_step),
    "craft": Exporter(craft.render, (*_RECORD, *_MAPS, "links on words other than a name")),
    "csv": Exporter(spreadsheet.render, (*_RECORD, *_MAPS, "links in text")),
    "cypher": Exporter(cypher.render, ("fact citations", "disproven facts", *_MAPS, "passages"), ".cypher"),
}


def export(audience: Audience, to: str, out: Path, force: bool = False) -> Publication:
    """Retired chunks are left out, since no other tool would know that they are out of play."""
    if to not in EXPORTERS:
        raise LorefoldError(f'"{to}" is not an export format. Choose one of {", ".join(EXPORTERS)}.')
    exporter = EXPORTERS[to]
    check_destination(audience, out)
    audience.require_something()
    # An import would take `revealed` to cover all of the exported text, and so publish what still waits.
    waiting = set() if audience.players else {news.slug for news in pending(audience.store) if news.added}
    chunks = (replace(chunk, revealed=False) if chunk.slug in waiting else chunk for chunk in audience.chunks())
    edition = Edition(audience, (chunk for chunk in chunks if not chunk.is_retired))
    files = exporter.render(edition)
    left_out = {"retired chunks": len(audience.cards) - len(edition.chunks)}
    left_out |= count_losses(edition, exporter.cannot_hold)
    one_file = out.suffix.lower() in (exporter.suffix, ".zip") and not out.is_dir()
    publication = publish(edition, files, out, to, force=force, one_file=one_file, left_out=left_out)
    if one_file and publication.files.blocked:
        raise LorefoldError(f"{out} exists, and lorefold did not write it. Move it, or give --out another name.")
    return replace(publication, next_step=exporter.next_step(edition, out))
