"""Turns a stat block, of any game and from any format, into what is true in the fiction and a set of game numbers."""

from __future__ import annotations

import re
from itertools import groupby

from lorefold.decide.kinds.individuals import is_individual
from lorefold.decide.kinds.weighing import guess_name
from lorefold.decide.lexicon import Lexicon
from lorefold.ingest.atomizers.statblocks import wording
from lorefold.ingest.atomizers.statblocks.fields import type_line
from lorefold.ingest.document import Document, Heading, ListItem, Paragraph, escape
from lorefold.ingest.stat_block import BEING, BELONGINGS, TRAITS, Ability, StatBlock
from lorefold.mappers.draft import Hint, Property
from lorefold.world.names import name_key, tag_of
from lorefold.world.text import first_sentence, plain, sentences

_BRACKETS = re.compile(r"(?<!\s)\s*[(\[][^()\[\]]*[)\]]")
_RATED = ("Armor Class", "Hit Points", "Challenge")
_RATING = re.compile(r"\d+(?:/\d+)?")
_ACTION_KIND = re.compile(r"\s[-–—]\s.*")
_ATTACK = re.compile(r"\bto hit\b|\battack roll:|\b(?:weapon|spell) attack:", re.I)
_NUMBER_OR_DIE = re.compile(r"d\d|[-+−]\d|\bDC\b|\d ?(?:ft|feet|foot|m)\b|\d(?:st|nd|rd|th)[- ]level|\d-foot|\d/")


def describe(record: Document, block: StatBlock, lexicon: Lexicon) -> None:
    """Adds the stat block to the record, whose flavour text should be in place already."""
    if not block.size and (nature := type_line(block.kind, lexicon)):
        block.size, block.kind, block.alignment = nature.size, nature.kind, block.alignment or nature.alignment
    kind, subkinds = wording.kind_and_subkinds(block.kind)
    if block.type == BEING:
        record.hints.append(_being_hint(record, block, lexicon))
    elif block.type:
        record.hints.append(Hint("system", block.type))
    where, secret = record.locator, block.secret
    record.tags += [tag_of(word) for word in (kind, *subkinds) if word and len(word.split()) <= 2 and not secret]
    owned = _own_abilities(block, lexicon)
    told: dict[str, str] = {}
    for name, ability in owned:
        text = in_fiction(ability.text, lexicon)
        is_only_a_tail = not plain(ability.text).startswith(first_sentence(text))  # it would lean on a rule
        if text and not is_only_a_tail and text not in told.get(name, ""):
            told[name] = f"{told.get(name, '')} {text}".strip()
    fiction = [*_nature(block, kind, lexicon), *_deeds(block, told, lexicon)]
    record.properties += [Property(label, value, where, secret) for label, value in fiction if value]
    record.properties += [Property(label, value, where, secret, stat=True) for label, value in _numbers(block) if value]
    if secret:
        # The game master still gets the fields, which a page that its tool shows never tells to players.
        rated = ((label, _RATING.match(value)) for label, value in _numbers(block) if label in _RATED)
        record.properties += [
            Property(label, found[0], where, stat=True, in_text=True) for label, found in rated if found
        ]
    # Lines that were only taken for rules, because they follow the numbers, may be the author's story.
    unnamed = (own.text.split("\n") for own in block.abilities if not own.name and own.section == TRAITS)
    stories = (in_fiction(line, lexicon) for lines in unnamed for line in lines)
    record.blocks += [Paragraph(escape(story), where, secret) for story in stories if story]
    carried = {own.name: in_fiction(own.text, lexicon) for own in block.abilities if own.section == BELONGINGS}
    for title, texts in (("Abilities", told), (BELONGINGS, carried)):
        lines = [f"**{escape(name)}:** {escape(text)}" for name, text in texts.items() if text]
        record.blocks += [Heading(2, title, where, secret)] if lines else []
        record.blocks += [ListItem(line, 0, where, secret) for line in lines]


def _being_hint(record: Document, block: StatBlock, lexicon: Lexicon) -> Hint:
    """Most tools file named people and kinds of monster alike."""
    texts = [part.text for part in record.blocks if isinstance(part, Paragraph | ListItem) and not part.secret]
    if block.sheet == "monster":  # on a tabletop's sheets, a person's abilities are often copied from some kind
        texts += [ability.text for ability in block.abilities]
    named = is_individual(record.name, plain(" ".join(texts)), lexicon)
    if named is None and not block.sheet:
        return Hint("context", "creature")
    if named is None:
        is_person = block.sheet == "person" and guess_name(record.name, lexicon).type == "character"
        named = is_person or block.sheet == "unique"
    return Hint("system", "character" if named else "creature")


