"""A student's work travels in the address, and survives reload, Back and the mail."""

import random
import re
from pathlib import Path
from urllib.parse import quote

import pytest
from selenium.webdriver import Keys

from support.paths import ROOT
from support.study import TEMPLATES, WINS

# Students keep links, so each of these must open in every later release.
KEPT_LINKS = [line.split("\t") for line in
              Path(__file__).with_name("links.tsv").read_text().splitlines()[1:]]
FORMAT_1 = (f"#v=1&wins={WINS}&templates=40,17,40,48,40,22,324,108,297,325"
            "&taught=3997999999.2&opponent=you1")
FORMAT_2 = "#v2w180h181g180ma43c99a5x3n4p8rv2y0zbeju"
MARKUP = "<img src=x onerror=alert(1)>"
NO_ONES = "so the page shows no one’s work. Ask the student"
OPEN = "The link is open. Its score in section 4 is: 18."
TWO_LINKS = "The text holds 2 links, and only the first was read. Paste each alone."


def read(page, addresses):
    """What the page makes of each, without drawing it."""
    return page.run("return arguments[0].map((address) => fromAddress(address.slice(1)))",
                    addresses)


def follow(page, address):
    """Opens a link in the same tab."""
    page.run("""const followed = new Promise((done) => addEventListener("hashchange", done));
        location.hash = arguments[0];
        return followed.then(() => null)""", address)


def answer(page, section="#design"):
    return page.text(f"{section} .keep .answer")


def latest_step(page):
    return page.browser.execute_cdp_cmd("Page.getNavigationHistory", {})["entries"][-1]["id"]


def random_work(chance):
    pupils = [{"strategy": f"{chance.randrange(10 ** 10):010}",
               "losses": chance.choice([1, 27, 32, 999_999])} for _ in range(chance.randint(0, 3))]
    return {"wins": chance.sample(range(1, 512), chance.randint(1, 12)),
            "templates": chance.choices(range(512), k=10), "pupils": pupils,
            "opponent": chance.choice(["0", *(f"you{n + 1}" for n in range(len(pupils)))])}


def test_kept_links_open_whole(open_in_each):
    page = open_in_each()
    assert {link[:3] for link, *_ in KEPT_LINKS} == {"#v=", "#v2"}
    for link, *shown in KEPT_LINKS:
        follow(page, link)
        assert [page.text(part) for part in ("#score", "#play-digits b", "#generation :checked",
                                             "#rules-command")] == shown
        assert page.text("#address-note") == "" and page.address() == link


def test_the_manuals_links_hold_the_same_work_and_give_nothing_away(page):
    links = re.findall(r"index\.html(#v\S+)", (ROOT / "docs" / "links.md").read_text())
    new, old = read(page, links)
    assert new == old and new["note"] == ""
    follow(page, links[0])
    assert int(page.text("#score")) > 27


def test_any_work_comes_back_from_its_link(still_page):
    chance = random.Random(2)
    works = [random_work(chance) for _ in range(20)]
    links = still_page.run("return arguments[0].map((work) => '#' + toAddress(work))", works)
    assert read(still_page, links) == [{"work": work, "note": ""} for work in works]


def test_every_cut_and_every_changed_character_of_a_new_link_shows(still_page):
    chance = random.Random(19)
    (blank,) = read(still_page, ["#"])
    links = [link for link, *_ in KEPT_LINKS if link.startswith("#v2")]
    for link in links:
        cuts = read(still_page, [link[:end] for end in range(3, len(link))])
        assert all(one["note"].startswith("This link was cut short, ") for one in cuts)
        changes = {link[:2]}
        for at in range(1, len(link)):
            before, after = link[:at], link[at + 1:]
            changes |= {before + after, before + after[:1] + link[at] + after[1:]}
            for other in chance.sample("0123456789abcdefghijklmnopqrstuvwxyz", 6):
                changes |= {before + other + after, before + other + link[at:]}
        # With a character put before or after it, the link is still whole.
        padded = {one for one in changes if link[1:] in one}
        assert read(still_page, sorted(padded)) == read(still_page, [link]) * len(padded)
        for one in cuts + read(still_page, sorted(changes - padded)):
            assert NO_ONES in one["note"] and one["work"] == blank["work"]


