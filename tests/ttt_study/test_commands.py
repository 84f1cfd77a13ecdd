"""What each command of ttt study finds, for a person and as JSON."""

import csv
import pty
import random
import re
import subprocess

import pytest

from support.generation import TRAINED, UNTRAINED, ZERO, type_mark
from support.paths import TOOLS, TTT
from support.study import BLANK_TEMPLATES, FIRST_PLAYER_WINS, TEMPLATES, WINS, prose, study

SHORT_RACE = ("--runs", 3, "--games", 60)


def test_prove_counts_and_exits_by_its_verdict(ttt):
    untrained, trained = study(ttt, "prove", expect=1), study(ttt, "prove", TRAINED)
    assert [untrained[key] for key in ("wins", "draws", "losses")] == [556, 345, 101]
    assert [trained[key] for key in ("wins", "draws", "losses")] == [452, 155, 0]
    assert study(ttt, "prove", TRAINED, "--passes")["wins"] > 452
    assert "unbeatable" in ttt("study", "prove", TRAINED).stdout
    assert list(ttt.path.iterdir()) == []


def test_the_commands_that_prove_prints_beat_it(ttt):
    ttt.paste(ttt("study", "prove", expect=1).stdout.split(":\n")[-1])
    assert ttt.status()["losses"] == "1"


def test_pasted_commands_for_another_strategy_leave_the_folder_alone(ttt):
    ttt(5)
    before = ttt.status()
    printed = ttt("study", "prove", "9888888888", "--templates", BLANK_TEMPLATES, expect=1).stdout
    last_source = ttt.paste(printed.split(":\n")[-1]).stdout.split("#include<stdio.h>")[-1]
    assert '"1788888888 :-( "' in last_source
    assert ttt.status() == before


def test_the_defaults_are_the_folders(ttt):
    ttt("rules", "--wins", FIRST_PLAYER_WINS, "--templates", BLANK_TEMPLATES)
    ttt("strategy", TRAINED)
    spelled_out = (TRAINED, "--wins", FIRST_PLAYER_WINS, "--templates", BLANK_TEMPLATES)
    assert study(ttt, "prove", expect=1) == study(ttt, "prove", *spelled_out, expect=1)
    assert study(ttt, "prove", "--wins", WINS, "--templates", TEMPLATES)["unbeatable"]


def test_explain_follows_the_current_game_and_then_the_last(ttt):
    ttt.play("51")
    current = study(ttt, "explain")
    assert (current["game"], current["result"]) == ("51", "playing")
    assert current["turns"][-1]["board"] == ttt.status()["board"]

    ttt.play("73")
    last = study(ttt, "explain")
    assert (last["game"], last["result"], last["digit"]) == ("5173", "loss", 9)
    assert [(turn["reply"], turn["reason"], turn["mistake"]) for turn in last["turns"]] == [
        (8, "template", True), (9, "block", False), (4, "block", False), (None, None, False)]
    # The digit has fallen, so that game is legal only against the digits that it was played with.
    assert study(ttt, "explain", "5173") == last


def test_explain_says_why_earlier_templates_offered_nothing(ttt):
    text = ttt("study", "explain", "05", "--strategy", "8888888888").stdout
    assert "Template 8 (59) offers only 1, which is taken." in text
    assert "The computer takes 6 by template 6." in text


def test_explain_shows_how_a_mistake_is_punished_and_names_the_line(ttt):
    text = prose(ttt("study", "explain", "5173").stdout)
    assert "MISTAKE" in text and "X takes 7, the computer 4; X wins with 3." in text
    assert "X wins with the line 357." in text
    assert "The computer wins with the line 789." in ttt("study", "explain", "142").stdout
    game = study(ttt, "explain", "5173")
    assert (game["turns"][0]["forced_win"], game["winning_lines"]) == ([1, 9, 7, 4, 3], [[3, 5, 7]])


@pytest.mark.parametrize("command, lines, results", [
    (["explain", 5391], 6, ["MISTAKE: in turn 1", "took 8 by template 9", "opening 5 goes from 9"]),
    (["explain", 5, "--wins", FIRST_PLAYER_WINS], 10, ["X can force a win", "X is to move."]),
    (["explain", 5, "--lines", 123456789], 1, ["took 9 as the highest free cell"]),
    (["table", 5999989999], 1, ["after 27 losses, or 26 from these digits."]),
    (["table"], 23, ["Games that it loses, by opening", "stops after 27 losses."]),
    (["table", "--wins", FIRST_PLAYER_WINS], 23, ["Games that it loses, by", "never stops"]),
    (["prove"], 5, ["can be beaten", "loses 101"]), (["learn"], 1, ["After 27 losses"]),
    (["design"], 1, ["in 10 losses"]), (["compare", *SHORT_RACE], 1, ['"Quine, designed": 10.']),
])
def test_each_command_ends_with_its_result(ttt, command, lines, results):
    end = prose(" ".join(ttt("study", *command, expect=None).stdout.splitlines()[-lines:]))
    assert [result for result in results if result not in end] == []


