"""What a sweep reports."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

ERRORS = {
    "invalid-chunk": "A file cannot be read, or lacks the form of a chunk",
    "duplicate-slug": "Two files have the same slug",
    "misplaced-file": "A file's folder or name does not match its type and slug",
    "dangling-ref": "A link points at no chunk",
    "retired-ref": "A link points at a retired chunk",
    "orphan-pin": "A pin points at no live chunk",
    "missing-anchor": "A chunk has no era or no canon level",
    "missing-provenance": "A file that lorefold made has lost its provenance tag",
    "missing-media": "A picture or attachment is not in Media/",
    "index-drift": "The knowledge index does not match the chunks",
    "rule-violation": "A chunk breaks its type's template",
}
WARNINGS = {
    "duplicated-fact": "A fact is stated in more than one place",
    "oversized-chunk": "A chunk is too long to recall well",
    "unsplit-list": "A list of things is stored as text, not as chunks",
    "likely-duplicate": "Two chunks seem to be the same thing",
    "misread-value": "YAML reads a hand-typed line otherwise than it was meant",
    "anachronism": "A relation, a lifespan or an event lies at a time when it cannot",
    "place-in-itself": "A place lies inside itself",
    "rival-relations": "A relation that takes one value has two",
    "stale-source": "A source has changed since its last sync",
    "stranded-edit": "A chunk was changed after it had been combined into another",
    "foreign-plane": "Something exists in a plane of another setting than its own",
    "undeclared-verb": "Two planes are related by a verb that the world does not declare",
    "outdated-template": "A chunk follows an older version of its template",
    "template-doubt": "A template names a rule, type or parameter that nothing defines",
    "off-map-pin": "A pin lies outside its map",
}


@dataclass(frozen=True, slots=True)
class Repair:
    """A way to mend a finding. `verify --fix` makes only those that are `certain`."""

    action: str
    old: str = ""
    new: str = ""
    certain: bool = False


@dataclass(frozen=True, slots=True)
class Finding:
    """One fault, at its file and line. The message says how to mend it.

    `about` names the fault where the message would change with the rest of the world, so that it is known again.
    """

    code: str
    path: str
    line: int
    message: str
    repair: Repair | None = None
    about: str = ""

    @property
    def severity(self) -> str:
        return "error" if self.code in ERRORS else "warning"

    @property
    def fixable(self) -> bool:
        return bool(self.repair and self.repair.certain)

    def to_json(self) -> dict[str, Any]:
        return {
            "code": self.code,
            "severity": self.severity,
            "path": self.path,
            "line": self.line,
            "message": self.message,
            "fixable": self.fixable,
        }


def finding_from(values: tuple[Any, ...]) -> Finding:
    """The reverse of `astuple`, for what the cache has kept."""
    code, path, line, message, repair, about = values
    return Finding(code, path, line, message, Repair(*repair) if repair else None, about)


def passes(findings: list[Finding], strict: bool = False) -> bool:
    return not any(strict or finding.severity == "error" for finding in findings)
