"""Niuniu: the deal, the bets and the showdown."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from cardengine import api
from cardengine.api import (
    END,
    NOBODY,
    Action,
    Auto,
    Catalogue,
    Chapter,
    Deal,
    FormHints,
    Game,
    Ledger,
    Message,
    Pause,
    Report,
    SeatCounter,
    State,
    Text,
    Together,
    Zone,
    has_dropped,
    value_of,
    wording,
)
from cardengine_plugins.niuniu import judge, rulebook, settling
from cardengine_plugins.niuniu.hands import describe
from cardengine_plugins.niuniu.hands.odds import hand_without_kind, kinds_that_occur
from cardengine_plugins.niuniu.hands.ranking import Hand, HandRanker
from cardengine_plugins.niuniu.options import BASE, ORDINARY, NiuniuOptions
from cardengine_plugins.niuniu.showing import (
    MOST_EXTRA,
    OWN_ZONES,
    as_placed,
    fill_up,
    own_cards,
    turn_over,
)
from cardengine_plugins.niuniu.validation import idle_settings, never_occurs, vet_options
from cardengine_plugins.niuniu.vocabulary import effects, facts, moments
from cardengine_plugins.niuniu.vocabulary.conditions import read_conditions
from cardengine_plugins.niuniu.vocabulary.counters import (
    BANKER,
    BET,
    BID,
    CHIPS,
    EXTRA_BET,
    GIVEN_BANK,
    KIND,
    PLACE,
)

Hands = Mapping[int, Hand]


class Niuniu(Game[NiuniuOptions]):
    """Niuniu (斗牛, 牛牛): three of five cards must make tens, and the other two score.

    A rule brings in a banker by declaring the phase `banker`, which calls `appoint`.
    """

    name = "niuniu"
    seats = range(2, 11)
    default_players = 4
    words = Catalogue(__file__, "words.yaml", "rulebook.yaml", "vocabulary.yaml", "labels.yaml")
    suits_matter = False  # `check_deal` finds out whether they do

    def setup(self) -> None:
        options = self.options
        seams = self.seams
        seams.adopt(moments, facts, effects)
        seams.publishes_all = False
        seams.add_verbs("bet", naming=["number"])
        seams.reasons = {"hand"}
        seams.win = self._showdown
        if options.chips:
            seams.seated, seams.settle = _with_chips, self._settle_in_chips
        seams.hand_size = lambda state, seat: options.hand_size
        seams.most_in_hand = lambda: options.hand_size + MOST_EXTRA
        seams.room = self._room
        self.cards_seen = options.cards_seen or 0
        self.bank_is_bid_for = False
        self.max_steps = 4 * self.players
        self._bets = [Action("bet", bet) for bet in range(options.bets.min, options.bets.max + 1)]
        self.declare(
            Zone("face_down", per_seat=True, ordered=True),
            Zone("hand", per_seat=True, visible="owner"),
            Zone("shown", per_seat=True, visible="all"),
            *(BANKER, BID, BET, KIND),
            SeatCounter(str(CHIPS), options.chips, kept=True),
            Together("bet", _yet_to_bet, self._bets_for, self._bet, then=["showdown"]),
            Auto("showdown", self._showdown, then=[END]),
        )
        self._scored = Pause("scored", api.moments.SCORE, self._settle, now=_scoring)
        self._shown = Pause("shown", moments.SHOWDOWN, self._end, now=_shown_down)
        self.declare(self._scored, self._shown)

    def prepare(self) -> None:
        options = self.options
        self.has_banker = "banker" in self.phases
        self._opening = (
            "banker" if self.has_banker else "bet" if options.settle == "pot" else "showdown"
        )
        self.declare(Auto("deal", self._deal, then=[self._opening]))
        vet_options(self, self.has_banker)
        conditions = read_conditions(self)
        if self.refused:
            return
        self.ranker = HandRanker(options, conditions)
        self.pay = self.ranker.pay
        self.seams.idle.append(lambda: idle_settings(self, self.ranker, self.has_banker))
        self.seams.named_tables |= {"options.hands": "kind", "options.bases": "base"}
        for kind, pattern in options.hands.items():
            if pattern.name:
                self.own_words[f"kind.{kind}"] = wording(pattern.name)
        for name, base in options.bases.items():
            if base.name:
                self.own_words[f"base.{name}"] = wording(base.name)
        if options.hand_size <= BASE:
            self.own_words["help.game"] = self.words["help.without_base"]
        patterns = [kind.pattern for kind in self.ranker.kinds]
        # The ordinary kinds cover every hand, which saves going through them all.
        if any(ordinary not in patterns for ordinary in ORDINARY.values()) and (
            faces := hand_without_kind(self.ranker, self.deck)
        ):
            message = Message(
                "the ranking leaves some hands without a kind, such as {names}",
                names=" ".join(faces),
            )
            self.refuse(message, "options.ranking", "options.hands")

    def all_attached(self) -> None:
        causes = api.effects.MOVE, api.effects.WIN, api.effects.LEAVE_OUT, api.facts.SEAT_HAND_SIZE
        self.may_be_short = not self.glossary.used.isdisjoint(causes)

    @cached_property
    def occurring(self) -> set[str]:
        return kinds_that_occur(self.ranker, self.deck)

    def audit(self) -> None:
        for at, kind in enumerate(self.options.ranking):
            if kind not in self.occurring:
                message = Message(
                    "'{kind}' can never occur: {why}",
                    kind=kind,
                    why=never_occurs(self.ranker, self.ranker.kinds[at]),
                )
                self.warn(message, f"options.ranking.{at}", f"options.hands.{kind}")

    def check_deal(self, deal: Deal) -> None:
        self.check_hands(deal)
        hands, used = deal.written[: self.players], self.glossary.used
        if used.isdisjoint((api.facts.SEAT_HAND_SIZE, facts.SHARED)):
            describe.settle_suits(self.ranker, hands, self.deck)
        elif (most := max(map(len, hands))) > self.seams.most_in_hand():
            size = Text(f"niuniu.size_{self.options.hand_size}")
            raise api.ActionError(Text("niuniu.wrong_size", size=size, count=most), "bad_hand")

    def goes_on(self, state: State) -> bool:
        return len(self.seated(state)) > 1

    def seated(self, state: State) -> list[int]:
        """The seats that have neither gone broke nor been eliminated."""
        return list(self.seams.seated(state))

    def appoint(self, state: State, seat: int, bid: int | None = None) -> str:
        """Make a seat the banker, or if it has left the next one. Returns the next phase.

        A seat to which a house rule has given the bank comes first.
        """
        if (given := value_of(state.counters, GIVEN_BANK)) is not None:
            seat, state.counters[GIVEN_BANK] = given, None
        if bid is None and (kept := self._banker_before_redeal(state)) is not None:
            seat = kept
        seated = self.seated(state)
        banker = next(other for other in state.seats_from(seat) if other in seated)
        state.counters[BANKER], state.counters[BID] = banker, bid
        state.announce(Text("niuniu.banker", seat=banker))
        return "bet"

    def summary(self, state: State) -> Mapping[str, Any]:
        hands = [own_cards(state, seat) for seat in range(self.players)]
        counters = state.counters
        return {
            "hands": [sorted(hand, key=self.sort_key) for hand in hands],
            "kinds": counters[KIND],
            "banker": counters[BANKER],
            "bets": counters[BET],
            "chips": counters[CHIPS] if self.options.chips else None,
            "deals": state.deal_number,
        }

    def judge(self, cards: str, against: str | None) -> Report:
        return judge.judge(self.ranker, self.deck, cards, against)

    def odds(self) -> Report:
        return judge.odds(self.ranker, self.deck)

    def form_hints(self) -> FormHints:
        kinds = {kind: Text(f"kind.{kind}") for kind in (*self.options.hands, *ORDINARY)}
        common = "role.banker", "options.ranking", "options.base"
        return FormHints(common, {"ranking": kinds, "at_least": kinds}, {"ranking": "pay"})

    def explain(self) -> Sequence[Chapter]:
        return rulebook.chapters(
            self, self.ranker, self.occurring, self.has_banker, self.cards_seen
        )

    def specimens(self) -> Iterable[tuple[str, str | None]]:
        return rulebook.specimens(self.ranker, self.deck)

    def _banker_before_redeal(self, state: State) -> int | None:
        """Chance does not pick another banker for the same deal."""
        if self.edition > 1 and value_of(state.counters, api.effects.REDEALT):
            for event in reversed(state.log.public):
                if type(event) is api.DealStarted:
                    break
                if type(event) is api.Announced and event.text.key == "niuniu.banker":
                    return int(event.text.values["seat"])
        return None

    def _deal(self, state: State) -> str:
        seated = self.seated(state)
        piles = [state.zone("face_down", seat) for seat in seated]
        state.deal(piles, [*map(state.hand_size, seated)])
        for seat, pile in zip(seated, piles, strict=True):
            state.draw(pile, state.zone("hand", seat), min(self.cards_seen, len(pile)))
        return self._opening

    def _room(self, pile: api.Pile) -> int:
        if pile.zone.name == "shared":
            return self.options.hand_size - len(pile)
        is_own = pile.zone.name in OWN_ZONES
        return self.seams.most_in_hand() - len(pile) if is_own else len(self.deck)

    def _bets_for(self, state: State, seat: int) -> list[Action]:
        extra = state.counters[EXTRA_BET][seat] if self.declares(EXTRA_BET) else None
        if extra is None:
            return self._bets
        return sorted({*self._bets, Action("bet", extra)}, key=lambda bet: bet.value)

    def _bet(self, state: State, bets: Mapping[int, Action]) -> str:
        for seat, bet in bets.items():
            state.counters[BET][seat] = bet.value
        return "showdown"

    def _showdown(self, state: State, named: int | None = None) -> str:
        """`named` is a seat that a rule has made the winner, whatever its cards."""
        # Until this deal's banker is appointed, the counter holds the last one.
        banker = None if state.phase == "deal" else state.counters[BANKER]
        state.phase = "showdown"
        seats = sorted(self.seated(state), key=lambda seat: seat == banker)
        by_rule = set() if named is None else {named}
        if self.attached.reorders:
            seats = [seat for seat in seats if has_dropped(state, seat) != "out" or seat == named]
            by_rule.update(seat for seat in seats if has_dropped(state, seat))
        is_ready = not self.may_be_short or fill_up(state, seats, self.options.hand_size)
        if not (seats and is_ready):
            state.announce(Text("niuniu.no_showdown"))
            return state.end_deal([], Ledger(settled=True))
        hands = {seat: turn_over(state, seat, self.ranker) for seat in seats}
        for seat in by_rule:
            hands[seat] = as_placed(state, seat, hands[seat], named, len(self.options.ranking))
        if banker is None and not by_rule and len(hands) > 1:
            self._announce_best(state, hands)
        for seat, hand in hands.items() if self.declares(PLACE) else ():
            state.counters[PLACE][seat] = 1 + sum(
                h.strength > hand.strength for h in hands.values()
            )
        ledger = Ledger()
        for payer, payee, amount in self._debts(state, hands, banker):
            if payee in by_rule or payer in by_rule:
                why = Text("reason.win")
            elif banker is None:
                why = describe.kind_of(hands[payee])
            else:
                why = describe.reason(self.ranker, hands[payee], hands[payer])
            factors = self._factors(state, hands[payee], payer, payee, banker)
            ledger.pay(payer, payee, amount, "hand", why, *factors)
        return self._scored.reach(state, ledger, hands, banker)

    def _settle(self, state: State, ledger: Ledger, hands: Hands, banker: int | None) -> str:
        if self.options.chips:
            # The banker wins ties or shares them, so goes after equal hands.
            order = sorted(hands, key=lambda seat: (hands[seat].strength, seat == banker))
            self._settle_in_chips(state, ledger, order)
        else:
            state.settle(ledger)
        return self._shown.reach(state, ledger, hands, banker)

    def _end(self, state: State, ledger: Ledger, hands: Hands, banker: int | None) -> str:
        scores = ledger.scores(self.players)
        if banker is None:
            winners = settling.best_seats(hands)
        else:
            winners = [seat for seat in hands if scores[seat] > 0]
        dealt_in = self.seated(state) if self.attached.reorders else hands
        return state.end_deal(winners if len(winners) < len(dealt_in) else [], ledger)

    def _factors(
        self, state: State, hand: Hand, payer: int, payee: int, banker: int | None
    ) -> list[Text]:
        """What a payment is the product of, leaving out each 1."""
        options, counters = self.options, state.counters
        into_pot = banker is None and options.settle == "pot"
        bet = counters[BET][payee if payer == banker else payer] or options.bets.min
        factors = {
            "ledger.base": options.base,
            "ledger.bet": bet if into_pot or banker is not None else 1,
            "ledger.bid": 1 if banker is None else counters[BID] or 1,
            "ledger.hand": 1 if into_pot else self.ranker.multiplier(hand),
        }
        return [Text(key, factor=factor) for key, factor in factors.items() if factor != 1]

    def _settle_in_chips(self, state: State, ledger: Ledger, order: Sequence[int] = ()) -> None:
        before = [chips or 0 for chips in state.counters[CHIPS]]
        order = [*(seat for seat in self.seated(state) if seat not in order), *order]
        settling.keep_within_means(ledger, before, order)
        state.settle(ledger)
        scores = ledger.scores(self.players)
        for seat in sorted(order, key=lambda seat: (seat == state.counters[BANKER], seat)):
            state.counters[CHIPS][seat] = chips = before[seat] + scores[seat]
            if not chips:
                state.announce(Text("niuniu.broke", seat=seat))

    def _announce_best(self, state: State, hands: Hands) -> None:
        best = settling.best_seats(hands)
        second, first = sorted(hands.values())[-2:]
        state.announce(
            Text("niuniu.best", seats=best, why=describe.reason(self.ranker, first, second))
        )

    def _debts(self, state: State, hands: Hands, banker: int | None) -> list[settling.Debt]:
        options, counters = self.options, state.counters
        worth = {seat: options.base * self.ranker.multiplier(hand) for seat, hand in hands.items()}
        bets = [bet or options.bets.min for bet in counters[BET]]
        if banker is not None:
            if banker not in hands:
                return []
            stakes = {seat: bets[seat] * (counters[BID] or 1) for seat in hands if seat != banker}
            return settling.with_banker(hands, worth, stakes, banker, options.ties == "banker")
        if options.settle == "every_pair":
            return settling.every_pair(hands, worth)
        if options.settle == "pot":
            return settling.to_best_hand(hands, {seat: options.base * bets[seat] for seat in hands})
        return settling.to_best_hand(
            hands, dict.fromkeys(hands, worth[settling.best_seats(hands)[0]])
        )


def _with_chips(state: State) -> list[int]:
    return [seat for seat, chips in enumerate(state.counters[CHIPS]) if chips != 0]


def _yet_to_bet(state: State) -> list[int]:
    bets, banker = state.counters[BET], state.counters[BANKER]
    seats = [s for s in state.game.seams.seated(state) if s != banker and bets[s] is None]
    return (
        [s for s in seats if not has_dropped(state, s)] if state.game.attached.reorders else seats
    )


def _scoring(state: State, ledger: Ledger, hands: Hands, banker: int | None) -> api.Scoring:
    return api.Scoring(state, NOBODY, ledger)


def _shown_down(state: State, ledger: Ledger, hands: Hands, banker: int | None) -> moments.Showdown:
    return moments.Showdown(state, NOBODY, ledger, hands)
