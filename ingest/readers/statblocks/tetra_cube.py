"""Saves of Tetra-cube's stat block builder. They hold the choices on its form, from which it works out the numbers."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping

from lorefold.ingest.document import Reading, escape
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.json_value import JsonValue
from lorefold.ingest.readers.statblocks.records import new_record
from lorefold.ingest.readers.tables.cells import as_markdown
from lorefold.ingest.stat_block import ACTIONS, BEING, TRAITS, Ability, StatBlock

_SCORES = ("str", "dex", "con", "int", "wis", "cha")
_HIT_DIE = {"tiny": 4, "small": 6, "medium": 8, "large": 10, "huge": 12, "gargantuan": 20}
_LIGHT = {"padded": 11, "leather": 11, "studded": 12, "studded leather": 12}
_MEDIUM = {"hide": 12, "chain shirt": 13, "scale mail": 14, "breastplate": 14, "half plate": 15}
_HEAVY = {"ring mail": 14, "chain mail": 16, "splint": 17, "plate": 18}
# The key of each list of abilities, its heading, the switch that shows it, and the keys of the words around it.
_SECTIONS = (
    ("abilities", TRAITS, "", ""),
    ("actions", ACTIONS, "", ""),
    ("bonusActions", "Bonus Actions", "", ""),
    ("reactions", "Reactions", "", ""),
    ("legendaries", "Legendary Actions", "isLegendary", "legendariesDescription"),
    ("mythics", "Mythic Actions", "isMythic", "mythicDescription"),
    ("lairs", "Lair Actions", "isLair", "lairDescription"),
    ("regionals", "Regional Effects", "isRegional", "regionalDescription"),
)
_OWN_NAME = re.compile(r"\[mon(s?)\]", re.I)
_FORMULA = re.compile(r"\[(?:(str|dex|con|int|wis|cha) ?)?(atk|save|(\d{0,3})d(\d{1,3}))? ?([-+] ?\d{1,4})?\]", re.I)


def is_tetra_cube(item: Item) -> bool:
    if item.suffix == ".monster" and item.maybe_json is None:
        return item.start.lstrip().startswith("{")  # claimed, so that the report can say where it breaks
    save = JsonValue(item.maybe_json)
    return bool(save["name"].text) and all(key in save for key in ("armorName", "hitDice", "dexPoints"))


def read_tetra_cube(item: Item, tree: Tree) -> Reading:
    save = JsonValue(item.json())
    record = new_record(item, save["name"].text, "open5e", "")
    senses = _ranges(save, {sense: sense for sense in ("blindsight", "darkvision", "tremorsense", "truesight")})
    damage = [*save["damagetypes"], *save["specialdamage"]]
    block = record.stat_block = StatBlock(
        type=BEING,
        sheet="monster",
        size=save["size"].text.capitalize(),
        kind=escape(f"{save['type'].text} ({save['tag'].text})" if save["tag"].text else save["type"].text),
        alignment=escape(save["alignment"].text),
        armor_class=escape(_armor_class(save)),
        hit_points=escape(save["hpText"].text if save["customHP"].flag else _hit_points(save)),
        challenge=escape(save["customCr" if save["cr"].text == "*" else "cr"].text),
        speed=escape(save["speedDesc"].text if save["customSpeed"].flag else _speeds(save)),
        senses=", ".join(senses),
        languages=", ".join([*_names(save["languages"]), *_ranges(save, {"telepathy": "telepathy"})]),
        immunities=", ".join(_names([*(own for own in damage if own["type"].text == "i"), *save["conditions"]])),
        resistances=", ".join(_names(own for own in damage if own["type"].text == "r")),
        weaknesses=", ".join(_names(own for own in damage if own["type"].text == "v")),
        abilities=list(_abilities(save)),
    )
    block.numbers = [
        ("Ability scores", ", ".join(f"{score.upper()} {save[f'{score}Points'].whole}" for score in _SCORES)),
        ("Saving throws", ", ".join(_names(save["sthrows"]))),
        ("Skills", ", ".join(_names(save["skills"]))),
        ("Understands but", escape(save["understandsBut"].text)),
    ]
    return Reading([record])


def _bonus(save: JsonValue, score: str) -> int:
    return save[f"{score.lower()}Points"].whole // 2 - 5


def _armor_class(save: JsonValue) -> str:
    worn, dexterity, shield = save["armorName"].text.removesuffix(" armor"), _bonus(save, "dex"), save["shieldBonus"]
    if worn == "other":
        return save["otherArmorDesc"].text
    if worn in _HEAVY:
        rating = _HEAVY[worn]
    elif worn in _MEDIUM:
        rating = _MEDIUM[worn] + min(dexterity, 2)
    else:
        rating = _LIGHT.get(worn, 10) + dexterity + (save["natArmorBonus"].whole if worn == "natural" else 0)
    rating += shield.whole
    what = {"none": "", "mage": f"{rating + 3} with mage armor"}.get(worn, save["armorName"].text)
    notes = ", ".join(filter(None, (what, "shield" if shield.whole else "")))
    return f"{rating} ({notes})" if notes else str(rating)


def _hit_points(save: JsonValue) -> str:
    dice = save["hitDice"].whole
    return _roll(dice, _HIT_DIE.get(save["size"].text.lower(), 8), dice * _bonus(save, "con"))


def _roll(dice: int, sides: int, bonus: int) -> str:
    added = f" {'+' if bonus > 0 else '-'} {abs(bonus)}" if bonus else ""
    return f"{max(1, dice * (sides + 1) // 2 + bonus)} ({dice}d{sides}{added})"


def _speeds(save: JsonValue) -> str:
    others = _ranges(save, {f"{gait}Speed": gait for gait in ("burrow", "climb", "fly", "swim")})
    hovers = " (hover)" if save["hover"].flag and save["flySpeed"].whole else ""
    return ", ".join([f"{save['speed'].whole} ft.", *others]) + hovers


def _ranges(save: JsonValue, names: Mapping[str, str]) -> list[str]:
    return [f"{name} {save[key].whole} ft." for key, name in names.items() if save[key].whole]


def _names(members: Iterable[JsonValue]) -> list[str]:
    return [escape(member["name"].text) for member in members if member["name"].text]


def _abilities(save: JsonValue) -> Iterator[Ability]:
    """A section that is switched off keeps the builder's stock words, which are not the author's."""
    for key, heading, switch, preamble in _SECTIONS:
        told = [(own["name"].text, own["desc"].text) for own in save[key].objects]
        if told and save[switch].flag:
            told = [("", save[preamble].text), *told, ("", save[f"{preamble}End"].text)]
        yield from (
            Ability(_filled(name, save), as_markdown(_filled(text, save)), heading)
            for name, text in told
            if name or text
        )


def _filled(text: str, save: JsonValue) -> str:
    """`[MON]` stands for the monster's name, and `[STR ATK]`, `[WIS SAVE]` and `[DEX 2D6]` for what its scores give."""
    name = save["shortName"].text or save["name"].text.lower()
    rating = JsonValue(save["cr"].text).number or 0
    proficiency = save["customProf"].whole if save["cr"].text == "*" else 2 + max(0, int(rating) - 1) // 4

    def worked_out(formula: re.Match[str]) -> str:
        score, use, dice, sides, extra = formula.groups("")
        bonus = (_bonus(save, score) if score else 0) + int(extra.replace(" ", "") or 0)
        if sides:
            return _roll(int(dice or 1), int(sides), bonus)
        if use.lower() == "save":
            return str(8 + proficiency + bonus)
        return f"{bonus + (proficiency if use else 0):+}" if score else formula[0]

    text = _OWN_NAME.sub(lambda found: (save["pluralName"].text or f"{name}s") if found[1] else name, text)
    return re.sub(r"(?<!\w)_([^_\n]+)_", r"*\1*", _FORMULA.sub(worked_out, text))
