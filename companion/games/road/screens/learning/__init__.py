"""The pages that ask about a card which the camera does not know."""
