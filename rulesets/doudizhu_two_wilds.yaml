# yaml-language-server: $schema=../schemas/ruleset.schema.json
name: {en: Dou Dizhu with two wild ranks, zh: 天地癞子斗地主}
description:
  en: >-
    One rank is wild before the bidding and another after. Bombs have 4 to 12 cards, and the
    longer wins. Tables differ; this is one common way.
  zh: 叫分前后各定一个癞子。炸弹可以有 4 到 12 张，张数多的大。各地规则不一，这是常见的一种。
extends: doudizhu_wild
options:
  combos:
    bomb: {group: {min: 4, max: 12}}
rules:
  wild_ranks: {before_bidding: 1, after_bidding: 1}
  stake_scoring:
    special_bombs: [{wilds: some, factor: 2}, {min_cards: 5, factor: 6}]
examples:
  - name: Length comes before class
    set: {rules.wild_ranks.ranks: [7, 8]}
    cards: 333 78 as bomb
    against: 8888
    expect: {beats: true}
  - name: Mixed wilds alone are only a bomb
    set: {rules.wild_ranks.ranks: [7, 8]}
    cards: 7778
    against: 2222
    expect: {kinds: [bomb], beats: true}
