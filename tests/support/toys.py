"""A small game with everything that Kitten Fishing lacks, to test the core and to break."""

from types import SimpleNamespace

import cardengine
from cardengine import api
from cardengine.testing import registry_with


class HighCard(api.Game[api.GameOptions]):
    """Pass a card left unseen, bet at once, then each plays a card. The highest takes the bets."""

    name = "high_card"
    default_players = 3
    max_steps = 50

    def setup(self):
        self.declare(
            api.Zone("hand", per_seat=True, visible="owner"),
            api.Zone("passed", per_seat=True, visible="owner"),
            api.Zone("table", visible="all", ordered=True),
            api.Counter("bet", per_seat=True),
            api.Counter("note", None),
            api.Counter("deals_begun", kept=True),
            api.Auto("deal", self.deal, then=["pass"]),
            api.Together("pass", self.everyone, self.gifts, self.give, then=["bet"], secret=True),
            api.Together("bet", self.everyone, self.bets, self.bet, then=["play"]),
            api.Turn("play", self.plays, self.play, then=[api.END], why_not=self.why_not),
        )

    def everyone(self, state):
        return range(self.players)

    def deal(self, state):
        state.counters["deals_begun"] += 1
        state.deal(state.zones["hand"], [4] * self.players)
        return "pass"

    def gifts(self, state, seat):
        return [api.Action("give", cards=[c]) for c in sorted(set(state.zone("hand", seat).cards))]

    def give(self, state, choices):
        for seat, action in choices.items():
            state.move(action.cards, state.zone("hand", seat), state.zone("passed", seat))
        for seat in choices:
            state.move_all(
                state.zone("passed", seat), state.zone("hand", (seat + 1) % self.players)
            )
        return "bet"

    def bets(self, state, seat):
        return [api.Action("bet", amount) for amount in range(1, 6)]

    def bet(self, state, choices):
        state.counters["bet"] = [action.value for action in choices.values()]
        return "play"

    def plays(self, state, seat):
        return [api.Action("play", cards=[c]) for c in sorted(set(state.zone("hand", seat).cards))]

    def why_not(self, state, seat, typed):
        return None

    def play(self, state, seat, action):
        table = state.zone("table")
        state.move(action.cards, state.zone("hand", seat), table)
        if len(table) < self.players:
            state.turn += 1
            return None
        best = max(range(self.players), key=lambda at: table.cards[at].order)
        scores = [-bet for bet in state.counters["bet"]]
        scores[best] -= sum(scores)
        return state.end_deal([best], scores)


def plugin(**added):
    """An object with a hook for each keyword: plugin(games=[HighCard])."""

    def hook(things):
        return api.hookimpl(lambda: things)

    return SimpleNamespace(**{f"cardengine_register_{k}": hook(v) for k, v in added.items()})


def rules_of(game=HighCard, **settings):
    return cardengine.loads(
        {"game": game.name, **settings}, registry=registry_with(plugin(games=[game]))
    )
