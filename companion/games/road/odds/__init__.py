"""The odds of each choice."""
