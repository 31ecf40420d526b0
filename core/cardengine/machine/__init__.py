"""The state machine. It knows no game, and does no I/O.

Invariants:
- All of a game's state is in a `State`: cards in zones, and public counters.
- A match is a function of its chance outcomes and its actions. Undo, records and recovery from a
  failing plugin all replay those two lists.
- What a seat is told is built from what it may see, never by deleting from the whole.
"""
