"""Run the entries of a `sql` key: scripts, conditions, loops and Python functions."""

import importlib
import importlib.util
import inspect
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, redirect_stdout
from typing import Any

from arcform.engine.scripts import Change, translate_errors
from arcform.engine.session import Session
from arcform.errors import ArcformError, SourceLocation, StepError, UsageError, counted
from arcform.stepfiles.step_files import Step
from arcform.stepfiles.step_format import Entry, Scripts, listed


def run_entries(session: Session, entries: Scripts, file: Step, key: str = "sql") -> None:
    place = file.place(key)
    for entry in listed(entries):
        if not isinstance(entry, str):
            if entry.when is None or session.decide(entry.when, place):
                _repeat(session, entry, file, key)
        elif entry in file.parts:
            session.inputs.paths.add(file.parts[entry].path)
            run_entries(session, file.parts[entry].file.sql, file.parts[entry])
        elif (path := session.call.path(entry, file)) is not None:
            if ".." in path.parts:  # from a param; --mutate must know the script under one name
                path = path.resolve()
            session.listener.start_script(path)
            session.run_file(path, place)


def _repeat(session: Session, entry: Entry, file: Step, key: str) -> None:
    place = file.place(key)
    for _ in range(entry.at_most):
        if entry.python:
            _call_function(session, entry.python, file, place)
        run_entries(session, entry.sql, file, key)
        if entry.until is None or session.decide(entry.until, place):
            return
    rounds = counted(entry.at_most, "round")
    raise StepError(f"`until: {entry.until}` is still false after {rounds}, the entry's `at_most`.", place)


def _call_function(session: Session, name: str, file: Step, place: SourceLocation) -> None:
    """A function that takes `step` works through it, and so stays visible to --emit-sql."""
    try:
        function = _find_function(session, name, file, place)
        transaction = None
        observation: AbstractContextManager[None] = nullcontext()
        if not name.startswith("arcform."):
            session.database.ran_foreign_code = True
            in_user_schema = session.search_path == "main"
            observation = session.observer.observe_function(name, session.list_hidden_names(), in_user_schema)
            session.announce(Change("setting"))
            session.announce(Change("macro"))
            session.may_make_views()
            transaction = _transaction_id(session) if session.in_transaction else None
        redirection = _printing_to_stderr() if session.database.owns_process else nullcontext()
        with translate_errors(place), observation, redirection:
            if "step" in inspect.signature(function).parameters:
                function(session.connection, step=session)
            else:
                session.listener.require_python(f"it calls {name}")
                function(session.connection)
            # A function that caught a SQL error has still aborted the transaction, and COMMIT would not say so.
            session.connection.execute("SELECT 1").fetchall()
        if transaction is not None and transaction != _transaction_id(session):
            advice = "Remove its commit or rollback, or set `transaction: false` in the step."
            raise StepError(f"{name} ended the step's transaction, and what it committed stays. {advice}", place)
    except ArcformError as error:
        error.place = error.place or (None if name.startswith("arcform.") else place)
        raise
    except (Exception, SystemExit) as error:
        if session.database.interrupted:
            raise KeyboardInterrupt from error
        raise StepError(f"{name} raised {type(error).__name__}: {error}", place) from error


@contextmanager
def _printing_to_stderr() -> Iterator[None]:
    """What a function, its C libraries or its workers print is not a result, and would break --json."""
    sys.stdout.flush()
    standard_output = os.dup(1)
    os.dup2(2, 1)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        os.dup2(standard_output, 1)
        os.close(standard_output)


def _transaction_id(session: Session) -> int:
    return int(session.connection.execute("SELECT txid_current()").fetchall()[0][0])


def _find_function(session: Session, name: str, file: Step, place: SourceLocation) -> Callable[..., Any]:
    module_name, _, function_name = name.rpartition(":")
    if not module_name:
        raise UsageError(f"`python` takes module:function or file.py:function, not '{name}'.", place)
    path = file.beside(module_name if module_name.endswith(".py") else f"{module_name}.py")
    spec = importlib.util.spec_from_file_location(path.stem, path) if path.is_file() else None
    if spec and spec.loader:
        session.inputs.paths.add(path)
        session.function_files.append(path)
        module = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
    else:
        module = importlib.import_module(module_name)
    function: Callable[..., Any] = getattr(module, function_name)
    return function
