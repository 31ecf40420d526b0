"""Actions as short sequences of tokens, from one alphabet that serves every game.

Games declare no list of their actions, and some have millions. So an action is spelled: its cards,
then its text, then an end mark. An agent is asked only where the legal spellings part ways.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping

from cardengine.api import JOKERS, RANKS, SUITS, Action

CARDS = (*(rank + suit for rank in RANKS for suit in SUITS), *JOKERS)
FACES = (*CARDS, *RANKS)
"""All that an action's `cards` can name. A face's place here is also its token."""
FACE_NUMBERS = {face: number for number, face in enumerate(FACES)}

_LETTERS = bytes(range(ord(" "), ord("~") + 1))

TOKENS = (*(f"card {face}" for face in FACES), *(f"text {chr(c)}" for c in _LETTERS), "end")
"""The name of each number in the action space. Trained agents depend on this order."""
END = len(TOKENS) - 1

_LETTER_TOKENS = bytes.maketrans(_LETTERS, bytes(range(len(FACES), END)))
_END_MARK = bytes([END])


def spelling(action: Action) -> bytes:
    """An action's tokens. They hold its whole text, so no two actions are spelled alike."""
    cards = bytes([FACE_NUMBERS[card] for card in action.cards if card in FACE_NUMBERS])
    return cards + action.encode("unicode_escape").translate(_LETTER_TOKENS) + _END_MARK


def _common_start(spellings: Collection[bytes]) -> bytes:
    """Of two or more. The end mark keeps any from being the start of another."""
    low, high = min(spellings), max(spellings)
    return low[: next(at for at, token in enumerate(low) if token != high[at])]


class Draft:
    """An action that is being spelled. It never changes."""

    __slots__ = ("_branches", "spelled")

    def __init__(self, candidates: Mapping[bytes, Action]) -> None:
        # A lone action still takes a step, so that an agent sees each of its turns.
        self.spelled = _common_start(candidates) if len(candidates) > 1 else b""
        """The tokens so far, with those that left no choice."""
        self._branches: dict[int, dict[bytes, Action]] = {}
        depth = len(self.spelled)
        for tokens, action in candidates.items():
            self._branches.setdefault(tokens[depth], {})[tokens] = action

    @classmethod
    def among(cls, actions: Iterable[Action]) -> Draft:
        return cls({spelling(action): action for action in actions})

    @property
    def choices(self) -> list[int]:
        """The tokens that lead on to a legal action."""
        return sorted(self._branches)

    def then(self, token: int) -> Draft | Action:
        """What one of the `choices` leads to: the action as soon as no other is left."""
        left = self._branches[token]
        return Draft(left) if len(left) > 1 else next(iter(left.values()))
