extends: paodekuai_16
house_rules:
  whole_bombs:
    name: {en: Bombs stay whole, zh: 炸弹不可拆}
    forbid: play
    if: not play.is_bomb and me.hand.only(play).sets(4) > 0
examples:
  - {deal: 3s 5555 9/67/8J, refused: [play 5, play 55]}
  - {deal: 3s 5555 9/67/8J, actions: [play 5555], expect: {to_act: [1]}}
