"""Putting a game together from a valid ruleset: its options, its rules and its house rules."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import msgspec

from cardengine.cards import FLOWER
from cardengine.errors import ActionError, Problem, RulesetError
from cardengine.house.attaching import House, team_mistakes
from cardengine.house.goal import goal_of
from cardengine.house.mistakes import MistakeError
from cardengine.house.phases.written import announce_phases
from cardengine.machine.game import Game, Rule, options_type
from cardengine.machine.state import ELIMINATED
from cardengine.machine.teams import Teams
from cardengine.plugins.registry import Named
from cardengine.ruleset.format import RulesetFile
from cardengine.ruleset.limits import MAX_DEALS
from cardengine.ruleset.placing import problem_of
from cardengine.ruleset.source import Source
from cardengine.text.messages import Message, message_of
from cardengine.text.phrasebook import CORE_WORDS, LANGUAGES, in_language


class Assembly:
    """Each step raises `RulesetError` with the problems that keep the next from being taken."""

    def __init__(self, source: Source, file: RulesetFile, cls: type[Game[Any]]) -> None:
        self._source, self._file = source, file
        players = cls.default_players if file.players is None else file.players
        if players not in cls.seats:
            message = Message(
                "'{name}' is for {fewest} to {most} players, not {players}",
                name=cls.name,
                fewest=cls.seats[0],
                most=cls.seats[-1],
                players=players,
            )
            raise self._refusal(message, "players")
        options = self._options(cls, file.options, "options")
        try:
            self.game = cls(options, players, file.deals)
        except ActionError as refusal:
            message = Message("cannot remove a card: {refusal}", refusal=refusal)
            raise self._refusal(message, "options.deck.remove", "options.deck") from None

    def rules(self, classes: Named[type[Rule[Any]]]) -> list[Rule[Any]]:
        return [
            classes[name](self._options(classes[name], own, f"rules.{name}"))
            for name, own in self._file.rules.items()
        ]

    def attach(self, rules: list[Rule[Any]]) -> House:
        """Set the game up, with these rules and then the house rules."""
        game = self.game
        self._set_up(rules)
        enders = self._attach_in_python(rules)
        if enders and not self._source.caps_deals(enders):
            game.deals = MAX_DEALS
        with self._placing_mistakes():
            game.prepare()
        self._stop_at_errors()
        game.attached.game_is_prepared()
        house = House(game, self._file, self._source.is_newest)
        self._stop_at(house.mistakes)
        self._stop_at_errors()
        if enders or game.declares(ELIMINATED):
            _word_the_deal(game, house)
        if game.edition == 1:
            game.seams.sums_points = False
        return house

    def _set_up(self, rules: list[Rule[Any]]) -> None:
        game, teams = self.game, self._file.teams_of(self.game.players)
        if not game.deck:
            raise self._refusal(Message("the deck has no cards left"), "options.deck.remove")
        game.edition = self._file.edition
        self._stop_at(team_mistakes(teams, game.players))
        game.attached.teams = Teams(game.players, teams)
        game.attached.rules += rules
        with self._placing_mistakes():
            announce_phases(game, self._file)
        game.setup()
        if FLOWER in game.deck and not game.seams.takes_flower:
            message = Message("the game '{name}' has no use for a third joker", name=game.name)
            # With whatever else the game has found in setting up.
            game.refuse(message, "options.deck.extra")
            self._stop_at_errors()

    def _attach_in_python(self, rules: list[Rule[Any]]) -> list[str]:
        """Returns the keys of whatever can end the match before its last deal."""
        game, attached = self.game, self.game.attached
        enders = ["game"] if attached.endings else []
        if self._file.until is not None:
            enders.append("until")
        for rule in rules:
            attached.attaching, endings = rule.name, len(attached.endings)
            rule.attach(game)
            if len(attached.endings) > endings:
                enders.append(f"rules.{rule.name}")
        attached.attaching = ""
        for seat, team in enumerate(attached.teams):
            # A terminal has only the view and the words, and no view tells the teams.
            partners = (f"partners.{seat}.{other}" for other in team if other != seat)
            game.own_words |= dict.fromkeys(partners, CORE_WORDS["seat.partner"])
        return enders

    def _options(self, cls: type, data: Any, key: str) -> Any:
        try:
            return msgspec.convert(data, options_type(cls))
        except msgspec.ValidationError as error:
            # What only the type can see, such as a check in its `__post_init__`.
            raise self._refusal(f"{key}: " + message_of(error), key) from None

    @contextmanager
    def _placing_mistakes(self) -> Iterator[None]:
        try:
            yield
        except MistakeError as mistake:
            self._stop_at([mistake])

    def _stop_at_errors(self) -> None:
        if self.game.refused:
            raise RulesetError(complaints_of(self.game, self._source))

    def _stop_at(self, mistakes: Iterable[MistakeError]) -> None:
        if problems := [problem_of(mistake, self._source.merged) for mistake in mistakes]:
            raise RulesetError(problems)

    def _refusal(self, message: str, *keys: str) -> RulesetError:
        return RulesetError([Problem(self._source.place_of(keys), message)])


def complaints_of(game: Game[Any], source: Source) -> list[Problem]:
    return [
        Problem(source.place_of(keys), Message(message), severity)
        for message, keys, severity in dict.fromkeys(game.complaints)
    ]


def _word_the_deal(game: Game[Any], house: House) -> None:
    """A match that ends on a condition does not know how many deals it will have."""
    goal = goal_of(house.until)
    number = CORE_WORDS["deal.open_ended" if game.deals == MAX_DEALS else "deal.at_most"]
    ending = CORE_WORDS["deal.floor" if goal and goal.startswith("-") else "deal.goal"]
    game.own_words["deal.number"] = {
        lang: in_language(number, lang)
        + (in_language(ending, lang).format(goal=goal) if goal else "")
        for lang in LANGUAGES
    }
