import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from lorefold.world.errors import YamlError
from lorefold.world.yaml.read import load_yaml
from lorefold.world.yaml.write import dump_yaml

LOADERS = (load_yaml, yaml.safe_load, YAML(typ="safe", pure=True).load)
awkward = st.text(alphabet="ab1 :#-\n\t[]{},'\"\\|>%&*!?.eNo_~=\u00a0\u0085þ", max_size=12)


@pytest.mark.parametrize("text", ["No", "1:30", "1e3", "2020-01-01", "007", "0x1F", "1_000", "~", "a: b", "", "1/4"])
def test_text_that_looks_like_another_kind_stays_text(text):
    for load in LOADERS:
        assert load(dump_yaml({"name": text, "tags": [text]})) == {"name": text, "tags": [text]}


@settings(max_examples=400)
@given(st.one_of(awkward, st.text()))
def test_any_text_survives_in_every_position(text):
    data = {"a": text, "b": [text, {"c": text}], "pins": [{"label": text, "y": 1e-7}], "d": {text or "k": [text]}}
    for load in LOADERS:
        assert load(dump_yaml(data)) == data


def test_other_alphabets_are_written_as_they_are():
    assert dump_yaml({"name": "Þórr", "era": "3rd_age.year_385"}) == "name: Þórr\nera: 3rd_age.year_385\n"


@pytest.mark.parametrize("text", ["- " * 20_000 + "x", "[" * 20_000])
def test_deep_nesting_is_refused(text):
    with pytest.raises(YamlError, match="nested"):
        load_yaml(text)


@pytest.mark.parametrize("art", ["[" * 900, "{ " * 900, "- " * 900 + "x", " " * 900 + "x"])
def test_text_that_only_looks_nested_is_read_back(art):
    data = {"passages": [{"text": f"A drawing:\n{art}\n"}, {"text": f"{art}\nA drawing."}], "summary": art}
    assert load_yaml(dump_yaml(data)) == data


def test_a_repeated_key_is_reported_at_its_line():
    with pytest.raises(YamlError) as caught:
        load_yaml("name: A\nera: B\nname: C\n")
    assert caught.value.line == 3
