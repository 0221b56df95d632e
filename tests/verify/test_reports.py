import json
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from lorefold.verify.finding import Finding
from lorefold.verify.reports import FORMATS, Report

AWKWARD = "50% | <b>[[x]]\n::error::y\x01"
REPORT = Report(
    [
        Finding("dangling-ref", "Lore/A, b.lore.yaml", 4, AWKWARD),
        Finding("misread-value", "Lore/C.lore.yaml", 2, "Quote."),
    ],
    chunks=2,
    folder="my world/",
)


def test_github_commands_cannot_be_broken_by_a_message():
    first, second, _ = FORMATS["github"](REPORT).split("\n")
    assert first.startswith(
        "::error file=my world/Lore/A%2C b.lore.yaml,line=4,title=dangling-ref::50%25 | <b>[[x]]%0A"
    )
    assert second.startswith("::warning ")


def test_markdown_keeps_a_message_as_text_in_its_cell():
    assert r"| 50% \| \<b\>\[\[x\]\] ::error::y" in FORMATS["markdown"](REPORT)


@pytest.mark.parametrize(("strict", "failures"), [(False, 1), (True, 2)])
def test_junit_fails_warnings_only_when_strict(strict, failures):
    suite = ElementTree.fromstring(FORMATS["junit"](REPORT._replace(strict=strict)))[0]
    assert len(suite.findall("testcase/failure")) == int(suite.get("failures")) == failures


def test_sarif_gives_each_result_a_known_rule_and_a_uri():
    (run,) = json.loads(FORMATS["sarif"](REPORT))["runs"]
    assert {result["ruleId"] for result in run["results"]} <= {rule["id"] for rule in run["tool"]["driver"]["rules"]}
    assert run["results"][0]["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "my%20world/Lore/A%2C%20b.lore.yaml"},
        "region": {"startLine": 4},
    }


def test_sarif_has_what_github_requires_and_knows_a_finding_that_moved():
    def fingerprints(*findings):
        (run,) = json.loads(FORMATS["sarif"](Report(list(findings), 1)))["runs"]
        assert all(rule["fullDescription"]["text"] and rule["help"]["text"] for rule in run["tool"]["driver"]["rules"])
        return [result["partialFingerprints"]["primaryLocationLineHash"] for result in run["results"]]

    first, second = REPORT.findings
    assert fingerprints(first) == fingerprints(replace(first, line=40))
    assert len(set(fingerprints(first, first, second))) == 3


@pytest.mark.parametrize("form", FORMATS)
def test_a_sound_world_passes_in_every_format(run, make_world, form):
    make_world()
    outcome = run("verify", "--format", form)
    assert outcome.status == 0 and outcome.out.strip()
