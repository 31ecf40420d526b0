"""Everything that is installed, by name."""

from __future__ import annotations

import inspect
import os
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from cardengine.bots.bot import Bot
from cardengine.errors import PluginError
from cardengine.machine.game import Game, Rule
from cardengine.plugins.discovery import LIMIT_VARIABLE, Origin, Plugin, discover

if TYPE_CHECKING:
    import click

T = TypeVar("T")


class Shelf(Generic[T]):
    """Things of one kind. A bundled name always wins; a name that two others claim is unusable."""

    def __init__(self, kind: str, claims: Iterable[tuple[str, T, Origin]]) -> None:
        self._kind = kind
        self._claims: dict[str, list[tuple[T, Origin]]] = {}
        for name, thing, origin in claims:
            self._claims.setdefault(name, []).append((thing, origin))

    def __contains__(self, name: object) -> bool:
        return name in self._claims

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self._claims))

    def __getitem__(self, name: str) -> T:
        if self._disputed(name):
            raise PluginError(self.clash(name), "name_clash")
        return self._claims[name][0][0]

    def usable(self) -> dict[str, T]:
        return {name: self[name] for name in self if not self._disputed(name)}

    def origin(self, name: str) -> Origin:
        return self._claims[name][0][1]

    def clashes(self) -> list[str]:
        return [self.clash(name) for name in self if len(self._claims[name]) > 1]

    def _disputed(self, name: str) -> bool:
        return len(self._claims[name]) > 1 and not self.origin(name).bundled

    def clash(self, name: str) -> str:
        claimants = " and ".join(str(origin) for _, origin in self._claims[name])
        outcome = "uninstall one" if self._disputed(name) else "the bundled one is used"
        return f"the {self._kind} '{name}' is claimed by {claimants}; {outcome}"


class Registry:
    """The games, rules, bots, commands and rulesets of a set of plugins."""

    def __init__(self, plugins: Iterable[Plugin]) -> None:
        self.plugins = sorted(plugins, key=lambda plugin: not plugin.origin.bundled)
        self.games: Shelf[type[Game[Any]]] = self._shelf("game")
        self.rulesets: Shelf[Path] = Shelf(
            "ruleset", ((file.stem, file, origin) for file, origin in self._all("rulesets"))
        )

    @cached_property
    def commands(self) -> Shelf[click.Command]:
        return self._shelf("command")

    def rules(self, game: str) -> Shelf[type[Rule[Any]]]:
        return self._shelf("rule", game)

    def bots(self, game: str | None) -> Shelf[type[Bot[Any]]]:
        """One game's own bots, or with None those for every game."""
        return self._shelf("bot", game)

    def games_with_rule(self, name: str) -> list[str]:
        return sorted({rule.game for rule, _ in self._all("rules") if rule.name == name})

    @cached_property
    def authors(self) -> dict[str, str]:
        """Which plugin each module belongs to, for naming the one that raised."""
        authors = {plugin.origin.module: str(plugin.origin) for plugin in self.plugins}
        for kind in ("games", "rules", "bots"):
            for thing, origin in self._all(kind):
                authors.setdefault(thing.__module__, str(origin))
        return authors

    def author_of(self, cls: type) -> str:
        return self.authors.get(cls.__module__, f"module {cls.__module__}")

    def skipped(self) -> list[str]:
        """A line for each plugin that could not be loaded."""
        return [f"{p.origin} was skipped: {p.error}" for p in self.plugins if p.error]

    def why_missing(self) -> str:
        """The end of a message about a name that no plugin provides."""
        reasons = self.skipped()
        if LIMIT_VARIABLE in os.environ:
            reasons.append(f"{LIMIT_VARIABLE} limits which plugins load")
        return f" ({'; '.join(reasons)})" if reasons else ""

    def _all(self, kind: str) -> Iterator[tuple[Any, Origin]]:
        return ((thing, plugin.origin) for plugin in self.plugins for thing in plugin.adds(kind))

    def _shelf(self, kind: str, game: str | None = None) -> Shelf[Any]:
        claims = self._all(f"{kind}s")
        return Shelf(
            kind, ((t.name, t, by) for t, by in claims if getattr(t, "game", None) == game)
        )


def describe(cls: type) -> str:
    """The first paragraph of a game's, rule's or bot's docstring, on one line."""
    return " ".join(inspect.cleandoc(cls.__doc__ or "").split("\n\n")[0].split())


@cache
def installed() -> Registry:
    """The plugins of this Python environment, loaded once."""
    return Registry(discover())
