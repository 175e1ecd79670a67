"""The one document that --json prints."""

import json
import math
from decimal import Decimal
from typing import Any

from arcform.engine.outcomes import StepOutcome
from arcform.errors import ArcformError, short_path


def document(outcomes: list[StepOutcome], error: ArcformError | None = None, **extra: Any) -> str:
    passed = error is None and not any(outcome.is_fault for outcome in outcomes)
    report = {"status": "passed" if passed else "failed", "steps": [_step(o) for o in outcomes], **extra}
    if error:
        report["error"] = str(error)
    return as_text(report)


def as_text(report: dict[str, Any]) -> str:
    return json.dumps(_plain(report), allow_nan=False).replace("##", "#\\u0023")  # CI systems obey ##[command]


def _step(outcome: StepOutcome) -> dict[str, Any]:
    place = outcome.error.place if outcome.error else None
    return {
        "name": outcome.name,
        "status": outcome.status,
        "proof": outcome.is_proof,
        "seconds": round(outcome.seconds, 3),
        "error": str(outcome.error) if outcome.error else None,
        "file": short_path(place.path if place else outcome.path),
        "line": place.line if place else None,
        "verdicts": outcome.verdicts,
        "checks": [
            {"name": each.name, "status": each.status, "failing": each.failing, "line": each.place.line}
            for each in outcome.checks
        ],
        "reason": outcome.reason,
        "guarded": {short_path(path): count for path, count in outcome.guarded.items()},
        "tables": {name: table.records() for name, table in outcome.tables.items()},
        "selected": [table.records() for table in outcome.printed if table.name is None],
    }


def _plain(value: Any) -> Any:
    """JSON has no NaN, dates or decimals."""
    match value:
        case None | bool() | int() | str():
            return value
        case float():
            return value if math.isfinite(value) else None
        case Decimal():
            return int(value) if value.as_tuple().exponent == 0 else float(value)
        case dict():
            return {str(key): _plain(item) for key, item in value.items()}
        case list() | tuple():
            return [_plain(item) for item in value]
        case _:
            return value.isoformat() if hasattr(value, "isoformat") else str(value)
