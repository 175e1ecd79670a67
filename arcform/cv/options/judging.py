"""Read the options that say how predictions are judged, whoever made them."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from arcform.cv.options.catalog import METRICS, NOTE_CODES, POWERS
from arcform.cv.options.specs import spec_texts, split_commas
from arcform.errors import UsageError, needs_extra, suggest
from arcform.stepfiles.strict_yaml import scalar

_TASKS = ("regression", "classification")
_COLUMNS = ("fit", "scope", "scheme", "model", "split", "n_train", "n_test")


@dataclass
class Judging:
    metrics: list[dict[str, Any]]  # the user's own: name, sql, and sign, which is 1 where lower is better
    score: str | None
    costs: list[float] | None  # of a false positive, and of a false negative
    failing_codes: list[str]
    deviances: list[dict[str, Any]]  # those that are wanted, each a metric and its power


def read_judging(params: dict[str, Any], powers: dict[str, float]) -> Judging:
    """`powers` has that of each kind of model with a log link in the run, in order."""
    if params["task"] not in (None, *_TASKS):
        raise UsageError(f"there is no task '{params['task']}'. {suggest(str(params['task']), _TASKS)}")
    if params["report"] is not None:
        if not str(params["report"]).lower().endswith((".html", ".htm")):
            raise UsageError("--report writes a web page, so end its name in .html.")
        with needs_extra("report", "--report"):
            import matplotlib  # noqa: F401
    costs = _costs(params["cost"])
    # A name is taken only where its metric is computed.
    absent = ["cost"] * (not costs) + [f"{kind}_deviance" for kind in POWERS if kind not in powers]
    taken = [name for name in METRICS if name not in absent] + [*_COLUMNS]
    metrics = _metrics(params["metrics"], [*taken, *(("column", "segment", "n") if params["by"] else ())])
    score = _score(params["score"], [name for name in METRICS if name != "cost" or costs], metrics)
    if score not in [each["name"] for each in metrics]:
        powers = powers | {
            kind: powers.get(kind, power) for kind, power in POWERS.items() if score == f"{kind}_deviance"
        }
    deviances = [{"metric": f"{kind}_deviance", "power": float(power)} for kind, power in powers.items()]
    return Judging(metrics, score, costs, _failing_codes(params["fail_on"]), deviances)


def _metrics(given: Any, taken: list[str]) -> list[dict[str, Any]]:
    metrics: list[dict[str, Any]] = []
    for text in [] if given is None else spec_texts(given, "metrics"):
        head, _, sql = (part.strip() for part in text.partition("="))
        name = head.removesuffix(":max")
        if not (sql and re.fullmatch(r"[a-z]\w*", name, re.IGNORECASE)):
            raise UsageError(f"--metric takes NAME=AGGREGATE, such as worst=max(abs(err)), not '{text}'.")
        if name.lower() in [*taken, *(each["name"].lower() for each in metrics)]:
            raise UsageError(f"--metric: the name '{name}' is taken. Choose another.")
        metrics.append({"name": name, "sql": sql, "sign": 1 if name == head else -1})
    return metrics


def _score(given: Any, shipped: list[str], metrics: list[dict[str, Any]]) -> str | None:
    if given is None:
        return None
    name, colon, direction = str(given).strip().lower().partition(":")
    own = {each["name"].lower(): each for each in metrics}
    if name == "cost" and name not in [*shipped, *own]:
        raise UsageError("--score cost needs the costs. Add them, as in --cost fp=1,fn=10.")
    if name not in [*shipped, *own]:
        raise UsageError(f"--score: there is no metric '{name}'. {suggest(name, [*shipped, *own])}")
    if colon and (name not in own or direction not in ("max", "min")):
        raise UsageError(f"--score {given}: only a --metric of your own takes a direction, :max or :min.")
    if colon:
        own[name]["sign"] = -1 if direction == "max" else 1
    return own[name]["name"] if name in own else name


def _costs(given: Any) -> list[float] | None:
    if given is None:
        return None
    parts = (part.partition("=") for part in split_commas(str(given)))
    pairs = list(given.items()) if isinstance(given, Mapping) else [(a.strip(), scalar(b.strip())) for a, _, b in parts]
    costs = dict(pairs)
    is_sound = all(isinstance(each, int | float) and 0 <= each < math.inf for each in costs.values())
    if sorted(str(key) for key, _ in pairs) != ["fn", "fp"] or not is_sound or not any(costs.values()):
        wanted = "what a false positive and a false negative cost, as in fp=1,fn=10"
        raise UsageError(f"--cost takes {wanted}, not '{given}'. Neither may be negative, and only one 0.")
    return [float(costs["fp"]), float(costs["fn"])]


def _failing_codes(given: Any) -> list[str]:
    texts = [] if given is None else given if isinstance(given, list) else [given]
    codes = [code for text in texts for code in split_commas(str(text))]
    for code in codes:
        if code not in NOTE_CODES:
            raise UsageError(f"--fail-on: no note has the code '{code}'. {suggest(code, NOTE_CODES)}")
    return codes
