"""The review's graph and findings, which stand beside the viewer, and the dialog that gives them as a list."""

from spider.controller import events
from spider.controller.commands import FlipPlans, OpenReview, StepTo, WatchBetterPlan
from spider.controller.viewer.review import GameReview
from spider.rules.actions import Play
from spider.rules.position import Position
from spider.solver.findings import MOST_SHOWN, Contrast, Detour
from spider.table.marks import Arrow, Misstep
from spider.text import review as words
from spider.text.messages import _, facts, sentences
from spider.ui.charts import review_graph
from spider.ui.markup import Markup, button, figures, join, option, tag
from spider.ui.ports import CURSOR_COLUMN
from spider.ui.screen import Heard, Routes, Screen
from spider.ui.ui import Ui

from .viewer import SLIDER


class ReviewPanel(Screen):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._shows_summary = True  # a small screen has room for one card: the summary, or one mistake

    def routes(self) -> Routes:
        return {
            "review.open": lambda _: self.controller.do(OpenReview(self.controller.games.record)),
            "review.attempt": lambda number: self._open_attempt(int(number)),
            "review.pick": lambda step: self._pick(int(step)),
            "review.summary": lambda _: self._show_summary(),
            "review.watch": lambda step: self.controller.do(WatchBetterPlan(int(step))),
            "review.flip": lambda _: self.controller.do(FlipPlans()),
            "review.list": lambda _: self._open_list(),
        }

    @property
    def _subject(self) -> GameReview | None:
        viewer = self.controller.viewer
        return viewer.subject if viewer and isinstance(viewer.subject, GameReview) else None

    def hear(self, event: Heard) -> None:
        if not (subject := self._subject):
            return
        match event:
            case events.ModeEntered():
                self._shows_summary = not subject.review.choices  # a review that is returned to stays where it was
            case events.Stepped() | events.Played():
                self._shows_summary = False
            case events.ReviewFinished():
                review = subject.review
                accuracy = _("Accuracy: {accuracy} out of 100.", accuracy=review.accuracy) if review.graded else ""
                self.ui.notices.announce(sentences(accuracy, words.summary(review, won=subject.won)))

    def refresh(self) -> None:
        viewer, subject = self.controller.viewer, self._subject
        self.ui.writer.shown("#review", subject is not None, heir=SLIDER if viewer else CURSOR_COLUMN)
        if viewer and subject:
            if self.ui.writer.is_new("#review", "findings", (subject, subject.progress)):
                self._show_findings(subject)
            self._show_step(subject, viewer.step)

    def _pick(self, step: int) -> None:
        self.page.close_dialogs()
        self.controller.do(StepTo(step))

    def _show_summary(self) -> None:
        self._shows_summary = True

    def _open_attempt(self, number: int) -> None:
        if subject := self._subject:
            self.controller.do(OpenReview(subject.record, number))

    def _show_findings(self, subject: GameReview) -> None:
        writer, review = self.ui.writer, subject.review
        writer.html("#review-scale", review_graph.scale())
        writer.html("#review-curve", review_graph.curve(review, subject.line))
        pinned = [finding.step for finding in _findings(subject)]
        writer.html("#review-pins", review_graph.pins(review, pinned, len(subject.line)))
        writer.attribute("#review-progress", "value", f"{subject.progress:.3f}")
        writer.shown("#review-busy", not subject.is_whole)
        writer.html("#review-summary", _summary(subject))
        writer.html("#review-attempts", _attempts(subject), heir=SLIDER)
        tabs, cards = [button(_("Summary"), "review.summary", data_choice="summary")], []
        mistakes = {mistake.parts_at: mistake for mistake in review.costliest}
        for number, finding in enumerate(_findings(subject), 1):
            mistake = mistakes.get(finding.step)
            title = facts(words.grade(mistake) if mistake else _("Wasted moves"), _when(subject, finding.step))
            tabs.append(
                button(
                    str(number), "review.pick", finding.step, data_choice=finding.step, aria_label=f"{number}: {title}"
                )
            )
            cost = words.cost(mistake) if mistake else ""
            cards.append(_card(number, title, cost, finding, _position(subject, finding.step)))
        writer.html("#review-tabs", join(tabs), heir=SLIDER)
        writer.html("#review-cards", join(cards), heir=SLIDER)

    def _show_step(self, subject: GameReview, step: int) -> None:
        writer, review = self.ui.writer, subject.review
        here = [
            finding.step for finding in _findings(subject) if finding.step <= step < finding.step + len(finding.played)
        ]
        card = here[0] if here and not self._shows_summary else "summary"
        if writer.is_new("#review", "card", (subject, subject.progress, card)):
            self.page.set_attribute("#review [data-choice]", "aria-current", None)
            self.page.set_attribute(f'#review [data-choice="{card}"]', "aria-current", "true")
        for end in "x1", "x2":
            writer.attribute("#review-cursor", end, f"{100 * step / len(subject.line):.2f}%")
        writer.text("#review-now", words.remark(review, step))
        for finding in (*(mistake.contrast for mistake in review.mistakes), *subject.detours):
            if finding and finding.step == step:
                self.ui.table.mark([Arrow(finding.better[0]), Misstep(finding.played[0])])

    def _open_list(self) -> None:
        if not (subject := self._subject):
            return
        page = self.page
        turns = (option(_when(subject, step), text, "review.pick", step) for step, text in _turning_points(subject))
        page.set_html("#review-turns", join(tag("li", turn) for turn in turns))
        page.set_shown("#review-unfinished", not subject.is_whole)
        page.set_shown("#review-undone", subject.took_moves_back)
        self.ui.show_dialog("review-list")


