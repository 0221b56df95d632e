import pytest

from lorefold.world.dates import read_date, real_day

DIARY = """Утром [[Вельмира]] говорит, что пора идти в [[Кардовань]].
По дороге мы просили помощи у бога [[Орзун|Орзуна]].
Ночевали в сарае, который стоит там, где начинается [[Серое озеро]].
Нашли меч [[Тарвек|Тарвека]] и бросили [[Телега|телегу]].
"""
REPORT = """Wir sind mit [[Torvek]] nach [[Karsum]] geritten, und das ist nicht weit von der Stadt [[Olmbrak]].
Auf dem Weg ist der [[Nebeltempel]], und die Alte erklärt uns den [[Beschwörungsvorgang]].
"""


def types_of(chunks, *names):
    return [chunks[name].type for name in names]


def test_russian_links_are_typed_by_the_words_in_and_around_them(imported):
    chunks = imported({"Сессия 1.md": DIARY})
    found = types_of(chunks, "Вельмира", "Кардовань", "Орзун", "Серое озеро", "Тарвек", "Телега")
    assert found == ["character", "location", "deity", "region", "character", "lore"]


def test_german_links_are_typed_by_the_words_in_and_around_them(imported):
    chunks = imported({"Sitzung 1.md": REPORT})
    found = types_of(chunks, "Torvek", "Karsum", "Olmbrak", "Nebeltempel", "Beschwörungsvorgang")
    assert found == ["character", "location", "location", "location", "lore"]


def test_an_unfiled_note_goes_by_its_opening_and_then_by_its_name(imported):
    notes = {"Орзун.md": "Орзун — древний бог рек.\n", "Тарвек.md": "Должен нам денег.\n", "Долги.md": "Их много.\n"}
    assert types_of(imported(notes), "Орзун", "Тарвек", "Долги") == ["deity", "character", "lore"]


def test_a_secret_does_not_type_a_public_stub(imported):
    note = "Нас встретил [[Тарвек]], и мы пошли дальше.\n\n## Секреты\n\nЭто облик бога [[Тарвек|Тарвека]].\n"
    assert imported({"Сессия 1.md": note})["Тарвек"].type == "character"


@pytest.mark.parametrize(
    ("title", "day"),
    [
        ("17 мая 2026", (2026, 5, 17)),
        ("19-21 июля 2024", (2024, 7, 19)),
        ("3. Oktober 2024", (2024, 10, 3)),
        ("1er août 2023", (2023, 8, 1)),
        ("5 de marzo de 2025", (2025, 3, 5)),
        ("2024. október 3.", (2024, 10, 3)),
        ("2024年10月3日", (2024, 10, 3)),
    ],
)
def test_a_long_note_named_for_a_day_is_one_session_with_that_name(imported, title, day):
    told = "## Дневник\n\n" + "Мы долго шли вдоль реки и никого не встретили. " * 90
    [chunk] = imported({f"{title}.md": f"## Планы\n\nКупить верёвку и два фонаря.\n\n{told}\n"}).values()
    assert (chunk.type, chunk.name, "number" in chunk.fields) == ("session", title, False)
    start = read_date(chunk.fields["date"]).start
    assert (start.year, start.month, start.day) == day


def test_a_day_of_the_story_is_no_session(imported):
    told = "В этот день сгорел старый мост через реку. " * 30
    chunks = imported({"15 сентября 1925.md": told, "События/3 мая 2024.md": told})
    assert types_of(chunks, "15 сентября 1925", "3 мая 2024") == ["lore", "event"]
    assert real_day("3 Frostfall 2024") is None


def test_a_places_parent_is_its_location_and_a_persons_is_not(imported):
    note = '---\nparent: "[[Dun]]"\n---\nIt is old.\n'
    chunks = imported({"Places/Dun.md": "A town.\n", "Places/Mill.md": note, "People/Mira.md": note})
    assert (chunks["Mill"].location, chunks["Mira"].location) == (chunks["Dun"].slug, "")


def test_german_properties_compose_a_summary_and_an_empty_one_makes_no_fact(imported):
    sheet = "---\nRasse: Halbling\nKlasse: Barde\nGilde: keine\n---\n"
    torvek = imported({"Personen/Torvek.md": sheet, "Sitzung 1.md": REPORT})["Torvek"]
    assert (torvek.summary, torvek.facts) == ("Halbling, Barde.", [])


def test_an_elided_article_does_not_make_a_word_a_name(imported):
    told = "Il gruppo è arrivato con [[Torvek]], che non ha detto nulla per tutto [[L'incontro]] della sera.\n"
    assert types_of(imported({"Sessione 1.md": told}), "Torvek", "L'incontro") == ["character", "lore"]
