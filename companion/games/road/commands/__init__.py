"""`road deck` and `road simulate`."""
