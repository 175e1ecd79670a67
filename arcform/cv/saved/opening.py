"""Open a file that --save-model wrote."""

import json
from pathlib import Path
from typing import Any

from arcform.cv.options.estimator_loading import searching_working_folder
from arcform.cv.saved.format import FORMAT, VERSION, fault_in
from arcform.errors import UsageError, needs_extra, short_path


def load_model(path: Path, trusted: bool) -> dict[str, Any]:
    name = short_path(path)
    if not path.is_file():
        raise UsageError(f"there is no file {name}. Check the path.")
    not_ours = UsageError(
        f"{name} is not a whole model from `arcform cv --save-model`. Check the path, or save it again."
    )
    runs_code = UsageError(f"loading {name} can run code. If you trust whoever made it, add --trust.")
    with path.open("rb") as file:
        is_pickle = file.read(1) == b"\x78"  # zlib's signature, with which joblib compresses
    if is_pickle and not trusted:
        raise runs_code
    if is_pickle:
        with needs_extra("sklearn", "A saved estimator"):
            import joblib
    try:
        with searching_working_folder():
            model = joblib.load(path) if is_pickle else json.loads(path.read_bytes())
    except ImportError as error:
        raise UsageError(f"{name} needs the module {error.name}, which is missing. Install it.") from error
    except Exception as error:
        raise not_ours from error
    if not isinstance(model, dict) or model.get("format") != FORMAT:
        raise not_ours
    if type(model.get("version")) is not int:
        raise not_ours
    if not 1 <= model["version"] <= VERSION:
        raise UsageError(
            f"{name} has format version {model['version']}, and this arcform reads up to {VERSION}. Upgrade it."
        )
    if fault := fault_in(model):
        raise UsageError(f"{name} is not a whole model: {fault}. Save it again with `arcform cv --save-model`.")
    if model["kind"] not in ("coefficients", "boosting") and not trusted:
        raise runs_code
    return model
