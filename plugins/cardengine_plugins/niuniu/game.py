"""Niuniu: the deal, the bets and the showdown."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from cardengine.api import (
    END,
    Action,
    Analyst,
    Auto,
    Bar,
    Card,
    Catalogue,
    Chapter,
    Counter,
    Deal,
    Game,
    Point,
    Report,
    State,
    Text,
    Together,
    Zone,
    find_cards,
    read_cards,
    wording,
)
from cardengine_plugins.niuniu import book, settling, telling
from cardengine_plugins.niuniu.hands import Hand, HandRanker
from cardengine_plugins.niuniu.odds import count_kinds, hand_without_kind
from cardengine_plugins.niuniu.options import HAND, ORDINARY, NiuniuOptions
from cardengine_plugins.niuniu.vetting import vet_options


class Niuniu(Game[NiuniuOptions]):
    """Niuniu (斗牛, 牛牛): three of five cards must make tens, and the other two score.

    A rule brings in a banker by declaring the phase `banker`, which calls `appoint`.
    """

    name = "niuniu"
    seats = range(2, 11)
    default_players = 4
    words = Catalogue(__file__, "words.yaml", "book.yaml")
    suits_matter = False  # `check_deal` finds out whether they do

    def setup(self) -> None:
        options = self.options
        self.after_showdown: Point[Callable[[State, Mapping[int, Hand]], None]] = Point()
        self.cards_seen = options.cards_seen or 0
        self.max_steps = 4 * self.players
        bets = [Action("bet", bet) for bet in range(options.bets.min, options.bets.max + 1)]
        self.declare(
            Zone("face_down", per_seat=True, ordered=True),
            Zone("hand", per_seat=True, visible="owner"),
            Zone("shown", per_seat=True, visible="all"),
            Counter("banker", None, kept=True),
            Counter("bid", None),
            Counter("bet", None, per_seat=True),
            Counter("kind", None, per_seat=True),
            Counter("chips", options.chips, per_seat=True, kept=True),
            Together("bet", self._bettors, lambda state, seat: bets, self._bet, then=["showdown"]),
            Auto("showdown", self._showdown, then=[END]),
        )

    def prepare(self) -> None:
        options = self.options
        self.has_banker = "banker" in self.phases
        self._opening = (
            "banker" if self.has_banker else "bet" if options.settle == "pot" else "showdown"
        )
        self.declare(Auto("deal", self._deal, then=[self._opening]))
        vet_options(self, self.has_banker)
        if self.refused:
            return
        self.ranker = HandRanker(options)
        self.pay = dict.fromkeys(options.ranking, 1) | (options.pay or {})
        for kind, pattern in options.hands.items():
            if pattern.name:
                self.own_words[f"kind.{kind}"] = wording(pattern.name)
        patterns = [kind.pattern for kind in self.ranker.kinds]
        # The ordinary kinds cover every hand, which saves going through them all.
        if any(ordinary not in patterns for ordinary in ORDINARY.values()) and (
            faces := hand_without_kind(self.ranker, self.deck)
        ):
            message = f"the ranking leaves some hands without a kind, such as {' '.join(faces)}"
            self.refuse(message, "options.ranking", "options.hands")

    def audit(self) -> None:
        for at, (kind, count) in enumerate(count_kinds(self.ranker, self.deck).items()):
            if not count:
                message = f"'{kind}' can never occur: no hand fits it before a better kind"
                self.warn(message, f"options.ranking.{at}", f"options.hands.{kind}")

    def check_deal(self, deal: Deal) -> None:
        self.check_hands(deal)
        telling.settle_suits(self.ranker, deal.written, self.deck)

    def goes_on(self, state: State) -> bool:
        return len(self.seated(state)) > 1

    def seated(self, state: State) -> list[int]:
        """The seats that have not gone broke."""
        return [seat for seat, chips in enumerate(state.counters["chips"]) if chips != 0]

    def appoint(self, state: State, seat: int, bid: int | None = None) -> str:
        """Make a seat the banker, or if it has left the next one. Returns the next phase."""
        seated = self.seated(state)
        banker = next(other for other in state.seats_from(seat) if other in seated)
        state.counters.update(banker=banker, bid=bid)
        state.announce(Text("niuniu.banker", seat=banker))
        return "bet"

    def analyst(self) -> Analyst:
        from cardengine_plugins.niuniu.analyst import NiuniuAnalyst

        return NiuniuAnalyst(self)

    def summary(self, state: State) -> Mapping[str, Any]:
        zones = [state.zones[name] for name in ("shown", "hand", "face_down")]
        hands = [
            [card for pile in piles for card in pile.cards] for piles in zip(*zones, strict=True)
        ]
        counters = state.counters
        return {
            "hands": [sorted(hand, key=self.sort_key) for hand in hands],
            "kinds": counters["kind"],
            "banker": counters["banker"],
            "bets": counters["bet"],
            "chips": counters["chips"] if self.options.chips else None,
            "deals": state.deal_number,
        }

    def judge(self, cards: str, against: str | None) -> Report:
        written = [read_cards(text) for text in (cards, against) if text is not None]
        hands = telling.settle_suits(self.ranker, written, self.deck)
        typed = [text for pile in written for text in pile]
        shown = dict(zip(find_cards(typed, self.deck), typed, strict=True))
        lines = [
            Text(key, **self._told(hand, shown))
            for key, hand in zip(("niuniu.judged", "niuniu.against"), hands, strict=False)
        ]
        groups = telling.groups_of(self.ranker, hands[0])
        fields: dict[str, Any] = {
            "kinds": [hands[0].kind],
            "beats": None,
            "pay": self.pay[hands[0].kind],
            "split": [[shown[card] for card in group] for group in groups] if groups[1:] else None,
        }
        if against is not None:
            cause = telling.decided_by(self.ranker, *hands)
            fields |= {"beats": hands[0].strength > hands[1].strength, "decided_by": cause}
            verdict = "ties" if cause == "tie" else "wins" if fields["beats"] else "loses"
            lines.append(
                Text(f"niuniu.{verdict}", why=telling.reason(self.ranker, max(hands), min(hands)))
            )
        return Report(fields, lines)

    def odds(self) -> Report:
        counts = count_kinds(self.ranker, self.deck)
        total = sum(counts.values())
        shares = {kind: count / total for kind, count in counts.items()}
        bars = [
            Bar(Text("niuniu.pays", kind=Text(f"kind.{k}"), pay=self.pay[k]), n)
            for k, n in counts.items()
        ]
        return Report({"counts": counts, "total": total, "probabilities": shares}, bars=bars)

    def explain(self) -> Sequence[Chapter]:
        return book.chapters(self)

    def specimens(self) -> Iterable[tuple[str, str | None]]:
        return book.specimens(self)

    def _told(self, hand: Hand, shown: Mapping[Card, str] | None = None) -> dict[str, Any]:
        split = telling.describe(self.ranker, hand, shown)
        return {"kind": telling.kind_of(hand), "pay": self.pay[hand.kind], "split": split}

    def _deal(self, state: State) -> str:
        seated = self.seated(state)
        state.deal([state.zone("face_down", seat) for seat in seated], [HAND] * len(seated))
        for seat in seated:
            state.draw(state.zone("face_down", seat), state.zone("hand", seat), self.cards_seen)
        return self._opening

    def _bettors(self, state: State) -> list[int]:
        return [seat for seat in self.seated(state) if seat != state.counters["banker"]]

    def _bet(self, state: State, bets: Mapping[int, Action]) -> str:
        for seat, bet in bets.items():
            state.counters["bet"][seat] = bet.value
        return "showdown"

    def _showdown(self, state: State) -> str:
        counters = state.counters
        banker = counters["banker"]
        hands = {
            seat: self._turn_over(state, seat)
            for seat in sorted(self.seated(state), key=lambda s: s == banker)
        }
        debts = self._debts(state, hands)
        if banker is None:
            self._announce_best(state, hands)
        if self.options.chips:
            # The banker wins ties or shares them, so goes after equal hands.
            order = sorted(hands, key=lambda seat: (hands[seat].strength, seat == banker))
            debts = settling.within_means(debts, counters["chips"], order)
        scores = [0] * self.players
        for payer, payee, amount in debts:
            scores[payer] -= amount
            scores[payee] += amount
            key = "niuniu.pays_best" if banker is None else "niuniu.pays_why"
            why = (
                None if banker is None else telling.reason(self.ranker, hands[payee], hands[payer])
            )
            state.announce(Text(key, payer=payer, payee=payee, amount=amount, why=why))
        for seat in hands if self.options.chips else ():
            counters["chips"][seat] += scores[seat]
            if not counters["chips"][seat]:
                state.announce(Text("niuniu.broke", seat=seat))
        for handler in self.after_showdown:
            handler(state, hands)
        winners = (
            settling.best_seats(hands) if banker is None else [s for s in hands if scores[s] > 0]
        )
        return state.end_deal(winners if len(winners) < len(hands) else [], scores)

    def _turn_over(self, state: State, seat: int) -> Hand:
        shown = state.zone("shown", seat)
        state.move_all(state.zone("hand", seat), shown)
        state.move_all(state.zone("face_down", seat), shown)
        hand = self.ranker.hand(shown.cards)
        state.counters["kind"][seat] = hand.kind
        state.announce(
            Text("niuniu.shows", seat=seat, **self._told(hand)),
            *telling.groups_of(self.ranker, hand),
        )
        return hand

    def _announce_best(self, state: State, hands: Mapping[int, Hand]) -> None:
        best = settling.best_seats(hands)
        second, first = sorted(hands.values())[-2:]
        state.announce(
            Text("niuniu.best", seats=best, why=telling.reason(self.ranker, first, second))
        )

    def _debts(self, state: State, hands: Mapping[int, Hand]) -> list[settling.Debt]:
        options, counters = self.options, state.counters
        worth = {seat: options.base * self.pay[hand.kind] for seat, hand in hands.items()}
        bets, banker = counters["bet"], counters["banker"]
        if banker is not None:
            stakes = {seat: bets[seat] * (counters["bid"] or 1) for seat in hands if seat != banker}
            return settling.with_banker(hands, worth, stakes, banker, options.ties == "banker")
        if options.settle == "every_pair":
            return settling.every_pair(hands, worth)
        if options.settle == "pot":
            return settling.to_best_hand(hands, {seat: options.base * bets[seat] for seat in hands})
        return settling.to_best_hand(
            hands, dict.fromkeys(hands, worth[settling.best_seats(hands)[0]])
        )
