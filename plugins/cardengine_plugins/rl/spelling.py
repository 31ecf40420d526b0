"""Actions as short sequences of tokens, from one alphabet that serves every game.

Games declare no list of their actions, and some have millions. So an action is spelled: its cards,
then its text, then an end mark. An agent is asked only where the legal spellings part ways.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from operator import itemgetter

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
MOST_REMEMBERED = 20_000
SHORT_LIST = 4
_END_MARK = bytes([END])


def spelling(action: Action) -> bytes:
    """An action's tokens. They hold its whole text, so no two actions are spelled alike."""
    cards = bytes([FACE_NUMBERS[card] for card in action.cards if card in FACE_NUMBERS])
    return cards + action.encode("unicode_escape").translate(_LETTER_TOKENS) + _END_MARK


def _common_start(spellings: Collection[bytes]) -> bytes:
    """Of two or more. The end mark keeps any from being the start of another."""
    low, high = min(spellings), max(spellings)
    length = 0
    while low[length] == high[length]:
        length += 1
    return low[:length]


class Draft:
    """An action that is being spelled. It never changes."""

    __slots__ = ("_candidates", "_following", "choices", "mask", "spelled")

    def __init__(self, candidates: Mapping[bytes, Action]) -> None:
        # A lone action still takes a step, so that an agent sees each of its turns.
        self.spelled = _common_start(candidates) if len(candidates) > 1 else b""
        """The tokens so far, with those that left no choice."""
        self._candidates = candidates
        self._following: dict[int, Draft | Action] = {}
        self.choices: list[int] = sorted({*map(itemgetter(len(self.spelled)), candidates)})
        """The tokens that lead on to a legal action."""
        self.mask = mask = bytearray(len(TOKENS))
        for token in self.choices:
            mask[token] = 1

    @classmethod
    def among(cls, actions: Iterable[Action]) -> Draft:
        return cls({spelling(action): action for action in actions})

    def then(self, token: int) -> Draft | Action:
        """What one of the `choices` leads to: the action as soon as no other is left."""
        found = self._following.get(token)
        if found is None:
            depth = len(self.spelled)
            left = {t: action for t, action in self._candidates.items() if t[depth] == token}
            found = self._following[token] = Draft(left) if len(left) > 1 else left.popitem()[1]
        return found


class Drafts:
    """Remembers spellings, and the drafts of short lists, which come up again and again."""

    def __init__(self) -> None:
        self._spellings: dict[Action, bytes] = {}
        self._drafts: dict[Sequence[Action], Draft] = {}

    def __reduce__(self) -> tuple[type, tuple[()]]:
        return Drafts, ()

    def among(self, actions: Sequence[Action]) -> Draft:
        if type(actions) is not tuple:
            return Draft.among(actions)
        draft = self._drafts.get(actions)
        if draft is None:
            known = self._spellings
            if len(known) + len(self._drafts) > MOST_REMEMBERED:
                known.clear()
                self._drafts.clear()
            draft = Draft({known.get(a) or known.setdefault(a, spelling(a)): a for a in actions})
            if len(actions) <= SHORT_LIST:
                self._drafts[actions] = draft
        return draft
