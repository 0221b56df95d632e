import pytest

from lorefold.ingest.atomizers.maps.snapping import snap_labels
from lorefold.ingest.document import Mark


@pytest.mark.parametrize("other, expected", [("Wickford", "Raven Wood"), ("Nørvik", "Raven Wooð")])
def test_a_maps_only_accent_is_taken_for_a_misreading(other, expected):
    marks = [Mark(label, 0.5, 0.5, confidence=0.97) for label in ("Raven Wooð", "Saltmere", other)]
    snap_labels(marks, {})
    assert marks[0].label == expected
