from collections import Counter

import pytest

import cardengine
from cardengine.machine.chance import Random, mix

GOLDEN = 0x9E3779B97F4A7C15


def test_the_generator_is_splitmix64():
    # The first outputs of the reference implementation from state 0.
    outputs = [mix(GOLDEN * n % 2**64) for n in (1, 2, 3)]
    assert outputs == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]


def test_a_deal_follows_the_formulas_in_the_docs():
    key = 0
    for part in (7, 3, 0):
        key = mix((key + GOLDEN + part) % 2**64)
    deck = [rank + suit for rank in "A23456789TJQK" for suit in "shdc"]
    for n, last in enumerate(range(51, 0, -1), 1):
        other = (mix((key + n * GOLDEN) % 2**64) >> 32) * (last + 1) >> 32
        deck[last], deck[other] = deck[other], deck[last]
    hands = cardengine.load("fish_classic").start(seed=7, game=3).summary()["hands"]
    assert hands == [deck[:10], deck[10:20]]


def test_every_order_is_about_as_likely():
    orders = Counter()
    for seed in range(6000):
        items = [0, 1, 2]
        Random(seed).shuffle(items)
        orders[tuple(items)] += 1
    assert len(orders) == 6
    assert all(880 < count < 1120 for count in orders.values())


def test_starts_differ_unless_they_share_a_seed():
    rules = cardengine.load("fish_classic")
    assert rules.start(seed=1).cards() == rules.start(seed=1).cards()
    others = [rules.start(), rules.start(), rules.start_unseeded(), rules.start_unseeded()]
    assert len({str(match.cards()) for match in others}) == 4


@pytest.mark.parametrize("seed", [-1, 2**64, "7", 1.5, True])
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(cardengine.CardEngineError, match="seed"):
        cardengine.load("fish_classic").start(seed=seed)
