import pytest


@pytest.fixture
def note(imported):
    """note(name, type, text, **properties) imports one note beside some places, and gives its chunk."""

    def note(name, type, text="", **properties):
        front = "".join(f"{label}: {value}\n" for label, value in {"type": type, **properties}.items())
        places = {f"{place}.md": "---\ntype: town\n---\nA town." for place in ("Kestrel Gap", "Highfold")}
        chunks = imported({f"{name}.md": f"---\n{front}---\n{text}", **places})
        own = (chunk for chunk in chunks.values() if f"input/{name}.md" in chunk.sources)
        return min(own, key=lambda chunk: (chunk.stub, chunk.name not in name))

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
        (
            "- High elf of few words\n- Bram was near the top of his guild.",
            "High elf of few words. Bram was near the top of his guild.",
        ),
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
    assert jotted.summary.endswith("long ago.")
    wrapped = "Bram is the miller who made a deal with the river hag for\nprotection."
    assert note("Col", "npc", wrapped.replace("Bram", "Col")).summary.endswith("for protection.")


def test_neither_the_title_again_nor_a_later_paragraph_displaces_the_opening(note):
    text = "**Gust** (Minor)\n\n(A feather) You hurl a ball of air.\n\nThe spell's force grows with your years."
    chunk = note("Gust", "spell", text)
    assert chunk.summary.startswith("(A feather) You hurl a ball of air.")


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
        ("location", "Slagside is a tower at the top of [[Highfold]].", "Highfold"),
        ("location", "Resides under [[Highfold]].", "Highfold"),
        ("location", "An inn in the town of Highfold.", "Highfold"),
        ("location", "## Region\n[[Highfold]]", "Highfold"),
        ("npc", "Priest of the [[Grey Sisters]] in [[Highfold]].", "Highfold"),
        ("npc", "Slagside is a smith who now lives in Highfold.", "Highfold"),
        ("npc", "Woont in [[Highfold]], en is een smid van de stad.", "Highfold"),
        ("npc", "A painting is inside [[Highfold]].", None),
        ("npc", "Slagside is the enemy of [[Highfold]].", None),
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
        ("Session Four", {"number": 4}),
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


def test_a_session_that_opens_with_a_jotting_is_summed_up_by_its_first_sound_lines(note):
    text = (
        "- two days passed\n- [[Nan]] took us to [[Highfold]]\n- [[Nan]]'s mule ran off\n\n## Secrets\n[[Sable]] spied"
    )
    assert (
        note("Session 3", "session", text).summary
        == "Notes from session 3. Nan took us to Highfold. Nan's mule ran off."
    )


def test_a_notes_only_line_is_its_summary(note):
    assert note("Col", "npc", "> **Highfold's Sweeper**").summary == "Highfold's Sweeper."


def test_a_hedged_opening_is_a_fact_and_not_the_summary_too(note):
    chunk = note("Dun", "town", "Dun is said to be cursed by a witch.\n\nWool fetches twice its price at the fair.")
    assert [fact.status for fact in chunk.facts if "cursed" in fact.text] == ["hearsay"]
    assert "cursed" not in chunk.summary


def test_a_share_is_no_population(note):
    assert note("Dun", "town", population="70% dwarves").fields == {}


def test_a_long_text_without_sections_stays_whole(imported):
    text = "\n\n".join(f"The tide of year {year} rose over the weir and took the lower fields." for year in range(250))
    assert [chunk.name for chunk in imported({"Tides.md": f"---\ntype: lore\n---\n{text}"}).values()] == ["Tides"]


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


def test_a_chunk_is_tied_to_what_its_name_and_facts_speak_of(note):
    chunk = note("Burning of Highfold", "event", "A fire was set by raiders from Kestrel Gap, who served [[Nan]].")
    assert {"highfold-town", "kestrel-gap-town"} <= {*chunk.related, chunk.location}


def test_a_common_word_that_opens_a_sentence_is_no_tie(imported):
    files = {"Items/Fire.md": "Fire is a sword.", "NPCs/Col.md": "Col is a carter of [[Dun]]. Fire took his barn."}
    assert imported(files)["Col"].related in ([], ["dun-place"])


def test_a_tables_header_is_no_fact(note):
    text = "Bram is a miller.\n\n| Debt | Creditor |\n|---|---|\n| Ten marks | The reeve of the upper town |"
    assert not any("Creditor" in fact for fact in facts(note("Bram", "npc", text)))


