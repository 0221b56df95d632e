"""Stubs: which links make one, what it says, and how it follows the notes."""

import pytest

from lorefold.changes.importing.stub_summary import stub_summary
from lorefold.decide.lexicon import Lexicon, built_in_packs
from lorefold.world.chunk import Chunk, Fact, Passage
from lorefold.world.templates.template_files import core_types
from lorefold.world.text import with_article

SABLE = {"Sable.md": "Sable is a thief. Sable hides in the [[Copper Kettle]].\n"}


@pytest.mark.parametrize(
    ("text", "summary"),
    [
        ("The [[Copper Kettle]] is a tavern by the gate.", "The Copper Kettle is a tavern by the gate."),
        ("She drinks at the [[Copper Kettle]], a tavern by the gate, on most nights.", "A tavern by the gate."),
        ("She drinks at the [[Copper Kettle]].", "A tavern. From Sable: “She drinks at the Copper Kettle.”"),
        ("- Banned from the [[Copper Kettle]]", "A tavern. From Sable: “Banned from the Copper Kettle.”"),
        ("Sable hides in the [[Copper Kettle]] by day.", "A tavern. Sable hides in the Copper Kettle by day."),
        (
            "Col owns a low dive called the [[Copper Kettle]].",
            "A low dive. From Sable: “Col owns a low dive called the Copper Kettle.”",
        ),
        ("She fled to the [[Copper Kettle]] (inn of the salt carters) by night.", "Inn of the salt carters."),
        ("- [[Copper Kettle]]\n  - Cheap inn by the gate\n- Dun", "Cheap inn by the gate."),
        ("Col hates the [[Copper Kettle]], oldest inn of the town.", "Oldest inn of the town."),
        ("Col hates the best inn of Dun, [[Copper Kettle]].", "The best inn of Dun."),
        ("## [[Copper Kettle]]\nA tavern with a bad name.", "A tavern with a bad name."),
        ("## Debts\n- [[Copper Kettle]]: inn/brothel", "Inn/brothel."),
        ("Tavern: [[Copper Kettle]]", "The tavern of Sable."),
        ("## Seen at\n[[Copper Kettle]]", 'A tavern listed under "Seen at" in Sable.'),
        ("[[Copper Kettle]]", "A tavern connected with Sable."),
        (
            "## Secrets\nThe [[Copper Kettle]] is a den.\n## Haunts\n[[Copper Kettle]]",
            "A tavern, one of the haunts of Sable.",
        ),
    ],
)
def test_a_stub_is_summed_up_by_what_public_text_says_of_it(campaign, text, summary):
    campaign.write({"Sable.md": f"Sable is a thief.\n\n{text}\n"}).load()
    stub = campaign["Copper Kettle"]
    assert stub.summary.replace(with_article(stub.tags[0], capital=True), "A tavern") == summary


@pytest.mark.parametrize(
    ("text", "summary"),
    [
        ("Duke [[Orrin]] Vane, an old man with one eye, rules here.", "An old man with one eye."),
        ("Lord [[Orrin]], their elder, is a grim soldier.", "Lord Orrin, their elder, is a grim soldier."),
        ("She met 4 Grey Hand initiates (Col, [[Orrin]] and Nan).", "One of 4 Grey Hand initiates."),
        ("The inn is kept by an old sailor named Mr. [[Orrin]].", "An old sailor."),
        ("We found out that [[Orrin]] is a retired assassin.", "Orrin is a retired assassin."),
        ("Vane Family: [[Orrin]]", "A member of the Vane Family."),
        ("Gods: [[Orrin]]", "One of the gods of Sable."),
        ("She met three ferry guards (Col, [[Orrin]] and Nan).", "One of three ferry guards."),
    ],
)
def test_a_person_is_described_beside_a_title_a_surname_or_others(campaign, text, summary):
    campaign.write({"Sable.md": f"Sable is a thief.\n\n{text}\n"}).load()
    assert campaign["Orrin"].summary.startswith(summary)


@pytest.mark.parametrize(
    ("count", "where"), [(1, "session 1"), (2, "sessions 1 and 2"), (4, "many sessions, from session 1 on")]
)
def test_a_stub_of_which_nothing_is_said_names_its_sessions(campaign, count, where):
    text = "We walked all day.\n\n[[Copper Kettle]]\n"
    campaign.write({f"Sessions/Session {number + 1}.md": text for number in range(count)}).load()
    assert campaign["Copper Kettle"].summary.endswith(f" mentioned in {where}.")


def test_a_stub_among_a_groups_members_is_said_to_be_one(campaign):
    campaign.write({"Factions/Grey Hand.md": "A guild of thieves.\n\n## Members\n- [[Sable]]\n"}).load()
    assert campaign["Sable"].summary == "A member of Grey Hand."


