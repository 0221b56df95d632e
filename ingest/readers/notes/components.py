"""A site builder's own markup in a note: components, shortcodes and Liquid. The author's words in it stay."""

from __future__ import annotations

import re
from collections.abc import Iterator

from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.addresses import page_behind
from lorefold.ingest.readers.format_words import format_words
from lorefold.ingest.readers.notes.hidden_text import is_secret_marker
from lorefold.ingest.readers.notes.inline import HTML_TAG
from lorefold.world.layout import PICTURE_SUFFIXES
from lorefold.world.names import name_key
from lorefold.world.text import with_capital

_VALUE = r""""[^"]{0,2000}"|'[^']{0,2000}'|\{(?:[^{}]|\{[^{}]*\}){0,2000}+\}"""
_MARKUP = re.compile(
    r"^[ \t]*```(?:(?!```).)*+```|`[^`\n]*`|<(?P<script>script|style)\b(?:(?!</?(?P=script)).)*+</(?P=script)>"
    r"|\{%-?\s*comment\s*-?%\}(?P<comment>(?:(?!\{%-?\s*(?:end)?comment).)*+)\{%-?\s*endcomment\s*-?%\}"
    r"|\{/\*(?P<remark>(?:(?!\*/\}|\{/\*).)*+)\*/\}"
    r"|\{\{[<%]-?\s*+(?P<ends>/?)\s*(?P<shortcode>[\w/-]+)(?P<arguments>(?:(?![>%]\}\})[^{}])*+)[>%]\}\}"
    r"|\{%-?\s*(?P<liquid>\w+)(?P<operands>(?:(?!%\}|\{%).){0,2000}+)%\}"
    r"|\{\{-?\s*(?:page|\$?frontmatter)\.(?P<own>[\w.]+)[^{}]*\}\}|\{frontmatter\.(?P<mdx_own>\w+)\}"
    r"""|\{\{-?\s*["'](?P<address>[^"'{}]*)["']\s*\|[^{}]*url[^{}]*\}\}"""
    r"|(?P<unknown>\{\{-?\s*(?:(?:site|include)\.|\w+\()[^{}]*\}\})"
    r"|<(?P<closes>/?)(?P<tag>[A-Za-z][\w.-]*+)"
    rf"""(?P<attributes>(?:\s++[\w:@#.-]++(?: ?= ?(?:{_VALUE}|[^\s<>"']++))?)*+)\s*+(?P<empty>/?)>""",
    re.S | re.M,
)
_ARGUMENT = re.compile(rf"""(\s*)(?:([\w:@#.-]+)\s*=\s*)?({_VALUE}|[^\s"'{{]+)""")
_STATEMENT = re.compile(
    r"""^import\s(?:[\w\s,*{}]{1,500}\sfrom\s)?["'][^\n]*|^export (?:const|default|function)\b.*(?:\n.+)*""", re.M
)
_CLOSED = re.compile(r"(?:</|\{\{[<%]-?\s*/\s*|\{%-?\s*end)([\w./-]+)\s*-?[>%]")
_CONDITION = re.compile(r"\b\w++(?!\.)")
_LINE_START = re.compile(r"\n[ \t>]*")
_QUOTED = re.compile(r""""([^"]*)"|'([^']*)'""")
_UNUSED_DATE_PARTS = re.compile(r"(?<=\d)(?:-0+){1,3}$")
_CLOSING = re.compile(r"\s*+(?:</|\Z)")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[\W_]+")
_NAMED_AS_HTML = ("Aside", "Details", "Figure", "Link", "Map", "Section")  # components, by their capitals
_LOGIC = ("for", "unless", "case", "raw", "highlight", "capture")  # Liquid's tags that are no components
_LINKING = ("ref", "relref", "link", "post_url")


def without_components(text: str, item: Item, tree: Tree) -> str:
    """Line numbers hold. What a component encloses is in a `div` that has its name, so a secret one stays secret."""
    if item.suffix == ".mdx":
        text = _STATEMENT.sub(lambda statement: _blank(statement[0]), text)
    if "<" not in text and "{" not in text:
        return text
    return "".join(_pieces(text, set(_CLOSED.findall(text)), tree))


