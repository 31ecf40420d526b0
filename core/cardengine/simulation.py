"""The public names for simulating, and for plugins that add measures or a kernel."""

from cardengine.machine.analyst import Analyst

__all__ = ["Analyst"]
