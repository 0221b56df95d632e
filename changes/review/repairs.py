"""`verify --fix`: the repairs that are certain, as one Plan."""

from __future__ import annotations

from collections import defaultdict
from contextlib import suppress

from lorefold.changes.editor import Editor
from lorefold.changes.history.history import past_changes
from lorefold.changes.ledger.claims import targets_of
from lorefold.changes.ledger.ledger import Ledger
from lorefold.changes.ledger.records import REVIEWS
from lorefold.changes.lifecycle.links import redirect
from lorefold.changes.new_world import plan_index
from lorefold.changes.plan import ChunkChange, Plan
from lorefold.changes.review.git_conflicts import united_chunks, united_records
from lorefold.changes.review.reviews import new_review, open_review
from lorefold.changes.review.stranded import carry_over, stranded_edits
from lorefold.mappers.draft import Notice
from lorefold.verify.checks.form import is_slug
from lorefold.verify.finding import Finding, Repair
from lorefold.verify.sweeps import verify_world
from lorefold.world import layout
from lorefold.world.chunk import Chunk
from lorefold.world.disk.card import Card
from lorefold.world.disk.chunk_file import ChunkFile, parse_chunk, render_chunk, slug_in
from lorefold.world.disk.conflicts import conflict_sides
from lorefold.world.errors import LorefoldError
from lorefold.world.links import repoint
from lorefold.world.names import slug_key
from lorefold.world.store import Store
from lorefold.world.text import count_of

_UNITED = "kept both sides of git's conflict"


def plan_repairs(store: Store) -> Plan:
    """Its notices say what is mended. Files are first made to read as they were meant, and then swept again."""
    findings = verify_world(store)
    texts = Editor(store, "fix")
    rewritten = _mend_texts(texts, findings)
    world = store.with_changes(rewritten, {}) if rewritten else store
    editor = Editor(world, "fix")
    editor.plan = texts.plan
    remaining = verify_world(world) if rewritten else findings
    _mend_chunks(editor, remaining)
    _drop_lapsed_links(editor, remaining)
    for slug, left in stranded_edits(world):
        text = f"what changed in it since it was combined is now in {carry_over(editor, slug, left)}"
        editor.plan.notices.append(Notice("stranded-edit", world.catalog.by_slug[slug].path, text))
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


def _mend_texts(editor: Editor, findings: list[Finding]) -> dict[str, ChunkFile | None]:
    """Returns each chunk file that is to be replaced, or with None removed."""
    store, notices = editor.store, editor.plan.notices
    rewritten: dict[str, ChunkFile | None] = {}
    for united in united_chunks(store):
        rewritten |= {**dict.fromkeys(united.paths), united.file.path: united.file}
        notices.append(Notice("invalid-chunk", united.file.path, _UNITED))
        if united.rival_name:
            _ask_which_name(editor, united.file.chunk, united.rival_name)
    misread: dict[str, list[tuple[Finding, Repair]]] = defaultdict(list)
    for finding in findings:
        path, repair = finding.path, finding.repair
        if repair and repair.action == "line" and path not in rewritten:
            misread[path].append((finding, repair))
        elif repair and repair.action == "unite" and path.endswith(".jsonl"):
            editor.write(path, united_records(editor.read(path) or b""))
            notices.append(_notice(finding, _UNITED))
        elif repair and repair.action == "unite" and path.startswith(f"{REVIEWS}/"):  # both met the same doubt
            editor.write(path, conflict_sides(editor.read(path) or b"")[0])
            notices.append(_notice(finding, "kept our side of git's conflict"))
    for path, repairs in misread.items():
        lines = store.load(path).content.split(b"\n")
        for finding, repair in repairs:
            lines[finding.line - 1] = lines[finding.line - 1].replace(repair.old.encode(), repair.new.encode())
        with suppress(LorefoldError):  # a value that runs on to the next line is not mended by quoting its first
            rewritten[path] = parse_chunk(path, b"\n".join(lines))
            notices += [_notice(finding, f"line {finding.line} is now {fix.new.strip()}") for finding, fix in repairs]
    return rewritten


def _ask_which_name(editor: Editor, chunk: Chunk, rival: str) -> None:
    question = f'One clone renamed it "{chunk.name}", and the other "{rival}". Which stands?'
    evidence, detail = (f"world: {chunk.name}", f"other clone: {rival}"), {"key": "name", "value": rival}
    open_review(editor, new_review("conflict", [chunk.slug], question, evidence, detail))


def _drop_lapsed_links(editor: Editor, findings: list[Finding]) -> None:
    """One clone's import may link to what the other has retired or taken away. The words stay, as in any import."""
    broken = [f for f in findings if f.code in ("retired-ref", "dangling-ref") and not f.fixable]
    if not broken:
        return
    store, ledger = editor.store, Ledger(editor.store)
    deleted = {slug for change in past_changes(store) for slug in change.deleted}
    cards = {card.path: card for card in store.catalog.by_slug.values()}
    for finding in broken:
        card, target = cards.get(finding.path), finding.about
        is_imported = card and any(target in targets_of(entry.claims) for entry in ledger.on(card.slug))
        if card and is_imported and (finding.code == "retired-ref" or target in deleted):
            repoint(editor.edit(card.slug), lambda slug: None if slug == target else slug)  # noqa: B023
            editor.plan.notices.append(_notice(finding, f"the link to {target} keeps only its words"))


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


def _rebase(plan: Plan, store: Store, rewritten: dict[str, ChunkFile | None]) -> None:
    """Makes each change to a rewritten file start from the bytes that are on disk."""
    changes = {change.before.path: change for change in plan.chunks if change.before}
    for path, file in rewritten.items():
        if (change := changes.get(path)) is None:
            plan.chunks.append(change := ChunkChange(path, None, file.chunk if file else None))
        change.content = render_chunk(change.after or file.chunk, file) if file else None
        stand_in = file.chunk if file else Chunk("", "", slug_in(path))
        unreadable = path in store.unreadable
        change.before = ChunkFile(path, store.read_bytes(path) or b"", stand_in) if unreadable else store.load(path)
