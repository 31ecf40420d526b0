"""Rules of thumb for any climbing ruleset, from what one seat can see. Lower costs are better.

Python runs these for `quick`, and they are compiled for simulations and the playouts of search.
"""

from __future__ import annotations

from typing import Any

from cardengine.api import native
from cardengine_plugins.climbing.bots import points, weights
from cardengine_plugins.climbing.bots.mind import NOTHING, Mind
from cardengine_plugins.climbing.bots.splitting import burden, load, note_chances, risk, standing
from cardengine_plugins.climbing.bots.tables import Tables
from cardengine_plugins.climbing.plays.counts import MOST, holds, size_of

DECISIVE = 50.0
A_LEAD = 2**20
"""A cost of 1 as a score."""
_MANY = 99


@native
def prepare(tables: Tables, mind: Mind) -> None:
    """Once the position is filled in."""
    mind.stamp, mind.each_unseen = mind.stamp + 1, 1 / max(size_of(mind.unseen), 1)
    mind.allowed_left = 0 if mind.seat == mind.landlord else mind.head_start
    mind.rivals, mind.nearest, mind.next_seat = 0, _MANY, mind.seat
    for steps in range(tables.players - 1, 0, -1):
        seat = mind.following[steps]
        if mind.held[seat]:
            mind.next_seat = seat
        if mind.held[seat] and not mind.side >> seat & 1:
            mind.rivals |= 1 << seat
            mind.nearest = min(mind.nearest, mind.held[seat] - mind.head_start + mind.allowed_left)
            note_chances(tables, mind, seat)
    if tables.all_points:
        mind.to_come = 1 - (mind.points_out + _worth(tables, mind.natural)) / tables.all_points
    mind.whole = mind.burden[load(tables, mind, mind.natural, mind.wilds)]


@native
def _as_score(cost: float) -> int:
    return round(-cost * A_LEAD)


@native
def for_keeping(tables: Tables, mind: Mind, natural: int, wilds: int) -> int:
    """The score of parting with some cards and so many wilds. With none, it is that of a pass."""
    return _as_score(mind.burden[load(tables, mind, mind.natural - natural, mind.wilds - wilds)])


@native
def for_answer(tables: Tables, mind: Mind, verb: str, natural: int, wilds: int) -> int:
    """To an offer. It parts with cards that it can spare, and knows nothing of other answers."""
    is_own = (natural or wilds) and holds(mind.natural, natural) and wilds <= mind.wilds
    if is_own:
        return for_keeping(tables, mind, natural, wilds)
    if verb == "double":
        return _as_score(mind.whole) + _for_wager(mind, 1, 1)
    return _as_score(mind.whole) - (verb != "pass")


@native
def for_bid(mind: Mind, verb: str, bid: int, highest: int, robs: int) -> int:
    if verb == "bid":
        return _for_wager(mind, bid, highest)
    if verb == "pass":
        return 0
    return _for_wager(mind, 1 if verb == "call" else 2 + (robs > 1), 3)


@native
def _for_wager(mind: Mind, share: int, whole: int) -> int:
    """Above 0 if the hand is good enough for that share of the highest."""
    boldness = 0
    for limit in mind.bold_below:
        boldness += mind.whole < limit
    return share if share * len(mind.bold_below) <= whole * boldness else -share


@native
def for_play(tables: Tables, mind: Mind, body: int, natural: int, wilds: int, size: int) -> int:
    hurries = not tables.all_points or mind.to_come <= points.FEW_LEFT
    if hurries and mind.held[mind.seat] - size <= mind.allowed_left:
        return _as_score(-2 * DECISIVE - tables.bomb[body])
    rest = load(tables, mind, mind.natural - natural, mind.wilds - wilds)
    cost, beaten = mind.burden[rest], risk(tables, mind, body)
    may_run = hurries and beaten < weights.WEIGHTS.safe and mind.unsafe[rest] <= 1
    if may_run and not _waits_for_partner(tables, mind):
        return _as_score(cost - DECISIVE + 3 * beaten + 0.2 * mind.plays[rest])
    if tables.all_points:
        at_stake = 0 if mind.side >> mind.leader & 1 else mind.pot
        own = _worth(tables, natural)
        cost += points.cost(own, at_stake, tables.all_points, mind.to_come, size, beaten)
    if mind.to_beat == NOTHING:
        cost -= weights.WEIGHTS.lead_guarded * (mind.guarded[rest] >> tables.loose_size[body] & 1)
        return _as_score(cost + _leading(tables, mind, body, size))
    if not mind.side >> mind.leader & 1:
        return _as_score(cost + _answering(tables, mind, body, size, mind.plays[rest]))
    return _as_score(cost + _overtaking(tables, mind, body, size))


