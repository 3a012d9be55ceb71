"""The Python side of the static site, which runs in a worker of the player's own browser."""
