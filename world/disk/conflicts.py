"""What git and cloud drives leave behind when two people change one file."""

from __future__ import annotations

import re

CONFLICT_MARKS = ("<<<<<<<", "|||||||", "=======", ">>>>>>>")
_OPENING = re.compile(rb"^<{7,} ", re.M)  # longer where both sides renamed the file
_MARKER = re.compile(rb"(<{7,}|\|{7,}|={7,}|>{7,})(?: .*)?\r?\n?")
# Dropbox, Nextcloud and Syncthing say so; Google Drive and iCloud add a number, and OneDrive the computer's name.
_COPY = re.compile(r"conflict(?:ed)?[ _-]copy|[._]sync-conflict|\(conflict|\.[a-z_]+(?: \(?\d+\)?|-[A-Z][\w-]+)\.\w+$")


def conflict_line(content: bytes) -> int:
    """The line of git's first conflict marker, or 0."""
    if b"<" not in content or b"<<<<<<<" not in content:  # one byte is much the quicker to look for
        return 0
    opening = _OPENING.search(content)
    return content.count(b"\n", 0, opening.start()) + 1 if opening else 0


def conflict_sides(content: bytes) -> tuple[bytes, bytes]:
    """The whole file with our side of every conflict, and with theirs."""
    ours, theirs, side = [], [], b">"
    for line in content.splitlines(keepends=True):
        if _MARKER.fullmatch(line) and (side != b">" or line[:1] == b"<"):
            side = line[:1]
            continue
        if side in b"<>":
            ours.append(line)
        if side in b"=>":
            theirs.append(line)
    return b"".join(ours), b"".join(theirs)


def is_conflicted_copy(path: str) -> bool:
    return bool(_COPY.search(path.rpartition("/")[2]))
