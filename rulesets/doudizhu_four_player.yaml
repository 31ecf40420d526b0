# yaml-language-server: $schema=../schemas/ruleset.schema.json
name: {en: Dou Dizhu for four, zh: 四人斗地主}
description:
  en: >-
    Two packs, and the landlord against three. No single kickers. Longer bombs win, and four
    jokers beat all. Tables differ; this is one common way.
  zh: 两副牌，地主一打三。不能带单牌；炸弹张数多的大，四王最大。各地规则不一，这是常见的一种。
extends: doudizhu_classic
players: 4
options:
  deck: {packs: 2}
  hand_size: 25
  kitty: 8
  combos:
    three_with_one: false
    airplane_with_singles: false
    four_with_two: false
    four_with_pairs: false
    bomb: {group: {min: 4, max: 8}}
    rocket: {exactly: [B, B, R, R], typed: rocket 王炸 天王炸}
rules:
  stake_scoring:
    bomb: 1
    special_bombs: [{min_cards: 6, factor: 2}, {kind: rocket, factor: 2}]
examples:
  - {name: Two like jokers are a pair, cards: BB, against: 22, expect: {kinds: [pair], beats: true}}
  - {name: Two unlike jokers are nothing, cards: BR, expect: {kinds: []}}
  - {name: The longer bomb wins, cards: 33333, against: 2222, expect: {beats: true}}
  - {name: Four jokers are on top, cards: BBRR, against: 22222222, expect: {beats: true}}
