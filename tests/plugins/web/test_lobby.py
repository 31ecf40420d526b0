"""Finding a game, keeping rules and seats, and going back, in Chromium."""

import json
import re
from pathlib import Path

import pytest

from plugins.web.pages import MY_TURN, phone, press, seated, take_a_moment
from plugins.web.test_editor import checked, field, number, resolved, switch

expect = pytest.importorskip("playwright.sync_api", reason="browser tests need Playwright").expect

RELEASED = Path(__file__).with_name("my_rules_v1.json")
FILL_STORAGE = """
for (let size = 1 << 22, key = 0; size > 0; key += 1)
  try { localStorage.setItem(key, "x".repeat(size)) } catch { size >>= 1 }
"""


def copied(page, text):
    """Waits until the server has been sent a text."""
    return page.expect_response(
        lambda answer: "/backup/item" in answer.url and text in answer.request.post_data
    )


def my_rules(page):
    return page.get_by_role("region", name="My rules").get_by_role("link")


def test_a_reader_of_chinese_finds_a_game_and_then_has_it_first(visit, host):
    page = visit(host.url, **phone(), locale="zh-CN")
    expect(page.get_by_role("button", name="和电脑玩").first).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    expect(
        page.get_by_role("region", name="吃墩").get_by_role("region", name="拱猪")
    ).to_be_visible()
    tiles = page.locator(".tile:visible h3")
    for query, names in [
        ("红心", ["红心大战"]),
        ("tienlen", ["进攻"]),
        ("大老二", ["锄大地"]),
        ("麻将", []),
        ("拱猪", ["拱猪"]),
    ]:
        page.get_by_role("searchbox").fill(query)
        expect(tiles).to_have_text(names)
    press(page, "和电脑玩")
    expect(page.locator(".hand .card")).to_have_count(13)
    page.go_back()
    last_played = page.get_by_role("region", name="最近玩过").get_by_role("region", name="拱猪")
    expect(last_played.get_by_role("button", name="和电脑玩")).to_be_in_viewport(ratio=1)
    page.get_by_role("searchbox").fill("斗地主 不洗牌")
    expect(page.locator(".tile:visible select")).to_have_value("doudizhu_no_shuffle")


def test_back_closes_each_box_before_it_leaves_the_table(visit, host):
    page = seated(visit, host, "fish_classic", **phone())
    table, dialogs = page.url, page.get_by_role("dialog")
    page.goto(host.url)
    page.goto(table)
    for _ in range(2):
        press(page, "Menu")
        press(page, "Rule book")
        expect(dialogs).to_have_count(2)
        page.go_back()
        expect(dialogs).to_have_count(1)
        assert page.url == table
        page.keyboard.press("Escape")
    # The entry of the box that Escape closed takes no further press.
    page.evaluate("history.back()")
    expect(page.get_by_role("searchbox")).to_be_visible()


def test_rules_and_seats_outlive_storage_that_is_full_and_then_cleared(visit, host):
    page = checked(visit(f"{host.url}/?rules=fish_classic"))
    with copied(page, "hand_size: 5"):
        number(page, "Cards each").fill("5")
    page.evaluate(FILL_STORAGE)
    page.get_by_label("Time for a turn").select_option("15")
    with copied(page, "name: Friday"):
        page.get_by_label("Name these rules").fill("Friday")
    with copied(page, "seat."):
        press(page, "Play bots")
    for _ in range(2):
        page.reload()
        expect(page.locator(MY_TURN)).to_be_visible()
        page.evaluate("localStorage.clear()")
    page.goto(host.url)
    expect(my_rules(page)).to_contain_text("FridayCards each: 5")
    my_rules(page).click()
    expect(page.get_by_label("Time for a turn")).to_have_value("15")

    page.evaluate(FILL_STORAGE)
    page.route("**/backup/item?*", lambda route: route.abort())
    switch(page, "A king takes all").check()
    expect(page.locator(".dock")).to_contain_text("Not saved")


def test_an_older_tab_never_overwrites_a_newer_one(visit, host):
    old = checked(visit(f"{host.url}/?rules=fish_classic"))
    switch(old, "A king takes all").check()
    new = checked(old).context.new_page()
    new.goto(old.url)
    number(checked(new), "Cards each").fill("5")
    checked(new)
    old.evaluate("dispatchEvent(new Event('focus'))")
    expect(number(old, "Cards each")).to_have_value("5")

    # Should a tab miss that it is back in use, its change makes a copy.
    number(new, "Cards each").fill("6")
    checked(new)
    switch(old, "Go again after a catch").check()
    expect(old.locator("#toast")).to_contain_text("another tab")
    assert resolved(old)["options"]["play_again"]
    new.reload()
    assert resolved(new)["options"]["hand_size"] == 6
    old.goto(host.url)
    expect(my_rules(old).locator("b")).to_have_text(["Kitten Fishing (copy)", "Kitten Fishing"])


