"""Decide which steps get each value of the command line and of the profile."""

from pathlib import Path
from typing import Any

from arcform.errors import UsageError, suggest
from arcform.stepfiles.params import Given, open_params, pinned_params
from arcform.stepfiles.step_files import Step


class ParameterOverrides:
    """A value's name is NAME, for every step that has such a param, or STEP.NAME."""

    def __init__(self, values: dict[str, Any] | None = None, profile: dict[str, Given] | None = None) -> None:
        self.typed = {name: Given(value, Path.cwd()) for name, value in (values or {}).items()}
        self.profile = profile or {}

    def typed_for(self, step: Step) -> dict[str, Given]:
        return _meant_for(step, self.typed, set())

    def profile_for(self, step: Step) -> dict[str, Given]:
        """A profile sets what `with` has pinned only by the step's name."""
        return _meant_for(step, self.profile, set(pinned_params(step)))

    def of(self, step: Step) -> dict[str, Given]:
        return self.profile_for(step) | self.typed_for(step)

    def check(self, steps: list[Step]) -> None:
        for text in self.typed:
            step_name, dot, name = text.rpartition(".")
            meant = [step for step in steps if not dot or step.name == step_name]
            if not meant:
                hint = suggest(step_name, (step.name for step in steps))
                raise UsageError(f"--param {text}: no step of this run is named '{step_name}'. {hint}")
            if dot and len(meant) > 1:
                raise UsageError(f"--param {text}: {len(meant)} steps are named '{step_name}'. Give each a `name`.")
            known = sorted({each for step in meant for each in open_params(step)})
            if name not in known:
                who = f"step '{step_name}' has no" if dot else "no step of this run has a"
                raise UsageError(f"{who} param '{name}'. {suggest(name, known)}")
            if not dot:
                _refuse_two_meanings(name, [step for step in steps if f"{step.name}.{name}" not in self.typed])


def _meant_for(step: Step, values: dict[str, Given], barred: set[str]) -> dict[str, Given]:
    accepted = open_params(step) if values else {}
    plain = {name: values[name] for name in accepted if name in values and name not in barred}
    return plain | {name: values[aimed] for name in accepted if (aimed := f"{step.name}.{name}") in values}


def _refuse_two_meanings(name: str, steps: list[Step]) -> None:
    having = [(step, pinned_params(step)) for step in steps if name in open_params(step)]
    for step, pinned in having:
        others = [other for other, theirs in having if name in pinned and theirs.get(name, []) != pinned[name]]
        if others:
            raise UsageError(
                f"--param {name} would also replace the value that {step.name} pins in `with`. "
                f"Aim it: --param {others[0].name}.{name}=VALUE, or --param {step.name}.{name}=VALUE."
            )
