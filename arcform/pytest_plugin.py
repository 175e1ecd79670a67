"""Collect arcform proofs as pytest tests. Opt in with `-p arcform.pytest_plugin`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from arcform.errors import ArcformError
from arcform.proving.proofs import Proof, TestPlan, plan_tests
from arcform.stepfiles.parameter_overrides import ParameterOverrides
from arcform.stepfiles.project import find_profile
from arcform.stepfiles.step_files import STEP_SUFFIXES

_PLAN = pytest.StashKey[TestPlan]()


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini("arcform_steps", "Folders of arcform steps, from the root folder.", "args", ["steps"])


def _folders(config: pytest.Config) -> list[Path]:
    folders = [(config.rootpath / name).resolve() for name in config.getini("arcform_steps")]
    return [folder for folder in folders if folder.is_dir()]


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> StepFile | None:
    if file_path.suffix in STEP_SUFFIXES and any(map(file_path.resolve().is_relative_to, _folders(parent.config))):
        return StepFile.from_parent(parent, path=file_path)
    return None


class StepFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        if _PLAN not in self.config.stash:
            try:
                self.config.stash[_PLAN] = plan_tests(
                    _folders(self.config), ParameterOverrides(profile=find_profile(None).params)
                )
            except ArcformError as error:
                raise self.CollectError(str(error)) from error
        plan, path = self.config.stash[_PLAN], self.path.resolve()
        for proof in plan.proofs:
            if proof[-1].step.path == path:
                yield ProofItem.from_parent(self, name=proof[-1].step.name, proof=proof)
        for step, reason in plan.untested.items():
            if step.path == path and not any(path in proof[-1].step.serving() for proof in plan.proofs):
                item = ProofItem.from_parent(self, name=step.name, proof=[])
                item.add_marker(pytest.mark.skip(f"untested: {reason}"))
                yield item


class ProofItem(pytest.Item):
    def __init__(self, *, proof: Proof, **details: Any) -> None:
        super().__init__(**details)
        self.proof = proof

    def runtest(self) -> None:
        if error := self.config.stash[_PLAN].prove(self.proof).error:
            pytest.fail(str(error), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"proof {self.name}"
