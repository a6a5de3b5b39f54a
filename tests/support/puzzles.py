from speedsite.rules.legal import plays
from speedsite.rules.table import YOU


def solve(player):
    for play in player.activity.position.solver.best_chain(player.attempt.table):
        player.play(play.card, play.pile)
    assert player.result == "won"
    return player


def fail(player):
    while player.state != "over":
        table = player.attempt.table
        play = min(
            plays(table, YOU), key=player.activity.position.solver.best_plays(table).__contains__
        )
        player.play(play.card, play.pile)
    assert player.result == "lost"
    return player
