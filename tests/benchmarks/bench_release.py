"""Games through the Python API, against the first release."""

from first_release import RELEASE, games_a_second, unpacked
from measure import report

CASES = [
    ("bigtwo_classic", "random", 60, 15),
    ("tienlen_classic", "random", 200, 4),
    ("paodekuai_16", "random", 400, 2),
    ("doudizhu_classic", "heuristic", 80, 4),
    ("doudizhu_rlcard", "rl", 80, 4),
]


def run():
    with unpacked() as old_tree:
        for name, players, games, target in CASES:
            then, now = games_a_second(old_tree, name, games, players, rounds=3)
            figure = f"{now / then:.1f}x, {now:,.0f} against {then:,.0f} games/s"
            report(f"{players} {name} against {RELEASE}", figure, f"{target}x")
