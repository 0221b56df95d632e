"""Merges one of a chunk's lists: its aliases, facts, passages, relations or pins."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from lorefold.changes.ledger.claims import FACTS, FOUND, PASSAGES, PINS, ListPart, bare, targets_of
from lorefold.changes.merging.state import Clash, MergeState
from lorefold.world.chunk import Fact, Passage, fact_id
from lorefold.world.links import text_links
from lorefold.world.told.secrecy import texts_under

_START, _END = -1, 0
_ALIKE = 55
_NEARBY = 40  # how many of last time's members a reworded one is compared with


class _Dropped(NamedTuple):
    """A member that the source no longer gives as it was. `held` is None if a person deleted it."""

    key: str
    held: Any
    intact: bool


def merge_members(standing: MergeState, part: ListPart, offered: list[Any]) -> None:
    if offered or any(key.startswith(f"{part.name}:") for key in standing.base):
        _ListMerge(standing, part).run(offered)


class _ListMerge:
    def __init__(self, standing: MergeState, part: ListPart) -> None:
        self._standing = standing
        self._part = part
        self._held = part.of(standing.chunk)
        self._by_mark = {part.mark(member): member for member in reversed(self._held)}
        self._base = {key: bare(mark) for key, mark in standing.base.items() if key.startswith(f"{part.name}:")}
        self._has_secrets = part in (FACTS, PASSAGES) and any(member.secret for member in self._held)
        self._ids = {fact.handle for fact in self._held} if part is FACTS else set()
        self._changes: dict[int, Any] = {}  # by the id of a held member: what replaces it, or None
        self._added: dict[int, list[Any]] = {}  # by the id of the member that they follow, or _START or _END
        self._claimed: list[tuple[Any, str, str]] = []  # member or None, its last key, its mark

    def run(self, offered: list[Any]) -> None:
        part = self._part
        marked = {part.mark(member): member for member in reversed(offered)}
        keys = {mark: key for key, mark in self._base.items()}
        dropped = self._dropped([key for key, mark in self._base.items() if mark not in marked])
        fresh = [member for mark, member in reversed(marked.items()) if mark not in keys and mark not in self._by_mark]
        partners = self._partners(fresh, dropped)
        movable = self._movable_pins(marked) if part is PINS and fresh else {}
        previous = _START if part is PASSAGES and self._base and not self._standing.others else _END
        for member in offered:
            if marked[mark := part.mark(member)] is not member:
                continue
            held = self._by_mark.get(mark)
            if mark in keys:
                self._keep(keys[mark], held, member)
            elif held is not None:
                self._claimed.append((held, "", self._standing.as_found(f"{part.name}:", mark)))
            elif partner := partners.get(id(member)):
                held = self._revise(dropped.pop(partner), member, mark)
            elif movable and (held := movable.pop((member.label, member.target), None)):
                self._changes[id(held)] = _carry_over(held, member)
                self._claimed.append((member, "", mark))
            else:
                self._add(member, mark, previous)
            previous = id(held) if held is not None and self._base else previous
        for gone in dropped.values():
            if gone.intact and self._standing.may_withdraw(gone.key) and not _has_history(gone.held):
                self._changes[id(gone.held)] = None
        self._write()

    def _movable_pins(self, offered: dict[str, Any]) -> dict[tuple[str, str], Any]:
        """Pins that stand as another file of this map put them, by label and target. A later export moves them."""
        elsewhere = ((mark, pin) for mark, pin in self._by_mark.items() if mark not in offered and pin.target)
        return {(pin.label, pin.target): pin for mark, pin in elsewhere if self._standing.others_wrote("pin:", mark)}

    def _dropped(self, keys: list[str]) -> dict[str, _Dropped]:
        if not keys:
            return {}
        part, claimed = self._part, set(self._base.values())
        unclaimed = {
            key: member
            for key, member in part.keyed(self._held)
            if (mark := part.mark(member)) not in claimed and not self._standing.others_wrote(key, mark)
        }
        found = {key: self._by_mark.get(self._base[key]) for key in keys}
        return {
            key: _Dropped(key, unclaimed.get(key), False)
            if held is None
            else _Dropped(key, held, not self._relinked(held))
            for key, held in found.items()
        }

    def _partners(self, fresh: list[Any], dropped: dict[str, _Dropped]) -> dict[int, str]:
        """For each reworded or moved member, by its id, the key of the one that it was."""
        part = self._part
        if not fresh or not dropped:
            return {}
        if part not in (FACTS, PASSAGES):
            partners = {id(member): key for key, member in part.keyed(fresh) if key in dropped}
            aimed = {gone.held.target: key for key, gone in dropped.items() if part is PINS and gone.held}
            for member in fresh if aimed else ():
                if id(member) not in partners and member.target and (key := aimed.pop(member.target, "")):
                    partners[id(member)] = key
            return _one_each(partners.items())
        partners = self._reworded(fresh, list(dropped.values()))
        taken = set(partners.values())
        unpaired = [member for member in fresh if id(member) not in partners]
        touched = [gone for gone in dropped.values() if gone.key not in taken and not gone.intact]
        if len(unpaired) == len(touched) == len(dropped) - len(taken) == 1:
            partners[id(unpaired[0])] = touched[0].key
        return partners

    def _reworded(self, fresh: list[Any], dropped: list[_Dropped]) -> dict[int, str]:
        from rapidfuzz import fuzz

        words, scored = self._part.words, []
        for position, member in enumerate(fresh):
            middle = position * len(dropped) // len(fresh)
            for gone in dropped[max(0, middle - _NEARBY) : middle + _NEARBY]:
                if gone.held is None:
                    continue
                if isinstance(member, Fact) and member.quote and gone.intact:
                    score = 100.0 * (member.quote == (gone.held.quote or gone.held.text))
                elif isinstance(member, Fact) and gone.held.quote and gone.intact:
                    score = 100.0 * (member.text == gone.held.quote)
                else:
                    score = fuzz.token_set_ratio(words(member)[:600], words(gone.held)[:600])
                    score += 30 * (isinstance(member, Passage) and member.section == gone.held.section)
                if score >= _ALIKE:
                    scored.append((score, id(member), gone.key))
        return _one_each(each[1:] for each in sorted(scored, key=lambda each: -each[0]))

    def _keep(self, key: str, held: Any, member: Any) -> None:
        if isinstance(held, Passage) and held.text != member.text and not self._relinked(held):
            standing, ours, theirs = self._standing, _targets(held), _targets(member)
            # Two copies of a note may link the same words to two namesakes, and the first keeps its choice.
            copies = standing.others if standing.others_wrote(key, self._base[key]) else ()
            if ours.difference(theirs, *map(targets_of, copies)) or not theirs - ours <= targets_of(standing.base):
                held.text = member.text
        self._claimed.append((None, key, self._standing.base[key]))

    def _relinked(self, held: Any) -> bool:
        """Whether a person has made a link in this passage, which its mark would not show."""
        if not isinstance(held, Passage) or "[[" not in held.text:
            return False
        known = targets_of(self._standing.base).union(*map(targets_of, self._standing.others))
        return not _targets(held) - {self._standing.chunk.slug} <= known

    def _revise(self, gone: _Dropped, member: Any, mark: str) -> Any:
        standing, part = self._standing, self._part
        if (gone.intact or self._was_only_hidden(gone)) and standing.may_withdraw(gone.key):
            member.secret = member.secret or not gone.intact
            self._changes[id(gone.held)] = _carry_over(gone.held, member)
            self._claimed.append((member, "", mark))
        elif gone.intact:
            self._add(member, mark, id(gone.held))
        elif part is PINS and self._base[gone.key].startswith(mark):  # it has only lost its place, and was relinked
            self._claimed.append((None, gone.key, mark))
        else:
            if gone.held is not None and member.secret and self._as_secret(gone.held) != self._base[gone.key]:
                gone.held.secret = True  # unless all that a person did was to reveal it
            ours = "" if gone.held is None else part.words(gone.held)
            standing.clashes.append(Clash(gone.key, ours, part.shape.write(member), part.words(member), by_hand=True))
            self._claimed.append((None, gone.key, mark))
        return gone.held

    def _was_only_hidden(self, gone: _Dropped) -> bool:
        """Whether a person only hid its section. A lone secret keeps its old wording, so as to hide that too."""
        chunk = self._standing.chunk
        if all(text is not gone.held for text in texts_under(chunk, chunk.secret_sections)) or self._relinked(
            gone.held
        ):
            return False
        return self._part.mark(replace(gone.held, secret=False)) == self._base[gone.key]

    def _as_secret(self, member: Any) -> str:
        return self._part.mark(replace(member, secret=True))

    def _would_betray(self, member: Any) -> bool:
        """Whether it says openly what the chunk holds as a secret, as a printout of marked notes does."""
        if member.secret or not self._has_secrets:
            return False
        return (mark := self._as_secret(member)) in self._by_mark and mark not in self._base.values()

    def _add(self, member: Any, mark: str, after: int) -> None:
        was_taken_out = self._standing.others_wrote(f"{self._part.name}:", mark)
        if was_taken_out or self._would_betray(member):
            self._claimed.append((member, "", FOUND + mark))
            return
        if isinstance(member, Fact):
            member.id = member.id if member.id and member.id not in self._ids else fact_id(member.text, self._ids)
            self._ids.add(member.id)
        self._added.setdefault(after, []).append(member)
        self._claimed.append((member, "", mark))

    def _write(self) -> None:
        part, claims = self._part, self._standing.claims
        members = self._added.get(_START, [])
        for held in self._held:
            members += [*filter(None, [self._changes.get(id(held), held)]), *self._added.get(id(held), ())]
        self._held[:] = members + self._added.get(_END, [])
        keys = {id(member): key for key, member in part.keyed(self._held)}
        kept = {key for _, key, _ in self._claimed if key}
        for member, key, mark in self._claimed:
            if not key:
                key = keys.get(id(member)) or f"{part.name}:{part.handle(member)}"
                while key in claims or key in kept:
                    key = key.replace(":", ":+", 1)
            claims[key] = mark


def _one_each(pairs: Iterable[tuple[int, str]]) -> dict[int, str]:
    """Pairs from the first, so that no member and no key is used twice."""
    chosen: dict[int, str] = {}
    used: set[str] = set()
    for member, key in pairs:
        if member not in chosen and key not in used:
            chosen[member] = key
            used.add(key)
    return chosen


def _targets(passage: Passage) -> set[str]:
    return {target for target, _ in text_links(passage.text)}


def _has_history(member: Any) -> bool:
    return bool(member.extra or (isinstance(member, Fact) and member.history))


def _carry_over(held: Any, member: Any) -> Any:
    """The revised member keeps what the source knows nothing of."""
    member.extra = held.extra
    if isinstance(member, Fact):
        member.id, member.history, member.quote = held.handle, held.history, held.quote or member.quote
        member.session = member.session or held.session
    return member
