"""The files of one source. A member of an archive is an item like any other, with a path such as `a.zip/b.md`."""

from __future__ import annotations

import json
import posixpath
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from operator import attrgetter
from sys import intern
from typing import TYPE_CHECKING, Any, TypeVar
from urllib.parse import unquote

from lorefold.ingest.files.decoding import decode
from lorefold.ingest.limits import FILE_MB, MEGABYTE, InputError
from lorefold.world.digest import digest, digest_file
from lorefold.world.disk.reading import read_file, read_start
from lorefold.world.names import slug_key

if TYPE_CHECKING:
    from lorefold.mappers.draft import Attachment

T = TypeVar("T")

HEAD_BYTES = 8192
# These lie in a hidden folder, yet they hold what the author wrote.
PLUGIN_CALENDARS = (".obsidian/plugins/calendarium/data.json", ".obsidian/plugins/fantasy-calendar/data.json")


class Item:
    """`path` is within the source, with forward slashes; `file` is where its bytes are on disk.

    `stamp` changes whenever the file does, and is None if that cannot be told without reading it.
    """

    __slots__ = ("_held", "file", "is_hidden", "known_digest", "name", "path", "size", "stamp", "suffix")

    def __init__(self, path: str, file: str, size: int, stamp: int | None = None) -> None:
        self.path, self.file, self.size, self.stamp = path, file, size, stamp
        self.name = path[path.rfind("/") + 1 :]
        stem, dot, suffix = self.name.rpartition(".")
        self.suffix = intern(dot + suffix.lower()) if stem.strip(".") else ""
        self.is_hidden = (path[:1] == "." or "/." in path) and not path.endswith(PLUGIN_CALENDARS)
        self.known_digest = ""  # it may be that of its stored original, which has other line ends
        self._held: dict[str, Any] | None = None

    @property
    def folder(self) -> str:
        return self.path.rpartition("/")[0]

    @property
    def stem(self) -> str:
        return self.name.rpartition(".")[0] if self.suffix else self.name

    @property
    def digest(self) -> str:
        if not self.known_digest and self.size >= HEAD_BYTES:
            self.known_digest = digest_file(self.file)
        elif not self.known_digest:
            self.known_digest = digest(self.head if self._held else read_file(self.file))
        return self.known_digest

    @property
    def head(self) -> bytes:
        return self._kept("head", read_start, self.file, HEAD_BYTES)

    @property
    def start(self) -> str:
        """The head as text."""
        return self._kept("start", decode, self.head)

    def read_bytes(self) -> bytes:
        if self.size < HEAD_BYTES:
            return self.head
        FILE_MB.check(self.size / MEGABYTE)
        with open(self.file, "rb") as stream:
            return stream.read()

    def text(self) -> str:
        return self.start if self.size < HEAD_BYTES else decode(self.read_bytes())

    def json(self) -> Any:
        """The parsed file. Raises InputError, naming the line."""
        if (parsed := self.maybe_json) is not None:
            return parsed
        try:
            return json.loads(self.text(), strict=False)
        except json.JSONDecodeError as error:
            raise InputError(f"line {error.lineno}: not valid JSON ({error.msg})") from None
        except RecursionError:
            raise InputError("the JSON is nested too deeply") from None
        except ValueError:
            raise InputError("the JSON has a number of thousands of digits") from None

    @property
    def maybe_json(self) -> Any:
        """The parsed file if it is a JSON object or array, else None. Parsed once for all readers that ask."""
        return self._kept("json", self._parse_json)

    def _parse_json(self) -> Any:
        is_named_so = self.suffix in (".json", ".geojson")
        if self.start.lstrip()[:1] not in (("{", "[", "/", "`") if is_named_so else ("{", "[")):
            return None
        try:
            return json.loads(self.text(), strict=False)
        except (RecursionError, InputError):
            return None
        except ValueError:
            from lorefold.ingest.files.lenient_json import load_loose_json, without_fence

            return load_loose_json(without_fence(self.text())) if is_named_so else None

    def _kept(self, what: str, find: Callable[..., T], *arguments: object) -> T:
        if self._held is None:
            self._held = {}
        if what not in self._held:
            self._held[what] = find(*arguments)
        found: T = self._held[what]
        return found

    def forget(self) -> None:
        """Frees what was kept of its content, having hashed it if that needs no more reading."""
        if self._held and self.size < HEAD_BYTES:
            _ = self.digest
        self._held = None


