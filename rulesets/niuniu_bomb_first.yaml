# yaml-language-server: $schema=../schemas/ruleset.schema.json
name: {en: "Niuniu, bomb first", zh: 斗牛（炸弹最大）}
description:
  en: The bomb is the best hand, then five small and five faces.
  zh: 炸弹最大，其次是五小牛、五花牛。
extends: niuniu_classic
options:
  ranking: [bomb, five_small, five_face, niu_niu,
    niu_9, niu_8, niu_7, niu_6, niu_5, niu_4, niu_3, niu_2, niu_1, no_niu]
  pay: {bomb: 8, five_small: 6, five_face: 5}
examples:
  - name: Four aces and a 2 are a bomb, not five small
    cards: A A A A 2
    expect: {kinds: [bomb], pay: 8}
