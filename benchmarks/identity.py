"""How identity does on model-labelled pairs, each side from a source of its own: `python benchmarks/identity.py`."""

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from lorefold.decide.identity import Origin, Pool, Thing, Verdict
from lorefold.decide.lexicon import Lexicon, built_in_packs
from lorefold.world.templates.template_files import core_types

PAIRS = Path(__file__).with_name("identity_pairs.txt")
LEAST_CAUGHT = 0.90
_PLACES = ("Ashen Vale; region", "Far Reach; region", "Thornhollow; location; in Ashen Vale")


class Result(NamedTuple):
    """A pair is tried in both orders. `verdict` is the worse of the two."""

    group: str
    line: str
    is_same: bool
    verdict: Verdict


def results() -> Iterator[Result]:
    group = ""
    for line in PAIRS.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            group = line.strip("[]")
        elif line and not line.startswith("#"):
            is_same = " = " in line
            one, other = line.split(" = " if is_same else " ! ")
            verdicts = [_verdict(one, other), _verdict(other, one)]
            yield Result(group, line, is_same, min(verdicts) if is_same else max(verdicts))


def _verdict(known: str, new: str) -> Verdict:
    held, pool = _thing(known, "base"), Pool(Lexicon(built_in_packs(), core_types()))
    pool.expect(_thing(place, "base") for place in _PLACES)
    pool.add(held)
    match = pool.match(_thing(new, "incoming"))
    return match.verdict if match else Verdict.APART


def _thing(side: str, source: str) -> Thing:
    name, type_id, *rest = side.split("; ")
    more = dict(part.split(" ", 1) for part in rest)
    thing = Thing(name, type_id, place=more.get("in", ""), era=more.get("era", ""), origins=[Origin(source, "a.md")])
    thing.aliases = [more["alias"]] if "alias" in more else []
    return thing


def main() -> int:
    found = list(results())
    tally = Counter((result.group, result.verdict) for result in found)
    print(f"{'':18}{'fused':>7}{'review':>8}{'apart':>7}")
    for group in dict.fromkeys(result.group for result in found):
        print(
            f"{group:18}{tally[group, Verdict.SAME]:7}{tally[group, Verdict.UNSURE]:8}{tally[group, Verdict.APART]:7}"
        )
    same = [result for result in found if result.is_same]
    missed = [result.line for result in same if result.verdict is Verdict.APART]
    wrong = [result.line for result in found if not result.is_same and result.verdict is Verdict.SAME]
    caught = 1 - len(missed) / len(same)
    print(f"\nwrong fusions: {len(wrong)} of {len(found) - len(same)}", *wrong, sep="\n  ")
    print(f"duplicates fused or raised: {caught:.3f} of {len(same)}; missed:", *missed, sep="\n  ")
    return int(bool(wrong) or caught < LEAST_CAUGHT)


if __name__ == "__main__":
    sys.exit(main())
