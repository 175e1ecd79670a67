"""Save the winning model, and score new rows with it."""
