from hypothesis import given
from hypothesis import strategies as st

from lorefold.mappers.refs import by_name, by_path, refs_in
from lorefold.world.links import rewrite_text_links

AWKWARD = st.text("ab []()|#\\%;`*_\n:!41", max_size=12)


@given(AWKWARD, AWKWARD, AWKWARD)
def test_a_reference_survives_as_markdown_whatever_it_holds(name, path, words):
    [read] = refs_in(f"See {by_path(path, words).otherwise(by_name(name)).markdown}.")
    assert read.ways == [("path", path), ("name", name)]


def test_a_link_inside_a_reference_leaves_only_its_words():
    text = by_name("Dun", "Dun > [the mill](mill.md)").markdown
    assert rewrite_text_links(text, lambda *_: None) == "Dun > the mill"
