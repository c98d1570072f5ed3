"""The review's panel, which stands beside the table, and the dialog that gives its graph as a list."""

from spider.controller import events
from spider.controller.commands import OpenReview, ShowStep
from spider.controller.games.games import GONE
from spider.controller.viewer.review import ReviewMode
from spider.history.record import Record
from spider.rules.errors import Illegal
from spider.solver.findings import LEAST_LUCK, Choice
from spider.table.marks import Arrow
from spider.text import review as words
from spider.text.messages import _, facts, sentences
from spider.ui.charts import review_graph
from spider.ui.markup import Markup, button, figures, join, tag
from spider.ui.ports import CURSOR_COLUMN
from spider.ui.ui import Ui


class ReviewPanel:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._mode: ReviewMode | None = None  # the latest, kept after it closes
        self._shown: dict[str, object] = {}
        self._asking: int | None = None  # the step of the mistake whose Try awaits a yes
        self._summary_at: int | None = None  # the step at which the summary was asked for
        ui.retellers.append(self._retell)

    def open(self, record: Record, attempt: int | None = None) -> None:
        self._ui.interrupt()
        self._ui.controller.do(OpenReview(record, attempt))

    def open_again(self) -> None:
        """Where the player left it."""
        if last := self._mode:
            self._ui.controller.do(OpenReview(last.record, last.attempt.number, last.review))
            self.pick(last.own_step)

    def open_past(self, game_id: str) -> None:
        if lines := self._ui.controller.store.lines_of(game_id):
            self.open(lines[0])
        else:
            self._ui.feedback.refuse(Illegal(GONE))

    def open_attempt(self, number: int) -> None:
        if self._mode:
            self.open(self._mode.record, number)

    def pick(self, step: int) -> None:
        """A position, from a pin, a card or the list."""
        self._ui.page.close_dialogs()
        self._asking = self._summary_at = None
        self._ui.controller.do(ShowStep(step))

    def show_summary(self) -> None:
        if mode := self._mode:
            self._asking, self._summary_at = None, mode.own_step
            self._ui.controller.do(ShowStep(mode.own_step))

    def hear(self, event: events.ReviewEvent) -> None:
        if isinstance(event, events.WouldAssist):
            self._asking, self._summary_at = event.step, None
        elif event.is_whole and self._mode:
            accuracy = _("Accuracy: {accuracy}.", accuracy=self._mode.review.accuracy)
            self._ui.notices.announce(sentences(accuracy, words.summary(self._mode.review, won=self._mode.won)))

    def show(self) -> None:
        """As the mode now stands."""
        page, mode = self._ui.page, self._ui.controller.mode
        if not isinstance(mode, ReviewMode):
            if page.has_focus("#review"):
                page.focus(CURSOR_COLUMN)
            page.set_shown("#review", False)
            self._shown = {}
            return
        if self._is_new("mode", mode):
            self._mode, self._asking, self._summary_at = mode, None, mode.step
            page.set_html("#review-scale", review_graph.scale())
            page.set_shown("#review", True)
            page.set_attribute("#review-step", "max", str(len(mode.line)))
            page.focus("#review-step")
        if self._is_new("found", (mode, mode.progress, mode.is_working)):
            self._show_findings(mode)
        self._show_cards(mode)
        self._show_step(mode)

    def announce_step(self) -> None:
        """The graph's slider speaks for itself."""
        if self._mode and not self._mode.better and not self._ui.page.has_focus("#review-step"):
            self._ui.notices.announce(_spoken(self._mode))

    def open_list(self) -> None:
        if not (mode := self._mode):
            return
        review, page = mode.review, self._ui.page
        told = [(0, words.standing(first.before)) for first in review.choices[:1]]
        told += [(luck.step, words.of_luck(luck)) for luck in review.luck if abs(luck.change) >= LEAST_LUCK]
        told += [(each.start, sentences(words.of_choice(each), words.lesson(each))) for each in review.mistakes]
        told += [(last.end, words.standing(last.after)) for last in review.choices[-1:] if mode.is_whole]
        told.sort(key=lambda item: item[0])
        items = (tag("li", _option(words.when(step), text, "review.pick", step)) for step, text in told)
        page.set_html("#review-turns", join(items))
        page.set_shown("#review-unfinished", not mode.is_whole)
        page.set_shown("#review-undone", mode.has_undos)
        page.set_shown("#review-attempts", len(mode.attempts) > 1)
        attempts = (
            button(
                _("Attempt {number}", number=place),
                "review.attempt",
                attempt.number,
                primary=attempt == mode.attempt,
                aria_current="true" if attempt == mode.attempt else None,
            )
            for place, attempt in enumerate(mode.attempts, 1)
        )
        page.set_html("#review-attempts .row", join(attempts))
        self._ui.show_dialog("review-list")

    def _retell(self) -> None:
        if self._shown:
            self._shown = {"mode": self._mode}
            self._ui.page.set_html("#review-scale", review_graph.scale())
            self.show()

    def _show_findings(self, mode: ReviewMode) -> None:
        page, review = self._ui.page, mode.review
        page.set_html("#review-curve", review_graph.curve(review, mode.line))
        self._fill("#review-pins", review_graph.pins(review, len(mode.line)))
        page.set_attribute("#review-progress", "value", f"{mode.progress:.3f}")
        if not self._is_new("stage", (mode, mode.is_whole, mode.is_working)):
            return
        if page.has_focus("#review-busy"):
            page.focus("#review-step")
        page.set_shown("#review-busy", not mode.is_whole)
        page.set_shown("#review-stop", mode.is_working)
        page.set_shown("#review-continue", not mode.is_working)
        if mode.is_whole:
            totals = figures(
                (_("Accuracy"), review.accuracy),
                (_("Choices"), words.change(-review.total_cost)),
                (_("Luck"), words.change(review.total_luck)),
            )
            text = sentences(words.summary(review, won=mode.won), words.course(review))
            page.set_html("#review-summary", join([totals, tag("p", text)]))
        else:
            text = _("Weighing your choices…") if mode.is_working else _("The review has stopped here.")
            page.set_html("#review-summary", tag("p", text))

    def _show_cards(self, mode: ReviewMode) -> None:
        """A small screen has room for one card: that of the choice on the table, or else the summary."""
        page, costliest = self._ui.page, mode.review.costliest
        if mode.better or mode.step != self._summary_at:
            self._summary_at = None
        here = (choice for choice in costliest if choice.start <= mode.own_step < choice.end)
        current = next(here, None) if self._summary_at is None else None
        if self._is_new("cards", (mode, [choice.start for choice in costliest])):
            tabs = [button(_("Summary"), "review.summary", data_choice="summary")]
            tabs += (
                button(str(number), "review.pick", choice.start, data_choice=choice.start, aria_label=_name(number))
                for number, choice in enumerate(costliest, 1)
            )
            self._replace("#review-tabs", join(tabs))
            self._replace("#review-cards", join(_card(*numbered) for numbered in enumerate(costliest, 1)))
            self._shown["current"] = self._shown["asking"] = ()
        if self._is_new("current", card := current.start if current else "summary"):
            page.set_attribute("#review [data-choice]", "aria-current", None)
            page.set_attribute(f'#review [data-choice="{card}"]', "aria-current", "true")
        if mode.better or mode.step != self._asking:
            self._asking = None
        if self._is_new("asking", self._asking):
            if page.has_focus("#review-ask"):
                page.focus("#review-step")
            page.set_shown("#review-ask", self._asking is not None)
            if self._asking is not None:
                page.set_attribute("#review-ask button", "data-value", str(self._asking))
                page.focus("#review-ask p")

    def _show_step(self, mode: ReviewMode) -> None:
        page, step = self._ui.page, mode.own_step
        mistake = next((choice for choice in mode.review.mistakes if choice.start == step), None)
        if coming := mistake and mistake.better[mode.step if mode.better else 0 :]:
            self._ui.table.mark([Arrow(coming[0])])
        page.set_value("#review-step", str(step))
        if self._is_new("now", (mode, step, mode.better, remark := _remark(mode))):
            for end in "x1", "x2":
                page.set_attribute("#review-cursor", end, f"{100 * step / len(mode.line):.2f}%")
            page.set_text("#review-now", _("The better plan. No hidden card is shown.") if mode.better else remark)
            page.set_attribute("#review-step", "aria-valuetext", _spoken(mode))

    def _fill(self, selector: str, markup: Markup) -> None:
        if self._is_new(selector, markup):
            self._ui.page.set_html(selector, markup)

    def _replace(self, selector: str, markup: Markup) -> None:
        if self._ui.page.has_focus(selector):
            self._ui.page.focus("#review-step")
        self._ui.page.set_html(selector, markup)

    def _is_new(self, name: str, value: object) -> bool:
        new = self._shown.get(name, ()) != value
        self._shown[name] = value
        return new


