"""Convoy, the vehicle rules of Long Road."""
