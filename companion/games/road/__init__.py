"""The Road, the solo card game."""
