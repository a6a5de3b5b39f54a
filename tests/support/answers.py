"""The lessons' answer key, worked out from the rules and never from the lessons' own code.

Each step has its ways through, split by `|`. A way is a list of moves:

    7S on 6D      play a card on the pile that shows 6D
    4S to space   move a card into an empty space
    draw, flip    press that
    say Jack      answer a question
    tap QH        point at a card, a place (`side-0`) or anywhere in a zone (`hand`)
    pick 4D 9S    tick these cards, then Check

A way that ends in `!` is within the rules, but fails the task. Every legal first play is listed.
"""

from tests.support.autoplayer import plays

_DEAL = (
    "tap draw-0, tap north-draw-0, tap side-0, tap side-1, tap centre-0, tap centre-1, tap hand | "
    "tap north-draw-0, tap draw-0, tap side-1, tap side-0, tap centre-1, tap centre-0, tap draw-0"
)

WRITTEN = {
    "first-race/up": "6H on 5S",
    "first-race/down": "3C on 4D",
    "first-race/two-cards": "4H on 5C, 8C on 7D | 8C on 7D, 4H on 5C",
    "the-cards/goal": "8H on 7S",
    "the-cards/order": "say Jack",
    "the-cards/picture-cards": "tap QH",
    "the-deal/lay-out": _DEAL,
    "the-deal/how-many": "say 20",
    "the-deal/speed-or-spit": "say Speed",
    "the-deal/flip-and-go": "flip",
    "up-or-down/one-up": "6C on 5C",
    "up-or-down/one-down": "8H on 9H",
    "up-or-down/any-suit": "3D on 4S",
    "up-or-down/no-twins": "3H on 4H",
    "up-or-down/find-all": "pick 4D 9S 7C",
    "refill/draw": "draw, draw",
    "refill/never-six": "say No",
    "refill/at-once": "6S on 5D, draw",
    "refill/pile-gone": "9D on TS",
    "aces/on-king": "AH on KS",
    "aces/on-two": "AC on 2D",
    "aces/round-the-corner": "AD on 2H, KC on AD, QS on KC",
    "no-turns/keep-going": "5D on 4S, 6C on 5D",
    "no-turns/north-too": "8D on 7S, JC on TH",
    "no-turns/too-late": "6H on 5S, 9D on TC | 9D on TC, 6H on 5S",
    "no-turns/one-at-a-time": "say One at a time",
    "stuck/flip": "flip, 9C on 8D | flip, 9S on 8D",
    "stuck/look-first": "7H on 8C",
    "stuck/draw-first": "draw, 7C on 6H",
    "stuck/reshuffle": "flip",
    "winning/last-card": "TD on 9C, JS on TD",
    "winning/points": "say 7",
    "winning/match": "say I win the match",
    "chains/first-chain": "7D on 6S, 8C on 7D",
    "chains/right-order": "6S on 5C, 7C on 6S, 8D on 7C | 4H on 5C!",
    "chains/both-piles": (
        "3D on 4S, 2C on 3D, QS on JD, KH on QS | QS on JD, 3D on 4S, KH on QS, 2C on 3D"
    ),
    "chains/mixed-hand": "9S on 8D | 9D on 8D | 9C on 8D | 7H on 8D!",
    "chains/watch-north": "9H on TC | JS on TC!",
    "first-game/what-fits": "pick 5H 7S QD",
    "first-game/first-play": "7S on 6D | 5H on 6D! | QD on JC!",
    "first-game/round-the-ace": (
        "QD on JC, AD on KH, 2C on AD | 5H on 6H, QD on JC, AD on KH, 2C on AD"
    ),
    "first-game/both-stuck": "flip, 9H on TD | flip, 9C on TD",
    "first-game/speed": "KD on QC",
    "try-out/deal": _DEAL,
    "try-out/fit": "pick 4D 9S 7C",
    "try-out/refill": "6S on 5D, draw",
    "try-out/ace": "AD on 2H, KC on AD, QS on KC",
    "try-out/stuck": "flip, 9C on 8D | flip, 9S on 8D",
    "try-out/win": "TD on 9C, JS on TD",
    "big-sides/how-many": "say 15",
    "big-sides/flip": "flip, 5H on 4D | flip, 5C on 4D",
    "four-stacks/what-fits": "pick 3H QC TS",
    "four-stacks/reshuffle": "flip",
    "four-stacks/or-stop": "say I do",
    "spit/which-game": "say Spit",
    "spit/turn-up": "8S on 7C, 9D on 8S",
    "spit/fill": "4S to space, 9D on 8C",
    "spit/spit": "flip, 9D on 8H | flip, JD on QS",
    "spit/take-a-pile": "tap JD",
    "spit/short-deal": "TS on JH",
    "jokers/wild": "X1 on 5D, 9H on X1 | X1 on QS, 2C on X1",
    "jokers/save-it": (
        "6C on 5S, 3H on 2H, X2 on 6C, JD on X2, QC on JD | "
        "3H on 2H, 6C on 5S, X2 on 3H, QC on X2, JD on QC | X2 on 2H! | X2 on 5S!"
    ),
    "draw-one/by-hand": "7S on 6H, 8D on 7S, draw, draw | KC on AD, draw, 7S on 6H, draw",
    "draw-one/not-out-yet": "4S on 3D, draw, 5H on 4S",
    "timed/every-card": "9D on 8S, TC on 9D, JH on TC | 3S on 4D, 9D on 8S, TC on 9D",
    "timed/time-up": "say I do",
    "doubles/what-fits": "pick 7H QD 8S",
    "doubles/twins-first": (
        "5H on 5C, 5S on 5H, 6D on 5S, 7C on 6D | 5S on 5C, 5H on 5S, 6D on 5H, 7C on 6D | "
        "6D on 5C!"
    ),
}


