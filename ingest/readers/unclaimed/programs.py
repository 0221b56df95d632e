"""The tables in `programs.yaml`."""

from __future__ import annotations

import re
from collections.abc import Iterable
from fnmatch import translate
from functools import cache
from pathlib import Path
from typing import Any

from lorefold.world.yaml.read import load_yaml


@cache
def programs() -> dict[str, Any]:
    return dict(load_yaml(Path(__file__).with_name("programs.yaml").read_text(encoding="utf-8")))


def any_of(patterns: Iterable[str]) -> re.Pattern[str]:
    """Matches a name or path that fits one of these shell patterns."""
    return re.compile("|".join(map(translate, patterns)) or "(?!)")