def test_the_summary_of_one_of_its_quests_is_not_a_places_own(note):
    text = "## Description\nDun is a town.\n\n## Hooks\n### Quest\n**Summary:** Some carters have gone missing."
    assert note("Dun", "town", text).summary == "Dun is a town."


def test_how_a_page_is_filed_is_no_fact(imported):
    files = {"Public/index.md": "- [[Dun]]", "Public/Dun.md": "---\ntype: sub-spot\n---\nDun is a town."}
    dun = imported({f"Vault/{path}": text for path, text in files.items()})["Dun"]
    assert dun.facts == [] and "sub-spot" in dun.passages[-1].text


def test_a_property_that_says_the_summary_again_is_no_fact(note):
    said = "the stout miller who keeps the weir below the town"
    assert facts(note("Bram", "npc", f"Bram is {said}.", gist=said)) == []


@pytest.mark.parametrize("more", ["", "\n\n| a table | that keeps the text |\n|---|---|"])
def test_a_hidden_fact_takes_along_the_tie_that_it_gave(note, run, more):
    bram = note("Bram", "npc", f"Bram is a miller of [[Highfold]].\n\nBram forged the charter of Kestrel Gap.{more}")
    assert "kestrel-gap-town" in bram.related
    run("reveal", "Bram", "Kestrel Gap")
    run("hide", "Bram", "--fact", "forged")
    assert "Kestrel" not in run("show", "Bram", "--players").out


def test_a_name_that_is_no_chunk_leaves_a_short_text_without_passages(note):
    assert note("Bram", "npc", "Bram is a miller. He once met Orla Finch at a fair.").passages == []


def test_a_prompt_in_brackets_is_no_summary(note):
    assert note("Bram", "npc", "- **Goal**: [Fill this in as the story goes]").summary == "A character."


@pytest.mark.parametrize(
    ("type", "text", "summary"),
    [
        ("inn", "Owned by a retired smuggler.", "An inn, owned by a retired smuggler."),
        ("amulet", "Can wake the dead once a day.", "An amulet that can wake the dead once a day."),
        ("smith", "Works for the reeve.", "A smith who works for the reeve."),
        ("npc", "Is a servant of the reeve.", "A servant of the reeve."),
        ("town", "Built on stilts, the town stays dry in spring.", "Built on stilts, the town stays dry in spring."),
        ("npc", "A wandering knight, rumoured to be cursed.", "A wandering knight."),
        ("npc", "A dragon?", "A dragon?"),
        ("npc", "Jo's character\n\nA tall archer of the marsh.", "A tall archer of the marsh."),
        ("npc", "## Race\n- Goliath\n## Class\n- Druid", "A goliath druid."),
        ("region", "**Type:** Poisoned Sea\n**Status:** Closed", "A poisoned sea."),
    ],
)
def test_a_jotting_is_made_to_say_what_the_thing_is(note, type, text, summary):
    assert note("Sarn", type, text).summary == summary


def test_a_long_opening_is_cut_where_a_clause_ends(note):
    rest = ", who led the party " + "through the long dark halls and " * 9 + "out again."
    chunk = note("Sarn", "npc", f"A strange pale being met under the salt desert{rest}")
    assert chunk.summary == "A strange pale being met under the salt desert."
    assert "out again" in chunk.passages[0].text


def test_a_value_under_a_heading_fills_a_field_or_gives_the_place(note):
    chunk = note("Sarn", "npc", "A stout miller.\n\n## Species\nDwarf\n\n## Location\n- [[Highfold]]")
    assert chunk.fields == {"species": "Dwarf"} and chunk.location.startswith("highfold")


def test_a_plural_name_is_not_called_one_of_its_kind(note):
    assert note("Cinder Islands", "island", "![](https://example.org/a.png)").summary != "An island."


def test_a_session_is_summed_up_by_what_happened_early_and_late(note):
    early, late = "We met Bram Oakes at the mill in Highfold.", "We killed the Grey Wyrm and returned to Kestrel Gap."
    chunk = note("Session 4", "session", "\n\n".join(["pizza was late", early, *["he ran off"] * 5, late]))
    assert chunk.summary == f"Notes from session 4. {early} {late}"


