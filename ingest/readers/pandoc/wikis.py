"""DokuWiki and Zim. Zim's syntax is close enough to go through pandoc's DokuWiki reader too."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Callable
from urllib.parse import unquote

from lorefold.ingest.document import Document, Heading, Reading
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.hiding import is_secret_name
from lorefold.ingest.readers.pandoc.running import parse
from lorefold.ingest.readers.pandoc.tree import Walk, resolved
from lorefold.ingest.readers.reader import FileReader
from lorefold.mappers.draft import Hint
from lorefold.mappers.refs import by_name, by_path
from lorefold.world.text import plain

_LINK = re.compile(r"\[\[([^][|\n]+)(?:\|([^][\n]*))?\]\]")
_PICTURE = re.compile(r"\{\{([^{}|?]*?)([^{}|?:/\\]+?)\s*(?:\?[^{}|]*)?(\|[^{}]*)?\}\}")
_LIST = re.compile(r"(?:^[ \t]+[*-] .*\n?)+", re.M)
_TOP_HEADING = re.compile(r"\s*(?:~~\w+~~\s*)*====== ?[^=\n]+======")
_HIDING = re.compile(r"<(ifauth|hidden)\b[^<>]*>(.*?)</\1>|/\*\s(.*?)\*/|<!--(.*?)-->", re.S)
_WRAP = re.compile(r"<(/?)(?:WRAP|wrap)\b([^<>]*)>")
_PLUGIN = re.compile(r"~~[A-Z]+(?::[^~]*)?~~|\{\{(?!tag>)\w+>[^{}]*\}\}")
_TAGS = re.compile(r"\{\{tag>([^{}]*)\}\}")
_ZIM_HEAD = re.compile(r"\AContent-Type:.*\n(?:[\w-]+:.*\n)*")
_ZIM_CREATED = re.compile(r"^(?:Created|Erstellt|Créée? le|Creado|Creata|Aangemaakt|Criado) .*\d{4}[ \t]*$", re.M)
_ZIM_ENTRY = re.compile(r"^(\t*)(?:(\*|\[[ *x<>]\])|\d+\.|[a-zA-Z]\.) ", re.M)
_ZIM_TAG = re.compile(r"(?<!\S)@(\w+)")


def _page(item: Item, tree: Tree, text: str, path_of: Callable[[str], str], tags: list[str]) -> Document:
    def link(found: re.Match[str]) -> str:
        target = found[1].partition("#")[0].strip()
        name = re.split(r"[:/+]", target.removesuffix(":start").rstrip(":"))[-1].replace("_", " ")
        if "://" in target or not name or re.search(r"[>\\@]|\.\w{3,4}$", target):
            # Pandoc takes the slashes of an address among a link's words for italics.
            return (
                f"[[{found[1]}|{(found[2] or target).rpartition('://')[2]}]]" if "://" in target else found[2] or name
            )
        return f"[[{resolved(by_path(path_of(target), name).otherwise(by_name(name)))}|{found[2] or name}]]"

    text = _LINK.sub(link, _PICTURE.sub(r"{{\2\3}}", text))
    text = re.sub(r"^([|^].*[|^])[\\ \t]+$", r"\1", text, flags=re.M)  # pandoc refuses what follows a row
    text = _LIST.sub(_evenly_indented, text)
    blocks = Walk(item, tree).read(parse(text + "\n", "dokuwiki")[0]["blocks"])
    page = Document(unquote(item.stem).replace("_", " "), item.path, role="unknown", blocks=blocks, tags=tags)
    page.hints += [Hint("tag", tag) for tag in tags]
    if blocks and isinstance(blocks[0], Heading) and blocks[0].level == 1:
        page.name, page.blocks = plain(blocks[0].text), blocks[1:]
    return page


def _evenly_indented(entries: re.Match[str]) -> str:
    """Pandoc takes an entry for code unless it is just two spaces deeper than the one that it belongs to."""
    indents: list[int] = []
    lines = []
    for line in entries[0].expandtabs(2).removesuffix("\n").split("\n"):
        indent = len(line) - len(line.lstrip())
        indents = [*(outer for outer in indents if outer < indent), indent]
        lines.append("  " * len(indents) + line.lstrip() + "\n")
    return "".join(lines)


def _without_wraps(text: str) -> str:
    """The Wrap plug-in's boxes, which nest. The outermost whose class hides it becomes a `<hidden>` block."""
    hides: list[bool] = []

    def tag(found: re.Match[str]) -> str:
        if found[1]:
            return "</hidden>" if hides and hides.pop() else ""
        hides.append(not any(hides) and any(name == "hide" or is_secret_name(name) for name in found[2].split()))
        return "<hidden>" if hides[-1] else ""

    return _WRAP.sub(tag, text) + "</hidden>" * any(hides)


