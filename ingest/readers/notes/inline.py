"""One line of a note: its links made into references, and its plugin machinery taken out."""

from __future__ import annotations

import html
import posixpath
import re
from collections.abc import Callable, Mapping
from typing import NamedTuple
from urllib.parse import unquote

from lorefold.ingest.document import Image, escape
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.raised import raised, with_note_marks
from lorefold.mappers.refs import by_name, by_path, if_known, spelt_out
from lorefold.world.layout import PICTURE_SUFFIXES
from lorefold.world.text import HTML_ENTITY, has_any, holds_any

TEXT_SUFFIXES = (".txt", ".text", ".rst")
NOTE_SUFFIXES = (".md", ".markdown", ".mdx", ".mdown", ".qmd", *TEXT_SUFFIXES)
_PAGE_SUFFIXES = (*NOTE_SUFFIXES, ".html", ".htm")
_FILE_SUFFIXES = PICTURE_SUFFIXES | {
    *(".heic", ".jfif", ".psd", ".mp3", ".ogg", ".wav", ".flac", ".m4a", ".opus", ".mp4", ".webm", ".mov", ".mkv"),
    *(".pdf", ".docx", ".xlsx", ".pptx", ".csv", ".epub", ".zip", ".canvas", ".base", ".excalidraw"),
}
BLOCK_ID = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"  # Logseq's

