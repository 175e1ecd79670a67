"""Read and check what the user asked for, before any data is read."""
