name: Dou Dizhu with an eight cut and whole bombs
extends: doudizhu_classic
house_rules:
  eight_cut:
    name: Eight cut
    when: play
    if: play.has(8)
    then: end_trick
  whole_bombs:
    name: Bombs stay whole
    forbid: play
    if: not play.is_bomb and me.hand.only(play).sets(4) > 0
