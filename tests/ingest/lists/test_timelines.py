"""Timelines in their usual layouts, and dates in titles."""

import pytest

NOTES = {f"People/{name}.md": f"{name} is a miller." for name in ("Bram Oakes", "Una Reed")}


def dates_of(chunks):
    return {name: chunk.fields.get("date") for name, chunk in chunks.items() if chunk.type in ("event", "conflict")}


@pytest.mark.parametrize(
    "date",
    ["20 BC to 5 BC", "Autumn 610 – Summer 611 DR", "640 D.R. (Harvestmonth)", "90 Before the Crown", "Age of Ash 77"],
)
@pytest.mark.parametrize("form", ["- **{}**: {}", "- **{}:** {}", "- {} - {}", "{}: {}"])
def test_an_event_keeps_its_whole_date_and_is_named_for_what_happened(imported, form, date):
    lines = [form.format(date, "Wolves rule the high passes."), form.format("700 DR", "The mine is flooded.")]
    dates = dates_of(imported({"Timeline.md": "\n".join(lines)}))
    assert dates == {"Wolves rule the high passes": date, "The mine is flooded": "700 DR"}


def test_a_linked_date_and_a_bold_name_after_it_are_told_apart(imported):
    text = "- [[612 DR]] - **Miners Revolt**: the pits close.\n- **615 DR: Great Fire** burns the [[Slagside]]."
    dates = dates_of(imported({"Timeline.md": text, **NOTES}))
    assert dates["Miners Revolt"] == "612 DR"
    assert dates["Great Fire burns the Slagside"] == "615 DR"


def test_columns_for_year_month_and_day_give_one_date(imported):
    rows = "Year,Month,Day,Event\n610,Thaw,3,The pass is opened\n"
    rows += "611,4,12,The mine is flooded\n612,,,The pits stand empty\n"
    assert dates_of(imported({"Timeline.csv": rows})) == {
        "The pass is opened": "3 Thaw, 610",
        "The mine is flooded": "611-04-12",
        "The pits stand empty": "612",
    }


@pytest.mark.parametrize("label", ["**Major Events**", "### Major Events", "Major events:"])
def test_a_label_between_a_year_and_its_bullets_is_no_event(imported, label):
    text = f"## 610 DR\n\n{label}\n- The pass is opened.\n- Wolves take the herd.\n\n"
    text += f"## 611 DR\n\n{label}\n- The mine is flooded.\n"
    assert dates_of(imported({"Timeline.md": text})) == {
        "The pass is opened": "610 DR",
        "Wolves take the herd": "610 DR",
        "The mine is flooded": "611 DR",
    }


def test_a_date_in_a_title_fills_the_field_and_leaves_the_name(imported):
    files = {
        "Events/Miners Revolt (612 DR).md": "The pits stood empty for a year.",
        "Events/615 DR Great Fire.md": "Half of the town burned.",
        "Timeline.md": "## Pact of Stones (622 DR)\n\nPeace is made.\n\n## 630 DR: Long Winter\n\nSnow lies deep.\n",
    }
    assert dates_of(imported(files)) == {
        "Miners Revolt": "612 DR",
        "Great Fire": "615 DR",
        "Pact of Stones": "622 DR",
        "Long Winter": "630 DR",
    }


def test_an_event_is_named_past_an_aside_on_its_subject(imported):
    text = "- **610 DR**: - The Ulmarans, a race of herders, cross the pass.\n- **611 DR**: The mine is flooded.\n"
    assert set(dates_of(imported({"Timeline.md": text}))) == {"The Ulmarans cross the pass", "The mine is flooded"}


@pytest.mark.parametrize("lines", ["## 612 DR\n- [[Mira Vane]]\n- N/A\n", "- 612 DR: [[Mira Vane]]\n"])
def test_a_line_that_is_only_a_link_makes_no_twin(run, write_files, tmp_path, world_dir, lines):
    timeline = lines + "## 640 DR\n- 640 DR: The mill burns down.\n- 641 DR: The mill is built again.\n"
    run("import", write_files(tmp_path / "camp", {"Timeline.md": timeline, "People/Mira Vane.md": "The reeve."}))
    assert [file.parent.name for file in world_dir.glob("*/Mira-Vane-*.yaml")] == ["Characters"]
    assert len(list((world_dir / "Events").iterdir())) == 2


def test_sentences_with_no_date_are_no_events(imported):
    chunks = imported({"Timeline.md": "## Long ago\n- The river froze over.\n- Everyone went south for a time.\n"})
    assert "event" not in {chunk.type for name, chunk in chunks.items() if name != "Long ago"}


def test_a_date_that_opens_a_linked_name_does_not_cut_the_link(imported):
    text = "## 612 DR\n- [[612 DR Harbour Riots]] (612 DR to 613 DR) (1 Year)\n- Wolves rule the high passes.\n"
    text += "## 615 DR\n- [[Salt Expedition]] (615 DR to 618 DR) (~3 Years)\n- The mine is flooded again."
    chunks = imported({"Timeline.md": text, **NOTES})
    assert len(dates_of(chunks)) == 4 and "Salt Expedition" in chunks
    assert not [name for name in chunks if "]" in name or "(" in name]


def test_an_events_name_closes_the_quotation_that_it_opens(imported):
    text = '- 612 DR: The crier shouts "Wolves at Dun".\n- 615 DR: The mine is flooded.'
    assert 'The crier shouts "Wolves at Dun"' in imported({"Timeline.md": text})
