"""Plays a sprint from what the page shows, by trying every chain."""

RANKS = "A23456789TJQK"


def fits(card, top):
    return (RANKS.index(card[0]) - RANKS.index(top[0])) % 13 in (1, 12)


def chains(hand, tops, draw):
    """Every way to play until no card fits."""
    found = []
    for card in hand:
        for pile in (pile for pile, top in enumerate(tops) if fits(card, top)):
            held = [one for one in hand if one != card] + draw[:1]
            covered = [card if index == pile else top for index, top in enumerate(tops)]
            found += [[(card, pile), *rest] for rest in chains(held, covered, draw[1:])]
    return found or [[]]


def cards_of(player):
    return player.cards("hand"), player.cards("centre"), player.cards("draw")


def solve(player, count=1):
    for _puzzle in range(count):
        for play in max(chains(*cards_of(player)), key=len):
            player.play(*play)
    return player


def miss(player):
    for play in min(chains(*cards_of(player)), key=len):
        player.play(*play)
    return player


def slip(player):
    hand, tops, _draw = cards_of(player)
    return player.play(*next((c, p) for c in hand for p in (0, 1) if not fits(c, tops[p])))


def chains_on(page):
    """The same, in a browser."""
    zones = page.evaluate("""() => ["hand", "centre", "draw"].map((zone) =>
      [...document.querySelectorAll(`[data-zone="${zone}"] [data-card]`)]
        .map((card) => card.dataset.card))""")
    return sorted(chains(*zones), key=len)