def test_a_session_is_not_summed_up_by_the_one_before_or_the_next(note):
    earlier, deed = "We killed the Grey Wyrm at Highfold.", "We rescued Bram Oakes from Kestrel Gap."
    text = f"## Last time\n{earlier}\n\n## Log\nrain all day\n\nAfter a long climb, {deed[0].lower()}{deed[1:]}"
    chunk = note("Session 4", "session", f"{text}\n\n## Next time\nWe fight Old Nan at Highfold.")
    assert chunk.summary.endswith(deed[1:]) and "Wyrm" not in str(facts(chunk)) + chunk.summary


@pytest.mark.parametrize("top", ["## Overview\n{}", "{}"])
def test_a_sessions_own_overview_is_its_summary(note, top):
    overview = "This session takes the story from the mill to the high moors."
    log = "\n\n## Log\n- We killed the Grey Wyrm at Highfold.\n- rain\n- more rain\n- We went to bed."
    assert note("Session 4", "session", top.format(overview) + log).summary == overview


@pytest.mark.parametrize("day", ["2022-Sep-25", "25-Sep-2022"])
def test_a_day_at_the_top_of_a_session_is_its_date(note, day):
    chunk = note("Session 4", "session", f"**{day}**\n\n- Bram Oakes rows the party over the lake to Highfold")
    assert chunk.fields["date"] == day and day not in str(facts(chunk))


def test_an_episode_of_the_first_season_has_its_number(note):
    assert note("Marsh Tales S1E25", "session", "We slept.").fields["number"] == 25


@pytest.mark.parametrize(
    ("name", "type", "text", "summary"),
    [
        ("Sarn", "npc", "Sarn is a pale stranger who is said to serve the Wyrm.", "Sarn is a pale stranger."),
        ("Sarn", "town", "**Nature:** A large city on stilts.\n\n**Trade:** eels", "A large city on stilts."),
        (
            "Sarn",
            "region",
            "A region of hills that holds two towns:\n- Dun\n- Orr",
            "A region of hills that holds two towns.",
        ),
        (
            "Marsh Wyrm",
            "creature",
            "An adult wyrm.\n\nMarsh wyrms are a race of blind snakes.",
            "Marsh wyrms are a race of blind snakes.",
        ),
        ("Sarn", "potion", "Price: 50 gp\n\nRestores 2d4 spell points", "A potion that restores 2d4 spell points."),
        ("Sarn", "npc", "Possessions: a ring, two boots and a wand", "A character."),
        ("Sarn", "npc", "Dock Worker", "Dock Worker."),
        (
            "Sarn",
            "session",
            "## Summary\n- We reach the fair\n  - rain\n- Nan is lost",
            "We reach the fair. Nan is lost.",
        ),
        ("Sarn", "npc", "Class: Unknown", "A character."),
        ("Sarn", "region", "Sarn is", "A region."),
        ("Orrow, God of Rivers", "deity", "Blue wave on white", "A god of rivers."),
    ],
)
def test_what_a_thing_is_goes_before_any_other_line(note, name, type, text, summary):
    assert note(name, type, text).summary == summary


def test_a_heading_in_an_infobox_ends_with_the_box(note):
    text = "> **Base of Operations**\n> Current: Highfold\n\nSarn is Bram's twin sister.\n\n## Past\nSarn got rich."
    assert note("Sarn", "npc", text).summary.endswith("Sarn is Bram's twin sister.")


def test_the_opening_goes_before_a_sentence_that_only_adds_to_it(note):
    opening = "Heard in every mill, Sarn watches over grain and rest."
    assert note("Sarn", "deity", f"{opening} Additionally, Sarn is the patron god of otters.").summary.startswith(
        opening
    )


@pytest.mark.parametrize(
    "text",
    [
        "## Members\nBram Oakes (captain)\n\nStrong leader, skilled with a sword and trusted by the crew.",
        "- Bram Oakes - a handler of the others\n  - Currently hunting for the queen's sister",
    ],
)
def test_a_jotting_on_a_member_is_no_fact_of_the_group(note, text):
    said = facts(note("Grey Hand", "faction", f"A guild of thieves.\n\n{text}"))
    assert not [fact for fact in said if "leader" in fact or "hunting" in fact]


def test_the_type_of_a_task_is_no_fact_of_its_page(note):
    chunk = note("Sarn", "town", "A town on stilts.\n\n- [ ] Who built the pier? [tasktype:: question]")
    assert "Type: question." not in facts(chunk)


