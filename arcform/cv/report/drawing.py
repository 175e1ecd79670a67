"""Draw charts in one style, and turn them into SVG that can sit in a page beside others."""

import io
import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from xml.etree import ElementTree

import matplotlib.style
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from arcform.cv.report.markup import Html, Row, card, shortened, tag
from arcform.cv.report.run import Run, column
from arcform.engine.text_tables import cell

# Okabe and Ito's colours, which stay apart under every common kind of colour blindness.
COLOURS = BLUE, ORANGE, *_ = "#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00"
MARKERS = dict(zip("os^Dv*", "●■▲◆▼★", strict=True))
INK, GREY = "#1c2733", "#66727f"
# About the width of a phone, so that the text is legible there without a second drawing.
_WIDTH_INCHES = 4.5
_STYLE = {
    "svg.fonttype": "none",
    "svg.hashsalt": "arcform",
    "text.parse_math": False,
    "font.size": 10.5,
    "text.color": INK,
    "axes.labelcolor": INK,
    "axes.edgecolor": "#c3cbd3",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "axes.axisbelow": True,
    "axes.formatter.limits": (-4, 6),
    "grid.color": "#e9edf1",
    "xtick.labelcolor": GREY,
    "ytick.labelcolor": GREY,
    "xtick.major.size": 0,
    "ytick.major.size": 0,
    "lines.linewidth": 1.6,
    "lines.markersize": 4.5,
}


@contextmanager
def chart_style() -> Iterator[None]:
    """The user's own matplotlib settings neither reach the report nor change."""
    with matplotlib.style.context(["default", _STYLE]), warnings.catch_warnings():
        # The browser draws the text, with its own fonts.
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        yield


def label(text: str, length: int = 22) -> str:
    """A user's text, made to fit. Letters beyond the alphabets are about twice as wide."""
    return shortened(cell(text), length if max(text, default="") < "\u1100" else max(length * 3 // 5, 3))


class Chart:
    """One pair of axes. Its legend is HTML, which wraps on a narrow screen."""

    def __init__(self, run: Run, x_title: str, y_title: str = "", height: float = 3.1) -> None:
        self._prefix = f"chart{next(run.chart_numbers)}-"
        self._figure = Figure(figsize=(_WIDTH_INCHES, height), layout="constrained")
        self._legend: list[Html] = []
        self.axes = self._figure.add_subplot(xlabel=x_title, ylabel=y_title)
        self.axes.locator_params(nbins=5, steps=[1, 2, 2.5, 5, 10])

    @classmethod
    def of_names(cls, run: Run, x_title: str, names: Sequence[str], length: int = 22) -> Chart:
        """A line for each name, from the top, at y = 0, 1, 2..."""
        chart = cls(run, x_title, height=max(2.6, 0.8 + 0.27 * len(names)))
        chart.axes.set_yticks(range(len(names)), [label(name, length) for name in names], color=INK)
        chart.axes.set_ylim(len(names) - 0.4, -0.6)
        chart.axes.locator_params(axis="x", nbins=4 if max(map(len, names)) > 12 else 6)
        return chart

    def key(self, name: str, colour: str, symbol: str = "■") -> None:
        self._legend.append(tag("li", tag("span", symbol, style=f"color:{colour}"), shortened(name, 70)))

    def series(
        self, place: int, name: str, xs: Sequence[float], ys: Sequence[float], marks: int = 1, steps: bool = False
    ) -> None:
        """A line told from others by both colour and marker. `marks` is the number of points to a marker."""
        marker, symbol = list(MARKERS.items())[place]
        style = "steps-pre" if steps else "default"
        self.axes.plot(
            xs, ys, color=COLOURS[place], marker=marker, markevery=marks, drawstyle=style, zorder=3 - place / 10
        )
        self.key(name, COLOURS[place], symbol)

    def band(self, xs: Sequence[float], rows: list[Row], middle: str, colour: str) -> None:
        """Shade one standard deviation either side."""
        lower, upper = ([row[middle] + side * (row["sd"] or 0) for row in rows] for side in (-1, 1))
        self.axes.fill_between(xs, lower, upper, color=colour, alpha=0.16, linewidth=0)

    def whiskers(self, rows: list[Row], middle: str) -> None:
        """On a chart of names: a dot for each row, and one standard deviation either side."""
        spreads = [sd or 0 for sd in column(rows, "sd")]
        self.axes.errorbar(column(rows, middle), range(len(rows)), xerr=spreads, fmt="o", color=BLUE)

    def reference(self, through: tuple[float, float], slope: float) -> None:
        self.axes.axline(through, slope=slope, color=GREY, linestyle="--", linewidth=1)

    def plain(self) -> None:
        """For a picture that fills the axes."""
        self.axes.grid(False)
        self.axes.spines[:].set_visible(False)

    def whole_numbers_across(self) -> None:
        self.axes.xaxis.set_major_locator(MaxNLocator(nbins=6, integer=True, min_n_ticks=1))

    def card(self, title: str, caption: str) -> Html:
        legend = [tag("ul.legend", *self._legend)] if self._legend else []
        return card(title, caption, self._svg(title), *legend)

    def _svg(self, title: str) -> Html:
        drawn = io.BytesIO()
        self._figure.savefig(drawn, format="svg", transparent=True)
        root = ElementTree.fromstring(drawn.getvalue())
        for parent in list(root.iter()):
            parent.tag = _local(parent.tag)
            parent[:] = [child for child in parent if _local(child.tag) not in ("metadata", "style")]
            parent.tail = None
            parent.attrib = {_local(key): self._own_ids(_local(key), value) for key, value in parent.items()}
        root.attrib = {"viewBox": root.attrib["viewBox"], "role": "img", "aria-label": cell(title)}
        return Html(ElementTree.tostring(root, encoding="unicode"))

    def _own_ids(self, attribute: str, value: str) -> str:
        if attribute in ("href", "clip-path"):
            return value.replace("#", f"#{self._prefix}")
        if attribute == "d":
            return re.sub(r"(\.\d\d)\d+|\s+(?=\s)", r"\1", value)
        if attribute == "style":
            return re.sub(r"font-family:[^;]*;?", "", value)
        return self._prefix + value if attribute == "id" else value


def _local(name: str) -> str:
    """HTML needs no XML namespaces."""
    return name.rpartition("}")[2]
