"""A parser that answers a mistyped command with what was probably meant, and an example."""

from __future__ import annotations

import argparse
import os
from collections.abc import Iterable, Iterator
from typing import Any, NoReturn

# What other programs call our commands and formats.
_SYNONYMS = {
    "retire": ("delete", "remove", "rm"),
    "recall": ("search", "find", "ask"),
    "query": ("list", "ls"),
    "serve": ("open", "start", "run", "gui"),
    "import": ("add", "load"),
    "sync": ("update", "refresh"),
    "init": ("new", "create"),
    "verify": ("check",),
    "export": ("publish", "share"),
    "html": ("site", "website", "web"),
    "obsidian": ("markdown", "md"),
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        if (missing := message.removeprefix("the following arguments are required: ")) != message:
            message = "\n".join([f"`{self.prog}` also needs:", *self._described(missing.split(", "))])
        self.exit(2, f"lorefold: {message}\n\n{self._help_in_brief()}\n")

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> tuple[Any, list[str]]:
        """The innermost command refuses what is left over, since it knows which options there are."""
        parsed, left = super().parse_known_args(args, namespace)
        if flag := next((word.partition("=")[0] for word in left if word.startswith("-")), None):
            self.error(f"`{self.prog}` has no option {flag}.{did_you_mean(flag, self._option_string_actions)}")
        if left:
            self.error(f"Left over: {' '.join(left)}. Put quotes around each name or sentence that has spaces in it.")
        return parsed, left

    def _check_value(self, action: argparse.Action, value: Any) -> None:
        if action.choices is None or value in action.choices:
            return
        guess = did_you_mean(value, action.choices)
        if action.dest != "command":
            where = action.option_strings[-1] if action.option_strings else f"`{self.prog}`"
            self.error(f'{where} takes one of {", ".join(action.choices)}, and not "{value}".{guess}')
        if os.path.exists(value) and not guess:
            guess = f' To bring that in, run: lorefold import "{value}"'
        self.error(f'There is no command "{value}".{guess}')

    def _described(self, names: list[str]) -> Iterator[str]:
        for action in self._actions:
            if (name := "/".join(action.option_strings) or action.metavar) in names:
                yield f"  {name}  {action.help}" + (f": {', '.join(action.choices)}" if action.choices else "")

    def _help_in_brief(self) -> str:
        if self.prog == "lorefold":
            return "`lorefold --help` lists the commands."
        return f"{self.epilog or ''}\n`{self.prog} --help` lists its options.".lstrip()


def did_you_mean(typed: str, known: Iterable[str]) -> str:
    """A question to add to a message, or nothing if no known word is close."""
    from difflib import get_close_matches

    folded, word = {each.casefold(): each for each in known}, typed.casefold()
    meant = [ours for ours, theirs in _SYNONYMS.items() if word in theirs and ours in folded]
    meant += get_close_matches(word, folded, n=1, cutoff=0.7)
    return f' Did you mean "{folded[meant[0]]}"?' if meant else ""
