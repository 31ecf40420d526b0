# yaml-language-server: $schema=../schemas/ruleset.schema.json
name: {en: Gnau, zh: 马来西亚牛牛}
description:
  en: >-
    As played in Malaysia. A 3 or a 6 counts as either, and the two spare cards score as a pair,
    or as the ace of spades with a face. The multipliers are a house choice.
  zh: 马来西亚玩法：3 和 6 的点数可以互换，剩下两张可以是对子，或黑桃 A 加一张公仔牌（牛冬菇）。倍数各家自定。
extends: niuniu_classic
options:
  points: {3: [3, 6], 6: [6, 3]}
  hands:
    ace_and_face: {name: {en: spade ace and face, zh: 牛冬菇}, spare: [[As], [J, Q, K]]}
    pair: {name: {en: pair, zh: 对子}, spare_pair: true, ranked_by: spare}
  ranking: [five_face, ace_and_face, pair, niu_niu,
    niu_9, niu_8, niu_7, niu_6, niu_5, niu_4, niu_3, niu_2, niu_1, no_niu]
  pay: {five_face: 7, ace_and_face: 5, pair: 3, niu_niu: 2, niu_9: 1, niu_8: 1, niu_7: 1}
examples:
  - name: The 6 counts as 3, which leaves a pair of 8s
    cards: 3 6 8 4 8
    expect: {kinds: [pair], split: [3 4 6, 8 8]}
  - name: The higher pair wins
    cards: 6 4 J 9 9
    against: 3 6 8 4 8
    expect: {kinds: [pair], beats: true}
  - name: The ace of spades and a face
    cards: As Kh 2 8 10
    expect: {kinds: [ace_and_face]}
