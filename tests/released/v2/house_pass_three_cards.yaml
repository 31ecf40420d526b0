extends: doudizhu_classic
house_rules:
  pass_three:
    name: {en: Pass three, zh: 换三张}
    piles: {passing: {per: seat, visible: owner, name: {en: Passing, zh: 要换的牌}}}
    steps:
      - offer: swap
        labels: {swap: {en: swap, zh: 换}}
        when: dealt
        cards: 3
        sealed: true
        optional: false
        then: {move: action, from: me.hand, to: me.passing}
      - {when: dealt, then: {move: 3, from: me.passing, to: next.hand}, quiet: true}
examples:
  - deal: 3334/5556/7778/K
    actions: [swap 333, swap 555, swap 778]
    expect: {hands: ["4778", "3336", "5557"]}
