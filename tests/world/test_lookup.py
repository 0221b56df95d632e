from lorefold.world.lookup import Lookup, packed


def test_the_answers_are_the_same_before_and_after_the_index_is_made():
    lookup = Lookup(["Mira", "Theron", "Oswin"], [packed(["reeve", "miller"]), packed([]), packed(["miller"])])
    for number in range(50):
        assert (lookup["miller"], lookup.get("reeve")) == (["Mira", "Oswin"], ["Mira"])
        assert f"smith {number}" not in lookup and "mill" not in lookup and "" not in lookup
    assert list(lookup) == ["reeve", "miller"]
    assert lookup["miller"] == ["Mira", "Oswin"] and "mill" not in lookup


def test_a_key_is_found_after_many_were_sought_in_vain():
    lookup = Lookup(range(50), [packed([f"smith {number}"]) for number in range(50)])
    assert not any(f"miller {number}" in lookup for number in range(50))
    assert [lookup[f"smith {number}"] for number in range(50)] == [[number] for number in range(50)]
