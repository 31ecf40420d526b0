extends: niuniu_banker
players: 2
house_rules:
  banker_pays:
    name: {en: No niu pays all, zh: 没牛通赔}
    when: payment
    if: payee.is_banker and payee.kind == 'no_niu'
    then: {multiply: -1}
examples:
  - {deal: KA234/QA234, actions: [bet 1], expect: {scores: [-1, 1]}}
