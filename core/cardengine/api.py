"""Everything that a plugin needs. The bundled plugins import nothing else from the core."""

from cardengine.bots.bot import Bot, Playable
from cardengine.bots.racing import Budget, Candidate, Trial
from cardengine.bots.scoring import ScoringBot
from cardengine.bots.search import Advice, SearchBot
from cardengine.bots.tells import Tell
from cardengine.cards import FLOWER, JOKERS, RANKS, SUITS, Card
from cardengine.errors import ActionError
from cardengine.house.conditions import Condition
from cardengine.house.defining import Definitions, defined
from cardengine.machine.actions import Action, AmbiguousActionError, Answer, counted_as
from cardengine.machine.analyst import Analyst
from cardengine.machine.bans import sift
from cardengine.machine.chance import Random
from cardengine.machine.counters import Counter, Counters, SeatCounter, SharedCounter, value_of
from cardengine.machine.coverage import Coverage
from cardengine.machine.events import (
    Acted,
    Announced,
    DealEnded,
    DealStarted,
    Event,
    Gathered,
    MatchEnded,
    Moved,
    Proved,
    Sealed,
    Shown,
    Shuffled,
    Unsealed,
)
from cardengine.machine.game import Game, Point, Rule
from cardengine.machine.ledger import Entry, Ledger
from cardengine.machine.match import Match
from cardengine.machine.offers import Offer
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
    formerly,
    ranks_of,
    wording,
)
from cardengine.machine.order import forget_skips, has_dropped, is_steered, whose_turn
from cardengine.machine.origins import made_as, native
from cardengine.machine.pauses import Pause
from cardengine.machine.phases import Auto, Together, Turn
from cardengine.machine.picking import SomeActions, picking_from_hand
from cardengine.machine.reports import Bar, Chapter, FormHints, Report
from cardengine.machine.state import END, State
from cardengine.machine.view import View, ZoneView
from cardengine.machine.vocabulary import effects, facts, moments, types
from cardengine.machine.vocabulary.declarations import (
    NOBODY,
    Acting,
    Effect,
    Fact,
    Moment,
    Now,
    Type,
    bounded,
)
from cardengine.machine.vocabulary.moments import Over, Paying, Scoring
from cardengine.machine.zones import STOCK, Pile, Zone
from cardengine.notation import Deal, find_cards, is_bare, read_cards
from cardengine.plugins.hooks import hookimpl
from cardengine.ruleset.rules import Rules
from cardengine.text.hints import did_you_mean
from cardengine.text.messages import Message
from cardengine.text.phrasebook import Catalogue, Text

__all__ = [
    "END",
    "FLOWER",
    "JOKERS",
    "NOBODY",
    "RANKS",
    "STOCK",
    "SUITS",
    "Acted",
    "Acting",
    "Action",
    "ActionError",
    "Advice",
    "AmbiguousActionError",
    "Analyst",
    "Announced",
    "Answer",
    "Auto",
    "Bar",
    "Bot",
    "Budget",
    "Candidate",
    "Card",
    "CardOrRank",
    "Catalogue",
    "Chapter",
    "Condition",
    "Counter",
    "Counters",
    "Coverage",
    "Deal",
    "DealEnded",
    "DealStarted",
    "Deck",
    "Definitions",
    "Effect",
    "Entry",
    "Event",
    "Fact",
    "FormHints",
    "Game",
    "GameOptions",
    "Gathered",
    "Id",
    "Ledger",
    "Match",
    "MatchEnded",
    "Message",
    "Moment",
    "Moved",
    "Names",
    "Now",
    "Offer",
    "Options",
    "Over",
    "Pause",
    "Paying",
    "Pile",
    "Playable",
    "Point",
    "Proved",
    "Random",
    "Rank",
    "Report",
    "Rule",
    "Rules",
    "Scoring",
    "ScoringBot",
    "Sealed",
    "SearchBot",
    "SeatCounter",
    "SharedCounter",
    "Shown",
    "Shuffled",
    "SomeActions",
    "State",
    "Suit",
    "Tell",
    "Text",
    "Together",
    "Trial",
    "Turn",
    "Type",
    "Unsealed",
    "View",
    "Zone",
    "ZoneView",
    "about",
    "between",
    "bounded",
    "counted_as",
    "defined",
    "did_you_mean",
    "effects",
    "facts",
    "find_cards",
    "fits",
    "forget_skips",
    "formerly",
    "has_dropped",
    "hookimpl",
    "is_bare",
    "is_steered",
    "made_as",
    "moments",
    "native",
    "picking_from_hand",
    "ranks_of",
    "read_cards",
    "sift",
    "types",
    "value_of",
    "whose_turn",
    "wording",
]