def _pieces(text: str, closed: set[str], tree: Tree) -> Iterator[str]:
    at = loops = 0
    last_loop_end = text.rfind("endfor")
    for found in _MARKUP.finditer(text):
        # What a loop holds is a pattern for the entries of other files.
        yield _blank(text[at : found.end()]) if loops else text[at : found.start()] + _replaced(found, closed, tree)
        if found["liquid"] in ("for", "endfor"):
            loops = max(loops + (1 if found["liquid"] == "for" else -1), 0) if found.end() < last_loop_end else 0
        at = found.end()
    yield text[at:]


def _replaced(found: re.Match[str], closed: set[str], tree: Tree) -> str:
    if tag := found["tag"]:
        if "\n" in found[0] and _line_before(found).lstrip()[:1] == ">":
            return found[0]  # the next line's ">" is that of the quotation
        is_html = HTML_TAG.fullmatch(f"<{tag}>") or tag.lower() in ("br", "caption", "tfoot")
        if is_html and "ob-timelines" in found["attributes"]:
            return _blank(found[0]) + _timeline_entry(found)
        if is_html and tag not in _NAMED_AS_HTML:
            is_wrapped = "\n" in found[0] and "=" in found[0]
            return _blank(found[0]) + " ".join(found[0].split()) if is_wrapped else found[0]
        if tag not in closed and not (found["empty"] and (found["attributes"] or tag[0].isupper())):
            return found[0]  # the author's own brackets, as in "<name of the ship>"
        said = "</div>" if found["closes"] else _opened(found, tag, found["attributes"], not found["empty"], tree)
    elif name := found["shortcode"]:
        arguments = found["arguments"].rstrip("- ")
        if name in _LINKING[:2]:
            said = arguments.strip().strip('"')
        else:
            encloses = name in closed and not arguments.endswith("/")
            said = "</div>" if found["ends"] else _opened(found, name, arguments.rstrip("/"), encloses, tree)
    elif (name := found["liquid"]) in _LINKING[2:]:
        said = found["operands"].strip("- ")
    elif name:
        said = _liquid(found, name, closed, tree)
    elif (remark := found["comment"] or found["remark"]) is not None:
        said = f"<!--{remark}-->"
    elif key := found["own"] or found["mdx_own"]:
        said = f"`= this.{key}`"
    else:
        said = "" if found["unknown"] else found["address"] or found[0]
    return said + "".join(_LINE_START.findall(found[0])[said.count("\n") :])


def _timeline_entry(found: re.Match[str]) -> str:
    """The Timelines plug-in for Obsidian keeps an event's title, dates and description in `data-` attributes."""
    given = [(key.lower(), value) for _, key, value in _ARGUMENT.findall(found["attributes"])]
    data = {key[5:]: _unquoted(value) for key, value in given if key.startswith("data-")}
    others = " ".join(f"{key}={value}" if key else value for key, value in given if not key.startswith("data-"))
    ends = (_UNUSED_DATE_PARTS.sub("", data.get(key, "")) for key in ("date", "start-date", "end", "end-date"))
    date = " to ".join(f"{end} {data.get('era', '')}".strip() for end in dict.fromkeys(ends) if end)
    title = " ".join(filter(None, (data.get("title"), date and f"((Date:: {date}))")))
    said = ": ".join(filter(None, (title, data.get("description"))))
    leads_in = said and not (found["empty"] or _CLOSING.match(found.string, found.end()))
    return f"<{found['tag']} {' '.join(others.split())}>{said}{': ' if leads_in else ''}"


