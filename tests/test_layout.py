"""The shape of the code: no circles of imports, and stages that keep to their contracts."""

import ast
import re
from graphlib import TopologicalSorter
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parent.parent
STAGES = ROOT / "steps/cross_validate"
ORDER = ["data", "splits", "fits", "errors", "scores", "result", "audit", "publish"]


def module_name(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


MODULES = {module_name(path): path for path in (ROOT / "arcform").rglob("*.py")}


def imported(module):
    """Imports inside functions count too."""
    nodes = [node for node in ast.walk(ast.parse(MODULES[module].read_text())) if isinstance(node, ast.ImportFrom)]
    pairs = [(f"{node.module}.{each.name}", node.module) for node in nodes for each in node.names]
    return {whole if whole in MODULES else home for whole, home in pairs} & MODULES.keys() - {"arcform"}


def folder(module):
    path = MODULES[module].parent
    return module if path.name in ("arcform", "cv") else path


@pytest.mark.parametrize("unit", [str, folder])
def test_imports_have_no_circle(unit):
    graph = {}
    for module in MODULES:
        graph.setdefault(unit(module), set()).update({unit(each) for each in imported(module)} - {unit(module)})
    assert len(list(TopologicalSorter(graph).static_order())) == len(graph) > 10


def test_the_runner_knows_nothing_of_cross_validation():
    runner = [name for name in MODULES if re.match(r"arcform\.(stepfiles|engine|lineage|output|proving)\.", name)]
    assert runner
    assert not [each for name in runner for each in imported(name) if each.startswith("arcform.cv")]


def code_of(entry):
    """The text of a stage's conditions and scripts, and the strings in the Python that it calls."""
    if isinstance(entry, list):
        return "\n".join(map(code_of, entry))
    if isinstance(entry, dict):
        called = strings_reached_from(entry["python"].split(":")[0]) if "python" in entry else []
        return "\n".join([entry.get("when", ""), entry.get("until", ""), *called, code_of(entry.get("sql", []))])
    text = (STAGES / entry).read_text()
    return code_of(yaml.safe_load(text)["sql"]) if entry.endswith(".yaml") else re.sub("--.*", "", text)


def strings_reached_from(module):
    reached, waiting = set(), {module}
    while waiting:
        reached |= waiting
        waiting = {each for name in waiting for each in imported(name) if folder(each) == folder(module)} - reached
    nodes = [node for name in reached for node in ast.walk(ast.parse(MODULES[name].read_text()))]
    texts = [node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)]
    return [text for text in texts if re.search("FROM|JOIN|INTO|TABLE|VIEW", text)]


def created(code):
    return set(re.findall(r"CREATE (?:OR REPLACE )?(?:TABLE|VIEW) (?:IF NOT EXISTS )?(\w+)", code))


def touched(code):
    """Generated SQL is covered, since its table names stand in strings. A stage's own CTEs hide tables."""
    one = r"(?:\w+|\([^()]*\))(?: AS \w+)?"
    start = r"(?:(?<!DISTINCT )FROM|JOIN|INTO|UPDATE|query_table\(')"
    lists = re.findall(rf"(?={start} ?({one}(?: USING \([^()]*\))?(?:,\s+{one})*))", code)
    names = {part.split()[0] for each in lists for part in re.sub(r"\([^()]*\)", "_", each).split(",")}
    return names - set(re.findall(r"(\w+) AS (?:NOT )?(?:MATERIALIZED )?\(", code))


def contract(text, heading):
    return set(re.findall(r"\w+", re.search(rf"(?s)# {heading}:(.*?)\.", text)[1])) - {"nothing"}


@pytest.fixture(scope="module")
def crossings():
    """For each stage, the tables of other stages that it touches, and its own that others touch."""
    code = {stage: code_of(f"{stage}.yaml") for stage in ORDER}
    own = {stage: created(text) for stage, text in code.items()}
    reads = {}
    for at, stage in enumerate(ORDER):
        reads[stage] = touched(code[stage]) & set().union(*(own[each] for each in ORDER[:at])) - own[stage]
    return {
        stage: (reads[stage], own[stage] & set().union(*(reads[each] for each in ORDER[at + 1 :])))
        for at, stage in enumerate(ORDER)
    }


@pytest.mark.parametrize("stage", ORDER)
def test_a_stage_keeps_to_its_contract(stage, crossings):
    text = (STAGES / f"{stage}.yaml").read_text()
    assert (contract(text, "Reads"), contract(text, "Makes")) == crossings[stage]


@pytest.mark.parametrize("stage", ORDER)
def test_the_architecture_page_shows_each_contract(stage, crossings):
    row = re.search(rf"(?m)^\| {stage} \|.*\|(.*)\|$", (ROOT / "docs/architecture.md").read_text())
    assert set(re.findall(r"`(\w+)`", row[1])) == crossings[stage][1]
