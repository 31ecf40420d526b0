name: {en: "Crazy Eights, draw two", zh: 疯狂八（罚摸两张）}
extends: eights_classic
house_rules:
  draw_two:
    name: {en: Draw two, zh: 罚摸两张}
    when: play
    if: play.has(2)
    then: [{next_draws: 2}, skip_next]
examples:
  - name: After a 2, the next player draws two and is skipped
    deal: 2d 3c/4s/6d/9d
    actions: [play 2d]
    expect: {to_act: [2], fired: {draw_two: 1}}
