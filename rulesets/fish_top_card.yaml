# yaml-language-server: $schema=../schemas/ruleset.schema.json
name: {en: "Kitten Fishing, top card", zh: 小猫钓鱼（压牌）}
description:
  en: Matching the newest card wins only that card, and yours stays on the table.
  zh: 和最后一张点数相同时只拿走那一张，自己的牌留在桌上。
extends: fish_classic
rules:
  top_card_only: true
examples:
  - name: The new 7 replaces the old one
    deal: 7s3/7h9
    actions: [flip, flip]
    expect: {table: 7h, hands: ["3", 9 7s]}
