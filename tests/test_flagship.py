import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import PENGUINS, ROOT, arcform, cv, failure


def test_the_built_in_example_prints_its_known_errors():
    printed = arcform("run", ROOT / "steps/cross_validate.yaml").stdout
    assert all(number in printed for number in ("0.218901", "0.239645", "0.232477", "passed"))


def test_the_example_fails_when_one_y_changes():
    for folder in ("steps", "sql"):
        shutil.copytree(ROOT / folder, folder)
    data = Path("sql/proofs/line/data.sql")
    data.write_text(data.read_text().replace("11.2", "11.3"))
    assert "the pooled RMSE or the counts are not the known ones" in failure("run", "steps/cross_validate.yaml")


@pytest.mark.slow
def test_cv_is_short_for_run_with_params():
    params = ["--param", f"data={PENGUINS}", "--param", "target=body_mass_g"]
    printed = arcform("run", ROOT / "steps/cross_validate.yaml", *params).stdout
    assert f"{cv(PENGUINS, target='body_mass_g').result['pooled_rmse']:.6g}" in printed


@pytest.mark.slow
def test_the_example_step_passes_and_its_expectation_can_fail():
    example = ROOT / "steps/examples/penguins.yaml"
    assert "passed penguins" in arcform("run", example).stdout
    assert "pooled_rmse < 320" in failure("run", example, "--param", "models=mean")


def test_the_default_path_imports_nothing_heavy():
    code = (
        "import sys, atexit, arcform.cli\n"
        "atexit.register(lambda: print({'numpy', 'pandas', 'pyarrow', 'rich'} & set(sys.modules)))\n"
        "arcform.cli.main()"
    )
    arguments = ["cv", PENGUINS, "--target", "body_mass_g"]
    done = subprocess.run([sys.executable, "-c", code, *arguments], capture_output=True, text=True, check=True)
    assert done.stdout.endswith("set()\n")


def test_a_copy_of_the_step_prints_six_digits_too():
    """After a plain install, the checkout's step is such a copy."""
    for directory in ("steps", "sql"):
        shutil.copytree(ROOT / directory, directory)
    assert " 0.218901 " in arcform("run", "steps/cross_validate.yaml").stdout
