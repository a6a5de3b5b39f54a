"""The one habit that would most have changed a round, by the time that each would have saved.

`make bench ARGS=habits` shows what that time is worth.
"""

from collections import Counter
from enum import Enum, auto
from statistics import median
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from speedsite.attempts.log.events import Moved, SeatEvent, mover
from speedsite.attempts.log.mistakes import Mistake
from speedsite.attempts.models import Attempt
from speedsite.languages.grammar import fill
from speedsite.rules.cards import Pile
from speedsite.rules.layouts import Rules
from speedsite.rules.legal import plays
from speedsite.rules.moves import Flip, Play
from speedsite.rules.table import Seat
from tutorial.games.readings import FEWEST_TIMINGS
from tutorial.games.records.bests import in_seconds

QUICKER_BY = 0.2
"""What practice can take off a look."""
READY_SHARE = 0.5
"""Of a look: how long a card takes that is ready."""


class Habit(Enum):
    """A drill trains the first two, and a step says that it teaches the third."""

    SPOTTING = auto()
    NEXT_CARD = auto()
    THINKING_AHEAD = auto()


class Tip(NamedTuple):
    advice: str
    evidence: str
    about: Mistake | Habit


class Times(NamedTuple):
    """In milliseconds, from the move that made each play possible."""

    first_plays: list[int]
    follow_ups: list[int]
    """Straight after the seat's own play, with a card that it already held."""


def times_of(attempt: Attempt, seat: Seat) -> Times:
    times, since = Times([], []), None
    held: Pile = ()
    for before, event, after in attempt.history():
        if isinstance(event, SeatEvent):
            continue
        match event:
            case Moved(Play(player, card)) if player is seat:
                if since is not None:
                    kind = times.follow_ups if card in held else times.first_plays
                    kind.append(event.at - since)
                held = before.players[seat].hand
            case Moved(Play() | Flip()):
                held = ()
            case _ if mover(event) is not seat:
                continue
        since = event.at if plays(after, seat) else None
    return times


def best_tip(
    times: Times, races_lost: int, wrong_tries: Counter[Mistake], rules: Rules, other: str
) -> Tip | None:
    """None if the log shows too little. A lost race and a wrong try each waste one look."""
    look = median(times.first_plays) if times.first_plays else 1000
    savings: list[tuple[float, Tip]] = []
    if wrong_tries:
        savings.append((look * wrong_tries.total(), _care(wrong_tries, rules)))
    if races_lost:
        savings.append((look * races_lost, _thinking_ahead(races_lost, other)))
    if len(times.first_plays) >= FEWEST_TIMINGS:
        savings.append((QUICKER_BY * sum(times.first_plays), _spotting(round(look))))
    if len(times.follow_ups) >= FEWEST_TIMINGS:
        late = sum(max(0, ms - look * READY_SHARE) for ms in times.follow_ups)
        savings.append((late, _next_card(times.follow_ups)))
    return max(savings, key=lambda saving: saving[0])[1] if savings else None


def _spotting(ms: int) -> Tip:
    # Translators: "s" is seconds.
    seen = _("After the piles changed, you usually took %(seconds)s s to play.")
    return Tip(_("Spot your card sooner"), seen % {"seconds": in_seconds(ms)}, Habit.SPOTTING)


def _next_card(follow_ups: list[int]) -> Tip:
    seen = ngettext(
        # Translators: "s" is seconds.
        "%(count)d time, your next card was already in your hand. It took %(seconds)s s.",
        "%(count)d times, your next card was already in your hand. It usually took %(seconds)s s.",
        len(follow_ups),
    )
    facts = {"count": len(follow_ups), "seconds": in_seconds(round(median(follow_ups)))}
    return Tip(_("Have your next card ready"), fill(seen, facts), Habit.NEXT_CARD)


def _thinking_ahead(count: int, other: str) -> Tip:
    seen = ngettext(
        "%(other)s beat you to a pile %(count)d time.",
        "%(other)s beat you to a pile %(count)d times.",
        count,
    )
    advice = _("Think what they may play next")
    return Tip(advice, fill(seen, {"other": other, "count": count}), Habit.THINKING_AHEAD)


def _care(wrong_tries: Counter[Mistake], rules: Rules) -> Tip:
    [(commonest, _count)], count = wrong_tries.most_common(1), wrong_tries.total()
    seen = ngettext("You made %(count)d wrong try.", "You made %(count)d wrong tries.", count)
    rule = {
        Mistake.TOO_FAR: (
            _("Play one higher, one lower, or the same.")
            if rules.doubles
            else _("Play just one higher or one lower.")
        ),
        Mistake.SAME_RANK: _("The same rank does not fit. Look one up and one down."),
        Mistake.HAND_FULL: _("Draw only when your hand has a gap."),
        Mistake.SPACE: _("Fill a space from a pile that has more cards under its top."),
    }.get(commonest, "")
    return Tip(_("Check before you tap"), f"{seen % {'count': count}} {rule}".strip(), commonest)
