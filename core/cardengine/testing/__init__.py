"""Conformance checks for any ruleset. `cardengine check` runs the same ones.

>>> from cardengine.testing import check_ruleset
>>> check_ruleset("fish_ace_wild", games=2)
"""

from cardengine.testing.conformance import ConformanceError, check_ruleset
from cardengine.testing.registries import registry_with

__all__ = ["ConformanceError", "check_ruleset", "registry_with"]
