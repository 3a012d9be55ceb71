"""Words and cues that all games share. Nothing here knows about devices."""
