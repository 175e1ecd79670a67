"""Read model specs, and spell out the candidates of the tuned ones."""

import itertools
import json
import math
import re
from hashlib import sha512
from pathlib import Path
from typing import Any

from arcform.cv.options import catalog
from arcform.cv.options.automatic import automatic_models
from arcform.cv.options.catalog import MAX_CANDIDATES, MODELS, SEARCH_SETTINGS, SUITS, TREES
from arcform.cv.options.estimator_loading import check_estimator, has_setting
from arcform.cv.options.specs import Spec, checked_settings, distinct, spec_parts, spec_texts
from arcform.errors import UsageError, suggest
from arcform.files import read_text
from arcform.stepfiles.strict_yaml import text_value, typed_value

_NAMED_KINDS = [kind for kind in MODELS if kind != "estimator"]
_USUAL_TRIALS = 20


def read_models(params: dict[str, Any], objects: dict[str, Any], folder: Path) -> list[Spec]:
    given = params["models"] or ("poisson" if params["exposure"] is not None else None)
    if given is None and params["cost"] is not None:
        spec = _model("logistic:threshold=auto", objects, folder, params["seed"])
        spec.suits = None  # so that the refusal of another task names --cost, and not this model
        return [spec]
    if given is None:
        return [Spec("default", "default", grid=[{}])]
    specs = []
    for text in spec_texts(given, "models"):
        is_auto = text.partition(":")[0].strip() == "auto"
        for each in automatic_models(text, params) if is_auto else [text]:
            specs.append(_model(each, objects, folder, params["seed"]))
            specs[-1].is_optional = is_auto and specs[-1].kind != "estimator"
    return distinct(specs, "models")


def _model(text: str, objects: dict[str, Any], folder: Path, seed: int) -> Spec:
    spec, written = spec_parts(text)
    name = spec.kind
    if "." in name or name in objects or name in TREES:
        spec.kind = "estimator"
    elif name not in _NAMED_KINDS:
        raise UsageError(f"there is no model '{name}'. {suggest(name, [*_NAMED_KINDS, 'auto'])}")
    if spec.kind == "mean" and (unused := written.keys() - {"threshold", "log_target"}):
        raise UsageError(f"{text}: {min(unused)} has no effect on the mean. Remove it.")
    if "features" in written:
        features = text_value(written.pop("features"))
        spec.features = [str(each) for each in (features if isinstance(features, list) else [features])]
    known = MODELS.get(name, MODELS["estimator"]) | SEARCH_SETTINGS
    theirs: dict[str, Any] = {}
    scripts = _scripts(folder / str(text_value(written.get("path", "")))) if spec.kind == "sql" else ""
    if spec.kind in ("sql", "estimator"):
        for key in filter(written.__contains__, catalog.YIELDING_SETTINGS):
            if re.search(rf"[$']{key}\b", scripts) if spec.kind == "sql" else has_setting(name, key, objects):
                theirs.setdefault("theirs", []).append(key)
                del known[key]
        given = {key: _python_value(typed_value(written.pop(key))) for key in list(written) if key not in known}
        theirs = given | ({"theirs": [theirs["theirs"]]} if theirs else {})
    if "interactions" in written:
        written["interactions"] = _as_candidates(written["interactions"])
    spec.decides = "threshold" in written
    ours = checked_settings(text, written, known, ["label", "features"], lists=True)
    if spec.kind == "logistic" and "alpha" in written and "C" in written:
        raise UsageError(f"{text}: alpha is 1/C, so give alpha or C, not both.")
    _spell_out(text, spec, {key: value for key, value in ours.items() if value is not None}, theirs, seed)
    if spec.kind == "logistic" and "alpha" in written:
        for each in (spec.settings, *spec.grid):
            each["C"] = _invert_alpha(each["alpha"])
    spec.suits = SUITS.get(spec.kind)
    spec.has_probabilities = spec.kind != "sql" or bool(re.search(r"(?i)\bp_", scripts))
    if spec.kind == "estimator":
        for each in (spec.settings, *spec.grid):
            each["estimator"] = name
        spec.suits, spec.has_probabilities = check_estimator(spec.grid, objects)
    if any(map(catalog.fits_logs, spec.grid)):
        if spec.suits == "classification":
            raise UsageError(f"{spec.label}: log_target is for a regression. Remove it.")
        spec.suits = "regression"
    if spec.decides and not spec.has_probabilities and spec.suits != "regression":
        raise UsageError(f"{spec.label}: a threshold needs probabilities, and this model gives none. Remove it.")
    return spec


