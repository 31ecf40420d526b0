"""The messages on a table's socket. Run this module to print schemas/message.schema.json."""

from __future__ import annotations

import json
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

PROTOCOL = 1
API = f"/api/v{PROTOCOL}"
LONGEST_NAME = 24

Language = Literal["en", "zh"]
Count = Annotated[int, Meta(ge=0, le=2**31)]
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
ActionText = Annotated[str, Meta(max_length=500)]
Json = dict[str, Any]


class Request(Struct, tag=str.lower, kw_only=True, forbid_unknown_fields=True):
    id: Count = 0


class Hello(Request):
    """The first message. Without a seat's token, the client watches."""

    protocol: int
    token: Annotated[str, Meta(max_length=100)] = ""
    lang: Language = "en"
    catalogue: Annotated[bool, Meta(description="Ask for the game's whole catalogue.")] = False


class Sit(Request):
    """Take a free seat, before or between games."""

    name: Name = ""


class Leave(Request):
    """Give up the seat, before or between games."""


class Start(Request):
    """As the host, deal the game of this number. Bots take the free seats."""

    game: Count


class Act(Request):
    """Take an action. `game` and `step` are those of the view in which it was chosen."""

    game: Count
    step: Count
    action: ActionText


class Read(Request):
    """Ask which legal action a text names, without taking it."""

    action: ActionText


class Hint(Request):
    """Ask for a suggestion: number 0 is a bot's choice, and the rest go through all actions."""

    number: Count = 0


class Away(Request):
    """Let a bot stand in, or take over from it."""

    on: bool


class Choice(Struct):
    """A legal action."""

    text: str
    verb: str
    cards: list[str]
    label: str


class Choices(Struct):
    """What the seat may do. Of more than 40 actions only a sample is listed, with every verb."""

    count: int
    actions: list[Choice]


class Phrase(Struct, omit_defaults=True):
    """Words in the client's language, with any groups of cards to draw for them."""

    text: str
    cards: list[list[str]] = []
    event: int | None = None


class Scene(Struct):
    """A game as one client may see it."""

    view: Annotated[Json, Meta(description="In an update, only the parts that have changed.")]
    events: Annotated[list[Json], Meta(description="Each has a `type` and a `number`.")]
    choices: Choices
    lines: list[Phrase]
    captions: list[Phrase]
    seat_captions: list[list[Phrase]]


class Player(Struct):
    """A seat. One without a person is free between games, and a bot's during them."""

    name: str
    person: bool
    present: bool
    away: bool
    wins: int
    points: int


class Message(Struct, tag=str.lower, omit_defaults=True):
    pass


class Welcome(Message):
    """The answer to `hello`. `words` has the game's title and labels in the client's language."""

    protocol: int
    link: str
    turn_seconds: int
    words: dict[str, str]
    deck: list[str]
    catalogue: dict[str, str | dict[str, str]] = {}


class Room(Message):
    """Who is at the table. `seat` is the client's own, and `game` is 0 before the first."""

    game: int
    seat: int | None
    host: int | None
    players: list[Player]
    spectators: int
    clocks: Annotated[dict[int, float], Meta(description="Seconds left, by seat.")]


class Snapshot(Message):
    """The whole view with the latest events: on arrival, and when a game starts."""

    game: int
    scene: Scene


class Update(Message):
    """What one action changed. Its events follow the client's last without a gap."""

    scene: Scene
    clocks: dict[int, float]


class Ack(Message):
    """The request with this id is done and stored. Its effects were sent before."""

    id: int
    token: Annotated[str | None, Meta(description="For `sit`.")] = None
    action: Annotated[Choice | None, Meta(description="For `read` and `hint`.")] = None


class Refusal(Message):
    """Nothing was changed. Without an id, it answers no request that could be read."""

    id: int | None
    code: str
    message: str
    choices: Annotated[list[Choice], Meta(description="For the code `ambiguous`.")] = []


FromClient = Hello | Sit | Leave | Start | Act | Read | Hint | Away
FromServer = Welcome | Room | Snapshot | Update | Ack | Refusal


def message_schema() -> Json:
    (from_client, from_server), parts = msgspec.json.schema_components([FromClient, FromServer])
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"A message at a cardengine table, in protocol {PROTOCOL}",
        "anyOf": [{"$ref": "#/$defs/FromClient"}, {"$ref": "#/$defs/FromServer"}],
        "$defs": {"FromClient": from_client, "FromServer": from_server, **parts},
    }


if __name__ == "__main__":
    print(json.dumps(message_schema(), indent=1))
