extends: bigtwo_classic
house_rules:
  misdeal:
    name: {en: Misdeal, zh: 烂牌重发}
    offer: again
    labels: {again: {en: deal again, zh: 重发}}
    when: dealt
    if: me.hand.count('J Q K A 2') == 0
    then: [{show: me.hand}, redeal]
examples:
  - {deal: 3d Ks/4s 9h/5s/6s, refused: [again]}
  - {deal: 3d Ks/4s 9h/5s/6s, actions: [pass, again], expect: {counters: {redealt: 1}}}
