"""What an import did, in a few lines for the terminal and in full for the record."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from lorefold.changes.plan import ItemResult, Plan
from lorefold.ingest.advice import advice
from lorefold.world import layout
from lorefold.world.text import and_more, count_of, has_any

if TYPE_CHECKING:
    from lorefold.mappers.draft import Notice

REPORTS = f"{layout.ENGINE}/Reports"
COUNTED = {
    "dropped-field": "Dropped fields",
    "renamed-field": "Renamed fields",
    "dropped-stat": "Dropped game numbers",
    "dropped-link": "Dropped links",
    "dropped-template": "Dropped template text",
    "gathered": "Notes about the game, gathered in",
}
_SHOWN = 6
_ESCAPES = str.maketrans({"|": "\\|", "\n": " ", "<": "\\<", "[": "\\["})


class Report(NamedTuple):
    plan: Plan

    @property
    def path(self) -> str:
        return f"{REPORTS}/{self.plan.ingest}.md"

    @property
    def created_by_type(self) -> list[tuple[str, int]]:
        return sorted(Counter(chunk.type for chunk in self.plan.created).items(), key=lambda row: (-row[1], row[0]))

    @property
    def to_look_at(self) -> list[Notice]:
        return [notice for notice in self.plan.notices if notice.code not in COUNTED]

    def items(self, status: str) -> list[ItemResult]:
        return [item for item in self.plan.items if item.status == status]

    def counted(self, code: str) -> dict[str, list[str]]:
        """Each dropped or renamed thing, commonest first, and the items where it was met."""
        met: dict[str, dict[str, None]] = {}
        for notice in self.plan.notices:
            if notice.code == code:
                met.setdefault(notice.text, {})[notice.item] = None
        return {text: list(items) for text, items in sorted(met.items(), key=lambda row: (-len(row[1]), row[0]))}

    @property
    def exit_status(self) -> int:
        """2 if nothing could be used, 1 if some items failed, else 0."""
        statuses = {item.status for item in self.plan.items}
        is_usable = bool(statuses & {"imported", "unchanged"} or self.plan.chunks)
        if not is_usable and ("failed" in statuses or self.plan.command != "sync"):
            return 2
        return 1 if "failed" in statuses else 0

    def summary(self) -> Iterator[str]:
        plan = self.plan
        statuses = Counter(item.status for item in plan.items)
        tally = ", ".join(f"{statuses[s]:,} {s}" for s in ("imported", "unchanged", "skipped", "failed") if statuses[s])
        yield f"{count_of(len(plan.items), 'item')}{': ' if tally else ''}{tally}."
        if plan.chunks:
            stubs = sum(chunk.stub for chunk in plan.created)
            aside = f" ({count_of(stubs, 'stub')}, known only from a mention)" if stubs else ""
            yield f"{count_of(len(plan.created), 'chunk')} created{aside}, {len(plan.updated):,} updated."
            yield from (f"  {count:>5,}  {type_id}" for type_id, count in self.created_by_type)
        else:
            yield "No chunk changed."
        yield from _section("Failed", [f"{item.path}: {item.reason}" for item in self.items("failed")], 20)
        yield from _section("Skipped", self._skipped_by_reason(), _SHOWN)
        advised = list(advice(plan))
        width = max((len(what) for what, _ in advised), default=0)
        lines = [f"{what:<{width}}  {how}" for what, how in advised]
        yield from _section("Needs a look", [*lines, *map(_placed, self.to_look_at)], len(lines) + _SHOWN // 2)
        if notes := [item for items in self.counted("gathered").values() for item in items]:
            yield (
                f'\n{count_of(len(notes), "note")} about the game, and not the world, went into "Notes on the game"'
                f" ({notes[0]}{and_more(len(notes) - 1)}).\nFor a chunk of its own:"
                f' lorefold rules add --path "{notes[0]}" --shape typed, then lorefold sync.'
            )
        if stats := self.counted("dropped-stat"):
            examples = ", ".join(list(stats)[:4]) + (", ..." if len(stats) > 4 else "")
            yield f"\nGame numbers were dropped ({examples}). Run again with --keep-stats to bring them in."

    def markdown(self) -> str:
        lines = [
            f"# {self.plan.ingest}",
            "",
            "```text",
            *(line.replace("```", "'''") for line in self.summary()),
            "```",
        ]
        lines += _table("Reviews opened", ["Kind", "Question"], [[r.kind, r.question] for r in self.plan.reviews])
        lines += _table(
            "Needs a look", ["Item", "Place", "What"], [[n.item, n.locator, n.text] for n in self.to_look_at]
        )
        for code, title in COUNTED.items():
            rows = [[text, str(len(items)), ", ".join(items[:3])] for text, items in self.counted(code).items()]
            lines += _table(title, ["What", "Items", "First met in"], rows)
        changed = [list(item) for item in self.plan.items if item.status != "unchanged"]
        lines += _table("Items", ["Path", "Format", "Shape", "Status", "Reason"], changed)
        return "\n".join(lines) + "\n"

    def _skipped_by_reason(self) -> list[str]:
        paths: dict[str, list[str]] = {}
        for item in self.items("skipped"):
            paths.setdefault(item.reason, []).append(item.path)
        grouped = sorted(paths.items(), key=lambda row: -len(row[1]))
        return [f"{first}{and_more(len(more))}: {why}" for why, (first, *more) in grouped]


def save_report(plan: Plan) -> None:
    from lorefold.ingest.html_report import report_page

    report = Report(plan)
    plan.files[report.path] = report.markdown().encode("utf-8", "replace")
    plan.files[f"{REPORTS}/{plan.ingest}.html"] = report_page(report, COUNTED).encode("utf-8", "replace")


def _placed(notice: Notice) -> str:
    place = ", ".join(filter(None, (notice.item, notice.locator)))
    return f"{place}: {notice.text}" if place else notice.text


def _section(title: str, lines: list[str], most: int) -> Iterator[str]:
    if lines:
        yield f"\n{title}:"
        yield from (f"  {line}" for line in lines[:most])
    if len(lines) > most:
        yield f"  and {len(lines) - most:,} more"


def _table(title: str, header: list[str], rows: list[list[str]]) -> list[str]:
    if not rows:
        return []
    return ["", f"## {title}", "", *map(_row, [header, ["---"] * len(header), *rows])]


def _row(cells: list[str]) -> str:
    if has_any("".join(cells), b"|\n<["):
        cells = [cell.translate(_ESCAPES) for cell in cells]
    return f"| {' | '.join(cells)} |"