def test_a_stub_names_its_members(campaign):
    campaign.write({"Sable.md": "---\nfaction: '[[Grey Hand]]'\n---\nSable is a thief.\n"}).load()
    assert campaign["Grey Hand"].summary == "A faction whose members include Sable."


def test_a_stubs_summary_follows_its_mentions_until_a_person_writes_one(campaign):
    campaign.write(SABLE).load()
    campaign.write({"Sable.md": "Sable is a thief.\n", "Bram.md": "Bram is a miller who owns the [[Copper Kettle]].\n"})
    campaign.load()
    assert campaign["Copper Kettle"].summary.endswith(". Bram is a miller who owns the Copper Kettle.")
    campaign.edit("Copper Kettle", campaign["Copper Kettle"].summary, "A loud tavern.")
    campaign.change("Bram.md", "owns", "sold")
    campaign.load()
    assert (campaign["Copper Kettle"].summary, campaign.reviews("conflict")) == ("A loud tavern.", [])


def test_a_rename_leaves_no_old_name_in_summaries_and_they_still_follow_the_source(campaign):
    campaign.write({**SABLE, "Ivo.md": "Ivo is a guard of Sable Tower who hunts [[Sable]].\n"}).load()
    campaign.run("rename", "Sable", "Vesper")
    wanted = [
        "Vesper is a thief.",
        "A place. Vesper hides in the Copper Kettle.",
        "Ivo is a guard of Sable Tower who hunts Vesper.",
    ]
    for _ in range(2):
        assert [campaign[name].summary for name in ("Vesper", "Copper Kettle", "Ivo")] == wanted
        campaign.load("--reread")
    campaign.run("rename", "Vesper", "Dusk")
    campaign.write({"Sable.md": "Sable is a clever spy. Sable sleeps in the [[Copper Kettle]].\n"}).load()
    wanted = ["Dusk is a clever spy.", "A place. Dusk sleeps in the Copper Kettle."]
    assert [campaign[name].summary for name in ("Dusk", "Copper Kettle")] == wanted and campaign.reviews() == []


@pytest.mark.parametrize(
    "target",
    [
        "Town map.png",
        "Plots.canvas",
        "2026-01-16",
        "{{title}}",
        "NPC Template",
        "Untitled 3",
        "Cult",
        "Other",
        "B",
        "Misty Step",
        "Animate Objects",
        "PC 4",
    ],
)
def test_a_link_to_what_is_no_thing_makes_no_stub(campaign, target):
    campaign.write({"Sable.md": f"Sable is a thief. See [[{target}]] for more.\n"}).load()
    assert campaign.names == ["Sable"]


@pytest.mark.parametrize("link", ["Bram", "Captain Bram Oakes", "Bram Oakes the Bold"])
@pytest.mark.parametrize("page_comes_later", [False, True])
def test_a_short_or_longer_name_leads_to_the_authors_own_page(campaign, link, page_comes_later):
    campaign.write({"Sable.md": f"Sable is a thief who robbed [[{link}]].\n"})
    if page_comes_later:
        campaign.load()
    campaign.write({"NPCs/Bram Oakes.md": "Bram Oakes is a miller.\n"}).load()
    assert (campaign.names, campaign["Sable"].characters) == (["Bram Oakes", "Sable"], [campaign["Bram Oakes"].slug])


def test_a_first_name_that_two_people_have_leads_to_neither(campaign):
    people = {f"NPCs/Bram {last}.md": "A miller.\n" for last in ("Oakes", "Finch")}
    campaign.write({**people, "Sable.md": "Sable is a thief who robbed [[Bram]].\n"}).load()
    assert campaign["Bram"].stub


@pytest.mark.parametrize("note_comes_later", [False, True])
def test_a_pin_leaves_a_place_secret(campaign, note_comes_later):
    point = (
        '{"type": "Feature", "properties": {"name": "Wyrm Pit"}, "geometry": {"type": "Point", "coordinates": [1, 2]}}'
    )
    campaign.write({"hills.geojson": f'{{"type": "FeatureCollection", "features": [{point}]}}'})
    if note_comes_later:
        campaign.load()
    campaign.write({"Wyrm Pit.md": "---\nsecret: true\n---\nWyrm Pit is a cave.\n"}).load()
    assert campaign["Wyrm Pit"].secret and campaign.load("--reread")["updated"] == 0


def test_a_stub_turns_secret_with_the_only_text_that_names_it(campaign):
    campaign.write(SABLE).load()
    campaign.write({"Sable.md": "---\nsecret: true\n---\n" + SABLE["Sable.md"]}).load()
    assert campaign["Copper Kettle"].secret


