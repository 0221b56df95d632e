"""Findings as text for people, and in the forms that CI systems read."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple
from urllib.parse import quote

from lorefold.verify.finding import ERRORS, WARNINGS, Finding, passes
from lorefold.world.digest import digest
from lorefold.world.text import count_of

_HOW_TO_MEND = "Each alert says how to mend it. `lorefold verify --fix` makes the repairs that are certain."
_MARKDOWN_SIGNS = re.compile(r"[][\\*_|<>&~`$@#!]")
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Report(NamedTuple):
    """`folder` goes before each path, so that an editor or a CI system finds the file. JSON paths go without it."""

    findings: list[Finding]
    chunks: int
    strict: bool = False
    folder: str = ""

    @property
    def ok(self) -> bool:
        return passes(self.findings, self.strict)

    @property
    def tally(self) -> str:
        errors = sum(finding.severity == "error" for finding in self.findings)
        counts = f"{count_of(errors, 'error')}, {count_of(len(self.findings) - errors, 'warning')}"
        fixable = sum(finding.fixable for finding in self.findings)
        offer = f" `lorefold verify --fix` mends {fixable:,}." if fixable else ""
        return f"Checked {count_of(self.chunks, 'chunk')}: {counts if self.findings else 'no faults'}.{offer}"

    def to_json(self) -> dict[str, Any]:
        return {"ok": self.ok, "chunks": self.chunks, "findings": [finding.to_json() for finding in self.findings]}


def _text(report: Report) -> str:
    lines = [f"{report.folder}{f.path}:{f.line}: {f.severity} {f.code}: {f.message}" for f in report.findings]
    return "\n".join([*map(_one_line, lines), report.tally])


def _one_line(text: str) -> str:
    return " ".join(text.splitlines())


def _json(report: Report) -> str:
    return json.dumps(report.to_json(), indent=2)


def _markdown(report: Report) -> str:
    lines = ["# lorefold verify", "", report.tally]
    if report.findings:
        lines += ["", "| severity | code | where | message |", "|---|---|---|---|"]
    for f in report.findings:
        cells = (f.severity, f.code, f"{report.folder}{f.path}:{f.line}", f.message)
        lines.append("| " + " | ".join(_MARKDOWN_SIGNS.sub(r"\\\g<0>", _one_line(cell)) for cell in cells) + " |")
    return "\n".join(lines)


def _html(report: Report) -> str:
    from lorefold.verify.html_report import findings_page

    return findings_page(report.findings, report.chunks)


def _junit(report: Report) -> str:
    from xml.etree import ElementTree

    failures = sum(not passes([finding], report.strict) for finding in report.findings)
    counts = {"tests": str(len(report.findings) or 1), "failures": str(failures), "errors": "0"}
    suites = ElementTree.Element("testsuites", counts)
    suite = ElementTree.SubElement(suites, "testsuite", counts, name="lorefold verify")
    if not report.findings:
        ElementTree.SubElement(suite, "testcase", classname="lorefold", name="verify")
    for f in report.findings:
        path = report.folder + f.path
        case = ElementTree.SubElement(suite, "testcase", classname=f.code, name=f"{path}:{f.line}", file=path)
        if passes([f], report.strict):
            ElementTree.SubElement(case, "system-out").text = f"warning: {f.message}"
        else:
            ElementTree.SubElement(case, "failure", type=f.code, message=f.message).text = f.message
    ElementTree.indent(suites)
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + _NOT_XML.sub("\ufffd", ElementTree.tostring(suites, "unicode"))


def _sarif(report: Report) -> str:
    rules = [
        {
            "id": code,
            "shortDescription": {"text": text},
            "fullDescription": {"text": f"{text}."},
            "help": {"text": f"{text}. {_HOW_TO_MEND}"},
            "defaultConfiguration": {"level": "error" if code in ERRORS else "warning"},
        }
        for code, text in (ERRORS | WARNINGS).items()
    ]
    results = [
        {
            "ruleId": f.code,
            "level": f.severity,
            "message": {"text": re.sub(r"[][]", r"\\\g<0>", f.message)},  # a bare bracket would open a link
            "locations": [
                {
                    "physicalLocation": {
                        "artifactLocation": {"uri": quote(report.folder + f.path, errors="replace")},
                        "region": {"startLine": f.line},
                    }
                }
            ],
            "partialFingerprints": {"primaryLocationLineHash": fingerprint},
        }
        for f, fingerprint in zip(report.findings, _fingerprints(report.findings), strict=True)
    ]
    run = {"tool": {"driver": {"name": "lorefold", "rules": rules}}, "results": results}
    log = {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]}
    return json.dumps(log, indent=2)


def _fingerprints(findings: list[Finding]) -> Iterator[str]:
    """By these GitHub knows an alert again, so they leave out the line, which any edit above it moves."""
    seen: Counter[str] = Counter()
    for f in findings:
        key = digest(ascii((f.code, f.path, f.about or f.message)), 16)
        seen[key] += 1
        yield f"{key}:{seen[key]}"


def _github(report: Report) -> str:
    def escaped(text: str, signs: str = "") -> str:
        return re.sub(f"[%\r\n{signs}]", lambda sign: f"%{ord(sign[0]):02X}", text)

    lines = []
    for f in report.findings:
        place = f"file={escaped(report.folder + f.path, ':,')},line={f.line}"
        lines.append(f"::{f.severity} {place},title={f.code}::{escaped(f.message)}")
    return "\n".join([*lines, report.tally])


FORMATS: dict[str, Callable[[Report], str]] = {
    "text": _text,
    "json": _json,
    "markdown": _markdown,
    "html": _html,
    "junit": _junit,
    "sarif": _sarif,
    "github": _github,
}
