"""The pictures of the practice deck, by card. `stage.toml` explains how they are written."""
