from datetime import date
from hashlib import sha256

import pytest

from spider.builder.coach.daily import LAST_DAY
from spider.builder.coach.tables import write_table
from spider.rules.days import FIRST_DAILY, day_of
from spider.solver import data_files
from spider.solver.peeking.par import DailyScores, best_score, scores, shipped, worked_out
from spider.solver.task import finish


def test_every_daily_deal_through_2031_has_a_known_win():
    assert day_of(date(2031, 12, 31)) == LAST_DAY
    for day in range(FIRST_DAILY, LAST_DAY + 1):
        par, best = shipped(day)
        assert 1000 < (par or best) <= best <= 1254


def test_every_par_is_as_it_was_released():
    pars = " ".join(str(shipped(day).par) for day in range(FIRST_DAILY, LAST_DAY + 1))
    assert sha256(pars.encode()).hexdigest() == "84a438f5489dd4b3de3901bfb6be7f88e4e9f92ac3f26d40e80fdeb7488a93ce"


@pytest.mark.parametrize("day", [FIRST_DAILY, LAST_DAY])
def test_the_best_line_known_is_no_worse_than_what_the_code_finds(day):
    assert finish(scores(day)).best >= finish(best_score(day))


def test_a_day_that_the_hints_lose_has_no_par(monkeypatch):
    monkeypatch.setattr("spider.solver.peeking.par.follow", lambda game: (yield from ()))
    assert finish(worked_out(FIRST_DAILY)) == DailyScores(None, finish(best_score(FIRST_DAILY)))


def test_days_outside_the_table_are_worked_out():
    assert shipped(FIRST_DAILY - 1) is None and shipped(LAST_DAY + 1) is None
    assert finish(scores(LAST_DAY + 1)).best > 1150


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(data_files, "FOLDER", str(tmp_path))
    return tmp_path


def test_a_table_is_written_and_read_in_its_first_format(folder):
    rows = {"2027-01": "1180/1210 /1205"}
    write_table("daily", "A comment.", rows)
    assert (folder / "daily.txt").read_text() == "spider-daily 1\n# A comment.\n2027-01 1180/1210 /1205\n"
    assert data_files.read_table("daily") == rows


def test_a_table_of_another_version_is_refused(folder):
    (folder / "daily.txt").write_text("spider-daily 2\n")
    with pytest.raises(ValueError, match="should begin with “spider-daily 1”"):
        data_files.read_table("daily")
