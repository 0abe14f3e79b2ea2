"""States and events as words, pictograms and choices."""
