"""Plays cues: screen readers, voices, braille and earcons. Nothing here knows about games."""
