"""An orphan is a resource that a step used to make, and that none makes now. Nothing will update it again."""

from collections import defaultdict
from pathlib import Path

from arcform.errors import StepError
from arcform.lineage.catalog import Catalog
from arcform.lineage.observer import StepObserver
from arcform.lineage.ordering import Ordering, format_key
from arcform.lineage.records import RECORD_VERSION, Record, get_step_key
from arcform.lineage.resources import get_bare_name
from arcform.quoting import literal
from arcform.stepfiles.step_files import STEP_SUFFIXES


class Orphans:
    def __init__(self, database_path: Path, records: dict[str, Record], ordering: Ordering, catalog: Catalog) -> None:
        """`records` are those of every step that has passed on the database, and stay current through `add_record`."""
        self.directory, self.records = database_path.resolve().parent, records
        self.ordering, self.catalog = ordering, catalog
        self.steps = {get_step_key(call, database_path): call.step for call in ordering.calls}
        self.makers: dict[str, dict[str, None]] = defaultdict(dict)
        self.written: set[str] = set()  # in this run
        for step_key, record in records.items():
            self._index(step_key, record)

    def _index(self, step_key: str, record: Record) -> None:
        for key in [*record.get("abandoned", {}), *_list_made(record)] if not step_key.endswith(".sql") else []:
            self.makers[key][step_key] = None

    def add_record(self, step_key: str, record: Record) -> None:
        self.records[step_key] = record
        self.written.update(record["left"])
        self._index(step_key, record)

    def complete_record(self, step_key: str, record: Record, observer: StepObserver) -> None:
        """Carry over what the step made before: as still its own, or as abandoned."""
        if (previous := self.records.get(step_key)) is None or "made" not in record:
            return
        outline = self.ordering.outlines[self.steps[step_key]]
        is_edited = previous.get("params") == record["params"] and previous.get("source") != record["source"]
        abandoned = {key: digest for key, digest in previous.get("abandoned", {}).items() if key not in record["left"]}
        for key in set(_list_made(previous)) - set(record["made"]):
            is_declared = key in record["left"] or key in outline.written | outline.defined
            # A function, or a script that a param selects, may make other tables in other runs.
            is_optional = outline.is_dynamic and (not is_edited or get_bare_name(key) in observer.function_names)
            if is_declared or is_optional:
                record["made"].append(key)
            elif digest := self.catalog.get_digest(key):
                abandoned[key] = digest
        record["abandoned"] = abandoned

    def find_fault(self, key: str) -> StepError | None:
        makers = list(self.makers.get(key, ()))
        if not makers or key in self.written or any(self._still_makes(step_key, key) for step_key in makers):
            return None
        if (digest := self.catalog.get_digest(key)) is None:
            return None
        # Content that no step left was put there by hand, and is a source.
        if not any(
            digest in (record["left"].get(key), record.get("abandoned", {}).get(key))
            or (key in record["left"] and record.get("version") != RECORD_VERSION)
            for record in self.records.values()
        ):
            return None
        step = self.steps.get(makers[-1])
        name = step.name if step else self.records[makers[-1]].get("name", Path(makers[-1]).stem)
        return StepError(
            f"it reads {format_key(key)}, which {name} used to make and no step makes now, so it is stale. "
            "Read its new name, or restore the step. To keep it as a source, run "
            f"`DELETE FROM arcform.state WHERE step IN ({', '.join(map(literal, makers))})` on the database."
        )

    def _still_makes(self, step_key: str, key: str) -> bool:
        record = self.records[step_key]
        if key not in _list_made(record):
            return False
        if step := self.steps.get(step_key):
            outline = self.ordering.outlines[step]
            return outline.is_dynamic or key in outline.written | outline.defined
        path = self.directory / step_key
        if path.exists() or record.get("is_shipped"):  # a shipped step moves with the installation
            return True
        # In a database that was copied elsewhere, every step's file seems to be gone.
        has_neighbours = any(each.suffix in STEP_SUFFIXES for each in path.parent.glob("*"))
        return not (has_neighbours or record.get("directory") == str(self.directory))


def _list_made(record: Record) -> list[str]:
    """Records of version 1 do not tell making from changing."""
    made: list[str] = record["made"] if "made" in record else [k for k in record["left"] if k not in record["reads"]]
    return [key for key in made if not key.startswith(("schema ", "comment "))]