def _remark(mode: ReviewMode) -> str:
    """On the position that is shown: the mistake that is being made, the luck that led to it, or just the chance."""
    review, step = mode.review, mode.own_step
    choice = next((choice for choice in reversed(review.choices) if choice.start <= step <= choice.end), None)
    if not choice:
        return _("Not weighed yet.")
    if choice.is_mistake:
        return words.of_choice(choice)
    luck = next((luck for luck in review.luck if luck.step == step and abs(luck.change) >= LEAST_LUCK), None)
    return words.of_luck(luck) if luck else words.standing(choice.before if step == choice.start else choice.after)


def _spoken(mode: ReviewMode) -> str:
    return sentences(_("Step {step}.", step=mode.own_step), _remark(mode))


def _name(number: int) -> str:
    return _("Choice {number}", number=number)


def _card(number: int, choice: Choice) -> Markup:
    title = facts(words.when(choice.start), words.change(-choice.cost))
    about = f"review-choice-{number}"
    offers = [
        button(_("Watch the better plan"), "review.watch", choice.start, aria_describedby=about),
        button(_("Try from here"), "review.try", choice.start, aria_describedby=about),
    ]
    head = tag(
        "button",
        tag("i", number, aria_hidden="true"),
        tag("b", title, id=about),
        " ",
        tag("span", words.lesson(choice)),
        type="button",
        data_action="review.pick",
        data_value=choice.start,
    )
    return tag("li", head, tag("div", *offers, class_="row"), data_choice=choice.start)


def _option(title: str, about: str, route: str, value: int) -> Markup:
    return tag("button", tag("b", title), " ", tag("small", about), type="button", data_action=route, data_value=value)
