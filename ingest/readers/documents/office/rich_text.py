"""RTF, as WordPad, TextEdit, Scrivener and word processors save it."""

from __future__ import annotations

import codecs
import re
import struct
from dataclasses import dataclass, field, replace

from lorefold.ingest.document import Block, Image, Reading
from lorefold.ingest.items import Item, Tree, attachment_from
from lorefold.ingest.readers.documents.framing import reading_of
from lorefold.ingest.readers.documents.office.flow import Box, Grid, Node, Text, flow_blocks, set_off
from lorefold.ingest.readers.documents.spans import LinkResolver, Span, Style, words_in
from lorefold.ingest.readers.hiding import is_secret_name
from lorefold.ingest.readers.reader import FileReader
from lorefold.mappers.draft import Notice

_TOKEN = re.compile(rb"\\([a-zA-Z]+)(-?\d{1,10})? ?|\\'([0-9a-fA-F]{2})|\\(\r\n|.)|([{}])|([^\\{}\r\n]+)", re.S)
_SIGNS = {"line": "\n", "tab": "\t", "emdash": "—", "endash": "–", "bullet": "•", "emspace": " ", "enspace": " "}
_SIGNS |= {"lquote": "‘", "rquote": "’", "ldblquote": "“", "rdblquote": "”", "nestcell": " ", "nestrow": "\n"}
_SIGNS |= {"~": " ", "_": "-", "\\": "\\", "{": "{", "}": "}"}
_SWITCHES = {"b": "bold", "i": "italic", "strike": "struck", "striked": "struck", "super": "raised", "v": "secret"}
_BODY, _UNSEEN = "body", "unseen"
# Where the text of a group goes, by the control word that opens it.
_DESTINATIONS = {
    **{word: word for word in ("fonttbl", "stylesheet", "fldinst", "pict", "listtext", "footnote", "annotation")},
    "pntext": "listtext",
    "shptxt": _BODY,
    **dict.fromkeys(("shpinst", "shppict"), "shape"),
    **dict.fromkeys(("colortbl", "info", "nonshppict", "shprslt", "sp", "objdata", "xe", "tc"), _UNSEEN),
    **{f"{part}{side}": _UNSEEN for part in ("header", "footer") for side in ("", "l", "r", "f")},
}
_CHARSETS = {77: "mac_roman", 128: "cp932", 129: "cp949", 134: "gbk", 136: "big5", 161: "cp1253", 162: "cp1254"}
_CHARSETS |= {163: "cp1258", 177: "cp1255", 178: "cp1256", 186: "cp1257", 204: "cp1251", 222: "cp874", 238: "cp1250"}
_LINK = re.compile(r'HYPERLINK\s+"([^"]+)"')
_HEADING_NAME = re.compile(r"heading ([1-9])")
_PLAIN = Style(size=12)
_GROUP_MARK = re.compile(rb"(\\.)|[{}]", re.S)
# Scrivener writes its inline annotations and footnotes as escaped text, within which the look may change.
_SCRIVENER_NOTE = re.compile(
    rb"\\\{\\\\Scrv_(?:(annot) (?:(?!Scrv_).){0,300}?\\\\text=|fn=)((?:(?!Scrv_).)*)\\\\end_Scrv_\w+\\\}", re.S
)


@dataclass(slots=True)
class _Group:
    """The settings in force, which a closing brace restores."""

    destination: str = _BODY
    style: Style = _PLAIN
    numbers: dict[str, int] = field(default_factory=dict)  # of the words in _KEPT_NUMBERS; replaced, never changed


_PARAGRAPH_NUMBERS = frozenset({"s", "outlinelevel", "ilvl", "ls", "intbl"})
_KEPT_NUMBERS = _PARAGRAPH_NUMBERS | {"f", "uc"}


def _read_rich_text(item: Item, tree: Tree) -> Reading:
    parser = _Parser()
    parser.parse(item.read_bytes())
    reading = reading_of(flow_blocks(parser.nodes), item, tree)
    if len(parser.groups) > 1:
        reading.notices.append(Notice("cut-short", item.path, "the file ends early; its text up to there was read"))
    return reading


def rich_text_blocks(content: bytes, link: LinkResolver | None = None) -> list[Block]:
    parser = _Parser()
    parser.parse(content)
    return flow_blocks(parser.nodes, link)


