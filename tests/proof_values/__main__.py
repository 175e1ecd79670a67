"""Rewrite the known values of the proofs, and the verdicts that they share: all, or those whose names are given."""

import sys
import textwrap
import warnings
from pathlib import Path

import yaml

from . import checks
from .reference import Run

ROOT = Path(__file__).parents[2]
SOURCE = "Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops."
PROOFS = {
    "schemes/folds": "splits headline",
    "schemes/stratified": "splits headline training",
    "schemes/stratified_by_number": "sizes headline",
    "schemes/stratified_by_label": "splits",
    "schemes/grouped": "splits headline interval_methods",
    "schemes/grouped_and_stratified": "splits",
    "schemes/keyed": "splits",
    "schemes/resampled": "splits draws headline notes",
    "schemes/leave_out": "sizes headline",
    "schemes/leave_one_out": "sizes headline training fits notes",
    "schemes/leave_one_out_weighted": "sizes headline fits errors",
    "schemes/forward": "splits headline",
    "schemes/forward_purged": "splits notes",
    "schemes/forward_grouped": "splits",
    "models/least_squares": "headline training fits errors notes",
    "models/penalised": "headline fits notes",
    "models/wide": "headline training",
    "models/binary": "headline training fits errors",
    "models/multinomial": "headline training fits errors",
    "models/poisson": "headline training fits errors",
    "models/gamma": "headline training tuning",
    "models/tweedie": "headline training fits",
    "models/sparse_logistic": "headline fits",
    "models/curves": "headline training fits",
    "models/curved_classes": "headline training",
    "models/own_sql": "headline training tuning",
    "models/own_sql_classes": "headline tuning",
    "models/tuned_in_time": "tuning headline",
    "models/tuned": "tuning headline fits",
    "models/selected": "tuning selection headline",
    "models/tuned_classes": "tuning selection headline",
    "scores/regression": "every_metric per_split own_metrics",
    "scores/binary": "every_metric confusion notes",
    "scores/multiclass": "every_metric per_class confusion notes",
    "scores/comparison": "comparison notes",
    "scores/bootstrap_632": "bootstrap_632",
    "scores/bootstrap_632_classes": "bootstrap_632 comparison",
    "decisions/by_auc": "headline training tuning comparison segments",
    "decisions/by_cost": "headline training tuning comparison thresholds",
    "decisions/by_mae": "headline training tuning comparison segments previous",
    "audit/leaks": "notes",
    "audit/class_leaks": "notes",
    "audit/few_rows_leak": "notes",
    "audit/copies": "notes",
    "audit/chance_copies": "notes",
    "audit/drift": "notes",
    "audit/sorted_classes": "notes headline per_class",
}
# The checks that read other columns in a classification.
BY_TASK = {"per_split", "errors", "bootstrap_632", "segments"}
BY_HEADLINE = {"headline", "training", "previous"}


def write(name, text):
    (ROOT / "sql/proofs" / f"{name}.sql").write_text(text)


warnings.simplefilter("ignore")  # scikit-learn warns of the rare classes and undefined scores that are meant
for name in sys.argv[1:] or PROOFS:
    path = ROOT / "steps/proofs" / f"{name}.yaml"
    step = yaml.safe_load(path.read_text())
    run = Run(path.parent, step["with"])
    header = textwrap.indent(textwrap.fill(step["description"], 117) + "\n" + SOURCE + "\n", "-- ")
    tables, scripts = [], ["checks/agrees", name]
    for check in PROOFS[name].split():
        table, verdict = getattr(checks, check)(run)
        shared = f"checks/{check}" + ("_of_classes" if run.classifying and check in BY_TASK else "")
        shared += f"_by_{run.judge.name}" if check in BY_HEADLINE else ""
        write(shared, verdict.replace("KNOWN", f"known_{check}"))
        tables.append(f"CREATE TABLE known_{check}{table};\n")
        scripts.append(shared)
    write(name, "\n".join([header, *tables]))
    listed = "".join(f"  - ../../../sql/proofs/{script}.sql\n" for script in scripts)
    path.write_text(path.read_text().partition("\nsql:")[0] + f"\nsql:\n{listed}")
