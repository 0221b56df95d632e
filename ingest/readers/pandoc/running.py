"""Runs pandoc, which may read nothing but the text that it is handed."""

from __future__ import annotations

import json
import subprocess
from typing import Any

from lorefold.ingest.limits import InputError

_SECONDS = 120  # a macro can call itself for ever
_MEMORY = ("+RTS", "-M2g", "-RTS")


def parse(text: str, language: str) -> tuple[dict[str, Any], str]:
    """Its JSON tree, and its log of what it left out."""
    command = ["pandoc", *_MEMORY, "--sandbox", "--verbose", f"--from={language}", "--to=json"]
    try:
        done = subprocess.run(command, input=text.encode(errors="replace"), capture_output=True, timeout=_SECONDS)
    except FileNotFoundError:
        raise InputError("reading it needs pandoc 2.15 or later; install it from pandoc.org, then sync") from None
    except subprocess.TimeoutExpired:
        raise InputError(f"pandoc had not read it after {_SECONDS} seconds") from None
    log = done.stderr.decode(errors="replace")
    if done.returncode:
        complaint = " ".join(line for line in log.splitlines() if not line.startswith("["))
        raise InputError(f"pandoc could not read it: {' '.join(complaint.split())[:200]}")
    return json.loads(done.stdout), log
