"""What a front end needs besides `cardengine.api`. docs/server.md describes these names."""

from cardengine.authoring.picks import occasions, picks, sentences
from cardengine.checking.files import find_rulesets, problems_of
from cardengine.cli.common import lang_option
from cardengine.errors import CardEngineError, RulesetError
from cardengine.files import decode
from cardengine.machine.actions import action_text
from cardengine.machine.match import Match
from cardengine.notation import fold
from cardengine.presentation.asking import Asking, asking_of, declines, last_turn
from cardengine.presentation.dimming import dimmed
from cardengine.presentation.narration import captions, narrate
from cardengine.presentation.wire import (
    action_from_json,
    action_to_json,
    event_from_json,
    event_to_json,
    view_from_json,
    view_to_json,
)
from cardengine.records.journal import Journal
from cardengine.ruleset.installed import (
    installed_rulesets,
    load_installed,
    read_yaml,
    settings_schema,
    translate,
)
from cardengine.ruleset.loader import load_stored, loads
from cardengine.ruleset.rulebook import book_phrases
from cardengine.ruleset.rules import bots_may_compile
from cardengine.ruleset.standalone import own_texts
from cardengine.terminal.prompt import Prompt, QuitError, Wish
from cardengine.terminal.screen import Screen
from cardengine.terminal.streams import has_signs
from cardengine.text.hints import printable
from cardengine.text.messages import message_of
from cardengine.text.phrasebook import LANGUAGES, Phrasebook

__all__ = [
    "LANGUAGES",
    "Asking",
    "CardEngineError",
    "Journal",
    "Match",
    "Phrasebook",
    "Prompt",
    "QuitError",
    "RulesetError",
    "Screen",
    "Wish",
    "action_from_json",
    "action_text",
    "action_to_json",
    "asking_of",
    "book_phrases",
    "bots_may_compile",
    "captions",
    "declines",
    "decode",
    "dimmed",
    "event_from_json",
    "event_to_json",
    "find_rulesets",
    "fold",
    "has_signs",
    "installed_rulesets",
    "lang_option",
    "last_turn",
    "load_installed",
    "load_stored",
    "loads",
    "message_of",
    "narrate",
    "occasions",
    "own_texts",
    "picks",
    "printable",
    "problems_of",
    "read_yaml",
    "sentences",
    "settings_schema",
    "translate",
    "view_from_json",
    "view_to_json",
]
