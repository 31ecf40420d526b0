"""What simulations measure."""

from cardengine.api import Analyst


class FishAnalyst(Analyst):
    pass
