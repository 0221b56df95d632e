"""Tells whether a link that finds no page names a thing of the world."""

from __future__ import annotations

import re

from lorefold.decide.decision import Decision, by_rule
from lorefold.decide.kinds.clues import session_number
from lorefold.decide.lexicon import Lexicon
from lorefold.decide.things.mentions import UNCOMMON
from lorefold.decide.things.out_of_world import is_apparatus, is_numbered_part, is_rules_term
from lorefold.decide.things.pages import is_front_page, is_paperwork
from lorefold.decide.things.scope import is_bare_category
from lorefold.decide.words.words import words_in
from lorefold.world.names import name_key

_SLOT = re.compile(r"(?:pc|npc|player|henchman|character|location|item|entry) ?\d+")
_ROLL = re.compile(r"nat(?:ural)? (?:1|20)|\d*d(?:4|6|8|10|12|20|100)")


def is_link_a_thing(name: str, lexicon: Lexicon) -> Decision[bool]:
    """An author who links a name has said that it matters, so only what is plainly out of the world is refused."""
    key = name_key(name)
    words = key.split() or [""]
    is_rule = len(words) > 1 and words[-1] in lexicon.words("rules_followers") - {"spell"}
    is_a_class = lexicon.table("well_known_names").get(key) == "lore" and not name.startswith("The ")  # or a condition
    rules = {
        "rules_term": is_rule or is_a_class or is_rules_term(key, lexicon) or bool(_ROLL.fullmatch(key)),
        "part_of_a_text": session_number(name) is not None or (len(words) == 2 and is_numbered_part(key, lexicon)),
        "a_record_of_play": words[-1] in lexicon.words("recap_words"),
        "an_index": is_front_page(name, lexicon) or is_apparatus(name, lexicon) or _is_list_of_a_type(name, lexicon),
        "paperwork": is_paperwork(name, lexicon),
        "a_topic": key in lexicon.words("topics") and not (name.lower().startswith("the ") or lexicon.word(name)),
        "a_common_noun": (len(key) == 1 and key.isascii()) or _is_only_a_kind(name, lexicon),
        "a_numbered_slot": bool(_SLOT.fullmatch(key)),
        "a_templates_prompt": key in lexicon.words("placeholder_links") or key in lexicon.words("placeholders"),
    }
    refusal = next((rule for rule, holds in rules.items() if holds), None)
    return by_rule(False, refusal, name) if refusal else by_rule(True, "linked_by_its_author", name)


def _is_only_a_kind(name: str, lexicon: Lexicon) -> bool:
    """ "Cult" and "Taverns" name no one thing, whereas "The Cult" does, and "Dragon" is a creature."""
    kind = None if name.lower().startswith("the ") else lexicon.word(name)
    if kind is None or kind.type == "character":  # people go by their trade, or have it for a surname
        return name_key(name) in lexicon.words("category_qualifiers")
    if kind.type == "event" and not kind.plural:  # a world has many festivals, and one Cataclysm
        return words_in(lexicon).zipf(name) > UNCOMMON
    return kind.type in ("faction", "location", "region", "event", "conflict", "quest")


def _is_list_of_a_type(name: str, lexicon: Lexicon) -> bool:
    """ "NPCs" is, and "Dragons" may be a page still to be written."""
    kind = lexicon.category(name)
    return kind is not None and not kind.tag and is_bare_category(name, lexicon)
