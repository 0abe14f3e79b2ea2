"""Deck and character files, and teaching the owner's cards."""