@pytest.mark.parametrize("command", [
    ["explain", 5], ["prove"], ["table"], ["learn"], ["design"],
    ["report", "-o", "page.html", *SHORT_RACE]])
def test_the_order_of_lines_means_nothing(ttt, command):
    ttt("rules", "--lines", "standard 1379", "--templates", TEMPLATES)
    ttt.play("142")
    same, other = (ttt("study", *command, "--lines", lines, expect=None)
                   for lines in ("standard 1379", "1379 standard"))
    assert (same.stdout.replace("-DWINS=" + WINS + ",325", "-DWINS=325," + WINS), "") == (
        other.stdout, re.sub("Racing: .*\n", "", other.stderr))  # A slow race shows its progress.


def test_lines_are_given_back_as_cells(ttt):
    for command in "design", "prove":
        text = ttt("study", command, "--lines", "9731 standard", expect=None).stdout
        assert "ttt rules --lines 'standard 1379' --templates" in text


def test_explain_shows_a_win_against_the_best_defence(ttt):
    game = ("explain", "5", "--lines", "standard 1245 2356 4578 5689")
    assert study(ttt, *game)["best_defence"] == [1, 2, 8, 3, 7, 6]
    assert "longest: X takes 5, the computer 1; X takes 2," in prose(ttt("study", *game).stdout)
    assert "explain 5 shows how" in prose(ttt("study", "learn", *game[2:], expect=1).stdout)


@pytest.mark.parametrize("lines", ["5", "5 1"])
def test_explain_shows_no_defence_against_a_first_move_that_wins(ttt, lines):
    game = study(ttt, "explain", "5", "--lines", lines)
    assert (game["lost_from_the_start"], game["best_defence"]) == (True, [])
    text = prose(ttt("study", "explain", "5", "--lines", lines).stdout)
    assert "X wins with the line 5." in text and "defence" not in text


def test_a_template_has_one_name_in_every_command(ttt):
    names = ttt("rules").stderr.split("templates are:")[1].split()
    table = ttt("study", "table").stdout
    assert re.findall(r"\((\d+)\)", table) == names
    assert re.findall(r"  template (\d+)", table) == list("9876543210")
    assert f"Template 9 ({names[0]})" in ttt("study", "explain", "5").stdout


def test_explain_needs_a_game_that_it_can_replay(ttt):
    assert "no game has been played" in ttt("study", "explain", expect=2).stderr
    ttt(5)
    ttt.game.write_text(type_mark(ttt.game.read_text(), 1, "0"))
    assert "edited by hand" in ttt("study", "explain", expect=2).stderr


def test_table_marks_the_digits_and_the_rests(ttt):
    text = ttt("study", "table", "9999989999").stdout
    row = next(line for line in text.splitlines() if line.startswith("opening 5 "))
    assert row.split()[2:7] == ["12", "[2]", "10", "10", "0*"]
    assert "stops after 27 losses" in prose(text)
    assert "2 games at digit 8, and 10 at digit 7" in prose(text)
    rows = study(ttt, "table")["rows"]
    assert [(row["first_move"], row["opening"], row["rest"]) for row in rows[-2:]] == [
        (9, 9, 3), (0, 5, 5)]


@pytest.mark.parametrize("command", [["table"], ["explain", 5]])
def test_a_template_that_holds_a_win_is_drawn_with_its_marks(ttt, command):
    text = ttt("study", *command, "--lines", "standard 1379").stdout
    assert re.search(r"#  \*  #.*\n.*\*  [*-]  \*.*\n.*#  \* [ \[]#", text)
    assert "a win already" in prose(text)


def test_learn_starts_untrained_unless_told(ttt):
    ttt("strategy", TRAINED)
    course = study(ttt, "learn")
    assert (course["losses"], len(course["lessons"]), course["final_strategy"]) == (27, 27, TRAINED)
    assert "#27" in ttt("study", "learn").stdout
    assert "nothing to learn" in ttt("study", "learn", TRAINED).stdout


