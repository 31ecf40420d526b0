"""The facts of every game."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any

from cardengine.cards import SUIT_NAMES
from cardengine.machine import order
from cardengine.machine.counters import Counter, SeatCounter, SharedCounter, value_of
from cardengine.machine.origins import made_as
from cardengine.machine.state import ELIMINATED, HAND_SIZE, TURNED_ROUND
from cardengine.machine.teams import SIDE
from cardengine.machine.vocabulary import counting, melding, moments, paying, reading
from cardengine.machine.vocabulary.dealt import dealt_to as dealt_to
from cardengine.machine.vocabulary.dealt import remember_deal as remember_deal
from cardengine.machine.vocabulary.declarations import NOBODY, Audience, Fact, Moment, Now, Type
from cardengine.machine.vocabulary.moments import Paying, Scoring
from cardengine.machine.vocabulary.reading import found_in as found_in
from cardengine.machine.vocabulary.types import (
    ACTION,
    CARDS,
    FACES,
    HEAPS,
    NUMBER,
    OFFER,
    PILE,
    RANK,
    ROW,
    SEAT,
    SEATS,
    SUIT,
    TEAM,
    TRUTH,
    VALUES,
    WORD,
    Cards,
)
from cardengine.machine.zones import STOCK, Pile, Zone
from cardengine.text.messages import Message


def of_zone(zone: Zone, movable: bool = True) -> Fact[Pile]:
    """A zone as a fact: a seat's member if each seat has one."""
    name = zone.name

    def seen_by(game: Any, _: Collection[Moment[Any]]) -> Audience:
        # Asked late, because a rule may have replaced the zone.
        visible: Audience = game.zones[name].visible
        return visible

    return Fact(
        name,
        PILE,
        made_as("pile", name)(lambda now, seat=0: now.state.zones[name][seat]),
        of=SEAT if zone.per_seat else None,
        seen_by=seen_by,
        movable=movable,
    )


def of_counter(
    counter: Counter | SharedCounter[Any] | SeatCounter[Any],
    holds: Type[Any] | None = None,
    settable: bool = False,
) -> Fact[Any]:
    """A counter as a fact, by default of numbers or switches. It is blank while the counter is
    None, or not declared.
    """
    name, start, per_seat, _ = counter if isinstance(counter, Counter) else counter.declaration
    kind: Type[Any] = holds or (TRUTH if isinstance(start, bool) else NUMBER)
    stored: Any = {RANK: str, SUIT: str, CARDS: tuple}.get(kind, int)

    @made_as("counter", name, kind)
    def read(now: Now, seat: int = 0) -> Any:
        value: Any = now.state.counters.get(name)
        value = value[seat] if per_seat and value else value
        if not isinstance(value, stored):
            return kind.blank
        return Cards(value) if kind is CARDS else value

    @made_as("set counter", name, kind)
    def write(now: Now, *given: Any) -> None:
        value = tuple(given[-1].cards) if kind is CARDS else given[-1]
        value = None if kind in (SEAT, SUIT, RANK) and value == kind.blank else value
        if per_seat:
            now.state.counters[name][given[0]] = value
        else:
            now.state.counters[name] = value

    return Fact(name, kind, read, of=SEAT if per_seat else None, write=write if settable else None)


# Seats


def is_in(now: Now, seat: int) -> bool:
    """Once play is over, whoever went out counts again."""
    state = now.state
    seams = state.game.seams
    return bool(seat in seams.seated(state) if now.play_is_over else seams.still_in(state, seat))


def _nearest(now: Now, seat: int, others: Iterable[int]) -> int:
    for other in others:
        if is_in(now, other):
            return other
    return seat


def _next(now: Now, seat: int) -> int:
    return _nearest(now, seat, now.state.seats_after[seat])


def _previous(now: Now, seat: int) -> int:
    return _nearest(now, seat, reversed(now.state.seats_after[seat]))


def _in_turn(now: Now) -> tuple[int, ...]:
    return tuple(seat for seat in now.state.seats_from(max(now.me, 0)) if is_in(now, seat))


def _team(now: Now, seat: int) -> tuple[int, ...]:
    side: tuple[int, ...] = now.game.side_of(now.state, seat)
    return side


