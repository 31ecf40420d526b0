"""Bots that work for every game, and the loop that lets bots play."""
