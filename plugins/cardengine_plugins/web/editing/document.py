"""A ruleset's text, changed in place so that its comments and spelling stay."""

from __future__ import annotations

import io
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError

from cardengine.api import ActionError, read_cards
from cardengine.frontend import read_yaml
from cardengine_plugins.web.refusals import refusal

MISSING: Any = object()
Path = Sequence[str]


class Document:
    def __init__(self, text: str) -> None:
        # First by the engine's own reader, which has the limits and the messages.
        read_yaml(text)
        indents = re.findall(r"(?m)^( +)[^\s#-]", text)
        step = min(map(len, indents), default=2)
        self._yaml = YAML()
        self._yaml.preserve_quotes, self._yaml.width = True, 1 << 20
        self._yaml.indent(mapping=step, sequence=step + 2, offset=step)
        try:
            self._root = self._yaml.load(text)
        except (YAMLError, ValueError):
            raise refusal("not_editable") from None
        if not isinstance(self._root, dict):
            raise refusal("not_editable")

    def __str__(self) -> str:
        out = io.StringIO()
        self._yaml.dump(self._root, out)
        return out.getvalue()

    def get(self, path: Path) -> Any:
        node = self._root
        for key in path:
            if not isinstance(node, dict):
                return MISSING
            node = node.get(_spelling(node, key), MISSING)
        return node

    def data(self, path: Path) -> Any:
        """What is written there, as the engine reads it."""
        node = read_yaml(str(self))
        for key in path:
            node = node[_spelling(node, key)]
        return node

    def put(self, path: Path, value: Any) -> None:
        node = self._root
        for key in path[:-1]:
            if not isinstance(node.get(key := _spelling(node, key)), dict):
                node[key] = CommentedMap()
            node = node[key]
        _assign(node, path[-1], value)

    def remove(self, path: Path) -> None:
        """Along with any mappings that this leaves empty. An empty rule, though, is on."""
        parent = self.get(path[:-1])
        if isinstance(parent, dict):
            parent.pop(_spelling(parent, path[-1]), None)
            if not parent and len(path) == 3 and path[0] in ("rules", "house_rules"):
                self.put(path[:-1], True)
            elif not parent and len(path) > 1:
                self.remove(path[:-1])

    def overlay(self, child: Document) -> None:
        """Take in a ruleset that extends this one."""
        for key in ("name", "description", "examples"):
            self._root.pop(key, None)
        _merge(self._root, {k: v for k, v in child._root.items() if k != "extends"})

    def path_at(self, line: int, column: int) -> list[str]:
        """The keys that lead to a place in the text that this was made from."""
        path: list[str] = []
        node, place = self._root, (line - 1, column - 1)
        while isinstance(node, CommentedMap) and node.lc.data:
            before = [key for key, start in node.lc.data.items() if tuple(start[:2]) <= place]
            if not before:
                break
            path.append(str(before[-1]).strip().replace("-", "_"))
            node = node[before[-1]]
        return path


def node_at(node: Any, path: Path) -> Any:
    """In a loaded ruleset's source. None if it is not there."""
    for key in path:
        node = node and node.get(key)
    return node


def _same_key(key: object) -> object:
    """`hand-size` is `hand_size`, and `10` is `T`."""
    with suppress(ActionError):
        if len(cards := read_cards(str(key))) == 1 and "joker" not in str(key):
            return cards[0]
    return str(key).strip().replace("-", "_")


def _spelling(node: dict[Any, Any], key: Any) -> Any:
    return next((own for own in node if _same_key(own) == _same_key(key)), key)


def _assign(node: dict[Any, Any], key: str, value: Any) -> None:
    key = _spelling(node, key)
    old = node.get(key)
    if isinstance(old, dict) and isinstance(value, dict) and value:
        kept = {_same_key(each) for each in value}
        for gone in [each for each in old if _same_key(each) not in kept]:
            del old[gone]
        for inner, each in value.items():
            _assign(old, inner, each)
    elif not (old == value and isinstance(old, bool) == isinstance(value, bool) and key in node):
        node[key] = _styled(value)


def _styled(value: Any, depth: int = 0) -> Any:
    """Lists, and mappings within a mapping, go on one line, as people write them."""
    if isinstance(value, dict):
        mapping = CommentedMap({key: _styled(each, depth + 1) for key, each in value.items()})
        if depth:
            mapping.fa.set_flow_style()
        return mapping
    if isinstance(value, list):
        items = CommentedSeq(_styled(each, depth + 1) for each in value)
        items.fa.set_flow_style()
        return items
    return int(value) if isinstance(value, str) and re.fullmatch("[2-9]", value) else value


def _merge(parent: dict[Any, Any], child: dict[Any, Any]) -> None:
    for written, value in child.items():
        key = _spelling(parent, written)
        if isinstance(old := parent.get(key), dict) and isinstance(value, dict) and key != "then":
            _merge(old, value)
        elif isinstance(old, dict) and value is True:
            old.pop("enabled", None)
        else:
            parent[key] = value
