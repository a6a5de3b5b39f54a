from dataclasses import dataclass

from django.utils.translation import gettext as _

from speedsite.attempts.activity import Action
from speedsite.attempts.events import Kind
from speedsite.attempts.mistakes import Mistake, mistake_behind, overlooked
from speedsite.attempts.models import Attempt, Result
from speedsite.attempts.scene import Button, Notice, Scene, Wheel
from speedsite.board.words import explain, pair
from speedsite.rules.cards import Card, Pile, cards, gap
from speedsite.rules.engine import refusal
from speedsite.rules.legal import plays
from speedsite.rules.moves import Play
from speedsite.rules.table import YOU, Table
from tutorial.lessons.kinds.step import Hint, Step


@dataclass(frozen=True, kw_only=True, eq=False)
class PickStep(Step):
    """Tick every card that fits a centre pile."""

    mode = "pick"

    def act(self, attempt: Attempt, action: Action) -> Result | None:
        if action.verb != "check":
            return None
        picked = tuple(card for card in attempt.table.you.hand if card in action.cards)
        if not picked:
            attempt.record(Kind.WRONG, self.mistake, "")
        elif fault := _fault(attempt.table, picked):
            self.mark_wrong(attempt, " ".join(picked), fault[0])
        else:
            return Result.WON
        return None

    def scene(self, attempt: Attempt) -> Scene:
        scene = super().scene(attempt)
        scene.buttons = [Button("check", _("Check"), primary=True)]
        if attempt.result:
            scene.glow = _fitting(attempt.table)
        return scene

    def correction(self, attempt: Attempt, answer: str) -> Notice:
        fault = _fault(attempt.table, cards(answer))
        return fault[1] if answer and fault else Notice(_("Tap the cards that fit. Then Check."))

    def later_hints(self, attempt: Attempt) -> list[Hint]:
        fitting = _fitting(attempt.table)
        return [
            (_("Look at both centre piles. Cards to find: %d.") % len(fitting), ("centre",)),
            (_("The cards that fit are lit up."), fitting),
        ]

    def answer(self, attempt: Attempt) -> Action:
        return Action("check", _fitting(attempt.table))


def _fitting(table: Table) -> Pile:
    return tuple(dict.fromkeys(play.card for play in plays(table, YOU)))


def _fault(table: Table, picked: Pile) -> tuple[Mistake | None, Notice] | None:
    """The first thing wrong with the picks: a card too many, or else a card missed."""
    for card in picked:
        if card not in _fitting(table) and (refused := refusal(table, _nearest(table, card))):
            return mistake_behind(refused, table), explain(refused, table.rules)
    for play in plays(table, YOU):
        if play.card not in picked:
            top = table.tops[play.pile]
            text = _("There is more! The %(card)s fits on the %(top)s too.") % pair(play.card, top)
            wheel = Wheel(top.rank) if top.rank else None
            return overlooked(play.card, top), Notice(text, "bad", wheel)
    return None


def _nearest(table: Table, card: Card) -> Play:
    gaps = [gap(card.rank, top.rank) for top in table.tops]
    return Play(YOU, card, gaps.index(min(gaps)))