def _chains(view, length):
    if not length:
        yield []
        return
    for card, pile in plays(view):
        after = view._replace(
            hand=[held for held in view.hand if held != card],
            tops=[card if number == pile else top for number, top in enumerate(view.tops)],
        )
        for rest in _chains(after, length - 1):
            yield [f"{card} on {view.tops[pile]}", *rest]


def legal_plays(view):
    return [play for (play,) in _chains(view, 1)]


def _every_fit(player):
    return "pick " + " ".join(dict.fromkeys(card for card, _pile in plays(player.view)))


def _play_draw_or_flip(player):
    is_short = player.count("hand") < 5 and player.count("draw")
    return " | ".join(legal_plays(player.view)) or ("draw" if is_short else "flip")


def _chain_of_three(player):
    chains = list(_chains(player.view, 3))
    starts = {chain[0] for chain in chains}
    short = [f"{play}!" for play in legal_plays(player.view) if play not in starts]
    return " | ".join([*map(", ".join, chains), *short])


def _norths_cards(player):
    return f"say {player.count('north-hand') + player.count('north-draw')}"


DEALT = {
    "check/fits": _every_fit,
    "check/ace": _play_draw_or_flip,
    "check/short-hand": _play_draw_or_flip,
    "check/flip-or-play": _play_draw_or_flip,
    "check/chain": _chain_of_three,
    "check/score": _norths_cards,
}
"""These steps deal new cards each time, so their ways are read from the page."""


RACES = {
    "first-race/race": 3,
    "number-race/race": 5,
    "royal-race/race": 5,
    "flip-race/race": 8,
    "big-race/race": 12,
}
"""Live rounds, with the cards that each side has. The way through is any legal play, quickly."""


def ways_through(player):
    """For the step that the player has just opened: each way's moves, and its result."""
    step = player.step
    ways = DEALT[step](player) if step in DEALT else WRITTEN[step]
    return [
        (way.removesuffix("!").split(", "), "lost" if way.endswith("!") else "won")
        for way in ways.split(" | ")
    ]


def form_for(move, player):
    match move.split():
        case ["say", *words]:
            return {"choice": player.choices[" ".join(words)]}
        case ["tap", name]:
            return {"choice": places_called(name, player)[0]}
        case ["pick", *cards]:
            return {"do": "check", "card": cards}
        case [card, "on", top]:
            return {"card": card, "pile": player.view.tops.index(top)}
        case [card, "to", "space"]:
            return {"card": card, "slot": player.view.spaces[0]}
        case ["draw" | "flip"]:
            return {"do": move}
    raise ValueError(f"not a move: {move}")


def places_called(name, player):
    return [
        place["value"]
        for place in player.page.select('[data-zone] [name="choice"]')
        if name in (place["value"], place.find_parent(attrs={"data-zone": True})["data-zone"])
        or place.select_one(f'[data-card="{name}"]')
    ]
