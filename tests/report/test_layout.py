"""The page on screens of all sizes, and from the keyboard."""

import re

import pytest
from selenium.webdriver import Keys

from support.generation import TRAINED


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
    assert "opening 2 goes from 9 to 8. That leaves 84 ways" in page.text("#lesson-text")
    page.press(Keys.END)
    assert page.text("#lesson-digits b") == TRAINED[1:]

    page.browser.switch_to.active_element.send_keys(Keys.SHIFT, Keys.TAB)
    page.press(Keys.SPACE)
    assert TRAINED in page.text("#source mark")

    tab_to("#heatmap button")
    page.press(Keys.ARROW_DOWN, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ENTER)
    assert "Digit 7, opening 2: it can be beaten in 3 ways." in page.text("#heatmap-game")

    tab_to("#template-9 button")
    page.press(Keys.SPACE, Keys.ARROW_DOWN, Keys.ARROW_RIGHT, Keys.SPACE)
    assert "--templates 85,17," in page.text("#rules-command")

    tab_to("[name=opponent]")
    with_teacher = page.text("#results")
    page.press(Keys.ARROW_LEFT)
    assert page.text("#results") != with_teacher


@pytest.mark.parametrize("width", [320, 375, 768, 1024, 1366, 1400, 1920])
def test_it_fits_the_screen(open_in_each, width):
    page = open_in_each("#v=1&wins=146,7,292,73,448,56,84,273,325", width=width)
    page.click("#design-map-3-8")
    assert page.run("""return [...document.querySelectorAll(arguments[0])]
        .filter(box => box.scrollWidth > box.clientWidth).map(box => box.textContent)""",
                    "html, .buttons > *, .losing-game, #scoreboard, .results :is(th, td)") == []
    assert source_fills_its_frame(page)


@pytest.mark.parametrize("width, height", [(1093, 508), (320, 568)])
def test_a_cells_number_stands_clear_of_its_mark(open_standard, width, height):
    page = open_standard(width=width, height=height)
    page.click("#cell-1", "#heatmap-5-7")
    gaps = page.run("""return [...document.querySelectorAll(".board :is(.human, .computer)")]
        .map((cell) => {
          const mark = document.createRange();
          mark.selectNode(cell.firstChild);
          const {y, height} = mark.getBoundingClientRect();
          const halfOfMark = 0.38 * parseFloat(getComputedStyle(cell).fontSize);
          return y + height / 2 - halfOfMark - cell.lastChild.getBoundingClientRect().bottom;
        })""")
    assert len(gaps) > 15 and min(gaps) > 1


def test_the_results_keep_their_headings_on_a_phone(open_in_each):
    page = open_in_each(width=390, height=844)
    page.show(".results")
    assert page.sees(".results thead th:last-child")


def source_fills_its_frame(page):
    """Judged by where its characters are drawn."""
    return page.run("""const text = document.createRange();
        text.selectNodeContents(document.querySelector("#source"));
        const [inner, outer] = [text, document.querySelector("#source-frame")]
            .map(one => one.getBoundingClientRect());
        return inner.left > outer.left && inner.right < outer.right && inner.top > outer.top &&
            inner.bottom < outer.bottom && inner.width > 0.9 * outer.width && inner.height > 200""")


@pytest.mark.parametrize("font", ["letter-spacing: 2px", "font-size: 20px; line-height: 1.5"])
def test_the_source_is_whole_whatever_the_font(open_in_each, font):
    page = open_in_each(width=1366)
    page.run("arguments[0].style = arguments[1]", page.one("#source"), font)
    page.wait_for(lambda: source_fills_its_frame(page))


def test_the_style_sheet_suits_safari_15(still_page):
    style = still_page.text("style")
    assert not re.search(r"@media[^{]*[<>]|@container|\dcq", style)
    assert style.count(" user-select:") == style.count("-webkit-user-select:") > 0


def test_it_has_a_dark_side(open_standard):
    def brightness(scheme):
        body = open_standard(scheme=scheme).one("body")
        return [int(re.search(r"\d+", body.value_of_css_property(name))[0])
                for name in ("background-color", "color")]

    (light_paper, dark_ink), (dark_paper, light_ink) = brightness("light"), brightness("dark")
    assert max(dark_ink, dark_paper) < 64 and min(light_ink, light_paper) > 192


def test_the_browser_understands_all_of_the_style_sheet(still_page):
    declarations = re.findall(r"(?<=[{;])\s*([\w-]+): ([^;{}!]+)[;!]", still_page.text("style"))
    assert len(declarations) > 100
    assert still_page.run("return arguments[0].filter(one => !CSS.supports(...one))",
                          declarations) == []
