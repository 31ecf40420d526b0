name: {en: "Kitten Fishing, jack sweeps", zh: 小猫钓鱼（J 钩通吃）}
description:
  en: The jack is the hook and takes the whole table. Whoever catches plays again.
  zh: J 是鱼钩，把桌上的牌全部钓走。钓到牌的人接着出。
extends: fish_classic
options: {play_again: true}
rules:
  special_cards: {J: takes_all}
examples:
  - name: A jack sweeps, and its player flips again
    deal: 3J8/59
    actions: [flip, flip, flip, flip]
    expect: {table: "8", hands: [35J, "9"], rounds: 2}
