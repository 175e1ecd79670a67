"""The models `boosting` and `forest`. They run in workers, so they know nothing of DuckDB."""
