"""Compiled: how each seat plays in a playout. Costs are counted in leads, and lower is better."""

from __future__ import annotations

from cardengine.simulation import kernels
from cardengine_plugins.climbing.bots.playouts.hands import (
    CARDS,
    COST,
    LAST_ONLY,
    SIZE,
    STRENGTH,
    Hands,
    split,
)
from cardengine_plugins.climbing.bots.playouts.tables import LEAD, Array, PlayoutArrays
from cardengine_plugins.climbing.bots.playouts.turns import (
    LEADER,
    NONE,
    TABLE,
    TURN,
    Position,
    has,
    legal,
)
from cardengine_plugins.climbing.bots.playouts.weights import Weights

SAFE, BEATABLE, FATAL = range(3)
"""Whether no rival can beat a play, one can, or one can go out on it."""
DECISIVE, WINNING, NEVER = 20.0, 50.0, 1e8
"""Costs that outweigh the others: a seat goes out at once; a sure run to the end; no play yet."""
NEARLY_OUT = 2
MANY = 99

Move = tuple[int, int, int]


@kernels.inlined
def choose(
    table: PlayoutArrays,
    hands: Hands,
    position: Position,
    held: Array,
    to_go: Array,
    trick: Array,
    w: Weights,
) -> Move:
    """The cards, strength and size that the seat on turn plays. A pass has no cards."""
    seat, to_beat, sides = trick[TURN], trick[TABLE], position.sides
    if to_beat != NONE and not has(hands.reach[seat, 0], to_beat):
        return 0, 0, 0
    plays, live, hand = hands.plays[seat], hands.live[seat], held[seat]
    if to_beat == NONE or has(hands.reach[seat, 1], to_beat):
        for number in range(1, live[0] + 1):
            at = live[number]
            if plays[at, SIZE] >= to_go[seat] and legal(table, plays, at, hand, to_beat):
                return plays[at, CARDS], plays[at, STRENGTH], plays[at, SIZE]
    shortest, shortest_rival = _shortest_hands(sides, to_go, seat)
    if to_beat == NONE and shortest > NEARLY_OUT:
        return _lead_from_split(table, hands, sides, seat, hand, w)
    whole = hands.memo[split(table, hands, seat, hand), COST] / LEAD
    friendly = to_beat != NONE and sides[trick[LEADER]] == sides[seat]
    standing = BEATABLE if to_beat == NONE else _threat(hands, sides, seat, to_beat)
    partner_next = sides[(seat + 1) % len(sides)] == sides[seat]
    best, best_cost = NONE, NEVER
    if to_beat != NONE and not position.must_beat:
        best_cost = DECISIVE * (friendly and standing == FATAL)
    for number in range(1, live[0] + 1):
        at = live[number]
        if not legal(table, plays, at, hand, to_beat):
            continue
        strength, rest = plays[at, STRENGTH], hand - plays[at, CARDS]
        threat = _threat(hands, sides, seat, strength)
        if to_beat == NONE:
            cost = _leading(table, hands, sides, seat, strength, plays[at, SIZE], threat, w)
        elif friendly:
            cost = _overtaking(table, strength, threat, standing, w)
            cost += w.overtake_partner_next * partner_next
        else:
            cost = _answering(table, strength, threat, shortest_rival, whole, partner_next, w)
        # No play leaves a better split than the best one would.
        if threat != SAFE and cost - table.costs[strength] / LEAD >= best_cost:
            continue
        cost += hands.memo[split(table, hands, seat, rest), COST] / LEAD - whole
        if threat == SAFE:
            beatable = _parts(table, hands, sides, seat, rest, 3)[1]
            cost -= WINNING if beatable < 2 else w.two_to_go * (beatable == 2)
        if cost < best_cost:
            best, best_cost = at, cost
    if best == NONE:
        return 0, 0, 0
    return plays[best, CARDS], plays[best, STRENGTH], plays[best, SIZE]


@kernels.inlined
def _shortest_hands(sides: Array, to_go: Array, seat: int) -> tuple[int, int]:
    """Of all other seats, and of the rivals."""
    anyone = rival = MANY
    for other in range(len(sides)):
        if to_go[other] > 0 and other != seat:
            anyone = min(anyone, to_go[other])
            if sides[other] != sides[seat]:
                rival = min(rival, to_go[other])
    return anyone, rival


