import pytest


@pytest.fixture
def note(imported):
    """note(name, type, text, **properties) imports one note beside some places, and gives its chunk."""

    def note(name, type, text="", **properties):
        front = "".join(f"{label}: {value}\n" for label, value in {"type": type, **properties}.items())
        places = {f"{place}.md": "---\ntype: town\n---\nA town." for place in ("Kestrel Gap", "Highfold")}
        chunks = imported({f"{name}.md": f"---\n{front}---\n{text}", **places})
        return next(chunk for chunk in chunks.values() if f"input/{name}.md" in chunk.sources and not chunk.stub)

    return note


def facts(chunk):
    return [fact.text for fact in chunk.facts]


@pytest.mark.parametrize("label", ["**Summary**: ", "**Summary:** ", "## Summary\n", "TL;DR: "])
def test_the_authors_own_summary_wins_wherever_it_stands(note, label):
    chunk = note("Bram Oakes", "npc", f"Bram Oakes is a miller.\n\n{label}The richest man here. Widowed.")
    assert chunk.summary == "The richest man here. Widowed."
    assert facts(chunk) == ["Bram Oakes is a miller."]


@pytest.mark.parametrize(
    ("text", "summary"),
    [
        ("Rain fell all week.\n\nBram, son of Col, is the miller of Dun.", "Bram, son of Col, is the miller of Dun."),
        ("This page is about Bram.\n\n<map name='x'>\n\nA stout miller.", "A stout miller."),
        ("## Profile\n- Dwarven miller met at the weir\n- Owes money", "Dwarven miller met at the weir."),
        ("Race: Dwarf\nJob: Miller\n\nHe snores loudly at night.", "A dwarf miller. He snores loudly at night."),
        (
            "Bram (Old Tongue: Brahm) was the miller.\n\nBram's mill is the last.",
            "Bram (Old Tongue: Brahm) was the miller.",
        ),
        ("## Notes\n### Session 1\n- Stout miller at the weir.", "Stout miller at the weir."),
        ("**DEAD**\n\nFormer miller of the weir.", "Former miller of the weir."),
        ("- High elf of few words\n- Bram was near the top of his guild.", "High elf of few words."),
        ("Ask the players where they camp.", "A character."),
    ],
)
def test_else_the_sentence_that_says_what_it_is(note, text, summary):
    assert note("Bram", "npc", text).summary.replace("; Owes money", "") == summary


@pytest.mark.parametrize(
    "line",
    [
        "## Backlinks\n- [[Dun]]\n- [[Sable]]",
        "## Referenced by\n[[Dun]], where he was seen once",
        "**See also:** [[Dun]], [[Sable]]",
        "Mentioned in: [[Dun]]",
        "[[The Long Road Home]]",
        "**Tags:** #npc #dun",
        "**Status:** Alive",
        "Known Haunts",
        "Bram is a stout miller",
        "However, the debt was never paid in full.",
        "Nobody has repaid this debt in full.",
        "~~He lives above the mill at the weir.~~",
        "He hits for 2d6 damage with a sack.",
        "Where does he hide the rest of the grain?",
        "## Old Nan\nShe is deaf in one ear.",
    ],
)
def test_what_does_not_stand_alone_is_kept_as_text_but_is_no_fact(note, line):
    chunk = note("Bram", "npc", f"Bram is a stout miller.\n\n{line}")
    assert chunk.facts == []
    assert chunk.passages


def test_a_pronoun_makes_a_fact_only_while_it_stands_for_the_thing(note):
    text = "Bram is a miller. He sleeps in the loft. Col Dunn hauls the sacks for wages. He has a bad back."
    assert facts(note("Bram", "npc", text)) == ["He sleeps in the loft.", "Col Dunn hauls the sacks for wages."]


def test_a_fragment_takes_its_heading_along(note):
    text = "Bram is a miller.\n\n## Fears\nDeep water, geese\n\n## Allies\n- [[Nan]]\n- ~~Sable~~\n- Col"
    assert facts(note("Bram", "npc", text)) == ["Fears: Deep water, geese.", "Allies: Nan; Col."]


