from spider.ui.wake_lock import IDLE_MS
from tests.positions import EASY, line, link


def test_the_screen_stays_awake_between_moves_and_sleeps_when_the_player_has_gone(arrive):
    player = arrive(link(EASY))
    assert player.wait(IDLE_MS - 1000).play("D").wait(IDLE_MS - 1000).device.is_awake
    assert not player.wait(2000).device.is_awake
    assert player.press("Undo").device.is_awake


def test_a_replay_that_runs_by_itself_keeps_it_awake(arrive):
    player = arrive(link(EASY, " ".join(line(EASY).split()[:40]))).press("Timeline")
    player.send("action", "watch.scrub", "0")
    assert player.press("Watch").wait(5000).wait(IDLE_MS - 1000).device.is_awake
    assert not player.wait(IDLE_MS).device.is_awake


def test_a_pause_or_a_hidden_tab_lets_it_sleep(arrive):
    player = arrive(link(EASY))
    assert not player.press("Pause").device.is_awake
    assert player.press("Resume").device.is_awake
    player.send("visible", False)
    assert not player.device.is_awake
    player.send("visible", True)
    assert player.device.is_awake