class Tree:
    """All items of a source, hidden ones too. It notes in `used` each item that `get` or `find` hands out."""

    def __init__(self, items: Iterable[Item], name: str = "") -> None:
        self.name = name
        self.by_path = {item.path: item for item in sorted(items, key=attrgetter("path"))}
        self.used: set[str] = set()

    def __iter__(self) -> Iterator[Item]:
        return iter(self.by_path.values())

    def __len__(self) -> int:
        return len(self.by_path)

    def __contains__(self, path: object) -> bool:
        return path in self.by_path

    @cached_property
    def non_notes(self) -> list[Item]:
        """All but the Markdown files, which are most of a large source and mark no tool's export."""
        return [item for item in self if item.suffix != ".md"]

    @cached_property
    def _notes_by_name(self) -> dict[str, list[Item]]:
        return _by_name(item for item in self if item.suffix == ".md")

    @cached_property
    def _others_by_name(self) -> dict[str, list[Item]]:
        return _by_name(self.non_notes)

    def named(self, name: str) -> list[Item]:
        """Every item with this file name, whatever its case."""
        key = slug_key(name)
        return self._others_by_name.get(key) or (self._notes_by_name.get(key, []) if key.endswith(".md") else [])

    @cached_property
    def _suffixes(self) -> Counter[str]:
        return Counter(item.suffix for item in self if not item.is_hidden)

    def count(self, suffixes: tuple[str, ...]) -> int:
        return sum(self._suffixes[suffix] for suffix in suffixes)

    def under(self, folder: str) -> list[Item]:
        return [item for item in self if not folder or item.path.startswith(f"{folder}/")]

    def get(self, path: str) -> Item | None:
        if item := self.by_path.get(path):
            self.used.add(path)
        return item

    def find(self, target: str, near: Item | None = None) -> Item | None:
        """The item that a link means: relative to `near`, else the one whose path ends most like it. Never a URL."""
        if "://" in target or target.startswith("data:"):
            return None
        for spelling in dict.fromkeys((target, unquote(target.partition("?")[0]))):
            spelling = spelling.replace("\\", "/")
            if item := self.get(posixpath.normpath(posixpath.join(near.folder if near else "", spelling))):
                return item
            if namesakes := self.named(spelling.rpartition("/")[2]):
                return self.get(max(namesakes, key=lambda item: _shared_tail(item.path, spelling)).path)
            self.used.add(wanted_mark(spelling))
        return None

    def attach(self, target: str, near: Item | None = None) -> Attachment | None:
        """The picture or other file that a link means, for `Media/`."""
        item = self.find(target, near)
        return attachment_of(item) if item else None


def _by_name(items: Iterable[Item]) -> dict[str, list[Item]]:
    named: dict[str, list[Item]] = {}
    for item in items:
        named.setdefault(slug_key(item.name), []).append(item)
    return named


def wanted_mark(path: str) -> str:
    """Stands in `Tree.used` for a file that was looked for in vain, so that its arrival can be noticed."""
    return "?" + slug_key(path.rpartition("/")[2])


def attachment_of(item: Item) -> Attachment:
    from lorefold.mappers.draft import Attachment

    return Attachment(item.digest, _safe_suffix(item.suffix), file=item.file)


def attachment_from(content: bytes, suffix: str) -> Attachment:
    """A picture that was cut out of a document."""
    from lorefold.mappers.draft import Attachment

    return Attachment(digest(content), _safe_suffix(suffix), content=content)


def _safe_suffix(suffix: str) -> str:
    letters = suffix.lower().lstrip(".")
    return f".{letters}" if letters.isascii() and letters.isalnum() and len(letters) <= 8 else ".bin"


def _shared_tail(path: str, other: str) -> tuple[int, int]:
    pairs = zip(reversed(slug_key(path).split("/")), reversed(slug_key(other).split("/")), strict=False)
    return sum(ours == theirs for ours, theirs in pairs), -path.count("/")