def test_a_bullet_that_is_only_a_heading_heads_those_under_it(note):
    text = "Bram is a miller.\n\n- **Goals:**\n  - A new millstone\n- **Old Nan:**\n  - Deaf in one ear"
    assert facts(note("Bram", "npc", text)) == ["Goals: A new millstone."]


def test_a_form_that_was_filled_in_with_nothing_gives_no_field_or_fact(note):
    chunk = note("Bram", "npc", "A miller.", race="Unknown", allies="None", status="unknown")
    assert (chunk.fields, chunk.facts) == ({"status": "unknown"}, [])
    assert "**Allies:** None" in chunk.passages[-1].text


def test_lines_are_joined_only_where_they_were_wrapped(note):
    jotted = note("Bram", "npc", "old miller\nmade a deal with the river hag for protection long ago\nhas one son left")
    assert "Has one son left." in facts(jotted)
    wrapped = "Bram is the miller who made a deal with the river hag for\nprotection."
    assert note("Col", "npc", wrapped.replace("Bram", "Col")).summary.endswith("for protection.")


def test_neither_the_title_again_nor_a_later_paragraph_displaces_the_opening(note):
    text = "**Gust** (Minor)\n\n(A feather) You hurl a ball of air.\n\nThe spell's force grows with your years."
    chunk = note("Gust", "spell", text)
    assert (chunk.summary, facts(chunk)) == ("(A feather) You hurl a ball of air.", [text.rpartition("\n")[2]])


def test_a_notes_own_bookkeeping_is_no_fact(note):
    chunk = note(
        "Dun", "town", date="2024-09-01", title="Dun", status="draft", location="[30, 20]", video="https://x.example/1"
    )
    assert (chunk.facts, chunk.fields) == ([], {})
    assert [passage.text for passage in chunk.passages] == ["- **Video:** https://x.example/1"]


def test_a_struck_value_gives_way_to_its_correction(note):
    assert note("Dun", "town", "**Population:** ~~300~~ 120").fields == {"population": 120}


@pytest.mark.parametrize(
    ("type", "text", "place"),
    [
        ("location", "Slagside is a district of [[Kestrel Gap]].", "Kestrel Gap"),
        ("location", "Slagside is a district of Kestrel Gap.", "Kestrel Gap"),
        ("location", "Slagside is a quarter in the east of [[Kestrel Gap]].", "Kestrel Gap"),
        ("location", "A smoky inn in northern [[Highfold]], run by [[Nan]].", "Highfold"),
        ("location", "Slagside is poor. It lies on the edge of [[Highfold]].", "Highfold"),
        ("npc", "Slagside is the reeve of [[Highfold]].", "Highfold"),
        ("npc", "Slagside lives in [[Highfold]].", "Highfold"),
        ("location", "Slagside is a town north of [[Highfold]].", None),
        ("location", "Slagside is a town that trades with an inn in [[Highfold]].", None),
        ("location", "Slagside is a town in [[Highfold]]'s debt.", None),
        ("npc", "Slagside is a miner born in [[Highfold]].", None),
    ],
)
def test_the_text_says_where_a_thing_is(note, type, text, place):
    assert note("Slagside", type, text).location == (f"{place.lower().replace(' ', '-')}-town" if place else "")


@pytest.mark.parametrize(
    ("name", "fields"),
    [
        ("Session 04 - Ore", {"number": 4}),
        ("012 - Ore", {"number": 12}),
        ("S3 Ore", {"number": 3}),
        ("2024-03-09 Session 7", {"number": 7, "date": "2024-03-09"}),
        ("9.3.2024", {"date": "9.3.2024"}),
        ("Ore, 3 May 2024", {"date": "3 May 2024"}),
    ],
)
def test_a_session_has_its_number_and_date(note, name, fields):
    assert note(name, "session").fields == fields


def test_a_place_that_is_part_of_a_place_lies_in_it(note):
    assert note("Slagside", "location", part_of="Highfold").location == "highfold-town"


def test_a_few_words_in_bold_label_the_line_that_they_open(note):
    chunk = note("Moss Folk", "culture", "A shy people.\n\n**Age.** They live for three centuries.")
    assert facts(chunk) == ["Age: They live for three centuries."]


