"""Pictograms, colours and pictures."""
