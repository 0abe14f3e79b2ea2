"""The scenarios that come with the app."""
