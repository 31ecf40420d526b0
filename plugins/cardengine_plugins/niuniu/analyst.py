"""What simulations measure."""

from cardengine.api import Analyst


class NiuniuAnalyst(Analyst):
    pass
