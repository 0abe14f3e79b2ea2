"""The data folder: games in SQLite, pictures, settings, earlier versions and backups."""
