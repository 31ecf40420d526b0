"""Dou Dizhu through the Python API against RLCard, and listing plays from the worst hands."""

import random
import subprocess
import sys

import cardengine
from cardengine.api import read_cards
from measure import best_seconds, report

FIRST_PLAYS = """
import resource, time, cardengine
cardengine.load("fish_classic")
start = time.perf_counter()
rules = cardengine.load("doudizhu_rlcard")
rules.start(1).legal_actions(0)
print(time.perf_counter() - start)
for seed in range(20_000):
    match = rules.start(seed)
    while match.to_act:
        legal = match.legal_actions(match.to_act[0])
        match.apply(match.to_act[0], legal[seed * match.step % len(legal)])
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""
WORST_HANDS = [
    ("doudizhu_four_player", "333444555666777888 99TTJJQQKKAA22 B", ""),
    ("doudizhu_four_player", "333444555666777888999TTTJJJQQQKKK", ""),
    ("doudizhu_two_wilds", "3456789TJQBR AAAA2222", "A2"),
    ("doudizhu_two_wilds", "3456789TJQKB AAAA2222", "A2"),
    ("doudizhu_two_wilds", "33456789TJQK AAAA2222", "A2"),
    ("doudizhu_two_wilds", "33445566789T AAAA2222", "A2"),
]


def run():
    for name in ("doudizhu_rlcard", "doudizhu_classic"):
        ours, theirs = best_seconds(cardengine_games(name, 1000), rlcard_games(100), rounds=7)
        figure = (
            f"{10 * theirs / ours:.1f}x, {1000 / ours:,.0f} against {100 / theirs:,.0f} games/s"
        )
        report(f"random {name} games against RLCard", figure, "8x or more")

    done = subprocess.run([sys.executable, "-c", FIRST_PLAYS], capture_output=True, check=True)
    seconds, kilobytes = map(float, done.stdout.split())
    report("loading and listing the first plays", f"{seconds:.3f} s", "0.3 s at most")
    report("memory after 20,000 games", f"{kilobytes / 1024:.0f} MB", "under 100 MB")

    for name in dict.fromkeys(name for name, _, _ in WORST_HANDS):
        seconds, plays = max(listing(*case) for case in WORST_HANDS if case[0] == name)
        report(f"worst hand of {name}", f"{seconds * 1000:.0f} ms, {plays:,} plays", "under 100 ms")


def cardengine_games(name, games):
    rules, chance = cardengine.load(name), random.Random(1)

    def play():
        for _ in range(games):
            match = rules.start(seed=chance.getrandbits(32))
            while not match.over:
                seat = match.to_act[0]
                match.apply(seat, chance.choice(match.legal_actions(seat)))

    return play


def rlcard_games(games):
    from rlcard.games.doudizhu.game import DoudizhuGame

    game, chance = DoudizhuGame(), random.Random(1)

    def play():
        for _ in range(games):
            state, _ = game.init_game()
            while not game.is_over():
                state, _ = game.step(chance.choice(state["actions"]))

    return play


def listing(name, hand, wild):
    """From a freshly loaded ruleset to one named action, which has every reading looked at."""
    times = []
    for _ in range(3):
        game = cardengine.load(name).game
        packed = game.packing.pack(read_cards(hand))

        def list_plays(game=game, packed=packed):
            plays = game.lister.plays(packed, None, tuple(wild))
            list_plays.count = plays[len(plays) // 2] and len(plays)

        times += best_seconds(list_plays, rounds=1)
    return min(times), list_plays.count
