"""Plays a drill from what the page shows."""

from tests.support.sprints import fits


def fitting(hand, tops):
    """The one card that fits, and the card that it goes on."""
    [play] = [(card, top) for card in hand for top in tops if fits(card, top)]
    return play


def choose(hand, tops, *, is_right=True):
    right, _top = fitting(hand, tops)
    return right if is_right else next(card for card in hand if card != right)


def tap(player, *, is_right=True, took=1000, **fields):
    card = choose(player.cards("hand"), player.cards("centre"), is_right=is_right)
    return player.do("play", card=card, took=took, **fields)


def card_on(page, *, is_right=True):
    """The same choice, in a browser."""
    zones = page.evaluate("""() => ["hand", "centre"].map((zone) =>
      [...document.querySelectorAll(`[data-zone="${zone}"] [data-card]`)]
        .map((card) => card.dataset.card))""")
    return page.locator(f'[data-zone="hand"] [data-card="{choose(*zones, is_right=is_right)}"]')
