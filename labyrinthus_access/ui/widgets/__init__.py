"""The modes that others are built from, such as a menu, a pager and a line to type."""
