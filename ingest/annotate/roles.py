"""Whether a Document is one thing, may be a list, or is a text whose things have to be found."""

from __future__ import annotations

from lorefold.decide.lexicon import Lexicon
from lorefold.ingest.annotate.filing import category_of
from lorefold.ingest.document import Document, Role
from lorefold.ingest.items import Tree


def role_of(document: Document, tree: Tree, lexicon: Lexicon) -> Role:
    """A tool's entry with text may prove to be a list. One with none is still a thing that its author named."""
    # An article on a kind, such as "Eel", would pass for an outliner's page for that type.
    may_list = document.blocks and not lexicon.word(document.name)
    return "page" if document.shape != "typed" and (may_list or category_of(document.name, lexicon)) else "record"
