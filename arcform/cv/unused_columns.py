"""Choose the columns that no option names, but that tell one row or series from another."""

from itertools import islice

from arcform.cv.inputs.columns import Column, Header
from arcform.cv.inputs.source import Source

MAX_UNUSED_COLUMNS = 32  # more would undo the speed that --features gains on a wide file


def choose_unused_columns(header: Header, source: Source, loaded: list[Column]) -> list[Column]:
    """Return the first columns outside `loaded` that can be read without an error."""
    positions = {column.position for column in loaded}
    unused = (column for column in header.columns if column.position not in positions and not column.derivation)
    return list(islice(filter(source.can_read, unused), MAX_UNUSED_COLUMNS))
