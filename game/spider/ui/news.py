"""What the notice says of a change of game, of the game's situation, and to a newcomer."""

from typing import assert_never

from spider.controller.events import GameShown, Situation, TipName
from spider.history.record import UNCOUNTED
from spider.history.statistics import daily
from spider.text.games import deal_name, variant_name
from spider.text.messages import _, ngettext, sentences

from .notices import Offer
from .ui import Ui


def ways_out() -> list[Offer]:
    return [Offer(_("Undo"), "game.undo"), Offer(_("Coach"), "coach.open"), Offer(_("New game"), "game.new")]


def at_the_end() -> list[Offer]:
    """Undo is in the toolbar, and a notice has room for three."""
    return [Offer(_("Review"), "review.open"), *ways_out()[1:]]


def show_situation(ui: Ui, situation: Situation) -> None:
    offers = ways_out()
    match situation:
        case "open":
            ui.notices.stand("")
            return
        case "won" | "shown":
            won = _("Won, with a score of {score}.", score=ui.controller.games.game.score)
            text = won if situation == "won" else _("The coach finished this game, so it counts as lost.")
            offers = [Offer(_("Result"), "won.open"), Offer(_("Play another"), "game.new")]
        case "unnamed":
            text = _("An unknown card is face up. Say which it is to play on.")
            offers = [Offer(_("Name the card"), "naming.open")]
        case "stuck":
            text, offers = _("No moves are left."), at_the_end()
        case "dead_end":
            text, offers = _("Cards can still move, but no line of play makes progress."), at_the_end()
        case "restarted":
            text, offers = _("Dealt again from the start."), [Offer(_("Go back"), "game.return_to_attempt")]
        case _:
            assert_never(situation)
    ui.notices.clear()
    ui.notices.stand(text, offers)
    ui.notices.announce(text, adds=situation not in ("dead_end", "restarted"))


def tell_change(ui: Ui, event: GameShown) -> None:
    """If the change left a game unfinished, the player can have it back."""
    games = ui.controller.games
    record, deal = games.record, games.game.deal
    offers = [Offer(_("Go back"), "game.resume", event.left.id)] if event.left else []
    back = ngettext(
        "Back in your game, after {count:,} move.", "Back in your game, after {count:,} moves.", record.moves
    )
    note = ""
    match event.cause:
        case "start" | "player" | "tab" | "backup" | "restart":
            return
        case "account":
            text, note = "", _("This is your game as you left it on another device.") * bool(record.steps)
        case "new":
            text = _("New game: {variant}.", variant=variant_name(deal.variant))
        case "again":
            text = _("{deal}, from the start.", deal=deal_name(deal))
            note = _("You have won it, so this is practice.") * (UNCOUNTED in record.marks and not deal.is_position)
        case "link" | "daily":
            text = _("{deal}.", deal=deal_name(deal))
            if UNCOUNTED in record.marks:
                is_won = bool(games.store.wins_of(deal.id))
                note = (
                    _("You have won it, so this is practice.")
                    if is_won
                    else _("Play from a given position is practice.")
                )
            elif deal.source:
                from spider.text.sources import column_order

                note = column_order(deal.source, deal.variant)
            elif deal.day not in (None, games.today) and not (record.steps and daily.on_its_day(record)):
                note = _("A past deal does not mend a streak.")
            if event.cause == "daily":
                offers = [Offer(_("Calendar"), "daily.open")]
        case "resumed" | "closed":
            text, offers = back, []
        case "practice":
            text, offers = _("This is practice. Your move."), [Offer(_("Back to the review"), "review.again")]
        case "taken_over":
            text, note = "", _("Your move.") * (not games.current.won)
        case _:
            assert_never(event.cause)
    if note or offers:
        ui.notices.say(sentences(text, note), offers)
    else:
        ui.notices.announce(text)


def tip(name: TipName) -> str:
    match name:
        case "tip_move":
            return _("Tap or drag a card onto one a rank higher. Runs from King to Ace leave the table.")
        case "tip_gap":
            return _("An empty column takes any card or run, so it is the best place to sort things out.")
        case "tip_suit":
            return _("Any suit goes on any other, but only a run of one suit moves together.")
        case "tip_deal":
            return _("Nothing useful left? Tap the deck for a new row. Dealing is free.")
        case _:
            assert_never(name)
