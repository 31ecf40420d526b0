"""What a plugin subclasses: `Game` for a family of games, `Rule` for one mechanic."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace as replace_fields
from functools import cache, cached_property
from typing import (
    Any,
    ClassVar,
    Concatenate,
    Generic,
    Literal,
    NamedTuple,
    ParamSpec,
    Protocol,
    TypeVar,
    get_args,
)

from cardengine.cards import Card
from cardengine.errors import ActionError, CardEngineError
from cardengine.machine.attached import Attached, Ending
from cardengine.machine.bans import Ban
from cardengine.machine.chance import Chance
from cardengine.machine.counters import Counter, Handle
from cardengine.machine.offers import Offer
from cardengine.machine.options import GameOptions, Options
from cardengine.machine.pauses import PAUSED, Pause
from cardengine.machine.phases import Auto, Phase
from cardengine.machine.reports import Chapter, FormHints, Report
from cardengine.machine.seams import Named, Seams
from cardengine.machine.state import END, State
from cardengine.machine.teams import sides_set_by_rules
from cardengine.machine.view import View
from cardengine.machine.vocabulary import moments
from cardengine.machine.vocabulary.declarations import Declaration, Effect, Fact, Moment, Now
from cardengine.machine.vocabulary.facts import SEAT_SIDE, took_counter
from cardengine.machine.vocabulary.glossary import Glossary
from cardengine.machine.zones import STOCK, Zone
from cardengine.notation import Deal, is_bare
from cardengine.text.messages import Message
from cardengine.text.phrasebook import CORE_WORDS, Phrasebook, Text, Wording, Words

OptionsT = TypeVar("OptionsT")
GameOptionsT = TypeVar("GameOptionsT", bound=GameOptions)
HandlerT = TypeVar("HandlerT")
NowT = TypeVar("NowT", bound=Now)
T = TypeVar("T")
Arguments = ParamSpec("Arguments")

Part = Zone | Counter | Handle[Any] | Phase | Pause[...] | Declaration

EDITION = 2
"""Counts the corrections to how rules are played. A stored game keeps the edition that it had."""
MAX_PLAYERS = 12


def options_type(cls: type) -> Any:
    """The options that a class names in its base, as `FishOptions` in `Game[FishOptions]`."""
    for ancestor in cls.__mro__:
        for base in vars(ancestor).get("__orig_bases__", ()):
            for argument in get_args(base):
                if not isinstance(argument, TypeVar):
                    return argument
    return GameOptions if issubclass(cls, Game) else Options


class Point(list[HandlerT]):
    """A named place in a game where rules attach functions. They run in the ruleset's order."""


class Complaint(NamedTuple):
    message: str
    keys: tuple[str, ...]
    severity: Literal["error", "warning"]


class Maker(Protocol):
    """What the machine needs of the `Rules` that made a game."""

    @property
    def game(self) -> Game[Any]: ...

    @property
    def rules(self) -> Sequence[Rule[Any]]: ...

    @property
    def house_rules(self) -> Sequence[Rule[Any]]: ...

    def analyst(self) -> Any: ...

    def phrasebook(self, lang: str = "en") -> Phrasebook: ...

    def file_of(self, key: str) -> str | None: ...


