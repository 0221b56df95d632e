"""How much more evidence than usual a name needs, in each item."""

from __future__ import annotations

from collections import defaultdict

from lorefold.ingest.atomizers.prose.lines import Line, is_recap, is_well_linked

_LONG_TEXT = 300  # sentences
_KNOWN_SHARE = 0.7  # of the words, in a language that there is a pack for


def wariness_by_item(lines: list[Line], has_pages: bool) -> dict[str, float]:
    by_item: dict[str, list[Line]] = defaultdict(list)
    for line in lines:
        by_item[line.draft.item].append(line)
    return {item: _wariness(own, has_pages) for item, own in by_item.items()}


def _wariness(lines: list[Line], has_pages: bool) -> float:
    drafts = {id(line.draft): line.draft for line in lines}.values()
    known = [line.words.zipf(token.text) > 2 for line in lines[:60] for token in line.tokens if token.text.islower()]
    if sum(known) < _KNOWN_SHARE * len(known):
        return 2.0  # in an unknown language, every word looks made up
    if (has_pages and all(draft.shape != "prose" for draft in drafts)) or all(map(is_well_linked, drafts)):
        return 1.5  # an author who keeps pages, or links, has marked what matters
    if sum(line.is_aside for line in lines) > len(lines) / 3:
        return 1.5  # a rulebook is full of capitals that name nothing
    # In a long text, a name that is dropped once and never explained is not worth a file.
    return 0.75 if len(lines) > _LONG_TEXT and not is_recap(lines[0].draft) else 0.0
