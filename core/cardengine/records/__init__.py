"""Records: a match as JSON Lines, which replays with no other file and no generator."""
