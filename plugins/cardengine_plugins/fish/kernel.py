"""Kitten Fishing with random seats, compiled. It plays exactly the games that game.py plays.

A card is the number of its rank, and a run of cards is one integer: four bits each, the oldest
lowest. No two table cards match, so the table and the flipped card always fit.
"""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros

from cardengine.api import JOKERS, RANKS
from cardengine.simulation import Kernel, kernels
from cardengine_plugins.fish.game import Fish

Array = kernels.Array

ROUNDS, AT_LIMIT, CATCHES, CAUGHT = range(4)
"""The analyst's measures, in its order."""

# With the gap, the jokers differ in their lowest bit alone.
_ORDER = (*RANKS, "", *JOKERS)
BLACK_JOKER = _ORDER.index("B")
_EFFECTS = ("", "takes_all", "catches_any", "catches_oldest", "catches_newest")
PLAIN, TAKES_ALL, CATCHES_ANY, CATCHES_OLDEST, CATCHES_NEWEST = range(5)
RING = 32
"""A hand is a queue in a ring of so many words of 16 cards, which has room for eight packs."""
_ONES = 0x111111111111111


class Settings(NamedTuple):
    players: int
    deals: int
    max_rounds: int
    most_cards_wins: bool
    newest_first: bool
    shuffle: bool
    take_match: bool
    play_again: bool
    out_at_once: bool
    top_card: bool
    arrange: bool


def kernel_for(game: Fish, top_card: bool, arrange: bool) -> Kernel:
    options, players = game.options, game.players
    settings = Settings(
        players,
        game.deals,
        options.max_rounds,
        options.at_limit == "most_cards",
        options.pickup == "newest_first",
        options.pickup == "shuffle" and not arrange,
        options.take_match,
        options.play_again,
        options.out == "at_once",
        top_card,
        arrange,
    )
    size = options.hand_size
    each, extra = divmod(len(game.deck), players) if size == "all" else (size, 0)
    sizes = np.array([each + (seat < extra) for seat in range(players)])
    deck = np.array([_ORDER.index(card.rank) for card in game.deck], np.uint8)
    effects = np.zeros(len(_ORDER), np.uint8)
    for rank, (effect, _) in game.special.items():
        effects[_ORDER.index(rank)] = _EFFECTS.index(effect)
    return partial(play, settings, deck, sizes, effects)


@kernels.inlined
def _word(seat: int, position: int) -> Array:
    return np.uint64(seat * RING + (position >> 4 & RING - 1))


@kernels.inlined
def _card(hands: Array, seat: int, position: int) -> Array:
    return hands[_word(seat, position)] >> 4 * (position & 15) & 15


@kernels.inlined
def _put(hands: Array, seat: int, position: int, run: int) -> None:
    """Write a run into a hand, over whatever lies from that position on."""
    word, shift = _word(seat, position), 4 * (position & 15)
    hands[word] = hands[word] & ~(-1 << shift) | run << shift
    hands[_word(seat, position + 16)] = run >> 4 >> 60 - shift


@kernels.inlined
def _fill(hands: Array, seat: int, cards: Array, start: int, count: int) -> None:
    """Make these cards a hand, from its position 0."""
    run = 0
    for at in range(count):
        run = (run if at & 15 else 0) | int(cards[np.uint64(start + at)]) << 4 * (at & 15)
        hands[_word(seat, at)] = run


@kernels.inlined
def _choose_card(hands: Array, seat: int, front: int, back: int, key: Array, step: int) -> None:
    """Bring a card of a random rank to the front of a hand whose order does not count."""
    ranks = choices = 0
    for at in range(front, back):
        choices += ~ranks >> _card(hands, seat, at) & 1
        ranks |= 1 << _card(hands, seat, at)
    for _ in range(kernels.below(key, step, choices)):
        ranks &= ranks - 1
    at, chosen = front, trailing_zeros(ranks)
    while _card(hands, seat, at) != chosen:
        at += 1
    change = chosen ^ _card(hands, seat, front)
    hands[_word(seat, front)] ^= change << 4 * (front & 15)
    hands[_word(seat, at)] ^= change << 4 * (at & 15)


@kernels.inlined
def _find(row: int, card: int) -> Array:
    """The first position in a run that matches a card. There must be one."""
    unlike = (row ^ card * _ONES) & (14 * _ONES if card >= BLACK_JOKER else 15 * _ONES)
    return trailing_zeros(unlike - _ONES & ~unlike & 8 * _ONES) >> 2


@kernels.inlined
def _reversed(run: int, count: int) -> int:
    result = 0
    for at in range(count):
        result = result << 4 | run >> 4 * at & 15
    return result


