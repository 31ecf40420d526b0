name: {en: Dou Dizhu, zh: 斗地主}
description:
  en: >-
    Bid for the kitty, then the landlord plays alone against two peasants. Bombs and springs
    double the stake.
  zh: 叫分抢底牌，地主一人对两个农民。炸弹、王炸和春天都翻倍。
game: climbing
players: 3
options:
  deck: {jokers: true}
  hand_size: 17
  kitty: 3
  rank_order: 3 4 5 6 7 8 9 10 J Q K A 2 B R
  run_ranks: 3 4 5 6 7 8 9 10 J Q K A
  combos:
    single: {group: 1}
    pair: {group: 2}
    three: {group: 3}
    three_with_one: {group: 3, kickers: singles, kicker_cards: 1}
    three_with_two: {group: 3, kickers: pairs, kicker_cards: 2}
    straight: {group: 1, run: {min: 5}}
    pair_straight: {group: 2, run: {min: 3}}
    airplane: {group: 3, run: {min: 2}}
    airplane_with_singles: {group: 3, run: {min: 2}, kickers: singles, kicker_cards: 1}
    airplane_with_pairs: {group: 3, run: {min: 2}, kickers: pairs, kicker_cards: 2}
    four_with_two: {group: 4, kickers: singles, kicker_cards: 2}
    four_with_pairs: {group: 4, kickers: pairs, kicker_cards: 4}
    bomb: {group: 4, bomb: 1}
    rocket: {exactly: [B, R], bomb: 2, typed: rocket 王炸 火箭}
  kickers:
    body_rank: false    # 3333 is not a three with one
    both_jokers: false  # 666777 cannot take B and R
    equal_pairs: false  # 333444 cannot take 5555
    repeats: 3          # 333444555 can take 777
    lengthening: false  # but not 666
rules:
  points_auction: {highest: 3, redeals: 5}
  stake_scoring: {bomb: 2, spring: 2, anti_spring: 2}
examples:
  - {name: Three with two needs a pair, cards: 999 23, expect: {kinds: []}}
  - {name: Kickers never count, cards: 3KKK, against: QQQ2, expect: {beats: true}}
  - {name: Four threes are a plain airplane, cards: 333444555666, expect: {kinds: [airplane]}}
  - name: A bid of 2, a bomb and a spring make a stake of 8
    deal: 3333/45/67/K
    actions: [bid 2, pass, pass, play 3333, pass, pass, play K]
    expect: {winners: [0], scores: [16, -8, -8]}
