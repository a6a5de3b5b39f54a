"""Every step is held to the answer key: right answers pass, and all others are refused."""

from itertools import combinations

import pytest

from tests.support.answers import DEALT, WRITTEN, legal_plays, places_called, ways_through
from tests.support.player import Player

pytestmark = [pytest.mark.django_db, pytest.mark.long]
DEALS = 6
ZONES = ("hand", "draw", "north-hand", "north-draw", "centre", "side")
GOES = [
    *((step, way) for step, ways in WRITTEN.items() for way in range(ways.count("|") + 1)),
    *((step, deal) for step in DEALT for deal in range(DEALS)),
]


def view_of(player):
    return player.view._replace(doubles=player.step.startswith("doubles/"))


def table_of(player):
    return [(player.cards(zone), player.count(zone)) for zone in ZONES]


def wrong_moves(player, right):
    """All that the page lets a learner try here, except what the key or the rules allow."""
    view, (kind, *_rest) = view_of(player), right[0].split()
    if kind == "say":
        return [f"say {label}" for label in player.choices if f"say {label}" not in right]
    if kind == "tap":
        names = {move.split()[1] for move in right}
        # The hand is picked up from the pile of 20.
        names |= {"draw"} if "hand" in names else set()
        allowed = {place for name in names for place in places_called(name, player)}
        places = (place for zone in ZONES for place in places_called(zone, player))
        return [f"tap {place}" for place in places if place not in allowed]
    if kind == "pick":
        # The key names its cards from left to right, as these do.
        picks = (cards for size in range(6) for cards in combinations(view.hand, size))
        return [move for cards in picks if (move := " ".join(["pick", *cards])) not in right]
    tries = [f"{card} on {top}" for card in view.hand for top in view.tops if top]
    tries += ["flip"] if "flip" in view.actions else []
    tries += ["draw"] if player.count("hand") >= 5 or not player.count("draw") else []
    return [move for move in tries if move not in (*right, *legal_plays(view))]


@pytest.mark.parametrize(("step", "number"), GOES)
def test_a_way_through_ends_on_its_last_move_as_the_key_says(step, number):
    player = Player(f"/learn/{step}/")
    ways = ways_through(player)
    if player.page.select('[name="pile"]'):
        assert set(legal_plays(view_of(player))) <= {moves[0] for moves, _result in ways}
    moves, result = ways[number % len(ways)]
    for move in moves:
        assert player.state == "playing", f"over before {move}"
        player.make(move)
    assert player.result == result and player.notice
    if result == "lost":
        player.do("restart").solve_step()


@pytest.mark.parametrize("step", [*WRITTEN, *list(DEALT) * 3])
def test_every_wrong_answer_is_refused_all_along_the_way(step):
    player = Player(f"/learn/{step}/")
    ways = [moves for moves, _result in ways_through(player)]
    for made, move in enumerate(ways[0]):
        here = sorted(ways[0][:made])
        right = [way[made] for way in ways if way[made:] and sorted(way[:made]) == here]
        table, wrong = table_of(player), wrong_moves(player, right)
        assert wrong or made, "every step opens with a way to go wrong"
        for answer in wrong:
            player.make(answer)
            assert (player.state, table_of(player)) == ("playing", table), f"took {answer}"
        player.make(move)
    assert player.result == "won"
