"""Nothing happens unseen, nothing moves under the pointer, and a double-click counts once."""

import pytest
from selenium.webdriver import Keys

from support.generation import ZERO

PHONE = {"width": 375, "height": 667}
SCREENS = pytest.mark.parametrize("screen", [{}, PHONE], ids=["desktop", "phone"])

# Made in the page, because a slow machine would turn a real tap into a long press.
TAP = """
const [button, value] = arguments;
for (const kind of ["pointerdown", "click"]) {
  const event = new PointerEvent(kind, {bubbles: true, detail: 1, pointerType: "touch"});
  button.dispatchEvent(Object.defineProperty(event, "timeStamp", {value}));
}
"""


def double_click(page, selector):
    """Both clicks go to one place, and say that they are a pair however slow the machine is."""
    page.show(selector, "center")
    place = page.place(selector)
    page.click_at(place, 1)
    page.click_at(place, 2)


def focus(page, selector):
    page.run("arguments[0].focus()", page.one(selector))


def test_no_key_works_a_control_that_is_out_of_sight(page):
    page.press("5")
    before = page.text("main")
    for control, key in [("#pass", Keys.SPACE), ("#restart", Keys.SPACE), ("#hint", Keys.ENTER),
                         ("#cell-1", Keys.SPACE), ("#cell-1", "1"), ("#generation", Keys.END),
                         ("#play .start-over", Keys.ENTER), ("#loss", Keys.END),
                         ("#template-9 > :first-child", Keys.SPACE)]:
        focus(page, control)
        page.show("footer")
        page.press(key)
        assert page.text("main") == before, control


@pytest.mark.parametrize("play", [lambda page: page.press("0"), lambda page: page.click("#pass")],
                         ids=["key", "click"])
def test_a_move_brings_a_half_hidden_board_into_sight(page, play):
    page.show("#cell-2", "start")
    page.run("scrollBy(0, 30)")
    assert not page.sees("#cell-2")
    play(page)
    assert page.all("#board .computer") and page.sees("#cell-2") and page.sees("#cell-8")


@pytest.mark.parametrize("screen, section", [({}, "#design"), (PHONE, "#play")])
def test_copy_link_keeps_its_size_and_a_double_click_keeps_the_work(open_standard, screen, section):
    page = open_standard(**screen)
    page.allow_copying()
    page.press("5173")
    page.run("window.setTimeout = () => 0")  # The label stays for as long as the test needs.
    work, neighbour = page.work(), page.one(f"{section} .start-over").rect
    double_click(page, f"{section} .copy-link")
    page.wait_for(lambda: page.text(f"{section} .copy-link") == "Copied")
    assert page.work() == work
    assert page.one(f"{section} .start-over").rect == pytest.approx(neighbour, abs=0.1)


def test_a_double_click_removes_one_line(page):
    double_click(page, "#lines :first-child > button")
    assert len(page.all("#lines li")) == 7


def test_a_double_tap_removes_one_line_and_a_later_tap_another(page):
    for milliseconds, left in [(0, 7), (450, 7), (2000, 6)]:
        page.run(TAP, page.one("#lines :first-child > button"), milliseconds)
        assert len(page.all("#lines li")) == left


def test_play_this_generation_twice_makes_no_move(open_standard):
    page = open_standard(**PHONE)
    page.show("#play-lesson", "center")
    place = page.place("#play-lesson")
    page.click_at(place, 1)
    page.click_at(page.place("#cell-5"), 2)
    assert page.text("#generation :checked") == "The program after loss 1"
    assert not page.all("#board .human")
    focus(page, "#play-lesson")
    page.press(Keys.ENTER, Keys.ENTER)
    assert page.sees("#board") and not page.all("#board .human")


def test_enter_twice_on_show_keeps_the_students_templates(page):
    page.toggle("#template-9", [9])
    focus(page, "#show-best")
    page.press(Keys.ENTER, Keys.ENTER)
    assert page.texts(".scores b") == ["21", "27", "10"]


def test_after_a_move_by_key_the_next_key_cannot_undo_it(page):
    focus(page, "#generation")
    page.press("5", Keys.PAGE_DOWN)
    assert page.text("#generation :checked") == "The untrained program"
    assert page.all("#board .human")
    page.show("#play")
    page.click("#restart")
    page.press("5", Keys.SPACE)
    assert page.all("#board .human")
    page.press("n")
    focus(page, "#pass")
    page.press(Keys.ENTER, Keys.ENTER)
    assert len(page.all("#board .computer")) == 1


def hold_enter(page, selector):
    focus(page, selector)
    for is_repeat in (False, True, True, True):
        page.browser.execute_cdp_cmd("Input.dispatchKeyEvent", {
            "type": "keyDown", "key": "Enter", "text": "\r", "windowsVirtualKeyCode": 13,
            "autoRepeat": is_repeat})


@pytest.mark.parametrize("win", [
    lambda page: page.press("333"), lambda page: hold_enter(page, "#cell-3"),
    lambda page: double_click(page, "#cell-3")], ids=["typed", "held", "clicked"])
def test_the_winning_move_again_leaves_the_win_on_the_board(page, win):
    page.press("517")
    win(page)
    assert page.text("#remark").startswith("You win") and len(page.all("#board .human")) == 4
    page.press("n3")
    assert len(page.all("#board .human")) == 1


def test_a_move_after_the_end_tells_how_that_game_ended(page):
    page.press("51732")
    assert page.text("#remark").startswith("You won the last game. It takes")


def test_back_leaves_the_editor_where_it_was(page):
    page.show("#editor", "center")
    place = page.place("#editor")
    page.toggle("#template-9", [5])
    page.browser.back()
    page.wait_for(lambda: page.text("#score") == "27")
    page.wait_for(lambda: page.place("#editor") == pytest.approx(place, abs=1))


@pytest.mark.parametrize("control", ["#hint", "#restart", "#pass", "#show-best", "#lines button",
                                     "#play-lesson", "#template-3 button"])
def test_a_second_space_does_not_scroll_the_page(open_standard, control):
    page = open_standard(width=1366, height=635)
    page.run("document.querySelector(arguments[0]).focus()", control)
    page.press(Keys.SPACE)
    page.run("""addEventListener("keydown", (event) => {
        window.wouldScroll = !event.defaultPrevented && !event.target.matches("button:focus");
    })""")
    page.press(Keys.SPACE)
    assert page.run("return wouldScroll") is False and page.sees(":focus")


def test_the_hinted_cell_shows_the_focus(page):
    page.press("h")
    unfocused = page.one(".hinted").value_of_css_property("outline")
    page.press(Keys.TAB, Keys.TAB)
    assert "none" in unfocused
    assert "solid" in page.one(".hinted:focus").value_of_css_property("outline")


def test_a_held_key_presses_a_button_once(page):
    hold_enter(page, "#pass")
    assert len(page.all("#board .computer")) == 1 and page.text("#source") != ZERO


@SCREENS
def test_each_control_stays_under_the_pointer(open_standard, screen):
    page = open_standard(**screen)
    page.run("document.documentElement.style.overflowAnchor = 'none'")
    of_the_game = ["#pass", "#hint", "#restart"]
    for control in [*of_the_game, "#loss", "#heatmap-3-8",
                    "#template-9 > :nth-child(5)", "#design-map-3-8", "#use-1991",
                    "#draft > :first-child", "#add-line", "#design .start-over", "[value=td]"]:
        page.show("#board" if control in of_the_game else control, "center")
        place = page.place(control)
        page.click_at(place, 1)
        assert page.place(control) == pytest.approx(place, abs=1), control
