"""`doudizhu_rlcard` against RLCard itself."""

import random

import pytest

import cardengine

pytest.importorskip("rlcard")
pytestmark = pytest.mark.filterwarnings("ignore")


def test_the_table_of_plays_is_rlcards():
    from rlcard.games.doudizhu.utils import ID_2_ACTION

    game = cardengine.load("doudizhu_rlcard").game
    ours = [action.removeprefix("play ") for action in game.lister.plays(game.packing.deck, None)]
    assert sorted(ours) == sorted(set(ID_2_ACTION) - {"pass"})


def test_the_legal_plays_are_rlcards_at_every_step():
    from rlcard.games.doudizhu.game import DoudizhuGame

    rules, chance, theirs = cardengine.load("doudizhu_rlcard"), random.Random(1), DoudizhuGame()
    theirs.np_random.seed(1)
    for _ in range(150):
        state, seat = theirs.init_game()
        hands = [player.initial_hand for player in theirs.players]
        match = rules.start(deal="/".join([hands[0][:17], *hands[1:], hands[0][17:]]))
        while not theirs.is_over():
            ours = {action.removeprefix("play "): action for action in match.legal_actions(seat)}
            assert sorted(ours) == sorted(state["actions"])
            choice = chance.choice(sorted(ours))
            match.apply(seat, ours[choice])
            state, seat = theirs.step(choice)
        assert list(match.result.scores) == list(theirs.judger.judge_payoffs(0, theirs.winner_id))


def test_the_heuristic_bot_beats_rlcards_rule_bot():
    pytest.importorskip("douzero")
    from support.rule_bot import RULE_BOT, landlord_wins

    rules = cardengine.load("doudizhu_rlcard")
    wins = sum(landlord_wins(rules, "heuristic", RULE_BOT, seed) for seed in range(100))
    wins += sum(not landlord_wins(rules, RULE_BOT, "heuristic", seed) for seed in range(100))
    assert wins >= 140
