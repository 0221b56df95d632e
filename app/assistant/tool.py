"""What a tool is, apart from the protocol that offers it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from lorefold.changes.plan import Plan
from lorefold.changes.writing.commit import commit
from lorefold.views.audience.audience import Audience
from lorefold.world.text import clip

Schema = dict[str, Any]
Arguments = Mapping[str, Any]

DEFAULT_ROWS = 10
MOST_ROWS = 50
LONGEST_TEXT = 1200

LIMIT: Schema = {"type": "integer", "minimum": 1, "maximum": MOST_ROWS, "description": f"default {DEFAULT_ROWS}"}


class Access(NamedTuple):
    write: bool = False
    players: bool = False
    tier: str = "public"
    as_of: int | None = None


@dataclass(frozen=True, slots=True)
class Tool:
    name: str
    description: str
    run: Callable[[Audience, Arguments], Mapping[str, object]]
    params: Mapping[str, Schema]
    required: tuple[str, ...] = ()
    write: bool = False

    @property
    def schema(self) -> Schema:
        required = {"required": list(self.required)} if self.required else {}
        return {"type": "object", "properties": dict(self.params), "additionalProperties": False, **required}


def text(description: str) -> Schema:
    return {"type": "string", "description": description}


def texts(description: str) -> Schema:
    return {"type": "array", "items": {"type": "string"}, "description": description}


def carried_out(plan: Plan) -> dict[str, object]:
    commit(plan)
    changed = [chunk.slug for chunk in (*plan.created, *plan.updated)]
    return {"changed": changed, "undo": f"lorefold undo {plan.ingest}" if plan.ingest else "nothing changed"}


def shortened(value: Any) -> Any:
    """An answer without empty values, and with long texts and lists cut, saying so."""
    if isinstance(value, str):
        return clip(value, LONGEST_TEXT)
    if isinstance(value, Mapping):
        return {key: shortened(entry) for key, entry in value.items() if entry not in ("", [], {}) or key == "results"}
    if isinstance(value, list | tuple):
        more = [f"... and {len(value) - MOST_ROWS} more"] if len(value) > MOST_ROWS else []
        return [*map(shortened, value[:MOST_ROWS]), *more]
    return value
