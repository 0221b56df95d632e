from lorefold.decide.decision import Feature, by_rule
from lorefold.decide.scoring import Scorer, load_scorer

SCORER = Scorer({"bias": -1.0, "used_in_text": 2.0, "is_topic": -3.0})


def test_weights_come_from_a_file(tmp_path):
    (tmp_path / "weights.yaml").write_text("bias: -1\nused_in_text: 2\n")
    decision = load_scorer(tmp_path / "weights.yaml").decide([Feature("used_in_text", 1, "Mira"), Feature("unknown")])
    assert (decision.answer, decision.confidence) == (True, 0.73)
    assert decision.evidence == ['used in text "Mira" (+2.0)']


def test_the_reasons_for_a_no_are_those_against_yes():
    decision = SCORER.decide([Feature("used_in_text"), Feature("is_topic")])
    assert (decision.answer, decision.confidence) == (False, 0.88)
    assert list(map(str, decision.reasons)) == ["is topic (+3.0)", "used in text (-2.0)"]


def test_a_threshold_asks_for_more_evidence():
    assert not SCORER.decide([Feature("used_in_text")], threshold=1.5).answer


def test_a_rule_shows_no_weight():
    assert by_rule(True, "has_its_own_page", "Mira.md").evidence == ['has its own page "Mira.md"']
