"""ttt train, against programs that it has no model of."""

from support.generation import UNTRAINED, ZERO
from support.players import player
from support.study import prose
from support.terminal import ESC, Session


def test_ponder_learns_a_game_that_no_templates_learn(ttt):
    said = ttt.paste("ttt use ponder && ttt rules --lines 258,567,456,245 && ttt train")
    assert "is unbeatable" in said.stdout.splitlines()[-1] and "templates" not in said.stderr
    assert [result for _, result, _, _ in ttt.history()] == ["loss"] and ttt.kept() == []


def test_it_stops_early_and_goes_on_until_a_proof_finds_no_win(ttt):
    ttt.merlyn.write_text(player("quick"))
    assert ttt("train", "--losses", 1).stdout.splitlines()[:3] == [
        " loss  game   strategy", "    1  21     2989999999", "Stopped after 1 loss."]
    with Session(ttt, "train", "--watch") as training:
        training.shows("goes from 8 to 7", "Losses: 1.")
        assert training.ends_restored() == 0
    assert b"played the program itself" in training.output
    assert b"5979989999 is unbeatable" in training.output
    assert [game[0] for game in ttt.history()] == ["21", "23", "51"]


def test_a_program_may_learn_outside_its_digits(ttt):
    ttt.merlyn.write_text(player("diarist"))
    assert "is unbeatable" in ttt("train").stdout
    assert ttt.status()["losses"] == "2" and ttt.status()["strategy"][1:] == UNTRAINED[1:]
    assert '"@EC"' in ttt.merlyn.read_text() and ttt.kept() == []


def test_a_careless_player_goes_round_in_a_circle(ttt):
    ttt.merlyn.write_text(player("careless"))
    assert "to go" not in ttt("train", "--losses", 2).stdout
    said = ttt("train", expect=1).stderr
    assert "after 10 losses the program is back at a generation" in said
    assert (ttt.status()["state"], ttt.status()["losses"]) == ("loss", "12")


# Stands in for a compiler, to save time. Its programs lose at once, and count that in their digits.
COUNTING = r'''#!/bin/sh
digits=$(sed -n 's/.*"\([0-9]\{10\}\) :-.*/\1/p' "$2")
printf '#!/bin/sh\nexec sed "s/9999999999 :-|/%s :-(/" "%s"\n' $((digits - 1)) "$0.cpp" >"$4"
chmod +x "$4"
'''


def test_a_run_has_a_limit(ttt, tmp_path):
    compiler = tmp_path / "counting"
    compiler.write_text(COUNTING)
    compiler.chmod(0o755)
    for path in ttt.merlyn, tmp_path / "counting.cpp":
        path.write_text(ZERO + "int mine;\n")
    assert "after 100 losses" in ttt("train", expect=1, env={"CXX": str(compiler)}).stderr
    assert ttt.status()["strategy"] == str(int(UNTRAINED) - 100)


def test_a_win_that_cannot_be_played_again_is_no_bad_input(ttt):
    # The program can tell a trial from a move, and in a move it takes the cell that X will want.
    ttt.merlyn.write_text(player(
        "quick", ("#include <stdio.h>", "#include <stdio.h>\n#include <stdlib.h>"),
        ("offer(computer);", 'if (!getenv("TTT_DIR")) reply = 256; offer(computer);')))
    assert "did not end in the loss that was foreseen" in prose(ttt("train", expect=1).stderr)
    assert ttt.status()["state"] != "playing"


def test_esc_stops_a_search(ttt):
    ttt("use", "ponder")
    ttt("strategy", "9000000000")
    with Session(ttt, "train", "--watch") as training:
        training.shows("Playing the program: ")
        training.type(ESC)
        assert training.ends_restored() == 0
    assert b"Stopped after 0 losses" in training.output
