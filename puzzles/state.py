from speedsite.attempts.state import State
from speedsite.rules.cards import CARDS, Card
from speedsite.rules.moves import Play
from speedsite.rules.notation import read_move


class PuzzleState(State):
    chain: list[str] = []
    """The learner's plays that stand, in the rules' notation. North's follow from them."""
    picked: str = ""
    in_example: bool = False

    @property
    def plays(self) -> list[Play]:
        return [move for move in map(read_move, self.chain) if isinstance(move, Play)]

    @property
    def pick(self) -> Card | None:
        return CARDS.get(self.picked)

    @property
    def moves(self) -> int:
        """Picking the missing card is a move, which can be taken back like any other."""
        return bool(self.picked) + len(self.chain)

    def keep_only(self, moves: int) -> None:
        del self.chain[max(moves - bool(self.picked), 0) :]
        if not moves:
            self.picked = ""
