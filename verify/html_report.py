"""Reports as one HTML file to keep or send. It has no script, fetches nothing, and its tables are bounded."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from lorefold.verify.finding import ERRORS, WARNINGS, Finding
from lorefold.world.text import count_of

MOST_ROWS = 500


class Table(NamedTuple):
    """One without rows is left out."""

    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[object]]
    lead: str = ""
    alarm: bool = False


def page(title: str, lead: str, figures: Iterable[tuple[str, int]], tables: Iterable[Table]) -> str:
    from jinja2 import Template

    source = Path(__file__).with_name("report.html").read_text(encoding="utf-8")
    template = Template(source, autoescape=True, trim_blocks=True, keep_trailing_newline=True)
    return str(template.render(title=title, lead=lead, figures=figures, tables=tables, most_rows=MOST_ROWS))


def findings_page(findings: Sequence[Finding], chunks: int) -> str:
    """One table for each kind of fault, errors first."""
    rows: dict[str, list[tuple[str, str]]] = {code: [] for code in ERRORS | WARNINGS}
    for finding in findings:
        offer = " `lorefold verify --fix` mends this." if finding.fixable and "--fix" not in finding.message else ""
        rows.setdefault(finding.code, []).append((f"{finding.path}:{finding.line}", finding.message + offer))
    tables = (
        Table(
            (ERRORS | WARNINGS).get(code, code),
            ("Where", "What to do"),
            found,
            f"{code}: {count_of(len(found), 'error' if code in ERRORS else 'warning')}",
            alarm=code in ERRORS,
        )
        for code, found in rows.items()
    )
    errors = sum(finding.severity == "error" for finding in findings)
    fixable = sum(finding.fixable for finding in findings)
    figures = {"Chunks checked": chunks, "Errors": errors, "Warnings": len(findings) - errors, "Can be mended": fixable}
    lead = "What lorefold verify found, and how to mend it." if findings else "lorefold verify found no faults."
    return page("The world’s health", lead, figures.items(), tables)
