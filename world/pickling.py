"""Makes the values that pass between processes cheap to pickle."""

import copyreg
from dataclasses import fields
from operator import attrgetter
from typing import Any, TypeVar

T = TypeVar("T", bound=type[Any])


def pickled_by_position(kind: T) -> T:
    """For a dataclass. Pickle would otherwise set each field by its name, which takes twice as long."""
    values = attrgetter(*(field.name for field in fields(kind)))
    copyreg.pickle(kind, lambda instance: (kind, values(instance)))
    return kind
