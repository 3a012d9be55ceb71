"""What is kept on disk: settings, saved games, records, progress, profiles and tables."""
