# yaml-language-server: $schema=../schemas/ruleset.schema.json
name: {en: "Pao De Kuai, 15 cards", zh: 跑得快（15 张）}
description:
  en: >-
    Three players race to shed 15 cards, and must beat the table if they can. The deck has only
    one ace and three kings. Tables differ; this is one common way.
  zh: 三人各 15 张，有牌必压，先出完者胜。牌里只留一张 A 和三张 K。各地规则不一，这是常见的一种。
extends: paodekuai_16
options:
  deck: {remove: [2h, 2d, 2c, Ah, Ad, Ac, Ks]}
examples:
  - {name: No pair of aces and no bomb of kings, odds: true, expect: {counts: {pair: 11, bomb: 10}}}
