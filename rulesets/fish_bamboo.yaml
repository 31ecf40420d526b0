# yaml-language-server: $schema=../schemas/ruleset.schema.json
name: {en: "Bamboo Pole", zh: 接竹竿}
description:
  en: Four players share a pack with jokers. After a catch you shuffle your hand and play again.
  zh: 四人分一副带大小王的牌。收牌后洗一下手牌，再接着出。
extends: fish_classic
players: 4
options:
  deck: {jokers: true}
  hand_size: all
  pickup: shuffle
  play_again: true
  max_rounds: 2000
examples:
  - name: The two jokers match each other
    deal: B2/34/R5/67
    actions: [flip, flip, flip]
    expect: {table: "", rounds: 1}
