"""The terminal as a front end: it brings keys or typed lines, and plays and shows cues."""
