"""Changes through the server: those that it refuses, and how it words the rest."""

import pytest

from lorefold.verify.sweeps import verify_world
from lorefold.world.chunk import Passage, Pin, Relation
from lorefold.world.store import Store


@pytest.mark.parametrize(
    ("path", "body", "words"),
    [
        ("edit", {"summary": "A town."}, "No chunk was chosen."),
        ("edit", {"slugs": "ely-town"}, "`slugs` should be a list."),
        ("edit", {"slug": "ely-town", "place": "mira-reeve"}, "Mira is a character, not a place."),
        ("combine", {"slug": "ely-town", "into": "ely-town"}, "Ely cannot be combined with itself."),
        ("relink", {"dead": "ely-town"}, "Ely is in the world, so the links to it need no mending."),
        ("pins/add", {"map": "vale-map", "x": 0.5, "y": 0.5}, "The pin's name is empty."),
        ("pins/add", {"map": "vale-map", "x": 2, "y": 0.5, "name": "Ford"}, "fractions from 0 to 1"),
        ("corrections/lift", {"rule": {"path": "gone.md", "skip": True}}, "was changed meanwhile"),
        ("export", {}, "Nothing has been revealed"),
    ],
)
def test_a_change_that_cannot_be_made_is_refused_in_words(ask, make_world, make_chunk, snapshot, path, body, words):
    root = make_world(
        make_chunk("Ely"), make_chunk("Mira", "character", "reeve"), make_chunk("Vale", "map", "map")
    ).root
    before = snapshot(root)
    assert words in ask(f"/api/{path}", body).json["error"]
    assert snapshot(root) == before


def test_dead_links_that_are_removed_keep_their_words(ask, make_world, make_chunk, world_dir):
    make_world(
        make_chunk(
            "Mira", "character", "reeve", location="lost-town", passages=[Passage("Of [[lost-town|the ford]].")]
        ),
        make_chunk("Vale", "map", "map", pins=[Pin("Ford", 0.5, 0.5, "lost-town")]),
    )
    assert [row["links"] for row in ask("/api/findings?code=dangling-ref").json["rows"]] == [2]
    assert ask("/api/relink", {"dead": "lost-town"}).json["updated"] == 2
    store = Store(world_dir)
    assert store.chunk("mira-reeve").passages[0].text == "Of the ford." and store.chunk("vale-map").pins[0].note
    assert verify_world(store) == []


def test_an_ended_relation_stays_with_the_retired_chunk(ask, make_world, make_chunk, world_dir):
    past = Relation("RELATED_TO", "old-ford-town", valid_until="present")
    mira = make_chunk("Mira", "character", "reeve", location="old-ford-town", relations=[past])
    make_world(mira, make_chunk("Old Ford", retired="washed away"), make_chunk("Ely"))
    outcome = ask("/api/relink", {"dead": "old-ford-town", "to": "ely-town"}).json
    assert outcome["title"] == "pointed the links to Old Ford at Ely"
    mira = Store(world_dir).chunk("mira-reeve")
    assert (mira.location, mira.relations) == ("ely-town", [past])


def test_a_new_pin_takes_the_name_of_its_place(ask, make_world, make_chunk, world_dir):
    make_world(make_chunk("Ely"), make_chunk("Vale", "map", "map"))
    ask("/api/pins/add", {"map": "vale-map", "x": 0.5, "y": 0.25, "to": "ely-town", "secret": True})
    assert Store(world_dir).chunk("vale-map").pins == [Pin("Ely", 0.5, 0.25, "ely-town", secret=True)]


def test_a_notice_leaves_out_advice_for_the_terminal(ask, make_world, make_chunk):
    make_world(make_chunk("Ely", secret=True))
    outcome = ask("/api/reveal", {"slug": "ely-town"}).json
    assert (outcome["changed"], outcome["notices"]) == (False, ["Still hidden, being marked secret: Ely."])
