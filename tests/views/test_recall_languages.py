import pytest

from lorefold.views.audience.audience import audience_of
from lorefold.views.recall import recall
from lorefold.world.chunk import Fact
from lorefold.world.store import Store


@pytest.fixture
def world_of(make_world, make_chunk):
    """Takes each character's one fact by name, and each session's. Gives a way to ask for the first name found."""

    def make(people, sessions=()):
        chunks = [make_chunk(name, "character", facts=[Fact(text)]) for name, text in people.items()]
        for number, text in enumerate(sessions, 1):
            chunks.append(make_chunk(f"Log {number}", "session", "log", fields={"number": number}, facts=[Fact(text)]))
        audience = audience_of(Store(make_world(*chunks).root))
        return lambda question: next((hit.name for hit in recall(audience, question).results), None)

    return make


def test_russian_words_and_names_match_in_any_case(world_of):
    ask = world_of(
        {
            "Рыжая Марфа": "Она живёт у реки и продаёт солёную рыбу.",
            "Степан": "Хромой кузнец с медной серьгой.",
        }
    )
    firsts = {
        "Что мы знаем о Рыжей Марфе?": "Рыжая Марфа",
        "Расскажи про Степана": "Степан",
        "Как зовут хромого кузнеца?": "Степан",
        "У кого медная серьга?": "Степан",
        "Кто такой Добрыня?": None,
        "Где живёт звездочёт?": None,
        "Кто продаёт арбалеты?": None,
    }
    assert {question: ask(question) for question in firsts} == firsts


def test_a_german_noun_is_no_name_and_may_begin_a_compound(world_of):
    ask = world_of(
        {
            "Alrun": "Die Brunnenbauerin wohnt im alten Turm. Sie trägt goldene Ringe.",
            "Bertram": "Er hat zwei Hunde und einen Bruder, der das Dorf verließ. Sein Wappen zeigt einen Hirsch.",
        }
    )
    firsts = {
        "Wer gräbt die Brunnen?": "Alrun",
        "Wem gehört der Hund?": "Bertram",
        "Wo ist Bertrams Bruder?": "Bertram",
        "Wer wohnt im alten Zollhaus?": None,
        "Wo ist der Goldene Hirsch?": None,
        "Wer ist Gundula?": None,
    }
    assert {question: ask(question) for question in firsts} == firsts


def test_an_italian_word_has_other_forms_but_a_name_is_not_one_of_them(world_of):
    ask = world_of({"Nives": "Alleva le capre nere.", "Tullio": "Porta un fiore rosso."})
    assert ask("Chi ha una capra nera?") == "Nives"
    assert ask("Parlami di Tullio") == "Tullio"
    assert ask("Chi è Rossa?") is None


@pytest.mark.parametrize(
    ("last", "first_met"),
    [
        ("Was ist in der letzten Sitzung passiert?", "Wann haben wir Pike zum ersten Mal getroffen?"),
        ("Wat gebeurde er in de laatste sessie?", "Wanneer hebben we Pike ontmoet?"),
        ("Que s'est-il passé à la dernière séance ?", "Quand avons-nous rencontré Pike ?"),
        ("Cosa è successo nell'ultima sessione?", "Quando abbiamo incontrato Pike?"),
        ("¿Qué pasó en la sesión pasada?", "¿Cuándo conocimos a Pike?"),
        ("O que aconteceu na última sessão?", "Quando conhecemos Pike?"),
        ("Vad hände förra gången?", "När träffade vi Pike?"),
        ("Hvad skete der sidste gang?", "Hvornår mødte vi Pike?"),
        ("Hva skjedde i forrige økt?", "Når møtte vi Pike?"),
        ("Mitä tapahtui viime kerralla?", "Milloin tapasimme Piken?"),
        ("Mi történt a múlt alkalommal?", "Mikor láttuk először Pike?"),
        ("Son oturumda ne oldu?", "Pike ile ne zaman tanıştık?"),
        ("Co się stało na ostatniej sesji?", "Kiedy spotkaliśmy Pike?"),
        ("Co se stalo na posledním sezení?", "Kdy jsme poprvé potkali Pike?"),
        ("Что было на прошлой игре?", "Когда мы впервые встретили Pike?"),
        ("Що сталося на минулій сесії?", "Коли ми вперше зустріли Pike?"),
    ],
)
def test_each_language_asks_about_play(world_of, last, first_met):
    ask = world_of({"Pike": "A sellsword."}, ["Rain fell.", "Pike came.", "Pike sang.", "The ice broke."])
    assert (ask(last), ask(first_met)) == ("Log 4", "Log 2")


def test_a_session_is_found_by_its_number_or_by_what_happened(world_of):
    ask = world_of({"Alrun": "Sie kennt die Brücke."}, ["Es regnet.", "Die Brücke stürzt ein.", "Wir rasten."])
    firsts = {
        "Was geschah in der 3. Sitzung?": "Log 3",
        "Что было на 1-й сессии?": "Log 1",
        "In welcher Sitzung stürzte die Brücke ein?": "Log 2",
        "Was geschah in Sitzung 9?": None,
    }
    assert {question: ask(question) for question in firsts} == firsts


def test_english_words_that_are_small_words_elsewhere_are_searched_for(world_of):
    ask = world_of(
        {"Col": "He mends the cage.", "Nan": "The dove sleeps in the cage.", "Pike": "The war took the den."}
    )
    assert [ask(question) for question in ("dove cage", "war den", "is the den gone")] == ["Nan", "Pike", "Pike"]
