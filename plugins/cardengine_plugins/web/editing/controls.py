"""The control with which a value of some schema is edited."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from cardengine_plugins.web.protocol import Json

Choices = Mapping[str, Sequence[Sequence[str]]]
"""By an option's name: the names that it can hold, each with its label."""


def control_of(schema: Json, name: str, choices: Choices) -> Json:
    """It has a `type`, and the `default` if there is one. `name` is that of the option."""
    default = {"default": schema["default"]} if "default" in schema else {}
    return _control(schema, name, choices) | default


def is_record(schema: Json) -> bool:
    return "properties" in schema


def entries_of(schema: Json) -> Json:
    """The schema of a table's entries. Empty for anything else."""
    entries = schema.get("additionalProperties")
    return entries if isinstance(entries, dict) else {}


def words_of(name: str, schema: Json) -> Json:
    label = schema.get("title") or name.replace("_", " ")
    first, *more = re.split(r"(?<=\.)(?= )|(?<=。)", schema.get("description", ""))
    # Code tells how to write the value, which the control takes care of.
    first = re.sub(r"[,:，：] ?(as in|such as|如) `.*`| ?[(（]`[^`]*`[)）]", "", first)
    first = first.replace("`", "")
    plain = first + "".join(sentence for sentence in more if "`" not in sentence)
    return {"label": label, "help": plain.removeprefix(f"{label}：")}


def _control(schema: Json, name: str, choices: Choices) -> Json:
    kind = schema.get("type")
    if "anyOf" in schema:
        return _either(schema["anyOf"], name, choices)
    if "enum" in schema:
        named = zip(schema["enum"], schema["enumDescriptions"], strict=True)
        return {"type": "choice", "choices": [list(pair) for pair in named]}
    if cards := _kind_of_cards(schema):
        return {"type": "card", "of": cards}
    if kind == "boolean":
        return {"type": "switch"}
    if kind in ("integer", "number"):
        bounds = {"min": schema.get("minimum"), "max": schema.get("maximum")}
        return {"type": "number", "whole": kind == "integer", **bounds}
    if kind == "array":
        return _list(schema, name, choices)
    if is_record(schema):
        fields = [
            {"key": key, **words_of(key, own), "control": control_of(own, key, choices)}
            for key, own in schema["properties"].items()
        ]
        return {"type": "record", "fields": fields}
    if entries := entries_of(schema):
        keys = _control({"type": "string", **schema.get("propertyNames", {})}, name, choices)
        return {"type": "mapping", "keys": keys, "values": _control(entries, name, choices)}
    if "pattern" in schema and choices.get(name):
        return {"type": "choice", "choices": choices[name]}
    return {"type": "none" if kind == "null" else "text"}


def _either(branches: Sequence[Json], name: str, choices: Choices) -> Json:
    controls = [_control(branch, name, choices) for branch in branches]
    if any(branch.get("properties", {}).keys() == {"en", "zh"} for branch in branches):
        return {"type": "names"}
    return {"type": "either", "branches": controls}


def _list(schema: Json, name: str, choices: Choices) -> Json:
    item = _control(schema.get("items", {}), name, choices)
    sizes = {"fewest": schema.get("minItems", 0), "most": schema.get("maxItems")}
    if item["type"] == "card":
        return {"type": "cards", "of": item["of"], **sizes}
    return {"type": "list", "item": item, **sizes}


def _kind_of_cards(schema: Json) -> str | None:
    """Told by what the pattern accepts, which is all that a schema says."""
    pattern = schema.get("pattern", "^$")
    if re.match(pattern, "joker") and not re.match(pattern, "other"):
        return "card" if re.match(pattern, "As") else "rank"
    return "suit" if re.match(pattern, "s") and not re.match(pattern, "x") else None
