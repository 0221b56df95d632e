import pytest

from lorefold.verify.checks.pins import orphan_pins
from lorefold.verify.checks.targets import Verdict
from lorefold.world import layout
from lorefold.world.chunk import Alias, Fact, Passage, Pin, Relation


def places(findings):
    return [(finding["code"], finding["line"]) for finding in findings]


@pytest.mark.parametrize(
    ("added", "code", "line", "advice"),
    [
        ("location: nowhere-land\n", "dangling-ref", 9, "Remove the link"),
        (
            "characters:\n  - thornhollow-town\n  - mira-vain-reeve\n",
            "dangling-ref",
            11,
            "Did you mean mira-vane-reeve?",
        ),
        ("passages:\n  - text: |\n      One.\n      [[gone-inn|Two]].\n", "dangling-ref", 12, "gone-inn"),
        ("relations:\n  - {type: NEAR, to: old-town}\n", "retired-ref", 10, "validUntil"),
        ("pins:\n  - {label: Mira Vane, x: 0, y: 0}\n", "orphan-pin", 10, "Did you mean mira-vane-reeve?"),
        ("pins:\n  - {x: 40, y: 0, note: true}\n", "off-map-pin", 10, "fractions"),
        ("image: Media/none.png\n", "missing-media", 9, "Media/none.png"),
        ("image: Media/../.gitignore\n", "missing-media", 9, "not among"),
        ("passages:\n  - See ![it](Media/none.png).\n", "missing-media", 10, "Media/none.png"),
        ("createdBy: ingest-1\n", "missing-provenance", 6, layout.PROVENANCE),
        ("fields:\n  size: big\n  population: many\n", "rule-violation", 11, "whole number"),
        ("fields: {smell: fish}\n", "rule-violation", 9, "keyFacts"),
        ("keyFacts:\n  - text: Maybe.\n    status: hearsay\n", "invalid-chunk", 11, "reason"),
        ("keyFacts:\n  - {id: a, text: One.}\n  - {id: a, text: Two.}\n", "invalid-chunk", 11, "Two facts"),
        ("pins:\n  - label: A\n    x: left\n", "invalid-chunk", 11, "`x` should be a number"),
        ("setting: Motto: never\n", "invalid-chunk", 9, "quotes"),
        ("name: Again\n", "invalid-chunk", 9, "duplicate"),
        ("<<<<<<< HEAD\nsetting: A\n=======\nsetting: B\n>>>>>>> other\n", "invalid-chunk", 9, "git could not merge"),
        ("keyFacts:\n  - Room #3 is shut\n", "misread-value", 10, '- "Room #3 is shut"'),
        ("keyFacts:\n  - Fine.\n  - Motto: never yield\n", "misread-value", 11, '- "Motto: never yield"'),
        ("setting: 007\n", "misread-value", 9, 'setting: "007"'),
        ("keyFacts:\n" + "  - The mill has stood idle for years.\n" * 2, "duplicated-fact", 11, "twice"),
        ("passages:\n  - " + "word " * 900 + "\n", "oversized-chunk", 9, "subject: thornhollow-town"),
    ],
)
def test_each_fault_is_found_at_its_line(check, make_chunk, town_path, town_text, added, code, line, advice):
    others = make_chunk("Mira Vane", "character", "reeve"), make_chunk("Old", retired="gone")
    findings = check({town_path: town_text + added}, *others)
    assert places(findings) == [(code, line)]
    assert findings[0]["path"] == town_path and advice in findings[0]["message"]


@pytest.mark.parametrize(
    ("old", "new", "code", "line"),
    [
        ("era: present\n", "", "missing-anchor", 1),
        ("canonLevel: established", "canonLevel:", "missing-anchor", 7),
        ("established", "true-ish", "invalid-chunk", 7),
        ("schema: 1\n", "", "invalid-chunk", 1),
        ("schema: 1", "schema: 2", "invalid-chunk", 1),
        ("A logging town.", "x" * 301, "invalid-chunk", 5),
        ("type: location", "type: village", "invalid-chunk", 2),
        ("type: location", "type: region", "misplaced-file", 2),
        ("slug: thornhollow-town", "slug: thorn-town", "misplaced-file", 4),
        ("slug: thornhollow-town", "slug: ../../out", "invalid-chunk", 4),
    ],
)
def test_a_wrong_or_missing_key_is_found(check, town_path, town_text, old, new, code, line):
    assert places(check({town_path: town_text.replace(old, new)})) == [(code, line)]


@pytest.mark.parametrize(
    "added",
    [
        "keyFacts:\n  - The mill is idle. # check this\n  - 'Room #3: shut'\n  - text: Plain.\n",
        "passages:\n  - text: |\n      - Room #3\n      name: 007\n      `[[code]]`\n",
        "relations:\n  - {type: NEAR, to: old-town, validUntil: past}\n",
        "fields: {founded: 385}\nmood: wet #ish\n",
    ],
)
def test_what_is_sound_is_left_in_peace(check, make_chunk, town_text, added):
    retired = make_chunk("Old", retired="gone", location="long-gone")
    assert check({"Locations/North/Thornhollow-town.location.yaml": town_text + added}, retired) == []


