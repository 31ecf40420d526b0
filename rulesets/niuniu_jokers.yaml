# yaml-language-server: $schema=../schemas/ruleset.schema.json
name: {en: Niuniu with jokers, zh: 斗牛（王癞子）}
description:
  en: Each joker stands for whichever rank makes the best hand, but is the lowest high card.
  zh: 大小王可以当任何点数，自动取最大的牌型；比单张时王最小。
extends: niuniu_classic
options:
  deck: {jokers: true}
  wild: {joker: any}
examples:
  - name: A joker completes a bomb
    cards: 9 9 9 4 B
    expect: {kinds: [bomb]}
  - name: A joker is no high card
    cards: R 2 8 10 7
    against: J 3 7 4 6
    expect: {kinds: [niu_niu], beats: false, decided_by: high_card}
