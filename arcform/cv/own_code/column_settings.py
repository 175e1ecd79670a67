"""Settings that index columns. The user means features, in the order given, and an estimator means its own columns."""

import json
from dataclasses import dataclass
from typing import Any

from arcform.errors import UsageError, suggest

MONOTONIC_SETTINGS = ("monotone_constraints", "monotonic_cst")
# Each has one value for each column. This is the value of a feature that the user does not name.
_PER_COLUMN_DEFAULTS = dict.fromkeys(MONOTONIC_SETTINGS, 0) | {
    "feature_contri": 1,
    "max_bin_by_feature": 255,
    "cegb_penalty_feature_lazy": 0,
    "cegb_penalty_feature_coupled": 0,
}
_GROUP_SETTINGS = ("interaction_constraints", "interaction_cst")


@dataclass
class ColumnLayout:
    feature_names: list[str]  # the model's features, in the user's order
    category_names: set[str]
    column_features: list[str]  # for each of the estimator's columns, the feature that it encodes

    def translate_settings(self, settings: dict[str, Any], *, is_strict: bool) -> dict[str, Any]:
        """Return those of `settings` that index columns, restated for the estimator's.

        Without `is_strict`, a value that cannot refer to features is left for the estimator to interpret.
        """
        translated: dict[str, Any] = {}
        for key, value in settings.items():
            if key not in (*_PER_COLUMN_DEFAULTS, *_GROUP_SETTINGS) or value is None:
                continue
            value = _parse_list(value)
            if key in _GROUP_SETTINGS and (is_strict or isinstance(value, list)):
                translated[key] = self._translate_groups(key, value)
            elif is_strict or isinstance(value, dict) or (isinstance(value, list) and self._has_all(value)):
                translated[key] = self._translate_values(key, value)
        return translated

    def _has_all(self, values: list[Any]) -> bool:
        return len(values) == len(self.feature_names)

    def _find_feature(self, key: str, reference: Any) -> str:
        if type(reference) is int and 0 <= reference < len(self.feature_names):
            return self.feature_names[reference]
        for normalize in (str, lambda name: str(name).casefold()):
            if matches := [name for name in self.feature_names if normalize(name) == normalize(reference)]:
                return matches[0]
        raise UsageError(
            f"{key}: {reference!r} is neither a feature's name nor its index from 0. "
            + suggest(str(reference), self.feature_names)
        )

    def _translate_groups(self, key: str, groups: Any) -> list[list[int]]:
        if not (isinstance(groups, list) and all(isinstance(group, list | tuple | set) for group in groups)):
            raise UsageError(f"{key} takes groups of features, as in {key}=[[[a,b],[c]]], got {groups!r}.")
        name_groups = [{self._find_feature(key, reference) for reference in group} for group in groups]
        columns = [[index for index, name in enumerate(self.column_features) if name in names] for names in name_groups]
        return list(filter(None, columns))

    def _translate_values(self, key: str, values: Any) -> tuple[Any, ...]:
        if isinstance(values, dict):
            by_name = {self._find_feature(key, reference): value for reference, value in values.items()}
        elif isinstance(values, list) and self._has_all(values):
            by_name = dict(zip(self.feature_names, values, strict=True))
        else:
            raise UsageError(
                f"{key} takes one value for each of the {len(self.feature_names):,} features "
                f"({', '.join(self.feature_names[:12])}), got {values!r}. Write a list in double brackets, as in "
                f"{key}=[[1,0]], or use names, as in {key}={{{self.feature_names[0]}: 1}}."
            )
        for name, value in by_name.items():
            if not isinstance(value, int | float) or (key in MONOTONIC_SETTINGS and value not in (-1, 0, 1)):
                expected = "-1, 0 or 1" if key in MONOTONIC_SETTINGS else "a number"
                raise UsageError(f"{key} must be {expected} for '{name}', got {value!r}.")
            if key in MONOTONIC_SETTINGS and value and name in self.category_names:
                raise UsageError(
                    f"{key} is {value} for '{name}', a category, whose levels have no order. Give it 0. The features "
                    f"are {', '.join(self.feature_names[:12])}."
                )
        return tuple(by_name.get(name, _PER_COLUMN_DEFAULTS[key]) for name in self.column_features)


def _parse_list(value: Any) -> Any:
    """LightGBM and XGBoost also take lists as text, such as `1,-1`, `(1,-1)` or `[0,1],[2]`."""
    if not isinstance(value, str):
        return value.tolist() if hasattr(value, "tolist") else list(value) if isinstance(value, tuple) else value
    try:
        return json.loads(value if value.startswith("[[") else f"[{value.strip('()')}]")
    except ValueError:
        return value
