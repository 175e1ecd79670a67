"""The expected values of the proofs in steps/proofs, from scikit-learn, SciPy and plain loops.

`python -m proof_values`, run in tests/, rewrites the verdict scripts. DuckDB only builds the input rows.
"""
