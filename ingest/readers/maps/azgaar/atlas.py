"""What Azgaar's files say of one map, whichever form they came in."""

from __future__ import annotations

from dataclasses import dataclass, field, fields

from lorefold.ingest.positions import Point
from lorefold.mappers.draft import Property


@dataclass(slots=True)
class Thing:
    """`kind` is burg, state, province, culture, religion, river, feature, marker, route, zone or label.

    `ties` gives, for a role such as `state` or `capital`, another thing's key: `state3`, or `state:Name` from a table.
    """

    kind: str
    number: int | None
    name: str
    short_name: str = ""
    form: str = ""  # Empire, Creek, lake, hot-springs, ...
    at: Point | None = None  # in the map's pixels
    degrees: Point | None = None  # east and south
    population: int = 0
    features: list[str] = field(default_factory=list)  # capital, port, walls, ...
    biome: str = ""
    length: str = ""
    belief: str = ""
    deity: str = ""
    legend: str = ""
    ties: dict[str, str] = field(default_factory=dict)
    relations: list[tuple[str, str]] = field(default_factory=list)  # a standing such as "Ally", and a state's key
    wars: list[str] = field(default_factory=list)
    regiments: list[tuple[str, str]] = field(default_factory=list)
    properties: list[Property] = field(default_factory=list)
    item: str = ""
    locator: str = ""

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.name}" if self.number is None else f"{self.kind}{self.number}"

    def fill_from(self, other: Thing) -> None:
        self.ties = other.ties | self.ties
        for attribute in fields(self):
            if not getattr(self, attribute.name):
                setattr(self, attribute.name, getattr(other, attribute.name))


@dataclass(slots=True)
class Atlas:
    """`mentioned` holds things that a table only names, as a burg's row does its state."""

    name: str = ""
    seed: str = ""
    size: Point | None = None
    year: str = ""
    era: str = ""
    things: dict[str, Thing] = field(default_factory=dict)
    mentioned: dict[str, Thing] = field(default_factory=dict)
    loose_notes: list[tuple[str, str]] = field(default_factory=list)
    kinds: set[str] = field(default_factory=set)  # those of which it holds every one

    def add(self, thing: Thing) -> None:
        self.things.setdefault(thing.key, thing)

    def absorb(self, older: Atlas) -> None:
        """An older or poorer file fills gaps, but brings back nothing that has since been removed or renamed."""
        for key, thing in older.things.items():
            if thing.kind not in self.kinds:
                self.things[key] = thing
            elif key in self.things and self.things[key].name == thing.name:
                self.things[key].fill_from(thing)
        self.mentioned |= {key: thing for key, thing in older.mentioned.items() if thing.kind not in self.kinds}
        self.kinds |= older.kinds
        for attribute in ("name", "seed", "size", "year", "era", "loose_notes"):
            setattr(self, attribute, getattr(self, attribute) or getattr(older, attribute))

    def settle(self) -> dict[str, Thing]:
        """Adds what was only mentioned, and returns every thing under each key by which a tie may name it."""
        self.things |= {key: thing for key, thing in self.mentioned.items() if thing.kind not in self.kinds}
        found: dict[str, Thing] = {}
        backwards = [thing for thing in reversed(self.things.values()) if thing.name]
        # The states table cuts a culture's name at its first space.
        found |= {f"culture:{thing.name.split()[0]}": thing for thing in backwards if thing.kind == "culture"}
        found |= {f"{thing.kind}:{thing.short_name}": thing for thing in backwards if thing.short_name}
        found |= {f"{thing.kind}:{thing.name}": thing for thing in backwards}
        return found | {thing.key: thing for thing in backwards}
