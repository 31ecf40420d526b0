# yaml-language-server: $schema=../schemas/ruleset.schema.json
name: {en: Big Two, zh: 锄大地}
description:
  en: >-
    Suits break ties, and five-card poker hands beat each other. Losers pay for their cards.
    Tables differ; this is one common way.
  zh: 同点数比花色，五张的牌型可以互相压。输家按剩余张数付分。各地规则不一，这是常见的一种。
game: climbing
players: 4
options:
  hand_size: 13
  run_ranks: 3 4 5 6 7 8 9 10 J Q K A 2
  suit_order: [diamonds, clubs, hearts, spades]
  combos:
    single: {group: 1}
    pair: {group: 2}
    three: {group: 3}
    straight: {run: 5, unless: [straight_flush]}
    flush: {run: 5, gaps: true, one_suit: true, unless: [straight_flush], beats: [straight]}
    full_house: {group: 3, kickers: pairs, beats: [straight, flush]}
    four_with_one: {group: 4, kickers: singles, beats: [straight, flush, full_house]}
    straight_flush: {run: 5, one_suit: true, beats: [straight, flush, full_house, four_with_one]}
rules:
  opening_card: {card: 3d, must_play: true}
  cards_left_scoring:
    penalties: [{cards: 10, factor: 2}, {cards: 13, factor: 3}]
examples:
  - {name: Spades beat hearts, cards: 9s 9d, against: 9h 9c, expect: {beats: true}}
  - name: A flush beats a straight
    cards: 3d 5d 7d 8d 9d
    against: Js Qh Kd As 2s
    expect: {kinds: [flush], beats: true}
  - name: The first play holds the ♦3
    deal: 4s/3d 9h/5s/6s
    refused: [play 9h, pass]
    expect: {turn: 1}
  - name: The five-card hands
    odds: true
    expect:
      counts: {straight: 9180, flush: 5112, full_house: 3744, four_with_one: 624, straight_flush: 36}
