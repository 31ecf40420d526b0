"""How well the bots play trick-taking games, in points a deal with 95% intervals."""

from measure import report
from pace import play_all
from support import bundled
from support.duels import gain, in_words

SEARCHED = {"tricks_hearts": 150, "tricks_spades": 150, "tricks_oh_hell": 600}


def run():
    for name in bundled("tricks"):
        gains, _ = play_all(gain, range(400), name, "heuristic", "random")
        report(f"heuristic over random in {name}", in_words(gains), "clearly above 0")
    for name, deals in SEARCHED.items():
        gains, pace = play_all(gain, range(deals), name, "search", "heuristic")
        report(f"search over heuristic in {name}", f"{in_words(gains)}, {pace}", "above 0; 300 ms")
