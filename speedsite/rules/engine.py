"""Judge a move, and make it."""

from speedsite.rules.cards import BACK, Card, Pile, fits
from speedsite.rules.flips import flipped, to_shuffle
from speedsite.rules.legal import actions, can_act, can_draw
from speedsite.rules.moves import (
    Draw,
    Fill,
    Flip,
    IllegalMoveError,
    Move,
    Play,
    Reason,
    Refusal,
    TimeUp,
)
from speedsite.rules.outcome import gone_out, outcome
from speedsite.rules.table import YOU, Player, Seat, Table


def refusal(table: Table, move: Move, *, asker: Seat = YOU) -> Refusal | None:
    """Why the move cannot be made, if it cannot. A flip is explained from the asker's side."""
    if table.time_up or gone_out(table) is not None:
        return Refusal(Reason.ROUND_OVER)
    if isinstance(move, Flip):
        return _refuse_flip(table, move, asker)
    if not table.started:
        return Refusal(Reason.NOT_STARTED)
    match move:
        case Play():
            return _refuse_play(table, move)
        case Draw():
            return _refuse_draw(table, move)
        case Fill():
            return _refuse_fill(table, move)
        case TimeUp():
            return None if table.rules.timer else Refusal(Reason.NOT_TIMED)


def apply(table: Table, move: Move) -> Table:
    if refused := refusal(table, move):
        raise IllegalMoveError(move, refused)
    match move:
        case Play(seat, card, pile):
            slots, draw, played = _without(table.players[seat], card)
            player = Player(slots, draw, played + 1)
            while table.rules.refills_itself and player.draw and not all(player.slots):
                player = _drawn(player)
            centre = _with_pile(table.centre, pile, (card, *table.centre[pile]))
            return table.with_player(seat, player)._replace(centre=centre)
        case Draw(seat):
            return table.with_player(seat, _drawn(table.players[seat]))
        case Fill(seat, card, slot):
            player = _without(table.players[seat], card)
            slots = _with_pile(player.slots, slot, (card,))
            return table.with_player(seat, player._replace(slots=slots))
        case Flip(shuffled):
            return flipped(table, shuffled)
        case TimeUp():
            return table._replace(time_up=True)


def slot_of(player: Player, card: Card) -> int:
    return [slot[:1] for slot in player.slots].index((card,))


def _refuse_play(table: Table, play: Play) -> Refusal | None:
    card = play.card
    if card not in table.players[play.seat].hand:
        return Refusal(Reason.NOT_IN_HAND, card)
    if play.pile not in range(len(table.centre)) or (top := table.tops[play.pile]) == BACK:
        return Refusal(Reason.NO_SUCH_PILE, card)
    if fits(card, top, doubles=table.rules.doubles):
        return None
    return Refusal(Reason.SAME_RANK if card.rank == top.rank else Reason.TOO_FAR, card, top)


def _refuse_draw(table: Table, draw: Draw) -> Refusal | None:
    if can_draw(table, draw.seat):
        return None
    could_draw = table.players[draw.seat].draw and not table.rules.layout.has_stock
    return Refusal(Reason.HAND_FULL if could_draw else Reason.NOTHING_TO_DRAW)


def _refuse_fill(table: Table, fill: Fill) -> Refusal | None:
    player = table.players[fill.seat]
    if fill.card not in player.hand:
        return Refusal(Reason.NOT_IN_HAND, fill.card)
    if fill.slot not in range(len(player.slots)) or player.slots[fill.slot]:
        return Refusal(Reason.NO_SPACE, fill.card)
    if len(player.slots[slot_of(player, fill.card)]) == 1:
        return Refusal(Reason.LONE_CARD, fill.card)
    return None


def _refuse_flip(table: Table, flip: Flip, asker: Seat) -> Refusal | None:
    match actions(table, asker)[:1]:
        case [Play(_, card, pile)]:
            return Refusal(Reason.PLAY_EXISTS, card, table.tops[pile])
        case [Draw()]:
            return Refusal(Reason.DRAW_FIRST)
        case [Fill(_, card, _)]:
            return Refusal(Reason.FILL_FIRST, card)
    if can_act(table, asker.other):
        return Refusal(Reason.OTHER_CAN_MOVE)
    if outcome(table):
        return Refusal(Reason.ROUND_OVER)
    if sorted(flip.shuffled) != sorted(to_shuffle(table)):
        return Refusal(Reason.BAD_SHUFFLE)
    return None


def _without(player: Player, card: Card) -> Player:
    slot = slot_of(player, card)
    slots = _with_pile(player.slots, slot, player.slots[slot][1:])
    return Player(slots, player.draw, player.played)


def _drawn(player: Player) -> Player:
    slots = _with_pile(player.slots, player.slots.index(()), player.draw[:1])
    return Player(slots, player.draw[1:], player.played)


def _with_pile(piles: tuple[Pile, ...], index: int, pile: Pile) -> tuple[Pile, ...]:
    return (*piles[:index], pile, *piles[index + 1 :])