class Game(Generic[GameOptionsT]):
    """A family of games. An instance is one ruleset's rules, and holds no state of any match.

    It is built in steps: `setup`, each rule's `attach`, `prepare`, and with the house rules
    attached too, `all_attached`.
    """

    name: ClassVar[str]
    seats: ClassVar[range] = range(2, MAX_PLAYERS + 1)
    default_players: ClassVar[int] = 2
    words: ClassVar[Words] = {}

    disclosures: ClassVar[Collection[str]] = ()
    """Keys of announcements that by the rules tell something about hidden cards ("go fish")."""

    is_written: ClassVar[bool] = False
    """Whether the ruleset gives the phases. Their moments are declared before `setup`."""

    first_phase = "deal"
    max_steps = 10_000
    """No deal takes more actions than this. The core stops one that does."""
    suits_matter = True
    """Whether a fixed deal must give suits."""

    maker: Maker
    edition = EDITION

    def __init__(self, options: GameOptionsT, players: int, deals: int = 1) -> None:
        self.options = options
        self.players = players
        self.deals = deals
        self.deck = options.deck.cards()
        self.has_twins = len(set(self.deck)) < len(self.deck)
        self.zones = {STOCK: Zone(STOCK, ordered=True, drawn=False)}
        self.counters: dict[str, Counter] = {}
        self.phases: dict[str, Phase] = {}
        self.pauses: dict[str, Pause[...]] = {}
        self.own_words: dict[str, Wording] = {}
        """Words that come from the ruleset, such as its names for hands."""
        self.complaints: list[Complaint] = []
        self.cautions: list[str] = []
        self.glossary = Glossary()
        self.attached = Attached(players)
        self.remembered_sort_key = cache(self.sort_key)
        """Every view sorts, and a lookup is quicker than a method."""
        self.seams = Seams(
            self.glossary.adopt,
            self.attached.fire,
            seated=lambda state: range(players),
            still_in=lambda state, seat: seat in self.seams.seated(state),
            room=lambda pile: len(self.deck),
            sort_key=lambda state: self.remembered_sort_key,
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return getattr, (self.maker, "game")

    def declare(self, *parts: Part, replace: bool = False) -> None:
        """Add zones, counters, phases, pauses, moments, facts and effects.

        Say `replace` to put one in the place of another of its kind and name.
        """
        for part in parts:
            if isinstance(part, Moment | Fact | Effect):
                self.glossary.declare(part, replace)
            elif isinstance(part, Handle):
                # A handle stays the key, which lets it be found by identity.
                self._add("counter", part, part.declaration, replace)
            else:
                kind = {Zone: "zone", Counter: "counter", Pause: "pause"}.get(type(part), "phase")
                self._add(kind, part.name, part, replace)

    def declares(self, counter: Handle[Any]) -> bool:
        name: Any = counter
        return name in self.counters

    def moment(self, name: str) -> Moment[Any]:
        """One that has no handle in Python, as those of a written game have none."""
        if name not in self.glossary.moments:
            raise ValueError(f"this ruleset has no moment '{name}'")
        return self.glossary.moments[name]

    def when(self, moment: Moment[NowT], react: Callable[[NowT], Any], once: bool = False) -> None:
        """Run a function at a moment. With `once`, not for each seat but for the first alone."""
        self.attached.when(moment, react, once)

    def forbid(self, verb: str, condition: Callable[[Any], bool], because: Text) -> None:
        """Ban the actions with a verb for which the condition holds. It is given an `Acting`."""
        self.attached.bans.append(Ban(self.attached.attaching, verb, condition, because))

    def offer(self, moment: Moment[Any], offer: Offer, name: str = "") -> None:
        """Ask a question at a moment. Its phase is `offer.NAME`, by default the rule's name."""
        attached = self.attached
        phase = f"offer.{name or attached.attaching}"
        if not self.can_ask_at(moment):
            raise ValueError(f"the moment '{moment.name}' has no pause, so nobody can be asked")
        if phase in attached.offers:
            raise ValueError(f"two offers are named '{phase}'; give each a `name`")
        self.announce_offer(phase, offer.words, offer.naming)
        attached.when(moment, offer, once=moment.seats is not None, phase=phase)
        attached.may_not_end = True

    def own_offer(self, body: Moment[Any], offer: Offer, phase: str) -> None:
        """An offer that is one of the game's phases."""
        self.attached.when(body, replace_fields(offer, is_own=True), once=True, phase=phase)
        for word in offer.words:
            self.seams.add_verbs(word, naming=offer.naming)

    def announce_offer(self, phase: str, words: Iterable[str], naming: Iterable[Named]) -> None:
        """Let rules name an offer's phase and words, even before it is made."""
        self.declare(PAUSED, Auto(phase, lambda state: END, ()), replace=True)
        for word in words:
            self.declare(Counter(took_counter(word), False, per_seat=True))
            self.attached.offered.setdefault(word, set()).update(naming)
        if "verb.pass" not in self.words:
            self.own_words["verb.pass"] = CORE_WORDS["verb.decline"]

    def can_ask_at(self, moment: Moment[Any]) -> bool:
        """False for a moment that the game fires on the spot."""
        is_the_cores = moment in vars(moments).values() or moment.before or moment.after
        return bool(is_the_cores) or any(each.moment is moment for each in self.pauses.values())

    def can_leave_out_at(self, moment: Moment[Any]) -> bool:
        if moment is moments.BEFORE_DEAL:
            return self.seams.hand_size is not None
        pauses = (each for each in self.pauses.values() if each.moment is moment)
        return bool(moment.instead) or any(each.instead for each in pauses)

    def effect(self, effect: Effect[Arguments]) -> Callable[Concatenate[Any, Arguments], None]:
        """The function that brings an effect about, given a `Now`. Ask for it in `attach`."""
        self.use(effect)
        return effect.do

    def fact(self, fact: Fact[T]) -> Callable[..., T]:
        """The function that reads a fact, given a `Now`. Ask for it in `attach`."""
        self.use(fact)
        return fact.read

    def setter(self, fact: Fact[Any]) -> Callable[..., None]:
        """The function that sets a fact, given a `Now`, any owner and the value."""
        if fact.write is None:
            raise ValueError(f"the fact '{fact.key}' cannot be set")
        self.use(fact)
        self.attached.sets_sides |= fact is SEAT_SIDE
        return fact.write

    def use(self, part: Fact[Any] | Effect[...]) -> None:
        """Have the game keep what a fact or an effect needs."""
        if part not in self.glossary.used:
            self.glossary.used.add(part)
            if part.prepare:
                part.prepare(self)

    def until(self, ending: Ending) -> None:
        """Play deal after deal, until the function returns the winners instead of None."""
        self.attached.endings.append(ending)

    def side_of(self, position: State | View, seat: int) -> tuple[int, ...]:
        """The seats that win and lose this deal with a seat, itself included."""
        counters, attached = position.counters, self.attached
        sides = attached.sets_sides and sides_set_by_rules(counters)
        return (sides or self.seams.deal_sides(counters) or attached.teams)[seat]

    @property
    def has_sides(self) -> bool:
        attached = self.attached
        return attached.teams.exist or attached.sets_sides or self.seams.has_deal_sides()

    def leading_seats(self, points: Sequence[int]) -> tuple[int, ...]:
        """The seats with the most points, or those of the teams with the most."""
        return self.attached.teams.leaders(points, self.seams.sums_points)

    def blank_state(self) -> State:
        """A state with nothing dealt, on which rules can be tried outside a match."""
        state = State(self, Chance(None))
        state.begin_deal()
        return state

    def idle_settings(self) -> dict[str, str]:
        """For `check` to warn of, and for the rule book to leave out. It may be slow."""
        return dict(self._idle_settings)

    @cached_property
    def _idle_settings(self) -> dict[str, str]:
        return {key: why for find in self.seams.idle for key, why in find()}

    def refuse(self, message: str, *keys: str) -> None:
        """Report that the ruleset cannot work. `keys` are the dotted settings at fault."""
        self.complaints.append(Complaint(message, keys, "error"))

    def warn(self, message: str, *keys: str, aloud: bool = False) -> None:
        """Have `check` warn of a setting. With `aloud`, so does any command that is given it."""
        self.complaints.append(Complaint(message, keys, "warning"))
        if aloud:
            self.cautions.append(message)

    def need_cards(self, count: int, *keys: str) -> None:
        """Refuse a ruleset whose deal takes more cards than its deck has."""
        if count > len(self.deck):
            message = Message(
                "the deal for {players} players needs {count} cards, but the deck has only {deck}",
                players=self.players,
                count=count,
                deck=len(self.deck),
            )
            self.refuse(message, *keys, "players", "options.deck")

    @property
    def refused(self) -> bool:
        return any(complaint.severity == "error" for complaint in self.complaints)

    def setup(self) -> None:
        """Declare zones, counters, phases and points."""
        raise NotImplementedError(f"game '{self.name}' must define setup()")

    def prepare(self) -> None:
        """With all rules attached: build tables, and refuse settings that cannot work together."""

    def all_attached(self) -> None:
        """With the house rules attached too: leave out the work that no rule needs."""

    def audit(self) -> None:
        """Look for problems that are too slow to look for at every load. `check` calls this."""

    def sort_key(self, card: Card) -> int:
        """How a hand is sorted for its holder."""
        return card.order

    def check_deal(self, deal: Deal) -> None:
        """Raise `ActionError` unless a fixed deal can be played. It is known to fit the deck."""
        self.check_hands(deal)

    def check_hands(self, deal: Deal, further_piles: int = 0) -> None:
        """The usual demands on a fixed deal: a hand for each seat, with suits if they matter.

        After any further piles of the game's, one more is the top of the stock.
        """
        if not self.players <= len(deal.piles) <= self.players + further_piles + 1:
            raise ActionError(Text("deal.piles", piles=len(deal.piles), players=self.players))
        for seat, hand in enumerate(deal.piles[: self.players]):
            if not hand:
                raise ActionError(Text("deal.empty", hand=seat + 1))
        bare = [card for pile in deal.written for card in pile if is_bare(card)]
        if bare and self.suits_matter:
            raise ActionError(Text("cards.need_suit", card=bare[0]))

    def stack(self, state: State) -> Sequence[Card] | None:
        """The order in which the last deal's cards are gathered, if not that of a new pack."""
        return None

    def cannot_hold(self, view: View) -> Mapping[str, Collection[Card]]:
        """By zone id, the cards that play has shown not to be there. `sample` deals around them."""
        return {}

    def goes_on(self, state: State) -> bool:
        """Whether the match's next deal can be played."""
        return True

    def summary(self, state: State) -> Mapping[str, Any]:
        """Further fields for `play --json` and for examples. They may show hidden cards."""
        return {}

    def analyst(self) -> Any:
        """The `Analyst` for simulations of this game. By default, the one registered for it."""
        return self.maker.analyst()

    def judge(self, cards: str, against: str | None) -> Report:
        """What these cards are (`kinds`), and whether they win (`beats`)."""
        raise self._cannot("judge")

    def moves(self, hand: str, against: str | None) -> Report:
        """The legal plays from a hand (`actions`)."""
        raise self._cannot("moves")

    def odds(self) -> Report:
        """Exact `counts` by kind, and their `total`."""
        raise self._cannot("odds")

    def explain(self) -> Sequence[Chapter] | None:
        """The rule book for these options. With None, it is made from their descriptions."""
        return None

    def specimens(self) -> Iterable[tuple[str, str | None]]:
        """Arguments for `judge` that tell variants apart, simplest first. `diff` tries them."""
        return ()

    def form_hints(self) -> FormHints:
        """What a form cannot tell from the options' types."""
        return FormHints()

    def _add(self, kind: str, key: Any, part: object, replace: bool) -> None:
        known = getattr(self, f"{kind}s")
        if not replace and known.get(key, part) != part and self.edition > 1:
            message = Message(
                "'{key}' is declared twice; rename one, or in Python say `replace=True`", key=key
            )
            self.refuse(message, f"counters.{key}", f"rules.{self.attached.attaching}")
        known[key] = part

    def _cannot(self, command: str) -> CardEngineError:
        return CardEngineError(
            Message("the game '{name}' has nothing for {command}", name=self.name, command=command),
            "unsupported",
        )


class Rule(Generic[OptionsT]):
    """A mechanic that a ruleset switches on by name. Its docstring describes it to users."""

    name: ClassVar[str]
    game: ClassVar[str]
    role: ClassVar[str | None] = None
    """A job that only one rule can have, such as "scoring". A child ruleset's takes it over."""
    words: ClassVar[Words] = {}
    changes_play: bool = True
    """False promises that it changes only what a deal is worth, so search need not follow it."""

    def __init__(self, options: OptionsT) -> None:
        self.options = options

    def attach(self, game: Any) -> None:
        """Say what happens `when`, `forbid` actions, and declare any parts of its own."""
        raise NotImplementedError(f"rule '{self.name}' must define attach()")

    def explain(self) -> Sequence[Text] | None:
        """Its lines in the rule book. With None: the words `rule.NAME`, or else its docstring."""
        return None
