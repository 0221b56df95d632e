"""Org, reStructuredText and Textile, and the languages that need no pass of their own."""

from __future__ import annotations

import posixpath
import re
from functools import partial

from lorefold.ingest.document import Reading, escape, whole_file
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.documents.framing import reading_of
from lorefold.ingest.readers.notes.front_matter import split_front_matter
from lorefold.ingest.readers.notes.markdown import take_front_matter
from lorefold.ingest.readers.pandoc.running import parse
from lorefold.ingest.readers.pandoc.tree import HIDDEN, Walk, reading_from, resolved
from lorefold.ingest.readers.reader import FileReader
from lorefold.mappers.draft import Hint, Property
from lorefold.mappers.refs import by_id, by_name, by_path
from lorefold.world.chunk import Alias

# Every level is a heading, archived trees and drawers are kept, and a_b is no subscript.
_ORG_OPTIONS = "#+OPTIONS: H:99 arch:t ^:{} d:t\n#+SELECT_TAGS: lorefoldnone\n#+EXCLUDE_TAGS: lorefoldnone\n"
_ORG_SETTING = re.compile(r"^[ \t]*#\+(options|select_tags|exclude_tags|include|setupfile|filetags):(.*)", re.I | re.M)
_ORG_HEADING = re.compile(r"^(\*+ +(?:[A-Z]{2,} +(?=COMMENT ))?)(COMMENT +)?(.*?)(?:[ \t]+:([\w@#%:]+):)?[ \t]*$", re.M)
_ORG_COMMENT_BLOCK = re.compile(r"^([ \t]*#\+(?:begin|end)_)comment\b", re.I | re.M)
_ORG_COMMENT_LINES = re.compile(r"(?:^[ \t]*# (?!-\*-).*\n?)+", re.M)
_ORG_FILE_DRAWER = re.compile(r"\A\s*:PROPERTIES:\n(.*?)^:END:", re.I | re.M | re.S)
_RST_COMMENT = re.compile(r"^( *)\.\.(?: (?![_|\[]|[\w:-]+:: ?)(.*)|)\n((?:\1 +\S.*\n|[ \t]*\n(?=\s*?\1 +\S))*)", re.M)
_RST_ROLE = re.compile(r":(doc|ref):`(?:([^`<]+?)\s*<([^`>]+)>|([^`]+))`")
_RST_LABEL = re.compile(r"^\.\. _([^:\n]+):[ \t]*$", re.M)
_RST_MENU = re.compile(r"^\.\. (?:toctree|contents|include)::.*\n(?:[ \t]+.*\n|\n)*", re.M)
_TEXTILE_LINK = re.compile(r"\[\[([^][\n]+)\]\]")
_TEXTILE_PADDING = re.compile(r"^(bq|p|h[1-6])[()]+\. ", re.M)  # pandoc does not know it


def _read_markup(item: Item, tree: Tree, language: str, text: str | None = None) -> Reading:
    return reading_from(parse(item.text() if text is None else text, language)[0], item, tree)


def _read_org(item: Item, tree: Tree) -> Reading:
    text = item.text()
    settings = {key.lower(): re.findall(r"[^\s:]+", value) for key, value in _ORG_SETTING.findall(text)}
    drawer = _ORG_FILE_DRAWER.match(text)
    text = _ORG_SETTING.sub("", text[drawer.end() if drawer else 0 :])
    text = _ORG_HEADING.sub(partial(_org_heading, {"noexport", *settings.get("exclude_tags", ())}), text)
    text = _ORG_COMMENT_LINES.sub(_org_comment, _ORG_COMMENT_BLOCK.sub(rf"\1{HIDDEN}", text))
    reading = _read_markup(item, tree, "org", _ORG_OPTIONS + text)
    for document in reading.documents:
        document.medium = "note"
        document.tags += settings.get("filetags", ())
        document.hints += [Hint("tag", tag) for tag in document.tags]
        for key, value in re.findall(r"^\s*:(\w+):[ \t]+(.*\S)", drawer[1] if drawer else "", re.M):
            if key.upper() == "ID":  # in org-roam, a file with an id is one thing
                document.role, document.source_id = "page", value
            elif key.upper() == "ROAM_ALIASES":
                document.aliases += [Alias("".join(name)) for name in re.findall(r'"([^"]+)"|(\S+)', value)]
            else:
                document.properties.append(Property(key.lower(), escape(value)))
    return reading


