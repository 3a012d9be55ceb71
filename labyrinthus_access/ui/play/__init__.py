"""Playing at a table, through a seat handle."""
