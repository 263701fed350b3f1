"""choose() and homework() give what the command gives."""

import pytest

import tactica

SHEET = """Id,FEN,Moves,Rating,Themes
back rank,6k1/5ppp/8/8/8/8/8/3R2K1 w - -,Rd8#,600,mate pin
fork,8/4q1N1/3k1p2/7P/6P1/6K1/8/8 w - -,Nf5+ Kd7 Nxe7,1100,fork
ladder,5k2/1QR5/8/8/8/8/8/3K4 w - -,Qb8#,400,mate
"""


@pytest.fixture
def sheet(tmp_path):
    (tmp_path / "sheet.csv").write_text(SHEET)
    return tmp_path / "sheet.csv"


def ids(records):
    return [record.id for record in records]


def test_a_file_is_chosen_from_as_the_command_does(sheet, cli):
    chosen = tactica.choose(sheet, headline="mate", rating=(None, 1000), sort="rating", limit=5)
    assert ids(chosen) == ["ladder", "back rank"]
    expected, _ = cli("tag", sheet, "--headline", "mate", "--rating", "..1000", "--sort", "rating")
    assert [record.to_dict() for record in chosen] == expected


def test_records_are_chosen_from_and_may_be_the_model(sheet):
    records = tactica.choose(str(sheet))
    assert tactica.choose(records, without="mate") == [records[1]]
    model = tactica.tag("r3k3/8/8/3N4/8/8/8/4K3 w - -", "Nc7+ Kd7 Nxa8")
    assert ids(tactica.choose(records, like=model)) == ["fork"]


def test_changes_come_with_the_record(sheet):
    [record] = tactica.choose(sheet, changed=True, limit=1)
    assert record.to_dict()["changes"]["removed"] == ["pin"]


def test_a_bad_line_raises_or_warns(sheet):
    sheet.write_text(SHEET.replace("Qb8#", "Qb9"))
    with pytest.raises(ValueError, match=r"sheet\.csv:4"):
        tactica.choose(sheet, headline="mate")
    with pytest.warns(tactica.InputWarning, match=r"sheet\.csv:4"):
        assert ids(tactica.choose(sheet, headline="mate", errors="warn")) == ["back rank"]


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"headline": "frok"}, "did you mean"),
        ({"rating": (1600, 1200)}, "the lower comes first"),
        ({"rating": (-1, 1200)}, "must be a pair"),
        ({"sort": "age"}, "is none of"),
        ({"limit": 0}, "at least 1"),
        ({"like": "nobody"}, "no record has the id"),
    ],
)
def test_a_senseless_choice_is_refused(sheet, asked, message):
    with pytest.raises(ValueError, match=message):
        tactica.choose(sheet, **asked)


def test_a_missing_file_is_an_os_error(tmp_path):
    with pytest.raises(FileNotFoundError):
        tactica.choose(tmp_path / "none.csv")


def test_homework_mixes_a_miss_with_puzzles_on_its_motif(sheet, games, tmp_path):
    review = tactica.review(games[2], player="Saint Brie")
    exercises = tactica.homework(review, sheet, limit=3, title="Week <1>", output=tmp_path / "a.html")
    assert set(ids(exercises)) == {review[0].id, "ladder", "back rank"}
    assert "<h1>Week &lt;1&gt;</h1>" in (tmp_path / "a.html").read_text()
