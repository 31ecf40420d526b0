import json
import pickle

import pytest

import cardengine
from cardengine import ActionError, PluginError
from cardengine.api import Sealed, Unsealed
from support import play, play_out, random_steps
from support.toys import HighCard, rules_of

DEAL = "As2s3s4s/Ah2h3h4h/KdQdJdTd"


def everything(match):
    return match.cards(), [match.view(seat).to_json() for seat in (0, 1, None)]


@pytest.mark.parametrize(
    ("seat", "action", "code"),
    [
        (1, "flip", "not_your_turn"),
        (0, "take 3", "illegal_action"),
        (0, None, "unreadable"),
        (2, "flip", "no_such_seat"),
        (-1, "flip", "no_such_seat"),
        ("0", "flip", "no_such_seat"),
    ],
)
def test_a_refused_action_changes_nothing(seat, action, code):
    match = cardengine.load("fish_classic").start(seed=1)
    before = everything(match)
    with pytest.raises(ActionError) as refusal:
        match.apply(seat, action)
    assert refusal.value.code == code
    assert everything(match) == before
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)


def test_nobody_acts_after_the_end():
    match = play(cardengine.load("fish_classic").start(deal="3/4"), "flip")
    assert (match.over, match.to_act, match.result) == (True, (), ((1,), (0, 1)))
    with pytest.raises(ActionError, match="over"):
        match.apply(1, "flip")


def test_apply_returns_the_new_events_in_number_order():
    match = rules_of().start(seed=1)
    for _ in random_steps(match.copy()):
        if not match.over:
            seat = match.to_act[-1]
            since = len(match.events(seat))
            assert match.apply(seat, match.legal_actions(seat)[0]) == match.events(seat, since)
    assert [event.number for event in match.events(None)] == list(range(len(match.events(0))))


def test_undo_restores_every_earlier_position_across_checkpoints():
    match = cardengine.load("fish_bamboo").start(seed=5)
    seen = []
    for _ in range(530):
        seen.append((match.cards(), match.to_act, len(match.events(0))))
        play(match, "flip")
    end = match.cards()
    for step in range(529, 500, -1):
        match.undo()
        assert (match.cards(), match.to_act, len(match.events(0))) == seen[step]
    assert play(match, *["flip"] * 29).cards() == end


def test_undo_at_the_start_is_refused():
    with pytest.raises(ActionError, match="nothing to undo"):
        cardengine.load("fish_classic").start().undo()


def test_a_view_and_a_copy_stay_as_they_were():
    match = play(cardengine.load("fish_classic").start(seed=2), "flip")
    view, twin = match.view(0), match.copy()
    before = view.to_json()
    match.undo()
    play_out(match)
    assert view.to_json() == before == twin.view(0).to_json()


def test_a_view_is_plain_json_without_the_seed():
    match = play(cardengine.load("fish_arrange").start(seed=987654321), "play 3")
    data = match.view(1).to_json()
    assert json.loads(json.dumps(data)) == data
    assert "987654321" not in json.dumps(data)


def test_simultaneous_choices_stay_sealed_until_all_are_in():
    match = play(rules_of().start(deal=DEAL), "give As", "give Ah", "give Kd")
    match.apply(2, "bet 4")
    assert match.to_act == (0, 1)
    assert match.view(2).sealed == {2: "bet 4"}
    assert match.view(0).sealed == {2: None}
    assert match.events(0)[-1][1:] == (2, None)
    assert isinstance(match.events(0)[-1], Sealed)
    play(match, "bet 1", "bet 2")
    opened = [event.action for event in match.events(None) if isinstance(event, Unsealed)]
    assert opened == ["bet 1", "bet 2", "bet 4"]


def test_a_match_adds_up_its_deals():
    rules = rules_of(deals=3)
    match = rules.start(seed=1, deal=DEAL)
    play(match, "give As", "give Ah", "give Td", "bet 1", "bet 2", "bet 3")
    play(match, "play 2s", "play 2h", "play Kd")
    view = match.view(0)
    assert (view.deal, view.totals, view.last_result.winners) == (2, (-1, -2, 3), (2,))
    assert (view.counters["deals_begun"], view.counters["bet"]) == (2, [0, 0, 0])
    result = play_out(match).result
    assert result.winners == tuple(s for s in range(3) if result.scores[s] == max(result.scores))


def test_a_crashing_plugin_is_named_and_the_match_stands():
    class Crashes(HighCard):
        def bet(self, state, choices):
            state.move_all(state.zone("hand", 0), state.zone("table"))
            return 1 / 0

    match = play(
        rules_of(Crashes).start(deal=DEAL), "give As", "give Ah", "give Kd", "bet 1", "bet 1"
    )
    before = everything(match)
    with pytest.raises(PluginError, match=r"plugin 'under_test'.*ZeroDivisionError.*test_match.py"):
        play(match, "bet 1")
    assert everything(match) == before


def test_an_undeclared_transition_is_stopped():
    class Skips(HighCard):
        def deal(self, state):
            return "play"

    with pytest.raises(PluginError, match="'deal' led to 'play'"):
        rules_of(Skips).start()


def test_rules_and_views_can_be_sent_to_another_process():
    rules = cardengine.load("fish_arrange", {"options.hand_size": 7})
    view = play(rules.start(deal="345/678"), "play 4").view(1)
    assert pickle.loads(pickle.dumps(view)) == view
    twin = pickle.loads(pickle.dumps(rules))
    assert (twin.id, twin.resolved()) == ("fish_arrange", rules.resolved())


@pytest.mark.parametrize("ruleset", ["fish_classic", "niuniu_banker", "doudizhu_rlcard"])
@pytest.mark.parametrize("bot", ["random", "heuristic", "search"])
def test_a_bot_refuses_a_view_that_is_not_to_act(ruleset, bot):
    rules = cardengine.load(ruleset)
    with pytest.raises(ActionError, match="not your turn"):
        rules.bot(bot).act(rules.start().view(None))


@pytest.mark.parametrize(
    ("typed", "reason"), [("give Kd", "Kd is not one"), ("give As 2s", "must be 1")]
)
def test_the_core_says_what_is_wrong_with_cards(typed, reason):
    with pytest.raises(ActionError, match=reason):
        rules_of().start(deal=DEAL).apply(0, typed)
