"""From views and events to things to say, for any front end. Only a catalogue knows the game."""