def _partner(now: Now, seat: int) -> int:
    side = _team(now, seat)
    return side[(side.index(seat) + 1) % len(side)]


def _side(now: Now, seat: int) -> int:
    """The game's own sides count down from -1, so that no number of a rule's is taken."""
    own = now.state.counters[SIDE][seat]
    return -1 - _team(now, seat)[0] if own is None else own


def _set_side(now: Now, seat: int, side: int) -> None:
    sides = now.state.counters[SIDE]
    sides[:] = [_side(now, each) for each in range(now.state.players)]
    sides[seat] = side


def _set_hand_size(now: Now, seat: int, size: int) -> None:
    now.state.counters[HAND_SIZE][seat] = max(size, 0)


def _lacks_hand_size(game: Any) -> str | None:
    return None if game.seams.hand_size else Message("a game that lets rules size its hands")


def _is_eliminated(now: Now, seat: int) -> bool:
    return now.game.declares(ELIMINATED) and now.state.counters[ELIMINATED][seat] is not None


def _score(now: Now, seat: int) -> int:
    if isinstance(now, Scoring):
        return now.ledger.scores(now.state.players)[seat]
    if now.state.phase == "end":
        return _last_score(now, seat)
    return paying.paid_early(now.state).scores(now.state.players)[seat]


def _last_score(now: Now, seat: int) -> int:
    result = now.state.last_result
    return result.scores[seat] if result else 0


def _dealt(now: Now, seat: int) -> Cards:
    cards: list[str] = []
    for piles in now.state.zones.values():
        if piles[0].owner is not None:
            cards += dealt_to(now.state, piles[seat])
    return Cards(cards)


def _dealt_seen_by(game: Any, _: Collection[Moment[Any]]) -> Audience:
    unseen = any(z.per_seat and z.visible in ("nobody", "others") for z in game.zones.values())
    return "nobody" if unseen else "owner"


def took_counter(verb: str) -> str:
    """The name of the counter that says who has taken an offer in this deal."""
    return f"took.{verb}"


def _took(now: Now, seat: int, verb: str) -> bool:
    """`action.word` may be one of the game's own verbs, which has no such counter."""
    takers = now.state.counters.get(took_counter(verb))
    return bool(takers and takers[seat])


def _lacks_sides(game: Any) -> str | None:
    return None if game.has_sides else "`teams`"


def _for_me(member: Fact[Any]) -> Fact[Any]:
    read = member.read
    mine = made_as("for me", member)(lambda now: read(now, now.me))
    return Fact(member.name, member.type, mine, lacks=member.lacks)


SEAT_NEXT = Fact("next", SEAT, _next, of=SEAT)
SEAT_PREVIOUS = Fact("previous", SEAT, _previous, of=SEAT)
SEAT_PARTNER = Fact("partner", SEAT, _partner, of=SEAT, lacks=_lacks_sides)
SEAT_TEAM = Fact("team", TEAM, _team, of=SEAT)
SEAT_DEALT = Fact("dealt", CARDS, _dealt, of=SEAT, seen_by=_dealt_seen_by, prepare=remember_deal)
SEAT_TOTAL = Fact("total", NUMBER, lambda now, seat: now.state.totals[seat], of=SEAT)
SEAT_TOOK = Fact("took", TRUTH, _took, of=SEAT, takes=[OFFER])
SEAT_SCORE = Fact("score", NUMBER, _score, of=SEAT)
SEAT_LAST_SCORE = Fact("last_score", NUMBER, _last_score, of=SEAT)
SEAT_SHOWN = Fact("shown", CARDS, reading.shown, of=SEAT, newer=True)
SEAT_IS_IN = Fact(
    "is_in", TRUTH, lambda now, seat: now.game.seams.still_in(now.state, seat), of=SEAT, newer=True
)
SEAT_DROPPED_OUT = Fact(
    "dropped_out",
    TRUTH,
    lambda now, seat: bool(order.has_dropped(now.state, seat)),
    of=SEAT,
    newer=True,
)
SEAT_ELIMINATED = Fact("eliminated", TRUTH, _is_eliminated, of=SEAT, newer=True)
SEAT_SIDE = Fact(
    "side",
    NUMBER,
    _side,
    of=SEAT,
    prepare=lambda game: game.declare(SIDE),
    write=_set_side,
    newer=True,
)
SEAT_HAND_SIZE = Fact(
    "hand_size",
    NUMBER,
    lambda now, seat: now.state.hand_size(seat),
    of=SEAT,
    lacks=_lacks_hand_size,
    prepare=lambda game: game.declare(HAND_SIZE),
    write=_set_hand_size,
    set_at=[moments.BEFORE_DEAL],
    newer=True,
)

