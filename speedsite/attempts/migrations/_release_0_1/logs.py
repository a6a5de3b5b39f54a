"""An old line is always a time, a kind, a text and a detail. The learner was always seat 0."""

from speedsite.attempts.migrations._release_0_1.rows import Old

_WINNING_SEATS = {"won": "0", "lost": "1"}


def convert(old: Old) -> str:
    lines = []
    for line in old.log.splitlines():
        at, kind, text, detail = line.split("\t")
        if parts := _parts(old, kind, text, detail):
            lines.append("\t".join((at, *parts)) + "\n")
    return "".join(lines)


def _parts(old: Old, kind: str, text: str, detail: str) -> tuple[str, ...]:
    match kind, text:
        case "move", _:
            return "move", text
        case "reset", _:
            return "relaid", text, detail
        case "refused", _:
            reason, _space, concerned = detail.partition(" ")
            return "refused", "0", text, reason, concerned
        case "race", _:
            _you, card, pile = text.split()
            return "race", "0", card, pile, detail
        case "hint", _:
            return "hint", "0", text
        case "wrong", _:
            return _wrong(old, text, detail)
        case "note", "no-card-picked":
            return "nothing", "0"
        case "note", "end" if "match=full" in old.activity and old.result in _WINNING_SEATS:
            return "took", _WINNING_SEATS[old.result], detail
    return ()


def _wrong(old: Old, mistake: str, answer: str) -> tuple[str, ...]:
    if answer == "dead-end" or not old.activity.startswith("lesson:"):
        return "dead-end", "0", mistake
    if not answer:
        return "nothing", "0"
    name = "chose" if answer.isdecimal() else "tapped" if "-" in answer else "ticked"
    return name, "0", answer, mistake
