extends: tienlen_classic
players: 3
card_values:
  rotten: {2s 2c: 1, 2h 2d: 2}
house_rules:
  rotten_twos:
    name: {en: Rotten twos, zh: 烂 2}
    when: score
    if: me.hand.has(2)
    then:
      pay: me.hand.value(rotten) if others.place == 1 else 0
      from: me
      to: others
examples:
  - {deal: 3s/4s/2h 2s, actions: [play 3s, play 4s], expect: {scores: [5, 1, -3]}}