@pytest.mark.parametrize(
    "name",
    [
        "Thornhollow-town.location (Laptop's conflicted copy 2026-01-16).yaml",
        "Thornhollow-town.location.sync-conflict-20260116-101500-ABCDEFG.yaml",
        "Thornhollow-town.location-DESKTOP-4F2.yaml",
        "Thornhollow-town.location 2.yaml",
    ],
)
def test_a_cloud_drives_copy_is_named_as_one(check, town_path, town_text, name):
    (finding,) = check({town_path: town_text, f"Locations/{name}": town_text})
    assert (finding["code"], finding["path"]) == ("duplicate-slug", f"Locations/{name}")
    assert f"conflicted copy of {town_path}" in finding["message"]


def test_a_file_that_is_not_named_as_a_chunk_is_not_passed_over(check, town_text):
    assert places(check({"Locations/Thornhollow.yml": town_text})) == [("misplaced-file", 1)]


def test_links_to_an_unreadable_file_are_not_blamed(check, make_chunk, town_path):
    assert places(check({town_path: b"\xff"}, make_chunk("Inn", location="thornhollow-town"))) == [("invalid-chunk", 1)]


def test_a_broken_profile_is_a_finding(check):
    assert places(check({layout.PROFILE: "name: A\nplayers: all\n"})) == [("invalid-chunk", 2)]


def test_a_chunk_added_by_hand_is_index_drift(run, make_world, write_files, town_path, town_text):
    write_files(make_world().root, {town_path: town_text})
    outcome = run("verify")
    assert outcome.status == 1 and f"index-drift: The index lacks {town_path}" in outcome.out


def test_namesakes_are_likely_duplicates_unless_something_tells_them_apart(check, make_chunk):
    twins = [make_chunk("Mill", tag="inn"), make_chunk("Wheel", tag="inn", aliases=[Alias("The Mill")])]
    apart = [make_chunk("Ford", tag=tag, location=twin.slug) for tag, twin in zip("ab", twins, strict=True)]
    (finding,) = check({}, *twins, *apart, make_chunk("Mill", "vehicle", "ship"))
    assert finding["code"] == "likely-duplicate" and "lorefold combine wheel-inn mill-inn" in finding["message"]


def test_a_shared_sentence_is_one_claim_only_if_it_names_its_owner(check, make_chunk):
    facts = [Fact("Saltmere pays tribute to the fort."), Fact("It has a market on every fifth day.")]
    (finding,) = check({}, make_chunk("Saltmere", facts=facts), make_chunk("Highgarth", facts=facts))
    assert (finding["code"], finding["path"]) == ("duplicated-fact", "Locations/Highgarth-town.location.yaml")


def test_a_list_of_things_kept_as_text_is_a_warning_that_fails_only_strictly(check, make_chunk, run):
    listed = Passage("\n".join(f"- **Ship {letter}**: a cutter." for letter in "ABCDEF"))
    ships, rules = (make_chunk(name, "lore", "lore", passages=[listed]) for name in ("Vehicles of Ash", "Customs"))
    assert [(f["code"], f["severity"]) for f in check({}, ships, rules)] == [("unsplit-list", "warning")]
    assert (run("verify").status, run("verify", "--strict").status) == (0, 1)


def test_the_orphan_sweep_says_what_became_of_each_target(make_world, make_chunk):
    targets = ["was-town", "twin-town", "old-town", "Journal.x81", "saltmeer-port", "", "saltmere-town"]
    pins = [Pin("Saltmere" if "." in target else "", 0, 0, target) for target in targets]
    store = make_world(
        make_chunk("Saltmere", former_slugs=["was-town"]),
        make_chunk("Saltmere", "vehicle", "barge", relations=[Relation("NEAR", "saltmere-town")]),
        make_chunk("Twin", superseded_by="saltmere-town"),
        make_chunk("Old", retired="gone"),
        make_chunk("Vale", "map", "map", pins=[*pins, Pin("Here be dragons", 0, 0, note=True)]),
    )
    assert [orphan.verdict for orphan in orphan_pins(store)] == [
        Verdict("renamed", "saltmere-town", certain=True),
        Verdict("combined", "saltmere-town", certain=True),
        Verdict("retired"),
        Verdict("missing", "saltmere-town"),
        Verdict("missing", "saltmere-town"),
        Verdict("untargeted"),
    ]


def test_a_sentence_typed_into_two_chunks_is_a_duplicate_but_a_sources_stock_phrase_is_not(check, make_chunk):
    facts = [
        Fact("Roads are muddy here all through the spring.", source="a.md"),
        Fact("The mill has stood idle for years."),
    ]
    (finding,) = check({}, make_chunk("Saltmere", facts=facts), make_chunk("Highgarth", facts=facts))
    assert finding["code"] == "duplicated-fact" and "The mill" in finding["message"]


def test_a_list_may_be_written_as_one_sentence_for_each_thing(check, make_chunk):
    facts = [Fact(f"The {name} is a cutter.") for name in ("Gannet", "Heron", "Lark", "Wren", "Kite")]
    assert [f["code"] for f in check({}, make_chunk("Vehicles", "vehicle", "list", facts=facts))] == ["unsplit-list"]
