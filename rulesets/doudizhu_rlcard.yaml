# yaml-language-server: $schema=../schemas/ruleset.schema.json
name: {en: Dou Dizhu as in RLCard, zh: 斗地主（RLCard 规则）}
description:
  en: The rules of RLCard 1.2. Seat 0 is the landlord without bidding, and the winners score 1.
  zh: RLCard 1.2 的规则：不叫分，0 号位是地主，赢家得 1 分。
extends: doudizhu_classic
rules:
  fixed_landlord: {seat: 0}
  win_or_lose: true
examples:
  - name: The peasants win together
    deal: 3/K/67/4
    actions: [play 3, play K]
    expect: {winners: [1, 2], scores: [0, 1, 1]}
  - {name: RLCard's table of plays, odds: true, expect: {total: 27471}}
