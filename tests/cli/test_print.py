import re
import shutil
import sys
from collections import Counter
from pathlib import Path

import pytest
import reportlab
from pypdf import PdfReader
from reportlab.pdfbase.pdfmetrics import getFont

from shutbox import Game, Roll, Rules, Shut, Solver
from shutbox.lab.versions import CLASSROOM
from shutbox.paper import lettering
from shutbox.paper.young_worksheet import EXAMPLES
from tests.progress.classroom import practise

VERA = Path(reportlab.__file__).parent / "fonts/Vera.ttf"


@pytest.fixture
def printed(shutbox, tmp_path):
    def run(*arguments):
        result = shutbox(["print", tmp_path / "out.pdf", "--force", *arguments])
        assert result.exit_code == 0, result.output
        return result, PdfReader(tmp_path / "out.pdf").pages

    return run


@pytest.fixture
def no_fonts(monkeypatch):
    monkeypatch.setattr(lettering, "_installed", dict)


def test_the_pages(printed):
    result, pages = printed("Zoë", "<b>&amp;(", "--rules", "knockout", "--strategy")
    rules, strips, cards, scores, strategy = (page.extract_text() for page in pages)
    assert "a total of 45 or more is out" in " ".join(rules.split())
    assert all(name in page for name in ("Zoë", "<b>&amp;(") for page in (strips, scores))
    assert ("Cut along" in cards, "total" in scores) == (True, True)
    assert all(words in strategy for words in ("averages 11.0", "9 + 3", "total 6 or less"))
    assert (result.stderr, round(pages[0].mediabox.width)) == ("", 595)


@pytest.mark.parametrize("paper", ["A4", "letter"])
@pytest.mark.parametrize(
    "flags",
    [
        "--rows 2 --moves split,faces,pair,sum,difference --one-die always --pass-dice --unlucky-seven --doubles-end"
        " --alternate --max-tiles 3 --scoring digits --knockout 9",
        "--rules multiply --start 2-12 --first-tile 3 --rounds 40 --one-die always",
        "--start 9 --moves faces",
    ],
    ids=["wordy", "long", "hopeless"],
)
def test_all_text_stays_inside_the_margins(printed, paper, flags):
    _, pages = printed("--players", "8", "--paper", paper, "--strategy", "--worksheet", *flags.split())
    for page in pages:
        spots = []
        page.extract_text(visitor_text=lambda text, _, at, *__, spots=spots: text.strip() and spots.append(at[4:]))
        assert spots
        assert all(30 < x < page.mediabox.width - 30 and 30 < y < page.mediabox.height - 30 for x, y in spots)


@pytest.mark.parametrize(("flags", "squares"), [("--tiles 9", 18), ("--tiles 12", 24), ("--rows 2", 36)])
def test_every_square_takes_a_large_coin(printed, flags, squares):
    _, pages = printed("--paper", "letter", *flags.split())
    sides = [float(box[2]) * 25.4 / 72 for box, operator in pages[1].get_contents().operations if operator == b"re"]
    assert (len(sides), min(sides) > 28) == (squares, True)


def texts(pages, title):
    return [text for page in pages if (text := page.extract_text()).startswith(title)]


@pytest.mark.parametrize(
    ("flags", "strips", "sets"),
    [("--players 40", 40, 20), ("--class 5 --rows 2 --paper letter", 5, 3), ("--class 3 --alternate", 3, 3)],
)
def test_a_class_has_a_strip_each_and_cards_for_each_pair(printed, flags, strips, sets):
    _, pages = printed(*flags.split())
    assert "".join(texts(pages, "Number strips")).count("Name: _") == strips
    cards_on_pages = [Counter(re.findall(r"set (\d+)", text)) for text in texts(pages, "Cards")]
    cards = 18 if "--rows" in flags else 9
    assert [pair for page in cards_on_pages for pair in page.items()] == [(str(n + 1), cards) for n in range(sets)]


def test_a_class_may_have_two_of_a_name_and_names_stay_text(printed):
    names = ["Mia", "Mia", "<b>(\\", "=1+1", *"ABCDE"]
    result, pages = printed(*names)
    strips = "".join(texts(pages, "Number strips"))
    assert [strips.count(name) for name in names[:4]] == [2, 2, 1, 1]
    assert "Pages 2 to 4: Number strips" in result.stdout


