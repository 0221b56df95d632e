"""A chunk is tied to those that it names, though its author made no link."""

import pytest

PAGES = {
    "People/Count Orrec von Tarnau.md": "Orrec is a count who never sleeps.",
    "People/Lady Ysmene Quarl.md": "Ysmene is a widow.",
    "People/High Reeve Odalie.md": "Odalie is a judge.",
    "People/Tamsk Olbrand.md": "A carter.",
    "People/Tamsk Verrow.md": "A carter too.",
    "Gods/Ember Lord.md": "A god of hearths.",
    "Places/Village of Kestrag.md": "A village.",
    "Places/The Idle Heron.md": "An inn.",
    "Places/Dining Room.md": "A room.",
    "Places/Ul'dar Empire.md": "An empire.",
    "Factions/Otter Clan.md": "A clan.",
    "Creatures/Werewolf.md": "A beast.",
    "Spells/Breath of Wind.md": "A spell that fills a sail.",
    "Spells/Light.md": "A spell that lights a lamp.",
    "Sessions/Kestrag.md": "We reached [[Village of Kestrag]] and met [[Count Orrec von Tarnau]].",
}


def ties(campaign, name):
    chunk, cards = campaign[name], campaign.store.catalog.by_slug
    return sorted(cards[slug].name for slug in (*chunk.characters, *chunk.related))


@pytest.mark.parametrize(
    ("sentence", "named"),
    [
        ("He owes money to Orrec.", "Count Orrec von Tarnau"),
        ("He courts Lady Quarl.", "Lady Ysmene Quarl"),
        ("He prays to the emberlord.", "Ember Lord"),
        ("He never visits Kestrag.", "Village of Kestrag"),
        ("He was thrown out of the idle heron.", "The Idle Heron"),
        ("He hunts werewolves.", "Werewolf"),
        ("He can cast the breath of wind spell.", "Breath of Wind"),
        ("He spies for Ul'dar.", "Ul'dar Empire"),
        ("He married an Otter.", "Otter Clan"),
        ("He keeps an otter.", None),
        ("He felt a breath of wind.", None),
        ("\n\n**Light.** He weighs little.", None),
        ("His price is High.", None),
        ("He owes money to Orrec Pell.", None),
        ("He hates Lord Quarl.", None),
        ("He owes money to Tamsk.", None),
        ("He sleeps in the dining room.", None),
        ("He wrote `Orrec` on a wall.", None),
    ],
)
def test_a_name_is_found_in_any_usual_form_and_a_namesake_is_not(campaign, sentence, named):
    campaign.write(PAGES | {"People/Bram.md": f"Bram is a miller. {sentence}"}).load()
    assert ties(campaign, "Bram") == ([named] if named else [])


def test_a_shared_first_name_means_the_one_who_is_linked_already(campaign):
    text = "Bram is a miller.\n\n## Debts\nHe owes [[Tamsk Verrow]].\n\n## Past\nHe once robbed Tamsk."
    campaign.write(PAGES | {"People/Bram.md": text}).load()
    assert "[[tamsk-verrow-person|Tamsk]]" in campaign["Bram"].passages[-1].text


def test_a_name_and_a_table_give_ties_too(campaign):
    text = "They never wear out.\n\n| Night | Foe |\n|---|---|\n| 1 | Werewolf |"
    campaign.write(PAGES | {"Items/Boots of Orrec.md": text}).load()
    assert ties(campaign, "Boots of Orrec") == ["Count Orrec von Tarnau", "Werewolf"]
    assert "\\|Werewolf]] |" in campaign["Boots of Orrec"].passages[0].text


def test_a_tie_comes_and_goes_with_the_page_that_it_leads_to(campaign, snapshot):
    campaign.write(PAGES | {"People/Bram.md": "Bram is a miller. He owes money to Zelkin."}).load()
    campaign.write({"People/Zelkin Dorrat.md": "A lender."}).load()
    assert ties(campaign, "Bram") == ["Zelkin Dorrat"]
    before = snapshot(campaign.world)
    campaign.load("--reread")
    assert snapshot(campaign.world) == before
    campaign.write({"People/Zelkin Fenn.md": "Another lender."}).load()
    assert (ties(campaign, "Bram"), campaign["Bram"].passages) == ([], [])


def test_a_stub_is_tied_to_those_in_its_summary_and_the_players_are_not_told(campaign):
    campaign.write(PAGES | {"People/Bram.md": "Bram is a miller. [[Ludka]] is the bride of Orrec."}).load()
    assert ties(campaign, "Ludka") == ["Bram", "Count Orrec von Tarnau"]
    campaign.run("reveal", "Ludka", "Count Orrec von Tarnau")
    assert "Orrec" not in str(campaign.run("show", "Ludka", "--players"))
    campaign.change("People/Bram.md", "Orrec", "Ysmene")
    campaign.load()
    assert ties(campaign, "Ludka") == ["Bram", "Lady Ysmene Quarl"]