def test_a_secret_flag_after_a_bullets_sentence_hides_the_page(note):
    assert note("Ivo", "npc", "Ivo is a cook.\n\n- He killed the old king. [secret:: true]").secret


def test_a_rumour_that_answers_the_one_before_makes_one_fact_with_it(note):
    rumours = "Some say that the miller sank it. Others claim that a storm did."
    assert facts(note("Sarn", "town", f"A town under a lake. {rumours}")) == [rumours]


def test_a_long_section_under_the_things_own_name_stays_with_it(imported):
    long = " ".join(f"In the year {year} the walls were raised by one more course." for year in range(60))
    chunks = imported({"Places/Dun.md": f"Dun is a walled town.\n\n## Trade\nSalt.\n\n## Dun\n{long}"})
    assert list(chunks) == ["Dun"]


def test_a_description_in_a_box_is_the_authors_own_word(note):
    chunk = note("Sarn Hall", "location", "> [!info] Description\n> Sarn Hall is a low inn in [[Highfold]].")
    assert (chunk.summary, chunk.location) == ("Sarn Hall is a low inn in Highfold.", "highfold-town")


def test_an_event_of_which_only_the_date_is_known_says_that(note):
    assert note("Long Frost", "event", date="612 DR").summary == "An event, dated 612 DR."


def test_a_label_that_recurs_under_several_headings_is_no_fact(note):
    text = "A stout miller.\n\n## Clothes\n**Current:** A grey apron\n\n## Work\n**Current:** The mill at Highfold"
    assert not [fact for fact in facts(note("Sarn", "npc", text)) if fact.startswith("Current")]


def test_where_and_when_a_session_was_played_is_no_fact_of_the_world(note):
    chunk = note("Session 4", "session", "We slept.", venue="Online", world_date="3rd of Thaw", noted="2024-05-01")
    assert facts(chunk) == ["World date: 3rd of Thaw."]
    assert "Online" in chunk.passages[-1].text


def test_a_session_may_have_a_roman_number(note):
    assert note("Session XIV", "session", "We slept.").fields["number"] == 14


def test_a_property_that_the_summary_holds_is_not_said_again(note):
    assert facts(note("Sarn", "npc", "Sarn is an elf rogue of the marsh.", calling="Rogue", eyes="grey")) == [
        "Eyes: grey."
    ]


def test_a_property_for_the_authors_tools_is_kept_but_is_no_fact(note):
    chunk = note("Sarn", "npc", "A stout miller.", xp_spent=0, sitemap_change_frequency="daily", eyes="grey")
    assert facts(chunk) == ["Eyes: grey."]
    assert "daily" in chunk.passages[-1].text


def test_no_english_is_put_around_the_fields_of_another_language(note):
    text = "| Wann | Wo |\n|---|---|\n| wenn der Mond und die Sonne nicht da sind | in der Mühle und auf dem Hof |"
    assert note("Sarn", "npc", text, rasse="Zwerg", beruf="Müller").summary == "Zwerg, Müller."


def test_a_date_without_dashes_is_no_sessions_number(note):
    assert note("Session 20231228", "session", "We slept.").fields == {"date": "2023-12-28"}


def test_an_epigraph_is_no_summary_and_pronouns_are_no_fact(note):
    chunk = note(
        "Sarn", "npc", '> "Gold is only lent to the living, and never for long."\n\nShe/her/hers\n\nA thin miser.'
    )
    assert (chunk.summary, facts(chunk)) == ("A thin miser.", [])


def test_in_a_language_that_the_model_cannot_read_the_opening_sentence_sums_up(imported):
    lead = "Старий млин біля річки, де ночують усі мандрівники."
    note = (
        f"## Основна інформація\n\n- **Власник:** Орен\n- **Стан:** Занедбаний\n\n## Опис\n\n{lead} Там сиро і темно."
    )
    assert imported({"Локації/Млин.md": note})["Млин"].summary == lead


def test_a_deed_is_told_after_what_its_doer_is(imported):
    deed = "Orla Venn hunted the party on a murder charge on behalf of the crown."
    chunk = imported({"NPCs/Orla Venn.md": f"---\noccupation: bounty hunter\n---\n{deed}"})["Orla Venn"]
    assert chunk.summary == f"A bounty hunter. {deed}"


