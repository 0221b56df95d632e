"""A thing that was given no place takes one from linked text."""

import pytest

PAGES = {
    "Places/Kestrag.md": "Kestrag is a town.",
    "Places/Orlmark.md": "Orlmark is a kingdom.",
    "Places/The Idle Heron.md": "An inn.",
}


def place_of(campaign, name):
    card = campaign.store.catalog.by_slug.get(campaign[name].location)
    return card.name if card else None


@pytest.mark.parametrize(
    ("page", "text", "place"),
    [
        ("Places/Eelgate", "Eelgate is an inn near the north road in [[Orlmark]].", "Orlmark"),
        ("Places/Eelgate", "Eelgate, formerly Weir, was the capital of [[Orlmark]].", "Orlmark"),
        ("Places/Eelgate", "Eelgate is Kestrag's oldest graveyard.", "Kestrag"),
        ("Places/Eelgate", "Eelgate is a town for those who fled from [[Orlmark]].", None),
        ("Places/Eelgate", "Eelgate is a town to the east of [[Orlmark]].", None),
        ("Places/Eelgate", "Eelgate is a town that was planned in [[The Idle Heron]].", None),
        ("Places/Eelgate", "Eelgate is an inn in [[Orlmark]], in [[Kestrag]].", "Kestrag"),
        ("Places/Eelgate", "---\nsuper kingdom: '[[Orlmark]]'\n---\nWet.", "Orlmark"),
        ("Places/Eelgate", "---\nrival kingdom: '[[Orlmark]]'\n---\nWet.", None),
        ("Places/Kestrag Arena", "Sand and blood.", "Kestrag"),
        ("Places/Kestrag River", "Cold and quick.", None),
        ("People/Bram", "[[Kestrag]]\n\nLikes eels.", "Kestrag"),
        ("People/Bram", "Bram is a Kestrag courier.", "Kestrag"),
        ("People/Bram", "A smith who operates out of Kestrag.", "Kestrag"),
        ("People/Bram", "- Age: 40\n- Occupation: Mayor of Kestrag", "Kestrag"),
        ("People/Bram", "- Age: 40\n- Father: Mayor of Kestrag", None),
        ("People/Bram", "Bram is tall. His sword was sold to a merchant in Kestrag.", None),
        ("People/Bram", "Bram is tall. It is rumoured that he lives in Kestrag.", None),
        ("People/Bram", "Bram is tall.\n\n## Secrets\nBram lives in Kestrag.", None),
        ("People/Bram", "---\ncity: kestrag\n---\nBram is tall.", "Kestrag"),
        ("People/Bram", "---\nlocation: the-idle-heron\n---\nBram is tall.", "The Idle Heron"),
        ("People/Bram", "---\nlocation:\n  title: Kestrag\n---\nBram is tall.", "Kestrag"),
    ],
)
def test_a_page_says_where_its_thing_is(campaign, page, text, place):
    campaign.write(PAGES | {f"{page}.md": text}).load()
    assert place_of(campaign, page.partition("/")[2]) == place


def test_a_word_that_names_no_place_stays_out_of_the_summary(campaign):
    campaign.write(PAGES | {"People/Bram.md": "---\nlocation: varies\nrace: dwarf\n---\n"}).load()
    assert campaign["Bram"].summary == "A dwarf."
    assert "varies" in campaign["Bram"].passages[0].text


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("## Locations\n- [[The Idle Heron]]", "Kestrag"),
        ("- [[The Idle Heron]]: beds", "Kestrag"),
        ("## Rumours\n- [[The Idle Heron]]", None),
        ("## Plot hooks\n- [[The Idle Heron]]", None),
        ("Inns: [[Red Lamp]], [[The Idle Heron]]", "Kestrag"),
        ("## Nearby\n- [[The Idle Heron]]", None),
    ],
)
def test_a_town_holds_the_smaller_places_that_it_lists_and_lies_in_none(campaign, text, place):
    campaign.write(PAGES | {"Places/Kestrag.md": f"Kestrag is a town.\n\n{text}"}).load()
    assert (place_of(campaign, "The Idle Heron"), place_of(campaign, "Kestrag")) == (place, None)


def test_a_duchy_does_not_lie_in_the_town_that_it_is_named_for(campaign):
    campaign.write(PAGES | {"Places/Duchy of Kestrag.md": "It is a duchy, and is based in [[Kestrag]]."}).load()
    assert place_of(campaign, "Duchy of Kestrag") is None


def test_players_learn_no_place_from_a_page_that_they_have_not_read(campaign):
    recap = "We visited the [[Gull Tavern]] and then rode to [[Kestrag]]."
    plot = "The [[Gull Tavern]] is an inn in [[Kestrag]]. The cult meets at the [[Gull Tavern]] in [[Kestrag]]."
    campaign.write(PAGES | {"Sessions/Session 1.md": recap, "Lore/Plot.md": plot}).load()
    campaign.run("reveal", "Session 1", "Gull Tavern", "Kestrag")
    assert "Kestrag" not in campaign.run("show", "Gull Tavern", "--players").out


def test_hiding_a_section_hides_the_place_that_was_taken_from_it(campaign):
    campaign.write(PAGES | {"People/Bram.md": "Bram is tall.\n\n## Work\nBram is a Kestrag courier."}).load()
    assert place_of(campaign, "Bram") == "Kestrag"
    campaign.run("hide", "Bram", "--section", "Work")
    campaign.run("reveal", "Bram", "Kestrag")
    for _ in range(2):
        assert "Kestrag" not in campaign.run("show", "Bram", "--players").out
        campaign.load("--reread")