def test_the_answers_have_a_page_of_their_own(printed):
    result, pages = printed("--worksheet", "--unlucky-seven")
    worksheet, answers = (page.extract_text() for page in pages[-2:])
    assert all(words in worksheet for words in ("Tally", "Every first roll", "What would bring it nearer?"))
    average = f"{Solver(Rules(unlucky_seven=True)).expected_score():.1f}"
    assert [(words in worksheet, words in answers) for words in (average, "6 of 36", "%")] == [(False, True)] * 3
    assert result.stdout.endswith("Page 5: Worksheet\nPage 6: Answers\n")


def test_the_lesson_names_the_right_pages(printed):
    _, pages = printed("--class", "28", "--worksheet")
    lesson = (Path(__file__).parents[2] / "docs/teachers.md").read_text(encoding="utf-8")
    named = re.findall(r"(\w+) \(pages? (\d+)(?: to (\d+))?\)", lesson)
    assert len(named) == 6
    for word, first, last in named:
        for number in (first, last or first):
            title = pages[int(number) - 1].extract_text().splitlines()[0].lower()
            assert word.replace("rules", "how to play") in title


def test_the_pages_for_one_player_have_no_winner(printed):
    _, pages = printed("Ann", "--rules", "knockout")
    text = " ".join(" ".join(page.extract_text() for page in pages).split())
    assert (text.count("stay under 45"), "wins" in text, "An example turn" in text) == (2, False, True)


def test_the_score_sheet_has_every_round(printed):
    _, pages = printed("--rounds", "20")
    words = " ".join(page.extract_text() for page in pages[3:]).split()
    assert [word for word in words if word in ("17", "18", "21", "Total")] == ["17", "Total", "18", "Total"]


@pytest.mark.parametrize(("name", "why"), [("李", "no installed font"), ("محمد", "right to left"), ("प्रिया", "stack")])
def test_a_name_that_cannot_be_printed_is_left_blank_with_a_warning(printed, no_fonts, name, why):
    result, pages = printed(name)
    assert (name in result.stderr, why in result.stderr) == (True, True)
    assert "Name: ___" in pages[1].extract_text()
    assert "ZapfDingbats" not in str([font.get_object() for font in pages[1]["/Resources"]["/Font"].values()])


def test_a_given_font_prints_what_the_usual_one_lacks(printed, no_fonts):
    result, pages = printed("Łukaš", "--font", VERA)
    assert (result.stderr, "Łukaš" in pages[1].extract_text()) == ("", True)


def test_a_given_font_is_used_for_every_name_and_nothing_else(printed):
    result, pages = printed("Ann", "1", "--font", VERA)
    in_vera = []
    for page in pages:
        page.extract_text(visitor_text=lambda text, *rest: "Vera" in str(rest[2]) and in_vera.extend(text.split()))
    assert (result.stderr, set(in_vera), in_vera.count("1")) == ("", {"Ann", "1"}, in_vera.count("Ann"))
    assert in_vera.count("Ann") > 1


def test_a_given_font_is_never_silently_unused(printed):
    assert "none are given" in printed("--font", VERA)[0].stderr