def test_a_phrase_about_a_persons_home_does_not_sum_up_the_person(imported):
    past = "Orla was raised in a village north of the weir. A small village with few people. It had one church."
    assert "A small village" not in imported({"NPCs/Orla.md": f"## Backstory\n\n{past}"})["Orla"].summary


def test_a_session_is_not_summed_up_by_who_was_there(imported):
    cast = "## Characters\n\n- Orla Venn - an elf warrior in search of her brother Tam\n\n## Events\n\n"
    told = (
        "Orla Venn led the party through the Dun marshes to Highfold. Tam Quill sold the Tide Bell to the reeve. "
        "The reeve of Highfold locked the party in the old mill. Orla Venn broke the mill's door at dawn."
    )
    session = imported({"Session 2.md": cast + told})["Session 2"]
    assert "in search of" not in " ".join([session.summary, *(fact.text for fact in session.facts)])


def test_a_link_to_a_file_reads_without_the_files_kind(imported):
    files = {"NPC - Orla Venn.md": "A smith.", "NPC - Tam.md": "Tam is a clerk of [[NPC - Orla Venn]]."}
    assert imported(files)["Tam"].summary == "Tam is a clerk of Orla Venn."


def test_a_pointer_to_another_page_is_no_summary(imported):
    inn = "For the map of the inn you can look [[Plan|here]].\n\nThe Oak is the town's main gathering place."
    assert imported({"Places/The Oak.md": inn})["The Oak"].summary.endswith("main gathering place.")


def test_a_label_that_opens_with_the_things_own_type_fills_its_field(imported):
    assert imported({"NPCs/Orla.md": "---\nnpc_status: dead\n---\nA smith."})["Orla"].fields["status"] == "dead"


@pytest.mark.parametrize(
    ("title", "name"),
    [("Old Mill†", "Old Mill"), ("Old Mill (#18)", "Old Mill"), ("Orla _Pins_ Venn", 'Orla "Pins" Venn')],
)
def test_a_name_loses_a_footnotes_mark_and_a_downloads_underscores(imported, title, name):
    assert list(imported({f"Places/{title}.md": "It stands by the weir."})) == [name]


def test_a_name_in_a_tag_is_not_linked(imported):
    chunks = imported({"Places/Dunmere.md": "A town.", "NPCs/Orla.md": "- A smith\n  - See #Dunmere_folk too"})
    assert "#Dunmere_folk" in chunks["Orla"].passages[0].text


@pytest.mark.parametrize("variable", ["%RACE%", "{{race}}", "<% tp.race %>"])
def test_a_templates_variable_fills_no_field(imported, variable):
    chunk = imported({"NPCs/Orla.md": f'---\nrace: "{variable}"\n---\nOrla is a smith.'})["Orla"]
    assert not chunk.fields and not chunk.facts


def test_the_phrase_beside_a_things_name_sums_it_up_when_no_sentence_does(imported):
    told = "The reeves held the river in fear. The quarrel ended with the Weir Edicts, a treaty between the mills."
    assert imported({"Lore/Weir Edicts.md": told})["Weir Edicts"].summary == "A treaty between the mills."


def test_a_line_about_members_does_not_sum_up_their_group(imported):
    note = "### Members\n\n- Two bandits we beat and spared and told to find work in Dun."
    assert "bandits" not in imported({"Factions/Iron Pact.md": note})["Iron Pact"].summary


def test_the_nearest_of_two_given_places_is_the_location(imported):
    shop = "---\nlocation: Dunmere\nsublocation: Cart Yard\n---\nA shop."
    files = {"Places/Dunmere.md": "A town.", "Places/Cart Yard.md": "A yard in [[Dunmere]].", "Places/Tam's.md": shop}
    chunks = imported(files)
    assert chunks["Tam's"].location == chunks["Cart Yard"].slug


def test_a_place_is_not_in_its_own_sublocations(imported):
    chunks = imported(
        {"Places/Dunmere.md": "---\nsublocations: Cart Yard\n---\nA town.", "Places/Cart Yard.md": "A yard."}
    )
    assert not chunks["Dunmere"].location


@pytest.mark.parametrize(
    ("type", "text", "summary"),
    [
        ("npc", "Ferry pilot of the Gap. A duellist of a high house.", None),
        ("deity", "- Patron of millers\n- God of grain, rest and honest weights", "Patron of millers. God of grain,"),
        ("npc", "Sarn is a miller. He sleeps in the loft.", "Sarn is a miller."),
    ],
)
def test_a_short_summary_takes_the_next_line_unless_it_is_a_definition(note, type, text, summary):
    written = note("Sarn", type, text).summary
    assert written.endswith(text) if summary is None else written.startswith(summary) and "loft" not in written


