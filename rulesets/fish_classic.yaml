# yaml-language-server: $schema=../schemas/ruleset.schema.json
name: {en: "Kitten Fishing", zh: 小猫钓鱼}
description:
  en: Ten cards each. A card that matches a rank on the table catches the row back to it.
  zh: 每人十张。翻出的牌和桌上某张点数相同，就把两张及中间的牌全部钓走。
game: fish
examples:
  - name: A 7 catches back to the other 7
    deal: 392/775
    actions: [flip, flip, flip, flip]
    expect: {hands: ["2", "5797"], table: "3"}
  - name: A last card that catches keeps you in
    deal: 33/45
    actions: [flip, flip, flip]
    expect: {over: false, hands: ["343", "5"]}
  - name: Some deals cycle, and are drawn
    deal: 24A256/3A3564
    expect: {winners: [], rounds: 500}
