"""What the cards under an overhead camera mean for the game."""
