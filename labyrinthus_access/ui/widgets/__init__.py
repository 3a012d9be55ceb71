"""The modes that others are built from: a menu, a pager and a line to type."""
