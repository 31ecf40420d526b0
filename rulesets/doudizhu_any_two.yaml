# yaml-language-server: $schema=../schemas/ruleset.schema.json
name: {en: "Dou Dizhu, three with any two", zh: 斗地主（三带任意两张）}
description:
  en: A three may take any two cards except both jokers.
  zh: 三张可以带任意两张牌，大小王除外。
extends: doudizhu_classic
options:
  combos:
    three_with_two: {kickers: singles}
examples:
  - {cards: 999 23, against: 888 AA, expect: {kinds: [three_with_two], beats: true}}
  - {name: Not both jokers, cards: 999 BR, expect: {kinds: []}}
