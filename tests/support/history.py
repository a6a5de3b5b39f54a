"""A long past for one learner: a few attempts really played, then copied many times."""

from copy import copy
from datetime import timedelta
from itertools import cycle, product
from random import Random
from uuid import uuid4

from django.db import transaction
from django.utils import timezone

from puzzles.making.recipes import Level
from puzzles.models import Daily, SolvedDay, Trained
from puzzles.position.positions import Position
from speedsite.attempts.models import Attempt, Participant
from speedsite.attempts.seats.standings import recompute_standing
from speedsite.rules.cards import DECK
from tests.support.player import Player
from tests.support.puzzles import fail, solve
from tests.support.rounds import play_out
from tutorial.games.models import PaceRecord, Played
from tutorial.games.setup.pace import Pace
from tutorial.lessons.course import LESSONS


def veteran(days, puzzles, rounds):
    """Every step done, three dailies a day, and a quarter of the training puzzles missed."""
    player, rng = Player(), Random(days)
    for lesson in LESSONS.values():
        for step in lesson.steps:
            player.open(f"/learn/{lesson.slug}/{step.slug}/").solve_step()
    games = [play_out(player.open(f"/practice/?pace={pace}")).participant for pace in Pace]
    won = solve(player.open("/puzzles/training/")).participant
    lost = fail(player.follow("next")).participant
    with transaction.atomic():
        _add_days(won, days, rng)
        for number, sample in zip(range(puzzles), cycle([won, won, won, lost]), strict=False):
            participant = _new_puzzle(sample, rng)
            Trained.objects.create(
                learner_id=participant.learner_id,
                position=participant.subject,
                outcome="solved" if sample is won else "missed",
                rating=1000 + 10 * (number % 4),
                deviation=70,
                volatility=0.06,
                best=1030,
            )
        for _number, sample in zip(range(rounds), cycle(games), strict=False):
            Played.objects.create(
                participant=_copy(sample), margin=3, spot_ms=rng.randrange(900, 3000)
            )
        PaceRecord.objects.filter(learner=won.learner_id).update(rounds=rounds // len(games))
    return player


def _add_days(sample, days, rng):
    dates = [timezone.localdate() - timedelta(days=ago) for ago in range(days, 0, -1)]
    for day, level in product(dates, Level):
        position = {"position": _new_puzzle(sample, rng).subject}
        Daily.objects.get_or_create(position, date=day, level=level)
    SolvedDay.objects.bulk_create(
        SolvedDay(learner_id=sample.learner_id, day=day, in_time=True, streak=streak)
        for streak, day in enumerate(dates, 1)
    )


def _new_puzzle(sample, rng):
    cards = tuple(rng.sample(DECK, 12))
    participant = _copy(sample, subject=Position(cards[:5], cards[5:7], cards[7:]).query)
    recompute_standing(participant.learner_id, participant.topic)
    return participant


def _copy(sample, **changes):
    attempt, participant = copy(sample.attempt), copy(sample)
    vars(attempt).update(id=uuid4(), **changes)
    vars(participant).update(id=None, **changes)
    participant.attempt = attempt
    Attempt.objects.bulk_create([attempt])
    return Participant.objects.bulk_create([participant])[0]
