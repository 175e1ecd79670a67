"""Which rows train and which test."""

from collections.abc import Iterator
from itertools import groupby

from arcform.cv.report.drawing import ORANGE, Chart, label
from arcform.cv.report.markup import Html, Row, only_some, shortened, table
from arcform.cv.report.run import Run, grouped

_ROLE_COLOURS = {"train": "#b4d4ea", "test": ORANGE}


def split_maps(run: Run) -> Iterator[Html]:
    if not run.trains:
        return
    run.prepare("split_map")
    rows = len(run.rows("FROM report_rows"))
    order = next((run.step.params[role] for role in ("time", "group") if run.step.params[role] is not None), None)
    drawn = {
        each["scheme"]: each for each in run.schemes if each["scheme"] != "test" or run.step.params["test"] is None
    }
    for scheme in drawn.values():
        splits = scheme["shown"]
        across = "rows, in the order of the input" if order is None else f"rows, in order of {label(str(order))}"
        chart = Chart(run, across, "split", height=min(3.4, 1.1 + 0.17 * len(splits)))
        cells = grouped(run.rows("FROM report_map WHERE scheme = ? ORDER BY place", scheme["scheme"]), "split")
        for role, colour in _ROLE_COLOURS.items():
            for line, split in enumerate(splits):
                stretches = _stretches(cells.get(split, []), role)
                chart.axes.broken_barh(stretches, (line - 0.4, 0.8), facecolor=colour, linewidth=0)
            chart.key(role, colour)
        ticks = range(0, len(splits), 1 + (len(splits) - 1) // 10)
        chart.axes.set_yticks(ticks, [str(splits[line]) for line in ticks])
        chart.axes.set(xticks=[], xlim=(0, rows), ylim=(len(splits) - 0.5, -0.5))
        chart.plain()
        caption = (
            "Each band is a split and each column a row. White rows take no part."
            + only_some(rows, run.task["n"], "rows")
            + only_some(len(splits), scheme["splits"], "splits")
        )
        yield chart.card(f"Training and test rows: {shortened(scheme['scheme'], 60)}", caption)
    sizes = run.rows("SELECT scheme, split, n_train, n_test FROM report_splits ORDER BY scheme_no, scheme, split")
    yield table("Sizes", "The rows of each split in the map.", [size for size in sizes if size["scheme"] in drawn])


def _stretches(cells: list[Row], role: str) -> list[tuple[int, int]]:
    """The start and length of each run of neighbours with this role."""
    places = [cell["place"] for cell in cells if cell["role"] == role]
    runs = [list(run) for _, run in groupby(enumerate(places), lambda pair: pair[1] - pair[0])]
    return [(run[0][1], len(run)) for run in runs]
