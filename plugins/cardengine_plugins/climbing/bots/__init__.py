"""The heuristic and search bots."""
