"""Everything that a plugin needs. The bundled plugins import nothing else from the core."""

from cardengine.bots.bot import Bot
from cardengine.bots.search import Advice, Budget, Candidate, SearchBot, Trial
from cardengine.cards.card import JOKERS, RANKS, SUITS, Card
from cardengine.cards.notation import Deal, find_cards, is_bare, read_cards
from cardengine.errors import ActionError
from cardengine.machine.actions import Action, AmbiguousActionError
from cardengine.machine.analyst import Analyst
from cardengine.machine.chance import Random
from cardengine.machine.events import (
    Acted,
    Announced,
    DealEnded,
    DealStarted,
    Event,
    Gathered,
    MatchEnded,
    Moved,
    Sealed,
    Shown,
    Shuffled,
    Unsealed,
)
from cardengine.machine.game import Bar, Chapter, Game, Point, Report, Rule
from cardengine.machine.match import Match
from cardengine.machine.options import (
    CardOrRank,
    Deck,
    GameOptions,
    Id,
    Names,
    Options,
    Rank,
    Suit,
    about,
    between,
    fits,
    ranks_of,
    wording,
)
from cardengine.machine.phases import END, Auto, Together, Turn
from cardengine.machine.state import Counter, State
from cardengine.machine.view import View, ZoneView
from cardengine.machine.zones import STOCK, Pile, Zone
from cardengine.plugins.hooks import hookimpl
from cardengine.ruleset.rules import Rules
from cardengine.text.hints import did_you_mean
from cardengine.text.phrasebook import Catalogue, Text

__all__ = [
    "END",
    "JOKERS",
    "RANKS",
    "STOCK",
    "SUITS",
    "Acted",
    "Action",
    "ActionError",
    "Advice",
    "AmbiguousActionError",
    "Analyst",
    "Announced",
    "Auto",
    "Bar",
    "Bot",
    "Budget",
    "Candidate",
    "Card",
    "CardOrRank",
    "Catalogue",
    "Chapter",
    "Counter",
    "Deal",
    "DealEnded",
    "DealStarted",
    "Deck",
    "Event",
    "Game",
    "GameOptions",
    "Gathered",
    "Id",
    "Match",
    "MatchEnded",
    "Moved",
    "Names",
    "Options",
    "Pile",
    "Point",
    "Random",
    "Rank",
    "Report",
    "Rule",
    "Rules",
    "Sealed",
    "SearchBot",
    "Shown",
    "Shuffled",
    "State",
    "Suit",
    "Text",
    "Together",
    "Trial",
    "Turn",
    "Unsealed",
    "View",
    "Zone",
    "ZoneView",
    "about",
    "between",
    "did_you_mean",
    "find_cards",
    "fits",
    "hookimpl",
    "is_bare",
    "ranks_of",
    "read_cards",
    "wording",
]
