extends: niuniu_banker
players: 2
deals: 3
rules: {fixed_banker: true}
house_rules:
  no_niu_steps_down:
    name: {en: No niu steps down, zh: 没牛下庄}
    when: score
    if: me.is_banker and me.kind == 'no_niu'
    then: {give_bank: next}
examples:
  - {deal: T J Q 3 5/K K K 2 4, actions: [bet 1], expect: {banker: 0}}
  - {deal: A A 2 2 K/K K Q 3 4, actions: [bet 1], expect: {banker: 1}}
