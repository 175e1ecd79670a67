"""A run's outcomes in the forms that CI systems read."""

import os
import re
from pathlib import Path
lazy from xml.etree import ElementTree

from arcform.engine.outcomes import StepOutcome
from arcform.engine.staging import write_whole, writing
from arcform.engine.text_tables import printable
from arcform.errors import ArcformError, short_path

_TAGS = {"passed": None, "failed": "failure", "warned": "system-out"}


def junit(outcomes: list[StepOutcome], suite_name: str) -> str:
    root = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(root, "testsuite")

    def add_case(outcome: StepOutcome, name: str, seconds: float, tag: str | None, text: str) -> None:
        """XML cannot hold control characters, escaped or not."""
        file, text = printable(short_path(outcome.path)), printable(text)
        names = {"name": printable(name), "classname": file, "file": file}
        case = ElementTree.SubElement(suite, "testcase", names, time=f"{seconds:.3f}")
        if outcome.is_proof:
            ElementTree.SubElement(ElementTree.SubElement(case, "properties"), "property", name="proof", value="true")
        if tag:
            ElementTree.SubElement(
                case, tag, {} if tag == "system-out" else {"message": text.partition("\n")[0]}
            ).text = text

    for outcome in outcomes:
        text = str(outcome.error or outcome.status)
        text = f"untested: {text}" if outcome.status == "untested" else text
        add_case(outcome, outcome.name, outcome.seconds, _TAGS.get(outcome.status, "skipped"), text)
        for check in outcome.checks:
            text = f"{'warning: ' * (check.status == 'warned')}{check.place}: {check.message}"
            add_case(outcome, f"{outcome.name}: {check.name}", 0, _TAGS[check.status], text)
    counts = {"tests": "testcase", "failures": "*/failure", "errors": "*/error", "skipped": "*/skipped"}
    root.attrib = suite.attrib = {
        "name": suite_name,
        **{name: str(len(suite.findall(path))) for name, path in counts.items()},
        "time": f"{sum(outcome.seconds for outcome in outcomes):.3f}",
    }
    ElementTree.indent(root)
    return ElementTree.tostring(root, encoding="unicode", xml_declaration=True) + "\n"


def is_junit(path: Path) -> bool:
    if not path.is_file():
        return False
    with writing(path), path.open("rb") as file:
        return bool(re.match(rb"\s*(<\?xml[^>]*>\s*)?<testsuite", file.read(1000)))


def whole_run_failure(error: ArcformError) -> list[StepOutcome]:
    """A fault outside any step, as the one outcome that a report needs."""
    return [StepOutcome("arcform", error.place.path if error.place else Path(), status="failed", error=error)]


def void_earlier_report(path: Path) -> None:
    """Before anything else, so that a green report cannot outlive a run that is killed or cannot start."""
    if is_junit(path):
        write_whole(path, junit(whole_run_failure(ArcformError("the run did not finish.")), "arcform"))


def annotation(error: ArcformError, title: str, file: Path | None = None, level: str = "error") -> str:
    """GitHub's workflow command for a failure, with the path taken from the repository's root."""
    properties = {"title": title}
    if path := error.place.path if error.place else file:
        root = Path(os.environ.get("GITHUB_WORKSPACE", ".")).resolve()
        inside = path.resolve().is_relative_to(root)
        name = path.resolve().relative_to(root).as_posix() if inside else short_path(path)
        properties = {"file": name, "line": str(error.place.line if error.place else 1)} | properties
    listed = ",".join(
        f"{key}={_escaped(value).replace(':', '%3A').replace(',', '%2C')}" for key, value in properties.items()
    )
    return f"::{level} {listed}::{_escaped(error.message)}"


def _escaped(text: str) -> str:
    return printable(text).replace("%", "%25").replace("\n", "%0A")
