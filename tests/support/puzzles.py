def _pick(player, *, right):
    position = player.activity.position
    if position.awaits_choice(player.attempt.table):
        wanted = max(position.choices, key=lambda card: (card == position.best_choice) == right)
        player.post(choice=position.choices.index(wanted))


def solve(player):
    _pick(player, right=True)
    for play in player.activity.position.solver.best_chain(player.attempt.table):
        player.play(play.card, play.pile)
    assert player.result == "won"
    return player


def fail(player):
    _pick(player, right=False)
    while player.state != "over":
        table, solver = player.attempt.table, player.activity.position.solver
        play = min(solver.options(table), key=solver.best_plays(table).__contains__)
        player.play(play.card, play.pile)
    assert player.result == "lost"
    return player
