"""The World Profile: the defaults that anchor every chunk."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Any

from lorefold.world.chunk import CANON_LEVELS
from lorefold.world.errors import ProfileError, SchemaTooNew, YamlError
from lorefold.world.layout import PROFILE, PROVENANCE, WORLD_SCHEMA
from lorefold.world.yaml.outline import Outline
from lorefold.world.yaml.read import load_yaml
from lorefold.world.yaml.write import dump_yaml

PLAYER_POLICIES = ("revealed", "unmarked")


@dataclass(frozen=True, slots=True)
class Profile:
    """`eras` run from earliest to latest. `systems` are the games whose numbers an import keeps."""

    name: str
    genre: str = ""
    era: str = "present"
    eras: tuple[str, ...] = ()
    canon_level: str = "established"
    systems: tuple[str, ...] = ()
    players: str = "revealed"
    tags: tuple[str, ...] = (PROVENANCE,)


def parse_profile(text: str) -> Profile:
    try:
        data = load_yaml(text)
    except YamlError as error:
        raise ProfileError(f"not valid YAML: {error.cause}", error.line) from None
    if not isinstance(data, dict):
        raise ProfileError("it should hold `key: value` lines, such as `name: My World`")
    if isinstance(schema := data.get("schema"), int) and schema > WORLD_SCHEMA:
        raise SchemaTooNew(
            f"{PROFILE} has schema {schema}, and this lorefold reads up to schema {WORLD_SCHEMA}. Upgrade lorefold."
        )
    return Profile(
        name=str(data.get("name") or "World"),
        genre=str(data.get("genre") or ""),
        era=str(data.get("era") or "present"),
        eras=_texts(data.get("eras")),
        canon_level=_choice(text, data, "canonLevel", CANON_LEVELS, "established"),
        systems=_texts(data.get("systems")),
        players=_choice(text, data, "players", PLAYER_POLICIES, "revealed"),
        tags=_texts(data.get("tags")),
    )


def render_profile(profile: Profile) -> str:
    return dump_yaml(
        {
            "schema": WORLD_SCHEMA,
            "name": profile.name,
            "genre": profile.genre,
            "era": profile.era,
            "eras": profile.eras or [profile.era],
            "canonLevel": profile.canon_level,
            "systems": profile.systems,
            "players": profile.players,
            "tags": profile.tags,
        }
    )


def with_present_schema(profile: bytes) -> bytes:
    """Once this release has written to a world, an earlier one must refuse it: it would show the players too much."""
    return re.sub(rb"(?m)^((?:\xef\xbb\xbf)?schema: *)1\b", rb"\g<1>%d" % WORLD_SCHEMA, profile)


def _texts(value: Any) -> tuple[str, ...]:
    if isinstance(value, list):
        return tuple(map(str, value))
    return (str(value),) if value else ()


def _choice(text: str, data: dict[str, Any], key: str, choices: tuple[str, ...], default: str) -> str:
    value = str(data.get(key) or default).lower()
    if value not in choices:
        raise ProfileError(f"`{key}: {data[key]}` should be one of {', '.join(choices)}", Outline(text).line_of(key))
    return value
