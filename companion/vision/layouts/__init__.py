"""Reading names and values off cards, in a layout that is learned from the taught ones."""
