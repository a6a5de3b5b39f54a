"""A draft of the next link, from what went wrong in one."""

from collections import Counter
from typing import NamedTuple

from speedsite.attempts.log.mistakes import Mistake
from tutorial.classroom.models import Link
from tutorial.classroom.results import needs
from tutorial.classroom.results.rules import RULE_BROKEN_BY
from tutorial.classroom.results.work import work_in
from tutorial.games.round.activity import Round
from tutorial.lessons.keys import step_teaching

MOST_UNFINISHED = 3
GENTLE_GAME = "/practice/?pace=1"


class FollowUp(NamedTuple):
    choices: list[str]
    mistakes: list[tuple[Mistake, int]]
    has_unfinished: bool


def after(link: Link) -> FollowUp:
    """For each common mistake, the step that teaches its rule and one that the link did not have.

    Then what most pupils are still stuck on, and a game.
    """
    activities = {one.key.topic: one for item in link.items for one in item.activities}
    met = {activity.url for activity in activities.values()}
    work = work_in(link)
    mistakes, choices = needs.common_mistakes(work), list[str]()
    teaching = [step_teaching(mistake).url for mistake, _pupils in mistakes]
    for (mistake, _pupils), step in zip(mistakes, teaching, strict=True):
        others = (key.url for key in RULE_BROKEN_BY[mistake].steps)
        fresh = [url for url in others if url not in {*met, *teaching, *choices}]
        choices += [step, *fresh[:1]]
    games = [one.url for one in activities.values() if isinstance(one, Round)]
    stuck = Counter(one.topic for one in work if one.is_stuck)
    topics = sorted(stuck, key=lambda topic: (-stuck[topic], topic.subject))
    urls = (activities[topic].url for topic in topics if topic in activities)
    unfinished = [url for url in urls if url not in (*choices, *games)][:MOST_UNFINISHED]
    return FollowUp(
        [*choices, *unfinished, games[-1] if games else GENTLE_GAME],
        [(mistake, len(pupils)) for mistake, pupils in mistakes],
        bool(unfinished),
    )
