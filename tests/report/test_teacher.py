"""The figures in the teacher's page, docs/lesson.md, are those that the class will see."""

import re

from support.paths import ROOT

MANUAL = (ROOT / "docs" / "lesson.md").read_text()
ANSWERS = dict(re.findall(r"^\*\*(\d)\. .*\n\n(.*)", MANUAL, re.MULTILINE))


def test_the_plan_fills_the_hour_and_asks_every_question():
    assert sum(map(int, re.findall(r"^\| (\d+) \|", MANUAL, re.MULTILINE))) == 45
    asked = "".join(re.findall(r"Ask questions? (\d(?: and \d)?)", MANUAL))
    assert re.findall(r"\d", asked) == list(ANSWERS) == list("123456")


def test_a_pair_that_follows_the_plan_hands_in_its_own_design(page):
    def collect():
        page.click("#design .copy-link")
        page.wait_for(lambda: page.text("#design .copy-link") == "Copied")
        links.append(page.run("return navigator.clipboard.readText()"))

    def ask_question_6():
        page.click("#use-1991")
        page.toggle("#draft", [1, 3, 7, 9])
        page.click("#add-line")

    links = []
    steps = {"Pairs change the templates": lambda: page.toggle("#template-9", [9]),
             "Collect the links": collect, "Ask question 6": ask_question_6,
             "Try the best templates": lambda: page.click("#show-best", "#use-best")}
    page.allow_copying()
    for words in sorted(steps, key=MANUAL.index):
        steps[words]()
    assert page.text("#score") == "never" and page.paste(*links).endswith("is: 21.")
    assert "replaces your templates, so hand them in first" in page.one(".presets").text


def test_the_answers_on_how_it_learns(page):
    page.press("5173")
    assert "opening 5 goes from 9 to 8" in page.text("#remark")
    page.press("2413")
    assert page.text("#remark").startswith("You win")
    assert f"section 3 shows {page.text('#heatmap-2-9')} ways" in ANSWERS["1"]

    ways = page.run("return analysis.course.stages.map(stage => stage.losing)")
    rises = sum(after > before for before, after in zip(ways, ways[1:]))
    assert f"{rises} of the {len(ways) - 1} losses" in ANSWERS["2"]
    assert (f"section 3, opening 5 has {page.text('#heatmap-5-8')} ways to beat it at digit 8, "
            f"and {page.text('#heatmap-5-7')} at digit 7") in ANSWERS["2"]

    page.choose(page.texts("#generation option")[-1])
    assert f"end as {page.text('#play-digits b')}," in ANSWERS["3"]
    *rows, total = page.texts("#heatmap .sum")
    assert f"{' + '.join(rows)} = {total} games" in ANSWERS["4"]


def test_the_answers_on_design_and_the_race(page):
    assert page.texts("#heatmap .cost")[0] == "9" and "all nine lose" in ANSWERS["5"]
    page.toggle("#template-9", [9])
    assert f"cell 9 gives a score of {page.text('#score')}," in ANSWERS["5"]
    page.toggle("#template-9", [1])
    assert f"cell 1 too gives {page.text('#score')}." in ANSWERS["5"]
    page.click("#show-best", "#use-1991")
    assert f"best possible score is {page.text('#best')}," in ANSWERS["5"]

    quine, _, _, menace, _, td = (cell.split()[0] for cell in page.texts("#results th + td"))
    assert (f"loses {quine} games, where MENACE with reflexes loses {menace} and TD(0) with "
            f"reflexes {td}.") in ANSWERS["6"]
    assert re.search(r"About (\d+ of)", page.text("#conclusion"))[1] in ANSWERS["6"]
    page.toggle("#draft", [1, 3, 7, 9])
    page.click("#add-line")
    assert f'score is now "{page.text("#score")}"' in ANSWERS["6"]
