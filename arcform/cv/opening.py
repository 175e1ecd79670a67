"""The door to cross-validation: check the options, open the input, and hand both to SQL."""

import json
import os
import re
import sys
from dataclasses import asdict
from typing import Any

import duckdb

from arcform.cv.inputs.choose import open_source
from arcform.cv.inputs.columns import Header, folded, get_required_type
from arcform.cv.inputs.derived import check_use, declare, derive
from arcform.cv.judging import bind_judging
from arcform.cv.options.catalog import POWERS, SUITS, fits_logs
from arcform.cv.options.estimator_loading import searching_working_folder
from arcform.cv.options.reading import read_options
from arcform.cv.options.specs import Spec, spec_texts
from arcform.cv.series import resolve_series_columns
from arcform.cv.unused_columns import choose_unused_columns
from arcform.engine.session import Session
from arcform.errors import ArcformError, StepError, UsageError
from arcform.importing import imported_ahead
lazy from arcform.cv.cluster.joining import join_cluster

_MOST_FEATURES = 20_000  # no table may have more terms, and reading so many columns is slow


def open_input(connection: duckdb.DuckDBPyConnection, step: Session) -> None:
    params = step.params
    if re.search(r"[A-Za-z_]\w*\.[A-Za-z_]", str(params["models"])):  # some model may be named by its import path
        step.cleanups.enter_context(searching_working_folder())
    options = step.shared["options"] = read_options(params, step.call.objects, step.call.given["models"].folder)
    schemes, models, roles = options.schemes, options.models, options.roles
    source = open_source(step, wanted=[roles["target"]], with_index=True)
    header = Header(source.names, source.name)
    derived = declare(header, spec_texts(params["derive"], "derive") if params["derive"] else [])
    header.assign(params, roles, [spec.features for spec in models])
    for column in (header.columns[position - 1] for position in source.index_positions):
        column.offered = column.listed
    bind_judging(step, options.judging, header, source)
    if (offered := sum(column.offered for column in header.columns)) > _MOST_FEATURES:
        advice = "Name fewer with --features, or reduce them in a .sql query."
        raise StepError(f"{source.name} offers {offered:,} features, and the limit is {_MOST_FEATURES:,}. {advice}")
    stratify = header.find(options.stratify, "--stratify") if options.stratify else None
    if stratify:
        stratify.stratifies = True
    check_use(header, derived)
    scripts_read_all = any(spec.kind == "sql" for spec in schemes)
    ignores_groups = not {"group", "time"} & roles.keys() and any(s.kind not in ("column", "sql") for s in schemes)
    series = resolve_series_columns(step, header)
    for column in header.columns:
        column.may_group = ignores_groups and not column.roles and (column.named_like_id or column.names_people)
        column.wanted = get_required_type(column, params) if column.is_used or scripts_read_all else "nothing"
        if column.wanted == "nothing" and column in series:
            column.wanted = "text"
    columns = [column for column in header.columns if column.wanted != "nothing" or column.may_group]
    unused = choose_unused_columns(header, source, columns)
    columns = sorted(columns + unused, key=lambda column: column.position)
    step.shared["unused_positions"] = {column.position for column in unused}
    if params["test"] is not None:  # so that both files' cells are trimmed alike, and can be compared
        for column in unused:
            column.wanted = "text"
    stays_here = None
    if params["cluster"] is not None:
        stays_here = join_cluster(step, options, source)
    step.bind("stays_here", stays_here)
    step.bind("is_spread", step.stand_in is not None)
    step.bind("is_transcribed", step.listener.transcribes)
    source.load([column for column in columns if not column.derivation])
    step.shared["dates"] = derive(source, columns, None) if derived else None
    step.shared["derived"] = [column.derivation for column in derived]
    step.shared["source"] = source
    step.bind("input_rows", source.row_count)
    step.bind("is_wide", source.is_wide(columns))
    step.bind("read_in_place", source.read_in_place)
    for spec in schemes:
        if spec.kind == "column":
            spec.settings["position"] = header.find(spec.settings["name"], spec.label).position

    step.bind("column_specs", json.dumps([vars(column) for column in columns]))
    step.bind("scheme_specs", json.dumps([asdict(spec) for spec in schemes]))
    step.bind("model_specs", json.dumps([_model_row(spec, header, params) for spec in models]))
    step.bind("stratify_position", stratify.position if stratify else None)
    step.bind("inner_spec", json.dumps(asdict(options.inner)))
    keeps_model = params["save_model"] is not None or "model" in step.call.objects
    step.shared["keeps_fits"] = keeps_model or params["test"] is not None
    step.bind("keeps_model", keeps_model)
    step.bind("keeps_fits", step.shared["keeps_fits"])
    settings = [each for spec in models for each in spec.grid]
    has_log_link = params["exposure"] is not None or any(spec.kind in POWERS for spec in models)
    forms = ["log"] * any(map(fits_logs, settings)) + ["positive", "exposure"] * has_log_link
    step.bind("target_forms", forms)
    step.bind("has_curves", any(spec.kind in SUITS and _has_curves(each) for spec in models for each in spec.grid))
    step.bind("has_probabilities", all(spec.has_probabilities for spec in models))
    step.bind("has_thresholds", any(spec.decides for spec in models))
    step.bind("has_tiny_splits", any(spec.kind in ("loo", "lpo") for spec in [*schemes, options.inner]))
    step.bind(
        "max_degree", max(each["degree"] if spec.kind == "linear" else 1 for spec in models for each in spec.grid)
    )
    step.bind("tuning", any(spec.tuned for spec in models))
    if params["learning_curve"]:
        step.error_notes.append(_name_learning_curve)
    step.bind("selecting", any(spec.settings.get("select") for spec in models))
    step.bind("raw_only", all(spec.kind in ("sql", "mean") or spec.settings.get("prepare") is False for spec in models))


