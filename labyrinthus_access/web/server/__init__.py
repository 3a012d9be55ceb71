"""Serves the page, and runs a shell for each one that is open."""
