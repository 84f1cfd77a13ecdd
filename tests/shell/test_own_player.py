"""Playing a changed program: ttt passes on what it says, and makes up nothing about it."""

from support.generation import ZERO
from support.players import player
from support.study import TEMPLATES
from support.terminal import after_run

TAUNT = " - You call that a move?\n"


def test_what_it_writes_on_stderr_is_shown_once(ttt):
    ttt.merlyn.write_text(player("taunting") + "// with a comment\n")
    assert ttt(5).stderr.startswith(TAUNT + " 1 | 2 | 3\n")
    assert ttt(1).stderr.count(TAUNT) == 1
    assert ttt(1, expect=2).stderr.startswith("that cell is taken\nttt: cell 1 is taken.")
    screen = after_run(ttt, "7", size=(24, 100)).screen.display
    assert ":-|" in screen[0] and "\n".join(screen).count(TAUNT.strip()) == 1
    assert "ttt use pocket" not in "".join(screen)


def test_a_refusal_of_a_legal_move_blames_no_typed_mark(ttt):
    ttt.merlyn.write_text(ZERO.replace("c+!!J>1", "c+!!J>0"))
    assert ttt(5, expect=2).stderr.endswith("ttt: it refuses, though the move is legal.\n")


def test_rules_tell_nothing_from_the_model(ttt):
    ttt.merlyn.write_text(player("no diagonals"))
    for arguments in [], ["--lines", "standard 1379"]:
        said = ttt("rules", *arguments).stderr
        assert "may have rules of its own" in said
        assert not any(word in said for word in ("template", "loss", "unbeatable", "lines win"))
    assert ttt.status()["rule_templates"] == TEMPLATES


def test_a_program_that_rewrites_itself_leaves_no_kept_files(ttt):
    ttt.merlyn.write_text(player("diarist"))
    assert "You win! Its strategy is now 1999999999." in ttt.play("12").stderr
    ttt.play("12" "12" "1")
    ttt("quitgame")
    assert [game[1] for game in ttt.history()] == ["loss", "loss", "win"]
    assert '"@EC"' in ttt.merlyn.read_text() and ttt.kept() == []
    ttt("use", "westley")
    assert '"@EC"' in ttt.kept()[0]


def test_it_learns_in_its_code_though_that_costs_a_comment(ttt):
    noted = player("diarist") + "// my notes\n"
    ttt.merlyn.write_text(noted)
    ttt.play("12")
    assert '"@CB"' in ttt.merlyn.read_text() and ttt.kept() == [noted]


def test_an_edit_of_such_a_game_is_still_kept(ttt):
    ttt.merlyn.write_text(player("diarist").replace('"@AA"', '"@AC"'))
    ttt(1)
    ttt.game.write_text(ttt.game.read_text().replace("297", "298"))
    ttt(2)
    assert ["298" in text for text in ttt.kept()] == [True]