def test_a_tie_that_a_person_took_from_a_stub_stays_away(campaign, snapshot):
    recap = "We met a smith named Ludka at the ford. Ludka is the bride of Orrec. Ludka told us to go north. " * 2
    campaign.write(PAGES | {"Sessions/Session 2.md": recap}).load()
    before = snapshot(campaign.world)
    campaign.load("--reread")
    assert snapshot(campaign.world) == before
    campaign.edit("Ludka", "characters: [count-orrec-von-tarnau-count]\n", "")
    campaign.load("--reread")
    assert campaign["Ludka"].characters == []


def test_a_secret_name_gives_no_tie(campaign):
    mask = "---\naliases: [Grey Vizard]\nsecret: true\n---\nZelkin is a spy."
    text = "Bram is a miller. He fears Zelkin.\n\n## Secrets\nHe works for Orrec."
    campaign.write(PAGES | {"People/Bram.md": text, "People/Zelkin Dorrat.md": mask}).load()
    assert ties(campaign, "Bram") == []
    assert "[[count-orrec" in campaign["Bram"].passages[-1].text


def test_a_tie_to_what_is_hidden_leaves_the_players_no_trace(campaign):
    campaign.write(PAGES | {"People/Bram.md": "Bram is a miller. He owes money to Zelkin."}).load()
    campaign.run("reveal", "Bram")
    before = campaign.run("show", "Bram", "--players")
    campaign.write({"People/Zelkin Dorrat.md": "A lender."}).load()
    campaign.run("reveal", "Bram")
    assert campaign["Bram"].passages and campaign.run("show", "Bram", "--players") == before


def test_what_a_place_lists_as_its_own_lies_in_it(campaign):
    lists = "It contains:\n\n[[The Idle Heron]]\n[[Eel Cellar]]\n\n## Residents\n- [[Tamsk Verrow]]: a carter\n\n"
    lists += "## Nearby places\n- [[Village of Kestrag]]\n\n## Secrets\nResidents:\n- [[Tamsk Olbrand]]"
    campaign.write(PAGES | {"Places/Dun.md": f"Dun is a town.\n\n{lists}"}).load()
    names = ("The Idle Heron", "Eel Cellar", "Tamsk Verrow", "Village of Kestrag", "Tamsk Olbrand")
    assert [campaign[name].location for name in names] == ["dun-town"] * 3 + [""] * 2
    campaign.change("Places/Dun.md", "It contains:", "Its rivals:")
    campaign.load()
    assert [campaign[name].location for name in names[:2]] == ["", ""]


def test_a_stub_that_several_recaps_named_gives_way_to_a_page_with_its_full_name(campaign):
    recaps = {
        "Sessions/Session 2.md": "We met a smith named Ludka at the ford. Ludka told us to go north with her. " * 3,
        "Sessions/Session 3.md": "In the morning Ludka mended our cart. We thanked Ludka and went on our way. " * 3,
    }
    campaign.write(PAGES | recaps).load()
    assert campaign["Ludka"].stub
    campaign.write({"People/Ludka Fenn.md": "A smith."}).load()
    assert [name for name in campaign.names if "Ludka" in name] == ["Ludka Fenn"] == ties(campaign, "Session 3")


def test_a_first_name_that_two_share_ties_to_neither_though_one_surname_is_a_kind_of_place(campaign):
    lenders = {"People/Zelkin Marsh.md": "A lender.", "People/Zelkin Fenn.md": "Another lender."}
    campaign.write(PAGES | lenders | {"People/Bram.md": "Bram is a miller. He owes money to Zelkin."}).load()
    assert ties(campaign, "Bram") == []


@pytest.mark.parametrize("first", ["Places/Aldmoor.md", "Places/Zennor.md"])
def test_a_stub_that_only_one_link_would_make_keeps_its_other_links_on_a_second_reading(campaign, snapshot, first):
    pages = {
        first: "---\nlocation: '[[Continent]]'\n---\nA moor.",
        "Places/Kell.md": "Kell is one of six [[Continent|continents]].",
    }
    campaign.write(PAGES | pages).load()
    before = snapshot(campaign.world)
    campaign.load("--reread")
    assert snapshot(campaign.world) == before


def test_a_linked_word_for_a_kind_is_not_the_place(campaign):
    island = "Vustray is an island in the [[Continent|continent]] of [[Lakedra]]."
    campaign.write(PAGES | {"Places/Vustray.md": island}).load()
    cards = campaign.store.catalog.by_slug
    assert cards[campaign["Vustray"].location].name == "Lakedra"
    assert "Continent" not in {card.name for card in cards.values()}


def test_a_tie_brings_no_stub_into_the_open(campaign):
    text = "Bram is a miller. He buys eels from Zorbath.\n\n%%He serves the war god [[Zorbath]].%%"
    campaign.write(PAGES | {"People/Bram.md": text})
    for flags in ((), ("--reread",)):
        campaign.load(*flags)
        assert (campaign["Zorbath"].type, campaign["Zorbath"].secret) == ("deity", True)