def test_rules_that_the_first_release_kept_open_whole_and_can_be_copied(visit, host):
    kept = RELEASED.read_text(encoding="utf-8")
    storage = [{"origin": host.url, "localStorage": [{"name": "rules", "value": kept}]}]
    fish, friday = (f"{host.url}/?mine={rules['id']}" for rules in json.loads(kept))
    page = checked(visit(fish, storage_state={"origins": storage}))
    expect(field(page, "options.hand_size")).to_contain_text("the deck has only 52")
    expect(switch(page, "A king takes all")).to_be_checked()
    page.goto(host.url)
    for name in ("Rename, copy or delete 周五", "Make a copy"):
        press(page, name)
    page.keyboard.type("周六\n")
    expect(my_rules(page).locator("b")).to_have_text(["周六", "Kitten Fishing", "周五"])
    take_a_moment(page)
    my_rules(page).first.click()
    field(page, "rules.points_auction").get_by_role("radio").check()
    copy = resolved(page)
    assert (copy["name"], copy["rules"]["points_auction"]["highest"]) == ("周六", 5)
    page.goto(friday)
    assert "call_and_rob" in resolved(page)["rules"]


def test_messages_use_the_forms_labels_beside_their_controls(visit, host):
    page = checked(visit(f"{host.url}/?rules=doudizhu_classic", **phone(), locale="zh-CN"))
    page.locator(".more > summary").click()
    expect(field(page, "role.scoring").get_by_role("radio")).to_have_count(3)
    switch(page, "不洗牌").check()
    expect(field(page, "rules.carry_deck")).to_contain_text("「不洗牌」不起作用")
    switch(page, "必叫").check()
    field(page, "rules.call_and_rob").get_by_role("radio").check()
    for key in ("house_rules.must_bid", "rules.call_and_rob"):
        expect(field(page, key).locator(".error")).to_have_text(
            "「必叫」和「叫地主、抢地主」有冲突"
        )
    page.goto(f"{host.url}/?rules=tricks_hearts")
    number(page, "人数").fill("3")
    expect(field(page, "players").locator(".error")).to_have_text(re.compile("「传牌 › 传给谁」$"))


def test_a_half_made_rule_is_not_lost_and_one_that_is_off_stays_off(visit, host):
    page = checked(visit(f"{host.url}/?rules=president_classic"))
    press(page, "＋ Write a house rule")
    then, when = (page.get_by_role("combobox", name=name) for name in ("Then", "When"))
    then.select_option(label="the next player is skipped")
    playing = when.input_value()
    when.select_option(index=0)
    expect(page.get_by_role("dialog")).to_contain_text("This cannot happen then")
    when.select_option(playing)
    for leave in (lambda: page.keyboard.press("Escape"), page.go_back):
        leave()
        press(page, "Go on writing")
    press(page, "Keep this rule")
    switch(page, "House rule 1").uncheck()
    press(page, "Edit: House rule 1")
    page.get_by_label("What it is called").fill("Skip")
    press(page, "Keep this rule")
    expect(switch(page, "Skip")).not_to_be_checked()
    switch(page, "Skip").check()
    assert resolved(page)["house_rules"]["rule_1"]["then"] == "skip_next"


def test_a_line_that_a_problem_names_is_scrolled_to(visit, host):
    page = visit(f"{host.url}/?rules=", **phone())
    lines = ["extends: fish_classic", *["# 规则"] * 38, "playrs: 2", *["#"] * 40]
    page.get_by_role("textbox", name="YAML").fill("\n".join(lines))
    press(page, "Line 40")
    expect(page.locator(".line-numbers .ink")).to_have_text("40")
    expect(page.locator(".line-numbers .ink")).to_be_in_viewport()


def test_a_screen_fetches_its_own_scripts_and_says_so_if_it_cannot(visit, host):
    page = visit(host.url, **phone())
    expect(page.locator(".tile").first).to_be_visible()
    fetched = page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    assert any(name.endswith("/lobby/games.js") for name in fetched)
    assert [name for name in fetched if "/static/table/" in name] == []
    page.route("**/static/table/visit.js", lambda route: route.abort())
    page.get_by_role("button", name="Play bots").first.click()
    expect(page.get_by_role("alert").first).to_contain_text("reach")
    page.unroute("**/static/table/visit.js")
    page.reload()
    expect(page.locator(".felt")).to_be_visible()