def test_a_caption_does_not_displace_an_opening_that_says_what_it_is(note):
    opening = "Sarn, more often called the Salt Marches (or only the Marches), was a league of free ports."
    assert note("Sarn", "region", f"> Flag of the League.\n\n{opening}").summary.endswith(opening)


SCENES = "## Notes\nrain\n\n## 1. Down the Well\nso dark\n\n## The Reeve Unmasked\nwow\n\n## Loot\nten crowns"


def test_a_session_is_outlined_by_the_titles_that_are_no_part_of_a_form(note):
    summary = note("Session 3", "session", SCENES).summary
    assert summary.startswith("Notes from session 3. It covers: Down the Well; The Reeve Unmasked.")


def test_a_secret_title_is_not_in_the_outline(note):
    text = f"{SCENES}\n\n## The Mole Strikes (GM only)\nCol is the mole."
    assert "Mole" not in note("Session 3", "session", text).summary


@pytest.mark.parametrize(("folder", "is_played"), [("PCs", True), ("The Party", True), ("Party NPCs", False)])
def test_a_character_that_is_filed_with_the_party_is_a_player_character(imported, folder, is_played):
    chunk = imported({f"People/{folder}/Sarn.md": "Does not like onions."})["Sarn"]
    assert ("player-character" in chunk.tags, "player character" in chunk.summary) == (is_played, is_played)


def test_a_campaigns_own_name_gives_no_kind(run, write_files, tmp_path, world_dir):
    vault = write_files(tmp_path / "Steel Wolves", {"Monsters/Harpy.md": "It sings on the cliffs by night."})
    run("import", vault, "-w", world_dir)
    assert "wolf" not in run("show", "Harpy", "-w", world_dir).out


def test_a_rumour_does_not_repeat_the_half_of_it_that_is_the_summary(note):
    chunk = note("Sarn", "npc", "Sarn is a hermit of the hills who is said to eat stones.")
    assert chunk.summary == "Sarn is a hermit of the hills."
    assert [(fact.text, fact.status) for fact in chunk.facts] == [("Said to eat stones.", "hearsay")]


def test_a_line_says_more_than_that_a_character_is_somewhere(imported):
    files = {"Dun/Dun.md": "Dun is a town.", "Dun/NPCs/Sarn.md": "- Runs the ferry by night\n- Hates geese"}
    assert "ferry" in imported(files)["Sarn"].summary


@pytest.mark.parametrize(
    ("folder", "text", "type_id"),
    [
        ("Locations", "Sarn is a continent.", "region"),
        ("Locations", "---\ntags: [location]\n---\nSarn is a kingdom in the north.", "region"),
        ("Locations", "Sarn is a town in a forest.", "location"),
        ("Locations/Planes", "---\ntags: [location, plane]\n---\nSarn is a realm of fire.", "plane"),
    ],
)
def test_what_is_filed_as_a_location_may_be_any_sort_of_place(imported, folder, text, type_id):
    assert imported({f"{folder}/Sarn.md": text})["Sarn"].type == type_id


def test_an_opening_may_point_at_what_the_thing_is(note):
    assert "tavern" in note("Sarn", "location", "This dingy tavern was once a barn.").tags


def test_an_area_is_where_a_thing_lies(note):
    assert note("Sarn", "npc", "A miller.", Area='"[[Highfold]]"').location.startswith("highfold")


def test_an_area_in_miles_is_no_place(note):
    chunk = note("Sarn", "region", "A cold land.", Area="400 square miles")
    assert (chunk.location, facts(chunk)) == ("", ["Area: 400 square miles."])


def test_an_adverb_that_opens_a_sentence_is_not_what_someone_owns(imported):
    chunks = imported({"Items/Lamp.md": "A brass lamp. Formerly owned by [[Mira Vane]]."})
    assert "owner of Formerly" not in chunks["Mira Vane"].summary


