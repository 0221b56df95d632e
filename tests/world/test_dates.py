import pytest

from lorefold.world.dates import Moment, read_date, split_date


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("612 DR", Moment(612, "DR"), None),
        ("640 D.R. (Harvestmonth)", Moment(640, "D.R."), None),
        ("3224 A.C. (July)", Moment(3224, "A.C.", 7), None),
        ("20 BC to 5 BC", Moment(20, "BC"), Moment(5, "BC")),
        ("~ 1329–1351 VD", Moment(1329, "VD"), Moment(1351, "VD")),
        ("Autumn 610 – Summer 611 DR", Moment(610, "DR", 10), Moment(611, "DR", 7)),
        ("May to June 1402", Moment(1402, "", 5), Moment(1402, "", 6)),
        ("Spring – Summer 612 DR", Moment(612, "DR", 4), Moment(612, "DR", 7)),
        ("90 Before the Crown", Moment(90, "Before the Crown"), None),
        ("Age of Ash 77", Moment(77, "Age of Ash"), None),
        ("Third Age, year 385", Moment(385, "Third Age"), None),
        ("Year 12 of the Second Era", Moment(12, "Second Era"), None),
        ("3rd of Frostfall, 1204 AE", Moment(1204, "AE", 0, 3), None),
        ("March 9, 2024", Moment(2024, "", 3, 9), None),
        ("2024-03-09", Moment(2024, "", 3, 9), None),
        ("23/11/2023", Moment(2023, "", 11, 23), None),
        ("9.3.2024", Moment(2024, "", 3, 9), None),
        ("4E 201", Moment(201, "4E"), None),
        ("c. 10,000 years ago", Moment(10000, "ago"), None),
        ("1.5 million years ago", Moment(1_500_000, "ago"), None),
        ("5th century BC", Moment(450, "BC"), None),
        ("-350 DR", Moment(-350, "DR"), None),
        ("1402 - present", Moment(1402), None),
        ("Day 20", Moment(None, "", 0, 20), None),
        ("12 May", Moment(None, "", 5, 12), None),
    ],
)
def test_a_date_is_read_as_the_campaign_writes_it(text, start, end):
    date = read_date(text)
    assert (date.text, date.start, date.end) == (text, start, end)


@pytest.mark.parametrize("text", ["some winters ago", "Room 12", "Session 4", "100 GP", "2d6", "9 PM", "May", ""])
def test_what_is_no_date_stays_text(text):
    assert read_date(text) is None


@pytest.mark.parametrize(
    ("title", "date", "rest"),
    [
        ("20 BC to 5 BC: Wolves rule the passes.", "20 BC to 5 BC", "Wolves rule the passes."),
        ("Autumn 610 – Summer 611 DR - The long siege", "Autumn 610 – Summer 611 DR", "The long siege"),
        ("640 D.R. (Harvestmonth): A comet falls", "640 D.R. (Harvestmonth)", "A comet falls"),
        ("640 D.R. A comet falls", "640 D.R.", "A comet falls"),
        ("Age of Ash 77: The wells fail", "Age of Ash 77", "The wells fail"),
        ("Thaw 612 DR: The ice breaks", "Thaw 612 DR", "The ice breaks"),
        ("615 DR Great Fire", "615 DR", "Great Fire"),
        ("Great Fire 615 DR", "615 DR", "Great Fire"),
        ("Plague 615 DR", "615 DR", "Plague"),
        ("Miners Revolt (612 DR)", "612 DR", "Miners Revolt"),
        ("Salt Rising of 1623 AC", "1623 AC", "Salt Rising"),
        ("The Flood, 3 May 1402", "3 May 1402", "The Flood"),
        ("12 May: The Siege", "12 May", "The Siege"),
        ("1581 — Nan is born.", "1581", "Nan is born."),
        ("985 AC", "985 AC", ""),
    ],
)
def test_a_date_is_split_off_either_end_of_a_title(title, date, rest):
    found, left = split_date(title)
    assert (found.text, left) == (date, rest)


@pytest.mark.parametrize(
    "title", ["Room 12: The well", "300 spears march", "Legion 9", "Chapter 3 - Ore", "Henry 4 IV"]
)
def test_other_numbers_stay_in_a_title(title):
    assert split_date(title) is None


def test_a_bare_number_is_a_date_only_where_one_is_expected():
    assert not split_date("01 - Ore")[0].is_sure
    assert split_date("Year 1 - Ore")[0].is_sure


def test_some_eras_count_down():
    down = [read_date(text).start.counts_down for text in ("9 B.C.", "9 Before the Crown", "9 years ago", "9 AC")]
    assert down == [True, True, True, False]
