"""Give a command an option for each param of its shipped step, whose descriptions are the help."""

from collections.abc import Callable
from typing import Any

import click
from msgspec import UNSET

from arcform.cv.options.catalog import METRICS, MODELS, SCHEMES
from arcform.stepfiles.params import shipped_step

Command = Callable[..., None]

_REPEATABLE = {"schemes": "scheme", "models": "model", "metrics": "metric"}
_REPEATABLE |= {name: name for name in ("by", "derive", "prediction", "fail_on", "na", "not_na")}
_TYPES: dict[str, Any] = {
    "task": click.Choice(["regression", "classification"]),
    "decimal": click.Choice([".", ","]),
    "labels": click.Choice(["fold", "exact"]),
    "footer": click.IntRange(min=0),
    "header_rows": click.IntRange(min=1),
    "seed": int,
    "threshold": float,
    "interval": float,
}
_SHOWN_AS = {
    "COL": ("target", "group", "time", "label_end", "key", "weight", "exposure", "by", "prediction", "stratify"),
    "A,B": ("features", "exclude", "categorical", "columns", "series"),
    "SPEC": ("schemes", "models", "inner"),
    "NAME=SQL": ("metrics", "derive"),
    "FILE": ("test", "report", "save_model"),
    "PATH": ("out",),
}
_COMPLETIONS = {"schemes": list(SCHEMES), "models": [*MODELS.keys() - {"estimator"}, "auto"], "score": METRICS}


def step_options(step: str, *arguments: str) -> Callable[[Command], Command]:
    """`arguments` are the params that are no options."""

    def add(command: Command) -> Command:
        for name, param in reversed(shipped_step(step).params.items()):
            if name not in arguments:
                command = click.option(
                    "--" + _REPEATABLE.get(name, name).replace("_", "-"),
                    name,
                    help=param.description,
                    required=param.default is UNSET,
                    multiple=name in _REPEATABLE,
                    type=_TYPES.get(name),
                    metavar=next((shown for shown, names in _SHOWN_AS.items() if name in names), None),
                    shell_complete=_completing(name) if name in _COMPLETIONS else None,
                    is_flag=param.default is False or None,
                )(command)
        return command

    return add


def _completing(name: str) -> Callable[[click.Context, click.Parameter, str], list[str]]:
    return lambda context, option, typed: sorted(each for each in _COMPLETIONS[name] if each.startswith(typed))


data_argument = click.argument("data", required=False, type=click.Path(allow_dash=True))
expect_option = click.option(
    "--expect", multiple=True, metavar="CONDITION", help="Fail unless this SQL holds on `result`."
)
