"""The steps of build_site.py that need the game to be installed."""
