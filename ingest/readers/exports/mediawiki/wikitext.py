"""Wikitext as HTML, with its infoboxes and categories set aside."""

from __future__ import annotations

import html
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from lorefold.ingest.readers.exports.content import anchor, anchor_tag, is_secret_key
from lorefold.ingest.readers.exports.mediawiki.lines import as_blocks, with_emphasis
from lorefold.ingest.readers.exports.mediawiki.site import CATEGORY, FILE, Site, title_key
from lorefold.ingest.readers.exports.mediawiki.transclusion import with_arguments
from lorefold.ingest.readers.format_words import format_words
from lorefold.ingest.readers.hiding import UNSHOWN_CSS, is_secret_name
from lorefold.world.names import name_key

Node = Any  # mwparserfromhell has no types

_UNSEEN = frozenset(
    {"references", "includeonly", "templatedata", "script", "style", "imagemap", "timeline"}
    | {"categorytree", "dpl", "inputbox", "youtube", "mainpage-leftcolumn-start", "indicator", "templatestyles"}
)
_KEPT = frozenset({"b", "i", "s", "br", "hr", "ul", "ol", "li", "table", "tr", "p", "sup", "sub", "strong", "em"})
_BOXES = {"td": "td", "th": "th", "caption": "caption", "blockquote": "blockquote", "div": "div", "center": "div"}
# MediaWiki forgives HTML tags that are never closed, which the parser leaves as text.
_STRAY_TAG = re.compile(
    r"&lt;(/?(?:table|t[rdh]|div|span|font|center|small|big|p|br|hr|b|i|u|[uo]l|li))\b(?:(?!&[lg]t;).){0,300}&gt;", re.I
)
_MOST_UNCLOSED = 200  # the parser searches to the end of the page for each
_MOST_INCLUDED = 300_000  # characters on one page
_DEEPEST = 8
_FEW = 2  # named values; a template with more is a form, whatever it prints
_FUNCTION = re.compile(r"\s*(?:#if|#ifeq|formatnum|lc|uc|lcfirst|ucfirst)\s*:", re.I)
_SECRET_SPAN = re.compile(r'<span class="secret">.*</span>', re.S)
_FILE_PREFIX = re.compile(r"^\w+:")
_CITATION = re.compile(r"\{\{|://|\bISBN\b|\bpp?\. ?\d|\(\d{4}\)")
_TO_EDITORS = re.compile(
    r"\{\{|=|\b(?:please|do not|don't|add|edit|insert|delete|here|article|section|infobox)\b", re.I
)
_FEWEST_WORDS = 4
_SWITCH = re.compile(r"__[A-Z]+__")
_TAB_NAME = re.compile(r"(?:^|\|-\|)\s*([^=\n|<>]{1,60})=")
_PICTURE_OPTION = re.compile(r"thumb(?:nail)?|frame(?:less|d)?|border|left|right|center|none|upright.*|\w+=.*|[\dx]+px")
_LIST_TEMPLATES = frozenset({"ubl", "unbulleted list", "bulleted list", "hlist", "flatlist", "plainlist", "list"})
_POINTERS = frozenset({"main", "main article", "see also", "seealso", "see", "further", "details"})
_SIGNS = {"!": "|", "=": "=", "'": "’", "ndash": "–", "mdash": "—", "snd": " – ", "nbsp": " ", "*": " • ", "·": " · "}


def _is_remark(text: str) -> bool:
    """Whether a comment or footnote speaks of the world, rather than to the wiki's editors."""
    return len(text.split()) >= _FEWEST_WORDS and not _TO_EDITORS.search(text)


def _hides(attribute: Node) -> bool:
    classes = str(attribute.value).split() if str(attribute.name).strip().lower() == "class" else []
    return bool(UNSHOWN_CSS.search(str(attribute))) or any(map(is_secret_name, classes))


