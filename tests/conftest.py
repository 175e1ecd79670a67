import gc
import os

import pytest

# As the command line does, which the tests call after NumPy is imported: idle BLAS threads spin.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("GITHUB_ACTIONS", raising=False)
    monkeypatch.delenv("GITHUB_STEP_SUMMARY", raising=False)
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # or each child process compiles arcform again


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """The README's command runs the first case of a parametrized test, and CI all of them."""
    for item in items:
        if hasattr(item, "callspec") and any(item.callspec.indices.values()):
            item.add_marker(pytest.mark.slow)
