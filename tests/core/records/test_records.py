import hashlib
import json

import jsonschema
import pytest

from support import ROOT


@pytest.fixture
def recorded(cli, tmp_path, write):
    """A game with shuffles in mid-play and random choices, of a ruleset that is then deleted."""
    path = tmp_path / "game.jsonl"
    ruleset = write("extends: fish_ace_wild\noptions: {pickup: shuffle}")
    result = cli("play", ruleset, "--seed", 3, "--seats", "random", "--record", path, "--json").json
    ruleset.unlink()
    return path, result


def edit(path, number, **changes):
    lines = path.read_text().splitlines()
    lines[number] = json.dumps(json.loads(lines[number]) | changes)
    path.write_text("\n".join(lines) + "\n")


def test_a_record_replays_alone_and_fits_its_schema(cli, recorded):
    path, result = recorded
    assert cli("replay", path, "--json").json.items() >= result.items()
    validator = jsonschema.Draft202012Validator(
        json.loads((ROOT / "schemas/record.schema.json").read_text())
    )
    for line in path.read_text().splitlines():
        validator.validate(json.loads(line))


def test_replay_needs_no_generator(cli, recorded):
    path, result = recorded
    edit(path, 0, seed=None)
    assert cli("replay", path, "--json").json["hands"] == result["hands"]
    assert "no seed" in cli("play", "--resume", path).err


def test_the_digest_is_of_the_documented_form(cli, tmp_path):
    path = tmp_path / "game.jsonl"
    deck = "options.deck.remove=A2345678TJQK"
    cli(
        "play",
        "fish_classic",
        "--set",
        deck,
        "--set",
        "options.hand_size=2",
        "--deal",
        "9s/9h9d9c",
        "--record",
        path,
    )
    canonical = '{"scores":[0,1],"zones":{"hand:1":"9h 9d 9c","table":"9s"}}'
    last = json.loads(path.read_text().splitlines()[-2])
    assert last["digest"] == hashlib.sha256(canonical.encode()).hexdigest()[:16]


@pytest.mark.parametrize(
    ("line", "changes", "cause"),
    [
        (6, {"digest": "0" * 16}, ":7: step 5 ('flip') disagrees"),
        (3, {"action": "take 9"}, ":4: step 2 ('take 9') disagrees"),
        (2, {"seat": 1}, "step 1 ('flip') disagrees with the rules: it is not your turn"),
        (2, {"chance": [4]}, "step 1 ('flip') disagrees"),
        (1, {"chance": ["As As"]}, "step 0 (the deal) disagrees"),
        (1, {"chance": []}, "no outcome"),
        (1, {"chance": ["zz"]}, "not a card"),
        (4, {"step": 9}, "step 3 is missing"),
        (4, {"seat": "x"}, ":5: not a line of a record"),
        (-1, {"scores": [5, 5]}, "recorded result disagrees"),
        (0, {"format": 2}, "newer"),
        (0, {"names": ["a"]}, "one entry for each player"),
    ],
)
def test_replay_names_the_first_thing_that_is_wrong(cli, recorded, line, changes, cause):
    path, _ = recorded
    edit(path, line, **changes)
    outcome = cli("replay", path)
    assert (outcome.status, outcome.out) == (2, "")
    assert cause in outcome.err


@pytest.mark.parametrize("share", [0.0, 0.02, 0.3, 0.61, 0.999, 1.0])
def test_a_resumed_game_is_the_uninterrupted_one(cli, recorded, share):
    path, result = recorded
    whole = path.read_bytes()
    header = whole.index(b"\n") + 1
    path.write_bytes(whole[: header + int((len(whole) - header) * share)])
    assert cli("play", "--resume", path, "--json").json == result
    assert path.read_bytes() == whole
    assert [file.name for file in path.parent.iterdir()] == [path.name]


def test_damage_before_the_last_line_is_not_repaired(cli, recorded):
    path, _ = recorded
    damaged = path.read_bytes().replace(b'"step": 4,', b"???")
    path.write_bytes(damaged)
    assert ":6: the line is not valid JSON" in cli("play", "--resume", path).err
    assert path.read_bytes() == damaged


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_on_windows_replays(cli, recorded, encoding):
    path, result = recorded
    path.write_bytes((path.read_text().replace("\n", "\r\n") + "\r\n").encode(encoding))
    assert cli("replay", path, "--json").json["hands"] == result["hands"]


def test_an_existing_file_is_not_overwritten_unasked(cli, write):
    path = write("precious")
    assert cli("play", "fish_classic", "--record", path).status == 2
    assert path.read_text() == "precious"
    assert cli("play", "fish_classic", "--record", path, "--overwrite").status == 0


def test_undo_leaves_the_record_and_quitting_keeps_the_seed(cli, tmp_path):
    path = tmp_path / "game.jsonl"
    arguments = "--seats", "human,random", "--deal", "345/678", "--seed", 424242, "--record", path
    outcome = cli("play", "fish_arrange", *arguments, typed="3\nundo\n4\nquit\n")
    assert "--resume" in outcome.out
    assert "424242" not in outcome.out + cli("replay", path).out
    assert "424242" not in cli("replay", path, "--json").out
    actions = [json.loads(line).get("action") for line in path.read_text().splitlines()]
    assert (len(actions), actions[2]) == (4, "play 4")


def test_stepping_shows_one_seats_cards_only(cli, tmp_path):
    path = tmp_path / "game.jsonl"
    cli("play", "fish_arrange", "--deal", "345/KQJ", "--record", path)
    seen = cli("replay", path, "--step", "--seat", 0, typed="\nb\nq\n").out
    assert "│3  ││4  ││5  │" in seen
    assert "│K" not in seen
    assert seen.count("Step 0 of") == 2
    assert "│K" in cli("replay", path, "--step", "--seat", 1, typed="q\n").out
