"""`doudizhu_openspiel` against OpenSpiel itself. Its state is never printed: that can crash it."""

import random
from collections import Counter

import pytest

import cardengine

pyspiel = pytest.importorskip("pyspiel")

ORDER = "3456789TJQKA2BR"
RUNS = ("straight", "pair_straight", "airplane")


def ranks_in(text):
    return text.replace("(BWJ)", "B").replace("(CJ)", "R")


def our_words(text):
    """An action of OpenSpiel's as our text without a reading, and the body that it names."""
    if text.startswith(("Pass", "Bid")):
        return text.lower(), None
    body, dash, kickers = ranks_in(text).partition("-")
    return "play " + "".join(sorted(body + kickers, key=ORDER.index)), body if dash else None


def deal(state, chance):
    """Deal their game. Returns the first bidder, and the hands from that seat with the kitty."""
    while state.is_chance_node():
        state.apply_action(chance.choice(state.chance_outcomes())[0])
    first = state.current_player()
    lines = (state.observation_string((first + seat) % 3).splitlines()[0] for seat in range(3))
    hands = [ranks_in(line.removeprefix("My hand ")) for line in lines]
    kitty = Counter(ORDER[:13] * 4 + "BR") - Counter("".join(hands))
    return first, "/".join([*hands, "".join(kitty.elements())])


def test_the_number_of_plays_is_openspiels():
    pass_and_bids = 4
    theirs = pyspiel.load_game("dou_dizhu").num_distinct_actions() - pass_and_bids
    assert cardengine.load("doudizhu_openspiel").odds().fields["total"] == theirs


def test_bids_plays_and_scores_are_openspiels():
    rules, chance = cardengine.load("doudizhu_openspiel"), random.Random(1)
    game = pyspiel.load_game("dou_dizhu")
    for _ in range(300):
        state = game.new_initial_state()
        first, hands = deal(state, chance)
        match = rules.start(deal=hands)
        while not state.is_terminal():
            seat = (state.current_player() - first) % 3
            view = match.view(seat)
            theirs = {a: our_words(state.action_to_string(a)) for a in state.legal_actions()}
            table = view.counters["to_beat"]
            if table and table.kind == "rocket":  # its first fault: a bomb may answer the rocket
                theirs = {a: words for a, words in theirs.items() if words[0] == "pass"}
            texts = {text for text, _ in theirs.values()}
            ours = {action.partition(" as ")[0]: action for action in view.legal_actions}
            assert texts <= ours.keys()
            held = Counter(card.rank for card in view.zone("hand").known)
            for text in ours.keys() - texts:  # its second: runs from a rank held four times
                assert ours[text].value.kind in RUNS
                assert held[ours[text].cards[0]] == 4

            choice = chance.choice(sorted(theirs))
            text, body = theirs[choice]
            named = [a for a in view.legal_actions if a.partition(" as ")[0] == text]
            match.apply(seat, next(a for a in named if not body or a.value.body == body))
            state.apply_action(choice)
        returns = state.returns()
        assert list(match.result.scores) == returns[first:] + returns[:first]
