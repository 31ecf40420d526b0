"""Cards, how people write them, and decks."""
