"""Scenario files: reading, checking and finding them. Their rules are in rules/plot.py."""
