# yaml-language-server: $schema=../schemas/ruleset.schema.json
name: {en: "Dou Dizhu, basic", zh: 斗地主（基础规则）}
description:
  en: No four with two, no repeated single kickers and no springs.
  zh: 不能四带二，飞机带的单牌不能相同，不算春天。
extends: doudizhu_classic
options:
  combos:
    four_with_two: false
    four_with_pairs: false
  kickers: {repeats: 1}
rules:
  stake_scoring: {spring: 1, anti_spring: 1}
examples:
  - {name: Single kickers must differ, cards: 333444 55, expect: {kinds: []}}
  - {name: A four takes nothing, cards: 3333 45, expect: {kinds: []}}
  - name: A spring is not paid
    deal: 3/45/67/3
    actions: [bid 3, play 33]
    expect: {scores: [6, -3, -3]}