class Article:
    """Renders one page. `fields` has each infobox value as HTML, with its label and whether it is secret."""

    def __init__(self, title: str, site: Site) -> None:
        self.title, self.site = title, site
        self.categories: list[str] = []
        self.infoboxes: list[str] = []
        self.fields: list[tuple[str, str, bool]] = []
        self.dropped: list[str] = []
        self.is_secret = False
        self._in_secret = self._is_below_heading = False
        self._including: list[str] = []
        self._notes: list[str] = []
        self._room = _MOST_INCLUDED

    def to_html(self, wikitext: str) -> str:
        markup = as_blocks(self._rendered(wikitext))
        notes = "".join(f"<li>{note}</li>" for note in dict.fromkeys(self._notes))
        return f"{markup}<h2>Notes</h2><ul>{notes}</ul>" if notes else markup

    def _rendered(self, wikitext: str) -> str:
        import mwparserfromhell

        for opener, closer in (("{{", "}}"), ("[[", "]]")):
            if wikitext.count(opener) - wikitext.count(closer) > _MOST_UNCLOSED:
                wikitext = wikitext.replace(opener, " ")
        # An unclosed '' would swallow the page, where MediaWiki ends it with the line.
        return self._nodes(mwparserfromhell.parse(_SWITCH.sub("", wikitext), skip_style_tags=True))

    def _nodes(self, code: Node) -> str:
        return "".join(map(self._node, code.nodes)) if code is not None else ""

    def _node(self, node: Node) -> str:
        match type(node).__name__:
            case "Text":
                return _STRAY_TAG.sub(r"<\1>", html.escape(node.value, quote=False))
            case "HTMLEntity":
                return str(node)
            case "Heading":
                self._is_below_heading = True
                return f"<h{node.level}>{self._nodes(node.title).strip()}</h{node.level}>"
            case "Wikilink":
                return self._wikilink(node)
            case "ExternalLink":
                url = html.escape(str(node.url))
                return f'<a href="{url}">{self._nodes(node.title) or url}</a>'
            case "Tag":
                return self._tag(node)
            case "Template":
                return self._function(node) if _FUNCTION.match(str(node.name)) else self._template(node)
            case "Comment" if _is_remark(text := str(node.contents)):
                return f'<span class="secret">{html.escape(" ".join(text.split()))}</span>'
        return ""

    def _wikilink(self, link: Node) -> str:
        title = html.unescape(str(link.title)).strip()
        prefix, colon, rest = title.partition(":")
        namespace = self.site.namespace(prefix) if colon and prefix else None
        if namespace == CATEGORY:
            self.categories.append(title_key(rest))
            return ""
        if namespace == FILE:
            return self._picture(rest, link.text)
        if link.text is None and self.site.is_translation(title):
            return ""
        title = title.lstrip(":").rpartition("::")[2]
        shown = self._nodes(link.text) or html.escape(title.replace("_", " ").strip("#"), quote=False)
        ref = self.site.ref(self.title + title if title.startswith("/") else title, "")
        return f"{anchor_tag(ref)}{shown}</a>" if ref else shown

    def _picture(self, name: str, options: Node) -> str:
        markup = self._nodes(options)
        caption = re.sub(r"<[^<>]*>|'{2,}", "", _SECRET_SPAN.sub("", markup)).rpartition("|")[2].strip()
        alt = "" if _PICTURE_OPTION.fullmatch(caption) else html.escape(html.unescape(caption))
        return f'<img src="{html.escape(title_key(name))}" alt="{alt}">' + "".join(_SECRET_SPAN.findall(markup))

    def _tag(self, node: Node) -> str:
        tag = str(node.tag).strip().lower()
        if node.wiki_markup in ("*", "#", ":", ";"):
            return str(node.wiki_markup)
        if tag in _UNSEEN:
            return ""
        if tag in ("nowiki", "pre", "math"):
            return "".join(
                f"&#{ord(sign)};" if sign in "'*#:;" else html.escape(sign) for sign in str(node.contents or "")
            )
        if tag in ("ref", "gallery"):
            return self._footnote(node) if tag == "ref" else self._gallery(str(node.contents or ""))
        if not any(map(_hides, node.attributes)):
            return self._element(tag, node)
        if tag in ("span", "div", "p"):
            return self._secret([node.contents])
        with self._as_secret():
            return self._element(tag, node).replace(">", " hidden>", 1)

    def _footnote(self, node: Node) -> str:
        """A note that explains something is kept. One that only cites a source is not."""
        text = str(node.contents or "").strip()
        if _is_remark(text) and text.endswith((".", "!", "?")) and not _CITATION.search(text):
            note = with_emphasis(" ".join(self._nodes(node.contents).split()))
            self._notes.append(f'<span class="secret">{note}</span>' if self._in_secret else note)
        return ""

    def _gallery(self, lines: str) -> str:
        """A dump holds no pictures, so each caption stands as text of its own."""
        parts = []
        for name, _, caption in (line.strip().partition("|") for line in lines.splitlines() if line.strip()):
            caption = "" if _PICTURE_OPTION.fullmatch(caption) else self._rendered(caption)
            parts += [self._picture(_FILE_PREFIX.sub("", name), None), caption]
        return "\n\n".join(["", *parts, ""])

    def _function(self, template: Node) -> str:
        """The few of MediaWiki's own functions that only choose or restyle words."""
        name, _, first = str(template.name).partition(":")
        others = [str(part) for part in template.params]
        if name.strip().lower() == "#if":
            first = "".join(others[:1] if first.strip() else others[1:2])
        elif name.strip().lower() == "#ifeq":
            first = "".join(others[1:2] if first.strip() == "".join(others[:1]).strip() else others[2:3])
        return self._rendered(first.strip())

    def _element(self, tag: str, node: Node) -> str:
        inside = self._nodes(node.contents)
        if tag == "tabber":
            return _TAB_NAME.sub(r"\n<h3>\1</h3>\n", inside)
        if tag == "poem":
            return "<blockquote>" + with_emphasis(inside.strip()).replace("\n", "<br>") + "</blockquote>"
        kept = "".join(
            f' {name}="{html.escape(str(attribute.value))}"'
            for attribute in node.attributes
            if (name := str(attribute.name).strip().lower()) in ("class", "colspan", "rowspan")
        )
        if tag == "td" and node.wiki_markup and inside.startswith("+"):
            return f"<caption>{with_emphasis(inside[1:].strip())}</caption>"
        if tag in _BOXES:
            return f"<{_BOXES[tag]}{kept}>{as_blocks(inside.strip())}</{_BOXES[tag]}>"
        if tag == "table" and node.wiki_markup:
            # The first row needs no mark of its own.
            caption, inside = re.match(r"(\s*<caption>.*?</caption>|)(.*)", inside, re.S).groups()  # type: ignore[union-attr]
            inside = caption + (inside if inside.lstrip().startswith("<tr") else f"<tr>{inside}")
        if tag in ("br", "hr"):
            return f"<{tag}>"
        element = tag if tag in _KEPT else "span"
        is_flat = tag in ("table", "tr", "ul", "ol")
        return f"<{element}{kept}>{inside.replace(chr(10), ' ') if is_flat else inside}</{element}>"

    def _template(self, template: Node) -> str:
        name = title_key(re.sub(r"<!--.*?(?:-->|\Z)", "", str(template.name), flags=re.S)).removeprefix("Template:")
        key = name.lower()
        if key in _SIGNS or key == "pagename":
            return _SIGNS.get(key) or html.escape(self.title)
        named = [part for part in template.params if part.showkey and not str(part.name).strip().isdecimal()]
        given = [part.value for part in template.params if not any(part is other for other in named)]
        words = name_key(name).split()
        if not template.params and is_secret_name(name) and "spoiler" not in key:  # that one only warns
            return self._banner(name)
        if is_secret_key(name):
            return self._secret([*given, *(part.value for part in named)])
        if "quot" in key or key in ("dialogue", "epigraph"):
            values = [self._nodes(value).strip() for value in given or [part.value for part in named]]
            return f"\n<blockquote>{as_blocks(' — '.join(filter(None, values)))}</blockquote>\n"
        is_furniture = ":" in name or not words or words[0] in format_words(__file__, "wiki_furniture")
        name = f":{title_key(name[1:])}" if name.startswith(":") else name
        if name in self.site.prose and (name[0] == ":" or not (is_furniture or "box" in key or len(named) > _FEW)):
            return self._include(name, template)
        if ("box" in key and "nav" not in key and named) or (len(named) > 1 and not is_furniture):
            return self._infobox(name, named)
        if is_furniture or not template.params:
            self.dropped.append(name.partition(":")[0])
            return ""
        return self._inline(key, [self._nodes(value).strip() for value in given or [named[0].value]])

    def _include(self, name: str, template: Node) -> str:
        """Templates may include one another in a loop, or double at each step."""
        arguments = {str(part.name).strip(): str(part.value).strip() for part in template.params}
        wikitext = with_arguments(self.site.prose[name], arguments) if self._room > 0 else ""
        self._room -= len(wikitext) + 100
        if name in self._including or len(self._including) == _DEEPEST or self._room < 0:
            self.dropped.append(name)
            return ""
        self._including.append(name)
        own = len(self.categories), len(self.infoboxes), len(self.fields)
        markup = self._rendered(wikitext)
        if name.startswith(":"):  # another article's infobox and categories do not describe this one
            del self.categories[own[0] :], self.infoboxes[own[1] :], self.fields[own[2] :]
        self._including.pop()
        return markup

    def _inline(self, key: str, values: list[str]) -> str:
        values = list(filter(None, values))
        if key in _POINTERS:
            refs = (self.site.ref(html.unescape(value), html.unescape(value)) for value in values if "<" not in value)
            return f"\n\nSee also {links}.\n\n" if (links := ", ".join(anchor(ref) for ref in refs if ref)) else ""
        if key in _LIST_TEMPLATES:
            return "\n" + "\n".join(value if value[0] in "*#" else f"*{value}" for value in values) + "\n"
        # These take a setting first, and the words to show last.
        return " ".join(values[-1:] if key in ("color", "colour", "lang", "w", "wp", "wikipedia") else values)

    def _secret(self, values: list[Node]) -> str:
        with self._as_secret():
            inside = as_blocks("\n\n".join(map(self._nodes, values)))
        return f'<span class="secret">{inside}</span>' if inside else ""

    @contextmanager
    def _as_secret(self) -> Iterator[None]:
        """For the infoboxes and footnotes that are set aside meanwhile."""
        was_secret, self._in_secret = self._in_secret, True
        yield
        self._in_secret = was_secret

    def _banner(self, name: str) -> str:
        """A bare `{{GM only}}` speaks for its section, or above the first heading for the whole page."""
        self.is_secret = self.is_secret or not (self._is_below_heading or self._including or self._in_secret)
        return f"\n\n{html.escape(name)}:\n\n" if self._is_below_heading else ""

    def _infobox(self, name: str, parts: list[Node]) -> str:
        if not self._in_secret:
            self.infoboxes.append(name)
        for part in parts:
            if value := self._nodes(part.value).strip():
                label = re.sub(r"<!--.*?(?:-->|\Z)", "", str(part.name), flags=re.S).strip()
                self.fields.append((label, as_blocks(value), self._in_secret))
        return ""