@pytest.mark.parametrize("rules, blame, innocent", [
    (("--wins", FIRST_PLAYER_WINS), "no player could avoid losing", "study design"),
    (("--templates", BLANK_TEMPLATES), "a perfect player would not lose", "no player could"),
    (("--lines", "258,567,456,245"), "if there are any", "to blame")])
def test_learn_says_what_is_to_blame(ttt, rules, blame, innocent):
    text = prose(ttt("study", "learn", *rules, expect=1).stdout)
    assert blame in text and innocent not in text
    assert study(ttt, "learn", *rules, expect=1)["losses"] is None


def test_design_prints_commands_that_work(ttt):
    wins = "52,265,266,100,296"
    design = study(ttt, "design", "--wins", wins)
    assert (design["losses"], len(design["templates"])) == (4, 10)
    text = ttt("study", "design", "--wins", wins).stdout
    ttt.paste(re.search(r"ttt rules .*", text)[0])
    assert study(ttt, "learn")["losses"] == 4

    (ttt.path / "westley.cpp").write_text(ZERO)
    by_hand = ttt.paste(re.search(r"c\+\+ .*", text)[0] + " && ./a.out 0").stdout
    assert by_hand == ttt(0).stdout


def test_no_change_of_one_template_beats_a_list_that_is_called_optimal(ttt):
    design, dice, rivals = study(ttt, "design"), random.Random(1), set()
    for _ in range(100):
        templates = design["templates"].copy()
        templates[dice.randrange(10)] = dice.randrange(512)
        rivals.add(query("remaining", UNTRAINED, "--wins", WINS,
                         "--templates", ",".join(map(str, templates)))[1].strip())
    assert design["optimal"] == (min(map(int, rivals - {"never"})) == design["losses"])


@pytest.mark.parametrize("wins, reason", [
    (FIRST_PLAYER_WINS, "no player could avoid losing"),
    ("51,154,291,30,330,276,321,108,97,204,140,147,165", "in opening 7 every order can be beaten"),
    ("146,28,56,176", "no ten templates make")])
def test_design_says_why_no_list_can_learn(ttt, wins, reason):
    assert reason in prose(ttt("study", "design", "--wins", wins, expect=1).stdout)
    design = study(ttt, "design", "--wins", wins, expect=1)
    assert (design["templates"], design["optimal"]) == (None, False)


def test_compare_races_six_learners(ttt):
    (heat,) = study(ttt, "compare", "--opponent", "Teacher", *SHORT_RACE)["heats"]
    lost = {one["id"]: one["curve"][-1]["games_lost"]["median"] for one in heat["learners"]}
    assert list(lost) == [
        "quine", "quine-designed", "menace", "menace-reflexes", "td", "td-reflexes"]
    assert (lost["quine"], lost["quine-designed"]) == (27, 10)
    assert heat["learners"][2]["unbeatable_after"]["median"] is None


def test_compare_says_how_each_rival_is_scored(ttt):
    race = ("compare", "--lines", "rows,columns", "--runs", 3, "--games", 1200)
    text = ttt("study", *race).stdout
    assert "not in 1,200 games" in text and " never" not in text
    assert max(map(len, text.splitlines())) <= 80
    learners = {one["id"]: one for one in study(ttt, *race)["heats"][0]["learners"]}
    for name, one in learners.items():
        is_scored_greedily = one["greedy_chance_of_loss"] == one["curve"][-1]["chance_of_loss"]
        assert is_scored_greedily != name.startswith("menace")
    shown = float(re.search(r"by most beads +([\d.]+)", text)[1])
    assert shown / 100 == pytest.approx(learners["menace"]["greedy_chance_of_loss"]["median"], 0.01)


def rows_of(ttt, *arguments, expect=0):
    text = ttt("study", *arguments, "--csv", expect=expect).stdout
    return list(csv.DictReader(text.splitlines()))


def as_text(rows):
    return [{key: str(value).lower() if isinstance(value, bool) else str(value)
             for key, value in row.items()} for row in rows]


def test_the_table_as_csv_has_a_row_for_each_cell(ttt):
    table = study(ttt, "table", "9999989999")
    assert rows_of(ttt, "table", "9999989999") == as_text(
        {"first_move": row["first_move"], "opening": row["opening"], "digit": digit,
         "losses": losses, "current": digit == row["current"], "rest": digit == row["rest"]}
        for row in table["rows"] for digit, losses in zip(table["digits"], row["losses"]))


