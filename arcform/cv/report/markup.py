"""Build HTML in which any text that is not itself `Html` is escaped."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from typing import Any

from arcform.engine.text_tables import printable

Row = dict[str, Any]
MAX_TABLE_ROWS = 100
_MAX_CELL_LENGTH = 300
_RANGE_COLUMNS = ("difference", "low", "high", "mean", "lowest", "highest")
_TITLES = {
    "rmse": "RMSE",
    "mse": "MSE",
    "mae": "MAE",
    "r2": "R²",
    "auc": "AUC",
    "f1": "F1",
    "sd": "SD",
    "n_test": "test rows",
    "n_train": "training rows",
    "p_value": "p-value",
    "log_loss": "log loss",
    "train_score": "training score",
    "average_precision": "AP",
    "balanced_accuracy": "balanced accuracy",
    "mape": "MAPE",
    "brier": "Brier score",
    "poisson_deviance": "Poisson deviance",
    "gamma_deviance": "gamma deviance",
    "tweedie_deviance": "Tweedie deviance",
}


class Html(str):
    """Markup that is ready for the page."""


def joined(parts: Iterable[str]) -> Html:
    return Html("".join(part if isinstance(part, Html) else escape(printable(part)) for part in parts))


def tag(name: str, *children: str, **attributes: str) -> Html:
    """`name` may end in a class, as in `p.caption`."""
    name, _, css_class = name.partition(".")
    attributes |= {"class": css_class} if css_class else {}
    written = "".join(f' {key}="{escape(value)}"' for key, value in attributes.items())
    return Html(f"<{name}{written}>{joined(children)}</{name}>")


def number(value: float | None, beside: Iterable[float | None] = ()) -> str:
    """Four significant digits, or all of the whole part. It takes one notation with the numbers in `beside`."""
    if value is None:
        return "n/a"
    if any(isinstance(each, float) and each and not 1e-4 <= abs(each) < 1e9 for each in (value, *beside)):
        return f"{value + 0.0:.3e}"
    return f"{value:,.0f}" if isinstance(value, int) or abs(value) >= 999.95 else f"{value + 0.0:.4g}"


def shortened(text: str, length: int) -> str:
    """Both ends stay, since specs and levels tend to differ at the end."""
    return text if len(text) <= length else f"{text[: length // 2]}…{text[-((length - 1) // 2) :]}"


def title_of(column: str) -> str:
    return _TITLES.get(column, column)


def only_some(shown: int, total: int, what: str) -> str:
    """A sentence to append when something was left out."""
    return f" Shows {shown:,} of {total:,} {what}." if shown < total else ""


def card(title: str, caption: str, *body: str, wide: bool = False) -> Html:
    return tag("figure.wide" if wide else "figure", tag("h3", title), *body, tag("figcaption", caption))


def table(title: str, caption: str, rows: Sequence[Row], wide: bool = False) -> Html:
    """A card with the columns that hold any value."""
    shown = rows[:MAX_TABLE_ROWS]
    styles = {
        column: "" if any(isinstance(row[column], str) for row in shown) else ".number"
        for column in rows[0]
        if any(row[column] is not None for row in shown)
    }
    head = tag("tr", *(tag(f"th{style}", title_of(column), scope="col") for column, style in styles.items()))
    body = [tag("tr", *(_cell(style, row, column) for column, style in styles.items())) for row in shown]
    box = tag("div.scroll", tag("table", tag("thead", head), tag("tbody", *body)), tabindex="0")
    return card(title, caption + only_some(len(shown), len(rows), "rows"), box, wide=wide)


def _cell(style: str, row: Row, column: str) -> Html:
    value = row[column]
    if not isinstance(value, str):
        beside = [row.get(name) for name in _RANGE_COLUMNS] if column in _RANGE_COLUMNS else []
        return tag(f"td{style}", "" if value is None else number(value, beside))
    return tag("td.long" if len(value) > 22 else "td", shortened(value, _MAX_CELL_LENGTH))


def definitions(items: Mapping[str, str]) -> Html:
    return tag("dl", *(joined([tag("dt", name), tag("dd", value)]) for name, value in items.items()))