def in_fiction(text: str, lexicon: Lexicon) -> str:
    """The sentences of a rule that speak of the world alone, in plain text."""
    kept: list[str] = []
    after_rule = False
    for sentence in sentences(plain(text)):
        leans_on_rule = after_rule and name_key(sentence.partition(" ")[0]) in lexicon.words("rule_sequels")
        after_rule = is_rule(sentence, lexicon) or leans_on_rule
        if not after_rule and len(sentence.split()) >= 3:
            kept.append(sentence)
    return " ".join(kept)


def is_rule(sentence: str, lexicon: Lexicon) -> bool:
    terms = wording.phrases(lexicon, "rules_terms")
    return bool(_NUMBER_OR_DIE.search(sentence) or terms.search(sentence)) or sentence.endswith(":")


def _nature(block: StatBlock, kind: str, lexicon: Lexicon) -> list[tuple[str, str]]:
    return [
        ("Size", wording.size_in_words(block.size, lexicon)),
        ("Creature type", kind),
        ("Alignment", wording.alignment_in_words(block.alignment)),
        ("Habitat", wording.without_numbers(block.habitat)),
        ("Languages", wording.without_numbers(block.languages)),
        ("Movement", wording.movement_in_words(block.speed, lexicon)),
        ("Senses", wording.senses_in_words(block.senses, lexicon)),
        ("Threat", block.threat or wording.threat_of(block.challenge or block.level)),
        ("Immune to", wording.without_numbers(block.immunities).lower()),
        ("Resistant to", wording.without_numbers(block.resistances).lower()),
        ("Vulnerable to", wording.without_numbers(block.weaknesses).lower()),
    ]


def _deeds(block: StatBlock, told: dict[str, str], lexicon: Lexicon) -> list[tuple[str, str]]:
    """The names of its attacks, and of those abilities of which the fiction can say no more than the name."""
    attacks = dict.fromkeys(name.lower() for name in block.attacks)
    others: dict[str, None] = {}
    for name, ability in _own_abilities(block, lexicon):
        if ability.section == "Attacks" or _ATTACK.search(plain(ability.text[:80])):
            attacks[name.lower()] = None
        elif name not in told and ability.name:
            others[name] = None
    return [("Attacks with", escape(", ".join(attacks))), ("Abilities", escape(", ".join(others)))]


def _own_abilities(block: StatBlock, lexicon: Lexicon) -> list[tuple[str, Ability]]:
    """Each with its bare name, less those that are only the game's bookkeeping."""
    named = ((_bare_name(ability.name) or _lair_part(ability), ability) for ability in block.abilities)
    bookkeeping = lexicon.words("rules_abilities") | lexicon.words("navigation_labels")
    return [
        (name, ability)
        for name, ability in named
        if name
        and name_key(name) not in bookkeeping
        and not ability.section.lower().startswith(("legendary", BELONGINGS.lower()))
    ]


def _lair_part(ability: Ability) -> str:
    """What a creature does to its lair and its land is often told without a name."""
    return ability.section.capitalize() if ability.section.lower().startswith(("lair", "regional")) else ""


def _numbers(block: StatBlock) -> list[tuple[str, str]]:
    """All that the fiction does not say in full, so that nothing is lost where stats are kept."""
    challenge, _, reward = block.challenge.strip().partition(" ")
    numbers = [
        ("Armor Class", block.armor_class),
        ("Hit Points", block.hit_points),
        ("Challenge", wording.challenge_as_fraction(challenge.rstrip(",;"))),
        ("Challenge details", reward),
        ("Level", block.level),
    ]
    measured = {
        "Speeds": block.speed,
        "Sense ranges": block.senses,
        "Language ranges": block.languages,
        "Immunity values": block.immunities,
        "Resistance values": block.resistances,
        "Weakness values": block.weaknesses,
    }
    numbers += [(label, value) for label, value in measured.items() if any(map(str.isdigit, value))]
    if "any" in block.alignment.lower():
        numbers.append(("Alignment range", block.alignment))
    if "(" in block.kind or "swarm" in block.kind.lower():
        numbers.append(("Type line", block.kind))
    numbers += block.numbers
    for section, abilities in groupby(block.abilities, key=lambda ability: ability.section):
        lines = (f"*{escape(name.rstrip('.:'))}.* {text}".strip() if name else text for name, text, _ in abilities)
        numbers.append((section, "\n".join(lines)))
    return numbers


def _bare_name(name: str) -> str:
    return _ACTION_KIND.sub("", _BRACKETS.sub("", plain(name))).strip(" .:")
