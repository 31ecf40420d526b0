# yaml-language-server: $schema=../schemas/ruleset.schema.json
name: {en: Dou Dizhu for two, zh: 二人斗地主（让牌）}
description:
  en: >-
    No 3s or 4s, and nine cards unseen. Each rob doubles the stake and lets the peasant win with
    one more card left. Tables differ; this is one common way.
  zh: 去掉 3 和 4，有九张牌不用。每抢一次翻一倍，地主也要多让一张牌。各地规则不一，这是常见的一种。
extends: doudizhu_classic
players: 2
options:
  deck: {remove: [3, 4]}
rules:
  rob_in_turn: {most: 4}
  head_start: true
examples:
  - name: After two robs the peasant wins with two cards left
    deal: 56/9JK/8
    actions: [call, rob, rob, pass, play 5, play 9]
    expect: {winners: [1], hands: [68, JK]}
