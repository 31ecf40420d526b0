"""jsonschema's findings, as messages that a person can act on."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from jsonschema import Draft202012Validator, ValidationError
from referencing import Registry as References

from cardengine.errors import Problem
from cardengine.machine.options import CARD_PATTERN, ID_PATTERN, RANK_PATTERN, SUIT_PATTERN, Schema
from cardengine.ruleset.document import Node, full_width_hint
from cardengine.ruleset.schema import SWITCHES, branch_for, branches
from cardengine.text.hints import closest, did_you_mean, quoted

Path = Sequence[str | int]

_PATTERNS = {
    RANK_PATTERN: "a rank (A, 2 to 10, J, Q, K, B, R or joker)",
    CARD_PATTERN: "a rank or a card (3, As, joker)",
    SUIT_PATTERN: "a suit (s, h, d or c)",
    ID_PATTERN: "a name in lower-case letters, digits and _",
}
_TYPES = {
    "boolean": "true or false",
    "integer": "a whole number",
    "number": "a number",
    "string": "text",
    "array": "a list",
    "object": "a mapping",
    "null": "null",
}


def expected(schema: Schema) -> str:
    """What a schema allows, in words."""
    return " or ".join(_expected(branch) for branch in branches(schema))


def _expected(schema: Schema) -> str:
    if "enum" in schema:
        names = [
            str(name).lower() if isinstance(name, bool) else repr(name) for name in schema["enum"]
        ]
        return " or ".join(names) if len(names) < 3 else "one of " + ", ".join(names)
    if "pattern" in schema:
        return _PATTERNS.get(schema["pattern"], f"text that matches {schema['pattern']}")
    words = _TYPES.get(schema.get("type", ""), "anything")
    if "minimum" in schema and "maximum" in schema:
        return f"{words} from {schema['minimum']} to {schema['maximum']}"
    if "minimum" in schema or "maximum" in schema:
        side = "least" if "minimum" in schema else "most"
        return f"{words} of at {side} {schema.get('minimum', schema.get('maximum'))}"
    return words


def validate(root: Node, schema: Schema, unknown_rule: Callable[[str], str]) -> Iterator[Problem]:
    """Every way in which a merged tree breaks the schema. `unknown_rule` words that one case."""
    # An empty registry of references, so that nothing is ever fetched.
    validator = Draft202012Validator(schema, registry=References())
    yield from _Findings(root, schema, unknown_rule).problems(validator.iter_errors(root.plain()))


class _Findings:
    def __init__(self, root: Node, schema: Schema, unknown_rule: Callable[[str], str]) -> None:
        self.root, self.schema, self.unknown_rule = root, schema, unknown_rule

    def problems(self, errors: Iterable[ValidationError]) -> Iterator[Problem]:
        for error in errors:
            schema: Any = error.schema
            value: Any = error.instance
            path = tuple(error.absolute_path)
            if "propertyNames" in list(error.schema_path)[-2:-1]:
                message = f"the key {quoted(value)} in {_dotted(path)} must be {expected(schema)}"
                yield self.at_key((*path, str(value)), message)
            elif (
                error.validator == "anyOf"
                and isinstance(value, dict | list)
                and branch_for(schema, value)
            ):
                fitting = (e for e in error.context if e.validator != "enum" or e.path)
                yield from self.problems(e for e in fitting if e.validator != "type" or e.path)
            elif error.validator == "additionalProperties":
                for key in value:
                    if key not in schema.get("properties", {}):
                        yield self.at_key((*path, key), self.unknown(key, path, schema))
            elif error.validator == "required":
                for key in schema["required"]:
                    if key not in value:
                        yield self.at_key(path, f"{_dotted(path)} lacks '{key}'")
            else:
                yield Problem(self.node(path).place, self.wrong_value(error, path, schema))

    def wrong_value(self, error: ValidationError, path: Path, schema: Schema) -> str:
        value, name = error.instance, _dotted(path)
        if error.validator in ("minItems", "maxItems", "minLength", "maxLength", "maxProperties"):
            side = "least" if str(error.validator).startswith("min") else "most"
            return f"the length of {name} must be at {side} {error.validator_value}"
        if len(path) == 2 and path[0] == "rules":
            return f"{name} must be true, false or a mapping of its options, not {_shown(value)}"
        message = f"{name} must be {expected(schema)}, not {_shown(value)}"
        if tuple(path) == ("rules",):
            return f"{message}: write each as `name: true`"
        if not isinstance(value, str):
            return message
        if re.match(r"[\w-]+:\S", value):
            return f"{message}: put a space after the colon"
        if hint := full_width_hint(value):
            return f"{message}: {hint}"
        near = closest(value, (str(c) for b in branches(schema) for c in b.get("enum", ())))
        return f"{message}; did you mean '{near}'?" if near else message

    def unknown(self, key: str, path: Path, schema: Schema) -> str:
        if SWITCHES in schema:
            return self.unknown_rule(key)
        message = f"unknown key {quoted(key)}" + (f" in {_dotted(path)}" if path else "")
        if (home := _home_of(key, self.schema)) is not None:
            return (
                f"{message}; it belongs {f'under {_dotted(home)}' if home else 'at the top level'}"
            )
        known = schema.get("properties", {})
        return message + (did_you_mean(key, known) if known else "; it takes no options")

    def node(self, path: Path) -> Node:
        node = self.root
        for part in path:
            node = node.get(part) or node
        return node

    def at_key(self, path: Path, message: str) -> Problem:
        node = self.node(path)
        return Problem(node.key_place or node.place, message)


def _home_of(key: str, schema: Schema) -> Path | None:
    """Where a misplaced key would be right, looking at the outermost mappings first."""
    queue: list[tuple[Path, Schema]] = [((), schema)]
    for path, part in queue:
        properties = part.get("properties", {})
        if key in properties:
            return path
        queue += [((*path, name), child) for name, child in properties.items()]
    return None


def _dotted(path: Path) -> str:
    return ".".join(quoted(part)[1:-1] for part in path) or "the ruleset"


def _shown(value: Any) -> str:
    if isinstance(value, dict | list):
        return "a mapping" if isinstance(value, dict) else "a list"
    if value is None:
        return "empty"
    return quoted(value) if isinstance(value, str) else str(value).lower()
