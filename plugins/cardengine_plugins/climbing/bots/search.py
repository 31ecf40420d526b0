"""The search bot for climbing games: the heuristic's best few actions, played out."""

from __future__ import annotations

from collections.abc import Sequence
from math import sqrt

from cardengine.api import (
    Action,
    Budget,
    Candidate,
    DealEnded,
    Match,
    Options,
    Random,
    Rules,
    SearchBot,
    Tell,
    Text,
    Trial,
    View,
    value_of,
)
from cardengine_plugins.climbing.bots.certainty import Effort
from cardengine_plugins.climbing.bots.heuristic import QUICK_LOOK, ClimbingBot, Decision
from cardengine_plugins.climbing.bots.prizes import score_spread, stakes_of, usual_swing
from cardengine_plugins.climbing.bots.proving import has_foreign_code
from cardengine_plugins.climbing.bots.tells import tells
from cardengine_plugins.climbing.game import Climbing
from cardengine_plugins.climbing.vocabulary.counters import LANDLORD, PLACE, STAKE

CARDS_PLAYED_OUT, FEWEST_PLAYOUTS, MOST_PLAYOUTS = 600, 24, 96
"""The default budget on the engine: playouts are more where the cards are fewer."""
MANY_CANDIDATES, FEW_CANDIDATES = 8, 3
AMPLE_PLAYOUTS, AMPLE_MS_A_CARD = 48, 16
"""Budgets with which the engine too can try many candidates."""
CAUTION = 0.5
CAUTION_BEFORE_PLAY = 2
"""Playouts of a whole deal are few and vary widely, so they more easily mislead."""
RAISED_LOSS = 0.4
"""The part of a raised stake that a lost playout is charged in a choice of play. A search plays on
better than its playouts do, so it loses less often than they say."""
FULL_UP_TO = 4
"""Stakes. A larger result counts by its root, or a few lucky playouts would decide."""

CLOSE_LOOK = Effort(unseen=10, deals=300, positions=4000, steps=1500, plays=12)
GLANCE = QUICK_LOOK._replace(steps=20, plays=3)
"""For the players of a playout."""
POSITIONS_A_MS, STEPS_A_MS = 10, 2
CERTAIN = 1e6
"""Outweighs whatever playouts say."""
TRUST, MOST_TRUST = 0.25, 0.6
"""In the heuristic, on the engine. No opinion outweighs the difference of a win and a loss."""
FADES_AFTER = 12
"""Playouts of one action on the engine, beyond which an opinion of it counts less and less."""

KNOWN_PHASES = ("play", "bid", "double", "give", "tribute")
"""Those whose actions the heuristic understands. An offer of a house rule is not one."""


