"""Turn a waiting fit of an estimator or of trees into a job that a worker can run."""

import json
from typing import Any, NamedTuple

import numpy as np

from arcform.cv.estimator_fit import ColumnSelection, Indices, Job, Preparation, Swap
from arcform.cv.estimator_setup import is_routing_enabled, limit_threads, seed, weight_arguments
from arcform.cv.options.catalog import TREES, fits_logs
from arcform.cv.options.estimator_loading import build, collect_settings
from arcform.cv.own_code.column_settings import ColumnLayout
from arcform.cv.own_code.fit_errors import FITS_QUERY
from arcform.cv.own_code.values import class_labels
from arcform.cv.trees.boosting import Boosting
from arcform.cv.trees.boosting_settings import normalize_settings, resolve_settings, swap_classes
from arcform.cv.trees.forest import Forest
from arcform.cv.trees.training_rows import TrainingRows
from arcform.cv.tuning_metrics import has_explicit_headline
from arcform.engine.session import Session
from arcform.errors import UsageError


class PendingFit(NamedTuple):
    number: int
    split_key: int
    features: list[int]
    purpose: str
    settings: dict[str, Any]
    description: str
    model: str
    positions: list[int]  # of the model's input columns, in the user's order


class Feature(NamedTuple):
    number: int
    name: str
    is_number: bool


def list_pending_fits(step: Session) -> list[PendingFit]:
    execute = step.connection.execute
    models = {number: rest for number, *rest in execute("SELECT model_no, model, positions FROM models").fetchall()}
    model_numbers = dict(execute("SELECT fit, model_no FROM new_fits").fetchall())
    return [
        PendingFit(number, split_key, features, purpose, json.loads(text), description, *models[model_numbers[number]])
        for number, split_key, features, purpose, text, description in execute(FITS_QUERY, ["estimator"]).fetchall()
    ]


def read_role(step: Session, name: str) -> Any:
    if name not in step.shared.setdefault("roles", {}):
        query = f"SELECT {name}::DOUBLE AS value FROM row_roles ORDER BY id"
        step.shared["roles"][name] = np.asarray(step.connection.execute(query).fetchnumpy()["value"])
    return step.shared["roles"][name]


