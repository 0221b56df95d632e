"""Tells a note about one thing from an index, a menu and a scratch note."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from lorefold.decide.decision import Decision, Hint, by_rule
from lorefold.decide.lexicon import Kind, Lexicon
from lorefold.decide.things.scope import is_bare_category, listed_kind
from lorefold.decide.words.words import words_in
from lorefold.world.names import name_key

INDEX_PROSE = 25  # words outside links; an index may explain itself in a line or two
_OF_PAGES = ("page", "note", "sheet", "char", "format", "image", "statblock", "vault")


class Page(NamedTuple):
    name: str
    file_name: str
    hints: Sequence[Hint]
    own_words: int  # outside links, counted up to INDEX_PROSE
    has_links: bool
    has_belongings: bool  # a picture, a link, another name or an id


def is_front_page(name: str, lexicon: Lexicon) -> bool:
    key = name_key(name)
    return key in lexicon.words("index_names") or key.startswith("welcome to ")


def is_paperwork(name: str, lexicon: Lexicon) -> bool:
    """ "Quest Index", "Magic Item Ideas" and "Example NPC" are. "The Final Test" and "Dun Overview" are not."""
    words = name_key(name).split()
    if not words or name.startswith("The ") or is_front_page(name, lexicon):
        return False
    if words[:2] == ["index", "of"]:
        return True
    if words[0] in lexicon.words("trial_words"):
        rest = words[1:]
    elif cut := next((n for n in (2, 1) if " ".join(words[-n:]) in lexicon.words("paper_words")), 0):
        rest = words[:-cut]
    else:
        return False
    rest = [word for word in rest if word not in lexicon.words("category_qualifiers") and word not in _OF_PAGES]
    kind = lexicon.word(" ".join(rest))
    if words[-1] in lexicon.words("overview_words"):  # of the campaign or its history, it tells of the world
        return kind is not None and not kind.tag and kind.type != "lore"
    return not rest or bool(kind and (kind.plural or not kind.tag)) or lexicon.is_topic(" ".join(rest))


def is_index_of_a_folder(name: str, path: str, lexicon: Lexicon) -> bool:
    """The `index` of a folder such as "Factions", however much it says of them."""
    kind = lexicon.category(name)
    is_index = _is_a_folders_page(path, lexicon) and not path.endswith(".html")
    return is_index and kind is not None and kind.plural and not kind.tag and is_bare_category(name, lexicon)


def is_about_many(name: str, path: str, hints: Sequence[Hint], lexicon: Lexicon) -> bool:
    """ "Minor Houses" is. "The Salt Plains" is one thing, if it is filed as one."""
    kind = lexicon.category(name)
    if not (kind and kind.plural) or is_a_factions_name(name, kind, hints, lexicon):
        return False
    is_a_list = _is_a_folders_page(path, lexicon) or bool(listed_kind(name, lexicon))
    return is_a_list or not is_filed_as_a_thing(name, hints, lexicon)


def _is_a_folders_page(path: str, lexicon: Lexicon) -> bool:
    return PurePosixPath(path).stem.lower() in lexicon.entries("folder_pages")


def is_a_factions_name(name: str, named: Kind, hints: Sequence[Hint], lexicon: Lexicon) -> bool:
    """Among factions, "The Swords and Shields" lists no arms."""
    filed = {kind.type for hint in hints if hint.basis == "folder" and (kind := lexicon.category(hint.words))}
    return name.startswith("The ") and filed == {"faction"} and named.type not in ("faction", "character")


def is_only_lore(name: str, path: str, hints: Sequence[Hint], lexicon: Lexicon) -> bool:
    """A source's front page and a working paper are, and so is "Magic" unless it is filed as something else."""
    is_plainly_lore = is_sources_front(path, lexicon) or _is_working_paper(name, hints, lexicon)
    is_plainly_lore = is_plainly_lore or is_a_side(name, lexicon)
    if not is_plainly_lore and not (lexicon.is_topic(name) and not lexicon.word(name)):
        return False
    stated = ("user", "declared", "system") if is_plainly_lore else ("user", "declared", "system", "tag", "folder")
    return not any(hint.basis in stated and lexicon.category(hint.words) for hint in hints)


def is_a_side(name: str, lexicon: Lexicon) -> bool:
    """Nobody is called "Introduction" or "Backstory", wherever the page lies."""
    return name_key(name) in lexicon.words("side_titles")


def _is_working_paper(name: str, hints: Sequence[Hint], lexicon: Lexicon) -> bool:
    """ "Villain Ideas" is no villain, though it lies among them. "Tuesday's Notes" may well be a session."""
    words = name_key(name).split()
    if len(words) < 2 or "session" in words:
        return False
    if lexicon.words("working_papers").isdisjoint((words[-1], " ".join(words[-2:]))):
        return False
    return all(kind.type != "session" for hint in hints if (kind := lexicon.category(hint.words)))


