"""An answer appears where one is looking, in the windows that schools have."""

import pytest

# One for each layout: a laptop, and a phone on its side and upright.
LAYOUTS = [(1366, 635), (750, 342), (390, 844)]
in_each_layout = pytest.mark.parametrize("width, height", LAYOUTS)
in_each_window = pytest.mark.parametrize(
    "width, height", [*LAYOUTS, (1536, 730), (1024, 768), (768, 1024), (844, 390),
                      (1093, 508)])

GAME = ("#play-digits", "#remark", "#cell-1", "#cell-9")

# Scrolls through the page, and names each control or text that has something else over it.
COVERED = """
const covered = new Set();
const parts = [...document.querySelectorAll("button, input, select, a, p, h2, h3")];
for (let top = 0; top < document.body.scrollHeight; top += innerHeight / 2) {
  scrollTo(0, top);
  for (const part of parts) {
    const {x, y, width, height} = part.getBoundingClientRect();
    for (const across of width > 0 ? [0.1, 0.9] : []) {
      const found = document.elementFromPoint(x + width * across, y + height / 2);
      if (found && !part.contains(found) && !found.contains(part)) covered.add(part.outerHTML);
    }
  }
}
return [...covered];
"""


@pytest.fixture
def page(open_in_each, width, height):
    return open_in_each(width=width, height=height)


@in_each_window
def test_the_board_and_its_answers_are_in_sight_together(page, height):
    page.click("#cell-2")
    assert page.unseen(*GAME, "#used-template") == []
    assert f"which {page.text('#used-template')} offers" in page.text("#remark")
    for control, words in [
            ("#cell-2", "is taken"), ("#cell-4", "It takes"), ("#cell-1", "It takes"),
            ("#cell-3", "You win"), ("#cell-2", "You won"), ("#hint", "no longer")]:
        page.click(control)
        assert words in page.text("#remark") and page.unseen(*GAME, control) == []
    assert height < 600 or page.run("return scrollY") == 0


@in_each_layout
@pytest.mark.parametrize("edge", ["start", "end"])
def test_an_answer_comes_into_sight_of_a_control_at_the_edge_of_the_window(page, edge):
    for control, answers in [
            ("#hint", GAME), ("#loss", ["#lesson-text"]), ("#heatmap-5-9", ["#heatmap-game"]),
            ("#design-map-9-9", ["#design-map-game"]), ("#add-line", ["#line-note"]),
            ("#template-9 > :nth-child(5)", ["#score", "#verdict"]),
            ("#template-3 > :first-child", ["#score", "#verdict"]),
            ("#use-1991", ["#score", "#verdict"]), ("[value=random]", ["#conclusion"]),
            ("#design .start-over", ["#design .keep .answer"])]:
        page.click(control, edge=edge)
        assert page.unseen(control, *answers) == [], control


@in_each_layout
def test_the_score_is_in_sight_of_every_template_and_nothing_lies_over_anything_else(page):
    for digit in range(10):
        page.show(f"#template-{digit}", "center")
        assert page.sees("#score")
    page.toggle("#draft", [1, 3, 7, 9])
    page.click("#add-line")
    assert "never stops" in page.text("#verdict") and page.unseen("#verdict", "#add-line") == []
    page.click("#heatmap-3-8", "#design-map-3-8")
    assert page.sees("#design-map-game")
    assert page.run(COVERED) == []
