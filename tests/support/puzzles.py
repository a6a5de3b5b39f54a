from puzzles.solver import best_chain, best_plays
from speedsite.rules.legal import plays
from speedsite.rules.table import YOU


def solve(player):
    for play in best_chain(player.attempt.table, shut_out=player.activity.position.shut_out):
        player.play(play.card, play.pile)
    assert player.result == "won"
    return player


def fail(player):
    while player.state != "over":
        table = player.attempt.table
        play = min(plays(table, YOU), key=best_plays(table).__contains__)
        player.play(play.card, play.pile)
    assert player.result == "lost"
    return player
