extends: bigtwo_classic
house_rules:
  dragon:
    name: {en: Dragon, zh: 一条龙}
    when: dealt
    if: me.hand.longest_run == 13
    then: [{show: me.hand}, win]
    reveals: true
examples:
  - deal: 3d/3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks As 2h/4d/5d
    expect: {winners: [1], scores: [-1, 3, -1, -1]}
