"""The keyboard loop, the line mode, menus and the screen. It knows no game by name."""
