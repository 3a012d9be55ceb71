"""The steps of build_windows.py that need the game to be installed."""
