# For each name: its phrase in a rule book, and under `about.` its entry in the reference.
moment.before_bet: {en: Before a player bets, zh: 玩家下注之前}
about.moment.before_bet: {en: "For each seat that is to bet, once any banker is known.", zh: 庄家确定后，对每位要下注的玩家。}
moment.showdown: {en: After the showdown, zh: 比牌之后}
about.moment.showdown: {en: "After `score` and the chips, before `deal_end`.", zh: "`score` 和筹码结算之后，`deal_end` 之前。"}
phase.bet: {en: the betting, zh: 下注}
phase.banker: {en: the bidding for the bank, zh: 抢庄}
forbid.bet: {en: bet, zh: 这样下注}
forbid.bid: {en: bid, zh: 这样抢庄}

fact.seat.hand: {en: "{of}'s hand", zh: "{of}的手牌"}
about.fact.seat.hand: {en: "The cards that it has seen: from the showdown on, all five. No rule can move them.", zh: 已经看到的牌；比牌之后是全部五张。规则不能移动它们。}
fact.seat.kind: {en: "the kind of {of}'s hand", zh: "{of}的牌型"}
fact.seat.kind.is: {en: "{of} has {word}", zh: "{of}是{word}"}
fact.seat.kind.is_not: {en: "{of} does not have {word}", zh: "{of}不是{word}"}
about.fact.seat.kind: {en: "One of `options.ranking`, such as `'niu_9'`. It is empty until the showdown.", zh: "`options.ranking` 里的牌型名，如 `'niu_9'`。比牌之前为空。"}
fact.seat.is_banker: {en: "{of} is the banker", zh: "{of}是庄家"}
fact.seat.is_banker.not: {en: "{of} is not the banker", zh: "{of}不是庄家"}
about.fact.seat.is_banker: {en: "At `dealt`, the bank has not moved yet.", zh: "在 `dealt` 时还没有换庄。"}
fact.seat.bet: {en: "{of}'s bet", zh: "{of}的下注"}
about.fact.seat.bet: {en: "Without one, 0.", zh: 没有下注时为 0。}
fact.seat.chips: {en: "the number of {of}'s chips", zh: "{of}的筹码"}
about.fact.seat.chips: {en: "In a game without chips, 0.", zh: 不用筹码时为 0。}
fact.bid: {en: the bid for the bank, zh: 抢庄倍数}
about.fact.bid: {en: "Without one, 0.", zh: 没有抢庄时为 0。}
fact.lowest_bet: {en: the lowest bet, zh: 最低下注}
about.fact.lowest_bet: {en: "`options.bets.min`.", zh: "即 `options.bets.min`。"}

effect.allow_bet: {en: "the player may also bet {allow_bet}", zh: "该玩家还可以下注 {allow_bet}"}
about.effect.allow_bet: {en: "One more bet that `me` may make in this deal.", zh: "本局 `me` 多一种可以下的注。"}
effect.give_bank: {en: "{give_bank} takes the bank for the next deal", zh: "下一局由{give_bank}坐庄"}
about.effect.give_bank: {en: "That seat is the next deal's banker. The rule for the bank goes on from there, so a fixed banker then stays.", zh: 下一局由这位玩家坐庄。之后照原来的坐庄规则继续，固定庄家就一直是这位。}
fact.hand: {en: the hand, zh: 这手牌}
