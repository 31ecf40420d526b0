"""Kitten Fishing with random seats, compiled. It plays exactly the games that game.py plays.

A card is the number of its rank. No two table cards match, so the table and the flipped card fit
into one integer: four bits each, the oldest lowest.
"""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

import numpy as np

from cardengine.api import JOKERS, RANKS
from cardengine.simulation import Kernel, kernels
from cardengine_plugins.fish.game import Fish

Array = kernels.Array

ROUNDS, AT_LIMIT, CATCHES, CAUGHT = range(4)
"""The analyst's measures, in its order."""

_ORDER = (*RANKS, *JOKERS)
BLACK_JOKER = _ORDER.index("B")
_EFFECTS = ("", "takes_all", "catches_any", "catches_oldest", "catches_newest")
PLAIN, TAKES_ALL, CATCHES_ANY, CATCHES_OLDEST, CATCHES_NEWEST = range(5)
RING = 512
"""A hand is a queue in a ring, with room for eight packs."""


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
def _slot(seat: int, position: int) -> Array:
    return np.uint64(seat * RING + (position & RING - 1))


@kernels.inlined
def _choose_card(hands: Array, seat: int, front: int, back: int, key: Array, step: int) -> None:
    """Bring a card of a random rank to the front of a hand whose order does not count."""
    ranks = choices = 0
    for at in range(front, back):
        choices += ~ranks >> hands[_slot(seat, at)] & 1
        ranks |= 1 << hands[_slot(seat, at)]
    for _ in range(kernels.below(key, step, choices)):
        ranks &= ranks - 1
    at = front
    while 1 << hands[_slot(seat, at)] != ranks & -ranks:
        at += 1
    first, chosen = _slot(seat, front), _slot(seat, at)
    hands[first], hands[chosen] = hands[chosen], hands[first]


@kernels.inlined
def _find(table: int, length: int, card: int) -> int:
    """Where the table has a card's match, or else its length."""
    at = 0
    while at < length and min(table >> 4 * at & 15, BLACK_JOKER) != min(card, BLACK_JOKER):
        at += 1
    return at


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
    stock, scratch = np.empty(RING, np.uint8), np.empty(RING, np.uint32)
    hands = np.empty(players * RING, np.uint8)
    front, back = np.empty(players, np.int64), np.empty(players, np.int64)
    for game in range(counts.shape[1]):
        chance = kernels.stream(seed, first + game, 0)
        drawn = step = winner = catches = caught = 0
        for _ in range(rules.deals):
            for at in range(len(deck)):
                stock[at] = deck[at]
            kernels.shuffle(chance, drawn, stock, len(deck), scratch)
            drawn += 1
            dealt = 0
            for seat in range(players):
                front[seat], back[seat] = 0, sizes[seat]
                for at in range(sizes[seat]):
                    hands[_slot(seat, at)] = stock[np.uint64(dealt + at)]
                dealt += sizes[seat]

            # Sets of seats, a bit for each: those still in, and those of them with no cards.
            playing, empty = (1 << players) - 1, 0
            seat = table = length = 0
            rounds = 1
            while True:
                if rules.arrange:
                    bot = kernels.stream(seed, first + game, 1 + seat)
                    _choose_card(hands, seat, front[seat], back[seat], bot, step)
                card = int(hands[_slot(seat, front[seat])])
                front[seat] += 1
                step += 1

                # The catch is the table cards from `start` to before `stop`.
                before, effect = length, effects[card]
                start, stop, with_flipped = _find(table, length, card), length, True
                catching = start < length
                if effect == TAKES_ALL:
                    start, catching = 0, length > 0
                elif catching and rules.top_card and start == length - 1:
                    with_flipped = False
                elif catching:
                    start += not rules.take_match
                elif effect != PLAIN and length:
                    start = 0 if effect == CATCHES_OLDEST else length - 1
                    if effect == CATCHES_ANY:
                        bot = kernels.stream(seed, first + game, 1 + seat)
                        start = kernels.below(bot, step, length)
                        step += 1
                    stop, catching = start + 1, True

                if catching:
                    taken = stop - start
                    catch = (table >> 4 * start & (1 << 4 * taken) - 1) | card << 4 * taken
                    table = (table & (1 << 4 * start) - 1) | table >> 4 * stop << 4 * start
                    length -= taken
                    taken += with_flipped
                    for at in range(taken):
                        nth = taken - 1 - at if rules.newest_first else at
                        hands[_slot(seat, back[seat] + at)] = catch >> 4 * nth & 15
                    back[seat] += taken
                    catches += 1
                    caught += taken
                    if rules.shuffle:
                        held = back[seat] - front[seat]
                        for at in range(held):
                            stock[at] = hands[_slot(seat, front[seat] + at)]
                        kernels.shuffle(chance, drawn, stock, held, scratch)
                        drawn += 1
                        for at in range(held):
                            hands[_slot(seat, front[seat] + at)] = stock[at]
                if not (catching and with_flipped):
                    table |= card << 4 * length
                    length += 1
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
