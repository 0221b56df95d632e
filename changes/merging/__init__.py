"""The three-way merge of one chunk: what a source gave last time, what it gives now, and what the world holds."""

from lorefold.changes.merging.merger import Merger, Offer, field_fact, refit_fields
from lorefold.changes.merging.state import Clash, MergeState

__all__ = ["Clash", "MergeState", "Merger", "Offer", "field_fact", "refit_fields"]
