"""The finished cross-validation, as the report's sections read it."""

from itertools import count
from typing import Any

from arcform.cv.report.markup import Row, shortened, title_of
from arcform.engine import results
from arcform.engine.scripts import translate_errors
from arcform.engine.session import Session
from arcform.files import SHIPPED


class Run:
    def __init__(self, step: Session) -> None:
        self.step = step
        self.chart_numbers = count(1)
        self.prepare("models")
        self.best = self.rows("FROM report_best")[0]
        self.task = self.rows(
            "SELECT task.*, metric AS headline, sign, needs_decision FROM task JOIN metrics ON metric = $headline"
        )[0]
        self.classifying: bool = self.task["task"] == "classification"
        self.metric = title_of(self.task["headline"])
        self.direction = "higher is better" if self.task["sign"] < 0 else "lower is better"
        self.trains: bool = self.best["kind"] != "given"  # the models were fitted in this run
        self.schemes = self.rows(
            "SELECT scheme, splits, list(split ORDER BY split) AS shown FROM report_splits "
            "GROUP BY scheme_no, scheme, splits ORDER BY scheme_no, scheme"
        )

    def prepare(self, script: str) -> None:
        self.step.run_file(SHIPPED / f"sql/report/{script}.sql")

    def rows(self, query: str, *values: Any) -> list[Row]:
        with translate_errors():
            return results.fetch(self.step.connection.execute(query, values), None).records()

    def score_unit(self, model: str) -> str:
        """What a linear model's coefficients add to."""
        if self.classifying:
            return "class's score" if self.rows("SELECT $class_count AS n")[0]["n"] > 2 else "log odds"
        links = self.rows(
            """SELECT DISTINCT has_log_link(family, fit_list.settings) AS is_log
               FROM fit_list JOIN learners USING (kind) JOIN models USING (model_no)
               WHERE purpose <> 'inner' AND model = ?""",
            model,
        )
        name = shortened(self.task["target"], 18)
        return "the score" if len(links) > 1 else f"ln {name}" if links and links[0]["is_log"] else name

    def has(self, table: str) -> bool:
        """Whether the step made this table. The user's own tables, further along the search path, do not count."""
        mine = "table_catalog = current_database() AND table_schema = current_schema()"
        return bool(self.rows(f"SELECT 1 FROM information_schema.tables WHERE table_name = ? AND {mine}", table))


def column(rows: list[Row], name: str) -> list[Any]:
    return [row[name] for row in rows]


def grouped(rows: list[Row], name: str) -> dict[Any, list[Row]]:
    groups: dict[Any, list[Row]] = {}
    for row in rows:
        groups.setdefault(row[name], []).append(row)
    return groups
