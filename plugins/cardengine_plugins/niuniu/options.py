"""The options of Niuniu, with the conditions that hand patterns are made of."""

from typing import Annotated, Literal

import msgspec

from cardengine.api import CardOrRank, GameOptions, Id, Names, Options, Rank, Suit, about, between

BASE = 3
"""The cards of a base. Those that it leaves make the niu."""
MOST_CARDS = 6
Ranks = Annotated[tuple[Rank, ...], about("Ranks.", max_length=16)]
Points = Annotated[int, between(0, 100)]


class Total(Options, frozen=True):
    min: Annotated[int, about("At least this.", ge=0, le=500)] = 0
    max: Annotated[int, about("At most this.", ge=0, le=500)] = 500


class Pattern(Options, frozen=True):
    """A kind of hand. A hand fits if it meets every condition that is given."""

    name: Annotated[str | Names, about("What players call it: text, or `en` and `zh`.")] = ""
    optional: Annotated[bool, about("Leaving it out of the ranking is no mistake.")] = False
    ranks: Annotated[Ranks, about("Every card is of one of these ranks.")] = ()
    highest: Annotated[Rank | None, about("No card is above this, with the ace low.")] = None
    holds: Annotated[Ranks, about("It has each of these ranks exactly as often as listed.")] = ()
    total: Annotated[Total | None, about("Bounds on the points of all its cards.")] = None
    last_digit: Annotated[
        Annotated[int, between(0, 9)] | None, about("The points of all its cards end in this.")
    ] = None
    groups: Annotated[
        tuple[Annotated[int, between(2, MOST_CARDS)], ...],
        about("The sizes of its sets of one rank, such as `[4]` or `[3, 2]`.", max_length=2),
    ] = ()
    run: Annotated[bool, about("All its ranks are in a row.")] = False
    ace: Annotated[Literal["low", "high", "either"], about("Where a run may have its ace.")] = (
        "either"
    )
    one_suit: Annotated[bool, about("All cards are of one suit.")] = False
    suits: Annotated[tuple[Suit, ...], about("Every card is of one of these suits.")] = ()
    niu: Annotated[
        Annotated[int, between(1, 10)] | Literal["any", "none"] | None,
        about("Three cards are a base and the others make this, 10 being niu niu."),
    ] = None
    spare_pair: Annotated[bool, about("It has a niu, and the other two are of one rank.")] = False
    spare: Annotated[
        tuple[Annotated[tuple[CardOrRank, ...], about("Cards.", min_length=1, max_length=16)], ...],
        about("It has a niu, and the other two come one from each list.", max_length=2),
    ] = ()
    condition: Annotated[
        str,
        about("A condition on `hand`, as in a house rule. It sees printed ranks, and no suits."),
    ] = msgspec.field(default="", name="if")
    ranked_by: Annotated[
        Literal["group", "spare"] | None,
        about("Before the tie-breaks, compare the rank of the largest group, or the spare cards."),
    ] = None


ORDINARY = {
    "niu_niu": Pattern(niu=10),
    **{f"niu_{niu}": Pattern(niu=niu) for niu in range(9, 0, -1)},
    "no_niu": Pattern(niu="none"),
}


class Base(Options, frozen=True):
    """Three cards that serve as a niu's base, as three that make a multiple of ten do."""

    cards: Annotated[
        Literal["one_rank", "run"], about("Three of a rank, or three in a row from A 2 3 to Q K A.")
    ]
    name: Annotated[str | Names, about("What players call it: text, or `en` and `zh`.")] = ""
    factor: Annotated[int, about("What it multiplies the hand's pay by.", ge=1, le=100)] = 1
    wins_ties: Annotated[
        bool, about("Within a kind it beats other bases, and the higher of two such bases wins.")
    ] = False


class Stakes(Options, frozen=True):
    min: Annotated[int, about("The lowest bet.", ge=1, le=100)] = 1
    max: Annotated[int, about("The highest bet.", ge=1, le=100)] = 5


class NiuniuOptions(GameOptions, frozen=True):
    """Niuniu's options."""

    hand_size: Annotated[int, about("Cards for each player.", ge=2, le=MOST_CARDS)] = 5
    bases: Annotated[
        dict[Id, Base], about("Further bases by name, beside tens.", max_length=2)
    ] = {}
    hands: Annotated[
        dict[Id, Pattern],
        about(
            "Special hands by name. `niu_niu`, `niu_9` to `niu_1` and `no_niu` are built in.",
            max_length=60,
        ),
    ] = {}
    ranking: Annotated[
        tuple[Id, ...],
        about("The kinds in play, best first. A hand is the first that it fits.", max_length=60),
    ] = tuple(ORDINARY)
    pay: Annotated[
        Annotated[dict[Id, Annotated[int, between(0, 1000)]], about("Pay.", max_length=100)] | None,
        about("Each kind's multiplier. Without this table, every kind pays 1."),
    ] = None
    points: Annotated[
        dict[
            Rank,
            Points | Annotated[tuple[Points, ...], about("Points.", min_length=1, max_length=2)],
        ],
        about(
            "What ranks count, where not as usual (jokers count 10). Of a list, the best is taken."
        ),
    ] = {}
    wild: Annotated[
        dict[Rank, Literal["any"] | Ranks],
        about(
            "Ranks that stand for `any` rank, or one of a list, whichever is best.", max_length=3
        ),
    ] = {}
    tie_breaks: Annotated[
        tuple[Literal["high_card", "all_cards", "suit", "faces"], ...],
        about(
            "What decides between equal kinds, in order. There are `high_card`, `all_cards` from "
            "the highest down, the `suit` of the highest, and the number of `faces`.",
            max_length=4,
        ),
    ] = ("high_card", "suit")
    rank_order: Annotated[Ranks, about("Ranks for tie-breaks, best first. Others are lowest.")] = (
        *"KQJT98765432A",
    )
    suit_order: Annotated[
        tuple[Suit, ...], about("Suits for tie-breaks, best first.", min_length=4, max_length=4)
    ] = ("s", "h", "d", "c")
    ties: Annotated[
        Literal["shared", "banker"], about("Whether a tie that is left is shared or the banker's.")
    ] = "shared"
    settle: Annotated[
        Literal["winner_takes_all", "every_pair", "pot"],
        about("Without a banker: all pay the best hand, every two settle, or all bet into a pot."),
    ] = "winner_takes_all"
    base: Annotated[int, about("What every payment is multiplied by.", ge=1, le=1000)] = 1
    bets: Annotated[Stakes, about("The bets allowed, against a banker or into a pot.")] = Stakes()
    cards_seen: Annotated[
        Annotated[int, between(0, MOST_CARDS)] | None,
        about("Own cards seen before bids and bets. By default all but one with bids, else none."),
    ] = None
    chips: Annotated[
        Annotated[int, between(1, 1_000_000)] | None,
        about("Starting chips. Nobody pays more than they hold, and broke seats leave."),
    ] = None