def test_every_cut_of_an_old_link_gets_a_note(still_page):
    cuts = read(still_page, [FORMAT_1[:end] for end in range(1, len(FORMAT_1))])
    assert cuts and all("Ask the student" in one["note"] for one in cuts)


def test_an_old_link_that_lacks_a_field_opens_with_a_note(open_standard):
    page = open_standard(FORMAT_1.split("&taught")[0])
    assert page.text("#score") == "18" and page.sees("#address-note")
    assert "seems cut short: it lacks the chosen opponent." in page.text("#address-note")


@pytest.mark.parametrize("link", [FORMAT_1, FORMAT_2], ids=["format 1", "format 2"])
def test_what_mail_does_to_a_link_is_undone(page, link):
    mailed = [link.replace("&", "&amp;"), link.replace("&", "&amp;amp;"), link.upper(),
              link.replace(",", "%2C"),
              *(link + end for end in (".", ")", ">", ").", "”", "&gt;", "%0D%0A")),
              *(link[:at] + gap + link[at:] for at in range(1, len(link))
                for gap in ("%20", "%0D%0A%3E%20", "%C2%A0", "%E2%80%8B"))]
    assert read(page, mailed) == read(page, [link]) * len(mailed)
    follow(page, f"{link[:21]} {link[21:]}>.".replace("&", "&amp;"))
    assert page.text("#score") == "18" and page.text("#address-note") == ""


@pytest.mark.parametrize("address", [FORMAT_1, FORMAT_2], ids=["format 1", "format 2"])
def test_the_first_link_is_found_in_a_pasted_mail(page, address):
    link, other = (f"file:///C:/Users/zoe/index.html{one}" for one in (address, KEPT_LINKS[-1][0]))
    for mail in (f"{link} Thanks!\n\nSent from my phone", f"{link}<{link}>", f"[{link}]({link})",
                 f"Homework #3: {link}", f"{link}\n\n> My first try: {other}",
                 f"https://scanner.example/?url={quote(link, safe='')}&data=05%7C02 {other}",
                 f"https://scanner.example/v3/__{link.replace('#', '*')}__;Iw!!Ab1$ {other}",
                 f"This is *v2* of my work: {link}", f"V2 of our design: {link}",
                 f"V2 was better, #v2 wins\n{link}", f"v3: {link}", f"Our link is {address[1:]}"):
        assert page.paste(mail) == OPEN + ("" if other not in mail else f" {TWO_LINKS}"), mail
    page.paste(f"{link[:-30]}\n\n> My first try: {other}")
    assert "cut short" in page.text("#address-note") and answer(page).endswith(TWO_LINKS)


def test_a_link_that_was_cut_before_its_work_is_not_passed_over(page):
    for copy in ("file:///C:/Users/zoe/index.html", "https://school.example/lesson/"):
        for cut in (copy, f"{copy}#", f"{copy}#v2", copy[:-8]):
            assert page.paste(f"Ours: {cut}\nTheirs: {copy}{FORMAT_2}") == (
                f"{OPEN} An address before this link holds no work. "
                "It may be another link that was cut short.")
    assert "An address after this" in page.paste(f"{FORMAT_2} and file:///C:/Users/zoe/ind")
    assert page.paste(f"{FORMAT_2}\n-- \nhttps://school.example/") == OPEN


def test_two_links_in_the_address_bar_get_a_note_too(open_standard):
    page = open_standard(f"{FORMAT_2} index.html{KEPT_LINKS[0][0]}")
    assert page.text("#score") == "18" and page.text("#address-note") == TWO_LINKS


def test_a_score_under_other_lines_is_not_one_to_compare(page):
    link, score, *_ = KEPT_LINKS[6]
    warning = " Other lines win here, so this score cannot be compared with 27."
    assert page.paste(link).endswith(f"is: {score}.{warning}")
    assert page.text("#verdict").endswith(warning)
    assert page.paste(FORMAT_2) == OPEN and "compared" not in page.text("#verdict")


def test_of_two_links_pasted_together_the_first_opens(still_page):
    links = [link for link, *_ in KEPT_LINKS]
    pairs = [(first, first + between + second.lstrip(cut)) for first in links for second in links
             for between, cut in [("", ""), (" ", "#"), ("\n", ""), (" file:///a/index.html", ""),
                                  ("file:///a/index.html", "")]]
    alone, together = (read(still_page, list(texts)) for texts in zip(*pairs))
    assert [one["work"] for one in together] == [one["work"] for one in alone]
    cut = [FORMAT_1[:end] + between + links[0] for end in range(1, len(FORMAT_1))
           for between in ("", " file:///a/index.html")]
    (second,) = read(still_page, links[:1])
    # A link that was cut before its version is none, so the second is the first.
    assert all(one["note"] or text[:4] != "#v=1" and one == second
               for text, one in zip(cut, read(still_page, cut)))