@pytest.mark.parametrize(
    ("text", "summary"),
    [
        ("She writes to her older brother [[Col Dunn]] each week.", "Older brother of Sable."),
        ("Ivo Marsh met his wife [[Col Dunn]] at sea.", "Wife of Ivo Marsh."),
        ("She fears [[Col Dunn]], Ivo's uncle.", "Ivo's uncle."),
        ("She owes [[Col Dunn]], an old friend from the docks she has not seen.", "An old friend from the docks."),
        ("Brother - [[Col Dunn]]", "Brother of Sable."),
        ("She robbed three old farmers, Ivo and [[Col Dunn]], in May.", "One of three old farmers."),
        ("She shops at Brass Nails, run by [[Col Dunn]].", "The keeper of Brass Nails."),
        ("She gave [[Col Dunn]] a horse.", "A person. From Sable: “She gave Col Dunn a horse.”"),
    ],
)
def test_a_person_is_described_by_a_phrase_in_passing(campaign, text, summary):
    campaign.write({"Sable.md": f"Sable is a thief.\n\n{text}\n"}).load()
    assert campaign["Col Dunn"].summary == summary


def test_a_link_that_makes_no_stub_keeps_none_alive(campaign, campaign_at, tmp_path):
    campaign.write({**SABLE, "Ivo.md": "Ivo is a guard at [an inn](Copper%20Kettle.md) with [[Sable]].\n"}).load()
    assert "Copper Kettle" in campaign.names
    campaign.write({"Sable.md": "Sable is a thief who fears [[Ivo]].\n"}).load()
    fresh = campaign_at(campaign.folder, tmp_path / "fresh")
    fresh.load()
    assert campaign.names == fresh.names


def test_a_misspelt_link_leads_to_the_page_that_was_meant(campaign):
    files = {"Sable.md": "Sable is a thief who robbed [[Gorwyn Tamsel]].\n", "NPCs/Gorwin Tamsel.md": "A miller.\n"}
    assert campaign.write(files).load() and campaign.names == ["Gorwin Tamsel", "Sable"]


def test_a_secret_fact_leaves_no_trace_in_a_public_stubs_summary():
    lexicon = Lexicon(built_in_packs(), core_types())
    text = "Sable hides in the [[kettle-tavern|Kettle]]."
    sable = Chunk("character", "Sable", "sable-thief", passages=[Passage(text)])
    stubs = (
        Chunk("location", "Kettle", "kettle-tavern", tags=["tavern"], stub=True, facts=facts)
        for facts in ([], [Fact("Sable hides in the Kettle.", secret=True)])
    )
    assert {stub_summary(stub, [sable], lexicon) for stub in stubs} == {"A tavern. Sable hides in the Kettle."}


def test_a_property_of_another_note_gives_a_stub_its_role(campaign):
    campaign.write({"Oak Inn.md": '---\nproprietor: "[[Col Dunn]]"\n---\nAn inn.\n'}).load()
    assert campaign["Col Dunn"].summary == "The owner of Oak Inn."


PLAY = "We slept badly that night, and it rained until the morning. We ate what was left, and mended our boots."


@pytest.mark.parametrize(
    ("told", "name", "summary"),
    [
        ("Dave tells us that Orsolind (the drowned bandit) had seen a light.", "Orsolind", "The drowned bandit."),
        ("We meet Tessivar, an old dwarven woman who runs the store.", "Tessivar", "An old dwarven woman who runs"),
        ("A worker named Keldrith has been missing for a week.", "Keldrith", "A worker named Keldrith has been"),
    ],
)
def test_a_stub_is_summed_up_by_the_phrase_beside_its_name_and_says_it_once(imported, told, name, summary):
    assert imported({"Session 4.md": f"{told} {PLAY}"})[name].summary.startswith(summary)


def test_the_next_name_in_a_list_does_not_describe_a_stub(imported):
    told = "Beyond the sands lie four regions: the [[Salt Pans]], the Echoes, the Grey Hills and the Sinks."
    assert not imported({"Places/Dun.md": f"A desert. {told}"})["Salt Pans"].summary.startswith("The Echoes")


def test_a_moment_of_play_is_no_fact_of_a_stub_but_what_lasts_is(imported):
    told = "We met Orsolind Vey at the gate. Orsolind throws a rope to the ferry. Orsolind owes the guild ten crowns."
    stub = imported({"Session 4.md": f"{told} {PLAY}"})["Orsolind Vey"]
    said = " ".join([stub.summary, *(fact.text for fact in stub.facts)])
    assert said.count("owes the guild") == 1 and not any("rope" in fact.text for fact in stub.facts)


def test_a_long_sentence_is_quoted_from_the_clause_before_the_name(campaign):
    told = "It rained for days on end, " * 9 + "and at last the carts stopped at the [[Copper Kettle]] for the night."
    summary = campaign.write({"Sable.md": f"Sable is a thief.\n\n{told}"}).load() and campaign["Copper Kettle"].summary
    assert "“…" in summary and summary.endswith("stopped at the Copper Kettle for the night.”")


