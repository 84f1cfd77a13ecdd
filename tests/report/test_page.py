"""The report, in headless Chromium."""

import re

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

from support.generation import TRAINED, ZERO
from support.study import BLANK_TEMPLATES, FIRST_PLAYER_WINS, study


def test_beating_it_shows_the_real_sources_and_lowers_the_digit(page, ttt):
    assert page.text("#source") == ZERO
    for move in "5173":
        page.one(f"#cell-{move}").click()
        assert page.text("#source") == ttt(move).stdout
    assert page.text("#play-digits b") == "999989999"
    assert "from 9 to 8" in page.text("#remark")

    # The next games meet what it has learned. It draws one, and starts and wins the other.
    for move in "52439" + "024":
        page.press(move)
        assert page.text("#source") == ttt(move).stdout
    assert [result for _, result, _, _ in ttt.history()] == ["loss", "draw", "win"]


def test_other_rules_give_the_real_sources_too(open_report, ttt):
    ttt("rules", "--wins", FIRST_PLAYER_WINS, "--templates", BLANK_TEMPLATES)
    page = open_report()
    for move in study(ttt, "prove", expect=1)["shortest_loss"]:
        page.press(move)
        assert page.text("#source") == ttt(move).stdout
    assert ":-(" in page.text("#source mark")


def test_the_reason_for_each_move_lights_up(page):
    page.press("5")
    assert page.text(".mind [aria-current]").endswith("digit 9")
    page.press("1")
    assert page.text(".mind [aria-current]") == "Block if it must."


def test_a_refused_move_changes_nothing(page):
    page.press("5")
    source = page.text("#source")
    page.press("8")
    assert page.text("#remark") == "Cell 8 is taken."
    page.press("0")
    assert page.text("#source") == source
    page.press("n")
    assert page.text("#source") == ZERO


def test_following_the_hints_takes_27_losses(page):
    for _ in range(27):
        page.press("h")
        page.press(*re.findall(r"\d", page.text("#remark")))
    page.press("h")
    assert "unbeatable" in page.text("#remark")
    assert page.text("#source") == ZERO.replace("9999999999 :-|", f"{TRAINED} :-(")


def test_any_generation_can_be_chosen(page, ttt):
    Select(page.one("#generation")).select_by_index(12)
    ttt("strategy", study(ttt, "learn")["lessons"][11]["strategy"])
    page.press("5")
    assert page.text("#source") == ttt(5).stdout


def test_the_keyboard_alone_works_every_section(page):
    def tab_to(selector):
        for _ in range(30):
            if page.run("return document.activeElement.matches(arguments[0])", selector):
                return
            page.press(Keys.TAB)
        pytest.fail(f"Tab does not reach {selector}")

    tab_to("#cell-3")
    page.press(Keys.ENTER)
    assert page.one("#cell-3").accessible_name == "Cell 3: X"

    tab_to("#loss")
    page.press(Keys.ARROW_RIGHT)
    assert "opening 2 goes from 9 to 8. That leaves 84 losing games" in page.text("#lesson-text")
    page.press(Keys.END)
    assert page.text("#lesson-digits b") == TRAINED[1:]

    tab_to("[name=opponent]")
    with_teacher = page.text("#results")
    page.press(Keys.ARROW_LEFT)
    assert page.text("#results") != with_teacher

    tab_to("#play-lesson")
    page.press(Keys.SPACE)
    assert TRAINED in page.text("#source mark")


def test_the_heat_map_is_the_table_with_the_path(page, ttt):
    rows = study(ttt, "table")["rows"]
    assert page.texts("#heatmap td") == [str(count) for row in rows for count in row["losses"]]
    assert page.texts("#heatmap .rest") == ["0"] * 10
    # A step for each loss, and four more in the row that shares the digit of opening 5.
    assert len(page.all("#heatmap .path:not(.rest)")) == 27 + 4


def test_the_curves_differ_by_more_than_colour(page):
    looks = page.run("""return [...document.querySelectorAll("#legend g")].map(one =>
        one.lastChild.getAttribute("d") + getComputedStyle(one.firstChild).strokeDasharray)""")
    assert len(set(looks)) == len(page.all("#chance-chart .curve")) == 6
    assert {"games played", "Games lost so far", "100"} <= set(page.texts("#lost-chart text"))


@pytest.mark.parametrize("width", [320, 700, 1024, 1920])
def test_it_fits_the_screen(open_standard, width):
    page = open_standard(width=width)
    for box in ("html", "#source"):
        assert page.run("return arguments[0].scrollWidth - arguments[0].clientWidth",
                        page.one(box)) == 0


def test_it_has_a_dark_side(open_standard):
    def brightness(scheme):
        body = open_standard(scheme=scheme).one("body")
        return [int(re.search(r"\d+", body.value_of_css_property(name))[0])
                for name in ("background-color", "color")]

    (light_paper, dark_ink), (dark_paper, light_ink) = brightness("light"), brightness("dark")
    assert max(dark_ink, dark_paper) < 64 and min(light_ink, light_paper) > 192


def test_the_browser_understands_all_of_the_style_sheet(page):
    declarations = re.findall(r"(?<=[{;])\s*([\w-]+): ([^;{}]+);", page.text("style"))
    assert len(declarations) > 100
    assert page.run("return arguments[0].filter(one => !CSS.supports(...one))", declarations) == []


def test_rules_that_cannot_be_learned_get_one_round_and_the_reason(open_report):
    page = open_report("--wins", FIRST_PLAYER_WINS)
    assert "no player could avoid losing" in page.text("#course-summary")
    assert page.one("#loss").get_attribute("max") == "90"
    assert page.one("#rules").is_displayed() and not page.all("#heatmap .rest")


def test_rules_that_cannot_be_lost_make_the_largest_page(open_report, ttt):
    assert "After 0 losses" in open_report("--wins", 511).text("#headline")
    assert (ttt.path / "report.html").stat().st_size < 1_000_000


def test_history_shows_the_latest_200_games_as_text(page, open_report, ttt):
    assert not page.one("#history").is_displayed()
    ttt.play("5173")
    history = ttt.store / "history"
    history.write_text(history.read_text() * 250 + "<img> loss 5999999999 X.X0X.X00\n"
                       + "?<b> draw 2999999999 X0XX000XX\n")
    page = open_report()
    games = page.texts("#games > li")
    assert len(games) == 200 and "5173you wondigit 9 → 8" in games[0]
    assert not page.all("#history :is(img, b)")
    assert len(page.all("#history-map .now")) == 10
    assert sum(int(count) for count in page.texts("#history-map td") if count) == 200


def test_games_under_other_rules_are_left_out(open_report, ttt):
    ttt.play("5173")
    assert not open_report("--wins", 448).one("#history").is_displayed()


def test_the_file_may_have_any_name(ttt):
    name = "<b> \"é\" $(x).html"
    written = study(ttt, "report", "-o", name, "--wins", 448, "--games", 1)
    assert written == {"file": name, "bytes": (ttt.path / name).stat().st_size}
    failed = ttt("study", "report", "-o", "no/folder.html", "--wins", 448, "--games", 1, expect=1)
    assert "cannot write 'no/folder.html'" in failed.stderr
