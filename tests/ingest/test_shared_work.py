"""Work that a large source shares with workers, with its thresholds lowered."""

import operator

from lorefold.changes.ledger.sources import sources_on_record
from lorefold.world.digest import digest
from lorefold.world.pool import Pool
from lorefold.world.store import Store


def test_workers_format_a_source_as_one_process_does(run, tmp_path, write_files, snapshot, monkeypatch):
    monkeypatch.setattr("lorefold.ingest.steps.formatting._WORTH_A_WORKER", 1)
    monkeypatch.setattr("lorefold.ingest.steps.formatting._BATCH", 2)
    note = "---\nsort: 3\nrace: dwarf\n---\nSmith {0} is a smith. It is said that she owes [[Smith {1}]] a sword.\n"
    notes = write_files(
        tmp_path / "in", {f"People/Smith {a}.md": note.format(a, b) for a, b in ("AB", "BC", "CD", "DA")}
    )
    for jobs in (1, 2):
        assert run("import", notes, "-w", tmp_path / f"{jobs}/world", "--jobs", jobs, "--era", "Dusk").status == 0
    alone, shared = (snapshot(tmp_path / f"{jobs}/world/Characters") for jobs in (1, 2))
    assert len(alone) == 4 and shared == alone


def test_shared_work_comes_in_order_from_the_worker_and_this_process():
    with Pool(1, list, [-1]) as pool:
        results = pool.share(operator.add, [-2], [[value] for value in range(200)], 2)
        states, values = zip(*results, strict=True)
    assert values == tuple(range(200))
    assert set(states) == {-1, -2}


def test_heavy_values_are_shared_though_they_are_few():
    with Pool(1, list, [-1]) as pool:
        results = pool.share(operator.add, [-2], [[value] for value in range(7)], 50, lambda _: 30)
        states, values = zip(*results, strict=True)
    assert values == tuple(range(7))
    assert states[0] == -1


def test_what_a_worker_cannot_do_is_done_here():
    with Pool(1, int, "no number") as pool:
        assert list(pool.share(operator.add, 10, [1, 2, 3], 1)) == [11, 12, 13]


def test_a_worker_overlooks_new_line_ends_as_one_process_does(run, tmp_path, write_files, world_dir, monkeypatch):
    monkeypatch.setattr("lorefold.ingest.steps.reading._SMALL", 1)
    notes = write_files(tmp_path / "in", {"Ada.md": b"Ada is a reeve.\n", "Bram.md": b"Bram is a miller.\n"})
    assert run("import", notes, "--jobs", 2).status == 0
    write_files(notes, {"Ada.md": b"Ada is a reeve.\r\n", "Bram.md": b"Bram is a baker.\n"})
    assert run("import", notes, "--jobs", 2).status == 0
    (source,) = sources_on_record(Store(world_dir)).values()
    assert source.items["Ada.md"].digest == digest(b"Ada is a reeve.\n")
