"""Daily Deal results and standings."""

from functools import partial
from unittest.mock import ANY

from spider.history.record import new_id
from spider.online.protocol import MOST_RESULT_ACTIONS
from spider.rules.days import DAY_MS, FIRST_DAILY
from spider.server import tables
from tests.server.callers import PASSWORD, Caller, accepted, at_once, refused
from tests.server.wins import DAY, winning_moves


def test_the_score_comes_from_the_replay_and_not_from_the_sender(service):
    body = {"game": new_id(), "moves": winning_moves(1100), "score": 1254}
    response = Caller(service).post("days/2027-01-10/results", **body)
    assert (response.status_code, response.json()) == (201, {"game": body["game"], "score": 1100, "ranked": True})


def test_moves_that_do_not_win_that_day_are_refused_with_the_cause(service):
    player, win = Caller(service), winning_moves()
    assert "do not win" in refused(player.finish(moves=win.rpartition(" ")[0]), "not_won")
    assert "Move 1 (U)" in refused(player.finish(moves=f"U {win}"), "illegal")
    assert "Move 2" in refused(player.finish(moves="D banana"), "malformed")
    refused(player.finish(moves=winning_moves(day=DAY + 1)), "illegal")
    for padding in (MOST_RESULT_ACTIONS // 2, 10 * MOST_RESULT_ACTIONS):
        assert "10,000" in refused(player.finish(moves="D U " * padding + win), "too_large")
    assert not service.rows(tables.results)
    assert player.finish().status_code == 201


def test_a_result_needs_a_player(service):
    player = Caller(service)
    player.headers = {}
    assert "Spider-Player" in refused(player.finish(), "malformed")
    player.headers = {"Spider-Player": "short"}
    assert "Spider-Player" in refused(player.finish(), "malformed")


def test_only_the_first_finish_counts(service):
    for player in (Caller(service), Caller(service).sign_up()):
        first, better = player.finish(1000), player.finish(1100)
        assert (first.status_code, better.status_code) == (201, 200)
        assert better.json() == first.json()
    assert player.standings()["scores"] == [[1000, 2]]


def test_one_of_several_racing_finishes_counts(service):
    for player in (Caller(service), Caller(service).sign_up()):
        responses = at_once(*(partial(player.finish, 1100 - worse) for worse in range(8)))
        assert sorted(response.status_code for response in responses) == [200] * 7 + [201]
        assert {response.json()["score"] for response in responses} == {player.standings()["you"]["score"]}
    assert player.standings()["players"] == 2


def test_racing_players_are_all_counted(service):
    at_once(*(partial(Caller(service).finish, 1100) for _ in range(16)))
    assert Caller(service).standings()["scores"] == [[1100, 16]]


def test_a_game_that_a_backup_carried_to_another_device_counts_once(service):
    game, other = new_id(), Caller(service)
    Caller(service).finish(1100, game=game)
    assert other.finish(1100, game=game).status_code == 200
    standings = accepted(other.get(f"days/2027-01-10?game={game}"))
    assert (standings["players"], standings["you"]["place"]) == (1, 1)


def test_a_day_is_open_from_its_midnight_until_two_days_after_its_end(service):
    service.now = DAY * DAY_MS - 1
    early = Caller(service).finish()
    refused(early, "day_not_open")
    assert early.headers["Retry-After"] == "1"
    for service.now in (DAY * DAY_MS, (DAY + 3) * DAY_MS - 1):
        assert Caller(service).finish().status_code == 201
    service.now += 1
    assert "48 hours" in refused(Caller(service).finish(), "day_closed")
    refused(Caller(service).finish(day=FIRST_DAILY - 1, moves="D"), "not_found")
    assert "2027-01-31" in refused(Caller(service).get("days/2027-02-30"), "malformed")


def test_places_are_shared_by_equal_scores_and_the_best_ten_are_listed(service):
    scores = [1100, 1090, 1090, *range(1080, 1070, -1)]
    players = [Caller(service) for _ in scores]
    for player, score in zip(players, scores, strict=True):
        accepted(player.finish(score))
    standings = players[2].standings()
    assert (standings["players"], standings["you"]) == (13, {"game": ANY, "score": 1090, "place": 2, "better_than": 10})
    assert [best["place"] for best in standings["best"]] == [1, 2, 2, 4, 5, 6, 7, 8, 9, 10]
    assert [best["you"] for best in standings["best"]] == [False, False, True] + [False] * 7
    assert players[-1].standings()["you"] == {"game": ANY, "score": 1071, "place": 13, "better_than": 0}
    assert Caller(service).standings()["you"] is None
    assert players[0].standings(DAY - 1)["players"] == 0


def test_an_assisted_result_is_not_ranked_and_uses_up_the_day(service):
    player = Caller(service)
    assert accepted(player.finish(1100, assisted=True))["ranked"] is False
    assert accepted(player.finish(1100))["ranked"] is False
    standings = player.standings()
    assert (standings["players"], standings["best"], standings["you"]["place"]) == (0, [], None)


def test_a_name_shows_only_while_its_owner_chooses(service):
    ada, bob = Caller(service).sign_up("Ada", listed=True), Caller(service).sign_up("Bob")
    for player, score in ((ada, 1100), (bob, 1090), (Caller(service), 1080)):
        accepted(player.finish(score))
    assert [best["name"] for best in ada.standings()["best"]] == ["Ada", None, None]
    ada.post("account/listing", listed=False), bob.post("account/listing", listed=True)
    assert [best["name"] for best in ada.standings()["best"]] == [None, "Bob", None]


def test_moves_are_shown_only_once_no_result_can_be_sent(service):
    player = Caller(service)
    player.finish(1100)
    service.now = (DAY + 3) * DAY_MS - 1
    assert player.standings()["best"][0]["moves"] is None
    service.now += 1
    assert player.standings()["best"][0]["moves"] == winning_moves(1100)


def test_signing_up_keeps_the_result_and_gives_no_second_try(service):
    player = Caller(service)
    player.finish(1000)
    assert player.sign_up().finish(1100).status_code == 200
    assert player.standings()["scores"] == [[1000, 1]]


def test_two_devices_that_turn_out_to_be_one_player_keep_the_earlier_result(service):
    phone, laptop = Caller(service), Caller(service).sign_up()
    phone.finish(1000), laptop.finish(1100)
    standings = phone.sign_in().standings()
    assert (standings["scores"], standings["you"]["score"]) == ([[1000, 1]], 1000)


def test_deleting_an_account_takes_its_results_out_of_the_standings(service):
    ada, other = Caller(service).sign_up(listed=True), Caller(service)
    ada.finish(1100), other.finish(1000)
    accepted(ada.post("account/delete", password=PASSWORD))
    standings = other.standings()
    assert (standings["scores"], len(standings["best"]), standings["you"]["place"]) == ([[1000, 1]], 1, 1)
