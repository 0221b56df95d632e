import pytest

from lorefold.world import layout

MILLER = "Bram is a miller.\n\n"
SABLE = {"People/Sable.md": "Sable is a thief."}


@pytest.mark.parametrize(
    "marked",
    [
        "> [!sealed]\n> He leads the cult.",
        "**Not known to the players:** He leads the cult.",
        "## Unknown to public knowledge\nHe leads the cult.",
        "## Things the party does not know\nHe leads the cult.",
        "## Motive (don't reveal)\nHe leads the cult.",
        "**What the players don’t know yet:**\n\n- He leads the cult.",
        "- **Secret (DM only):** He leads the cult.",
        "🔒 Hidden agenda (GM): He leads the cult.",
        "> [!note] Geheim\n> He leads the cult.",
        "<details><summary>Hidden from the party</summary>\n\nHe leads the cult.\n\n</details>",
        "<div hidden>\nHe leads the cult.\n</div>",
        'Old. <span style="color: red; display: none">He leads the cult.</span>',
        "<!-- BEGIN SECRET -->\nHe leads the cult.\n<!-- END SECRET -->",
        "%% BEGIN-EXPORT-IGNORE %%\nHe leads the cult.\n%% END-EXPORT-IGNORE %%",
        "## Secrets\nrole:: He leads the cult.",
        "## Secrets\nHe lies.[^1]\n\n## Mill\nOld.\n\n[^1]: See the other.[^2]\n[^2]: He leads the cult.",
        "Secret: he lies.[^a]\n\n[^a]: He leads the cult.",
    ],
)
def test_what_a_marker_covers_is_secret(imported, assert_hides, marked):
    chunks = imported({"People/Bram.md": f"{MILLER}{marked}\n\n# Habits\nHe snores loudly.", **SABLE})
    assert_hides(chunks, "leads the cult", "He snores loudly.")


@pytest.mark.parametrize(
    "text",
    [
        "## A sealed tomb\nHe snores.",
        "## Vault (sealed)\nHe snores.",
        "## Known to the public\nHe snores.",
        "## The party doesn't know what hit them\nHe snores.",
        "The party does not know.\n\nHe snores.",
        "Secret: he lies.\n\nHe snores.",
        "- **Secretary:** He snores.",
        '<span title="not hidden at all" aria-hidden="true">He snores.</span>',
        "Old.[^1]\n\n## Secrets\nHe lies.[^1]\n\n## Notes\n[^1]: He snores.",
    ],
)
def test_ordinary_text_stays_public(imported, said, text):
    assert "He snores." in said(imported({"People/Bram.md": MILLER + text, **SABLE}), False)


@pytest.mark.parametrize(
    ("header", "secret"),
    [
        ("visibility: sealed", True),
        ("audience: DM only", True),
        ("publish: false", True),
        ("draft: true", True),
        ("dg-publish: false", True),
        ('{"publish": false, "tags": ["miller"]}', True),
        ("visibility: public", False),
        ("draft: false", False),
        ("status: sealed", False),
    ],
)
def test_front_matter_can_hide_a_note(imported, header, secret):
    assert imported({"People/Bram.md": f"---\n{header}\n---\n{MILLER}", **SABLE})["Bram"].secret == secret


@pytest.mark.parametrize("flag", ["---\nsecret: true\n---", "---\nisPrivate: yes\n---", "private:: true\n"])
def test_what_only_a_flagged_note_mentions_is_secret(imported, flag):
    chunks = imported({"Sable.md": f"{flag}\nSable is a thief. Sable hides in the [[Copper Kettle]]."})
    assert {name: chunk.secret for name, chunk in chunks.items()} == {"Sable": True, "Copper Kettle": True}


@pytest.mark.parametrize("text", ["# The cult (GM only)\nHe leads it.", "Old.\n\n# The cult (GM only)\nHe leads it."])
def test_a_secret_heading_names_no_public_chunk(imported, said, text):
    assert "cult" not in said(imported({"People/old_bram.md": text, **SABLE}), False)


def test_a_tag_under_a_secret_heading_is_no_public_tag(imported):
    bram = imported({"People/Bram.md": f"{MILLER}He is #tall.\n\n## Secrets\nHe is a #vampire.", **SABLE})["Bram"]
    assert "tall" in bram.tags
    assert "vampire" not in bram.tags


def test_a_worlds_own_labels_reach_every_format(run, imported, world_dir, write_files, assert_hides):
    run("init")
    write_files(world_dir, {f"{layout.VOCABULARY}/ours.yaml": "lists: {secret_labels: [backstage]}"})
    chunks = imported(
        {
            "02 Backstage/Sable.md": "Sable is a thief.",
            "02 Backstage/ships.csv": "Name,Crew\nGannet,4\nHeron,2",
            "02 Backstage/npcs.json": '[{"name": "Una Reed", "race": "elf"}]',
            "02 Backstage/Wyrm Pit.html": "<html><body><p>Wyrm Pit is a cave.</p></body></html>",
            "People/Bram.md": f"{MILLER}> [!backstage]\n> He leads the cult.\n\nHe lies. #backstage",
        }
    )
    assert [name for name, chunk in chunks.items() if not chunk.secret] == ["Bram"]
    assert {"Sable", "Gannet", "Una Reed", "Wyrm Pit"} < chunks.keys()
    assert_hides(chunks, "leads the cult", "is a miller")
    assert_hides(chunks, "He lies", "is a miller")


def test_a_map_under_a_secret_heading_is_secret(imported):
    hexes = '```text-mapper\n0101 forest "Mirewood"\n0102 village "Dun"\n```'
    chunks = imported({"Places/Vale.md": f"The Vale is a valley.\n\n## GM notes\n{hexes}", **SABLE})
    assert {name for name, chunk in chunks.items() if not chunk.secret} == {"Vale", "Sable"}
    assert "Mirewood" in chunks


@pytest.mark.parametrize("heading", ["🛡️ Plans", "🎯 Plans", "Plans ⚔️", "Plans:"])
def test_a_rule_finds_its_heading_among_emoji(run, imported, assert_hides, heading):
    run("init")
    run("rules", "add", "--heading", "Plans", "--secret")
    chunks = imported({"People/Bram.md": f"{MILLER}## {heading}\nHe leads the cult.", **SABLE})
    assert_hides(chunks, "leads the cult", "is a miller")


@pytest.mark.parametrize(
    "path",
    [
        *("Road to Dun_PRIVATE", "old mill_secret", "weir.private", "DM_Plans for Orr", "session-3-gm"),
        *("SECRET Cult of Ash", "Session 4 DM", "GM Corner/Weir", "Weir_DM/Mill"),
    ],
)
def test_a_mark_at_an_end_of_a_files_name_makes_it_secret(imported, path):
    (chunk,) = imported({f"{path}.md": "The reeve drowned his brother in the race."}).values()
    assert chunk.secret


@pytest.mark.parametrize("name", ["Secret Chest", "hidden_cave", "the_old_lakes_secret", "HIDDEN VALE", "Private Orr"])
def test_a_name_that_only_holds_such_a_word_is_public(imported, name):
    (chunk,) = imported({f"{name}.md": "Everyone on the river has heard of it."}).values()
    assert not chunk.secret