@pytest.mark.parametrize("label", ["Worships", "Location"])
def test_a_secret_link_does_not_type_a_public_stub(campaign, label):
    pages = {
        "People/Bram.md": f"Bram is a miller.\n\n## Secrets\n{label}:: [[Ludka]]",
        "People/Colm.md": "Colm is a carter. [[Ludka]] said that she loves him.",
    }
    campaign.write(PAGES | pages).load()
    assert (campaign["Ludka"].slug, campaign["Ludka"].type) == ("ludka-person", "character")


@pytest.mark.parametrize(
    "pages",
    [
        {
            "Places/Taverns.md": "- The Oak Inn - pub\n- Eel Cellar - pub\n- Red Lamp - pub",
            "Places/Dun/Red Lamp.md": "",
        },
        {
            "Places/Kell/index.md": "<% tp.file.title %>",
            "Places/Kell/Old Mill.md": "A mill.",
            "People/Colm.md": "He likes [[Kell]].",
        },
        {
            "Items/Sunfall.md": "A rare flower.",
            "Events/The Sunfall.md": "A flood.",
            "Events/House Rules.md": "We roll with advantage on a natural 20. Sunfall gives a short rest.",
            "Items/House Rules.md": "We roll with advantage on a natural 20. Sunfall gives a short rest.",
        },
    ],
)
def test_a_second_reading_changes_nothing(campaign, snapshot, pages):
    campaign.write(PAGES | pages).load()
    before = snapshot(campaign.world)
    campaign.load("--reread")
    assert snapshot(campaign.world) == before


@pytest.mark.parametrize("is_revealed_first", [False, True])
def test_a_list_that_a_person_hid_tells_the_players_nobodys_place(campaign, is_revealed_first):
    lair = "Lair is a cave.\n\n## Residents\n- [[Tamsk Verrow]]\n- [[Ludka]]"
    campaign.write(PAGES | {"Places/Lair.md": lair, "People/Colm.md": "[[Ludka]] said that she loves him."}).load()
    names = ["Tamsk Verrow", "Ludka", "Tamsk Olbrand"]
    assert campaign["Ludka"].location == campaign["Tamsk Verrow"].location == "lair-cave"
    if is_revealed_first:
        campaign.run("reveal", "Lair", *names)
    campaign.run("hide", "Lair", "--section", "Residents")
    for later in ("", "\n- [[Tamsk Olbrand]]"):
        campaign.write({"Places/Lair.md": lair + later}).load()
        campaign.run("reveal", "Lair", *names)
        assert "Lair" not in "".join(campaign.run("show", name, "--players").out for name in names)


def test_a_place_in_text_finds_the_page_that_a_link_finds_by_its_file(campaign):
    pages = {
        "Places/Vustray.md": "---\ntitle: The Plutocracy of Vustray\n---\nA nation.",
        "Places/Aldmoor.md": "Aldmoor is a city in Vustray.",
        "Places/Zennor.md": "---\nlocation: '[[Vustray]]'\n---\nA village.",
    }
    campaign.write(PAGES | pages).load()
    assert [name for name in campaign.names if "Vustray" in name] == ["The Plutocracy of Vustray"]
    assert campaign["Aldmoor"].location == campaign["Zennor"].location != ""


@pytest.mark.parametrize(
    ("page", "text"),
    [
        ("People/King.md", "He bows to King [[Ysmene]]."),
        ("People/Dunnish Prime Minister.md", "He fled from the Dunnish spies."),
    ],
)
def test_a_title_or_a_people_in_a_name_does_not_lead_to_its_bearer(campaign, page, text):
    campaign.write(PAGES | {page: "A stern old man.", "People/Bram.md": f"Bram is a miller. {text}"}).load()
    assert page[7:-3] not in ties(campaign, "Bram")


def test_a_link_to_a_heading_that_has_a_page_of_its_own_leads_there(campaign):
    files = {"Places/Vale.md": "A valley.\n\n## Dun\nSee below.", "Places/Dun.md": "Dun is a town."}
    campaign.write(files | {"People/Bram.md": "Bram is a miller. He hates [[Vale#Dun|Dun]]."}).load()
    assert ties(campaign, "Bram") == ["Dun"]


def test_a_quest_that_is_headed_by_its_heros_first_name_is_no_namesake_of_his(campaign):
    quests = "# Quests\n\n## Bram\nFind the lost millstone.\n\n## Sable\nRob the reeve of his seal."
    people = {"PCs/Bram Oakes.md": "A miller.", "PCs/Sable Finch.md": "A thief who likes Bram."}
    campaign.write(people | {"Quests.md": quests}).load()
    assert (ties(campaign, "Bram's quest"), ties(campaign, "Sable Finch")) == (["Bram Oakes"], ["Bram Oakes"])


def test_an_event_is_tied_to_whoever_opens_its_name(campaign):
    files = {"People/Greyfang.md": "A bandit.", "Events/Greyfang Arrives at Last.md": "It rained all day."}
    assert campaign.write(files).load() and ties(campaign, "Greyfang Arrives at Last") == ["Greyfang"]
