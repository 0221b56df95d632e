"""Whether an incoming thing is one that is known already, and why. A wrong fusion is far worse than a duplicate."""

from lorefold.decide.identity.names import Names, blocks_of
from lorefold.decide.identity.pool import PERSONAL_TYPES, Pool
from lorefold.decide.identity.thing import Match, Origin, Thing, Verdict, near_types

__all__ = ["PERSONAL_TYPES", "Match", "Names", "Origin", "Pool", "Thing", "Verdict", "blocks_of", "near_types"]