class JobBuilder:
    def __init__(self, step: Session) -> None:
        self.step, self.params = step, step.params
        self.execute = step.connection.execute
        self.labels = class_labels(step)
        power, positive_class = self.execute("SELECT ($judge).power, $positive_class").fetchall()[0]
        # The default headline comes from the run's other models, which must not change this one's fit.
        self.power = (power if has_explicit_headline(step) else None) or (
            None if self.params["exposure"] is None else 1
        )
        self.direction = -1 if positive_class == 0 else 1  # of the positive class's probability, against class 1's
        rows = self.execute("SELECT position, feature, name, is_number FROM features").fetchall()
        self.features = {position: Feature(*rest) for position, *rest in rows}
        self.split_key: int | None = None

    def build_job(self, fit: PendingFit, thread_count: int) -> Job:
        if self.split_key != fit.split_key:
            self._load_split(fit.split_key)
        name, selected = fit.settings["estimator"], set(fit.features)
        offered = [self.features[position] for position in dict.fromkeys(fit.positions) if position in self.features]
        features = [feature for feature in offered if feature.number in selected]
        layout = ColumnLayout([f.name for f in offered], {f.name for f in offered if not f.is_number}, [])
        labels, arguments = self.labels, {}
        preparation: Preparation | ColumnSelection | list[str]
        if name in TREES:
            features.sort(key=lambda feature: feature.name)  # ties and random draws go by column index
            layout.column_features = [feature.name for feature in features]
            preparation = ColumnSelection([feature.number - 1 for feature in features])
            arguments = {"training_rows": self._describe_training_rows(features)}
            estimator = (self._build_boosting if name == "boosting" else self._build_forest)(fit, layout, thread_count)
            labels = np.arange(len(labels)) if name == "boosting" else labels
        elif fit.settings.get("prepare", True):
            estimator, preparation = self._build_estimator(fit, thread_count), self._build_preparation(features)
            names = {feature.number - 1: feature.name for feature in features}
            layout.column_features = [names[index] for index in (*preparation.numbers, *preparation.categories)]
            if translated := layout.translate_settings(estimator.get_params(deep=False), is_strict=False):
                estimator.set_params(**translated)
        else:
            estimator, preparation = self._build_estimator(fit, thread_count), self._list_raw_columns(fit)
        return Job(
            fit.number,
            fit.description,
            estimator,
            preparation,
            labels,
            self.train,
            self.test,
            self.sample,
            keep=fit.purpose == "whole" and self.step.shared["keeps_fits"],
            swaps=self.swaps,
            fits_logs=fits_logs(fit.settings),
            power=self.power,
            arguments=arguments,
            routes_metadata=is_routing_enabled(),
        )

    def _build_estimator(self, fit: PendingFit, thread_count: int) -> Any:
        name = fit.settings["estimator"]
        if not name.startswith(("sklearn.", "lightgbm.", "xgboost.", *TREES)):
            self.step.observer.mark_untracked(f"it calls {name}")
        estimator = build(fit.settings, self.step.call.objects, bool(len(self.labels)))
        seed(estimator, self.params["seed"])
        limit_threads(estimator, thread_count)
        for option in ("weight", "exposure"):
            if self.params[option] is not None and not weight_arguments(estimator):
                raise UsageError(f"{name} takes no sample weights, so it would ignore --{option}.")
        return estimator

    def _build_boosting(self, fit: PendingFit, layout: ColumnLayout, thread_count: int) -> Boosting:
        settings = normalize_settings(collect_settings(fit.settings, self.step.call.objects))
        settings |= layout.translate_settings(settings, is_strict=True)
        if "monotone_constraints" in settings:
            settings["monotone_constraints"] = self._orient_constraints(fit, settings["monotone_constraints"])
        settings = resolve_settings(settings, len(self.labels), None if fits_logs(fit.settings) else self.power)
        settings = swap_classes(settings) if self.direction < 0 else settings
        return Boosting(settings, len(self.labels), self.params["seed"] % 2**31, thread_count)

    def _build_forest(self, fit: PendingFit, layout: ColumnLayout, thread_count: int) -> Forest:
        forest = self._build_estimator(fit, thread_count).set_params(n_jobs=thread_count)
        constraints = layout.translate_settings(forest.get_params(), is_strict=True).get("monotonic_cst")
        return Forest(forest, fit.settings.get("most_rows"), constraints and self._orient_constraints(fit, constraints))

    def _orient_constraints(self, fit: PendingFit, constraints: Any) -> list[int]:
        if len(self.labels) > 2 and any(constraints):
            raise UsageError(f"{fit.model}: monotonic constraints need a regression or two classes. Remove them.")
        return [int(constraint) * self.direction for constraint in constraints]

    def _describe_training_rows(self, features: list[Feature]) -> TrainingRows:
        weights, is_grouped = self.step.shared["rows"].w, self.params["group"] is not None
        has_time = self.params["time"] is not None
        return TrainingRows(
            is_category=[not feature.is_number for feature in features],
            frequencies=None if weights is None else weights[self.train],
            units=read_role(self.step, "unit")[self.train] if is_grouped else self.train,
            is_grouped=is_grouped,
            times=read_role(self.step, "time")[self.train] if has_time else None,
            label_ends=read_role(self.step, "label_end")[self.train] if has_time else None,
        )

    def _load_split(self, split_key: int) -> None:
        query = f"SELECT id, times, role = 'train', sampled FROM rows_of_split({split_key}) ORDER BY id"
        ids, times, trains, sampled = map(np.asarray, self.execute(query).fetchnumpy().values())
        indices = np.searchsorted(self.step.shared["ids"], ids)
        self.split_key = split_key
        self.train: Indices = np.repeat(indices, times * trains)
        self.test: Indices = indices[~trains]
        self.sample: Indices = np.repeat(indices, times * sampled)
        self.swaps = self._list_swaps() if self.params["importance"] else []
        self.terms: dict[int, list[Any]] = {}

    def _list_swaps(self) -> list[Swap]:
        each_feature = self.execute(
            """SELECT feature, name, list(swap ORDER BY swap), list(id ORDER BY swap), list(donor ORDER BY swap)
               FROM swaps LEFT JOIN features USING (feature) WHERE split_key = ? GROUP BY ALL""",
            [self.split_key],
        ).fetchall()
        find_indices = self.step.shared["ids"].searchsorted
        return [
            Swap(np.array(numbers), find_indices(ids), find_indices(donors), feature - 1, name)
            for feature, name, numbers, ids, donors in each_feature
        ]

    def _build_preparation(self, features: list[Feature]) -> Preparation:
        self.terms = self.terms or dict(
            self.execute(
                """SELECT feature, list((term, centre, if(varies, scale, 1)) ORDER BY term)
                   FROM split_terms JOIN terms USING (term)
                   WHERE split_key = ? AND term > 0 AND power = 1 AND (is_number OR mean > 0) GROUP BY feature""",
                [self.split_key],
            ).fetchall()
        )
        preparation = Preparation([], [], [], [], [])
        for feature in features:
            for term, centre, scale in self.terms.get(feature.number, []):
                if feature.is_number:
                    preparation.numbers.append(feature.number - 1)
                    preparation.centres.append(centre)
                    preparation.scales.append(scale)
                else:
                    preparation.categories.append(feature.number - 1)
                    preparation.levels.append(term)
        return preparation

    def _list_raw_columns(self, fit: PendingFit) -> list[str]:
        names = dict(self.execute("SELECT position, name FROM raw_columns WHERE fit = ?", [fit.number]).fetchall())
        return [
            names[position] or f"column{position}" for position in dict.fromkeys(fit.positions) if position in names
        ]
