"""The ways of scoring a deal."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, Literal

from cardengine.api import (
    Action,
    Counter,
    Id,
    Options,
    Rule,
    State,
    Text,
    about,
    between,
    did_you_mean,
)
from cardengine_plugins.climbing.game import Climbing
from cardengine_plugins.climbing.plays.shapes import ALL_WILD, NATURAL, WITH_WILDS, Reading

Factor = Annotated[int, between(1, 100)]
_CLASSES = {"some": WITH_WILDS, "none": NATURAL, "all": ALL_WILD}


class WinOrLose(Rule[Options]):
    """The winning side scores 1 each, and the others 0. This is also the default."""

    name = "win_or_lose"
    game = "climbing"
    role = "scoring"

    def attach(self, game: Climbing) -> None:
        """Taking over the role from an inherited rule leaves the game's own scoring."""


class BombFactor(Options, frozen=True):
    factor: Annotated[Factor, about("What such a bomb multiplies the stake by.")]
    kind: Annotated[Id | None, about("Only bombs of this kind.")] = None
    min_cards: Annotated[int, about("Only bombs of this many cards or more.", ge=1, le=40)] = 1
    wilds: Annotated[
        Literal["none", "some", "all"] | None, about("Only bombs with so many wild cards.")
    ] = None


class StakeOptions(Options, frozen=True):
    bomb: Annotated[Factor, about("The factor for each bomb or rocket.")] = 2
    special_bombs: Annotated[
        tuple[BombFactor, ...],
        about("Other factors for some bombs. The last that fits counts.", max_length=20),
    ] = ()
    spring: Annotated[Factor, about("The factor when the landlord wins and no peasant played.")] = 2
    anti_spring: Annotated[Factor, about("The factor when the landlord played once and lost.")] = 2
    combine: Annotated[
        Literal["multiply", "add"],
        about("With `add`, a factor of 2 adds the bid once more instead of doubling the stake."),
    ] = "multiply"
    cap: Annotated[
        Annotated[int, between(1, 1_000_000)] | None, about("The highest stake, before `doubling`.")
    ] = None


class StakeScoring(Rule[StakeOptions]):
    """Each peasant wins or loses the stake against the landlord. Bombs and springs raise it."""

    name = "stake_scoring"
    game = "climbing"
    role = "scoring"

    def attach(self, game: Climbing) -> None:
        self._game = game
        game.declare(Counter("stake", None))
        game.after_auction.append(lambda state: self._set(state, state.counters.get("bid", 1)))
        game.after_play.append(self._after_play)
        game.vets.append(self._vet)
        game.score = self._score

    def factor(self, bomb: Reading) -> int:
        for special in reversed(self.options.special_bombs):
            if (
                special.kind in (None, bomb.kind)
                and len(bomb.body) >= special.min_cards
                and (special.wilds is None or _CLASSES[special.wilds] == bomb.wild_class)
            ):
                return special.factor
        return self.options.bomb

    def explain(self) -> Sequence[Text]:
        options = self.options
        lines = [Text("book.stake"), Text("book.bomb_factor", factor=options.bomb)]
        for special in options.special_bombs:
            which = [Text("book.of_kind", kind=Text(f"kind.{special.kind}"))] * bool(special.kind)
            which += [Text("book.from_cards", cards=special.min_cards)] * (special.min_cards > 1)
            which += [Text(f"book.wilds_{special.wilds}")] * bool(special.wilds)
            lines.append(Text("book.special_bomb", which=which, factor=special.factor))
        for name in ("spring", "anti_spring"):
            if (factor := getattr(options, name)) > 1:
                lines.append(Text(f"book.{name}", factor=factor))
        lines.append(Text(f"book.{options.combine}"))
        return lines + [Text("book.cap", cap=options.cap)] * bool(options.cap)

    def _vet(self) -> None:
        game, key = self._game, f"rules.{self.name}"
        if not game.has_landlord:
            game.refuse(f"`{self.name}` needs a rule that chooses a landlord", key, "rules")
        bombs = [kind for kind, combo in game.options.combos.items() if combo.bomb]
        for special in self.options.special_bombs:
            if special.kind not in (None, *bombs):
                message = f"'{special.kind}' is not a bomb{did_you_mean(special.kind or '', bombs)}"
                game.refuse(message, f"{key}.special_bombs", "options.combos")

    def _set(self, state: State, stake: int) -> None:
        state.counters["stake"] = min(stake, self.options.cap or stake)

    def _raise(self, state: State, factor: int, why: str) -> None:
        stake, bid = state.counters["stake"], state.counters.get("bid", 1)
        adds = self.options.combine == "add"
        self._set(state, stake + (factor - 1) * bid if adds else stake * factor)
        if factor > 1:
            state.announce(Text("climbing.raised", why=Text(why), stake=state.counters["stake"]))

    def _after_play(self, state: State, seat: int, action: Action) -> None:
        if action.value.bomb:
            self._raise(state, self.factor(action.value), f"kind.{action.value.kind}")

    def _score(self, state: State) -> list[int]:
        counters = state.counters
        landlord, plays = counters["landlord"], counters["plays"]
        won = counters["place"][landlord] == 1
        if won and sum(plays) == plays[landlord]:
            self._raise(state, self.options.spring, "climbing.spring")
        elif not won and plays[landlord] == 1:
            self._raise(state, self.options.anti_spring, "climbing.anti_spring")
        doubled = counters.get("doubled", [False] * state.players)
        stake = counters["stake"] * (-1 if won else 1) * (1 + doubled[landlord])
        scores = [stake * (1 + own) for own in doubled]
        scores[landlord] -= sum(scores)
        return scores