def _liquid(found: re.Match[str], name: str, closed: set[str], tree: Tree) -> str:
    operands, block = found["operands"].strip("- "), name.removeprefix("end")
    if name == "include":
        file, _, arguments = operands.partition(" ")
        return _opened(found, file.strip("\"',").rpartition("/")[2].partition(".")[0], arguments, False, tree)
    if block not in closed or block in _LOGIC:
        return ""
    if name == "if":  # `{% if site.gm %}` is named for what it asks
        return f'<div class="{_classes(["hidden"] if operands == "false" else _CONDITION.findall(operands))}">'
    return "</div>" if block != name else _opened(found, name, operands, True, tree)


def _opened(found: re.Match[str], name: str, arguments: str, encloses: bool, tree: Tree) -> str:
    """What an opening tag says: a link, a picture, a title, and its other values as labelled lines."""
    given = [(gap, name_key(key), value) for gap, key, value in _ARGUMENT.findall(arguments)]
    values = {key: _unquoted(value) for _, key, value in given if key}
    loose = [value for _, key, value in given if not key] if not found["tag"] else []
    is_in_text = not encloses and bool(_line_before(found).strip(" \t>-*"))
    page = page_behind(_unquoted(loose[0]), tree) if loose and not encloses else None
    titles = [_unquoted(value) for value in loose[bool(page) :] if value[0] in "\"'" or is_in_text or page]
    titles += [value for key, value in values.items() if key in format_words(__file__, "title_attributes")]
    title = " ".join(each for each in titles if each and not (encloses and is_secret_marker(each)))
    if page:
        said = f"[[{page.path}|{title or _spelled_out(loose[0])}]]"
    elif title and (address := values.get("href") or values.get("link") or values.get("to")):
        said = f"[{title}](<{address}>)"
    else:
        said = f"**{title}** " if title and not is_in_text and not _line_after(found).strip() else title
    for gap, key, _ in given:
        if (value := values.get(key, "")).lower().endswith(tuple(PICTURE_SUFFIXES)):
            said += f"![](<{value}>)"
        elif _is_told(key, value, "name" in values):
            joint = "\n" if "\n" in gap else "; " if said else ""
            said += f"{joint}**{with_capital(key)}:** {value}"
    flags = [key or value for _, key, value in given if value.strip("{}\"'") == "true" or (found["tag"] and not key)]
    looks = [
        value for key, value in values.items() if encloses or key not in format_words(__file__, "title_attributes")
    ]
    classes = _classes([name, *flags, *map(_unquoted, loose * encloses), *(each for each in looks if len(each) < 50)])
    if encloses:
        return f'<div class="{classes}">{said}{" " * bool(said)}'
    return f'<span class="{classes}">{said}</span>' if said else ""


def _classes(names: list[str]) -> str:
    return " ".join(_HUMP.sub("-", name).strip("-").lower() for name in names)


def _is_told(key: str, value: str, is_named: bool) -> bool:
    """A lone word in lower case chooses a look, unless the component is the card of some named thing."""
    if key in format_words(__file__, "layout_attributes") or key in format_words(__file__, "title_attributes"):
        return False
    is_worded = is_named or " " in value or value[:1].isupper()
    return bool(key and value) and is_worded and not key.startswith(("data ", "aria ", "on ", "v "))


def _unquoted(value: str) -> str:
    """Of an expression in braces, only the texts and numbers are the author's."""
    if value[0] == "{":
        texts = ", ".join(one or other for one, other in _QUOTED.findall(value))
        value = texts or (value[1:-1] if value[1:-1].isdecimal() else "")
    return " ".join((value[1:-1] if value[:1] in "\"'" else value).split())


def _spelled_out(slug: str) -> str:
    words = _unquoted(slug).removesuffix(".md").strip("/").rpartition("/")[2]
    return " ".join(map(with_capital, re.split("[-_]", words)))


def _line_before(found: re.Match[str]) -> str:
    return found.string[max(found.start() - 200, 0) : found.start()].rpartition("\n")[2]


def _line_after(found: re.Match[str]) -> str:
    return found.string[found.end() : found.end() + 200].partition("\n")[0]


def _blank(text: str) -> str:
    """Its line breaks, each with the marks that keep a callout going."""
    return "".join(_LINE_START.findall(text))
