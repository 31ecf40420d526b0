extends: doudizhu_classic
house_rules:
  super_double:
    name: {en: Super double, zh: 超级加倍}
    counters: {factor: {per: seat, start: 1, name: {en: factor, zh: 倍数}}}
    steps:
      - offer: [double, super]
        labels: {super: {en: super double, zh: 超级加倍}}
        when: before_play
        sealed: true
        then: {set: me.factor, to: "4 if me.took('super') else 2"}
      - {when: payment, then: {multiply: payer.factor * payee.factor}}
examples:
  - deal: 3/56/78/3
    set: {rules.stake_scoring.spring: 1}
    actions: [bid 3, double, super, pass, play 33]
    expect: {scores: [30, -24, -6]}
