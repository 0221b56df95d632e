"""A synthetic vault and sheet: the same bytes for the same size."""

import random
from pathlib import Path

_SOUNDS = [start + vowel + end for start in "bdfghklmnprstv" for vowel in "aeiou" for end in ("", "l", "n", "r")]
_KINDS = {"NPCs": "smith", "Locations": "town", "Factions": "guild", "Items": "sword", "Creatures": "serpent"}
_DEEDS = ["traded salt with", "owed a winter's grain to", "broke the old truce with", "kept the river toll for"]


def _names(dice: random.Random, count: int) -> list[str]:
    unique: dict[str, None] = {}
    while len(unique) < count:
        unique[" ".join("".join(dice.choices(_SOUNDS, k=3)).title() for _ in range(2))] = None
    return list(unique)


def write_sheet(file: Path, rows: int, edits: int) -> None:
    """A list of people, of whom the first `edits` have another note."""
    dice = random.Random(rows)
    lines = ["Name,Race,Occupation,Notes"]
    for number, name in enumerate(_names(dice, rows)):
        race, work = dice.choice(("human", "dwarf", "elf")), dice.choice(("smith", "miller", "guard"))
        whom = "neighbours" if number < edits else "strangers"
        lines.append(f"{name},{race},{work},She {dice.choice(_DEEDS)} {whom} in year {dice.randint(1, 999)}.")
    file.write_text("\n".join(lines) + "\n", encoding="utf-8")


def write_vault(folder: Path, notes: int) -> None:
    """Each note has front matter, two headings, about 200 words and eight wikilinks, one in fifty with no target."""
    dice = random.Random(notes)
    names = _names(dice, notes)

    def paragraph(name: str) -> str:
        others = [f"[[{'' if dice.random() > 0.02 else 'Lost '}{dice.choice(names)}]]" for _ in range(4)]
        return " ".join(
            f"{name} {dice.choice(_DEEDS)} {other} in the hard season of year {dice.randint(1, 999)}."
            for other in (*others, "strangers", "neighbours")
        )

    for number, name in enumerate(names):
        domain, kind = list(_KINDS.items())[number % len(_KINDS)]
        (folder / domain).mkdir(parents=True, exist_ok=True)
        text = f"---\ntags: [{kind}]\n---\n# {name}\n\n{name} is a {kind}.\n\n"
        text += f"## Overview\n\n{paragraph(name)}\n\n## Past\n\n{paragraph(name)}\n"
        (folder / domain / f"{name}.md").write_text(text, encoding="utf-8")
