"""What a saved model holds. docs/saved-models.md describes it for users."""

import hashlib
import math
from typing import Annotated, Any, Literal

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from arcform.cv.inputs.columns import folded
from arcform.cv.inputs.expressions import Expression
from arcform.errors import UsageError

FORMAT = "arcform-model"
VERSION = 3  # earlier versions lack only what is optional here

Finite = Annotated[float, Meta(ge=-1.797e308, le=1.797e308)]
Positive = Annotated[float, Meta(gt=0, le=1.797e308)]


class Level(Struct):
    level: str | None
    estimates: list[Finite] | UnsetType = UNSET
    code: int | UnsetType = UNSET
    spellings: list[str] = []


class Power(Struct):
    degree: Annotated[int, Meta(ge=2, le=20)]
    mean: Finite
    estimates: list[Finite]


class Chebyshev(Struct):
    middle: Finite
    reach: Positive
    terms: list[Power]


class Piece(Struct):
    start: Finite
    width: Positive
    cubics: list[tuple[Finite, Finite, Finite, Finite]]


class Product(Struct):
    features: tuple[str, str]
    estimates: list[list[Finite]]


class Input(Struct):
    name: str
    type: Literal["DOUBLE", "VARCHAR", "BOOLEAN", "DATE", "TIMESTAMP", "TIME", "INTERVAL", "ANY"]
    labels: list[str] = []
    boolean_labels: list[str] = []


class Derivation(Struct):
    name: str
    sql: str
    reads: list[Input]


class Dates(Struct):
    format: str | None
    orders: list[Literal["dmy", "mdy", "ymd", "given"]] | None
    first_year: Annotated[int, Meta(ge=1600, le=2100)] | None


class Deviance(Struct):
    metric: Literal["poisson_deviance", "gamma_deviance", "tweedie_deviance"]
    power: Annotated[float, Meta(ge=1, le=2)]


class Feature(Struct):
    name: str
    kind: Literal["number", "category", "text", "boolean", "date", "other"]
    mean: Finite | UnsetType = UNSET
    centre: Finite = 0
    scale: Positive = 1
    offset: Finite = 0
    estimates: list[Finite] | UnsetType = UNSET
    chebyshev: Chebyshev | UnsetType = UNSET
    curve: Annotated[list[Piece], Meta(min_length=1)] | UnsetType = UNSET
    levels: list[Level] | UnsetType = UNSET
    column: Annotated[int, Meta(ge=0)] | UnsetType = UNSET
    fallback_codes: list[Annotated[int, Meta(ge=1, le=2**24)]] = []
    labels: list[str] = []
    empty: bool = False


class Reading(Struct):
    na: list[str] = []
    not_na: list[str] = []
    labels: Literal["fold", "exact", "usual"] | None = None
    dates: Dates | UnsetType = UNSET


class Quantiles(Struct, kw_only=True):
    count: Annotated[int, Meta(ge=1)]
    quantiles: Annotated[list[Finite], Meta(min_length=1)]
    effective_count: Positive | UnsetType = UNSET

    def __post_init__(self) -> None:
        if self.quantiles != sorted(self.quantiles) or max(len(self.quantiles), self.effective_count or 0) > self.count:
            raise ValueError("the quantiles of `errors` should rise, and they and `effective_count` not exceed `count`")


class ErrorBin(Quantiles, kw_only=True):
    start: Finite


class Errors(Quantiles, kw_only=True):
    predictions: Annotated[list[Finite], Meta(min_length=1)]
    scales: list[Positive]
    bins: list[ErrorBin] = []

    def __post_init__(self) -> None:
        super().__post_init__()
        if len(self.scales) != len(self.predictions) or self.predictions != sorted(set(self.predictions)):
            raise ValueError("the predictions of `errors` should rise, and each have a scale")