def is_sources_front(path: str, lexicon: Lexicon) -> bool:
    """Whether it is the `index` or `README` of a whole source, and not of one folder."""
    *folders, file = path.split("/")
    is_at_top = all(name_key(folder) in lexicon.words("container_folders") | {"docs"} for folder in folders)
    return is_at_top and file.lower().rpartition(".")[0] in ("index", "_index", "readme")


def may_be_no_thing(name: str, lexicon: Lexicon) -> bool:
    """The cheap test by which a note with some text is passed as a thing."""
    return is_front_page(name, lexicon) or is_bare_category(name, lexicon) or lexicon.word(name) is not None


def page_is_thing(page: Page, lexicon: Lexicon, has_namesake: bool = False) -> Decision[bool]:
    name, category = page.name, lexicon.category(page.name)
    if declared := [h for h in page.hints if h.basis in ("user", "declared", "system") and lexicon.word(h.words)]:
        return by_rule(True, "declared_to_be", declared[0].words)
    folders = [kind for hint in page.hints if hint.basis == "folder" and (kind := lexicon.category(hint.words))]
    among = folders[-1].type if folders and folders[-1].plural else ""
    if category and category.tag and among in {"character", "faction"} - {category.type}:
        return by_rule(True, "filed_among_people", name)  # there, "Mills" is somebody's name and no heading
    if is_front_page(name, lexicon) or _only_lists_a_folder(page, has_namesake, lexicon):
        return by_rule(False, "a_front_page", name)
    if category and is_bare_category(name, lexicon) and not (category.tag and says_enough(page, lexicon)):
        return by_rule(False, "an_index_of_its_kind", name)  # but a text on "Dragons" is about them
    listed = None if name.startswith("The ") else listed_kind(name, lexicon)
    if not page.own_words and ((listed and not listed.tag) or (lexicon.is_topic(name) and among != "character")):
        return by_rule(False, "an_index_of_its_kind", name)  # as "Places of Note" and "Politics" are
    is_filed = any(lexicon.category(hint.words) for hint in page.hints)
    if not page.own_words and (kind := lexicon.word(name)) and not (kind.tag and is_filed):
        return by_rule(False, "an_outliners_page_for_a_type", name)
    is_unnamed = page.file_name.islower() or (not category and all(map(words_in(lexicon).is_ordinary, name.split())))
    is_scratch = name_key(name).startswith(("untitled", "pasted image"))
    is_scratch = is_scratch or (is_unnamed and not (is_filed or page.has_belongings))
    is_scratch = is_scratch or name_key(name) in lexicon.words("category_qualifiers") | lexicon.words("collections")
    if is_scratch and not (page.own_words or page.has_links):
        return by_rule(False, "an_empty_note", name)
    return by_rule(True, "has_its_own_page", page.file_name)


def _only_lists_a_folder(page: Page, has_namesake: bool, lexicon: Lexicon) -> bool:
    """An `index` of links alone in "Resolved" does, and one in "Dun" if there is a note on Dun besides."""
    if page.own_words or page.file_name.lower() not in lexicon.entries("folder_pages"):
        return False
    words = list(filter(str.isalpha, name_key(page.name).split()))
    return has_namesake or (page.has_links and len(words) == 1 and words_in(lexicon).is_ordinary(words[0]))


def says_enough(page: Page, lexicon: Lexicon) -> bool:
    """Whether an index has more to say than what it is an index of."""
    is_menu = page.has_links or name_key(page.file_name) in lexicon.words("index_names")
    return page.own_words >= (INDEX_PROSE if is_menu else 1)


def is_filed_as_a_thing(name: str, hints: Sequence[Hint], lexicon: Lexicon) -> bool:
    """By a folder, a tag or a stated type. An index or a working paper among such things is none of them."""
    stated = (hint for hint in hints if hint.basis in ("user", "declared", "system", "tag", "folder"))
    kinds = [(hint, kind) for hint in stated if (kind := lexicon.category(hint.words))]
    if any(hint.basis in ("user", "declared", "system") for hint, _ in kinds):
        return True
    is_filed = any(
        kind.type != "lore" and (kind.plural or hint.basis == "tag" or name_key(hint.words) == kind.type)
        for hint, kind in kinds
    )
    is_paper = is_front_page(name.rpartition(" ")[2], lexicon) or _is_working_paper(name, hints, lexicon)
    return is_filed and not (is_paper or is_bare_category(name, lexicon))
