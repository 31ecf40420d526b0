extends: doudizhu_classic
house_rules:
  passed_out:
    name: {en: Passed out, zh: 流局翻倍}
    counters: {times_dealt: {kept: true, reset: deal_end}}
    steps:
      - {when: dealt, then: {set: times_dealt, to: times_dealt + 1}, once_for: table, quiet: true}
      - {when: kitty, if: times_dealt > 1, then: {multiply_stake: 2 ** (times_dealt - 1)}}
examples:
  - {seed: 1, actions: [pass, pass, pass, pass, pass, pass, bid 3], expect: {stake: 12}}
