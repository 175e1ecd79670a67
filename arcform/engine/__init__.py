"""Run steps on DuckDB, and judge their verdicts. It knows nothing of folds."""
