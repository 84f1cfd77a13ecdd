"""The page as a handout, from both browsers."""

import base64
import re
import subprocess

import pytest

from support.generation import ZERO
from support.needs import need
from support.study import TEMPLATES, WINS, prose

A4, LETTER = (21.0, 29.7), (21.59, 27.94)  # In centimetres.


class Handout:
    def __init__(self, path, encoded):
        path.write_bytes(base64.b64decode(encoded))
        self.path = path
        self.text = self.poppler("pdftotext", "-layout", path, "-").decode()
        self.sheets = [prose(sheet) for sheet in self.text.split("\f")[:-1]]

    @staticmethod
    def poppler(*command):
        return subprocess.run(command, capture_output=True, check=True).stdout

    def darkest_row(self, sheet):
        """The share of dark pixels in the row that has most."""
        _, size, _, pixels = self.poppler("pdftoppm", "-gray", "-r", "72", "-f", str(sheet),
                                          "-l", str(sheet), self.path).split(b"\n", 3)
        columns = int(size.split()[0])
        return max(len(re.findall(b"[\x00-\x60]", pixels[start:start + columns]))
                   for start in range(0, len(pixels), columns)) / columns


@pytest.fixture(params=["chromium", "firefox"])
def print_out(request, tmp_path):
    need("pdftotext")

    def from_chromium(report, address, paper):
        page = request.getfixturevalue("open_file")(report, address, width=1920, scheme="dark")
        return page.browser.execute_cdp_cmd("Page.printToPDF", {
            "paperWidth": paper[0] / 2.54, "paperHeight": paper[1] / 2.54})["data"]

    def from_firefox(report, address, paper):
        firefox = request.getfixturevalue("firefox")
        firefox("Navigate", url="about:blank")
        firefox("Navigate", url=report.as_uri() + address)
        return firefox("Print", page={"width": paper[0], "height": paper[1]})["value"]

    encode = {"chromium": from_chromium, "firefox": from_firefox}[request.param]
    return lambda report, address="", paper=A4: Handout(
        tmp_path / "handout.pdf", encode(report, address, paper))


@pytest.mark.parametrize("paper", [A4, LETTER], ids=["A4", "Letter"])
def test_it_prints_as_a_handout(print_out, standard_report, paper):
    handout = print_out(standard_report, paper=paper)
    assert len(handout.sheets) == 3
    assert not re.search("Hint|Start over|Add line|Tick|Click|slider|Best possible", handout.text)
    first, second, third = handout.sheets
    source = first.replace(" ", "")
    assert [word for word in ZERO.split() if word not in source] == []
    assert re.search(r"opening 1 4 0 0 4 1 5 3 2 4 4 1 .* opening 9 .* 14 6 losses 9 6 4 .* 27",
                     second)
    assert re.search(r"1000 .* 1000 .* kept .* 168 .*\(155–182\)", third)
    # The row of opening 3 has the longest path: a dark line across more than half of the map.
    assert 0.35 < handout.darkest_row(sheet=2) < 0.55


def test_headings_and_flags_stay_whole(print_out, report_with_games):
    wins = f"{WINS},432,216,325,170,341,495"  # Wider than the column of section 1.
    templates = TEMPLATES.replace("17", "273")
    handout = print_out(report_with_games, f"#v=1&wins={wins}&templates={templates}&opponent=0")
    (games,) = [sheet for sheet in handout.sheets if "Your games" in sheet]
    assert "opening 9" in games.split("Your games")[1]
    assert [handout.text.count(flag) for flag in
            ("-std=c++17", "-DWINS=", "-DTEMPLATES=", "--templates")] == [2, 2, 2, 1]


def test_what_a_click_has_opened_stays_off_the_paper(page, tmp_path):
    need("pdftotext")
    page.click("#heatmap-9-9", "#design .start-over")
    handout = Handout(tmp_path / "handout.pdf",
                      page.browser.execute_cdp_cmd("Page.printToPDF", {})["data"])
    assert len(handout.sheets) == 3 and not re.search("is cleared|Digit 9, ", handout.text)


def test_the_chosen_program_is_printed_whole(print_out, standard_report):
    link = f"#v=1&wins={WINS}&templates={TEMPLATES}&taught=1889989999.3&opponent=you1"
    handout = print_out(standard_report, link)
    left = prose(Handout.poppler("pdftotext", "-l", "1", "-W", "172", "-H", "400",
                                 handout.path, "-").decode())
    assert "It lost to you 3 times; 24 losses to go" in left and len(handout.sheets) == 3


def test_a_bad_link_says_so_on_paper(print_out, standard_report):
    sheets = print_out(standard_report, "#v2w").sheets
    assert sheets[0].startswith("This link was cut short") and "cut short" not in sheets[1]
