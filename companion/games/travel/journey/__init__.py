"""Journeys, the travel chapter of Fiend Wake."""
