# yaml-language-server: $schema=../schemas/ruleset.schema.json
name: {en: "Niuniu, rotating banker", zh: 斗牛（轮庄）}
description:
  en: Eight deals with 100 chips each. The bank goes round, and the others bet 1 to 5 against it.
  zh: 每人 100 筹码打八局。轮流坐庄，闲家下注 1 到 5，各自和庄家比。
extends: niuniu_classic
deals: 8
options: {chips: 100, bets: {min: 1, max: 5}}
rules:
  rotating_banker: true
examples:
  - name: Each bet is paid at the winner's multiplier, and the bank moves on
    deal: J5739/J72AK/69Q3T/Q5842
    actions: [bet 2, bet 3, bet 1]
    expect: {scores: [-8, 8, -3, 3], chips: [92, 108, 97, 103], banker: 1}
