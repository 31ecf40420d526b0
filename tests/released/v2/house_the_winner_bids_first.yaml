extends: doudizhu_classic
deals: 3
house_rules:
  winner_bids_first:
    name: {en: The winner bids first, zh: 赢家先叫}
    when: score
    if: me.place == 1
    then: {bid_first: me}
examples:
  - {deal: 34/6/5/7, actions: [bid 3, play 3, pass, play 5], expect: {to_act: [2]}}
