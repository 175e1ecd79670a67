"""Read and check specs such as `kfold:k=5,shuffle=false`."""

import re
from dataclasses import dataclass, field
from typing import Any

from arcform.cv.options.catalog import MAX_SPLITS, SCHEMES, Setting, interval
from arcform.errors import UsageError, suggest
from arcform.stepfiles.strict_yaml import text_value, typed_value

_PIECES = re.compile(r"""(?<![^=\[,{ ])(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')|.""", re.DOTALL)


@dataclass
class Spec:
    label: str
    kind: str
    settings: dict[str, Any] = field(default_factory=dict)
    features: list[str] | None = None
    labelled: bool = False
    grid: list[dict[str, Any]] = field(default_factory=list)  # a model's candidate settings
    tuned: bool = False
    suits: str | None = None
    decides: bool = False  # it has a threshold
    has_probabilities: bool = True
    text: str = ""  # what would run this model alone
    is_optional: bool = False  # it comes of `auto`, and goes if it does not suit the data


def split_commas(text: str) -> list[str]:
    """Split at the commas that are outside brackets and quotes."""
    parts, depth = [""], 0
    for piece in _PIECES.findall(text):
        depth += (piece in ("[", "{")) - (piece in ("]", "}"))
        if piece == "," and depth == 0:
            parts.append("")
        else:
            parts[-1] += piece
    return [part.strip() for part in parts if part.strip()]


def read_schemes(given: Any, objects: dict[str, Any]) -> list[Spec]:
    return distinct([_scheme(text, objects) for text in spec_texts(given, "schemes")], "schemes")


def spec_texts(given: Any, what: str) -> list[str]:
    texts = [given] if isinstance(given, str) else given
    if not isinstance(texts, list) or not texts or not all(isinstance(text, str) for text in texts):
        raise UsageError(f"{what} takes a spec such as name:key=value, or a list of specs, not {given!r}.")
    return texts


def distinct(specs: list[Spec], what: str) -> list[Spec]:
    labels = [spec.label for spec in specs]
    for label in labels:
        if labels.count(label) > 1:
            raise UsageError(f"two {what} are both named '{label}'. Remove one, or give it label=NAME.")
    return specs


def spec_parts(text: str) -> tuple[Spec, dict[str, str]]:
    kind, _, rest = text.partition(":")
    written: dict[str, str] = {}
    for part in split_commas(rest):
        key, equals, value = (piece.strip() for piece in part.partition("="))
        if not equals:
            raise UsageError(f"{text}: '{part}' is not key=value. A list goes in brackets: key=[a,b].")
        if key in written:
            raise UsageError(f"{text}: '{key}' is given twice.")
        written[key] = value
    label = str(text_value(written.pop("label", "")))
    return Spec(label or text, kind.strip(), labelled=bool(label), text=text), written


def checked_settings(
    text: str, written: dict[str, str], known: dict[str, Setting], others: list[str], lists: bool = False
) -> dict[str, Any]:
    settings = {key: setting.default for key, setting in known.items()}
    for key, raw in written.items():
        if key not in known:
            raise UsageError(f"{text}: there is no setting '{key}'. {suggest(key, [*known, *others])}")
        settings[key] = text_value(raw) if known[key].is_text else typed_value(raw)
        candidates = settings[key] if lists and isinstance(settings[key], list) else [settings[key]]
        if not candidates or not all(map(known[key].accepts, candidates)):
            raise UsageError(f"{text}: {key} must be {known[key].rule}, not '{raw}'.")
    for key, setting in known.items():
        if setting.required and key not in written:
            raise UsageError(f"{text}: add {key}=, {setting.rule}.")
    return settings


def _scheme(text: str, objects: dict[str, Any]) -> Spec:
    spec, written = spec_parts(text)
    if spec.kind in objects:
        if not hasattr(objects[spec.kind], "get_n_splits"):
            raise UsageError(
                f"a scheme is a spec such as kfold:k=5, or a scikit-learn splitter, not {spec.label[:80]}."
            )
        return Spec(spec.label, "sql", {"splitter": spec.kind})  # it lists its splits, as a user's script does
    if spec.kind not in SCHEMES:
        raise UsageError(f"there is no scheme '{spec.kind}'. {suggest(spec.kind, SCHEMES)}")
    settings = spec.settings = checked_settings(text, written, SCHEMES[spec.kind], ["label"])
    for key in ("gap", "window"):
        if isinstance(settings.get(key), str):
            settings[key] = interval(settings[key])
    if settings.get("shuffle") is False:
        if "repeats" in written and settings["repeats"] > 1:
            raise UsageError(f"{text}: repeats has no effect with shuffle=false. Remove one of the two.")
        settings["repeats"] = 1
    if (splits := settings.get("k", 1) * settings.get("repeats", 1)) > MAX_SPLITS:
        raise UsageError(f"{text} makes {splits:,} splits, and the limit is {MAX_SPLITS:,}. Ask for fewer.")
    return spec
