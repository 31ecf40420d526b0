# yaml-language-server: $schema=../schemas/ruleset.schema.json
name: {en: "Niuniu, low bomb", zh: 斗牛（炸弹小于牛牛）}
description:
  en: The bomb ranks below niu niu.
  zh: 炸弹排在牛牛之后。
extends: niuniu_classic
options:
  ranking: [five_small, five_face, niu_niu, bomb,
    niu_9, niu_8, niu_7, niu_6, niu_5, niu_4, niu_3, niu_2, niu_1, no_niu]
  pay: {bomb: 3}
examples:
  - name: Niu niu beats a bomb
    cards: 5 5 5 5 9
    against: J 7 2 A K
    expect: {kinds: [bomb], pay: 3, beats: false}
