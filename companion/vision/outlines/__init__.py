"""Finding the outline of a card that nobody has learned."""