def test_the_course_as_csv_has_a_row_for_each_loss(ttt):
    lessons = enumerate(study(ttt, "learn")["lessons"], 1)
    assert rows_of(ttt, "learn") == as_text({"loss": number, **one} for number, one in lessons)
    assert len(rows_of(ttt, "learn", "--wins", FIRST_PLAYER_WINS, expect=1)) == 9 * 10
    assert ttt("study", "learn", TRAINED, "--csv").stdout.count("\n") == 1


def test_the_race_as_csv_has_a_row_for_each_point(ttt):
    race = ("compare", "--lines", "rows", *SHORT_RACE)
    points = [(heat["opponent"], one["id"], point) for heat in study(ttt, *race)["heats"]
              for one in heat["learners"] for point in one["curve"]]
    for row, (opponent, learner, point) in zip(rows_of(ttt, *race), points, strict=True):
        assert (row.pop("opponent"), row.pop("learner")) == (opponent, learner)
        assert int(row.pop("games")) == point.pop("games")
        assert {key: float(value) for key, value in row.items()} == {
            f"{name}_{rank}": value for name in point for rank, value in point[name].items()}


def test_compare_is_the_same_on_any_number_of_threads(ttt):
    race = ("study", "compare", "--wins", FIRST_PLAYER_WINS, *SHORT_RACE)
    text = ttt(*race, "--threads", 1).stdout
    assert text == ttt(*race, "--threads", 4).stdout
    assert "born knowing how to win and to block" in prose(text)
    assert "no designed quine" in prose(text)


def query(*arguments):
    """Runs a command that ttt calls under its lock, where there is no ttt to call back."""
    done = subprocess.run([TOOLS / "ttt-study", *arguments], env={"TTT_SCRIPT": "/missing"},
                          capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


@pytest.mark.parametrize("strategy, wins, answer", [
    (UNTRAINED, WINS, "27"), (TRAINED, WINS, "0"), (UNTRAINED, FIRST_PLAYER_WINS, "never"),
    (UNTRAINED, "1,2,3", "never")])
def test_remaining_counts_the_losses_to_come(strategy, wins, answer):
    assert query("remaining", strategy, "--wins", wins, "--templates", TEMPLATES) == (
        0, answer + "\n")


@pytest.mark.parametrize("wins, keeps_1991, reason", [
    (WINS, True, "would need only 10 losses"), ("1,2,3", True, "no list of templates can learn"),
    (WINS + ",325", False, "1991 cannot learn")])
def test_choose_keeps_the_templates_of_1991_unless_only_others_learn(ttt, wins, keeps_1991, reason):
    templates, said = query("choose", "--wins", wins)[1].split("\n", 1)
    assert (templates == TEMPLATES) == keeps_1991 and reason in prose(said)
    if not keeps_1991:
        assert study(ttt, "learn", "--wins", wins, "--templates", templates)["losses"] == 10


@pytest.mark.parametrize("arguments", [
    ["choose"], ["remaining", "--wins", WINS, "--templates", TEMPLATES],
    ["remaining", TRAINED, "--wins", WINS], ["remaining", TRAINED, "--templates", TEMPLATES]])
def test_queries_take_nothing_from_the_folder(arguments):
    code, text = query(*arguments)
    assert code == 2 and "is required" in text


def on_terminal(ttt, *arguments, **env):
    screen, line = pty.openpty()
    with open(screen, "rb", buffering=0) as reader, open(line, "wb") as writer:
        subprocess.run([TTT, *arguments], stdout=writer, cwd=ttt.path, check=True,
                       env={**ttt.env, "TERM": "xterm", "NO_COLOR": "", **env})
        writer.write(b"\0")
        writer.flush()
        return b"".join(iter(lambda: reader.read(1), b"\0")).decode().replace("\r", "")


@pytest.mark.parametrize("refusal", [{"NO_COLOR": "1"}, {"TERM": "dumb"}, {"TERM": ""}])
@pytest.mark.parametrize("command", ["status", "study explain"])
def test_colour_is_for_terminals_that_want_it_and_moves_nothing(ttt, command, refusal):
    ttt(5)
    plain, coloured = ttt(*command.split()).stdout, on_terminal(ttt, *command.split())
    assert coloured != plain == on_terminal(ttt, *command.split(), **refusal)
    assert re.sub(r"\x1b\[[\d;]*m", "", coloured) == plain


def test_a_mark_has_one_colour_in_every_command(ttt):
    ttt(5)
    for command in (["status"], ["study", "explain"]):
        marks = re.findall(r"(3\d)m([X0])", on_terminal(ttt, *command))
        assert set(marks) == {("36", "X"), ("33", "0")}