def _when(subject: GameReview, step: int) -> str:
    return words.when(subject.line[:step], subject.track.views[step].moves)


def _position(subject: GameReview, step: int) -> Position:
    return subject.track.views[step].position


def _findings(subject: GameReview) -> list[Contrast | Detour]:
    """Those that get a card, in the order of the game: the costliest mistakes, and wasted moves if there is room."""
    contrasts: list[Contrast | Detour] = [mistake.contrast for mistake in subject.review.costliest if mistake.contrast]
    return sorted((contrasts + subject.detours)[:MOST_SHOWN], key=lambda finding: finding.step)


def _turning_points(subject: GameReview) -> list[tuple[int, str]]:
    """Each with its step, in the order of the game."""
    review = subject.review
    if not review.choices:
        return []
    points = [(0, words.standing(review.choices[0].before))]
    points += [(luck.step, words.of_luck(luck)) for luck in review.luck]
    for mistake in review.mistakes:
        if contrast := mistake.contrast:
            lesson = words.lesson(contrast, _position(subject, contrast.step))
            points.append((contrast.step, sentences(words.of_choice(mistake), lesson)))
    points += [(choice.start, words.of_choice(choice)) for choice in review.ungraded if choice.has_clear_fall]
    points += [(detour.step, words.of_detour(detour)) for detour in subject.detours]
    if subject.is_whole:
        points.append((review.choices[-1].end, words.standing(review.choices[-1].after)))
    return sorted(points, key=lambda point: point[0])


def _summary(subject: GameReview) -> Markup:
    review = subject.review
    if not subject.is_whole:
        return tag("p", _("The coach is going through your game…"))
    summary = tag("p", words.summary(review, won=subject.won))
    return join([figures((_("Accuracy, out of 100"), review.accuracy)), summary]) if review.graded else summary


def _attempts(subject: GameReview) -> Markup:
    """A button for each try, if Restart was used."""
    if len(subject.attempts) == 1:
        return Markup()
    return join(
        button(
            _("Try {number}", number=place),
            "review.attempt",
            attempt.number,
            aria_current="true" if attempt == subject.attempt else None,
        )
        for place, attempt in enumerate(subject.attempts, 1)
    )


def _card(number: int, title: str, cost: str, finding: Contrast | Detour, position: Position) -> Markup:
    about = f"review-choice-{number}"
    text = words.of_detour(finding) if isinstance(finding, Detour) else words.lesson(finding, position)
    yours = _key(_("Your move"), "yours", finding.played[0], position)
    better = _key(_("Better move"), "better", finding.better[0], position)
    legend = tag("p", yours, " ", better, class_="marks")
    head = tag(
        "button",
        tag("i", number, aria_hidden="true"),
        tag("b", title, id=about),
        " ",
        tag("span", tag("span", cost, " ", class_="cost"), text),
        type="button",
        data_action="review.pick",
        data_value=finding.step,
    )
    watch = button(_("Watch the better plan"), "review.watch", finding.step, aria_describedby=about)
    return tag("li", head, tag("div", legend, watch, class_="row"), data_choice=finding.step)


def _key(label: str, mark: str, play: Play, position: Position) -> Markup:
    """To one of the two marks on the table. A screen reader is told the move itself."""
    return tag("span", label, " ", tag("small", words.in_short(play, position), class_="unseen"), class_=mark)
