extends: paodekuai_16
house_rules:
  side_bets:
    name: {en: Side bets, zh: 飘分}
    counters: {side_bet: {per: seat, name: {en: side bet, zh: 飘}}}
    steps:
      - offer: [one, two]
        labels: {one: {en: bet 1, zh: 飘 1}, two: {en: bet 2, zh: 飘 2}}
        when: dealt
        sealed: true
        then: {set: me.side_bet, to: "2 if me.took('two') else 1"}
      - when: payment
        if: reason == 'cards'
        then: {set_amount: amount + payer.side_bet + payee.side_bet}
examples:
  - {deal: 3s/45/67, actions: [one, two, pass, play 3], expect: {scores: [12, -7, -5]}}
