"""Stubs: which links make one, what it says, and how it follows the notes."""

import pytest

from lorefold.world.text import with_article

SABLE = {"Sable.md": "Sable is a thief. Sable hides in the [[Copper Kettle]].\n"}


@pytest.mark.parametrize(
    ("text", "summary"),
    [
        ("The [[Copper Kettle]] is a tavern by the gate.", "The Copper Kettle is a tavern by the gate."),
        ("She drinks at the [[Copper Kettle]], a tavern by the gate, on most nights.", "A tavern by the gate."),
        ("She drinks at the [[Copper Kettle]].", "A tavern. Sable drinks at the Copper Kettle."),
        ("However, Sable hides in the [[Copper Kettle]].", "A tavern. Sable hides in the Copper Kettle."),
        ("- Banned from the [[Copper Kettle]]", "A tavern. Sable: Banned from the Copper Kettle."),
        (
            "This got her into the [[Copper Kettle]].",
            "A tavern, mentioned in Sable: This got her into the Copper Kettle.",
        ),
        ("Under the [[Copper Kettle]], the river runs.", "A tavern. Under the Copper Kettle, the river runs."),
        (
            "Col owns a low dive called the [[Copper Kettle]].",
            "A low dive. Col owns a low dive called the Copper Kettle.",
        ),
        ("Col hates the best inn of Dun, [[Copper Kettle]].", "The best inn of Dun."),
        ("## [[Copper Kettle]]\nA tavern with a bad name.", "A tavern with a bad name."),
        (
            "Col burned the old tavern [[Copper Kettle]] down.",
            "An old tavern. Col burned the old tavern Copper Kettle down.",
        ),
        ("- ran off → [[Copper Kettle]] is SO LOUD!!", "A tavern connected with Sable."),
        ("## Debts\n- [[Copper Kettle]]: inn/brothel", "Inn/brothel."),
        ("Tavern: [[Copper Kettle]]", "The tavern of Sable."),
        ("[[Copper Kettle]]", "Connected with Sable."),
        (
            "## Secrets\nThe [[Copper Kettle]] is a den.\n## Haunts\n[[Copper Kettle]]",
            'A tavern listed under "Haunts" in Sable.',
        ),
    ],
)
def test_a_stub_is_summed_up_by_what_public_text_says_of_it(campaign, text, summary):
    campaign.write({"Sable.md": f"Sable is a thief.\n\n{text}\n"}).load()
    stub = campaign["Copper Kettle"]
    assert stub.summary.replace(with_article(stub.tags[0], capital=True), "A tavern") == summary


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


def test_a_link_that_makes_no_stub_keeps_none_alive(campaign, campaign_at, tmp_path):
    campaign.write({**SABLE, "Ivo.md": "Ivo is a guard at [an inn](Copper%20Kettle.md) with [[Sable]].\n"}).load()
    assert "Copper Kettle" in campaign.names
    campaign.write({"Sable.md": "Sable is a thief who fears [[Ivo]].\n"}).load()
    fresh = campaign_at(campaign.folder, tmp_path / "fresh")
    fresh.load()
    assert campaign.names == fresh.names