def test_a_pdf_that_is_open_elsewhere_is_to_be_closed(shutbox, tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Access is denied")

    if sys.platform != "win32":  # Only Windows locks an open file.
        monkeypatch.setattr(Path, "replace", refuse)
    out = tmp_path / "out.pdf"
    out.write_bytes(b"precious")
    with out.open("rb"):
        result = shutbox(["print", out, "--force"])
    assert (result.exit_code, "close it" in result.stderr) == (2, True)
    assert (list(tmp_path.iterdir()), out.read_bytes()) == ([out], b"precious")


def test_an_installed_font_is_found(printed, monkeypatch):
    monkeypatch.setattr(lettering, "_installed", lambda: {"dejavusans": VERA})
    assert printed("Łukaš")[0].stderr == ""


def test_nothing_is_replaced_without_force_or_after_a_mistake(shutbox, tmp_path):
    out = tmp_path / "out.pdf"
    out.write_text("precious")
    for arguments, cause in [
        ([out], "--force"),
        ([out, "--force", "--font", out], "TrueType"),
        ([out, "--force", "Ann", "ann"], "duplicate"),
        ([tmp_path / "missing/out.pdf"], "Cannot write"),
        (["Ann"], ".pdf"),
        ([out, "--force", "--class", "41"], "too many. A pack is for up to 40"),
        ([out, "--force", "--players", "0"], "40"),
        ([out, "--force", *map(str, range(41))], "41 names"),
        ([out, "--force", "--class", "1", "Ann", "Bob"], "--class 1 is fewer"),
        ([out, "--force", "--class", "9", "--players", "9"], "Leave one"),
        ([out, "--force", "--class", "9", "A\x1bnn"], "control character"),
    ]:
        result = shutbox(["print", *arguments])
        assert (result.exit_code, cause in result.stderr) == (2, True)
    assert (list(tmp_path.iterdir()), out.read_text()) == ([out], "precious")


def test_a_blank_column_of_the_score_sheet_asks_for_a_name(printed):
    _, pages = printed("Ann", "--players", "3")
    assert pages[-1].extract_text().count("Name:") == 2


def test_the_worksheet_and_its_answers_state_their_age(printed):
    _, pages = printed("--rules", "match-the-dice", "--tiles", "6", "--worksheet")
    assert all("ages 10 to 13" in page.extract_text() for page in pages[-2:])


def test_an_emoji_in_a_name_is_mapped_to_text_in_utf16(printed, no_fonts, tmp_path):
    font = shutil.copy(VERA, tmp_path)
    name = lettering._load(Path(font))
    glyphs = getFont(name).face.charToGlyph
    glyphs[ord("😀")] = glyphs[ord("O")]  # ReportLab's own font has no emoji.
    lettering._letters_of[name].add(ord("😀"))
    _, pages = printed("Mia😀", "--font", font)
    fonts = [font.get_object() for font in pages[1]["/Resources"]["/Font"].values()]
    assert [b"<D83DDE00>" in font["/ToUnicode"].get_data() for font in fonts if "/ToUnicode" in font] == [True]
    assert "Mia😀" in pages[1].extract_text()


def test_a_class_s_names_go_on_the_pack_and_a_number_is_still_a_count(shutbox, printed):
    shutbox("people add Mia Leo --class 2B"), shutbox("people add Zed --class 3")
    by_name, by_count = ("".join(page.extract_text() for page in printed("--class", one)[1]) for one in ("2b", "3"))
    assert ("Mia" in by_name, "Leo" in by_name, "Zed" in by_name + by_count) == (True, True, False)


def test_the_young_worksheet_has_the_five_versions_and_keeps_the_figures_for_the_teacher(printed):
    *pieces, worksheet, for_teacher = (page.extract_text() for page in printed("--ages", "5-7")[1])
    assert all(version.title in worksheet for version in CLASSROOM)
    assert ("%" in worksheet, "18.4%" in for_teacher, len(pieces)) == (False, True, 2)


def test_the_young_worksheet_s_examples_are_moves():
    for version in CLASSROOM:
        _, faces, moves = EXAMPLES[version.name]
        assert {Shut(*move) for move in moves} <= set(Game.new(version.rules, ["Ann"]).apply(Roll(*faces)).legal_moves)


def test_a_report_is_one_page_about_one_pupil(shutbox, printed, tmp_path):
    assert "No practice yet" in shutbox(["print", tmp_path / "out.pdf", "--reports"]).stderr
    shutbox("people add Mia <b>Leo --class 2B")
    for moves, script in (("sum", "35 -8"), ("split", "35 -8"), ("product", "23 -6"), ("difference", "26 -8 -4")):
        practise(script, options={"moves": moves})
    leo, mia = (page.extract_text() for page in printed("--class", "2B", "--reports")[1])
    assert ("<b>Leo" in leo, "has not practised" in leo, "Mia" in leo, "Leo" in mia) == (True, True, False, False)
    assert all(words in mia for words in ("Subtracting", "Times tables", "Adding: answered 1 roll", "longer on 6 – 2."))


def test_a_report_has_the_full_name_unless_the_child_goes_by_another(shutbox, printed, tmp_path):
    (tmp_path / "list.csv").write_text("Name\nAnn Fox\nTom King\n" + "O" * 21 + " Ade")
    shutbox(["people", "add", "--from", tmp_path / "list.csv", "--class", "2B"]), shutbox("people rename Tom Tia")
    assert [page.extract_text().split(" 2B")[0] for page in printed("--class", "2B", "--reports")[1]] == [
        "Ann Fox",
        "O" * 21 + " Ade",
        "Tia",
    ]
