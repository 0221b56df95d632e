"""Entries that have no name: the lines of a timeline, rumours and hooks."""

from __future__ import annotations

import re

from lorefold.decide.lexicon import Lexicon
from lorefold.decide.things.scope import Scope
from lorefold.ingest.atomizers.lists.labels import Label, label_of
from lorefold.ingest.document import Document, escape
from lorefold.mappers.draft import Hint, Property
from lorefold.world.text import first_sentence, plain, with_capital

_NAME_WORDS = 9
_ERA = r"(?:[A-Z]{2,4}|(?:[A-Z]\.){2,3}|years? ago|ya)"
_YEAR = r"\\?[-−~]?\d{1,6}(?:[.,]\d{1,3})?(?:[KMB]|s)?"
_DATE = re.compile(
    rf"(?:\d{{4}}-\d\d-\d\d|\d{{1,2}}[./]\d{{1,2}}[./]\d{{2,4}}"
    rf"|(?:\d{{1,2}}(?:st|nd|rd|th)? (?:of )?[A-Z]\w+,? (?=\d{{3}})|[A-Z]\w+ \d{{1,2}}(?:st|nd|rd|th)?, (?=\d)"
    rf"|(?i:c\.|ca\.|circa|about|year|day|jahr|an|año|spring|summer|autumn|fall|winter)(?: of)? |{_ERA} )?"
    rf"(?:\dE ?)?{_YEAR}(?:(?:[-–]| to | [-–] )\d{{1,6}}\b)?"
    rf"(?: ?{_ERA}(?![a-z])(?: ?[-–] ?{_YEAR} ?{_ERA})?)?)(?=[\s:.,–—*]|$)"
)
_AFTER_DATE = re.compile(r"[*_]*\s*(?:\\?-{1,2}\s|[:.,–—|])?[*_]*\s*")
_CLAUSE_END = re.compile(r"[;:(]|\s\\?[-–—]\s|—|,\s|\s(?=(?:and|but|because|which|who|while|when|after|so)\s)")
_HEARSAY = re.compile(
    r"(?:(?:they|people|some|folk|locals) (?:say|claim|whisper)|it(?: is|'s|’s) (?:said|rumou?red)|rumou?r has it"
    r"|word is|i heard|apparently|supposedly),?(?: that)? ",
    re.I,
)


def takes_nameless(scope: Scope) -> bool:
    """Whether a whole sentence is an entry here."""
    return scope.is_list and scope.kind is not None and (scope.type in ("event", "quest") or scope.kind.tag == "rumor")


def dated(line: str) -> tuple[str, str] | None:
    """The date that a line opens with, as written, and the rest of it."""
    line = line.strip()
    if line.startswith("**") and line.endswith("**") and line.count("**") == 2:
        line = line[2:-2]
    line = line.lstrip("*_")
    date = _DATE.match(line)
    gap = _AFTER_DATE.match(line, date.end()) if date else None
    if not date or not gap:
        return None
    # The gap may have swallowed the marks that open a bold name.
    text = line[gap.end() :]
    return plain(date[0]), f"**{text}" if text.count("**") % 2 else text


def event_label(text: str, lexicon: Lexicon) -> Label:
    """ "The Great Flood: the river..." has a name. In "**Wickford** is founded" the bold is only the subject."""
    label = label_of(text, lexicon)
    is_titled = label and label.text != text.strip() and not label.ref and (label.marked or " " in label.name)
    if label and is_titled and len(label.text.split()) >= 3 and not plain(text).startswith(f"{label.name},"):
        return label
    return Label(short_name(text, lexicon), text=text)


def settle(record: Document, scope: Scope, date: str) -> None:
    """The words of a made-up name say nothing of its type."""
    record.hints.append(Hint("system", scope.type))
    if date:
        record.properties.insert(0, Property("Date", escape(date), record.locator))


def short_name(text: str, lexicon: Lexicon) -> str:
    """The first clause that says enough, in the author's words."""
    sentence = first_sentence(plain(text)).strip("\"“”'‘’ ")
    if hearsay := _HEARSAY.match(sentence):
        sentence = sentence[hearsay.end() :] or sentence
    ends = (end.start() for end in _CLAUSE_END.finditer(sentence[:300]))
    least = 3 if len(sentence.split()) > _NAME_WORDS else 4
    enough = (
        end for end in ends if len(sentence[:end].split()) >= (3 if sentence[end:].lstrip()[0] in ";(-–—" else least)
    )
    words = sentence[: next(enough, len(sentence))].split()
    if len(words) > _NAME_WORDS:
        small = lexicon.words("name_particles") | lexicon.words("stopwords")
        joints = [at for at in range(4, _NAME_WORDS + 1) if words[at] in small and words[at - 1] not in small]
        words = words[: joints[-1] if joints else _NAME_WORDS]
    name = " ".join(words).rstrip('.,;:!"”')[:90]
    return with_capital(name)
