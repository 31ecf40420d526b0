# yaml-language-server: $schema=../schemas/ruleset.schema.json
name: {en: Dou Dizhu as in OpenSpiel, zh: 斗地主（OpenSpiel 规则）}
description:
  en: >-
    The rules of OpenSpiel 2.0.2. An open auction, no four with two, and an airplane may take a
    neighbouring three as kickers.
  zh: OpenSpiel 2.0.2 的规则：叫分可以多轮，不能四带二，飞机可以带相邻的三张。
extends: doudizhu_classic
options:
  combos:
    four_with_two: false
    four_with_pairs: false
  kickers: {lengthening: true}
rules:
  open_auction: {redeals: 0}
examples:
  - name: Four threes have several readings
    cards: 333444555666
    expect: {kinds: [airplane, airplane_with_singles]}
  - name: Who passed may bid later
    deal: 3/4/5/6
    actions: [pass, bid 1, pass, bid 2, pass, pass]
    expect: {landlord: 0, stake: 2}
  - name: Three opening passes end the game
    actions: [pass, pass, pass]
    expect: {over: true, winners: [], scores: [0, 0, 0]}
