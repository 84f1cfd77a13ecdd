"""What ttt study says of a changed program, it has from that program."""

import os
import signal
import subprocess
import time

import pytest

from support.generation import CHANGED, POCKET, TRAINED, UNTRAINED, ZERO, type_mark
from support.players import player
from support.study import prose, study
from support.terminal import Session

SHORT_GAMES = "--lines", "12 13 14 15 16 17 28 29 38 39 48 49 58 69 789"
AT_ONCE = "1,2,4,8,16,32,64,128,256"  # Any cell wins.
SAME = ZERO.replace("that cell is taken", "that cell is spent")


def test_a_careless_player_is_not_called_unbeatable(ttt):
    ttt.merlyn.write_text(player("careless").replace(UNTRAINED, TRAINED))
    said = ttt("study", "prove", expect=1).stdout
    assert "played the program itself" in said and "disagree" not in said
    assert "wins 377, draws 51 and loses 184" in said
    assert os.listdir(ttt.path) == ["merlyn.cpp"]
    ttt.paste(said.split(":\n")[-1])
    assert ttt.history()[0][:2] == ["123", "loss"]
    for game in [], [123]:
        said = ttt("study", "explain", *game, expect=2).stderr
        assert "only Westley's player" in said and "legal" not in said


def test_a_changed_program_that_plays_the_same_gets_the_counts_of_the_model(ttt):
    question = "prove", "9876543210", "--passes", *SHORT_GAMES
    model = study(ttt, *question, expect=1)
    assert "player" not in model and model["wins"] > 0
    ttt.merlyn.write_text(SAME)
    assert study(ttt, *question, expect=1) == {**model, "player": "changed"}


def test_a_file_is_played_from_the_start_with_its_own_digits(ttt):
    (ttt.path / "it's mine.cpp").write_text(
        type_mark(SAME, 5, "X").replace(UNTRAINED, "9876543210").replace("\n", "\r\n"))
    said = ttt("study", "prove", "it's mine.cpp", *SHORT_GAMES, expect=1).stdout
    model = ttt("study", "prove", "9876543210", *SHORT_GAMES, expect=1).stdout
    assert [line for line in said.splitlines() if "mine.cpp" not in line] == model.splitlines()
    last_source = ttt.paste(said.split(":\n")[-1]).stdout.split("#include<stdio.h>\n")[-1]
    assert ":-(" in last_source and "is spent" in last_source


@pytest.mark.parametrize("text", [ZERO, POCKET.zero, '"9999999999 :-| " /* and no cells */'],
                         ids=["westley", "pocket", "no generation"])
def test_other_files_keep_the_model(ttt, text):
    ttt.merlyn.write_text(CHANGED)
    (ttt.path / "other.cpp").write_text(text)
    said = ttt("study", "prove", "other.cpp", expect=1, env={"CXX": "false"}).stdout
    assert "loses 101" in said and "itself" not in said


def test_results_go_by_the_face_and_a_dispute_is_named(ttt):
    ttt.merlyn.write_text(player("quick"))
    proof = study(ttt, "prove", "9979989999")
    assert (proof["wins"], proof["losses"], proof["disputed_game"]) == (9 * 7 + 8, 0, "12")
    with Session(ttt, "study", "prove") as proving:
        assert proving.ends_restored() == 1
        assert b"Playing the program: " in proving.output
        shown = prose(" ".join(proving.screen.display))
    assert "disagree in game 12" in shown and "Playing the" not in shown


def at_cell_3(action):
    """An edit: what the program does when its second move is 3."""
    return "human |= move;", f"human |= move; if (computer && number == 3) {action};"


@pytest.mark.parametrize("source, fault", [
    (ZERO + "oops", "the program does not compile.\nsource:"),
    (at_cell_3("__builtin_trap()"), "in game 13 the program crashes"),
    (ZERO + "int stuck = [] { for (volatile int i = 0;;) i = 0; return 0; }();", "never stops"),
    (at_cell_3(r'return "not there\n"'), "game 13 the program refuses a legal move.\nnot there"),
    (at_cell_3("state[0] = '?'; if (state[0] == '?') return \"\""),
     "game 13 the program prints no generation"),
    (at_cell_3('return human = computer = 0, ""'), "game 13 the program takes no cell, or frees"),
    ("#include <time.h>\n" + ZERO +
     'int late = printf("// %ld\\n", (long)time(0));', "answers differently"),
    (ZERO + 'int built = puts("// " __TIME__);', "answers differently"),
], ids=["broken", "crash", "loop", "refusal", "no generation", "endless", "clock", "__TIME__"])
def test_a_program_that_cannot_be_played_gets_no_verdict(ttt, source, fault):
    is_edit = isinstance(source, tuple)
    ttt.merlyn.write_text(player("quick", source) if is_edit else source)
    ttt.compile_every_time()
    done = ttt("study", "prove", *([] if is_edit else ["--wins", AT_ONCE]), expect=1)
    assert done.stderr.startswith("ttt: no verdict: ") and fault in done.stderr
    assert done.stdout == ""


def test_ctrl_c_leaves_no_process_and_no_file(ttt, tmp_path):
    ttt.merlyn.write_text(CHANGED)
    temporary = tmp_path / "temporary"
    temporary.mkdir()
    ttt.compile_every_time()
    with subprocess.Popen([*ttt.command, "study", "prove"], cwd=ttt.path, start_new_session=True,
                          env={**ttt.env, "TMPDIR": str(temporary)}, stderr=subprocess.PIPE,
                          preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as run:
        while not list(temporary.glob("*/game-2.bin")):
            assert run.poll() is None
            time.sleep(0.01)
        os.killpg(run.pid, signal.SIGINT)
        assert (run.communicate(timeout=60)[1], run.returncode) == (b"", -signal.SIGINT)
    assert os.listdir(temporary) == [] and os.listdir(ttt.path) == ["merlyn.cpp"]
    assert str(temporary) not in subprocess.check_output(["ps", "-Awwo", "args"], text=True)


def test_the_other_commands_say_in_their_result_whose_play_they_describe(ttt):
    assert "Westley's player" not in ttt("study", "table").stdout
    (ttt.path / "mine.cpp").write_text(CHANGED)
    assert "only Westley's player" in ttt("study", "table", "mine.cpp").stdout
    ttt("use", "mine.cpp")
    race = "--runs", 3, "--games", 60
    for command in (["explain", 5], ["table"], ["learn"], ["report", "-o", "page.html", *race],
                    ["compare", "--lines", "1", *race]):
        end = prose(ttt("study", *command).stdout)
        assert end.count("only Westley's") == 1 and end.endswith("ttt study prove or ttt train.")
    assert "27 losses Westley's player is unbeatable" in ttt("study", "learn").stdout
    assert "only Westley's player" in study(ttt, "learn")["note"]
    table = ttt("study", "table", "--csv")
    assert "only Westley's player" in table.stderr and "Westley" not in table.stdout
    page = (ttt.path / "page.html").read_text()
    ttt("use", "westley")
    ttt("study", "report", "-o", "page.html", *race)
    assert (ttt.path / "page.html").read_text() != page