def test_a_post_is_said_with_the_group_that_lists_it_and_tied_to_that(campaign):
    campaign.write({"Factions/Grey Hand.md": "A guild of thieves.\n\n[[Col Dunn]] - keeper of keys\n"}).load()
    stub = campaign["Col Dunn"]
    assert (stub.summary, stub.related) == ("Keeper of keys, Grey Hand.", [campaign["Grey Hand"].slug])


def test_a_note_of_only_a_picture_and_links_is_described_by_those_that_name_it(campaign):
    sable = "Sable is a thief. She fears [[Col Dunn]], an old ferryman with one eye.\n"
    campaign.write({"Sable.md": sable, "NPCs/Col Dunn.md": "![](https://example.org/col.png)\n\n[[Sable]]\n"}).load()
    assert campaign["Col Dunn"].summary == "An old ferryman with one eye."
    campaign.write({"NPCs/Col Dunn.md": "Col Dunn is a spy.\n"}).load()
    assert (campaign["Col Dunn"].summary, campaign["Col Dunn"].stub) == ("Col Dunn is a spy.", False)


def test_a_first_name_leads_to_a_page_though_that_is_empty(campaign):
    campaign.write({"Sable.md": "Sable is a thief who robbed [[Bram]].\n", "NPCs/Bram Oakes.md": ""}).load()
    assert campaign.names == ["Bram Oakes", "Sable"]


def test_whose_son_someone_is_says_what_the_other_is(campaign):
    campaign.write({"NPCs/Sable.md": "Sable is a thief.\n\n- Daughter of [[Col Dunn]]\n"}).load()
    assert campaign["Col Dunn"].summary == "A parent of Sable."


def test_a_sentence_that_points_at_its_own_page_is_given_with_that_pages_name(campaign):
    campaign.write({"Places/Dun.md": "Dun is a town. The [[Owl Clan]] keeps a school of arms here.\n"}).load()
    assert campaign["Owl Clan"].summary == "A clan. From Dun: “The Owl Clan keeps a school of arms here.”"


@pytest.mark.parametrize("text", ["", "![](https://example.org/col.png)", "[[Sable]]"])
@pytest.mark.parametrize("page_comes_later", [False, True])
def test_a_secret_note_with_no_text_stays_secret_though_a_public_one_links_to_it(campaign, text, page_comes_later):
    campaign.write({"Sable.md": "Sable is a thief who fears [[Col Dunn]].\n"})
    if page_comes_later:
        campaign.load()
    campaign.write({"NPCs/Col Dunn.md": f"---\nsecret: true\n---\n{text}"}).load()
    assert campaign["Col Dunn"].secret


def test_a_persons_summary_reaches_the_players_after_the_note_has_lost_its_text(campaign):
    campaign.write({**SABLE, "NPCs/Col Dunn.md": "Col Dunn is a spy.\n"}).load()
    campaign.run("edit", "Col Dunn", "--summary", "A quiet man.")
    campaign.write({"NPCs/Col Dunn.md": "[[Sable]]\n"}).load()
    campaign.run("reveal", "Col Dunn")
    assert "A quiet man." in campaign.run("show", "Col Dunn", "--players").out


def test_a_stub_that_is_in_anothers_name_is_the_same_when_read_again(campaign):
    files = {"Places/Karth.md": "Karth is a city that trades with [[Dun]].", "Events/The Siege of Dun.md": "It rained."}
    assert campaign.write(files).load() and campaign.load("--reread")["updated"] == 0


@pytest.mark.parametrize(
    ("text", "summary"),
    [
        ("## Relationships\n- [[Orrin]]", "A person connected with Sable."),
        ("She hired a ferryman whose name is [[Orrin]].", "A ferryman."),
        ("She crossed the [[Orrin]] mountains alone.", "A mountain. From Sable:"),
    ],
)
def test_a_stub_is_summed_up_by_its_list_or_by_the_words_beside_it(imported, text, summary):
    assert imported({"Sable.md": f"Sable is a thief.\n\n{text}\n"})["Orrin"].summary.startswith(summary)


def test_a_town_is_not_the_inn_that_is_called_after_it(imported):
    chunks = imported({"Sable.md": "Sable is a thief. She drinks at the [[Gloamdun]] inn on most nights.\n"})
    assert not chunks["Gloamdun"].summary.startswith("An inn")
    assert "inn" not in chunks["Gloamdun"].tags


def test_a_run_of_names_is_no_quotation(imported):
    borders = "Eskend is a kingdom.\n\n**Neighbours:** Varn, Old Tessil, [[Habry]], Nia, Korrin and Aktash\n"
    stub = imported({"Places/Eskend.md": borders})["Habry"]
    assert "Eskend" in stub.summary and "Tessil" not in stub.summary