@kernels.inlined
def _leader(front: Array, back: Array) -> int:
    """The bit of the one seat with most cards, or 0."""
    most = leader = 0
    for seat in range(len(front)):
        held = back[seat] - front[seat]
        if held >= most:
            most, leader = held, 1 << seat if held > most else 0
    return leader


@kernels.compiled
def play(
    rules: Settings,
    deck: Array,
    sizes: Array,
    effects: Array,
    seed: Array,
    first: int,
    counts: Array,
) -> None:
    players, own = rules.players, kernels.own_row(rules.players)
    stock, hands = np.empty_like(deck), np.zeros(players * RING, np.int64)
    simple = rules.take_match and not (rules.top_card or rules.newest_first or rules.shuffle)
    front, back = np.empty(players, np.int64), np.empty(players, np.int64)
    for game in range(counts.shape[1]):
        chance = kernels.stream(seed, first + game, 0)
        drawn = step = winner = catches = caught = 0
        for _ in range(rules.deals):
            for at in range(len(deck)):
                stock[at] = deck[at]
            kernels.shuffle(chance, drawn, stock, len(deck))
            drawn += 1
            dealt = 0
            for seat in range(players):
                front[seat], back[seat] = 0, sizes[seat]
                _fill(hands, seat, stock, dealt, sizes[seat])
                dealt += sizes[seat]

            # Sets of seats, a bit for each: those still in, and those of them with no cards.
            playing, empty = (1 << players) - 1, 0
            seat = table = length = 0
            rounds = 1
            while True:
                if rules.arrange:
                    bot = kernels.stream(seed, first + game, 1 + seat)
                    _choose_card(hands, seat, front[seat], back[seat], bot, step)
                card = _card(hands, seat, front[seat])
                front[seat] += 1
                step += 1
                before, row = length, table | card << 4 * length
                start, effect = _find(row, card), effects[np.uint64(card)]
                if simple and effect == PLAIN:
                    # Without a branch: no processor can guess whether a card will match.
                    taken = (length + 1 - start) * (start < length)
                    _put(hands, seat, back[seat], row >> 4 * start)
                    length += 1 - taken
                    table = row & ~(-1 << 4 * length)
                else:
                    # The catch: table cards from `start` to before `stop`, and perhaps this one.
                    stop, with_flipped = length, start < length
                    if effect == TAKES_ALL:
                        start, with_flipped = 0, length > 0
                    elif rules.top_card and start == length - 1:
                        with_flipped = False
                    elif start < length:
                        start += not rules.take_match
                    elif effect != PLAIN and length:
                        start = 0 if effect == CATCHES_OLDEST else length - 1
                        if effect == CATCHES_ANY:
                            bot = kernels.stream(seed, first + game, 1 + seat)
                            start = kernels.below(bot, step, length)
                            step += 1
                        stop, with_flipped = start + 1, True
                    catch = table >> 4 * start & ~(-1 << 4 * (stop - start))
                    catch |= card << 4 * (stop - start)
                    taken = stop - start + with_flipped
                    length += 1 - taken
                    table = row & ~(-1 << 4 * start) | row >> 4 * stop << 4 * start
                    table &= ~(-1 << 4 * length)
                    catch = _reversed(catch, taken) if rules.newest_first else catch
                    _put(hands, seat, back[seat], catch)
                back[seat] += taken
                catches += taken > 0
                caught += taken
                if rules.shuffle and taken:
                    held = back[seat] - front[seat]
                    for at in range(held):
                        stock[at] = _card(hands, seat, front[seat] + at)
                    kernels.shuffle(chance, drawn, stock, held)
                    drawn += 1
                    _fill(hands, seat, stock, 0, held)
                    front[seat], back[seat] = 0, held
                if rules.play_again and length < before:
                    continue

                empty |= (front[seat] == back[seat]) << seat
                round_over = playing >> seat == 1
                if empty and (round_over or rules.out_at_once):
                    playing, empty = playing & ~empty, 0
                    if not playing & playing - 1:
                        winner = playing
                        break
                if round_over:
                    if rounds == rules.max_rounds:
                        counts[own + AT_LIMIT, game] += 1
                        winner = _leader(front, back) if rules.most_cards_wins else 0
                        break
                    rounds += 1
                    seat = -1
                seat += 1
                while not playing >> seat & 1:
                    seat += 1

            counts[own + ROUNDS, game] = rounds
            for seat in range(players):
                counts[kernels.score_row(players) + seat, game] += winner >> seat & 1
        counts[kernels.DEALS, game], counts[kernels.ACTIONS, game] = rules.deals, step
        counts[own + CATCHES, game], counts[own + CAUGHT, game] = catches, caught
        kernels.end_match(counts, game, players, rules.deals, winner)
