"""What a run on a kept database stores for later runs, and loads from earlier ones."""

import duckdb

from arcform.lineage.catalog import Catalog
from arcform.lineage.freshness import Freshness
from arcform.lineage.observer import StepObserver
from arcform.lineage.ordering import Ordering, build_late_write_error
from arcform.lineage.orphans import Orphans
from arcform.lineage.records import Record, StepFiles, build_record, get_step_key
from arcform.lineage.resources import OpenDatabase
from arcform.lineage.run_log import RunLog
from arcform.redaction import Secrets
from arcform.stepfiles.params import Call
from arcform.stepfiles.step_files import Step


class RunStateStore:
    def __init__(self, database: OpenDatabase, ordering: Ordering, changed_only: bool) -> None:
        assert database.path is not None
        self.path, self.log, self.ordering = database.path, RunLog(database), ordering
        self.catalog = Catalog(database, self.log.load_digest_cache())
        stored = self.log.load_records()
        self.orphans = Orphans(self.path, stored, ordering, self.catalog)
        ordering.find_orphan = self.orphans.find_fault
        self.records = {step: stored[key] for key, step in self.orphans.steps.items() if key in stored}
        for step, record in self.records.items() if ordering.is_checked else ():
            if ordering.outlines[step].has_unlisted_writes:
                made = {*record.get("made", []), *(f"file {path}" for path in record.get("outputs", []))}
                ordering.add_writes(step, made, record["left"].keys() - made)
        self.freshness = Freshness(ordering, self.catalog, dict(self.records)) if changed_only else None
        self._left_by_functions: dict[str, str | None] = {}

    def build_record(self, call: Call, observer: StepObserver, files: StepFiles, secrets: Secrets) -> Record:
        record = self.records[call.step] = build_record(call, observer, self.catalog, files, secrets)
        self.orphans.complete_record(get_step_key(call, self.path), record, observer)
        if observer.has_unknown_writes:
            self._check_earlier_reads(call.step)
        return record

    def _check_earlier_reads(self, writer: Step) -> None:
        """A write that no statement declares shows only afterwards, in the resources that earlier steps read."""
        steps = [*(step for step in self.records if self.ordering.passed.get(step)), writer]
        outlines = [self.ordering.outlines[step] for step in steps]
        declared = {key for outline in outlines for key in outline.written | outline.defined}
        current = {}
        for reader in steps:
            is_in_order = reader is writer or reader.is_bare or writer.is_bare or self.ordering.needs(writer, reader)
            for key, digest in self.records[reader]["reads"].items():
                if digest is None or key in declared or key in self.records[reader]["left"]:
                    continue
                current[key] = self.catalog.get_digest(key)
                if not is_in_order and current[key] not in (digest, self._left_by_functions.get(key, digest)):
                    raise build_late_write_error(reader, writer, key)
        self._left_by_functions |= current

    def save_record(self, connection: duckdb.DuckDBPyConnection, call: Call, record: Record) -> None:
        self.log.save_record(connection, get_step_key(call, self.path), record)

    def end_step(self, call: Call, observer: StepObserver, has_committed: bool) -> None:
        if has_committed:
            self.orphans.add_record(get_step_key(call, self.path), self.records[call.step])
        else:
            self.catalog.invalidate(None if observer.has_unknown_writes else observer.written)
        if self.freshness:
            self.freshness.mark_written(observer.written)
