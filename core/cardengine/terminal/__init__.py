"""Playing in a terminal. Everything is drawn from views, so every game gets it."""
