"""An import's report as one HTML file. What needs a person comes first."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from lorefold.verify.html_report import Table, page
from lorefold.world.text import with_capital

if TYPE_CHECKING:
    from lorefold.ingest.report import Report


def report_page(report: Report, counted: Mapping[str, str]) -> str:
    """`counted` has a title for each code of notice that is counted rather than listed."""
    plan = report.plan
    figures = {
        "Chunks created": len(plan.created),
        "Chunks updated": len(plan.updated),
        "To review": len(plan.reviews),
        **{f"Items {status}": len(report.items(status)) for status in ("imported", "unchanged", "skipped", "failed")},
    }
    title = plan.title or plan.command
    shown = [(words, value) for words, value in figures.items() if value or words == "Chunks created"]
    return page(with_capital(title), plan.ingest or "", shown, _tables(report, counted))


def _tables(report: Report, counted: Mapping[str, str]) -> Iterator[Table]:
    plan = report.plan
    yield Table("Failed", ("Item", "Why"), [(item.path, item.reason) for item in report.items("failed")], alarm=True)
    yield Table("Reviews opened", ("Kind", "Question"), [(review.kind, review.question) for review in plan.reviews])
    looks = [(", ".join(filter(None, (notice.item, notice.locator))), notice.text) for notice in report.to_look_at]
    yield Table("Needs a look", ("Where", "What"), looks)
    yield Table("Created, by type", ("Type", "Chunks"), report.created_by_type)
    for code, title in counted.items():
        rows = [(text, len(items), ", ".join(items[:3])) for text, items in report.counted(code).items()]
        yield Table(title, ("What", "Items", "First met in"), rows)
    yield Table("Skipped", ("Item", "Why"), [(item.path, item.reason) for item in report.items("skipped")])
    imported = [(item.path, item.format, item.shape) for item in report.items("imported")]
    yield Table("Imported", ("Item", "Format", "Shape"), imported)
