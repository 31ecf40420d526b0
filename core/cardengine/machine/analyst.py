"""What a game tells a simulation."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cardengine.machine.game import Game


class Analyst:
    """A game's own measures and its compiled kernel. This default has neither."""

    def __init__(self, game: Game[Any]) -> None:
        self.game = game
