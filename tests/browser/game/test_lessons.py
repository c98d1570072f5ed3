from spider.learning.lessons import LESSONS

_FITS = """() => {
    const words = document.querySelector("#lesson p"), room = document.querySelector("#notices");
    const top = (element) => element.getBoundingClientRect().top;
    return words.scrollHeight <= words.clientHeight + 1 && top(words) >= top(room);
}"""


def test_every_lesson_is_played_and_its_words_fit_the_smallest_phone(arrive):
    player = arrive(viewport={"width": 320, "height": 568})
    own, page = player.columns, player.press("Take the first lesson").play("4-6:1").press("Restart").page
    page.locator("#columns [tabindex='0']").focus()
    for name, lesson in LESSONS.items():
        player.type_moves(lesson.goals[0].tempting.split()[0])
        # Enter presses the lesson's own button, and G plays the hint.
        for key in "Enter", *"g" * sum(goal.plays for goal in lesson.goals), "Enter":
            assert page.evaluate(_FITS), name
            page.keyboard.press(key)
    assert player.columns == own
    assert "16 of 16" in player.press("How to play", "Learn with short lessons").dialog.text_content()
