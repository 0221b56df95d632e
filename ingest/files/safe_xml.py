"""XML without entities, DTDs or the network."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from lorefold.ingest.limits import InputError

if TYPE_CHECKING:
    from lxml.etree import XMLSyntaxError
    from lxml.etree import _Element as Element

TOO_DEEP = "Excessive depth"  # how libxml2's message begins

XML_DECLARATION = re.compile(r"\A\s*<\?xml[^>]*>")


def parse_xml(content: str | bytes, part: str = "", forgiving: bool = False) -> Element:
    """`part` names the place within a package. `forgiving` reads past faults, for markup that a browser wrote."""
    from lxml import etree

    if isinstance(content, str):
        content = XML_DECLARATION.sub("", content).encode(errors="replace")
    # `huge_tree` allows the long values that hold embedded pictures and coastlines.
    parser = etree.XMLParser(
        resolve_entities=False,
        no_network=True,
        huge_tree=True,
        remove_comments=True,
        remove_pis=True,
        recover=forgiving,
    )
    try:
        root = etree.fromstring(content, parser)
    except etree.XMLSyntaxError as error:
        raise InputError(xml_fault(error, part)) from None
    if root is None:
        raise InputError("it holds no XML")
    entity = None if forgiving else next(root.iter(etree.Entity), None)
    if entity is not None:
        raise InputError(f"it uses the XML entity {entity.text}, and entities are never expanded")
    return root


def xml_fault(error: XMLSyntaxError, part: str = "") -> str:
    place = f"{part}, line {error.lineno}".removeprefix(", ")
    if "entity amplification" in error.msg or "entity reference loop" in error.msg:
        return f"{place}: its XML entities expand without end"
    if TOO_DEEP in error.msg:
        return f"{place}: the XML is nested too deeply"
    return f"{place}: not valid XML ({error.msg.partition(', line ')[0]})"


def tag_name(element: Element) -> str:
    """Without its namespace."""
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def line_of(element: Element) -> str:
    return f"L{element.sourceline}"