def test_a_session_that_opens_with_a_jotting_is_summed_up_by_whom_it_features(note):
    text = (
        "- two days passed\n- [[Nan]] took us to [[Highfold]]\n- [[Nan]]'s mule ran off\n\n## Secrets\n[[Sable]] spied"
    )
    assert note("Session 3", "session", text).summary == "Notes from session 3, featuring Nan and Highfold."


def test_a_notes_only_line_is_its_summary(note):
    assert note("Col", "npc", "> **Highfold's Sweeper**").summary == "Highfold's Sweeper."


def test_a_hedged_opening_is_a_fact_and_not_the_summary_too(note):
    chunk = note("Dun", "town", "Dun is said to be cursed by a witch.\n\nWool fetches twice its price at the fair.")
    assert [fact.status for fact in chunk.facts if "cursed" in fact.text] == ["hearsay"]
    assert "cursed" not in chunk.summary


def test_a_share_is_no_population(note):
    assert note("Dun", "town", population="70% dwarves").fields == {}


def test_a_phrase_under_anothers_heading_takes_that_name_along(note):
    chunk = note("Dun", "town", "Dun is a town.\n\n## Old Nan\nThe cook of Dun.")
    assert facts(chunk) == ["Old Nan: The cook of Dun."]


def test_a_long_text_without_sections_stays_whole(imported):
    text = "\n\n".join(f"The tide of year {year} rose over the weir and took the lower fields." for year in range(250))
    assert [chunk.name for chunk in imported({"Tides.md": f"---\ntype: lore\n---\n{text}"}).values()] == ["Tides"]


def test_the_few_lines_of_all_indexes_are_kept_in_one_chunk(imported):
    files = {
        "NPCs/Bram.md": "Bram is a miller.",
        "NPCs/index.md": "Most of these owe money.\n\n- [[Bram]]",
        "Locations/index.md": "All lie below the weir.\n\n- [[Dun]]",
        "Locations/Dun.md": "Dun is a town.",
    }
    (notes,) = (chunk for chunk in imported(files).values() if chunk.name not in ("Bram", "Dun"))
    assert {part.text for part in notes.passages} == {"Most of these owe money.", "All lie below the weir."}


@pytest.mark.parametrize(
    ("title", "name"),
    [("Session 4 - Ore (3-22-2024)", "Session 4 - Ore"), ("004 2024-03-22", "Session 4"), ("9.3.2024", "9.3.2024")],
)
def test_a_numbered_session_is_named_without_its_date(note, title, name):
    assert note(title, "session").name == name


def test_a_session_has_no_scrawl_or_question_for_a_fact(note):
    scrawls = ["Mule → Nan said it was fine.", "Is it rumoured to be lame?", "wants Col to feed the beast well"]
    text = "\n\n".join(["Nan Teller sold us a mule at Highfold.", *scrawls])
    chunk = note("Session 2", "session", f"## Summary\nWe went north.\n\n## Log\n{text}")
    assert facts(chunk) == ["Nan Teller sold us a mule at Highfold."]


def test_a_family_is_not_taken_for_one_of_its_members(note):
    text = "The Vane family is the oldest of the houses.\n\nA young half elf with inky hands."
    assert note("Mira Vane", "npc", text).summary == "A young half elf with inky hands."


def test_a_front_page_and_a_page_on_a_topic_are_lore(imported):
    files = {
        "index.md": "---\ntitle: Old Nan\n---\nShe keeps all that we know.",
        "General Information.md": "He runs this game on Fridays.",
        "Dun.md": "Dun is a town.",
    }
    assert {chunk.type for chunk in imported(files).values() if chunk.name != "Dun"} == {"lore"}


def test_a_value_in_both_the_front_matter_and_the_text_is_one_fact(note):
    chunk = note("Gill Mask", "item", "A mask for diving.\n\n- **Tech Level:** TL4", tech_level="TL4", kind="gear_card")
    assert [fact.lower() for fact in facts(chunk)] == ["tech level: tl4."]
