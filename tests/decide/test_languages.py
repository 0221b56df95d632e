import pytest
import wordfreq

from lorefold.decide.kinds.clues import session_number
from lorefold.decide.lexicon import Lexicon, built_in_packs
from lorefold.decide.words.words import _frequencies
from lorefold.world.store import Store
from lorefold.world.templates.template_files import core_types

LEXICON = Lexicon(built_in_packs(), core_types())

# A folder of people, a session's title, a secret heading, an age, and a sentence about a ferryman.
VAULTS = {
    "ru": ("Персонажи", "Сессия №4", "Для мастера", "Возраст: 61", "Старый паромщик, который живёт у реки."),
    "uk": ("Персонажі", "Сесія 4", "Таємниці та чутки", "Вік: 61", "Старий поромник, який живе біля річки."),
    "pl": ("Postacie", "Sesja 4", "MG", "Wiek: 61", "To jest przewoźnik, który mieszka w chacie na brzegu."),
    "cs": ("Postavy", "4. sezení", "Poznámky pro PJ", "Věk: 61", "Je to převozník, který bydlí v chatě na břehu."),
    "sv": ("Karaktärer", "Spelmöte 4", "Hemligheter", "Ålder: 61", "Han är en färjkarl som bor vid ån och fiskar."),
    "da": ("Personer", "Spilgang 4", "Kun spilleder", "Alder: 61", "Han blev færgemand efter krigen og bor på øen."),
    "nb": ("Karakterer", "Økt 4", "Hemmeligheter", "Alder: 61", "Han ble ferjemann etter krigen og bor på øya."),
    "fi": ("Hahmot", "Pelikerta 4", "Pelinjohtajalle", "Ikä: 61", "Hän oli lautturi, joka asui joella ja kalasti."),
    "hu": ("Szereplők", "4. alkalom", "Titok", "Életkor: 61", "Ő egy öreg révész, aki a folyónál él és halászik."),
    "tr": ("KİŞİLER", "4. Oturum", "DM notları", "Yaş: 61", "Nehirde yaşayan ve çok yaşlı olan bir kayıkçı."),
    "zh": ("主要人物", "第4次跑团", "仅限KP", "年龄：61", "住在河边的老船夫，每天摆渡行人。"),
    "ja": ("登場人物一覧", "第4回 嵐の夜", "GM向け情報", "**年齢**：61", "川のほとりに住む年老いた渡し守。"),
    "ko": ("등장인물", "4회차", "마스터 전용", "나이: 61", "강가에 사는 늙은 뱃사공이다."),
}


@pytest.mark.parametrize("language", VAULTS)
def test_what_an_author_declares_holds_in_each_language(imported, language):
    folder, session, secret, age, told = VAULTS[language]
    assert LEXICON.language_of(told) == language
    chunks = imported(
        {f"{folder}/Orvo.md": f"{told}\n\n{age}\n\n## {secret}\n\nZyxxa 7719.\n", f"{session}.md": f"{told}\n"}
    )
    assert (chunks["Orvo"].type, str(chunks["Orvo"].fields["age"])) == ("character", "61")
    assert [passage.secret for passage in chunks["Orvo"].passages] == [False, True]
    assert [chunk.fields["number"] for chunk in chunks.values() if chunk.type == "session"] == [4]


def test_a_label_that_is_secret_in_one_language_counts_in_such_a_note_among_english_ones(imported):
    notes = {f"People/{name}.md": "He is the miller of the town." for name in ("Bram", "Colm", "Edda")}
    orvo = imported(notes | {"People/Orvo.md": f"{VAULTS['pl'][-1]}\n\n## MG\n\nZyxxa 7719.\n"})["Orvo"]
    assert [passage.secret for passage in orvo.passages] == [False, True]


def test_a_full_width_colon_ends_a_secrets_label(imported):
    orvo = imported({"人物/Orvo.md": "秘密：他是间谍。\n\n住在河边的老船夫。他知道隐藏信息。\n"})["Orvo"]
    assert [(each.text[:2], each.secret) for each in orvo.passages] == [("秘密", True), ("住在", False)]


@pytest.mark.parametrize("label", ["MG", "PJ", "Titok", "Sir", "Keep a secret", "BGM用", "Меч для мастера"])
def test_a_name_or_an_abbreviation_hides_nothing(label):
    assert not LEXICON.is_secret(label)


@pytest.mark.parametrize("name", ["第2次世界大戦", "第3回武闘大会", "2 Sessions", "Okt 4"])
def test_a_number_alone_makes_no_session(name):
    assert session_number(name) is None


def test_no_english_word_is_read_as_one_of_these_languages():
    english = Lexicon([pack for pack in built_in_packs() if pack.get("language") not in VAULTS], core_types())
    for word in map(str.title, wordfreq.top_n_list("en", 40_000)):
        if word.isascii():
            assert (LEXICON.category(word), LEXICON.is_secret(word)) == (
                english.category(word),
                english.is_secret(word),
            ), word


def test_a_word_that_is_its_own_plural_lists_only_as_a_whole_title():
    czech = LEXICON.for_language("cs")
    assert czech.category("Frakce").plural
    assert not czech.category("Frakce - Solná gilda").plural


def test_capitals_part_the_words_of_a_category_but_not_of_a_name():
    assert LEXICON.category("2_PlayerCharacters").type == "character"
    assert LEXICON.category("IronHills") is None


def test_a_declined_name_makes_no_stub(imported):
    told = "Ми говорили з Орвеком біля річки. Потім прийшов Зіндар і пішов з Орвеком. Зранку Зіндар повернувся.\n"
    assert [name for name, chunk in imported({"Сесія 1.md": told}).items() if chunk.stub] == ["Зіндар"]


def test_a_short_note_is_in_its_sources_language_even_when_it_is_read_alone(imported, tmp_path, world_dir, run):
    chunks = imported(
        {
            "Orvo.md": "Orvo is een veerman die bij het water woont en niet van vreemden houdt.\n",
            "Ilsa.md": "Ilsa is een smid die ook voor het leger werkt en naar de markt gaat.\n",
            "Vessow.md": "Een dorp.\n",
            "Dunmere.md": "A fishing village of sorts.\n",
        }
    )
    assert (chunks["Vessow"].tags[0], chunks["Dunmere"].tags[0]) == ("village", "village")
    (tmp_path / "input/Karsk.md").write_text("Een kasteel.\n")
    assert run("sync").status == 0
    assert [file.chunk.tags[0] for file in Store(world_dir).files() if file.chunk.name == "Karsk"] == ["castle"]


@pytest.mark.parametrize("language", ["en", "de", "da"])
def test_the_frequencies_that_are_read_from_wordfreqs_files_are_those_that_it_gives(language):
    frequencies = _frequencies(language)
    for word in filter(str.isalpha, wordfreq.top_n_list(language, 20_000)[::100]):
        assert frequencies[word] == pytest.approx(wordfreq.zipf_frequency(word, language), abs=0.011)
