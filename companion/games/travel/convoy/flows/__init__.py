"""What each action asks, and the moves that it ends in."""
