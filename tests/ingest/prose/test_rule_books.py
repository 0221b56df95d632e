"""A game's rule book among a campaign's notes."""

import io
import zipfile
from itertools import islice

from lorefold.decide.lexicon import Lexicon, built_in_packs, core_types

NOTES = {
    "People/Bram Oakes.md": "Bram Oakes is a miller. He plays by ![[Ember Rules.epub]].",
    "People/Una Reed.md": "Una Reed is a singer.",
}
NAMES = [
    f"{first} {second}" for first in ("Ash", "Frost", "Gale", "Thorn", "Brine") for second in ("Lash", "Ward", "Bolt")
]
SPELLS = "<h2>Spells</h2>" + "".join(
    f"<h3>{name}</h3><p>You deal 2d6 damage to one target within 30 feet. It costs an action.</p>" for name in NAMES
)
TOWNS = "<h2>Towns</h2>" + "".join(
    f"<h3>{name}wick</h3><p>A town on the pass road, whose people trade wool for salt.</p>" for name in NAMES
)


def epub(title, body):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as book:
        book.writestr("mimetype", "application/epub+zip")
        book.writestr(
            "META-INF/container.xml", '<container><rootfiles><rootfile full-path="book.opf"/></rootfiles></container>'
        )
        book.writestr(
            "book.opf",
            f'<package><metadata><title>{title}</title></metadata><manifest><item id="a" href="a.xhtml" '
            'media-type="application/xhtml+xml"/></manifest><spine><itemref idref="a"/></spine></package>',
        )
        book.writestr("a.xhtml", f"<html><body>{body}</body></html>")
    return packed.getvalue()


def test_a_rule_book_among_notes_is_one_chunk_until_it_is_asked_for(run, write_files, tmp_path, world_dir):
    folder = write_files(tmp_path / "camp", {**NOTES, "Attachments/Ember Rules.epub": epub("Ember", SPELLS)})
    outcome = run("import", folder)
    assert 'rules add --path "Attachments/Ember Rules.epub" --shape list' in " ".join(
        (outcome.out + outcome.err).split()
    )
    assert len(list((world_dir / "Lore").iterdir())) == 1 and not (world_dir / "Spells").exists()
    run("rules", "add", "--path", "Attachments/Ember Rules.epub", "--shape", "list")
    run("sync")
    assert len(list((world_dir / "Spells").iterdir())) == len(NAMES)


def test_a_rule_book_that_is_imported_alone_is_split(imported):
    assert set(NAMES) <= set(imported({"Ember Rules.epub": epub("Ember", SPELLS)}))


def test_a_setting_book_among_notes_is_split(imported):
    chunks = imported({**NOTES, "Attachments/The Pass.epub": epub("The Pass", TOWNS)})
    assert {f"{name}wick" for name in NAMES} <= set(chunks)


def as_text(line, times):
    return "\n\n".join(f"{name.upper()}\n\n" + f"{line}\n" * times for name in NAMES)


def test_a_core_book_saved_as_text_is_one_chunk_whatever_its_name(run, write_files, tmp_path, world_dir):
    lesson = "When your character tries something bold, you say what is at stake and then you draw from the bag."
    run("import", write_files(tmp_path / "camp", {**NOTES, "extract.txt": as_text(lesson, 200)}))
    (chunk,) = (world_dir / "Lore").iterdir()
    assert "stored as extract.txt" in chunk.read_text("utf-8")


def test_house_rules_in_a_text_file_keep_their_words(imported):
    chunks = imported({**NOTES, "House rules.txt": as_text("You deal 2d6 damage to one target within 30 feet.", 20)})
    assert "You deal 2d6 damage" in str(chunks)


RULES = "".join(
    f"## {name}\nOn your turn you spend an action and roll 2d6. A target within 30 feet takes that much damage.\n"
    for name in NAMES
)


def test_an_authors_own_rules_stay_one_chunk_with_their_words(imported):
    chunks = imported({**NOTES, "Fighting Styles.md": RULES})
    assert set(chunks) == {"Bram Oakes", "Una Reed", "Fighting Styles"}
    assert "takes that much damage" in str(chunks["Fighting Styles"].passages)


def test_an_authors_own_list_of_spells_is_split(imported):
    assert set(NAMES) <= set(imported({**NOTES, "Spells.md": RULES}))


def test_a_copy_of_a_games_spells_is_one_chunk(imported):
    printed = "Fireball Bless Haste Mending Identify Levitate Polymorph Scrying Shatter Entangle"
    spells = "".join(f"## {name}\nYou deal 2d6 damage to one target within 30 feet.\n" for name in printed.split())
    assert set(imported({**NOTES, "Spells.md": spells})) == {"Bram Oakes", "Una Reed", "Spells"}


def test_a_folder_that_holds_an_srd_is_one_chunk_until_it_is_asked_for(run, write_files, tmp_path, world_dir):
    copies = {f"Ember SRD/Spells/{name}.md": "You deal 2d6 damage to one target." for name in NAMES}
    outcome = run("import", write_files(tmp_path / "camp", NOTES | copies))
    assert " ".join((outcome.out + outcome.err).split()).count('--path "Ember SRD" --shape typed') == 1
    assert len(list((world_dir / "Lore").iterdir())) == 1 and not (world_dir / "Spells").exists()
    run("rules", "add", "--path", "Ember SRD", "--shape", "typed")
    run("sync")
    assert len(list((world_dir / "Spells").iterdir())) == len(NAMES)


def test_an_srd_that_is_imported_alone_gives_a_chunk_for_each_note(imported):
    assert set(imported({f"SRD/Spells/{name}.md": "You deal 2d6 damage." for name in NAMES})) == set(NAMES)


def printed(folder, type_id, count=40):
    types = Lexicon(built_in_packs(), core_types()).table("well_known_names")
    names = (name for name in types if types[name] == type_id)
    return {f"{folder}/{name.title()}.md": "It deals 2d6 damage to one target." for name in islice(names, count)}


def test_a_folder_of_printed_spells_and_monsters_is_one_chunk_whatever_its_name(imported):
    copies = printed("Shelf/Spells", "spell") | printed("Shelf/Monsters", "creature")
    chunks = imported(NOTES | copies | {"Shelf/Treasure/Ember Rod.md": "It sheds light."})
    assert set(chunks) == {"Bram Oakes", "Una Reed", "Shelf"}


def test_printed_spells_do_not_take_the_campaign_beside_them_along(imported):
    copies = printed("Wiki/Spells", "spell") | printed("Wiki/Monsters", "creature")
    chunks = imported(NOTES | copies | {"Wiki/Dun/NPCs/Mira Vane.md": "Mira Vane is a reeve."})
    assert "Mira Vane" in chunks and not [chunk for chunk in chunks.values() if chunk.type == "spell"]


def test_a_few_printed_spells_and_a_bestiary_of_common_monsters_keep_their_chunks(imported):
    notes = NOTES | printed("Spells", "spell", 20) | printed("Monsters", "creature", 50)
    assert len(imported(notes)) == len(notes)
