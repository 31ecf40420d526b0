"""`cardengine check`: every problem in every ruleset, in one run."""
