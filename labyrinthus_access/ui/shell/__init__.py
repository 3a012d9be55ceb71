"""One keyboard's interface: its modes, its commands and what it has been told."""
