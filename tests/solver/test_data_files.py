from datetime import date
from hashlib import sha256
from statistics import median

import pytest

from spider.builder.coach.daily import LAST_DAY, best_score
from spider.builder.coach.tables import write_table
from spider.rules.days import FIRST_DAILY, day_of
from spider.solver import data_files
from spider.solver.peeking.par import scores


def test_every_daily_deal_through_2031_has_a_known_win():
    assert day_of(date(2031, 12, 31)) == LAST_DAY
    for day in range(FIRST_DAILY, LAST_DAY + 1):
        par, best = scores(day)
        assert 1000 < (par or best) <= best <= 1254


def test_every_par_is_as_it_was_released():
    pars = " ".join(str(scores(day).hinted) for day in range(FIRST_DAILY, LAST_DAY + 1))
    assert sha256(pars.encode()).hexdigest() == "84a438f5489dd4b3de3901bfb6be7f88e4e9f92ac3f26d40e80fdeb7488a93ce"


@pytest.mark.parametrize("day", [FIRST_DAILY, LAST_DAY])
def test_the_best_line_known_is_no_worse_than_what_the_code_finds(day):
    assert scores(day).best >= best_score(day) > 0


def test_a_day_that_the_hints_lost_and_every_day_after_the_table_have_the_median_par():
    hinted = [scores(day).hinted for day in range(FIRST_DAILY, LAST_DAY + 1)]
    lost = FIRST_DAILY + hinted.index(None)
    assert (hinted.count(None), median(filter(None, hinted))) == (61, 1182)
    assert {scores(day).par for day in (lost, LAST_DAY + 1, LAST_DAY + 9999)} == {1182}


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
