"""The `arcform` command. Each subcommand's module is imported only when it runs."""

import importlib
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from arcform import __version__
from arcform.errors import ArcformError
lazy from arcform.output.ci_reports import void_earlier_report

_COMMANDS = {
    "run": "arcform.cli.run_command",
    "test": "arcform.cli.test_command",
    "cv": "arcform.cli.cv_command",
    "predict": "arcform.cli.predict_command",
    "score": "arcform.cli.score_command",
    "log": "arcform.cli.log_command",
    "graph": "arcform.cli.graph_command",
    "init": "arcform.cli.init_command",
    "schema": "arcform.cli.schema_command",
}


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        """The options are not parsed yet, and may turn out not to parse."""
        words = [part for word in args for part in (word.split("=", 1) if word.startswith("--junit=") else [word])]
        if "--junit" in words[:-1] and not (ctx.resilient_parsing or {"-h", "--help"} & set(words)):
            with suppress(ArcformError):  # writing the real report will say why
                void_earlier_report(Path(words[words.index("--junit") + 1]))
        return super().resolve_command(ctx, args)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = importlib.import_module(_COMMANDS[cmd_name]).command
        return command


@click.group("arcform", cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="arcform")
def main() -> None:
    """Run DuckDB SQL pipelines that check themselves, and cross-validate models."""
