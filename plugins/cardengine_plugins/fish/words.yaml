zone.hand: {en: Hand, zh: 手牌}
zone.table: {en: Table, zh: 牌桌}
counter.round: {en: "Round {value} of {max_rounds}", zh: "第 {value} 轮（最多 {max_rounds} 轮）"}
counter.out: {en: out, zh: 出局}
verb.flip: {en: flip, zh: 翻牌}
verb.take: {en: take, zh: 钓}
alias.flip: {en: f, zh: 翻 翻牌}
alias.take: {zh: 钓 拿}
ask.take: {en: "Your card catches any one card. Which?", zh: 这张牌可以任钓一张。钓哪张？}
did.flip: ""
did.take: ""
did.play: ""
moved.hand.table: {en: "{source:seat} turns up {cards:cards}", zh: "{source:seat} 翻出 {cards:cards}"}
fish.catches:
  en: "{seat:seat} catches {count:card|cards}: {cards:cards}"
  zh: "{seat:seat} 钓到 {count} 张：{cards:cards}"
fish.again: {en: "{seat:seat} goes again", zh: "{seat:seat} 再翻一张"}
fish.out: {en: "{seat:seat} has no cards left and is out", zh: "{seat:seat} 没牌了，出局"}
fish.limit: {en: "Round {rounds} was the last", zh: "已打满 {rounds} 轮"}
fish.cannot_take:
  en: "there is no {card:cards} to take; choose from {cards:cards}"
  zh: "没有 {card:cards} 可钓，可以选 {cards:cards}"
fish.one_card: {en: play one card at a time, zh: 一次只能出一张牌}
help.game:
  en: >-
    Take turns to put a card on the table. If it matches the rank of a card there, you catch both
    and every card between them. With no cards left you are out, and the last player in wins.
  zh: 轮流把一张牌放到桌上。如果和桌上某张牌点数相同，就把这两张和中间的牌全部钓走。没牌的人出局，最后留下的人获胜。
