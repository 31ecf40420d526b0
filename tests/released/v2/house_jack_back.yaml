extends: president_classic
house_rules:
  jack_back:
    name: {en: Jack back, zh: J 反转}
    counters: {turned: {start: false, name: {en: turned, zh: 已反转}}}
    steps:
      - when: play
        if: play.has('J') and not turned
        then: [reverse_ranks, {set: turned, to: true}]
      - when: trick_end
        if: turned
        then: [reverse_ranks, {set: turned, to: false}]
examples:
  - {deal: J4/3Q/5/6, actions: [play J], refused: [play Q]}
  - deal: J4/3Q/5/6
    actions: [play J, play 3, pass, pass, pass]
    expect: {counters: {reversed: false}}
