"""Knowing a learned card in a still picture."""
