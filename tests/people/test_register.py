"""Class lists as registers, platforms, gradebooks and people give them."""

import pytest

from shutbox import ShutboxError
from shutbox.people.classes import classroom, plan_closing
from shutbox.people.enrolment import Enrolment
from tests.saved import SHUT, json_of, play
from tests.storage.files import files_with
from tests.terminal import SHUTBOX, Terminal

REGISTER = (
    "Year 1 Owls,,\r\n,,\r\nFamily Name,Given name,Born\r\nAdeyemi,Ola,2019-04-09\r\n,,\r\nKing,Tom,\r\nBerg,Ola,\r\n"
)
POLISH = "Michał\r\nKasia\r\nŻaneta\r\n".encode("cp1250")


@pytest.fixture
def add(shutbox, tmp_path):
    def run(data, *flags):
        (tmp_path / "list.csv").write_bytes(data.encode() if isinstance(data, str) else data)
        return shutbox(["people", "add", "--from", tmp_path / "list.csv", *flags])

    return run


@pytest.fixture
def names(shutbox):
    def read(class_name=None):
        people = json_of(shutbox("people --json"))["people"]
        return sorted(one["name"] for one in people if class_name in (None, one["class"]))

    return read


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (REGISTER.encode("utf-8-sig"), "Ola A|Ola B|Tom"),
        (REGISTER.encode("utf-16"), "Ola A|Ola B|Tom"),
        ("sep=;\nSURNAME;FORE NAME\nNuñez;Íñigo\n", "Íñigo"),
        ("id,firstname,lastname,role\n1,Pat,Lee,editingteacher\n2,Kim,Lee,Student\n3,Jo,Wu,\n", "Jo|Kim"),
        ('Student,ID,Test\n  Points Possible,,5\n"Ng, Mary Jo",1,4\n', "Mary Jo"),
        ("Pupil\tGroup\nRae Cole\tRed\nDunn, Eli\tRed\nPupil\tGroup\nBo\tBlue\n", "Bo|Eli|Rae"),
        ("Full name\nDunn, Eli\nRae Cole\n", "Eli|Rae"),
        ("Legal forename,Preferred name,Surname\nWilliam,Billy,Fox\nAnn,,Fox\n", "Ann|Billy"),
        ("Name,Surname\nMary Jo,Ng\n", "Mary Jo"),
        ("Name,Owls\nLast name,First name\nFox,Ann\nTotal,1\nClass average:\nGirls\n---\n", "Ann"),
        ('First name,Address\nAnn,"1 Road\nTown"\nBen,"2 Road, Town"\n', "Ann|Ben"),
        ("First,Last\nAnn,Smith\nAnn,Smythe\nAnn,Sm\n", "Ann Sm|Ann Smi|Ann Smy"),
        ("Name,ID\nAnn Fox,1\nAnn Fox,2\nAnn Fox,2\n", "Ann 1A|Ann F 1A"),
        ("Ann Fox\r\n\r\n Ben \r\nSmith, Al\r\n", "Ann Fox|Ben|Smith, Al"),
        ('Zoë,,\r\n"Smith, Al",,\r\n', "Smith, Al|Zoë"),
        ("Ann, Ben Fox,Cat and Dan,", "Ann|Ben Fox|Cat|Dan"),
        ("Ann\nЖюли\n\u200eBen\u00a0\n", "Ann|Ben|Жюли"),
        (
            "Wolfgang Schlegelsteinhausen\nWolfgang Schmidt-Oberndorfer\n" + "X" * 30,
            f"Wolfgang Schl|Wolfgang Schm|{'X' * 20}",
        ),
        ("[/\n=1+1\nx') --\n", "=1+1|[/|x') --"),
    ],
)
def test_a_clear_list_is_added_and_adds_nobody_when_read_again(add, names, data, expected):
    assert (add(data, "--class", "1A").exit_code, names("1A")) == (0, expected.split("|"))
    assert ("Added" in add(data, "--class", "1a").stdout, names()) == (False, expected.split("|"))


def test_no_other_column_is_stored(add, home):
    add(REGISTER)
    assert (files_with("2019-04-09", home), files_with("Ola Adeyemi", home) != []) == ([], True)


def test_a_list_read_again_finds_a_renamed_pupil_and_adds_the_newcomer(add, names, shutbox):
    add(REGISTER, "--class", "1A", "--skill", "adding")
    shutbox("people rename Tom Tommy")
    add(REGISTER + "Bell,Ola,\n", "--class", "1A")
    assert names("1A") == ["Ola A", "Ola B", "Ola Bel", "Tommy"]
    assert {one["skill"] for one in json_of(shutbox("people --json"))["people"]} == {"adding"}


def test_a_pupil_with_no_full_name_is_matched_only_by_a_first_name_that_one_row_has(add, names, shutbox):
    shutbox("people add Tom Ola --class 1A")
    add(REGISTER, "--class", "1A")
    assert names("1A") == ["Ola", "Ola A", "Ola B", "Tom"]