_SIGNS = b"`<{^&:(!\\"
_BOUND_FIELD = re.compile(r"\[(?<=[TWN]\[)")
_MACHINERY_SIGN = re.compile(r"`|<|\{|\^|&|:[A-Za-z]|\(\(|T\[|W\[|N\[")
_WIKILINK = re.compile(r"\[\[([^][\n]+)\]\]")
_FOLDER_PAGE = re.compile(r"(?<=\w)/_?index$")  # a link to it shows the folder's name
_SIMPLE_LINK = re.compile(r"([^\W_]+(?:[ ',-]+[^\W_]+)*+)(?:\|([^\W_]+(?:[ ',-]+[^\W_]+)*+))?")
_SLUG = re.compile(r"[a-z]+(?:[-_][a-z\d]+)+")
_CODE = re.compile(r"(?<!`)(`++)([^`]++)\1(?!`)")
_OWN_PROPERTY = re.compile(r"=\s*this\.([\w.-]+)\s*")
_QUERY = re.compile(r"\$?=|(?:INPUT|VIEW|BUTTON)\[|dice(?:-mod)?:|encounter:|button-")
_MACHINERY = re.compile(
    r"(?:INPUT|VIEW|BUTTON)\[[^\n]{0,300}?\](?:\[[^][]*\])?(?![\]),])"  # Meta Bind
    r"|\{\{[<%][^{}]*[>%]\}\}|\{%[^{}]*%\}|\{:[^{}]*\}|\{#[\w-]+\}"  # Hugo, Liquid, kramdown and Logseq attributes
    r"|\{\{(?:query|renderer)\b[^{}]*\}\}|\{\{[\w .:|/\"'+,-]*\}\}"
    r"|(?:^|\s)\^[A-Za-z0-9-]+$"  # block ids
    r"|:(?:[A-Z][a-z]{1,2}[A-Z]\w+|(?:fa[srb]?|luc|ra)[_-][\w-]+):"  # icon codes
)
_UNWRAPPED = re.compile(r"\{\{(?:embed|cloze|video|youtube|tweet)\s+([^{}]*)\}\}")
_BOLD_TAG = re.compile(r"</?(?:b|strong)>", re.I)
_ITALIC_TAG = re.compile(r"</?(?:i|em)>", re.I)
_STRUCK_TAG = re.compile(r"</?(?:s|del|strike)>", re.I)
_RAISED_TAG = re.compile(r"<sup>([^<>]*)</sup>", re.I)
_BREAK_TAG = re.compile(r"</?br\s*/?>", re.I)
_BLOCK_TAG = re.compile(
    r"</?(?:(h[1-3])|h[4-6r]|p|div|li|d[dt]|t[dhr]|article|aside|section|summary|blockquote|figcaption)"
    r"(?:\s[^<>]*)?/?>",
    re.I,
)
# These stand for such tags. A title always ends its line, but another tag beside a space may only wrap a phrase.
_TITLE, _EDGE = "\ufdd3", "\ufdd4"
_WORDS_MEET = re.compile(
    rf'([\w.!?:)\]-][*"”]{{0,3}})(?:[ {_EDGE}]*+{_TITLE}[ {_EDGE}{_TITLE}]*+|{_EDGE}++)(?=[*\["“]{{0,4}}\w)'
)
# A site's styles set these apart.
_LABEL_SPAN = re.compile(r"""<span class=["'][\w -]*(?:label|key)["']>([^<>:]+)</span>(?=<span)""")
_SPANS_MEET = re.compile(r"(?<=[a-z.)])</span><span\b[^<>]*>(?=[A-Z])")
_PICTURE_TAG = re.compile(r"""<(?:img|audio|video|source|embed|iframe)\b[^<>]*?src=["']([^"'<>]*)["'][^<>]*>""", re.I)
_ANCHOR_TAG = re.compile(r"""<a\b[^<>]*?href=["']([^"'<>]*)["'][^<>]*>([^<>]*)</a>""", re.I)
HTML_TAG = re.compile(
    r"</?(?:a|abbr|area|map|embed|article|aside|audio|b|big|blockquote|body|center|cite|code|dd|del|details|div|dl|dt"
    r"|em|fig\w+|font|footer|h[1-6r]|header|html|i|iframe|img|input|ins|kbd|label|li|link|main|mark|meta|nav|ol|p"
    r"|pre|progress|s|section|small|source|span|strong|su[bp]|summary|t[dhr]|table|tbody|thead|u|ul|video)(?:\s[^<>]*)?/?>",
    re.I,
)
_HOLLOW = re.compile(r'\*\*\s*\*\*|""|\(\s*\)')
_LINK = re.compile(
    r"`[^`]*`|(!?)(?<!\\)\[\[([^][\n]+)\]\]"
    r"|(!?)(?<!\\)\[((?:[^][]|\[[^][]*\](?:\([^()]*\))?)*)\]\(\s*+(<[^<>]*>|(?:[^()\n]|\([^()]*\))*)\)"
)
_NESTED_LINK = re.compile(
    r"(?<=\[\[)([^][\n]+)(?:\[\[(?:[^][|]*\|)?([^][]*)\]\]|\[([^][]*)\](?:\([^()]*\))?)(?=[^][\n]*\]\])"
)
_BLOCK_REFERENCE = re.compile(
    rf"\[([^][]*)\]\(\(\(({BLOCK_ID})\)\)\)|\(\(({BLOCK_ID})\)\)|!\[\[([^][#|]*)#\^([\w-]+)[^][]*\]\]"
)
_REFERENCE_LINK = re.compile(r"`[^`]*`|\[\[[^][]*\]\]|(?<!\\)\[([^][]+)\](?:\[([^][]*)\]|(?!\())")
_LINK_TITLE = re.compile(r"""\s(?:"[^"]*"|'[^']*')\s*$""")
_HELD = re.compile("\ufdd2(\\d+)\ufdd2")
_PICTURE_LAYOUT = re.compile(r"[a-z\d+-]+(?: [a-z\d+-]+){0,2}")  # such as "300" or "right small"
_SCHEME = re.compile(r"[a-zA-Z][\w+.-]+:|//")


class Quotation(NamedTuple):
    """A block of another note. It is secret here if it is so there, or if one of the `names` above it says so."""

    path: str
    words: str
    names: tuple[str, ...]
    secret: bool


