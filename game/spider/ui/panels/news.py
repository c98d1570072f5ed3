"""What the notice says of a change of game, of the game's situation, and to a newcomer."""

from typing import assert_never

from spider.controller import events
from spider.controller.commands import LeavePractice, Resume, ReturnToAttempt, UndoAll
from spider.history.record import UNCOUNTED
from spider.history.storage.replays import DROPPING_MOVES
from spider.rules.errors import Reason
from spider.text.daily import about_par, medal_targets, price_of_restart
from spider.text.games import deal_name, variant_name
from spider.text.messages import _, explain, ngettext, pgettext, sentences
from spider.text.results import challenge
from spider.text.sources import column_order
from spider.ui.notices import Offer
from spider.ui.screen import Heard, LanguageChanged, Routes, Screen
from spider.ui.ui import Ui


def ways_out() -> list[Offer]:
    return [Offer(_("I’m stuck"), "stuck.open"), Offer(_("Undo"), "game.undo"), Offer(_("New game"), "game.new")]


class News(Screen):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._saving_problem: Reason | None = None

    def routes(self) -> Routes:
        return {
            "notices.dismiss": lambda _: self._dismiss(),
            "notices.dismiss_warning": lambda _: self.ui.notices.warn(""),
            "game.undo_restart": lambda _: self.controller.do(ReturnToAttempt()),
            "game.undo_all": lambda score: self.controller.do(UndoAll(int(score))),
            "game.leave_practice": lambda _: self.close(),
            "game.go_back": lambda _: self._go_back(),
        }

    def hear(self, event: Heard) -> None:
        notices = self.ui.notices
        match event:
            case events.GameShown():
                self._tell_change(event)
            case events.RestartPriced(price, score):
                self.page.close_dialogs()
                notices.say(price_of_restart(price, score), [Offer(_("Undo every move"), "game.undo_all", score)])
            case events.SituationChanged(situation):
                self._show_situation(situation)
            case events.Played() if self.controller.situation == "practice" and notices.is_standing:
                self._update_practice()
            case events.Tip(name):
                notices.say(_tip(name), stays=True, adds=name != "tip_move")
            case events.DayChecked(unplayed=True, is_new=True) if self._has_room_for_offer():
                offer = Offer(pgettext("the Daily Deal", "Play it"), "daily.play")
                notices.say(_("A new Daily Deal is ready."), [offer])
            case events.SavingChanged(None) if self._saving_problem is DROPPING_MOVES:
                pass  # saving works again only because moves were dropped, and the player still has to know that
            case events.SavingChanged(problem):
                self._saving_problem = problem
                notices.warn(explain(problem) if problem else "")
            case LanguageChanged():
                self._on_language_change()

    @property
    def is_closable(self) -> bool:
        """Practice that was begun from the viewer lies on top of it."""
        return self.controller.is_playing and self.controller.practised_from is not None

    def close(self) -> None:
        self.controller.do(LeavePractice())

    def _has_room_for_offer(self) -> bool:
        """The Daily Deal is not offered over something that the player came for."""
        controller, games = self.controller, self.controller.games
        is_busy = self.ui.notices.has_news or controller.situation == "challenged" or not controller.is_playing
        return not is_busy and games.game.deal.day != games.today and self.page.current_dialog() != "daily"

    def _dismiss(self) -> None:
        self.ui.notices.dismiss()
        self.ui.table.mark([])

    def _go_back(self) -> None:
        if displaced := self.controller.games.displaced:
            self.controller.do(Resume(displaced))
        else:  # another tab has won or erased it
            self.ui.notices.clear()

    def _on_language_change(self) -> None:
        notices = self.ui.notices
        notices.clear()
        if notices.is_standing and self.controller.is_playing:
            self._show_situation(self.controller.situation)
        if notices.is_warning and self._saving_problem:
            notices.warn(explain(self._saving_problem))
        # Translators: name your own language.
        notices.announce(_("The game is now in English."))

    # The situation

    def _show_situation(self, situation: events.Situation) -> None:
        notices = self.ui.notices
        text, offers = self._describe(situation)
        if text:
            notices.clear()
            notices.announce(text, adds=situation in ("won", "shown", "unnamed", "stuck"))
        notices.stand(text, offers)

    def _update_practice(self) -> None:
        """The player learns of it at the moment when practice marks their real game."""
        text, offers = self._describe("practice")
        if text != self.ui.notices.standing_text:
            self.ui.notices.announce(text, adds=True)
        self.ui.notices.stand(text, offers)

    def _describe(self, situation: events.Situation) -> tuple[str, list[Offer]]:
        games = self.controller.games
        match situation:
            case "open":
                return "", []
            case "won":
                text = _("You won with {score} points.", score=games.game.score)
                return text, [Offer(_("See the result"), "won.open"), self._way_on()]
            case "shown":
                text = _("The coach finished this game, so it doesn’t count as your win.")
                return text, [Offer(_("See the result"), "won.open"), self._way_on()]
            case "unnamed":
                text = _("An unknown card is face up. Say which card it is, and you can play on.")
                return text, [Offer(_("Name the card"), "naming.open")]
            case "stuck":
                return _("There are no moves left."), self._ways_out()
            case "dead_end":
                return _("There are no useful moves left."), self._ways_out()
            case "restarted":
                return _("You’re back at the start of this game."), [Offer(_("Undo the restart"), "game.undo_restart")]
            case "challenged":
                result = self.controller.history.friends_results(games.game.deal)[-1]
                return challenge(result), [Offer(_("See the challenge"), "friend.open")]
            case "practice":
                return self._about_practice(), [self._way_on()]
            case _:
                assert_never(situation)

    def _ways_out(self) -> list[Offer]:
        return [*ways_out()[:-1], self._way_on()] if self.controller.practised_from else ways_out()

    def _way_on(self) -> Offer:
        """After a visit, the natural next step is the game that is waiting."""
        if viewer := self.controller.practised_from:
            is_review = viewer.subject.kind == "review"
            return Offer(_("Back to the review") if is_review else _("Back to the replay"), "game.leave_practice")
        if self.controller.games.home:
            return Offer(_("Back to my earlier game"), "game.mine")
        return Offer(_("Play another"), "game.new")

    def _about_practice(self) -> str:
        games, deal = self.controller.games, self.controller.games.game.deal
        if self.controller.history.wins_of(deal):
            return _("You have already won this game, so this is practice.")
        if games.can_spoil(deal):
            return _("This is practice. If you turn over a card that is new to you, your real game counts as assisted.")
        if deal.is_position:
            return _("This is practice, so it doesn’t count in your statistics.")
        return _("This is practice. You have seen face-down cards, so your real game can’t set a best score.")

    # A change of game

    def _tell_change(self, event: events.GameShown) -> None:
        games, notices = self.controller.games, self.ui.notices
        deal, offers = games.game.deal, self._ways_back(event)
        match event.cause:
            case "start" | "player" | "tab" | "backup" | "restart" | "practice":
                return
            case "account":
                if games.record.steps:
                    notices.say(_("This is your game as it was last saved in your account."))
                return
            case "all_undone":
                notices.say(_("You’re back at the start of this game."))
                return
            case "corrected":
                notices.say(_("The cards are corrected. Play on from here."))
                return
            case "played_from_here":
                notices.announce(_("Your move."))
                return
            case "new":
                text = _("New game: {variant}.", variant=variant_name(deal.variant))
                note = _("Your earlier game is still waiting.") if games.home else ""
            case "again":
                text, note = _("{deal}, from the start.", deal=deal_name(deal)), self._note_on_game()
            case "link" | "daily":
                text, note = _("{deal}.", deal=deal_name(deal)), self._note_on_game()
            case "resumed" | "closed":
                count = games.record.moves
                text = ngettext(
                    "Back in your game, after {count:,} move.", "Back in your game, after {count:,} moves.", count
                )
                is_practice = event.cause == "resumed" and UNCOUNTED in games.record.marks
                note, offers = self._about_practice() if is_practice else "", []
            case _:
                assert_never(event.cause)
        if note or offers:
            notices.say(sentences(text, note), offers)
        else:
            notices.announce(text)

    def _ways_back(self, event: events.GameShown) -> list[Offer]:
        home, offers = self.controller.games.home, []
        if event.cause == "daily":
            offers.append(Offer(_("Calendar"), "daily.open"))
        elif event.displaced and not (home and home.id == event.displaced.id):
            offers.append(Offer(_("Go back"), "game.go_back"))
        if home:
            offers.append(Offer(_("My game"), "game.mine"))
        return offers

    def _note_on_game(self) -> str:
        games = self.controller.games
        record, deal = games.record, games.game.deal
        if UNCOUNTED in record.marks:
            return self._about_practice()
        if deal.source:
            return column_order(deal.source, deal.variant)
        if deal.day is None:
            return ""
        if not deal.is_daily:
            return _("Only the one-suit Daily Deal earns a medal and adds to your streak.")
        if deal.day != games.today and not (record.steps and record.began_on_its_day):
            return sentences(about_par(deal.day), _("A past Daily Deal doesn’t add to your streak."))
        return sentences(about_par(deal.day), medal_targets(deal.day))


def _tip(name: events.TipName) -> str:
    match name:
        case "tip_move":
            return _("Move a card onto one that is a rank higher. A run from King to Ace leaves the table.")
        case "tip_gap":
            return _("An empty column takes any card or run, so it is the best place to sort things out.")
        case "tip_suit":
            return _("Any suit goes on any other, but only a run of one suit moves together.")
        case "tip_deal":
            return _("Nothing useful left? Press the deck to deal a new row. Dealing is free.")
        case _:
            assert_never(name)
