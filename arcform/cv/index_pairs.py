"""A run's splits, as the pairs of positions that scikit-learn takes."""

from typing import Any

import duckdb
import numpy as np

from arcform.errors import UsageError


def index_pairs(connection: duckdb.DuckDBPyConnection, scheme: str | None) -> list[tuple[Any, Any]]:
    schemes = list(dict.fromkeys(name for (name,) in connection.execute("SELECT scheme FROM result").fetchall()))
    if scheme not in schemes and (scheme is not None or len(schemes) > 1):
        raise UsageError(f"name one scheme of this run: {', '.join(schemes)}")
    query = "SELECT split, id, weight, role = 'train' FROM splits WHERE scheme = ? ORDER BY split, id"
    splits, ids, copies, trains = connection.execute(query, [scheme or schemes[0]]).fetchnumpy().values()
    each_split = np.split(np.arange(len(ids)), np.flatnonzero(np.diff(splits)) + 1)
    if not np.any(trains):
        raise UsageError("the training rows of so many splits are not kept in a database. Run without db.")
    return [(np.repeat(ids[at], copies[at] * trains[at]), np.asarray(ids[at][~trains[at]])) for at in each_split]