def _name_learning_curve(error: ArcformError) -> None:
    if " in a training set" in error.message:
        error.message += " --learning-curve also tunes on a share of each training set: drop it, or lower k in --inner."


def _has_curves(settings: dict[str, Any]) -> bool:
    return bool(settings.get("splines") or settings.get("interactions"))


def import_learners_ahead(connection: duckdb.DuckDBPyConnection, step: Session) -> None:
    """NumPy loads on another core while DuckDB makes the splits."""
    if step.database.owns_process and step.is_last and "numpy" not in sys.modules:
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # fits run side by side, and idle BLAS threads spin
    is_large = step.holds("(SELECT n FROM task) * $term_count > 8e6", None)
    step.cleanups.callback(imported_ahead("numpy", "arcform.cv.learners.stage", *["pyarrow"] * is_large).join)


def _model_row(spec: Spec, header: Header, params: dict[str, Any]) -> dict[str, Any]:
    """A model without features of its own has the run's, not those that another model named."""
    if spec.features is None and params["features"] is None:
        columns = [column for column in header.columns if not column.roles]
    else:
        columns = header.find_all(params["features"] if spec.features is None else spec.features, spec.label)
    listed = (each.get("interactions") for each in spec.grid if spec.kind in SUITS)
    texts = sorted({text for each in listed if isinstance(each, list) for text in each})
    products = [{"text": text, "positions": _factors(text, header, spec.label)} for text in texts]
    return asdict(spec) | {"features": [column.position for column in columns], "products": products}


def _factors(product: str, header: Header, label: str) -> list[int]:
    """A name may hold a star itself."""
    names = {folded(column.name) for column in header.columns}
    halves = [(product[:at], product[at + 1 :]) for at, letter in enumerate(product) if letter == "*"]
    found = halves if len(halves) == 1 else [pair for pair in halves if names.issuperset(map(folded, pair))]
    if not found:
        raise UsageError(f"{label}: '{product}' is not a product of two features, such as a*b.")
    return [header.find(name.strip(), label).position for name in found[0]]
