"""Simulated tables, and the bot at the screen."""
