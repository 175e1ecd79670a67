"""--changed: which steps have to run.

A table may be written by several steps in turn. An earlier one is then fresh if the last left it as it is, and nothing
that runs reads the earlier content.
"""

from arcform.lineage.catalog import Catalog
from arcform.lineage.ordering import Ordering, format_key
from arcform.lineage.records import Record, find_own_change
from arcform.lineage.resources import get_bare_name
from arcform.stepfiles.params import Call
from arcform.stepfiles.step_files import Step


class Freshness:
    def __init__(self, ordering: Ordering, catalog: Catalog, records: dict[Step, Record]) -> None:
        self.ordering, self.catalog, self.records = ordering, catalog, records
        self.last_writers = {key: step for step, record in records.items() for key in record["left"]}
        self.indices = {call.step: index for index, call in enumerate(ordering.calls)}
        self.required: dict[Step, str] = {}  # steps whose overwritten tables are required again
        self.replaced: dict[str, str | None] = {}  # what an overwritten table held at this point of the run
        self.left_so_far: set[str] = set()
        self.own_changes = {call.step: find_own_change(call, records.get(call.step)) for call in ordering.calls}
        self.has_run = False
        self.forecast = self._build_forecast()

    def find_reason(self, call: Call) -> str | None:
        """Why the next step of the run has to run, or None if it is fresh."""
        step = call.step
        if self.has_run and not self.own_changes[step]:  # an earlier step may have written its files
            self.own_changes[step] = find_own_change(call, self.records[step])
        reason = self._compare_record(step)
        self._advance(step, is_fresh=reason is None)
        self.has_run |= reason is not None
        return reason

    def mark_written(self, written: set[str]) -> None:
        self.left_so_far |= written
        self.replaced = {key: digest for key, digest in self.replaced.items() if key not in written}

    def _compare_record(self, step: Step) -> str | None:
        if reason := self.own_changes[step] or self.required.get(step):
            return reason
        record = self.records[step]
        for key, digest in record["reads"].items():
            is_its_own = key in record["left"] and key not in self.left_so_far
            if not is_its_own and digest != (
                self.replaced[key] if key in self.replaced else self.catalog.get_digest(key)
            ):
                return f"{format_key(key)} changed"
            if fault := self.ordering.find_fault(step, key, allows_orphan=key in record["made"]):
                return fault.message
        for pattern in record["files"] if self.ordering.file_keys else ():
            if fault := self.ordering.find_file_fault(step, pattern, record["outputs"]):
                return fault.message
        for key, digest in record["left"].items():
            if self.last_writers[key] is step and digest != self.catalog.get_digest(key):
                return f"{format_key(key)} is not as it left it"
        return None

    def _advance(self, step: Step, is_fresh: bool) -> None:
        left = self.records[step]["left"] if is_fresh else {}
        self.mark_written(set(left))
        self.replaced |= {key: digest for key, digest in left.items() if self.last_writers[key] is not step}

    def _build_forecast(self) -> dict[Step, str]:
        """The steps that may run, and why, as far as is known before any has."""
        while True:
            stale: dict[Step, str] = {}
            writers: dict[str, Step] = {}
            for step in self.indices:
                record = self.records.get(step, {"reads": {}, "left": {}})
                sources = [
                    *step.upstream,
                    *(writers[key] for key in [*record["reads"], *record["left"]] if key in writers),
                ]
                after = next((f"perhaps, after {each.name}" for each in sources if each in stale), None)
                if reason := (certain := self._compare_record(step)) or after:
                    stale[step] = reason
                    writers |= dict.fromkeys([*record["left"], *self.ordering.outlines[step].written], step)
                self._advance(step, is_fresh=not certain)
                self.ordering.passed[step] = True
            self.replaced, self.left_so_far, self.ordering.passed = {}, set(), {}
            if not (more := self._find_required(stale)):
                return stale
            self.required |= more

    def _find_required(self, stale: dict[Step, str]) -> dict[Step, str]:
        return {
            step: f"{other.name} needs its {format_key(key)}, which {self.last_writers[key].name} has since written"
            for step, record in self.records.items()
            if not (self.own_changes[step] or step in self.required)
            for key, digest in record["left"].items()
            if self.last_writers[key] is not step and digest != self.catalog.get_digest(key)
            for other in stale
            if self.indices[step] < self.indices[other] <= self.indices[self.last_writers[key]]
            and self._may_read(other, key)
        }

    def _may_read(self, step: Step, key: str) -> bool:
        """Judged before the step runs, so any identifier that names the resource counts."""
        record, outline = self.records.get(step, {"reads": {}, "left": {}, "doubt": None}), self.ordering.outlines[step]
        names = self.catalog.expand_names(outline.outside_names)
        if key in record["reads"] or get_bare_name(key) in names:
            return True
        is_unknown = bool(record["doubt"] or outline.is_dynamic or names & {"query", "query_table"})
        return key not in outline.made | outline.defined and (key in record["left"] or is_unknown)
