"""Section 4: the student's own templates and lines."""

import re
import subprocess

import pytest

from support.study import BLANK_TEMPLATES, FIRST_PLAYER_WINS, TEMPLATES, WINS, study

CHANGED = TEMPLATES.replace("325", "324", 1)  # The first template without cell 9.


def blamed(page):
    return page.one("#editor [aria-current]").text.splitlines()[-1]


def test_the_best_is_hidden_until_asked_for(page, ttt):
    assert page.text("#design h2") == "Design your own: can you beat 27?"
    assert page.texts(".scores b") == ["27", "27", ""]
    assert "gives away" in page.text("#results tr:nth-child(2)")
    page.click("#show-best", "#use-best")
    assert page.texts(".scores b") == ["10", "27", "10"]
    assert "17 fewer" in page.text("#verdict") and "After 10 losses" in page.text("#headline")
    assert ",".join(map(str, study(ttt, "design")["templates"])) in page.text("#rules-command")
    assert page.text("#dearest") == "No templates score lower." and not page.all(".dearest")


def test_the_templates_show_their_cells_numbers_and_how_one_is_picked(still_page):
    for board in ("#template-9", "#template-0", "#draft"):
        assert still_page.one(board).text.split() == [*"123456789"]
    assert "the free offer with the highest number" in still_page.one("#design").text


def test_a_click_on_a_template_changes_the_map_the_score_and_the_opponent(page, ttt):
    page.toggle("#template-9", [9])
    ttt("rules", "--wins", WINS, "--templates", CHANGED)
    assert page.text("#score") == str(study(ttt, "learn")["losses"]) == "21"
    rows = study(ttt, "table")["rows"]
    rows.insert(5, rows.pop())
    for heatmap in ("#heatmap td", "#design-map td"):
        assert page.texts(heatmap) == [str(count) for row in rows for count in row["losses"]]
    page.show("#play")
    page.press("1")
    assert page.text("#source") == ttt(1).stdout
    assert "takes no part" in page.one("#race").text


def test_lines_are_added_and_removed(page):
    page.toggle("#draft", [1, 3, 7, 9])
    page.click("#add-line")
    assert page.text("#rules-command") == (
        f"ttt rules --lines 'standard 1379' --templates {TEMPLATES}")
    assert page.texts(".scores b") == ["never", "never", "?"]
    assert "other templates may help, or may not" in page.text("#verdict")
    assert "ttt study design --lines 'standard 1379'" in page.one("#best-note").text
    page.click("[aria-label='Remove line 1-3-7-9']")
    assert page.text("#score") == "27" and "#" not in page.browser.current_url


def test_a_line_must_be_new_and_one_must_stay(open_standard):
    page = open_standard(f"#v=1&wins=448&templates={TEMPLATES}&opponent=0")
    page.click("#add-line")
    assert "Click the cells" in page.text("#line-note")
    page.toggle("#draft", [1, 2, 3])
    page.click("#add-line")
    assert page.text("#line-note") == "123 is a line already."
    page.click("#lines button")
    assert "needs a line" in page.text("#line-note") and len(page.all("#lines li")) == 1


def test_back_undoes_each_change(page):
    def add_line():
        page.toggle("#draft", [1, 2, 4, 5])
        page.click("#add-line")

    steps = [lambda: page.press("5173"), lambda: page.toggle("#template-9", [9]),
             lambda: page.click("#show-best", "#use-best"), lambda: page.click("#use-1991"),
             add_line, lambda: page.click("#lines :first-child > button"),
             lambda: page.click("#design .start-over")]
    earlier = []
    for step in steps:
        earlier.append(page.work())
        step()
        assert page.work() != earlier[-1]
    for work in reversed(earlier):
        page.browser.back()
        page.wait_for(lambda: page.work() == work)


def test_the_templates_of_1991_come_back_with_what_was_taught(page):
    page.press("5173")
    taught = page.work()
    page.toggle("#template-9", [1, 2])
    assert page.text("#generation :checked").startswith("It lost to you")
    page.click("#use-1991")
    assert page.work() == taught


def test_a_change_keeps_the_chosen_generation_or_the_last_of_a_shorter_course(page):
    page.choose("The program after loss 12")
    page.toggle("#template-9", [9])
    assert page.text("#generation :checked") == "The program after loss 12"
    page.click("#show-best", "#use-best")
    assert page.text("#generation :checked") == "The program after loss 10: unbeatable"


