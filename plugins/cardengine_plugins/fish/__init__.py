"""Kitten Fishing (小猫钓鱼). The exported names are for rules from other packages."""

from typing import Any

from cardengine.api import Bot, Game, Rule, hookimpl
from cardengine_plugins.fish.bot import FishBot
from cardengine_plugins.fish.game import Catch, Catcher, Fish
from cardengine_plugins.fish.rules import (
    AceCatchesAny,
    ArrangeHand,
    KingTakesAll,
    SpecialCards,
    TopCardOnly,
)

__all__ = ["Catch", "Catcher", "Fish"]


@hookimpl
def cardengine_register_games() -> list[type[Game[Any]]]:
    return [Fish]


@hookimpl
def cardengine_register_rules() -> list[type[Rule[Any]]]:
    return [SpecialCards, AceCatchesAny, KingTakesAll, TopCardOnly, ArrangeHand]


@hookimpl
def cardengine_register_bots() -> list[type[Bot[Any]]]:
    return [FishBot]
