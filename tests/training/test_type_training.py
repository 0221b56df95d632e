"""Training writes a table from which an import gets the scores that training itself saw."""

# ruff: noqa: E402
import pytest

np = pytest.importorskip("numpy")
pytest.importorskip("sklearn")

from lorefold.decide.kinds.guessing import evidence_of
from lorefold.decide.kinds.model import UNIT, TypeModel
from lorefold.decide.lexicon import Lexicon, built_in_packs
from lorefold.world.templates.template_files import core_types
from training.campaigns import campaigns_in
from training.type_fit import Design
from training.type_rows import cases_of, written_examples
from training.word_codes import MEANINGS

LEXICON = Lexicon(built_in_packs(), core_types())

NOTES = {
    "People/Oda Renn.md": "---\ntype: npc\n---\nShe is a smuggler who lives in [[Places/Brindle]].\n",
    "Places/Brindle.md": "A town on the river, and the home of [[Oda Renn]].\n",
    "Scraps/Ideas.md": "More boats.\n",
}


def test_a_folder_of_notes_is_labelled_by_its_folders_and_then_disguised(tmp_path, write_files):
    write_files(tmp_path / "vale", NOTES)
    (campaign,) = campaigns_in(tmp_path, LEXICON)
    assert {note.name: note.types[:1] for note in campaign.notes} == {
        "Oda Renn": ("character",),
        "Brindle": ("location",),
        "Ideas": (),
    }
    assert campaign.forms()["flat"]["Oda Renn.md"] == "She is a smuggler who lives in [[Brindle]].\n"


def test_the_table_gives_the_scores_that_were_fitted(tmp_path, write_files):
    lexicon = LEXICON
    types = [type_id for type_id in lexicon.types if type_id != "map"]
    words = ["a", "in", "river", "she", "smuggler", "the", "town", "war"]
    codes = np.random.default_rng(0).integers(-20, 20, (len(words), MEANINGS + 2 * len(types))).astype(np.float32)
    for author in "abcd":
        write_files(tmp_path / "campaigns" / author, NOTES)
    campaigns = campaigns_in(tmp_path / "campaigns", lexicon)
    cases = [case for campaign in campaigns for case in cases_of(campaign, lexicon, words, tmp_path)]
    design = Design([*cases, written_examples(lexicon)], types, words, codes, lexicon)
    everyone = np.ones(len(design.things), bool)
    weights = design.fit(everyone)
    model = TypeModel(design.table(weights, np.ones(7), np.ones(2)))
    for thing, fitted in list(zip(design.things, design.scores(weights, everyone), strict=True))[::7]:
        slots, votes = evidence_of(thing, lexicon, model)
        scores = model.with_votes(np.sum(list(model.slot_scores(slots).values()), axis=0).tolist(), votes)
        assert np.array(scores) / UNIT == pytest.approx(fitted, abs=0.25)
