"""The same short game in Firefox and WebKit."""

import pytest

from spider.rules.actions import DEAL
from spider.rules.notation import parse_actions, write_actions
from tests.browser.hosting.inside import HAS_SNAPSHOT, PAPER, RESTORED
from tests.browser.hosting.windows import firefox_window, webkit_window
from tests.browser.player import PERFECT, after, face_up, link

COLUMNS = """[...document.querySelectorAll("[data-column]")].map(
    (column) => [...column.querySelectorAll("[data-card]")].map((card) => card.dataset.card))"""
SKIPPED = range(11, 43)  # these actions come in a link
TAPPED_TO = 4  # where a tap sends the cards of the first move


@pytest.fixture(params=["firefox", "webkit"])
def window(request, tmp_path):
    with {"firefox": firefox_window, "webkit": webkit_window}[request.param](tmp_path) as window:
        yield window


def place(window, selector, at=0):
    box = window.evaluate(f"[...document.querySelectorAll('{selector}')].at({at}).getBoundingClientRect().toJSON()")
    return round(box["x"] + box["width"] / 2), round(box["y"] + min(box["height"] / 2, 20))


def card(window, move):
    return place(window, f'[data-column="{move.source + 1}"] [data-card]', -move.size)


def test_load_deal_tap_undo_drag_reload_and_win(window, host):
    line, done = parse_actions(PERFECT["moves"]), []

    def shows(*actions):
        done.extend(actions)
        game = after(PERFECT["deal"], write_actions(done))
        window.wait_for(f"JSON.stringify({COLUMNS}) === JSON.stringify({face_up(game.position)})")
        window.wait_for(f"document.querySelector('[data-score]').dataset.score === '{game.score}'")

    window.open(host.url + link(PERFECT["deal"]))
    window.wait_for(f"{PAPER} > 0.05")
    for number, action in enumerate(line):
        if number in SKIPPED:
            done.append(action)
            if number == SKIPPED[-1]:
                window.evaluate(f"location.hash = '{link(PERFECT['deal'], write_actions(done))}'")
                shows()
            continue
        if action == DEAL:
            # Two clicks on one spot would be a double click, which is one deal.
            x, y = place(window, "[data-stock]")
            window.press((x, y + 8 * number))
        else:
            start = card(window, action)
            if number == 5:
                window.press(start)
                shows(action._replace(target=TAPPED_TO))
                window.press(place(window, "#undo"))
                shows("U")
            x, _ = place(window, f'[data-column="{action.target + 1}"]')
            window.press(start, ((start[0] + x) // 2, start[1] + 20), (x, start[1] + 10))
        shows(action)
        if number == 10:
            # The second half is played by a Python that came out of its snapshot.
            window.wait_for(f"(void {HAS_SNAPSHOT}.then((has) => {{ window.has = has }}), window.has)")
            window.reload()
            assert window.evaluate(RESTORED)
            shows()
    window.wait_for("document.getElementById('won').open")
    assert str(PERFECT["score"] - 2) in window.evaluate("document.getElementById('won').textContent").replace(",", "")
