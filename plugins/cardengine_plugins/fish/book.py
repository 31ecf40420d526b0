"""The rule book of Kitten Fishing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cardengine.api import Chapter, Text

if TYPE_CHECKING:
    from cardengine_plugins.fish.game import Fish


def chapters(game: Fish) -> list[Chapter]:
    options = game.options
    play = [
        Text("book.deal_all")
        if options.hand_size == "all"
        else Text("book.deal", cards=options.hand_size),
        Text("book.flip" if game.zones["hand"].ordered else "book.choose"),
        Text("book.match" if options.take_match else "book.match_stays"),
        *(
            Text("book.special", rank=r, effect=Text(f"effect.{e}"))
            for r, (e, _) in game.special.items()
        ),
        Text(f"book.{options.pickup}"),
        *([Text("book.play_again")] * options.play_again),
    ]
    end = [Text(f"book.{options.out}"), Text(f"book.{options.at_limit}", rounds=options.max_rounds)]
    return [Chapter(Text("book.play"), play), Chapter(Text("book.end"), end)]
