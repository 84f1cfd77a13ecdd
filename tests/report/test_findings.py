"""The heat map, the race and the folder's games, under the standard rules and under others."""

import json
import re
import subprocess

import pytest

from report.conftest import write_report
from support.paths import TOOLS
from support.study import BLANK_TEMPLATES, FIRST_PLAYER_WINS, TEMPLATES, WINS, prose, study

MARKUP = "</script><img/src=x>"
FAIR_RACE = ["Quine", "MENACE + reflexes", "TD(0) + reflexes"]
DATA = re.compile(r'(?<=<script id="data" type="application/json">).*(?=</script>)')


def data_of(report):
    return json.loads(DATA.search(report.read_text())[0])


@pytest.fixture
def open_with_data(open_file, standard_report, tmp_path):
    def open_it(data):
        before, after = DATA.split(standard_report.read_text())
        forged = tmp_path / "forged.html"
        forged.write_text(before + json.dumps(data).replace("<", r"\u003c") + after)
        return open_file(forged)
    return open_it


def test_the_heat_map_adds_up(still_page):
    assert still_page.texts("#heatmap tbody .side")[4:6] == ["opening 5", "it starts"]
    assert still_page.texts("#heatmap .sum") == [*"116142246", "27"]
    assert still_page.texts("#heatmap .rest") == ["0"] * 10
    # A step for each loss, and four more in the row that shares the digit of opening 5.
    assert len(still_page.all("#heatmap .path:not(.rest)")) == 27 + 4
    assert still_page.texts("#heatmap .cost") == [*"9644220000"]
    assert still_page.text("#table-summary").startswith("Opening 1 stops at digit 8, after 1 loss.")
    assert still_page.text("#table-summary").endswith(
        "1 + 1 + 6 + 1 + 4 + 2 + 2 + 4 + 6 = 27 losses.")


def test_it_is_always_the_program_in_the_first_paragraph_and_in_section_3(still_page):
    first, third = (prose(still_page.one(part).text) for part in ("header", "#table"))
    assert re.findall(r"\b[Ii]ts? \w+", first) == ["it learn", "its own", "it is", "its mark"]
    assert re.findall(r"\b[Ii]ts?\b ?\w*", third) == ["it starts"]
    assert "with 0 as its mark" in first and "the program is 0" in still_page.text("#remark")
    assert "only trick it knows, so it pretends" in still_page.one(".mind").text


def test_the_race_begins_with_the_fair_rivals_and_the_legend_adds_the_rest(page):
    assert page.texts("#legend label:has(:checked)") == FAIR_RACE
    assert len(page.all("#chance-chart .curve")) == 3
    for box in page.all("#legend input:not(:checked)"):
        box.click()
    looks = page.run("""return [...document.querySelectorAll("#lost-chart g")].map(one =>
        one.querySelector(".marker").getAttribute("d") +
        getComputedStyle(one.querySelector(".curve")).strokeDasharray)""")
    assert len(set(looks)) == len(page.all("#chance-chart .curve")) == 6
    assert page.texts("#results tr:nth-child(2) > *")[:2] == ["Quine, designed", "10"]


def test_the_standard_race_has_a_conclusion_and_explains_the_late_losses(still_page):
    assert still_page.text("#conclusion") == (
        "The quine wins the fair race by losing the fewest games (27, against 94 for MENACE + "
        "reflexes and 150 for TD(0) + reflexes), because the quine has only to find one "
        "unbeatable template for each opening, while its rivals must learn position by position. "
        "About 120 of TD(0)’s losses, though, are experiments that it makes after it is "
        "unbeatable.")
    lost, _, unbeatable, *_ = still_page.texts("#results tr:nth-child(5) td")
    assert lost.startswith("453 ") and re.fullmatch("377 .* experiments can still lose", unbeatable)


@pytest.mark.parametrize("rules, games, place, reason", [
    (["--lines", "standard 1379"], 3000, 3, "quine has no unbeatable template for opening 3"),
    (["--lines", "standard 2468"], 2000, 1, "because the quine has only to find"),
    (["--lines", "rows,columns"], 100, 3, "blindly, and needs 34 losses"),
    (["--lines", "123456789"], 100, 1, "is unbeatable from the start"),
    (["--wins", FIRST_PLAYER_WINS], 100, None, "X can force a win")])
