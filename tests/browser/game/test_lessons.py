from playwright.sync_api import expect

from spider.controller.commands import OpenLesson, PlayHint
from spider.controller.events import Played
from spider.controller.lessons import LESSONS
from tests.controller.host import Browser

_FITS = """() => {
    const words = document.querySelector("#lesson p"), room = document.querySelector("#notices");
    const top = (element) => element.getBoundingClientRect().top;
    return words.scrollHeight <= words.clientHeight + 1 && top(words) >= top(room);
}"""


def way_through(name):
    tab = Browser().tab().must(OpenLesson(name))
    while not tab.mode.is_done:
        yield from tab.must(PlayHint()).last(Played).plays


def test_every_lesson_is_played_by_hand_and_its_words_fit_the_smallest_phone(arrive):
    player = arrive(viewport={"width": 320, "height": 568})
    own, page = player.columns, player.press("Teach me").page
    for name, lesson in LESSONS.items():
        player.play(lesson.goals[0].tempting.split()[0])
        assert page.evaluate(_FITS), name
        player.press("Try again")
        for play in way_through(name):
            assert page.evaluate(_FITS), name
            player.play([play])
        expect(page.locator("#lesson")).to_have_attribute("data-mood", "done")
        assert page.evaluate(_FITS), name
        page.locator("#lesson .primary").click()
    assert player.columns == own
    expect(player.button("New game")).to_be_visible()
