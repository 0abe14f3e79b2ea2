"""What a game must provide, and the controller that every input goes through."""
