# yaml-language-server: $schema=../schemas/ruleset.schema.json
name: {en: "Pao De Kuai, 16 cards", zh: 跑得快（16 张）}
description:
  en: >-
    Three players race alone, and must beat the table if they can. The ♠3 leads. Tables differ;
    this is one common way.
  zh: 三人各自为战，能管必须管，黑桃 3 先出。各地规则不一，这是常见的一种。
game: climbing
players: 3
options:
  deck: {remove: [2h, 2d, 2c, As]}
  hand_size: all
  must_beat: true
  combos:
    single: {group: 1}
    pair: {group: 2}
    three_with_two: {group: 3, kickers: singles, kicker_cards: 2, short_last: true}
    straight: {group: 1, run: {min: 5}}
    pair_straight: {group: 2, run: {min: 2}}
    airplane: {group: 3, run: {min: 2}, kickers: singles, kicker_cards: 2, short_last: true}
    bomb: {group: 4, bomb: 1}
  kickers: {repeats: 4, lengthening: true}
rules:
  opening_card: {card: 3s, must_play: false}
  cards_left_scoring: {free_cards: 1, never_played: 2, bomb_bonus: 10}
examples:
  - {name: Who can beat must, hand: 4 K, against: 9, expect: {actions: [play K]}}
  - {name: A bare three only as the last play, hand: 999, against: 555 34, expect: {actions: [play 999]}}
  - name: One card is free, never playing costs double, and a bomb collects 10
    deal: 3s33349/5/678
    actions: [play 3333, pass, pass, play 4, play 5]
    expect: {winners: [1], scores: [20, -4, -16]}