@native
def _waits_for_partner(tables: Tables, mind: Mind) -> Any:
    """Both have places to win, and the partner is about to take the trick and go out."""
    if not tables.for_places or mind.to_beat == NOTHING or not mind.side >> mind.leader & 1:
        return False
    is_strong = risk(tables, mind, mind.to_beat) < weights.WEIGHTS.strong
    return is_strong and 0 < mind.held[mind.leader] <= 2


@native
def _worth(tables: Tables, cards: int) -> int:
    total = 0
    for rank, worth in enumerate(tables.worth):
        total += worth * (cards >> 4 * rank & MOST)
    return total


@native
def _leading(tables: Tables, mind: Mind, body: int, size: int) -> Any:
    weigh, height, beaten = weights.WEIGHTS, tables.height[body], risk(tables, mind, body)
    # Counting only part of its burden makes the worst play go first, and control cards last.
    own = burden(tables, mind, body, size)
    cost = own * (weigh.worst_first if own > 0 or tables.bomb[body] else weigh.best_last)
    cost += weigh.lead_height * height - weigh.lead_size * size + weigh.lead_single * (size == 1)
    if tables.bomb[body]:
        return cost + weigh.lead_bomb
    if mind.nearest > 2 and tables.run[body] == 1:
        # Each of the very highest cards could win a trick of its own later.
        high = standing(tables, mind, body)
        cost += weigh.lead_top * tables.size[body] * high * high * high * high * high * high
    if size == mind.nearest <= 2:
        cost += (weigh.feed_single if size == 1 else weigh.feed_pair) * beaten - height
    for seat in range(tables.players if size <= 2 else 0):
        is_reached = seat == mind.next_seat or size != mind.nearest
        if mind.side >> seat & 1 and seat != mind.seat and mind.held[seat] == size and is_reached:
            return cost - (weigh.help_single if size == 1 else weigh.help_pair) * beaten
    return cost


@native
def _answering(tables: Tables, mind: Mind, body: int, size: int, plays_left: int) -> Any:
    weigh, kept, nearest = weights.WEIGHTS, 1 - risk(tables, mind, body), mind.nearest
    urgency = weigh.urgency_at_ten if nearest <= 10 else weigh.urgency
    if nearest <= 5:
        urgency = weigh.urgency_at_two if nearest <= 2 else weigh.urgency_at_five
    if tables.bomb[body]:
        return weigh.bomb_plays * plays_left - kept * (weigh.bomb_safe + urgency)
    if size == nearest == 1:
        return -urgency * (1 + kept) - tables.height[body]
    urgency += weigh.answer_last * (mind.next_seat == mind.leader)
    urgency += weigh.answer_alone * (mind.side == 1 << mind.seat)
    urgency += weigh.answer_height * tables.height[body] + weigh.answer_hand * mind.whole / 5
    return -kept * (weigh.answer_safe - weigh.answer_safe_hand * mind.whole / 5) - urgency


@native
def _overtaking(tables: Tables, mind: Mind, body: int, size: int) -> Any:
    """A partner's weak play is a free chance to shed a card, unless they are nearly out."""
    weigh, left, exposed = weights.WEIGHTS, mind.held[mind.leader], risk(tables, mind, mind.to_beat)
    if tables.bomb[body] or (tables.partner_leads and not left):
        return DECISIVE
    safer = (exposed - risk(tables, mind, body)) * (mind.rivals >> mind.next_seat & 1)
    if size == mind.nearest == 1 and safer > 0.1:
        return -4 * safer
    if left and (exposed < weigh.strong or left <= 2):
        return DECISIVE
    cost = weigh.overtake + weigh.overtake_hand * mind.whole / 5 - weigh.shield * safer
    return cost + weigh.overtake_height * tables.height[body]
