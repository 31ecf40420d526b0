"""What an example may leave open, and what it may not."""

import pytest

FISH, BIG_TWO = "fish_classic", "bigtwo_classic"
LED = "deal: 3d 4s 4h 5c/6s/7s/8s, actions: [play 3d]"


@pytest.mark.parametrize(
    ("base", "example", "holds"),
    [
        (BIG_TWO, f"{LED}, expect: {{hands: [5c 4s 4h, 6, 7, 8]}}", True),
        (BIG_TWO, f"{LED}, expect: {{piles: {{hand: [4 5 4h, 6, 7, 8]}}}}", True),
        (BIG_TWO, f"{LED}, expect: {{hands: [5 5 4, 6, 7, 8]}}", False),
        (BIG_TWO, f"{LED}, expect: {{hands: [5 4 4, 7, 6, 8]}}", False),
        (FISH, "deal: 345/67, actions: [flip], expect: {hands: [45, 67]}", True),
        (FISH, "deal: 345/67, actions: [flip], expect: {hands: [54, 67]}", False),
        (BIG_TWO, "deal: 3d 4s/6s/7s/8s, actions: [出牌 3d, 过], expect: {to_act: [2]}", True),
        (BIG_TWO, f"{LED}, refused: [过]", False),
    ],
)
def test_cards_without_an_order_and_actions_in_chinese(cli, write, base, example, holds):
    path = write(f"extends: {base}\nexamples:\n  - {{{example}}}")
    assert cli("check", path, "--games", 0, "--strict", "--json").json["ok"] == holds
