"""A loaded ruleset, from which matches and bots are made."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

import msgspec

from cardengine.bots.bot import Bot, notes_of
from cardengine.bots.generic import WithOffers
from cardengine.bots.search import Advice, SearchBot
from cardengine.bots.seating import HUMAN
from cardengine.errors import ActionError, CardEngineError, Place, Problem
from cardengine.house.format import HouseKeys
from cardengine.house.starting import checked_start
from cardengine.machine.analyst import Analyst, NotCompiledError
from cardengine.machine.blame import blaming
from cardengine.machine.chance import Chance, Outcome, Random, SystemRandom, checked_seed
from cardengine.machine.driver import Driver
from cardengine.machine.game import options_type
from cardengine.machine.match import Match, Setup
from cardengine.machine.options import schema_of, wording
from cardengine.machine.reports import Report
from cardengine.machine.sampling import sample
from cardengine.machine.state import Given
from cardengine.machine.trace import Trace
from cardengine.machine.view import View
from cardengine.notation import Deal, fold, name_jokers, read_deal
from cardengine.plugins.discovery import Origin
from cardengine.plugins.registry import Registry
from cardengine.ruleset.assembly import Assembly, complaints_of
from cardengine.ruleset.document import from_python
from cardengine.ruleset.format import FORMAT, Example, RulesetFile
from cardengine.ruleset.idle import warn_of_idle_settings
from cardengine.ruleset.listing import Listing, listing_of
from cardengine.ruleset.normalize import normalize
from cardengine.ruleset.rulebook import Section, book_phrases, rule_book
from cardengine.ruleset.source import Source
from cardengine.ruleset.validation import validate
from cardengine.text.hints import did_you_mean, quoted
from cardengine.text.messages import Message
from cardengine.text.phrasebook import Phrasebook, Text, plain

if TYPE_CHECKING:
    from cardengine.compiled.playouts import Playouts

Cards = str | Sequence[str]


def bots_may_compile() -> bool:
    return os.environ.get("CARDENGINE_COMPILE") != "0" and find_spec("llvmlite") is not None


class Rules:
    """One variant, checked and ready. It never changes, and any number of matches can share it."""

    def __init__(self, source: Source, registry: Registry, game: str) -> None:
        self.source = source
        self.registry = registry
        self.note: str | None = None
        """Something about how it was found that the user should be told."""
        self.may_compile: Callable[[], bool] = lambda: True
        """Asked before a search waits for its rules to be compiled. With False the engine plays."""
        self._file = msgspec.convert(source.merged.plain(), RulesetFile)
        path = source.files[-1].path
        self.id = path.stem if path else game
        self.examples: Sequence[Example] = self._file.examples
        author = str(registry.games.origin(game))
        with blaming(registry.authors, author):
            assembly = Assembly(source, self._file, registry.games[game])
            self.game = assembly.game
            self.game.maker = self
            self.rules = assembly.rules(registry.rules(game))
            self.house = assembly.attach(self.rules)
            self.house_rules = self.house.rules
            """The house rules that are on, in their order."""
            self.game.all_attached()
            driver = Driver(self.game)
        self.players = self.game.players
        self.deals = self.game.deals
        self._setup = Setup(self.game, driver, self.phrasebook(), registry.authors, author)

    def __repr__(self) -> str:
        return f"<Rules {self.id}: {self.game.name} for {self.players}>"

    @property
    def listing(self) -> Listing:
        """Which game it is, or is a variant of, for a list of games."""
        return listing_of(self.source, self._file, wording(self._file.name or self.id))

    def start(
        self,
        seed: int | None = None,
        deal: str | None = None,
        *,
        game: int = 0,
        trace: Trace | None = None,
        totals: Sequence[int] = (),
        counters: Mapping[str, Any] | None = None,
        deal_number: int = 1,
    ) -> Match:
        """A new match. Without a seed it draws one; `game` numbers the matches of one seed.

        To try a rule, it can start from `totals`, `counters` and a later deal. No record has these.
        """
        seed, given = checked_seed(seed), None
        if deal is not None or totals or counters or deal_number > 1:
            fixed = None if deal is None else self.read_deal(deal)
            given = Given(fixed, *checked_start(self.house, totals, counters or {}), deal_number)
        return Match(self._setup, Chance(Random(seed, game)), given, seed=seed, trace=trace)

    def start_unseeded(
        self,
        outcomes: Sequence[Outcome] | None = None,
        deal: str | None = None,
        *,
        trace: Trace | None = None,
    ) -> Match:
        """A match whose chance is the operating system's, or with `outcomes` those alone."""
        chance = Chance(SystemRandom()) if outcomes is None else Chance(None, outcomes)
        given = None if deal is None else Given(self.read_deal(deal))
        return Match(self._setup, chance, given, trace=trace)

    def sample(self, view: View, seed: int | None = None) -> Match:
        """A match that agrees with all that the view's seat has seen. The seed deals the rest."""
        if not isinstance(view, View):
            raise CardEngineError(
                Message("`sample` takes a View, as `match.view` gives it"), "wrong_view"
            )
        with self._game_code():
            return sample(self._setup, view, checked_seed(seed))

    def bot(
        self, name: str = "heuristic", seed: int | None = None, *, seat: int = 0, game: int = 0
    ) -> Bot[Any]:
        """A bot by name, with any options after a colon: `name:key=value:key=value`."""
        name, *settings = name.split(":")
        listings = self.registry.bots(self.game.name), self.registry.bots(None)
        cls = next((listing[name] for listing in listings if name in listing), None)
        if cls is None:
            hint = (
                did_you_mean(name, {*listings[0], *listings[1], HUMAN} - {name})
                + self.registry.why_missing()
            )
            raise CardEngineError(
                Message("there is no bot {name}{hint}", name=quoted(name), hint=hint), "unknown_bot"
            )
        random = Random(checked_seed(seed), game, stream=1 + seat)
        with blaming(self.registry.authors, f"bot '{name}'"):
            bot = cls(self, _bot_options(cls, settings), random)
        if (offers := self.game.attached.offers) and not bot.weighs_offers:
            return WithOffers(bot, offers)
        return bot

    def advise(self, view: View, budget: str = "ms=1000", seed: int = 0) -> list[Advice]:
        """The best actions for a view's seat, best first, by the search bot."""
        return self.advise_with_notes(view, budget, seed)[0]

    def advise_with_notes(
        self, view: View, budget: str = "ms=1000", seed: int = 0, lang: str = "en"
    ) -> tuple[list[Advice], list[str]]:
        """The same, and where the search fell short of the rules in giving it."""
        bot = self.bot(f"search:{budget}", seed)
        with self._game_code():
            if not isinstance(bot, SearchBot):
                raise TypeError("a bot named 'search' must be a SearchBot")
            return bot.advise(view), notes_of(bot, lang)

    @property
    def has_rivals(self) -> bool:
        """Without any, all seats can win, or none, and neither is a draw."""
        return self.players > 1 and not self.game.seams.against_table

    def playouts(self) -> Playouts | None:
        """Compiled ones, for a search. None where the engine has to play."""
        found = self._playouts if bots_may_compile() else None
        return found if found and (found.translation.is_ready() or self.may_compile()) else None

    @cached_property
    def _playouts(self) -> Playouts | None:
        with suppress(ImportError, NotCompiledError):
            from cardengine.compiled.playouts import Playouts

            return Playouts(self)
        return None

    def read_deal(self, text: str) -> Deal:
        with self._game_code():
            try:
                deal = read_deal(str(text), self.game.deck)
                self.game.check_deal(deal)
            except ActionError as refusal:
                reason = Text("deal.refused", deal=quoted(text), reason=refusal.text)
                raise ActionError(reason, "bad_deal") from None
        return deal

    def judge(self, cards: Cards, against: Cards | None = None) -> Report:
        """What some cards are, and whether they beat others."""
        with self._game_code():
            return self._owning_up(self.game.judge(*self._asked(cards, against)))

    def moves(self, hand: Cards, against: Cards | None = None) -> Report:
        """The legal plays from a hand."""
        with self._game_code():
            return self._owning_up(self.game.moves(*self._asked(hand, against)))

    def _asked(self, cards: Cards, against: Cards | None) -> tuple[str, str | None]:
        own, other = _text(cards), None if against is None else _text(against)
        if "B" in self.game.deck or "R" not in self.game.deck:
            return own, other
        # The only joker is the red one, and a plain `joker` must mean it.
        return name_jokers(fold(own), "R"), other and name_jokers(fold(other), "R")

    def odds(self) -> Report:
        """Exact counts by kind."""
        with self._game_code():
            return self.game.odds()

    def phrasebook(
        self, lang: str = "en", names: Sequence[str] = (), signs: bool = False
    ) -> Phrasebook:
        """The words of the game, its rules and the ruleset, including `title` and `about`."""
        own = {
            "title": wording(self._file.name or self.id),
            "about": wording(self._file.description),
        }
        words = (self.game.words, *(rule.words for rule in self.rules), self.game.own_words, own)
        return Phrasebook(words, lang, names, signs, self.registry.translations)

    def explain(self, lang: str = "en") -> list[Section]:
        """The rule book of this exact variant, as plain text."""
        with self._game_code():
            return rule_book(self.house, book_phrases(self, lang))

    def resolved(self) -> dict[str, Any]:
        """The ruleset with nothing left to inherit or default, as data for `loads`."""
        file = self._file
        data = {
            "format": FORMAT,
            "edition": file.edition,
            "name": file.name or self.id,
            "description": file.description,
            "game": self.game.name,
            "requires": file.requires,
            "players": self.players,
            "deals": self.deals,
            "options": self.game.options,
            "rules": {rule.name: rule.options for rule in self.rules},
        }
        data |= {key: own for key in HouseKeys.__struct_fields__ if (own := getattr(file, key))}
        if file.teams:
            data["teams"] = file.teams_of(self.players)
        if shown := {key: file.result[key] for key in self.house.result}:
            data["result"] = shown
        else:
            data.pop("result", None)
        resolved: dict[str, Any] = plain(msgspec.to_builtins(data))
        return resolved

    def origins(self) -> list[Origin]:
        """The plugins that its game and rules come from."""
        listing = self.registry.rules(self.game.name)
        found = {listing.origin(rule.name) for rule in self.rules}
        return sorted(found | {self.registry.games.origin(self.game.name)})

    def analyst(self) -> Analyst:
        """The one that is registered for the game."""
        return self.registry.analyst(type(self.game))(self.game)

    def file_of(self, key: str) -> str | None:
        return self.source.file_of(key)

    def audit(self) -> list[Problem]:
        """Warnings, and the problems that are too slow to look for at every load."""
        with self._game_code():
            self.game.audit()
            if not self.game.refused:
                warn_of_idle_settings(self.house, self.source, self.registry)
        return [*self.source.warnings, *complaints_of(self.game, self.source)]

    def _owning_up(self, report: Report) -> Report:
        """Name the house rules and bans that a report has not taken into account."""
        banning = (ban.rule for ban in self.game.attached.bans)
        names = dict.fromkeys((*(rule.name for rule in self.house_rules), *banning))
        reacting = {r.name for r in self.house_rules if any(s.form != "ban" for s in r.steps)}
        followed = set(report.fields.get("followed", ())) - reacting
        left = [name for name in names if name not in followed]
        if not left:
            return report
        line = Text("house.not_followed", names=[Text(f"name.{name}") for name in left])
        fields = {**report.fields, "not_followed": left}
        if "followed" in fields:
            fields["followed"] = [name for name in names if name in followed]
        return Report(fields, [*report.lines, line], report.bars)

    @contextmanager
    def _game_code(self) -> Iterator[None]:
        try:
            with blaming(self.registry.authors, self._setup.author):
                yield
        except ActionError as refusal:
            refusal.phrasebook = self._setup.phrasebook
            raise


def _text(cards: Cards) -> str:
    return " ".join(map(str, cards)) if isinstance(cards, list | tuple) else str(cards)


def _bot_options(cls: type[Bot[Any]], settings: Sequence[str]) -> Any:
    given: Mapping[str, str] = dict(setting.partition("=")[::2] for setting in settings)
    declared = options_type(cls)
    if not given:
        return msgspec.convert({}, declared)
    schema = schema_of(declared)
    node = normalize(from_python(given, Place(f"bot '{cls.name}'")), schema, [])
    for problem in validate(node, schema, str):
        raise CardEngineError(f"{problem.place}: " + problem.message, "unknown_bot")
    return msgspec.convert(node.plain(), declared)
