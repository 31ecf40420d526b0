# yaml-language-server: $schema=../schemas/ruleset.schema.json
name: {en: Dou Dizhu with a wild rank, zh: 癞子斗地主}
description:
  en: >-
    After the bidding, chance makes one rank wild. Bombs with wilds are the weakest, and four
    wilds the strongest. Tables differ; this is one common way.
  zh: 叫分后随机定一个癞子。软炸小于硬炸，四张癞子最大。各地规则不一，这是常见的一种。
extends: doudizhu_classic
rules:
  wild_ranks: {after_bidding: 1}
  stake_scoring:
    bomb: 4
    special_bombs: [{wilds: some, factor: 2}]
examples:
  - name: Three nines and a wild have two readings
    set: {rules.wild_ranks.ranks: [7]}
    cards: 999 7
    expect: {kinds: [three_with_one, bomb]}
  - name: A natural bomb beats one with wilds
    set: {rules.wild_ranks.ranks: [7]}
    cards: 3333
    against: AAA7 as bomb
    expect: {beats: true}
  - name: Wilds alone are their own rank
    set: {rules.wild_ranks.ranks: [7]}
    cards: 77
    against: 88
    expect: {kinds: [pair], beats: false}
