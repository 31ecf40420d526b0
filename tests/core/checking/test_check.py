import pytest

EXAMPLE = (
    "extends: fish_ace_wild\nexamples:\n  - deal: 3A/59\n    actions: [flip, flip, flip, take 3]\n"
)


def test_every_file_is_reported_in_one_run(cli, write):
    write("game: fish\nplayers: 9", "a.yaml")
    write("game: [", "deep/b.yml")
    write("game: fish", "good.yaml")
    folder = write("not: a ruleset", ".github/ci.yaml").parents[1]
    outcome = cli("check", folder, "--json")
    assert (outcome.status, outcome.json["ok"], outcome.json["files"]) == (1, False, 3)
    first, second = outcome.json["problems"]
    assert (first["file"], first["line"], first["column"]) == (str(folder / "a.yaml"), 2, 1)
    assert (second["file"], second["severity"]) == (str(folder / "deep/b.yml"), "error")
    assert f"{folder / 'a.yaml'}:2:1: error: " in cli("check", folder).out


def test_several_processes_report_what_one_does(cli, write):
    folder = write("game: fish\noptions: {hand_sise: 3}", "base.yaml").parent
    texts = ["extends: base", "game: fish", "game: [", "game: niuniu\nplayers: 99"] * 2
    for number, text in enumerate(texts):
        write(text, f"{number}.yaml")
    arguments = "check", folder, "--games", 1, "--lang", "zh", "--set", "deals=2"
    alone, shared = (cli(*arguments, "--workers", workers) for workers in (1, 2))
    assert (shared.status, shared.out) == (1, alone.out)
    assert shared.out.endswith("检查了 9 个规则集：7 个错误，0 个警告\n")


def test_a_parents_problem_is_reported_once_and_its_children_are_named(cli, write):
    write("game: fish\noptions: {hand_sise: 3}", "base.yaml")
    write("extends: base", "a.yaml")
    out = cli("check", write("extends: base", "b.yaml").parent).out
    assert (out.count("hand_sise"), out.count("cannot be used")) == (1, 2)


def test_a_parent_reached_by_two_paths_is_reported_once(cli, write):
    write("game: fish\noptions: {hand_sise: 3}", "base.yaml")
    folder = write("extends: ../base.yaml", "deep/a.yaml").parents[1]
    assert cli("check", folder).out.count("hand_sise") == 1


def test_jokers_in_a_game_without_suits_pass_the_test_games(cli):
    jokers = "--set", "options.deck.jokers=true", "--set", "deals=1"
    assert cli("check", "president_classic", *jokers, "--games", 10).status == 0


def test_nothing_to_check_is_an_error(cli, tmp_path):
    assert cli("check", tmp_path).status == 2
    assert cli("check", tmp_path / "missing.yaml", "--json").json["error"]["code"] == "not_found"


def test_a_warning_fails_only_a_strict_check(cli, write):
    path = write("game: fish\nrules:\n  special_cards: {joker: takes_all}")
    outcome = cli("check", path)
    assert (outcome.status, cli("check", path, "--strict").status) == (0, 1)
    assert "warning: the deck has no joker" in outcome.out


@pytest.mark.parametrize(
    "expect", ["{table: 5}", "{table: [5s]}", "{hands: 3A/9}", "{hands: [[3, a], 9], over: No}"]
)
def test_an_example_takes_cards_in_any_notation(cli, write, expect):
    assert cli("check", write(f"{EXAMPLE}    expect: {expect}"), "--games", 0).status == 0


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        ("expect: {table: 3}", ':5:21: error: example 1: expected table to be 3, but it is ["5s"]'),
        ("expect: {table: 5h}", "expected table"),
        ('expect: {table: ""}', "expected table"),
        ("expect: {hands: A3/9}", "expected hands"),
        ("expect: {rounds: true}", "expected rounds"),
        ("expect: {tabel: 5}", "did you mean 'table'"),
        ("refused: [flip]", "'flip' should be refused"),
        ("name: empty", "could never fail"),
        ("against: 5", "no meaning"),
        (
            "set: {rules.ace_catches_any: false}\n    expect: {table: 5}",
            ":4:33: error: example 1: action 4",
        ),
    ],
)
def test_a_wrong_example_fails(cli, write, rest, cause):
    outcome = cli("check", write(f"{EXAMPLE}    {rest}"), "--games", 0)
    assert outcome.status == 1
    assert cause in outcome.out


def test_github_annotations_cannot_be_forged(cli, write):
    path = write('game: fish\n"a%\\n::notice::b": 1', "x,y.yaml")
    annotation, _ = cli("check", path, "--format", "github").out.splitlines()
    assert annotation.startswith(
        f"::error file={path.parent}/x%2Cy.yaml,line=2,col=1::{path}:2:1: unknown key 'a%25"
    )


def test_common_slips_get_a_hint(cli, write, monkeypatch):
    monkeypatch.chdir(write("game: fish\nrules: [ace_catches_any]").parent)
    assert "did you mean 'house.yaml'?" in cli("play", "house").err
    assert "write each as `name: true`" in cli("check", "house.yaml").out
