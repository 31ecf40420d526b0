extends: bigtwo_classic
until: me.total <= -50
house_rules:
  out_on_a_two:
    name: {en: Out on a 2, zh: 用 2 出完}
    when: payment
    if: payee.last_play.has(2)
    then: {multiply: 2}
examples:
  - deal: 3d 2s/4s/5s/6s
    actions: [play 3d, pass, pass, pass, play 2s]
    expect: {over: false, scores: [6, -2, -2, -2]}
