"""A run's tables and verdicts as Markdown for a CI job's page, and as HTML for a notebook."""

import re
from html import escape

from arcform.engine.outcomes import StepOutcome
from arcform.engine.results import Table
from arcform.engine.text_tables import cell, cells, printable
from arcform.errors import counted


def headline(outcome: StepOutcome) -> str:
    verdicts = f"{counted(outcome.verdicts, 'verdict')} as expected" if outcome.verdicts else "no verdicts"
    warned = sum(check.status == "warned" for check in outcome.checks)
    verdicts += f", {counted(warned, 'warning')}" if warned else ""
    return f"{cell(outcome.name)}: {verdicts} ({'in a proof, ' if outcome.is_proof else ''}{outcome.seconds:.2f} s)"


def markdown(outcomes: list[StepOutcome], with_tables: bool, room: int) -> str:
    """In at most `room` bytes. Failures come before tables, which are the first to go."""
    text = _markdown(outcomes, with_tables)
    if len(text.encode()) <= room:
        return text
    remark = "\n\nThis summary was shortened to fit. The log has the rest.\n\n"
    kept = _markdown(outcomes, False).encode()[: max(room - len(remark), 0)].decode(errors="ignore")
    return kept.rpartition("\n")[0] + remark if kept else ""


def _markdown(outcomes: list[StepOutcome], with_tables: bool) -> str:
    rows = [(each.name, each.status, each.verdicts, round(each.seconds, 2)) for each in outcomes]
    passed = sum(each.status in ("passed", "fresh") for each in outcomes)
    proofs = [each.name for each in outcomes if each.is_proof]
    which = "This" if len(proofs) == len(outcomes) else _inert(", ".join(proofs))
    parts = [
        f"## arcform: {passed} of {counted(len(outcomes), 'step')} passed",
        *([f"{which} ran as a proof, not on real data."] if proofs else []),
        _markdown_table(Table(None, ["step", "status", "verdicts", "seconds"], rows)),
    ]
    for outcome in outcomes:
        tables = outcome.printed if with_tables else []
        messages = [str(outcome.error)] * bool(outcome.error)
        messages += [f"warning: {check.message}" for check in outcome.checks if check.status == "warned"]
        if messages or tables:
            parts.append(f"### {_inert(outcome.name)}")
        parts += ["\n".join(f"    {line}" for line in printable(message).split("\n")) for message in messages]
        for table in tables:
            parts += [f"#### {_inert(table.name)}"] if table.name else []
            parts.append(_markdown_table(table))
    return "\n\n".join(parts) + "\n\n"


def _inert(value: object) -> str:
    """Markdown lets a backslash escape any punctuation. A bare address would become a link without it."""
    return re.sub(r"([\\`*_\[\]<>|~&#$!@]|:(?=/)|(?<=www)\.)", r"\\\1", cell(value, null=""))


def _markdown_table(table: Table) -> str:
    header, *rows = (f"| {' | '.join(map(_inert, row))} |" for row in [table.columns, *cells(table, null="")])
    more = [f"\nThe first {len(rows)} rows."] if table.more else []
    return "\n".join([header, "|---" * len(table.columns) + "|", *rows, *more])


def html(outcomes: list[StepOutcome]) -> str:
    parts = []
    for outcome in outcomes:
        for table in outcome.printed:
            header = "".join(f"<th>{escape(cell(name))}</th>" for name in table.columns)
            rows = ("".join(f"<td>{escape(text)}</td>" for text in row) for row in cells(table, null=""))
            parts.append(f"<h4>{escape(cell(table.name or ''))}</h4><table><thead><tr>{header}</tr></thead><tbody>")
            parts += [*(f"<tr>{row}</tr>" for row in rows), "</tbody></table>"]
        parts.append(f"<p><strong>passed</strong> {escape(headline(outcome))}</p>")
    # These classes keep a notebook from typesetting text between dollar signs.
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'
