from datetime import timedelta

from django.db.models import F

from speedsite.attempts.models import Attempt
from speedsite.rules.legal import actions
from speedsite.rules.moves import Fill, Play
from speedsite.rules.table import YOU


def started(player):
    """Start the round, and let an hour of real time pass so that any stamp is believed."""
    player.do("start")
    Attempt.objects.filter(id=player.attempt.id).update(
        started_at=F("started_at") - timedelta(hours=1), revision=F("revision") + 1
    )
    return player


def play_out(player, think_ms=1500, each_move=lambda: None):
    while player.state != "over":
        attempt = player.attempt
        at, due = attempt.clock + think_ms, int(player.board.get("data-due", 0))
        match actions(attempt.table, YOU)[:1]:
            case _ if due and due <= at:
                player.do("tick", at=due)
            case [Play(_, card, pile)]:
                player.play(card, pile, at=at)
            case [Fill(_, card, slot)]:
                player.post(card=card, slot=slot, at=at)
            case [_]:
                player.do("draw", at=at)
            case _:
                player.do("tick" if due else "flip", at=due or at)
        each_move()
    return player
