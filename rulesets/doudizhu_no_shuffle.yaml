# yaml-language-server: $schema=../schemas/ruleset.schema.json
name: {en: Dou Dizhu without shuffling, zh: 不洗牌斗地主}
description:
  en: >-
    Five deals. After the first the cards are only stacked and cut, so bombs and long runs are
    common. Tables differ; this is one common way.
  zh: 打五局。从第二局起只切牌不洗牌，炸弹和长牌型特别多。各地规则不一，这是常见的一种。
extends: doudizhu_classic
deals: 5
rules:
  carry_deck: {block: 6}
examples:
  - name: The match goes on after the first deal
    deal: 3/45/67/3
    actions: [bid 3, play 33]
    expect: {over: false, scores: [12, -6, -6]}
