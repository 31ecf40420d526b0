"""`cardengine join`."""

import pytest

from plugins.web.hosts import eventually
from support.terminal import Terminal


@pytest.fixture(autouse=True)
def own_data_folder(monkeypatch, tmp_path):
    for variable in ("XDG_DATA_HOME", "HOME"):
        monkeypatch.setenv(variable, str(tmp_path))


def abandoned(host, ruleset, more="", **order):
    """A table whose opener has left their seat, so that whoever joins is its host."""
    opener = host.open(ruleset, more, **order)
    opener.ask("leave")
    return opener, f"{host.url}/t/{opener.table}"


def test_a_whole_game_by_hints(host, cli):
    watcher, link = abandoned(host, "doudizhu_classic", "rules: {fixed_landlord: true}")
    outcome = cli("join", link, "--name", "South", typed="\npass\nundo\n" + "hint\n\n" * 60)
    watcher.until(lambda: watcher.view and watcher.view["result"])
    assert outcome.status == 0
    assert "Not that: it is your lead, so you cannot pass." in outcome.out
    assert "cannot be taken back" in outcome.out
    assert "Hand of South" in outcome.out
    assert f"Scores: South: {watcher.view['result']['scores'][0]}," in outcome.out


def test_the_same_command_returns_to_the_same_seat(host, cli):
    _, link = abandoned(host, "doudizhu_classic", "rules: {fixed_landlord: true}")
    first = cli("join", link, "--lang", "zh", typed="\n退出\n").out
    second = cli("join", link, "--lang", "zh", typed="退出\n").out
    assert first.partition("的手牌")[2] == second.partition("的手牌")[2] != ""


def test_on_a_terminal_it_outlives_a_restart_and_hands_over(process):
    _, link = abandoned(process, "fish_classic", "options: {max_rounds: 4}")
    with Terminal("join", link) as terminal:
        assert "Press Enter to flip" in terminal.type("")
        process.kill()
        process.start()
        eventually(lambda: "lost" in terminal.settle().raw)
        assert "Press Enter to flip" in terminal.text
        assert "Scores:" in terminal.type("auto")
        assert "You have left" in terminal.type("quit")
        assert terminal.status == 0


def test_a_bad_link_is_explained(host, cli):
    assert "not a table's link" in cli("join", host.url).err
    assert "no such table" in cli("join", f"{host.url}/t/missing").err
    assert "at most 24" in cli("join", f"{host.url}/t/missing", "--name", "x" * 25).err


def test_a_server_that_is_down_is_explained(process, cli):
    process.kill()
    outcome = cli("join", f"{process.url}/t/code")
    assert (outcome.status, "cannot reach the table" in outcome.err) == (2, True)
    process.start()
