"""What each input means, and the forced moves that follow it."""