def _org_heading(unexported: set[str], found: re.Match[str]) -> str:
    stars, comment, title, tags = found.groups("")
    kept = [HIDDEN if tag in unexported else tag for tag in tags.split(":") if tag] + [HIDDEN] * bool(comment)
    return stars + re.sub(r"\[#\w\] +", "", title) + (f" :{':'.join(kept)}:" if kept else "")


def _org_comment(lines: re.Match[str]) -> str:
    text = re.sub(r"^[ \t]*# [*#]*", " ", lines[0], flags=re.M)
    return f"#+begin_{HIDDEN}\n{text.rstrip()}\n#+end_{HIDDEN}\n"


def _read_rst(item: Item, tree: Tree) -> Reading:
    def link(role: re.Match[str]) -> str:
        target = role[3] or role[4]
        words = role[2] or re.sub(r"[-_]", " ", target.rpartition("/")[2]).title()
        path = posixpath.normpath(posixpath.join(item.folder, target)).lstrip("/")
        return f"`{words} <{resolved(by_path(path, words) if role[1] == 'doc' else by_id(f'label {target}'))}>`__"

    text = _RST_ROLE.sub(link, _RST_MENU.sub("", item.text() + "\n"))
    reading = _read_markup(item, tree, "rst", _RST_COMMENT.sub(_rst_comment, text))
    for document in reading.documents:
        document.other_ids += [f"label {label}" for label in _RST_LABEL.findall(text)]
    return reading


def _rst_comment(found: re.Match[str]) -> str:
    indent, first, rest = found.groups("")
    lines = "".join(f"{indent}   {line.strip()}\n" for line in f"{first}\n{rest}".split("\n"))
    return f"{indent}.. container:: {HIDDEN}\n\n{lines}" if lines.strip() else found[0]


def _read_textile(item: Item, tree: Tree) -> Reading:
    """Site builders put front matter above it, and wikis such as Obsidian Portal add their links."""
    entries, text = split_front_matter(item.text())
    text = _TEXTILE_PADDING.sub(r"\1. ", _TEXTILE_LINK.sub(_textile_link, text))
    blocks = Walk(item, tree).read(parse(text, "textile")[0]["blocks"])
    if not entries:
        return reading_of(blocks, item, tree)
    note = whole_file(item, "note")
    note.blocks = blocks
    take_front_matter(entries, note, item, tree)
    return Reading([note])


def _textile_link(link: re.Match[str]) -> str:
    """`[[:mira-vane | Mira]]` leads to a character by its slug, and `[[File:12 | map.png]]` shows a picture."""
    target, *_, words = (part.strip() for part in f"{link[1]}|{link[1].rpartition('|')[2]}".split("|"))
    if target.startswith("File:") or not target.strip(":"):
        return ""
    ref = by_path(target[1:], words) if target.startswith(":") else by_name(target)
    words = (words or target).removeprefix(":").replace('"', "'")
    return f'["{words}":{resolved(ref)}]'


def _is_text_named(suffixes: tuple[str, ...], item: Item) -> bool:
    return item.suffix in suffixes and bool(item.size) and "\0" not in item.start


_OWN_PASSES = {"org": _read_org, "rst": _read_rst, "textile": _read_textile}


def _reader(format: str, *suffixes: str) -> FileReader:
    read = _OWN_PASSES.get(format) or partial(_read_markup, language=format)
    return FileReader(format, suffixes, partial(_is_text_named, suffixes), read, slow=True)


ORG = _reader("org", ".org")
RST = _reader("rst", ".rst", ".rest")
OTHERS = [_reader("textile", ".textile"), _reader("creole", ".creole"), _reader("opml", ".opml")]