def test_a_link_to_a_heading_leads_to_the_thing_that_was_made_of_it(campaign):
    guilds = "## Order of the Lamp\nAn order of knights.\n\n## Eel Guild\nA guild of fishers."
    bram = "Bram is tall. He hates [[Factions#Eel Guild|them]] and left [[Kestrag#History|home]]."
    campaign.write(PAGES | {"Factions.md": guilds, "People/Bram.md": bram}).load()
    assert campaign["Bram"].related == [campaign["Eel Guild"].slug, campaign["Kestrag"].slug]


@pytest.mark.parametrize(
    ("files", "hiding"),
    [
        (
            {"People/Bram.md": "Bram is a cook who lives in [[Kestrag]].\n\nHe sells pies to [[Kestrag]] folk."},
            "--fact",
        ),
        (
            {"People/Bram.md": "Bram is tall.\n\n## Home\nBram lives in Kestrag.\n\n## Moods\nHe hates Kestrag."},
            "--section",
        ),
    ],
)
def test_hiding_the_words_that_placed_a_thing_hides_its_place_though_others_name_that(campaign, files, hiding):
    campaign.write(PAGES | files).load()
    campaign.run("reveal", "Bram", "Kestrag")
    assert "In Kestrag" in campaign.run("show", "Bram", "--players").out
    campaign.run("hide", "Bram", hiding, "lives in" if hiding == "--fact" else "Home")
    for _ in range(2):
        assert "In Kestrag" not in campaign.run("show", "Bram", "--players").out
        campaign.load("--reread")


def test_hiding_a_list_of_residents_as_a_fact_hides_where_they_are(campaign):
    files = {"Places/Kestrag.md": "Kestrag is a town.\n\nResidents: [[Bram]]", "People/Bram.md": "Bram is a spy."}
    campaign.write(PAGES | files).load()
    campaign.run("reveal", "Bram", "Kestrag")
    assert place_of(campaign, "Bram") == "Kestrag"
    campaign.run("hide", "Kestrag", "--fact", "Residents")
    assert "Kestrag" not in campaign.run("show", "Bram", "--players").out


def test_hiding_another_sentence_about_its_place_leaves_a_thing_there(campaign):
    campaign.write(PAGES | {"People/Bram.md": "Bram is a cook in [[Kestrag]]. He hates the taxes of Kestrag."}).load()
    campaign.run("hide", "Bram", "--fact", "taxes")
    assert place_of(campaign, "Bram") == "Kestrag"


@pytest.mark.parametrize("how", ["by command", "in the source"])
def test_a_title_that_is_hidden_later_leaves_a_sessions_outline(campaign, how):
    text = "## Down the Well\nThe party went down it.\n\n## The Mole and Plan B\nCol stabbed the reeve and fled."
    campaign.write({"Sessions/Session 1.md": text}).load()
    campaign.run("reveal", "Session 1")
    assert "Mole" in campaign.run("show", "Session 1", "--players", "--json").json["summary"]
    if how == "by command":
        campaign.run("hide", "Session 1", "--section", "The Mole and Plan B")
    else:
        campaign.change("Sessions/Session 1.md", "Plan B", "Plan B (GM only)")
    campaign.load()
    assert "Mole" not in campaign.run("show", "Session 1", "--players").out


@pytest.mark.parametrize(
    "files",
    [
        {"Places/Town - Kestrag/Shops/Salt Shop.md": "It sells salt."},
        {"Places/Atlas.md": "# Kestrag Locations\n\n| Name | Notes |\n|---|---|\n|Salt Shop|Shop|\n|Old Mill|Mill|"},
    ],
)
def test_a_title_that_joins_a_place_to_a_kind_puts_things_there(campaign, files):
    assert campaign.write(PAGES | files).load() and place_of(campaign, "Salt Shop") == "Kestrag"


def test_a_link_to_one_folders_index_does_not_lead_to_anothers(campaign):
    files = {"Guilds/Eel Guild/index.md": "The Eel Guild is a guild of fishers.", "People/index.md": "# People"}
    campaign.write(files | {"People/Bram.md": "Bram is one of [[People/index|many]]."}).load()
    assert campaign["Bram"].related == []


def test_the_entries_of_a_list_lie_where_the_list_is_filed(campaign):
    people = "| Name | Notes |\n|---|---|\n| Nan Teller | She counts ore. |\n| Col Dunn | He hauls sacks. |"
    campaign.write({"Dun/Dun.md": "Dun is a town.", "Dun/NPCs.md": people}).load()
    assert place_of(campaign, "Nan Teller") == "Dun"


def test_hiding_a_section_hides_a_place_that_a_label_in_it_gave(campaign):
    text = "Bram is tall.\n\n## Hideout\nLocation: [[Kestrag]]\n\n## Moods\nHe hates [[Kestrag]]."
    campaign.write(PAGES | {"People/Bram.md": text}).load()
    campaign.run("reveal", "Bram", "Kestrag")
    assert "In Kestrag" in campaign.run("show", "Bram", "--players").out
    campaign.run("hide", "Bram", "--section", "Hideout")
    assert "In Kestrag" not in campaign.run("show", "Bram", "--players").out


def test_a_building_is_in_the_town_whose_short_name_it_bears(campaign):
    campaign.write({"Places/Town of Vell.md": "A town.", "Places/Vell Library.md": "A damp library."}).load()
    assert place_of(campaign, "Vell Library") == "Town of Vell"
