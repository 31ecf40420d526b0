# yaml-language-server: $schema=../schemas/ruleset.schema.json
name: {en: "Kitten Fishing, as in Aha! Algorithms", zh: 小猫钓鱼（《啊哈!算法》版）}
description:
  en: As the book's program plays it. A catch is picked up newest first, and the matched card stays.
  zh: 按书中程序的玩法：从最新的一张开始收牌，被对上的那张留在桌上。
extends: fish_classic
options: {pickup: newest_first, take_match: false}
examples:
  - name: The book's own game
    deal: 24A256/3A3564
    expect: {winners: [0], rounds: 9, hands: [5623A465, ""], table: 2A34}
