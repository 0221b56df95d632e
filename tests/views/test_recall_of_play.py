import pytest

from lorefold.world.chunk import Fact, Passage

CAMPAIGN = {
    "Sessions/Session 04 - Ore.md": "We came to [[Kestrel Gap]] at dusk.\n\n[[Nan Teller]] paid [[Pike]] for the ore.",
    "Sessions/Session 05 - Snow.md": "The party waited 4 days. What happened was worse. [[Col Dunn]] hit [[Pike]].",
    "Sessions/Session 11 - Thaw.md": "The ice broke under [[Pike]].\n\nNan Teller threw a rope, and the sledge sank.",
    "Sessions/Session 12 prep.md": "The wolves will come down if the party lingers at the ford.",
    "Places/Kestrel Gap.md": "A mining town.\n\n## Inn\nSee [[Col Dunn]].\n\n- Keeps a ledger of old debts",
    "Places/Slagside.md": "Slagside is a district of [[Kestrel Gap]].",
    "NPCs/Nan Teller.md": "A clerk. She lives in [[Slagside]].",
    "NPCs/Col Dunn.md": "A smuggler.",
    "NPCs/Pike.md": "A sellsword.",
    "Quests/Find the Ore.md": "---\nstatus: completed\n---\nFind it.",
    "Quests/Done/Mend the Weir.md": "Mend it.",
    "Quests/Hunt the Wolves.md": "Hunt them.",
}


@pytest.fixture
def ask(imported, run):
    imported(CAMPAIGN)
    return lambda question: [hit["name"] for hit in run("recall", question, "--json").json["results"]]


def test_a_session_is_found_by_its_number_or_its_turn(ask):
    firsts = {
        "what happened in session 4": "Session 04 - Ore",
        "what happened in the fourth session?": "Session 04 - Ore",
        "recap our first session": "Session 04 - Ore",
        "what happened last session": "Session 11 - Thaw",
        "what happened last time?": "Session 11 - Thaw",
        "where did we leave off?": "Session 11 - Thaw",
        "what did we do two sessions ago": "Session 05 - Snow",
        "what sank in session eleven": "Session 11 - Thaw",
        "when did we last see Nan?": "Session 11 - Thaw",
        "last time we saw Col?": "Session 05 - Snow",
        "which session had the rope": "Session 11 - Thaw",
        "when did we first meet Nan Teller": "Session 04 - Ore",
        "which session did Col Dunn appear in": "Session 05 - Snow",
        "who did we meet in Kestrel Gap": "Nan Teller",
        "who did we meet in session 4": "Nan Teller",
        "who was in session 5?": "Col Dunn",
        "who is into smuggling": "Col Dunn",
    }
    assert {question: ask(question)[0] for question in firsts} == firsts


def test_a_number_in_two_words_is_read_whole_and_a_session_may_be_a_section(make_world, make_chunk, run):
    played = [make_chunk(f"Night {n}", "session", "log", fields={"number": n}) for n in (1, 20, 21)]
    make_world(*played, make_chunk("Old log", "lore", passages=[Passage("The dam broke.", "Session 14")]))
    for question, name in (
        ("the twenty-first session", "Night 21"),
        ("session twenty", "Night 20"),
        ("session 14", "Old log"),
    ):
        assert run("recall", f"what happened in {question}", "--json").json["results"][0]["name"] == name


def test_when_is_answered_by_the_first_session_that_tells_of_it(imported, run):
    imported(
        {
            "NPCs/Pike.md": "A sellsword. Pike would die for a full purse.",
            "Sessions/Session 1.md": "We hired [[Pike]] at the ford.",
            "Sessions/Session 2.md": "The rope broke over the gorge, and [[Pike]] died.",
            "Sessions/Session 3.md": "[[Pike]] died.",
            "Sessions/Session 4.md": "The priest resurrected [[Pike]].",
        }
    )
    for question, name in (("when did Pike die?", "Session 2"), ("when was Pike brought back to life", "Session 4")):
        assert run("recall", question, "--json").json["results"][0]["name"] == name


def test_quests_are_open_until_something_says_that_they_are_over(ask):
    assert ask("which quests are open") == ask("what quests haven't we finished?") == ["Hunt the Wolves"]
    assert ask("what quests have we completed") == ["Find the Ore", "Mend the Weir"]


def test_wares_that_nobody_has_are_absent(imported, run):
    imported({"NPCs/Nan.md": "Nan sells rope.", "NPCs/Col.md": "A smuggler.", "NPCs/Pike.md": "A sellsword."})
    found = [run("recall", f"who sells {wares}", "--json").json["results"] for wares in ("rope", "muskets")]
    assert [[hit["name"] for hit in hits[:1]] for hits in found] == [["Nan"], []]


def test_what_never_came_up_in_play_is_absent(ask):
    for question in ("what happened in session 40", "when did we last see Zorblax", "what did Zorblax do in session 4"):
        assert ask(question) == []


def test_players_are_answered_from_the_sessions_that_they_know(ask, run):
    run("reveal", "Session 04 - Ore", "Pike")
    out = run("recall", "--players", "who did we meet last session").out
    assert out.startswith("In Session 04 - Ore: Pike.")


def test_no_line_is_printed_twice(ask, run):
    assert run("recall", "ledger of old debts").out.count("ledger of old debts") == 1


def test_show_gives_the_path_up_and_what_lies_within(ask, run):
    assert "In Kestrel Gap > Slagside" in run("show", "Nan Teller").out
    shown = run("show", "Kestrel Gap", "--json").json
    assert [link["name"] for link in (*shown["within"], *shown["sessions"])] == ["Slagside", "Session 04 - Ore"]


@pytest.mark.parametrize(("status", "label"), [("authoritative", "disputed"), ("disproven", "disproven")])
def test_a_rival_value_comes_last_and_labelled(make_world, make_chunk, run, status, label):
    rival = Fact("Population: 5000.", status=status, reason="another table", disputes="fields.population")
    make_world(make_chunk("Kestrel Gap", fields={"population": 800}, facts=[rival]))
    lines = run("recall", "population of Kestrel Gap").out.splitlines()
    assert lines[2:] == ["  - Population: 800", f"  - [{label}] Population: 5000. (another table)"]
