"""The stake watches only bombs, which must not hide other plays from a plugin."""

from support import play
from support.climbing_rules import load_with, rule


def test_a_handler_that_takes_the_place_of_the_stakes_sees_every_play():
    seen = []

    def replace_all(game):
        game.after_play[:] = [lambda state, seat, action: seen.append(action)]

    rules = load_with("doudizhu_classic", rule("own_stake", replace_all))
    play(rules.start(1, "34/56/78/9"), "bid 3", "play 3", "play 5")
    assert seen == ["play 3", "play 5"]