def test_the_conclusion_agrees_with_the_table(open_file, ttt, rules, games, place, reason):
    page = open_file(write_report(ttt, "--runs", 3, "--games", games, *rules))
    for opponent in ("random", "teacher"):
        page.click(f"[value={opponent}]")
        names, cells = page.texts("#results th"), page.texts("#results th + td")
        lost = {name: int(cell.split()[0]) for name, cell in zip(names, cells) if name in FAIR_RACE}
        sentence = re.sub("[Tt]he quine", "Quine", page.text("#conclusion"))
        winners, figures = re.match(r"(.*) the fair race .* games \((.*)\), ", sentence).groups()
        for name, count in lost.items():
            is_first = count == min(lost.values())
            assert (name in winners) == is_first
            assert re.search(f"^{count:,}\\b" if is_first else re.escape(f"{count:,} for {name}"),
                             figures)
        assert figures.count(" and ") == (figures.count(" for ") == 2)
    assert reason in page.text("#conclusion")
    assert place in (None, 1 + sum(count < lost["Quine"] for count in lost.values()))


def test_a_quine_that_never_stops_losing_can_still_win_against_a_weak_opponent(open_report):
    page = open_report("--lines", "258,567,456,245")
    page.click("[value=random]")
    assert re.fullmatch("The quine.* although it .* never stops losing.", page.text("#conclusion"))


def test_a_rival_that_stays_beatable_gets_its_chance_of_loss(page):
    menace = "#results tr:nth-child(3) td"
    assert page.texts(menace)[2] == "not in 5,000 games"
    assert page.texts(menace)[3].startswith("0.08% ")
    page.click("[value=random]")
    assert re.fullmatch(r"11\.7% \(.*\) 4\.93% by most beads", page.texts(menace)[3])
    assert "never" not in page.text("#results") and "experiments" not in page.text("#conclusion")
    assert "median" in page.text(".results caption")
    assert "to a random player" in page.texts(".results thead th")[4]


def test_the_standard_page_says_what_is_true_of_it_alone(still_page):
    text = prose(still_page.one("body").text)
    assert "were chosen for this game" in text and "a ring is where" in text
    assert "beforehand, with the original templates, from 1991, in ordinary tic-tac-toe" in text
    assert not any(still_page.one(part).is_displayed() for part in ("#rules", "#history"))


def test_rules_that_cannot_be_learned_get_one_round_and_the_reason(open_report):
    page = open_report("--wins", FIRST_PLAYER_WINS)
    assert "X can force a win against any player" in page.text("#course-summary")
    assert page.one("#loss").get_attribute("max") == "90"
    assert len(page.all("#rules .board")) == len(page.all("#race-rules .board")) == 12
    assert page.texts("#heatmap .sum") == ["∞"] * 10 and not page.all("#heatmap .rest")
    page.click("#show-best")
    assert page.texts(".scores b") == ["never"] * 3
    assert not re.search("were chosen|a ring|Quine, designed", prose(page.one("body").text))


def test_other_templates_are_named(open_report):
    page = open_report("--templates", "325" + BLANK_TEMPLATES[1:])
    assert "ones of 1991 (their marks are in the cells 1379, empty, " in page.one("#rules").text
    assert "were chosen" not in prose(page.one("#race").text)


def test_a_template_that_holds_a_win_keeps_its_marks(open_standard):
    page = open_standard(f"#v=1&wins={WINS},325")
    for template in ("#templates li:first-child", "#template-9"):
        assert [len(page.all(f"{template} .{kind}")) for kind in ("held", "offered")] == [4, 9]


def test_rules_that_cannot_be_lost_leave_nothing_to_learn(open_report):
    page = open_report("--wins", 511)
    assert "unbeatable from the start" in page.text("#headline")
    assert page.text("#design h2") == "Design your own"
    assert not re.search("slider|Beat it|Click a number", page.one("main").text)
    assert not page.one("#loss").is_displayed()


def test_a_game_that_no_list_can_learn_does_not_blame_the_templates(open_report):
    page = open_report("--lines", "258,567,456,245")
    assert page.text("#design h2") == "Design your own: change the lines"
    for part in ("#course-summary", "#verdict"):
        assert "no list of templates can learn this game" in page.text(part)


