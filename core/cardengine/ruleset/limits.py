"""How much a ruleset may ask of the loader. docs/rulesets.md states these."""

MAX_BYTES = 256 * 1024
MAX_NESTING = 20
MAX_VALUES = 5000
"""Counted with every alias written out, as is the amount of text."""
MAX_ALIASES = 200
MAX_EXTENDS = 16
MAX_PROBLEMS = 100
MAX_DEALS = 1000
