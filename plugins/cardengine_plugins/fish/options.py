"""The options of Kitten Fishing."""

from typing import Annotated, Literal

from cardengine.api import GameOptions, about, between


class FishOptions(GameOptions, frozen=True):
    """Kitten Fishing's options."""

    hand_size: Annotated[
        Annotated[int, between(1, 216)] | Literal["all"],
        about("Cards for each player. With `all`, the first seats get any extra cards."),
    ] = 10
    max_rounds: Annotated[
        int,
        about("The game stops after this round: some deals cycle for ever.", ge=1, le=1_000_000),
    ] = 500
    at_limit: Annotated[
        Literal["draw", "most_cards"],
        about("The result after the last round. A tie for most cards is a draw."),
    ] = "draw"
    pickup: Annotated[
        Literal["oldest_first", "newest_first", "shuffle"],
        about(
            "The order in which a catch goes under the hand; the flipped card is the newest. "
            "`shuffle` shuffles the whole hand."
        ),
    ] = "oldest_first"
    take_match: Annotated[
        bool, about("Whether the matched card is caught too, or stays on the table.")
    ] = True
    play_again: Annotated[
        bool, about("Flip again after a catch that left the table shorter than before the flip.")
    ] = False
    out: Annotated[
        Literal["at_once", "round_end"],
        about("When an empty hand goes out. If all that are left go out together, it is a draw."),
    ] = "at_once"
