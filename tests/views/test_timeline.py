import pytest

from lorefold.views.audience.audience import audience_of
from lorefold.views.places import located_in, path_up
from lorefold.views.timeline import sessions, timeline
from lorefold.world.chunk import Passage
from lorefold.world.profile import Profile


@pytest.fixture
def dated(make_world, make_chunk):
    """dated(dates) lists an event for each on one page, and gives the dates in the timeline's order."""

    def dated(dates, eras=()):
        chunks = [
            make_chunk(
                f"Thing {'zyxwvutsrq'[at]}",
                "event",
                "event",
                fields={"date": date},
                passages=[Passage("It happened.", source="vault/Timeline.md", locator=f"L{at + 1}")],
            )
            for at, date in enumerate(dates)
        ]
        found = timeline(audience_of(make_world(*chunks, profile=Profile("Test", eras=eras))))
        return [each.date for era in found.eras for each in era.happenings], [each.date for each in found.unplaced]

    return dated


def test_years_before_an_era_count_down_and_an_unread_date_stays_text(dated):
    dates = ["612 DR (July)", "5 BC", "one wet spring", "Spring 612 DR", "20 BC to 9 BC", "90 DR"]
    assert dated(dates) == (["20 BC to 9 BC", "5 BC", "90 DR", "Spring 612 DR", "612 DR (July)"], ["one wet spring"])


def test_a_campaigns_own_eras_and_months_go_as_its_page_lists_them(dated):
    dates = ["900 VL", "400 VL", "12 VL", "3 ZE", "40 ZE", "20 Thaw, 90 ZE", "2 Ember, 90 ZE", "100 ZE", "7 AE"]
    assert dated(dates) == (dates, [])


def test_the_profile_orders_eras_by_name_or_initials(dated):
    found, _ = dated(["5 AF", "Age of Ash 77"], eras=("Age of Ash", "After the Flood"))
    assert found == ["Age of Ash 77", "5 AF"]


def test_sessions_go_by_number(make_world, make_chunk):
    played = [make_chunk(name, "session", "log", fields={"number": n}) for name, n in (("Ash", 11), ("Ore", 4))]
    assert [chunk.name for chunk in sessions(audience_of(make_world(*played)))] == ["Ore", "Ash"]


def test_places_nest_both_ways_and_a_loop_ends(make_world, make_chunk):
    audience = audience_of(
        make_world(
            make_chunk("Vale", location="kettle-town"),
            make_chunk("Dun", location="vale-town"),
            make_chunk("Kettle", location="dun-town"),
            make_chunk("Bram", "character", location="dun-town"),
        )
    )
    assert path_up(audience, "bram-town") == ["dun-town", "vale-town", "kettle-town"]
    assert located_in(audience, "dun-town") == ["bram-town", "kettle-town"]


def test_the_command_lists_eras_and_sessions_for_its_audience(make_world, make_chunk, run):
    make_world(
        make_chunk("Dun", fields={"founded": "12 DR"}, revealed=True),
        make_chunk("Great Fire", "event", "fire", fields={"date": "615 DR"}, location="dun-town", revealed=True),
        make_chunk("Dark Pact", "event", "pact", fields={"date": "90 DR"}, secret=True),
        make_chunk("Ore", "session", "log", fields={"number": 4}),
    )
    lines = [" ".join(line.split()) for line in run("timeline").out.splitlines()]
    assert lines[:4] == ["DR", "12 DR Dun (founded)", "90 DR [secret] Dark Pact A pact.", "615 DR Great Fire A fire."]
    assert lines[-2:] == ["Sessions", "Ore A log."]
    for words in (["--players"], ["Dun"]):
        assert [each["name"] for each in run("timeline", *words, "--json").json["results"]] == ["Dun", "Great Fire"]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        (("--since", "600"), ["Spring 612 DR", "March 9, 640", "1,200 DR"]),
        (("--during", "95 DR"), ["90 DR to 99 DR"]),
        (("--until", "10 BC"), ["20 BC"]),
    ],
)
def test_a_query_reads_dates_as_the_timeline_does(make_world, make_chunk, run, options, expected):
    dates = ["1,200 DR", "March 9, 640", "5 BC", "Spring 612 DR", "20 BC", "90 DR to 99 DR"]
    make_world(*(make_chunk(f"Fire {at}", "event", "fire", fields={"date": date}) for at, date in enumerate(dates)))
    rows = run("query", "event", *options, "--sort", "date", "--json").json["results"]
    assert [row["fields"]["date"] for row in rows] == expected


def test_a_query_takes_a_tag_however_it_is_typed(make_world, make_chunk, run):
    make_world(make_chunk("Dun", tags=["river-port"]), make_chunk("Tarn"))
    assert [row["name"] for row in run("query", "location", "--tag", "River Port", "--json").json["results"]] == ["Dun"]