def test_a_number_of_the_map_shows_a_game_and_the_template_to_blame(page):
    page.click("#design-map-5-7")
    assert page.text("#design-map-game p") == (
        "Digit 7, opening 5: it can be beaten in 10 ways. Here X takes 5, it takes 6, X takes 1, "
        "it takes 9, X takes 3, it takes 7, X takes 2. Its mistake was cell 6, which template 6 "
        "offered, since template 7 offered no free cell. Only 1, 3, 7 and 9 were safe.")
    assert page.sees("#design-map-game") and blamed(page) == "template 6"
    assert len(page.all("#design-map-game .taken")) == 1
    page.toggle("#template-6", [4, 9])  # Now it offers 1.
    assert "was cell 6" not in page.text("#design-map-game")
    page.click("#use-1991", "#design-map-1-8")
    assert page.text("#design-map-game") == "Digit 8, opening 1: there is no way to beat it."
    assert not page.all("#editor [aria-current]")


def test_a_first_reply_that_loses_gets_the_blame_before_any_later_one(page):
    for first, digit in ["96", "99", "88", "49"]:
        page.click(f"#design-map-{first}-{digit}")
        text = page.text("#design-map-game p")
        assert re.search(r"Here X takes \d, it takes (\d),.* mistake was cell \1,", text), text
    page.click("#design-map-9-6")
    assert page.text("#design-map-game p").endswith("template 6 offered. Only 5 was safe.")
    assert blamed(page) == "template 6"


@pytest.mark.parametrize("rules, cause", [
    (f"templates={BLANK_TEMPLATES}", "as no template offered one"),
    (f"wins={FIRST_PLAYER_WINS}", "X could force a win from the start")])
def test_a_loss_may_be_no_templates_fault(open_standard, rules, cause):
    page = open_standard(f"#v=1&{rules}")
    page.click("#heatmap-1-9")
    assert cause in page.text("#heatmap-game") and not page.all("#heatmap-game .taken")


def test_it_points_to_the_column_that_costs_most(page):
    assert "also helps the ones before it" in page.one("#design").text
    assert page.text("#dearest") == ("Template 9 costs most: 9 of the 27 losses. "
                                     "The path is longest in openings 3 and 9.")
    assert page.one("#design-map .dearest") == page.all("#design-map .cost")[0]
    page.toggle("#template-9", [9, 1])  # Digit 8 now costs as much, but only 9 can be improved.
    assert page.text("#dearest").startswith("Template 9 costs most: 5 of the 18")


def test_the_command_sets_the_rules_that_were_designed(open_standard, ttt):
    page = open_standard(f"#v=1&wins=448,56,325,16&templates={CHANGED}")
    ttt.paste(page.text("#rules-command"))
    status = ttt.status()
    assert sorted(status["rule_wins"].split(",")) == sorted("448,56,325,16".split(","))
    assert status["rule_templates"] == CHANGED


def test_the_download_and_its_compile_line_play_on_as_the_page_does(open_standard, tmp_path):
    page = open_standard(f"#v=1&wins={WINS},432&templates={CHANGED}&opponent=0")
    page.browser.execute_cdp_cmd(
        "Browser.setDownloadBehavior", {"behavior": "allow", "downloadPath": str(tmp_path)})
    page.press("1")
    page.click("#download")
    saved = tmp_path / "westley.cpp"
    page.wait_for(lambda: saved.exists() and saved.read_text() == page.text("#source"))
    line = page.text("#compile")
    assert re.findall(r"-D\w+", line) == ["-DWINS", "-DTEMPLATES"]
    assert line == page.text("#design-compile")
    for _ in range(2):
        commands = f"{line} && {page.text('#play-on')}"
        subprocess.run(commands, shell=True, cwd=tmp_path, capture_output=True, check=True)
        page.show("#play")
        page.press(page.text("#play-on").split()[1])
        assert page.text("#source") == saved.read_text()


def test_the_source_and_the_link_are_copied(page):
    page.allow_copying()
    page.press("5173")
    for button, text in [("#copy", page.text("#source")),
                         ("#design .copy-link", page.browser.current_url)]:
        page.click(button)
        page.wait_for(lambda: page.run("return navigator.clipboard.readText()") == text)


def test_a_refusal_to_copy_names_another_way(page):
    page.run("navigator.clipboard.writeText = () => Promise.reject(new Error())")
    page.click("#copy")
    page.wait_for(lambda: "Use Download" in page.text(".export .answer"))
    assert page.sees(".export .answer")
