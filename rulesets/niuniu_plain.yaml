# yaml-language-server: $schema=../schemas/ruleset.schema.json
name: {en: "Niuniu, no special hands", zh: 斗牛（无特殊牌型）}
description:
  en: Niu niu is the best hand.
  zh: 没有特殊牌型，牛牛最大。
extends: niuniu_classic
options:
  ranking: [niu_niu,
    niu_9, niu_8, niu_7, niu_6, niu_5, niu_4, niu_3, niu_2, niu_1, no_niu]
examples:
  - name: Four aces are nothing special
    cards: A A A A 6
    expect: {kinds: [no_niu]}
