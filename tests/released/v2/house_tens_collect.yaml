extends: fish_classic
players: 3
house_rules:
  tens_collect:
    name: {en: Tens collect, zh: 10 收租}
    when: flip
    if: card.has(10)
    then: {move: 2, from: others.hand, to: me.hand}
examples:
  - {deal: T2/345/678, actions: [flip], expect: {hands: ["23467", "5", "8"]}}