class Penalty(Options, frozen=True):
    cards: Annotated[int, about("From this many cards left.", ge=1, le=100)]
    factor: Annotated[Factor, about("Each costs this much.")]


class CardsLeftOptions(Options, frozen=True):
    free_cards: Annotated[int, about("Up to this many cards left cost nothing.", ge=0, le=10)] = 0
    penalties: Annotated[
        tuple[Penalty, ...],
        about("Higher prices for large hands. The highest counts.", max_length=9),
    ] = ()
    never_played: Annotated[Factor, about("The factor for a player who made no play.")] = 1
    bomb_bonus: Annotated[
        int, about("What each bomb collects from every other player.", ge=0, le=1000)
    ] = 0


def _refuse_landlord(game: Climbing, name: str) -> None:
    if game.has_landlord:
        game.refuse(f"`{name}` is for games without a landlord", f"rules.{name}", "rules")


class CardsLeftScoring(Rule[CardsLeftOptions]):
    """The first player out wins a point from each other for every card that they still hold."""

    name = "cards_left_scoring"
    game = "climbing"
    role = "scoring"

    def attach(self, game: Climbing) -> None:
        game.vets.append(lambda: _refuse_landlord(game, self.name))
        game.score = self._score

    def explain(self) -> Sequence[Text]:
        options = self.options
        lines = [Text("book.cards_left")]
        lines += [Text("book.free_cards", cards=options.free_cards)] * bool(options.free_cards)
        lines += [Text("book.penalty", cards=p.cards, factor=p.factor) for p in options.penalties]
        lines += [Text("book.never_played", factor=options.never_played)] * (
            options.never_played > 1
        )
        return lines + [Text("book.bomb_bonus", bonus=options.bomb_bonus)] * bool(
            options.bomb_bonus
        )

    def _score(self, state: State) -> list[int]:
        options, counters = self.options, state.counters
        bombs = counters["bombs"]
        scores = [options.bomb_bonus * (own * state.players - sum(bombs)) for own in bombs]
        winner = counters["place"].index(1)
        for seat, hand in enumerate(state.zones["hand"]):
            left = len(hand.cards)
            if seat != winner and left > options.free_cards:
                price = max((p.factor for p in options.penalties if left >= p.cards), default=1)
                owed = left * price * (1 if counters["plays"][seat] else options.never_played)
                scores[seat] -= owed
                scores[winner] += owed
        return scores


class PlacesOptions(Options, frozen=True):
    points: Annotated[
        tuple[Annotated[int, between(-1000, 1000)], ...],
        about("The points for each place. By default, one for each player left behind."),
    ] = ()


class PlacesScoring(Rule[PlacesOptions]):
    """Play goes on until one is left, and each place scores. If a trick's winner is out, the next
    player leads.
    """

    name = "places_scoring"
    game = "climbing"
    role = "scoring"
    words = {"counter.place": {"en": "place {value}", "zh": "第 {value} 名"}}

    def attach(self, game: Climbing) -> None:
        points = self._points = self.options.points or range(game.players - 1, -1, -1)
        if len(points) != game.players:
            message = f"`points` has {len(points)} places for {game.players} players"
            game.refuse(message, f"rules.{self.name}.points", "players")
        game.vets.append(lambda: _refuse_landlord(game, self.name))
        game.plays_for_places = True
        game.score = lambda state: [points[place - 1] for place in state.counters["place"]]

    def explain(self) -> Sequence[Text]:
        return [Text("book.places", points=list(self._points))]
