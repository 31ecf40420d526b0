from itertools import count, islice

from cardengine.bots.playing_out import Work
from cardengine.bots.racing import Budget, Candidate, Race
from cardengine.machine.actions import Action

PLAYOUTS = 20_000


def race(*outcomes, may_settle=True, caution=None):
    """Each outcome is a function of a deal's luck, from 0 to 1."""
    # Evenly spread, so that no run of luck decides a test.
    lucks = (deal * 0.618034 % 1 for deal in count())
    field = {Action("bid", at): outcome for at, outcome in enumerate(outcomes)}

    def trial(candidates, deals):
        for luck in islice(lucks, deals):
            for each in candidates:
                each.worths.append(field[each.action](luck))
                each.worth += each.worths[-1]
                each.playouts += 1

    running = Race(trial, Budget(playouts=PLAYOUTS), Work(), 0, lambda _: 50, caution)
    running.may_settle = may_settle
    ranked = running.run([*map(Candidate, field)])
    return [each.action.value for each in ranked], sum(each.playouts for each in ranked)


def wins(share):
    return lambda luck: luck < share


def test_a_clear_choice_takes_a_small_part_of_the_budget():
    order, playouts = race(wins(0.2), wins(0.8), wins(0.4), caution=0.5)
    assert order[0] == 1
    assert sorted(order) == [0, 1, 2]
    assert playouts < PLAYOUTS / 20


def test_without_leave_to_settle_it_spends_all():
    assert race(wins(0.2), wins(0.8), may_settle=False) == ([1, 0], PLAYOUTS)


def test_a_close_choice_gets_the_whole_budget():
    assert race(wins(0.5), lambda luck: luck > 0.5)[1] == PLAYOUTS


def test_a_rare_gain_is_waited_for():
    assert race(wins(0.5), lambda luck: luck < 0.5 or luck > 0.99, caution=0.5)[0] == [1, 0]


def test_of_equal_actions_the_favourite_stays_first():
    order, playouts = race(wins(0.5), wins(0.5), caution=0.5)
    assert order == [0, 1]
    assert playouts < PLAYOUTS / 4
