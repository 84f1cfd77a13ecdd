"""Section 1: a game against a generation."""

import re

import pytest

from support.generation import TRAINED, ZERO
from support.study import BLANK_TEMPLATES, FIRST_PLAYER_WINS, study


def test_beating_it_shows_the_real_sources_and_lowers_the_digit(open_in_each, ttt):
    page = open_in_each()
    assert page.text("#source") == ZERO
    for move in "5173":
        page.click(f"#cell-{move}")
        assert page.text("#source") == ttt(move).stdout
    assert page.text("#play-digits b") == "999989999"
    assert "from 9 to 8. Try the same moves again." in page.text("#remark")

    # The next games meet what it has learned: a draw, one that it starts, and one with passes.
    for move in "52439" + "024" + "1000":
        page.press(move)
        assert page.text("#source") == ttt(move).stdout
    assert [result for _, result, _, _ in ttt.history()] == ["loss", "draw", "win", "win"]


def test_other_rules_give_the_real_sources_too(open_report, ttt):
    ttt("rules", "--wins", FIRST_PLAYER_WINS, "--templates", BLANK_TEMPLATES)
    page = open_report()
    for move in study(ttt, "prove", expect=1)["shortest_loss"]:
        page.press(move)
        assert page.text("#source") == ttt(move).stdout
    assert ":-(" in page.text("#source mark")


def test_the_reason_for_each_move_lights_up(page):
    page.press("5")
    assert page.text(".mind [aria-current]").endswith("template 9")
    page.press("1")
    assert page.text(".mind [aria-current]") == "If not, it blocks your line."


def test_it_says_why_a_later_template_answers(page):
    page.press("5173", "59")
    assert page.text("#remark") == ("It takes cell 6, which template 6 offers, since templates 8 "
                                    "and 7 offered no free cell. Your move.")
    page.press("n5")
    assert page.text("#remark") == "It takes cell 1, which template 8 offers. Your move."


def test_a_win_that_is_played_again_is_said_to_work_no_longer(page):
    page.press("5173", "51")
    assert page.text("#remark") == "Cell 1 is taken. Your old win no longer works. "
    page.press("5")
    assert page.text("#remark") == "Cell 5 is taken. "


def test_an_old_win_may_also_fail_with_no_cell_taken(page):
    page.press("1732", "17")
    assert "old win" not in page.text("#remark")
    page.press("3")
    assert re.search("and wins with .* Your old win no longer works", page.text("#remark"))


def test_the_words_under_the_source_name_the_move_in_its_command(page):
    page.press("1")
    assert page.text("#play-on").split()[1] == page.text("#sample-move") == "2"


def test_a_taken_cell_changes_nothing(page):
    page.press("5")
    source = page.text("#source")
    page.press("8")
    assert page.text("#remark").strip() == "Cell 8 is taken."
    assert page.text("#source") == source
    page.press("n")
    assert page.text("#source") == ZERO


def test_the_hints_lead_move_by_move_through_27_losses(page):
    # In one script, because a hundred round trips to the browser are slow.
    remarks = page.run("""return Array.from({length: 27}, () => {
        document.querySelector("#hint").click();
        for (let next; (next = document.querySelector(".hinted")); ) next.click();
        return document.querySelector("#remark").textContent;
    })""")
    assert all(remark.startswith("You win") for remark in remarks)
    assert ["unbeatable" in remark for remark in remarks] == [False] * 26 + [True]
    assert remarks[-1].endswith("It is now unbeatable.")
    assert page.text("#generation :checked") == "It lost to you 27 times; now unbeatable"
    page.press("h")
    assert page.text("#remark") == "No hint can help: it is unbeatable."
    assert page.text("#play-digits b") == TRAINED[1:]


def test_a_hint_goes_on_from_the_students_own_moves(page):
    page.press("9h")
    while hint := re.search(r"Hint: take (\d)", page.text("#remark")):
        assert page.one(".hinted") == page.one(f"#cell-{hint[1]}")
        page.press(hint[1])
    assert "! The digit of opening 9" in page.text("#remark")
    page.press("12h")
    assert "Start a new game" in page.text("#remark")
    page.press("n")
    assert "Hint: take" in page.text("#remark")


def test_no_two_entries_of_the_menu_read_the_same(page):
    for _ in range(3):
        page.choose("The untrained program")
        page.press("5173")
    entries = page.texts("#generation option")
    assert len(set(entries)) == len(entries) == 3 + 28


def test_any_generation_can_be_chosen(page, ttt):
    page.choose("The program after loss 12")
    ttt("strategy", study(ttt, "learn")["lessons"][11]["strategy"])
    page.press("5")
    assert page.text("#source") == ttt(5).stdout


def test_what_was_taught_stays_in_the_menu(page):
    page.press("5173", "1357")
    page.choose("The untrained program")
    page.press("2413")
    assert page.texts("#generation option")[:3] == [
        "It lost to you 2 times; 25 losses to go", "(2) It lost to you once; 26 losses to go",
        "The untrained program"]
    page.choose("It lost to you 2 times; 25 losses to go")
    assert page.text("#play-digits b") == "899989999"


@pytest.mark.parametrize("moves, words, mark", [
    ("2413", "You win with the line 1-2-3!", "X"), ("1000", "and wins with the line", "0")])
def test_the_winning_line_is_drawn_and_named(page, moves, words, mark):
    page.press(moves)
    marks, cells = zip(*page.texts("#board .winning"))
    assert marks == (mark,) * 3 and words in page.text("#remark")
    assert f"line {'-'.join(cells)}" in page.text("#remark")
