# yaml-language-server: $schema=../schemas/ruleset.schema.json
name: {en: "Kitten Fishing, aces wild", zh: 小猫钓鱼（A 任钓）}
description:
  en: An ace that matches nothing catches any one card of your choice.
  zh: A 没有对上时，可以任选桌上一张牌钓走。
extends: fish_classic
rules:
  ace_catches_any: {pick: player}
examples:
  - name: An ace picks the 3 out of the row
    deal: 3A/59
    actions: [flip, flip, flip, take 3]
    expect: {table: "5", hands: [3A, "9"]}
  - name: An ace that matches an ace catches the row as usual
    deal: AA/59
    actions: [flip, flip, flip]
    refused: [take 5]
    expect: {table: "", hands: [A5A, "9"]}
