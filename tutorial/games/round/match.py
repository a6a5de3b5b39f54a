"""What one round of a match hands on to the next: the score, and in Spit the cards."""

from speedsite.attempts.contract.viewer import OPENER
from speedsite.attempts.log.events import TookPile
from speedsite.attempts.models import Attempt
from speedsite.rules.cards import cards
from speedsite.rules.deal import deal, deal_packs, game_winner, take_piles
from speedsite.rules.outcome import match_winner, points
from speedsite.rules.table import Seat, Table
from tutorial.games.setup.options import Scoring, Setup
from tutorial.games.state import MatchState


def deal_round(
    attempt: Attempt, setup: Setup, before: MatchState | None
) -> tuple[Table, MatchState | None]:
    rng = attempt.rng("deal")
    if before and not before.is_over:
        match = MatchState(before.id, before.number + 1, before.score)
        if not before.packs:
            return deal(setup.rules, rng), match
        first, second = map(cards, before.packs)
        return deal_packs(setup.rules, (first, second), rng), match
    table = deal(setup.rules, rng)
    match = MatchState(attempt.id)
    if setup.match is Scoring.FULL:
        match.score = [player.held + len(player.draw) for player in table.players]
    return table, None if setup.match is Scoring.SINGLE else match


def set_aside(match: MatchState | None, setup: Setup, attempt: Attempt) -> None:
    """The round does not count, so in Spit each seat keeps the cards that it was dealt."""
    if match and setup.match is Scoring.FULL:
        match.packs = [" ".join(pack) for pack in take_piles(attempt.start, OPENER, 0)]


def score_round(match: MatchState, setup: Setup, attempt: Attempt, winner: Seat | None) -> None:
    table, champion = attempt.table, None
    if setup.match is Scoring.FULL:
        last = attempt.last_event
        # On a tie nobody chooses, and each seat takes its own pile.
        choice = last if isinstance(last, TookPile) else TookPile(OPENER, 0)
        packs = take_piles(table, choice.seat, choice.pile)
        match.packs, match.score = [" ".join(pack) for pack in packs], [*map(len, packs)]
        champion = game_winner(packs)
    elif winner is not None:
        match.score[winner] += points(table, winner, per_card=setup.match is Scoring.POINTS)
        first, second = match.score
        champion = match_winner((first, second), setup.total)
    match.winner = None if champion is None else int(champion)
