# What the search bot admits
search.engine:
  en: "search plays on the engine, with far fewer playouts, since {why}"
  zh: "搜索改由引擎模拟，次数少得多，因为{why}"
search.why.numba: {en: "the extra `fast` is not installed", zh: 没有安装 fast 扩展}
search.why.packs: {en: compiled code takes at most two packs, zh: 编译内核最多支持两副牌}
search.why.plays: {en: there are too many plays for the compiled tables, zh: 出法太多，编译内核的表放不下}
search.why.few: {en: so few cards are left that every rule can be followed, zh: 剩下的牌很少，可以按全部规则模拟}
search.why.phase: {en: compiled code covers only bidding and playing, zh: 编译内核只支持叫牌和出牌}
search.why.out: {en: a player is already out, zh: 已经有人出完了牌}
search.rough:
  en: "until few cards are left, search follows these only for its own next play, and its playouts go without them: {rules}"
  zh: "牌还多的时候，搜索只在自己这一手考虑以下规则，之后的模拟不考虑：{rules}"
search.out.suits: {en: suits, zh: 花色}
search.out.wilds: {en: wild cards, zh: 百搭}
search.out.conditions: {en: the conditions of combinations, zh: 牌型的条件}
search.eighths:
  en: of all eight cards of a rank in one hand, search's playouts leave one out
  zh: 一家拿到同点数的全部八张时，搜索的模拟只算七张
search.other_phases:
  en: for choices other than bids and plays, search has far fewer playouts, on the engine
  zh: 叫牌和出牌以外的选择，搜索由引擎模拟，次数少得多
search.wilds:
  en: "with wilds search has fewer playouts, which use at most {wilds} wilds in a play, none as a kicker, and none in a long play with kickers"
  zh: "有癞子时搜索的模拟次数较少；模拟中一手牌最多用 {wilds} 张癞子，癞子不作带牌，也不用于带牌的长牌型"
search.cut:
  en: "search's playouts consider at most {plays} plays of a hand"
  zh: "搜索的模拟中，每家最多考虑 {plays} 种出法"
search.places:
  en: search's playouts stop at the first player out, so it weighs the lower places only after that, with far fewer playouts
  zh: 搜索只模拟到第一个人出完为止；有人出完之后才考虑后面的名次，那时模拟次数少得多
search.decided:
  en: first place is taken, so the chances are settled, and the order is by the points for the other places
  zh: 第一名已经产生，胜率不会再变；排序依据的是其余名次的得分
search.next_place:
  en: first place is taken, so the chances are those of the best place that is left
  zh: 第一名已经产生，这里的胜率指拿到剩下最好名次的机会
search.auction:
  en: search rates a bid as if it won the auction, and a pass as if a rival did, with no head start
  zh: 搜索假定叫了就当地主、不叫就由对手当地主，并且不考虑让牌
search.rule_of_thumb:
  en: here the first choice is the heuristic's, and the playouts only estimate the chances
  zh: 这里的首选来自经验规则，模拟只用来估计胜率
search.bomb_bonus:
  en: search weighs the cards that are left, but not the bonus for a bomb
  zh: 搜索会算剩牌的输赢，但不算炸弹的奖励分
search.for_the_win:
  en: search plays to win the deal, and does not weigh how much is won or lost
  zh: 搜索只求赢下这一局，不考虑输赢多少分
search.ignores_pay:
  en: "in bids and plays, search does not weigh what these rules pay: {rules}"
  zh: "叫牌和出牌时，搜索不考虑这些规则对得分的影响：{rules}"
search.one_deal:
  en: search looks at this deal alone, and not at what would end the match
  zh: 搜索只看这一局，不考虑整场比赛的结束条件
