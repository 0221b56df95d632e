import random

import pytest

from lorefold.world.disk.cache import read_cache, write_cache
from lorefold.world.disk.table import UNSTAMPED, Table


def row(path, value=0):
    return (path, 7, "digest", value)


def table_of(count):
    return Table().updated({f"{number:04}": row(f"{number:04}") for number in range(count)})


@pytest.mark.parametrize("size", [0, 10, 200])
@pytest.mark.parametrize("changed", [1, 20, 120])
def test_an_update_gives_the_rows_in_path_order_and_leaves_the_old_table(size, changed):
    dice, table = random.Random(size + changed), table_of(size)
    rows = {each[0]: each for each in table}
    paths = [f"{number:04}" for number in dice.sample(range(300), changed)]
    changes = {path: dice.choice([None, row(path, 1), row(path)]) for path in paths}
    assert list(table.updated(changes)) == sorted(filter(None, {**rows, **changes}.values()))
    assert list(table) == list(rows.values())


def test_true_is_not_taken_for_one():
    table = table_of(200).updated({"0001": row("0001", 1)}).updated({"0001": row("0001", True)})
    assert table.row("0001")[3] is True


def test_a_file_without_a_stamp_always_differs():
    table = Table().updated({"kept": row("kept"), "gone": row("gone"), "hot": ("hot", UNSTAMPED, "", 0)})
    assert table.differences({"kept": 7, "hot": None, "new": 3}) == (["hot", "new"], ["gone"])


def test_a_few_changes_are_saved_beside_a_large_table(tmp_path):
    write_cache(tmp_path, "rows", "salt", table_of(500))
    saved = (tmp_path / ".lorefold/rows.cache").read_bytes()
    for changes in ({"0003": None}, {"0004": row("0004", 9)}, {"9999": row("9999")}):
        table = read_cache(tmp_path, "rows", "salt").updated(changes)
        write_cache(tmp_path, "rows", "salt", table)
        assert list(read_cache(tmp_path, "rows", "salt")) == list(table)
    assert len(table) == 500 and (tmp_path / ".lorefold/rows.cache").read_bytes() == saved


def test_changes_to_an_earlier_table_are_passed_over(tmp_path):
    write_cache(tmp_path, "rows", "salt", table_of(500))
    write_cache(tmp_path, "rows", "salt", read_cache(tmp_path, "rows", "salt").updated({"0003": None}))
    write_cache(tmp_path, "rows", "salt", table_of(400))
    assert len(read_cache(tmp_path, "rows", "salt")) == 400
