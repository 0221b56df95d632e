"""A value as its source wrote it, in the kind that a field declares."""

from __future__ import annotations

import re

from lorefold.world.chunk import FieldValue
from lorefold.world.names import name_key
from lorefold.world.templates.template import FieldSpec

_LONGEST_STRING = 120
_WHOLE_NUMBER = re.compile(
    r"(?:[~≈]|about|around|approx\.?|approximately|roughly|circa|ca?\.|level|lvl\.?)?\s*"
    r"(?P<digits>[-−]?\d{1,3}(?:(?P<mark>[,.'’ \xa0\u202f])\d{3})(?:(?P=mark)\d{3})*(?!\d)|[-−]?\d{1,15})"
    r"(?:[.,](?P<fraction>\d{1,6}))?(?:st|nd|rd|th)?\s*(?P<scale>(?:k|m|thousand|million)\b)?(?P<rest>.*)",
    re.I | re.S,
)
_SCALES = {"k": 1000, "thousand": 1000, "m": 10**6, "million": 10**6}
_CHALLENGE = re.compile(r"\d+/\d+|\d*\.\d+|\d+")
_FRACTIONS = {"0.125": "1/8", "0.25": "1/4", "0.5": "1/2", "⅛": "1/8", "¼": "1/4", "½": "1/2"}
ALIGNMENT_CODES = {
    "lg": "lawful good", "ng": "neutral good", "cg": "chaotic good", "ln": "lawful neutral", "n": "neutral",
    "tn": "neutral", "nn": "neutral", "cn": "chaotic neutral", "le": "lawful evil", "ne": "neutral evil",
    "ce": "chaotic evil", "l": "lawful", "c": "chaotic", "g": "good", "e": "evil", "u": "unaligned",
}  # fmt: skip


def convert(text: str, spec: FieldSpec) -> tuple[FieldValue, bool] | None:
    """The field's value and whether it holds all that the text said, or None if the text does not fit the field."""
    if spec.kind == "int":
        return (0, True) if text.lower() == "cantrip" else _whole_number(text)
    if spec.kind == "enum":
        return next(((value, True) for value in spec.values if name_key(value) == name_key(text)), None)
    if spec.name == "alignment" and (spelt_out := ALIGNMENT_CODES.get(text.lower())):
        return spelt_out, True
    if spec.name == "challenge":
        found = _CHALLENGE.match(_FRACTIONS.get(text, text))
        return (_FRACTIONS.get(found[0], found[0].removesuffix(".0")), found[0] == text) if found else None
    if spec.kind == "time_ref":
        return (text, True) if spec.accepts(text) else None
    return (text, True) if spec.kind == "text" or len(text) <= _LONGEST_STRING else None


def _whole_number(text: str) -> tuple[int, bool] | None:
    number = _WHOLE_NUMBER.fullmatch(text)
    if not number or re.match(r"\s*(?:%|(?:[-–/]|to\b|d)\s*\d)", number["rest"]):
        return None  # a share, a range, a fraction or a roll of dice
    digits = re.sub(r"[^\d-]", "", number["digits"].replace("−", "-"))
    value = float(f"{digits}.{number['fraction'] or 0}") * _SCALES.get((number["scale"] or "").lower(), 1)
    return (round(value), not number["rest"].strip(" .")) if abs(value - round(value)) < 1e-6 else None