@pytest.mark.parametrize("end, opponent, has_note", [
    ("2\n3rd period", "2", False), ("2 10B", "2", False), ("2 10", "2", False),
    ("14 Thanks", "14", False), ("2. 3 of us did it", "2", False),
    ("2 see &taught=1899999999.1", "2", False),
    ("1\r\n> 4", "14", True),  # Wrapped, or followed by a number.
    ("23rd period", "23", True)])  # An address bar drops the line end.
def test_an_old_link_ends_with_its_opponent(still_page, end, opponent, has_note):
    start = f"#v=1&wins={WINS}&templates={TEMPLATES}&opponent="
    whole, followed = read(still_page, [start + opponent, start + end])
    assert followed["work"] == whole["work"]
    assert followed["note"].startswith("This link runs into") if has_note else not followed["note"]


def test_the_words_after_a_pasted_link_stay_out_of_the_work_and_the_address(page):
    page.paste(f"index.html#v=1&wins={WINS}&templates={TEMPLATES}&opponent=2\n3rd period")
    assert page.text("#generation :checked") == "The program after loss 2"
    assert answer(page).startswith("The link is open") and "period" not in page.address()


def test_work_survives_reload_and_back_and_travels_to_another_page(page, open_report):
    page.press("5173")
    page.toggle("#template-8", [1])
    page.toggle("#draft", [1, 2, 3, 4, 5])
    page.click("#add-line")
    work, address = page.work(), page.address()
    assert re.fullmatch("#v2[0-9a-z]+", address)
    page.browser.refresh()
    assert page.work() == work
    page.browser.get("about:blank")
    page.browser.back()
    assert page.work() == work

    other = open_report("--wins", 448)
    follow(other, address)
    assert other.work() == work


def test_the_controls_agree_with_what_is_drawn_after_back(page):
    page.choose("The program after loss 12")
    page.one("#loss").send_keys(Keys.END)
    page.click("[value=random]", "[value=td]")
    page.browser.get("about:blank")
    page.browser.back()
    assert page.text("#generation :checked") == "The program after loss 12"
    assert page.text("#play-digits b") == "883869999"
    assert page.text("#lesson-text").startswith(f"Loss {page.one('#loss').get_property('value')}:")
    assert len(page.all("#legend :checked")) == len(page.all("#lost-chart .curve"))
    drawn = page.text("#results")
    page.run("document.querySelector('#opponents :checked').onchange()")
    assert page.text("#results") == drawn


def test_starting_over_clears_the_work_and_back_restores_it(open_standard):
    blank = open_standard().work()
    page = open_standard(FORMAT_2)
    work = page.work()
    page.click("#design .start-over")
    assert page.work() == blank and "#" not in page.browser.current_url
    assert "is cleared" in answer(page) and page.sees("#design .keep .answer")
    page.browser.back()
    page.wait_for(lambda: page.work() == work)
    assert answer(page) == ""


def test_starting_over_with_no_work_promises_nothing_and_leaves_nothing(page):
    page.press("5")
    page.toggle("#draft", [1, 2])
    step = latest_step(page)
    page.click("#play .start-over")
    assert answer(page, "#play") == "You had no saved work to clear."
    assert not page.all("#draft .held, #board .human")
    assert latest_step(page) == step
    page.click("#cell-5")
    assert answer(page, "#play") == ""
    page.click("#add-line")
    assert "Click the cells" in page.text("#line-note")


def test_a_move_closes_the_answer_to_starting_over(open_standard):
    page = open_standard(FORMAT_2)
    page.click("#design .start-over", "#cell-5")
    assert answer(page) == ""