class Model(Struct, tag_field="kind", kw_only=True):
    made_by: str
    model: str
    settings: dict[str, Any]
    task: Literal["regression", "classification"]
    target: str
    rows: int
    cross_validated: dict[str, Any]
    classes: list[str]
    features: list[Feature]
    reading: Reading | UnsetType = UNSET
    positive: str | UnsetType = UNSET
    threshold: Annotated[float, Meta(gt=0, lt=1)] | UnsetType = UNSET
    errors: Errors | UnsetType = UNSET
    link: Literal["log"] | UnsetType = UNSET
    exposure: str | UnsetType = UNSET
    deviance: Deviance | UnsetType = UNSET
    derived: list[Derivation] = []

    def __post_init__(self) -> None:
        if self.classes and (self.link, self.exposure, self.deviance) != (UNSET, UNSET, UNSET):
            raise ValueError("`link`, `exposure` and `deviance` are for a regression")
        for each in self.derived:
            names = Expression(each.name, each.sql).names
            if list(map(folded, names)) != [folded(read.name) for read in each.reads]:
                raise ValueError(f"the derived column '{each.name}' does not list what it reads")
            if self.target in [read.name for read in each.reads]:
                raise ValueError(f"the derived column '{each.name}' reads the target")
        is_binary = len(self.classes) == 2 and self.positive in self.classes
        if (self.positive, self.threshold) != (UNSET, UNSET) and not is_binary:
            raise ValueError("`positive` should be one of two classes")
        if len(set(self.classes)) != len(self.classes) or (len(self.classes) > 1) != (self.task == "classification"):
            raise ValueError(f"`classes` does not suit a {self.task}")
        if len({feature.name for feature in self.features}) < len(self.features):
            raise ValueError("two features have one name")


class Coefficients(Model, tag="coefficients"):
    base: list[Finite]
    products: list[Product] = []

    def __post_init__(self) -> None:
        super().__post_init__()
        width = len(self.classes) or 1
        if len(self.base) != width:
            raise ValueError(f"`base` should have {width} numbers")
        for feature in self.features:
            if feature.kind == "number" and feature.mean is not UNSET and feature.levels is UNSET:
                parts: list[Any] = [feature, *(feature.chebyshev.terms if feature.chebyshev else [])]
                if len({each.degree for each in parts[1:]}) < len(parts[1:]):
                    raise ValueError(f"the feature '{feature.name}' has a degree twice")
            elif feature.kind == "category" and feature.levels and not (feature.curve or feature.chebyshev):
                parts = feature.levels
                if len({each.level for each in parts}) < len(parts):
                    raise ValueError(f"the feature '{feature.name}' has a level twice")
            else:
                raise ValueError(f"the feature '{feature.name}' is no number with a `mean`, or category with `levels`")
            if any(len(part.estimates or []) != width for part in parts):
                raise ValueError(f"each `estimates` of the feature '{feature.name}' should have {width} numbers")
            if any(len(piece.cubics) != width for piece in feature.curve or []):
                raise ValueError(f"each piece of the curve of '{feature.name}' should have {width} cubics")
        sizes = {each.name: len(each.levels or []) if each.kind == "category" else 1 for each in self.features}
        for product in self.products:
            count = math.prod(sizes.get(name, 0) for name in product.features)
            if not count or [len(each) for each in product.estimates] != [width] * count:
                raise ValueError(f"the product {'*'.join(product.features)} does not match its features")


class TargetScaling(Struct):
    offset: Finite
    scale: Positive


class Trees(Model, tag="boosting"):
    trees: str
    sha256: str
    target_scaling: TargetScaling | UnsetType = UNSET

    def __post_init__(self) -> None:
        super().__post_init__()
        if digest(self.trees) != self.sha256:  # LightGBM ends the process on some damage
            raise ValueError("`trees` does not match its `sha256`")
        if not self.features or any(level.code is UNSET for each in self.features for level in each.levels or []):
            raise ValueError("it has no feature, or a level without its `code`")
        if len({len(each.fallback_codes) for each in self.features} - {0}) > 1:
            raise ValueError("the lists of `fallback_codes` differ in length")


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


class Variable(Struct):
    value: str | None
    type: str


class Table(Struct):
    columns: dict[str, str]
    rows: list[list[str | None]]

    def __post_init__(self) -> None:
        if any(len(row) != len(self.columns) for row in self.rows):
            raise ValueError("a row does not have a cell for each column")


class Script(Model, tag="sql"):
    predict: str
    macros: list[str]
    variables: dict[str, Variable]
    tables: dict[str, Table]

    def __post_init__(self) -> None:
        super().__post_init__()
        if "row_id" not in self.variables:
            raise ValueError("`variables` lacks `row_id`")


class Estimator(Model, tag="estimator"):
    fitted: Any

    def __post_init__(self) -> None:
        super().__post_init__()
        if not hasattr(self.fitted, "preparation"):
            raise ValueError("`fitted` is not a fitted estimator")
        for feature in [] if isinstance(self.fitted.preparation, list) else self.features:
            if feature.column is UNSET or any(level.code is UNSET for level in feature.levels or []):
                raise ValueError(f"the feature '{feature.name}' lacks its `column`, or a level's `code`")


def fault_in(model: dict[str, Any]) -> str | None:
    try:
        msgspec.convert(model, Coefficients | Trees | Script | Estimator)
    except (msgspec.ValidationError, UsageError) as error:
        return str(error).partition(". Correct it")[0]
    return None
