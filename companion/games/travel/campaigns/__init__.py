"""Trips that follow one another with the same people, and their chronicle."""
