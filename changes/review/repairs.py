"""`verify --fix`: the repairs that are certain, as one Plan."""

from __future__ import annotations

from collections import defaultdict
from contextlib import suppress

from lorefold.changes.editor import Editor
from lorefold.changes.lifecycle.edits import redirect
from lorefold.changes.new_world import plan_index
from lorefold.changes.plan import ChunkChange, Plan
from lorefold.changes.review.git_conflicts import united_chunk, united_records
from lorefold.mappers.draft import Notice
from lorefold.verify.checks.form import is_slug
from lorefold.verify.finding import Finding, Repair
from lorefold.verify.sweeps import verify_world
from lorefold.world import layout
from lorefold.world.disk.card import Card
from lorefold.world.disk.chunk_file import ChunkFile, parse_chunk, render_chunk, slug_in
from lorefold.world.errors import LorefoldError
from lorefold.world.links import repoint
from lorefold.world.names import slug_key
from lorefold.world.store import Store
from lorefold.world.text import count_of


def plan_repairs(store: Store) -> Plan:
    """Its notices say what is mended. Files are first made to read as they were meant, and then swept again."""
    findings = verify_world(store)
    texts = Editor(store, "fix")
    rewritten = _mend_texts(texts, findings)
    world = store.with_changes(rewritten, {}) if rewritten else store
    editor = Editor(world, "fix")
    editor.plan = texts.plan
    _mend_chunks(editor, verify_world(world) if rewritten else findings)
    plan = editor.finish()
    _rebase(plan, store, rewritten)
    drift = [_notice(finding, "rewritten") for finding in findings if finding.code == "index-drift"]
    if plan.is_empty and drift:
        plan = plan_index(store)
    plan.notices += drift
    plan.title = f"mended {count_of(len(plan.notices), 'fault')}"
    return plan


def _notice(finding: Finding, text: str) -> Notice:
    return Notice(finding.code, finding.path, text, f"L{finding.line}")


def _mend_texts(editor: Editor, findings: list[Finding]) -> dict[str, ChunkFile]:
    store, notices = editor.store, editor.plan.notices
    rewritten: dict[str, ChunkFile] = {}
    misread: dict[str, list[tuple[Finding, Repair]]] = defaultdict(list)
    for finding in findings:
        path, repair = finding.path, finding.repair
        if repair and repair.action == "line":
            misread[path].append((finding, repair))
        elif repair and repair.action == "unite":
            if path.endswith(".jsonl"):
                editor.write(path, united_records(editor.read(path) or b""))
            elif path in store.unreadable and (united := united_chunk(store, path)):
                rewritten[path] = united
            else:
                continue
            notices.append(_notice(finding, "kept both sides of git's conflict"))
    for path, repairs in misread.items():
        lines = store.load(path).content.split(b"\n")
        for finding, repair in repairs:
            lines[finding.line - 1] = lines[finding.line - 1].replace(repair.old.encode(), repair.new.encode())
        with suppress(LorefoldError):  # a value that runs on to the next line is not mended by quoting its first
            rewritten[path] = parse_chunk(path, b"\n".join(lines))
            notices += [_notice(finding, f"line {finding.line} is now {fix.new.strip()}") for finding, fix in repairs]
    return rewritten


def _mend_chunks(editor: Editor, findings: list[Finding]) -> None:
    catalog = editor.store.catalog
    cards = {card.path: card for card in catalog.by_slug.values()}
    done = set()
    for finding in findings:
        card, repair = cards.get(finding.path), finding.repair
        if not (card and repair and repair.certain) or (card.path, repair) in done:
            continue
        done.add((card.path, repair))
        mend = {"repoint": _repoint, "move": _move, "tag": _tag}.get(repair.action)
        if mend and (text := mend(editor, card, repair)):
            editor.plan.notices.append(_notice(finding, text))


def _repoint(editor: Editor, card: Card, repair: Repair) -> str:
    catalog, chunk = editor.store.catalog, editor.edit(card.slug)
    if old := catalog.by_slug.get(repair.old):
        redirect(chunk, old, catalog.by_slug[repair.new])
    else:
        repoint(chunk, lambda slug: repair.new if slug == repair.old else slug)
    return f"{repair.old} is now {repair.new}"


def _move(editor: Editor, card: Card, repair: Repair) -> str:
    store, was = editor.store, slug_in(card.path)
    if store.has(repair.new) and slug_key(repair.new) != slug_key(card.path):
        return ""
    # If the world knew the file by this name, it is the slug that was changed, and the old one must still be found.
    if slug_key(was) != slug_key(card.slug) and is_slug(was) and store.catalog.follow(was) is None:
        indexed = f"`{card.path}`".encode() in (store.read_bytes(layout.INDEX) or b"")
        if indexed or editor.linking_to(was):
            editor.edit(card.slug).former_slugs.append(was)
    editor.put(card.slug, repair.new)
    return f"moved to {repair.new}"


def _tag(editor: Editor, card: Card, repair: Repair) -> str:
    editor.edit(card.slug).tags.append(layout.PROVENANCE)
    return f"tagged {layout.PROVENANCE}"


def _rebase(plan: Plan, store: Store, rewritten: dict[str, ChunkFile]) -> None:
    """Makes each change to a rewritten file start from the bytes that are on disk."""
    changes = {change.before.path: change for change in plan.chunks if change.before}
    for path, file in rewritten.items():
        if (change := changes.get(path)) is None:
            plan.chunks.append(change := ChunkChange(path, None, file.chunk))
        change.content = render_chunk(change.after or file.chunk, file)
        unreadable = path in store.unreadable
        change.before = ChunkFile(path, store.read_bytes(path) or b"", file.chunk) if unreadable else store.load(path)
