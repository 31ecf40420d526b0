"""What simulations measure."""

from cardengine.api import Analyst


class ClimbingAnalyst(Analyst):
    pass
