# yaml-language-server: $schema=../schemas/ruleset.schema.json
name: {en: "Dou Dizhu, call and rob", zh: 斗地主（叫地主、抢地主）}
description:
  en: Call or rob the landlord's seat, each rob doubling the stake. Then everyone may double.
  zh: 叫地主、抢地主，每抢一次翻一倍；亮底牌后每人可以加倍。
extends: doudizhu_classic
rules:
  call_and_rob: true
  doubling: true
examples:
  - name: Call, no, no makes the caller landlord
    deal: 3/4/5/6
    actions: [call, pass, pass]
    expect: {landlord: 0, stake: 1}
  - name: The caller robs back, and doubles multiply
    deal: 3/K/5/6
    actions: [call, rob, pass, rob, double, double, pass, play 3, play K]
    expect: {landlord: 0, scores: [-48, 32, 16]}