def _with_escapes(content: bytes) -> bytes:
    """Scripts and text editors put UTF-8 straight into RTF, whatever code page its header names."""
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        return content
    return content if "\\bin" in text else re.sub(r"[^\0-\x7f]+", _escaped, text).encode()


def _as_note(found: re.Match[bytes]) -> bytes:
    """Groups may open or close within it, so those braces are moved to its end."""
    text = _GROUP_MARK.sub(lambda mark: mark[1] or b"{}", found[2])
    braces = b"".join(mark[0] for mark in _GROUP_MARK.finditer(found[2]) if not mark[1])
    return b"{\\%s %s}%s" % (b"annotation" if found[1] else b"footnote", text, braces)


def _escaped(run: re.Match[str]) -> str:
    units = struct.iter_unpack("<h", run[0].encode("utf-16-le"))
    return "{\\uc0" + "".join(f"\\u{unit}" for (unit,) in units) + "}"


class _Parser:
    def __init__(self) -> None:
        self.groups = [_Group()]
        self.nodes: list[Node] = []
        self.spans: list[Span] = []
        self.beside: list[Node] = []  # notes and pictures of the open paragraph
        self.cell: list[Node] = []
        self.row: list[Box] = []
        self.gathered: dict[str, list[str]] = {}  # the text of other destinations than the body
        self.undecoded = bytearray()  # a character may take two bytes, each escaped by itself
        self.code_page = "cp1252"
        self.font_pages: dict[int, str] = {}
        self.style_names: dict[int, str] = {}
        self.picture_suffix = ""
        self.fallbacks = 0  # characters to skip, which stand in for a \u that was just read

    def parse(self, content: bytes) -> None:
        content = _SCRIVENER_NOTE.sub(_as_note, _with_escapes(content))
        at, is_optional = 0, False
        while token := _TOKEN.search(content, at):
            word, number, escaped, sign, brace, text = token.groups()
            at = token.end()
            if escaped or text:
                raw = text or bytes.fromhex(escaped.decode())
                self.undecoded += raw[self.fallbacks :]
                self.fallbacks = max(0, self.fallbacks - len(raw))
                continue
            self._decode()
            if brace:
                self._brace(brace)
            elif word == b"bin":
                at += max(0, int(number or 0))
            elif is_optional and word and word.decode() not in _DESTINATIONS:
                self.groups[-1].destination = _UNSEEN
            else:
                self._control((word or sign).decode("latin-1"), int(number) if number else None)
            is_optional = sign == b"*"
        self._decode()
        self._end_paragraph()
        self.nodes += [node for box in (*self.row, Box(self.cell)) for node in box.nodes]

    def _brace(self, brace: bytes) -> None:
        self.fallbacks = 0
        if brace == b"{":
            self.groups.append(replace(self.groups[-1]))
        elif len(self.groups) > 1:
            if len(self.groups) == 2:
                self._end_paragraph()
            closed = self.groups.pop()
            if closed.destination == "stylesheet":
                name = self._take("stylesheet").strip("; ").lower()
                self.style_names.setdefault(closed.numbers.get("s", 0), name)
            elif closed.destination != self.groups[-1].destination:
                self._end_destination(closed)

    def _end_destination(self, closed: _Group) -> None:
        if closed.destination in ("footnote", "annotation"):
            note = Text([Span(self._take(closed.destination), _PLAIN)])
            self.beside += set_off([note], closed.style.secret or closed.destination == "annotation")
        elif closed.destination == "fldinst" and (link := _LINK.search(self._take("fldinst"))):
            self.groups[-1].style = self.groups[-1].style._replace(href=link[1])
        elif closed.destination == "pict":
            digits = re.sub(r"[^0-9a-fA-F]", "", self._take("pict"))
            if self.picture_suffix and digits and len(digits) % 2 == 0:
                picture = attachment_from(bytes.fromhex(digits), self.picture_suffix)
                self.beside.append(Image(picture, secret=closed.style.secret))
            self.picture_suffix = ""

    def _take(self, destination: str) -> str:
        return "".join(self.gathered.pop(destination, ()))

    def _control(self, word: str, number: int | None) -> None:
        group = self.groups[-1]
        if group.destination == _UNSEEN:
            return
        if word in _DESTINATIONS or (word == "deleted" and number != 0):
            group.destination = _DESTINATIONS.get(word, _UNSEEN)
        elif word in _SIGNS:
            self._write(_SIGNS[word])
        elif word == "u" and number is not None:
            self._write(chr(number % 0x10000))
            self.fallbacks = group.numbers.get("uc", 1)
        elif word in _KEPT_NUMBERS:
            group.numbers = {**group.numbers, word: number or 0}
        elif word in ("par", "\n", "\r", "\r\n", "sect", "cell", "row"):
            self._break(word)
        else:
            self._setting(group, word, number)

    def _setting(self, group: _Group, word: str, number: int | None) -> None:
        if word in _SWITCHES:
            group.style = group.style._replace(**{_SWITCHES[word]: number != 0})  # type: ignore[arg-type]
        elif word == "nosupersub":
            group.style = group.style._replace(raised=False)
        elif word == "fs" and number:
            group.style = group.style._replace(size=number / 2)
        elif word == "plain":
            group.style = _PLAIN._replace(href=group.style.href)
        elif word == "pard":
            group.numbers = {name: n for name, n in group.numbers.items() if name not in _PARAGRAPH_NUMBERS}
        elif word == "fcharset" and number in _CHARSETS:
            self.font_pages[group.numbers.get("f", 0)] = _CHARSETS[number]
        elif word in ("ansicpg", "mac"):
            self.code_page = _known_encoding(f"cp{number}" if number else "mac_roman")
        elif word in ("pngblip", "jpegblip"):
            self.picture_suffix = ".png" if word == "pngblip" else ".jpg"

    def _decode(self) -> None:
        if self.undecoded:
            encoding = self.font_pages.get(self.groups[-1].numbers.get("f", -1), self.code_page)
            self._write(self.undecoded.decode(encoding, "replace"))
            self.undecoded.clear()

    def _write(self, text: str) -> None:
        group = self.groups[-1]
        if group.destination != _BODY:
            self.gathered.setdefault(group.destination, []).append(text)
        elif "\udc00" <= text <= "\udfff" and self.spans and "\ud800" <= self.spans[-1].text <= "\udbff":
            pair = (self.spans.pop().text + text).encode("utf-16", "surrogatepass")
            self.spans.append(Span(pair.decode("utf-16", "replace"), group.style))
        elif len(self.groups) > 1:
            self.spans.append(Span(text.replace("\u2028", "\n"), group.style))

    def _break(self, word: str) -> None:
        if self.groups[-1].destination != _BODY:
            self._write(" ")
        elif word == "row":
            if not self.nodes or not isinstance(grid := self.nodes[-1], Grid):
                self.nodes.append(grid := Grid([]))
            grid.rows.append(self.row)
            self.row = []
        else:
            self._end_paragraph(in_cell=word == "cell")
            if word == "cell":
                self.row.append(Box(self.cell))
                self.cell = []

    def _end_paragraph(self, in_cell: bool = False) -> None:
        numbers = self.groups[-1].numbers
        name = self.style_names.get(numbers.get("s", 0), "")
        spans = [span for span in self.spans if not "\ud800" <= span.text[:1] <= "\udfff"]
        text = Text(spans, is_title=name == "title", quote="quot" in name)
        if heading := _HEADING_NAME.fullmatch(name):
            text.level = int(heading[1])
        elif 0 <= numbers.get("outlinelevel", 9) < 9:
            text.level = numbers["outlinelevel"] + 1
        marker = words_in([Span(self._take("listtext"))]).rstrip(".)")
        if marker or numbers.get("ls"):
            text.depth, text.number = min(max(numbers.get("ilvl", 0), 0), 8), f"{marker}." if marker.isdecimal() else ""
        if is_secret_name(name):
            set_off([text, *self.beside], secret=True)
        if not name.startswith(("toc ", "contents ")):
            (self.cell if in_cell or "intbl" in numbers else self.nodes).extend([text, *self.beside])
        self.spans, self.beside = [], []


def _known_encoding(name: str) -> str:
    try:
        return codecs.lookup(name).name
    except LookupError:
        return "cp1252"


def _is_rich_text(item: Item) -> bool:
    return item.head.lstrip(b"\xef\xbb\xbf \r\n").startswith(b"{\\rtf")


RTF = FileReader("rtf", (".rtf", ".doc", ".txt"), _is_rich_text, _read_rich_text)
