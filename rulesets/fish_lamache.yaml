# yaml-language-server: $schema=../schemas/ruleset.schema.json
name: {en: "Pull the Cart", zh: 拉马车}
description:
  en: A catch is picked up newest first, and whoever catches plays again.
  zh: 从最新的一张开始收牌，钓到牌的人接着出。
extends: fish_classic
options: {pickup: newest_first, play_again: true}
examples:
  - name: A sample game of the 2017 Lanqiao Cup
    deal: 96J5A898QA/6278A7Q973
    expect: {winners: [0], hands: [2J9A7QA6Q6889977, ""]}
