"""`arcform.predict`, and the model that a cross-validation in Python gives."""

import tempfile
import warnings
from pathlib import Path
from typing import Any

import duckdb

from arcform.api import Pathlike, run_calls
from arcform.cv.calls import shipped_call
from arcform.cv.saved.indexed_relation import attach_index
from arcform.cv.saved.saving import write_model
from arcform.engine.staging import StagedFiles


class Model:
    """The best model of a run, fitted on all rows. `contents` has the keys of a saved model."""

    def __init__(self, contents: dict[str, Any]) -> None:
        self.contents = contents

    def __repr__(self) -> str:
        return f"<{self.contents['model']} of {self.contents['target']}, fitted on {self.contents['rows']:,} rows>"

    def predict(self, data: Any, **options: Any) -> duckdb.DuckDBPyRelation:
        return predict(self, data, **options)

    def save(self, path: Pathlike) -> None:
        with tempfile.TemporaryDirectory(prefix="arcform-") as scratch:
            files = StagedFiles(Path(scratch))
            write_model(self.contents, files.stage(Path(path).absolute()))
            files.prepare()
            files.publish()


def predict(
    model: Model | Pathlike,
    data: Any,
    *,
    db: Pathlike | None = None,
    threads: int | None = None,
    memory_limit: str | None = None,
    **params: Any,
) -> duckdb.DuckDBPyRelation:
    """The rows of a path or a table, with a model's predictions. The keywords are the options of `arcform predict`."""
    objects = {"model": model.contents} if isinstance(model, Model) else {}
    call = shipped_call("predict", params | {"model": "-" if objects else model, "data": data}, objects)
    outcome = run_calls([call], db, threads, memory_limit)
    for code, message in outcome.steps[-1].tables["notes"].rows:
        if code == "unseen_level":
            warnings.warn(message, stacklevel=2)
    return attach_index(outcome["predictions"], data.index) if hasattr(data, "iloc") else outcome["predictions"]
