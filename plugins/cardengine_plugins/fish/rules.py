"""The rule plugins of Kitten Fishing."""

from collections.abc import Sequence
from typing import Annotated, Literal, TypeVar

from cardengine.api import (
    END,
    Action,
    Card,
    Id,
    Options,
    Rank,
    Rule,
    State,
    Text,
    Turn,
    Zone,
    about,
    ranks_of,
    read_cards,
)
from cardengine_plugins.fish.game import Catch, Fish, rank_of

Pick = Annotated[
    Literal["player", "oldest", "newest"],
    about("Which table card is caught: the player's choice, the oldest or the newest."),
]
_EFFECT_OF_PICK = {"player": "catches_any", "oldest": "catches_oldest", "newest": "catches_newest"}


class Special(Options, frozen=True):
    """An effect with its settings."""

    effect: Annotated[Id, about("The effect's name.")]
    pick: Pick = "player"


OptionsT = TypeVar("OptionsT")


class SpecialRule(Rule[OptionsT]):
    game = "fish"

    def explain(self) -> Sequence[Text]:
        """Nothing: the game tells of all special cards together."""
        return []


class SpecialCards(SpecialRule[dict[Rank, Id | Special]]):
    """Gives ranks an effect, as in `{J: takes_all, joker: catches_any}`. The effects are
    `takes_all`, `catches_any`, `catches_oldest`, `catches_newest`, and those that other rules add.
    """

    name = "special_cards"

    def attach(self, game: Fish) -> None:
        for named, entry in self.options.items():
            key = f"rules.special_cards.{named}"
            special = Special(entry) if isinstance(entry, str) else entry
            effect = special.effect
            if effect == "catches_any":
                effect = _EFFECT_OF_PICK[special.pick]
            elif special.pick != "player":
                game.refuse(f"`pick` goes with catches_any, not with {effect}", f"{key}.pick")
            for rank in ranks_of(named):
                game.make_special(rank, effect, key)


class AceOptions(Options, frozen=True):
    pick: Pick = "player"


class AceCatchesAny(SpecialRule[AceOptions]):
    """An ace that matches nothing catches one card from anywhere on the table."""

    name = "ace_catches_any"

    def attach(self, game: Fish) -> None:
        game.make_special("A", _EFFECT_OF_PICK[self.options.pick], f"rules.{self.name}")


class KingTakesAll(SpecialRule[Options]):
    """A king catches the whole table."""

    name = "king_takes_all"

    def attach(self, game: Fish) -> None:
        game.make_special("K", "takes_all", f"rules.{self.name}")


class TopCardOnly(Rule[Options]):
    """A card that matches the newest table card takes just that one, and itself stays (压牌)."""

    name = "top_card_only"
    game = "fish"

    def attach(self, game: Fish) -> None:
        game.before_match.append(self.catch)

    def catch(self, table: Sequence[Card], card: Card) -> Catch | None:
        if rank_of(table[-1]) == rank_of(card):
            return Catch([len(table) - 1], with_flipped=False)
        return None


class ArrangeHand(Rule[Options]):
    """You see your hand and choose the card to play (`play 7`), which turns luck into tactics."""

    name = "arrange_hand"
    game = "fish"

    def attach(self, game: Fish) -> None:
        def play(state: State, seat: int, action: Action) -> str | None:
            state.move(action.cards, state.zone("hand", seat), state.zone("table"))
            return game.land(state, seat)

        game.declare(
            Zone("hand", per_seat=True, visible="owner"),
            Turn("flip", self.plays, play, then=["take", END], why_not=self.why_not),
        )

    def plays(self, state: State, seat: int) -> list[Action]:
        hand = sorted(state.zone("hand", seat).cards, key=lambda card: card.order)
        return [Action("play", cards=rank) for rank in dict.fromkeys(card.rank for card in hand)]

    def why_not(self, state: State, seat: int, typed: str) -> Text | None:
        verb, _, rest = typed.partition(" ")
        cards = read_cards(rest) if verb == "play" else []
        if len(cards) > 1:
            return Text("fish.one_card")
        return Text("cards.not_held", card=cards[0]) if cards else None
