"""Frames of cards and hands, for the real vision code to read."""
