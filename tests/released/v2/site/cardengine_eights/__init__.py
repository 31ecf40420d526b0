from pathlib import Path
from typing import Any

from cardengine import api
from cardengine_eights.bot import Shedder
from cardengine_eights.game import CrazyEights

CARDENGINE_API = 2


@api.hookimpl
def cardengine_register_games() -> list[type[api.Game[Any]]]:
    return [CrazyEights]


@api.hookimpl
def cardengine_register_bots() -> list[type[api.Bot[Any]]]:
    return [Shedder]


@api.hookimpl
def cardengine_register_rulesets() -> list[Path]:
    return [Path(__file__).parent / "rulesets"]
