# yaml-language-server: $schema=../schemas/ruleset.schema.json
name: {en: "Kitten Fishing, choose your card", zh: 小猫钓鱼（自选出牌）}
description:
  en: You see your hand and choose what to play, so tactics count.
  zh: 可以看自己的手牌并任选一张出，比的是策略。
extends: fish_classic
rules:
  arrange_hand: true
examples:
  - name: Any card of the hand may be played
    deal: 377/59
    actions: [play 7, play 9, play 7]
    refused: [flip, play 7]
    expect: {table: "", hands: ["3797", "5"]}