ME = Fact("me", SEAT, lambda now: now.me, mine=True)
NEXT, PREVIOUS, PARTNER = map(_for_me, (SEAT_NEXT, SEAT_PREVIOUS, SEAT_PARTNER))
EVERYONE = Fact("everyone", SEAT, lambda now: now.each)
OTHERS = Fact("others", SEAT, lambda now: now.each)
IN_TURN = Fact("in_turn", SEATS, _in_turn, newer=True)
NO_SEAT = Fact("nobody", SEAT, lambda now: NOBODY, newer=True)
ACTOR = Fact("actor", SEAT, lambda now: (now.origin or now).me, newer=True)
HOLDER = Fact("holder", SEAT, reading.holder, takes=[FACES], newer=True)

SEATS_SIZE = Fact("size", NUMBER, lambda _, seats: len(seats), of=SEATS, newer=True)
TEAM_TOTAL = Fact("total", NUMBER, lambda now, t: sum(now.state.totals[s] for s in t), of=TEAM)
TEAM_SCORE = Fact("score", NUMBER, lambda now, t: sum(_score(now, s) for s in t), of=TEAM)

# The table

PHASE = Fact(
    "phase",
    WORD,
    lambda now: now.phase or now.state.phase,
    choices=lambda game: game.phases,
    choice_words="phase.",
)
DEAL_NUMBER = Fact("deal_number", NUMBER, lambda now: now.state.deal_number)
PLAYERS = Fact("players", NUMBER, lambda now: now.state.players)
PLAYERS_IN = Fact(
    "players_in",
    NUMBER,
    lambda now: sum(now.game.seams.still_in(now.state, s) for s in range(now.state.players)),
    newer=True,
)
STOCK_PILE = of_zone(Zone(STOCK))
IS_TURNED_ROUND = Fact(
    "turned_round", TRUTH, lambda now: value_of(now.state.counters, TURNED_ROUND), newer=True
)

# Actions


def _number(_: Now, action: Any) -> int:
    return action.value if type(action.value) is int else 0


def _named_rank(now: Now, action: Any) -> str:
    is_named = action.reading.startswith("rank ")
    return str(action.value) if is_named else reading.highest_rank(now, action)


def _named_suit(now: Now, action: Any) -> str:
    return SUIT_NAMES.get(action.suit) or reading.common_suit(now, action)


THE_ACTION = Fact(
    "action", ACTION, lambda now: now.answer or now.action, at=[moments.CHOOSING], mine=True
)
ACTION_WORD = Fact("word", OFFER, lambda _, action: action.verb, of=ACTION, newer=True)
ACTION_VALUE = Fact("value", NUMBER, _number, of=ACTION)
ACTION_NUMBER = Fact("number", NUMBER, _number, of=ACTION, newer=True)
ACTION_CARDS = Fact("cards", CARDS, lambda _, action: action, of=ACTION)
ACTION_RANK = Fact("rank", RANK, _named_rank, of=ACTION, newer=True)
ACTION_SUIT = Fact("suit", SUIT, _named_suit, of=ACTION, newer=True)
ACTION_SEAT = Fact(
    "seat",
    SEAT,
    lambda _, action: NOBODY if action.seat is None else action.seat,
    of=ACTION,
    newer=True,
)

# Payments


def _of_payment(name: str, kind: Type[Any], **details: Any) -> Fact[Any]:
    @made_as("of the payment", name)
    def read(now: Paying) -> Any:
        return getattr(now.payment, name)

    return Fact(name, kind, read, at=[moments.PAYMENT], **details)


PAYER, PAYEE = _of_payment("payer", SEAT), _of_payment("payee", SEAT)
AMOUNT = _of_payment("amount", NUMBER)
REASON = _of_payment(
    "reason", WORD, choices=lambda game: game.seams.reasons, choice_words="reason."
)

