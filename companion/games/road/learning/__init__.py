"""How an unknown card becomes a known one, and stays with its picture when the deck changes."""
