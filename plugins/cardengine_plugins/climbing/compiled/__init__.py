"""Numba code for simulations and for search. It needs the extra `fast`."""
