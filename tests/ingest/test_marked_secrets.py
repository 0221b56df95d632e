"""However an author sets a secret apart, it is kept and the players never read it."""

import pytest

BLOCK = (
    "### {}\n*Medium undead*\n\n**Armor Class** 16\n**Hit Points** 144\n**Languages** wyrmtongue\n**Challenge** 13\n"
)
CHUNK = "schema: 1\ntype: character\nname: Bram\nslug: bram-miller\nsummary: A miller.\nsecretSections: [Past]\n"
NOTE = "NPCs/Bram.md"
CASES = {
    "own-stat-block": (NOTE, "Bram is a miller.\n\n## GM Only\n\n" + BLOCK.format("Bram")),
    "other-stat-block": (NOTE, "Bram is a miller.\n\n## Secrets\n\n" + BLOCK.format("Bram the Vampire")),
    "nested-property": (NOTE, "---\ngm:\n  goal: learn wyrmtongue\n---\nBram is a miller."),
    "deep-property": (NOTE, "---\ngm:\n  plot:\n    goal: learn wyrmtongue\n---\nBram is a miller."),
    "nested-aliases": (NOTE, "---\nsecret:\n  aliases: [Wyrmtongue, Old Scale]\n---\nBram is a miller."),
    "chunk-section": ("Bram-miller.character.yaml", CHUNK + "passages: [{section: Past, text: He knew wyrmtongue.}]"),
    "first-column": (NOTE, "Bram is a miller.\n\n| Secret | Known by |\n|---|---|\n| He speaks wyrmtongue. | Ida |\n"),
    "marked-bullet": (NOTE, "Bram is a miller.\n\n- **Wyrmtongue Primer** (secret) - a cursed book.\n"),
    "long-box": (NOTE, "Bram is a miller.\n\n> **GM only:** he lies.\n>\n> And he speaks wyrmtongue.\n"),
    "json-key": ("cults.json", '{"secret": {"name": "Ash Cult", "description": "A cult that prays in wyrmtongue."}}'),
    "marked-date": ("Timeline.md", "- 601 DR: The town is founded.\n- 610 DR (secret): Monks learn wyrmtongue here.\n"),
}


@pytest.mark.parametrize("case", CASES)
def test_a_marked_secret_is_kept_and_hidden(case, imported, players_wiki):
    path, text = CASES[case]
    chunks = imported({path: text, "NPCs/Ida.md": "Ida is a baker."})
    seen = players_wiki()
    assert "wyrmtongue" in repr(chunks).lower()
    assert b"baker" in seen and b"wyrmtongue" not in seen
