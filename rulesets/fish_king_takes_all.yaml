# yaml-language-server: $schema=../schemas/ruleset.schema.json
name: {en: "Kitten Fishing, king takes all", zh: 小猫钓鱼（K 通吃）}
description:
  en: A king catches the whole table.
  zh: 翻出 K 就把桌上的牌全部钓走。
extends: fish_classic
rules:
  king_takes_all: true
examples:
  - name: A king clears the table
    deal: 3K/59
    actions: [flip, flip, flip]
    expect: {table: "", hands: [35K, "9"]}
  - name: On an empty table a king just lies there
    deal: K3/59
    actions: [flip]
    expect: {table: K}
