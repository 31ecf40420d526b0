"""JSON Schemas from the declared options, and ways to walk them."""

from __future__ import annotations

from typing import Any

from cardengine.machine.game import options_type
from cardengine.machine.options import CARD_PATTERN, RANK_PATTERN, SUIT_PATTERN, Schema, schema_of
from cardengine.plugins.registry import Registry, describe
from cardengine.ruleset.format import RulesetFile

SWITCHES = "x-switches"
"""Marks a mapping of known names in which `true` and `false` switch entries on and off."""

_TYPES = {bool: "boolean", int: "integer", float: "number", str: "string"}
_TYPES |= {list: "array", dict: "object", type(None): "null"}


def ruleset_schema(registry: Registry, game: str | None) -> Schema:
    """The schema of a merged ruleset. Without a game, options and rules go unchecked."""
    schema = schema_of(RulesetFile)
    if game is None:
        return schema
    properties = schema["properties"]
    rules = {
        name: schema_of(options_type(rule)) | {"description": describe(rule)}
        for name, rule in registry.rules(game).usable().items()
    }
    own = {
        "options": properties["options"] | schema_of(options_type(registry.games[game])),
        "rules": properties["rules"]
        | {"properties": rules, "additionalProperties": False, SWITCHES: True},
    }
    return schema | {"properties": properties | own}


def branches(schema: Schema) -> list[Schema]:
    """The alternatives that a schema allows."""
    if "anyOf" not in schema:
        return [schema]
    return [branch for alternative in schema["anyOf"] for branch in branches(alternative)]


def branch_for(schema: Schema, value: Any) -> Schema | None:
    """The alternative that is of this value's type."""
    return next((b for b in branches(schema) if b.get("type") == _TYPES.get(type(value))), None)


def entry_schema(schema: Schema, key: str) -> Schema:
    """The schema of one entry of a mapping. Empty where anything goes, or the key is unknown."""
    other = schema.get("additionalProperties")
    found: Schema = schema.get("properties", {}).get(key, other if isinstance(other, dict) else {})
    return found


def is_table(schema: Schema) -> bool:
    """Whether a mapping's keys are the ruleset's own, and `false` switches an entry off."""
    entries = schema.get("additionalProperties")
    return isinstance(entries, dict) and bool(entries) and branch_for(entries, True) is None


def names_cards(schema: Schema) -> bool:
    return schema.get("pattern") in (RANK_PATTERN, CARD_PATTERN, SUIT_PATTERN)
