from cardengine import api


class Shedder(api.Bot[api.Options]):
    """Keeps its eights for last, and steers the play into its longest suit."""

    name = "heuristic"
    game = "crazy_eights"

    def act(self, view: api.View) -> api.Action:
        suits = [card.suit for card in view.zone("hand").known if card.rank != "8"]

        def merit(action: api.Action) -> tuple[bool, bool, int]:
            if not action.cards:
                return False, False, 0
            return True, action.suit is None, suits.count(action.suit or action.cards[0][1])

        return max(self.choices(view), key=merit)