def test_back_returns_from_playing_against_the_digits_of_section_2(open_in_each):
    page = open_in_each()
    # The first time, with no win and at loss 0, the click changes no work.
    for games, key in [("n", Keys.HOME), ("5173" "2413" "1357", Keys.END)]:
        page.show("#play")
        page.press(games)
        page.one("#loss").send_keys(key)
        work, lesson = page.work(), page.text("#lesson-text")
        page.show("#play-lesson")
        page.click("#play-lesson")
        assert page.sees("#board") and not page.sees("#play-lesson")
        page.browser.back()
        page.wait_for(lambda: page.work() == work and page.sees("#play-lesson"))
        assert page.text("#lesson-text") == lesson
    assert page.text("#generation :checked") == "It lost to you 3 times; 24 losses to go"


def test_a_bad_link_gets_its_cause(still_page):
    causes = {
        "#%E0%A4%A": "not a whole link",
        "#v3w00": "needs a newer copy of this page",
        "#v=1&wins=7" + ",7" * 50_000: "is over 100,000 characters",
        **{f"#v=1&{field}": "or changed" for field in (
            "wins=7,512", "wins=7,0", "wins=-7", "templates=1,2,3", "taught=599998999.1",
            "opponent=28", "opponent=you1", f"wins={quote(MARKUP)}")}}
    for cause, one in zip(causes.values(), read(still_page, list(causes))):
        assert cause in one["note"] and NO_ONES in one["note"]


@pytest.mark.parametrize("address", ["#", FORMAT_2[:-1], FORMAT_1[:60]])
def test_a_bad_link_after_a_good_one_shows_no_ones_work(open_standard, address):
    page = open_standard(FORMAT_2)
    page.show("#design")
    link = page.browser.current_url.replace(FORMAT_2, address)
    page.browser.get(link)
    page.wait_for(lambda: page.text("#score") == "27")
    assert page.text("#generation option").startswith("The untrained program")
    assert NO_ONES in page.text("#address-note") and page.sees("#address-note")
    assert page.browser.current_url == link


def test_the_next_change_closes_the_note_and_back_finds_the_bad_link(open_standard):
    page = open_standard(FORMAT_2[:-1])
    page.choose("The program after loss 1")
    assert not page.one("#address-note").is_displayed()
    page.browser.back()
    page.wait_for(lambda: page.sees("#address-note"))
    assert page.address() == FORMAT_2[:-1]


def test_a_link_to_a_section_leaves_the_work_alone(open_standard):
    page = open_standard(FORMAT_2)
    follow(page, "#race")
    assert page.address() == FORMAT_2 and page.text("#score") == "18"
    assert page.sees("#race h2") and page.text("#address-note") == ""
    assert open_standard("#race").sees("#race h2")


def test_a_link_from_another_disk_can_be_pasted(page):
    assert "pastes it into “Open a link”" in page.one("#design").text
    page.paste(f" <file:///C:/Users/Zoë/My files/index.html{FORMAT_2[:9]}\r\n> {FORMAT_2[9:]}>.")
    assert page.text("#score") == "18" and page.sees("#design .keep .answer")
    assert answer(page).endswith("is: 18.")
    page.browser.refresh()
    assert page.text("#score") == "18"
    for link in ("file:///home/zoe/index.html", "index.html#race"):
        page.paste(FORMAT_1)
        page.paste(link)
        assert page.text("#score") == "27" and NO_ONES in answer(page)
        assert page.sees("#design .keep .answer") and page.sees("#design .open-link input")


def test_links_are_pasted_one_after_another_at_the_foot_of_the_window(page):
    page.show("#play .open-link", "end")
    page.click("#play .open-link input")
    for link, score, *_ in KEPT_LINKS[:2]:
        page.browser.execute_cdp_cmd("Input.insertText", {"text": link})
        page.press(Keys.ENTER)
        assert answer(page, "#play").endswith(f"is: {score}.") and page.sees("#play .keep .answer")


def test_typing_a_link_makes_no_move(page):
    page.click("#play .open-link input")
    page.show("#cell-8")
    assert page.sees("#cell-8") and page.sees("#play .open-link input")
    page.press("5hn1")
    assert not page.all("#board .human")
    assert page.one("#play .open-link input").get_property("value") == "5hn1"


def test_untouched_work_has_a_link_too(page):
    page.allow_copying()
    page.run("return navigator.clipboard.writeText('')")
    page.click("#design .copy-link")
    page.wait_for(lambda: page.run("return navigator.clipboard.readText()"))
    page.paste(page.run("return navigator.clipboard.readText()"))
    assert answer(page).endswith("is: 27.")
    assert page.text("#rules-command").endswith(TEMPLATES)
