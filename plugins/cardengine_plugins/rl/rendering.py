"""A view in a few lines of plain text, for watching agents play."""

from __future__ import annotations

from cardengine import View


def as_text(view: View) -> str:
    lines = [f"deal {view.deal} of {view.deals}, step {view.step}, phase {view.phase}"]
    for zone in view.zones.values():
        if zone.cards:
            lines.append(f"{zone.id}: {' '.join(card or '??' for card in zone.cards)}")
    lines += [f"{name}: {value}" for name, value in view.counters.items() if value is not None]
    if view.result:
        lines.append(f"winners: {list(view.result.winners)}, scores: {list(view.result.scores)}")
    else:
        lines.append(f"to act: {list(view.to_act)}")
    return "\n".join(lines)
