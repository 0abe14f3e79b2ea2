"""Reading the title that is printed on a card."""
