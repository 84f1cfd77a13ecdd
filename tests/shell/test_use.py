"""ttt use: another program in the same folder."""

import pytest

from support.generation import POCKET, TRAINED, UNTRAINED, ZERO, type_mark


def test_the_learning_goes_from_one_program_to_the_next(ttt):
    ttt.play("5173")
    ttt("use", "Pocket")
    assert ttt.merlyn.read_text() == POCKET.zero.replace(UNTRAINED, "5999989999")
    assert "making 1899989999" in ttt.play("1357").stderr
    assert len(ttt.merlyn.read_text()) == len(POCKET.zero)
    ttt("use", "westley")
    assert ttt.merlyn.read_text() == ZERO.replace(UNTRAINED, "1899989999")
    assert len(ttt.history()) == 2


def test_the_pocket_edition_refuses_a_move_and_is_restored_as_itself(ttt):
    ttt("use", "pocket")
    ttt(5)
    assert ttt(8, expect=2).stderr == "ttt: cell 8 is taken. Free cells: 1 2 3 4 6 7 9\n"
    ttt("quitgame")
    ttt.merlyn.write_text(POCKET.zero.replace("   +", " x +", 1))  # It knows only the capital.
    assert "does not compile" in ttt(expect=1).stderr
    ttt("strategy", TRAINED)
    assert ttt.merlyn.read_text() == POCKET.zero.replace(UNTRAINED, TRAINED)


def test_a_file_gives_its_code_but_neither_its_marks_nor_its_digits(ttt):
    variant = ZERO.replace("{325,17,", "{000,40,")
    (ttt.path / "my variant.cpp").write_text(type_mark(variant, 9, "X").replace(UNTRAINED, TRAINED))
    ttt("use", "my variant.cpp")
    assert ttt.merlyn.read_text() == variant
    assert "takes 5" in ttt(1).stderr


@pytest.mark.parametrize("text, cause", [
    (None, "No such file"), ("int main() {}", "no string like"), (ZERO + "oops", "must compile"),
    (ZERO.replace("that cell is taken", "occupied"), "print one that compiles"),
    (ZERO.replace("b                  |=f", "b                  &=f"), "move"),
], ids=["missing", "other", "broken", "too short", "idle"])
def test_what_is_no_working_generation_is_refused(ttt, text, cause):
    if text:
        (ttt.path / "variant.cpp").write_text(text)
    assert cause in ttt("use", "variant.cpp", expect=2).stderr
    assert not ttt.merlyn.exists()


@pytest.mark.parametrize("edition", ["pocket", "ponder"])
def test_the_game_in_progress_is_taken_along(ttt, edition):
    ttt.play("51")
    before, game = ttt.status(), ttt.game.read_text()
    assert "The game goes on" in ttt("use", edition).stderr
    assert len(ttt.game.read_text().splitlines()) == 22 and ttt.status().items() >= before.items()
    ttt("use", "westley")
    assert ttt.game.read_text() == game and ttt.kept() == []
    ttt("use", "pocket")
    assert "making 5999989999" in ttt.play("73").stderr
    assert ttt.history() == [["5173", "loss", "5999999999", "X.X0X.X00"]]


def test_a_game_that_was_typed_in_merlyn_is_taken_along_into_a_smiling_program(ttt):
    ttt.merlyn.write_text(type_mark(ZERO, 3, "X"))
    (ttt.path / "smiling.cpp").write_text(POCKET.zero.replace(":-|", ":-)").replace("  \n", "\n"))
    ttt("use", "smiling.cpp")
    assert "Your move" in ttt().stderr and ttt.status()["board"][2] == "X" and ttt.history() == []


def test_digits_of_another_player_come_with_the_way_to_start_afresh(ttt):
    assert "afresh" not in ttt("use", "ponder").stderr
    ttt("strategy", TRAINED)
    assert "afresh" not in ttt("use", "ponder").stderr
    assert "afresh" in ttt("use", "westley").stderr
    assert "afresh" not in ttt("use", "pocket").stderr
    ttt(5)
    ttt.paste(ttt("use", "ponder").stderr.split("afresh:")[1])
    assert ttt.status().items() >= {"strategy": UNTRAINED, "player": "changed"}.items()
    assert ttt.kept() == []  # If not, is_ponder needs the checksum of a changed ponder.cpp.


def test_pocket_and_other_rules_exclude_each_other(ttt):
    ttt("use", "pocket")
    assert "ttt use westley" in ttt("rules", "--wins", "7", expect=2).stderr
    ttt("use", "westley")
    ttt("rules", "--wins", "7")
    said = ttt("use", "pocket", expect=2).stderr
    assert "This folder has others" in said and "ttt use westley" not in said
    ttt.merlyn.write_text(POCKET.zero)
    assert "only by the standard rules" in ttt(5, expect=2).stderr