def test_a_pupil_who_has_moved_is_neither_added_again_nor_taken_back(add, names, shutbox):
    add(REGISTER, "--class", "1A"), shutbox("people add Tom --class 2B")
    assert "moved to another class: Tom." in add(REGISTER, "--class", "1A").stdout
    assert (names("1A"), names("2B")) == (["Ola A", "Ola B"], ["Tom"])
    assert "the same full name as Tom 3C." in add("Name\nTom King", "--class", "3C").stdout


@pytest.mark.parametrize(("data", "name"), [("First,Last\nTom,King", "Tom K"), ("First name\nTom", "Tom 1A")])
def test_under_headings_somebody_at_home_keeps_their_name(add, names, data, name):
    play(SHUT, "Tom")
    assert (add(data, "--class", "1A").exit_code, names("1A"), names()) == (0, [name], ["Tom", name])


@pytest.mark.parametrize("data", ["Tom\nAnn", "Name\nTom King\nAnn Fox"])
def test_a_second_class_takes_nobody_from_the_first(add, names, data):
    add(data, "--class", "1A"), add(data, "--class", "2B"), add(data, "--class", "2B")
    assert (names("1A"), names("2B")) == (["Ann", "Tom"], ["Ann 2B", "Tom 2B"])


@pytest.mark.parametrize(
    ("data", "cause", "likeliest"),
    [
        ("4,Hugo,Owls,student\n5,Iris,Owls,student\n", "several columns", ["Hugo", "Iris"]),
        (POLISH, "--encoding", ["Kasia", "Michał", "Żaneta"]),
        ("Tom\nIris\n", "in no class", ["Iris", "Tom"]),
    ],
)
def test_a_pipe_adds_an_unclear_list_only_with_yes(add, names, data, cause, likeliest):
    play(SHUT, "Tom")
    refused = add(data, "--class", "1A")
    assert (refused.exit_code, cause in refused.stderr, "--yes" in refused.stderr, names()) == (2, True, True, ["Tom"])
    assert all(name in refused.stdout for name in likeliest)
    add(data, "--class", "1A", "--yes")
    assert names("1A") == likeliest


def test_an_encoding_settles_the_accents(add, names):
    assert [add(POLISH, "--encoding", wrong).exit_code for wrong in ("polish", "utf-8", "rot13")] == [2, 2, 2]
    assert (add(POLISH, "--encoding", "cp1252").exit_code, names()) == (0, ["Kasia", "Micha³", "¯aneta"])


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ("{\\rtf1 Ann\\par}", "Save it as plain text or CSV."),
        (b"PK\x03\x04\x00\x00\x01\xff", "Save it as plain text or CSV."),
        ("".join(f"Pupil {number}\n" for number in range(1001)), "1,000"),
        ("Ann\n" + " " * 1_000_000, "1 MB"),
        ('"Ann\nBen\n', "quotation mark"),
        ("Name\n,,\n", "no names"),
        ("Ann\nB\u2063en\n", "control character"),
        ("First name,Preferred name\nBen,B\u2063en\n", "control character"),
    ],
    ids=range(8),
)
def test_a_refusal_names_its_cause_and_adds_nobody(add, names, data, words):
    result = add(data, "--yes")
    assert (result.exit_code, words in result.stderr, names()) == (2, True, [])


def test_a_thousand_pupils_are_not_too_many(add, names):
    add("First,Last\n" + "".join(f"Kid{number},X\n" for number in range(1000)) + ",\n" * 50)
    assert len(names()) == 1000


def test_at_a_terminal_the_names_come_first_and_can_be_changed(tmp_path, names):
    (tmp_path / "list.csv").write_bytes("Nowak;Michał\nLis;Kasia\nKot;Ala\n".encode("cp1250"))
    with Terminal(SHUTBOX, "people", "add", "--from", tmp_path / "list.csv", size=(200, 60)) as terminal:
        terminal.wait_for("Add 3 names?")
        assert names() == []
        terminal.type("c\n2\ne\n2\n2\n\n3\nMichał\n3\nAlicja\nyes\n")
        assert (terminal.wait_for_exit(), b"on this list already" in terminal.output) == (0, True)
    assert names() == ["Alicja", "Michał"]


def test_next_year_s_list_finds_the_pupils_of_a_closed_class_and_asks(add, names, database):
    add(REGISTER, "--class", "1A")
    plan_closing(database, classroom(database)).carry_out()
    assert "in no class: Ola A, Tom and Ola B." in add(REGISTER, "--class", "2A").stderr
    add(REGISTER, "--class", "2A", "--yes")
    assert names("2A") == names() == ["Ola A", "Ola B", "Tom"]


def test_a_paste_has_the_same_limit_and_a_rename_takes_nobody_from_another_class(shutbox, database):
    shutbox("people add Tom --class 1A")
    with pytest.raises(ShutboxError, match="1 MB"):
        Enrolment.of_paste(database, "Ann\n" + " " * 1_000_000, "2B")
    with pytest.raises(ShutboxError, match="in another class"):
        Enrolment.of_paste(database, "Ann", "2B").rename(0, "tom")
