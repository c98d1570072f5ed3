"""The bar that takes the toolbar's place while a line of play is being watched."""

from typing import assert_never

from spider.controller.commands import StepBy, TakeOver, Watch
from spider.controller.viewer.timeline import Timeline
from spider.controller.viewer.viewer_mode import Subject, ViewerMode
from spider.history.record import Record
from spider.rules.actions import DEAL
from spider.rules.errors import Explained, Malformed, Reason
from spider.text.messages import _, facts, ngettext, pgettext
from spider.ui.markup import Markup, join, tag
from spider.ui.ports import CURSOR_COLUMN
from spider.ui.ui import Ui

from .timeline import show_offers

DAMAGED = Reason("That game’s moves are damaged, so it cannot be watched. Its result is kept.")


def watch_record(ui: Ui, record: Record) -> None:
    try:
        game = record.replay()
    except Explained:
        ui.feedback.refuse(Malformed(DAMAGED))
    else:
        ui.controller.do(Watch(game.deal, tuple(game.actions), "own"))


class ReplayBar:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._shown: ViewerMode | None = None
        self._marked: object = None
        ui.retellers.append(self._retell)

    def show(self) -> None:
        """As the mode now stands."""
        page, mode = self._ui.page, self._ui.controller.mode
        watching = mode if isinstance(mode, ViewerMode) else None
        if watching is not self._shown:
            self._change_to(watching)
        if not watching:
            return
        steps = len(watching.actions)
        bookmarks = watching.bookmarked_steps if isinstance(watching, Timeline) else []
        if (marked := (watching.actions, bookmarks)) != self._marked:
            self._marked = marked
            page.set_attribute("#watch-step", "max", str(steps))
            page.set_html("#watch-marks", _marks(watching, bookmarks))
        page.set_value("#watch-step", str(watching.step))
        page.set_flag("#watch-play", "data-playing", watching.running)
        page.set_text(
            "#watch-play span", pgettext("a replay", "Stop") if watching.running else pgettext("a replay", "Play")
        )
        page.set_text(
            "#caption", facts(_title(watching.subject), _("{step} of {steps}", step=watching.step, steps=steps))
        )
        if isinstance(watching, Timeline):
            show_offers(self._ui, watching)

    def announce_step(self) -> None:
        if isinstance(mode := self._ui.controller.mode, ViewerMode):
            self._ui.notices.announce(_("Step {step}.", step=mode.step))

    def take_over_last_move(self) -> None:
        self._ui.controller.do(StepBy(-1))
        self._ui.controller.do(TakeOver())

    def _retell(self) -> None:
        self._name_take_over()
        self.show()

    def _name_take_over(self) -> None:
        label = _("Play from here") if isinstance(self._shown, Timeline) else _("Take over")
        self._ui.page.set_text("#take-over span", label)
        self._ui.page.set_attribute("#take-over", "title", label)

    def _change_to(self, watching: ViewerMode | None) -> None:
        page, self._shown, self._marked = self._ui.page, watching, None
        was_focused = page.has_focus("#watchbar")
        page.set_shown("#watchbar", bool(watching))
        page.set_shown("#toolbar", not watching)
        if not watching:
            if was_focused:
                page.focus(CURSOR_COLUMN)
            return
        is_timeline = isinstance(watching, Timeline)
        page.set_shown("#take-over", self._ui.controller.takes(TakeOver))
        self._name_take_over()
        page.focus("#watch-step" if is_timeline else "#watch-play")
        title, steps = _title(watching.subject), len(watching.actions)
        self._ui.notices.announce(
            # Translators: {title} is such as "Replay" or "A way to win".
            ngettext("{title}, in {count} step.", "{title}, in {count} steps.", steps, title=title)
        )


def _title(subject: Subject) -> str:
    match subject:
        case "own" | "stranger":
            return _("Replay")
        case "friend":
            return _("Your friend")
        case "win":
            return _("A way to win")
        case "plan":
            return _("The plan")
        case "timeline":
            return _("Timeline")
        case "review":
            return _("Review")
        case _:
            assert_never(subject)


def _marks(watching: ViewerMode, bookmarks: list[int]) -> Markup:
    """Deals, finished runs and bookmarks, along the slider."""
    views, marks = watching.views, []

    def across(step: int) -> str:
        return f"{100 * step / max(1, len(watching.actions)):.2f}%"

    for step, action in enumerate(watching.actions, 1):
        if len(views[step].position.runs) > len(views[step - 1].position.runs):
            marks.append(tag("circle", cx=across(step), cy=5, r=3.5, class_="run"))
        elif action == DEAL:
            marks.append(tag("line", x1=across(step), x2=across(step), y1=1, y2=9, class_="deal"))
    marks += (
        tag("svg", tag("path", d="M-4-3h8v12l-4-3-4 3z"), x=across(step), class_="bookmark") for step in bookmarks
    )
    return join(marks)
