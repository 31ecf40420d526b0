"""Effects that name who begins the next deal."""

import pytest

from cardengine.bots.seating import Seating
from support.house import reaction, refusal, with_rules


def at_each_deal(rules, seed, read):
    played, match, found = rules.start(seed), rules.start(seed), {}
    Seating(rules, ["heuristic"] * rules.players, seed).play_out(played)
    for seat, action in played.actions():
        view = match.view(seat)
        found.setdefault(view.deal, read(view))
        match.apply(seat, action)
    return list(found.values())


def test_the_named_seat_bids_first_in_the_next_deal_alone():
    rule = reaction("score", "deal_number == 1 and me.place == 1", {"bid_first": "me"})
    rules = with_rules("doudizhu_classic", {"deals": 3, "options": {"hand_size": 4}}, x=rule)

    def read(view):
        return view.seat, view.counters["last_places"]

    deals = [at_each_deal(rules, seed, read) for seed in range(12)]
    assert all(seat == places[0] for _, (seat, places), _ in deals)
    assert any(second[0] != third[0] for _, second, third in deals)


@pytest.mark.parametrize(
    ("banker", "bankers"), [("fixed_banker", [0, 3, 3, 3]), ("rotating_banker", [0, 3, 0, 1])]
)
def test_the_rule_for_the_bank_goes_on_from_whoever_is_given_it(banker, bankers):
    rule = reaction("score", "deal_number == 1 and me.is_banker", {"give_bank": "previous"})
    rules = with_rules("niuniu_banker", {"players": 4, "deals": 4, "rules": {banker: True}}, x=rule)
    assert at_each_deal(rules, 1, lambda view: view.counters["banker"]) == bankers


@pytest.mark.parametrize(
    ("base", "effect", "needs"),
    [
        ("niuniu_grab", "give_bank", "not chosen by bids"),
        ("niuniu_classic", "give_bank", "a banker"),
        ("bigtwo_classic", "bid_first", "an auction"),
    ],
)
def test_they_are_refused_where_they_could_do_nothing(base, effect, needs):
    assert needs in refusal(base, x=reaction("score", True, {effect: "me"}))
