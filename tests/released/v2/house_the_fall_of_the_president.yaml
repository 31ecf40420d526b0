extends: president_classic
house_rules:
  fall:
    name: {en: Fall, zh: 都落}
    counters: {was_first: {per: seat, start: false, kept: true}}
    steps:
      - {when: score, if: me.was_first and me.place > 1, then: {add: -me.score}}
      - {when: score, then: {set: me.was_first, to: me.place == 1}, quiet: true}
