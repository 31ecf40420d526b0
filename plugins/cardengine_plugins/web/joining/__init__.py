"""A seat at a network table, taken from the terminal."""
