"""The `hard` bot of a written game."""

from __future__ import annotations

from itertools import takewhile
from math import inf

from cardengine.api import (
    Acted,
    Action,
    Candidate,
    DealEnded,
    DealStarted,
    SearchBot,
    View,
)

CLEAR_LEAD = 2
"""In standard errors. By the mean of its playouts alone, a search would often go astray."""
FEW_PREFERRED = 4
"""The candidates of a search that has few playouts."""
FOR_WINNING = 0.5
"""In points, for a deal that is won without any lead in them."""


class WrittenSearch(SearchBot):
    """Plays the best-preferred actions out, and leaves the first only for a clearly better one."""

    game = "custom"
    playouts = 600
    most_work = 1500
    most_candidates = 12
    compiled_playouts: int | None = 20_000
    caution: float | None = CLEAR_LEAD

    def is_asked(self, view: View) -> bool:
        """An offer is as much a part of a written game as an action, and is searched alike."""
        return False

    def choose(self, view: View) -> Action:
        return (self.preferred(view) if _misleads(view) else None) or super().choose(view)

    def candidates(self, view: View) -> list[Candidate]:
        # Shuffled, so that a bot that can tell nothing apart does not repeat one action for ever.
        legal = view.legal_actions
        order = list(range(len(legal)))
        self.random.shuffle(order)
        scores = self.rules.sample(view, 0).preferences(view.seat or 0)
        self.caution = None if scores is None else inf if _misleads(view) else CLEAR_LEAD
        if scores is None:
            return [Candidate(legal[at]) for at in order[: self.most_candidates]]
        order.sort(key=lambda at: -scores[at])
        most = self.most_candidates if self.compiled and not self.is_brief else FEW_PREFERRED
        return [Candidate(legal[at]) for at in order[:most]]

    def worth(self, end: DealEnded, seat: int) -> float:
        points = self.points(end, seat)
        if points or self.rules.game.seams.against_table:
            return points
        return FOR_WINNING * self.is_win(end, seat)


def _misleads(view: View) -> bool:
    """Whether someone with hidden cards named none in their last action, as in a bet or a claim.

    It tells of those cards, but samples deal them by chance, and so take it for a bluff.
    """
    hidden = [zone for zone in view.zones.values() if len(zone.known) < len(zone.cards)]
    if len(hidden) < 2:
        return False
    events = takewhile(lambda event: not isinstance(event, DealStarted), reversed(view.history))
    latest: dict[int, Action | None] = {}
    for event in events:
        if isinstance(event, Acted):
            latest.setdefault(event.seat, event.action)
    holders = {zone.owner for zone in hidden} - {view.seat}
    return any(
        seat in holders and not (action and (action.cards or action.places))
        for seat, action in latest.items()
    )
