"""The manual's commands run, and it names everything that a user can type."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import click
import pytest
from helpers import PENGUINS, ROOT, arcform, write

from arcform.cli import main
from arcform.cv.options import catalog
from arcform.stepfiles.step_format import StepFile

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MANUAL = "\n".join(page.read_text() for page in PAGES)


def blocks(text):
    return re.findall(r"^```(\w+)\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


@pytest.mark.slow
@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page.read_text())], ids=lambda page: page.name)
def test_the_examples_run(page):
    for folder in ("steps", "sql"):
        shutil.copytree(ROOT / folder, folder)
    shutil.copy(PENGUINS, ".")
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for language, code in blocks(page.read_text()):
        if named := re.match(r"(?:#|--) (\w+\.(?:yaml|sql))\n", code):
            write(named[1], code)
        # .ci/run covers the commands that install, and the benchmarks take minutes.
        lines = [
            line for line in code.splitlines() if language in ("sh", "bash") and line.startswith(("arcform", "eval"))
        ]
        commands = [[sys.executable, "-c", code]] if language == "python" else [["bash", "-c", line] for line in lines]
        for command in commands:
            if re.match(r"arcform (cv|score|predict) [^|<>&;$\n]*$", command[-1]):  # spares starting Python again
                arcform(*shlex.split(command[-1], comments=True)[1:])
                continue
            done = subprocess.run(command, env=environment, capture_output=True, text=True)
            assert done.returncode == 0, f"{command[-1]}\n{done.stderr}"


def test_the_readme_shows_real_output(monkeypatch):
    monkeypatch.chdir(ROOT)
    (session,) = [code for language, code in blocks(PAGES[0].read_text()) if language == "console"]
    command, _, shown = session.partition("\n")
    assert arcform(*command.split()[2:]).stdout.split()[:-2] == shown.split()[:-2]  # all but the time taken


def test_everything_that_can_be_typed_is_documented():
    context = click.Context(main)
    commands = [main, *(main.get_command(context, name) for name in main.list_commands(context))]
    names = {flag for command in commands for param in command.params for flag in param.opts if flag.startswith("--")}
    names |= {*main.list_commands(context), *StepFile.__struct_encode_fields__, *catalog.NOTE_CODES, *catalog.METRICS}
    for kinds in (catalog.SCHEMES, catalog.MODELS):
        names |= {name for kind, settings in kinds.items() for name in (kind, *settings)}
    typed = " ".join(re.findall(r"```.*?```|`[^`]+`", MANUAL, re.DOTALL))
    assert {name for name in names if not re.search(rf"(?<![\w-]){name}(?![\w-])", typed)} == set()


def test_every_note_in_sql_has_a_known_code():
    scripts = "".join(path.read_text() for path in (ROOT / "sql").rglob("*.sql") if "proofs" not in path.parts)
    used = set(re.findall(r"SELECT (?:DISTINCT )?'(\w+)',\s+(?:format|ordered)", scripts))
    assert len(used) > 10 and used <= set(catalog.NOTE_CODES)


def test_links_lead_somewhere():
    for page in PAGES:
        for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / file if file else page
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE) if anchor else []
            anchors = [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
            assert target.exists() and (not anchor or anchor in anchors), f"{page.name}: {file}#{anchor}"