class ClimbingSearch(SearchBot):
    """Takes a win that is certain, and else plays the heuristic's best few actions out on deals
    that fit the play so far.
    """

    game = "climbing"
    most_candidates = MANY_CANDIDATES
    compiled_playouts, compiled_work = 12_000, 2500
    caution: float | None = CAUTION
    endgame_steps = 0
    """Its own proofs reach further."""

    def __init__(self, rules: Rules, options: Budget, random: Random) -> None:
        super().__init__(rules, options, random)
        assert isinstance(rules.game, Climbing)
        self._game = rules.game
        self._heuristic = ClimbingBot(rules, Options(), random)
        self._has_opinion = self._is_playing = True
        self._still_in: list[int] = []
        self._stake = 0
        """What the seat stands to win or lose, where there is a stake."""
        self._certain: set[Action] = set()
        self._follow_ups: dict[tuple[object, ...], Action] = {}
        """How the seat goes on from those, by what it has seen since."""

    def choose(self, view: View) -> Action:
        is_small = self._picks_cards(view) or (view.phase != "play" and view.phase in KNOWN_PHASES)
        if is_small and not self.compiled_for(self.options):
            # So few playouts would only put a chance to the heuristic's choice.
            return self._heuristic.act(view)
        return super().choose(view)

    def tells(self, view: View) -> Sequence[Tell]:
        return tells(self._game, view)

    def trial(self, view: View) -> Trial:
        self.playouts, self._certain, self._follow_ups = _affordable(view), set(), {}
        self._take_stock(view)
        if self._still_in:
            self.admit(Text("search.next_place"))
        usual = super().trial(view)

        def play(candidates: Sequence[Candidate], deals: int) -> None:
            usual(candidates, deals)
            for candidate in candidates:
                before = max(candidate.playouts - deals, FADES_AFTER)
                candidate.prior *= before / max(candidate.playouts, FADES_AFTER)
                if candidate.wins < candidate.playouts:
                    # Where a rule draws cards by chance, what seemed certain may not be.
                    candidate.prior = min(candidate.prior, MOST_TRUST)

        return play

    def candidates(self, view: View) -> list[Candidate]:
        if self.is_asked(view):
            found = self._answers(view)
        elif view.phase not in KNOWN_PHASES:
            found = super().candidates(view)
        elif view.phase == "play":
            found = self._shortlist(view)
        else:
            own = self._heuristic.act(view)
            others = [c for c in super().candidates(view) if c.action != own]
            found = [Candidate(own, MOST_TRUST), *others][:MANY_CANDIDATES]
        if self._certain and self.advising:
            # The compiled policy might not see how to finish what is certain.
            self.compiled = None
        caution = CAUTION_BEFORE_PLAY if view.phase in ("bid", "double") else CAUTION
        self.caution = caution if self.compiled else None
        if self.compiled:
            sure = [each for each in found if each.action in self._certain]
            return [Candidate(each.action) for each in sure or found]
        asked = self.options
        is_ample = (asked.playouts or self.playouts) >= AMPLE_PLAYOUTS
        is_ample |= (asked.ms or 0) >= AMPLE_MS_A_CARD * _cards_in_hands(view)
        return found if is_ample or view.phase != "play" else found[:FEW_CANDIDATES]

    def singled_out(self, view: View, chosen: Sequence[Candidate]) -> list[Candidate]:
        return [] if self._certain and self.compiled else super().singled_out(view, chosen)

    def policy_on_the_engine(self, match: Match, seat: int) -> Action:
        view, played = match.view(seat), match.actions()
        if self.is_asked(view):
            return Decision(self, view).answers()[0]
        if view.phase != "play":
            return self._heuristic.act(view)
        if not (played and played[0][0] == seat and played[0][1] in self._certain):
            return Decision(self, view).play(GLANCE)
        # A glance might not see how to finish what a close look has found certain.
        seen = *played, *view.legal_actions
        if seen not in self._follow_ups:
            self._follow_ups[seen] = Decision(self, view).play(self._close_look())
        return self._follow_ups[seen]

    def worth(self, end: DealEnded, seat: int) -> float:
        """Where the heuristic has an opinion: on its scale, of about 1 for a win, 0 for a loss."""
        game, lead = self._game, self.points(end, seat)
        if self.compiled and self._is_playing and not self.advising and self._stake:
            return self._stake * _tempered(lead / self._stake)
        if self.compiled or not self._has_opinion:
            return lead
        spread = max(end.scores) - min(end.scores) or 1
        if game.turns.for_places:
            return 0.5 + lead / (score_spread(game) or spread)
        usual = spread if has_foreign_code(self.rules) else 2
        return 0.5 + lead / (2 * self._stake or usual_swing(game) or usual)

    def is_win(self, end: DealEnded, seat: int) -> bool:
        if self._still_in:
            return end.scores[seat] == max(end.scores[other] for other in self._still_in)
        return super().is_win(end, seat)

    def _picks_cards(self, view: View) -> bool:
        return self.is_asked(view) and bool(view.legal_actions[0].cards)

    def _answers(self, view: View) -> list[Candidate]:
        """To an offer: the heuristic's, its next best, and the last, which may be to pass."""
        own, ranked = self._heuristic.act(view), Decision(self, view).answers()
        tried = [own, *ranked[: MANY_CANDIDATES - 2], ranked[-1], view.legal_actions[-1]]
        trust = MOST_TRUST if self._picks_cards(view) else 0
        return [Candidate(each, trust if each == own else 0) for each in dict.fromkeys(tried)]

    def _take_stock(self, view: View) -> None:
        """Note what `is_win` and `worth` must know of the position."""
        game, counters = self._game, view.counters
        self._has_opinion = view.phase in KNOWN_PHASES or self._picks_cards(view)
        self._is_playing = view.phase == "play"
        in_sides = any(game.side_of(view, seat)[1:] for seat in range(view.players))
        # A seat that a rule has sent out to come last leaves the first place open.
        is_alone = 1 in counters[PLACE] and not (in_sides or game.won_on_points)
        self._still_in = [s for s, place in enumerate(counters[PLACE]) if is_alone and not place]
        rivals = view.players - 1 if counters[LANDLORD] in (None, view.seat) else 1
        self._stake = (value_of(counters, STAKE) or 1) * rivals if stakes_of(game) else 0

    def _shortlist(self, view: View) -> list[Candidate]:
        """The plays that make sure of a win, and then the heuristic's best, with any pass."""
        decision = Decision(self, view)
        costs = decision.costs()
        ranked = sorted(costs, key=costs.__getitem__)
        certain = decision.certain(ranked, self._close_look(), every=True)
        self._certain, least = set(certain), costs[ranked[0]]
        tried = [*dict.fromkeys([*certain, *ranked])]
        tried = [*tried[: MANY_CANDIDATES - 1], *(a for a in tried if not a.cards), *tried]
        return [
            Candidate(a, CERTAIN if a in certain else -min(TRUST * (costs[a] - least), MOST_TRUST))
            for a in [*dict.fromkeys(tried)][:MANY_CANDIDATES]
        ]

    def _close_look(self) -> Effort:
        """It takes about a third of any time that is given."""
        ms = self.options.ms or 10**6
        positions = min(CLOSE_LOOK.positions, POSITIONS_A_MS * ms)
        return CLOSE_LOOK._replace(
            positions=positions, steps=min(CLOSE_LOOK.steps, STEPS_A_MS * ms)
        )


def _tempered(stakes: float) -> float:
    size = min(abs(stakes), sqrt(FULL_UP_TO * abs(stakes)))
    return size if stakes > 0 else -min(size, 1 + RAISED_LOSS * (size - 1))


def _cards_in_hands(view: View) -> int:
    return sum(len(view.zone("hand", seat).cards) for seat in range(view.players))


def _affordable(view: View) -> int:
    playouts = CARDS_PLAYED_OUT // (_cards_in_hands(view) or 1)
    return max(min(playouts, MOST_PLAYOUTS), FEWEST_PLAYOUTS)
