"""A bot that plays a whole trip at the screen."""