class Inline:
    """Converts the lines of one note. The `pictures` and `quotations` that it meets gather for the caller to place."""

    def __init__(self, item: Item, tree: Tree, own: Mapping[str, str] | None = None) -> None:
        self.item = item
        self.tree = tree
        self.own = own or {}
        self.targets: Mapping[str, str] = {}  # of reference links, by label
        self.quote: Callable[[str, str], Quotation | None] = lambda note, block_id: None
        self.pictures: list[Image] = []
        self.quotations: list[Quotation] = []

    def convert(self, text: str) -> str:
        text = with_note_marks(text)
        if text.isalnum():
            return text
        if self.targets and "[" in text:
            text = _REFERENCE_LINK.sub(self._reference_link, text)
        if "[[" in text and ("#" in text or text.count("[") != 2 * text.count("[[")):
            text = _NESTED_LINK.sub(lambda link: link[1] + (link[2] or link[3] or ""), text)
        if not holds_any(text, "((", "#^"):
            return self._converted(text)
        quoted: list[str] = []
        text = self._converted(_BLOCK_REFERENCE.sub(lambda found: self._block_reference(found, quoted), text))
        return _HELD.sub(lambda held: quoted[int(held[1])], text) if quoted else text

    def _block_reference(self, found: re.Match[str], quoted: list[str]) -> str:
        """The words come in last, so that nothing converts them twice."""
        quotation = self.quote(found[4] or "", found[2] or found[3] or found[5])
        if quotation is None:
            return found[0] if found[5] else found[1] or ""
        if not found[1]:
            self.quotations.append(quotation)
        words = found[1] or quotation.words
        is_own = quotation.path == self.item.path
        quoted.append(escape(words) if is_own else by_path(_without_suffix(quotation.path), words).markdown)
        return f"\ufdd2{len(quoted) - 1}\ufdd2"

    def _reference_link(self, link: re.Match[str]) -> str:
        target = link[1] and self.targets.get(" ".join((link[2] or link[1]).lower().split()))
        return f"[{link[1]}](<{target}>)" if target else link[0]

    def _converted(self, text: str) -> str:
        if not has_any(text, _SIGNS):
            # Most lines hold nothing but words and wikilinks.
            if "[" not in text:
                return text
            if not _BOUND_FIELD.search(text):
                parts = _WIKILINK.split(text)
                parts[1::2] = [self._wikilink(inside, False) for inside in parts[1::2]]
                return "".join(parts)
        if _MACHINERY_SIGN.search(text):
            text = self._without_machinery(text)
        if "[" not in text:
            return text
        return (_LINK.sub(self._link, text) if "[[" in text or "](" in text else text).strip()

    def _without_machinery(self, text: str) -> str:
        cleaned = _CODE.sub(self._code, text)
        cleaned = _UNWRAPPED.sub(r"\1", cleaned)
        if "<" in cleaned:
            cleaned = _ANCHOR_TAG.sub(r"[\2](\1)", _PICTURE_TAG.sub(r"![](\1)", cleaned))
            cleaned = _RAISED_TAG.sub(
                lambda sup: raised(sup[1], sup.string[: sup.start()]), _STRUCK_TAG.sub("~~", cleaned)
            )
            cleaned = _without_tags(_ITALIC_TAG.sub("*", _BOLD_TAG.sub("**", _BREAK_TAG.sub("<br>", cleaned))))
        cleaned = HTML_ENTITY.sub(_character, _MACHINERY.sub("", cleaned))
        if cleaned == text:
            return text
        cleaned = re.sub(r"[ \t]{2,}", " ", _HOLLOW.sub(lambda m: "" if m[0] not in text else m[0], cleaned))
        return cleaned.strip(" |") if re.search(r"\w", cleaned) else ""

    def _code(self, code: re.Match[str]) -> str:
        if own := _OWN_PROPERTY.fullmatch(code[2]):
            return self.own.get(own[1].lower(), "")
        if code[2].startswith("dice"):
            return code[2].partition(":")[2].partition("|")[0].strip() or code[0]
        return "" if _QUERY.match(code[2]) else code[0]

    def _link(self, link: re.Match[str]) -> str:
        if link[2] is not None:
            return self._wikilink(link[2], bool(link[1]))
        if link[4] is None:
            return link[0]
        target = _LINK_TITLE.sub("", link[5]).strip().strip("<>")
        if link[3] and (_SCHEME.match(target) or not target.partition("#")[0].lower().endswith(".md")):
            return self._picture(target, link[4])
        words = self.convert(link[4]) or (_without_suffix(unquote(target).rpartition("/")[2]) if link[3] else "")
        if target.startswith("[[") and target.endswith("]]"):
            return by_name(target[2:-2], words).markdown
        if _SCHEME.match(target):
            return f"[{words}]({target})" if words else ""
        return self._relative(target, words)

    def _wikilink(self, inside: str, is_embed: bool) -> str:
        if simple := _SIMPLE_LINK.fullmatch(inside):
            return f"[[name:{simple[1]}|{simple[2] or inside}]]"
        target, _, words = inside.replace("\\|", "|").partition("|")
        target, words = target.strip(), words.strip()
        if "." in target and self._is_file(file := target.partition("#")[0]):
            caption = " ".join(part for part in words.split("|") if not _PICTURE_LAYOUT.fullmatch(part.strip()))
            return self._picture(file, caption) if is_embed else words or target
        if target.startswith("/"):
            if re.match(r"/(?:r|roll|gmr|gmroll|br) ", target):
                return target.partition(" ")[2]
            target = target[1:]
        note, _, anchor = target.partition("#")
        note = _without_suffix(note.strip())
        if not note:
            return words or anchor.lstrip("^")
        name = _as_a_name(_FOLDER_PAGE.sub("", note).rpartition("/")[2] or note, note)
        words = "" if words == note else _as_a_name(words, note)
        if note.startswith("."):
            return by_path(self._from_here(note), words or name).otherwise(by_name(name)).markdown
        if not anchor:
            return by_name(note, words or name).markdown
        heading = anchor.rpartition("#")[2].strip()
        if anchor[0] == "^" or not heading:
            return by_name(note, words or name).markdown
        # "#" may belong to the name itself, as in "Cell #4".
        if target[target.index("#") - 1] == " ":
            return if_known(note).otherwise(by_name(target))._replace(words=words or target).markdown
        if heading == name:
            return by_name(note, words or name).markdown
        return by_name(note, words or f"{name} ({heading})").at_part(heading).markdown

    def _is_file(self, target: str) -> bool:
        """Whether it names anything but a note. A note's name may have a full stop too, as "St. Orrin" has."""
        suffix = posixpath.splitext(target)[1].lower()
        return suffix in _FILE_SUFFIXES or (
            suffix not in _PAGE_SUFFIXES and bool(self.tree.named(target.rpartition("/")[2]))
        )

    def _relative(self, target: str, words: str) -> str:
        path = unquote(target.partition("#")[0].partition("?")[0]).replace("\\", "/").rstrip("/")
        if not path or not words or "[[" in words:
            return words
        if posixpath.splitext(path)[1].lower() in _FILE_SUFFIXES:
            return words
        heading, full = unquote(target.partition("#")[2]), self._from_here(_without_suffix(path))
        folder, _, file = full.rpartition("/")
        if folder and words == file and _FOLDER_PAGE.search(full):  # an editor writes [index](../dun/index.md)
            words = spelt_out(name) if (name := folder.rpartition("/")[2]).islower() else name
        return by_path(full, _as_a_name(words, path)).at_part(heading).markdown

    def _from_here(self, path: str) -> str:
        return posixpath.normpath(posixpath.join(self.item.folder, path)).lstrip("/")

    def _picture(self, target: str, alt: str) -> str:
        alt = alt.partition("|")[0].strip()
        self.pictures.append(Image(self.tree.attach(target, self.item), alt, target))
        return ""


def _without_tags(text: str) -> str:
    """Paragraphs, headings and cells that share a line do not run into one another."""
    text = _SPANS_MEET.sub(_EDGE, _LABEL_SPAN.sub(r"\1: ", text))
    text = HTML_TAG.sub("", _BLOCK_TAG.sub(lambda tag: _TITLE if tag[1] else _EDGE, text))
    return _WORDS_MEET.sub(r"\1<br>", text).replace(_TITLE, "").replace(_EDGE, "")


def _as_a_name(words: str, path: str) -> str:
    """A link that shows only the slug at the end of a path reads as the name. `[[will-o-wisp]]` may be a word."""
    return spelt_out(words) if _SLUG.fullmatch(words) and words in path and words != path else words


def _without_suffix(path: str) -> str:
    return path.rpartition(".")[0] if path.lower().endswith(_PAGE_SUFFIXES) else path


def _character(entity: re.Match[str]) -> str:
    character = html.unescape(entity[0])
    return {"\xa0": " ", "<": "\\<", "[": "\\[", "*": "\\*"}.get(character, character)
