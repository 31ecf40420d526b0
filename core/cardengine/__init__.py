"""A rules engine for card games in which regional variants are data.

These names are for programs that play. Plugins import `cardengine.api`. Nothing else is public.
"""

from cardengine.cards.card import Card
from cardengine.errors import ActionError, CardEngineError, PluginError, RecordError, RulesetError
from cardengine.machine.actions import Action
from cardengine.machine.match import Match
from cardengine.machine.state import Result
from cardengine.machine.view import View
from cardengine.ruleset.loader import load, loads
from cardengine.ruleset.rules import Rules

__all__ = [
    "Action",
    "ActionError",
    "Card",
    "CardEngineError",
    "Match",
    "PluginError",
    "RecordError",
    "Result",
    "Rules",
    "RulesetError",
    "View",
    "load",
    "loads",
]
