"""The two bots that every ruleset has."""

from __future__ import annotations

from cardengine.bots.bot import Bot
from cardengine.machine.actions import Action
from cardengine.machine.options import Options
from cardengine.machine.view import View


class RandomBot(Bot[Options]):
    """Picks any legal action, each as likely as the others."""

    name = "random"

    def act(self, view: View) -> Action:
        return self.random.choice(view.legal_actions)


class PlayoutBot(Bot[Options]):
    """Tries each action in a few random games. It serves games without a heuristic of their own."""

    name = "heuristic"
    note = "this game has no heuristic bot of its own, so a generic one plays"

    PLAYOUTS = 48
    MOST_ACTIONS = 12
    HORIZON = 200

    def act(self, view: View) -> Action:
        actions = list(view.legal_actions)
        seat = view.seat
        if len(actions) == 1 or seat is None:
            return actions[0]
        self.random.shuffle(actions)
        leads = dict.fromkeys(actions[: self.MOST_ACTIONS], 0)
        for _ in range(self.PLAYOUTS // len(leads)):
            # Every action meets the same cards, so that luck cancels out.
            guess = self.rules.sample(view, self.random.below(2**32))
            for action in leads:
                match = guess.copy()
                match.apply(seat, action)
                while match.to_act and match.step < view.step + self.HORIZON:
                    mover = match.to_act[0]
                    match.apply(mover, self.random.choice(match.legal_actions(mover)))
                totals = match.totals
                leads[action] += totals[seat] * view.players - sum(totals)
        return max(leads, key=leads.__getitem__)
