"""`arcform test`: plan the proofs, and ask whether their verdicts can fail."""
