"""A bot that plays, and a dealer that shuffles for it."""
