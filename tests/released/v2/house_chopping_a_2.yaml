extends: tienlen_classic
card_values:
  pig: {2s 2c: 1, 2h 2d: 2}
counters:
  chops: {per: seat}
house_rules:
  chop:
    name: {en: Chopping a 2, zh: 砍 2}
    steps:
      - when: play
        if: table.has(2) and play.kind in ('four', 'pair_straight')
        then:
          - {set: me.chops, to: me.chops + table.value(pig)}
          - {set: last_player.chops, to: last_player.chops - table.value(pig)}
      - {when: score, then: {add: me.chops}}
examples:
  - deal: 3s 2h 9s/5s 5c 5d 5h/6s/7s
    actions: [play 3s, pass, pass, pass, play 2h, play 5s 5c 5d 5h, pass, pass, pass, play 6s, play 7s]
    expect: {scores: [-2, 5, 2, 1]}