@kernels.inlined
def _threat(hands: Hands, sides: Array, seat: int, strength: int) -> int:
    threat = SAFE
    for rival in range(len(sides)):
        if sides[rival] != sides[seat] and has(hands.reach[rival, 0], strength):
            threat = max(threat, BEATABLE + has(hands.reach[rival, 1], strength))
    return threat


@kernels.called
def _parts(
    table: PlayoutArrays, hands: Hands, sides: Array, seat: int, hand: int, enough: int
) -> tuple[int, int]:
    """Fill in `hands.parts`, until `enough` are beatable. Returns how many, and how many are."""
    count = beatable = 0
    while hand and beatable < enough:
        row = split(table, hands, seat, hand)
        threat = _threat(hands, sides, seat, hands.memo[row, STRENGTH])
        hands.parts[count, 0], hands.parts[count, 1] = row, threat
        count, beatable = count + 1, beatable + (threat != SAFE)
        hand -= hands.memo[row, CARDS]
    return count, beatable


@kernels.inlined
def _leading(
    table: PlayoutArrays,
    hands: Hands,
    sides: Array,
    seat: int,
    strength: int,
    size: int,
    threat: int,
    w: Weights,
) -> float:
    """Low and long plays go first, and those that would keep the lead are saved."""
    cost: float = (
        w.lead_cost * table.costs[strength] / LEAD + w.lead_height * table.heights[strength]
    )
    cost += w.lead_single * (size == 1) - w.lead_size * size + w.lead_bomb * table.bombs[strength]
    cost += w.lead_safe * (threat == SAFE) + DECISIVE / 2 * (threat == FATAL)
    following = (seat + 1) % len(sides)
    if sides[following] == sides[seat]:
        cost -= DECISIVE * has(hands.reach[following, 1], strength)
    return float(cost)


@kernels.inlined
def _overtaking(
    table: PlayoutArrays, strength: int, threat: int, standing: int, w: Weights
) -> float:
    """Playing over a partner is for shedding a cheap card, and not for taking the lead away."""
    cost: float = w.overtake_a_safe_play * (standing == SAFE) - w.overtake
    cost += w.overtake_with_a_bomb * table.bombs[strength] + w.overtake_safely * (threat == SAFE)
    return float(cost + DECISIVE * (threat == FATAL))


@kernels.inlined
def _answering(
    table: PlayoutArrays,
    strength: int,
    threat: int,
    shortest_rival: int,
    whole: float,
    partner_next: bool,
    w: Weights,
) -> float:
    """Beating a rival is worth more the fewer cards it has, and the worse one's own hand is."""
    urgency = w.urgency
    if shortest_rival <= NEARLY_OUT:
        urgency = w.urgency_at_two
    elif shortest_rival <= 10:
        urgency = w.urgency_at_five if shortest_rival <= 5 else w.urgency_at_ten
    if table.bombs[strength]:
        return w.bomb - (w.safe_bomb_urgency * urgency - w.safe_bomb) * (threat == SAFE)
    cost: float = -urgency - w.answer_height * table.heights[strength] - w.answer_hand * whole
    cost -= w.answer_partner_next * partner_next
    cost += (w.answer_safe - w.answer_safe_hand * whole) * (threat == SAFE)
    return cost + w.answer_fatal * (threat == FATAL)


@kernels.inlined
def _lead_from_split(
    table: PlayoutArrays, hands: Hands, sides: Array, seat: int, hand: int, w: Weights
) -> Move:
    """While nobody is nearly out, no other lead is worth the time that weighing it takes."""
    memo, parts = hands.memo, hands.parts
    count, beatable = _parts(table, hands, sides, seat, hand, MANY)
    best, best_cost = parts[0, 0], NEVER
    for part in range(count):
        row, threat = parts[part, 0], parts[part, 1]
        strength = memo[row, STRENGTH]
        cost = _leading(table, hands, sides, seat, strength, memo[row, SIZE], threat, w)
        cost -= table.costs[strength] / LEAD + WINNING * (threat == SAFE and beatable < 2)
        # A higher play of the same shape may win the lead back.
        covered = guarded = False
        for other in range(count):
            above = memo[parts[other, 0], STRENGTH]
            if not table.bombs[above] and has(table.beats[above], strength):
                covered, guarded = True, guarded or parts[other, 1] == SAFE
        cost -= w.lead_covered * covered + w.lead_guarded * guarded
        if cost < best_cost and not memo[row, LAST_ONLY]:
            best, best_cost = row, cost
    return memo[best, CARDS], memo[best, STRENGTH], memo[best, SIZE]
