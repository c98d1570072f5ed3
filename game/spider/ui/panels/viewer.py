"""The viewer's bar, which takes the toolbar's place: one slider, one counter, Close, and Play from here."""

from spider.controller import events
from spider.controller.commands import (
    BackToDeal,
    Close,
    OpenTimeline,
    PlayFromHere,
    PlayOrPause,
    StepBy,
    StepTo,
    ToggleBookmark,
)
from spider.controller.games.recorded_game import earlier_attempts
from spider.controller.viewer.own_game import OwnGame, PlanPreview
from spider.controller.viewer.recordings import BetterPlan
from spider.controller.viewer.review import GameReview
from spider.controller.viewer.subject import Track
from spider.controller.viewer.timeline import Timeline
from spider.controller.viewer.viewer_mode import GAME_OVER, ViewerMode
from spider.rules.actions import DEAL, Move
from spider.table.marks import Arrow
from spider.text import advice, review
from spider.text import viewer as words
from spider.text.messages import _, explain, facts, pgettext, sentences
from spider.ui.markup import Markup, join, tag
from spider.ui.notices import Offer
from spider.ui.screen import Heard, Routes, Screen
from spider.ui.ui import Ui

SLIDER = "#watch-step"


class ViewerBar(Screen):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._shown: ViewerMode | None = None

    def routes(self) -> Routes:
        do = self.controller.do
        return {
            "timeline.open": lambda _: do(OpenTimeline()),
            "timeline.bookmark": lambda _: do(ToggleBookmark()),
            "timeline.before_deal": lambda _: do(BackToDeal()),
            "watch.scrub": lambda step: do(StepTo(int(step))),
            "watch.step": lambda steps: do(StepBy(int(steps))),
            "watch.toggle": lambda _: do(PlayOrPause()),
            "watch.play_from_here": lambda _: do(PlayFromHere()),
            "watch.close": lambda _: do(Close()),
        }

    def hear(self, event: Heard) -> None:
        ui, viewer = self.ui, self.controller.viewer
        match event:
            case events.ModeEntered():
                ui.after_viewer = None
                self._change_mode(viewer)
            case events.GameShown(cause):
                self._change_mode(None)
                then, ui.after_viewer = ui.after_viewer, None
                if then and cause == "closed":
                    then()
            case events.Stepped() if viewer and not self.page.has_focus(SLIDER):  # the slider speaks for itself
                ui.notices.announce(words.spoken_step(viewer))
            case events.BookmarkChanged(is_set):
                text = _("Bookmarked. You’ll find it in the timeline.") if is_set else _("The bookmark is removed.")
                if viewer:
                    ui.notices.announce(text)
                else:
                    ui.notices.say(text)

    @property
    def is_closable(self) -> bool:
        return self.controller.viewer is not None

    def close(self) -> None:
        self.controller.do(Close())

    def refresh(self) -> None:
        viewer, writer = self.controller.viewer, self.ui.writer
        if not viewer:
            return
        subject, title = viewer.subject, words.title(viewer.subject.kind)
        bookmarks = subject.bookmarked_steps if isinstance(subject, Timeline) else []
        writer.attribute(SLIDER, "max", str(viewer.last_step))
        if writer.is_new("#watch-marks", "track", (subject.track, bookmarks)):
            self.page.set_html("#watch-marks", _marks(subject.track, bookmarks))
        self.page.set_value(SLIDER, str(viewer.step))
        writer.text("#caption", title)
        writer.text("#watch-count", facts(title, words.counter(viewer)))
        writer.flag("#watch-play", "data-playing", viewer.running)
        writer.text("#watch-play span", pgettext("a replay", "Stop") if viewer.running else _("Watch"))
        writer.usable("#play-from-here", viewer.can_play_from_here)
        note = self._note(viewer)
        writer.attribute(SLIDER, "aria-valuetext", sentences(words.spoken_step(viewer), note))
        writer.flag("#watchbar", "data-columns", bool(subject.steps) or isinstance(subject, GameReview | BetterPlan))
        if subject.steps:
            coming = subject.track.actions[viewer.step : viewer.step + 1]
            self.ui.table.mark([Arrow(play) for play in coming if isinstance(play, Move)])
        offers = self._offers(viewer)
        if writer.is_new("#notice", "of the viewer", (viewer, note, offers)):
            self.ui.notices.stand(note, offers)

    def _change_mode(self, viewer: ViewerMode | None) -> None:
        writer = self.ui.writer
        if viewer is self._shown:
            return
        self._shown = viewer
        writer.forget("#notice")
        self.ui.notices.stand("")
        writer.shown("#watchbar", viewer is not None)
        writer.shown("#toolbar", viewer is None)
        if viewer:
            self.page.focus("#watch-play" if viewer.subject.runs_at_once else SLIDER)
            self.ui.notices.announce(facts(words.title(viewer.subject.kind), words.counter(viewer)))

    def _note(self, viewer: ViewerMode) -> str:
        subject, position = viewer.subject, viewer.view.position
        if isinstance(subject, PlanPreview) and viewer.step == 0:
            return advice.plan(subject.hint, position)
        if isinstance(subject, PlanPreview) and viewer.step == viewer.last_step:
            last = advice.step_at(subject.steps, viewer.step - 1, position)
            return sentences(last, advice.turned_by_run(subject.hint), self._warning(viewer))
        if isinstance(subject, BetterPlan) and (viewer.step == viewer.last_step or not subject.steps):
            compared = review.compared(subject.finding, position, subject.chance, is_own=subject.is_own)
            return sentences(compared, self._warning(viewer))
        if subject.steps:
            return sentences(advice.step_at(subject.steps, viewer.step, position), self._warning(viewer))
        return self._warning(viewer)

    def _warning(self, viewer: ViewerMode) -> str:
        """What Play from here would do, before it is pressed."""
        subject = viewer.subject
        if isinstance(subject, OwnGame) and not viewer.can_play_from_here:
            return explain(GAME_OVER)
        if isinstance(subject, OwnGame) and not subject.way_at(viewer.step).actions:
            return _("This is where your game stands. Looking around is free.")
        if isinstance(subject, OwnGame):
            return words.price_of_playing(subject.price_at(viewer.step))
        if isinstance(subject, BetterPlan) and self.controller.games.can_spoil(subject.deal):
            return _("Playing from here is practice. If that turns over a new card, your real game counts as assisted.")
        return ""

    def _offers(self, viewer: ViewerMode) -> list[Offer]:
        match subject := viewer.subject:
            case Timeline():
                return self._timeline_offers(subject, viewer.step)
            case BetterPlan():
                return [Offer(_("See the better result") if subject.is_own else _("See your result"), "review.flip")]
        return []

    def _timeline_offers(self, timeline: Timeline, step: int) -> list[Offer]:
        # Translators: Bookmark is a verb here.
        label = _("Remove bookmark") if step in timeline.bookmarked_steps else _("Bookmark")
        offers = [Offer(label, "timeline.bookmark")]
        if price := timeline.price_of_undoing_deal:
            offers.append(Offer(words.before_last_deal(price), "timeline.before_deal"))
        if len(timeline.branches) > 1 or timeline.bookmarks or earlier_attempts(self.controller.games.record):
            offers.append(Offer(_("Earlier tries"), "tries.open"))
        return offers


def _marks(track: Track, bookmarks: list[int]) -> Markup:
    """Deals, finished runs and bookmarks, along the slider."""

    def across(step: int) -> str:
        return f"{100 * step / max(1, len(track.actions)):.2f}%"

    marks = []
    for step, action in enumerate(track.actions, 1):
        if len(track.views[step].position.runs) > len(track.views[step - 1].position.runs):
            marks.append(tag("circle", cx=across(step), cy=5, r=3.5, class_="run"))
        elif action == DEAL:
            marks.append(tag("line", x1=across(step), x2=across(step), y1=1, y2=9, class_="deal"))
    for step in bookmarks:
        marks.append(tag("svg", tag("path", d="M-4-3h8v12l-4-3-4 3z"), x=across(step), class_="bookmark"))
    return join(marks)
