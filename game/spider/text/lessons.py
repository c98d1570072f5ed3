"""What the lessons say. tests/controller/exercises/ checks each claim against the cards."""

from typing import NamedTuple

from spider.controller.exercises.exercise import Verdict

from .messages import _


class Script(NamedTuple):
    title: str
    asks: list[str]  # one for each goal
    tempted: str  # why the tempting play is wrong
    moral: str


def scripts() -> dict[str, Script]:
    return {
        "first_move": Script(
            _("Your first move"),
            [
                _("A card goes on a card one rank higher. Tap the 6, or drag it onto the 7."),
                _("Good! The face-down card under it turned over. Now find a move of your own."),
            ],
            _("That is the deck. Save it for later: a card can still move."),
            _("Well done! Every card that you turn gives you more to work with."),
        ),
        "runs": Script(
            _("Runs"),
            [
                _("Cards that count down in one suit are a run. Tap a run’s highest card to join it to another run."),
                _("The whole run moved together. Now make one run from King down to Ace."),
            ],
            _("That takes the 5 away from its run. Pick up the 8, and the rest comes with it."),
            _("A finished run leaves the table. Finish eight, and you win the game."),
        ),
        "deck": Script(
            _("The deck"),
            [
                _("The deck holds more cards, but they can wait. First find the one move that is left."),
                _("Now nothing can move. Tap the deck to deal a new row."),
                _("Every column got a new card. Find a move among them."),
            ],
            _("The new row covers a move that you had. Make your moves first, and then deal."),
            _("That is the rhythm of the game: move, then deal. You have five deals in all."),
        ),
        "empty_column": Script(
            _("Empty columns"),
            [
                _("An empty column is your best tool. Make one, in one move."),
                _("Any card can go there. Park the 8 in it, move the Queen, and then put the 8 on the 9."),
            ],
            _("That uses up the only 6. Look for a column with no face-down cards."),
            _("Empty again, and ready to use! But fill it before you deal: every column needs a card."),
        ),
        "short_column": Script(
            _("Which card to turn first"),
            [
                _("Two 7s, and only one 8. Choose the 7 whose column is closer to being empty."),
                _("That was the last face-down card there. Now empty the column."),
            ],
            _("That column had six face-down cards. The other 7 lies on just one."),
            _("When two moves look alike, dig in the shorter column. It empties sooner."),
        ),
        "in_suit": Script(
            _("Build in suit"),
            [
                _("Two suits now. Either 7 can go on the 8, but only one makes a run with it. Choose that one."),
                _("A 9 has turned up. Move your run of hearts onto it."),
            ],
            _("A spade may lie on a heart, but they cannot move together. Now the 8 is stuck."),
            _("Both cards went in one move. Build in suit when you can, and your cards stay free."),
        ),
        "high_first": Script(
            _("High cards first"),
            [_("You can turn two face-down cards in two moves here, but only in the right order.")],
            _("Now the 8 is stuck under another suit. Move the 8 first."),
            _("With mixed suits, move the higher card first. The lower one can still follow."),
        ),
        "tidy": Script(
            _("Tidy before you deal"),
            [
                _("No card can be turned, so it is nearly time to deal. First move two cards onto their own suits."),
                _("All tidy. Now deal."),
            ],
            _("The new row buries a mixed pair. It was easy to sort a moment ago."),
            _("When you uncover those runs, each will move in one piece. So join cards of one suit before you deal."),
        ),
        "one_gap": Script(
            _("Untangle with one empty column"),
            [_("Each 8 lies on the wrong 9. Swap them in three moves, with the help of the empty column.")],
            _("That turns a card, but the empty column is gone. Sort first, and you get it back."),
            _("Two runs, and the column is empty again. Park, move, bring back: you will do this often."),
        ),
        "two_gaps": Script(
            _("Untangle with two empty columns"),
            [_("Hearts and spades are tangled in one column. Sort them in five moves, and keep both empty columns.")],
            _("That leaves one empty column, and this tangle needs two. Start with the 7."),
            _("Beautiful! Two empty columns can sort what one cannot, so they are worth saving."),
        ),
        "kings": Script(
            _("Kings"),
            [
                _("The King wants the empty column. Use it first, to carry the 6 and the 5 onto the 7."),
                _("The column has done its work. Now give it to the King, and see what was underneath."),
            ],
            _("A King fits on no card, so it stays there. Now the 6 and the 5 cannot get across."),
            _("A King moves only to an empty column, and usually stays. So do your other work there first."),
        ),
        "swap_tails": Script(
            _("Swap the ends of two columns"),
            [_("Put each 8 on its own 9, in five moves. You have only one empty column, and you must get it back.")],
            _("The 6 doesn’t need the empty column, because either 7 can hold it. Park the hearts there."),
            _("Park the cards that move in one piece. The last of them can then hold cards from the other column."),
        ),
        "which_column": Script(
            _("Which column to dig"),
            [_("Turn over a card in three moves, and keep your empty column. First find a place for every card.")],
            _("That column is short, but its King has nowhere to go. And now the only 6 is covered."),
            _("Before you dig, check that every card has a place to go. A short column is no use if one doesn’t."),
        ),
        "run_waits": Script(
            _("Let a run wait"),
            [_("You could finish the spades now. First use their 3 to sort the red cards, and then finish them.")],
            _("The run has left, and so has the only free 3. Now the 2 of hearts can’t move."),
            _("A run that is ready can wait. Until it leaves, other cards can rest on it."),
        ),
        "last_deal": Script(
            _("Before the last deal"),
            [
                _("One deal is left, and your hearts need only an Ace. Join them now, and keep the empty column."),
                _("The hearts are ready. Now give the empty column to the King, and deal."),
                _("The Ace of hearts has come. Uncover your run, and finish it."),
            ],
            _("The King has taken the empty column, and the hearts are still in two pieces."),
            _("No more cards will come, so get your best suit ready before the last deal."),
        ),
        "four_suits": Script(
            _("Put it all together"),
            [
                _("All thirteen hearts are face up, but you need room to work. Empty a column in three moves."),
                _("Now finish the hearts in five moves, and get your empty column back."),
            ],
            _("Now the 5 is stuck under another suit. Move the 5 first."),
            _("Make room, use it, and get it back. That is how four-suit games are won."),
        ),
    }


def why_wrong(slip: Verdict, script: Script) -> str:
    match slip:
        case "tempted":
            return script.tempted
        case "dealt":
            return _("It is too soon to deal. The new row covers the cards that you need.")
        case "split":
            return _("That splits a run. Pick up its highest card, and the whole run moves.")
        case "filled":
            return _("That uses up an empty column, and brings the goal no closer.")
        case _:
            return _("That move is allowed, but it brings the goal no closer.")
