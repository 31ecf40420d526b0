"""Niuniu (斗牛, 牛牛). The exported names are for rules from other packages."""

from typing import Any

from cardengine.api import Bot, Game, Rule, hookimpl
from cardengine_plugins.niuniu.bankers import (
    BestHandBanks,
    BidForBanker,
    FixedBanker,
    RotatingBanker,
)
from cardengine_plugins.niuniu.bot import NiuniuBot
from cardengine_plugins.niuniu.game import Niuniu

__all__ = ["Niuniu"]


@hookimpl
def cardengine_register_games() -> list[type[Game[Any]]]:
    return [Niuniu]


@hookimpl
def cardengine_register_rules() -> list[type[Rule[Any]]]:
    return [FixedBanker, RotatingBanker, BestHandBanks, BidForBanker]


@hookimpl
def cardengine_register_bots() -> list[type[Bot[Any]]]:
    return [NiuniuBot]
