"""The counters of Niuniu. The last three exist only under some rules."""

from cardengine.api import SeatCounter, SharedCounter

BANKER = SharedCounter[int | None]("banker", None, kept=True)
BID = SharedCounter[int | None]("bid", None)
BET = SeatCounter[int | None]("bet", None)
KIND = SeatCounter[str | None]("kind", None)
CHIPS = SeatCounter[int | None]("chips", None, kept=True)

NEXT_BANKER = SharedCounter[int]("next_banker", 0, kept=True)
EXTRA_BET = SeatCounter[int | None]("extra_bet", None)
GIVEN_BANK = SharedCounter[int | None]("given_bank", None, kept=True)
