"""What the playouts' policy weighs, in leads. `tests/benchmarks/tune.py weights` fits them."""

from typing import NamedTuple


class Weights(NamedTuple):
    """A play is safe if no rival can beat it, and fatal if one can go out on it."""

    lead_cost: float = 0.52
    lead_height: float = 1.45
    lead_single: float = 0.55
    lead_size: float = 0.1
    lead_bomb: float = 1.5
    lead_safe: float = 0.8
    lead_covered: float = 1.0
    """The hand has a higher play of that shape."""
    lead_guarded: float = 1.1
    """And that play is safe."""
    two_to_go: float = 0.35
    """A safe play leaves just two that can be beaten."""
    overtake: float = 0.2
    overtake_a_safe_play: float = 1.4
    overtake_with_a_bomb: float = 3.0
    overtake_safely: float = 1.15
    overtake_partner_next: float = 0.5
    urgency: float = 0.35
    """To beat a rival, and then by the cards that the shortest rival has."""
    urgency_at_ten: float = 1.1
    urgency_at_five: float = 1.25
    urgency_at_two: float = 4.4
    bomb: float = 1.1
    safe_bomb: float = 0.85
    safe_bomb_urgency: float = 1.2
    answer_height: float = 0.45
    answer_hand: float = 0.04
    """For each lead that the whole hand needs."""
    answer_partner_next: float = 0.33
    answer_safe: float = 0.72
    answer_safe_hand: float = 0.1
    answer_fatal: float = 1.6


WEIGHTS = Weights()
