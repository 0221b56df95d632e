import pytest

BRAM = {"People/Bram.md": "Bram is a miller."}


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("The Iron Template.md", "---\ntype: item\n---\nA plate from which every golem is cut."),
        ("Hall to Contemplate.md", "A quiet room."),
        ("Monsters/Half-Ghoul Template.md", "# Traits\nIt hungers at night.\nIt cannot cross salt."),
        ("People/Ansel.md", "Ansel is a monk.\n\n<% tp.file.cursor() %>"),
        ("Contemplatives/Ansel.md", "Ansel is a monk."),
    ],
)
def test_a_name_that_only_holds_the_word_is_imported(imported, path, text):
    assert path.rpartition("/")[2].removesuffix(".md") in imported({path: text, **BRAM})


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("z_Templates/Person.md", "Somebody who lives here."),
        ("People/NPC Template.md", "---\ntype: npc\n---\nSomebody who lives here."),
        ("People/_template.md", "Somebody who lives here."),
        ("Template - Heist Plan.md", "## Crew\n**Lookout:**\n## Way in"),
        ("Templates/Hexes.md", '```text-mapper\n0101 forest "Mirewood"\n```'),
    ],
)
def test_a_template_makes_no_chunk(imported, path, text):
    assert imported({path: text, **BRAM}).keys() == {"Bram"}


def notes_that_share(line, sharing):
    return {f"People/Guard {n}.md": f"Guard {n} stands watch.\n\n{line if n < sharing else ''}" for n in range(20)}


@pytest.mark.parametrize(
    ("line", "sharing"),
    [
        ("Secretly a vampire thrall.", 5),
        ("Secretly a vampire thrall.", 20),
        ("You gain resistance to fire while he is near.", 5),
        ("Enter by the north gate after dark.", 5),
        ("Who killed the duke?", 5),
    ],
)
def test_a_true_sentence_stays_however_many_notes_share_it(imported, said, line, sharing):
    assert line in said({"first": imported(notes_that_share(line, sharing))["Guard 0"]}, False)


@pytest.mark.parametrize(
    "line", ["Describe the voice.", "**Goal:** What do they want?", "Add rumours here", "[one line of gossip]"]
)
def test_a_recurring_prompt_goes_without_its_template(imported, said, line):
    assert line[-9:-1] not in said(imported(notes_that_share(line, 3)), False)


def test_the_page_that_a_template_was_copied_from_keeps_its_text(imported, said):
    sample = f"Dun is a town {'that is very old and ' * 5}wet.\n\nIts market is held on the bridge."
    chunks = imported({"Templates/Town.md": sample, "Towns/Dun.md": sample, "Towns/Ely.md": f"A port.\n\n{sample}"})
    assert "held on the bridge" in said({"Dun": chunks["Dun"]}, False)
    assert "held on the bridge" not in said({"Ely": chunks["Ely"]}, False)
