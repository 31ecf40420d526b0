"""Monte Carlo search over deals that agree with what a seat has seen."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from itertools import islice
from math import inf
from statistics import median_low
from typing import NamedTuple

from cardengine.bots.answering import lead_at
from cardengine.bots.bot import Bot
from cardengine.bots.endgame import FEWEST_STEPS, Endgame
from cardengine.bots.playing_out import Compiled, Work, on_the_engine
from cardengine.bots.racing import STAGES, Budget, Candidate, Race, Trial
from cardengine.bots.tells import Tell
from cardengine.bots.watching import setting_off_others
from cardengine.machine.actions import Action
from cardengine.machine.chance import Random
from cardengine.machine.events import DealEnded
from cardengine.machine.match import Match
from cardengine.machine.view import View
from cardengine.text.phrasebook import Text

FEWEST_TO_DROP = 10
"""Playouts that advice gives an action before dropping it, since its chance is shown too."""
MOST_SCREENED = 300
"""Of the legal actions, so many are asked whether a house rule applies to them."""
MOST_SINGLED_OUT = 4
FEWEST_DEALS = 12
"""A bot that has a `most_work` cuts playouts short, so as to try about so many deals."""
BATCHES = 12
"""Compiled playouts deal the unseen cards themselves, from so many samples."""
BRIEF_SHARE, BRIEF_BATCHES, BRIEF_CAUTION = 1 / 8, 3, 3
"""For `normal`: its share of the work, its samples, and its `caution`."""
PLAIN_IN = 40
"""A blunder is plain if it would show in so many deals. Smaller gains are left to `hard`."""
FEWEST_TO_COMPILE = 100
"""For a budget of fewer playouts or milliseconds, it is not worth waiting for the compiler."""
ENDGAME_STEPS_EACH = 2
"""For each playout or millisecond of a budget that is given."""


class Advice(NamedTuple):
    action: Action
    chance: float
    """Of winning the deal after this action, as playouts under every rule estimate it."""
    playouts: int
    points: float | None = None
    """By which its side is then expected to end the deal above the average."""


class SearchBot(Bot[Budget]):
    """Samples the cards that it cannot see, plays each action out, and takes the best.

    A game improves on it by subclassing, with better `candidates` or a faster `trial`, which must
    follow every rule, since people are shown its chances. What it admits during a decision is
    said of that decision alone.
    """

    name = "search"
    weighs_offers = True

    playouts = 200
    """The budget when none is given."""
    compiled_playouts: int | None = 1000
    """The same where they run compiled, which with None or a `policy` of its own they never do."""
    compiled_work, listed_in_an_action = 3000, 150
    """A further bound on that, in actions on the engine, and the legal actions that compiled code
    lists and scores in the time of one."""
    most_work = inf
    """A further bound on that budget: the actions in all the playouts of one choice. A playout
    that has had its share is scored as it stands, by the house rules alone."""
    batch = 1
    """Deals for one call of the trial, after which the clock is read."""
    most_candidates = 16
    caution: float | None = None
    """If the first candidate is the choice of a rule of thumb: the standard errors by which another
    must lead it. It then counts in place of every `prior`."""
    endgame_steps = 2000
    """The actions on the engine that may go into looking for a sure win at the end of a deal."""
    advising = False
    """Whether the present decision's chances will be shown, and not only its choice made."""
    compiled: Compiled | None = None
    """The compiled playouts of the present decision, if it has any."""
    is_brief = False
    """Whether the present decision is the second look of `normal`."""
    _sides: Sequence[Sequence[int]] = ()
    _always_admitted: tuple[Text, ...] | None = None

    @cached_property
    def _work(self) -> Work:
        return Work()

    def act(self, view: View) -> Action:
        legal = self.choices(view)
        self._begin(view, advising=False)
        if len(legal) == 1:
            return legal[0]
        if not self.is_asked(view):
            return self.choose(view)
        heuristic = self.rules.bot("heuristic", 0)
        if heuristic.horizon and not isinstance(heuristic, SearchBot):
            heuristic.random = self.random
            return heuristic.act(view)
        return self.answer(view, legal[::-1], search=self.choose)

    def advise(self, view: View) -> list[Advice]:
        """The actions that it tried, best first. Each has a playout, however short the time."""
        self.choices(view)
        self._begin(view, advising=True)
        tried = self.weigh(view, self.options)
        return [
            Advice(c.action, c.wins / n, c.playouts, None if c.points is None else c.points / n)
            for c in tried
            for n in [max(c.playouts, 1)]
        ]

    def second_look(self, view: View) -> Action | None:
        """For `normal`: the rule of thumb's choice, unless a brief search shows a plain blunder.

        None where only the engine could search, or where there is no such rule.
        """
        if type(self).caution is None or self.is_asked(view) or len(self.choices(view)) == 1:
            return None
        compiled = self.compiled_for(Budget())
        if not (compiled and compiled.can_start(self.rules.sample(view, 0))):
            return None
        self._begin(view, advising=False, is_brief=True)
        return self.choose(view)

    def sure_win(self, view: View, usual: Action) -> Action:
        """For `normal`, without a second look: a sure win if `usual` is none, and else that."""
        endgame = self._endgame(view, Budget(), started=0)
        return (
            self._sure_win_first(endgame, view, [Candidate(usual)])[0].action if endgame else usual
        )

    def choose(self, view: View) -> Action:
        """Among several actions. Nobody is shown why, so a rougher model may serve here."""
        return self.weigh(view, self.options)[0].action

    def weigh(self, view: View, budget: Budget) -> list[Candidate]:
        """The candidates, best first, after their playouts in the `trial`."""
        self.compiled = self.compiled_for(budget)
        if self.compiled:
            self.compiled.wavering = not (self.advising or self.is_brief)
        trial = self.trial(view)
        started = time.perf_counter()
        running = self.candidates(view)
        running += self.singled_out(view, running)
        if len(running) < len(view.legal_actions):
            self.admit(Text("search.tried", tried=len(running), legal=len(view.legal_actions)))
        if len(running) == 1 and not self.advising:
            return running
        endgame = self._endgame(view, budget, started)
        if endgame and budget.ms:
            # The last third of the time is the endgame's.
            budget = Budget(playouts=budget.playouts, ms=max(budget.ms * 2 // 3, 1))
        ranked = self._race(trial, budget, started, len(running)).run(running)
        return self._sure_win_first(endgame, view, ranked) if endgame else ranked

    def candidates(self, view: View) -> list[Candidate]:
        legal = view.legal_actions
        chosen = set(range(len(legal))) if len(legal) <= self.most_candidates else set()
        while len(chosen) < min(len(legal), self.most_candidates):
            chosen.add(self.random.below(len(legal)))
        return [Candidate(legal[at]) for at in sorted(chosen)]

    def tells(self, view: View) -> Sequence[Tell]:
        """Compiled playouts deal the unseen cards by these."""
        return ()

    def trial(self, view: View) -> Trial:
        """Playouts in which `policy` chooses for every seat, or its compiled form does."""
        seat, tells = view.seat, self.tells(view) if self.compiled else ()
        assert seat is not None

        def play(candidates: Sequence[Candidate], deals: int) -> None:
            actions = [each.action for each in candidates]
            for found in self._deals(view, seat, actions, deals, tells):
                for candidate, ends in zip(candidates, zip(*found, strict=True), strict=True):
                    self.count(candidate, seat, ends)

        return play

    def count(self, candidate: Candidate, seat: int, ends: Sequence[DealEnded]) -> None:
        """Add the ends of some playouts to a candidate's sums."""
        worths, times = {}, Counter(map(id, ends))
        for key, end in {id(end): end for end in ends}.items():
            worths[key] = self.worth(end, seat)
            candidate.wins += times[key] * self.is_win(end, seat)
            candidate.worth += times[key] * worths[key]
            candidate.points = (candidate.points or 0) + times[key] * self.points(end, seat)
        candidate.playouts += len(ends)
        candidate.worths += map(worths.__getitem__, map(id, ends))

    def policy(self, match: Match, seat: int) -> Action:
        return self.preferred_in(match, seat) or self.random.choice(match.legal_actions(seat))

    def policy_on_the_engine(self, match: Match, seat: int) -> Action:
        """For a game whose compiled playouts have a policy that is too slow in Python."""
        return self.policy(match, seat)

    def points(self, end: DealEnded, seat: int) -> float:
        """How far the score of the seat, or the mean of its side, is above the average."""
        if self.rules.game.seams.against_table:
            return end.scores[seat]
        return lead_at(end, seat, (self._sides or self.rules.game.attached.teams)[seat])

    def worth(self, end: DealEnded, seat: int) -> float:
        """What actions are ranked by."""
        return self.points(end, seat)

    def is_win(self, end: DealEnded, seat: int) -> bool:
        return seat in end.winners

    def singled_out(self, view: View, chosen: Sequence[Candidate]) -> list[Candidate]:
        """Actions that set off other house rules than any of the chosen do."""
        if not self.rules.house_rules or len(chosen) == len(view.legal_actions):
            return []
        tried, guess = [each.action for each in chosen], self.rules.sample(view, 0)
        novel = setting_off_others(guess, view.seat or 0, view.legal_actions[:MOST_SCREENED], tried)
        prior = min(median_low(candidate.prior for candidate in chosen), 0)
        return [Candidate(action, prior) for action in islice(novel, MOST_SINGLED_OUT)]

    def _deals(
        self, view: View, seat: int, actions: Sequence[Action], count: int, tells: Sequence[Tell]
    ) -> Iterator[Sequence[Sequence[DealEnded]]]:
        """Some at a time: how each of so many sampled deals ends after each action."""
        compiled = self.compiled
        for _ in range(count):
            guess = self.rules.sample(view, seed := self.random.below(2**32))
            if compiled and compiled.can_deal:
                found = compiled.deal(guess, seat, actions, seed, count, tells)
                # Leaving some out would bend a chance that is shown.
                compiled.can_deal = len(found) >= (count if self.advising else 1)
                if compiled.can_deal:
                    yield found
                    return
            self._work.done += 1
            # Listed once here, and not again in each copy.
            self._work.add_listing(guess.legal_actions(seat))
            ends = compiled.ends(guess, seat, actions, seed) if compiled else [None] * len(actions)
            pairs = zip(ends, actions, strict=True)
            yield [[end or self._on_the_engine(seed, guess.copy(), seat, a) for end, a in pairs]]
            if compiled:
                return

    def _endgame(self, view: View, budget: Budget, started: float) -> Endgame | None:
        given = min(budget.playouts or inf, budget.ms or inf)
        steps = int(min(self.endgame_steps, ENDGAME_STEPS_EACH * given))
        if steps < FEWEST_STEPS or len(view.legal_actions) == 1:
            return None
        work = Work(allowed=steps, deadline=started + (budget.ms or inf) / 1000)
        endgame = Endgame(self.rules, view, self.is_win, work)
        return endgame if endgame.is_near() else None

    def _sure_win_first(
        self, endgame: Endgame, view: View, ranked: list[Candidate]
    ) -> list[Candidate]:
        tried = {each.action: each for each in ranked}
        # Advice has figures only for those that were played out.
        others = () if self.advising else view.legal_actions[:MOST_SCREENED]
        if (action := endgame.first_sure(dict.fromkeys([*tried, *others]))) is None:
            return ranked
        sure = tried.pop(action, Candidate(action))
        if self.advising and sure.wins < sure.playouts:
            self.admit(Text("search.sure"))
        return [sure, *tried.values()]

    def _race(self, trial: Trial, budget: Budget, started: float, running: int) -> Race:
        work, is_default = self._work, budget == Budget()
        if is_default and self.compiled:
            budget = Budget(playouts=self.compiled_playouts)
            work.allowed = self.compiled_work * (BRIEF_SHARE if self.is_brief else 1)
        elif is_default:
            budget = Budget(playouts=self.playouts)
            # A chance that is shown must come from whole playouts.
            work.allowed = inf if self.advising else self.most_work
            work.in_a_playout = work.allowed / (running * FEWEST_DEALS)
        race = Race(trial, budget, work, started, partial(self._batch, budget), self.caution)
        if self.advising:
            # Figures that are shown side by side should come from the same deals.
            race.fewest_to_drop = inf if self.compiled else FEWEST_TO_DROP
            race.caution = None if self.compiled and self.caution != inf else self.caution
        elif not self.is_brief:
            race.may_settle = is_default and self.compiled is not None
        elif self.caution is not None:
            race.caution, race.most_deals = max(self.caution, BRIEF_CAUTION), PLAIN_IN
        return race

    def _batch(self, budget: Budget, running: int) -> int:
        if not (self.compiled and self.compiled.can_deal):
            return self.batch
        share = min(self._work.allowed, self.compiled_work)
        most = self.compiled.playouts_in(share / (BRIEF_BATCHES if self.is_brief else BATCHES))
        return max(int(min(most, (budget.playouts or inf) / STAGES) / running), 2)

    def compiled_for(self, budget: Budget) -> Compiled | None:
        is_small = min(budget.playouts or inf, budget.ms or inf) < FEWEST_TO_COMPILE
        if is_small or not self.compiled_playouts or type(self).policy is not SearchBot.policy:
            return None
        if not (playouts := self.rules.playouts()):
            return None
        # Here, so that compiling is not on the clock.
        playouts.translation.link()
        return Compiled(playouts, self._work, self.listed_in_an_action)

    def _begin(self, view: View, advising: bool, is_brief: bool = False) -> None:
        self.advising, self.is_brief, self._work = advising, is_brief, Work()
        self._sides = [self.rules.game.side_of(view, seat) for seat in range(view.players)]
        if self._always_admitted is None:
            self._always_admitted = self._admitted
        self._admit_only(self._always_admitted)

    def _on_the_engine(self, seed: int, match: Match, seat: int, action: Action) -> DealEnded:
        """The policy's luck is the same after each action, so that a small sure gain shows."""
        compiled = self.compiled
        is_asked = compiled is not None and not compiled.can_start(match)

        def once_answered(match: Match, seat: int) -> DealEnded | None:
            nonlocal is_asked
            if not (compiled and is_asked and compiled.can_start(match)):
                return None
            is_asked = False
            return compiled.ends(match, seat, [None], seed)[0]

        own, self.random = self.random, Random(seed, stream=1)
        try:
            policy = self.policy_on_the_engine
            return on_the_engine(match, (seat, action), policy, self._work, once_answered)
        finally:
            self.random = own
