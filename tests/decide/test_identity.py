"""Identity on the benchmark's pairs, and on crowds of like names."""

import random
import runpy
from pathlib import Path

from lorefold.decide.identity import Origin, Pool, Thing, Verdict
from lorefold.decide.lexicon import Lexicon, built_in_packs
from lorefold.world.templates.template_files import core_types

LEXICON = Lexicon(built_in_packs(), core_types())

BENCHMARK = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "identity.py"))


def test_no_two_things_are_fused_and_nine_in_ten_duplicates_are_caught():
    results = list(BENCHMARK["results"]())
    assert [result.line for result in results if not result.is_same and result.verdict is Verdict.SAME] == []
    caught = [result.verdict is not Verdict.APART for result in results if result.is_same]
    assert sum(caught) / len(caught) >= BENCHMARK["LEAST_CAUGHT"]


def test_a_verdict_gives_its_reasons():
    pool = Pool(LEXICON, [Thing("The Forge", "location", place="Wickford")])
    match = pool.match(Thing("Forge", "location", place="Highgarth"))
    assert match.verdict is Verdict.APART
    assert match.reasons == ("the same name", "one is in Highgarth, the other in Wickford")


def burgs(source, count):
    dice = random.Random(source)
    sounds = [start + vowel for start in "bdklmrst" for vowel in "aeio"]
    for _ in range(count):
        name = "".join(dice.choices(sounds, k=3)).title() + dice.choice(["ford", "ton", "wick"])
        origin = Origin(source, "world.map", shape="map", position=(dice.random(), dice.random()))
        yield Thing(name, "location", place=f"{source} state {dice.randrange(20)}", origins=[origin])


def test_the_like_names_of_generated_maps_are_neither_fused_nor_questioned():
    pool = Pool(LEXICON)
    verdicts = set()
    for thing in (*burgs("first", 2000), *burgs("second", 500)):
        verdicts.add(match.verdict if (match := pool.match(thing)) else None)
        pool.add(thing)
    assert verdicts == {None, Verdict.APART}
