name: {en: Tiến Lên, zh: 进攻（越南十三张）}
description:
  en: >-
    Who passes is out of the trick. A four or three pairs in a row chop a 2, and four pairs a pair
    of 2s. Tables differ; this is one common way.
  zh: 不出就退出这一轮。四张或三连对可以压单张 2，四连对可以压一对 2。各地规则不一，这是常见的一种。
game: climbing
players: 4
options:
  hand_size: 13
  suit_order: [spades, clubs, diamonds, hearts]
  pass_locks_out: true
  combos:
    single: {group: 1}
    pair: {group: 2}
    three: {group: 3}
    four: {group: 4, beats: [{kind: single, rank: 2}]}
    straight: {group: 1, run: {min: 3}}
    pair_straight:
      group: 2
      run: {min: 3}
      beats: [{kind: single, rank: 2, with_run: 3}, {kind: pair, rank: 2, with_run: 4}]
rules:
  opening_card: {card: 3s, must_play: true}
  places_scoring: true
examples:
  - {name: Three pairs chop a 2, cards: 334455, against: 2h, expect: {beats: true}}
  - {name: But not an ace, cards: 334455, against: Ah, expect: {beats: false}}
  - name: Who passed is not asked again
    deal: 3s 9s Ks/As 4s/5s 6s/7s 8s
    actions: [play 3s, pass, play 5s, play 7s, play 9s]
    expect: {turn: 2}
