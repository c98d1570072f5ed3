"""The timeline's offers, and its list of the game's other lines, bookmarks and attempts."""

from collections.abc import Iterable

from spider.controller.commands import ChooseBranch, Close, GoToBookmark, OpenTimeline, ToggleBookmark
from spider.controller.games.branches import Line, shared
from spider.controller.games.recorded_game import earlier_attempts
from spider.controller.viewer.timeline import Timeline
from spider.rules.actions import DEAL
from spider.text.messages import _, facts, ngettext, sentences
from spider.ui.markup import Markup, join, tag
from spider.ui.notices import Offer
from spider.ui.ui import Ui


def show_offers(ui: Ui, timeline: Timeline) -> None:
    """Says what playing on would cost, before it is done."""
    route = timeline.route
    cost = route.undos + route.moves
    if timeline.shown == timeline.here:
        text = _("This is where your game stands. Looking back is free.")
    elif cost:
        text = ngettext("Playing from here costs {count:,} point.", "Playing from here costs {count:,} points.", cost)
    else:
        text = _("Playing from here costs nothing.")
    marked = timeline.step in timeline.bookmarked_steps
    # Translators: Bookmark is a verb here.
    offers = [Offer(_("Remove bookmark") if marked else _("Bookmark"), "timeline.bookmark")]
    if DEAL in timeline.here:
        offers.append(
            Offer(_("Before the last deal (−{points})", points=timeline.undos_to_deal), "timeline.before_deal")
        )
    if timeline.branches[1:] or timeline.bookmarks or earlier_attempts(ui.controller.games.record):
        offers.append(Offer(_("Other lines"), "timeline.lines"))
    ui.page.set_attribute("#watch-step", "aria-valuetext", sentences(_("Step {step}.", step=timeline.step), text))
    ui.notices.stand(text, offers)


class TimelineDialog:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui

    def open(self) -> None:
        ui, timeline = self._ui, self._ui.controller.mode
        if not isinstance(timeline, Timeline):
            return
        bookmarks = (
            _option("timeline.go_to_bookmark", at, _("Step {step}", step=len(line)), _describe(line, timeline))
            for at, line in enumerate(timeline.bookmarks)
        )
        branches = (
            _option("timeline.branch", at, _describe(line, timeline), _steps(len(line)))
            for at, line in enumerate(timeline.branches)
        )
        attempts = (
            _option(
                "timeline.attempt",
                attempt.number,
                _("Go back to attempt {number}", number=place),
                facts(_steps(len(attempt.actions)), _("with its own score and clock")),
            )
            for place, attempt in enumerate(earlier_attempts(ui.controller.games.record), 1)
        )
        sections = (_("Bookmarks"), bookmarks), (_("Before a Restart"), attempts), (_("Lines"), branches)
        ui.page.set_html("#lines-body", join(_section(title, options) for title, options in sections))
        ui.show_dialog("lines")

    def choose(self, command: ChooseBranch | GoToBookmark) -> None:
        self._ui.page.close_dialogs()
        self._ui.controller.do(command)

    def toggle_bookmark(self) -> None:
        """In the timeline, or straight from play."""
        controller = self._ui.controller
        from_play = controller.is_playing
        if from_play:
            controller.do(OpenTimeline())
        before = len(controller.games.record.bookmarks)
        controller.do(ToggleBookmark())
        if from_play:
            controller.do(Close())
        if change := len(controller.games.record.bookmarks) - before:
            tell = self._ui.notices.say if from_play else self._ui.notices.announce
            tell(_("Bookmarked. You will find it in the timeline.") if change > 0 else _("The bookmark is removed."))


def _describe(line: Line, timeline: Timeline) -> str:
    own = timeline.branches[0]
    fork = shared(line, own)
    if fork == len(line):
        return _("Your present line")
    # Translators: of another line of play: it branches off from the present one.
    return _("Branches off after step {step}", step=fork) if fork else _("Branches off at the start")


def _steps(count: int) -> str:
    return ngettext("{count:,} step", "{count:,} steps", count)


def _option(route: str, value: int, title: str, about: str) -> Markup:
    return tag("button", tag("b", title), " ", tag("small", about), type="button", data_action=route, data_value=value)


def _section(title: str, options: Iterable[Markup]) -> Markup:
    listed = list(options)
    return tag("section", tag("h3", title), tag("div", *listed, class_="options")) if listed else Markup()