def _read_dokuwiki(item: Item, tree: Tree) -> Reading:
    root, pages, namespace = f"{item.folder}/".partition("pages/")

    def path_of(target: str) -> str:
        """A name with no namespace, or with a dot before it, starts from the page's own."""
        base = item.folder if ":" not in target or target[0] == "." else root + pages
        path = target.lower().replace(" ", "_").replace(":", "/").lstrip("/") + "start" * target.endswith(":")
        return posixpath.normpath(posixpath.join(base, path))

    text = _without_wraps(_PLUGIN.sub("", item.text()))
    asides = "\n\n".join("".join(found[1:]).strip() for found in _HIDING.findall(text))
    text = _HIDING.sub("", text)
    tags = [tag.replace("_", " ") for found in _TAGS.findall(text) for tag in found.split()]
    text = re.sub(r"^[-*] ", "  * ", text, flags=re.M)  # typed as in Markdown
    page = _page(item, tree, _TAGS.sub("", text), path_of, tags)
    for block in _page(item, tree, f"----\n\n{asides}", path_of, []).blocks if asides else ():
        block.hidden = True
        page.blocks.append(block)
    page.folders = tuple(
        unquote(part).replace("_", " ") for part in (namespace if pages else item.folder).split("/") if part
    )
    if page.name == "start" and page.folders:
        page.name = page.folders[-1]
    return Reading([page])


def _read_zim(item: Item, tree: Tree) -> Reading:
    def path_of(target: str) -> str:
        """`+Name` is a page below this one. Others are looked for from here upwards."""
        path = target.lstrip("+:").replace(" ", "_").replace(":", "/")
        folders = item.path.removesuffix(".txt").split("/")
        tried = ("/".join([*folders[:depth], path]) for depth in range(len(folders) - (target[0] != "+"), -1, -1))
        return next((each for each in tried if f"{each}.txt" in tree), path)

    text = _ZIM_CREATED.sub("", _ZIM_HEAD.sub("", item.text()), 1)
    text = _ZIM_ENTRY.sub(lambda entry: "  " * (len(entry[1]) + 1) + ("* " if entry[2] else "- "), text)
    text = re.sub(r"^(?! +[*-] )[ \t]+", "", text, flags=re.M)  # to DokuWiki, an indented line is code
    text = re.sub(r"~~(.+?)~~", r"<del>\1</del>", text)
    text = re.sub(r"^\|[-:|]+\|\n", "", text, flags=re.M)
    # Each line is shown as one, and a table or heading needs no blank line before it.
    text = re.sub(r"^(?![ |=])(.+)\n(?=[^\s|=])", r"\1\\\\ ", text, flags=re.M)
    page = _page(
        item, tree, re.sub(r"^([^|\n].*\n)(?=[|=])", r"\1\n", text, flags=re.M), path_of, _ZIM_TAG.findall(text)
    )
    page.parents = tuple(part.replace("_", " ") for part in item.folder.split("/") if part)
    page.parent = by_path(item.folder, page.parents[-1]) if f"{item.folder}.txt" in tree else None
    return Reading([page])


def _is_dokuwiki(item: Item) -> bool:
    is_filed = "/data/pages/" in f"/{item.path}" and bool(item.size)
    return item.suffix == ".txt" and (is_filed or bool(_TOP_HEADING.match(item.start)))


def _is_zim(item: Item) -> bool:
    return item.start.startswith("Content-Type: text/x-zim-wiki")


ZIM = FileReader("zim", (".txt",), _is_zim, _read_zim)
DOKUWIKI = FileReader("dokuwiki", (".txt",), _is_dokuwiki, _read_dokuwiki)
