zone.hand: {en: Hand, zh: 手牌}
zone.stock: {en: Stock, zh: 牌堆}
zone.discards: {en: Discards, zh: 弃牌堆}
counter.suit: {en: "Suit: {value:suit}", zh: "花色：{value:suit}"}
dim.play: ""
verb.draw: {en: draw, zh: 摸牌}
did.draw: ""
moved.stock.hand: {en: "{target:seat} draws {cards:cards}", zh: "{target:seat} 摸到 {cards:cards}"}
moved.stock.hand.unseen: {en: "{target:seat} draws {count:card|cards}", zh: "{target:seat} 摸 {count} 张"}
reason.cards: {en: cards left, zh: 剩牌}
eights.no_match: {en: "play {suit:suit}, the top card's rank, or an 8", zh: "要出{suit:suit}、同点数的牌或者 8"}
eights.no_starter: {en: a card must start the discards, zh: 要留一张牌翻开}
eights.deal: {en: "Each gets {cards:card|cards}, and one is turned up.", zh: "每人发 {cards} 张，再翻开一张。"}
help.game:
  en: >-
    Match the top card by suit or rank, or play an 8 and name a suit, or draw a card. The first out
    collects 50 for each 8 left in a hand, 10 for a court card, and the others' face values.
  zh: 出一张同花色或同点数的牌，或者出 8 并指定花色，或者摸一张。先出完的人按别人的剩牌收分：8 算 50，J、Q、K 算 10，其他按点数。

# How the rule book speaks of the vocabulary
moment.play: {en: When a player plays a card, zh: 玩家出牌时}
fact.play: {en: the card, zh: 这张牌}
fact.play.cards.has: {en: "the card is {a}", zh: "这张牌是{a}"}
effect.next_draws: {en: "the next player draws {next_draws}", zh: "下家摸 {next_draws} 张"}
effect.skip_next: {en: the next player loses their turn, zh: 跳过下家}
