import pytest
from rich.cells import cell_len

from support.terminal import Terminal

ACE = "play", "fish_ace_wild", "--deal", "3A792/59784", "--pace", 0


def test_a_whole_game_and_another():
    with Terminal(*ACE, "--seed", 5) as terminal:
        assert "Round 1 of 500" in terminal.text
        assert "Type one: take 3, 5" in terminal.type("", "")
        assert "there is no 8 to take" in terminal.type("8")
        assert "did not understand 'tkae'" in terminal.type("tkae")
        assert "take back your last move" in terminal.type("help")
        assert "Player 1 catches 2 cards: 5♠ A♠" in terminal.type("5")
        assert "╔═══╗" in terminal.raw
        assert "^^^^^" in terminal.raw
        assert "Type one: take 3, 5" in terminal.type("undo")
        assert "Seed: 5" in terminal.type("auto")
        assert "10 cards" in terminal.type("y")
        assert "Games won" in terminal.type("auto")
        terminal.type("n")
        assert terminal.status == 0


def test_q_is_the_queen_where_cards_are_asked_for():
    with Terminal("play", "fish_arrange", "--deal", "Q23/456", "--pace", 0) as terminal:
        assert "Player 1 turns up Q♠" in terminal.type("q")


@pytest.mark.parametrize(("key", "status"), [("c", 130), ("d", 0)])
def test_leaving_prints_the_seed(key, status):
    with Terminal(*ACE) as terminal:
        assert "Seed: " in terminal.press(key)
        assert terminal.status == status
        assert "Traceback" not in terminal.raw


def test_people_who_share_a_keyboard_see_only_their_own_hand():
    with Terminal(
        "play", "fish_arrange", "--deal", "KQ/78", "--names", "Ann,Bo", "--pace", 0
    ) as terminal:
        assert "│K" not in terminal.text
        assert "│K" in terminal.type("")
        assert "Pass the keyboard to Bo" in terminal.type("Q")
        assert "│K" not in terminal.text
        assert "│7" in terminal.type("")
        assert "│K" not in terminal.text


def test_chinese_lines_up_in_a_narrow_window():
    arguments = (
        "play",
        "fish_arrange",
        "--set",
        "options.hand_size=26",
        "--lang",
        "zh",
        "--names",
        "小猫咪",
    )
    with Terminal(*arguments, columns=40, rows=40) as terminal:
        lines = terminal.text.splitlines()
        seats = [line for line in lines if "26 张" in line]
        assert len(seats) == 2
        assert len({cell_len(line.partition("26")[0]) for line in seats}) == 1
        assert sum(line.count("╭") for line in lines) == 26
        assert all(line.endswith("╮") for line in lines if "╭" in line)


@pytest.mark.parametrize(("encoding", "words"), [("ascii", "turns up 3s"), ("gbk", "翻出 3s")])
def test_consoles_without_suit_signs(encoding, words):
    with Terminal(*ACE, "--lang", "zh", encoding=encoding) as terminal:
        assert words in terminal.type("")
        assert "|3  |" in terminal.text


def test_red_suits_are_red_unless_no_color():
    arguments = "play", "fish_arrange", "--deal", "3h/4s"
    with Terminal(*arguments) as coloured, Terminal(*arguments, NO_COLOR="1") as plain:
        assert "31m" in coloured.raw
        assert "31m" not in plain.raw
        assert coloured.text == plain.text
