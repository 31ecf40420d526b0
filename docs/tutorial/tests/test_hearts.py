import pytest

import cardengine
from cardengine.testing import check_ruleset


@pytest.mark.parametrize("ruleset", ["hearts_classic", "fish_make_ten"])
def test_the_engines_promises_hold(ruleset):
    check_ruleset(cardengine.load(ruleset, {"deals": 2}))


def test_you_must_follow_suit():
    rules = cardengine.load("hearts_classic", {"options.passing": 0})
    match = rules.start(deal="2c3d/AcAd/4cQs/5c9h")
    match.apply(0, "play 2c")
    with pytest.raises(cardengine.ActionError, match="follow suit"):
        match.apply(1, "play Ad")
