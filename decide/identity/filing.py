"""Whether two pages of one name are about one thing, by where their author keeps them."""

from __future__ import annotations

from pathlib import PurePosixPath

from lorefold.decide.identity.thing import Thing
from lorefold.decide.lexicon import Lexicon
from lorefold.decide.things.scope import is_bare_category
from lorefold.decide.words.words import words_in
from lorefold.world.names import name_key


def is_filed_twice(new: Thing, known: Thing, lexicon: Lexicon) -> bool:
    """ "Places/Gorwyn" is "Handouts/Gorwyn". "Dun/Temple of Orr" is not "Ashby/Temple of Orr", nor any Tom another."""
    pages = [origin for thing in (new, known) for origin in thing.origins[:1] if origin.is_page]
    if len(pages) < 2 or pages[0].source != pages[1].source or new.subject or "session" in (new.type, known.type):
        return False
    ours, theirs = (PurePosixPath(page.item) for page in pages)
    if ours.parent == theirs.parent or name_key(ours.stem) != name_key(theirs.stem):
        return False
    own_folders = (set(one.parent.parts) - set(other.parent.parts) for one, other in ((ours, theirs), (theirs, ours)))
    if not any(all(is_bare_category(folder, lexicon) for folder in folders) for folders in own_folders):
        return False
    words, parts = words_in(lexicon), new.name.split()
    return not all(map(words.is_ordinary, parts)) if len(parts) > 1 else words.is_invented(new.name)
