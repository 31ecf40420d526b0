# yaml-language-server: $schema=../schemas/ruleset.schema.json
name: {en: "Kitten Fishing, whole pack", zh: 小猫钓鱼（整副牌）}
description:
  en: The whole pack is dealt, for a long game.
  zh: 整副牌全部发完，一局会比较长。
extends: fish_classic
options: {hand_size: all, max_rounds: 2000}
examples:
  - name: A cycling deal is drawn after 2,000 rounds
    deal: 24A256/3A3564
    expect: {winners: [], rounds: 2000}
