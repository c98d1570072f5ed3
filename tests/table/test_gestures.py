import pytest

from spider.table.gestures import DOUBLE_MS, Gestures


@pytest.fixture
def pressed():
    gestures = Gestures()
    gestures.press(1, "touch", 100, 100)
    return gestures


def test_a_shaky_press_is_a_tap(pressed):
    assert [pressed.move(1, 106, 94), pressed.release(1)] == [None, "tap"]


def test_a_drag_stays_a_drag_back_where_it_began(pressed):
    assert [pressed.move(1, 130, 100), pressed.move(1, 100, 100), pressed.release(1)] == ["lift", "drag", "drop"]


def test_a_second_finger_is_ignored(pressed):
    assert not pressed.press(2, "touch", 300, 300)
    assert [pressed.move(2, 0, 0), pressed.release(2), pressed.cancel(2)] == [None, None, False]
    assert pressed.release(1) == "tap"


def test_a_cancelled_drag_is_no_drop(pressed):
    pressed.move(1, 200, 200)
    assert pressed.cancel(1)
    assert pressed.release(1) is None


def test_a_hold_is_no_tap(pressed):
    assert [pressed.hold(), pressed.release(1), pressed.hold()] == ["hold", None, None]


@pytest.mark.parametrize(
    ("kind", "x", "later", "clicks", "echo"),
    [
        ("touch", 103, 100, 0, True),
        ("touch", 103, DOUBLE_MS, 0, False),
        ("touch", 130, 100, 0, False),
        ("mouse", 100, 450, 2, True),
        ("mouse", 100, 100, 1, False),
    ],
)
def test_the_second_half_of_a_double_tap_is_an_echo(pressed, kind, x, later, clicks, echo):
    pressed.moved_by_tap(1000)
    pressed.press(1, kind, x, 100)
    assert pressed.is_echo(1000 + later, clicks) is echo
    assert not pressed.is_echo(1000 + later, clicks + 1)
