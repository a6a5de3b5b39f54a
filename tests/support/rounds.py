from datetime import timedelta

import time_machine

from tests.support.autoplayer import next_move


def play_out(player, think_ms=1500, each_move=lambda: None):
    """Play the round from wherever it stands, an hour from now so that any stamp is believed."""
    with time_machine.travel(timedelta(hours=1)):
        while player.state != "over":
            at = int(player.board["data-clock"]) + think_ms
            due, move = int(player.board.get("data-due", 0)), next_move(player.view)
            if due and (due <= at or not move):
                player.do("tick", at=due)
            else:
                assert player.post(**move, at=at).status_code == 200
            each_move()
    return player
