"""Who has seen which card, and the matches that `sample` builds from that."""

import json

import pytest

import cardengine
from cardengine import Card
from cardengine.machine.view import zone_view
from cardengine.machine.zones import EVERYONE, Pile, Zone, transfer
from support import play, random_steps, ranks
from support.toys import rules_of


def test_face_down_cards_are_in_nobodys_view():
    match = play(cardengine.load("fish_classic").start(deal="3s4h/5d6c"), "flip")
    for seat in (0, 1, None):
        text = json.dumps(match.view(seat).to_json())
        assert '"3s"' in text
        assert not any(f'"{card}"' in text for card in ("4h", "5d", "6c"))


def test_everyone_remembers_where_a_catch_went():
    rules = cardengine.load("fish_classic")
    match = play(rules.start(deal="7s7h2c/9d4c"), "flip", "flip", "flip")
    view = match.view(1)
    assert view.zone("hand", 0).cards == (None, "7s", "9d", "7h")
    hands = [rules.sample(view, seed).cards()["hand:0"] for seed in range(20)]
    assert all(hand[1:] == ["7s", "9d", "7h"] for hand in hands)
    assert len({hand[0] for hand in hands}) > 5


def test_a_shuffle_hides_the_place_but_not_the_holder():
    rules = cardengine.load("fish_classic", {"options.pickup": "shuffle"})
    view = play(rules.start(1, "7s7h2c/9d4c"), "flip", "flip", "flip").view(1)
    assert view.zone("hand", 0).cards == (None,) * 4
    assert view.zone("hand", 0).somewhere == ("7s", "7h", "9d")
    hands = [rules.sample(view, seed).cards()["hand:0"] for seed in range(30)]
    assert {hand.index("9d") for hand in hands} == {0, 1, 2, 3}


def test_only_giver_and_taker_know_a_passed_card():
    match = play(rules_of().start(deal="As2s/Ah2h/KdQd"), "give As", "give Ah", "give Kd")
    assert match.view(0).zone("hand", 1).cards == ("As", None)
    assert match.view(2).zone("hand", 1).cards == (None, None)
    assert '"As"' not in json.dumps(match.view(2).to_json())
    assert "give As" not in json.dumps(match.view(None).to_json())


def test_playing_one_copy_of_a_seen_rank_gives_up_the_seen_one():
    rules = cardengine.load("fish_arrange")
    match = play(rules.start(deal="7h7d7s/9d4c2c"), "play 7", "play 9", "play 7")
    assert ranks(match.view(1).zone("hand", 0).known) == "779"
    play(match, "play 4", "play 7")
    assert ranks(match.view(1).zone("hand", 0).known) == "79"


def hidden_pile(*cards, known, ordered):
    pile = Pile(Zone("pile", ordered=ordered), None)
    pile.fill([Card(card) for card in cards], known)
    return pile


def seen_by_all(pile):
    return zone_view(pile, None, lambda card: card.order).known


def test_turning_up_the_twin_of_a_known_card_does_not_tell_them_apart():
    pile = hidden_pile("5s", "5s", "9d", known=[0, EVERYONE, 0], ordered=True)
    transfer(pile, [0], Pile(Zone("table", visible="all"), None), chosen=False)
    assert seen_by_all(pile) == ()


@pytest.mark.parametrize("position", [0, 1])
def test_a_secret_discard_does_not_tell_whether_the_known_card_went(position):
    hand = hidden_pile("5s", "9d", known=[EVERYONE, 0], ordered=False)
    discards = Pile(Zone("discards"), None)
    transfer(hand, [position], discards, chosen=True)
    assert seen_by_all(hand) == seen_by_all(discards) == ()


def test_a_sample_agrees_with_the_view_at_every_step_and_plays_on():
    rules = rules_of(deals=2, options={"deck": {"packs": 2}})
    for match in random_steps(rules.start(seed=4)):
        for seat in (0, 2, None):
            guess = rules.sample(match.view(seat), seed=match.step)
            assert guess.view(seat).to_json() == match.view(seat).to_json()
            assert sorted(sum(guess.cards().values(), [])) == sorted(rules.game.deck)  # noqa: RUF017
            assert list(random_steps(guess))[-1].over


def test_a_view_of_other_rules_is_refused():
    view = cardengine.load("fish_bamboo").start().view(0)
    with pytest.raises(cardengine.CardEngineError, match="not of a match under these rules"):
        cardengine.load("fish_classic").sample(view, 1)