def _invert_alpha(alpha: float | str) -> float | str:
    """The C that the learner reads. JSON has no infinity."""
    if isinstance(alpha, str):
        return alpha
    return 1 / alpha if alpha and math.isfinite(1 / alpha) else "inf"


def _as_candidates(written: str) -> str:
    """A list of products is one value. Only a list of such lists, or of true and false, is tuned."""
    value = typed_value(written)
    is_one = not isinstance(value, list) or all(isinstance(each, str) for each in value)
    candidates = [[each] if isinstance(each, str) else each for each in ([value] if is_one else value)]
    return json.dumps(
        [list(map(str, each)) if isinstance(each, list) else each for each in candidates], ensure_ascii=False
    )


def _scripts(folder: Path) -> str:
    paths = [folder / name for name in ("fit.sql", "predict.sql")]
    return re.sub("--.*", "", "\n".join(read_text(path) for path in paths if path.is_file()))


def _python_value(value: Any) -> Any:
    if isinstance(value, list):
        return [_python_value(each) for each in value]
    return None if value == "None" else value


def _spell_out(text: str, spec: Spec, ours: dict[str, Any], theirs: dict[str, Any], seed: int) -> None:
    select, threshold = ours.get("select"), ours.get("threshold")
    for key in ("select", "rule", "prepare", "path", "search", "trials", *(["keep"] if select != "filter" else [])):
        if isinstance(ours.get(key), list):
            raise UsageError(f"{text}: {key} takes one value. Give each choice as a --model of its own.")
    if "keep" in ours and select is None:
        raise UsageError(f"{text}: keep has no effect without select=forward, backward or filter.")
    if "trials" in ours and ours.get("search") != "random":
        raise UsageError(f"{text}: trials has no effect without search=random.")
    if isinstance(threshold, list) and "auto" in threshold:
        raise UsageError(f"{text}: threshold is auto or a list of numbers, not both.")
    # Thresholds need no fits of their own, so a list of them stays one setting.
    listed = ours | theirs | ({"threshold": [threshold]} if spec.decides else {})
    choices = {key: value if isinstance(value, list) else [value] for key, value in listed.items()}
    count = math.prod(map(len, choices.values()))
    if ours.get("search") == "random" and count > 1:
        places = _sampled(count, ours.get("trials", _USUAL_TRIALS), seed)
    elif 0 < count <= MAX_CANDIDATES:
        places = list(range(count))
    else:
        advice = " Sample them with search=random,trials=N." * bool(count)
        raise UsageError(f"{text} has {count:,} candidates, and a model takes from 1 to {MAX_CANDIDATES:,}.{advice}")
    spec.grid = [_candidate(choices, place) for place in places]
    spec.settings = dict(spec.grid[0])
    if spec.kind == "linear" and any(each.get("splines") and each["degree"] > 1 for each in spec.grid):
        raise UsageError(f"{text}: splines and degree are two ways to bend a line. Choose one.")
    automatic = spec.kind in SUITS and any("auto" in (each.get("alpha"), each.get("C")) for each in spec.grid)
    has_grid = count > 1 or automatic or (select == "filter" and "keep" not in ours)
    for key in ("rule", "search"):
        if key in ours and not (has_grid if key == "rule" else count > 1):
            raise UsageError(f"{text}: {key} has no effect without a list of values to choose from.")
    spec.tuned = has_grid or select in ("forward", "backward") or isinstance(threshold, str | list)


def _sampled(count: int, trials: int, seed: int) -> list[int]:
    """Different places in the grid, in order. A hash gives the same ones in every version of Python."""
    places: set[int] = set()
    draws = (sha512(f"{seed}/{draw}".encode()).digest() for draw in itertools.count())
    while len(places) < min(trials, count):
        places.add(int.from_bytes(next(draws)) % count)
    return sorted(places)


def _candidate(choices: dict[str, list[Any]], place: int) -> dict[str, Any]:
    """The last setting changes fastest. JSON has no infinity or dates."""
    chosen = {}
    for key, values in reversed(choices.items()):
        place, at = divmod(place, len(values))
        chosen[key] = "inf" if values[at] == math.inf else json.loads(json.dumps(values[at], default=str))
    return dict(reversed(chosen.items()))
