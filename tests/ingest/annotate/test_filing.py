import pytest

GAP = {"Places/Kestrel Gap.md": "Kestrel Gap is a town."}


@pytest.mark.parametrize(
    "folder", ["Kestrel Gap", "03 Kestrel Gap", "_Kestrel Gap", "Kestrel Gap Places", "Shops in Kestrel Gap"]
)
def test_a_folder_named_for_a_place_holds_its_notes(imported, folder):
    chunks = imported({**GAP, f"Places/{folder}/Smelter.md": "It smokes all day."})
    assert chunks["Smelter"].location == chunks["Kestrel Gap"].slug


def test_such_a_folder_still_says_what_it_holds(imported):
    chunks = imported({**GAP, "Places/Kestrel Gap NPCs/Moth.md": "Seen last winter."})
    assert (chunks["Moth"].type, chunks["Moth"].location) == ("character", chunks["Kestrel Gap"].slug)


@pytest.mark.parametrize(
    "page", ["Highfold Overview", "Highfold - Overview", "Overview", "index", "README", "Highfold"]
)
def test_a_folders_overview_is_the_place_itself(imported, page):
    chunks = imported(
        {
            f"Places/Highfold/{page}.md": "A town on a crag.",
            "Places/Highfold/Smelter.md": "It smokes all day.",
            "People/Bram.md": "Bram is a miller who hates [[Highfold]].",
        }
    )
    assert chunks.keys() == {"Highfold", "Smelter", "Bram"}
    assert not chunks["Highfold"].stub
    assert chunks["Smelter"].location == chunks["Highfold"].slug


def test_an_overview_of_no_one_thing_keeps_its_name(imported):
    assert "Campaign Overview" in imported({**GAP, "Campaign Overview.md": "We play on Tuesdays, and start small."})
