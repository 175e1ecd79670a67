"""`arcform init`."""

import json
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

import click

from arcform.cli.commands import reporting_errors
from arcform.cli.schema_command import schema_of
from arcform.engine.staging import write_whole
from arcform.errors import UsageError, short_path

_TEMPLATE = Path(__file__).parent / "template"


@click.command("init")
@click.argument("folder", metavar="[DIR]", default=".", type=click.Path(path_type=Path, file_okay=False))
@reporting_errors
def command(folder: Path, **options: Any) -> int:
    """Make a small working project, with profiles, checks, a proof and a CI workflow."""
    files = {
        folder / str(path.relative_to(_TEMPLATE)).replace("github", ".github", 1): path.read_text(encoding="utf-8")
        for path in sorted(_TEMPLATE.rglob("*.*"))
    }
    files[folder / "step.schema.json"] = schema_of()
    if taken := [short_path(path) for path in files if path.exists()]:
        raise UsageError(f"nothing was written, since {', '.join(taken)} would be replaced. Name an empty folder.")
    for path, text in files.items():
        write_whole(path, text.replace("INSTALLED_FROM", _git_source()))
        click.echo(f"wrote {short_path(path)}", err=True)
    click.echo(f"Next, in {folder}: `arcform run steps --changed`, then `arcform test`.", err=True)
    if options["as_json"]:
        click.echo(json.dumps({"status": "passed", "files": [short_path(path) for path in files]}))
    return 0


def _git_source() -> str:
    """The public git URL that this copy was installed from, as pip recorded it; otherwise nothing."""
    origin = json.loads(distribution("arcform").read_text("direct_url.json") or "{}")
    if "vcs_info" in origin and origin["url"].startswith("https://") and not set("@'") & set(origin["url"]):
        return f"git+{origin['url']}@{origin['vcs_info']['commit_id']}"
    return ""
