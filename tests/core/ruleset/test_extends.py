import pytest

import cardengine
from cardengine import RulesetError
from cardengine.api import Options, Rule
from cardengine.testing import registry_with
from support.toys import plugin

PARENT = """\
name: Parent
game: fish
options: {hand_size: 5, deck: {jokers: true, remove: [2, 3]}}
rules:
  ace_catches_any: {pick: oldest}
  special_cards: {J: takes_all, 10: takes_all}
examples: [{deal: 3/4, expect: {rounds: 1}}]
"""


@pytest.fixture
def child(write):
    write(PARENT, "parent.yml")
    return lambda text, **how: cardengine.load(write(f"extends: parent\n{text}"), **how)


def test_mappings_merge_and_lists_replace(child):
    options = child("options: {deck: {remove: [4]}}").resolved()["options"]
    assert options["deck"] == {"packs": 1, "jokers": True, "remove": ["4"], "extra": []}
    assert (options["hand_size"], options["max_rounds"]) == (5, 500)


def test_name_and_examples_are_not_inherited(child):
    rules = child("")
    assert (rules.resolved()["name"], rules.examples) == ("house", ())


def test_inherited_rules_keep_their_place(child):
    rules = child("rules: {top_card_only: true, ace_catches_any: true}").resolved()["rules"]
    assert list(rules) == ["ace_catches_any", "special_cards", "top_card_only"]
    assert rules["ace_catches_any"] == {"pick": "oldest"}


def test_false_switches_off_and_true_restores(child):
    off = "rules: {ace_catches_any: false, special_cards: {t: false}}"
    assert child(off).resolved()["rules"] == {"special_cards": {"J": "takes_all"}}
    back = child(off, overrides={"rules.ace-catches-any": True, "rules.special_cards.10": True})
    assert back.resolved()["rules"] == child("").resolved()["rules"]


def test_switching_off_what_was_never_on_is_a_typo(child):
    with pytest.raises(RulesetError, match="'Q' is not inherited"):
        child("rules: {special_cards: {Q: false}}")


def test_a_childs_rule_takes_over_a_role(write):
    def scoring(title):
        return type(
            "R", (Rule,), {"name": title, "game": "fish", "role": "scoring", "attach": print}
        )

    registry = registry_with(plugin(rules=[scoring("one"), scoring("two")]))
    write("game: fish\nrules: {one: true}", "parent.yaml")
    rules = cardengine.load(write("extends: parent\nrules: {two: true}"), registry=registry)
    assert list(rules.resolved()["rules"]) == ["two"]
    with pytest.raises(RulesetError, match="both scoring rules"):
        cardengine.load(write("game: fish\nrules: {one: true, two: true}"), registry=registry)


def test_a_name_beside_the_file_comes_first_but_is_never_the_file(write):
    own = write("extends: fish_classic\noptions: {hand_size: 3}", "fish_classic.yaml")
    assert cardengine.load(own).game.options.hand_size == 3
    assert cardengine.load(write("extends: fish_classic")).game.options.hand_size == 3
    assert (
        cardengine.load(write("extends: ../house.yaml", "sub/a.yaml")).game.options.hand_size == 3
    )


def test_a_loop_is_spelt_out(write):
    write("extends: a", "b.yaml")
    with pytest.raises(RulesetError, match=r"a.yaml:1:10: .*loop: a.yaml -> b.yaml -> a.yaml"):
        cardengine.load(write("extends: b", "a.yaml"))


def test_extends_has_a_depth_limit(write):
    files = [write(f"extends: n{n - 1}" if n else "game: fish", f"n{n}.yaml") for n in range(18)]
    assert cardengine.load(files[16]).players == 2
    with pytest.raises(RulesetError, match="limit of 16"):
        cardengine.load(files[17])


def test_text_cannot_extend_a_file(write, monkeypatch):
    path = write("game: fish")
    monkeypatch.chdir(path.parent)
    for name in (path, "house", "house.yaml"):
        with pytest.raises(RulesetError, match=r"no ruleset .* is installed"):
            cardengine.loads({"extends": str(name)})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("extends: fish_clasic", "did you mean 'fish_classic'"),
        ("extends: nowhere/x.yaml", "no such file"),
        ("extends: [a, b]", "one installed ruleset"),
        ("players: 2", "`game` or `extends`"),
        ("game:", "`game` or `extends`"),
        ("game: fsh", "did you mean 'fish'"),
        ("game: fish_classic", "write `extends: fish_classic`"),
        ("game: fish\nformat: 2", "newer"),
        (
            "game: hearts\nrequires: [no-such-games]",
            "requires 'no-such-games', which is not installed",
        ),
        ("game: fish\nrequires: [cardengine>=99]", "but 0.* is installed"),
        ("game: fish\nplayers: 7", "2:1: .*2 to 6 players"),
        ("extends: fish_classic\nplayers: 6", "house.yaml:2:1: .*needs 60 cards"),
        ("game: fish\noptions: {deck: {remove: [As, As]}}", "cannot remove"),
        ("game: fish\noptions: {deck: {remove: A23456789TJQK}}", "no cards left"),
    ],
)
def test_what_a_schema_cannot_see(write, text, cause):
    with pytest.raises(RulesetError, match=cause):
        cardengine.load(write(text))


def test_a_rule_of_another_game_is_named():
    class Trumps(Rule[Options]):
        name, game = "trumps", "whist"

    with pytest.raises(RulesetError, match="rule of the game 'whist', not of 'fish'"):
        cardengine.loads(
            "game: fish\nrules: {trumps: true}", registry=registry_with(plugin(rules=[Trumps]))
        )


def test_a_bad_override_is_named():
    with pytest.raises(RulesetError, match=r"override options.hand_sise: .*'hand_size'"):
        cardengine.load("fish_classic", {"options.hand_sise": 3})
