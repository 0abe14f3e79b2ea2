"""The pages of a game, its history and its odds."""