def test_other_templates_are_promised_only_where_some_are_known(open_report):
    page = open_report("--lines", "standard 1379")
    assert page.text("#design h2") == "Design your own: can you mend it?"
    assert page.text("#verdict").endswith("Other templates can fix that.")


def test_history_shows_the_latest_200_games(open_report, ttt):
    ttt.play("5173")
    history = ttt.store / "history"
    history.write_text(history.read_text() * 250)
    page = open_report()
    assert len(page.all("#games > li")) == 200
    assert page.text("#games > :first-child > div").startswith("#51: 5173")
    assert page.texts("#games > :last-child > div") == ["#250: 5173", "X won", "digit 9 → 8"]
    assert len(page.all("#history-map .now")) == 10
    assert sum(int(count) for count in page.texts("#history-map td") if count) == 200


def test_the_map_of_games_adds_up_the_losses_in_those_games(open_file, report_with_games):
    page = open_file(report_with_games)
    assert page.texts("#history-map .sum") == [*"000010000", "1"]
    assert page.texts("#games div:last-child") == ["digit 9 → 8", "digit 8"]


def test_a_changed_program_is_not_taken_for_westleys(open_with_data, report_with_games):
    data = data_of(report_with_games)
    page = open_with_data(data)
    assert not page.one("#changed-player").is_displayed() and page.all("#games .winning")
    page = open_with_data({**data, "has_changed_player": True})
    assert page.sees("#changed-player")
    assert page.text("#changed-player").startswith("This page describes Westley’s player, and")
    assert page.texts("#changed-player code") == ["ttt study prove", "ttt train"]
    games = page.one("#history").text
    assert "#1: 5173\nX won" in games and "2 games. X won 1." in games
    assert not re.search("digit|opening|teach|learning", games) and not page.all("#games .winning")


def test_a_loss_that_an_edit_kept_from_teaching_shows_no_lesson(open_report, ttt):
    ttt.play("517")
    ttt.merlyn.write_text(ttt.merlyn.read_text().replace("9999999999", "9999999993"))
    assert "stays as you left it" in ttt(3).stderr
    ttt.play("5173")
    assert open_report().texts("#games div:last-child") == [
        "digit 9, then digits edited", "digit 9 → 8"]


def test_games_under_other_rules_are_left_out(open_report, ttt):
    ttt.play("5173")
    assert not open_report("--wins", 448).one("#history").is_displayed()


def test_markup_in_a_game_that_reaches_the_tool_stays_out_of_the_page(open_file, tmp_path):
    # The real script drops such a line, so this one stands in for it.
    script = tmp_path / "ttt"
    script.write_text(f"""#!/bin/sh
        case $1 in
          history) echo '?{MARKUP} draw 2999999999 X0XX000XX' ;;
          status) echo state=new strategy=9999999999 board=......... moves=- wins=0 draws=1 \\
            losses=0 rule_wins={WINS} rule_templates={TEMPLATES} ;;
        esac""")
    script.chmod(0o755)
    report = tmp_path / "report.html"
    subprocess.run([TOOLS / "ttt-study", "report", "-o", report, "--runs", "1", "--games", "1"],
                   env={"TTT_SCRIPT": str(script)}, check=True)
    page = open_file(report)
    assert page.texts("#games div")[:2] == ["#1: edited", "a draw"]
    assert MARKUP not in report.read_text() and "<" not in page.text("#data")


def test_markup_that_reaches_the_page_stays_text(open_with_data, standard_report):
    data = data_of(standard_report)
    data["source"]["text"] += MARKUP
    data["race"]["heats"][-1]["learners"][0]["name"] = MARKUP
    data["history"].update(total=1, latest=[
        {"moves": MARKUP, "result": "draw", "strategy": "2999999999", "human": 0, "computer": 0}])
    page = open_with_data(data)
    for part in ("#source", "#legend", "#results", "#games"):
        assert MARKUP in page.text(part)
    assert not page.all("img")


def test_the_file_may_have_any_name(ttt):
    name = "<b> \"é\" $(x).html"
    written = study(ttt, "report", "-o", name, "--wins", 448, "--games", 1)
    assert written == {"file": name, "bytes": (ttt.path / name).stat().st_size}
    failed = ttt("study", "report", "-o", "no/folder.html", "--wins", 448, "--games", 1, expect=1)
    assert "cannot write 'no/folder.html'" in failed.stderr