# Cards


def _of_cards(
    name: str, kind: Type[Any], read: Callable[..., Any], *takes: Type[Any], **details: Any
) -> Fact[Any]:
    return Fact(name, kind, read, of=CARDS, takes=takes, **details)


SIZE = _of_cards("size", NUMBER, lambda _, some: len(some.cards))
HAS = _of_cards("has", TRUTH, lambda _, some, faces: counting.has(some.cards, faces.cards), FACES)
HAS_ANY = _of_cards(
    "has_any", TRUTH, lambda _, some, faces: counting.has_any(some.cards, faces.cards), FACES
)
COUNT = _of_cards(
    "count", NUMBER, lambda _, some, faces: len(counting.fitting(some.cards, faces.cards)), FACES
)
VALUE = _of_cards(
    "value", NUMBER, lambda _, some, points: sum(map(points.__getitem__, some.cards)), VALUES
)
ONLY = _of_cards("only", CARDS, reading.only, FACES)
FIRST = _of_cards("first", CARDS, reading.first, NUMBER)
LAST = _of_cards("last", CARDS, reading.last, NUMBER)
TOP_RANK = _of_cards("rank", RANK, reading.highest_rank)
TOP = _of_cards("top", CARDS, reading.top, newer=True)
AT = _of_cards("at", CARDS, reading.at_place, NUMBER, newer=True)
COMMON_SUIT = _of_cards("suit", SUIT, reading.common_suit, newer=True)
COLOUR = _of_cards(
    "colour",
    WORD,
    reading.common_colour,
    choices=lambda game: ("red", "black", "none"),
    choice_words="say.colour.",
    newer=True,
)
PIPS = _of_cards("pips", NUMBER, reading.pips, newer=True)
SETS = _of_cards("sets", NUMBER, lambda _, some, size: counting.sets(some.cards, size), NUMBER)
LONGEST_RUN = _of_cards(
    "longest_run", NUMBER, lambda now, some: counting.longest_run(some.cards, now.game.seams.runs)
)
LONGEST_SUIT = _of_cards("longest_suit", NUMBER, lambda _, some: counting.longest_suit(some.cards))
IS_SET = _of_cards("is_set", TRUTH, lambda _, some: counting.is_set(some.cards), newer=True)
IS_RUN = _of_cards(
    "is_run",
    TRUTH,
    lambda now, some: 0 < len(some.cards) == counting.longest_run(some.cards, now.game.seams.runs),
    newer=True,
)
FACE_UP = _of_cards("face_up", CARDS, lambda now, some: reading.known(now, some, None), newer=True)
SEEN = _of_cards("seen", CARDS, lambda now, some: reading.known(now, some, now.me), newer=True)
CARDS_PLACE = _of_cards("place", NUMBER, reading.place, newer=True)
PLUS = _of_cards("plus", CARDS, reading.plus, CARDS, newer=True)
WITHOUT = _of_cards("without", CARDS, reading.without, FACES, newer=True)
WAYS_TO_MAKE = _of_cards(
    "ways_to_make", NUMBER, melding.ways_to_make, NUMBER, VALUES, newer=True, cost=50
)
UNMELDED = _of_cards("unmelded", CARDS, melding.unmelded, VALUES, newer=True, cost=200)
UNMELDED_AFTER = _of_cards(
    "unmelded_after", CARDS, melding.unmelded_after, CARDS, VALUES, newer=True, cost=1000
)
CHOOSE = _of_cards("choose", HEAPS, reading.choices_of, NUMBER, newer=True, cost=500)

# Several sets of cards, or piles


def _pile_at(_: Now, row: Sequence[Pile], number: int) -> Any:
    return row[number - 1] if 0 < number <= len(row) else PILE.blank


def _free(_: Now, row: Sequence[Pile]) -> Any:
    return next((pile for pile in row if not pile.cards), PILE.blank)


HEAPS_SIZE = Fact("size", NUMBER, lambda _, heaps: len(heaps), of=HEAPS, newer=True)
ROW_AT = Fact("at", PILE, _pile_at, of=ROW, takes=[NUMBER], movable=True, newer=True)
ROW_FREE = Fact("free", PILE, _free, of=ROW, movable=True, newer=True)
