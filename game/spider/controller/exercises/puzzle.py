"""What all puzzles share: hints in three steps, and a record of how each visit went."""

from spider.controller.games.games import Games
from spider.learning.progress import Result, note_result
from spider.rules.actions import Play
from spider.rules.position import Position

from .exercise import Answer, Exercise, Idea, Moments, Pointer


class PuzzleExercise(Exercise):
    def __init__(self, games: Games, key: str, start: Position, answer: tuple[Play, ...]) -> None:
        """Progress is stored under `key`."""
        self._games, self._key = games, key
        self.start, self.answer = start, answer
        self.has_idea = self.has_move = self.has_answer = False  # the hints that were given
        self._results: set[Result] = set()

    def result(self, moments: Moments) -> Result:
        """Of a try that has met the goal."""
        return "solved"

    def note(self, moments: Moments) -> None:
        if moments[-1].verdict == "done":
            self._note(self.result(moments))
        elif moments[-1].has_failed:
            self._note("missed")

    def help(self, moments: Moments) -> Idea | Pointer | Answer:
        is_done = moments[-1].verdict == "done"
        if not (self.has_idea or is_done):
            self.has_idea = True
            return Idea()
        self._note("missed")
        if not (self.has_move or is_done):
            self.has_move = True
            kept = self._shared_with_answer(moments)
            return Pointer(kept, self.answer[kept])
        self.has_answer = True
        return Answer(self.answer)

    def _shared_with_answer(self, moments: Moments) -> int:
        """How many of the player's first plays are the answer's, not counting its last."""
        count = 0
        while count + 1 < min(len(moments), len(self.answer)) and moments[count + 1].play == self.answer[count]:
            count += 1
        return count

    def _note(self, result: Result) -> None:
        """Each result counts once in a visit. Looking for a shorter way, once it is solved, cannot miss it."""
        if result not in self._results and not (result == "missed" and self._results):
            self._results.add(result)
            note_result(self._games.store.items, self._key, result, self._games.now())
