import pytest

from lorefold.world.chunk import Alias, Fact, Passage, Pin, Relation
from lorefold.world.disk.chunk_file import parse_chunk, render_chunk
from lorefold.world.errors import ChunkError, SchemaTooNew
from lorefold.world.links import references, repoint
from lorefold.world.names import free_stem, name_key


def test_a_chunk_survives_its_file(make_chunk):
    chunk = make_chunk(
        "No",
        aliases=[Alias("Nay"), Alias("Nope", "rename", secret=True)],
        facts=[Fact("Bare."), Fact("Doubted.", "f-1", "hearsay", "hedged", session=3)],
        relations=[Relation("NEAR", "yes-town", confidence=0.0)],
        pins=[Pin("Corner", 0, 0.0, note=True)],
        passages=[Passage("One.\n\n[[yes-town|Two]].\n", "Both")],
        revealed=4,
        extra={"mine": {"a": [1]}},
    )
    assert parse_chunk("x", render_chunk(chunk)).chunk == chunk


def test_hand_typed_forms_are_read_as_they_were_meant():
    chunk = parse_chunk("x", b"name: 1999\ntags: town\nkeyFacts:\n- Motto: never yield\nlocation: region/a-sea").chunk
    assert (chunk.name, chunk.tags, chunk.location) == ("1999", ["town"], "a-sea")
    assert chunk.facts == [Fact("Motto: never yield")]


def test_a_wrong_shape_names_its_place():
    with pytest.raises(ChunkError) as caught:
        parse_chunk("x", b"pins:\n- {x: 1}\n- {x: left}")
    assert caught.value.where == ("pins", 1, "x")


def test_a_newer_schema_is_refused_by_name():
    with pytest.raises(SchemaTooNew, match="schema 2"):
        parse_chunk("x", b"pins: 3\nschema: 2")


def test_repointing_reaches_every_reference_but_not_code(make_chunk):
    text = "[[old|Words]] and `[[old]]` and [[gone|kept]]"
    chunk = make_chunk("A", location="old", passages=[Passage(text)], pins=[Pin("P", target="gone")])
    repoint(chunk, {"old": "new"}.get)
    assert chunk.passages[0].text == "[[new|Words]] and `[[old]]` and kept"
    assert {reference.slug for reference in references(chunk)} == {"new"}
    assert chunk.pins[0].note


@pytest.mark.parametrize("name", ["Con", "...", 'A/B: "c"?', "Ж" * 200, "İ" * 90, "word " * 80])
def test_file_names_are_portable(name):
    file_name = free_stem(name, ["a very long recall tag indeed"], set()) + ".character.yaml"
    assert len(file_name.encode()) <= 100
    assert not set(file_name) & set('<>:"/\\|?* ')


def test_namesakes_get_another_tag_and_then_a_number():
    taken = {"mill-inn"}
    assert free_stem("The Mill", ["inn", "ford"], taken) == "Mill-ford"
    assert free_stem("The Mill", ["inn"], taken | {"mill-inn-2", "mill-inn-3"}) == "Mill-inn-4"


def test_name_keys_ignore_case_accents_and_the_article():
    assert name_key("The Zoë’s  Rest") == name_key("zoe's rest")
    assert name_key("Йорк") != name_key("Иорк")


def test_a_tag_does_not_repeat_the_last_word_of_the_name():
    assert free_stem("Ashen River", ["river", "region"], set()) == "Ashen-River-region"
