"""Entries that have no name: the lines of a timeline, rumours and hooks."""

from __future__ import annotations

import re

from lorefold.decide.lexicon import Lexicon
from lorefold.decide.things.scope import Scope
from lorefold.ingest.atomizers.lists.labels import Label, label_of
from lorefold.ingest.document import Document, escape
from lorefold.mappers.draft import Hint, Property
from lorefold.world.dates import split_date
from lorefold.world.text import first_sentence, plain, with_capital

_NAME_WORDS = 9
_LONGEST_DATE = 100  # characters
_YEAR = re.compile(r"(?:-\d{1,6}|\d{3,4})(?= [^\W\d])")
_UNSEEN = re.compile(r"\[\[[^][|]*\||\]\([^()]*\)|</?[a-z][^<>]*>|&\w+;")
_AFTER_DATE = re.compile(
    r"(?:\]\]|\]\([^()]*\)|</[a-z]+>|[.)?+*_])*\s*(?:\\?-{1,2}\s|[:.,–—|])?(?:[*_]+(?=[\s:]|$))?(?:\s|:|\\?-\s)*"
)
_ASIDES = re.compile(r"(?:\([^()]*\)\s*)*")
_CLAUSE_END = re.compile(r"[;:(]|\s\\?[-–—]\s|—|,\s|\s(?=(?:and|but|because|which|who|while|when|after|so)\s)")
_APPOSITION = re.compile(r"^((?:[\w'’-]+ ){0,2}[A-Z][\w'’-]+), (?:an?|the|who|[A-Z]\w+) [^,.;]{2,80}, (?=[a-z])")
_LEAD_IN = re.compile(r"(?:After|As|At|Before|During|Following|In|On|Upon|When|While|With) [^,;:]{3,90}, (?!and )")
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
    words = plain(line[: 2 * _LONGEST_DATE].partition("\n")[0])[:_LONGEST_DATE]
    if not any(map(str.isdigit, words[:40])):
        return None
    found, year = split_date(words), _YEAR.match(words)
    date = found[0].text if found and words.startswith(found[0].text) else year[0] if year else ""
    if not date:
        return None
    # The date ends in the Markdown after as many letters and digits as it has.
    shown = _UNSEEN.sub(lambda markup: " " * len(markup[0]), line[: 2 * _LONGEST_DATE])
    places = [at for at, sign in enumerate(shown) if sign.isalnum()][: sum(map(str.isalnum, date))]
    gap = _AFTER_DATE.match(line, places[-1] + 1)
    text = line[gap.end() :].strip() if gap else ""
    if "]]" in text.partition("[[")[0]:  # the date is only the start of a linked name
        return None
    if text.count("**") % 2:  # the bold that the date opened goes on
        text = f"**{text}" if not text.startswith("**") else text[2:].lstrip()
    return date, text


def event_label(text: str, lexicon: Lexicon) -> Label:
    """ "The Great Flood: the river..." has a name. In "**Wickford** is founded" the bold is only the subject."""
    label = label_of(text, lexicon)
    if label and label.ref and _ASIDES.fullmatch(label.text):
        return label
    if label and not label.text and " " in label.name and not text.endswith("."):
        return label
    is_titled = label and label.text != text.strip() and not label.ref and (label.marked or " " in label.name)
    if label and is_titled and len(label.text.split()) >= 3 and not plain(text).startswith(f"{label.name},"):
        return label
    return Label(short_name(text, lexicon), text=text)


def settle(record: Document, scope: Scope, date: str) -> None:
    """The words of a made-up name say nothing of its type."""
    record.hints += [] if record.stub else [Hint("system", scope.type)]
    if date:
        record.properties.insert(0, Property("Date", escape(date), record.locator))


def short_name(text: str, lexicon: Lexicon) -> str:
    """The first clause that says enough, in the author's words."""
    sentence = first_sentence(plain(text)).strip("\"“”'‘’ ")
    sentence = _APPOSITION.sub(r"\1 ", sentence, count=1)
    if hearsay := _HEARSAY.match(sentence):
        sentence = sentence[hearsay.end() :] or sentence
    if (lead_in := _LEAD_IN.match(sentence)) and sentence.count(" ", lead_in.end()) > 1:
        sentence = sentence[lead_in.end() :]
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
    return with_capital(name + '"' * (name.count('"') % 2) + "”" * (name.count("“") > name.count("”")))