@pytest.mark.parametrize(
    ("text", "opening"),
    [
        ("**Description:** Nine stones ring this old shrine. A hut stands beside it.", "Nine stones ring"),
        ("A painting of the shrine in winter.\n\nNine stones ring this old shrine.", "Nine stones ring"),
        ("## Summary\nNine stones, marked on map.png as the Ring, in a wood.\n\nThey are old.", "Nine stones, marked"),
    ],
)
def test_a_place_is_summed_up_by_its_description_and_not_by_what_is_beside_it(note, text, opening):
    assert opening in note("Weir Shrine", "shrine", text).summary


def test_a_defining_sentence_that_fits_is_not_cut_and_then_said_again(note):
    text = (
        "The Salt War was a struggle between the river towns and the carters of the high road over the right to"
        " weigh and tax every sack that came down from the pans in the hills, which ended only when the pans"
        " themselves were drowned by the great flood."
    )
    chunk = note("Salt War", "conflict", text)
    assert (chunk.summary, facts(chunk)) == (text, [])


def test_a_calling_before_a_doubt_is_the_summary(note):
    text = "Captain of the ferry at Kestrel Gap, apparently an elf.\n\nShe was cursed by a druid long ago."
    assert note("Stella", "npc", text).summary.startswith("Captain of the ferry at Kestrel Gap.")


@pytest.mark.parametrize(
    ("line", "fact"),
    [
        ("However, it is said that Bram drowned his brother.", "It is said that Bram drowned his brother."),
        ("Notes: Bram is rumoured to water the flour.", "Bram is rumoured to water the flour."),
    ],
)
def test_a_fact_loses_what_only_joined_it_to_its_page(note, line, fact):
    chunk = note("Bram", "npc", f"Bram is a miller.\n\n{line}")
    assert facts(chunk) == [fact] and line in chunk.passages[0].text


def test_a_heading_that_names_the_town_does_not_make_a_town_of_an_inn(note):
    chunk = note("Achmor", "location", "### Town\n- [[Highfold]]\n### Type of Location\n- Inn\n")
    assert (chunk.tags[0], chunk.location, facts(chunk)) == ("inn", "highfold-town", [])


def test_an_event_is_named_for_its_main_clause_and_summed_up_from_it(imported):
    lines = "- 412: After a long dry summer, the mill burned down. A ferry is the only crossing.\n- 415: Col is born.\n"
    chunks = imported({"Timeline.md": f"# Timeline\n{lines}- 420: The weir is built.\n"})
    assert chunks["The mill burned down"].summary.startswith("After a long dry summer, the mill burned down.")


def test_a_link_in_a_pages_title_ties_it(imported):
    chunks = imported({"Events/412 DR.md": "# The [[Vanes|family]] settles Dun\nBy barge.", "Vanes.md": "A family."})
    assert chunks["The family settles Dun"].related == [chunks["Vanes"].slug]


@pytest.mark.parametrize(
    ("name", "type", "text", "summary"),
    [
        ("Orr's Rest", "inn", "The roof leaks badly.\n\nOrr's Rest is an inn by the ford.", None),
        ("Bram", "npc", "Bram is a miller (see Millers). For his debts, see Debts.", "Bram is a miller."),
        ("Bram", "npc", "Bram is the miller of the [[The Weir]].", "Bram is the miller of The Weir."),
        ("House Vane", "faction", "###### Old Blood\nHouse Vane are the lords of the weir. The first was Orr.", None),
    ],
)
def test_a_summary_is_the_sentence_that_says_what_it_is_and_no_more(note, name, type, text, summary):
    sentence = next(each for each in text.replace("\n", ". ").split(". ") if each.startswith(name))
    assert note(name, type, text).summary == (summary or f"{sentence.rstrip('.')}.")


def test_what_a_place_holds_does_not_sum_it_up(note):
    chunk = note("Gloam Wood", "forest", "## Landmarks\n- A ruined shrine to the rain god\n- A hollow oak")
    assert chunk.summary == "A forest."


def test_an_event_that_is_named_by_a_sentence_opens_with_it(note):
    chunk = note("Orr takes the weir", "event", "The millers had to pay double for water in the years that followed.")
    assert chunk.summary.startswith("Orr takes the weir. The millers")


def test_what_follows_a_name_in_a_list_is_made_whole(imported):
    entries = "- Orr, who keeps the weir and owes us money\n- Nan, tamer of hawk- and owl-like birds\n- Col - a smith"
    chunks = imported({"NPCs.md": entries})
    assert chunks["Orr"].summary.endswith(" who keeps the weir and owes us money.")
    assert chunks["Nan"].summary == "Tamer of hawk- and owl-like birds."


