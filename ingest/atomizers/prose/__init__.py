"""The atomizer for prose: the entities that a text declares, and then those that it only mentions.

A linked vault needs neither, so their code is loaded when it is first wanted.
"""

from lorefold.decide.words.words import forget_frequencies
from lorefold.ingest.atomizers.atomizer import Context, Split
from lorefold.ingest.atomizers.lists.pages import name_after_pages
from lorefold.ingest.atomizers.prose.lines import linkable, readable
from lorefold.ingest.atomizers.prose.transcript import is_transcript, session_of
from lorefold.ingest.document import Document
from lorefold.mappers.draft import Draft

__all__ = ["find_mentions", "forget_frequencies", "reads_mentions", "split"]


def split(document: Document, context: Context) -> Split:
    """The records hold all of the text."""
    if is_transcript(document):
        return Split([session_of(document, context)], [])
    from lorefold.ingest.atomizers.prose.splitting import Splitter

    return Split(Splitter(document, context).split(), [])


def find_mentions(drafts: list[Draft], context: Context) -> list[Draft]:
    from lorefold.ingest.atomizers.prose import mentions

    name_after_pages(drafts, context)
    return mentions.find_mentions(drafts, context)


def reads_mentions(drafts: list[Draft], context: Context) -> bool:
    """False where `find_mentions` would leave these Drafts as they are."""
    return bool(
        readable(drafts, context)
        or linkable(drafts, [])
        or any(draft.stub and draft.shape == "list" for draft in drafts)
    )
