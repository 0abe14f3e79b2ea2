"""My deck, and the card editor."""