@pytest.mark.parametrize(
    ("type", "text", "left_out"),
    [
        ("event", "The flood came in spring. Col ran for the bell. At dusk he drowned in the race.", "he drowned"),
        ("npc", "Bram is a miller. Bram wed a carter's daughter. Ysolde died in the flood.", "Ysolde died"),
        ("npc", "Bram is the son of Orr Vane.\n\n## Relationships\n- Orr Vane - father of the miller", "father"),
        ("npc", "Bram is a miller. Bram hid the ledger ([[Session 3#The Weir]]).", "Session 3"),
    ],
)
def test_a_fact_leaves_out_what_is_not_understood_alone_or_was_said(note, type, text, left_out):
    chunk = note("Bram" if type == "npc" else "The Flood", type, text)
    assert left_out not in " ".join(facts(chunk))
    assert left_out in chunk.passages[-1].text


def test_a_doubt_does_not_say_the_summary_again(note):
    chunk = note("Sarn", "npc", "Captain of the river barge Gannet, apparently a runaway prince.")
    assert (chunk.summary, facts(chunk)) == ("Captain of the river barge Gannet.", ["Apparently a runaway prince."])


@pytest.mark.parametrize(
    "text",
    [
        "**Location:** near [[Highfold]]",
        "**Location:** on the road to [[Highfold]]",
        "- Many smiths in [[Highfold]] are from here.",
        "Its founders were a smith and a soldier in the [[Highfold]]-Dun wars.",
    ],
)
def test_a_place_does_not_lie_in_one_that_it_is_only_near_or_tied_to(note, text):
    chunk = note("Weirend", "village", text)
    assert not chunk.location
    assert [slug.partition("-")[0] for slug in chunk.related] == ["highfold"]


def test_a_place_lies_in_the_first_of_two_that_it_is_in_and_near(note):
    chunk = note("Oak Inn", "inn", "**Location:** [[Kestrel Gap]], near [[Highfold]]")
    assert chunk.location.startswith("kestrel-gap")
    assert not chunk.relations


def test_a_god_who_is_filed_with_people_is_a_god(imported):
    text = "The old god of rain, Orrow is the father of rivers."
    chunks = imported({"NPCs/Orrow.md": text, "NPCs/Col.md": "A priest of Orrow, the god of rain."})
    assert (chunks["Orrow"].type, chunks["Col"].type) == ("deity", "character")


def test_a_name_that_is_a_sentence_loses_its_full_stop(note):
    assert note("1204", "event", "", title="The weir is built at Highfold.").name == "The weir is built at Highfold"


def test_a_session_that_is_all_one_quotation_is_summed_up_by_it(note):
    text = "> We left at dawn. We killed Grask the ogre at the ford. We recovered the Salt Crown from his lair."
    assert "We killed Grask" in note("Session 3", "session", text).summary


@pytest.mark.parametrize(
    ("label", "value", "is_a_fact"),
    [
        ("Party1standing", "Ally", False),
        ("Ward id", "north", False),
        ("Stamped", "2021-07-13T16:10:13", False),
        ("Launched", "3050-04-26T11:00:00", True),
        ("Moral code", "Never harm a child", True),
    ],
)
def test_a_tools_key_or_stamp_is_kept_but_is_no_fact(imported, label, value, is_a_fact):
    chunk = imported({"NPCs.csv": f"Name,Race,{label}\nBram Oakes,dwarf,{value}\nNan Tull,elf,\n"})["Bram Oakes"]
    assert any(value in fact for fact in facts(chunk)) is is_a_fact
    assert is_a_fact or value in chunk.passages[-1].text


def test_a_phrase_in_brackets_stays_beside_its_name(imported):
    listed = "- Ember Coast (South Rim): Warm coves and salt pans.\n- Grey Fells: Bare hills with old mines.\n"
    assert facts(imported({"Regions.md": listed})["Ember Coast"]) == ["Ember Coast (South Rim)."]


def test_a_kind_that_is_the_whole_summary_is_no_fact_besides(imported):
    chunk = imported({"Items.csv": "Name,Type\nAspis,Bronze Circle Shield\nSling,Weapon\n"})["Aspis"]
    assert (chunk.summary, facts(chunk)) == ("A bronze circle shield.", [])
