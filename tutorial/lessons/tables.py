"""Tables for steps: fixed ones filled out to look like a real game, and random ones."""

from collections.abc import Callable
from itertools import islice
from random import Random

from speedsite.attempts.contract.viewer import OPENER
from speedsite.rules.cards import DECK, Pile, fits
from speedsite.rules.deal import deal
from speedsite.rules.engine import apply
from speedsite.rules.layouts import HAND_SIZE, STANDARD, Rules
from speedsite.rules.legal import plays
from speedsite.rules.moves import Flip
from speedsite.rules.notation import position
from speedsite.rules.table import Player, Table

OWN_DRAWS = Rules(draw_one=True)


def mid_game(
    hand: str,
    centre: str,
    *,
    draw: str = "",
    north: str = "",
    side: str | None = None,
    draws: tuple[int, int] = (12, 12),
    sides: tuple[int, ...] | None = None,
    rules: Rules = STANDARD,
    started: bool = True,
) -> Table:
    """The named cards lie on top; unused ones pad each pile to its size.

    North's hand is padded with cards that fit nothing, unless North has no draw pile.
    """
    table = position(hand, centre, draw=draw, north=north, side=side, rules=rules, started=started)
    named = set(f"{hand} {centre} {draw} {north} {side}".replace("/", " ").split())
    # Stepping through the deck by a number prime to 52 mixes it the same way every time.
    unused = [card for index in range(52) if (card := DECK[index * 23 % 52]) not in named]
    tops = [pile[0] for pile in table.centre if pile]
    idle = [card for card in unused if not any(fits(card, top, doubles=True) for top in tops)]
    room = HAND_SIZE - table.north.held if draws[1] else 0
    held = (*table.north.hand, *idle[:room])
    spare = (card for card in unused if card not in held)

    def padded(pile: Pile, size: int) -> Pile:
        return (*pile, *islice(spare, max(size - len(pile), 0)))

    you = table.you._replace(draw=padded(table.you.draw, draws[0]))
    opponent = Player(position(" ".join(held)).you.slots, padded((), draws[1]))
    sizes = sides or rules.layout.side
    return table._replace(
        players=(you, opponent),
        side=tuple(padded(pile, size) for pile, size in zip(table.side, sizes, strict=True)),
    )


def dealt_until(
    suits_the_step: Callable[[Table], object], change: Callable[[Table], Table] = lambda same: same
) -> Callable[[Random], Table]:
    """Deals and turns up fresh tables, changes each, and keeps the first that suits."""

    def make(rng: Random) -> Table:
        while not suits_the_step(table := change(apply(deal(STANDARD, rng), Flip()))):
            pass
        return table

    return make


def short_deal(draw: int) -> Callable[[Random], Table]:
    """A real deal with short draw piles, whose first flip gives the learner a play."""

    def shortened(table: Table) -> Table:
        you, north = (player._replace(draw=player.draw[:draw]) for player in table.players)
        return table._replace(players=(you, north))

    turned_up = dealt_until(lambda table: plays(table, OPENER), shortened)
    return lambda rng: turned_up(rng)._replace(started=False)
